"""How a round ended: one net figure, its parts, a celebration to match, and what the player can do next."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import Any

from ..arguments import require_optional_function
from ..cards.card import table_sound
from ..drawing.canvas import Point
from ..drawing.chips import draw_flourish
from ..economy.rounds import Round, outcome_of
from ..economy.wager import Wager
from ..language.numerals import Money
from ..plugins.stage import Stage
from ..ui.group import Dialog, Group, controls_in
from ..ui.widgets import Drawing, Live
from .layout import COMPACT, FULL, RESULT_BUTTONS

# How long a result is left to sink in, before the next round can begin.
_PAUSE = 0.6
_COLOURS = MappingProxyType({"won": "good", "pushed": "text", "lost": "bad"})
_SOUNDS = MappingProxyType({"won": "win", "pushed": "push", "lost": "lose"})
# The title of a win of at least so many times the stake.
_TITLES = ((20, "huge_title"), (4, "big_title"), (-math.inf, "won_title"))
_LARGEST_WIN = 500
_PARTS_IN_A_ROW = 3
_COINS_AT_EVEN_MONEY = 7


@dataclass(frozen=True)
class ResultWords:
    """What a minigame adds to a result. A `banner` comes before it, and `parts` are (name, net) pairs.

    `title` and `sound`, a file, take the place of the usual ones.
    """

    reason: str = ""
    title: str = ""
    banner: str = ""
    parts: Sequence[tuple[str, int]] = ()
    sound: str = ""


def describe_net(stage: Stage, net: int) -> str:
    """A round's figure as the result card has it, such as "+20 gold"."""
    return stage.text(f"{outcome_of(net)}_net", amount=Money(abs(net)))


def celebrate(
    stage: Stage,
    round_: Round,
    banner: str = "",
    *,
    at: Point = FULL.result,
    compact_at: Point = COMPACT.result,
    sound: str = "",
) -> None:
    """Queue a result's sound, coins that grow with the win, and a pause: a result card without the card."""
    _queue_celebration(stage, round_, ResultWords(banner=banner, sound=sound), (at, compact_at))
    stage.timeline.add(_PAUSE)


def _times_staked(round_: Round) -> float:
    return min(_LARGEST_WIN * round_.staked, round_.net) / round_.staked if round_.staked else 1


def _queue_celebration(
    stage: Stage, round_: Round, words: ResultWords, places: tuple[Point, Point]
) -> Drawing:
    banner = words.banner
    # 1 at even money, and one more each time that the payout doubles.
    size = math.log2(1 + _times_staked(round_)) if round_.net > 0 else 0
    seconds, coins = 0.6 + 0.3 * size, round(_COINS_AT_EVEN_MONEY * size**1.25)
    drawing = Drawing(size=(0, 0), draw=lambda canvas, rect: None, at=(0, 0), compact={})

    def advance(progress: float) -> None:
        still = stage.settings.reduced_motion
        drawing.draw = lambda canvas, rect: draw_flourish(
            canvas, banner, places[canvas.is_compact], progress, still=still, coins=coins
        )
        if progress == 1 and drawing in stage.ui:
            stage.ui.remove(drawing)

    def begin() -> None:
        sound = "fanfare" if banner or size > 1 else _SOUNDS[round_.outcome]
        stage.audio.play(words.sound or table_sound(sound))
        if banner or (coins and stage.settings.speed != "instant"):
            stage.ui.add(drawing)
            if not banner:
                stage.tween(seconds, advance)

    # A banner lies where the result will, so that waits for it. Coins alone hold nothing up.
    stage.timeline.add(seconds if banner else 0, advance if banner else None, start=begin)
    return drawing


class ResultCard:
    """Shows each round's result when its animations end. Make one in `build`; it needs no texts.

    It is a dialog, unless it is placed with `at`, and with `compact_at` for a small surface.
    `describe(round)` may give a reason, or `ResultWords`. `on_new_round` and `on_change_bet` each add a
    button. A player who can't go on, by `can_go_on()` or else `stage.out_of_funds()`, is offered Leave.
    `round` is the one on show, and `progress` runs from 0 to 1 as it comes up.
    """

    def __init__(
        self,
        stage: Stage,
        describe: Callable[[Round], ResultWords | str] | None = None,
        *,
        on_new_round: Callable[[], object] | None = None,
        on_change_bet: Callable[[], object] | None = None,
        can_go_on: Callable[[], bool] | None = None,
        enabled: Live[bool] = True,
        at: Point | None = None,
        compact_at: Point = COMPACT.result,
    ) -> None:
        require_optional_function(describe, "describe", "round")
        for name, each in (
            ("on_new_round", on_new_round),
            ("on_change_bet", on_change_bet),
            ("can_go_on", can_go_on),
        ):
            require_optional_function(each, name)
        self.round: Round | None = None
        self.progress = 0.0
        self._stage = stage
        self._describe = describe or (lambda round_: "")
        self._on_new_round = on_new_round
        self._on_change_bet = on_change_bet
        self._can_go_on = can_go_on or (
            lambda: not (self.round and self.round.staked and stage.out_of_funds())
        )
        self._enabled = enabled
        self._at = at
        self._compact_at = compact_at
        self._dialog: Dialog | None = None
        self._wagers: set[Wager] = set()
        self._is_table_closed = False
        self._strip = None if at is None else self._add_strip(at)
        self._fitted: dict[str, int] = {}
        stage.world.on(Round, self.show)
        stage.world.on("tableClosed", partial(setattr, self, "_is_table_closed"))
        stage.world.on("granted", self._fitted.__setitem__)

    def show(self, round_: Round, *, at_once: bool = False) -> None:
        """Queue the card for a round that the engine did not end itself; `at_once`, as for a resumed one."""
        self.hide()
        stage, words = self._stage, self._describe(round_)
        words = ResultWords(words) if isinstance(words, str) else words
        put_up = partial(self._put_up, round_, words, set(stage.wagers))
        if at_once:
            put_up()
            self.progress = 1.0
        else:
            places = (
                (self._at, self._compact_at)
                if self._at
                else (FULL.coins_above_dialog, COMPACT.coins_above_dialog)
            )
            coins = _queue_celebration(stage, round_, words, places)
            stage.timeline.add(_PAUSE, partial(setattr, self, "progress"), start=partial(put_up, coins))

    def hide(self) -> None:
        """Take the card down. Its own buttons do so, and so does a new stake."""
        if self._dialog:
            self._dialog.close()
        self._dialog, self.round, self.progress = None, None, 0.0

    def _add_strip(self, at: Point) -> Group:
        stage = self._stage
        strip = stage.ui.row(
            at=at,
            skin="parchment",
            padding=(5, 2.2),
            min_size=(0, 142),
            max_size=FULL.result_size,
            compact={
                "at": self._compact_at,
                "padding": (2.4, 1.4),
                "min_size": (0, 0),
                "max_size": COMPACT.result_size,
            },
            visible=lambda: (
                self.round is not None and self._wagers.issuperset(stage.wagers) and not self._is_table_closed
            ),
            # It is clear in its first frame, which has the layout to do.
            opacity=lambda: max(0.0, min(1.0, self.progress * 8 - 0.25)),
        )
        self._words = strip.column(gap=0)
        self._buttons = strip.column(gap=1.6, compact=RESULT_BUTTONS)
        self._add_buttons(self._buttons)
        return strip

    def _put_up(
        self, round_: Round, words: ResultWords, wagers: set[Wager], coins: Drawing | None = None
    ) -> None:
        self.hide()
        ui, self.round, self._wagers = self._stage.ui, round_, wagers
        if self._strip is None:
            self._dialog = ui.dialog(gap=2, dim=0.3, on_cancel=self.hide)
            self._add_words(self._dialog.column(gap=0), round_, words)
            self._add_buttons(self._dialog.row())
            if coins and coins in ui:
                # Under the dialog they would be dimmed, and mostly hidden.
                ui.remove(coins)
                self._dialog.add(coins)
            return
        if self._strip in ui:
            ui.remove(self._strip)
        # Last of all, so that the coins fly out from behind it.
        ui.add(self._strip)
        self._words.clear()
        self._add_words(self._words, round_, words)
        if not ui.has_dialog:
            ui.focus(next(controls_in(self._buttons), None))

    def _add_words(self, column: Group, round_: Round, words: ResultWords) -> None:
        stage, text = self._stage, self._stage.text
        line: dict[str, Any] = {"width": 420, "lines": 1}
        usual = next(key for least, key in _TITLES if _times_staked(round_) >= least)
        title = words.title or text(usual if round_.outcome == "won" else f"{round_.outcome}_title")
        column.label(title, style="title", colour=_COLOURS[round_.outcome], **line)
        parts = words.parts or [(tag or text("bet"), net) for tag, net in round_.parts.items()]
        parts = parts if len(parts) > 1 else ()
        is_broke = round_.staked > 0 and not self._can_go_on()
        is_houses = stage.bank is not None and stage.bank < stage.gold
        notes = (
            [
                text("house_spent", name=stage.house.name)
                if stage.house and is_houses
                else text("purse_full" if stage.room == 0 else "broke")
            ]
            if is_broke
            else [text(f"{outcome_of(net)}_part", name=name, amount=Money(abs(net))) for name, net in parts]
        )
        rows = ["  ·  ".join(notes[n : n + _PARTS_IN_A_ROW]) for n in range(0, len(notes), _PARTS_IN_A_ROW)]
        # The card has room for four lines, and on a small surface for three.
        if words.reason:
            column.label(words.reason, visible=len(rows) < 2, compact={"visible": len(rows) != 1}, **line)
        figures = [describe_net(stage, round_.net)] if round_.staked or round_.net else []
        for item, count in round_.items.items():
            if fitted := min(count, self._fitted.pop(item, count)):
                figures.append(text("reward", count=fitted, item=stage.item_name(item)))
        column.label("  ·  ".join(figures) or text("no_stake"), style="strong", **line)
        # Reset Funds can end being broke while the card is up.
        look: dict[str, Any] = {"colour": "bad", "visible": lambda: not self._can_go_on()}
        for row in rows:
            column.label(
                row, style="small", **line, **(look if is_broke else {"compact": {"visible": len(rows) < 2}})
            )

    def _add_buttons(self, group: Group) -> None:
        stage, text = self._stage, self._stage.text

        def add(label: str, action: Callable[[], object] | None, **options: Any) -> None:
            def press() -> None:
                self.hide()
                if action:
                    action()

            if self._at is not None and stage.ui.layers.is_realtime:
                # Nothing has the focus there, so each needs a key and a pad's button.
                options |= {"key": stage.key(label), "pad": "x" if label == "change_bet" else "a"}
            group.button(text(label), press, width=200, height=44, enabled=self._enabled, **options)

        goes_on = self._can_go_on
        if self._on_new_round:
            add("new_round", self._on_new_round, key=stage.key("new_round"), style="primary", visible=goes_on)
        if self._on_change_bet:
            add("change_bet", self._on_change_bet, key=stage.key("change_bet"), visible=goes_on)
        elif self._at is None:
            add("close", None, style="plain" if self._on_new_round else "primary", visible=goes_on)
        add("leave", partial(stage.world.emit, "back"), style="primary", visible=lambda: not goes_on())
