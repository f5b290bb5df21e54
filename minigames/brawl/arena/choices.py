"""A screen of large tiles, of which the player picks one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from backroom import Canvas, Group, Stage

_TILE = (236, 308)


@dataclass(frozen=True)
class Choice:
    """`art` is a round picture, or a function that draws in the room that the picture would have.

    `ribbon` lies across the art. A tile that `goes_on` with a kept run is labelled by it, and has the focus.
    """

    name: str
    about: str
    art: str | Callable[[pygame.FRect], object]
    action: Callable[[], object]
    ribbon: str = ""
    goes_on: bool = False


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
    """Add a page of tiles."""
    add_tiles(add_page(stage, title, hint).row(gap=3.5), choices, autofocus)


def add_tiles(row: Group, choices: Sequence[Choice], autofocus: bool = True) -> None:
    """Add the tiles, each with a digit for its key."""
    any_goes_on = any(choice.goes_on for choice in choices)
    for number, choice in enumerate(choices, 1):
        row.button(
            choice.ribbon if choice.goes_on else choice.name,
            choice.action,
            key=str(number),
            overprint=partial(_draw_tile, choice),
            autofocus=autofocus and choice.goes_on == any_goes_on,
            width=_TILE[0],
            height=_TILE[1],
        )


def _draw_tile(choice: Choice, canvas: Canvas, rect: pygame.FRect) -> None:
    room = pygame.FRect(rect.centerx - 66, rect.top + 20, 132, 132)
    canvas.cached(
        _draw_face, choice.name, choice.about, None if callable(choice.art) else choice.art, rect, room
    )
    if callable(choice.art):
        choice.art(room)
    if choice.ribbon:
        canvas.cached(_draw_ribbon, choice.ribbon, room)


def _draw_ribbon(canvas: Canvas, words: str, room: pygame.FRect) -> None:
    ribbon = pygame.FRect(0, 0, min(204, canvas.text_width(words, size=18, font="strong") + 28), 28)
    ribbon.center = (room.centerx, room.bottom - 10)
    canvas.box(ribbon.inflate(4, 4), "ink", radius=8)
    canvas.box(ribbon, "primary", radius=6)
    canvas.text(words, ribbon.center, size=18, colour="ink", font="strong", width=ribbon.width - 10)


def _draw_face(
    canvas: Canvas, name: str, about: str, art: str | None, rect: pygame.FRect, room: pygame.FRect
) -> None:
    canvas.box(rect.inflate(-16, -20).move(0, -2), "plaque", radius=8, alpha=0.72)
    if art:
        canvas.image(art, room)
    width = rect.width - 36
    canvas.text(name, (rect.centerx, rect.top + 176), size=26, colour="accent", font="display", width=width)
    size = next((size for size in (18, 16, 14) if len(canvas.wrap(about, width, size=size)) * size <= 80), 12)
    for row, line in enumerate(canvas.wrap(about, width, size=size)):
        canvas.text(line, (rect.centerx, rect.top + 205 + 1.28 * size * row), size=size)
