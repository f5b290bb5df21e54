"""What the things in the square are made of."""

from dataclasses import dataclass, field

from pygame import Vector2


@dataclass
class Body:
    """Where something stands."""

    at: Vector2


@dataclass
class Walker:
    """Someone who moves: along `heading` if that is set, or else through the points of `route`."""

    sprite: str
    speed: float
    facing: str = "down"
    heading: Vector2 = field(default_factory=Vector2)
    route: list[Vector2] = field(default_factory=list)
    moving: bool = False


@dataclass
class Wanderer:
    """Strolls about `home`, within `reach`, and rests for `rest` seconds in between."""

    home: Vector2
    reach: tuple[float, float]
    rest: float = 1.0


@dataclass
class Attraction:
    """Something to walk up to. Its `prompt` dispatches the esper `event`, with `args`."""

    prompt: str
    event: str
    args: tuple[int, ...] = ()


@dataclass
class Chest:
    number: int
    opened: bool = False


@dataclass
class Coin:
    spot: int


@dataclass
class Daytime:
    """Seconds of unpaused time, by which the sails turn and the smoke rises."""

    seconds: float = 0.0
