"""Mississippi Stud. Each name is imported on first use, and the rules load neither pygame nor esper."""

from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .declaration import MINIGAME
    from .rules.hand import Phase, Stud
    from .rules.pay_table import Line, PayTable

_HOMES = MappingProxyType(
    {
        "MINIGAME": ".declaration",
        **dict.fromkeys(("Phase", "Stud"), ".rules.hand"),
        **dict.fromkeys(("Line", "PayTable"), ".rules.pay_table"),
    }
)

__all__ = ["MINIGAME", "Line", "PayTable", "Phase", "Stud"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
