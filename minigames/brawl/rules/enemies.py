"""Who there is to fight."""

from dataclasses import dataclass
from types import MappingProxyType

from backroom.cards import Suit

from .specials import Special, read_specials
from .strategies import Strategy, by_the_count, by_whim, hit_below, thoughtful


@dataclass(frozen=True)
class Enemy:
    """Their deck is the 13 cards of their suit and their `specials`. `hp` is for the campaign."""

    name: str
    hp: int
    suit: Suit | None
    specials: tuple[Special, ...]
    hits: Strategy


def _enemy(name: str, hp: int, suit: Suit | None, specials: str, hits: Strategy) -> Enemy:
    return Enemy(name, hp, suit, tuple(read_specials(specials)), hits)


CAMPAIGN = (
    _enemy("pip", 25, None, "", by_whim),
    _enemy("marta", 26, Suit.CLUBS, "ember", hit_below(18)),
    _enemy("odile", 26, Suit.HEARTS, "leech leech shield joker", hit_below(15)),
    _enemy("vane", 40, Suit.SPADES, "fool dagger dagger plus_two", by_the_count),
    _enemy("rook", 40, Suit.DIAMONDS, "joker plus_two fool dagger ember", thoughtful),
)
ENEMIES = MappingProxyType({enemy.name: enemy for enemy in CAMPAIGN})
