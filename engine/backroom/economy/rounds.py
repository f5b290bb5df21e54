"""Divides what a ledger takes and pays into rounds."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Outcome = Literal["won", "pushed", "lost"]


@dataclass(frozen=True, slots=True)
class Round:
    """One deal, spin, fight or cast. `net` is the gold gained, or lost if negative, and `items` were won.

    `tags` are plain words that each minigame lists, such as "natural". `parts` is `net` by wager tag.
    """

    minigame: str
    outcome: Outcome
    staked: int = 0
    net: int = 0
    items: Mapping[str, int] = field(default_factory=dict, hash=False)
    tags: tuple[str, ...] = ()
    parts: Mapping[str, int] = field(default_factory=dict, hash=False)


def outcome_of(net: int) -> Outcome:
    """The outcome of a round that gained `net`."""
    return "won" if net > 0 else "lost" if net < 0 else "pushed"


@dataclass(eq=False)
class Tally:
    """A round so far. It `is_settled` once a wager of it is, and has an `outcome` once it has ended.

    `follows` is the outcome of the round before it, if that ended with no `record`.
    """

    staked: int = 0
    parts: Counter[str] = field(default_factory=Counter)
    items: Counter[str] = field(default_factory=Counter)
    has_begun: bool = False
    is_settled: bool = False
    outcome: Outcome | None = None
    tags: tuple[str, ...] = ()
    follows: Outcome | None = None

    @property
    def net(self) -> int:
        return sum(self.parts.values())

    def as_round(self, minigame: str) -> Round:
        outcome = self.outcome or outcome_of(self.net)
        return Round(minigame, outcome, self.staked, self.net, dict(+self.items), self.tags, dict(self.parts))


class RoundKeeper:
    """Ends a round at `record`; or, if that never comes, once its last wager is settled and has been shown.

    `on_end(tally)` hears of each at once. Until the callback is over, a late payout still adds to it.
    """

    def __init__(self, has_wagers: Callable[[], bool]) -> None:
        self.open = Tally()
        self.on_end: Callable[[Tally], None] = lambda tally: None
        self._has_wagers = has_wagers
        # Within the running callback: the round that it recorded, and those that `record` may yet claim.
        self._recorded: Tally | None = None
        self._unclaimed: list[Tally] = []

    @property
    def unended(self) -> list[Tally]:
        return [*self._unclaimed, self.open]

    def resume(self, unended: list[Tally]) -> None:
        *self._unclaimed, self.open = unended

    @property
    def is_waiting(self) -> bool:
        return self.open.is_settled or bool(self._unclaimed)

    def begin(self) -> None:
        """A wager is about to open, or an item to be spent."""
        if self._is_decided:
            self._unclaimed.append(self.open)
            self.open = Tally()
        if not self.open.has_begun and not self.open.is_settled:
            # What was given between rounds belongs to none.
            self.open.items.clear()
        self.open.has_begun, self._recorded = True, None

    def note_gain(self, tag: str, gain: int) -> None:
        (self._recorded or self.open).parts[tag] += gain

    def note_settled(self, tag: str) -> None:
        (self._recorded or self.open).parts[tag] += 0
        self.open.is_settled |= self._recorded is None

    def note_items(self, item: str, count: int) -> None:
        (self._recorded or self.open).items[item] += count

    def record(self, outcome: Outcome, tags: tuple[str, ...]) -> None:
        tally = self.open
        if tally.follows == outcome and not (tally.has_begun or tally.parts):
            # It comes late, as from a timer, for the round that has been counted already.
            self.open = Tally()
            return
        while self._unclaimed:
            earlier = self._unclaimed.pop()
            tally.staked += earlier.staked
            tally.parts.update(earlier.parts)
            tally.items.update(earlier.items)
        tally.outcome, tally.tags = outcome, tags
        self.open, self._recorded = Tally(), tally
        self.on_end(tally)

    def end_callback(self, *, is_shown: bool) -> None:
        """`is_shown` says that no animation is left, and so no step that could still call `record`."""
        self._recorded = None
        while self._unclaimed:
            self._end(self._unclaimed.pop(0))
        if is_shown and self._is_decided:
            self._end_open()

    def finish(self) -> None:
        """Nothing more will be staked, settled or recorded: end the round as it stands."""
        self.end_callback(is_shown=False)
        self._end_open()

    def _end_open(self) -> None:
        tally, self.open = self.open, Tally()
        self._end(tally)
        self.open.follows = tally.outcome

    def _end(self, tally: Tally) -> None:
        # A stake that was only refunded, or a buy-in that was cashed out at its worth, is no round.
        if tally.net or (tally.is_settled and tally.staked):
            tally.outcome = outcome_of(tally.net)
            self.on_end(tally)

    @property
    def _is_decided(self) -> bool:
        return self.open.is_settled and not self._has_wagers()
