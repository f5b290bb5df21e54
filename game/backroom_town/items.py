"""The things that the player can carry."""

from dataclasses import dataclass

from backroom import ItemType

from .world.square import IMAGES


@dataclass(frozen=True)
class Item:
    """`price` is what the shop pays for one."""

    id: str
    name: str
    plural: str
    price: int = 0

    @property
    def icon(self) -> str:
        return f"{IMAGES}/item_{self.name.lower()}.png"


# An arrow fetches no gold, or winning at Blackjack would outweigh its edge. It buys a prize.
ARROW = Item(str(ItemType.STANDARD_ARROW), "Arrow", "Arrows")
APPLE, POTION, BAIT = (
    Item("apple", "Apple", "Apples", 3),
    Item("potion", "Potion", "Potions", 25),
    Item("bait", "Bait", "Bait"),
)
FISH = (
    Item("minnow", "Minnow", "Minnows", 2),
    Item("perch", "Perch", "Perch", 5),
    Item("pike", "Pike", "Pike", 12),
    Item("koi", "Koi", "Koi", 30),
)
ITEMS = (ARROW, APPLE, POTION, BAIT, *FISH)
