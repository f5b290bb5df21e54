"""Lets the player point at, click or focus anything on the table, and says what it does."""

from itertools import pairwise

import esper
import pygame

from backroom import CardTable, Stage

from ..rules.events import ENEMY, PLAYER, SIDES
from ..rules.powers import CHIPS
from ..rules.specials import AnyCard
from ..wording import card_about, card_name, chip_power, suit_name, suit_power
from . import layout
from .components import FighterOnShow, HeldCard, Note, PileButton, Scene, Spot
from .events import Played
from .files import picture
from .queries import fighter_on_show, the_run


class Spotter(esper.Processor):
    """Lays a clear button over each card in a hand, each suit and the chip, while the table is at rest."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._cards = cards
        stage.world.on(Played, lambda event: self._take_up())

    def process(self, dt: float) -> None:
        world = self._stage.world
        if world.first(Spot) or self._stage.timeline.pending or not world.first(PileButton):
            return
        for side in (PLAYER, ENEMY):
            self._cover_hand(side)
            if fighter := fighter_on_show(world, side):
                self._cover_tokens(fighter)

    def _cover_hand(self, side: int) -> None:
        sprites = self._cards.sprites(side)
        rects = [self._cards.rect(sprite) for sprite in sprites]
        for rect, above in pairwise(rects):
            rect.width = min(rect.width, above.left - rect.left - 2)
        for sprite, rect in zip(sprites, rects, strict=True):
            self._cover(rect, _card_note(self._stage, sprite.card))

    def _cover_tokens(self, fighter: FighterOnShow) -> None:
        text, (suit_box, chip_box) = self._stage.text, layout.tokens(fighter.side)
        if fighter.chip:
            name = text("player_chip", chip=text(fighter.chip))
            self._cover(pygame.FRect(chip_box), Note(name, chip_power(CHIPS[fighter.chip], text)))
        if suit := fighter.suit:
            side = SIDES[fighter.side]
            name = text(f"{side}_suit", enemy=text(fighter.name), suit=suit_name(suit, text))
            self._cover(pygame.FRect(suit_box), Note(name, text("suit_about", power=suit_power(suit, text))))

    def _cover(self, rect: pygame.FRect, note: Note) -> None:
        ui = self._stage.ui
        button = ui.button(
            note.name,
            lambda: ui.focus(button),
            picture=picture("clear"),
            caption="",
            at=rect.center,
            width=rect.width,
            height=rect.height,
            autofocus=False,
        )
        self._stage.world.create_entity(Spot(note, (rect.x, rect.y, rect.w, rect.h), button))

    def _take_up(self) -> None:
        """A move changes the table, and its result must not stay hidden behind a note."""
        stage = self._stage
        if _note(stage):
            stage.ui.focus(None)
        for _, spot in stage.world.get_component(Spot):
            stage.ui.remove(spot.button)
        stage.world.delete_all(Spot)


class Adviser(esper.Processor):
    """Describes what the player is pointing at; or else gives the scene's lesson."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage = self._stage
        if not (scene := stage.world.first(Scene)):
            return
        spots = (spot for _, spot in stage.world.get_component(Spot))
        scene.lit = next((spot.box for spot in spots if spot.button is stage.ui.highlighted), None)
        if stage.timeline.pending:
            scene.note, scene.advice = None, ""
        else:
            scene.note = _note(stage)
            scene.advice = scene.lesson or ("" if scene.news else stage.text("your_turn"))


def _note(stage: Stage) -> Note | None:
    world, text = stage.world, stage.text
    if (pointed_at := stage.ui.highlighted) is None:
        return None
    for _, spot in world.get_component(Spot):
        if spot.button is pointed_at:
            return spot.note
    for _, held in world.get_component(HeldCard):
        if held.button is pointed_at and held.card in (duel := the_run(world).duel).player.sleeve:
            note = _card_note(stage, held.card)
            return note if duel.can_play(held.card) else Note(text("not_now", name=note.name), note.about)
    for _, pile in world.get_component(PileButton):
        if pile.button is pointed_at and (fighter := fighter_on_show(world, pile.side)):
            title = text(f"{SIDES[pile.side]}_{pile.pile}")
            if (card := fighter.standing.top_of(pile.pile)) is None:
                return Note(title, text("deck_about"))
            note = _card_note(stage, card)
            return Note(text("pile_top", pile=title, name=note.name), note.about)
    return None


def _card_note(stage: Stage, card: AnyCard) -> Note:
    return Note(card_name(card, stage.text), card_about(card, stage.text))
