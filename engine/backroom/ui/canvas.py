"""Drawing in the units of a 1280 × 720 layout, crisp at any window size."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Literal

import pygame

from ..documents import suggest
from ..front import behind
from ..media.assets import Assets
from .lettering import render_line, wrap_lines
from .shapes import Polygon, brightened, nine_patch, rounded_box, soft_box, turned
from .strokes import Stroke, paint_strokes
from .theme import Colour, Theme, colour_code, palette

WIDTH, HEIGHT = 1280, 720
Point = tuple[float, float]
Box = tuple[float, float, float, float] | pygame.FRect | pygame.Rect
Font = Literal["display", "body", "strong"]
Align = Literal["left", "center", "right"]

_PANEL_CORNERS = (("panel", 40), ("parchment", 40), ("plaque", 18))
_BUTTON_CORNER = 16
_SKIN_PIXELS_PER_UNIT = 3
_RENDERS_PER_PATIENT_FRAME = 8
_Recording = tuple[list[Stroke], list[tuple[str, pygame.Surface, int, int]]]


class Canvas:
    """Collects one frame's drawing, back to front. The layout is centred in the window, and scaled to fit.

    A colour is the name of a `Theme` field, or anything that `pygame.Color` takes.
    Each shape is rendered once and kept, so drawing the same thing every frame is cheap.
    """

    def __init__(self, assets: Assets | None = None, theme: Theme | None = None) -> None:
        self.theme = theme or Theme()
        self.opacity = 1.0
        self._assets = behind(assets or Assets())
        self._drawn = self._assets.cache.rendered
        self._palette = palette(self.theme)
        self._fonts = {name: getattr(self.theme, f"{name}_font") for name in ("display", "body", "strong")}
        self._wrapped: dict[tuple[object, ...], list[str]] = {}
        self._strokes: list[Stroke] = []
        self._texts: list[tuple[str, pygame.Surface, int, int]] = []
        # While `_patient`, what would make the frame long is left out, and `_complete` says so.
        self._patient = False
        self._complete = True
        self._recordings: dict[Hashable, _Recording] = {}
        self._size = (0, 0)
        self.begin((WIDTH, HEIGHT))

    def begin(self, size: tuple[int, int]) -> None:
        """Start a frame for a surface of `size` pixels."""
        self._last_recordings = self._recordings if size == self._size else {}
        self._recordings = {}
        self._allowance = _RENDERS_PER_PATIENT_FRAME
        self._size = size
        self._scale = max(min(size[0] / WIDTH, size[1] / HEIGHT), 0.01)
        self._left = (size[0] - WIDTH * self._scale) / 2
        self._top = (size[1] - HEIGHT * self._scale) / 2
        self._strokes, self._texts = [], []
        self._complete = True
        self.opacity = 1.0

    def paint(self, screen: pygame.Surface) -> None:
        """Put the frame on `screen`, over what is there."""
        paint_strokes(self._strokes, screen)

    @property
    def window(self) -> pygame.FRect:
        """The whole window in layout units; wider or taller than the layout, unless it is 16:9."""
        k = self._scale
        return pygame.FRect(-self._left / k, -self._top / k, self._size[0] / k, self._size[1] / k)

    @property
    def texts(self) -> list[str]:
        """The lines of text in this frame, back to front."""
        return [text for text, *_ in self._texts]

    def to_layout(self, pixel: Point) -> Point:
        """The layout point that lies at a pixel."""
        return (pixel[0] - self._left) / self._scale, (pixel[1] - self._top) / self._scale

    def to_pixels(self, box: Box) -> pygame.Rect:
        """The pixels that a layout box covers."""
        x, y, width, height = box
        k = self._scale
        return pygame.Rect(round(x * k + self._left), round(y * k + self._top), *self._pixels(width, height))

    def reuse(self, state: Hashable, draw: Callable[[], object]) -> None:
        """Call `draw`, unless the last frame did so for an equal `state`; then repeat what it drew.

        It is for speed only. `state` names the drawing and holds all that it depends on.
        """
        key = (state, self.opacity)
        recording = self._last_recordings.get(key)
        if recording is None:
            strokes, texts = len(self._strokes), len(self._texts)
            draw()
            recording = (self._strokes[strokes:], self._texts[texts:])
        else:
            self._strokes += recording[0]
            self._texts += recording[1]
        if self._complete:
            self._recordings[key] = recording

    def image(
        self, name: str, box: Box, *, alpha: float = 1.0, angle: float = 0.0, lit: bool = False
    ) -> None:
        """Draw a picture to fill `box`, turned `angle` degrees anticlockwise; `lit` brightens it."""
        x, y, width, height = box
        size = self._pixels(width, height)
        if self._patient and not self._assets.prepare_image(name, size):
            self._complete = False
            return
        picture = self._assets.image(name, size)
        if angle or lit:
            key = (picture, angle, lit)
            if (changed := self._drawn.get(key)) is None:
                changed = turned(picture, angle) if angle else picture
                changed = self._drawn.put(key, brightened(changed) if lit else changed)
            picture = changed
            x -= (picture.get_width() - size[0]) / 2 / self._scale
            y -= (picture.get_height() - size[1]) / 2 / self._scale
        self._put(picture, x, y, alpha)

    def cover(self, name: str, box: Box) -> None:
        """Draw a picture in `box`, enlarged about its centre if that leaves any of the window bare."""
        area, window = pygame.FRect(box), self.window
        self.image(name, area.scale_by(max(1, (window.w + 2) / area.w, (window.h + 2) / area.h)))

    def surface(self, surface: pygame.Surface, at: Point, *, alpha: float = 1.0) -> None:
        """Draw a surface unscaled, with its top left at `at`. To show a change, pass a new surface."""
        self._put(surface, at[0], at[1], alpha)

    def box(
        self, box: Box, colour: Colour, *, radius: float = 0, line: float = 0, alpha: float = 1.0
    ) -> None:
        """Draw a box: filled, or outlined if `line` is a width."""
        x, y, width, height = box
        k = self._scale
        key = (
            self._pixels(width, height),
            self._colour(colour),
            round(radius * k),
            math.ceil(line * k),
        )
        if shape := self._shape(rounded_box, key):
            self._put(shape, x, y, alpha)

    def circle(
        self, centre: Point, radius: float, colour: Colour, *, line: float = 0, alpha: float = 1.0
    ) -> None:
        """Draw a disc, or a ring if `line` is a width."""
        box = (centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.box(box, colour, radius=radius + 1, line=line, alpha=alpha)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """Draw a filled polygon. It is always opaque."""
        k = self._scale
        pixels = tuple((x * k + self._left, y * k + self._top) for x, y in points)
        if len(pixels) > 2 and self.opacity > 0.5:
            xs, ys = zip(*pixels, strict=True)
            left, top = int(min(xs)) - 2, int(min(ys)) - 2
            size = (int(max(xs)) - left + 3, int(max(ys)) - top + 3)
            self._strokes.append((Polygon(pixels, self._colour(colour), size), left, top, 255))

    def shadow(self, box: Box, *, blur: float = 8, colour: Colour = "black", alpha: float = 0.45) -> None:
        """Draw the soft shadow of `box`; in a light colour, its glow."""
        x, y, width, height = box
        size = self._pixels(width + 2 * blur, height + 2 * blur)
        key = (size, self._colour(colour), round(blur * self._scale))
        if shape := self._shape(soft_box, key):
            self._put(shape, x - blur, y - blur, alpha)

    def _panel(self, style: str, box: pygame.FRect) -> None:
        """A skin on its shadow, as one surface: a fading popup then blends each pixel once, not twice."""
        look = self.theme.skins.get(style) or (self._palette[style], self._palette["accent"])
        key = (look, self._pixels(*box.size), self._scale)
        strokes, opacity = len(self._strokes), self.opacity
        if (panel := self._drawn.get(key)) is None:
            self.opacity = 1.0
            self.shadow(box.move(0, 6), blur=14)
            self.skin(style, box)
            parts, self._strokes[strokes:], self.opacity = self._strokes[strokes:], [], opacity
            if not self._complete:
                return
            shadow, left, top, _ = parts[0]
            panel = pygame.Surface(shadow.get_size(), pygame.SRCALPHA, 32)
            paint_strokes([(part, x - left, y - top, alpha) for part, x, y, alpha in parts], panel)
            self._drawn.put(key, panel)
        self._put(panel, box.x - 14, box.y - 8, 1.0)

    def skin(self, style: str, box: Box, *, state: str = "up", lit: bool = False) -> None:
        """Draw a panel ("panel", "parchment", "plaque") or a button's face, as the theme has it."""
        x, y, width, height = box
        name = self.theme.skins.get(style)
        if name is None:
            self.box(box, style, radius=10)
            self.box(box, "accent", radius=10, line=2, alpha=0.9 if lit or state == "down" else 0.35)
            return
        key = (name, state, lit, self._pixels(width, height), self._scale)
        if (patch := self._drawn.get(key)) is None:
            corner, file = dict(_PANEL_CORNERS).get(style, _BUTTON_CORNER), name.replace("{state}", state)
            if self._patient and not (self._assets.prepare_image(file, None) and self._may_render(3)):
                self._complete = False
                return
            source = self._assets.image(file)
            pixels = min(corner * _SKIN_PIXELS_PER_UNIT, (min(source.get_size()) - 1) // 2)
            patch = nine_patch(source, pixels, key[3], round(corner * self._scale))
            patch = self._drawn.put(key, brightened(patch) if lit else patch)
        self._put(patch, x, y, 1.0)

    def text(
        self,
        text: str,
        at: Point,
        *,
        size: float = 20,
        colour: Colour = "text",
        font: Font = "body",
        align: Align = "center",
        width: float | None = None,
        alpha: float = 1.0,
    ) -> None:
        """Draw one line, its middle at the height of `at`. If it is wider than `width`, it shrinks."""
        if not text:
            return
        line = self._line(text, size, colour, font, width)
        w, h = line.get_size()
        x = at[0] * self._scale + self._left - (0 if align == "left" else w if align == "right" else w / 2)
        left, top = round(x), round(at[1] * self._scale + self._top - h / 2)
        if (opacity := round(255 * alpha * self.opacity)) > 0:
            self._strokes.append((line, left, top, min(opacity, 255)))
            self._texts.append((text, line, left, top))

    def badge(self, text: str, at: Point, *, colour: Colour = "text", width: float = 250) -> None:
        """Draw a few words on a plaque that fits them, up to `width`."""
        width = min(width, round(self.text_width(text, font="strong")) + 36)
        self.skin("plaque", (at[0] - width / 2, at[1] - 17, width, 34))
        self.text(text, at, colour=colour, font="strong", width=width - 24)

    def text_width(self, text: str, *, size: float = 20, font: Font = "body") -> float:
        """How wide `text` would be."""
        return self._line(text, size, "text", font, None).get_width() / self._scale if text else 0.0

    def wrap(self, text: str, width: float, *, size: float = 20, font: Font = "body") -> list[str]:
        """`text` as lines no wider than `width`."""
        key = (text, width, size, font)
        if key not in self._wrapped:
            if len(self._wrapped) > 400:
                self._wrapped.clear()
            # Measured at one large size, so that lines break at the same words in every window.
            face = self._assets.font(self._fonts[font], 60)
            self._wrapped[key] = wrap_lines(text, face, width * 60 / size * 0.98)
        return self._wrapped[key]

    def _line(
        self, text: str, size: float, colour: Colour, font: Font, width: float | None
    ) -> pygame.Surface:
        k = self._scale
        key = (text, size * k, self._colour(colour), self._fonts[font], width and width * k)
        line = self._drawn.get(key)
        if line is None:
            if not self._may_render(1):
                return pygame.Surface((1, 1))
            face_of = partial(self._assets.font, key[3])
            line = self._drawn.put(key, render_line(text, face_of, max(2, round(size * k)), key[2], key[4]))
        return line

    def _shape(self, render: Callable[..., pygame.Surface], key: tuple[object, ...]) -> pygame.Surface | None:
        if (shape := self._drawn.get(key)) is None and self._may_render(1):
            shape = self._drawn.put(key, render(*key))
        return shape

    def _colour(self, colour: Colour) -> str:
        if isinstance(colour, str) and colour in self._palette:
            return self._palette[colour]
        try:
            return colour_code(colour)
        except ValueError as error:
            raise ValueError(
                f"{error} of pygame's or the theme's. {suggest(str(colour), self._palette)}"
            ) from None

    @property
    def _has_rendered(self) -> bool:
        return self._allowance < _RENDERS_PER_PATIENT_FRAME

    def _may_render(self, effort: int) -> bool:
        self._allowance -= effort
        if self._patient and self._allowance < 0:
            self._complete = False
            return False
        return True

    def _pixels(self, width: float, height: float) -> tuple[int, int]:
        return max(1, round(width * self._scale)), max(1, round(height * self._scale))

    def _put(self, surface: pygame.Surface, x: float, y: float, alpha: float) -> None:
        if (opacity := round(255 * alpha * self.opacity)) > 0:
            k = self._scale
            left, top = round(x * k + self._left), round(y * k + self._top)
            self._strokes.append((surface, left, top, min(opacity, 255)))
