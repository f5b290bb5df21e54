"""The screens before a run: the story, the menu, the suit, the chip and the stake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from backroom import BetField, Canvas, Group, Money, Paragraph, Stage, draw_paragraphs
from backroom.cards import Suit

from ..assets import picture, portrait, suit_picture
from ..rules.enemies import CAMPAIGN
from ..rules.powers import CHIPS, SUITS
from ..rules.run import CHALLENGER_HP, DUEL_HP, EVEN_HP, STAKED_HP, Mode, Run
from ..wording import chip_power, suit_name, suit_power
from .components import Finale, Spot, the_seat
from .controls import add_drawing, button_size
from .layout import Box, Layout, Tile, around, filling, layout_of, placed, seat_dealer, within
from .referee import Referee, has_run, kept_run, purse_for, trophies

_STORY = (("marta", "pip", "odile"), ("rook",), ("player", "rook"))
_HOSTS = ((Mode.CAMPAIGN, "player"), (Mode.DUEL, "pip"), (Mode.EVEN, "odile"), (Mode.STAKED, "rook"))


@dataclass(frozen=True)
class Choice:
    """`art` is a round picture, or a function that draws a card in the box that it is given.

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
            cast.picture(picture(name), **placed(stage, lambda layout: {"size": (layout.story_face,) * 2}))
        page.column(skin="parchment").label(text(f"story_{number + 1}"), style="strong", width=800, lines=2)
        buttons, go_on = add_buttons(stage), partial(self.show_story, number + 1)
        size = button_size(stage, is_main=True)
        buttons.button(text("next"), go_on, key=stage.key("next"), style="primary", **size)
        buttons.button(text("skip"), self.show_menu, key=stage.key("skip"), **size)

    def show_menu(self) -> None:
        """A tile for each mode, and the shelf of trophies."""
        stage, text = self._stage, self._stage.text
        clear_screen(stage)
        stage.data["knows_story"] = True
        runs = [_readable_run(stage, mode) for mode, _ in _HOSTS]
        choices = [
            self._going_on(kept, host) if kept else self._starting(mode, host)
            for kept, (mode, host) in zip(runs, _HOSTS, strict=True)
        ]
        add_choices(stage, text("menu_title"), text("menu_hint"), choices, is_menu=True)
        for number, kept in enumerate(runs):
            if kept:
                ask, place = partial(self._ask, kept.mode), placed(stage, partial(_start_over_place, number))
                stage.ui.button(
                    text("start_over"), ask, brief=text("start_over_brief"), autofocus=False, **place
                )
        won = trophies(stage)
        purse = max(purse_for(stage, suit) for suit in SUITS)
        hint = text("purse_hint", amount=Money(purse)) if purse else text("trophy_hint")
        words = text("trophies", count=len(won), most=len(SUITS))
        hint = text("all_trophies") if len(won) == len(SUITS) and not purse else hint
        add_drawing(stage, _draw_shelf, won, words, hint)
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
        face = placed(
            stage, lambda layout: {"size": (layout.stake_face,) * 2, "visible": layout.stake_face > 0}
        )
        page.picture(picture("rook"), **face)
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
        place = placed(self._stage, lambda layout: within(layout.way_back) | {"height": layout.way_back[3]})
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
    seat_dealer(stage, is_fighting=False)


def add_page(stage: Stage, title: str, hint: str = "") -> Group:
    """Add a column in the middle of the arena, under a title."""
    page = stage.ui.column(gap=4, **placed(stage, lambda layout: within(layout.page)))
    heading = page.column(gap=0)
    heading.label(title, style="title", colour="accent")
    if hint:
        heading.label(hint, width=960)
    return page


def add_buttons(stage: Stage) -> Group:
    """Add the row under the arena."""
    return stage.ui.row(**placed(stage, lambda layout: within(layout.buttons)))


def add_choices(
    stage: Stage,
    title: str,
    hint: str,
    choices: Sequence[Choice],
    *,
    autofocus: bool = True,
    is_menu: bool = False,
) -> None:
    """Add a page of tiles, each with the key of its number."""

    def place(number: int, layout: Layout) -> dict[str, Any]:
        y = layout.menu_tiles_y if is_menu else layout.tiles_y
        return filling(around((_tile_x(layout, number, len(choices)), y), layout.tile.size))

    def describe(canvas: Canvas, _: pygame.FRect) -> None:
        layout = layout_of(stage)
        if box := layout.menu_about if is_menu else layout.about:
            chosen = tiles.get(id(stage.ui.highlighted), first)
            name = "  ·  ".join(filter(None, (chosen.name, chosen.ribbon))) if chosen else ""
            canvas.cached(_draw_about, box, name, chosen.about if chosen else stage.text("pile_hint"))

    add_drawing(stage, _draw_heading, title, hint)
    any_goes_on, tiles = any(choice.goes_on for choice in choices), dict[int, Choice]()
    first = next(each for each in choices if each.goes_on == any_goes_on) if autofocus else None
    for number, choice in enumerate(choices):
        button = stage.ui.button(
            choice.ribbon if choice.goes_on else choice.name,
            choice.action,
            key=stage.key(f"choice_{number + 1}"),
            overprint=partial(_draw_tile, stage, choice),
            autofocus=autofocus and choice.goes_on == any_goes_on,
            **placed(stage, partial(place, number)),
        )
        tiles[id(button)] = choice
    stage.ui.drawing((0, 0), describe, at=(0, 0), compact={})


def _tile_x(layout: Layout, number: int, count: int) -> float:
    return pygame.FRect(layout.page).centerx + layout.tile.pitch * (number - (count - 1) / 2)


def _start_over_place(number: int, layout: Layout) -> dict[str, Any]:
    y, size = layout.start_over
    return within(around((_tile_x(layout, number, len(_HOSTS)), y), size)) | {"height": size[1]}


def _draw_heading(canvas: Canvas, layout: Layout, title: str, hint: str) -> None:
    words = [Paragraph(title, 36, "accent", "display"), Paragraph(hint, optional=True)]
    draw_paragraphs(canvas, words, layout.heading)


def _draw_about(canvas: Canvas, box: Box, name: str, about: str) -> None:
    draw_paragraphs(
        canvas, [Paragraph(name, colour="accent", font="strong", optional=True), Paragraph(about)], box
    )


def _draw_tile(stage: Stage, choice: Choice, canvas: Canvas, rect: pygame.FRect) -> None:
    tile, art = layout_of(stage).tile, choice.art
    canvas.cached(
        _draw_face, tile, choice.name, choice.about, "" if callable(art) else art, choice.ribbon, rect
    )
    if callable(art):
        art(pygame.FRect(around(pygame.FRect(tile.art).move(rect.topleft).center, tile.card)))


def _draw_face(
    canvas: Canvas, tile: Tile, name: str, about: str, art: str, ribbon: str, rect: pygame.FRect
) -> None:
    def inside(box: Box) -> pygame.FRect:
        return pygame.FRect(box).move(rect.topleft)

    if tile.ground:
        canvas.box(inside(tile.ground), "plaque", radius=8, alpha=0.72)
    if art:
        canvas.image(art, inside(tile.art))
    words = Paragraph(ribbon, 18, "ink", "strong", optional=True)
    draw_paragraphs(canvas, [words], inside(tile.ribbon), skin="primary")
    draw_paragraphs(
        canvas, [Paragraph(name, 26, "accent", "display", optional=not tile.about)], inside(tile.name)
    )
    if tile.about:
        draw_paragraphs(canvas, [Paragraph(about, 18)], inside(tile.about))


def _readable_run(stage: Stage, mode: Mode) -> Run | None:
    """The kept run of this mode. The player is told of one that can't be read."""
    try:
        return kept_run(stage, mode)
    except ValueError:
        stage.ui.notice(stage.text("campaign_lost" if mode is Mode.CAMPAIGN else "fight_lost"))
        return None


def _draw_shelf(canvas: Canvas, layout: Layout, won: list[Suit], words: str, hint: str) -> None:
    if plank := layout.plank:
        canvas.box(plank, "plain", radius=3)
        canvas.box((*plank[:3], 2), "primary")
    for suit, (cup, token) in zip(SUITS, layout.cups, strict=False):
        canvas.image(picture("trophy"), cup, alpha=1.0 if suit in won else 0.16)
        canvas.image(suit_picture(suit), token, alpha=1.0 if suit in won else 0.3)
    lines = [Paragraph(words, 22, "accent", "display"), Paragraph(hint, 18, optional=True)]
    draw_paragraphs(canvas, lines, layout.trophies, align="left")
