"""The buttons, the bet field, the result and the dialogs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import pygame

from backroom import (
    BetField,
    Canvas,
    Group,
    Money,
    Pager,
    ResultWords,
    Round,
    Stage,
    draw_chips,
)
from backroom.cards import table_sound

from ..._table.betting import BaseControls, add_switch
from ..._table.turn import Play
from ..options import offers_count
from ..rules.game import Blackjack
from ..rules.hand import Outcome
from ..rules.house_rules import Rules
from ..rules.results import describe_round
from ..rules.round import Move, Phase
from ..side_bets import SideBet
from ..wording import describe_table, table_title
from .components import ChangeTable, Seat, Seated, TableChoice, can_play
from .croupier import INSURANCE, hand_tag, rules_at
from .layout import COMPACT, FULL, places

_WINNINGS = (175, 600, 1900, 5600, 2700, 900, 150)


class Controls(BaseControls):
    """Makes the widgets of each table that the `seat` comes to. Each reads the seat, and emits orders."""

    def __init__(self, stage: Stage, seat: Seat, choice: TableChoice) -> None:
        super().__init__(stage, FULL, COMPACT)
        self._seat = seat
        self._choice = choice
        self._widgets: list[Group] = []
        self._rail = stage.ui.column(at=FULL.mods, anchor="midtop", gap=0.7)
        for side in seat.side_bets:
            self._add_side_bet(side)
        stage.world.on(Seated, self._lay_out)

    def take_in_loose_widgets(self) -> None:
        """Move a mod's widgets that have no place of their own to the rail, from the middle of the table."""
        for widget in [each for each in self.stage.ui if each.at is None]:
            self.stage.ui.remove(widget)
            self._rail.add(widget)

    def process(self, dt: float) -> None:
        super().process(dt)
        stage, game = self.stage, self._seat.game
        if not (stage.timeline.pending or stage.ui.has_dialog) and _is_bank_spent(stage, game):
            _show_ending(stage, game.rules)

    def last_bet(self) -> int | None:
        return None if self._seat.betting else self._seat.game.bet

    def is_players_turn(self) -> bool:
        return not self._seat.watching

    def can_go_on(self) -> bool:
        return super().can_go_on() or _is_bank_spent(self.stage, self._seat.game)

    def describe(self, round_: Round) -> ResultWords:
        game, text = self._seat.game, self.stage.text
        hands = game.hands
        parts = [
            (
                text("part_hand", number=number) if len(hands) > 1 else text("bet"),
                round_.parts.get(hand_tag(number - 1), hand.net(game.rules)),
            )
            for number, hand in enumerate(hands if game.bet else (), 1)
        ]
        if game.insurance:
            parts.append(
                (text("part_insurance"), round_.parts.get(INSURANCE, game.insurance_payout - game.insurance))
            )
        known = {*map(hand_tag, range(len(hands))), INSURANCE}
        names = {side.tag: side.name for side in self._seat.side_bets}
        parts += [
            (names.get(tag) or tag or text("bet"), net)
            for tag, net in round_.parts.items()
            if tag not in known
        ]
        title = (
            "surrendered_title" if "surrendered" in round_.tags else game.insurance_payout and "insured_title"
        )
        banner = (
            "bank_flourish" if game.is_house_broken else hands[0].outcome is Outcome.NATURAL and "flourish"
        )
        reason, sound = describe_round(game, text), table_sound("push") if title else ""
        return ResultWords(reason, text(title) if title else "", text(banner) if banner else "", parts, sound)

    def _lay_out(self, event: Seated) -> None:
        stage, seat, rules = self.stage, self._seat, self._seat.game.rules
        for group in self._widgets:
            stage.ui.remove(group)
        stage.ui.focus(None)
        self.field = BetField(
            stage,
            chips=rules.chips,
            fixed=rules.fixed_bets,
            optional=rules.free_play,
            most=lambda: seat.game.largest_bet,
            **self.field_options(),
        )
        stage.out_of_funds = lambda: not seat.game.is_round_in_progress and not self.field.can_bet
        self._widgets = [stage.ui.add(self.field), self._add_moves(), self._add_extras()]
        # The compact table's upper corner has room for three buttons.
        is_taken = len(self._choice.tables) > 1 or (rules.has_shoe and offers_count(stage))
        self._rail.compact = (
            {"at": (508, 324), "anchor": "bottomright"}
            if is_taken
            else {"at": (508, 42), "anchor": "topright"}
        )
        if rules.insurance:
            self._widgets.append(self._add_insurance_offer())

    def _add_side_bet(self, side: SideBet) -> None:
        stage, chosen = self.stage, self._seat.sides_on
        self._rail.button(
            side.name,
            partial(chosen.symmetric_difference_update, {side.tag}),
            caption=stage.text("side_staked", name=side.name, amount=Money(side.amount)),
            key=stage.key(side.tag) if side.key else None,
            style=lambda: "go" if side.tag in chosen else "plain",
            enabled=self._between_rounds,
            autofocus=False,
            width=150,
            height=42,
            compact={"width": 82},
        )

    def _move_button(self, group: Group, move: Move, **options: Any) -> None:
        stage, seat = self.stage, self._seat

        def enabled() -> bool:
            return seat.game.is_round_in_progress and not seat.watching and can_play(stage, seat.game, move)

        # Nothing has the focus until the player moves it, so that one Enter too many never takes a card.
        action = partial(self.order, Play(move))
        group.button(
            stage.text(move), action, key=stage.key(move), enabled=enabled, autofocus=False, **options
        )

    def _add_moves(self) -> Group:
        rules, seat, text = self._seat.game.rules, self._seat, self.stage.text
        small = {"at": COMPACT.moves, "gap": 1.4, "max_size": COMPACT.moves_size}
        size = FULL.moves_size if rules.bot_hits_below else FULL.moves_beside_extras
        row = self.stage.ui.row(at=FULL.moves, gap=1.5, max_size=size, compact=small)
        more = (
            (rules.double != "none", Move.DOUBLE, 136, text("bet_double_mark")),
            (rules.max_hands > 1, Move.SPLIT, 120, None),
            (rules.surrender, Move.SURRENDER, 162, "−" + text("bet_half_mark")),
        )
        # In the compact layout, the popups' buttons and the bet field take the room of these.
        compact = {"visible": self._is_playing}
        width = 130 if any(offered for offered, *_ in more) else 190
        self._move_button(row, Move.HIT, style="go", pad="x", width=width, height=52, compact=compact)
        self._move_button(row, Move.STAND, style="stop", pad="y", width=width, height=52, compact=compact)
        for offered, move, width, brief in more:
            if offered:
                self._move_button(row, move, brief=brief, width=width, height=52, compact=compact)
        if rules.bot_hits_below:
            row.button(
                text("watch"),
                lambda: setattr(seat, "watching", not seat.watching),
                caption=lambda: text("stop_watching" if seat.watching else "watch"),
                brief=lambda: "■" if seat.watching else "▶",
                key=self.stage.key("watch"),
                enabled=lambda: seat.watching or self._between_rounds(),
                always=True,
                autofocus=False,
                width=130,
                height=52,
                compact={"at": (2, COMPACT.moves[1]), "anchor": "midleft", "max_size": COMPACT.switch_size},
            )
        return row

    def _add_extras(self) -> Group:
        stage, seat, text = self.stage, self._seat, self.stage.text
        corner: dict[str, Any] = {"at": (508, 42), "anchor": "topright", "direction": "column"}
        corner["max_size"] = COMPACT.extras_size
        row = stage.ui.row(
            at=(16, FULL.moves[1]), anchor="midleft", gap=1, max_size=FULL.extras_size, compact=corner
        )
        if len(self._choice.tables) > 1:
            pick = partial(pick_table, stage, self._choice.tables, seat.game.rules)
            size: dict[str, Any] = {"width": 114, "height": 42, "compact": {"width": 82}}
            row.button(
                text("tables"),
                pick,
                key=stage.key("tables"),
                enabled=self._between_rounds,
                autofocus=False,
                **size,
            )
        if seat.game.rules.has_shoe and offers_count(stage):
            add_switch(row, text("count"), seat, "counting", stage.key("count"))
        if self._choice.has_coach:
            self.add_coach_switch(row, seat)
        return row

    def _is_playing(self) -> bool:
        game = self._seat.game
        return game.is_round_in_progress and game.phase is not Phase.INSURANCE

    def _between_rounds(self) -> bool:
        seat = self._seat
        return not (seat.game.is_round_in_progress or seat.watching or self.stage.timeline.pending)

    def _add_insurance_offer(self) -> Group:
        stage, seat, text = self.stage, self._seat, self.stage.text
        asking = lambda: seat.game.phase is Phase.INSURANCE and not stage.timeline.pending  # noqa: E731
        compact = {"at": COMPACT.result, "padding": (2.4, 1.4), "max_size": COMPACT.offer_size}
        strip = stage.ui.row(
            at=FULL.result,
            skin="parchment",
            padding=(5, 3.4),
            max_size=FULL.offer_size,
            compact=compact,
            visible=asking,
        )
        words, buttons = strip.column(gap=0), strip.column(gap=1.6)
        buttons.compact = {"at": COMPACT.moves, "max_size": COMPACT.moves_size, "direction": "row"}
        words.label(text("insurance_title"), style="title", width=420, lines=1)
        words.label(
            lambda: text("insurance_offer", cost=Money(seat.game.cost(Move.INSURE))),
            width=420,
            lines=1,
        )
        self._move_button(buttons, Move.INSURE, style="go", width=200, height=44)
        self._move_button(buttons, Move.DECLINE, width=200, height=44)
        return strip


def pick_table(stage: Stage, tables: Sequence[Rules], current: Rules) -> None:
    text, pager = stage.text, Pager(len(tables), places(stage.canvas).tables_per_page)
    dialog = stage.ui.dialog(text("tables_title"), padding=(8, 5))

    def is_current(rules: Rules) -> bool:
        return replace(rules, house_bank=current.house_bank) == current

    def move_to(rules: Rules) -> None:
        dialog.close()
        if not is_current(rules):
            stage.world.emit(ChangeTable(rules))
            stage.reset_funds()

    for index, rules in enumerate(tables):
        row = dialog.row(gap=3, visible=pager.showing(index))
        button = row.button(
            table_title(rules, text), partial(move_to, rules), style="go", width=190, compact={"width": 100}
        )
        row.label(describe_table(rules_at(stage, rules), text), width=430, align="left")
        if is_current(rules):
            stage.ui.focus(button)
    footer = dialog.row()
    pager.add_buttons(footer, text)
    footer.button(text("close"), dialog.close, width=150, height=44)


def _is_bank_spent(stage: Stage, game: Blackjack) -> bool:
    """Whether the player has won so much that the house can take no further bet."""
    if game.bank is None or game.is_round_in_progress or game.bank >= game.rules.house_bank:
        return False
    return game.is_house_broken or (game.largest_bet or 0) < stage.options["min_bet"]


def _show_ending(stage: Stage, rules: Rules) -> None:
    def begin_again() -> None:
        dialog.close()
        stage.world.emit(ChangeTable(rules))

    dialog = stage.ui.dialog(stage.text("bank_broken"), on_cancel=stage.close)
    dialog.drawing((420, 100), _draw_winnings, compact={"size": (240, 56)})
    dialog.label(stage.text("bank_ending"), width=520)
    answers = dialog.row()
    if stage.practice:
        answers.button(stage.text("new_bank"), begin_again, style="primary", width=220)
    answers.button(stage.text("leave"), stage.close, key=stage.key("back"), width=220)


def _draw_winnings(canvas: Canvas, rect: pygame.FRect) -> None:
    for place, amount in enumerate(_WINNINGS):
        x = rect.left + rect.width * (place + 0.5) / len(_WINNINGS)
        draw_chips(canvas, amount, (x, rect.bottom - rect.height / 5))
