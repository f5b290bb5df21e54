"""Blackjack. Importing this loads the rules, and neither pygame nor esper."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from backroom import Minigame

from .config import BlackjackConfig
from .options import OPTIONS, check_options
from .rules.game import Blackjack
from .rules.hand import Hand, Outcome
from .rules.house_rules import Rules
from .rules.round import Move, Phase
from .rules.table_file import CLASSIC, TableError, load_table
from .texts import TEXTS

if TYPE_CHECKING:
    from backroom import Stage

    from .table.display import BlackjackDisplay

__all__ = [
    "CLASSIC",
    "MINIGAME",
    "Blackjack",
    "BlackjackConfig",
    "BlackjackDisplay",
    "Hand",
    "Move",
    "Outcome",
    "Phase",
    "Rules",
    "TableError",
    "load_table",
]


def _build(stage: Stage) -> None:
    from .table.setup import build

    build(stage)


def _cli(argv: list[str]) -> int:
    from .commands.cli import main

    return main(argv)


MINIGAME = Minigame(
    title="Blackjack",
    description="Beat the dealer to 21, at five tables with rules of their own.",
    build=_build,
    for_gold=True,
    options=OPTIONS,
    check_options=check_options,
    texts=TEXTS,
    assets=(*BlackjackConfig.SOUNDS, *BlackjackConfig.TEXTURES),
    music=BlackjackConfig.MUSIC,
    cli=_cli,
)


def __getattr__(name: str) -> Any:
    if name != "BlackjackDisplay":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .table.display import BlackjackDisplay

    return BlackjackDisplay
