"""Turns what happened into motion and sound, in order."""

from collections.abc import Callable
from functools import partial

import esper

from backroom import CardTable, ResultPopup, Stage
from backroom.cards import table_sound

from ..rules.deal import HAND_CARDS, HOLE_CARDS
from ..rules.events import BetPlaced, Event, Folded, Settled, Turned
from ..rules.pay_table import Line
from . import layout
from .components import BigHandBanner, CircleStake, Felt, HandOnShow, Happening, Unannounced
from .events import Cleared, Dealt, Resumed

_BIG_HANDS = frozenset(
    {Line.ROYAL_FLUSH, Line.STRAIGHT_FLUSH, Line.FOUR_OF_A_KIND, Line.FULL_HOUSE, Line.FLUSH, Line.STRAIGHT}
)


class Choreography(esper.Processor):
    """Queues each `Happening` on the timeline, whose steps bring the components on show up to date.

    Each of the five cards has a zone of its own, numbered from the left. A sprite that lies face down has
    no card until it is turned.
    """

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._cards = cards
        self._set_zones()
        stage.world.on(Resumed, self._lay_out)

    def process(self, dt: float) -> None:
        world, is_compact = self._stage.world, self._stage.canvas.is_compact
        if (felt := world.first(Felt)) and felt.is_compact != is_compact:
            felt.is_compact = is_compact
            self._cards.arrange(self._set_zones)
        for entity, happening in world.get_component(Happening):
            world.delete_entity(entity)
            for event in happening.events:
                self._queue(event)

    def _queue(self, event: Cleared | Dealt | Event) -> None:
        world, timeline = self._stage.world, self._stage.timeline
        match event:
            case Cleared():
                timeline.then(partial(world.delete_all, HandOnShow, CircleStake, ResultPopup))
                self._cards.sweep(layout.places(self._stage.canvas).deck)
            case Dealt():
                self._deal(event)
            case BetPlaced(place, _, amount):
                self._place_chips(1 + place, amount)
            case Turned():
                self._turn(event)
            case Folded():
                timeline.add(0.15, start=self._put_out_line)
            case Settled(made) if made and made.line in _BIG_HANDS and event.net > 0:
                self._celebrate(made.line)

    def _lay_out(self, event: Resumed) -> None:
        """Show a hand as it stands, with no motion."""
        world, hand = self._stage.world, event.hand
        for zone in range(HAND_CARDS):
            card = hand.seen[zone] if zone < len(hand.seen) else None
            self._cards.put(card, zone, face_up=card is not None)
        for circle, times in enumerate((1, *hand.bets)):
            world.create_entity(CircleStake(circle, times * hand.ante))
        result = hand.result
        world.create_entity(HandOnShow(hand.seen, result.made if result else hand.made))
        if result:
            world.create_entity(Unannounced(hand, result, at_once=True))

    def _set_zones(self) -> None:
        places = layout.places(self._stage.canvas)
        for zone in range(HAND_CARDS):
            self._cards.set_zone(zone, places.card(zone).center, scale=places.card_scale, layout="pile")

    def _sound(self, name: str) -> Callable[[], None]:
        return partial(self._stage.audio.play, table_sound(name))

    def _place_chips(self, circle: int, amount: int) -> None:
        timeline = self._stage.timeline
        timeline.then(partial(self._stage.world.create_entity, CircleStake(circle, amount)))
        timeline.add(0.2, start=self._sound("chips"))

    def _deal(self, event: Dealt) -> None:
        self._place_chips(0, event.ante)
        deck, swish = layout.places(self._stage.canvas).deck, self._sound("card-deal")
        for zone in range(HAND_CARDS):
            card = event.cards[zone] if zone < HOLE_CARDS else None
            self._cards.deal(card, zone, deck, face_up=card is not None, staggered=zone > 0, start=swish)
        self._stage.timeline.then(
            partial(self._stage.world.create_entity, HandOnShow(event.cards, event.made))
        )

    def _turn(self, event: Turned) -> None:
        zone, timeline = HOLE_CARDS + event.place, self._stage.timeline

        def give_face() -> None:
            for sprite in self._cards.sprites(zone):
                sprite.card = event.card

        def count_card() -> None:
            for _, on_show in self._stage.world.get_component(HandOnShow):
                on_show.cards, on_show.made = (*on_show.cards, event.card), event.made

        timeline.then(give_face)
        self._cards.reveal(zone, start=self._sound("card-flip"))
        # The last card is left to sink in before the result covers its words.
        timeline.add(0.45 if zone == HAND_CARDS - 1 else 0, start=count_card)

    def _put_out_line(self) -> None:
        for _, on_show in self._stage.world.get_component(HandOnShow):
            on_show.made = None

    def _celebrate(self, line: Line) -> None:
        world, timeline, banner = self._stage.world, self._stage.timeline, BigHandBanner(line)
        timeline.then(partial(world.create_entity, banner))
        timeline.add(1.3, partial(setattr, banner, "progress"), start=self._sound("fanfare"))
        timeline.then(partial(world.delete_all, BigHandBanner))
