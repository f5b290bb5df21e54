"""Brawl as the engine finds it. It imports little, since that is done within the frame of a request."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from backroom import Minigame, suggest, whole_amount

from .assets import ASSETS, sound
from .rules.enemies import ENEMIES
from .rules.run import Mode
from .rules.specials import read_cards
from .texts import TEXTS

if TYPE_CHECKING:
    from backroom import Stage
_KEYS = MappingProxyType(
    {"hit": "h", "stand": "s", "deck": "d", "graveyard": "g", "skip": "s", "next": "enter"}
    | {f"choice_{number}": str(number) for number in range(1, 5)}
)


def build(stage: "Stage") -> None:
    from .arena import screens

    screens.build(stage)


def thoughtful(stage: "Stage", labels: list[str]) -> str | None:
    """Fight for a stake, and weigh each hit, for `backroom economy`."""
    from random import Random

    from .arena.components import the_seat
    from .rules import strategies

    text, run = stage.text, the_seat(stage.world).run
    if run and text("hit") in labels:
        hits = text("stand") not in labels or strategies.thoughtful(
            run.duel.player, run.duel.enemy, Random(0)
        )
        return text("hit" if hits else "stand")
    return text("staked") if text("staked") in labels else None


def main(argv: list[str]) -> int:
    from . import simulate

    return simulate.main(argv)


def _check_options(options: Mapping[str, Any]) -> None:
    read_cards(options["stack"])
    whole_amount(options["purse"], "purse")
    if options["mode"] is None:
        return
    if options["mode"] not in tuple(Mode):
        raise ValueError(f"there is no mode {options['mode']!r}. {suggest(options['mode'], Mode)}")


MINIGAME = Minigame(
    title="Brawl",
    description="Blackjack as a duel: the loser of each round takes the difference as damage.",
    build=build,
    for_gold=True,
    tags=(*Mode, *ENEMIES, "conceded", "champion"),
    options={"mode": None, "stack": "", "min_bet": 1, "max_bet": None, "purse": 0},
    check_options=_check_options,
    texts=TEXTS,
    retired_texts=("player_total", "enemy_total", "raised"),
    assets=ASSETS,
    music=sound("brawl-bgm"),
    cli=main,
    bots={"thoughtful": thoughtful},
    keys=_KEYS,
    moves=("hit", "stand", "deck", "graveyard"),
    modules=[f"{__package__}.arena.screens"],
)
