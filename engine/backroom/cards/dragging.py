"""Lets the player move cards: by dragging, by two clicks, or by the focus."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

import esper
import pygame

from ..arguments import require_function
from ..plugins.stage import Stage
from ..ui.group import Group
from ..ui.widgets import Spot
from .card import table_sound
from .motion import CardTable
from .sprites import CardSprite, CardZone, card_rect, resting_places, zone_rect

# A press that moves less than this is a click, which keeps the card in hand.
_SLIP = 8
_RAISED, _HOVER = (0, -14), (10, 14)


@dataclass(eq=False)
class CardHold:
    """Cards in the player's hand, and where each lay. While they are dragged, `grip` is the press's place."""

    sprites: list[CardSprite]
    origins: list[pygame.Vector2]
    grip: pygame.Vector2 | None = None
    has_moved: bool = False


class CardDragging(esper.Processor):
    """Lets the player move a `CardTable`'s cards. Add it to the stage's world, before the table.

    It outlines the empty zones, and lights up those that would take the cards in hand.

    `can_lift(sprite)` and `can_drop(sprite, zone)` are your rules. After a move, `on_drop(sprites, source,
    zone)` is called, and the host saves. In a column, a card takes along those that lie on it.
    By keyboard or pad, the focus goes over the cards that can be lifted, and then over the zones that take
    them; Esc puts them back.
    """

    def __init__(
        self,
        stage: Stage,
        table: CardTable,
        *,
        can_lift: Callable[[CardSprite], object] = lambda sprite: True,
        can_drop: Callable[[CardSprite, Hashable], object] = lambda sprite, zone: True,
        on_drop: Callable[[list[CardSprite], Hashable, Hashable], object] = lambda sprites, source, zone: (
            None
        ),
    ) -> None:
        require_function(can_lift, "can_lift", "sprite")
        require_function(can_drop, "can_drop", "sprite", "zone")
        require_function(on_drop, "on_drop", "sprites", "source", "zone")
        self._stage, self._table = stage, table
        self._can_lift, self._can_drop, self._on_drop = can_lift, can_drop, on_drop
        self._layers = stage.ui.layers
        self._group = Group(at=(0, 0), compact={})
        # A widget for each card or zone that the focus can go to now.
        self._spots: dict[object, Spot] = {}
        stage.world.on("input", self._point)

    def process(self, dt: float) -> None:
        stage, hold = self._stage, self._hold
        if hold and (stage.ui.has_dialog or stage.timeline.pending or not self._is_there(hold.sprites[0])):
            self._let_go(None)
        self._follow()
        for zone in self._zones():
            if not self._table.sprites(zone.name):
                stage.canvas.box(self._target(zone), "black", radius=8, alpha=0.25)
                stage.canvas.box(self._target(zone), "accent", radius=8, line=2, alpha=0.5)
        if hold := self._hold:
            for zone in self._zones_for(hold):
                if zone.name != hold.sprites[0].zone:
                    stage.canvas.box(self._target(zone).inflate(14, 14), "accent", radius=12, alpha=0.6)
                if hold.grip is None and self._layers.chosen is self._spots.get(zone.name, hold):
                    away = pygame.Vector2(self._target(zone).center) + _HOVER - hold.origins[0]
                    self._carry(hold, pygame.Vector2(_RAISED) if zone.name == hold.sprites[0].zone else away)

    @property
    def _hold(self) -> CardHold | None:
        return self._stage.world.first(CardHold)

    def _is_there(self, sprite: CardSprite) -> bool:
        return sprite.zone is not None and sprite in self._table.sprites(sprite.zone)

    def _zones(self) -> list[CardZone]:
        return [zone for _, zone in self._stage.world.get_component(CardZone)]

    def _zones_for(self, hold: CardHold) -> list[CardZone]:
        """Those that take the cards, and their own."""
        first = hold.sprites[0]
        return [each for each in self._zones() if each.name == first.zone or self._can_drop(first, each.name)]

    def _target(self, zone: CardZone) -> pygame.FRect:
        """The zone's last card, or where its first would lie."""
        return card_rect(resting_places(zone, max(1, len(self._table.sprites(zone.name))))[-1])

    def _point(self, event: pygame.Event) -> None:
        is_left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if not hasattr(event, "pos") or self._stage.timeline.pending or self._stage.ui.has_dialog:
            return
        at, hold = pygame.Vector2(self._stage.canvas.to_layout(event.pos)), self._hold
        if event.type == pygame.MOUSEBUTTONDOWN and is_left:
            self._layers.chosen = None
            if hold:
                self._let_go(self._zone_under(hold, pygame.FRect(at, (1, 1))))
            elif (sprite := self._table.card_at((at.x, at.y))) and self._may_lift(sprite):
                self._take(sprite).grip = at
        elif hold and hold.grip is not None and (is_left or event.type == pygame.MOUSEMOTION):
            hold.has_moved |= at.distance_to(hold.grip) > _SLIP
            self._carry(hold, at - hold.grip if hold.has_moved else pygame.Vector2(_RAISED))
            if is_left and hold.has_moved:
                self._let_go(self._zone_under(hold, self._table.rect(hold.sprites[0])))
            elif is_left:
                hold.grip = None

    def _zone_under(self, hold: CardHold, box: pygame.FRect) -> Hashable:
        """Of the zones that take the cards, the one that `box` covers most."""
        shares = {zone.name: zone_rect(zone).clip(box) for zone in self._zones_for(hold)}
        best = max(shares, key=lambda name: shares[name].w * shares[name].h)
        return best if shares[best].w else None

    def _may_lift(self, sprite: CardSprite) -> bool:
        return sprite.zone is not None and sprite.landed and bool(self._can_lift(sprite))

    def _take(self, sprite: CardSprite) -> CardHold:
        cards, zone = (
            self._table.sprites(sprite.zone),
            next(z for z in self._zones() if z.name == sprite.zone),
        )
        first = cards.index(sprite)
        taken = slice(first, None if zone.layout == "column" else first + 1)
        origins = [pygame.Vector2(place[:2]) for place in resting_places(zone, len(cards))[taken]]
        hold = CardHold(cards[taken], origins)
        self._stage.world.create_entity(hold)
        self._carry(hold, pygame.Vector2(_RAISED))
        self._layers.on_cancel = partial(self._choose, None)
        self._follow()
        return hold

    def _carry(self, hold: CardHold, by: pygame.Vector2) -> None:
        for sprite, origin in zip(hold.sprites, hold.origins, strict=True):
            self._table.lift(sprite, (origin.x + by.x, origin.y + by.y))

    def _let_go(self, zone: Hashable) -> None:
        stage, self._layers.on_cancel = self._stage, None
        for entity, hold in stage.world.get_component(CardHold):
            stage.world.delete_entity(entity)
            source = hold.sprites[0].zone
            for sprite in filter(self._is_there, hold.sprites):
                self._table.put_back(sprite) if zone in (None, source) else self._table.move(sprite, zone)
            if zone not in (None, source):
                stage.changed()
                stage.audio.play(table_sound("card-deal"))
                self._on_drop(hold.sprites, source, zone)
        self._follow()

    def _pick(self, sprite: CardSprite) -> None:
        """The focus goes to the first zone that takes the card."""
        if self._hold is None and self._is_there(sprite):
            others = [each.name for each in self._zones_for(self._take(sprite)) if each.name != sprite.zone]
            self._layers.chosen = self._spots[others[0] if others else sprite.zone]

    def _choose(self, zone: Hashable) -> None:
        if hold := self._hold:
            self._let_go(zone)
            cards = (spot for key, spot in self._spots.items() if isinstance(key, CardSprite))
            self._layers.chosen = self._spots.get(hold.sprites[0]) or next(cards, None)

    def _follow(self) -> None:
        """Bring the spots up to date."""
        wanted: dict[object, tuple[str, pygame.FRect, Callable[[], None]]] = {}
        if hold := self._hold:
            for zone in self._zones_for(hold):
                wanted[zone.name] = (str(zone.name), self._target(zone), partial(self._choose, zone.name))
        for zone in () if hold else self._zones():
            cards = self._table.sprites(zone.name)
            boxes = list(map(card_rect, resting_places(zone, len(cards))))
            for index, sprite in enumerate(cards):
                if self._may_lift(sprite) and (zone.layout != "pile" or sprite is cards[-1]):
                    label = str(sprite.card if sprite.turn == 1 else zone.name)
                    wanted[sprite] = (
                        label,
                        _uncovered(*boxes[index : index + 2]),
                        partial(self._pick, sprite),
                    )
        known, self._spots = self._spots, {}
        self._group.clear()
        for key, (label, box, action) in wanted.items():
            spot = known.get(key) or Spot(
                label=label, action=action, size=(0, 0), autofocus=False, compact={}
            )
            spot.label, spot.at, spot.size = label, box.center, box.size
            self._spots[key] = self._group.add(spot)
        if self._group not in self._stage.ui:
            # First, so that the focus comes to the cards before the buttons.
            page, widgets = self._stage.ui, list(self._stage.ui)
            page.clear()
            for widget in (self._group, *widgets):
                page.add(widget)


def _uncovered(box: pygame.FRect, above: pygame.FRect | None = None) -> pygame.FRect:
    """The part of a card that shows, with a gap for the arrows to cross."""
    if above is None or not box.colliderect(above):
        return box
    if above.left > box.left:
        return pygame.FRect(box.topleft, (max(1, above.left - box.left - 1), box.height))
    return pygame.FRect(box.topleft, (box.width, max(1, above.top - box.top - 1)))
