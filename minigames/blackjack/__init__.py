"""Blackjack. Importing it loads neither pygame nor esper.

Its names are imported on first use, since the engine imports this within the frame of a request.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .declaration import MINIGAME

if TYPE_CHECKING:
    from . import events
    from .config import BlackjackConfig
    from .rules.game import Blackjack
    from .rules.hand import Hand, Outcome
    from .rules.house_rules import Rules
    from .rules.round import Move, Phase
    from .rules.table_file import CLASSIC, TableError, load_table
    from .side_bets import SideBet
    from .table.display import BlackjackDisplay
    from .variants import Table, variant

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
    if name == "events":
        return import_module(".events", __name__)
    # Only the last of these needs pygame.
    for home in (
        "config",
        "rules.game",
        "rules.hand",
        "rules.round",
        "rules.table_file",
        "variants",
        "table.display",
    ):
        if name in __all__ and name in vars(module := import_module(f".{home}", __name__)):
            return vars(module)[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
