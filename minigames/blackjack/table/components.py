"""The table's components and events, and the questions that several systems ask of them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from backroom import CardSprite, Stage, World
from backroom.cards import Card, is_soft

from ..._table.betting import ChipStack
from ..._table.turn import Order as Order, purse
from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.round import Move
from ..side_bets import SideBet


@dataclass
class Seat:
    """The game, which runs ahead of the animations, and the player's switches."""

    game: Blackjack
    betting: bool = True
    watching: bool = False
    counting: bool = False
    coaching: bool = False
    figures: bool = False
    side_bets: Sequence[SideBet] = ()
    # The tags of those that are switched on.
    sides_on: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class TableChoice:
    """The tables that the player may move to, and whether there is a coach."""

    tables: tuple[Rules, ...] = ()
    has_coach: bool = False


@dataclass
class BotTimer:
    """How long the bot has been waiting to move."""

    seconds: float = 0.0


# An outcome reaches the next four only by the timeline, so they never give one away.


@dataclass
class Felt:
    """The shoe and the printing on show. `shuffle` runs from 0 to 1 as the cards are shuffled."""

    discards: tuple[Card, ...] = ()
    bank: int | None = None
    best: int = 0
    shuffle: float = 0.0


@dataclass
class HandSpot:
    """One of the player's hands. Its cards are the sprites of the zone `index`."""

    index: int
    active: bool = False
    result: str | None = None


@dataclass
class InsuranceBet:
    stake: int
    is_lost: bool = False


@dataclass
class SideStake:
    """A side bet on show. It has a `net` once the cards that decide it have landed."""

    name: str
    stake: int
    net: int | None = None


@dataclass(frozen=True)
class ChangeTable:
    """An order: sit down at a table with these `rules`."""

    rules: Rules


@dataclass(frozen=True)
class Seated:
    """The player has sat down at a table."""


@dataclass(frozen=True)
class Moved:
    """`move` is paid for, and about to be made."""

    move: Move


@dataclass(frozen=True)
class Waiting:
    """The last of a move's events: the rules wait for the next move, or the round is over."""


def hands_on_show(world: World) -> list[tuple[HandSpot, ChipStack]]:
    """The player's hands, from left to right."""
    hands = [(spot, chips) for _, (spot, chips) in world.get_components(HandSpot, ChipStack)]
    return sorted(hands, key=lambda hand: hand[0].index) if len(hands) > 1 else hands


def cards_seen(world: World) -> dict[Hashable, list[Card]]:
    """Each zone's cards that have landed face up: all that a total on show may count."""
    seen: dict[Hashable, list[Card]] = {}
    for _, sprite in world.get_component(CardSprite):
        if sprite.landed and sprite.turn == 1:
            seen.setdefault(sprite.zone, []).append(sprite.card)
    return seen


def can_play(stage: Stage, game: Blackjack, move: Move) -> bool:
    """Whether the rules allow `move`, the wallet covers it, and it is neither a certain bust nor all risk."""
    if move is Move.HIT and game.player_total == 21 and not is_soft(game.player_hand):
        return False
    # A side bet has won the house's whole bank.
    if move is Move.DOUBLE and stage.bank == 0 and game.bet and len(game.hands) == 1:
        return False
    return game.can(move, balance=purse(stage) + game.staked if game.cost(move) else None)
