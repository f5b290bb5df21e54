"""The bitmap typeface: an atlas and its index for each face."""

import json
from pathlib import Path
from types import MappingProxyType

from PIL import Image

from . import accents, glyphs, glyphs_bold, glyphs_cyrillic
from .accents import HEIGHT, Glyph

FOLDER = Path(__file__).resolve().parents[3] / "assets/pixel/fonts"
ATLAS_WIDTH = 256
COMPOSED = (*range(0xC0, 0x180), *range(0x218, 0x21C))
SPELLED = MappingProxyType(
    {"\xa0": " ", "\xad": "-", "Đ": "Ð", "Ĳ": "IJ", "ĳ": "ij", "ŉ": "\u2019n", "\u201a": ","}
)
LONE_ACCENTS = MappingProxyType({"\xa8": "\u0308", "\xaf": "\u0304", "\xb4": "\u0301", "\xb8": "\u0327"})


def _read(sheet: str) -> dict[str, Glyph]:
    drawn: dict[str, Glyph] = {}
    for block in sheet.strip().split("\n\n"):
        for letter, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            drawn[letter] = ("." * len(rows[0]),) * (HEIGHT - len(rows)) + tuple(rows)
    return drawn


def _face(bold: bool) -> dict[str, Glyph]:
    face = _read(glyphs.SHEET) | (_read(glyphs_bold.SHEET) if bold else {})
    face[" "] = ("..." if bold else "..",) * HEIGHT
    for letter, parts in SPELLED.items():
        face[letter] = tuple(".".join(face[part][y] for part in parts) for y in range(HEIGHT))
    for sign, accent in LONE_ACCENTS.items():
        face[sign] = accents.alone(accent, bold)
    for letter in map(chr, COMPOSED):
        if letter not in face:
            face[letter] = accents.compose(letter, face, bold)
    for letter, glyph in _read(glyphs_cyrillic.SHEET).items():
        face[letter] = glyphs_cyrillic.emboldened(glyph) if bold else glyph
    face |= {letter: face[twin] for letter, twin in glyphs_cyrillic.TWINS.items()}
    return face | {letter: accents.compose(letter, face, bold) for letter in "Йй"}


def _write(name: str, face: dict[str, Glyph]) -> None:
    cells: dict[str, tuple[int, int, int]] = {}
    x = y = 0
    for letter in sorted(face):
        advance = len(face[letter][0]) + 1
        if x + advance > ATLAS_WIDTH:
            x, y = 0, y + HEIGHT
        cells[letter] = (x, y, advance)
        x += advance
    atlas = Image.new("RGBA", (ATLAS_WIDTH, y + HEIGHT))
    for letter, (left, top, _) in cells.items():
        for y, row in enumerate(face[letter]):
            for x, dot in enumerate(row):
                if dot == "#":
                    atlas.putpixel((left + x, top + y), (255, 255, 255, 255))
    atlas.save(FOLDER / f"{name}.png", optimize=True)
    index = json.dumps({"height": HEIGHT, "glyphs": cells})
    (FOLDER / f"{name}.json").write_text(index + "\n", encoding="ascii")


def make() -> None:
    """Write both faces."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    _write("regular", _face(bold=False))
    _write("bold", _face(bold=True))
