"""Chooses the face and the size for a line, in the theme's fonts."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame

from ..documents import suggest
from ..locations import BUILT_IN_ASSETS
from ..media.assets import Assets
from .characters import is_plain, visible, without_controls
from .faces import Covering, Face, FaceStack, FontFile, ShrunkFace, SuitFace
from .grid import enlarged
from .lettering import render_line, wrap_lines
from .theme import Theme

FONTS = ("display", "body", "strong")
# In its own pixels: the size of a font file that goes with our bitmap face, and the height of a capital.
_FILE_SIZE, _CAPITAL = 12, 7
_USUAL_CAPITAL = 0.74
_WRAP_PIXELS = 60
_LONGEST = 400
# Below this size, whole pixels space our serif's letters so unevenly that words come apart.
_LEAST_EVEN_SERIF = 18
# Below this share of its size, a host's font gives way to ours.
_LEAST_SHARE = 0.7


class Typeset(NamedTuple):
    """A line. It `is_squeezed` if it had to give up its size, its font or its end, to fit."""

    surface: pygame.Surface
    is_squeezed: bool


class Lettering(NamedTuple):
    """One way to set text: at so many `times` its size, and with our fonts before the host's if `is_ours`."""

    times: float = 1.0
    is_ours: bool = False


USUAL = Lettering()


class Typesetter:
    """`scale` is pixels to a unit, and `grid` pixels to a cell of the pixel look, or 0.

    A size is that of our font. Another is as large as gives its capitals the same height, and a pixel font
    the nearest whole multiple of its own size. What a font lacks comes from ours.
    """

    def __init__(
        self, assets: Assets, theme: Theme, scale: float, grid: int, is_compact: bool, lettering: Lettering
    ) -> None:
        self._assets = assets
        self._theme = theme
        self._scale = scale
        self._times, self._prefers_ours = lettering
        self._grid = round(grid * max(1, self._times))
        self._is_compact = is_compact
        self._names = {font: self._file_name(font) for font in FONTS}
        self.key = repr((self._names, theme.pixel_font_size, *lettering))

    def letterings(self, text_size: float) -> list[Lettering]:
        """The ways to set text, from the one that the player asked for to the narrowest."""
        k, hosts = self._grid, [name for name in map(self._name, FONTS) if not _is_ours(name)]
        # On the grid, letters grow by whole pixels, and the only smaller ones are thinner.
        larger = {int(k * times) / k if k else times for times in (text_size, min(text_size, 1.25))}
        smaller = (0.75,) if k else (0.85,) if self._is_compact else (0.85, 0.73)
        ways = [Lettering(times) for times in sorted({*larger, 1.0}, reverse=True)]
        if hosts and not (k or any(self._file(name)[1] for name in hosts)):
            ways.append(Lettering(smaller[0]))
        return list(dict.fromkeys([*ways, *(Lettering(times, bool(hosts)) for times in (1.0, *smaller))]))

    def line(self, text: str, size: float, colour: str, font: str, room: float | None) -> Typeset:
        """One line, no wider than `room` pixels."""
        text, room = text[:_LONGEST], None if room is None else room + max(1, self._grid)
        is_squeezed = False
        if (plain := self._plain_font(text, size, font)) and 0 < plain.size(text)[0] <= (room or math.inf):
            return Typeset(plain.render(text, True, colour), False)
        for face, times in self._pixel_faces(font, size):
            line = _unsmoothed(text, face, colour)
            if room is None or line.width * times <= room:
                return Typeset(enlarged(line, times), is_squeezed)
            is_squeezed = True
        if self._grid:
            face = self._stack("body", prefers_ours=True)
            while text and face.size(f"{text}…")[0] > (room or 0):
                text = text[:-1]
            return Typeset(_unsmoothed(f"{text}…", face, colour), True)
        pixels, is_ours = self._pixels(size), is_squeezed or self._prefers_ours
        line = render_line(text, partial(self._smooth_face, font, prefers_ours=is_ours), pixels, colour, None)
        if room is None or line.width <= room:
            return Typeset(line, is_squeezed)
        face_of = partial(self._smooth_face, font, prefers_ours=is_ours or room < _LEAST_SHARE * line.width)
        return Typeset(render_line(text, face_of, pixels, colour, room - 1), True)

    def width(self, text: str, size: float, font: str) -> int:
        """That of the `line`, in pixels."""
        if plain := self._plain_font(text, size, font):
            return plain.size(text)[0]
        return self.line(text, size, "white", font, None).surface.width

    def wrap(self, text: str, width: float, size: float, font: str) -> list[str]:
        """`text` as lines no wider than `width` units."""
        for face, times in self._pixel_faces(font, size):
            return wrap_lines(text, face, width * self._scale / times)
        # Measured at one large size, so that lines break at the same words in every window.
        sizes = (_WRAP_PIXELS, self._pixels(size))
        if self._is_plain(text, font):
            face, drawn = (self._our_face(font, pixels) for pixels in sizes)
        else:
            face, drawn = (self._smooth_face(font, each, prefers_ours=self._prefers_ours) for each in sizes)
        lines = wrap_lines(text, face, width * _WRAP_PIXELS / size / self._times * 0.98)
        # But small letters are rounded to whole pixels, which can make them wider.
        if max(drawn.size(visible(without_controls(line)))[0] for line in lines) > width * self._scale + 1:
            return wrap_lines(text, drawn, width * self._scale)
        return lines

    def _pixels(self, size: float) -> int:
        return max(2, round(size * self._scale * self._times))

    def _is_plain(self, text: str, font: str) -> bool:
        """Whether our own font file sets all of it, smoothly. Most text is, and needs no other face."""
        name = self._name(font)
        if self._grid or name != getattr(Theme, f"{font}_font") or not 0 < len(text) <= _LONGEST:
            return False
        return is_plain(text) and all(map(self._file(name)[0].covers, set(text) - {" "}))

    def _plain_font(self, text: str, size: float, font: str) -> Face | None:
        return self._our_face(font, self._pixels(size)) if self._is_plain(text, font) else None

    def _our_face(self, font: str, pixels: int) -> Face:
        if font == "display" and pixels < _LEAST_EVEN_SERIF:
            return ShrunkFace(self._assets.font(self._name(font), 4 * pixels), 4)
        return self._assets.font(self._name(font), pixels)

    def _name(self, font: str) -> str:
        if font not in FONTS:
            raise ValueError(f"there is no font {font!r}. {suggest(font, FONTS)}")
        return self._names[font]

    def _file_name(self, font: str) -> str:
        name: str = getattr(self._theme, f"{font}_font")
        return name if self._grid or not name.endswith(".json") else getattr(Theme, f"{font}_font")

    def _file(self, name: str) -> tuple[FontFile, int | None]:
        """A font file, and its own size if it is a pixel font."""
        known, path = self._assets.cache.font_files, self._assets.path(name)
        if path not in known:
            file = FontFile(partial(self._assets.font, name), has_ascii=path.is_relative_to(BUILT_IN_ASSETS))
            known[path] = (file, None if _is_ours(name) else file.own_size())
        file, own_size = known[path]
        return file, None if _is_ours(name) else self._theme.pixel_font_size or own_size

    def _smooth_face(self, font: str, pixels: int, *, prefers_ours: bool = False) -> Face:
        (file, _), (ours, _) = self._file(self._name(font)), self._file(getattr(Theme, f"{font}_font"))
        frame, body = ours.at(pixels), self._file(Theme.body_font)[0]
        faces: list[Covering] = [(frame, ours.covers), (body.at(pixels), body.covers)]
        if file is not ours:
            hosts = (file.at(max(2, round(pixels * ours.capital / file.capital))), file.covers)
            faces.insert(len(faces) if prefers_ours else 0, hosts)
        return FaceStack([*faces, (SuitFace(pixels), "♠♥♦♣".__contains__)], frame)

    def _pixel_faces(self, font: str, size: float) -> Iterator[tuple[Face, int]]:
        """The unsmoothed faces for a text, from the best to the narrowest, each with its enlargement."""
        name, k = self._name(font), self._grid
        size *= min(1, self._times) if k else self._times
        font = "body" if k and self._times < 1 else font
        times = max(1, int(size // 50) + 1 if self._is_compact else round(size / 20))
        file, own_size = (None, None) if name.endswith(".json") or self._prefers_ours else self._file(name)
        if file and own_size:
            ours = _CAPITAL * times if k else size * self._scale * self._file(Theme.body_font)[0].capital
            best = max(1, round(ours / (file.capital * own_size)))
            yield from ((self._stack(font), each * (k or 1)) for each in range(best, best // 2, -1))
        elif file and k:
            yield self._stack(font, times), k
        if k:
            face, thin = (self._stack(each, prefers_ours=True) for each in (font, "body"))
            yield from ((face, each * k) for each in range(times, 1, -1))
            yield from ((each, pixels) for pixels in range(k, 0, -1) for each in (face, thin))

    def _stack(self, font: str, times: int = 1, *, prefers_ours: bool = False) -> Face:
        """A bitmap face and our font file, with any font file of the host's before or behind them."""
        name = self._name(font)
        sheet = (
            name if name.endswith(".json") else f"pixel/fonts/{'regular' if font == 'body' else 'bold'}.json"
        )
        bitmap, ours = self._assets.bitmap_face(sheet), self._file(getattr(Theme, f"{font}_font"))[0]
        faces: list[Covering] = [(bitmap, bitmap.covers), (ours.at(_FILE_SIZE * times), ours.covers)]
        if name != sheet:
            file, own_size = self._file(name)
            pixels = own_size or round(_FILE_SIZE * times * min(1, _USUAL_CAPITAL / file.capital))
            faces.insert(1 if prefers_ours else 0, (file.at(pixels), file.covers))
        return FaceStack(faces, bitmap if times == 1 else faces[-1][0])


def _unsmoothed(text: str, face: Face, colour: str) -> pygame.Surface:
    return render_line(text, lambda pixels: face, 0, colour, None, smooth=False)


def _is_ours(name: str) -> bool:
    return name in (Theme.display_font, Theme.body_font, Theme.strong_font) or name.endswith(".json")
