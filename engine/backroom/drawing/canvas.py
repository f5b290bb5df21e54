"""Drawing in the units of a 1280 × 720 layout, crisp at any window size."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from types import FunctionType
from typing import Literal, TypeVarTuple, get_args

import pygame

from ..arguments import require, require_flag, require_one_of, require_pair
from ..media.assets import Assets
from .compositor import clip_strokes, paint_strokes
from .grid import hard_box, hard_shadow
from .own_surfaces import still_of
from .painter import Painter
from .recordings import frozen_copy
from .scale import UNITS_PER_CELL
from .shapes import Polygon, rounded_box, soft_box
from .theme import Colour, Theme

Point = tuple[float, float] | pygame.Vector2
Box = tuple[float, float, float, float] | pygame.FRect | pygame.Rect
Font = Literal["display", "body", "strong"]
Align = Literal["left", "center", "right"]
Arguments = TypeVarTuple("Arguments")


_ALIGNS = get_args(Align)


class Canvas:
    """Collects one frame's drawing, back to front. The layout is centred in the window, and scaled to fit.

    A colour is the name of a `Theme` field, or anything that `pygame.Color` takes.
    Each shape is rendered once and kept, so drawing the same thing every frame is cheap.
    """

    def __init__(self, assets: Assets | None = None, theme: Theme | None = None) -> None:
        self.painter = Painter(assets or Assets(), theme)

    @property
    def theme(self) -> Theme:
        """The theme that it draws in. It can be assigned."""
        return self.painter.theme

    @theme.setter
    def theme(self, theme: Theme | None) -> None:
        self.painter.given_theme = theme
        self.painter.refit()

    @property
    def is_compact(self) -> bool:
        """Whether the layout is the 512 × 360 one of a small surface."""
        return self.painter.is_compact

    def prefer_pixels(self, wanted: bool) -> None:
        """Turn the pixel look on or off. A theme that the host has set overrides this."""
        if wanted != self.painter.prefers_pixels:
            self.painter.prefers_pixels = wanted
            self.painter.refit()

    def begin(self, size: tuple[int, int]) -> None:
        """Start a frame for a surface of `size` pixels."""
        self.painter.begin(size)

    def paint(self, screen: pygame.Surface) -> None:
        """Put the frame on `screen`, over what is there."""
        paint_strokes(self.painter.strokes, screen)

    @property
    def opacity(self) -> float:
        """Fades all that is drawn from now on, from 0 to 1. Each frame starts at 1."""
        return self.painter.opacity

    @opacity.setter
    def opacity(self, opacity: float) -> None:
        self.painter.opacity = opacity

    @property
    def window(self) -> pygame.FRect:
        """The whole window in layout units; wider or taller than the layout, unless it is 16:9."""
        painter = self.painter
        k, (width, height) = painter.scale, painter.size
        return pygame.FRect(-painter.left / k, -painter.top / k, width / k, height / k)

    @property
    def texts(self) -> list[str]:
        """The lines of text in this frame, back to front."""
        return [text for text, *_ in self.painter.lines]

    def to_layout(self, pixel: Point) -> tuple[float, float]:
        """The layout point that lies at a pixel."""
        painter = self.painter
        return (pixel[0] - painter.left) / painter.scale, (pixel[1] - painter.top) / painter.scale

    def to_pixels(self, box: Box) -> pygame.Rect:
        """The pixels that a layout box covers."""
        (x, y, width, height), painter = box, self.painter
        return pygame.Rect(painter.point(x, y), painter.pixels(width, height))

    def cached(self, draw: Callable[["Canvas", *Arguments], object], *arguments: *Arguments) -> None:
        """Call `draw(canvas, *arguments)`; or, if they are as they were last frame, repeat what it drew.

        It is for speed only. `draw` is a plain function, so it can depend on nothing but its arguments:
        numbers, texts, and lists and dataclasses of them, which are compared by their contents.
        """
        if type(draw) is not FunctionType or draw.__closure__:
            raise TypeError(
                f"cached takes a plain function, which gets all it needs as arguments, not {draw!r}"
            )
        self.painter.cached(draw, self, *arguments, copy=frozen_copy)

    @contextmanager
    def clip(self, rect: Box) -> Iterator[None]:
        """In `with canvas.clip(rect):`, only what is drawn inside `rect` shows. Clips may be nested."""
        painter, area = self.painter, self.to_pixels(rect)
        if rect[2] <= 0 or rect[3] <= 0:
            area.size = (0, 0)
        strokes, lines = len(painter.strokes), len(painter.lines)
        try:
            yield
        finally:
            painter.strokes[strokes:] = clip_strokes(painter.strokes[strokes:], area)
            painter.lines[lines:] = [
                line for line in painter.lines[lines:] if area.colliderect(line[2:], line[1].get_size())
            ]

    def image(
        self,
        name: str,
        box: Box,
        *,
        alpha: float = 1.0,
        angle: float = 0.0,
        lit: bool = False,
        flip: Literal["", "x", "y", "xy"] = "",
        sheet: tuple[int, int] | None = None,
        frame: int = 0,
        smooth: bool = True,
    ) -> None:
        """Draw a picture to fill `box`, mirrored by `flip` and turned `angle` degrees anticlockwise.

        `lit` brightens it. For a sprite sheet, `sheet` is its columns and rows, and `frame` counts row by
        row from 0, and goes round. Without `smooth`, its pixels stay sharp in the painted look too.
        """
        (x, y, width, height), painter = box, self.painter
        size = painter.pixels(width, height)
        require_flag(smooth, "smooth")
        if sheet is None and not frame:
            is_usual = smooth or painter.grid
            picture = (
                painter.picture(name, size) if is_usual else painter.frame(name, size, (1, 1), 0, smooth)
            )
        elif sheet and min(sheet) > 0:
            picture = painter.frame(name, size, sheet, int(frame), smooth)
        else:
            raise ValueError(f"a frame needs its sheet's columns and rows, as in sheet=(4, 2), not {sheet!r}")
        require_flag(lit, "lit")
        if flip not in ("", "x", "y", "xy"):
            raise ValueError(f'flip is "x", "y" or "xy", not {flip!r}')
        if picture:
            if angle or lit or flip:
                picture = painter.transformed(picture, angle, lit, flip, smooth)
            if angle or painter.grid:
                x -= (picture.get_width() - size[0]) / 2 / painter.scale
                y -= (picture.get_height() - size[1]) / 2 / painter.scale
            painter.put(picture, x, y, alpha)

    def cover(self, name: str, box: Box) -> None:
        """Draw a picture in `box`, enlarged about its centre if that leaves any of the window bare."""
        area, window = pygame.FRect(box), self.window
        times = max(1, (window.w + 2) / area.w, (window.h + 2) / area.h)
        self.image(name, area.scale_by(math.ceil(times) if self.painter.grid else times))

    def surface(self, surface: pygame.Surface, at: Point, *, alpha: float = 1.0) -> None:
        """Draw a surface as it is now, unscaled, with its top left at `at`."""
        self.painter.put(still_of(self.painter, surface), at[0], at[1], alpha)

    def box(
        self, box: Box, colour: Colour, *, radius: float = 0, line: float = 0, alpha: float = 1.0
    ) -> None:
        """Draw a box: filled, or outlined if `line` is a width."""
        (x, y, width, height), painter = box, self.painter
        size, k = painter.pixels(width, height), painter.scale
        form = (size, painter.colour(colour), round(radius * k), math.ceil(line * k))
        if (
            shape := painter.shape(hard_box, *form, painter.grid)
            if painter.grid
            else painter.shape(rounded_box, *form)
        ):
            painter.put(shape, x, y, alpha)

    def circle(
        self, centre: Point, radius: float, colour: Colour, *, line: float = 0, alpha: float = 1.0
    ) -> None:
        """Draw a disc, or a ring if `line` is a width."""
        box = (centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)
        self.box(box, colour, radius=radius + 1, line=line, alpha=alpha)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """Draw a filled polygon. It is always opaque."""
        painter = self.painter
        pixels = tuple((x * painter.scale + painter.left, y * painter.scale + painter.top) for x, y in points)
        if painter.grid:
            pixels = tuple(painter.point(x, y) for x, y in points)
        if len(pixels) > 2 and painter.opacity > 0.5:
            xs, ys = zip(*pixels, strict=True)
            left, top = int(min(xs)) - 2, int(min(ys)) - 2
            size = (int(max(xs)) - left + 3 + painter.grid, int(max(ys)) - top + 3 + painter.grid)
            painter.strokes.append(
                (Polygon(pixels, painter.colour(colour), size, painter.grid), left, top, 255)
            )

    def line(self, a: Point, b: Point, colour: Colour, *, width: float = 2) -> None:
        """Draw a straight line from `a` to `b`. It is always opaque."""
        for end in (a, b):
            require_pair(end, "the end of a line")
        require(width > 0, "a line's width is more than 0", width, ValueError)
        start, end = pygame.Vector2(a), pygame.Vector2(b)
        # A polygon includes its outline, which is one pixel or one cell wide.
        half = max(0, width - (UNITS_PER_CELL if self.painter.grid else 1 / self.painter.scale)) / 2
        side = pygame.Vector2(0, half).rotate_rad(math.atan2(end.y - start.y, end.x - start.x))
        self.polygon([start - side, end - side, end + side, start + side], colour)

    def shadow(self, box: Box, *, blur: float = 8, colour: Colour = "black", alpha: float = 0.45) -> None:
        """Draw the soft shadow of `box`; in a light colour, its glow."""
        (x, y, width, height), painter = box, self.painter
        size = painter.pixels(width + 2 * blur, height + 2 * blur)
        form = (size, painter.colour(colour), round(blur * painter.scale))
        if (
            shape := painter.shape(hard_shadow, *form, painter.grid)
            if painter.grid
            else painter.shape(soft_box, *form)
        ):
            painter.put(shape, x - blur, y - blur, alpha)

    def skin(self, style: str, box: Box, *, state: str = "up", lit: bool = False) -> None:
        """Draw a panel ("panel", "parchment", "plaque") or a button's face, as the theme has it."""
        (x, y, width, height), painter = box, self.painter
        require_one_of(state, ("up", "down"), "state")
        if painter.theme.skins.get(style) is None:
            self.box(box, style, radius=10)
            self.box(box, "accent", radius=10, line=2, alpha=0.9 if lit or state == "down" else 0.35)
        elif patch := painter.skin(style, painter.pixels(width, height), state, lit):
            painter.put(patch, x, y, 1.0)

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
        painter = self.painter
        line = painter.line(text, size, colour, font, width)
        width, height = line.get_width() / painter.scale, line.get_height() / painter.scale
        if align not in _ALIGNS:
            require_one_of(align, _ALIGNS, "align")
        x = at[0] - (0 if align == "left" else width if align == "right" else width / 2)
        # Lines that fall on exact half pixels would round up and down by turns, and be unevenly spaced.
        left, top = painter.point(x, at[1] - height / 2 + 0.01)
        if (opacity := round(255 * alpha * painter.opacity)) > 0:
            painter.strokes.append((line, left, top, min(opacity, 255)))
            painter.lines.append((text, line, left, top))

    def badge(
        self, text: str, at: Point, *, colour: Colour = "text", width: float = 250, brief: str = ""
    ) -> None:
        """Draw a few words on a plaque that fits them, up to `width`; or else `brief`."""
        margin, height = (14, 28) if self.is_compact else (36, 34)
        with self.painter.lettered(self.painter.letterings()[-1]):
            text = brief if brief and self.text_width(text, font="strong") > width - margin / 2 else text
        with self.fitting(lambda: self.text_width(text, font="strong") <= width - margin / 2):
            width = min(width, round(self.text_width(text, font="strong")) + margin)
            self.skin("plaque", (at[0] - width / 2, at[1] - height / 2, width, height))
            middle = (at[0], at[1] - 2 * self.is_compact)
            self.text(text, middle, colour=colour, font="strong", width=width - margin / 2)

    def fitting(self, fits: Callable[[], bool]) -> AbstractContextManager[None]:
        """In `with canvas.fitting(fits):`, all text has the widest letters with which `fits()` is true.

        `fits` measures with `text_width` or `wrap`. If it is never true, the letters are the narrowest.
        """
        for lettering in (each for each in self.painter.letterings() if each.times <= 1):
            with self.painter.lettered(lettering):
                if fits():
                    break
        return self.painter.lettered(lettering)

    def text_width(self, text: str, *, size: float = 20, font: Font = "body") -> float:
        """How wide `text` would be."""
        return self.painter.width(text, size, font) / self.painter.scale if text else 0.0

    def wrap(self, text: str, width: float, *, size: float = 20, font: Font = "body") -> list[str]:
        """`text` as lines no wider than `width`."""
        return list(self.painter.wrap(text, width, size, font))
