"""Brawl's pictures and sounds."""

from backroom.cards import Suit

from .rules.enemies import ENEMIES
from .rules.powers import CHIPS, SUITS
from .rules.specials import SPECIALS

# Plain cards look and sound as they do at the card table.
PLAIN_CARDS = "images/minigames/blackjack"
CARD_DEAL = "sounds/minigames/blackjack/card-deal.ogg"
SHUFFLE = "sounds/minigames/blackjack/shuffle.ogg"
COIN = "sounds/ui/coin.ogg"


def picture(name: str) -> str:
    return f"images/minigames/brawl/{name}.png"


def portrait(name: str, hurt: bool = False) -> str:
    return picture(f"{name}_hurt" if hurt else name)


def suit_picture(suit: Suit) -> str:
    return picture(f"suit_{suit.name.lower()}")


def sound(name: str) -> str:
    return f"sounds/minigames/brawl/{name}.ogg"


ASSETS = (
    *(portrait(name, hurt) for hurt in (False, True) for name in ("player", *ENEMIES)),
    *map(picture, ("card_back", "slash", "clear", "trophy", "rays")),
    *map(suit_picture, SUITS),
    *(picture(f"chip_{name}") for name in CHIPS),
    *(picture(f"card_{code}") for code in SPECIALS),
    *map(sound, ("hit", "heal", "block", "special", "bust", "victory", "defeat")),
    *(sound(f"count_{step}") for step in range(1, 5)),
    COIN,
    CARD_DEAL,
    SHUFFLE,
    picture("arena"),
)
