"""The maps: what stands where, and where feet can go."""

import json
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pygame

from backroom import Assets

IMAGES = "images/town"
PLACES = SQUARE, ROOM = "square", "room"
Point = tuple[float, float]
_FEET = (24, 12)
_GRID = 10


@dataclass(frozen=True)
class Prop:
    """Scenery. Whatever has the greater `base` is drawn in front."""

    image: str
    box: tuple[float, float, float, float]
    base: float


def read_prop(data: Mapping[str, Any]) -> Prop:
    return Prop(f"{IMAGES}/{data['image']}", tuple(data["rect"]), data["base"])


class Map:
    """One of the `PLACES`, as the program that drew it describes it. Its people are drawn at `zoom`."""

    def __init__(self, assets: Assets, place: str) -> None:
        plan = json.loads(assets.path(f"{IMAGES}/{place}.json").read_text(encoding="utf-8"))
        self.ground = read_prop(plan["ground"])
        # The colour of what a wide window shows beyond the ground.
        self.beyond: str = plan["beyond"]
        self.zoom: float = plan["zoom"]
        self.props = [read_prop(prop) for prop in plan["props"]]
        self.spots = plan["spots"]
        self._solids = [pygame.FRect(solid) for solid in plan["solids"]]
        self._walkable = pygame.FRect(plan["walkable"])

    def is_free(self, at: Point | pygame.Vector2) -> bool:
        """Whether someone can stand here."""
        feet = pygame.FRect((at[0] - _FEET[0] / 2, at[1] - _FEET[1] / 2), _FEET)
        return self._walkable.contains(feet) and feet.collidelist(self._solids) < 0

    def route(self, start: pygame.Vector2, goal: Point) -> list[pygame.Vector2]:
        """Waypoints from `start` to the reachable place nearest to `goal`."""
        came_from: dict[tuple[int, int], tuple[int, int] | None] = {(0, 0): None}
        frontier = deque([(0, 0)])

        def place(cell: tuple[int, int]) -> Point:
            return start.x + cell[0] * _GRID, start.y + cell[1] * _GRID

        target, best = pygame.Vector2(goal), (0, 0)
        while frontier and target.distance_to(place(best)) > _GRID:
            x, y = cell = frontier.popleft()
            best = min(best, cell, key=lambda each: target.distance_to(place(each)))
            for step in ((x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)):
                if step not in came_from and self.is_free(place(step)):
                    came_from[step] = cell
                    frontier.append(step)
        trail: list[pygame.Vector2] = []
        while (before := came_from[best]) is not None:
            trail.insert(0, pygame.Vector2(place(best)))
            best = before
        return self._straightened(start, trail)

    def _straightened(self, start: pygame.Vector2, trail: list[pygame.Vector2]) -> list[pygame.Vector2]:
        corners = [start]
        for previous, point in pairwise(trail):
            steps = int(corners[-1].distance_to(point) / 4) + 1
            if not all(self.is_free(corners[-1].lerp(point, step / steps)) for step in range(steps)):
                corners.append(previous)
        return corners[1:] + trail[-1:]
