"""What one seat can see, and what it can answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from backroom.cards import Card

from ..rules.events import Acted, Action, Event
from ..rules.hand import Holdem
from .habits import Habits


@dataclass(frozen=True, slots=True)
class Decision:
    """A move: `FOLD`, `CALL` (which checks if it is free), or `RAISE` to `amount`."""

    action: Action
    amount: int = 0

    def play(self, hand: Holdem) -> tuple[Event, ...]:
        """Make the move for the seat to act."""
        if self.action is Action.RAISE:
            return hand.raise_to(self.amount)
        return hand.fold() if self.action is Action.FOLD else hand.call()


CALL = Decision(Action.CALL)


@dataclass(frozen=True, slots=True)
class View:
    """The hand from the seat to act. `rivals` are the other seats still in; the rest is as in `Holdem`."""

    seat: int
    hole: tuple[Card, ...]
    board: tuple[Card, ...]
    rivals: tuple[int, ...]
    button: int
    big_blind: int
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    pot: int
    to_call: int
    raise_range: tuple[int, int] | None
    moves: tuple[Acted, ...]
    habits: tuple[Habits, ...]

    def check_or_fold(self) -> Decision:
        """Put in nothing more."""
        return Decision(Action.FOLD) if self.to_call else CALL

    def raise_to(self, amount: int) -> Decision:
        """The legal raise that is nearest to `amount`, or a call if there is none."""
        if self.raise_range is None:
            return CALL
        least, most = self.raise_range
        return Decision(Action.RAISE, max(least, min(most, amount)))

    def pot_raise(self, percent: int) -> int:
        """The total that raises by this much of the pot, as that would be after a call."""
        return self.bets[self.seat] + self.to_call + (self.pot + self.to_call) * percent // 100


Policy = Callable[[View, Random], Decision]


def view_of(hand: Holdem, habits: Sequence[Habits]) -> View:
    """What the seat to act can see. Raises ValueError if the hand is over."""
    seat = hand.to_act
    if seat is None:
        raise ValueError("the hand is over, so no seat has a decision")
    return View(
        seat=seat,
        hole=hand.holes[seat],
        board=hand.board,
        rivals=tuple(other for other in hand.contenders if other != seat),
        button=hand.button,
        big_blind=hand.blinds[1],
        stacks=tuple(hand.stacks),
        bets=tuple(hand.bets),
        pot=hand.pot,
        to_call=hand.to_call,
        raise_range=hand.raise_range,
        moves=tuple(event for event in hand.events if isinstance(event, Acted)),
        habits=tuple(habits),
    )
