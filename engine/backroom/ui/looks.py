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
from .widgets import Button, Control, Drawing, Label, NumberField, Widget, now

Draw = Callable[[Canvas, pygame.FRect], object]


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


class GroupLook(NamedTuple):
    direction: str
    skin: str | None
    gap: float
    padding: tuple[float, ...]
    align: str
    opacity: float
    children: "list[Node]"


Look = LabelLook | DrawingLook | ButtonLook | FieldLook | GroupLook
# A widget, its `at`, its `anchor` and its look.
Node = tuple[Widget, Point | None, str, Look]


def survey(widget: Widget, waiting: bool, usable: dict[Control, bool]) -> Node:
    """The look of `widget` and of all that is visible in it. Each control found is added to `usable`.

    While `waiting` for an animation, only the controls that act `always` are usable.
    """
    look: Look
    if isinstance(widget, Button):
        can = usable[widget] = (widget.always or not waiting) and bool(now(widget.enabled))
        look = ButtonLook(
            str(now(widget.label if widget.caption is None else widget.caption)),
            can,
            now(widget.style),
            widget.picture and now(widget.picture),
            widget.key,
            widget.pad,
            widget.overprint,
            widget.width,
            widget.height,
        )
    elif isinstance(widget, Group):
        children = [survey(child, waiting, usable) for child in widget if now(child.visible)]
        padding, opacity = tuple(widget.padding), now(widget.opacity)
        look = GroupLook(widget.direction, widget.skin, widget.gap, padding, widget.align, opacity, children)
    elif isinstance(widget, Label):
        colour = widget.colour() if callable(widget.colour) else widget.colour
        code = colour if colour is None or isinstance(colour, str) else colour_code(colour)
        look = LabelLook(str(now(widget.text)), widget.style, code, widget.width, widget.align, widget.lines)
    elif isinstance(widget, Drawing):
        look = DrawingLook(widget.size[0], widget.size[1], widget.draw)
    elif isinstance(widget, NumberField):
        usable[widget] = (widget.always or not waiting) and bool(now(widget.enabled))
        look = FieldLook(now(widget.label), widget.digits, widget.selected, widget.width)
    else:
        raise TypeError(f"a group holds widgets, not {widget!r}")
    at = widget.at
    return widget, None if at is None else (at[0], at[1]), widget.anchor, look
