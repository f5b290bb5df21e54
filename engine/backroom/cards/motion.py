"""Cards on a table: where they rest, and how they slide and turn to get there."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Any, get_args

import esper
import pygame

from ..arguments import require_flag, require_one_of, require_optional_function
from ..drawing.canvas import Point
from ..drawing.timeline import ease_out
from ..plugins.stage import Stage
from .card import CARD_BACK, card_picture
from .drawing import draw_card
from .sprites import (
    CardSlide,
    CardSprite,
    CardZone,
    ComingCard,
    Layout,
    Place,
    card_rect,
    resting_places,
)

SLIDE_SECONDS, STAGGER_SECONDS, FLIP_SECONDS, _DROP_SECONDS = 0.3, 0.15, 0.32, 0.16
_COMPACT_SCALE = 0.45
_BY_HEIGHT = attrgetter("lifted", "order")


class CardTable(esper.Processor):
    """Draws every `CardSprite`, and queues their motion on the stage's timeline.

    `face(card)` and `back` name the pictures, which are Backroom's deck unless given. `overprint(card, rect)`
    draws on a face. `put`, `move`, `lift` and `put_back` act at once, and hold nothing up.
    A card is 104 × 146 units at a zone's `scale` of 1.
    """

    def __init__(
        self,
        stage: Stage,
        face: Callable[[Any], str] | None = None,
        back: str = CARD_BACK,
        *,
        overprint: Callable[[Any, pygame.FRect], object] | None = None,
    ) -> None:
        require_optional_function(face, "face", "card")
        require_optional_function(overprint, "overprint", "card", "rect")
        self._overprint = overprint
        self._stage = stage
        self._face = face or (lambda card: card_picture(card, four_colour=stage.settings.four_colour))
        self._back = back

    def set_zone(
        self, zone: Hashable, centre: Point, width: float = 0, scale: float = 1.0, *, layout: Layout = "row"
    ) -> None:
        """Say where a zone is. Its cards go there at the next `deal` or `arrange`.

        A "row" shrinks, and then overlaps, to stay within `width`. A "column" fans down from `centre`,
        and `width` is its greatest height. A "pile" shows its top card.
        """
        require_one_of(layout, get_args(Layout), "layout")
        if layout != "pile" and not width > 0:
            raise ValueError(f"a {layout} needs the room that it may fill, such as 400, not {width!r}")
        for entity, known in self._stage.world.get_component(CardZone):
            if known.name == zone:
                self._stage.world.delete_entity(entity)
        self._stage.world.create_entity(CardZone(zone, centre, width, scale, layout))

    def sprites(self, zone: Hashable) -> list[CardSprite]:
        """The zone's cards, in order: those in the air too, but not those whose `deal` is still queued."""
        return sorted((sprite for sprite in self._all() if sprite.zone == zone), key=attrgetter("order"))

    def seen(self, zone: Hashable) -> list[Any]:
        """The zone's cards that have landed face up: all that a total on show may count."""
        return [sprite.card for sprite in self.sprites(zone) if sprite.landed and sprite.turn == 1]

    def rect(self, sprite: CardSprite) -> pygame.FRect:
        """Where a card is now."""
        return card_rect(sprite.place)

    def card_at(self, point: Point) -> CardSprite | None:
        """The topmost card at a layout point, such as `stage.input.pointer`."""
        under = (sprite for sprite in self._all() if card_rect(sprite.place).collidepoint(point))
        return max(under, key=_BY_HEIGHT, default=None)

    def move(self, sprite: CardSprite, zone: Hashable) -> None:
        """Make a card the last of `zone` now. It slides there."""
        self._require_zone(zone)
        sprite.zone, sprite.order = zone, self._next_order()
        self.put_back(sprite)

    def lift(self, sprite: CardSprite, to: Point | None = None) -> None:
        """Raise a card above the rest, with its centre at `to` if given. It stays in its zone."""
        sprite.lifted, self._slide_of(sprite).motion = True, None
        if to is not None:
            sprite.place = (to[0], to[1], sprite.place[2])

    def put_back(self, sprite: CardSprite) -> None:
        """Let a card slide to its place in its zone."""
        slide, sprite.lifted = self._slide_of(sprite), True
        slide.goal = None
        motion = self._aim(object())

        def land() -> None:
            sprite.lifted = sprite.lifted and slide.motion is None

        self._stage.tween(
            _DROP_SECONDS, lambda progress: self._move(motion, self._eased(progress)), done=land
        )

    def straighten(self) -> None:
        """Put every card in its place now, as when the zones have moved with the layout."""
        self._move(self._aim(object()), 1.0)

    def turn_over(self, sprite: CardSprite, *, start: Callable[[], object] | None = None) -> None:
        """Queue the turning of one card: face up if it lies face down, and the other way round."""
        was_up: list[bool] = []

        def turn(progress: float) -> None:
            was_up.append(sprite.turn > 0.5)
            sprite.turn = 1 - progress if was_up[0] else progress

        self._stage.timeline.add(FLIP_SECONDS, turn, start=start)

    def clear(self) -> None:
        """Take every card away at once."""
        for entity, _ in self._stage.world.get_component(CardSprite):
            self._stage.world.delete_entity(entity)

    def put(self, card: object, zone: Hashable, *, face_up: bool = True) -> CardSprite:
        """Lay a card down at once, as when a saved round comes back."""
        self._add(sprite := CardSprite(card, zone, (0, 0, 1), float(require_flag(face_up, "face_up"))))
        self.straighten()
        return sprite

    def deal(
        self,
        card: object,
        zone: Hashable,
        source: Point,
        *,
        face_up: bool = True,
        staggered: bool = False,
        start: Callable[[], object] | None = None,
    ) -> CardSprite:
        """Queue a card's slide from `source`. A `staggered` one leaves while the last is in the air."""
        require_flag(staggered, "staggered")
        scale = _COMPACT_SCALE if self._stage.canvas.is_compact else 1.0
        sprite = CardSprite(
            card,
            zone,
            (source[0], source[1], scale),
            float(require_flag(face_up, "face_up")),
            alpha=0.0,
            landed=False,
        )

        coming = self._stage.world.create_entity(ComingCard(zone))

        def leave() -> None:
            self._stage.world.delete_entity(coming)
            self._add(sprite)
            if start:
                start()

        def fade(progress: float) -> None:
            sprite.alpha, sprite.landed = min(1.0, progress * 2.5), progress == 1

        self._queue_motion(leave, fade, SLIDE_SECONDS - STAGGER_SECONDS if staggered else 0)
        return sprite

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
        cached = canvas.painter.cached
        for sprite in sorted(self._all(), key=_BY_HEIGHT):
            picture = self._face(sprite.card) if sprite.turn > 0.5 else self._back
            cached(draw_card, canvas, picture, tuple(sprite.place), sprite.alpha, 1 if still else sprite.turn)
            if self._overprint and sprite.turn == 1:
                canvas.opacity = sprite.alpha
                self._overprint(sprite.card, self.rect(sprite))
                canvas.opacity = 1.0

    def _all(self) -> list[CardSprite]:
        return [sprite for _, sprite in self._stage.world.get_component(CardSprite)]

    def _next_order(self) -> int:
        return 1 + max((sprite.order for sprite in self._all()), default=0)

    def _eased(self, progress: float) -> float:
        return 1.0 if self._stage.settings.reduced_motion else ease_out(progress)

    def _slide_of(self, sprite: CardSprite) -> CardSlide:
        for _, (each, slide) in self._stage.world.get_components(CardSprite, CardSlide):
            if each is sprite:
                return slide
        raise ValueError(f"{sprite!r} is not a card on the table; take one from sprites(zone) or card_at")

    def _require_zone(self, name: Hashable) -> None:
        if all(zone.name != name for _, zone in self._stage.world.get_component(CardZone)):
            raise ValueError(f"there is no zone {name!r}; say where it is with set_zone first")

    def _add(self, sprite: CardSprite) -> None:
        self._require_zone(sprite.zone)
        sprite.order = self._next_order()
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
            self._move(motion, self._eased(progress))
            also(progress)

        self._stage.timeline.add(SLIDE_SECONDS, update, start=begin, overlap=overlap)

    def _aim(self, motion: object) -> object:
        """Hand each card whose resting place has changed to `motion`; the others keep their own."""
        cards = [pair for _, pair in self._stage.world.get_components(CardSprite, CardSlide)]
        expected = [each.zone for _, each in self._stage.world.get_component(ComingCard)]
        cards.sort(key=lambda pair: pair[0].order)
        for _, zone in self._stage.world.get_component(CardZone):
            row = [(sprite, slide) for sprite, slide in cards if sprite.zone == zone.name]
            count = max(2, len(row)) if zone.name in expected else len(row)
            for (sprite, slide), place in zip(row, resting_places(zone, count), strict=False):
                # One that the player holds stays in their hand.
                if slide.goal != place and not (sprite.lifted and slide.motion is None and slide.goal):
                    slide.origin, slide.goal, slide.motion = sprite.place, place, motion
        return motion

    def _move(self, motion: object, share: float) -> None:
        for _, (sprite, slide) in self._stage.world.get_components(CardSprite, CardSlide):
            if slide.motion is motion and slide.goal and sprite.zone is not None:
                x, y, scale = (a + (b - a) * share for a, b in zip(slide.origin, slide.goal, strict=True))
                sprite.place = (x, y, scale)
