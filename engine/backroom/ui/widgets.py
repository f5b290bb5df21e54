"""Labels, buttons, number fields and drawings."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar

import pygame

from ..documents import suggest
from .canvas import Align, Canvas, Font, Point
from .theme import Colour

if TYPE_CHECKING:
    from .ui import UI

T = TypeVar("T")
Live: TypeAlias = T | Callable[[], T]
TextStyle = Literal["title", "heading", "body", "strong", "small"]
ButtonStyle = Literal["plain", "primary", "go", "stop"]

TEXT_STYLES: MappingProxyType[str, tuple[Font, int, str]] = MappingProxyType(
    {
        "title": ("display", 38, "accent"),
        "heading": ("display", 24, "accent"),
        "body": ("body", 20, "text"),
        "strong": ("strong", 21, "text"),
        "small": ("body", 18, "muted"),
    }
)
_ON_PAPER = MappingProxyType(
    {"text": "ink", "muted": "ink_muted", "accent": "ink_accent", "good": "ink_good", "bad": "ink_bad"}
)
LINE_HEIGHT = 1.28
_ANCHORS = (
    "center",
    "topleft",
    "midtop",
    "topright",
    "midleft",
    "midright",
    "bottomleft",
    "midbottom",
    "bottomright",
)


def require_pair(value: Point, what: str) -> None:
    """Refuse a bad point or size now, while the traceback still shows the caller's line."""
    try:
        x, y = value
        pygame.Vector2(x, y)
    except (TypeError, ValueError):
        raise TypeError(f"{what} is two numbers, such as (640, 360), not {value!r}") from None


def now(value: Live[T]) -> T:
    """A value, or what a function returns at this moment."""
    return value() if callable(value) else value


@dataclass(eq=False, kw_only=True)
class Widget:
    """With `at`, its `anchor` point stands there; without, it flows in its group."""

    at: Point | None = None
    anchor: str = "center"
    visible: Live[bool] = True
    rect: pygame.FRect | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        if self.anchor not in _ANCHORS:
            raise ValueError(f"there is no anchor {self.anchor!r}. {suggest(self.anchor, _ANCHORS)}")
        if self.at is not None:
            require_pair(self.at, "at")

    def _size(self, ui: UI) -> Point:
        raise NotImplementedError

    def _draw(self, ui: UI, rect: pygame.FRect, paper: bool) -> None:
        raise NotImplementedError

    def _controls(self, hidden: bool = False) -> Iterator[Control]:
        return iter(())


@dataclass(eq=False, kw_only=True)
class Label(Widget):
    """Text that wraps at `width`; or, with `lines=1`, shrinks to it."""

    text: Live[object]
    style: TextStyle = "body"
    colour: Live[Colour] | None = None
    width: float | None = None
    align: Align = "center"
    lines: int | None = None

    def _lines(self, canvas: Canvas) -> list[str]:
        font, size, _ = TEXT_STYLES[self.style]
        text = str(now(self.text))
        return [text] if self.lines == 1 else canvas.wrap(text, self.width or 760, size=size, font=font)

    def _size(self, ui: UI) -> Point:
        font, size, _ = TEXT_STYLES[self.style]
        lines = self._lines(ui.canvas)
        width = self.width or max(ui.canvas.text_width(line, size=size, font=font) for line in lines)
        return width, max(len(lines), self.lines or 0) * size * LINE_HEIGHT

    def _draw(self, ui: UI, rect: pygame.FRect, paper: bool) -> None:
        font, size, colour = TEXT_STYLES[self.style]
        chosen = self.colour() if callable(self.colour) else self.colour or colour
        colour = ui.canvas._colour(_ON_PAPER.get(str(chosen), chosen) if paper else chosen)
        x = rect.left if self.align == "left" else rect.right if self.align == "right" else rect.centerx
        lines, canvas = self._lines(ui.canvas), ui.canvas

        def draw() -> None:
            for row, line in enumerate(lines):
                at = (x, rect.top + (row + 0.5) * size * LINE_HEIGHT)
                canvas.text(line, at, size=size, colour=colour, font=font, align=self.align, width=self.width)

        canvas.reuse((self.style, self.align, self.width, colour, x, rect.top, *lines), draw)


@dataclass(eq=False, kw_only=True)
class Drawing(Widget):
    """Room of a given size, which `draw(canvas, rect)` fills every frame."""

    size: Point
    draw: Callable[[Canvas, pygame.FRect], object]

    def _size(self, ui: UI) -> Point:
        return self.size

    def _draw(self, ui: UI, rect: pygame.FRect, paper: bool) -> None:
        self.draw(ui.canvas, rect.copy())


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

    def _controls(self, hidden: bool = False) -> Iterator[Control]:
        if hidden or now(self.visible):
            yield self

    def _draw_focus(self, ui: UI, rect: pygame.FRect, radius: float) -> None:
        if ui._focused is self:
            # A light ring inside a dark one shows on parchment as well as on felt.
            ui.canvas.box(rect.inflate(12, 12), "ink", radius=radius + 6, line=5)
            ui.canvas.box(rect.inflate(9, 9), "focus", radius=radius + 4.5, line=2.5)


@dataclass(eq=False, kw_only=True)
class Button(Control):
    """Shows `caption`, or else its label, on a skin or on `picture`; and its key.

    `overprint(canvas, rect)` draws its face in place of the caption, and the key moves to a corner.
    """

    style: Live[ButtonStyle] = "plain"
    caption: Live[str] | None = None
    picture: Live[str] | None = None
    overprint: Callable[[Canvas, pygame.FRect], object] | None = None
    width: float | None = None
    height: float = 48

    def _caption(self) -> str:
        return str(now(self.label if self.caption is None else self.caption))

    def _text_size(self) -> float:
        return 22 if self.height >= 48 else 19

    def _size(self, ui: UI) -> Point:
        if self.width:
            return self.width, self.height
        text = ui.canvas.text_width(self._caption(), size=self._text_size(), font="strong")
        return max(text + _keycap_width(ui.canvas, ui._key_text(self.key)) + 48, 110), self.height

    def _draw(self, ui: UI, rect: pygame.FRect, paper: bool) -> None:
        usable = ui._usable(self)
        lit = usable and ui._hovered is self
        state = "off" if not usable else "down" if lit and ui._pressed is self else "lit" if lit else "up"
        caption, hint = self._caption(), ui._hint(self)
        look, draw = (
            (now(self.picture), self._draw_picture) if self.picture else (now(self.style), self._draw_skin)
        )
        key = (self, state, look, caption, hint, ui._focused is self, *rect)
        ui.canvas.reuse(key, lambda: draw(ui, rect, look, state, caption, hint))
        if self.overprint:
            face = _lifted(rect, state)
            self.overprint(ui.canvas, face.copy())
            if hint:
                width = _keycap_width(ui.canvas, hint) - 6
                cap = pygame.FRect(face.right - width + 5, face.top - 6, width, 22)
                ui.canvas.box(cap, "plaque", radius=6)
                _draw_keycap(ui.canvas, cap, hint, "text")

    def _draw_skin(self, ui: UI, rect: pygame.FRect, style: str, state: str, caption: str, hint: str) -> None:
        canvas = ui.canvas
        self._draw_focus(ui, rect, 11)
        if state == "off":
            canvas.box(rect, "disabled", radius=11)
        else:
            canvas.skin(style, rect, state="down" if state == "down" else "up", lit=state != "up")
        if self.overprint:
            return
        colour = "muted" if state == "off" else "ink" if style == "primary" else "text"
        y = rect.centery + {"off": 0, "down": 1}.get(state, -2)
        cap = _keycap_width(canvas, hint)
        at, room = (rect.centerx - cap / 2, y), rect.width - cap - 22
        canvas.text(caption, at, size=self._text_size(), colour=colour, font="strong", width=room)
        if hint:
            _draw_keycap(canvas, pygame.FRect(rect.right - cap - 5, y - 11, cap - 6, 22), hint, colour)

    def _draw_picture(
        self, ui: UI, rect: pygame.FRect, picture: str, state: str, caption: str, _: str
    ) -> None:
        face = _lifted(rect, state)
        self._draw_focus(ui, face, rect.width / 2 if rect.width == rect.height else 8)
        ui.canvas.image(picture, face, alpha=0.5 if state == "off" else 1.0, lit=state in ("lit", "down"))
        if not self.overprint:
            ui.canvas.text(
                caption, face.center, size=19, colour="ink", font="strong", width=rect.width * 0.54
            )


@dataclass(eq=False, kw_only=True)
class NumberField(Control):
    """Takes digits and nothing else. While `selected`, the next digit replaces what is there."""

    digits: str = ""
    selected: bool = False
    max_digits: Live[int] = 13
    width: float = 190
    on_edit: Callable[[], object] = lambda: None
    saw_point: bool = False

    def _type(self, text: str) -> bool:
        typed = "".join(str(unicodedata.decimal(c)) for c in text if c.isdecimal())
        self.saw_point = "." in text or (self.saw_point and not self.selected)
        if typed:
            self._set((("" if self.selected else self.digits) + typed)[: now(self.max_digits)])
        return bool(typed)

    def _erase(self) -> None:
        self._set("" if self.selected else self.digits[:-1])

    def _set(self, digits: str) -> None:
        self.digits, self.selected, self.saw_point = digits, False, self.saw_point and bool(digits)
        self.on_edit()

    def _size(self, ui: UI) -> Point:
        return self.width, 48

    def _draw(self, ui: UI, rect: pygame.FRect, paper: bool) -> None:
        canvas, room = ui.canvas, rect.width - 28
        self._draw_focus(ui, rect, 9)
        canvas.box(rect, "parchment", radius=9)
        canvas.box(rect, "ink_muted", radius=9, line=1.5)
        shown = self.digits if len(self.digits) <= 16 else "…" + self.digits[-15:]
        width = min(room, canvas.text_width(shown, size=26, font="strong"))
        left, middle = rect.left + 14, rect.centery
        if not shown:
            canvas.text(now(self.label), (left + 5, middle), colour="ink_muted", align="left", width=room)
        elif self.selected:
            canvas.box((left - 3, middle - 15, width + 6, 30), "primary", radius=4)
        canvas.text(shown, (left, middle), size=26, colour="ink", font="strong", align="left", width=room)
        if ui._focused is self and not self.selected:
            canvas.box((left + width + 1, middle - 13, 2, 26), "ink")


def _lifted(rect: pygame.FRect, state: str) -> pygame.FRect:
    return rect.move(0, {"down": 2, "lit": -2}.get(state, 0))


def _draw_keycap(canvas: Canvas, box: pygame.FRect, hint: str, colour: str) -> None:
    canvas.box(box, colour, radius=6, line=1, alpha=0.6)
    canvas.text(hint, box.center, size=15, colour=colour, font="strong")


def _keycap_width(canvas: Canvas, hint: str) -> float:
    return round(max(22, canvas.text_width(hint, size=15, font="strong") + 10)) + 6 if hint else 0
