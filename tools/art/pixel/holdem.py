"""The players at the Hold'em table, and the dealer's button."""

from .holdem_button import buttons
from .holdem_miniatures import miniatures
from .holdem_portraits import portraits


def make() -> None:
    for name, sheet in (*portraits(), *miniatures(), *buttons()):
        sheet.save(f"minigames/holdem/{name}")
