"""What moves in the town. All of it stands still while a minigame or a menu is open."""

from collections.abc import Callable, Mapping
from random import Random

import esper
from pygame import Vector2

from backroom import InventoryComponent, World

from ..texts import Text
from .components import Body, Coin, Daytime, Voice, Walker, Wanderer
from .maps import SQUARE, Map

COIN_VALUE = 5
_BROKE_BELOW = 15
_COIN_SECONDS = 4.0
_LONGEST_STEP = 0.05
_FADE_SECONDS = 0.35
_CHAT_SECONDS = 7.0


class Clock(esper.Processor):
    """Lets the day go by."""

    def __init__(self, world: World) -> None:
        self._world = world

    def process(self, dt: float) -> None:
        for _, daytime in self._world.get_component(Daytime):
            daytime.seconds += dt
            daytime.darkness = max(0.0, daytime.darkness - dt / _FADE_SECONDS)


class Walking(esper.Processor):
    """Moves walkers, sliding along what is solid."""

    def __init__(self, world: World, maps: Mapping[str, Map]) -> None:
        self._world = world
        self._maps = maps

    def process(self, dt: float) -> None:
        for _, (body, walker) in self._world.get_components(Body, Walker):
            # After a stall, one long stride would pass through a fence.
            stride = walker.speed * min(dt, _LONGEST_STEP)
            before, is_free = body.at.copy(), self._maps[body.place].is_free
            if walker.heading:
                walker.route.clear()
                step = walker.heading.clamp_magnitude(1) * stride
                for part in (Vector2(step.x, 0), Vector2(0, step.y)):
                    if is_free(body.at + part) or not is_free(body.at):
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

    def __init__(self, world: World, square: Map, player: int, random: Random) -> None:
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
    """Picks up coins, and drops new ones about the square while the player has less than `needed()`."""

    def __init__(
        self, world: World, square: Map, player: int, random: Random, needed: Callable[[], int]
    ) -> None:
        self._needed = needed
        self._world = world
        self._spots = square.spots["coins"]
        self._player = player
        self._random = random
        self._waited = 0.0

    def process(self, dt: float) -> None:
        feet = self._world.component_for_entity(self._player, Body)
        inventory = self._world.component_for_entity(self._player, InventoryComponent)
        coins = self._world.get_components(Body, Coin)
        for entity, (body, _) in coins:
            if feet.place == SQUARE and body.at.distance_to(feet.at) < 26:
                self._world.delete_entity(entity)
                inventory.give(COIN_VALUE)
                esper.dispatch_event("coinFound")
        in_need = inventory.gold + COIN_VALUE * len(coins) < max(_BROKE_BELOW, self._needed())
        self._waited = self._waited + dt if in_need and len(coins) < len(self._spots) else 0.0
        if self._waited >= _COIN_SECONDS:
            self._waited = 0.0
            spot = self._random.choice(
                sorted(set(range(len(self._spots))) - {coin.spot for _, (_, coin) in coins})
            )
            self._world.create_entity(Body(Vector2(self._spots[spot])), Coin(spot))


class Chatting(esper.Processor):
    """Has somebody speak every few seconds: in the player's sight, but not where the prompt shows."""

    def __init__(self, world: World, player: int, random: Random, text: Text) -> None:
        self._world = world
        self._player = player
        self._random = random
        self._text = text
        self._wait = _CHAT_SECONDS / 2

    def process(self, dt: float) -> None:
        here = self._world.component_for_entity(self._player, Body)
        voices = self._world.get_components(Body, Voice)
        for _, (_, voice) in voices:
            voice.speech.advance(dt)
        self._wait -= dt
        if self._wait <= 0:
            self._wait = _CHAT_SECONDS
            if apart := [
                voice
                for _, (body, voice) in voices
                if body.place == here.place and body.at.distance_to(here.at) > 200
            ]:
                voice = self._random.choice(apart)
                voice.speech.say(self._random.choice(self._text(voice.key).splitlines()))


def facing(direction: Vector2, sideways: bool = False) -> str:
    """The name of the frames that look along `direction`."""
    if sideways or abs(direction.x) > abs(direction.y):
        return "right" if direction.x > 0 else "left"
    return "down" if direction.y >= 0 else "up"
