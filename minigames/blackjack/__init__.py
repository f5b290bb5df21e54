"""Blackjack. Importing it loads neither pygame nor esper."""

from .config import BlackjackConfig
from .declaration import MINIGAME
from .rules.game import Blackjack
from .rules.hand import Hand, Outcome
from .rules.house_rules import Rules
from .rules.round import Move, Phase
from .rules.table_file import CLASSIC, TableError, load_table

__all__ = [
    "CLASSIC",
    "MINIGAME",
    "Blackjack",
    "BlackjackConfig",
    "Hand",
    "Move",
    "Outcome",
    "Phase",
    "Rules",
    "TableError",
    "load_table",
]
