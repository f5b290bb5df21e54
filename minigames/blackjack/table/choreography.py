"""Turns what happened in the rules into motion and sound, in order."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import esper

from backroom import CardTable, Stage
from backroom.cards import Card

from ..config import sound
from ..rules.counting import dealt_since_shuffle, on_table
from ..rules.events import DEALER, Dealt, Event, Revealed, Shuffled, Split
from ..rules.game import Blackjack
from ..rules.hand import Outcome
from . import layout
from .components import (
    ChipStack,
    Felt,
    HandSpot,
    Happening,
    InsuranceBet,
    ResultPopup,
    Seat,
    Unannounced,
)
from .events import Seated
from .flourish import celebrate
from .queries import hands_on_show

_OF_A_ROUND = (HandSpot, InsuranceBet, ResultPopup)


class Choreography(esper.Processor):
    """Queues each `Happening` on the timeline, whose steps bring the components on show up to date."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._world = stage.world
        self._cards = cards
        stage.world.on(Seated, self._lay_table)

    def process(self, dt: float) -> None:
        for _, felt in self._world.get_component(Felt):
            if felt.is_compact != self._stage.canvas.is_compact:
                felt.is_compact = self._stage.canvas.is_compact
                self._cards.arrange(lambda: self._set_zones(len(hands_on_show(self._world))))
        for entity, happening in self._world.get_component(Happening):
            self._world.delete_entity(entity)
            for _, (seat, felt) in self._world.get_components(Seat, Felt):
                if happening.discards is not None:
                    self._sweep(seat.game, felt, happening.discards)
                if happening.events is not None:
                    self._play(seat.game, felt, happening.events)

    def _lay_table(self, event: Seated) -> None:
        """Show the game as it stands, with no motion: on sitting down, and on resuming."""
        world, cards = self._world, self._cards
        cards.clear()
        world.delete_all(*_OF_A_ROUND)
        self._set_zones(0)
        for _, (seat, felt) in world.get_components(Seat, Felt):
            game = seat.game
            felt.is_compact = self._stage.canvas.is_compact
            self._stage.canvas.prefer_pixels(game.rules.look == "pixel")
            gone = Counter(dealt_since_shuffle(game) if game.rules.has_shoe else ())
            gone -= Counter(() if seat.betting else on_table(game))
            felt.discards, felt.bank, felt.best = tuple(gone.elements()), game.bank, self._stage.records.best
            if not seat.betting:
                self._lay_round(game)

    def _lay_round(self, game: Blackjack) -> None:
        world, cards = self._world, self._cards
        self._set_zones(len(game.hands))
        for index, card in enumerate(game.dealer_hand):
            cards.put(card, DEALER, face_up=index > 0 or game.rules.face_up or game.is_round_over)
        for index, hand in enumerate(game.hands):
            world.create_entity(HandSpot(index, index == game.active_hand), ChipStack(hand.stake))
            for card in hand.cards:
                cards.put(card, index)
        if game.insurance:
            world.create_entity(InsuranceBet(game.insurance, is_lost=not game.insurance_payout))
        if game.is_round_over:
            world.create_entity(Unannounced(quietly=True))

    @property
    def _places(self) -> layout.Places:
        return layout.places(self._stage.canvas)

    def _sound(self, name: str) -> Callable[[], None]:
        return partial(self._stage.audio.play, sound(name))

    def _set_zones(self, hands: int) -> None:
        places = self._places
        self._cards.set_zone(DEALER, places.dealer_cards, places.widest_hand, places.card_scale)
        for index in range(hands):
            self._cards.set_zone(index, *layout.hand_zone(self._stage.canvas, index, hands))

    def _sweep(self, game: Blackjack, felt: Felt, discards: tuple[Card, ...]) -> None:
        self._world.delete_all(*_OF_A_ROUND)
        self._cards.sweep(self._places.discards if game.rules.has_shoe else self._places.deck)
        self._stage.timeline.then(partial(setattr, felt, "discards", discards))

    def _play(self, game: Blackjack, felt: Felt, events: Sequence[Event]) -> None:
        timeline, cards = self._stage.timeline, self._cards
        opening = not self._world.first(HandSpot)
        if self._place_chips(game):
            self._sound("chips")()
        dealt = 0
        for event in events:
            match event:
                case Shuffled():
                    timeline.add(0.9, partial(setattr, felt, "shuffle"), start=partial(self._shuffle, felt))
                case Dealt(seat, card, face_up):
                    staggered, start = opening and 0 < dealt < 4, partial(self._note_card, seat)
                    cards.deal(
                        card, seat, self._places.deck, face_up=face_up, staggered=staggered, start=start
                    )
                    dealt += 1
                    if seat == DEALER and not opening:
                        timeline.add(0.15)
                case Split(seat):
                    cards.arrange(partial(self._split, seat))
                case Revealed():
                    timeline.add(0.1)
                    cards.reveal(DEALER, start=self._sound("card-flip"))
                    timeline.add(0.15)
        # Even a move that deals nothing waits a moment, so that one frame never holds two moves.
        timeline.add(0 if events else 0.15, done=partial(self._activate, game.active_hand))
        if game.is_round_over:
            timeline.add(0.1)
            if game.hands[0].outcome is Outcome.NATURAL:
                celebrate(self._stage, "flourish", 0.9)

    def _place_chips(self, game: Blackjack) -> bool:
        """Put down the bet, a double or the insurance. Returns whether any chips were added."""
        world, hands = self._world, hands_on_show(self._world)
        if not hands:
            world.create_entity(HandSpot(0, active=True), ChipStack(game.bet))
            self._set_zones(1)
            return game.bet > 0
        if game.insurance and not world.first(InsuranceBet):
            world.create_entity(insurance := InsuranceBet(game.insurance))
            self._stage.timeline.add(
                0.7, done=partial(setattr, insurance, "is_lost", not game.insurance_payout)
            )
            return True
        for spot, chips in hands:
            if spot.active and chips.stake < (stake := game.hands[spot.index].stake):
                chips.stake = stake
                return True
        return False

    def _shuffle(self, felt: Felt) -> None:
        felt.discards = ()
        self._sound("shuffle")()

    def _note_card(self, seat: int) -> None:
        self._sound("card-deal")()
        if seat != DEALER:
            self._activate(seat)

    def _activate(self, index: int) -> None:
        for _, spot in self._world.get_component(HandSpot):
            spot.active = spot.index == index

    def _split(self, seat: int) -> None:
        hands = hands_on_show(self._world)
        for spot, _ in reversed(hands[seat:]):
            for sprite in self._cards.sprites(spot.index)[1 if spot.index == seat else 0 :]:
                sprite.zone = spot.index + 1
            spot.index += spot.index > seat
        self._world.create_entity(HandSpot(seat + 1), ChipStack(hands[seat][1].stake))
        self._set_zones(len(hands) + 1)
        self._sound("chips")()
