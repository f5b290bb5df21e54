"""PyInstaller runs this when a game imports a minigame. It keeps the command line's libraries out."""

from backroom.locations import BUILT_IN_MINIGAMES

excludedimports = [
    "minigames._text",
    *(f"minigames.{folder.parent.name}.commands" for folder in BUILT_IN_MINIGAMES.glob("*/commands")),
]
