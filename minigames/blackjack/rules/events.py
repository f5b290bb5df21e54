"""What a move made happen, in order, for whatever shows the game."""

from dataclasses import dataclass

from backroom.cards import Card

DEALER = -1


@dataclass(slots=True)
class Shuffled:
    """The discards went back into a shoe that lasts."""


@dataclass(slots=True)
class Dealt:
    """A card went to the player's hand number `seat`, or to `DEALER`."""

    seat: int
    card: Card
    face_up: bool = True


@dataclass(slots=True)
class Split:
    """The second card of hand `seat` began a new hand, just after it."""

    seat: int


@dataclass(slots=True)
class Revealed:
    """The hole card turned over."""


Event = Shuffled | Dealt | Split | Revealed
