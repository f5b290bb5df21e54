"""Groups of widgets: columns, rows, grids, dialogs and pages."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar, Unpack

import pygame

from ..arguments import (
    require_function,
    require_one_of,
    require_optional_function,
    require_pair,
    whole_amount,
)
from ..documents import suggest
from ..drawing.canvas import Canvas, Point
from ..input.keys import known_key
from ..texts import Texts
from .options import ButtonOptions, GroupOptions, LabelOptions, RowOptions, SliderOptions, WidgetOptions
from .widgets import Button, Control, Drawing, Label, Live, Slider, Toggle, Widget, now

W = TypeVar("W", bound=Widget)


def _make(kind: type[W], **options: Any) -> W:
    known = [each.name for each in fields(kind) if each.init]
    for name in options.keys() - known:
        raise TypeError(f"a {kind.__name__.lower()} has no option {name!r}. {suggest(name, known)}")
    if options.get("key") is not None:
        options["key"] = known_key(options["key"])
    return kind(**options)


@dataclass(eq=False, kw_only=True)
class Group(Widget):
    """Lays out its widgets in order, on `skin` if it has one. `gap` and `padding` count `Theme.space`.

    It is at least `min_size`, so that nothing round it moves as its widgets come and go.
    Wherever a widget takes a text or a flag, a function works too, and is asked every frame.
    Every widget takes `at=(x, y)`, `anchor="center"`, `visible=True`, `max_size` and `compact={...}`.
    """

    direction: Literal["column", "row"] = "column"
    skin: Literal["panel", "parchment", "plaque"] | None = None
    gap: float = 2
    padding: tuple[float, float] = (6, 5)
    align: Literal["start", "center"] = "center"
    opacity: Live[float] = 1.0
    min_size: Point = (0, 0)
    _children: list[Widget] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_one_of(self.direction, ("column", "row"), "direction")
        require_one_of(self.align, ("start", "center"), "align")
        require_one_of(self.skin or "panel", ("panel", "parchment", "plaque"), "skin")
        require_pair(self.padding, "padding")
        require_pair(self.min_size, "min_size")

    def __iter__(self) -> Iterator[Widget]:
        return iter(self._children)

    def label(self, text: Live[object], **options: Unpack[LabelOptions]) -> Label:
        """Add text. Options: `style` ("title", "heading", "body", "strong", "small"), `colour`,
        `width`, `align` and `lines` (with 1, it is at least `width` wide, and wraps only if it must).
        """
        return self.add(_make(Label, text=text, **options))

    def button(
        self, label: Live[str], action: Callable[[], object], **options: Unpack[ButtonOptions]
    ) -> Button:
        """Add a button that calls `action()`. Options: `key`, `pad` ("a", "x", "y"), `enabled`, `autofocus`,
        `style` ("plain", "primary", "go", "stop"), `caption`, `picture`, `overprint`, `width`, `height`, and
        `always` (it acts during animations too).
        """
        require_function(action, f"the action of the button {label!r}")
        return self.add(_make(Button, label=label, action=action, **options))

    def toggle(
        self,
        label: Live[str],
        on_change: Callable[[bool], object] = lambda value: None,
        *,
        value: Live[bool] = False,
        **options: Unpack[ButtonOptions],
    ) -> Toggle:
        """Add a button that is on or off. Read or assign its `value`; `on_change(value)` hears the player.

        If `value` is a function, the state is yours, and `on_change` sets it. The options are a button's.
        """
        require_function(on_change, "on_change", "value")
        toggle: Toggle = _make(Toggle, label=label, action=lambda: on_change(toggle.flip()), **options)
        toggle.value = value
        return self.add(toggle)

    def slider(
        self,
        label: Live[str],
        least: Live[int],
        most: Live[int],
        on_change: Callable[[int], object] = lambda value: None,
        *,
        value: int | None = None,
        **options: Unpack[SliderOptions],
    ) -> Slider:
        """Add a slider for a whole number. Read or assign its `value`; `on_change(value)` hears the player.

        It shows no text: add a label for that. Options: `step`, `width`, `enabled`, `autofocus`, `always`.
        """
        require_function(on_change, "on_change", "value")
        if not all(callable(end) or type(end) is int for end in (least, most)):
            raise TypeError(f"a slider runs between whole numbers, not from {least!r} to {most!r}")
        slider: Slider = _make(
            Slider, label=label, least=least, most=most, action=lambda: on_change(slider.value), **options
        )
        if value is not None:
            slider.value = value
        return self.add(slider)

    def drawing(
        self, size: Point, draw: Callable[[Canvas, pygame.FRect], object], **options: Unpack[WidgetOptions]
    ) -> Drawing:
        """Add room of `size`, which `draw(canvas, rect)` fills every frame."""
        require_pair(size, "size")
        require_function(draw, "draw", "canvas", "rect")
        return self.add(_make(Drawing, size=size, draw=draw, **options))

    def picture(
        self,
        name: Live[str],
        size: Point,
        *,
        sheet: tuple[int, int] | None = None,
        frame: Live[int] = 0,
        smooth: bool = True,
        **options: Unpack[WidgetOptions],
    ) -> Drawing:
        """Add a picture from the assets. `sheet`, `frame` and `smooth` are those of `Canvas.image`."""

        def draw(canvas: Canvas, rect: pygame.FRect) -> None:
            canvas.image(now(name), rect, sheet=sheet, frame=now(frame), smooth=smooth)

        return self.drawing(size, draw, **options)

    def row(self, **options: Unpack[RowOptions]) -> Group:
        """Add a group that runs from left to right. The options are the fields of `Group`."""
        return self.add(_make(Group, direction="row", **options))

    def column(self, **options: Unpack[GroupOptions]) -> Group:
        """Add a group that runs from top to bottom. The options are the fields of `Group`."""
        return self.add(_make(Group, **options))

    def grid(self, columns: int, **options: Unpack[RowOptions]) -> Grid:
        """Add a board, which its widgets fill row by row. The options are the fields of `Group`."""
        return self.add(_make(Grid, columns=columns, **options))

    def add(self, widget: W) -> W:
        """Add a widget that is already made, such as a `BetField`."""
        self._children.append(widget)
        return widget

    def remove(self, widget: Widget) -> None:
        """Take one widget out."""
        self._children.remove(widget)

    def clear(self) -> None:
        """Take every widget out."""
        self._children.clear()


@dataclass(eq=False, kw_only=True)
class Grid(Group):
    """Cells of one size, `columns` to a row. A hidden one leaves a hole.

    The focus moves over disabled cells too, and the arrows never leave for the top bar.
    """

    columns: int
    gap: float = 1.4

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_amount(self.columns, "a grid's columns", least=1)

    def add(self, widget: W) -> W:
        """Add a widget that is already made, as the next cell."""
        if isinstance(widget, Control):
            widget.board = self
        return super().add(widget)


@dataclass(eq=False, kw_only=True)
class Dialog(Group):
    """A group that has the input to itself until it is closed."""

    on_cancel: Callable[[], object] | None = None
    dim: float = 0.55
    _on_close: Callable[[Dialog], None] | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        require_optional_function(self.on_cancel, "on_cancel")

    @property
    def is_open(self) -> bool:
        """Whether it is still up."""
        return self._on_close is not None

    def close(self) -> None:
        """Take it down, and give the focus back."""
        on_close, self._on_close = self._on_close, None
        if on_close:
            on_close(self)


def widgets_in(widget: Widget) -> Iterator[Widget]:
    """`widget`, and all that is under it."""
    yield widget
    for child in widget if isinstance(widget, Group) else ():
        yield from widgets_in(child)


def controls_in(widget: Widget, *, hidden: bool = False) -> Iterator[Control]:
    """The controls in and under `widget` that are visible; with `hidden`, all of them."""
    if isinstance(widget, Control | Group) and (hidden or now(widget.visible)):
        if isinstance(widget, Control):
            yield widget
        else:
            for child in widget:
                yield from controls_in(child, hidden=hidden)


class Pager:
    """For a list of `count` things, `per_page` to a page. `page` is the one on show, from 0."""

    def __init__(self, count: int, per_page: int = 1) -> None:
        self.page = 0
        self._per_page = whole_amount(per_page, "per_page", least=1)
        self._pages = -(-whole_amount(count, "count") // per_page)

    def showing(self, index: int) -> Callable[[], bool]:
        """The `visible` of the widget for thing number `index`."""
        return lambda: self.page == index // self._per_page

    def add_buttons(self, row: Group, text: Callable[..., str] | None = None, *, width: float = 130) -> None:
        """Add Previous, the page's number and Next to `row`, if there is more than one page.

        Pass `stage.text` for them to be in the host's words.
        """
        if self._pages > 1:
            say, size = text or Texts(), ButtonOptions(width=width, height=44, autofocus=False)
            row.button(say("previous"), lambda: self._turn(-1), **size)
            row.label(
                lambda: say("page", page=self.page + 1, pages=self._pages),
                width=0.7 * width,
                lines=1,
                compact={"width": 60},
            )
            row.button(say("next"), lambda: self._turn(1), **size)

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % self._pages
