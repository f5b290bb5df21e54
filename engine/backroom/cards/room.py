"""The names of the pictures and sounds that every card game shares."""

# Hosts' minigames and art folders name these folders, so they stay where they were first released.
PICTURES = "images/minigames/blackjack"
SOUNDS = "sounds/minigames/blackjack"
CARD_BACK = f"{PICTURES}/card_back.png"
"""The picture of the back of our deck."""


def table_sound(name: str) -> str:
    """The file of one of the card room's sounds, for `stage.audio.play` or a minigame's `music`.

    They are "card-deal", "card-flip", "shuffle", "chips", "win", "lose", "push", "fanfare" and "music".
    """
    file = {"fanfare": "natural", "music": "blackjack-bgm"}.get(name, name)
    return f"{SOUNDS}/{file}.mp3"
