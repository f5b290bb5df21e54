"""A typeface drawn pixel by pixel."""

import json
import unicodedata
from pathlib import Path

import pygame

from .pictures import Size, load_picture


class BitmapFace:
    """Reads `{"height": 12, "glyphs": {"A": [x, y, advance]}}`, and the white glyphs in the PNG beside it."""

    def __init__(self, index: Path, sheet: Path) -> None:
        data = json.loads(index.read_bytes())
        self._height: int = data["height"]
        self._sheet = load_picture(sheet, None)
        self._glyphs = {
            letter: pygame.Rect(x, y, advance, self._height)
            for letter, (x, y, advance) in data["glyphs"].items()
        }

    def covers(self, text: str) -> bool:
        return all(letter in self._glyphs for letter in _letters(text))

    def get_height(self) -> int:
        return self._height

    def size(self, text: str) -> Size:
        """A letter that the face lacks counts as a square."""
        glyphs = self._glyphs
        return sum(glyphs[c].w if c in glyphs else self._height for c in _letters(text)), self._height

    def render(self, text: str, colour: str) -> pygame.Surface:
        """`text`, which the face `covers`."""
        line, x = pygame.Surface((max(1, self.size(text)[0]), self._height), pygame.SRCALPHA, 32), 0
        for letter in _letters(text):
            line.blit(self._sheet, (x, 0), self._glyphs[letter])
            x += self._glyphs[letter].w
        line.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
        return line


def _letters(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    composed = unicodedata.normalize("NFC", text)
    return "".join(c if c.isprintable() else " " for c in composed if unicodedata.category(c) != "Cf")
