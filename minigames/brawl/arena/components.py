"""What is being played, how much of it the player has been shown, and the arena's events."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from backroom import Speech, World
from backroom.cards import Suit

from ..rules.events import Event
from ..rules.fighter import Standing
from ..rules.run import Run
from ..rules.specials import AnyCard
from .layout import Box


@dataclass(eq=False)
class Seat:
    """`run` is None in the menus. `stack` holds the cards that a test or the terminal has put first.

    `mode` is the one that the host asked for, until the menus have led to it. `purse` is what the run paid.
    """

    stack: list[AnyCard]
    run: Run | None = None
    stake: int = 0
    purse: int = 0
    mode: str | None = None


@dataclass(frozen=True)
class Note:
    """What something on the table is, and what it does."""

    name: str
    about: str


@dataclass(frozen=True)
class Term:
    """A badge of the count, such as "Clubs" and "× 1.5", and the `damage` that it brings the count to."""

    name: str
    figure: str
    damage: int
    picture: str = ""
    colour: str = "text"


@dataclass
class Count:
    """A round's result. The first `shown` of its `terms` have fired, and `pulse` dies away after each.

    `lit` is the card or the token that has fired last.
    """

    scores: tuple[int, int]
    verdict: str
    terms: tuple[Term, ...]
    shown: int = 0
    pulse: float = 0.0
    lit: Box | None = None


@dataclass
class Talker:
    """The enemy's voice. `spoke_in` is the last round that they had a word on."""

    speech: Speech
    spoke_in: int = -1


@dataclass
class Scene:
    """The fight as far as its animations have got. There is none while no fight is on show.

    `news` is what has come of the last move, and a `count` stands in its place. `lesson` is for a
    beginner's next turn, and `advice` is what stands under the news now. A `note` takes the place of both,
    and `lit` is the card or token that it describes.
    """

    round: int = 1
    news: tuple[str, ...] = ()
    count: Count | None = None
    lesson: str = ""
    advice: str = ""
    note: Note | None = None
    lit: Box | None = None


@dataclass
class FighterOnShow:
    """One side. `hp` runs towards that of the `standing` while a blow is on show."""

    side: int
    name: str
    suit: Suit | None
    chip: str
    max_hp: int
    hp: float
    standing: Standing


@dataclass
class Burst:
    """A number that rises from a portrait. `progress` runs from 0 to 1."""

    side: int
    words: str
    colour: str
    is_blow: bool
    progress: float = 0.0


@dataclass
class Spot:
    """A button of the fight, and what to say while it is pointed at. A clear one covers a `box`."""

    button: Any
    describe: Callable[[], Note | None]
    box: Box | None = None


class Ending(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"
    CHAMPION = "champion"


@dataclass
class Finale:
    """The scene that ends a run, in the words to show. `enemy` names the portrait of the `speaker`.

    `entrance` runs from 0 to 1 as it comes in, and `shower` as the `purse` is counted out.
    """

    ending: Ending
    suit: Suit
    enemy: str
    title: str
    result: str
    reward: str
    speaker: str
    quote: str
    purse: int = 0
    entrance: float = 1.0
    shower: float = 1.0


@dataclass(frozen=True)
class Seated:
    """The run or its enemy has changed, or the last blow of a fight has shown."""


@dataclass(frozen=True)
class Begun:
    """A fight is about to start."""


@dataclass(frozen=True)
class Played:
    """The rules have moved on, by these events."""

    events: tuple[Event, ...]


def the_seat(world: World) -> Seat:
    """The `Seat`, for code that runs only while there is one."""
    return world.get_component(Seat)[0][1]


def the_run(world: World) -> Run:
    """The seat's run, for code that runs only during one."""
    run = the_seat(world).run
    assert run
    return run


def fighter_on_show(world: World, side: int) -> FighterOnShow | None:
    return next((each for _, each in world.get_component(FighterOnShow) if each.side == side), None)
