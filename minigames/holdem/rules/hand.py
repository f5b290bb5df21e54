"""One hand, from the blinds to the last pot."""

from collections.abc import Mapping, Sequence
from random import Random
from types import MappingProxyType
from typing import Any

from backroom import check_format
from backroom.cards import Card, card_codes, poker_hand

from .betting import Betting
from .deal import deal_cards
from .events import (
    Acted,
    Action,
    BetsCollected,
    BlindPosted,
    Event,
    HoleDealt,
    Phase,
    Shown,
    StreetDealt,
    TurnedUp,
    UncalledReturned,
)
from .pots import Pot, layer_pots
from .seating import blind_seats, check_seat, check_seating
from .showdown import award_pots

# By the number of cards on the board: the next street, and how many cards there are then.
_NEXT_STREET = MappingProxyType({0: (Phase.FLOP, 3), 3: (Phase.TURN, 4), 4: (Phase.RIVER, 5)})


class Holdem:
    """One hand of no-limit Texas Hold'em. Seats are numbered clockwise, and one with no chips sits out.

    `holes=["AS AD", "", "2C 7D"]` and `board="2H 9S JD"` fix cards; the rest come from `random`, which is
    used only here. Each move returns what it made happen, and `events` starts with the deal. A bad
    argument or an illegal move raises ValueError and changes nothing.
    """

    def __init__(
        self,
        stacks: Sequence[int],
        blinds: Sequence[int] = (1, 2),
        button: int = 0,
        random: Random | None = None,
        *,
        holes: Sequence[str] | None = None,
        board: str = "",
    ) -> None:
        check_seating(stacks, blinds, button)
        if not isinstance(random, Random | None):
            raise ValueError(f"random must be a random.Random, not {random!r}")
        self.starting_stacks = tuple(stacks)
        self.blinds = (blinds[0], blinds[1])
        self.button = button
        self._deal = deal_cards(stacks, holes, board, random or Random())
        self._betting = Betting(stacks, blinds[1], button)
        self._phase = Phase.PREFLOP
        self._board: tuple[Card, ...] = ()
        self._events: list[Event] = []
        self._begin()

    @property
    def phase(self) -> Phase:
        """The street that is being bet, or `OVER`."""
        return self._phase

    @property
    def is_over(self) -> bool:
        """Whether the pots are awarded. With short stacks, that can be so straight after the deal."""
        return self._phase is Phase.OVER

    @property
    def to_act(self) -> int | None:
        """The seat whose turn it is, or None when the hand is over."""
        return self._betting.waiting[0] if self._betting.waiting else None

    @property
    def to_call(self) -> int:
        """What `call()` costs the seat to act: 0 for a check, and never more than its stack."""
        seat = self.to_act
        return 0 if seat is None else min(self._betting.owed(seat), self._betting.stacks[seat])

    @property
    def raise_range(self) -> tuple[int, int] | None:
        """The least and the most for `raise_to`, or None if the seat to act can't raise."""
        seat = self.to_act
        return None if seat is None or self._betting.why_no_raise(seat) else self._betting.raise_range(seat)

    @property
    def stacks(self) -> list[int]:
        """The chips that each seat has not bet; at the end, with its winnings."""
        return list(self._betting.stacks)

    @property
    def bets(self) -> list[int]:
        """What each seat has put out on this street."""
        return list(self._betting.bets)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot and the side pots, without this street's bets. None are left at the end."""
        return layer_pots(self._betting.paid, self._betting.contenders)

    @property
    def pot(self) -> int:
        """All the chips in play: the pots and this street's bets."""
        return sum(self._betting.paid) + sum(self._betting.bets)

    @property
    def contenders(self) -> tuple[int, ...]:
        """The seats that were dealt in and have not folded, from the left of the button."""
        return tuple(self._betting.contenders)

    @property
    def folded(self) -> frozenset[int]:
        """The seats that have folded."""
        return frozenset(seat for seat, cards in enumerate(self.holes) if cards) - set(self.contenders)

    @property
    def all_in(self) -> frozenset[int]:
        """The seats that are in the hand with no chips left to bet. None are at the end."""
        return frozenset(seat for seat in self.contenders if not (self.is_over or self._betting.stacks[seat]))

    @property
    def holes(self) -> tuple[tuple[Card, ...], ...]:
        """Each seat's two cards, secret or not. A seat that sits out has none."""
        return self._deal.holes

    @property
    def board(self) -> tuple[Card, ...]:
        """The common cards dealt so far."""
        return self._board

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened in this hand, from the blinds on; after `from_data` too."""
        return tuple(self._events)

    def fold(self, seat: int | None = None) -> tuple[Event, ...]:
        """Give up the hand, even if checking is free. A `seat` that leaves the table may fold out of turn."""
        in_turn = self._turn()
        seat = in_turn if seat is None else seat
        check_seat(seat, len(self.holes), "who folds")
        if seat not in self._betting.contenders:
            raise ValueError(f"seat {seat} can't fold: it is not in the hand")
        if not self._betting.stacks[seat]:
            raise ValueError(f"seat {seat} can't fold: it is all in")
        return self._move(seat, Action.FOLD)

    def call(self) -> tuple[Event, ...]:
        """Match the highest bet, or check if there is nothing to call."""
        return self._move(self._turn(), Action.CALL if self.to_call else Action.CHECK)

    def raise_to(self, amount: int) -> tuple[Event, ...]:
        """Bet or raise, so that the seat's total on this street is `amount`, within `raise_range`."""
        seat = self._turn()
        if cause := self._betting.why_no_raise(seat):
            raise ValueError(f"seat {seat} can't raise: {cause}")
        least, most = self._betting.raise_range(seat)
        if type(amount) is not int or not least <= amount <= most:
            raise ValueError(
                f"seat {seat} can raise to a whole number from {least} to {most}, not {amount!r}"
            )
        return self._move(seat, Action.RAISE if any(self._betting.bets) else Action.BET, amount)

    def to_data(self) -> dict[str, Any]:
        """The hand as JSON data: how it began, all its cards, and the moves so far."""
        moves = [event for event in self._events if isinstance(event, Acted)]
        return {
            "stacks": list(self.starting_stacks),
            "blinds": list(self.blinds),
            "button": self.button,
            "holes": [card_codes(cards) for cards in self._deal.holes],
            "board": card_codes(self._deal.board),
            "moves": [{"seat": move.seat, "action": move.action.value, "bet": move.bet} for move in moves],
            **({"by_the_book": True} if self._betting.by_the_book else {}),
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Holdem":
        """The hand that `to_data` described, played again move by move. Raises ValueError if it can't be."""
        moves = [{"seat": int, "action": str, "bet": int}]
        shape = {
            "stacks": [int],
            "blinds": [int],
            "button": int,
            "holes": [str],
            "board": str,
            "moves": moves,
        }
        data = check_format(data, shape, "the saved hand")
        try:
            hand = cls(
                data["stacks"], data["blinds"], data["button"], holes=data["holes"], board=data["board"]
            )
            hand._betting.by_the_book = data.get("by_the_book") is True
            for move in data["moves"]:
                if move["action"] == Action.FOLD.value:
                    hand.fold(move["seat"])
                elif move["action"] in (Action.BET.value, Action.RAISE.value):
                    hand.raise_to(move["bet"])
                else:
                    hand.call()
        except ValueError as error:
            raise ValueError(f"the saved hand can't be played: {error}") from None
        for key, value in hand.to_data().items():
            if data[key] != value:
                raise ValueError(f"in the saved hand, {key} is incomplete or does not fit the rest")
        return hand

    def _turn(self) -> int:
        if self.to_act is None:
            raise ValueError("the hand is over, so there is no move to make")
        return self.to_act

    def _begin(self) -> None:
        betting, seats = self._betting, self.contenders
        small, big = blind_seats(self.starting_stacks, self.button)
        for seat, blind in zip((small, big), self.blinds, strict=True):
            posted = betting.put_out(seat, blind)
            self._events.append(BlindPosted(seat, posted, big=seat == big, all_in=not betting.stacks[seat]))
        self._events += [HoleDealt(seat, self.holes[seat]) for seat in seats]
        betting.open_street(after=big)
        self._advance()

    def _move(self, seat: int, action: Action, amount: int = 0) -> tuple[Event, ...]:
        betting, start = self._betting, len(self._events)
        before, owed, pot = betting.bets[seat], betting.owed(seat), self.pot
        if action is Action.FOLD:
            betting.fold(seat)
        elif action in (Action.CHECK, Action.CALL):
            betting.call(seat)
        else:
            betting.raise_to(seat, amount)
        bet, all_in = betting.bets[seat], not betting.stacks[seat]
        self._events.append(Acted(seat, action, bet - before, bet, all_in, self._phase, owed, pot))
        self._advance()
        return tuple(self._events[start:])

    def _advance(self) -> None:
        """Deal on until somebody has a decision, or the hand is over."""
        betting = self._betting
        if betting.waiting:
            return
        self._collect()
        if len(betting.contenders) > 1 and len(self._board) in _NEXT_STREET:
            betting.open_street()
            if betting.waiting:
                self._deal_street()
                return
            self._events += [TurnedUp(seat, self.holes[seat]) for seat in betting.contenders]
            while len(self._board) in _NEXT_STREET:
                self._deal_street()
        self._settle()

    def _collect(self) -> None:
        seat, uncalled = self._betting.return_uncalled()
        if uncalled:
            self._events.append(UncalledReturned(seat, uncalled))
        if any(bets := self._betting.collect()):
            self._events.append(BetsCollected(bets, self.pots))

    def _deal_street(self) -> None:
        dealt = len(self._board)
        self._phase, size = _NEXT_STREET[dealt]
        self._board = self._deal.board[:size]
        self._events.append(StreetDealt(self._phase, self._board[dealt:]))

    def _settle(self) -> None:
        showing = self.contenders if len(self.contenders) > 1 else ()
        hands = {seat: poker_hand(self.holes[seat] + self._board) for seat in showing}
        awards = award_pots(self.pots, hands)
        self._events += [Shown(seat, self.holes[seat], hand) for seat, hand in hands.items()]
        self._events += awards
        self._betting.pay_out((winner.seat, winner.amount) for award in awards for winner in award.winners)
        self._phase = Phase.OVER
