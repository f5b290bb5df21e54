"""Texas Hold'em. Each name is imported on first use, and the rules load neither pygame nor esper."""

from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .declaration import MINIGAME
    from .rules.hand import Holdem

_HOMES = MappingProxyType({"MINIGAME": ".declaration", "Holdem": ".rules.hand"})

__all__ = ["MINIGAME", "Holdem"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
