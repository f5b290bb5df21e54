"""A game against the house, from the bet field to the result card: its chips, places and controls."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import Any

import esper

from backroom import (
    BetField,
    Canvas,
    DealerPlace,
    Group,
    Money,
    Paragraph,
    ResultCard,
    ResultWords,
    Round,
    Stage,
    draw_stake,
)
from backroom.cards import table_sound

from .turn import Clear, Cleared, Deal, ShowResult, purse

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Text = Callable[..., str]


@dataclass(frozen=True, kw_only=True)
class Places:
    """Where things lie, in layout units. Chips go to `house` and `purse`, in stacks up to `tallest`.

    `bet_field` is the top of that.
    The defaults are those of the full layout, and `COMPACT_PLACES` those of the compact one.
    """

    result: Point
    bet_field: Point
    house: Point
    dealer: DealerPlace
    deck: Point = (1088, 184)
    coach_button: Point = (1264, 682)
    figures_button: Point = (1264, 634)
    moves: Point = (640, 682)
    # How large each of these may grow with its words.
    bet_field_size: Point = (720, 176)
    switch_size: Point = (140, 56)
    moves_size: Point = (960, 56)
    purse: Point = (640, 40)
    tallest: int = 12


COMPACT_PLACES: Mapping[str, Any] = MappingProxyType(
    {
        "moves": (256, 344),
        "bet_field_size": (632, 108),
        "switch_size": (86, 32),
        "moves_size": (632, 32),
        "purse": (100, 20),
        "tallest": 6,
    }
)


@dataclass
class ChipStack:
    """The stake on a hand, or in a `circle`. With a `payout`, it changes hands as `progress` runs to 1."""

    stake: int
    payout: int | None = None
    progress: float = 0.0
    circle: int = 0
    rack: tuple[int, ...] = (1, 5, 25, 100)


@dataclass
class PendingBet:
    """What the bet field holds, as far as the wallet covers it."""

    amount: int = 0


def draw_stack(canvas: Canvas, chips: ChipStack, at: Point, places: Places, still: bool) -> None:
    ends: dict[str, Any] = {"house": places.house, "purse": places.purse, "tallest": places.tallest}
    draw_stake(canvas, chips.stake, at, chips.payout, chips.progress, still=still, rack=chips.rack, **ends)


def figure(text: Text, amount: int) -> str:
    return text("format_number", number=Money(amount))


def amount_words(text: Text, key: str, amount: int) -> Paragraph:
    """A text with an `amount`, which is only the figure where the words have no room."""
    return Paragraph(
        text(key, amount=Money(amount)), colour="accent", font="strong", brief=figure(text, amount)
    )


def around(centre: Point, width: float, height: float = 24) -> Box:
    return centre[0] - width / 2, centre[1] - height / 2, width, height


def result_progress(stage: Stage) -> float:
    """How far the result has come up, from 0 to 1."""
    chips = stage.world.first(ChipStack)
    return chips.progress if chips else 0.0


def is_spoken_over(stage: Stage) -> bool:
    """Whether the dealer speaks at a compact table, where the bubble borrows the room of other words."""
    return stage.canvas.is_compact and bool(stage.dealer_words)


def add_switch(group: Group, label: str, seat: object, name: str, key: str | None, **options: Any) -> None:
    """Add a button that turns the seat's attribute `name` on and off, even during an animation."""
    size: dict[str, Any] = {"width": 114, "height": 42, "compact": {"width": 82}}
    turn, is_on = lambda on: setattr(seat, name, on), lambda: getattr(seat, name)
    group.toggle(label, turn, value=is_on, key=key, always=True, autofocus=False, **size | options)


class BaseControls(esper.Processor, ABC):
    """The bet field and the result card. It keeps the `PendingBet` and each `ChipStack` in step with them.

    A game adds its moves, and gives `field` its bet field.
    """

    field: BetField

    def __init__(self, stage: Stage, full: Places, compact: Places) -> None:
        self.stage = stage
        self._full, self._compact = full, compact
        self._card = ResultCard(
            stage,
            self.describe,
            on_new_round=self._deal_again,
            on_change_bet=self.change_bet,
            can_go_on=self.can_go_on,
            enabled=self.is_players_turn,
            at=full.result,
            compact_at=compact.result,
        )
        stage.place_dealer(full.dealer, compact.dealer)
        stage.world.create_entity(PendingBet())
        stage.world.on(Round, self._clink)
        stage.world.on(Cleared, lambda event: self._card.hide())
        stage.world.on(ShowResult, lambda event: self._card.show(event.round, at_once=event.at_once))

    def process(self, dt: float) -> None:
        world = self.stage.world
        for _, pending in world.get_component(PendingBet):
            amount = self.field.amount if self.last_bet() is None else 0
            pending.amount = amount and min(amount, purse(self.stage))
        for _, chips in world.get_component(ChipStack):
            if chips.payout is not None:
                chips.progress = max(chips.progress, self._card.progress)

    def field_options(self) -> dict[str, Any]:
        """The keywords that place a game's bet field, and show it only while a bet is chosen."""
        stage = self.stage
        return {
            "on_bet": lambda bet: self.order(Deal(bet)),
            "action": stage.text("deal"),
            "at": self._full.bet_field,
            "anchor": "midtop",
            "max_size": self._full.bet_field_size,
            "compact": {"at": self._compact.bet_field, "max_size": self._compact.bet_field_size},
            "visible": lambda: (
                self.last_bet() is None and self.is_players_turn() and not stage.timeline.pending
            ),
        }

    def add_coach_switch(self, group: Group, seat: object) -> None:
        stage, small = self.stage, self._compact
        compact = {"at": small.coach_button, "width": 82, "max_size": small.switch_size}
        place: dict[str, Any] = {"at": self._full.coach_button, "anchor": "midright", "compact": compact}
        add_switch(
            group,
            stage.text("coach"),
            seat,
            "coaching",
            stage.key("coach"),
            visible=self.has_bottom_row,
            max_size=self._full.switch_size,
            **place,
        )
        place |= {
            "at": self._full.figures_button,
            "compact": {"at": self._compact.figures_button, "width": 82},
        }
        is_coaching = lambda: vars(seat)["coaching"] and self.last_bet() is not None  # noqa: E731
        add_switch(
            group, stage.text("figures"), seat, "figures", stage.key("figures"), visible=is_coaching, **place
        )

    def has_bottom_row(self) -> bool:
        """False while Reset Funds takes its room."""
        return not (self.stage.practice and self.stage.out_of_funds())

    def order(self, order: object) -> None:
        self.stage.world.emit(order)

    def change_bet(self) -> None:
        """Clear the table, and offer the last bet to be typed over."""
        last = self.last_bet()
        self.order(Clear())
        self.field.offer(self.field.amount if last is None else last)

    @abstractmethod
    def last_bet(self) -> int | None:
        """The opening bet of the round on the table; None if the table is clear."""

    @abstractmethod
    def describe(self, round_: Round) -> ResultWords: ...

    def is_players_turn(self) -> bool:
        """False while somebody else plays for the player."""
        return True

    def can_go_on(self) -> bool:
        return self.field.can_bet or self.field.objection(0) is None

    def _deal_again(self) -> None:
        bet = self.last_bet()
        if bet is None or self.field.objection(bet):
            self.change_bet()
        else:
            self.order(Deal(bet))

    def _clink(self, round_: Round) -> None:
        if round_.staked:
            self.stage.timeline.then(partial(self.stage.audio.play, table_sound("chips")))
