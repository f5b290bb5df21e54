"""The three faces that every opponent has, in both looks."""

from enum import Enum


class Mood(Enum):
    """The value ends the picture's name."""

    POKER = ""
    GLAD = "_glad"
    SORE = "_sore"
