"""Fits text to a width, in pixels."""

import math
from collections.abc import Callable

import pygame


def render_line(
    text: str, face_of: Callable[[int], pygame.font.Font], pixels: int, colour: str, width: float | None
) -> pygame.Surface:
    """One line at a size of `pixels`, or smaller if it would be wider than `width`."""
    shown, face = _printable(text[:400]), face_of(pixels)
    while width is not None and pixels > 2 and (needed := face.size(shown)[0]) > width + 1:
        pixels = max(2, min(pixels - 1, math.ceil(pixels * width / needed)))
        face = face_of(pixels)
    return face.render(shown if face.size(shown)[0] else " ", True, colour)


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def wrap_lines(text: str, face: pygame.font.Font, width: float) -> list[str]:
    """Lines that break at spaces, and inside a word that is too long."""
    # No line holds more, however thin its letters. Measuring no more keeps a long word from being slow.
    longest = max(2, int(width * 8 / face.get_height()))
    lines = []
    for paragraph in text.split("\n"):
        line = None
        for word in map(_printable, paragraph.split(" ")):
            longer = word if line is None else f"{line} {word}"
            if line and (len(longer) > longest or face.size(longer)[0] > width):
                lines.append(line)
                longer = word
            start = 0
            while (fitting := _fitting(longer[start : start + longest], face, width)) < len(longer) - start:
                lines.append(longer[start : start + fitting])
                start += fitting
            line = longer[start:]
        lines.append(line or "")
    return lines


def _fitting(text: str, face: pygame.font.Font, width: float) -> int:
    """How many of the first characters fit in `width`; at least one, if there are any."""
    count = len(text)
    while count > 1 and (needed := face.size(text[:count])[0]) > width:
        count = max(1, min(count - 1, int(count * width / needed)))
    return count
