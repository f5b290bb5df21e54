"""A screen of large tiles, of which the player picks one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame

from backroom import Canvas, Group, Stage

_TILE = (236, 320)


@dataclass(frozen=True)
class Choice:
    """`art` is a round picture, or a function that draws in the room that the picture would have."""

    name: str
    about: str
    art: str | Callable[[pygame.FRect], object]
    action: Callable[[], object]


def add_page(stage: Stage, title: str, hint: str = "") -> Group:
    """Add a column in the middle of the arena, under a title."""
    page = stage.ui.column(at=(640, 350), gap=4)
    heading = page.column(gap=0)
    heading.label(title, style="title", width=900, lines=1)
    if hint:
        heading.label(hint, width=960, lines=1)
    return page


def add_choices(
    stage: Stage, title: str, hint: str, choices: Sequence[Choice], autofocus: bool = True
) -> None:
    """Add the tiles, each with a digit for its key."""
    row = add_page(stage, title, hint).row(gap=3.5)
    for number, choice in enumerate(choices, 1):
        size: dict[str, Any] = {"width": _TILE[0], "height": _TILE[1]}
        draw = partial(_draw_tile, choice)
        row.button(choice.name, choice.action, key=str(number), overprint=draw, autofocus=autofocus, **size)


def _draw_tile(choice: Choice, canvas: Canvas, rect: pygame.FRect) -> None:
    room = pygame.FRect(rect.centerx - 66, rect.top + 24, 132, 132)
    canvas.cached(
        _draw_face, choice.name, choice.about, None if callable(choice.art) else choice.art, rect, room
    )
    if callable(choice.art):
        choice.art(room)


def _draw_face(
    canvas: Canvas, name: str, about: str, art: str | None, rect: pygame.FRect, room: pygame.FRect
) -> None:
    canvas.box(rect.inflate(-16, -20).move(0, -2), "plaque", radius=8, alpha=0.72)
    if art:
        canvas.image(art, room)
    width = rect.width - 36
    canvas.text(name, (rect.centerx, rect.top + 180), size=26, colour="accent", font="display", width=width)
    size = next((size for size in (18, 16, 14) if len(canvas.wrap(about, width, size=size)) * size <= 80), 12)
    for row, line in enumerate(canvas.wrap(about, width, size=size)):
        canvas.text(line, (rect.centerx, rect.top + 212 + 1.28 * size * row), size=size)
