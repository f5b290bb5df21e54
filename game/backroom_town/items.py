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


# An arrow fetches nothing: Blackjack gives one for a win of any bet, so they could be farmed.
ARROW = Item(str(ItemType.STANDARD_ARROW), "Arrow", "Arrows")
APPLE, POTION, BAIT = (
    Item("apple", "Apple", "Apples"),
    Item("potion", "Potion", "Potions"),
    Item("bait", "Bait", "Bait"),
)
FISH = (
    Item("minnow", "Minnow", "Minnows", 2),
    Item("perch", "Perch", "Perch", 5),
    Item("pike", "Pike", "Pike", 12),
    Item("koi", "Koi", "Koi", 30),
)
ITEMS = (ARROW, APPLE, POTION, BAIT, *FISH)
