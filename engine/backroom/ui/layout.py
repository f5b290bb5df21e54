"""Works out where each widget goes."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from ..drawing.canvas import Canvas, Point
from ..texts import Texts, key_text
from .compact import MIDDLE, CompactFitter
from .views import (
    COMPACT_CONTROL,
    ButtonView,
    DrawingView,
    FieldView,
    GroupView,
    LabelView,
    Node,
    SliderView,
    SpotView,
    View,
    caption_size,
    field_height,
    keycap_width,
    label_lines,
    label_type,
)
from .widgets import Widget


class Placed(NamedTuple):
    """A widget's view in its place. `on_paper` is set if it lies on parchment; it fades with `fading`."""

    widget: Widget
    view: View
    box: tuple[float, float, float, float]
    on_paper: bool
    fading: tuple[Widget, ...]


def lay_out(
    canvas: Canvas, text: Texts, root: Node, room: pygame.FRect | None = None, scroll: float = 0
) -> list[Placed]:
    """Everything under `root`, back to front. Each widget's `rect` is set too.

    A compact layout has the `room` that it may fill. A root that is too tall for it moves up by `scroll`.
    """
    layout = _Layout(canvas, text)
    if room:
        root = CompactFitter(canvas, text, layout.measure).fitted(root, room.width - 8)
    rect = pygame.FRect((0, 0), layout.measure(root))
    setattr(rect, root[2], root[1])
    if room and root[1] == MIDDLE:
        rect.center = room.center
        rect.top = max(rect.top, room.top) - scroll
    return list(layout.place(root, rect, False, ()))


class _Layout:
    def __init__(self, canvas: Canvas, text: Texts) -> None:
        self._canvas = canvas
        self._text = text
        self._space = canvas.theme.space
        self._sizes: dict[Widget, Point] = {}

    def measure(self, node: Node) -> Point:
        size = self._sizes[node[0]] = self._size(node[3])
        return size

    def place(
        self, node: Node, rect: pygame.FRect, on_paper: bool, fading: tuple[Widget, ...]
    ) -> Iterator[Placed]:
        widget, _, _, view = node
        widget.rect, box = rect, (rect.x, rect.y, rect.w, rect.h)
        if not isinstance(view, GroupView):
            yield Placed(widget, view, box, on_paper, fading)
            return
        inner, paper_inside, fading = rect, on_paper, (*fading, widget) if view.is_fading else fading
        if view.skin and rect.width:
            yield Placed(widget, view._replace(children=[]), box, on_paper, fading)
            inner = rect.inflate(-2 * view.padding[0] * self._space, -2 * view.padding[1] * self._space)
            paper_inside = view.skin == "parchment"
        if any(view.min_size):
            inner = pygame.FRect((0, 0), self._group_size(view._replace(skin=None))).move_to(
                center=rect.center
            )
        (x, y), share = inner.topleft, 0.5 if view.align == "center" else 0
        cell, number = self._cell(view) if view.columns else (0, 0), 0
        for child in view.children:
            (width, height), at = self._sizes[child[0]], child[1]
            if at is not None:
                spot = pygame.FRect(0, 0, width, height)
                setattr(spot, child[2], at)
            elif view.columns:
                (row, column), gap = divmod(number, view.columns), self._cell_gap(view)
                spot = pygame.FRect((x + column * (cell[0] + gap), y + row * (cell[1] + gap)), cell)
                if not isinstance(child[3], ButtonView) or child[3].picture:
                    spot.inflate_ip(width - cell[0], height - cell[1])
                number += 1
            elif view.direction == "row":
                spot = pygame.FRect(x, y + (inner.height - height) * share, width, height)
                x += width + view.gap * self._space
            else:
                spot = pygame.FRect(x + (inner.width - width) * share, y, width, height)
                y += height + view.gap * self._space
            yield from self.place(child, spot, paper_inside if at is None else on_paper, fading)

    def _size(self, view: View) -> Point:
        canvas = self._canvas
        match view:
            case GroupView():
                width, height = self._group_size(view)
                return max(width, view.min_size[0]), max(height, view.min_size[1])
            case LabelView():
                (font, size, pitch), lines = label_type(canvas, view), label_lines(canvas, view)
                width = view.width or max(canvas.text_width(line, size=size, font=font) for line in lines)
                return width, max(len(lines), view.lines or 0) * pitch
            case ButtonView() if (
                view.width
                and f"key_pad_{view.pad}" in self._text
                and not (canvas.is_compact or canvas.theme.grid)
            ):
                # A pad's "Select" is far wider than "F1", and in a longer language would crush the caption.
                cap = keycap_width(canvas, key_text(self._text, f"pad_{view.pad}"))
                caption = canvas.text_width(view.caption, size=caption_size(view), font="strong")
                return max(view.width, round(0.75 * caption + cap + 22)), view.height
            case ButtonView() if view.width:
                return view.width, view.height
            case ButtonView():
                caption = canvas.text_width(view.caption, size=caption_size(view), font="strong")
                return max(
                    caption + keycap_width(canvas, key_text(self._text, view.key)) + 48, 110
                ), view.height
            case FieldView():
                return view.width, field_height(canvas)
            case SliderView():
                return view.width, COMPACT_CONTROL if canvas.is_compact else 36
            case DrawingView() | SpotView():
                return view.width, view.height

    def _group_size(self, view: GroupView) -> Point:
        measured = [(self.measure(child), child[1]) for child in view.children]
        sizes = [size for size, at in measured if at is None]
        if not sizes:
            return 0, 0
        widths, heights = zip(*sizes, strict=True)
        gaps = view.gap * self._space * (len(sizes) - 1)
        row = view.direction == "row"
        width, height = (sum(widths) + gaps, max(heights)) if row else (max(widths), sum(heights) + gaps)
        if view.columns:
            (width, height), gap = self._cell(view), self._cell_gap(view)
            columns, rows = min(view.columns, len(sizes)), -(-len(sizes) // view.columns)
            width, height = columns * (width + gap) - gap, rows * (height + gap) - gap
        if view.skin:
            return width + 2 * view.padding[0] * self._space, height + 2 * view.padding[1] * self._space
        return width, height

    def _cell(self, view: GroupView) -> Point:
        """The size of a grid's cells: that of its largest widget, which has been measured."""
        sizes = [self._sizes[child[0]] for child in view.children if child[1] is None] or [(0, 0)]
        return max(size[0] for size in sizes), max(size[1] for size in sizes)

    def _cell_gap(self, view: GroupView) -> float:
        # An even number of units, or the gaps would differ in the pixel look.
        return 2 * round(view.gap * self._space / 2)
