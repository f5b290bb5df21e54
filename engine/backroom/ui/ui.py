"""A screenful of widgets."""

from collections.abc import Callable
from typing import Unpack

import pygame

from ..arguments import require_function
from ..drawing.canvas import Canvas, Point
from ..drawing.theme import Theme
from ..drawing.timeline import Timeline
from ..media.assets import Assets
from ..media.audio import Audio
from ..texts import Texts
from .compact import MIDDLE, Overrides, only_flows, pin_to_corners
from .fitting import Fitter
from .group import Dialog, Group
from .layers import Layers, Reach
from .layout import lay_out
from .notices import Notices
from .options import DialogOptions, PopupOptions
from .painting import Highlights, Run, paint_runs, split_into_runs
from .router import InputRouter
from .sizes import COMPACT_BAR
from .views import Node, read_views
from .widgets import Control, Widget

_FULL_ROOM = (0, 54, 1280, 664)
CLICK, _TICK = "sounds/ui/click.ogg", "sounds/ui/tick.ogg"


class UI(Group):
    """Widgets without `at` flow down a panel in the middle of the layout.

    A minigame is given one as `stage.ui`. It has a `canvas` and a `timeline`. A host may make its own, and
    call `handle` and `draw`.
    """

    def __init__(
        self, *, theme: Theme | None = None, assets: Assets | None = None, audio: Audio | None = None
    ) -> None:
        super().__init__(skin="panel", at=MIDDLE)
        self.canvas = Canvas(assets, theme)
        self.timeline = Timeline()
        self.text = Texts()
        self.layers = Layers(self, self.timeline)
        self.router = InputRouter(self.layers, self.canvas)
        self._notices = Notices()
        self._highlights = Highlights(None, None, None, False)
        self._audio = audio
        self._opacities: dict[Widget, float] = {}
        self._layouts: dict[str, tuple[object, list[Run]]] = {}
        self._fitters: dict[str, tuple[object, Fitter]] = {}
        self._overrides = Overrides()
        # Set by a page that places things itself in the compact layout too.
        self._is_placed_for_compact = False
        self.canvas.painter.may_be_compact = True
        if audio:
            self.router.on_action.append(lambda: audio.play(CLICK))
            self.router.on_slide = lambda: audio.play(_TICK)

    @property
    def has_dialog(self) -> bool:
        """Whether a dialog is up."""
        return bool(self.layers.dialogs)

    @property
    def highlighted(self) -> Control | None:
        """The control under the pointer, or else the one with the focus: the one to describe."""
        return self._highlights.hovered or self._highlights.focused

    def dialog(self, title: str = "", **options: Unpack[DialogOptions]) -> Dialog:
        """Put up a parchment that has the input until its `close()`. Esc closes it, or calls `on_cancel`.

        The other options are `dim`, how much it darkens the rest, and the fields of `Group`.
        """
        options = {"skin": "parchment", "at": self.at, **options}
        dialog = self.layers.open_dialog(lambda on_close: Dialog(_on_close=on_close, **options))
        if title:
            dialog.label(title, style="title")
        self.router.pressed = None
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
        """Use the compact layout even with things placed by hand; those must follow `canvas.is_compact`."""
        self._is_placed_for_compact = True

    def notice(self, text: str) -> None:
        """Show a line at the top for a few seconds."""
        self._notices.add(text)

    def clear_notices(self) -> None:
        """Take every notice down. They age only while they are drawn, so call it before you stop drawing."""
        self._notices.clear()

    def focus(self, control: Control | None) -> None:
        """Give `control` the focus; with None, the first control that has `autofocus` gets it."""
        self.layers.chosen = control

    def handle(self, event: pygame.Event) -> bool:
        """Act on a pygame event. Returns whether the widgets used it."""
        return self.router.handle(event)

    def draw(self, screen: pygame.Surface, dt: float, *, shown_at: pygame.Rect | None = None) -> None:
        """Move on by `dt` seconds, and draw over what is on `screen`."""
        self.begin(screen, shown_at)
        self.timeline.advance(dt)
        self.render(dt)
        self.canvas.paint(screen)

    # The rest is for the engine.

    def begin(self, screen: pygame.Surface, shown_at: pygame.Rect | None) -> None:
        """Start a frame. What is drawn on the canvas from now until `render` lies under the widgets."""
        self.router.target = (screen, shown_at)
        if self._audio:
            self.canvas.painter.set_text_size(self._audio.settings.text_size)
        self.canvas.begin(screen.get_size())
        self.canvas.painter.assets.cache.loader.step()
        if self.canvas.is_compact and not all(map(only_flows, (self.layers.page, *self.layers.dialogs))):
            self.note_placed_drawing()

    def note_placed_drawing(self) -> None:
        """Keep the full layout from now on, scaled down, since something is placed by its coordinates."""
        if (painter := self.canvas.painter).may_be_compact and not self._is_placed_for_compact:
            painter.may_be_compact = False
            painter.refit()

    def render(self, dt: float, in_front: Callable[[Canvas], object] | None = None) -> None:
        """Draw the widgets, then what is `in_front` of them, and then the notices."""
        layers, router, canvas = self.layers, self.router, self.canvas
        if canvas.painter.is_off or canvas.painter.is_spent:
            return
        pointed_at = self._highlights[:2]
        if canvas.is_compact:
            self._overrides.apply([layers.page, *layers.dialogs, layers.bar])
        else:
            self._overrides.undo()
        runs, reach = self._lay_out_layers()
        if canvas.painter.is_spent:
            return
        top = layers.dialogs[-1] if layers.dialogs else layers.page
        height = top.rect.height if canvas.is_compact and top.rect else 0
        if room := self._room():
            router.scroll.follow(top, height, room, layers.chosen)
        elif router.scroll.step(0):
            router.scroll.follow(None, 0, canvas.window, None)
        router.advance(dt, reach)
        focused = layers.focused(reach)
        self._highlights = Highlights(focused, router.hovered(reach), router.pressed, router.on_pad)
        if self._highlights[:2] != pointed_at and canvas.painter.is_complete:
            # A label may describe the control that is highlighted.
            runs, _ = self._lay_out_layers()
        for layer, each in runs.items():
            if layer == "dialog" and layers.dialogs:
                canvas.cached(_dim, layers.dialogs[-1].dim)
            paint_runs(canvas, self.text, each, self._highlights, self._opacities)
        if room:
            router.scroll.draw(canvas, room)
        if in_front:
            in_front(canvas)
        self._notices.show(canvas, dt, layers.bar)
        if self._audio:
            self._audio.update()

    def panel_room(self) -> pygame.FRect:
        """All that a panel or a dialog may fill."""
        return self._room() or pygame.FRect(_FULL_ROOM)

    def forget(self) -> None:
        """Drop all that is kept from earlier frames."""
        self._layouts.clear()
        self._fitters.clear()
        self.router.target = None
        self.canvas.painter.release()

    def _lay_out_layers(self) -> tuple[dict[str, list[Run]], Reach]:
        """Each layer, laid out, from back to front; and the controls that input can reach."""
        layers = self.layers
        reach: Reach = {}
        opacities = self._opacities = {}
        nodes = {
            "page": read_views(
                layers.page, layers.timeline.pending, {} if layers.dialogs else reach, opacities
            )
        }
        if layers.dialogs:
            nodes["dialog"] = read_views(layers.dialogs[-1], False, reach, opacities)
        nodes["bar"] = read_views(layers.bar, layers.is_waiting, reach, opacities)
        return {layer: self._runs(layer, node) for layer, node in nodes.items()}, reach

    def _runs(self, layer: str, node: Node) -> list[Run]:
        """Lay a layer out, unless its widgets and the window are as they were."""
        painter = self.canvas.painter
        is_on_top = layer == ("dialog" if self.layers.dialogs else "page")
        scroll = self.router.scroll.offset if is_on_top else 0
        known, runs = self._layouts.get(layer, (None, []))
        surface = (painter.size, painter.theme, painter.is_compact, painter.text_size, self.text)
        if known != (wanted := (node, surface, scroll)):
            if self._fitters.get(layer, (None,))[0] != surface:
                self._fitters[layer] = (surface, Fitter(self.canvas, self.text))
            if (room := self._room()) and layer == "bar":
                node = pin_to_corners(node, self.canvas.window)
            fitted = self._fitters[layer][1].fit_root(node, self.panel_room())
            middle = room if node[1] == MIDDLE else None
            runs = split_into_runs(lay_out(fitted, painter.theme.space, middle, scroll))
            # Text that was left out of a loading frame had no width.
            self._layouts[layer] = (wanted if painter.is_complete else None, runs)
        return runs

    def _room(self) -> pygame.FRect | None:
        """In the compact layout, the window below the bar."""
        if not self.canvas.is_compact:
            return None
        window, bar = self.canvas.window, COMPACT_BAR if any(self.layers.bar) else 0
        return pygame.FRect(window.left, window.top + bar, window.width, window.height - bar)


def _dim(canvas: Canvas, darkness: float) -> None:
    canvas.box(canvas.window.inflate(2, 2), "black", alpha=darkness)
