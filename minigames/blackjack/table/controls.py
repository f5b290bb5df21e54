"""The buttons, the bet field and the popups."""

from collections.abc import Callable, Sequence
from functools import partial

from backroom import BetField, Group, Stage, format_amount

from ..rules.house_rules import Rules
from ..rules.round import Move, Phase
from ..wording import describe_table
from . import layout
from .components import Felt, Seat
from .croupier import Croupier

_TITLE_COLOURS = (("won", "good"), ("lost", "bad"), ("pushed", "text"))
_TABLES_PER_PAGE = 6


class Controls:
    """Builds the widgets for the table at hand, anew whenever the player is seated at another."""

    def __init__(
        self, stage: Stage, seat: Seat, felt: Felt, croupier: Croupier, tables: Sequence[Rules]
    ) -> None:
        self._stage = stage
        self._seat = seat
        self._felt = felt
        self._croupier = croupier
        self._tables = tables
        self._build()
        stage.world.on("seated", self._build)
        stage.world.on("settled", self._await_result)

    def pending_bet(self) -> int:
        """What the bet field holds."""
        return self._bet.amount

    def pick_table(self, first: int = 0) -> None:
        """Put up the picker, from table number `first` on."""
        stage, text = self._stage, self._stage.text
        dialog = stage.ui.dialog(text("tables_title"), padding=(8, 5))

        def instead(action: Callable[[], object]) -> Callable[[], object]:
            def close_and_act() -> None:
                dialog.close()
                action()

            return close_and_act

        for rules in self._tables[first : first + _TABLES_PER_PAGE]:
            row = dialog.row(gap=3)
            button = row.button(rules.title, instead(partial(self._move_to, rules)), style="go", width=190)
            row.label(describe_table(rules, text), width=430, align="left")
            if rules == self._seat.game.rules:
                stage.ui.focus(button)
        footer = dialog.row()
        if len(self._tables) > _TABLES_PER_PAGE:
            following = first + _TABLES_PER_PAGE if first + _TABLES_PER_PAGE < len(self._tables) else 0
            footer.button(text("next"), instead(partial(self.pick_table, following)), height=44)
        footer.button(text("close"), dialog.close, width=150, height=44)

    def _move_to(self, rules: Rules) -> None:
        if rules != self._seat.game.rules:
            self._croupier.sit(rules)
            self._stage.reset_funds()

    def _build(self) -> None:
        stage, seat, rules = self._stage, self._seat, self._seat.game.rules
        stage.ui.clear()
        stage.ui.focus(None)
        self._bet = BetField(
            stage,
            self._croupier.deal,
            action=stage.text("deal"),
            chips=rules.chips,
            fixed=rules.fixed_bets,
            optional=rules.free_play,
            most=lambda: seat.game.largest_bet,
            at=layout.BET_FIELD,
            visible=lambda: seat.betting and not seat.watching and not stage.timeline.pending,
        )
        stage.ui.add(self._bet)
        stage.out_of_funds = lambda: not seat.game.is_round_in_progress and not self._bet.can_bet
        self._add_result_popup()
        if rules.insurance:
            self._add_insurance_offer()
        self._add_moves(stage.ui.row(at=(640, layout.BUTTON_ROW), gap=1.5))
        self._add_extras(stage.ui.row(at=(16, layout.BUTTON_ROW), anchor="midleft", gap=1))
        stage.world.emit("furnished")

    def _move_button(self, group: Group, move: Move, key: str, **options: object) -> None:
        def enabled() -> bool:
            return not self._seat.watching and self._croupier.can(move)

        # Nothing has the focus until the player moves it, so that one Enter too many never takes a card.
        action = partial(self._croupier.play, move)
        group.button(self._stage.text(move), action, key=key, enabled=enabled, autofocus=False, **options)

    def _add_moves(self, row: Group) -> None:
        rules, seat, text = self._seat.game.rules, self._seat, self._stage.text
        more = (
            (rules.double != "none", Move.DOUBLE, "d", 136),
            (rules.max_hands > 1, Move.SPLIT, "p", 120),
            (rules.surrender, Move.SURRENDER, "r", 162),
        )
        width = 130 if any(offered for offered, *_ in more) else 190
        self._move_button(row, Move.HIT, "h", style="go", pad="x", width=width, height=52)
        self._move_button(row, Move.STAND, "s", style="stop", pad="y", width=width, height=52)
        for offered, move, key, width in more:
            if offered:
                self._move_button(row, move, key, width=width, height=52)
        if rules.bot_hits_below:
            row.button(
                text("watch"),
                self._toggle_watching,
                caption=lambda: text("stop_watching" if seat.watching else "watch"),
                key="w",
                enabled=lambda: seat.watching or self._between_rounds(),
                always=True,
                autofocus=False,
                width=130,
                height=52,
            )

    def _add_extras(self, row: Group) -> None:
        seat, text = self._seat, self._stage.text
        size = {"width": 114, "height": 42, "autofocus": False}
        if len(self._tables) > 1:
            row.button(text("tables"), self.pick_table, key="t", enabled=self._between_rounds, **size)
        if seat.game.rules.has_shoe:
            toggle = lambda: setattr(seat, "counting", not seat.counting)  # noqa: E731
            style = lambda: "go" if seat.counting else "plain"  # noqa: E731
            row.button(text("count"), toggle, key="k", style=style, always=True, **size)

    def _between_rounds(self) -> bool:
        return not (
            self._seat.game.is_round_in_progress or self._seat.watching or self._stage.timeline.pending
        )

    def _toggle_watching(self) -> None:
        self._seat.watching = not self._seat.watching

    def _add_insurance_offer(self) -> None:
        stage, seat, text = self._stage, self._seat, self._stage.text
        asking = lambda: seat.game.phase is Phase.INSURANCE and not stage.timeline.pending  # noqa: E731
        words, buttons = stage.ui.popup(layout.MIDDLE, visible=asking)
        words.label(text("insurance_title"), style="title", width=420, lines=1)
        words.label(
            lambda: text("insurance_offer", cost=format_amount(seat.game.cost(Move.INSURE))),
            width=420,
            lines=1,
        )
        self._move_button(buttons, Move.INSURE, "y", style="go", width=200, height=44)
        self._move_button(buttons, Move.DECLINE, "n", width=200, height=44)

    def _add_result_popup(self) -> None:
        seat, felt, text = self._seat, self._felt, self._stage.text
        words, buttons = self._stage.ui.popup(
            layout.MIDDLE, visible=lambda: felt.popup > 0, opacity=lambda: felt.popup
        )
        line = {"width": 420, "lines": 1}
        words.label(
            lambda: text(f"{felt.verdict}_title"),
            style="title",
            colour=lambda: dict(_TITLE_COLOURS)[felt.verdict],
            **line,
        )
        words.label(lambda: felt.reason, **line)
        words.label(lambda: "  ·  ".join(felt.winnings), style="strong", **line)
        size = {"width": 200, "height": 44, "enabled": lambda: not seat.watching}
        self._new_round = buttons.button(
            text("new_round"), self._deal_again, key="enter", style="primary", **size
        )
        buttons.button(text("change_bet"), self._change_bet, key="b", **size)

    def _await_result(self) -> None:
        if not self._stage.ui.has_dialog:
            self._stage.ui.focus(self._new_round)

    def _deal_again(self) -> None:
        bet = self._seat.game.bet
        if self._bet.objection(bet):
            self._change_bet()
        else:
            self._croupier.deal(bet)

    def _change_bet(self) -> None:
        self._croupier.clear()
        self._bet.offer(self._seat.game.bet)
