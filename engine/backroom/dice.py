"""Dice: drawn with shapes, so that they suit either look, and rolled on the timeline."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, Unpack

import pygame

from .arguments import require, require_flag, whole_amount
from .drawing.canvas import Box, Canvas
from .drawing.theme import Colour
from .plugins.stage import Stage
from .ui.group import Grid
from .ui.options import RowOptions
from .ui.widgets import Live

# Each face's pips, as places in a square of nine. Face 0 is blank.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_ROLL_SECONDS, _BOUNCES, _TUMBLES = 0.8, 3, 9
# The share of a roll by which the first die stops before the last.
_STAGGER = 0.25
# A corner's share of a die's side, and a die's share of its cell.
_CORNER, _FILL = 0.18, 0.7
_BOUNCE = "sounds/ui/tick.ogg"


def draw_die(
    canvas: Canvas, box: Box, face: int, colour: Colour = "text", angle: float = 0, numeral: bool = False
) -> None:
    """Draw a die, turned `angle` degrees. A `face` of 0 is blank, and one over 6 is always a `numeral`."""
    whole_amount(face, "a die's face")
    rect, is_pixel = pygame.FRect(box), canvas.theme.grid
    # A whole number of cells, so that the pips lie evenly in the pixel look.
    side = 2 * round(min(rect.size) / 2)
    rect = pygame.FRect(0, 0, side, side).move_to(center=rect.center)
    rect.topleft = (2 * round(rect.x / 2), 2 * round(rect.y / 2))
    body, radius = pygame.Color(canvas.painter.colour(colour)), _CORNER * side
    ink, shade = "ink" if body.grayscale().r > 140 else "text", body.lerp("#1a1423", 0.4)
    edge, angle = max(2, 2 * round(side / 36)), 0 if is_pixel else angle

    def point(x: float, y: float) -> pygame.Vector2:
        return rect.center + pygame.Vector2(x, y).rotate(-angle)

    if angle:
        corner = pygame.Vector2(side / 2 - radius)
        arcs = [(corner + pygame.Vector2(radius, 0).rotate(step)) for step in (0, 30, 60, 90)]
        outline = [point(*each.rotate(turn)) for turn in (0, 90, 180, 270) for each in arcs]
        canvas.polygon([(x, y + edge) for x, y in outline], shade)
        canvas.polygon(outline, body)
    else:
        canvas.box(rect.move(0, edge), shade, radius=radius)
        canvas.box(rect, body, radius=radius)
    if face and (numeral or face >= len(_PIPS)):
        canvas.text(str(face), rect.center, size=0.55 * side, colour=ink, font="strong", width=0.9 * side)
        return
    pip, apart = max(2, round(0.095 * side)), 2 * round(0.13 * side)
    pip += is_pixel and (side // 2 - pip) % 2
    for place in _PIPS[face]:
        at = point((place % 3 - 1) * apart, (place // 3 - 1) * apart)
        canvas.box((at.x - pip, at.y - pip, 2 * pip, 2 * pip), ink, radius=pip + 1 if pip > 3 else 0)


class Dice(Grid):
    """A row of dice: add it to a group. `faces` is how many there are, blank until rolled, or their faces.

    `faces` is then what the rules go by, and is right as soon as `roll` returns. `shown` is what the player
    sees, with 0 for a die that is still rolling. With `can_hold`, each die is a toggle, labelled "Die 1" and
    so on, and `held` has the indexes of those that `roll` leaves alone. Over six `sides` show numbers.
    """

    def __init__(
        self,
        stage: Stage,
        faces: int | Sequence[int] = 2,
        *,
        sides: int = 6,
        size: float = 88,
        colour: Colour = "text",
        can_hold: Live[bool] | None = None,
        **options: Unpack[RowOptions],
    ) -> None:
        super().__init__(columns=1, **options)
        self._stage, self._size, self._colour = stage, size, colour
        self._sides = whole_amount(sides, "a die's sides", least=2)
        self._can_hold = can_hold
        if can_hold is not None:
            require_flag(can_hold, "can_hold")
        self.held: set[int] = set()
        self.shown: list[int] = []
        # How far each die that is in the air has come, from 0 to 1.
        self._rolling: dict[int, float] = {}
        if not isinstance(faces, Sequence):
            faces = [0] * whole_amount(faces, "the number of dice", least=1)
        self.faces = self._checked(faces)
        self._show(self.faces)

    def roll(self, faces: Sequence[int] | None = None) -> list[int]:
        """Queue a roll, and return its faces: from `stage.random`, or those given, however many."""
        stage, held = self._stage, set(self.held)
        if faces is None:
            faces = [
                face if face and index in held else stage.random.randint(1, self._sides)
                for index, face in enumerate(self.faces)
            ]
        before, self.faces = self.faces, self._checked(faces)
        landing = list(faces)
        moving = [n for n, face in enumerate(landing) if n not in held or before[n : n + 1] != [face]]

        def tumble(progress: float) -> None:
            was = self._rolling.get(moving[-1], 0)
            ends = {index: 1 - _STAGGER * (1 - (n + 1) / len(moving)) for n, index in enumerate(moving)}
            self._rolling = {index: progress / end for index, end in ends.items() if progress < end}
            self._show([0 if index in self._rolling else face for index, face in enumerate(landing)])
            if int(was * _BOUNCES) != int(progress * _BOUNCES):
                stage.audio.play(_BOUNCE)

        if moving:
            stage.timeline.add(_ROLL_SECONDS, tumble)
        else:
            self.put(landing)
        return list(landing)

    def put(self, faces: Sequence[int]) -> None:
        """Lay the dice on `faces` with no roll, once what is queued has played. A face of 0 is blank."""
        self.faces, timeline = self._checked(faces), self._stage.timeline
        timeline.then(partial(self._show, list(faces))) if timeline.pending else self._show(faces)

    def _checked(self, faces: Sequence[int]) -> list[int]:
        are_faces = isinstance(faces, Sequence) and all(
            type(face) is int and 0 <= face <= self._sides for face in faces
        )
        require(are_faces, f"the faces of dice are a list of numbers up to {self._sides}", faces, ValueError)
        return list(faces)

    def _show(self, faces: Sequence[int]) -> None:
        if len(faces) != len(self.shown):
            self.clear()
            self.columns = max(1, len(faces))
            for index in range(len(faces)):
                self._add_die(index)
        self.shown = list(faces)

    def _add_die(self, index: int) -> None:
        draw = partial(self._draw, index)
        if self._can_hold is None:
            self.drawing((self._size, self._size), draw)
            return
        look: dict[str, Any] = {"overprint": draw, "width": self._size, "height": self._size}
        self.toggle(
            self._stage.text("die", number=index + 1),
            lambda is_held: (self.held.add if is_held else self.held.discard)(index),
            value=lambda: index in self.held,
            enabled=self._can_hold,
            **look,
        )

    def _draw(self, index: int, canvas: Canvas, rect: pygame.FRect) -> None:
        face, angle = self.shown[index] if index < len(self.shown) else 0, 0.0
        rect = rect.scale_by(_FILL).move(0, -2)
        if index in self._rolling and not self._stage.settings.reduced_motion:
            left = 1 - self._rolling[index]
            # The faces that flash by are no draws from the game's chance, and foretell nothing.
            face = (int(_TUMBLES * left**1.5) * (self._sides - 1) + 2 * index) % self._sides + 1
            angle = (-1) ** index * 360 * left**2
            rect.y -= 0.5 * rect.height * left * abs(math.sin(_BOUNCES * math.pi * left))
        canvas.cached(draw_die, rect, face, self._colour, angle, self._sides >= len(_PIPS))
