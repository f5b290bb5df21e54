"""What a suit and a chip do for their owner."""

from collections.abc import Callable
from dataclasses import dataclass
from types import MappingProxyType

from backroom.cards import Suit


@dataclass(frozen=True)
class SuitPower:
    """For a round's winner: `damage(lead, total)`, and then `healing(damage, total)`."""

    damage: Callable[[int, int], int] = lambda lead, total: lead
    healing: Callable[[int, int], int] = lambda damage, total: 0


SUIT_POWERS: MappingProxyType[Suit | None, SuitPower] = MappingProxyType(
    {
        Suit.CLUBS: SuitPower(damage=lambda lead, total: (3 * lead + 1) // 2),
        Suit.SPADES: SuitPower(damage=lambda lead, total: 2 * lead if total == 21 else lead),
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
