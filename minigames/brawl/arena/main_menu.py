"""Brawl's own menu: a tile for each mode, and the shelf of trophies."""

from collections.abc import Callable
from functools import partial

import pygame

from backroom import Canvas, Stage, format_amount
from backroom.cards import Suit

from ..rules.enemies import CAMPAIGN
from ..rules.powers import SUITS
from ..rules.run import DUEL_HP, EVEN_HP, Mode, Run
from ..wording import suit_name
from .choices import Choice, add_tiles
from .files import picture, portrait, suit_picture
from .keeping import kept_run, purse_for, trophies
from .referee import Referee

_HOSTS = ((Mode.CAMPAIGN, "player"), (Mode.DUEL, "pip"), (Mode.EVEN, "odile"), (Mode.STAKED, "rook"))
_SHELF = (1020, 66)


class MainMenu:
    """`start(mode)` leads to a new run."""

    def __init__(self, stage: Stage, referee: Referee, start: Callable[[Mode], object]) -> None:
        self._stage = stage
        self._referee = referee
        self._start = start

    def add(self) -> None:
        """Put the widgets on the stage."""
        stage, text = self._stage, self._stage.text
        stage.ui.label(text("menu_title"), style="title", width=900, lines=1, at=(640, 120))
        stage.ui.label(text("menu_hint"), width=960, lines=1, at=(640, 156))
        runs = [readable_run(stage, mode) for mode, _ in _HOSTS]
        choices = [
            self._going_on(kept, host) if kept else self._starting(mode, host)
            for kept, (mode, host) in zip(runs, _HOSTS, strict=True)
        ]
        add_tiles(stage.ui.row(at=(640, 338), gap=3.5), choices)
        for number, kept in enumerate(runs):
            if kept:
                at, ask = (640 + 257 * (number - 1.5), 518), partial(self._ask, kept.mode)
                stage.ui.button(text("start_over"), ask, at=at, width=190, height=36, autofocus=False)
        won = trophies(stage)
        purse = max(purse_for(stage, suit) for suit in SUITS)
        hint = text("purse_hint", amount=format_amount(purse)) if purse else text("trophy_hint")
        words = text("trophies", count=len(won), most=len(SUITS))
        hint = text("all_trophies") if len(won) == len(SUITS) and not purse else hint
        stage.ui.drawing(
            _SHELF, lambda canvas, rect: canvas.cached(_draw_shelf, rect, won, words, hint), at=(640, 572)
        )

    def _starting(self, mode: Mode, host: str) -> Choice:
        text = self._stage.text
        about = text(f"{mode}_about", fights=len(CAMPAIGN), hp=EVEN_HP if mode is Mode.EVEN else DUEL_HP)
        return Choice(text(mode.value), about, portrait(host), partial(self._start, mode))

    def _going_on(self, run: Run, host: str) -> Choice:
        text, duel = self._stage.text, run.duel
        if run.mode is Mode.CAMPAIGN:
            suit = suit_name(run.suit, text)
            about = text("continue_about", suit=suit, fight=len(run.prizes) + 1, fights=run.fights)
        else:
            about = text("continue_fight", round=duel.round, player=duel.player.hp, enemy=duel.enemy.hp)
        go_on = partial(self._referee.sit, run)
        return Choice(text(run.mode.value), about, portrait(host), go_on, text("continue"), True)

    def _ask(self, mode: Mode) -> None:
        text, words = self._stage.text, "start_over" if mode is Mode.CAMPAIGN else "new_duel"
        title, warning, start = text(f"{words}_title"), text(f"{words}_warning"), partial(self._start, mode)
        self._stage.ui.confirm(title, warning, start, yes=text("start_over"), no=text("cancel"))


def readable_run(stage: Stage, mode: Mode) -> Run | None:
    """The kept run of this mode. The player is told of one that can't be read."""
    try:
        return kept_run(stage, mode)
    except ValueError:
        stage.ui.notice(stage.text("campaign_lost" if mode is Mode.CAMPAIGN else "fight_lost"))
        return None


def _draw_shelf(canvas: Canvas, rect: pygame.FRect, won: list[Suit], words: str, hint: str) -> None:
    plank = pygame.FRect(rect.left + 8, rect.bottom - 4, 424, 8)
    canvas.box(plank, "plain", radius=3)
    canvas.box((*plank.topleft, plank.width, 2), "primary")
    for number, suit in enumerate(SUITS):
        x, is_won = plank.left + 8 + 104 * number, suit in won
        canvas.image(picture("trophy"), (x, plank.top - 62, 66, 66), alpha=1.0 if is_won else 0.16)
        canvas.image(suit_picture(suit), (x + 52, plank.top - 44, 44, 44), alpha=1.0 if is_won else 0.3)
    x, room = plank.right + 24, rect.right - plank.right - 30
    canvas.text(
        words, (x, rect.centery - 8), size=22, colour="accent", font="display", align="left", width=room
    )
    canvas.text(hint, (x, rect.centery + 19), size=18, align="left", width=room)
