"""What a small surface changes: other values for widgets, a bar in the corners, and panels that scroll."""

import pygame

from ..drawing.canvas import Canvas, Point
from ..drawing.scale import COMPACT_HEIGHT, COMPACT_WIDTH, HEIGHT, WIDTH
from .group import Group, widgets_in
from .views import (
    GroupView,
    Node,
)
from .widgets import Control, Drawing, Widget

MIDDLE = (WIDTH / 2, HEIGHT / 2 + 26)
_STEP, _MARGIN = 44, 16


def only_flows(root: Group) -> bool:
    """Whether it can be refitted: nothing in it is placed or sized for the full layout."""
    return all(
        each.compact is not None
        or (
            (each.at is None or (each is root and each.at == MIDDLE))
            and not (isinstance(each, Drawing) and each.size[0] > COMPACT_WIDTH - 32)
        )
        for each in widgets_in(root)
    )


class Overrides:
    """Puts each widget's `compact` values in place of its own, and back."""

    def __init__(self) -> None:
        self._usual: dict[Widget, dict[str, object]] = {}

    def apply(self, roots: list[Group]) -> None:
        widgets = [each for root in roots for each in widgets_in(root) if each.compact]
        self._usual = {
            each: self._usual.get(each) or _swap(each, dict(each.compact or {})) for each in widgets
        }

    def undo(self) -> None:
        while self._usual:
            _swap(*self._usual.popitem())


def _swap(widget: Widget, values: dict[str, object]) -> dict[str, object]:
    before = {name: getattr(widget, name) for name in values}
    for name, value in values.items():
        setattr(widget, name, value)
    return before


def pin_to_corners(node: Node, window: pygame.FRect) -> Node:
    """The bar, with each of its parts as far from the window's nearest edges as from the layout's."""
    widget, at, anchor, view = node
    assert isinstance(view, GroupView)

    def moved(point: Point | None) -> Point | None:
        return point and (
            point[0] + window.left + (window.width - COMPACT_WIDTH) * round(2 * point[0] / COMPACT_WIDTH) / 2,
            point[1] + (window.top if point[1] < COMPACT_HEIGHT / 2 else window.bottom - COMPACT_HEIGHT),
        )

    return widget, at, anchor, view._replace(children=[(w, moved(p), a, k) for w, p, a, k in view.children])


class Scroll:
    """`offset` is how far the panel on top has moved up. The wheel, the arrows and the focus move it."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._most = 0.0
        self._panel: object = None
        self._chosen: Control | None = None

    def step(self, steps: int) -> bool:
        """Move down by `steps`, if there is anywhere to move. Returns whether there is."""
        self.offset = max(0.0, min(self._most, self.offset + steps * _STEP))
        return self._most > 0

    def follow(self, panel: object, height: float, room: pygame.FRect, chosen: Control | None) -> None:
        """Take note of the panel as it is laid out now, and bring a newly `chosen` control into `room`."""
        if panel is not self._panel:
            self._panel, self.offset = panel, 0.0
        elif chosen is not self._chosen and chosen and (rect := chosen.rect):
            self.offset += max(0, rect.bottom + _MARGIN - room.bottom) - max(0, room.top + _MARGIN - rect.top)
        self._most, self._chosen = max(0.0, height - room.height), chosen
        self.step(0)

    def draw(self, canvas: Canvas, room: pygame.FRect) -> None:
        if self._most:
            share = room.height / (room.height + self._most)
            canvas.box((room.right - 6, room.top, 6, room.height), "ink")
            canvas.box((room.right - 6, room.top + self.offset * share, 6, room.height * share), "accent")
