"""What the table's systems tell whoever listens. No gold moves by any of these."""

from dataclasses import dataclass

from ..rules.round import Move


@dataclass(frozen=True)
class Seated:
    """The player has sat down at a table."""


@dataclass(frozen=True)
class Cleared:
    """The last round has been cleared away."""


@dataclass(frozen=True)
class Moved:
    move: Move


@dataclass(frozen=True)
class Settled:
    """The round's wagers are settled, for a gain of `net`."""

    net: int
