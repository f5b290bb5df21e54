"""Texas Hold'em. Importing it loads neither pygame nor esper.

The rules are imported on first use, since the engine imports this within the frame of a request.
"""

from typing import TYPE_CHECKING

from .declaration import MINIGAME

if TYPE_CHECKING:
    from .rules.hand import Holdem

__all__ = ["MINIGAME", "Holdem"]


def __getattr__(name: str) -> object:
    if name != "Holdem":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .rules.hand import Holdem

    return Holdem
