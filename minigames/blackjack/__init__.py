"""Blackjack. Importing this loads the rules, and neither pygame nor esper."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .config import BlackjackConfig
from .rules.game import Blackjack
from .rules.hand import Hand, Outcome
from .rules.house_rules import Rules
from .rules.round import Move, Phase
from .rules.table_file import CLASSIC, TableError, load_table

if TYPE_CHECKING:
    from .declaration import MINIGAME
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
    "TableError",
    "load_table",
]


def __getattr__(name: str) -> Any:
    homes = {"MINIGAME": ".declaration", "BlackjackDisplay": ".table.display"}
    if name not in homes:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(homes[name], __name__), name)
