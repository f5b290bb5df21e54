"""The names of the pictures and sounds that every card game shares."""

import json
from types import MappingProxyType

from ..locations import BUILT_IN_ASSETS

# Hosts' minigames and art folders name these folders, so they stay where they were first released.
_ROOM = json.loads((BUILT_IN_ASSETS / "card_room.json").read_bytes(), object_hook=MappingProxyType)
PICTURES: str = _ROOM["pictures"]
SOUNDS: str = _ROOM["sounds"]
CARD_BACK = f"{PICTURES}/card_back.png"
"""The picture of the back of our deck."""


def table_sound(name: str) -> str:
    """The file of one of the card room's sounds, for `stage.audio.play` or a minigame's `music`.

    They are "card-deal", "card-flip", "shuffle", "chips", "win", "lose", "push", "fanfare" and "music".
    """
    return f"{SOUNDS}/{_ROOM['renamed'].get(name, name)}.mp3"
