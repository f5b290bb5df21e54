"""A screenful of widgets."""

from collections.abc import Callable
from typing import Unpack

import pygame

from ..arguments import require_function
from ..drawing.canvas import Canvas, Point
from ..drawing.theme import Theme
from ..drawing.timeline import Timeline
from ..front import Front, behind
from ..media.assets import Assets
from ..media.audio import Audio
from .compact import MIDDLE
from .group import Dialog, Group
from .options import DialogOptions, PopupOptions
from .screen import WidgetScreen
from .widgets import Control


class UI(Group, Front[WidgetScreen]):
    """Widgets without `at` flow down a panel in the middle of the layout.

    A minigame is given one as `stage.ui`. A host may make its own, and call `handle` and `draw`.
    """

    def __init__(
        self, *, theme: Theme | None = None, assets: Assets | None = None, audio: Audio | None = None
    ) -> None:
        super().__init__(skin="panel", at=MIDDLE)
        self.canvas = Canvas(assets, theme)
        self.timeline = Timeline()
        self._inner = WidgetScreen(self, self.canvas, self.timeline, behind(audio) if audio else None)

    @property
    def has_dialog(self) -> bool:
        """Whether a dialog is up."""
        return bool(self._inner.layers.dialogs)

    @property
    def highlighted(self) -> Control | None:
        """The control under the pointer, or else the one with the focus: the one to describe."""
        return self._inner.highlights.hovered or self._inner.highlights.focused

    def dialog(self, title: str = "", **options: Unpack[DialogOptions]) -> Dialog:
        """Put up a parchment that has the input until its `close()`. Esc closes it, or calls `on_cancel`.

        The other options are `dim`, how much it darkens the rest, and the fields of `Group`.
        """
        options = {"skin": "parchment", "at": self.at, **options}
        dialog = self._inner.layers.open_dialog(lambda on_close: Dialog(_on_close=on_close, **options))
        if title:
            dialog.label(title, style="title")
        self._inner.router.pressed = None
        return dialog

    def confirm(
        self,
        title: str,
        warning: str,
        action: Callable[[], object],
        *,
        yes: str,
        no: str,
        key: str | None = None,
    ) -> Dialog:
        """Ask before `action()`. `no` has the focus, so Enter and Esc both decline; `key` presses `yes`."""
        require_function(action, "the action of confirm")
        dialog = self.dialog(title)
        dialog.label(warning, width=460)

        def agree() -> None:
            dialog.close()
            action()

        answers = dialog.row()
        answers.button(no, dialog.close, style="primary", width=200)
        answers.button(yes, agree, key=key, style="stop", width=200)
        return dialog

    def popup(self, at: Point, **options: Unpack[PopupOptions]) -> tuple[Group, Group]:
        """Add a parchment strip that takes no input away, and return its two columns: words, and buttons."""
        strip = self.row(at=at, skin="parchment", padding=(5, 3.4), **options)
        return strip.column(gap=0), strip.column(gap=1.6)

    def allow_compact(self) -> None:
        """Say that what you place and draw follows `canvas.is_compact`. Flowing widgets need not."""
        self._inner.is_placed_for_compact = True

    def notice(self, text: str) -> None:
        """Show a line at the top for a few seconds."""
        self._inner.notices.add(text)

    def clear_notices(self) -> None:
        """Take every notice down. They age only while they are drawn, so call it before you stop drawing."""
        self._inner.notices.clear()

    def focus(self, control: Control | None) -> None:
        """Give `control` the focus; with None, the first control that has `autofocus` gets it."""
        self._inner.layers.chosen = control

    def handle(self, event: pygame.Event) -> bool:
        """Act on a pygame event. Returns whether the widgets used it."""
        return self._inner.router.handle(event)

    def draw(self, screen: pygame.Surface, dt: float, *, shown_at: pygame.Rect | None = None) -> None:
        """Move on by `dt` seconds, and draw over what is on `screen`."""
        self._inner.begin(screen, shown_at)
        self.timeline.advance(dt)
        self._inner.render(dt)
        self.canvas.paint(screen)
