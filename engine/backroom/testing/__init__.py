"""Test minigames, hosts and single systems with no window, by the keys and clicks that a player would use."""

from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .check import check_minigame
    from .headless import HeadlessWorld
    from .pilot import Pilot

__all__ = ["HeadlessWorld", "Pilot", "check_minigame"]

# pytest imports this package in every run, for the plugin, so pygame waits until a name is used.
_HOMES = MappingProxyType({"HeadlessWorld": ".headless", "Pilot": ".pilot", "check_minigame": ".check"})


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'backroom.testing' has no attribute {name!r}")
    import_module("..pygame_check", __name__)
    return getattr(import_module(_HOMES[name], __name__), name)
