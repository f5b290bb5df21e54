"""What moves in the square. All of it stands still while a minigame or a menu is open."""

from random import Random

import esper
from pygame import Vector2

from backroom import InventoryComponent, World

from .components import Body, Coin, Daytime, Walker, Wanderer
from .square import Square

COIN_VALUE = 5
_BROKE_BELOW = 15
_COIN_SECONDS = 4.0
_LONGEST_STEP = 0.05


class Clock(esper.Processor):
    """Lets the day go by."""

    def __init__(self, world: World) -> None:
        self._world = world

    def process(self, dt: float) -> None:
        for _, daytime in self._world.get_component(Daytime):
            daytime.seconds += dt


class Walking(esper.Processor):
    """Moves walkers, sliding along what is solid."""

    def __init__(self, world: World, square: Square) -> None:
        self._world = world
        self._square = square

    def process(self, dt: float) -> None:
        for _, (body, walker) in self._world.get_components(Body, Walker):
            # After a stall, one long stride would pass through a fence.
            stride = walker.speed * min(dt, _LONGEST_STEP)
            before = body.at.copy()
            if walker.heading:
                walker.route.clear()
                step = walker.heading.clamp_magnitude(1) * stride
                for part in (Vector2(step.x, 0), Vector2(0, step.y)):
                    if self._square.is_free(body.at + part) or not self._square.is_free(body.at):
                        body.at += part
            elif walker.route:
                body.at.move_towards_ip(walker.route[0], stride)
                if body.at == walker.route[0]:
                    walker.route.pop(0)
            walker.moving = body.at != before
            if look := walker.heading or body.at - before:
                walker.facing = facing(look, sideways=walker.sprite == "hen")


class Wandering(esper.Processor):
    """Sends the shopkeeper and the hens on little strolls. They stop for the player."""

    def __init__(self, world: World, square: Square, player: int, random: Random) -> None:
        self._world = world
        self._square = square
        self._player = player
        self._random = random

    def process(self, dt: float) -> None:
        visitor = self._world.component_for_entity(self._player, Body).at
        for _, (body, walker, wanderer) in self._world.get_components(Body, Walker, Wanderer):
            if walker.sprite != "hen" and body.at.distance_to(visitor) < 110:
                walker.route.clear()
                walker.facing = facing(visitor - body.at)
            elif not walker.route:
                wanderer.rest -= dt
                if wanderer.rest <= 0:
                    wanderer.rest = self._random.uniform(0.8, 3.0)
                    goal = wanderer.home + Vector2(
                        [self._random.uniform(-far, far) for far in wanderer.reach]
                    )
                    walker.route = [goal] * self._square.is_free(goal)


class Coins(esper.Processor):
    """Picks up coins, and drops new ones about the square while the player is broke."""

    def __init__(self, world: World, square: Square, player: int, random: Random) -> None:
        self._world = world
        self._spots = square.spots["coins"]
        self._player = player
        self._random = random
        self._waited = 0.0

    def process(self, dt: float) -> None:
        feet = self._world.component_for_entity(self._player, Body).at
        inventory = self._world.component_for_entity(self._player, InventoryComponent)
        coins = self._world.get_components(Body, Coin)
        for entity, (body, _) in coins:
            if body.at.distance_to(feet) < 26:
                self._world.delete_entity(entity)
                inventory.give(COIN_VALUE)
                esper.dispatch_event("coinFound")
        in_need = inventory.gold + COIN_VALUE * len(coins) < _BROKE_BELOW
        self._waited = self._waited + dt if in_need else 0.0
        if self._waited >= _COIN_SECONDS:
            self._waited = 0.0
            spot = self._random.choice(
                sorted(set(range(len(self._spots))) - {coin.spot for _, (_, coin) in coins})
            )
            self._world.create_entity(Body(Vector2(self._spots[spot])), Coin(spot))


def facing(direction: Vector2, sideways: bool = False) -> str:
    """The name of the frames that look along `direction`."""
    if sideways or abs(direction.x) > abs(direction.y):
        return "right" if direction.x > 0 else "left"
    return "down" if direction.y >= 0 else "up"
