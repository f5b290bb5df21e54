"""How good two cards are before the flop."""

from collections.abc import Sequence
from types import MappingProxyType

from backroom.cards import Card

_HOLES = 1326
_Kind = tuple[int, int, bool]


def _worth(kind: _Kind) -> float:
    """Roughly the percentage won against any two cards, with a little more for what plays well."""
    high, low, suited = kind
    if high == low:
        return 52 + 2.75 * (high - 2)
    connected = {1: 1.5, 2: 0.75}.get(high - low, 0)
    return 20 + 2.25 * high + low + (3.2 if suited else 0) + connected + 0.8 * max(0, low - 9)


def _places() -> dict[_Kind, float]:
    kinds = [(high, low, False) for high in range(2, 15) for low in range(2, high + 1)]
    kinds += [(high, low, True) for high, low, _ in kinds if high != low]
    places, better = {}, 0
    for kind in sorted(kinds, key=_worth, reverse=True):
        high, low, suited = kind
        ways = 6 if high == low else 4 if suited else 12
        places[kind] = (better + ways / 2) / _HOLES
        better += ways
    return places


_PLACES = MappingProxyType(_places())


def starting_place(hole: Sequence[Card]) -> float:
    """The share of starting hands that are better: near 0 for two aces, and near 1 for 3 2."""
    low, high = sorted(card.rank.order for card in hole)
    return _PLACES[high, low, hole[0].suit is hole[1].suit]
