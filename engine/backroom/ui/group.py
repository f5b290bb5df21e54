"""A column or a row of widgets, and the methods that fill it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args

import pygame

from ..callbacks import require_function
from ..documents import suggest
from .canvas import Canvas, Point
from .controls import known_key
from .widgets import (
    TEXT_STYLES,
    Button,
    ButtonStyle,
    Control,
    Drawing,
    Label,
    Live,
    Widget,
    now,
    require_pair,
)

if TYPE_CHECKING:
    from .ui import UI

W = TypeVar("W", bound=Widget)


def _make(kind: type[W], **options: Any) -> W:
    known = [each.name for each in fields(kind) if each.init]
    for name in options.keys() - known:
        raise TypeError(f"a {kind.__name__.lower()} has no option {name!r}. {suggest(name, known)}")
    return kind(**options)


@dataclass(eq=False, kw_only=True)
class Group(Widget):
    """Lays out its widgets in order, on `skin` if it has one. `gap` and `padding` count `Theme.space`.

    Wherever a widget takes a text or a flag, a function works too, and is asked every frame.
    Every widget takes `at=(x, y)`, `anchor="center"` and `visible=True`.
    """

    direction: Literal["column", "row"] = "column"
    skin: Literal["panel", "parchment", "plaque"] | None = None
    gap: float = 2
    padding: tuple[float, float] = (6, 5)
    align: Literal["start", "center"] = "center"
    opacity: Live[float] = 1.0
    _children: list[Widget] = field(default_factory=list, init=False)
    _placed: list[tuple[Widget, Point]] = field(default_factory=list, init=False)

    def label(self, text: Live[object], **options: Any) -> Label:
        """Add text. Options: `style` ("title", "heading", "body", "strong", "small"), `colour`,
        `width`, `align` and `lines` (1 shrinks it to `width` in place of wrapping).
        """
        label = _make(Label, text=text, **options)
        if label.style not in TEXT_STYLES:
            raise ValueError(f"there is no text style {label.style!r}. {suggest(label.style, TEXT_STYLES)}")
        return self.add(label)

    def button(self, label: Live[str], action: Callable[[], object], **options: Any) -> Button:
        """Add a button that calls `action()`. Options: `key`, `pad` ("x", "y"), `enabled`, `autofocus`,
        `style` ("plain", "primary", "go", "stop"), `caption`, `picture`, `overprint`, `width`, `height`, and
        `always` (it acts during animations too).
        """
        require_function(action, f"the action of the button {label!r}")
        button = _make(Button, label=label, action=action, **options)
        styles = get_args(ButtonStyle)
        if not callable(button.style) and button.style not in styles:
            raise ValueError(f"there is no button style {button.style!r}. {suggest(button.style, styles)}")
        button.key = None if button.key is None else known_key(button.key)
        return self.add(button)

    def drawing(self, size: Point, draw: Callable[[Canvas, pygame.FRect], object], **options: Any) -> Drawing:
        """Add room of `size`, which `draw(canvas, rect)` fills every frame."""
        require_pair(size, "size")
        require_function(draw, "draw", "canvas", "rect")
        return self.add(_make(Drawing, size=size, draw=draw, **options))

    def picture(self, name: Live[str], size: Point, **options: Any) -> Drawing:
        """Add a picture from the assets."""
        return self.drawing(size, lambda canvas, rect: canvas.image(now(name), rect), **options)

    def row(self, **options: Any) -> Group:
        """Add a group that runs from left to right. The options are the fields of `Group`."""
        return self.add(_make(Group, direction="row", **options))

    def column(self, **options: Any) -> Group:
        """Add a group that runs from top to bottom. The options are the fields of `Group`."""
        return self.add(_make(Group, **options))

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

    def _controls(self, hidden: bool = False) -> Iterator[Control]:
        if hidden or now(self.visible):
            for child in self._children:
                yield from child._controls(hidden)

    def _size(self, ui: UI) -> Point:
        self._placed = [(child, child._size(ui)) for child in self._children if now(child.visible)]
        sizes = [size for child, size in self._placed if child.at is None]
        if not sizes:
            return 0, 0
        space = ui.canvas.theme.space
        widths, heights = zip(*sizes, strict=True)
        gaps = self.gap * space * (len(sizes) - 1)
        row = self.direction == "row"
        width, height = (sum(widths) + gaps, max(heights)) if row else (max(widths), sum(heights) + gaps)
        if self.skin:
            return width + 2 * self.padding[0] * space, height + 2 * self.padding[1] * space
        return width, height

    def _draw(self, ui: UI, rect: pygame.FRect, paper: bool) -> None:
        canvas, space = ui.canvas, ui.canvas.theme.space
        opacity = canvas.opacity
        canvas.opacity *= now(self.opacity)
        inner, on_paper = rect, paper
        if self.skin and rect.width:
            canvas._panel(self.skin, rect)
            inner = rect.inflate(-2 * self.padding[0] * space, -2 * self.padding[1] * space)
            on_paper = self.skin == "parchment"
        x, y = inner.topleft
        share = 0.5 if self.align == "center" else 0
        for child, (width, height) in self._placed:
            if child.at is not None:
                place = pygame.FRect(0, 0, width, height)
                setattr(place, child.anchor, child.at)
            elif self.direction == "row":
                place = pygame.FRect(x, y + (inner.height - height) * share, width, height)
                x += width + self.gap * space
            else:
                place = pygame.FRect(x + (inner.width - width) * share, y, width, height)
                y += height + self.gap * space
            child.rect = place
            child._draw(ui, place, on_paper if child.at is None else paper)
        canvas.opacity = opacity


@dataclass(eq=False, kw_only=True)
class Dialog(Group):
    """A group that has the input to itself until it is closed."""

    _ui: UI
    on_cancel: Callable[[], object] | None = None
    dim: float = 0.55
    _focus_before: Control | None = None

    @property
    def is_open(self) -> bool:
        """Whether it is still up."""
        return self in self._ui._dialogs

    def close(self) -> None:
        """Take it down, and give the focus back."""
        if self.is_open:
            self._ui._dialogs.remove(self)
            self._ui.focus(self._focus_before)
