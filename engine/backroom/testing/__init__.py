"""Test minigames, hosts and single systems with no window, by the keys and clicks that a player would use."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["HeadlessWorld", "Pilot", "check_minigame"]

if TYPE_CHECKING:
    from .check import check_minigame
    from .headless import HeadlessWorld
    from .pilot import Pilot
else:

    def __getattr__(name: str) -> object:
        # pytest imports this package in every run, for the plugin, so pygame waits until a name is used.
        if name not in __all__:
            raise AttributeError(f"module 'backroom.testing' has no attribute {name!r}")
        from .. import pygame_check  # noqa: F401

        home = {"HeadlessWorld": "headless", "Pilot": "pilot", "check_minigame": "check"}[name]
        return getattr(import_module(f".{home}", __name__), name)
