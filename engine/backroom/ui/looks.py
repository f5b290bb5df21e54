"""The widgets as they are in one frame, with every function asked.

Layout and painting see nothing but these looks. So a frame whose looks equal the last one's can reuse its
layout and its strokes, and no field can be forgotten in that test.
"""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from ..drawing.canvas import Align, Canvas, Point
from ..drawing.theme import colour_code
from .group import Group
from .widgets import Button, Control, Drawing, Label, NumberField, Slider, Spot, Widget, now

Draw = Callable[[Canvas, pygame.FRect], object]

_make = tuple.__new__


class LabelLook(NamedTuple):
    text: str
    style: str
    colour: str | None
    width: float | None
    align: Align
    lines: int | None


class DrawingLook(NamedTuple):
    width: float
    height: float
    draw: Draw


class ButtonLook(NamedTuple):
    caption: str
    usable: bool
    style: str
    picture: str | None
    key: str | None
    pad: str | None
    overprint: Draw | None
    width: float | None
    height: float


class FieldLook(NamedTuple):
    label: str
    digits: str
    selected: bool
    width: float


class SliderLook(NamedTuple):
    share: float
    usable: bool
    width: float


class SpotLook(NamedTuple):
    width: float
    height: float


class GroupLook(NamedTuple):
    direction: str
    skin: str | None
    gap: float
    padding: tuple[float, ...]
    align: str
    is_fading: bool
    children: "list[Node]"


Look = LabelLook | DrawingLook | ButtonLook | FieldLook | SliderLook | SpotLook | GroupLook
# A widget, its `at`, its `anchor` and its look.
Node = tuple[Widget, Point | None, str, Look]


def survey(
    widget: Widget, waiting: bool, usable: dict[Control, bool], opacities: dict[Widget, float]
) -> Node:
    """The look of `widget` and of all that is visible in it. Each control found is added to `usable`.

    The opacity of each group that fades goes into `opacities`, since a fade needs no new layout.
    While `waiting` for an animation, only the controls that act `always` are usable.
    """
    # This runs for every widget in every frame, so `now` is written out, and the tuples are made directly.
    look: Look
    if isinstance(widget, Button):
        enabled, style, picture = widget.enabled, widget.style, widget.picture
        caption = widget.label if widget.caption is None else widget.caption
        can = usable[widget] = (widget.always or not waiting) and bool(
            enabled() if callable(enabled) else enabled
        )
        look = _make(
            ButtonLook,
            (
                str(caption() if callable(caption) else caption),
                can,
                style() if callable(style) else style,
                picture() if callable(picture) else picture,
                widget.key,
                widget.pad,
                widget.overprint,
                widget.width,
                widget.height,
            ),
        )
    elif isinstance(widget, Label):
        text, colour = widget.text, widget.colour
        if colour is not None:
            colour = colour() if callable(colour) else colour
            colour = colour if colour is None or isinstance(colour, str) else colour_code(colour)
        words = str(text() if callable(text) else text)
        look = _make(LabelLook, (words, widget.style, colour, widget.width, widget.align, widget.lines))
    elif isinstance(widget, Group):
        children, opacity = [], widget.opacity
        for child in widget:
            visible = child.visible
            if visible() if callable(visible) else visible:
                children.append(survey(child, waiting, usable, opacities))
        if is_fading := opacity != 1:
            opacities[widget] = opacity() if callable(opacity) else opacity
        look = _make(
            GroupLook,
            (
                widget.direction,
                widget.skin,
                widget.gap,
                tuple(widget.padding),
                widget.align,
                is_fading,
                children,
            ),
        )
    elif isinstance(widget, Drawing):
        look = _make(DrawingLook, (widget.size[0], widget.size[1], widget.draw))
    elif isinstance(widget, NumberField | Slider | Spot):
        can = usable[widget] = (widget.always or not waiting) and bool(now(widget.enabled))
        if isinstance(widget, NumberField):
            look = FieldLook(now(widget.label), widget.digits, widget.selected, widget.width)
        elif isinstance(widget, Slider):
            least, most = now(widget.least), now(widget.most)
            look = SliderLook((widget.value - least) / max(1, most - least), can, widget.width)
        else:
            look = SpotLook(*widget.size)
    else:
        raise TypeError(f"a group holds widgets, not {widget!r}")
    at = widget.at
    return widget, None if at is None else (at[0], at[1]), widget.anchor, look
