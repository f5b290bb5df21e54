"""Blackjack as the engine finds it."""

from backroom import Minigame

from .commands.cli import main
from .config import BlackjackConfig
from .options import OPTIONS, check_options
from .table.setup import build
from .texts import TEXTS

MINIGAME = Minigame(
    title="Blackjack",
    description="Beat the dealer to 21, at five tables with rules of their own.",
    build=build,
    for_gold=True,
    options=OPTIONS,
    check_options=check_options,
    texts=TEXTS,
    assets=(*BlackjackConfig.SOUNDS, *BlackjackConfig.TEXTURES),
    music=BlackjackConfig.MUSIC,
    cli=main,
)
