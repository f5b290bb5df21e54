"""One hand, from the ante to the payout."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random
from typing import Any

from backroom import whole_amount
from backroom.cards import Card, card_codes, parse_cards

from .deal import HAND_CARDS, HOLE_CARDS, deal
from .events import BetPlaced, Event, Folded, Settled, Turned
from .made_hand import MadeHand, made_hand
from .pay_table import PayTable
from .stakes import BETS, STREETS, affordable_bets


class Phase(StrEnum):
    """Where a hand stands. A street is named for the card that its bet turns over."""

    THIRD_STREET = "third_street"
    FOURTH_STREET = "fourth_street"
    FIFTH_STREET = "fifth_street"
    SHOWDOWN = "showdown"
    FOLDED = "folded"


_BY_BETS_MADE = (Phase.THIRD_STREET, Phase.FOURTH_STREET, Phase.FIFTH_STREET, Phase.SHOWDOWN)


class Stud:
    """One hand of Mississippi Stud, dealt for `ante`. It counts stakes, and holds no purse.

    `pays` is a `PayTable`, or changes to the usual one such as {"straight": 6}. `stack` names the first
    cards, such as "AS KH 9D": the player's two, then the common ones. Each move returns what it made
    happen. A bad argument or an illegal move raises ValueError, and changes nothing.
    """

    def __init__(
        self,
        ante: int,
        random: Random | None = None,
        *,
        pays: Mapping[str, int] | PayTable | None = None,
        stack: str = "",
    ) -> None:
        self._ante = whole_amount(ante, "the ante", least=1)
        self._pays = PayTable() if pays is None else PayTable(pays)
        # All five are drawn now, so that loading a save can't change the cards to come.
        self._cards, self._stack_left = deal(random or Random(), stack)
        self._bets: tuple[int, ...] = ()
        self._phase = Phase.THIRD_STREET

    def __repr__(self) -> str:
        return f"<Stud: {self._phase}, {card_codes(self.seen)}, staked {self.staked}>"

    @property
    def ante(self) -> int:
        """The first stake, of which each bet is a multiple."""
        return self._ante

    @property
    def pays(self) -> PayTable:
        """The pay table that settles this hand."""
        return self._pays

    @property
    def stack_left(self) -> str:
        """The stacked cards beyond this hand's five: the next hand's `stack`."""
        return self._stack_left

    @property
    def phase(self) -> Phase:
        """Where the hand stands."""
        return self._phase

    @property
    def is_over(self) -> bool:
        """Whether the hand was folded or played to the end."""
        return self._phase in (Phase.SHOWDOWN, Phase.FOLDED)

    @property
    def hole_cards(self) -> tuple[Card, ...]:
        """The player's two cards."""
        return self._cards[:HOLE_CARDS]

    @property
    def board(self) -> tuple[Card, ...]:
        """The common cards that are face up."""
        return self.seen[HOLE_CARDS:]

    @property
    def seen(self) -> tuple[Card, ...]:
        """The `hole_cards`, then the `board`."""
        return self._cards[: HOLE_CARDS + len(self._bets)]

    @property
    def made(self) -> MadeHand | None:
        """The line that the cards seen have made already, if any. A folded hand is not paid for it."""
        return made_hand(self.seen)

    @property
    def bets(self) -> tuple[int, ...]:
        """The bet of each street so far, in antes."""
        return self._bets

    @property
    def staked(self) -> int:
        """The ante and all the bets."""
        return self._ante * (1 + sum(self._bets))

    @property
    def result(self) -> Settled | None:
        """How the hand ended, with its payout; None until it is over."""
        return self._settle() if self.is_over else None

    def affordable_bets(self, purse: int) -> tuple[int, ...]:
        """The bets, in antes, that `purse` (the gold not yet staked) allows now; none once the hand is over.

        Each leaves enough for the smallest bet on every later street.
        """
        return affordable_bets(purse, self._ante, 0 if self.is_over else STREETS - len(self._bets))

    def bet(self, times: int = 1) -> tuple[Event, ...]:
        """Stake one to three antes: `BetPlaced`, `Turned`, and after the last card `Settled`."""
        self._require_turn("bet")
        if type(times) is not int or times not in BETS:
            raise ValueError(f"a bet is {BETS[0]} to {BETS[-1]} times the ante, not {times!r}")
        place = len(self._bets)
        self._bets += (times,)
        self._phase = _BY_BETS_MADE[len(self._bets)]
        events = BetPlaced(place, times, times * self._ante), Turned(place, self.seen[-1], self.made)
        return (*events, self._settle()) if self.is_over else events

    def fold(self) -> tuple[Event, ...]:
        """Give up all that is staked: `Folded`, then `Settled`."""
        self._require_turn("fold")
        self._phase = Phase.FOLDED
        return Folded(), self._settle()

    def to_data(self) -> dict[str, Any]:
        """The hand as JSON data, with the cards that are still face down."""
        return {
            "ante": self._ante,
            "pays": self._pays.to_data(),
            "cards": card_codes(self._cards),
            "stack": self._stack_left,
            "bets": list(self._bets),
            "folded": self._phase is Phase.FOLDED,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Stud":
        """The hand that `to_data` described. Raises ValueError if `data` describes none."""
        try:
            return cls._replay(data)
        except KeyError as error:
            raise ValueError(f"the saved hand is damaged: it has no {error}") from None
        except ValueError as error:
            raise ValueError(f"the saved hand is damaged: {error}") from None

    @classmethod
    def _replay(cls, data: Mapping[str, Any]) -> "Stud":
        """Playing the moves again lets through only a hand that the rules could have reached."""
        if not isinstance(data, Mapping):
            raise ValueError(f"it must be a dict, not {data!r}")
        cards, bets, folded = parse_cards(data["cards"]), data["bets"], data["folded"]
        if len(cards) != HAND_CARDS:
            raise ValueError(f"it has {len(cards)} cards, not {HAND_CARDS}")
        if not isinstance(bets, list):
            raise ValueError(f"bets must be a list, not {bets!r}")
        if not isinstance(folded, bool):
            raise ValueError(f"folded must be true or false, not {folded!r}")
        pays = PayTable(data["pays"])
        if missing := [line for line in pays if line not in data["pays"]]:
            raise ValueError(f"its pay table lacks {', '.join(missing)}")
        hand = cls(data["ante"], pays=pays, stack=card_codes(cards + parse_cards(data["stack"])))
        for times in bets:
            hand.bet(times)
        if folded:
            hand.fold()
        return hand

    def _require_turn(self, move: str) -> None:
        if self._phase is Phase.FOLDED:
            raise ValueError(f"can't {move}: the hand was folded")
        if self._phase is Phase.SHOWDOWN:
            raise ValueError(f"can't {move}: all five cards are face up, and the hand is over")

    def _settle(self) -> Settled:
        made = None if self._phase is Phase.FOLDED else self.made
        gain = self._pays.gain(made.line if made else None)
        return Settled(made, self.staked, self.staked * (1 + gain))
