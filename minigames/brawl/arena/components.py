"""What is being played, and how much of it the player has been shown."""

from dataclasses import dataclass, field

from ..rules.fighter import Standing
from ..rules.run import Run
from ..rules.specials import AnyCard


@dataclass(eq=False)
class Seat:
    """`run` is None in the menus. `stack` holds the cards that a test or the terminal has put first."""

    stack: list[AnyCard]
    run: Run | None = None
    stake: int = 0


@dataclass
class Burst:
    """A number that rises from a portrait. `progress` runs from 0 to 1."""

    side: int
    words: str
    colour: str
    is_blow: bool
    progress: float = 0.0


@dataclass
class Scene:
    """The fight as far as its animations have got. It has no `standings` while no fight is on show."""

    standings: tuple[Standing, ...] = ()
    hp: list[float] = field(default_factory=list)
    round: int = 1
    message: str = ""
    scores: tuple[int, int] | None = None
    burst: Burst | None = None
    is_decided: bool = False
