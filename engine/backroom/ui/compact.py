"""Refits widgets for a small surface: smaller controls, rows that wrap, and panels that scroll."""

from collections.abc import Callable

import pygame

from ..drawing.canvas import Canvas, Point
from ..drawing.painter import COMPACT_HEIGHT, COMPACT_WIDTH, HEIGHT, WIDTH
from ..texts import Texts, key_text
from .group import Group, widgets_in
from .views import (
    COMPACT_CONTROL,
    ButtonView,
    DrawingView,
    FieldView,
    GroupView,
    LabelView,
    Node,
    SliderView,
    View,
    keycap_width,
    label_type,
)
from .widgets import Control, Drawing, Widget

MIDDLE = (WIDTH / 2, HEIGHT / 2 + 26)
_CHIP, _FIELD, _LEAST_BUTTON, _PADDING = 42, 140, 40, (2.4, 2)
# What is left of a row must be this much of it, or else text goes below.
_LEAST_SHARE = 0.45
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
    """The bar, with each of its parts as far from the window's nearest corner as from the layout's."""
    widget, at, anchor, view = node
    assert isinstance(view, GroupView)

    def moved(point: Point | None) -> Point | None:
        return point and (
            point[0] + (window.left if point[0] < COMPACT_WIDTH / 2 else window.right - COMPACT_WIDTH),
            point[1] + (window.top if point[1] < COMPACT_HEIGHT / 2 else window.bottom - COMPACT_HEIGHT),
        )

    return widget, at, anchor, view._replace(children=[(w, moved(p), a, k) for w, p, a, k in view.children])


class CompactFitter:
    """Makes views that fit a width. `measure(node)` gives a node's size."""

    def __init__(self, canvas: Canvas, text: Texts, measure: Callable[[Node], Point]) -> None:
        self._canvas = canvas
        self._text = text
        self._measure = measure

    def fitted(self, node: Node, room: float) -> Node:
        widget, at, anchor, view = node
        is_off_screen = at and at != MIDDLE and not self._canvas.window.inflate(8, 8).collidepoint(at)
        if at and is_off_screen and "at" not in (widget.compact or ()):
            # It has only its place in the full layout.
            at = (at[0] * COMPACT_WIDTH / WIDTH, at[1] * COMPACT_HEIGHT / HEIGHT)
        new: View = view
        match view:
            case LabelView():
                new = self._label(view, room)
            case ButtonView():
                new = self._button(view, "width" in (widget.compact or ()), room)
            case FieldView():
                new = view._replace(width=min(view.width, _FIELD))
            case SliderView():
                new = view._replace(width=min(view.width, room))
            case GroupView():
                new = self._group(view, room)
        return widget, at, anchor, new

    def _label(self, view: LabelView, room: float) -> LabelView:
        font, size, _ = label_type(self._canvas, view)
        needed = 2 + max(
            self._canvas.text_width(line, size=size, font=font) for line in view.text.split("\n")
        )
        if needed > room:
            return view._replace(width=room if view.lines == 1 else min(view.width or room, room), lines=None)
        width = view.width and min(room, max(view.width, needed) if view.lines == 1 else view.width)
        return view._replace(width=width)

    def _button(self, view: ButtonView, has_width: bool, room: float) -> ButtonView:
        if view.overprint or view.picture:
            is_chip = not view.overprint and view.width == view.height
            return view._replace(width=_CHIP, height=_CHIP) if is_chip else view
        width = self._canvas.text_width(view.caption, size=19) + 16
        if has_width:
            width = max(width, view.width or 0)
        elif len(hint := key_text(self._text, view.key)) == 1:
            width += keycap_width(self._canvas, hint)
        return view._replace(
            width=min(room, max(_LEAST_BUTTON, 2 * round(width / 2))), height=COMPACT_CONTROL
        )

    def _cell(self, node: Node, room: float) -> Node:
        """A cell that has a size keeps its shape: at half that size, unless its `compact` gives one."""
        widget, at, anchor, view = node
        if not isinstance(view, ButtonView | DrawingView) or not (view.width and view.height):
            return self.fitted(node, room)
        is_given = not {"width", "height", "size"}.isdisjoint(widget.compact or ())
        share = 1 if is_given else min(1, max(0.5, COMPACT_CONTROL / view.height))
        width, height = (
            2 * int(side * min(share, room / view.width) / 2) for side in (view.width, view.height)
        )
        return widget, at, anchor, view._replace(width=width, height=height)

    def _group(self, view: GroupView, room: float) -> GroupView:
        space, whole = self._canvas.theme.space, self._canvas.window.width
        padding = tuple(map(min, view.padding, _PADDING))
        min_size = (min(view.min_size[0], room), view.min_size[1])
        view = view._replace(gap=min(view.gap / 2, 1.4), padding=padding, min_size=min_size)
        room -= 2 * padding[0] * space if view.skin else 0
        placed = [self.fitted(child, whole) for child in view.children if child[1] is not None]
        flowing = [child for child in view.children if child[1] is None]
        if view.columns or view.direction != "row":
            fit = self._cell if view.columns else self.fitted
            gap, columns = view.gap * space, view.columns or 1
            children = iter([fit(child, (room + gap) / columns - gap) for child in flowing])
            others = iter(placed)
            return view._replace(children=[next(children if c[1] is None else others) for c in view.children])
        rows: list[list[Node]] = [[]]
        left = room
        for child in flowing:
            can_shrink = isinstance(child[3], LabelView | GroupView) and left >= _LEAST_SHARE * room
            fitted = self.fitted(child, left if can_shrink else room)
            if rows[-1] and self._measure(fitted)[0] > left:
                fitted, left = self.fitted(child, room), room
                rows.append([])
            rows[-1].append(fitted)
            left -= self._measure(fitted)[0] + view.gap * space
        if len(rows) == 1:
            return view._replace(children=rows[0] + placed)
        line = view._replace(skin=None, is_fading=False, min_size=(0, 0))
        lines: list[Node] = [(Group(), None, "center", line._replace(children=row)) for row in rows]
        return view._replace(direction="column", children=lines + placed)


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
