"""The options of each kind of widget, for type checkers and editors."""

from collections.abc import Callable, Mapping
from typing import Literal, TypedDict

import pygame

from ..drawing.canvas import Align, Canvas, Point
from ..drawing.theme import Colour
from .widgets import Anchor, ButtonStyle, Live, TextStyle


class _Shown(TypedDict, total=False):
    anchor: Anchor
    visible: Live[bool]
    compact: Mapping[str, object] | None


class WidgetOptions(_Shown, total=False):
    at: Point | None


class LabelOptions(WidgetOptions, total=False):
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
    key: str | None
    pad: Literal["a", "x", "y", "back", "start"] | None
    style: Live[ButtonStyle]
    caption: Live[str] | None
    picture: Live[str] | None
    overprint: Callable[[Canvas, pygame.FRect], object] | None
    width: float | None
    height: float


class SliderOptions(_ControlOptions, total=False):
    step: Live[int]
    width: float


class PopupOptions(_Shown, total=False):
    gap: float
    align: Literal["start", "center"]
    opacity: Live[float]


class RowOptions(PopupOptions, total=False):
    at: Point | None
    skin: Literal["panel", "parchment", "plaque"] | None
    padding: tuple[float, float]


class GroupOptions(RowOptions, total=False):
    direction: Literal["column", "row"]


class DialogOptions(GroupOptions, total=False):
    on_cancel: Callable[[], object] | None
    dim: float
