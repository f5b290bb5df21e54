"""Blackjack. Importing it loads neither pygame nor esper."""

from typing import TYPE_CHECKING

from . import events
from .config import BlackjackConfig
from .declaration import MINIGAME
from .rules.game import Blackjack
from .rules.hand import Hand, Outcome
from .rules.house_rules import Rules
from .rules.round import Move, Phase
from .rules.table_file import CLASSIC, TableError, load_table
from .side_bets import SideBet
from .variants import Table, variant

if TYPE_CHECKING:
    from .table.display import BlackjackDisplay

__all__ = [
    "CLASSIC",
    "MINIGAME",
    "Blackjack",
    "BlackjackConfig",
    "BlackjackDisplay",
    "Hand",
    "Move",
    "Outcome",
    "Phase",
    "Rules",
    "SideBet",
    "Table",
    "TableError",
    "events",
    "load_table",
    "variant",
]


def __getattr__(name: str) -> object:
    # The one name that needs pygame.
    if name != "BlackjackDisplay":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .table.display import BlackjackDisplay

    return BlackjackDisplay
