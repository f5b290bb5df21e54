"""Stud's motion and sound."""

from collections.abc import Sequence
from functools import partial

from backroom import CardTable, Stage

from ..._table.betting import ChipStack
from ..._table.choreography import BaseChoreography
from ..._table.turn import Cleared, ShowResult
from ..rules.deal import HAND_CARDS, HOLE_CARDS
from ..rules.events import BetPlaced, Event, Folded, Settled, Turned
from . import layout
from .components import Dealt, HandOnShow, Resumed
from .croupier import round_of


class StudChoreography(BaseChoreography):
    """Each of the five cards has a zone, numbered from the left. One that lies face down has no card yet."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        super().__init__(stage, cards)
        stage.world.on(Resumed, self._lay_out)

    def set_zones(self) -> None:
        places = layout.places(self.stage.canvas)
        for zone in range(HAND_CARDS):
            self.cards.set_zone(zone, places.card(zone).center, scale=places.card_scale, layout="pile")

    def queue(self, event: Cleared | Dealt | Event, earlier: Sequence[object]) -> None:
        timeline = self.stage.timeline
        match event:
            case Cleared():
                timeline.then(partial(self.stage.world.delete_all, HandOnShow, ChipStack))
                self.cards.sweep(layout.places(self.stage.canvas).deck)
            case Dealt():
                self._deal(event)
            case BetPlaced(place, _, amount):
                self._place_chips(1 + place, amount)
            case Turned():
                self._turn(event)
            case Folded():
                timeline.add(0.15, start=self._put_out_line)
            case Settled():
                timeline.then(partial(self._share_out, event))

    def _lay_out(self, event: Resumed) -> None:
        """Show a hand as it stands, with no motion."""
        world, hand = self.stage.world, event.hand
        for zone in range(HAND_CARDS):
            card = hand.seen[zone] if zone < len(hand.seen) else None
            self.cards.put(card, zone, face_up=card is not None)
        for circle, times in enumerate((1, *hand.bets)):
            world.create_entity(ChipStack(times * hand.ante, circle=circle))
        result = hand.result
        world.create_entity(HandOnShow(hand.seen, result.made if result else hand.made))
        if result:
            self._share_out(result)
            world.emit(ShowResult(round_of(hand, result), at_once=True))

    def _place_chips(self, circle: int, amount: int) -> None:
        timeline = self.stage.timeline
        timeline.then(partial(self.stage.world.create_entity, ChipStack(amount, circle=circle)))
        timeline.add(0.2, start=self.sound("chips"))

    def _deal(self, event: Dealt) -> None:
        self._place_chips(0, event.ante)
        deck, swish = layout.places(self.stage.canvas).deck, self.sound("card-deal")
        for zone in range(HAND_CARDS):
            card = event.cards[zone] if zone < HOLE_CARDS else None
            self.cards.deal(card, zone, deck, face_up=card is not None, staggered=zone > 0, start=swish)
        self.stage.timeline.then(partial(self.stage.world.create_entity, HandOnShow(event.cards, event.made)))

    def _turn(self, event: Turned) -> None:
        zone, timeline = HOLE_CARDS + event.place, self.stage.timeline

        def give_face() -> None:
            for sprite in self.cards.sprites(zone):
                sprite.card = event.card

        def count_card() -> None:
            for _, on_show in self.stage.world.get_component(HandOnShow):
                on_show.cards, on_show.made = (*on_show.cards, event.card), event.made

        timeline.then(give_face)
        self.cards.reveal(zone, start=self.sound("card-flip"))
        # The last card is left to sink in before the result covers its words.
        timeline.add(0.45 if zone == HAND_CARDS - 1 else 0, start=count_card)

    def _put_out_line(self) -> None:
        for _, on_show in self.stage.world.get_component(HandOnShow):
            on_show.made = None

    def _share_out(self, result: Settled) -> None:
        for _, chips in self.stage.world.get_component(ChipStack):
            chips.payout = result.payout * chips.stake // result.staked
