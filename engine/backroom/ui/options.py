"""The options of each kind of widget, for type checkers and editors."""

from collections.abc import Callable, Mapping
from typing import Literal, TypedDict

import pygame

from ..drawing.canvas import Align, Canvas, Point
from ..drawing.theme import Colour
from .widgets import Anchor, ButtonStyle, Live, PadButton, TextStyle


class _Shown(TypedDict, total=False):
    anchor: Anchor
    visible: Live[bool]
    max_size: Point | None
    compact: Mapping[str, object] | None


class WidgetOptions(_Shown, total=False):
    """The options of every widget, which `Widget` explains."""

    at: Point | None


class LabelOptions(WidgetOptions, total=False):
    """A label wraps at `width`; with `lines=1` it is at least that wide."""

    style: TextStyle
    colour: Live[Colour] | None
    width: float | None
    align: Align
    lines: int | None


class _ControlOptions(WidgetOptions, total=False):
    enabled: Live[bool]
    always: bool
    autofocus: bool


class ButtonOptions(_ControlOptions, total=False):
    """`key` and `pad` press a button from anywhere. It shows `caption`, if given, in place of its label.

    It is at least `width` wide, and shows `brief` where there is no room for its caption.
    `picture` is its face, and `overprint(canvas, rect)` draws on that. With `always` it acts during
    animations too. Without `autofocus` it has the focus only once the player moves it there.
    """

    key: str | None
    pad: PadButton | None
    style: Live[ButtonStyle]
    caption: Live[str] | None
    brief: Live[str] | None
    picture: Live[str] | None
    overprint: Callable[[Canvas, pygame.FRect], object] | None
    width: float | None
    height: float


class SliderOptions(_ControlOptions, total=False):
    """`step` is how far one press moves a slider. The others are as a button's."""

    step: Live[int]
    width: float


class PopupOptions(_Shown, total=False):
    """The options of `popup`, which `Group` explains."""

    gap: float
    align: Literal["start", "center"]
    opacity: Live[float]


class RowOptions(PopupOptions, total=False):
    """The options of `row` and `column`, which `Group` explains."""

    at: Point | None
    skin: Literal["panel", "parchment", "plaque"] | None
    padding: tuple[float, float]
    min_size: Point


class GroupOptions(RowOptions, total=False):
    """The options of a `Group` of your own, such as a `BetField`."""

    direction: Literal["column", "row"]


class DialogOptions(GroupOptions, total=False):
    """Esc calls `on_cancel` in place of closing. `dim` is how much the rest darkens, from 0 to 1."""

    on_cancel: Callable[[], object] | None
    dim: float
