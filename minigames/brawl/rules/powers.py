"""What a suit and a chip do for their owner."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from types import MappingProxyType

from backroom.cards import Suit


@dataclass(frozen=True)
class SuitPower:
    """For a round's winner: `factor(total)` multiplies the damage, and then `healing(damage, total)`."""

    factor: Callable[[int], float] = lambda total: 1
    healing: Callable[[int, int], int] = lambda damage, total: 0

    def damage(self, lead: int, total: int) -> int:
        return math.ceil(lead * self.factor(total))


SUIT_POWERS: MappingProxyType[Suit | None, SuitPower] = MappingProxyType(
    {
        Suit.CLUBS: SuitPower(factor=lambda total: 1.5),
        Suit.SPADES: SuitPower(factor=lambda total: 2 if total == 21 else 1),
        Suit.HEARTS: SuitPower(healing=lambda damage, total: damage // 2),
        Suit.DIAMONDS: SuitPower(healing=lambda damage, total: 21 if total == 21 else 0),
        None: SuitPower(),
    }
)
SUITS = tuple(suit for suit in SUIT_POWERS if suit)


@dataclass(frozen=True)
class Chip:
    """A power that lasts for a whole campaign."""

    name: str
    extra_hp: int = 0
    extra_damage: int = 0
    armour: int = 0
    bust_score: int = 0


NO_CHIP = Chip("")
CHIPS = MappingProxyType(
    {
        chip.name: chip
        for chip in (
            Chip("iron", armour=2),
            Chip("fang", extra_damage=3),
            Chip("clover", bust_score=8),
            Chip("vigour", extra_hp=10),
        )
    }
)
