"""Takes the stakes, and plays the rules."""

from collections.abc import Sequence

import esper

from backroom import Stage

from ..rules.counting import dealt_since_shuffle
from ..rules.events import Event
from ..rules.house_rules import Rules
from ..rules.round import Move
from .components import Happening, Order, Seat, Unsettled
from .events import Cleared, Moved, Seated
from .shoes import keep_shoe, new_game
from .wagers import INSURANCE, hand_tag, tagged


class Croupier(esper.Processor):
    """Carries out each `Order` at the `Seat`, and leaves a `Happening`; at a round's end, `Unsettled` too."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        world = self._stage.world
        for entity, order in world.get_component(Order):
            world.delete_entity(entity)
            if (seat := world.first(Seat)) is None:
                continue
            match order.wish:
                case Move() as move:
                    self._play(seat, move)
                case Rules() as rules:
                    self._sit(seat, rules)
                case int() as bet:
                    self._deal(seat, bet)
                case None:
                    self._clear(seat)

    def _sit(self, seat: Seat, rules: Rules) -> None:
        stage, stack = self._stage, seat.game.shoe.stack
        seat.game = new_game(stage, rules)
        seat.game.shoe.stack = stack
        seat.betting, seat.watching = True, False
        stage.practice_chips, stage.record_book = rules.practice_purse, rules.name
        stage.world.emit(Seated())

    def _deal(self, seat: Seat, bet: int) -> None:
        if bet:
            self._stage.stake(bet, tag=hand_tag(0))
        self._sync_balance(seat, bet)
        seat.game.place_bet(bet)
        self._clear(seat)
        seat.betting = False
        self._report(seat, seat.game.start_new_round())

    def _play(self, seat: Seat, move: Move) -> None:
        stage, game = self._stage, seat.game
        cost, active = game.cost(move), game.active_hand
        if cost and move is Move.DOUBLE:
            tagged(stage, hand_tag(active))[0].add(cost)
        elif cost and move is Move.INSURE:
            stage.stake(cost, tag=INSURANCE)
        elif cost:
            # The new hand comes just after the one that is split, and those to its right move up.
            later = [(tagged(stage, hand_tag(index)), index) for index in range(active + 1, len(game.hands))]
            stage.stake(cost, tag=hand_tag(active + 1))
            for wagers, index in later:
                for wager in wagers:
                    wager.tag = hand_tag(index + 1)
        stage.world.emit(Moved(move))
        self._sync_balance(seat, cost)
        self._report(seat, game.play(move))

    def _clear(self, seat: Seat) -> None:
        if not seat.betting:
            seat.betting, game = True, seat.game
            discards = tuple(dealt_since_shuffle(game)) if game.rules.has_shoe else ()
            self._stage.world.create_entity(Happening(discards=discards))
            self._stage.world.emit(Cleared())

    def _sync_balance(self, seat: Seat, just_staked: int) -> None:
        # The wallet alone says what can be afforded, and the host may have changed it.
        seat.game.balance = max(0, self._stage.gold) + seat.game.staked + just_staked

    def _report(self, seat: Seat, events: Sequence[Event]) -> None:
        stage = self._stage
        keep_shoe(stage, seat.game)
        stage.changed()
        stage.world.create_entity(Happening(tuple(events)))
        if seat.game.is_round_over:
            stage.world.create_entity(Unsettled())
