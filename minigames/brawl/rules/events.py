"""What happens in a duel."""

from dataclasses import dataclass
from enum import Enum, auto

from .fighter import Standing
from .specials import AnyCard

PLAYER, ENEMY = 0, 1
SIDES = ("player", "enemy")


class What(Enum):
    """COMPARED, HURT, HEALED and BLOCKED have an amount; DREW, PLAYED, ACTED and TRIMMED with a card."""

    DREW = auto()
    PLAYED = auto()
    ACTED = auto()
    TRIMMED = auto()
    REFILLED = auto()
    STOOD = auto()
    STOPPED = auto()
    BUST = auto()
    COMPARED = auto()
    BLOCKED = auto()
    HURT = auto()
    HEALED = auto()
    CLEARED = auto()


class Power(Enum):
    """What can change a round's damage, in the order in which they do."""

    SUIT = auto()
    FURY = auto()
    CHIP = auto()
    SHIELD = auto()
    ARMOUR = auto()


@dataclass(frozen=True)
class Step:
    """A power of `side` has brought the round's damage to `damage`."""

    power: Power
    side: int
    damage: int


@dataclass(frozen=True)
class Event:
    """It happened to `side`, and left the two sides as in `after`. COMPARED has `scores` and `steps`."""

    what: What
    side: int
    after: tuple[Standing, Standing]
    card: AnyCard | None = None
    amount: int = 0
    scores: tuple[int, int] = (0, 0)
    steps: tuple[Step, ...] = ()
