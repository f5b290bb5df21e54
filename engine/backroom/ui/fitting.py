"""Measures the words of widgets, and sizes the widgets to them.

A panel, and each widget that has an `at`, is fitted as a whole: all its words share one lettering. That is
the first in which it fits its room, with its key caps or else without them.
"""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from ..drawing.canvas import Canvas, Point
from ..drawing.paragraphs import longest_word
from ..drawing.scale import COMPACT_HEIGHT, COMPACT_WIDTH, HEIGHT, WIDTH
from ..drawing.typesetter import Lettering
from ..texts import Texts, key_text
from .compact import MIDDLE
from .group import Group
from .sizes import sizes
from .views import (
    ButtonView,
    DrawingView,
    FieldView,
    GroupView,
    LabelView,
    Node,
    SliderView,
    View,
    caption_size,
    keycap_width,
    label_type,
    shown_digits,
)
from .widgets import Button, Widget, now

# Text gives up room to the rest of its row down to this share of it. Then the row wraps.
_LEAST_SHARE = 0.35
_EDGE = 4
_NARROW_BUTTON, _NARROW_MARGINS = 60, 12


class Fitted(NamedTuple):
    """A widget with its size. A label's view has its text in lines, and a group's has no children."""

    widget: Widget
    at: Point | None
    anchor: str
    view: View
    size: Point
    lettering: Lettering
    children: "list[Fitted]"


class _Step(NamedTuple):
    lettering: Lettering
    has_keys: bool
    is_brief: bool = False


class Fitter:
    """Fits widgets to one canvas as it is now, and keeps each result until the widget changes."""

    def __init__(self, canvas: Canvas, text: Texts) -> None:
        self.canvas, self.text = canvas, text
        self._known: dict[Widget, tuple[object, Fitted]] = {}
        self._earlier = self._known

    def fit_root(self, root: Node, room: pygame.FRect) -> Fitted:
        """Fit a layer. A panel in the middle has all of `room`."""
        self._earlier, self._known = self._known, {}
        return self.fit(root, (room.width - 2 * _EDGE, room.height) if root[1] == MIDDLE else None)

    def fit(self, node: Node, room: Point | None = None) -> Fitted:
        widget, painter = node[0], self.canvas.painter
        wanted = (node, room := widget.max_size or room)
        known, fitted = self._known.get(widget) or self._earlier.get(widget) or (None, None)
        if fitted is None or known != wanted:
            fitted = self._fit(node, room)
        # Text that was left out of a loading frame had no width.
        if painter.is_complete:
            self._known[widget] = (wanted, fitted)
        return fitted

    def _fit(self, node: Node, given: Point | None) -> Fitted:
        window, scrolling = self.canvas.window.inflate(-2 * _EDGE, 0), None
        width, height = given or window.size
        for step in self._steps(may_enlarge=given is not None):
            with self.canvas.painter.lettered(step.lettering):
                attempt = _Attempt(self, step, node)
                fitted = attempt.fit(node, min(width, window.width))
            if not attempt.is_crowded and (given or not attempt.has_grown):
                if fitted.size[1] <= height + 1:
                    break
                scrolling = scrolling or (fitted if step.lettering.times <= 1 else None)
        else:
            fitted = scrolling if scrolling and node[1] == MIDDLE and self.canvas.is_compact else fitted
        return fitted._replace(at=self._place(fitted, is_kept_in=attempt.has_grown))

    def _steps(self, *, may_enlarge: bool) -> Iterator[_Step]:
        letterings = self.canvas.painter.letterings()
        for lettering in letterings:
            if lettering.times <= 1:
                yield from (_Step(lettering, True), _Step(lettering, False))
            elif may_enlarge:
                yield _Step(lettering, True)
        yield _Step(letterings[-1], False, is_brief=True)

    def _place(self, fitted: Fitted, *, is_kept_in: bool) -> Point | None:
        at, window = fitted.at, self.canvas.window
        if at is None or at == MIDDLE:
            return at
        if not window.inflate(8, 8).collidepoint(at):
            has_only_full_place = self.canvas.is_compact and "at" not in (fitted.widget.compact or ())
            return (
                (at[0] * COMPACT_WIDTH / WIDTH, at[1] * COMPACT_HEIGHT / HEIGHT)
                if has_only_full_place
                else at
            )
        box = pygame.FRect((0, 0), fitted.size).move_to(**{fitted.anchor: at})
        return getattr(box.clamp(window), fitted.anchor) if is_kept_in else at


class _Attempt:
    """Sizes a widget and all that flows in it, at one step.

    It `has_grown` if anything is wider than it was made, and `is_crowded` if any words have no room.
    """

    def __init__(self, fitter: Fitter, step: _Step, root: Node) -> None:
        self._fitter, self._canvas, self._step = fitter, fitter.canvas, step
        self._sizes, self._space = sizes(self._canvas), self._canvas.theme.space
        self.has_grown = self.is_crowded = False
        # Widgets that were given one width grow together, so that columns stay in line.
        self._shared: dict[tuple[type, float], float] = {}
        self._share_widths(root)

    def fit(self, node: Node, room: float) -> Fitted:
        widget, at, anchor, view = node
        usual = self._sizes
        size: Point
        match view:
            case GroupView():
                return self._group(node, view, room)
            case LabelView():
                view, size = self._label(view, room)
            case ButtonView():
                view, size = self._button(widget, view, room)
            case FieldView():
                least = min(view.width, usual.widest_field)
                words = max(
                    self._canvas.text_width(view.label) + 5,
                    self._canvas.text_width(shown_digits(view), size=usual.field_text, font="strong"),
                )
                size = (self._grown(least, words + 2 * usual.field_margin, room), self._height(48, 22))
            case SliderView():
                size = (min(view.width, room), usual.control or 36)
            case _:
                size = (view.width, view.height)
        return Fitted(widget, at, anchor, view, size, self._step.lettering, [])

    def _share_widths(self, node: Node) -> None:
        widget, _, _, view = node
        if isinstance(view, GroupView):
            for child in view.children:
                if child[1] is None:
                    self._share_widths(child)
        elif isinstance(view, LabelView) and view.width and view.lines == 1:
            key = (LabelView, view.width)
            self._shared[key] = max(self._shared.get(key, 0), self._width_of(view, view.text.split("\n")))
        elif isinstance(view, ButtonView) and (width := self._given_width(widget, view)):
            needed = self._caption_width(widget, self._as_shown(widget, view))
            self._shared[ButtonView, width] = max(self._shared.get((ButtonView, width), 0), needed)

    def _grown(self, least: float, needed: float, room: float) -> float:
        self.has_grown |= needed > least + 1
        self.is_crowded |= needed > room + 1
        return min(room, least if needed <= least + 1 else _even(needed))

    def _height(self, given: float, text: float) -> float:
        times = self._step.lettering.times
        if control := self._sizes.control:
            return _even(control * max(1, times))
        return given if times <= 1 else max(given, _even(text * times + 18))

    def _width_of(self, view: LabelView, lines: list[str]) -> float:
        font, size, _ = label_type(self._canvas, view.style)
        return max(self._canvas.text_width(line, size=size, font=font) for line in lines)

    def _label(self, view: LabelView, room: float) -> tuple[LabelView, Point]:
        canvas, lines = self._canvas, view.text.split("\n")
        (font, size, pitch), needed = label_type(canvas, view.style), self._width_of(view, lines)
        if view.lines == 1 and view.width:
            shared = self._shared.get((LabelView, view.width), needed)
            self.has_grown |= shared > view.width + 1
            width = min(room, max(view.width, shared))
        else:
            usual = self._sizes.widest_label if view.lines != 1 else room
            width = min(room, (view.width or usual) * max(1, self._step.lettering.times))
        if needed > width + 1:
            lines = canvas.wrap(view.text, width, size=size, font=font)
            # An address or a row of letters that is wider than any room is rightly broken.
            if width < (word := longest_word(canvas, view.text, lines, size, font)) < canvas.window.width:
                width = self._grown(width, word * 1.03 + 2, room)
                lines = canvas.wrap(view.text, width, size=size, font=font)
            self.has_grown |= len(lines) > (view.lines or len(lines))
            needed = self._width_of(view, lines)
        height = max(len(lines), view.lines or 0) * pitch
        return view._replace(text="\n".join(lines)), (width if view.width else needed, height)

    def _given_width(self, widget: Widget, view: ButtonView) -> float | None:
        is_for_this_layout = not self._sizes.control or "width" in (widget.compact or ())
        return view.width if is_for_this_layout and not (view.overprint or view.picture) else None

    def _as_shown(self, widget: Widget, view: ButtonView) -> ButtonView:
        if self._step.is_brief and isinstance(widget, Button) and widget.brief:
            view = view._replace(caption=now(widget.brief))
        return view if self._step.has_keys else view._replace(key=None)

    def _caption_width(self, widget: Widget, view: ButtonView) -> float:
        """The least width for the caption and its key."""
        canvas, text, usual = self._canvas, self._fitter.text, self._sizes
        hints = [key_text(text, view.key)]
        if not usual.has_key_frame:
            # Without a frame, a longer name would read as part of the caption.
            hints = hints if len(hints[0]) == 1 and not self._given_width(widget, view) else [""]
        elif self._step.has_keys and f"key_pad_{view.pad}" in text and not canvas.theme.grid:
            hints.append(key_text(text, f"pad_{view.pad}"))
        size = 19 if usual.control else caption_size(view)
        words = canvas.text_width(view.caption, size=size, font=usual.caption_font)
        is_narrow = 0 < (view.width or 0) <= _NARROW_BUTTON and not usual.control
        margins = _NARROW_MARGINS if is_narrow else usual.caption_margins[1]
        return words + max(keycap_width(canvas, hint) for hint in hints) + margins

    def _button(self, widget: Widget, view: ButtonView, room: float) -> tuple[ButtonView, Point]:
        usual = self._sizes
        if view.overprint or view.picture:
            if usual.chip and not view.overprint and view.width == view.height:
                return view, (usual.chip, usual.chip)
            return view, (view.width or usual.least_button, view.height)
        view = self._as_shown(widget, view)
        needed, height = self._caption_width(widget, view), self._height(view.height, caption_size(view))
        if given := self._given_width(widget, view):
            shared = self._shared.get((ButtonView, given), needed)
            width = self._grown(
                max(given, usual.least_button * bool(usual.control)), max(needed, min(shared, room)), room
            )
        else:
            roomy = needed + (usual.caption_margins[0] - usual.caption_margins[1]) * self._step.has_keys
            width = self._grown(max(usual.least_button, _even(roomy)), needed, room)
        return view._replace(height=usual.control or view.height), (width, height)

    def _cell(self, node: Node, room: float) -> Fitted:
        """A compact cell that has a size keeps its shape: at half that size, unless `compact` gives one."""
        (widget, at, anchor, view), control = node, self._sizes.control
        if not (control and isinstance(view, ButtonView | DrawingView) and view.width and view.height):
            return self.fit(node, room)
        is_given = not {"width", "height", "size"}.isdisjoint(widget.compact or ())
        share = min(1 if is_given else max(0.5, control / view.height), 1, room / view.width)
        width, height = (2 * int(side * share / 2) for side in (view.width, view.height))
        if isinstance(view, ButtonView):
            view = view._replace(height=control)
            self.is_crowded |= (
                self._canvas.text_width(view.caption, size=19) > width - 4 and not view.overprint
            )
        return Fitted(widget, at, anchor, view, (width, height), self._step.lettering, [])

    def _group(self, node: Node, view: GroupView, room: float) -> Fitted:
        usual, nodes = self._sizes, view.children
        view = view._replace(
            gap=min(view.gap * usual.gap_share, usual.widest_gap),
            padding=tuple(map(min, view.padding, usual.widest_padding)),
            min_size=(min(view.min_size[0], room), view.min_size[1]),
            children=[],
        )
        room -= 2 * view.padding[0] * self._space if view.skin else 0
        flowing, gap = [child for child in nodes if child[1] is None], view.gap * self._space
        if view.columns:
            children = [self._cell(child, (room + gap) / view.columns - gap) for child in flowing]
        elif view.direction != "row":
            children = [self.fit(child, room) for child in flowing]
        elif len(rows := self._rows(flowing, room, gap)) == 1:
            children = rows[0]
        else:
            self.has_grown = True
            line = view._replace(skin=None, is_fading=False, min_size=(0, 0))
            children = [self._sized((Group(), None, "center", line), line, row) for row in rows]
            view = view._replace(direction="column")
        rest = iter(children)
        in_order = [next(rest, None) if child[1] is None else self._fitter.fit(child) for child in nodes]
        return self._sized(node, view, [child for child in in_order if child])

    def _rows(self, nodes: list[Node], room: float, gap: float) -> list[list[Fitted]]:
        """One row, if need be with its widest text wrapped; or else as many as it takes."""
        fitted = [self.fit(node, room) for node in nodes]
        spare = room - sum(each.size[0] + gap for each in fitted) + gap
        texts = [index for index, node in enumerate(nodes) if _has_text(node)]
        if spare < -1 and texts:
            index = max(texts, key=lambda index: fitted[index].size[0])
            if (left := fitted[index].size[0] + spare) >= _LEAST_SHARE * room:
                was_crowded, self.is_crowded = self.is_crowded, False
                narrower = self.fit(nodes[index], left)
                if not self.is_crowded and narrower.size[0] <= left + 1:
                    fitted[index] = narrower
                self.is_crowded = was_crowded
        rows: list[list[Fitted]] = [[]]
        left = room
        for each in fitted:
            if isinstance(each.view, DrawingView) and each.view.fills:
                each = each._replace(size=(each.size[0] + max(0, spare), each.size[1]))
            # A drawing without width only props its row open.
            if left < room - gap and each.size[0] > left + 1:
                rows.append([])
                left = room
            rows[-1].append(each)
            left -= each.size[0] + gap
        return rows

    def _sized(self, node: Node, view: GroupView, children: list[Fitted]) -> Fitted:
        width, height = content_size(view, children, self._space)
        if view.skin and any(child.at is None for child in children):
            width, height = (
                width + 2 * view.padding[0] * self._space,
                height + 2 * view.padding[1] * self._space,
            )
        size = (max(width, view.min_size[0]), max(height, view.min_size[1]))
        return Fitted(*node[:3], view, size, self._step.lettering, children)


def content_size(view: GroupView, children: list[Fitted], space: float) -> Point:
    """The size of what flows in a group."""
    flowing = [child.size for child in children if child.at is None]
    if not flowing:
        return 0, 0
    (widths, heights), gaps = zip(*flowing, strict=True), view.gap * space * (len(flowing) - 1)
    if view.columns:
        gap, rows = cell_gap(view, space), -(-len(flowing) // view.columns)
        return min(view.columns, len(flowing)) * (max(widths) + gap) - gap, rows * (max(heights) + gap) - gap
    return (
        (sum(widths) + gaps, max(heights)) if view.direction == "row" else (max(widths), sum(heights) + gaps)
    )


def cell_gap(view: GroupView, space: float) -> float:
    # An even number of units, or the gaps would differ in the pixel look.
    return 2 * round(view.gap * space / 2)


def _even(length: float) -> float:
    return 2 * -(-length // 2)


def _has_text(node: Node) -> bool:
    view = node[3]
    return isinstance(view, LabelView) or (isinstance(view, GroupView) and any(map(_has_text, view.children)))
