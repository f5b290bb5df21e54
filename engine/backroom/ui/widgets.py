"""The kinds of widget, as plain data."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from types import MappingProxyType
from typing import Literal, TypeAlias, TypeVar, get_args

import pygame

from ..arguments import require, require_flag, require_one_of, require_optional_function, require_pair
from ..documents import suggest
from ..drawing.canvas import Align, Canvas, Font, Point
from ..drawing.theme import Colour

T = TypeVar("T")
Live: TypeAlias = T | Callable[[], T]
TextStyle = Literal["title", "heading", "body", "strong", "small"]
ButtonStyle = Literal["plain", "primary", "go", "stop"]

PadButton = Literal["a", "x", "y", "back", "start"]
TEXT_STYLES: MappingProxyType[str, tuple[Font, int, str]] = MappingProxyType(
    {
        "title": ("display", 38, "accent"),
        "heading": ("display", 24, "accent"),
        "body": ("body", 20, "text"),
        "strong": ("strong", 21, "text"),
        "small": ("body", 18, "muted"),
    }
)
LINE_HEIGHT = 1.28
Anchor = Literal[
    "center",
    "topleft",
    "midtop",
    "topright",
    "midleft",
    "midright",
    "bottomleft",
    "midbottom",
    "bottomright",
]
_ANCHORS = get_args(Anchor)


def now(value: Live[T]) -> T:
    """A value, or what a function returns at this moment."""
    return value() if callable(value) else value


@dataclass(eq=False, kw_only=True)
class Widget:
    """With `at`, its `anchor` point stands there; without, it flows in its group.

    A widget with `at` may grow with its words up to `max_size`. Then its rows wrap, its key caps are left
    out, and its letters get narrower. Without one, it does all that before it outgrows any `width`.
    `compact` holds other values of its fields for a small surface, such as `{"at": (256, 340)}`.
    """

    at: Point | None = None
    anchor: str = "center"
    visible: Live[bool] = True
    max_size: Point | None = None
    compact: Mapping[str, object] | None = None
    rect: pygame.FRect | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        require_one_of(self.anchor, _ANCHORS, "anchor")
        require_flag(self.visible, "visible")
        if self.at is not None:
            require_pair(self.at, "at")
        if self.max_size is not None:
            require_pair(self.max_size, "max_size")
        for name in self.compact or ():
            if name not in (known := [each.name for each in fields(self) if each.init]):
                raise TypeError(f"compact can't set {name!r}. {suggest(name, known)}")


@dataclass(eq=False, kw_only=True)
class Label(Widget):
    """Text that wraps at `width`; or, with `lines=1`, is at least that wide. Assign `text` to change it."""

    text: Live[object]
    style: TextStyle = "body"
    colour: Live[Colour] | None = None
    width: float | None = None
    align: Align = "center"
    lines: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        require_one_of(self.style, TEXT_STYLES, "text style")
        require_one_of(self.align, get_args(Align), "align")


@dataclass(eq=False, kw_only=True)
class Drawing(Widget):
    """Room of a given size, which `draw(canvas, rect)` fills every frame."""

    size: Point
    draw: Callable[[Canvas, pygame.FRect], object]


@dataclass(eq=False, kw_only=True)
class Filler(Drawing):
    """Takes all that is left of its row's room, and needs `least()` of it."""

    least: Callable[[], float]


@dataclass(eq=False, kw_only=True)
class Control(Widget):
    """A widget that can have the focus, and that does `action` when it is pressed."""

    label: Live[str]
    action: Callable[[], object]
    enabled: Live[bool] = True
    key: str | None = None
    pad: str | None = None
    always: bool = False
    autofocus: bool = True
    # The grid that it is a cell of.
    board: Widget | None = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("enabled", "always", "autofocus"):
            require_flag(getattr(self, name), name)
        if self.pad is not None:
            require_one_of(self.pad, get_args(PadButton), "pad button")


@dataclass(eq=False, kw_only=True)
class Button(Control):
    """Shows `caption`, or else its label, on a skin or on `picture`; and its key.

    `overprint(canvas, rect)` draws its face in place of the caption, and the key moves to a corner.
    `brief` is its caption where there is no room for the whole.
    """

    style: Live[ButtonStyle] = "plain"
    caption: Live[str] | None = None
    brief: Live[str] | None = None
    picture: Live[str] | None = None
    overprint: Callable[[Canvas, pygame.FRect], object] | None = None
    width: float | None = None
    height: float = 48

    def __post_init__(self) -> None:
        super().__post_init__()
        require_optional_function(self.overprint, "overprint", "canvas", "rect")
        if not callable(self.style):
            require_one_of(self.style, get_args(ButtonStyle), "button style")


@dataclass(eq=False, kw_only=True)
class Toggle(Button):
    """A button that is on or off. Read or assign its `value`."""

    _value: Live[bool] = field(default=False, init=False)

    @property
    def value(self) -> bool:
        """Whether it is on."""
        return bool(now(self._value))

    @value.setter
    def value(self, value: Live[bool]) -> None:
        require_flag(value, "a toggle's value")
        self._value = value

    # The rest is for the engine.

    def flip(self) -> bool:
        """Return the other value, and take it unless a function has the say."""
        wanted = not self.value
        if not callable(self._value):
            self._value = wanted
        return wanted


@dataclass(eq=False, kw_only=True)
class Spot(Control):
    """A place that can have the focus, over something that is drawn elsewhere. The mouse goes through it."""

    size: Point


@dataclass(eq=False, kw_only=True)
class Slider(Control):
    """Chooses a whole number from `least` to `most`. Read or assign its `value`."""

    least: Live[int]
    most: Live[int]
    step: Live[int] = 1
    width: float = 300
    _wanted: int | None = field(default=None, init=False)

    @property
    def value(self) -> int:
        """The number chosen. It always lies within the range as that is now."""
        least = now(self.least)
        return least if self._wanted is None else max(least, min(now(self.most), self._wanted))

    @value.setter
    def value(self, value: int) -> None:
        require(type(value) is int, "a slider's value is a whole number", value)
        self._wanted = value


@dataclass(eq=False, kw_only=True)
class NumberField(Control):
    """Takes digits and nothing else. While `selected`, the next digit replaces what is there."""

    digits: str = ""
    selected: bool = False
    max_digits: Live[int] = 13
    width: float = 190
    on_edit: Callable[[], object] = lambda: None
    point: str = "."
    saw_point: bool = False

    def type(self, text: str) -> bool:
        """Take the digits in `text`. Returns whether there were any."""
        typed = "".join(str(unicodedata.decimal(c)) for c in text if c.isdecimal())
        self.saw_point = self.point in text or (self.saw_point and not self.selected)
        if typed:
            self.fill((("" if self.selected else self.digits) + typed)[: now(self.max_digits)])
        return bool(typed)

    def erase(self) -> None:
        self.fill("" if self.selected else self.digits[:-1])

    def fill(self, digits: str) -> None:
        self.digits, self.selected, self.saw_point = digits, False, self.saw_point and bool(digits)
        self.on_edit()
