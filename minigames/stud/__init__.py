"""Mississippi Stud. Its declaration is imported on first use, so the rules load neither pygame nor esper."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .declaration import MINIGAME

__all__ = ["MINIGAME"]


def __getattr__(name: str) -> Any:
    if name != "MINIGAME":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(".declaration", __name__).MINIGAME
