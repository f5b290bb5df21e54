"""The bar above every minigame: Back, the title, the purse, Settings, Help and Sound."""

from collections.abc import Collection
from functools import partial
from typing import Any

import pygame

from ..drawing.canvas import Canvas
from ..drawing.paragraphs import Paragraph, draw_block, draw_paragraphs, set_paragraphs
from ..drawing.timeline import ease_out
from ..economy.ledger import Ledger
from ..language.numerals import Money
from ..plugins.minigame import Minigame, title_of
from ..plugins.stage import Hooks, Stage
from ..texts import Texts
from ..ui.group import Dialog
from ..ui.sizes import COMPACT_BAR
from ..ui.widgets import Filler
from .help import open_help
from .layout import COMPACT, FULL, screens
from .settings import open_settings

_PURSE, _TITLE = 230, 340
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
        compact = {"at": COMPACT.bar, "max_size": COMPACT.bar_size, "gap": 0.7}
        row = bar.row(at=FULL.bar, max_size=FULL.bar_size, gap=1.5, compact=compact)
        self._back = row.button(text("back"), back, key=stage.key("back"), brief="<", width=124, **common)
        self._back.pad = "b"
        title = title_of(minigame, text)
        title = text("practice_title", title=title) if stage.practice else title
        title = "" if "title" in hidden else title

        self._has_purse = "purse" not in hidden
        self._purse: tuple[object, float] = (None, 0)

        def draw(canvas: Canvas, rect: pygame.FRect) -> None:
            gold = self._shown if self._has_purse else None
            canvas.painter.cached(
                _draw, canvas, text, title, gold, self._purse[1], (rect.x, rect.y, rect.w, rect.h)
            )

        row.add(Filler(size=(0, 24), draw=draw, least=self._purse_width))
        caption = lambda: text("muted" if settings.muted else "sound")  # noqa: E731
        buttons: dict[str, dict[str, Any]] = {
            "settings": {"action": partial(self._toggle, "settings"), "pad": "start", "width": 138},
            "help": {"action": partial(self._toggle, "help"), "pad": "back", "width": 112, "brief": "?"},
            "sound": {
                "action": self._toggle_sound,
                "caption": caption,
                "brief": lambda: "♪×" if settings.muted else "♪",
                "width": 122,
            },
        }
        for name, options in buttons.items():
            if name not in hidden:
                row.button(text(name), key=stage.key(name), **options, **common)
        if stage.practice:
            place: dict[str, Any] = {
                "at": FULL.reset_funds,
                "anchor": "midright",
                "style": "primary",
                "max_size": (300, 52),
            }
            place["compact"] = {"at": COMPACT.reset_funds, "max_size": (170, 32)}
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

    def _purse_width(self) -> float:
        """The room that the buttons must leave, for the whole of the amount."""
        canvas, gold = self._stage.canvas, max(self._shown, self._to)
        painter = canvas.painter
        if self._has_purse and self._purse[0] != (
            key := (gold, painter.size, painter.theme, painter.is_compact)
        ):
            usual = screens(canvas)
            words = _purse_words(canvas, self._stage.ui.text, gold, 0.3 * canvas.window.width)
            width = set_paragraphs(canvas, [words], (0.42 * canvas.window.width, 20)).size[0]
            self._purse = (key if painter.is_complete else None, width + usual.purse_margins + 2)
        return self._purse[1]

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


def _purse_words(canvas: Canvas, text: Texts, gold: int, room: float) -> Paragraph:
    """The purse; without the currency's name, which the coin stands for, if that would take too much room."""
    words, size = text("purse", amount=Money(gold)), screens(canvas).purse_text
    if canvas.text_width(words, size=size, font="strong") > room:
        words = text("format_number", number=Money(gold))
    return Paragraph(words, size, "accent", "strong")


def _draw(
    canvas: Canvas, text: Texts, title: str, gold: int | None, needed: float, gap: tuple[float, ...]
) -> None:
    room, usual = pygame.FRect(gap), screens(canvas)
    end = room.right
    if gold is not None:
        words = _purse_words(canvas, text, gold, 0.3 * canvas.window.width)
        if not usual.has_purse_plaque:
            canvas.image("images/ui/coin.png", (room.left + 2, room.centery - 9, 18, 18))
            draw_paragraphs(
                canvas, [words], (room.left + 24, room.top, room.width - 24, room.height), align="left"
            )
            return
        plaque = pygame.FRect(
            0, 0, min(room.width, max(_PURSE, needed * canvas.painter.letterings()[0].times)), 42
        )
        plaque.center = FULL.bar
        plaque.left = end = max(room.left, min(plaque.left, room.right - plaque.width))
        canvas.skin("plaque", plaque)
        canvas.image("images/ui/coin.png", (plaque.left + 11, plaque.top + 7, 28, 28))
        draw_paragraphs(canvas, [words], (plaque.left + 45, plaque.top + 1, plaque.width - 58, 40))
    if title and usual.has_purse_plaque:
        box = pygame.FRect(room.left + 9, room.centery - 26, min(_TITLE, end - room.left - 18), 52)
        words = Paragraph(title, 26, "accent", "display", optional=True)
        if (block := set_paragraphs(canvas, [words], box.size)).lines:
            canvas.shadow((box.left - 8, box.centery - 14, block.size[0] + 16, 28), blur=12, alpha=0.5)
            draw_block(canvas, block, box, "left")
