"""What the arena's parts tell each other."""

from dataclasses import dataclass

from ..rules.events import Event


@dataclass(frozen=True)
class Seated:
    """The run, or its enemy, has changed."""


@dataclass(frozen=True)
class Begun:
    """A fight is about to start."""


@dataclass(frozen=True)
class Played:
    """The rules have moved on, by these events."""

    events: tuple[Event, ...]


@dataclass(frozen=True)
class Decided:
    """The last blow of a fight has been shown."""
