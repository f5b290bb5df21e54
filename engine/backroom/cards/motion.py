"""Cards on a table: where they rest, and how they slide and turn to get there."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

import esper
import pygame

from ..drawing.canvas import Canvas, Point
from ..drawing.timeline import ease_out
from ..front import behind
from ..plugins.stage import Stage

WIDTH, HEIGHT = 104, 146
SLIDE_SECONDS, STAGGER_SECONDS, FLIP_SECONDS = 0.3, 0.15, 0.32
_SIDE_BY_SIDE = WIDTH + 10
_INDEX_WIDTH = 24
_COMPACT_SCALE = 0.45
_SMALLEST_BEFORE_OVERLAP = 0.7
# Sizes move in steps, so that the few scaled pictures of each card are made once and kept.
_SCALE_STEPS, _FLIP_STEPS = 20, 6

Place = tuple[float, float, float]


@dataclass(eq=False)
class CardSprite:
    """A card on show. `place` is its centre and scale; `turn` runs from 0, face down, to 1, face up."""

    card: Any
    zone: Hashable
    place: Place
    turn: float = 1.0
    alpha: float = 1.0
    landed: bool = True


@dataclass
class CardSlide:
    """A sprite's way to its resting place, along which the step `motion` of the timeline moves it."""

    origin: Place = (0, 0, 1)
    goal: Place | None = None
    motion: object = None


@dataclass
class CardZone:
    """A row in which cards rest."""

    name: Hashable
    centre: Point
    width: float
    scale: float


class CardTable(esper.Processor):
    """Draws every `CardSprite`, and queues their motion on the stage's timeline.

    `face(card)` and `back` name the pictures. A zone is a row of cards that shrinks, and then
    overlaps with its indices showing, to stay within its width. `overprint(card, rect)` draws on a face.
    """

    def __init__(
        self,
        stage: Stage,
        face: Callable[[Any], str],
        back: str,
        *,
        overprint: Callable[[Any, pygame.FRect], object] | None = None,
    ) -> None:
        self._overprint = overprint
        self._stage = stage
        self._face = face
        self._back = back

    def set_zone(self, zone: Hashable, centre: Point, width: float, scale: float = 1.0) -> None:
        """Say where a zone is. Its cards go there at the next `deal` or `arrange`."""
        for entity, known in self._stage.world.get_component(CardZone):
            if known.name == zone:
                self._stage.world.delete_entity(entity)
        self._stage.world.create_entity(CardZone(zone, centre, width, scale))

    def sprites(self, zone: Hashable) -> list[CardSprite]:
        """The zone's cards, from left to right, those still in the air included."""
        return [sprite for _, sprite in self._stage.world.get_component(CardSprite) if sprite.zone == zone]

    def seen(self, zone: Hashable) -> list[Any]:
        """The zone's cards that have landed face up: all that a total on show may count."""
        return [sprite.card for sprite in self.sprites(zone) if sprite.landed and sprite.turn == 1]

    def rect(self, sprite: CardSprite) -> pygame.FRect:
        """Where a card is now."""
        return _rect(sprite.place)

    def clear(self) -> None:
        """Take every card away at once."""
        for entity, _ in self._stage.world.get_component(CardSprite):
            self._stage.world.delete_entity(entity)

    def put(self, card: object, zone: Hashable, *, face_up: bool = True) -> None:
        """Lay a card down at once, as when a saved round comes back."""
        self._add(CardSprite(card, zone, (0, 0, 1), float(face_up)))
        self._move(self._aim(object()), 1.0)

    def deal(
        self,
        card: object,
        zone: Hashable,
        source: Point,
        *,
        face_up: bool = True,
        staggered: bool = False,
        start: Callable[[], object] | None = None,
    ) -> None:
        """Queue a card's slide from `source`. A `staggered` one leaves while the last is in the air."""
        scale = _COMPACT_SCALE if self._stage.canvas.is_compact else 1.0
        sprite = CardSprite(card, zone, (*source, scale), float(face_up), alpha=0.0, landed=False)

        def leave() -> None:
            self._add(sprite)
            if start:
                start()

        def fade(progress: float) -> None:
            sprite.alpha, sprite.landed = min(1.0, progress * 2.5), progress == 1

        self._queue_motion(leave, fade, SLIDE_SECONDS - STAGGER_SECONDS if staggered else 0)

    def arrange(self, change: Callable[[], object]) -> None:
        """Queue `change`, which moves zones or gives sprites new ones, and the slide that follows."""
        self._queue_motion(change, lambda progress: None, 0)

    def reveal(self, zone: Hashable, *, start: Callable[[], object] | None = None) -> None:
        """Queue the turning over of the zone's face-down cards."""

        def turn(progress: float) -> None:
            for sprite in self.sprites(zone):
                sprite.turn = max(sprite.turn, progress)

        self._stage.timeline.add(FLIP_SECONDS, turn, start=start)

    def sweep(
        self, to: Point | Callable[[CardSprite], Point], *, only: Callable[[CardSprite], bool] | None = None
    ) -> None:
        """Queue the clearing of the table, or of `only` some cards, towards one point or a point for each."""
        leaving: list[tuple[int, CardSprite, Place, Point]] = []

        def lift() -> None:
            for entity, sprite in self._stage.world.get_component(CardSprite):
                if only is None or only(sprite):
                    leaving.append((entity, sprite, sprite.place, to(sprite) if callable(to) else to))
            for _, sprite, _, _ in leaving:
                sprite.zone = None

        def slide(progress: float) -> None:
            share = 0 if self._stage.settings.reduced_motion else progress**2
            for entity, sprite, (x, y, scale), goal in leaving:
                sprite.place = (x + (goal[0] - x) * share, y + (goal[1] - y) * share, scale)
                sprite.alpha = 1 - progress**2
                if progress == 1:
                    self._stage.world.delete_entity(entity)

        self._stage.timeline.add(0.25, slide, start=lift)

    def process(self, dt: float) -> None:
        canvas, still = self._stage.canvas, self._stage.settings.reduced_motion
        repeat = behind(canvas).repeat
        for _, sprite in self._stage.world.get_component(CardSprite):
            picture = self._face(sprite.card) if sprite.turn > 0.5 else self._back
            repeat(
                _draw_card, canvas, picture, tuple(sprite.place), sprite.alpha, 1 if still else sprite.turn
            )
            if self._overprint and sprite.turn == 1:
                canvas.opacity = sprite.alpha
                self._overprint(sprite.card, self.rect(sprite))
                canvas.opacity = 1.0

    def _add(self, sprite: CardSprite) -> None:
        if all(zone.name != sprite.zone for _, zone in self._stage.world.get_component(CardZone)):
            raise ValueError(f"there is no zone {sprite.zone!r}; say where it is with set_zone first")
        if self._stage.world.get_processor(type(self)) is None:
            raise RuntimeError("this CardTable draws nothing until it is given to stage.world.add_processor")
        self._stage.world.create_entity(sprite, CardSlide())

    def _queue_motion(
        self, start: Callable[[], object], also: Callable[[float], None], overlap: float
    ) -> None:
        motion = object()

        def begin() -> None:
            start()
            self._aim(motion)

        def update(progress: float) -> None:
            self._move(motion, 1.0 if self._stage.settings.reduced_motion else ease_out(progress))
            also(progress)

        self._stage.timeline.add(SLIDE_SECONDS, update, start=begin, overlap=overlap)

    def _aim(self, motion: object) -> object:
        """Hand each card whose resting place has changed to `motion`; the others keep their own."""
        cards = [pair for _, pair in self._stage.world.get_components(CardSprite, CardSlide)]
        for _, zone in self._stage.world.get_component(CardZone):
            row = [(sprite, slide) for sprite, slide in cards if sprite.zone == zone.name]
            for (sprite, slide), place in zip(row, _places(zone, len(row)), strict=True):
                if slide.goal != place:
                    slide.origin, slide.goal, slide.motion = sprite.place, place, motion
        return motion

    def _move(self, motion: object, share: float) -> None:
        for _, (sprite, slide) in self._stage.world.get_components(CardSprite, CardSlide):
            if slide.motion is motion and sprite.zone is not None:
                x, y, scale = (a + (b - a) * share for a, b in zip(slide.origin, slide.goal, strict=True))
                sprite.place = (x, y, scale)


def _places(zone: CardZone, count: int) -> list[Place]:
    slots = max(count, 2)
    side_by_side = zone.width / (WIDTH + (slots - 1) * _SIDE_BY_SIDE)
    indices_showing = zone.width / (WIDTH + (slots - 1) * _INDEX_WIDTH)
    scale = min(zone.scale, indices_showing, max(side_by_side, _SMALLEST_BEFORE_OVERLAP))
    scale = max(1, math.floor(scale * _SCALE_STEPS + 1e-6)) / _SCALE_STEPS
    step = min(_SIDE_BY_SIDE * scale, (zone.width - WIDTH * scale) / (slots - 1))
    left = zone.centre[0] - step * (slots - 1) / 2
    return [(left + step * index, zone.centre[1], scale) for index in range(count)]


def _rect(place: Place) -> pygame.FRect:
    x, y, scale = place
    scale = max(1, round(scale * _SCALE_STEPS)) / _SCALE_STEPS
    return pygame.FRect(x - WIDTH * scale / 2, y - HEIGHT * scale / 2, WIDTH * scale, HEIGHT * scale)


def _draw_card(canvas: Canvas, picture: str, place: Place, alpha: float, turn: float) -> None:
    box, painter = _rect(place), behind(canvas)

    def draw(lift: float = 0.0, alpha: float = 1.0) -> None:
        if not painter.grid:
            canvas.shadow(box.move(1, 4), blur=6, alpha=0.45 * alpha)
        canvas.image(picture, box.move(0, -lift), alpha=alpha)

    if 0 < turn < 1:
        steps = max(1, round(abs(math.cos(turn * math.pi)) * _FLIP_STEPS))
        box = box.inflate(box.width * steps / _FLIP_STEPS - box.width, 0)
        draw(14 * math.sin(turn * math.pi), alpha)
    elif painter.grid:
        draw(0, alpha)
    elif card := painter.merged((painter.library.path(picture), painter.pixels(*box.size)), draw):
        painter.put(card, box.x - 5, box.y - 2, alpha)
