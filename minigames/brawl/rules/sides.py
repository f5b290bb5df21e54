"""All that a special card may do to a fight and its two sides."""

from collections.abc import Sized
from random import Random
from typing import Any, Protocol


class Side(Protocol):
    """What a special card sees of a fighter."""

    hp: int
    max_hp: int
    limit: int
    extra: int
    shield: int
    fury: int
    peeks: int

    @property
    def total(self) -> int: ...
    @property
    def hand(self) -> Sized: ...
    @property
    def is_bust(self) -> bool: ...


class Fight(Protocol):
    """What a special card sees of a duel. Each method takes one of its own sides."""

    random: Random

    def foe_of(self, fighter: Any) -> Side: ...
    def hurt(self, fighter: Any, amount: int) -> None: ...
    def heal(self, fighter: Any, amount: int) -> None: ...
    def stop(self, fighter: Any) -> None: ...
    def trim(self, fighter: Any) -> None: ...
