"""Reads the widgets into immutable views once a frame, and measures their parts.

Layout and painting see nothing but these views. So a frame whose views equal the last one's can reuse its
layout and its strokes, and no field can be forgotten in that test.
"""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from ..drawing.canvas import Align, Canvas, Font, Point
from ..drawing.theme import colour_code
from .group import Grid, Group
from .sizes import sizes
from .widgets import (
    LINE_HEIGHT,
    TEXT_STYLES,
    Button,
    Control,
    Drawing,
    Filler,
    Label,
    NumberField,
    Slider,
    Spot,
    Toggle,
    Widget,
    now,
)

Draw = Callable[[Canvas, pygame.FRect], object]

_make = tuple.__new__


class LabelView(NamedTuple):
    text: str
    style: str
    colour: str | None
    width: float | None
    align: Align
    lines: int | None


class DrawingView(NamedTuple):
    width: float
    height: float
    draw: Draw
    fills: bool = False


class ButtonView(NamedTuple):
    caption: str
    usable: bool
    style: str
    picture: str | None
    key: str | None
    pad: str | None
    overprint: Draw | None
    width: float | None
    height: float
    is_on: bool


class FieldView(NamedTuple):
    label: str
    digits: str
    selected: bool
    width: float


class SliderView(NamedTuple):
    share: float
    usable: bool
    width: float


class SpotView(NamedTuple):
    width: float
    height: float


class GroupView(NamedTuple):
    direction: str
    skin: str | None
    gap: float
    padding: tuple[float, ...]
    align: str
    is_fading: bool
    min_size: Point
    # 0 unless it is a grid.
    columns: int
    children: "list[Node]"


View = LabelView | DrawingView | ButtonView | FieldView | SliderView | SpotView | GroupView
# A widget, its `at`, its `anchor` and its view.
Node = tuple[Widget, Point | None, str, View]


def read_views(
    widget: Widget, waiting: bool, usable: dict[Control, bool], opacities: dict[Widget, float]
) -> Node:
    """Read `widget`, and all that is visible in it. Each control found is added to `usable`.

    The opacity of each group that fades goes into `opacities`, since a fade needs no new layout.
    While `waiting` for an animation, only the controls that act `always` are usable.
    """
    # This runs for every widget in every frame, so `now` is written out, and the tuples are made directly.
    view: View
    if isinstance(widget, Button):
        enabled, style, picture = widget.enabled, widget.style, widget.picture
        is_on = isinstance(widget, Toggle) and widget.value
        caption = widget.label if widget.caption is None else widget.caption
        can = usable[widget] = (widget.always or not waiting) and bool(
            enabled() if callable(enabled) else enabled
        )
        view = _make(
            ButtonView,
            (
                str(caption() if callable(caption) else caption),
                can,
                "go" if is_on else style() if callable(style) else style,
                picture() if callable(picture) else picture,
                widget.key,
                widget.pad,
                widget.overprint,
                widget.width,
                widget.height,
                is_on,
            ),
        )
    elif isinstance(widget, Label):
        text, colour = widget.text, widget.colour
        if colour is not None:
            colour = colour() if callable(colour) else colour
            colour = colour if colour is None or isinstance(colour, str) else colour_code(colour)
        words = str(text() if callable(text) else text)
        view = _make(LabelView, (words, widget.style, colour, widget.width, widget.align, widget.lines))
    elif isinstance(widget, Group):
        children, opacity = [], widget.opacity
        columns = widget.columns if isinstance(widget, Grid) else 0
        for child in widget:
            visible = child.visible
            if visible() if callable(visible) else visible:
                children.append(read_views(child, waiting, usable, opacities))
            elif columns and child.at is None:
                children.append((child, None, child.anchor, SpotView(0, 0)))
        if is_fading := opacity != 1:
            opacities[widget] = opacity() if callable(opacity) else opacity
        view = _make(
            GroupView,
            (
                widget.direction,
                widget.skin,
                widget.gap,
                tuple(widget.padding),
                widget.align,
                is_fading,
                widget.min_size,
                columns,
                children,
            ),
        )
    elif isinstance(widget, Filler):
        view = _make(DrawingView, (widget.least(), widget.size[1], widget.draw, True))
    elif isinstance(widget, Drawing):
        view = _make(DrawingView, (widget.size[0], widget.size[1], widget.draw, False))
    elif isinstance(widget, NumberField | Slider | Spot):
        can = usable[widget] = (widget.always or not waiting) and bool(now(widget.enabled))
        if isinstance(widget, NumberField):
            view = FieldView(now(widget.label), widget.digits, widget.selected, widget.width)
        elif isinstance(widget, Slider):
            least, most = now(widget.least), now(widget.most)
            view = SliderView((widget.value - least) / max(1, most - least), can, widget.width)
        else:
            view = SpotView(*widget.size)
    else:
        raise TypeError(f"a group holds widgets, not {widget!r}")
    at = widget.at
    return widget, None if at is None else (at[0], at[1]), widget.anchor, view


def label_type(canvas: Canvas, style: str) -> tuple[Font, float, float]:
    """A label's font, its size and the height of a line."""
    font, size, _ = TEXT_STYLES[style]
    text, pitch = sizes(canvas).label or (size, size * LINE_HEIGHT)
    return font, text, canvas.painter.pitch(pitch)


def caption_size(view: ButtonView) -> float:
    return 22 if view.height >= 48 else 19


def keycap_width(canvas: Canvas, hint: str) -> float:
    if not hint:
        return 0
    if not (usual := sizes(canvas)).has_key_frame:
        return round(canvas.text_width(hint, size=19)) + 6
    return round(max(22, canvas.text_width(hint, size=15, font=usual.key_font) + 10)) + 6


def shown_digits(view: FieldView) -> str:
    return view.digits if len(view.digits) <= 16 else "…" + view.digits[-15:]
