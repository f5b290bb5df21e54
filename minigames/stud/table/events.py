"""What happens at the table, beyond the rules' own events. No gold moves by any of these."""

from dataclasses import dataclass

from backroom.cards import Card

from ..rules.hand import Stud
from ..rules.made_hand import MadeHand


@dataclass(frozen=True)
class Resumed:
    """The player has come back to a saved `hand`."""

    hand: Stud


@dataclass(frozen=True)
class Cleared:
    """The last hand is done with."""


@dataclass(frozen=True)
class Dealt:
    """A hand has begun for `ante`. `made` is what the player's two `cards` make, if anything."""

    ante: int
    cards: tuple[Card, ...]
    made: MadeHand | None


@dataclass(frozen=True)
class Moving:
    """`move` is paid for, and about to be made in `hand`. The player chose it with `purse` to spare."""

    hand: Stud
    move: int
    purse: int
