"""Typefaces: what a font file is like, and several faces that draw one line together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Protocol

import pygame

from .characters import has_no_width, is_mark

_MEASURED_AT = 200
_DRAWN_AT = 100
_PIXEL_SIZES = range(5, 33)
# No font has this, so it shows what a font draws for a character that it lacks.
_NO_CHARACTER = "\uffff"


class Face(Protocol):
    """As much of a `pygame.font.Font` as lettering needs."""

    def size(self, text: str, /) -> tuple[int, int]: ...
    def render(self, text: str, smooth: bool, colour: str, /) -> pygame.Surface: ...
    def get_height(self) -> int: ...
    def get_ascent(self) -> int: ...


# A face, and whether it has a character.
Covering = tuple[Face, Callable[[str], bool]]


@dataclass
class FontFile:
    """What has been measured of a font, which `at(pixels)` opens. One of ours `has_ascii`."""

    at: Callable[[int], pygame.font.Font]
    has_ascii: bool = False
    _covered: dict[str, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.has_ascii:
            self._covered.update(dict.fromkeys(map(chr, range(ord("!"), ord("~") + 1)), True))

    @cached_property
    def capital(self) -> float:
        """The height of a capital, as a share of the size."""
        letter = next((each for each in "H0" if self.covers(each)), None)
        ink = letter and self.at(_MEASURED_AT).render(letter, True, "white").get_bounding_rect(128).height
        return (ink or 0.7 * _MEASURED_AT) / _MEASURED_AT

    def covers(self, character: str) -> bool:
        if character not in self._covered:
            font = self.at(32)
            drawn, lacking = (_alpha(font, each) for each in (character, _NO_CHARACTER))
            self._covered[character] = any(drawn) and drawn != lacking
        return self._covered[character]

    def own_size(self) -> int | None:
        """For a pixel font, the least size at which no edge is soft; otherwise None."""
        sample = "".join(filter(self.covers, "Sagw2あ"))
        for size in _PIXEL_SIZES if sample else ():
            if set(_alpha(self.at(size), sample)) == {0, 255}:
                return size
        return None


def _alpha(font: pygame.font.Font, text: str) -> bytes:
    if not font.size(text)[0]:
        return b""
    return pygame.image.tobytes(font.render(text, True, "white"), "RGBA")[3::4]


class ShrunkFace:
    """A font set `times` as large and scaled down, so that its letters are not moved to whole pixels."""

    def __init__(self, large: Face, times: int) -> None:
        self._large, self._times = large, times

    def size(self, text: str) -> tuple[int, int]:
        width, height = self._large.size(text)
        return round(width / self._times), round(height / self._times)

    def render(self, text: str, smooth: bool, colour: str) -> pygame.Surface:
        return pygame.transform.smoothscale(self._large.render(text, smooth, colour), self.size(text))

    def get_height(self) -> int:
        return round(self._large.get_height() / self._times)

    def get_ascent(self) -> int:
        return round(self._large.get_ascent() / self._times)


class SuitFace:
    """♠♥♦♣, as tall as a capital of a font of `pixels`."""

    def __init__(self, pixels: int) -> None:
        self._side = max(1, round(0.72 * pixels))

    def size(self, text: str) -> tuple[int, int]:
        return self._side * len(text), self._side

    def render(self, text: str, smooth: bool, colour: str) -> pygame.Surface:
        line = clear_line(self.size(text), colour)
        for place, suit in enumerate(text):
            line.blit(_suit(suit, self._side, colour), (place * self._side, 0))
        return line

    def get_height(self) -> int:
        return self._side

    def get_ascent(self) -> int:
        return self._side - 1


class FaceStack:
    """Draws each character from the first of `faces` that covers it, or else from the first of all.

    They share a baseline, which lies where that of `frame` does: so any font is centred as ours is.
    """

    def __init__(self, faces: Sequence[Covering], frame: Face) -> None:
        self._faces = faces
        self._frame = frame
        self._is_right_to_left = False

    def size(self, text: str) -> tuple[int, int]:
        sizes = [face.size(part) for face, part in self._parts(text)]
        return sum(width for width, _ in sizes), max(height for _, height in sizes)

    def render(self, text: str, smooth: bool, colour: str) -> pygame.Surface:
        parts = [(face, part) for face, part in self._parts(text) if face.size(part)[0]]
        pieces = [
            (face.render(part, smooth, colour), self.get_ascent() - face.get_ascent()) for face, part in parts
        ]
        if len(parts) == 1 and parts[0][0] is self._frame and pieces[0][0].get_masks()[3]:
            return pieces[0][0]
        height = self.get_height()
        inks = [piece.get_bounding_rect().move(0, top) for piece, top in pieces]
        margin = max([0, *(max(-ink.top, ink.bottom - height) for ink in inks if ink)])
        line, left = (
            clear_line((max(1, sum(piece.width for piece, _ in pieces)), height + 2 * margin), colour),
            0,
        )
        for piece, top in reversed(pieces) if self._is_right_to_left else pieces:
            line.blit(piece, (left, top + margin))
            left += piece.width
        return line

    def get_height(self) -> int:
        return self._frame.get_height()

    def get_ascent(self) -> int:
        return self._frame.get_ascent()

    def set_direction(self, direction: int) -> None:
        for font in self._fonts():
            font.set_direction(direction)
        self._is_right_to_left = direction == pygame.DIRECTION_RTL

    def set_script(self, script: str) -> None:
        for font in self._fonts():
            font.set_script(script)

    def _fonts(self) -> list[pygame.font.Font]:
        return [face for face, _ in self._faces if isinstance(face, pygame.font.Font)]

    def _parts(self, text: str) -> list[tuple[Face, str]]:
        first = last = self._faces[0][0]
        if all(map(self._faces[0][1], set(text) - {" "})):
            return [(first, text)]

        def face_of(character: str) -> Face:
            nonlocal last
            if character.isspace():
                return last if isinstance(last, pygame.font.Font) else first
            if character.isascii() or not (is_mark(character) or has_no_width(character)):
                last = next((face for face, covers in self._faces if covers(character)), first)
            return last

        return [(face, "".join(part)) for face, part in groupby(text, face_of)] or [(first, "")]


def clear_line(size: tuple[int, int], colour: str) -> pygame.Surface:
    line = pygame.Surface(size, pygame.SRCALPHA, 32)
    # Scaling blends in the colour of clear pixels, which would otherwise be a black fringe.
    line.fill((*pygame.Color(colour)[:3], 0))
    return line


def _suit(suit: str, side: int, colour: str) -> pygame.Surface:
    large = clear_line((_DRAWN_AT, _DRAWN_AT), colour)
    stem = [(50, 55), (66, 98), (34, 98)]
    discs, polygons = {
        "♥": ([(29, 29, 23), (71, 29, 23)], [[(10, 42), (50, 30), (90, 42), (50, 98)]]),
        "♦": ([], [[(50, 0), (88, 50), (50, 99), (12, 50)]]),
        "♠": ([(29, 60, 21), (71, 60, 21)], [[(13, 46), (50, 0), (87, 46), (50, 65)], stem]),
        "♣": ([(50, 24, 22), (26, 59, 22), (74, 59, 22), (50, 52, 12)], [stem]),
    }[suit]
    for x, y, radius in discs:
        pygame.draw.circle(large, colour, (x, y), radius)
    for points in polygons:
        pygame.draw.polygon(large, colour, points)
    return pygame.transform.smoothscale(large, (side, side))
