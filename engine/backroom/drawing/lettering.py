"""Renders and wraps text to a width, in pixels."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

import pygame

from .bidi import NO_SCRIPT, Run, has_right_to_left, runs_of, starts_right_to_left
from .characters import is_plain, visible, without_controls
from .faces import Face, clear_line
from .line_breaks import break_lines, plain_pieces


class Measurer(Protocol):
    def size(self, text: str, /) -> tuple[int, int]: ...

    def get_height(self) -> int: ...


def render_line(
    text: str,
    face_of: Callable[[int], Face],
    pixels: int,
    colour: str,
    width: float | None,
    *,
    smooth: bool = True,
) -> pygame.Surface:
    """One line at a size of `pixels`, or smaller if it would be wider than `width`."""
    text, face = text[:400], face_of(pixels)
    runs = None if is_plain(text) else runs_of(text)
    while (
        width is not None
        and pixels > 2
        and (needed := face.size(text)[0] if runs is None else _width(runs, face)) > width + 1
    ):
        pixels = max(2, min(pixels - 1, math.ceil(pixels * width / needed)))
        face = face_of(pixels)
    if runs is None and smooth:
        return face.render(text if face.size(text)[0] else " ", True, colour)
    return _joined([Run(text)] if runs is None else runs, face, colour, smooth)


def _joined(runs: list[Run], face: Face, colour: str, smooth: bool) -> pygame.Surface:
    """The runs side by side on one baseline. It has an alpha channel even if it is not smooth."""
    pieces = []
    for run in runs:
        with _set_for(run, face) as text:
            across, height = face.size(text)
            if across:
                is_tall = len(runs) > 1 and height > face.get_height()
                rise = _rise(text, face, run.is_right_to_left) if is_tall else 0
                pieces.append((face.render(text, smooth, colour), rise))
    pieces = pieces or [(face.render(" ", smooth, colour), 0)]
    if smooth and len(pieces) == 1:
        return pieces[0][0]
    top = max(rise for _, rise in pieces)
    height = max(top - rise + piece.get_height() for piece, rise in pieces)
    line = clear_line((sum(piece.get_width() for piece, _ in pieces), height), colour)
    left = 0
    for piece, rise in pieces:
        line.blit(piece, (left, top - rise))
        left += piece.get_width()
    return line


def _rise(text: str, face: Face, is_right_to_left: bool) -> int:
    """How far SDL_ttf lowers the baseline for tall marks. It does not say, so a full stop shows it."""
    alone = face.render(" .", True, "white")
    after = face.render(f"{text}    .", True, "white")
    end = after.get_rect(width=alone.get_width())
    end.left = 0 if is_right_to_left else after.get_width() - end.width
    lowered = after.subsurface(end.clip(after.get_rect())).get_bounding_rect().bottom
    return max(0, lowered - alone.get_bounding_rect().bottom)


@contextmanager
def _set_for(run: Run, face: Measurer) -> Iterator[str]:
    """Gives the text to hand to `face`, which has the run's direction and script meanwhile."""
    if not run.is_right_to_left:
        yield run.text
    elif hasattr(face, "set_direction") and hasattr(face, "set_script") and _turn(face.set_direction):
        try:
            face.set_script(run.script)
            yield run.text
        finally:
            # A Font cannot be asked for its settings, so it gets back those that it was made with.
            face.set_direction(pygame.DIRECTION_LTR)
            face.set_script(NO_SCRIPT)
    else:
        yield visible(run.text)[::-1]


def _turn(set_direction: Callable[[int], None]) -> bool:
    """Whether it worked, as it does not where SDL_ttf is older than 2.20 or was built without HarfBuzz."""
    try:
        set_direction(pygame.DIRECTION_RTL)
    except pygame.error:
        return False
    return True


def _width(runs: list[Run], face: Measurer) -> int:
    total = 0
    for run in runs:
        with _set_for(run, face) as text:
            total += face.size(text)[0]
    return total


def wrap_lines(text: str, face: Measurer, width: float) -> list[str]:
    """Lines that break at spaces and hyphens, between ideographs, and in a word that is too long."""
    # No line holds more, however thin its letters. Measuring no more keeps a long word from being slow.
    longest = max(2, int(width * 8 / face.get_height()))
    lines = []
    for paragraph in text.split("\n"):
        wrap = _wrap_plain if is_plain(paragraph) else _wrap_intricate
        lines += wrap(paragraph, face, width, longest)
    return lines


def _wrap_plain(paragraph: str, face: Measurer, width: float, longest: int) -> list[str]:
    lines = []
    line = None
    for joint, word in plain_pieces(paragraph):
        longer = word if line is None else line + joint + word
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


def _wrap_intricate(paragraph: str, face: Measurer, width: float, longest: int) -> list[str]:
    paragraph = without_controls(paragraph)
    is_mixed = has_right_to_left(paragraph)
    is_right_to_left = is_mixed and starts_right_to_left(paragraph)

    def finished(line: str) -> str:
        if not is_mixed:
            return visible(line)
        # Each line is rendered alone, so one that starts the other way needs a mark of its paragraph's.
        if line and starts_right_to_left(line) != is_right_to_left:
            return ("\u200f" if is_right_to_left else "\u200e") + line
        return line

    lines = break_lines(paragraph, lambda line: _width(runs_of(finished(line)), face) <= width, longest)
    return [finished(line) for line in lines] or [""]


def _fitting(text: str, face: Measurer, width: float) -> int:
    """How many of the first characters fit in `width`; at least one, if there are any."""
    count = len(text)
    while count > 1 and (needed := face.size(text[:count])[0]) > width:
        count = max(1, min(count - 1, int(count * width / needed)))
    return count
