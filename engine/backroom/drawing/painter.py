"""One frame's strokes in pixels, and the cached surfaces that they are made of."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from ..documents import suggest
from ..media.library import Library
from .lettering import render_line, wrap_lines
from .recordings import Recordings
from .shapes import brightened, nine_patch, turned
from .strokes import Line, Stroke, paint_strokes
from .theme import Colour, Theme, colour_code, palette

WIDTH, HEIGHT = 1280, 720

_PANEL_CORNERS = (("panel", 40), ("parchment", 40), ("plaque", 18))
_BUTTON_CORNER = 16
_SKIN_PIXELS_PER_UNIT = 3
_RENDERS_PER_LOADING_FRAME = 8
_WRAP_PIXELS = 60


class Painter:
    """What a `Canvas` draws with.

    While `is_loading`, whatever would make the frame long is left out, and `is_complete` says so.
    """

    def __init__(self, library: Library, theme: Theme) -> None:
        self.theme = theme
        self.library = library
        self.rendered = library.cache.rendered
        self.recordings = Recordings()
        self.opacity = 1.0
        self.is_loading = False
        self.is_complete = True
        self.strokes: list[Stroke] = []
        self.lines: list[Line] = []
        self._palette = palette(theme)
        self._fonts = {name: getattr(theme, f"{name}_font") for name in ("display", "body", "strong")}
        self._wrapped: dict[tuple[object, ...], list[str]] = {}
        self._allowance = _RENDERS_PER_LOADING_FRAME
        self._has_begun = False
        self._fit((WIDTH, HEIGHT))

    @property
    def has_rendered(self) -> bool:
        """Whether this frame has had to make any surface."""
        return self._allowance < _RENDERS_PER_LOADING_FRAME

    def begin(self, size: tuple[int, int]) -> None:
        if size != self.size:
            if self._has_begun:
                self.library.cache.note_resize(size)
            self.recordings.clear()
            self._fit(size)
        self.recordings.begin()
        self.strokes, self.lines = [], []
        self.opacity, self.is_complete, self._has_begun = 1.0, True, True
        self._allowance = _RENDERS_PER_LOADING_FRAME

    def release(self) -> None:
        """Let go of every surface."""
        self.recordings.clear()
        self.strokes, self.lines = [], []

    def repeat(self, draw: Callable[..., object], *arguments: Any) -> None:
        """Call `draw(*arguments)`, or repeat what it drew if they equal the last. They must never change."""
        slot = self.recordings.next_slot(draw)
        inputs = (draw, self.opacity, arguments)
        if slot.inputs == inputs:
            self.strokes += slot.strokes
            self.lines += slot.lines
        else:
            slot.strokes, slot.lines = self.record(draw, *arguments)
            slot.inputs = inputs if self.is_complete else None

    def record(self, draw: Callable[..., object], *arguments: Any) -> tuple[list[Stroke], list[Line]]:
        """Call `draw(*arguments)`, and return what it drew."""
        strokes, lines = len(self.strokes), len(self.lines)
        draw(*arguments)
        return self.strokes[strokes:], self.lines[lines:]

    def replay(self, strokes: list[Stroke], lines: list[Line]) -> None:
        self.strokes += strokes
        self.lines += lines

    def pixels(self, width: float, height: float) -> tuple[int, int]:
        return max(1, round(width * self.scale)), max(1, round(height * self.scale))

    def put(self, surface: pygame.Surface, x: float, y: float, alpha: float) -> None:
        """Add a stroke with its top left at a layout point."""
        if (opacity := round(255 * alpha * self.opacity)) > 0:
            k = self.scale
            self.strokes.append(
                (surface, round(x * k + self.left), round(y * k + self.top), min(opacity, 255))
            )

    def fade(self, first: int, opacity: float) -> None:
        """Fade the strokes from number `first` on."""
        self.strokes[first:] = [
            (each, x, y, round(alpha * opacity)) for each, x, y, alpha in self.strokes[first:]
        ]

    def merged(self, key: tuple[object, ...], draw: Callable[[], object]) -> pygame.Surface | None:
        """What `draw` draws, as one surface the size of its first stroke, which is kept under `key`.

        A thing on its shadow then costs one blend for each pixel, not two.
        """
        key = (*key, self.scale)
        if (whole := self.rendered.get(key)) is None:
            first, opacity, self.opacity = len(self.strokes), self.opacity, 1.0
            draw()
            parts, self.strokes[first:], self.opacity = self.strokes[first:], [], opacity
            if self.is_complete:
                lowest, left, top, _ = parts[0]
                whole = self.rendered.put(key, pygame.Surface(lowest.get_size(), pygame.SRCALPHA, 32))
                paint_strokes([(part, x - left, y - top, alpha) for part, x, y, alpha in parts], whole)
        return whole

    def colour(self, colour: Colour) -> str:
        """A theme's colour by name, or any of pygame's, as text."""
        if isinstance(colour, str) and colour in self._palette:
            return self._palette[colour]
        try:
            return colour_code(colour)
        except ValueError as error:
            near = suggest(str(colour), self._palette)
            raise ValueError(f"{error} of pygame's or the theme's. {near}") from None

    def picture(self, name: str, size: tuple[int, int], angle: float, lit: bool) -> pygame.Surface | None:
        if self.is_loading and not self.library.prepare_image(name, size):
            self.is_complete = False
            return None
        picture = self.library.image(name, size)
        if not angle and not lit:
            return picture
        key = (picture, angle, lit)
        if (changed := self.rendered.get(key)) is None:
            changed = turned(picture, angle) if angle else picture
            changed = self.rendered.put(key, brightened(changed) if lit else changed)
        return changed

    def shape(self, render: Callable[..., pygame.Surface], *arguments: object) -> pygame.Surface | None:
        key = (render, *arguments)
        if (shape := self.rendered.get(key)) is None and self._may_render(1):
            shape = self.rendered.put(key, render(*arguments))
        return shape

    def skin(self, style: str, size: tuple[int, int], state: str, lit: bool) -> pygame.Surface | None:
        file = self.theme.skins[style].replace("{state}", state)
        corner = dict(_PANEL_CORNERS).get(style, _BUTTON_CORNER)
        key = (file, corner, lit, size, self.scale)
        if (patch := self.rendered.get(key)) is None:
            if self.is_loading and not (self.library.prepare_image(file) and self._may_render(3)):
                self.is_complete = False
                return None
            source = self.library.image(file)
            pixels = min(corner * _SKIN_PIXELS_PER_UNIT, (min(source.get_size()) - 1) // 2)
            patch = nine_patch(source, pixels, size, round(corner * self.scale))
            patch = self.rendered.put(key, brightened(patch) if lit else patch)
        return patch

    def line(self, text: str, size: float, colour: Colour, font: str, width: float | None) -> pygame.Surface:
        k = self.scale
        key = (text, size * k, self.colour(colour), self._fonts[font], width and width * k)
        line = self.rendered.get(key)
        if line is None:
            if not self._may_render(1):
                return pygame.Surface((1, 1))
            face_of = partial(self.library.font, key[3])
            line = self.rendered.put(key, render_line(text, face_of, max(2, round(size * k)), key[2], key[4]))
        return line

    def wrap(self, text: str, width: float, size: float, font: str) -> list[str]:
        key = (text, width, size, font)
        if key not in self._wrapped:
            if len(self._wrapped) > 400:
                self._wrapped.clear()
            # Measured at one large size, so that lines break at the same words in every window.
            face = self.library.font(self._fonts[font], _WRAP_PIXELS)
            self._wrapped[key] = wrap_lines(text, face, width * _WRAP_PIXELS / size * 0.98)
        return self._wrapped[key]

    def _fit(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = max(min(size[0] / WIDTH, size[1] / HEIGHT), 0.01)
        self.left = (size[0] - WIDTH * self.scale) / 2
        self.top = (size[1] - HEIGHT * self.scale) / 2

    def _may_render(self, effort: int) -> bool:
        self._allowance -= effort
        if self.is_loading and self._allowance < 0:
            self.is_complete = False
            return False
        return True
