"""Fills a world with the square's people and things."""

from dataclasses import replace
from random import Random

import esper
from pygame import Vector2

from backroom import InventoryComponent, World

from ..saves.progress import Progress
from .components import Attraction, Body, Chest, Coin, Daytime, Walker, Wanderer
from .square import Point, Square
from .systems import Clock, Coins, Walking, Wandering

_WITHIN_REACH = 78
_CHEST_GOLD, _CHEST_ITEM = 25, "potion"


class Town:
    """The entities of one game, and the questions that the menus ask of them."""

    def __init__(self, world: World, square: Square, random: Random) -> None:
        self._world = world
        self.square = square
        self.inventory = InventoryComponent()
        self.body = Body(Vector2())
        self.walker = Walker("player", 190)
        self.player = self._world.create_entity(self.body, self.walker, self.inventory)
        self._errand: Attraction | None = None
        spots = square.spots
        shop = Vector2(spots["shopkeeper"])
        self._world.create_entity(Daytime())
        self._world.create_entity(
            Body(shop.copy()),
            Walker("shopkeeper", 45),
            Wanderer(shop, (34, 0)),
            Attraction("Talk", "openShop"),
        )
        self._world.create_entity(
            Body(Vector2(spots["challenger"])),
            Walker("challenger", 0),
            Attraction("Challenge", "openChallenge"),
        )
        self._world.create_entity(Body(Vector2(spots["pond"])), Attraction("Fish", "goFishing"))
        for spot in spots["hens"]:
            self._world.create_entity(
                Body(Vector2(spot)), Walker("hen", 38, "left"), Wanderer(Vector2(spot), (38, 22))
            )
        for number, spot in enumerate(spots["chests"]):
            self._world.create_entity(
                Body(Vector2(spot)), Chest(number), Attraction("Pick lock", "pickLock", (number,))
            )
        for system in (
            Clock(world),
            Wandering(world, square, self.player, random),
            Walking(world, square),
            Coins(world, square, self.player, random),
        ):
            world.add_processor(system)

    def load(self, progress: Progress) -> None:
        """Put everything where `progress` has it."""
        spots = self.square.spots
        self.inventory.gold, self.inventory.items = progress.gold, dict(progress.items)
        placed = progress.position is not None and self.square.is_free(progress.position)
        self.body.at = Vector2(progress.position if placed and progress.position else spots["player"])
        self.walker.route.clear()
        for _, chest in self._world.get_component(Chest):
            chest.opened = chest.number in progress.chests
        for entity, _ in self._world.get_component(Coin):
            self._world.delete_entity(entity)
        for spot, at in enumerate(spots["coins"]):
            if spot in progress.coins:
                self._world.create_entity(Body(Vector2(at)), Coin(spot))

    def store(self, progress: Progress) -> Progress:
        """`progress`, brought up to date."""
        return replace(
            progress,
            gold=self.inventory.gold,
            items=dict(self.inventory.items),
            position=(round(self.body.at.x, 2), round(self.body.at.y, 2)),
            chests=sorted(chest.number for _, chest in self._world.get_component(Chest) if chest.opened),
            coins=sorted(coin.spot for _, coin in self._world.get_component(Coin)),
        )

    def nearby(
        self, point: Point | None = None, reach: float = _WITHIN_REACH
    ) -> tuple[Body, Attraction] | None:
        """What the player could use from where they stand, or from `point`."""
        here = Vector2(point or self.body.at)
        looted = {entity for entity, chest in self._world.get_component(Chest) if chest.opened}
        open_to_use: list[tuple[Body, Attraction]] = [
            pair
            for entity, pair in self._world.get_components(Body, Attraction)
            if entity not in looted and pair[0].at.distance_to(here) <= reach
        ]
        return min(open_to_use, key=lambda pair: pair[0].at.distance_to(here), default=None)

    def go_to(self, point: Point) -> None:
        """Walk to a click; if it was on someone, walk up to them and talk."""
        clicked = self.nearby((point[0], point[1] + 25), reach=42)
        self._errand = clicked[1] if clicked else None
        # A little to the side, so that the player doesn't hide what they came to.
        goal = (clicked[0].at.x - 36, clicked[0].at.y + 24) if clicked else point
        self.walker.route = self.square.route(self.body.at, goal)

    def run_errand(self) -> None:
        """Use what was clicked, once the player has walked up to it."""
        if self.walker.route:
            return
        errand, self._errand, near = self._errand, None, self.nearby()
        if near and near[1] is errand:
            self.use_nearby()

    def use_nearby(self) -> None:
        if near := self.nearby():
            self.walker.route.clear()
            esper.dispatch_event(near[1].event, *near[1].args)

    def open_chest(self, number: int) -> str:
        """Give the player what is inside, and say what that was."""
        next(chest for _, chest in self._world.get_component(Chest) if chest.number == number).opened = True
        self.inventory.give(_CHEST_GOLD)
        self.inventory.give_item(_CHEST_ITEM, 1)
        return f"The chest holds {_CHEST_GOLD} gold and a {_CHEST_ITEM}."
