"""Fills a world with the people and things of the square and the back room."""

from dataclasses import replace
from random import Random

import esper
from pygame import FRect, Vector2

from backroom import Assets, InventoryComponent, Person, Speech, World

from ..room.back_room import BackRoom
from ..room.tables import SHOP
from ..saves.progress import Progress
from ..texts import Text
from .components import Attraction, Body, Chest, Coin, Daytime, Voice, Walker, Wanderer
from .maps import PLACES, ROOM, SQUARE, Map, Point, read_prop
from .systems import Chatting, Clock, Coins, Walking, Wandering

_WITHIN_REACH = 80
_SPEED = 190
_ON_A_WALL = (-50, -130, 100, 150), (0, 22)
_PIER_AND_WATER = (-36, -70, 330, 140)
_BEHIND_A_TABLE = (-90, -130, 180, 200), (-34, 78)


class Town:
    """The entities of one game, and the questions that the menus ask of them."""

    def __init__(
        self,
        world: World,
        assets: Assets,
        inventory: InventoryComponent,
        room: BackRoom,
        text: Text,
        random: Random,
    ) -> None:
        self._world = world
        self.maps = {place: Map(assets, place) for place in PLACES}
        self.inventory = inventory
        self.body, self.walker, self.daytime = Body(Vector2()), Walker("player", _SPEED), Daytime()
        self.player = world.create_entity(self.body, self.walker, inventory)
        # Where each dealer stands, by their table's id.
        self.dealers: dict[str, Body] = {}
        self.doors: dict[str, Body] = {}
        self._errand: Attraction | None = None
        world.create_entity(self.daytime)
        self._fill_square()
        self._fill_room(room)
        square = self.maps[SQUARE]
        for system in (
            Clock(world),
            Wandering(world, square, self.player, random),
            Walking(world, self.maps),
            Coins(world, square, self.player, random, room.gold_needed),
            Chatting(world, self.player, random, text),
        ):
            world.add_processor(system)

    @property
    def map(self) -> Map:
        """Where the player is."""
        return self.maps[self.body.place]

    def load(self, progress: Progress) -> None:
        """Put everything where `progress` has it."""
        spots = self.maps[SQUARE].spots
        self.inventory.gold, self.inventory.items = progress.gold, dict(progress.items)
        self.daytime.day = progress.day
        if progress.position and self.maps[progress.place].is_free(progress.position):
            self._put(progress.place, progress.position)
        else:
            self._put(SQUARE, spots["player"])
        for _, chest in self._world.get_component(Chest):
            chest.opened = chest.number in progress.chests
        self._world.delete_all(Coin)
        for spot, at in enumerate(spots["coins"]):
            if spot in progress.coins:
                self._world.create_entity(Body(Vector2(at)), Coin(spot))

    def store(self, progress: Progress) -> Progress:
        """`progress`, brought up to date."""
        return replace(
            progress,
            gold=self.inventory.gold,
            items=dict(self.inventory.items),
            place=self.body.place,
            position=(round(self.body.at.x, 2), round(self.body.at.y, 2)),
            day=self.daytime.day,
            chests=sorted(chest.number for _, chest in self._world.get_component(Chest) if chest.opened),
            coins=sorted(coin.spot for _, coin in self._world.get_component(Coin)),
        )

    def nearby(self, slack: float = 0) -> tuple[Body, Attraction] | None:
        """What the player could use from where they stand, or from `slack` nearer."""

        def distance(pair: tuple[Body, Attraction]) -> float:
            return pair[0].at.distance_to(self.body.at)

        near = min(self._attractions(), key=distance)
        return near if distance(near) <= _WITHIN_REACH * self.map.zoom + slack else None

    def go_to(self, point: Point) -> None:
        """Walk to a click; if it was on someone, walk up to them and talk."""
        self._errand = None
        for body, attraction in self._attractions():
            if FRect(attraction.area).move(body.at).collidepoint(point):
                self._errand, goal = attraction, body.at + attraction.approach
                point = goal.x, goal.y
                break
        self.walker.route = self.map.route(self.body.at, point)

    def run_errand(self) -> None:
        """Use what was clicked, once the player has walked up to it."""
        if self.walker.route or not self._errand:
            return
        errand, self._errand, near = self._errand, None, self.nearby()
        if near and near[1] is errand:
            self.use_nearby()

    def use_nearby(self) -> None:
        if near := self.nearby():
            self.walker.route.clear()
            esper.dispatch_event(near[1].event, *near[1].args)

    def enter(self, place: str) -> None:
        """Step out of the door of `place`."""
        self._put(place, self.doors[place].at + Vector2(0, 34))
        self.daytime.darkness = 1

    def sleep(self) -> None:
        self.daytime.day += 1
        self.daytime.darkness = 3

    def open_chest(self, number: int) -> None:
        next(chest for _, chest in self._world.get_component(Chest) if chest.number == number).opened = True

    def _put(self, place: str, at: Point | Vector2) -> None:
        self.body.place, self.body.at = place, Vector2(at)
        self.walker.route.clear()
        self.walker.facing, self.walker.speed = "down", _SPEED * self.map.zoom

    def _attractions(self) -> list[tuple[Body, Attraction]]:
        looted = {entity for entity, chest in self._world.get_component(Chest) if chest.opened}
        return [
            pair
            for entity, pair in self._world.get_components(Body, Attraction)
            if entity not in looted and pair[0].place == self.body.place
        ]

    def _add(self, place: str, spot: str, *components: object) -> Body:
        body = Body(Vector2(self.maps[place].spots[spot]), place)
        self._world.create_entity(body, *components)
        return body

    def _fill_square(self) -> None:
        spots = self.maps[SQUARE].spots
        stroll = Walker("shopkeeper", 45), Wanderer(Vector2(spots[SHOP.id]), (34, 0))
        talk = Attraction("talk", "talkTo", (SHOP.id,))
        self.dealers[SHOP.id] = self._add(SQUARE, SHOP.id, *stroll, _voice(SHOP.who), talk)
        self._add(SQUARE, "pip", Walker("pip", 0), _voice("pip"), Attraction("talk", "askForBed"))
        self._add(SQUARE, "tavern", Attraction("sleep", "askForBed", (), *_ON_A_WALL))
        self.doors[SQUARE] = self._add(SQUARE, "door", Attraction("go_in", "goThrough", (ROOM,), *_ON_A_WALL))
        self.pond = self._add(SQUARE, "pond", Attraction("fish", "goFishing", (), _PIER_AND_WATER))
        for spot in spots["hens"]:
            self._world.create_entity(
                Body(Vector2(spot)), Walker("hen", 38, "left"), Wanderer(Vector2(spot), (38, 22))
            )
        for number, spot in enumerate(spots["chests"]):
            self._world.create_entity(
                Body(Vector2(spot)), Chest(number), Attraction("pick_lock", "pickLock", (number,))
            )

    def _fill_room(self, room: BackRoom) -> None:
        self.doors[ROOM] = self._add(ROOM, "door", Attraction("go_out", "goThrough", (SQUARE,), *_ON_A_WALL))
        self._add(ROOM, "board", Attraction("read", "readLadder", (), *_ON_A_WALL))
        plan = self.maps[ROOM]
        for table in room.tables.values():
            if table is not SHOP:
                talk = Attraction("talk", "talkTo", (table.id,), *_BEHIND_A_TABLE)
                self.dealers[table.id] = self._add(
                    ROOM, table.id, Walker(table.who, 0), _voice(table.who), talk
                )
            for who in map(str.lower, table.regulars):
                self._add(ROOM, who, Walker(who, 0), _voice(who))
            if cloth := plan.spots["guest_tables"].get(table.id):
                laid = read_prop(cloth)
                plan.props = [prop for prop in plan.props if prop.box[0] != laid.box[0]] + [laid]


def _voice(who: str) -> Voice:
    return Voice(f"{who}_chatter", Speech(Person(who)))
