"""The buttons, the bet field and the popups of one table."""

from collections.abc import Callable
from functools import partial
from typing import Any

from backroom import BetField, Group, Stage, add_result_popup, format_amount

from ..options import offers_count
from ..rules.house_rules import Rules
from ..rules.round import Move, Phase
from .components import Order, Seat, TableChoice
from .layout import COMPACT, FULL
from .picker import pick_table
from .queries import can_play
from .turn import take_turn


class TableWidgets:
    """Fills `stage.ui` for the table that the `seat` is at. Each widget reads the world, and gives orders."""

    def __init__(self, stage: Stage, seat: Seat, choice: TableChoice) -> None:
        self._stage = stage
        self._seat = seat
        self._choice = choice
        rules = seat.game.rules
        self.bet = BetField(
            stage,
            self._order,
            action=stage.text("deal"),
            chips=rules.chips,
            fixed=rules.fixed_bets,
            optional=rules.free_play,
            most=lambda: seat.game.largest_bet,
            at=FULL.bet_field,
            compact={"at": COMPACT.bet_field},
            visible=lambda: seat.betting and not seat.watching and not stage.timeline.pending,
        )
        stage.ui.add(self.bet)
        stage.out_of_funds = lambda: not seat.game.is_round_in_progress and not self.bet.can_bet
        self.new_round = add_result_popup(
            stage,
            FULL.middle,
            COMPACT.middle,
            on_new_round=self._deal_again,
            on_change_bet=self._change_bet,
            enabled=lambda: not seat.watching,
        )
        if rules.insurance:
            self._add_insurance_offer()
        self._add_moves(stage.ui.row(at=FULL.moves, gap=1.5, compact={"at": COMPACT.moves, "gap": 1.4}))
        corner: dict[str, Any] = {"at": (508, 42), "anchor": "topright", "direction": "column"}
        self._add_extras(stage.ui.row(at=(16, FULL.moves[1]), anchor="midleft", gap=1, compact=corner))

    def _order(self, wish: int | Move | Rules | None) -> None:
        take_turn(self._stage.world, Order(wish))

    def _move_button(self, group: Group, move: Move, key: str, **options: Any) -> None:
        stage, seat = self._stage, self._seat

        def enabled() -> bool:
            return seat.game.is_round_in_progress and not seat.watching and can_play(stage, seat.game, move)

        # Nothing has the focus until the player moves it, so that one Enter too many never takes a card.
        action = partial(self._order, move)
        group.button(stage.text(move), action, key=key, enabled=enabled, autofocus=False, **options)

    def _add_moves(self, row: Group) -> None:
        rules, seat, text = self._seat.game.rules, self._seat, self._stage.text
        more = (
            (rules.double != "none", Move.DOUBLE, "d", 136),
            (rules.max_hands > 1, Move.SPLIT, "p", 120),
            (rules.surrender, Move.SURRENDER, "r", 162),
        )
        # In the compact layout, the popups' buttons and the bet field take the room of these.
        compact = {"visible": self._is_playing}
        width = 130 if any(offered for offered, *_ in more) else 190
        self._move_button(row, Move.HIT, "h", style="go", pad="x", width=width, height=52, compact=compact)
        self._move_button(
            row, Move.STAND, "s", style="stop", pad="y", width=width, height=52, compact=compact
        )
        for offered, move, key, width in more:
            if offered:
                self._move_button(row, move, key, width=width, height=52, compact=compact)
        if rules.bot_hits_below:
            row.button(
                text("watch"),
                self._toggling("watching"),
                caption=lambda: text("stop_watching" if seat.watching else "watch"),
                key="w",
                enabled=lambda: seat.watching or self._between_rounds(),
                always=True,
                autofocus=False,
                width=130,
                height=52,
                compact={"at": (2, COMPACT.moves[1]), "anchor": "midleft"},
            )

    def _add_extras(self, row: Group) -> None:
        stage, seat, text = self._stage, self._seat, self._stage.text
        size: dict[str, Any] = {"width": 114, "height": 42, "autofocus": False, "compact": {"width": 82}}

        def switch(name: str, **compact: object) -> dict[str, Any]:
            style = lambda: "go" if getattr(seat, name) else "plain"  # noqa: E731
            return {**size, "always": True, "style": style, "compact": size["compact"] | compact}

        if len(self._choice.tables) > 1:
            pick = partial(pick_table, stage, self._choice.tables, seat.game.rules)
            row.button(text("tables"), pick, key="t", enabled=self._between_rounds, **size)
        if seat.game.rules.has_shoe and offers_count(stage):
            row.button(text("count"), self._toggling("counting"), key="k", **switch("counting"))
        if self._choice.has_coach:
            stage.ui.button(
                text("coach"),
                self._toggling("coaching"),
                key="c",
                visible=lambda: not (stage.practice and stage.out_of_funds()),
                at=(1264, FULL.moves[1]),
                anchor="midright",
                **switch("coaching", at=(508, 123)),
            )

    def _toggling(self, switch: str) -> Callable[[], None]:
        return lambda: setattr(self._seat, switch, not getattr(self._seat, switch))

    def _is_playing(self) -> bool:
        game = self._seat.game
        return game.is_round_in_progress and game.phase is not Phase.INSURANCE

    def _between_rounds(self) -> bool:
        seat = self._seat
        return not (seat.game.is_round_in_progress or seat.watching or self._stage.timeline.pending)

    def _add_insurance_offer(self) -> None:
        stage, seat, text = self._stage, self._seat, self._stage.text
        asking = lambda: seat.game.phase is Phase.INSURANCE and not stage.timeline.pending  # noqa: E731
        compact = {"at": COMPACT.middle, "padding": (2.4, 1.4)}
        words, buttons = stage.ui.popup(FULL.middle, compact=compact, visible=asking)
        buttons.compact = {"at": COMPACT.moves, "direction": "row"}
        words.label(text("insurance_title"), style="title", width=420, lines=1)
        words.label(
            lambda: text("insurance_offer", cost=format_amount(seat.game.cost(Move.INSURE))),
            width=420,
            lines=1,
        )
        self._move_button(buttons, Move.INSURE, "y", style="go", width=200, height=44)
        self._move_button(buttons, Move.DECLINE, "n", width=200, height=44)

    def _deal_again(self) -> None:
        bet = self._seat.game.bet
        if self.bet.objection(bet):
            self._change_bet()
        else:
            self._order(bet)

    def _change_bet(self) -> None:
        self._order(None)
        self.bet.offer(self._seat.game.bet)
