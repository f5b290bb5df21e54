"""One turn: the player's order, its stake, what happened, and the settling."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import esper

from backroom import Round, Stage, Wager

S = TypeVar("S")
T = TypeVar("T")


@dataclass(frozen=True)
class Deal:
    """An order: clear the table, and deal a round for `bet`."""

    bet: int = 0


@dataclass(frozen=True)
class Play:
    """An order: make one of the game's moves."""

    move: Any


@dataclass(frozen=True)
class Clear:
    """An order: clear the table, so that another bet can be chosen."""


@dataclass(frozen=True)
class Order:
    """A component: a bet or a move that waits for the croupier's next step, as a bot's does."""

    wish: Any


@dataclass(frozen=True)
class Cleared:
    """The last round is done with."""


@dataclass(frozen=True)
class Happened:
    """The rules have made these `events` happen. A resumed round's are shown `at_once`."""

    events: tuple[Any, ...]
    at_once: bool = False


@dataclass(frozen=True)
class ShowResult:
    """Put up the result of a round that the engine does not end now: a bot's, or `at_once` a resumed one."""

    round: Round
    at_once: bool = False


def wagers_of(stage: Stage, tag: str) -> list[Wager]:
    """The open wagers with a tag: one, but for a double in a save of the first release."""
    return [wager for wager in stage.wagers if wager.tag == tag]


def check_stakes(stage: Stage, due: Mapping[str, int]) -> None:
    """Raise ValueError unless the wagers with each tag add up to what a saved round has `due`."""
    if any(sum(wager.amount for wager in wagers_of(stage, tag)) != amount for tag, amount in due.items()):
        raise ValueError(f"the saved stakes {stage.wagers} are not those of the saved round, {due}")


def purse(stage: Stage) -> int:
    """The gold that can be staked. A host's wallet may be in debt."""
    return max(0, stage.gold)


class BaseCroupier(esper.Processor, ABC, Generic[S]):
    """Carries out orders at the seat, which is the component of `seat_kind`.

    Each is carried out within the input that gave it, so no save holds half a move.
    """

    seat_kind: type[S]

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.obey(Deal, self.deal)
        self.obey(Play, self.play)

    def process(self, dt: float) -> None:
        world = self.stage.world
        for entity, order in world.get_component(Order):
            world.delete_entity(entity)
            world.emit(Deal(order.wish) if isinstance(order.wish, int) else Play(order.wish))

    def open_table(self, *systems: esper.Processor) -> None:
        """Run this system and then the others in every frame, and answer for leaving and saving."""
        stage = self.stage
        stage.ui.allow_compact()
        for system in (self, *systems):
            stage.world.add_processor(system)
        stage.confirm_leave(partial(self._at_seat, self.warn_of_leaving))
        stage.on_leave(partial(self._at_seat, self.leave))
        stage.on_save(partial(self._at_seat, self.save))

    def obey(self, event: type[T] | str, handler: Callable[..., object]) -> None:
        """Call `handler` with the seat and the event, at each such event."""
        self.stage.world.on(event, partial(self._at_seat, handler))

    def stake(self, amount: int, tag: str = "", *, is_limited: bool = True) -> None:
        """Take `amount` from the wallet, onto the wager with this tag. An opening bet `is_limited`."""
        if amount and (wagers := wagers_of(self.stage, tag)):
            wagers[0].add(amount)
        elif amount:
            self.stage.stake(amount, tag, can_win=is_limited)

    def show(self, *events: object) -> None:
        """Have `events` queued. Call it before `pay`, so that the gold arrives after the last card."""
        self.stage.changed()
        self.stage.world.emit(Happened(events))

    def clear_table(self) -> None:
        """Take the result down now, and queue the sweeping of the cards."""
        self.stage.world.emit(Cleared())
        self.show(Cleared())

    def pay(self, payouts: Mapping[str, int]) -> None:
        """Settle the wagers, by tag. A payout includes its stake."""
        stage = self.stage
        # Losses first, so that the bank has them to pay the wins with.
        for tag in sorted(
            payouts, key=lambda tag: payouts[tag] - sum(w.worth for w in wagers_of(stage, tag))
        ):
            wagers = wagers_of(stage, tag)
            for wager in reversed(wagers):
                wager.settle(payouts[tag] if wager is wagers[0] else 0)
            if payouts[tag] and not wagers:
                stage.award(payouts[tag])

    @abstractmethod
    def deal(self, seat: S, order: Deal) -> None: ...

    @abstractmethod
    def play(self, seat: S, order: Play) -> None: ...

    @abstractmethod
    def warn_of_leaving(self, seat: S) -> str | None:
        """What leaving now would cost, in the player's words."""

    @abstractmethod
    def leave(self, seat: S) -> None:
        """Play out the round that is open."""

    @abstractmethod
    def save(self, seat: S) -> dict[str, Any]: ...

    def _at_seat(self, work: Callable[..., T], *arguments: object) -> T | None:
        seat = self.stage.world.first(self.seat_kind)
        return None if seat is None else work(seat, *arguments)
