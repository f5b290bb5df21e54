"""Accented letters, composed from their Unicode decompositions."""

import unicodedata
from collections.abc import Mapping
from types import MappingProxyType

Glyph = tuple[str, ...]

HEIGHT = 12
BELOW_BASELINE = 10
DOTLESS = MappingProxyType({"i": "\u0131", "j": "\u0237"})

# Rows are split by spaces. After a bar comes a second form, for letters on which it centres better.
ABOVE = MappingProxyType(
    {
        "\u0300": ("#. .#", "##. .##"),
        "\u0301": (".# #.", ".## ##."),
        "\u0302": (".#. #.#|.##. #..#", ".###. ##.##|.##. #..#"),
        "\u0303": (".##.# #.##.|.#.# #.#.", ".##.# #.##.|.###.# #.###."),
        "\u0304": ("###|####", "#####|####"),
        "\u0306": ("#..# .##.|#...# .###.", "#...# .###.|#....# .####."),
        "\u0307": ("#", "##"),
        "\u0308": ("#.#|#..#", "##.##|##..##"),
        "\u030a": (".#. #.# .#.|.##. #..# .##.", ".###. .#.#. .###."),
        "\u030b": (".#..# #..#.", ".##.## ##.##."),
        "\u030c": ("#.# .#.", "##.## .###."),
        "\u0312": (".# #. #.", ".## ##. ##."),
    }
)
BELOW = MappingProxyType(
    {
        "\u0326": (".. .#", "... .##"),
        "\u0327": (".# ##", ".## ##."),
        "\u0328": ("#. ##", "##. .##"),
    }
)
OGONEK = "\u0328"
# Latvian writes a comma where Unicode decomposes to a cedilla.
COMMA_BELOW = "ĢĶķĻļŅņŖŗ"


def _form(forms: str, width: int) -> list[str]:
    choices = [form.split() for form in forms.split("|")]
    return min(choices, key=lambda rows: (len(rows[0]) - width) % 2)


def _overlay(base: Glyph, mark: list[str], left: int, top: int) -> Glyph:
    ink = {(x, y) for y, row in enumerate(base) for x, dot in enumerate(row) if dot == "#"}
    ink |= {(left + x, top + y) for y, row in enumerate(mark) for x, dot in enumerate(row) if dot == "#"}
    columns = range(min(x for x, _ in ink), max(x for x, _ in ink) + 1)
    return tuple("".join("#" if (x, y) in ink else "." for x in columns) for y in range(HEIGHT))


def mark(base: Glyph, accent: str, bold: bool) -> Glyph:
    """Put a combining accent on a glyph, which widens if it must."""
    width = len(base[0])
    if accent in BELOW:
        rows = _form(BELOW[accent][bold], width)
        spare = width - len(rows[0])
        left = max(spare, 0) if accent == OGONEK else spare // 2
        return _overlay(base, rows, left, BELOW_BASELINE)
    rows = _form(ABOVE[accent][bold], width)
    summit = next(y for y, row in enumerate(base) if "#" in row)
    spare = width - len(rows[0])
    leans_right = accent in "\u0301\u030b\u030c\u0307"
    return _overlay(base, rows, (spare + leans_right) // 2, max(summit - 1 - len(rows), 0))


def compose(letter: str, drawn: Mapping[str, Glyph], bold: bool) -> Glyph:
    """Build a letter with one accent from the drawn glyphs."""
    base, accent = tuple(unicodedata.normalize("NFD", letter))
    if letter in COMMA_BELOW:
        accent = "\u0326"
    if letter == "ģ":
        accent = "\u0312"
    if accent in ABOVE:
        base = DOTLESS.get(base, base)
    return mark(drawn[base], accent, bold)


def alone(accent: str, bold: bool) -> Glyph:
    """An accent as a sign of its own."""
    rows = _form((ABOVE | BELOW)[accent][bold], 1)
    return _overlay((), rows, 0, BELOW_BASELINE if accent in BELOW else 3)
