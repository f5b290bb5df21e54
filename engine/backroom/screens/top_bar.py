"""The bar above every minigame: Back, the title, the purse, Settings, Help and Sound."""

from collections.abc import Collection
from functools import partial
from typing import Any

import pygame

from ..drawing.canvas import Canvas, Point
from ..drawing.painter import COMPACT_WIDTH, WIDTH
from ..drawing.timeline import ease_out
from ..economy.ledger import Ledger
from ..language.numerals import Money
from ..plugins.minigame import Minigame, title_of
from ..plugins.stage import Hooks, Stage
from ..texts import Texts
from ..ui.group import Dialog
from ..ui.views import COMPACT_BAR
from .help import open_help
from .settings import open_settings

_MIDDLE = 32
_COUNT_SECONDS = 0.5


class TopBar:
    """Its buttons act at any time, in mid-animation and over dialogs too. What is `hidden` is left out."""

    def __init__(
        self, stage: Stage, minigame: Minigame, hooks: Hooks, ledger: Ledger, hidden: Collection[str]
    ) -> None:
        self._has_settings = "settings" not in hidden
        self._stage = stage
        self._ledger = ledger
        self._hooks = hooks
        self._minigame = minigame
        self._dialog: tuple[str, Dialog] | None = None
        self._from = self._to = self._shown = 0
        self._counted: float | None = None
        text, settings, bar = stage.ui.text, stage.settings, stage.ui.layers.bar
        common: dict[str, Any] = {"always": True, "autofocus": False, "height": 42}
        back = lambda: stage.world.emit("back")  # noqa: E731
        bar.drawing((1, 1), _draw_strip, at=(0, 0), visible=False, compact={"visible": True})
        place: dict[str, Any] = {
            "at": (16, _MIDDLE),
            "anchor": "midleft",
            "compact": {"at": (2, COMPACT_BAR / 2)},
        }
        leave = self._back = bar.button(
            text("back"), back, key=stage.key("back"), width=124, **place, **common
        )
        leave.pad = "b"
        title = title_of(minigame, text)
        title = text("practice_title", title=title) if stage.practice else title
        title = "" if "title" in hidden else title

        def draw(canvas: Canvas, rect: pygame.FRect) -> None:
            gold = None if "purse" in hidden else self._shown
            if not canvas.is_compact:
                canvas.cached(_draw, text, title, gold)
            elif leave.rect and gold is not None:
                end = right.rect.left if right.rect else canvas.window.right
                canvas.cached(_draw_compact, text, gold, leave.rect.midright, end)

        bar.drawing((1, 1), draw, at=(0, 0))
        compact = {"at": (COMPACT_WIDTH - 2, COMPACT_BAR / 2), "gap": 0.7}
        right = bar.row(at=(WIDTH - 16, _MIDDLE), anchor="midright", gap=1.5, compact=compact)
        caption = lambda: text("muted" if settings.muted else "sound")  # noqa: E731
        buttons: dict[str, dict[str, Any]] = {
            "settings": {"action": partial(self._toggle, "settings"), "pad": "start", "width": 138},
            "help": {"action": partial(self._toggle, "help"), "pad": "back", "width": 112},
            "sound": {
                "action": self._toggle_sound,
                "caption": caption,
                "width": 122,
                "compact": {"width": 72},
            },
        }
        for name, options in buttons.items():
            if name not in hidden:
                right.button(text(name), key=stage.key(name), **options, **common)
        if stage.practice:
            place = {"at": (WIDTH - 16, 682), "anchor": "midright", "style": "primary"}
            place["compact"] = {"at": (COMPACT_WIDTH - 2, 344)}
            bar.button(
                text("reset_funds"),
                stage.reset_funds,
                key=stage.key("reset_funds"),
                visible=self._is_stuck,
                **place,
            )

    @property
    def is_reading(self) -> bool:
        """Whether help, settings or a question is up. The minigame's clock stops meanwhile."""
        return self._dialog is not None and self._dialog[1].is_open

    @property
    def is_counting(self) -> bool:
        """Whether the purse on show has yet to catch up with the wallet."""
        return self._shown != self._stage.gold

    def update(self, dt: float) -> None:
        if not self._has_settings and "pad_b" in self._hooks.polled:
            # The minigame has taken the pad's way back, and there are no Settings to offer another.
            self._back.pad = "start"
        self._count(dt)

    def _count(self, dt: float) -> None:
        """Count the purse on show up to the wallet's gold. A stake leaves it at once."""
        gold, settings = self._stage.gold, self._stage.settings
        if (
            self._counted is None
            or gold <= self._shown
            or settings.reduced_motion
            or settings.speed == "instant"
        ):
            self._from = self._to = self._shown = gold
            self._counted = 1.0
            return
        if gold != self._to:
            self._from, self._to, self._counted = self._shown, gold, 0.0
        self._counted = min(1.0, self._counted + dt / _COUNT_SECONDS)
        self._shown = self._from + (gold - self._from) * round(ease_out(self._counted) * 1000) // 1000

    def ask_to_leave(self) -> None:
        """Close the minigame, after asking if anything is at stake or it has a warning to give."""
        stage, text = self._stage, self._stage.text
        warning = " ".join(filter(None, (hook() for hook in self._hooks.warnings))) or self._describe_stakes()
        if not warning:
            stage.close()
            return
        self._close_dialog()
        dialog = stage.ui.confirm(
            text("leave_title"),
            warning,
            stage.close,
            yes=text("leave"),
            no=text("stay"),
            key=stage.key("leave"),
        )
        self._dialog = ("leave", dialog)

    def _describe_stakes(self) -> str:
        stage = self._stage
        if staked := sum(wager.worth for wager in stage.wagers):
            return stage.text("leave_stake", amount=Money(staked))
        for item, count in self._ledger.costs.items():
            return stage.text("leave_cost", count=count, item=stage.item_name(item))
        return ""

    def _is_stuck(self) -> bool:
        stage = self._stage
        return not (stage.timeline.pending or stage.wagers or self.is_reading) and stage.out_of_funds()

    def _toggle_sound(self) -> None:
        self._stage.settings.muted = not self._stage.settings.muted

    def _close_dialog(self) -> str | None:
        was_open = self._dialog[0] if self._dialog and self.is_reading else None
        if self._dialog:
            self._dialog[1].close()
        return was_open

    def _toggle(self, which: str) -> None:
        stage = self._stage
        if self._close_dialog() == which:
            return
        if which == "help":
            # Help shows the records, which would give away a result that is still on its way.
            stage.timeline.advance(float("inf"))
            self._dialog = (
                which,
                open_help(stage, self._minigame, self._hooks, has_settings=self._has_settings),
            )
        else:
            self._dialog = (which, dialog := open_settings(stage.ui, stage.settings))
            if "pad_b" in self._hooks.polled:
                # The minigame has taken the button that goes back.
                dialog.button(stage.text("leave"), self.ask_to_leave, style="stop", width=170)


def _draw_strip(canvas: Canvas, rect: pygame.FRect) -> None:
    window = canvas.window
    canvas.box((window.left - 2, window.top - 2, window.width + 4, COMPACT_BAR + 2), "plaque")


def _draw_compact(canvas: Canvas, text: Texts, gold: int, start: Point, end: float) -> None:
    left, y = start
    canvas.image("images/ui/coin.png", (left + 8, y - 9, 18, 18))
    words = text("purse", amount=Money(gold))
    canvas.text(words, (left + 32, y), colour="accent", font="strong", align="left", width=end - left - 34)


def _draw(canvas: Canvas, text: Texts, title: str, gold: int | None) -> None:
    if title:
        width = min(340, canvas.text_width(title, size=26, font="display"))
        canvas.shadow((150, _MIDDLE - 14, width + 16, 28), blur=12, alpha=0.5)
        canvas.text(title, (158, _MIDDLE), size=26, colour="accent", font="display", align="left", width=340)
    if gold is None:
        return
    canvas.skin("plaque", (WIDTH / 2 - 115, _MIDDLE - 21, 230, 42))
    canvas.image("images/ui/coin.png", (WIDTH / 2 - 104, _MIDDLE - 14, 28, 28))
    purse = text("purse", amount=Money(gold))
    canvas.text(purse, (WIDTH / 2 + 12, _MIDDLE), size=22, colour="accent", font="strong", width=170)
