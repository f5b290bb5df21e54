"""The table's components and events, and the questions that several systems ask of them."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from backroom import Speech, Stage, World
from backroom.cards import Card, PokerHand

from ..art import Mood
from ..rules.events import Event, PotAwarded
from ..rules.hand import Holdem
from ..sitting import Sitting


@dataclass
class Visit:
    """The `sitting` runs ahead of the animations: it is always at the player's turn, or between hands.

    `stack` fixes the next hand's cards. While `is_buying_in`, the table is clear.
    """

    sitting: Sitting
    stack: str = ""
    is_buying_in: bool = True


# An outcome reaches the next three only by the timeline, so they never give one away.

Deed = Literal[
    "", "small_blind", "big_blind", "fold", "check", "call", "bet", "raise", "all_in", "rebuy", "leave"
]


@dataclass
class SeatOnShow:
    """One seat. `deed` is what it last did, `staked` all that it has put in, and `won` what came back.

    `who` is the id of its style. It has a `name` if one of the host's people sits there, and a `chance`
    while the board is dealt out to players who are all in.

    The player `is_tabled` once nobody can bet any more, and the board is yet to be dealt out.
    """

    seat: int
    who: str
    stack: int
    bet: int = 0
    staked: int = 0
    won: int = 0
    deed: Deed = ""
    is_in_hand: bool = False
    is_tabled: bool = False
    has_turn: bool = False
    has_button: bool = False
    cards: tuple[Card, ...] = ()
    hand: PokerHand | None = None
    mood: Mood = ""
    name: str = ""
    chance: float | None = None


@dataclass
class MiddleOnShow:
    """The `board` and the `pots`; the last pot that was awarded; and at the end, the player's `net`."""

    board: tuple[Card, ...] = ()
    pots: list[int] = field(default_factory=list)
    award: PotAwarded | None = None
    has_side_pots: bool = False
    net: int | None = None
    is_under_banner: bool = False


@dataclass
class Talker:
    """The voice of the opponent in `seat`."""

    seat: int
    speech: Speech


@dataclass
class HandLog:
    """What has shown of `this` hand and of the `last`: a list of entries for each street."""

    this: list[list[str]] = field(default_factory=list)
    last: list[list[str]] = field(default_factory=list)


Spot = tuple[Literal["stack", "bet", "pot"], int]


@dataclass
class ChipSlide:
    """Chips on their way between a seat's stack, its bet and a pot, as `progress` runs from 0 to 1."""

    amount: int
    start: Spot
    end: Spot
    progress: float = 0.0


@dataclass(frozen=True)
class Buy:
    """An order: put so much more of the wallet in play. A buy-in also deals; a top-up does not."""

    amount: int


@dataclass(frozen=True)
class NewHand:
    """The last hand is done with, and the seats have these `stacks`. The next has its `button` there."""

    stacks: tuple[int, ...]
    button: int | None = None


@dataclass(frozen=True)
class Bought:
    """The player's stack has been topped up to `chips`."""

    chips: int


@dataclass(frozen=True)
class Prompted:
    """It is the player's turn."""


@dataclass(frozen=True)
class Ended:
    """The hand is over, and gained each seat its share of `nets`."""

    nets: tuple[int, ...]


TableEvent = Event | NewHand | Bought | Prompted | Ended


class Moment(Enum):
    """What the table is waiting for, as far as the player has been shown."""

    BUY_IN = auto()
    ANIMATION = auto()
    MOVE = auto()
    NEXT_HAND = auto()
    BUST = auto()
    BANK_EMPTY = auto()


def visit_of(world: World) -> Visit:
    return world.get_component(Visit)[0][1]


def middle_on_show(world: World) -> MiddleOnShow:
    return world.get_component(MiddleOnShow)[0][1]


def seats_on_show(world: World) -> list[SeatOnShow]:
    """In the order of their numbers, so the player's is the first."""
    return [seat for _, seat in world.get_component(SeatOnShow)]


def moment(stage: Stage) -> Moment:
    if stage.timeline.pending:
        return Moment.ANIMATION
    visit = visit_of(stage.world)
    if visit.is_buying_in:
        return Moment.BUY_IN
    if visit.sitting.in_hand:
        return Moment.MOVE
    if not visit.sitting.chips:
        return Moment.BUST
    return Moment.NEXT_HAND if visit.sitting.opponents else Moment.BANK_EMPTY


def hand_awaiting_move(stage: Stage) -> Holdem | None:
    """The hand in play, once the table has caught up with it."""
    return visit_of(stage.world).sitting.hand if moment(stage) is Moment.MOVE else None


def playable_gold(stage: Stage) -> int:
    """The most chips that the player can have: all are in the wallet, and there is room to double them."""
    return max(0, stage.gold if stage.room is None else min(stage.gold, stage.room))


def can_afford_seat(stage: Stage) -> bool:
    return playable_gold(stage) >= visit_of(stage.world).sitting.table.min_buy_in


def buy_in_limits(stage: Stage) -> tuple[int, int]:
    """The least and the most that the table and the wallet allow now."""
    sitting = visit_of(stage.world).sitting
    least, most = sitting.buy_in_range or (0, 0)
    return least, max(0, min(most, playable_gold(stage) - sitting.chips))
