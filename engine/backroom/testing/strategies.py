"""The ways to play that a bored player would try, made from what a minigame was seen to offer."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

WAIT = "wait"
_FEW_MOVES = 4


@dataclass(frozen=True)
class Strategy:
    """Each round, press the labels of `pattern` in turn, passing over those that can't be pressed.

    Or do as the minigame's `bot` says. With a `ceiling` of (label, price), give the round up once that
    button shows a higher number. `leave_after` is a number of moves, and `anew` leaves after each round.
    """

    pattern: tuple[str, ...] = ()
    bot: str | None = None
    largest_bet: bool = False
    ceiling: tuple[str, int] | None = None
    leave_after: int | None = None
    anew: bool = False

    def __str__(self) -> str:
        parts = [f"bot: {self.bot}" if self.bot else " then ".join(self.pattern) or "the obvious button"]
        if self.ceiling:
            parts.append("giving up when {} is over {}".format(*self.ceiling))
        if self.largest_bet:
            parts.append("at the largest bet")
        if self.leave_after:
            parts.append(f"leaving after move {self.leave_after}")
        if self.anew:
            parts.append("sitting down anew each round")
        return ", ".join(parts)

    @property
    def complexity(self) -> int:
        extras = (self.largest_bet, self.ceiling, self.leave_after, self.anew)
        return 0 if self.bot else (len(self.pattern) or 2) + 2 * sum(map(bool, extras))


@dataclass
class Survey:
    """What random play has shown of a minigame's controls, each by its label.

    A control is one of the `moves` if it has drawn on chance, begun an animation, staked or ended a round.
    The others choose something, such as a bet's size or a page of a menu. `keys` are no widget's.
    """

    presses: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    moves: set[str] = field(default_factory=set)
    keys: list[str] = field(default_factory=list)
    beside: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    prices: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    has_bet: bool = False
    work_per_round: float = 0

    def quickest(self, labels: Sequence[str]) -> str | None:
        """The move among `labels` that most often ends the round, such as Stand or Fold."""
        moves = [label for label in labels if label in self.moves]
        return max(moves, key=lambda label: self.endings[label] / self.presses[label], default=None)

    def spans_rounds(self, pattern: Sequence[str]) -> bool:
        """Whether each of its moves is a whole round, as with Heads and Tails, so that it runs on."""
        return all(self.endings[label] == self.presses[label] for label in pattern if label in self.moves)

    def patterns(self) -> Iterator[Strategy]:
        """Each button and key over and over, and then the short patterns."""
        labels = list(self.beside)
        moves = [label for label in labels if label in self.moves]
        choices = [label for label in labels if label not in self.moves]
        rivals = [(one, other) for one, other in permutations(moves, 2) if other in self.beside[one]]
        found: list[tuple[str, ...]] = [(label,) for label in (*moves, *self.keys, *choices)] or [()]
        found += [(choice, move) for move in moves for choice in choices if move in self.beside[choice]]
        found += [*rivals, *((key, WAIT) for key in self.keys)]
        found += [
            (one, one, other) for one, other in rivals if len(self.beside[one] & self.moves) <= _FEW_MOVES
        ]
        return map(Strategy, [*found, *permutations(self.keys, 2)])

    def variants(self, best: Sequence[Strategy]) -> Iterator[Strategy]:
        """Other ways to play the `best` patterns: the likeliest to matter come first."""
        for each in best[:2]:
            yield replace(each, anew=True)
            yield from [replace(each, largest_bet=True)] * self.has_bet
            yield from (replace(each, leave_after=moves) for moves in (1, 2, 3))
        # A pattern that loses as it is may win where it is cheap, so these are tried on all of them.
        # Where the prices change, the bet is a buy-in, and a deep one leaves the most room.
        for anew in (True, False):
            for ceiling in self._ceilings():
                yield from (
                    replace(each, largest_bet=self.has_bet, ceiling=ceiling, anew=anew) for each in best
                )
        for each in best[:2]:
            if self.moves.isdisjoint(each.pattern):
                yield from (Strategy((*each.pattern, move)) for move in sorted(self.moves))
        for each in best[2:]:
            yield replace(each, anew=True)
            yield from [replace(each, largest_bet=True)] * self.has_bet

    def _ceilings(self) -> list[tuple[str, int]]:
        """The usual price and the lowest, of the cheapest move whose price changes, such as Check or Call."""
        priced = [label for label, seen in self.prices.items() if len(seen) > 2 and label in self.moves]
        label = min(priced, key=lambda each: min(self.prices[each]), default=None)
        if label is None:
            return []
        seen = self.prices[label]
        usual = max(seen, key=lambda price: seen[price] * (price > min(seen)))
        return [(label, usual), (label, min(seen))]
