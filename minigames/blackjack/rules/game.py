"""A seat at one table: the purse, the bet and round after round."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from backroom import whole_amount
from backroom.cards import Card, Shoe, card_codes, hand_total

from ..texts import plain_text
from .events import Event
from .hand import Hand
from .house_rules import Rules
from .results import describe_round
from .round import HIT, INSURANCE, OVER, PLAYING, STAND, Move, Phase, Round
from .table_file import CLASSIC, rules_from_data


class Blackjack:
    """Blackjack by `rules`. A bad amount raises ValueError; a move out of turn, RuntimeError.

    `stack` names the next cards to be dealt, such as "AS KH". Each move returns what it made happen.
    """

    def __init__(
        self, starting_balance: int, random: Random | None = None, *, rules: Rules = CLASSIC, stack: str = ""
    ) -> None:
        self._balance = whole_amount(starting_balance, "the balance")
        self._bet: int | None = None
        self._bank = rules.house_bank or None
        self._rules = rules
        self._shoe = Shoe(rules.decks, random or Random(), lasting=rules.has_shoe, stack=stack)
        self._round = Round(rules, self._shoe)

    def __repr__(self) -> str:
        hands = [card_codes(hand.cards) for hand in self._round.hands]
        return (
            f"<{self._rules.name}: {self.phase}, bet {self.bet}, {hands} v. {card_codes(self.dealer_hand)!r}>"
        )

    @property
    def rules(self) -> Rules:
        """The table's rules."""
        return self._rules

    @property
    def shoe(self) -> Shoe:
        """The cards still to be dealt."""
        return self._shoe

    @property
    def balance(self) -> int:
        """The player's money, stakes included. It moves by a round's net when the round ends."""
        return self._balance

    @balance.setter
    def balance(self, amount: int) -> None:
        self._balance = whole_amount(amount, "the balance", least=self.staked)

    @property
    def bank(self) -> int | None:
        """What the house has left; None where its money has no end. It can be assigned."""
        return self._bank

    @bank.setter
    def bank(self, amount: int | None) -> None:
        self._bank = None if amount is None else whole_amount(amount, "the bank")

    @property
    def bet(self) -> int:
        """The opening bet; 0 before the first."""
        return self._bet or 0

    @property
    def staked(self) -> int:
        """All that rides on the round in progress."""
        return self._round.staked if self.is_round_in_progress else 0

    @property
    def phase(self) -> Phase:
        """Where the round stands."""
        return self._round.phase

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Copies of the player's hands, from left to right."""
        return tuple(replace(hand) for hand in self._round.hands)

    @property
    def active_hand(self) -> int:
        """The place in `hands` of the one being played."""
        return self._round.active

    @property
    def player_hand(self) -> tuple[Card, ...]:
        """The cards of the active hand."""
        round_ = self._round
        return round_.hands[round_.active].cards if round_.hands else ()

    @property
    def dealer_hand(self) -> tuple[Card, ...]:
        """The dealer's cards, the hole card first."""
        return self._round.dealer

    @property
    def player_total(self) -> int:
        """The total of the active hand."""
        return hand_total(self.player_hand)

    @property
    def dealer_total(self) -> int:
        """The dealer's total, the hole card included."""
        return hand_total(self._round.dealer)

    @property
    def insurance(self) -> int:
        """The round's insurance stake."""
        return self._round.insurance

    @property
    def insurance_payout(self) -> int:
        """What the insurance returned, its stake included."""
        return self._round.insurance_payout

    @property
    def is_round_in_progress(self) -> bool:
        """Whether the player has a move to make."""
        phase = self._round.phase
        return phase is PLAYING or phase is INSURANCE

    @property
    def is_round_over(self) -> bool:
        """Whether there is a result."""
        return self._round.phase is OVER

    @property
    def net(self) -> int:
        """What the finished round gained, or lost if negative; 0 until it is over."""
        return self._round.net if self.is_round_over else 0

    @property
    def verdict(self) -> int:
        """1, 0 or -1 for a finished round won, pushed or lost: by its net, or by its hands if unstaked."""
        if not self.is_round_over:
            return 0
        round_ = self._round
        score = round_.net
        if not round_.bet:
            score = sum((hand.result == "won") - (hand.result == "lost") for hand in round_.hands)
        return (score > 0) - (score < 0)

    @property
    def is_player_winner(self) -> bool:
        """Whether the player gained by the finished round."""
        return self.verdict > 0

    @property
    def result_message(self) -> str:
        """Why the round ended as it did; empty until it is over."""
        return describe_round(self, plain_text)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves that the rules allow now, and that both the balance and the house can cover."""
        return tuple(move for move in Move if self.can(move))

    @property
    def largest_bet(self) -> int | None:
        """The most that the table's limit allows and the house can cover; None where there is no end."""
        rules = self._rules
        if self._bank is None:
            return rules.max_bet or None
        covered = int(self._bank / max(1, rules.natural_pays if rules.naturals else 1))
        return min(covered, rules.max_bet or covered)

    @property
    def is_house_broken(self) -> bool:
        """Whether the house can no longer cover the smallest bet."""
        return self._bank is not None and (self.largest_bet or 0) < self._rules.smallest_bet

    @staticmethod
    def calculate_hand_value(cards: Iterable[Card]) -> int:
        """The best total of `cards`."""
        return hand_total(cards)

    def can(self, move: Move, *, balance: int | None = None) -> bool:
        """Whether `move` is one of the `legal_moves`; or would be, with another `balance`."""
        round_ = self._round
        if not round_.allows(move):
            return False
        if move is HIT or move is STAND or not (cost := self.cost(move)):
            return True
        # Insurance that pays is met by the bet that it loses, so it never strains the bank.
        at_risk = 0 if move is Move.INSURE else round_.staked - round_.insurance + cost
        money = self._balance if balance is None else balance
        return round_.staked + cost <= money and (self._bank is None or at_risk <= self._bank)

    def cost(self, move: Move) -> int:
        """The extra stake that `move` takes."""
        if move is Move.DOUBLE or move is Move.SPLIT:
            return self._round.bet
        return self._round.bet // 2 if move is Move.INSURE else 0

    def place_bet(self, amount: int) -> None:
        """Set the bet for the rounds to come. It may be 0 only at a table with `free_play`."""
        if self.is_round_in_progress:
            raise RuntimeError("the bet can't change during a round")
        rules = self._rules
        amount = whole_amount(amount, "a bet", least=0 if rules.free_play else 1)
        if amount and rules.fixed_bets and amount not in rules.chips:
            raise ValueError(f"this table takes bets of {', '.join(map(str, rules.chips))}, not {amount}")
        self._require_cover(amount)
        self._bet = amount

    def start_new_round(self) -> Sequence[Event]:
        """Deal for the bet that was placed."""
        if self.is_round_in_progress:
            raise RuntimeError("a round is already in progress")
        if self._bet is None and not self._rules.free_play:
            raise RuntimeError("place a bet before starting a round")
        bet = self._bet or 0
        self._require_cover(bet)
        self._round = Round(self._rules, self._shoe, bet)
        self._round.deal(can_insure=bet >= 2 and bet + bet // 2 <= self._balance)
        return self._report()

    def hit(self) -> Sequence[Event]:
        """Take a card."""
        self._allow(HIT).hit()
        return self._report()

    def stand(self) -> Sequence[Event]:
        """Keep the active hand. After the last hand, the dealer plays."""
        self._allow(STAND).stand()
        return self._report()

    def double(self) -> Sequence[Event]:
        """Stake the bet again, for exactly one more card."""
        self._allow(Move.DOUBLE).double()
        return self._report()

    def split(self) -> Sequence[Event]:
        """Stake the bet again, and play a pair as two hands."""
        self._allow(Move.SPLIT).split()
        return self._report()

    def surrender(self) -> Sequence[Event]:
        """Give up the first two cards, for half of the bet back."""
        self._allow(Move.SURRENDER).surrender()
        return self._report()

    def insure(self, take: bool = True) -> Sequence[Event]:
        """Stake half of the bet on the dealer's natural, or decline to."""
        if take:
            self._allow(Move.INSURE).insure()
        else:
            self._allow(Move.DECLINE).decline()
        return self._report()

    def play(self, move: Move | str) -> Sequence[Event]:
        """Make a move by name."""
        move = Move(move)
        getattr(self._allow(move), move.value)()
        return self._report()

    def to_data(self) -> dict[str, Any]:
        """The whole game as JSON data, but for the state of the random source."""
        return {
            "rules": self._rules.to_data(),
            "balance": self._balance,
            "bank": self._bank,
            "bet": self._bet,
            "shoe": self._shoe.to_data(),
            "round": self._round.to_data(),
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any], random: Random | None = None) -> "Blackjack":
        """The game that `to_data` described. Raises ValueError if `data` describes none."""
        random = random or Random()
        state = random.getstate()
        try:
            game = cls(data["balance"], random, rules=rules_from_data(data["rules"]))
            game._bank = None if data["bank"] is None else whole_amount(data["bank"], "the bank")
            game._bet = None if data["bet"] is None else whole_amount(data["bet"], "the bet")
            game._shoe.load(data["shoe"])
            game._round.bet = whole_amount(data["round"]["bet"], "the bet")
            game._round.load(data["round"])
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"the saved game is not whole: {error!r}") from error
        # Filling the new shoe used random numbers that the saved game had yet to draw.
        random.setstate(state)
        return game

    def _require_cover(self, bet: int) -> None:
        if bet > self._balance:
            raise ValueError(f"a bet of {bet} is more than the balance of {self._balance}")
        if 0 < self._rules.max_bet < bet:
            raise ValueError(f"the largest bet at this table is {self._rules.max_bet:,}")
        if self._bank is not None and bet > (self.largest_bet or 0):
            raise ValueError(f"the house can't cover a bet of {bet} from its bank of {self._bank}")

    def _allow(self, move: Move) -> Round:
        if not self.can(move):
            legal = ", ".join(self.legal_moves)
            raise RuntimeError(
                f"can't {move} now: " + (f"the moves are {legal}" if legal else "no round is in progress")
            )
        return self._round

    def _report(self) -> Sequence[Event]:
        round_ = self._round
        if round_.phase is OVER:
            net = round_.net
            self._balance += net
            if self._bank is not None:
                self._bank -= net
        events, round_.events = round_.events, []
        return events
