"""The buttons of a fight, and the notes that say what the player is pointing at."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import esper
import pygame

from backroom import (
    Canvas,
    CardTable,
    Group,
    Stage,
)
from backroom.cards import Card

from ..assets import picture
from ..rules.duel import Duel
from ..rules.events import PLAYER, SIDES
from ..rules.powers import CHIPS
from ..rules.run import Mode
from ..rules.specials import AnyCard, Special
from ..wording import (
    card_about,
    card_name,
    chip_power,
    describe_card,
    suit_name,
    suit_power,
)
from .cards import draw_tray, face_of, letter_card
from .components import (
    FighterOnShow,
    Note,
    Played,
    Scene,
    Spot,
)
from .layout import Layout, around, filling, layout_of, placed, within
from .referee import Referee


def add_drawing(stage: Stage, draw: Callable[..., object], *arguments: object) -> None:
    """Add a widget that calls `draw(canvas, layout, *arguments)`, which may draw anywhere."""
    stage.ui.drawing(
        (0, 0), lambda canvas, _: canvas.cached(draw, layout_of(stage), *arguments), at=(0, 0), compact={}
    )


def button_size(stage: Stage, *, is_main: bool) -> dict[str, Any]:
    """The options of a button in the bottom row."""
    return placed(
        stage, lambda layout: {"width": layout.button_widths[not is_main], "height": layout.buttons[3]}
    )


def add_fight_controls(stage: Stage, referee: Referee) -> None:
    """Add Hit, Stand, the held cards and the four piles."""
    ui, text, duel, held = stage.ui, stage.text, referee.duel, referee.run.held
    # Nothing has the focus until the player moves it, so that one Enter too many never takes a card.
    move: dict[str, Any] = {"autofocus": False, **button_size(stage, is_main=True)}

    def may_hit() -> bool:
        return duel.is_in_progress

    def may_stand() -> bool:
        # A key that was meant to hurry the last round must not throw the next one away.
        return may_hit() and bool(duel.player.hand)

    row = ui.row(gap=1.5, **placed(stage, lambda layout: within(layout.moves)))
    row.button(text("hit"), referee.hit, key=stage.key("hit"), pad="x", style="go", enabled=may_hit, **move)
    row.button(
        text("stand"), referee.stand, key=stage.key("stand"), pad="y", style="stop", enabled=may_stand, **move
    )
    if held:
        add_drawing(stage, draw_tray, text("tray"), len(held))
    for number, card in enumerate(held):
        _add_held_card(stage, referee, card, number)
    for _, fighter in stage.world.get_component(FighterOnShow):
        for pile in ("deck", "graveyard"):
            _add_pile(stage, duel, fighter, pile)
    if referee.run.mode is not Mode.STAKED:
        place = placed(
            stage, lambda layout: within(layout.way_out, "midright") | {"height": layout.way_out[3]}
        )
        ui.button(text("menu"), partial(referee.sit, None), autofocus=False, **place)


def _add_held_card(stage: Stage, referee: Referee, card: Special, number: int) -> None:
    duel = referee.duel

    # It stays enabled when it would do nothing, so that the focus can still reach it to read it.
    def press() -> None:
        if duel.can_play(card):
            referee.play(card)
        else:
            stage.ui.focus(button)

    def letter(canvas: Canvas, rect: pygame.FRect) -> None:
        if not (stage.timeline.pending or duel.can_play(card)):
            canvas.box(rect, "black", radius=5, alpha=0.55)
        letter_card(stage, card, rect)

    def describe() -> Note | None:
        note = _card_note(stage, card)
        if card not in duel.player.sleeve:
            return None
        return note if duel.can_play(card) else Note(stage.text("not_now", name=note.name), note.about)

    button = stage.ui.button(
        stage.text(card.code),
        press,
        key=stage.key(f"choice_{number + 1}"),
        picture=face_of(stage, card),
        overprint=letter,
        visible=partial(duel.player.sleeve.__contains__, card),
        autofocus=False,
        **placed(stage, lambda layout: filling(layout.slot(number, len(referee.run.held)))),
    )
    stage.world.create_entity(Spot(button, describe))


def _add_pile(stage: Stage, duel: Duel, fighter: FighterOnShow, pile: str) -> None:
    side, text = fighter.side, stage.text
    title = text(f"{SIDES[side]}_{pile}")

    def top_card() -> AnyCard | None:
        return fighter.standing.top_of(pile)

    def describe() -> Note:
        if (card := top_card()) is None:
            return Note(title, text("deck_about"))
        return Note(text("pile_top", pile=title, name=card_name(card, text)), card_about(card, text))

    def open_pile() -> None:
        # The piles are ahead of the animations, and would give away what is still to be shown.
        stage.timeline.advance(math.inf)
        if (cards := getattr((duel.player, duel.enemy)[side], pile)) and not duel.is_over:
            dialog = stage.ui.dialog(title, gap=2.5, padding=(7, 4.5))
            add_cards(stage, dialog, cards, autofocus=True)
            dialog.button(text("close"), dialog.close, style="primary", width=150, height=44)

    button = stage.ui.button(
        title,
        open_pile,
        key=stage.key(pile) if side == PLAYER else None,
        picture=lambda: face_of(stage, card) if (card := top_card()) else picture("card_back"),
        overprint=lambda _, rect: letter_card(stage, card, rect) if (card := top_card()) else None,
        visible=lambda: pile == "deck" or bool(fighter.standing.graveyard),
        always=True,
        autofocus=False,
        **placed(stage, lambda layout: filling(around(getattr(layout.corners[side], pile), layout.pile))),
    )
    stage.world.create_entity(Spot(button, describe))


def add_cards(stage: Stage, group: Group, cards: Sequence[AnyCard], autofocus: bool = False) -> None:
    """Add rows of cards, sorted so that a deck's order stays a secret, and a line that describes each."""

    def letter(card: AnyCard, canvas: Canvas, rect: pygame.FRect) -> None:
        letter_card(stage, card, rect)

    def columns(layout: Layout) -> dict[str, Any]:
        rows = -(-len(cards) // layout.listed_columns)
        return {"columns": -(-len(cards) // rows)}

    grid, descriptions = group.grid(gap=2, **placed(stage, columns)), {}
    for card in sorted(cards, key=_order):
        button = grid.button(
            card_name(card, stage.text),
            lambda: stage.ui.focus(stage.ui.highlighted),
            picture=face_of(stage, card),
            caption="",
            overprint=None if isinstance(card, Card) else partial(letter, card),
            autofocus=autofocus,
            **placed(stage, lambda layout: dict(zip(("width", "height"), layout.listed_card, strict=True))),
        )
        descriptions[id(button)] = describe_card(card, stage.text)
    hint = stage.text("pile_hint")
    group.label(
        lambda: descriptions.get(id(stage.ui.highlighted), hint),
        style="strong",
        **placed(stage, lambda layout: dict(zip(("width", "lines"), layout.listed_about, strict=True))),
    )


def _order(card: AnyCard) -> tuple[bool, int, str]:
    return (False, card.rank.order, card.code) if isinstance(card, Card) else (True, 0, card.code)


class Inspector(esper.Processor):
    """Describes what the player points at, clicks or focuses; or else gives the scene's lesson.

    While the table is at rest, it lays a clear button over each card in a hand, each suit and the chip.
    """

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._cards = cards
        self._covered_in: Layout | None = None
        stage.world.on(Played, lambda event: self._uncover())

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if not (scene := world.first(Scene)):
            return
        scene.note, scene.advice, scene.lit = None, "", None
        if stage.timeline.pending:
            return
        if self._covered_in is not (layout := layout_of(stage)):
            self._covered_in = layout
            self._uncover()
        if not any(spot.box for _, spot in world.get_component(Spot)):
            for _, fighter in world.get_component(FighterOnShow):
                self._cover_hand(fighter.side)
                self._cover_tokens(fighter)
        if spot := self._pointed_at():
            scene.note, scene.lit = spot.describe(), spot.box
        scene.advice = scene.lesson or ("" if scene.news else stage.text("your_turn"))

    def _pointed_at(self) -> Spot | None:
        button, world = self._stage.ui.highlighted, self._stage.world
        return next((spot for _, spot in world.get_component(Spot) if spot.button is button), None)

    def _cover_hand(self, side: int) -> None:
        sprites = self._cards.sprites(side)
        rects = [self._cards.rect(sprite) for sprite in sprites]
        for rect, above in pairwise(rects):
            rect.width = min(rect.width, above.left - rect.left - 2)
        for sprite, rect in zip(sprites, rects, strict=True):
            self._cover(rect, _card_note(self._stage, sprite.card))

    def _cover_tokens(self, fighter: FighterOnShow) -> None:
        text, corner = self._stage.text, layout_of(self._stage).corners[fighter.side]
        if fighter.chip:
            name = text("player_chip", chip=text(fighter.chip))
            self._cover(pygame.FRect(corner.chip), Note(name, chip_power(CHIPS[fighter.chip], text)))
        if suit := fighter.suit:
            side = SIDES[fighter.side]
            name = text(f"{side}_suit", enemy=text(fighter.name), suit=suit_name(suit, text))
            self._cover(
                pygame.FRect(corner.suit), Note(name, text("suit_about", power=suit_power(suit, text)))
            )

    def _cover(self, rect: pygame.FRect, note: Note) -> None:
        ui = self._stage.ui
        button = ui.button(
            note.name,
            lambda: ui.focus(button),
            picture=picture("clear"),
            caption="",
            # With an overprint, a square picture keeps its own size in the compact layout.
            overprint=lambda canvas, rect: None,
            at=rect.center,
            width=rect.width,
            height=rect.height,
            autofocus=False,
            compact={"at": rect.center},
        )
        self._stage.world.create_entity(Spot(button, lambda: note, (rect.x, rect.y, rect.w, rect.h)))

    def _uncover(self) -> None:
        """A move changes the table, and its result must not stay hidden behind a note."""
        stage = self._stage
        if (pointed_at := self._pointed_at()) and pointed_at.describe():
            stage.ui.focus(None)
        for entity, spot in stage.world.get_component(Spot):
            if spot.box:
                stage.ui.remove(spot.button)
                stage.world.delete_entity(entity)


def _card_note(stage: Stage, card: AnyCard) -> Note:
    return Note(card_name(card, stage.text), card_about(card, stage.text))
