"""A face, and a bubble of words that holds nothing up."""

from collections import deque
from dataclasses import dataclass
from random import Random

import pygame

from ..drawing.canvas import Box, Canvas
from ..drawing.grid import enlarged
from ..media.pictures import Size, scale_picture
from ..plugins.house import Person
from .layout import screens

_LEAST_SECONDS, _SECONDS_A_LETTER, _FADE_SECONDS = 1.6, 0.05, 0.15
_SIZE, _PITCH = 18, 22
_TAIL = 8


@dataclass
class _Saying:
    words: str
    is_urgent: bool
    age: float = 0.0

    @property
    def seconds(self) -> float:
        return _LEAST_SECONDS + _SECONDS_A_LETTER * len(self.words)


class Speech:
    """What a `Person` is saying. Call `advance` and `draw` in every frame. It never uses `stage.random`."""

    def __init__(self, person: Person, seed: object = None) -> None:
        self.person = person
        self._random = Random(None if seed is None else f"{seed} {person.name}")
        self._queue: deque[_Saying] = deque()
        self._last = ""

    @property
    def words(self) -> str:
        """What is in the bubble now."""
        return self._queue[0].words if self._queue else ""

    @property
    def is_urgent(self) -> bool:
        """Whether words that were given to `say` have yet to be read."""
        return any(each.is_urgent for each in self._queue)

    def remark(self, *occasions: str, wait: bool = False) -> bool:
        """Say a line for the first of `occasions` that has one; with `wait`, after what is being said."""
        for occasion in occasions:
            if line := self.person.pick_line(occasion, self._random, self._last):
                self._add(_Saying(line, is_urgent=False), wait)
                return True
        return False

    def say(self, words: str) -> None:
        """Say these very words. No remark cuts them short."""
        self._add(_Saying(words, is_urgent=True), wait=False)

    def advance(self, dt: float) -> None:
        """Move on by `dt` seconds."""
        if self._queue:
            self._queue[0].age += dt
            if self._queue[0].age >= self._queue[0].seconds:
                self._queue.popleft()

    def draw(self, canvas: Canvas, room: Box, mouth: Box) -> None:
        """Draw the bubble within `room`, pointing at the box `mouth`. Words that don't fit come in pages."""
        if not self._queue:
            return
        saying, area = self._queue[0], pygame.FRect(room)
        margin = screens(canvas).bubble_margin
        lines = canvas.wrap(saying.words, area.width - 2 * margin - 4, size=_SIZE)
        rows = max(1, int((area.height - margin) // _PITCH))
        page = int(-(-len(lines) // rows) * saying.age / saying.seconds)
        canvas.opacity = min(1.0, (saying.seconds - saying.age) / _FADE_SECONDS)
        canvas.cached(
            _draw_bubble, lines[page * rows :][:rows], tuple(area), tuple(pygame.FRect(mouth)), margin
        )
        canvas.opacity = 1.0

    def _add(self, saying: _Saying, wait: bool) -> None:
        if not wait:
            self._queue = deque(each for each in self._queue if each.is_urgent)
        self._queue.append(saying)
        self._last = saying.words


def draw_portrait(canvas: Canvas, person: Person, box: Box, mood: str = "plain") -> None:
    """Draw a person's face within `box`, in its own proportions; without one, their initial."""
    area, face, painter = pygame.FRect(box), person.face(mood), canvas.painter
    if face is None:
        canvas.circle(area.center, area.height / 2 - 2, "plain")
        canvas.text(
            person.name.strip()[0], area.center, size=area.height / 2, colour="accent", font="display"
        )
    elif isinstance(face, str):
        canvas.image(face, area)
    elif picture := painter.shape(_fitted, face, painter.pixels(*area.size), painter.grid):
        width, height = (side / painter.scale for side in picture.get_size())
        painter.put(picture, area.centerx - width / 2, area.centery - height / 2, 1.0)


def _fitted(face: pygame.Surface, room: Size, grid: int) -> pygame.Surface:
    times = min(room[0] / face.get_width(), room[1] / face.get_height())
    # What has to grow this much is pixel art, and stays sharp.
    if times >= (1 if grid else 2):
        on_grid = int(times) // grid * grid if grid else 0
        # Pixels that match the table's are not worth a face that is much smaller.
        return enlarged(face, on_grid if on_grid >= 0.8 * int(times) else int(times))
    return scale_picture(
        face, (max(1, round(face.get_width() * times)), max(1, round(face.get_height() * times)))
    )


def _draw_bubble(
    canvas: Canvas, lines: list[str], room: tuple[float, ...], mouth: tuple[float, ...], margin: float
) -> None:
    area, face = pygame.FRect(room), pygame.FRect(mouth)
    width = max((canvas.text_width(line, size=_SIZE) for line in lines), default=0)
    box = pygame.FRect(0, 0, min(area.width, max(44, width + 2 * margin + 4)), _PITCH * len(lines) + margin)
    box.center = face.center
    box.clamp_ip(area)
    radius = 4 if canvas.theme.grid else 12
    canvas.box(box.inflate(4, 4), "ink", radius=radius + 2, alpha=0.8)
    canvas.box(box, "parchment", radius=radius)
    inner, (x, y) = box.inflate(-2 * min(20, box.width / 2), -2 * min(20, box.height / 2)), face.center
    x, y = max(inner.left, min(inner.right, x)), max(inner.top, min(inner.bottom, y))
    if side := (face.left >= box.right - _TAIL) - (face.right <= box.left + _TAIL):
        edge = box.centerx + side * (box.width / 2 - 2)
        canvas.polygon([(edge, y - _TAIL), (edge, y + _TAIL), (edge + side * (_TAIL + 2), y)], "parchment")
    else:
        side = 1 if face.centery > box.centery else -1
        edge = box.centery + side * (box.height / 2 - 2)
        canvas.polygon([(x - _TAIL, edge), (x + _TAIL, edge), (x, edge + side * (_TAIL + 2))], "parchment")
    for index, line in enumerate(lines):
        at = (box.centerx, box.top + margin / 2 + _PITCH * (index + 0.5) - 1)
        canvas.text(line, at, size=_SIZE, colour="ink", width=area.width - 4)
