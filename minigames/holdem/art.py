"""The names of the table's pictures and sounds."""

from typing import Literal, get_args

from backroom.cards import table_sound

from .opponents.styles import STYLES

Mood = Literal["", "glad", "sore"]
PLAYER_ID = "player"
_OWN_SOUNDS = ("check", "fold", "turn", "all-in")
_ROOM_SOUNDS = ("card-deal", "card-flip", "chips", "win", "lose", "push", "fanfare")


def face_picture(who: str, mood: Mood = "") -> str:
    """The player has one face for every mood."""
    return f"images/minigames/holdem/{who}{f'_{mood}' if mood and who != PLAYER_ID else ''}.png"


def sound_file(name: str) -> str:
    return f"sounds/minigames/holdem/{name}.ogg" if name in _OWN_SOUNDS else table_sound(name)


FILES = (
    *(face_picture(who, mood) for mood in get_args(Mood) for who in STYLES),
    face_picture(PLAYER_ID),
    *map(sound_file, (*_OWN_SOUNDS, *_ROOM_SOUNDS)),
)
