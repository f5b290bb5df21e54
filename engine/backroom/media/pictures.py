"""Decodes, scales and caches pictures and bitmap fonts, in the format that blits fastest."""

import json
import time
import unicodedata
from collections import OrderedDict
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Literal

import pygame

Size = tuple[int, int]

_ALPHA_MASKS = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
_DECODED_MASKS = (0xFF, 0xFF00, 0xFF0000, 0xFF000000)
_STRIP_PIXELS = 150_000


def load_picture(path: Path, size: Size | None, smooth: bool = True) -> pygame.Surface:
    """The picture in a file, at `size` if that is given."""
    picture = pygame.image.load(path)
    if picture.get_bitsize() < 24 or picture.get_colorkey() or size is None:
        picture = _for_blitting(picture)
    return picture if size is None else scale_picture(picture, size, smooth)


def scale_picture(picture: pygame.Surface, size: Size, smooth: bool = True) -> pygame.Surface:
    """A scaled copy."""
    return _for_blitting((smoothscale if smooth else pygame.transform.scale)(picture, size))


def smoothscale(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """pygame's, which by itself reads past the end of a picture that is one pixel wide or high."""
    if 1 in (sides := picture.get_size()):
        picture = pygame.transform.scale(picture, [max(2, side) for side in sides])
    if size[0] * size[1] > _STRIP_PIXELS and _masks(picture) == _DECODED_MASKS:
        room = _joined(size, "RGBA", lambda strip: bytes(4 * strip.width * strip.height))
        return pygame.transform.smoothscale(picture, size, room)
    return pygame.transform.smoothscale(picture, size)


def _masks(picture: pygame.Surface) -> tuple[int, ...]:
    return tuple(mask & 0xFFFFFFFF for mask in picture.get_masks())


def _for_blitting(picture: pygame.Surface) -> pygame.Surface:
    # A PNG's transparent colour loads as a colour key. It must not be converted, or it would tint the edges.
    is_keyed = picture.get_colorkey() is not None
    clear = picture.get_masks()[3] or picture.get_bitsize() < 24 or is_keyed
    if clear and _masks(picture) == _ALPHA_MASKS:
        return picture
    is_large = picture.width * picture.height > _STRIP_PIXELS and pygame.display.get_init()
    if not is_keyed and (picture.get_bitsize() == 8 or (clear and is_large)):
        model = pygame.Surface((1, 1), pygame.SRCALPHA, 32)
        return _joined(
            picture.get_size(),
            "BGRA",
            lambda strip: picture.subsurface(strip).convert(model).get_buffer().raw,
        )
    if clear and not is_keyed and pygame.display.get_surface():
        return picture.convert_alpha()
    # Slower, but a host that draws off screen has set no mode to convert to.
    converted = pygame.Surface(picture.get_size(), pygame.SRCALPHA if clear else 0, 32)
    converted.blit(picture, (0, 0))
    return converted


def _joined(
    size: Size, order: Literal["RGBA", "BGRA"], make: Callable[[pygame.Rect], bytes]
) -> pygame.Surface:
    """A picture made in strips, since pygame stalls the host's thread while it allocates or converts."""
    whole, rows, pixels = pygame.Rect((0, 0), size), max(1, _STRIP_PIXELS // size[0]), bytearray()
    for top in range(0, whole.height, rows):
        pixels += make(whole.clip(0, top, whole.width, rows))
        time.sleep(0)
    return pygame.image.frombuffer(pixels, size, order)


class SurfaceCache:
    """Keeps the most recently used surfaces, up to a number and a size in bytes."""

    def __init__(self, max_count: int, max_bytes: int) -> None:
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._max_count = max_count
        self._room = self._max_bytes = max_bytes

    def get(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        if key in self._surfaces:
            self._room += _bytes(self._surfaces.pop(key))
        self._surfaces[key] = surface
        self._room -= _bytes(surface)
        while len(self._surfaces) > 1 and (self._room < 0 or len(self._surfaces) > self._max_count):
            self._room += _bytes(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._room = self._max_bytes


def _bytes(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.get_height()


class BitmapFace:
    """A pixel font: `{"height": 12, "glyphs": {"A": [x, y, advance]}}`, and white glyphs in a PNG."""

    def __init__(self, index: Path, sheet: Path) -> None:
        data = json.loads(index.read_bytes())
        self._height: int = data["height"]
        self._sheet = load_picture(sheet, None)
        self._glyphs = {
            letter: pygame.Rect(x, y, advance, self._height)
            for letter, (x, y, advance) in data["glyphs"].items()
        }
        capital = self._glyphs.get("H")
        self._ascent = self._sheet.subsurface(capital).get_bounding_rect().bottom if capital else self._height

    def covers(self, text: str) -> bool:
        return all(letter in self._glyphs for letter in _letters(text))

    def get_height(self) -> int:
        return self._height

    def get_ascent(self) -> int:
        return self._ascent

    def size(self, text: str) -> Size:
        """A letter that the face lacks counts as a square."""
        glyphs = self._glyphs
        return sum(glyphs[c].w if c in glyphs else self._height for c in _letters(text)), self._height

    def render(self, text: str, smooth: bool, colour: str) -> pygame.Surface:
        """`text`, never smoothed. A letter that the face lacks is drawn as its U+FFFD."""
        line, x = pygame.Surface((max(1, self.size(text)[0]), self._height), pygame.SRCALPHA, 32), 0
        for letter in _letters(text):
            if glyph := self._glyphs.get(letter) or self._glyphs.get("\ufffd"):
                line.blit(self._sheet, (x, 0), glyph)
            x += self.size(letter)[0]
        line.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
        return line


def _letters(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)
    return "".join(c if c.isprintable() else " " for c in composed if unicodedata.category(c) != "Cf")
