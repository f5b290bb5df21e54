"""The screens before a run: the story, the menu, the suit, the chip and the stake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from backroom import BetField, Canvas, Group, Money, Stage
from backroom.cards import Suit

from ..assets import picture, portrait, suit_picture
from ..rules.enemies import CAMPAIGN
from ..rules.powers import CHIPS, SUITS
from ..rules.run import CHALLENGER_HP, DUEL_HP, EVEN_HP, STAKED_HP, Mode, Run
from ..wording import chip_power, suit_name, suit_power
from . import layout
from .components import Finale, Spot, the_seat
from .referee import Referee, has_run, kept_run, purse_for, trophies

_STORY = (("marta", "pip", "odile"), ("rook",), ("player", "rook"))
_HOSTS = ((Mode.CAMPAIGN, "player"), (Mode.DUEL, "pip"), (Mode.EVEN, "odile"), (Mode.STAKED, "rook"))
_SHELF = (1020, 66)
_TILE = (236, 308)


@dataclass(frozen=True)
class Choice:
    """`art` is a round picture, or a function that draws in the room that the picture would have.

    `ribbon` lies across the art. A tile that `goes_on` with a kept run is labelled by it, and has the focus.
    """

    name: str
    about: str
    art: str | Callable[[pygame.FRect], object]
    action: Callable[[], object]
    ribbon: str = ""
    goes_on: bool = False


class Menus:
    """Each method puts up one screen in place of the last."""

    def __init__(self, stage: Stage, referee: Referee) -> None:
        self._stage = stage
        self._referee = referee

    def show_first(self) -> None:
        """The host's mode, on opening; or else the story for a newcomer, and the menu for anyone else."""
        seat = the_seat(self._stage.world)
        mode, seat.mode = Mode(seat.mode) if seat.mode else None, None
        if mode and not has_run(self._stage, mode):
            self.show_suits(mode)
        elif mode and mode is not Mode.CAMPAIGN and self._stage.saved is None:
            self._go_on(mode)
        elif self._stage.options["mode"] or self._stage.data.get("knows_story"):
            self.show_menu()
        else:
            self.show_story()

    def show_story(self, number: int = 0) -> None:
        stage, text = self._stage, self._stage.text
        if number == len(_STORY):
            self.show_menu()
            return
        clear_screen(stage)
        page = add_page(stage, text("title"))
        cast = page.row(gap=4)
        for name in _STORY[number]:
            cast.picture(picture(name), (168, 168))
        page.column(skin="parchment").label(text(f"story_{number + 1}"), style="strong", width=800, lines=2)
        buttons = page.row()
        buttons.button(
            text("next"),
            partial(self.show_story, number + 1),
            key=stage.key("next"),
            style="primary",
            width=170,
        )
        buttons.button(text("skip"), self.show_menu, key=stage.key("skip"), width=170)

    def show_menu(self) -> None:
        """A tile for each mode, and the shelf of trophies."""
        stage, text = self._stage, self._stage.text
        clear_screen(stage)
        stage.data["knows_story"] = True
        stage.ui.label(text("menu_title"), style="title", width=900, lines=1, at=(640, 120))
        stage.ui.label(text("menu_hint"), width=960, lines=1, at=(640, 156))
        runs = [_readable_run(stage, mode) for mode, _ in _HOSTS]
        choices = [
            self._going_on(kept, host) if kept else self._starting(mode, host)
            for kept, (mode, host) in zip(runs, _HOSTS, strict=True)
        ]
        _add_tiles(stage, stage.ui.row(at=(640, 338), gap=3.5), choices)
        for number, kept in enumerate(runs):
            if kept:
                at, ask = (640 + 257 * (number - 1.5), 518), partial(self._ask, kept.mode)
                stage.ui.button(text("start_over"), ask, at=at, width=190, height=36, autofocus=False)
        won = trophies(stage)
        purse = max(purse_for(stage, suit) for suit in SUITS)
        hint = text("purse_hint", amount=Money(purse)) if purse else text("trophy_hint")
        words = text("trophies", count=len(won), most=len(SUITS))
        hint = text("all_trophies") if len(won) == len(SUITS) and not purse else hint
        stage.ui.drawing(
            _SHELF, lambda canvas, rect: canvas.cached(_draw_shelf, rect, won, words, hint), at=(640, 572)
        )
        self._add_way_back("story", self.show_story)

    def show_suits(self, mode: Mode) -> None:
        text = self._stage.text
        then = partial(self._take_suit, mode)
        clear_screen(self._stage)
        suits = [
            Choice(
                suit_name(s, text),
                suit_power(s, text),
                suit_picture(s),
                partial(then, s),
                self._at_stake(s) if mode is Mode.CAMPAIGN else "",
            )
            for s in SUITS
        ]
        add_choices(self._stage, text("suit_title"), text("suit_hint"), suits)
        self._add_way_back("menu", self.show_menu)

    def show_chips(self, suit: Suit) -> None:
        text, start = self._stage.text, partial(self._referee.start, Mode.CAMPAIGN, suit)
        clear_screen(self._stage)
        chips = [
            Choice(text(name), chip_power(chip, text), picture(f"chip_{name}"), partial(start, chip))
            for name, chip in CHIPS.items()
        ]
        add_choices(self._stage, text("chip_title"), text("chip_hint"), chips)
        self._add_way_back("menu", self.show_menu)

    def show_stake(self, suit: Suit, last_stake: int = 0) -> None:
        stage, text = self._stage, self._stage.text
        clear_screen(stage)
        page = add_page(stage, text("stake_title"), text("stake_hint", player=STAKED_HP, enemy=CHALLENGER_HP))
        page.picture(picture("rook"), (168, 168))
        bet = BetField(
            stage, lambda stake: self._referee.start(Mode.STAKED, suit, stake=stake), action=text("fight")
        )
        page.add(bet).offer(last_stake)
        self._add_way_back("menu", self.show_menu)

    def _take_suit(self, mode: Mode, suit: Suit) -> None:
        if mode is Mode.CAMPAIGN:
            self.show_chips(suit)
        elif mode is Mode.STAKED:
            self.show_stake(suit)
        else:
            self._referee.start(mode, suit)

    def _add_way_back(self, words: str, action: Callable[[], object]) -> None:
        place: dict[str, Any] = {"at": (640, layout.BUTTON_ROW), "width": 150, "height": 44}
        self._stage.ui.button(self._stage.text(words), action, autofocus=False, **place)

    def _go_on(self, mode: Mode) -> None:
        if kept := _readable_run(self._stage, mode):
            self._referee.sit(kept)
        else:
            self.show_suits(mode)

    def _at_stake(self, suit: Suit) -> str:
        """What there is to win with a suit in the campaign, or that it has been won."""
        if purse := purse_for(self._stage, suit):
            return self._stage.text("purse_ribbon", amount=Money(purse))
        return self._stage.text("trophy_ribbon") if suit in trophies(self._stage) else ""

    def _starting(self, mode: Mode, host: str) -> Choice:
        text = self._stage.text
        about = text(f"{mode}_about", fights=len(CAMPAIGN), hp=EVEN_HP if mode is Mode.EVEN else DUEL_HP)
        return Choice(text(mode.value), about, portrait(host), partial(self.show_suits, mode))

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
        title, warning, start = (
            text(f"{words}_title"),
            text(f"{words}_warning"),
            partial(self.show_suits, mode),
        )
        self._stage.ui.confirm(title, warning, start, yes=text("start_over"), no=text("cancel"))


def clear_screen(stage: Stage) -> None:
    """Take down every widget, for another screen."""
    stage.ui.clear()
    stage.ui.focus(None)
    stage.out_of_funds = lambda: False
    stage.world.delete_all(Spot, Finale)


def add_page(stage: Stage, title: str, hint: str = "") -> Group:
    """Add a column in the middle of the arena, under a title."""
    page = stage.ui.column(at=(640, 350), gap=4)
    heading = page.column(gap=0)
    heading.label(title, style="title", width=900, lines=1)
    if hint:
        heading.label(hint, width=960, lines=1)
    return page


def add_choices(
    stage: Stage, title: str, hint: str, choices: Sequence[Choice], autofocus: bool = True
) -> None:
    """Add a page of tiles."""
    _add_tiles(stage, add_page(stage, title, hint).row(gap=3.5), choices, autofocus)


def _add_tiles(stage: Stage, row: Group, choices: Sequence[Choice], autofocus: bool = True) -> None:
    """Add the tiles, each with the key of its number."""
    any_goes_on = any(choice.goes_on for choice in choices)
    for number, choice in enumerate(choices, 1):
        row.button(
            choice.ribbon if choice.goes_on else choice.name,
            choice.action,
            key=stage.key(f"choice_{number}"),
            overprint=partial(_draw_tile, choice),
            autofocus=autofocus and choice.goes_on == any_goes_on,
            width=_TILE[0],
            height=_TILE[1],
        )


def _draw_tile(choice: Choice, canvas: Canvas, rect: pygame.FRect) -> None:
    room = pygame.FRect(rect.centerx - 66, rect.top + 20, 132, 132)
    canvas.cached(
        _draw_face, choice.name, choice.about, None if callable(choice.art) else choice.art, rect, room
    )
    if callable(choice.art):
        choice.art(room)
    if choice.ribbon:
        canvas.cached(_draw_ribbon, choice.ribbon, room)


def _draw_ribbon(canvas: Canvas, words: str, room: pygame.FRect) -> None:
    ribbon = pygame.FRect(0, 0, min(204, canvas.text_width(words, size=18, font="strong") + 28), 28)
    ribbon.center = (room.centerx, room.bottom - 10)
    canvas.box(ribbon.inflate(4, 4), "ink", radius=8)
    canvas.box(ribbon, "primary", radius=6)
    canvas.text(words, ribbon.center, size=18, colour="ink", font="strong", width=ribbon.width - 10)


def _draw_face(
    canvas: Canvas, name: str, about: str, art: str | None, rect: pygame.FRect, room: pygame.FRect
) -> None:
    canvas.box(rect.inflate(-16, -20).move(0, -2), "plaque", radius=8, alpha=0.72)
    if art:
        canvas.image(art, room)
    width = rect.width - 36
    canvas.text(name, (rect.centerx, rect.top + 176), size=26, colour="accent", font="display", width=width)
    size = next((size for size in (18, 16, 14) if len(canvas.wrap(about, width, size=size)) * size <= 80), 12)
    for row, line in enumerate(canvas.wrap(about, width, size=size)):
        canvas.text(line, (rect.centerx, rect.top + 205 + 1.28 * size * row), size=size)


def _readable_run(stage: Stage, mode: Mode) -> Run | None:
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
