"""The players at the Hold'em table."""

from .holdem_miniatures import miniatures
from .holdem_portraits import portraits


def make() -> None:
    for name, sheet in (*portraits(), *miniatures()):
        sheet.save(f"minigames/holdem/{name}")
