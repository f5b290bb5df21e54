"""Texas Hold'em. Importing it loads neither pygame nor esper."""

from .declaration import MINIGAME
from .rules.hand import Holdem

__all__ = ["MINIGAME", "Holdem"]
