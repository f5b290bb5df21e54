"""Brawl as the engine finds it."""

from backroom import Minigame

from .arena.files import ASSETS, sound
from .arena.setup import build
from .rules.specials import read_cards
from .simulate import main
from .texts import TEXTS

MINIGAME = Minigame(
    title="Brawl",
    description="Blackjack as a duel: the loser of each round takes the difference as damage.",
    build=build,
    for_gold=True,
    options={"stack": "", "min_bet": 1, "max_bet": None},
    check_options=lambda options: read_cards(options["stack"]),
    texts=TEXTS,
    assets=ASSETS,
    music=sound("brawl-bgm"),
    cli=main,
)
