"""The things that the player can carry."""

from dataclasses import dataclass

from backroom import ItemType

from .world.maps import IMAGES


@dataclass(frozen=True)
class Item:
    """`word` names its picture and its texts, and `price` is what the shop pays for one."""

    id: str
    word: str
    price: int = 0

    @property
    def icon(self) -> str:
        return f"{IMAGES}/item_{self.word}.png"


# An arrow fetches no gold, or winning at Blackjack would outweigh its edge. It buys a prize.
ARROW = Item(str(ItemType.STANDARD_ARROW), "arrow")
BAIT, KEY = Item("bait", "bait"), Item("back_room_key", "key")
FISH = tuple(
    Item(name, name, price) for name, price in (("minnow", 2), ("perch", 5), ("pike", 12), ("koi", 30))
)
WARES = (Item("apple", "apple", 3), Item("potion", "potion", 25), *FISH)
ITEMS = (ARROW, KEY, BAIT, *WARES)
