"""Hands as counts of the ten card values, the ace first. The order of a hand's cards never matters."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray

from backroom.cards import Card

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

ACE, TEN = 0, 9
_BITS = 5
# A key packs a hand's counts under its hard total. Adding keys joins hands, and sorting orders them by total.
CARD_KEYS = tuple((value + 1 << 10 * _BITS) + (1 << value * _BITS) for value in range(10))


def value_of(card: Card) -> int:
    """A card's place in the counts."""
    return (card.points - 1) % 10


def count_cards(cards: Iterable[Card]) -> Counts:
    """How many of each value there are."""
    return np.bincount(np.array([value_of(card) for card in cards], np.int64), minlength=10)


def pack(counts: Counts) -> Counts:
    """The key of each hand."""
    return counts @ np.array(CARD_KEYS, np.int64)


def unpack(keys: Counts) -> Counts:
    """The counts of each key."""
    return keys[:, None] >> _BITS * np.arange(10) & (1 << _BITS) - 1


def best_totals(keys: Counts) -> tuple[Counts, Flags]:
    """Each hand's best total, and whether it is soft."""
    hard = keys >> 10 * _BITS
    soft = (keys & (1 << _BITS) - 1 > 0) & (hard <= 11)
    return hard + 10 * soft, soft


class Hands:
    """Hands that are not bust, by rising hard total.

    `after[hand, value]` is the hand that one more card makes, or `len(self)` if that is not among them.
    `levels` slices them by hard total, so a card always leads to a later level.
    """

    def __init__(self, keys: Counts) -> None:
        self.keys = keys
        self.counts = unpack(keys)
        self.size: Counts = self.counts.sum(axis=1)
        self.total, self.soft = best_totals(keys)
        self.after = self.find(keys[:, None] + np.array(CARD_KEYS, np.int64))
        edges = np.flatnonzero(np.diff(keys >> 10 * _BITS)) + 1
        self.levels = [slice(*ends) for ends in pairwise([0, *edges.tolist(), len(keys)])]

    @classmethod
    def grown_from(cls, first: Counts, shoe: Counts) -> Self:
        """`first`, and all that drawing can make of it. `shoe` includes its cards."""
        keys = pack(first[None])
        for value, key in enumerate(CARD_KEYS):
            more = np.arange(min(shoe[value] - first[value], 21 // (value + 1)) + 1)
            keys = (keys[:, None] + key * more).ravel()
            keys = keys[keys >> 10 * _BITS <= 21]
        return cls(np.sort(keys))

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, keys: Counts) -> Counts:
        """The place of each key, or `len(self)`."""
        places = np.searchsorted(self.keys, keys)
        return np.where(self.keys.take(places, mode="clip") == keys, places, len(self))

    def reached(self, first: int, draws: Flags) -> Flags:
        """The hands that can come of hand number `first`, if only those marked in `draws` take a card."""
        reached = np.zeros(len(self) + 1, bool)
        reached[first] = True
        for level in self.levels:
            reached[self.after[level][reached[level] & draws[level]]] = True
        return reached[:-1]
