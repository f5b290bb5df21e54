"""Texas Hold'em as the engine finds it. It imports little, since that is done within one frame."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from backroom import Minigame
from backroom.cards import CARD_BACK, DECK, PokerCategory, card_picture, table_sound

from . import options
from .art import FILES
from .opponents.styles import STYLES
from .stacking import check_stack
from .texts import TEXTS

if TYPE_CHECKING:
    from backroom import Stage
_KEYS = MappingProxyType(
    {"fold": "f", "call": "c", "raise": "r", "half_pot": "h", "whole_pot": "p", "all_in": "a"}
    | {"skip": "s", "top_up": "t", "log": "v"}
)


def build(stage: "Stage") -> None:
    from .table import setup

    setup.build(stage)


def check_options(given: Mapping[str, Any]) -> None:
    options.check_options(given)
    try:
        check_stack(given["stack"])
    except ValueError as error:
        raise ValueError(f"the option 'stack': {error}") from None


def hit_and_run(stage: "Stage", labels: list[str]) -> list[str]:
    """Bet the pot if nobody has bet, or else fold; and leave after each hand. For `backroom economy`."""
    from .table.components import hand_awaiting_move

    hand = hand_awaiting_move(stage)
    is_unopened = hand and max(hand.bets) <= (0 if hand.board else hand.blinds[1])
    presses = ("whole_pot", "raise") if is_unopened else ("fold", "cash_out")
    return [stage.text(key) for key in presses if stage.text(key) in labels]


def main(argv: list[str]) -> int:
    from .commands.cli import main as run_command

    return run_command(argv)


MINIGAME = Minigame(
    title="Texas Hold'em",
    description="No-limit poker against up to five regulars, each with a style.",
    build=build,
    for_gold=True,
    tags=(*(each.name.lower() for each in PokerCategory), "showdown", "folded", "all_in"),
    options={**options.OPTIONS, "stack": ""},
    check_options=check_options,
    texts=TEXTS,
    retired_texts=(
        *(f"{kind}_{who}" for kind in ("style", "help") for who in STYLES),
        "hand_article",
        "net_won",
        "net_lost",
    ),
    assets=(*FILES, CARD_BACK, *map(card_picture, DECK)),
    music=table_sound("music"),
    cli=main,
    bots={"hit and run": hit_and_run},
    keys=_KEYS,
    moves=("fold", "call", "raise", "half_pot", "whole_pot", "all_in"),
    modules=[f"{__package__}.table.setup"],
)
"""Hold'em's declaration, as the engine finds it."""
