"""Brawl as the engine finds it."""

from collections.abc import Mapping
from typing import Any

from backroom import Minigame, suggest

from .arena.files import ASSETS, sound
from .arena.setup import build
from .rules.run import Mode
from .rules.specials import read_cards
from .simulate import main
from .texts import TEXTS


def _check_options(options: Mapping[str, Any]) -> None:
    read_cards(options["stack"])
    if options["mode"] not in (None, *Mode):
        raise ValueError(f"there is no mode {options['mode']!r}. {suggest(options['mode'], Mode)}")


MINIGAME = Minigame(
    title="Brawl",
    description="Blackjack as a duel: the loser of each round takes the difference as damage.",
    build=build,
    for_gold=True,
    options={"mode": None, "stack": "", "min_bet": 1, "max_bet": None},
    check_options=_check_options,
    texts=TEXTS,
    assets=ASSETS,
    music=sound("brawl-bgm"),
    cli=main,
)
