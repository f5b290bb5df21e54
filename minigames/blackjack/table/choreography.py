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
from ..rules.hand import Outcome
from ..wording import describe_net, describe_round, verdict_word
from . import layout
from .components import Felt, Seat

_RESULT_SOUNDS = (("won", "win"), ("lost", "lose"), ("pushed", "push"))


class Choreography(esper.Processor):
    """Queues steps on the timeline, which bring the `Felt` and the cards up to date."""

    def __init__(self, stage: Stage, seat: Seat, felt: Felt, cards: CardTable) -> None:
        self._stage = stage
        self._seat = seat
        self._felt = felt
        self._cards = cards
        for event, handler in (
            ("seated", self.lay_table),
            ("cleared", self._sweep),
            ("played", self._play),
            ("decided", self._build_suspense),
            ("settled", self._show_result),
            ("granted", self._note_reward),
        ):
            stage.world.on(event, handler)

    def process(self, dt: float) -> None:
        if self._felt.popup:
            self._stage.summary = ""

    def lay_table(self) -> None:
        """Show the game as it stands, with no motion: on sitting down, and on resuming."""
        game, felt, cards = self._seat.game, self._felt, self._cards
        cards.clear()
        vars(felt).update(vars(Felt(bank=game.bank, best=self._stage.records.best)))
        playing = not self._seat.betting
        if game.rules.has_shoe:
            gone = Counter(dealt_since_shuffle(game)) - Counter(on_table(game) if playing else ())
            felt.discards = list(gone.elements())
        cards.set_zone(DEALER, layout.DEALER_CARDS, layout.WIDEST_HAND)
        if not playing:
            return
        hands = game.hands
        self._set_zones(len(hands))
        for index, card in enumerate(game.dealer_hand):
            cards.put(card, DEALER, face_up=index > 0 or game.rules.face_up or game.is_round_over)
        for index, hand in enumerate(hands):
            for card in hand.cards:
                cards.put(card, index)
        felt.stakes, felt.insurance = [hand.stake for hand in hands], game.insurance
        felt.active = game.active_hand
        if game.is_round_over:
            self._show_result(quietly=True)

    def _sound(self, name: str) -> Callable[[], None]:
        return partial(self._stage.audio.play, sound(name))

    def _animate(self, field: str, seconds: float, start: Callable[[], object] | None = None) -> None:
        self._stage.timeline.add(seconds, partial(setattr, self._felt, field), start=start)

    def _set_zones(self, hands: int) -> None:
        for index in range(hands):
            self._cards.set_zone(index, *layout.hand_zone(index, hands))

    def _sweep(self, discards: list[Card]) -> None:
        felt = self._felt
        felt.stakes, felt.results, felt.winnings = [], (), []
        felt.insurance, felt.popup, felt.payout = 0, 0.0, 0.0
        self._cards.sweep(layout.DISCARDS if self._seat.game.rules.has_shoe else layout.DECK)
        self._stage.timeline.then(partial(setattr, felt, "discards", discards))

    def _play(self, events: Sequence[Event]) -> None:
        game, felt, cards = self._seat.game, self._felt, self._cards
        opening = not felt.stakes
        staked_before = sum(felt.stakes) + felt.insurance
        if opening:
            felt.stakes, felt.active = [game.bet], 0
            self._set_zones(1)
        elif felt.active is not None:
            felt.stakes[felt.active] = game.hands[felt.active].stake
        if game.insurance > felt.insurance:
            felt.has_peeked = False
            self._stage.timeline.add(0.7, done=partial(setattr, felt, "has_peeked", True))
        felt.insurance = game.insurance
        if sum(felt.stakes) + felt.insurance > staked_before:
            self._sound("chips")()
        dealt = 0
        for event in events:
            match event:
                case Shuffled():
                    self._animate("shuffle", 0.9, self._shuffle)
                case Dealt(seat, card, face_up):
                    start = partial(self._note_card, seat)
                    cards.deal(
                        card,
                        seat,
                        layout.DECK,
                        face_up=face_up,
                        staggered=opening and 0 < dealt < 4,
                        start=start,
                    )
                    dealt += 1
                    if seat == DEALER and not opening:
                        self._stage.timeline.add(0.15)
                case Split(seat):
                    cards.arrange(partial(self._split, seat))
                case Revealed():
                    self._stage.timeline.add(0.1)
                    cards.reveal(DEALER, start=self._sound("card-flip"))
                    self._stage.timeline.add(0.15)
        # Even a move that deals nothing waits a moment, so that one frame never holds two moves.
        self._stage.timeline.add(
            0 if events else 0.15, done=partial(setattr, felt, "active", game.active_hand)
        )

    def _shuffle(self) -> None:
        self._felt.discards = []
        self._sound("shuffle")()

    def _note_card(self, seat: int) -> None:
        self._sound("card-deal")()
        if seat != DEALER:
            self._felt.active = seat

    def _split(self, seat: int) -> None:
        stakes = self._felt.stakes
        for index in reversed(range(seat, len(stakes))):
            for sprite in self._cards.sprites(index)[1 if index == seat else 0 :]:
                sprite.zone = index + 1
        stakes.insert(seat, stakes[seat])
        self._set_zones(len(stakes))
        self._sound("chips")()

    def _build_suspense(self) -> None:
        self._stage.timeline.add(0.1)
        if self._seat.game.hands[0].outcome is Outcome.NATURAL:
            self._animate("flourish", 0.9, self._sound("natural"))

    def _show_result(self, quietly: bool = False) -> None:
        game, felt = self._seat.game, self._felt

        def begin() -> None:
            felt.results, felt.active, felt.bank = game.hands, None, game.bank
            felt.best, text = self._stage.records.best, self._stage.text
            felt.verdict, felt.reason = verdict_word(game.verdict), describe_round(game, text)
            felt.winnings.insert(0, describe_net(game, text))
            if game.is_house_broken:
                felt.winnings.append(text("bank_broken"))
            if not quietly:
                self._sound(dict(_RESULT_SOUNDS)[felt.verdict])()

        def update(progress: float) -> None:
            felt.popup, felt.payout = min(1.0, progress * 2.4), progress

        done = self._sound("chips") if game.bet and not quietly else None
        self._stage.timeline.add(0.6, update, start=begin, done=done)

    def _note_reward(self, item: str, fitted: int) -> None:
        if fitted:
            self._felt.winnings.append(
                self._stage.text("reward", count=fitted, item=self._stage.item_name(item))
            )
