"""What the things in the town are made of."""

from dataclasses import dataclass, field

from pygame import Vector2

from backroom import Speech

from .maps import SQUARE, Point


@dataclass
class Body:
    """Where something stands."""

    at: Vector2
    place: str = SQUARE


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
    """Something to walk up to. Its `prompt`, the key of a text, dispatches the esper `event` with `args`.

    A click in `area` walks the player to `approach`. Both are measured from its feet.
    """

    prompt: str
    event: str
    args: tuple[int | str, ...] = ()
    area: tuple[float, float, float, float] = (-36, -70, 72, 88)
    # A little to the side, so that the player doesn't hide what they came to.
    approach: Point = (-36, 24)


@dataclass
class Voice:
    """Someone who now and then says a line of the text `key`, in a bubble."""

    key: str
    speech: Speech


@dataclass
class Chest:
    number: int
    opened: bool = False


@dataclass
class Coin:
    spot: int


@dataclass
class Daytime:
    """Seconds of unpaused time, by which the sails turn and the smoke rises.

    `darkness` fades from 1 or more, after a door or a night.
    """

    seconds: float = 0.0
    day: int = 1
    darkness: float = 0.0
