"""Turns a frame's drawing into strokes of cached surfaces."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import pygame

from ..documents import suggest
from ..media.assets import Assets
from .compositor import Line, Stroke, paint_strokes
from .grid import best_fit, cut_out, enlarged, stretched
from .recordings import Recordings
from .scale import HEIGHT, UNITS_PER_CELL, WIDTH, fit, is_lost, is_small
from .shapes import brightened, nine_patch, turned
from .theme import Colour, Theme, colour_code, palette, themed
from .typesetter import USUAL, Lettering, Typesetter

T = TypeVar("T")

_PANEL_CORNERS = (("panel", 40), ("parchment", 40), ("plaque", 18))
_BUTTON_CORNER = 16
_SKIN_PIXELS_PER_UNIT = 3
# A font's first use at a size takes as long as so many lines; and the display font's, as so many.
_NEW_FONT_EFFORT = (2, 10)
_PIXELS_PER_EFFORT = 30_000
_MOST_MEASURES = 2000


class Painter:
    """Collects the strokes of a `Canvas` in pixels, and renders and caches their surfaces.

    While `is_loading`, whatever would make the frame long is left out, and `is_complete` says so.
    With no `given_theme`, it uses the pixel look if it `prefers_pixels`, or if the layout is compact.
    """

    def __init__(self, assets: Assets, theme: Theme | None) -> None:
        self.given_theme = theme
        self.prefers_pixels = self.may_be_compact = False
        self._unthemed = assets
        self._own_theme = cache(lambda is_pixel: Theme.pixel() if is_pixel else Theme())
        self.rendered = assets.cache.rendered
        self.squeezed = assets.cache.squeezed
        self._measures = assets.cache.measures
        self.recordings = Recordings()
        self.opacity = self.text_size = 1.0
        self.lettering = USUAL
        self._chosen: Lettering | None = None
        self.is_loading = False
        # Set for a simulation, which nobody watches: the widgets and all that is `cached` are not drawn.
        self.is_off = False
        self.is_complete = True
        # Counts what was drawn that no recording may repeat.
        self.unrepeatable = 0
        self.strokes: list[Stroke] = []
        self.lines: list[Line] = []
        # How many lines or shapes a loading frame may make.
        self.effort = self._allowance = 0
        self._has_begun = False
        self.size = (WIDTH, HEIGHT)
        self.refit()

    @property
    def is_spent(self) -> bool:
        """Whether this loading frame has done its share, so that the rest need not even be laid out."""
        return not self.is_complete and self._allowance < 0 < self.effort

    def begin(self, size: tuple[int, int]) -> None:
        if size != self.size:
            if self._has_begun:
                self.assets.cache.note_resize(size)
            self.size = size
            self.refit()
        self.recordings.begin()
        self.strokes, self.lines = [], []
        self.opacity, self.is_complete, self._has_begun = 1.0, True, True
        self._allowance = self.effort

    def refit(self) -> None:
        """Apply a change of the size, the theme, `text_size` or `prefers_pixels`."""
        self.is_compact = self.may_be_compact and is_small(self.size)
        theme = self.given_theme or self._own_theme(self.is_compact or self.prefers_pixels)
        self.theme, on_grid = theme, theme.grid
        if on_grid and not self.is_compact and is_lost(self.size):
            # The compact layout has larger cells to fill it with. Without one, the art is scaled smoothly.
            self.is_compact = on_grid = self.may_be_compact
        self.scale, self.left, self.top, self.grid = fit(self.size, self.is_compact, on_grid)
        # Pixel art that has no room for its grid is better blurred than broken up.
        self._smooth = theme.smooth or (theme.grid and not self.grid)
        self.assets = themed(self._unthemed, theme, smooth=self._smooth)
        # What every rendered surface depends on, besides its own arguments.
        self._render_key = repr((self.scale, self.grid, self.is_compact, self._smooth, theme.grid, theme.art))
        self._palette = palette(theme)
        self._typesetters: dict[Lettering, Typesetter] = {}
        self._letterings: list[Lettering] = []
        self.use(None)
        self.recordings.clear()

    def set_text_size(self, percent: int) -> None:
        if percent / 100 != self.text_size:
            self.text_size = percent / 100
            self.refit()

    def letterings(self) -> list[Lettering]:
        """The ways to set text, from the best to the narrowest. Words take the first that they fit in.

        Inside `lettered`, they begin with the one in use.
        """
        self._letterings = self._letterings or self._typesetters[USUAL].letterings(self.text_size)
        return self._letterings[self._letterings.index(self._chosen) if self._chosen else 0 :]

    def lettered(self, lettering: Lettering) -> "Lettered":
        """A `with` block in which text is measured and drawn in `lettering`."""
        return Lettered(self, lettering)

    def use(self, lettering: Lettering | None) -> Lettering | None:
        """Set text in `lettering`, or with None in the usual one. Returns the one before."""
        before, self._chosen, self.lettering = self._chosen, lettering, lettering or USUAL
        if self.lettering not in self._typesetters:
            self._typesetters[self.lettering] = Typesetter(
                self.assets, self.theme, self.scale, self.grid, self.is_compact, self.lettering
            )
        self._typesetter = self._typesetters[self.lettering]
        return before

    def pitch(self, usual: float) -> float:
        """The height of a line in the lettering in use, if it is otherwise `usual`."""
        pitch = usual * self.lettering.times
        if self.theme.grid:
            return max(min(usual, 20), 2 * round(pitch / 2))
        return max(usual, 2 * round(pitch / 2)) if self.is_compact else pitch

    def release(self) -> None:
        """Free every surface."""
        self.recordings.clear()
        self.strokes, self.lines = [], []

    def cached(
        self, draw: Callable[..., object], *arguments: Any, copy: Callable[[Any], object] = tuple
    ) -> None:
        """Call `draw(*arguments)`, or repeat what it drew if they equal the last frame's.

        Arguments that may be changed in place need a deep `copy`.
        """
        if self.is_off:
            return
        slot, opacity = self.recordings.next_slot(draw), self.opacity
        if slot.inputs == (draw, opacity, arguments):
            self.strokes += slot.strokes
            self.lines += slot.lines
            return
        inputs = (draw, opacity, copy(arguments))
        strokes, lines, unrepeatable = len(self.strokes), len(self.lines), self.unrepeatable
        draw(*arguments)
        slot.strokes, slot.lines = self.strokes[strokes:], self.lines[lines:]
        slot.inputs = inputs if self.is_complete and unrepeatable == self.unrepeatable else None

    def pixels(self, width: float, height: float) -> tuple[int, int]:
        if k := self.grid:
            return k * max(1, round(width / UNITS_PER_CELL)), k * max(1, round(height / UNITS_PER_CELL))
        return max(1, round(width * self.scale)), max(1, round(height * self.scale))

    def point(self, x: float, y: float) -> tuple[int, int]:
        """The pixel at a layout point; on the grid, the corner of its cell."""
        if k := self.grid:
            return int(self.left + (x + 1) // UNITS_PER_CELL * k), int(
                self.top + (y + 1) // UNITS_PER_CELL * k
            )
        return round(x * self.scale + self.left), round(y * self.scale + self.top)

    def put(self, surface: pygame.Surface, x: float, y: float, alpha: float) -> None:
        """Add a stroke with its top left at a layout point."""
        if (opacity := round(255 * alpha * self.opacity)) > 0:
            self.strokes.append((surface, *self.point(x, y), min(opacity, 255)))

    def fade(self, first: int, opacity: float) -> None:
        """Fade the strokes from number `first` on."""
        self.strokes[first:] = [
            (each, x, y, round(alpha * opacity)) for each, x, y, alpha in self.strokes[first:]
        ]

    def merged(self, key: tuple[object, ...], draw: Callable[[], object]) -> pygame.Surface | None:
        """Blend what `draw` draws into one surface the size of its first stroke, cached under `key`.

        A thing on its shadow then costs one blend for each pixel, not two.
        """
        key = (*key, self._render_key)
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

    def picture(self, name: str, size: tuple[int, int]) -> pygame.Surface | None:
        if k := self.grid:
            names = self.assets.sizes_of(name)
            if self.is_loading and False in [*map(self.assets.prepare_image, names)]:
                self.is_complete = False
                return None
            sizes = [self.assets.image(each).get_size() for each in names]
            index, cells = best_fit(sizes, (size[0] // k, size[1] // k))
            name, size = names[index], (cells[0] * k, cells[1] * k)
            (width, height), source = sizes[index], self.assets.image(name)
            # Scaling straight to pixels would split cells. A painting that is finer than the grid may.
            if height <= cells[1] and (cells[0] % width or cells[1] % height):
                return self.shape(stretched, source, cells, k)
        if self.is_loading and not self.assets.prepare_image(name, size):
            self.is_complete = False
            return None
        return self.assets.image(name, size)

    def frame(
        self, name: str, size: tuple[int, int], sheet: tuple[int, int], number: int, smooth: bool
    ) -> pygame.Surface | None:
        """One frame of a sheet that has so many columns and rows."""
        if self.is_loading and not self.assets.prepare_image(name):
            self.is_complete = False
            return None
        (columns, rows), k = sheet, self.grid
        sheets = [self.assets.image(each) for each in (self.assets.sizes_of(name) if k else [name])]
        sizes = [(max(1, each.get_width() // columns), max(1, each.get_height() // rows)) for each in sheets]
        index, size = best_fit(sizes, (size[0] // k, size[1] // k)) if k else (0, size)
        (row, column), (width, height) = divmod(number % (columns * rows), columns), sizes[index]
        part = (column * width, row * height, width, height)
        return self.shape(cut_out, sheets[index], part, size, k, smooth and self._smooth)

    def transformed(
        self, picture: pygame.Surface, angle: float, lit: bool, flip: str, smooth: bool
    ) -> pygame.Surface:
        """`picture` flipped, turned and lit."""
        # A thing that spins has a new angle in each frame, and would crowd all else out of a shared cache.
        kept, angle = self.assets.cache.changed, round(angle % 360 * 2) / 2
        key = (picture, angle, lit, flip, smooth, self._render_key)
        if (changed := kept.get(key)) is None:
            changed = pygame.transform.flip(picture, "x" in flip, "y" in flip) if flip else picture
            changed = self._turned(changed, angle, smooth) if angle else changed
            changed = kept.put(key, brightened(changed) if lit else changed)
        return changed

    def shape(self, render: Callable[..., pygame.Surface], *arguments: object) -> pygame.Surface | None:
        key = (render, *arguments)
        if (shape := self.rendered.get(key)) is None and self._may_render(1):
            shape = self._keep_shape(key, render(*arguments))
        return shape

    def skin(self, style: str, size: tuple[int, int], state: str, lit: bool) -> pygame.Surface | None:
        file = self.theme.skins[style].replace("{state}", state)
        corner = dict(_PANEL_CORNERS).get(style, _BUTTON_CORNER)
        key = (file, corner, lit, size, self._render_key)
        if (patch := self.rendered.get(key)) is None:
            if self.is_loading and not (self.assets.prepare_image(file) and self._may_render(3)):
                self.is_complete = False
                return None
            source = self.assets.image(file)
            if self.theme.grid and (pixels := min(source.get_size()) // 3) * UNITS_PER_CELL <= corner:
                corner = pixels * UNITS_PER_CELL
            else:
                pixels = min(corner * _SKIN_PIXELS_PER_UNIT, (min(source.get_size()) - 1) // 2)
            patch = nine_patch(source, pixels, size, round(corner * self.scale), self._smooth)
            patch = self._keep_shape(key, brightened(patch) if lit else patch)
        return patch

    def line(self, text: str, size: float, colour: Colour, font: str, width: float | None) -> pygame.Surface:
        ink, room = self.colour(colour), width and width * self.scale
        key = (text, size, ink, font, room, self._typesetter.key, self._render_key)
        line = self.rendered.get(key)
        if line is None:
            if not self._may_render(1):
                return pygame.Surface((1, 1))
            line, is_squeezed = self._typeset(font, self._typesetter.line, text, size, ink, font, room)
            if is_squeezed:
                self.squeezed.add(line)
            self.rendered.put(key, line)
        return line

    def width(self, text: str, size: float, font: str) -> int:
        """How many pixels wide its `line` would be."""
        key = (text, size, font, self._typesetter.key, self._render_key)
        if (width := self._measures.get(key)) is None:
            if not self._may_render(1):
                return 1
            width = self._keep_measure(key, self._typeset(font, self._typesetter.width, text, size, font))
        return int(width)

    def wrap(self, text: str, width: float, size: float, font: str) -> list[str]:
        key = (text, width, size, font, self._typesetter.key, self._render_key)
        lines: list[str] | None = self._measures.get(key)
        return lines or self._keep_measure(
            key, self._typeset(font, self._typesetter.wrap, text, width, size, font)
        )

    def _keep_shape(self, key: tuple[object, ...], shape: pygame.Surface) -> pygame.Surface:
        self._allowance -= shape.width * shape.height // _PIXELS_PER_EFFORT
        return self.rendered.put(key, shape)

    def _keep_measure(self, key: tuple[object, ...], measure: T) -> T:
        if len(self._measures) > _MOST_MEASURES:
            self._measures.clear()
        self._measures[key] = measure
        return measure

    def _typeset(self, font: str, work: Callable[..., T], *arguments: object) -> T:
        fonts = self.assets.cache.fonts
        before, done = len(fonts), work(*arguments)
        self._allowance -= _NEW_FONT_EFFORT[font == "display"] * (len(fonts) > before)
        return done

    def _turned(self, picture: pygame.Surface, angle: float, smooth: bool) -> pygame.Surface:
        if smooth and self._smooth:
            return turned(picture, angle)
        k = self.grid or 1
        cells = pygame.Surface((picture.get_width() // k, picture.get_height() // k), pygame.SRCALPHA, 32)
        cells.blit(pygame.transform.scale(picture, cells.get_size()), (0, 0))
        return enlarged(pygame.transform.rotate(cells, angle), k)

    def _may_render(self, effort: int) -> bool:
        self._allowance -= effort
        if self.is_loading and self._allowance < 0:
            self.is_complete = False
            return False
        return True


class Lettered:
    """See `Painter.lettered`. A generator would take three times as long, for each label that is drawn."""

    def __init__(self, painter: Painter, lettering: Lettering | None) -> None:
        self._painter, self._other = painter, lettering

    def __enter__(self) -> None:
        self._other = self._painter.use(self._other)

    def __exit__(self, *exception: object) -> None:
        self._other = self._painter.use(self._other)
