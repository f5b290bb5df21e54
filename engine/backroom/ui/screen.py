"""What is behind a `UI`: its layers, its input, and the drawing of a frame."""

import pygame

from ..drawing.canvas import Canvas
from ..drawing.timeline import Timeline
from ..front import behind
from ..media.speaker import Speaker
from ..texts import Texts
from .compact import Overrides, only_flows, pinned
from .group import Group
from .layers import Layers, Reach
from .layout import lay_out
from .looks import Node, survey
from .metrics import COMPACT_BAR
from .notices import Notices
from .painting import Highlights, Run, paint_runs, split_into_runs
from .router import InputRouter
from .widgets import Widget

_CLICK, _TICK = "sounds/ui/click.mp3", "sounds/ui/tick.mp3"


class WidgetScreen:
    """Lays a layer out again only when its looks, or the size of the window, have changed."""

    def __init__(self, page: Group, canvas: Canvas, timeline: Timeline, speaker: Speaker | None) -> None:
        self.canvas = canvas
        self.text = Texts()
        self.layers = Layers(page, timeline)
        self.router = InputRouter(self.layers, canvas)
        self.notices = Notices()
        self.highlights = Highlights(None, None, None, False)
        self._speaker = speaker
        self._opacities: dict[Widget, float] = {}
        self._layouts: dict[str, tuple[object, list[Run]]] = {}
        self._overrides = Overrides()
        # Set by a page that places things itself in the compact layout too.
        self.is_placed_for_compact = False
        behind(canvas).may_be_compact = True
        if speaker:
            self.router.on_action.append(lambda: speaker.play(_CLICK))
            self.router.on_slide = lambda: speaker.play(_TICK)

    def begin(self, screen: pygame.Surface, shown_at: pygame.Rect | None) -> None:
        """Start a frame. What is drawn on the canvas from now until `render` lies under the widgets."""
        self.router.target = (screen, shown_at)
        self.canvas.begin(screen.get_size())
        behind(self.canvas).library.cache.loader.step()
        if self.canvas.is_compact and not all(map(only_flows, (self.layers.page, *self.layers.dialogs))):
            self.note_placed_drawing()

    def note_placed_drawing(self) -> None:
        """Something counts on the full layout. So that is kept from now on, scaled."""
        if (painter := behind(self.canvas)).may_be_compact and not self.is_placed_for_compact:
            painter.may_be_compact = False
            painter.refit()

    def render(self, dt: float) -> None:
        layers, router, canvas = self.layers, self.router, self.canvas
        pointed_at = self.highlights[:2]
        if canvas.is_compact:
            self._overrides.apply([layers.page, *layers.dialogs, layers.bar])
        else:
            self._overrides.undo()
        runs, reach = self._survey()
        top = layers.dialogs[-1] if layers.dialogs else layers.page
        height = top.rect.height if canvas.is_compact and top.rect else 0
        if room := self._room():
            router.scroll.follow(top, height, room, layers.chosen)
        elif router.scroll.step(0):
            router.scroll.follow(None, 0, canvas.window, None)
        router.advance(dt, reach)
        focused = layers.focused(reach)
        self.highlights = Highlights(focused, router.hovered(reach), router.pressed, router.on_pad)
        if self.highlights[:2] != pointed_at:
            # A label may describe the control that is highlighted.
            runs, _ = self._survey()
        for layer, each in runs.items():
            if layer == "dialog" and layers.dialogs:
                canvas.cached(_dim, layers.dialogs[-1].dim)
            paint_runs(canvas, self.text, each, self.highlights, self._opacities)
        if room:
            router.scroll.draw(canvas, room)
        self.notices.show(canvas, dt)
        if self._speaker:
            self._speaker.update()

    def forget(self) -> None:
        """Drop all that is kept from earlier frames."""
        self._layouts.clear()
        self.router.target = None
        behind(self.canvas).release()

    def _survey(self) -> tuple[dict[str, list[Run]], Reach]:
        """Each layer, laid out, from back to front; and the controls that input can reach."""
        layers = self.layers
        reach: Reach = {}
        opacities = self._opacities = {}
        nodes = {
            "page": survey(layers.page, layers.timeline.pending, {} if layers.dialogs else reach, opacities)
        }
        if layers.dialogs:
            nodes["dialog"] = survey(layers.dialogs[-1], False, reach, opacities)
        nodes["bar"] = survey(layers.bar, layers.is_waiting, reach, opacities)
        return {layer: self._runs(layer, node) for layer, node in nodes.items()}, reach

    def _runs(self, layer: str, node: Node) -> list[Run]:
        painter = behind(self.canvas)
        is_on_top = layer == ("dialog" if self.layers.dialogs else "page")
        scroll = self.router.scroll.offset if is_on_top else 0
        known, runs = self._layouts.get(layer, (None, []))
        if known != (wanted := (node, painter.size, painter.theme, painter.is_compact, scroll)):
            if (room := self._room()) and layer == "bar":
                node = pinned(node, self.canvas.window)
            runs = split_into_runs(lay_out(self.canvas, self.text, node, room, scroll))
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
