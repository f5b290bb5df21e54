"""The table's state: what is true, what is waiting to be done, and what the player has been shown so far."""

from dataclasses import dataclass

from backroom import ResultPopup as ResultPopup
from backroom.cards import Card

from ..rules.events import Event
from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.round import Move


@dataclass
class Seat:
    """The game, which runs ahead of the animations, and the player's switches."""

    game: Blackjack
    betting: bool = True
    watching: bool = False
    counting: bool = False
    coaching: bool = False


@dataclass(frozen=True)
class TableChoice:
    """The tables that the player may move to, and whether there is a coach."""

    tables: tuple[Rules, ...] = ()
    has_coach: bool = False


# Each of the following waits on an entity of its own for the one system that deals with it.


@dataclass(frozen=True)
class Order:
    """What the player or the bot wants: a bet dealt, a move, another table, or with None a new bet."""

    wish: int | Move | Rules | None


@dataclass(frozen=True)
class Happening:
    """What has yet to be put in motion: the rules' `events`, or a sweep that leaves these `discards`."""

    events: tuple[Event, ...] | None = None
    discards: tuple[Card, ...] | None = None


@dataclass(frozen=True)
class Unsettled:
    """The round is over, and its wagers are open."""


@dataclass(frozen=True)
class Unannounced:
    """The round is settled, and its result is not on its way to the screen."""

    quietly: bool = False


# An outcome reaches those below only by the timeline, so they never give one away.


@dataclass
class Felt:
    """The shoe and the printing on show. `shuffle` runs from 0 to 1 as the cards are shuffled."""

    discards: tuple[Card, ...] = ()
    bank: int | None = None
    best: int = 0
    shuffle: float = 0.0
    is_compact: bool = False


@dataclass
class HandSpot:
    """One of the player's hands. Its cards are the sprites of the zone `index`."""

    index: int
    active: bool = False
    result: str | None = None


@dataclass
class ChipStack:
    """The stake on a hand. Once it has a `payout`, `progress` runs from 0 to 1 as the chips change hands."""

    stake: int
    payout: int | None = None
    progress: float = 0.0


@dataclass
class PendingBet:
    """What the bet field holds, as far as the wallet covers it."""

    amount: int = 0


@dataclass
class InsuranceBet:
    stake: int
    is_lost: bool = False


@dataclass
class Banner:
    """A celebration, as `progress` runs from 0 to 1. `words` is the key of its text."""

    progress: float = 0.0
    words: str = "flourish"


@dataclass
class BotTimer:
    """How long the bot has been waiting to move."""

    seconds: float = 0.0
