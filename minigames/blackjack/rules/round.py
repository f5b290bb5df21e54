"""One round, from the deal to the verdicts. It knows nothing of purses."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from backroom.cards import Card, Shoe, card_codes, hand_total, is_soft, parse_cards

from .events import DEALER, Dealt, Event, Revealed, Shuffled, Split
from .hand import Hand, Outcome
from .house_rules import Rules


class Phase(StrEnum):
    """Where the round stands."""

    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"
    OVER = "over"


class Move(StrEnum):
    """What a player can do in a round."""

    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


# Python 3.11 takes longer to look an enum's member up than to deal a card, so the busy ones get names.
BETTING, INSURANCE, PLAYING, OVER = Phase
HIT, STAND = Move.HIT, Move.STAND
BUST, DEALER_BUST, HIGHER, LOWER = Outcome.BUST, Outcome.DEALER_BUST, Outcome.HIGHER, Outcome.LOWER


class Round:
    """The cards on the table. Its moves trust the caller to have asked `allows`."""

    __slots__ = ("active", "bet", "dealer", "events", "hands", "insurance", "phase", "rules", "shoe")

    def __init__(self, rules: Rules, shoe: Shoe, bet: int = 0) -> None:
        self.rules = rules
        self.shoe = shoe
        self.bet = bet
        self.phase = BETTING
        self.hands: list[Hand] = []
        self.active = 0
        self.dealer: tuple[Card, ...] = ()
        self.insurance = 0
        self.events: list[Event] = []

    @property
    def staked(self) -> int:
        """All the stakes of the round."""
        staked = self.insurance
        for hand in self.hands:
            staked += hand.stake
        return staked

    @property
    def insurance_payout(self) -> int:
        """What the insurance returns, its stake included."""
        won = self.phase is OVER and len(self.dealer) == 2 and hand_total(self.dealer) == 21
        return self.insurance * 3 if won else 0

    @property
    def net(self) -> int:
        """What a finished round gained, or lost if negative."""
        net = self.insurance_payout - self.insurance if self.insurance else 0
        for hand in self.hands:
            net += hand.net(self.rules)
        return net

    def allows(self, move: Move) -> bool:
        """Whether the rules allow `move` now, whatever it costs."""
        if self.phase is not PLAYING:
            return self.phase is INSURANCE and move in (Move.INSURE, Move.DECLINE)
        if move is STAND:
            return True
        rules, cards, split = self.rules, self.hands[self.active].cards, len(self.hands) > 1
        split_ace = split and cards[0].points == 11
        may_draw = rules.hit_split_aces or not split_ace
        if move is HIT:
            return may_draw
        if len(cards) != 2:
            return False
        if move is Move.DOUBLE:
            on_total = rules.may_double_on(hand_total(cards), is_soft(cards))
            return may_draw and on_total and (rules.double_after_split or not split)
        if move is Move.SPLIT:
            first, second = cards
            pair = first.points == second.points if rules.split_by == "value" else first.rank is second.rank
            return pair and len(self.hands) < rules.max_hands and (rules.resplit_aces or not split_ace)
        return move is Move.SURRENDER and rules.surrender and not split

    def deal(self, can_insure: bool) -> None:
        """Deal player, hole card, player, up card."""
        rules, shoe = self.rules, self.shoe
        if not rules.cut_card:
            shoe.shuffle()
        elif shoe.dealt >= rules.cut_card * 52 * rules.decks or len(shoe) < 4:
            shoe.shuffle()
            self.events.append(Shuffled())
        draw = shoe.draw
        first, hole, second, up = draw(), draw(), draw(), draw()
        self.hands = [Hand((first, second), self.bet)]
        self.dealer = (hole, up)
        self.events += (
            Dealt(0, first),
            Dealt(DEALER, hole, rules.face_up),
            Dealt(0, second),
            Dealt(DEALER, up),
        )
        if rules.insurance and can_insure and up.points == 11:
            self.phase = INSURANCE
        else:
            self._peek()

    def hit(self) -> None:
        hand = self._draw_to_active()
        if hand.outcome or (self.rules.stand_on_21 and hand.total == 21):
            self.stand()

    def stand(self) -> None:
        if self.active + 1 == len(self.hands):
            self._play_dealer()
        else:
            self.active += 1
            self._begin_split_hand()

    def double(self) -> None:
        self._draw_to_active().doubled = True
        self.stand()

    def split(self) -> None:
        first, second = self.hands[self.active].cards
        self.hands[self.active : self.active + 1] = [Hand((first,), self.bet), Hand((second,), self.bet)]
        self.events.append(Split(self.active))
        self._begin_split_hand()

    def surrender(self) -> None:
        self.hands[0].outcome = Outcome.SURRENDERED
        self._play_dealer()

    def insure(self) -> None:
        self.insurance = self.bet // 2
        self._peek()

    def decline(self) -> None:
        self._peek()

    def _peek(self) -> None:
        self.phase = PLAYING
        hand, (hole, up) = self.hands[0], self.dealer
        first, second = hand.cards
        player, dealer = first.points + second.points == 21, hole.points + up.points == 21
        if not player and not dealer:
            return
        if self.rules.naturals and player and dealer:
            hand.outcome = Outcome.TIE_LOST if self.rules.dealer_wins_ties else Outcome.BOTH_NATURALS
        elif self.rules.naturals:
            hand.outcome = Outcome.NATURAL if player else Outcome.DEALER_NATURAL
        if hand.outcome or (player and self.rules.stand_on_21):
            self._play_dealer()

    def _begin_split_hand(self) -> None:
        hand = self._draw_to_active()
        has_choice = self.allows(HIT) or self.allows(Move.SPLIT)
        if not has_choice or (self.rules.stand_on_21 and hand.total == 21):
            self.stand()

    def _draw(self) -> Card:
        try:
            return self.shoe.draw()
        except IndexError:
            # A round can't use a whole deck, so there are always discards to go on with.
            self.shoe.shuffle([*self.dealer, *(card for hand in self.hands for card in hand.cards)])
            self.events.append(Shuffled())
            return self.shoe.draw()

    def _draw_to_active(self) -> Hand:
        hand, card = self.hands[self.active], self._draw()
        hand.cards += (card,)
        self.events.append(Dealt(self.active, card))
        if hand_total(hand.cards) > 21:
            hand.outcome = BUST
        return hand

    def _play_dealer(self) -> None:
        rules = self.rules
        self.phase = OVER
        if not rules.face_up:
            self.events.append(Revealed())
        live = []
        for hand in self.hands:
            if hand.outcome is None:
                live.append(hand)
        if not live:
            return
        dealer = hand_total(self.dealer)
        while dealer < 17 or (dealer == 17 and rules.dealer_hits_soft_17 and is_soft(self.dealer)):
            card = self._draw()
            self.dealer += (card,)
            self.events.append(Dealt(DEALER, card))
            dealer = hand_total(self.dealer)
        for hand in live:
            total = hand_total(hand.cards)
            if dealer > 21:
                hand.outcome = DEALER_BUST
            elif total != dealer:
                hand.outcome = HIGHER if total > dealer else LOWER
            else:
                hand.outcome = Outcome.TIE_LOST if rules.dealer_wins_ties else Outcome.PUSH

    def to_data(self) -> dict[str, Any]:
        """The round as JSON data."""
        return {
            "phase": self.phase.value,
            "bet": self.bet,
            "hands": [hand.to_data() for hand in self.hands],
            "active": self.active,
            "dealer": card_codes(self.dealer),
            "insured": self.insurance > 0,
        }

    def load(self, data: Mapping[str, Any]) -> None:
        """Become the round that `to_data` described, for the bet that this one was made with."""
        self.phase = Phase(data["phase"])
        self.hands = [Hand.from_data(hand, self.bet) for hand in data["hands"]]
        self.active = data["active"]
        self.dealer = tuple(parse_cards(data["dealer"]))
        self.insurance = self.bet // 2 if data["insured"] is True else 0
        if self.phase is BETTING:
            whole = not self.hands and not self.dealer
        else:
            whole = (
                type(self.active) is int
                and 0 <= self.active < len(self.hands) <= self.rules.max_hands
                and len(self.dealer) >= 2
                and all(hand.cards for hand in self.hands)
                and all(hand.outcome for hand in self.hands) == (self.phase is OVER)
            )
        if not whole:
            raise ValueError("the saved hands do not make a round")
