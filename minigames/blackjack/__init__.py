"""Blackjack. Each name is imported on first use, and the rules load neither pygame nor esper."""

from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .config import BlackjackConfig
    from .declaration import MINIGAME
    from .rules.game import Blackjack
    from .rules.hand import Hand, Outcome
    from .rules.house_rules import Rules
    from .rules.round import Move, Phase
    from .rules.table_file import CLASSIC, TableError, load_table
    from .table.display import BlackjackDisplay

_HOMES = MappingProxyType(
    {
        "BlackjackConfig": ".config",
        "MINIGAME": ".declaration",
        "Blackjack": ".rules.game",
        **dict.fromkeys(("Hand", "Outcome"), ".rules.hand"),
        "Rules": ".rules.house_rules",
        **dict.fromkeys(("Move", "Phase"), ".rules.round"),
        **dict.fromkeys(("CLASSIC", "TableError", "load_table"), ".rules.table_file"),
        "BlackjackDisplay": ".table.display",
    }
)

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
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
