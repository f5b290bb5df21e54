"""What the deal or a move made happen, in order, for whatever shows the hand."""

from dataclasses import dataclass
from enum import Enum

from backroom.cards import Card, PokerHand

from .pots import Pot


class Phase(Enum):
    """The street that is being bet, or the end of the hand."""

    PREFLOP = "preflop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"
    OVER = "over"


class Action(Enum):
    """What a move is called at the table. The first wager after the flop is a bet; others are raises."""

    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


@dataclass(frozen=True, slots=True)
class BlindPosted:
    """`seat` put out the small or the `big` blind, or as much of it as it had."""

    seat: int
    amount: int
    big: bool
    all_in: bool


@dataclass(frozen=True, slots=True)
class HoleDealt:
    """`seat` got its two cards. They are its secret: a screen shows only the player's."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Acted:
    """`seat` moved, putting out `paid` more chips, so that its bet on this street is `bet`.

    Before the move, it was `owed` chips short of the highest bet, and `pot` chips were in play.
    """

    seat: int
    action: Action
    paid: int
    bet: int
    all_in: bool
    phase: Phase
    owed: int
    pot: int


@dataclass(frozen=True, slots=True)
class UncalledReturned:
    """The part of its bet that nobody matched went back to `seat`."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class BetsCollected:
    """The street's `bets`, one for each seat, went to the middle, which now holds `pots`."""

    bets: tuple[int, ...]
    pots: tuple[Pot, ...]


@dataclass(frozen=True, slots=True)
class StreetDealt:
    """`cards` joined the board: three on the flop, and one on the turn and the river."""

    phase: Phase
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class TurnedUp:
    """Nobody can bet any more, so `seat` turned up its cards before the rest of the board."""

    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Shown:
    """At the showdown, `seat` has the hole `cards`, which make `hand`. Nobody who is still in mucks."""

    seat: int
    cards: tuple[Card, ...]
    hand: PokerHand


@dataclass(frozen=True, slots=True)
class Winner:
    """One seat's share of a pot. `hand` is None if all the others folded."""

    seat: int
    amount: int
    hand: PokerHand | None


@dataclass(frozen=True, slots=True)
class PotAwarded:
    """Pot number `index` went to its `winners`. The main pot is number 0, and is awarded last."""

    index: int
    amount: int
    winners: tuple[Winner, ...]


Event = (
    BlindPosted
    | HoleDealt
    | Acted
    | UncalledReturned
    | BetsCollected
    | StreetDealt
    | TurnedUp
    | Shown
    | PotAwarded
)
