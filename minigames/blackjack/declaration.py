"""Blackjack as the engine finds it. It imports little, since that is done within the frame of a request."""

from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from backroom import Minigame
from backroom.cards import table_sound

from .config import GOD_FACES, BlackjackConfig
from .odds.extra import has_numpy
from .options import OPTIONS, check_options, unused_texts
from .texts import TEXTS

if TYPE_CHECKING:
    from backroom import Stage

_RETIRED_TEXTS = (
    *("ask_table", "ask_bet", "ask_bet_again", "not_a_table", "not_a_bet", "not_a_move", "balance"),
    *("bets_here", "fresh_funds", "fresh_bank", "bot_move", "leaving", "goodbye"),
)
_KEYS = MappingProxyType(
    {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r", "insure": "y", "decline": "n"}
    | {"watch": "w", "tables": "t", "count": "k", "coach": "g", "figures": "i"}
)


def build(stage: "Stage", **additions: Any) -> None:
    from .table import setup

    setup.build(stage, **additions)


def basic_strategy(stage: "Stage", labels: list[str]) -> str | None:
    from . import bots

    return bots.basic_strategy(stage, labels)


def main(argv: list[str], variant: Minigame | None = None) -> int:
    from .commands import cli

    return cli.main(argv, variant)


MINIGAME = Minigame(
    title="Blackjack",
    description="Beat the dealer to 21, at five tables with rules of their own.",
    build=build,
    for_gold=True,
    tags=("natural", "bust", "doubled", "split", "surrendered", "insured"),
    options=OPTIONS,
    check_options=check_options,
    texts=TEXTS,
    unused_texts=unused_texts,
    retired_texts=_RETIRED_TEXTS,
    assets=(
        *BlackjackConfig.SOUNDS,
        *map(table_sound, ("chips", "card-flip", "push", "fanfare", "shuffle")),
        *BlackjackConfig.TEXTURES,
        *GOD_FACES.values(),
    ),
    music=BlackjackConfig.MUSIC,
    cli=main,
    bots={"basic strategy": basic_strategy} if has_numpy() else {},
    keys=_KEYS,
    modules=[f"{__package__}.table.setup"],
)
"""Blackjack's declaration, as the engine finds it."""
