"""The value of a hand whose aces count 11 or 1."""

from collections.abc import Iterable
from typing import Protocol


class Scoring(Protocol):
    """Anything with points. 11 marks an ace."""

    @property
    def points(self) -> int: ...


def hand_total(cards: Iterable[Scoring], limit: int = 21) -> int:
    """The best total: aces count 11 until that would pass `limit`."""
    total = aces = 0
    for card in cards:
        points = card.points
        total += points
        if points == 11:
            aces += 1
    while aces and total > limit:
        total -= 10
        aces -= 1
    return total


def is_soft(cards: Iterable[Scoring], limit: int = 21) -> bool:
    """Whether an ace counts 11 in the best total."""
    held = tuple(cards)
    return hand_total(held, limit) != hand_total(held, 0)
