"""The lines of the pay table, and what each pays."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from types import MappingProxyType

from backroom import suggest


class Line(StrEnum):
    """A hand that does not lose, the best first. The value is its name in the option `pays`."""

    ROYAL_FLUSH = "royal_flush"
    STRAIGHT_FLUSH = "straight_flush"
    FOUR_OF_A_KIND = "four_of_a_kind"
    FULL_HOUSE = "full_house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    THREE_OF_A_KIND = "three_of_a_kind"
    TWO_PAIR = "two_pair"
    HIGH_PAIR = "high_pair"
    MIDDLE_PAIR = "middle_pair"


_USUAL_PAYS = MappingProxyType(
    {
        Line.ROYAL_FLUSH: 500,
        Line.STRAIGHT_FLUSH: 100,
        Line.FOUR_OF_A_KIND: 40,
        Line.FULL_HOUSE: 10,
        Line.FLUSH: 6,
        Line.STRAIGHT: 4,
        Line.THREE_OF_A_KIND: 3,
        Line.TWO_PAIR: 2,
        Line.HIGH_PAIR: 1,
        Line.MIDDLE_PAIR: 0,
    }
)
_MOST_PAID = 1_000_000
_SIX, _JACK = 6, 11


def pair_line(order: int) -> Line | None:
    """The line of a pair whose `Rank.order` is `order`: high from jacks, middle from sixes, none below."""
    if order >= _JACK:
        return Line.HIGH_PAIR
    return Line.MIDDLE_PAIR if order >= _SIX else None


class PayTable(Mapping[Line, int]):
    """What each line pays, N to 1, the best line first; 0 pushes.

    It is the casinos' usual table, but for `changes` such as {"straight": 6}. A bad one raises ValueError.
    """

    def __init__(self, changes: "Mapping[str, int] | PayTable" = MappingProxyType({})) -> None:
        if not isinstance(changes, Mapping):
            raise ValueError(f'pays is a dict such as {{"straight": 6}}, not {changes!r}')
        self._pays = dict(_USUAL_PAYS)
        for name, pay in changes.items():
            if name not in _USUAL_PAYS:
                near = suggest(name, [line.value for line in Line])
                raise ValueError(f"the pay table has no line {name!r}. {near}")
            if type(pay) is not int or not 0 <= pay <= _MOST_PAID:
                raise ValueError(
                    f"{name} must pay a whole number from 0 (a push) to {_MOST_PAID:,}, not {pay!r}"
                )
            self._pays[Line(name)] = pay

    def __getitem__(self, line: Line) -> int:
        return self._pays[line]

    def __iter__(self) -> Iterator[Line]:
        return iter(self._pays)

    def __len__(self) -> int:
        return len(self._pays)

    def __repr__(self) -> str:
        return f"PayTable({self.to_data()})"

    def gain(self, line: Line | None) -> int:
        """What a final hand gains for each unit staked: -1 if it makes no line."""
        return -1 if line is None else self._pays[line]

    def to_data(self) -> dict[str, int]:
        """Every line as JSON data, which `PayTable(...)` reads back."""
        return {line.value: pay for line, pay in self._pays.items()}
