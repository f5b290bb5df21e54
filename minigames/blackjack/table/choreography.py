"""Blackjack's motion and sound."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from backroom import CardTable, Stage

from ..._table.betting import ChipStack
from ..._table.choreography import BaseChoreography
from ..._table.turn import Cleared, ShowResult, wagers_of
from ..events import CardDealt, MoveMade, RoundSettled
from ..rules.counting import dealt_since_shuffle, on_table
from ..rules.events import DEALER, Dealt, Event, Revealed, Shuffled, Split
from ..rules.game import Blackjack
from . import layout
from .components import Felt, HandSpot, InsuranceBet, Moved, Seat, Seated, SideStake, Waiting, hands_on_show
from .croupier import round_of

_OF_A_ROUND = (HandSpot, InsuranceBet, SideStake)


class Choreography(BaseChoreography):
    """The dealer's cards are the zone `DEALER`, and each hand's the zone of its place from the left."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        super().__init__(stage, cards)
        self._is_opening = False
        stage.world.on(Seated, self._lay_table)
        stage.world.on(Moved, lambda event: self._tell(MoveMade(event.move)))
        stage.world.on("roundShown", lambda round_: stage.world.emit(RoundSettled(round_)))

    def set_zones(self) -> None:
        canvas, hands = self.stage.canvas, len(hands_on_show(self.stage.world))
        self.cards.set_zone(DEALER, *layout.dealer_zone(canvas, self.stage.house is not None))
        for index in range(hands):
            self.cards.set_zone(index, *layout.hand_zone(canvas, index, hands))

    def queue(self, event: Event | Cleared | Waiting, earlier: Sequence[object]) -> None:
        world, timeline, cards = self.stage.world, self.stage.timeline, self.cards
        seat, felt, places = world.first(Seat), world.first(Felt), layout.places(self.stage.canvas)
        if seat is None or felt is None:
            return
        game = seat.game
        if not (earlier or seat.betting):
            self._is_opening = not world.first(HandSpot)
            if self._place_chips(game):
                self.sound("chips")()
        match event:
            case Cleared():
                world.delete_all(*_OF_A_ROUND)
                cards.sweep(places.discards if game.rules.has_shoe else places.deck)
                discards = tuple(dealt_since_shuffle(game)) if game.rules.has_shoe else ()
                timeline.then(partial(setattr, felt, "discards", discards))
            case Shuffled():
                timeline.add(0.9, partial(setattr, felt, "shuffle"), start=partial(self._shuffle, felt))
            case Dealt(zone, card, face_up):
                staggered = self._is_opening and 0 < sum(isinstance(each, Dealt) for each in earlier) < 4
                start = partial(self._note_card, zone)
                cards.deal(card, zone, places.deck, face_up=face_up, staggered=staggered, start=start)
                if face_up:
                    self._tell(CardDealt(card, None if zone == DEALER else zone))
                if self._is_opening and sum(isinstance(each, Dealt) for each in earlier) == 3:
                    for stake, net in self._lay_sides(seat):
                        timeline.then(partial(setattr, stake, "net", net))
                if zone == DEALER and not self._is_opening:
                    timeline.add(0.15)
            case Split(zone):
                cards.arrange(partial(self._split, zone))
            case Revealed():
                timeline.add(0.1)
                cards.reveal(DEALER, start=self.sound("card-flip"))
                self._tell(CardDealt(game.dealer_hand[0], None))
                timeline.add(0.15)
            case Waiting():
                # Even a move that deals nothing waits a moment, so that one frame never holds two moves.
                timeline.add(0 if earlier else 0.15, done=partial(self._activate, game.active_hand))
                if game.is_round_over:
                    timeline.add(0.1, done=partial(self._show_results, game, felt))

    def _lay_table(self, event: Seated) -> None:
        """Show the game as it stands, with no motion: on sitting down, and on resuming."""
        world = self.stage.world
        self.cards.clear()
        world.delete_all(*_OF_A_ROUND)
        for _, (seat, felt) in world.get_components(Seat, Felt):
            game = seat.game
            gone = Counter(dealt_since_shuffle(game) if game.rules.has_shoe else ())
            gone -= Counter(() if seat.betting else on_table(game))
            felt.discards, felt.bank, felt.best = tuple(gone.elements()), game.bank, self.stage.records.best
            if not seat.betting:
                self._lay_round(game, felt)
                for stake, net in self._lay_sides(seat):
                    stake.net = net

    def _lay_round(self, game: Blackjack, felt: Felt) -> None:
        world, cards = self.stage.world, self.cards
        for index, hand in enumerate(game.hands):
            world.create_entity(
                HandSpot(index, index == game.active_hand), ChipStack(hand.stake, rack=game.rules.chips)
            )
        self.set_zones()
        for index, card in enumerate(game.dealer_hand):
            cards.put(card, DEALER, face_up=index > 0 or game.rules.face_up or game.is_round_over)
        for index, hand in enumerate(game.hands):
            for card in hand.cards:
                cards.put(card, index)
        if game.insurance:
            world.create_entity(InsuranceBet(game.insurance, is_lost=not game.insurance_payout))
        if game.is_round_over:
            self._show_results(game, felt)
            world.emit(ShowResult(round_of(game), at_once=True))

    def _lay_sides(self, seat: Seat) -> list[tuple[SideStake, int]]:
        """Put down the side bets. Returns each, with what it gains."""
        laid = []
        for side in seat.side_bets:
            for wager in wagers_of(self.stage, side.tag):
                self.stage.world.create_entity(stake := SideStake(side.name, wager.amount))
                laid.append((stake, wager.worth - wager.amount))
        return laid

    def _tell(self, event: object) -> None:
        """Emit one of the public events, once all that is queued has shown."""
        self.stage.timeline.then(partial(self.stage.world.emit, event))

    def _show_results(self, game: Blackjack, felt: Felt) -> None:
        for (spot, chips), hand in zip(hands_on_show(self.stage.world), game.hands, strict=False):
            spot.active, spot.result, chips.payout = False, hand.result, hand.payout(game.rules)
        felt.bank, felt.best = game.bank, self.stage.records.best

    def _place_chips(self, game: Blackjack) -> bool:
        """Put down the bet, a double or the insurance. Returns whether any chips were added."""
        world, hands = self.stage.world, hands_on_show(self.stage.world)
        if not hands:
            world.create_entity(HandSpot(0, active=True), ChipStack(game.bet, rack=game.rules.chips))
            self.set_zones()
            return game.bet > 0
        if game.insurance and not world.first(InsuranceBet):
            world.create_entity(insurance := InsuranceBet(game.insurance))
            self.stage.timeline.add(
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
        self.sound("shuffle")()

    def _note_card(self, seat: int) -> None:
        self.sound("card-deal")()
        if seat != DEALER:
            self._activate(seat)

    def _activate(self, index: int) -> None:
        for _, spot in self.stage.world.get_component(HandSpot):
            spot.active = spot.index == index

    def _split(self, seat: int) -> None:
        hands = hands_on_show(self.stage.world)
        for spot, _ in reversed(hands[seat:]):
            for sprite in self.cards.sprites(spot.index)[1 if spot.index == seat else 0 :]:
                sprite.zone = spot.index + 1
            spot.index += spot.index > seat
        self.stage.world.create_entity(HandSpot(seat + 1), replace(hands[seat][1]))
        self.set_zones()
        self.sound("chips")()
