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


@dataclass(frozen=True)
class Event:
    """It happened to `side`, and left the two sides as in `after`. COMPARED has their `scores`."""

    what: What
    side: int
    after: tuple[Standing, Standing]
    card: AnyCard | None = None
    amount: int = 0
    scores: tuple[int, int] = (0, 0)
