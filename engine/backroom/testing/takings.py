"""What a strategy has won and lost, and how sure that is."""

import math
from collections import Counter
from dataclasses import dataclass, field

_OPENING_ROUNDS = 10
_HOUR = 3600
# An error is unsure if fewer rounds than this make up the variance.
_FEW_ROUNDS = 100
# For `is_sure_gain`: the shares of a fortune that it tries, the most that one round counts for, and its odds.
_SHARES, _LARGEST_WIN, _ODDS = (0.5, 0.25, 0.12, 0.06, 0.03, 0.01), 20, 10_000
# A prize that can be won only a few times is no income.
_LEAST_WINS = 25
_LIKELY_ERRORS = 1.5


@dataclass
class Takings:
    """`outcomes` counts the rounds by (staked, net), and `opening` has the first few in order.

    `items` are those won less those spent. `seconds` is the player's time, and `work` the computer's.
    """

    outcomes: Counter[tuple[int, int]] = field(default_factory=Counter)
    opening: list[float] = field(default_factory=list)
    items: Counter[str] = field(default_factory=Counter)
    rounds: int = 0
    staked: int = 0
    net: int = 0
    seconds: float = 0
    work: float = 0

    def count(self, staked: int, net: int) -> None:
        self.outcomes[staked, net] += 1
        self.rounds, self.staked, self.net = self.rounds + 1, self.staked + staked, self.net + net
        if len(self.opening) < _OPENING_ROUNDS:
            self.opening.append(net / (staked or 1))

    def add(self, more: "Takings") -> None:
        """Add a later batch, whose `opening` replaces this one's."""
        self.outcomes.update(more.outcomes)
        self.items.update(more.items)
        self.opening = more.opening
        for name in ("rounds", "staked", "net", "seconds", "work"):
            setattr(self, name, getattr(self, name) + getattr(more, name))

    @property
    def fingerprint(self) -> tuple[float, ...] | None:
        """Equal for strategies that play alike from one seed; None if the rounds are too few or too alike."""
        is_telling = len(self.opening) == _OPENING_ROUNDS and len(set(self.opening)) > 1
        return tuple(self.opening) if is_telling else None

    @property
    def return_to_player(self) -> float | None:
        """What came back for each coin staked; None if none was."""
        return 1 + self.net / self.staked if self.staked else None

    @property
    def stderr(self) -> float | None:
        """The standard error of `return_to_player`."""
        if not self.staked or self.rounds < 2:
            return None
        return math.sqrt(self._moment(2) * self.rounds / (self.rounds - 1)) / self.staked

    @property
    def is_unsure(self) -> bool:
        """Whether a few rounds make up most of the variance, so that the true error may be larger."""
        return self._moment(2) ** 2 < _FEW_ROUNDS * self._moment(4)

    @property
    def largest_win(self) -> int:
        return max([0, *(net for _, net in self.outcomes)])

    def per_hour(self, amount: float) -> float:
        return amount * _HOUR / self.seconds if self.seconds else 0.0

    @property
    def is_likely_gain(self) -> bool:
        """Whether the player has gained more than luck would usually explain."""
        return self.net > _LIKELY_ERRORS * math.sqrt(self._moment(2))

    @property
    def is_sure_gain(self) -> bool:
        """Whether the player gains, beyond doubt. It may be asked again and again as the rounds come in.

        It is a test by betting: a fortune that puts a fixed share on each round of a game that gains nothing
        ever grows `_ODDS`-fold with a chance of at most 1 in `_ODDS`. Unlike a test by the standard error,
        that holds too where many small wins hide a rare loss of the whole stake.
        """
        outcomes = self.outcomes.items()
        if self.net <= 0 or sum(times for (_, net), times in outcomes if net > 0) < _LEAST_WINS:
            return False
        risk = max(max(1, staked, -net) for staked, net in self.outcomes)
        growth = max(
            sum(times * math.log1p(share * min(net / risk, _LARGEST_WIN)) for (_, net), times in outcomes)
            for share in _SHARES
        )
        return growth > math.log(_ODDS * len(_SHARES))

    def _moment(self, power: int) -> float:
        """The sum over the rounds of a power of how far each lies from the average."""
        edge = self.net / self.staked if self.staked else 0
        usual = 0 if self.staked else self.net / max(1, self.rounds)
        return sum(n * (net - edge * staked - usual) ** power for (staked, net), n in self.outcomes.items())
