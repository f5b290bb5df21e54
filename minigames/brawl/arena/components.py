"""What is being played, and how much of it the player has been shown."""

from dataclasses import dataclass

from backroom.cards import Suit

from ..rules.fighter import Standing
from ..rules.run import Run
from ..rules.specials import AnyCard, Special


@dataclass(eq=False)
class Seat:
    """`run` is None in the menus. `stack` holds the cards that a test or the terminal has put first.

    `mode` is the one that the host asked for, until the menus have led to it.
    """

    stack: list[AnyCard]
    run: Run | None = None
    stake: int = 0
    mode: str | None = None


@dataclass
class Scene:
    """The fight as far as its animations have got. There is none while no fight is on show.

    `lesson` is for a beginner's next turn, and `advice` is what stands under the `message` now.
    """

    round: int = 1
    message: str = ""
    scores: tuple[int, int] | None = None
    is_decided: bool = False
    lesson: str = ""
    advice: str = ""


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
class HeldCard:
    """A card that the player may play at any turn, and its button."""

    card: Special
    button: object
