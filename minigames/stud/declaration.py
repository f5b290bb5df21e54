"""Mississippi Stud as the engine finds it. It imports little, since that is done within one frame."""

from types import MappingProxyType
from typing import TYPE_CHECKING

from backroom import Minigame
from backroom.cards import CARD_BACK, DECK, PokerCategory, card_picture, table_sound

from .options import OPTIONS, check_options
from .texts import TEXTS

if TYPE_CHECKING:
    from backroom import Stage

_SOUNDS = ("card-deal", "card-flip", "chips", "win", "lose", "push", "fanfare")
_KEYS = MappingProxyType(
    {"bet_1": "1", "bet_2": "2", "bet_3": "3", "fold": "f", "coach": "g", "figures": "i"}
)


def build(stage: "Stage") -> None:
    from .table import setup

    setup.build(stage)


def best_play(stage: "Stage", labels: list[str]) -> str | None:
    """The coach's move, for `backroom economy`."""
    from .odds.advice import advise
    from .table.components import hand_awaiting_move
    from .wording import describe_move

    hand = hand_awaiting_move(stage)
    return describe_move(advise(hand, stage.gold).best, stage.text) if hand else None


def main(argv: list[str]) -> int:
    from .commands import cli

    return cli.main(argv)


MINIGAME = Minigame(
    title="Mississippi Stud",
    description="Poker against a pay table: bet or fold as each card turns.",
    build=build,
    for_gold=True,
    tags=(*(each.name.lower() for each in PokerCategory), "showdown", "folded"),
    options=OPTIONS,
    check_options=check_options,
    texts=TEXTS,
    unused_texts=lambda options: [key for key in TEXTS if "coach" in key and not options["coach"]],
    retired_texts=("folded_net",),
    assets=(*map(table_sound, _SOUNDS), CARD_BACK, *map(card_picture, DECK)),
    music=table_sound("music"),
    cli=main,
    bots={"best play": best_play},
    keys=_KEYS,
    moves=("bet_1", "bet_2", "bet_3", "fold"),
    modules=[f"{__package__}.table.setup"],
)
