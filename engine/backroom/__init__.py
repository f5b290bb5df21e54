"""Minigames that open over a paused esper + pygame-ce game and settle gold into the player's inventory.

The names in `with_pygame` are imported on first use, so that rules and text commands run without pygame.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from .arguments import whole_amount as whole_amount
from .documents import read_document as read_document, suggest as suggest, write_document as write_document
from .economy.purse import Purse as Purse
from .economy.rounds import Round as Round, outcome_of as outcome_of
from .economy.wager import InsufficientGold as InsufficientGold, Wager as Wager
from .economy.wallet import InventoryComponent as InventoryComponent, ItemType as ItemType, Wallet as Wallet
from .formats import check_format as check_format
from .language.nouns import Currency as Currency
from .language.numerals import Money as Money, Number as Number, format_amount as format_amount
from .localization import LANGUAGES as LANGUAGES
from .plugins.discovery import Catalog as Catalog
from .plugins.minigame import Command as Command, CommandError as CommandError, Minigame as Minigame
from .settings import Settings as Settings

if TYPE_CHECKING:
    from .with_pygame import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name == "__all__":
            return __dir__()
        # `from backroom import cards` asks here first.
        if name[0] != "_" and not find_spec(f"{__name__}.{name}"):
            names = vars(import_module(".with_pygame", __name__))
            if name in names:
                return names[name]
        raise AttributeError(f"module 'backroom' has no attribute {name!r}")

    def __dir__() -> list[str]:
        names = globals() | vars(import_module(".with_pygame", __name__))
        ours = (name for name in names if getattr(names[name], "__module__", "").startswith("backroom."))
        return sorted(("LANGUAGES", *ours))
