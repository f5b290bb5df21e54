"""The table's files, and its reward."""

from types import MappingProxyType

from backroom import ItemType
from backroom.cards import DECK, card_picture

IMAGES = "images/minigames/blackjack"
CARD_BACK = f"{IMAGES}/card_back.png"
BACKGROUND = f"{IMAGES}/god_of_wind_background.png"
PLAIN_TABLE = f"{IMAGES}/table.png"
# The god of wind's face by the round's verdict, and where it lies over BACKGROUND.
GOD_FACES = MappingProxyType({-1: f"{IMAGES}/god_of_wind_pleased.png", 1: f"{IMAGES}/god_of_wind_sour.png"})
GOD_FACE_BOX = (160, 124, 72, 64)


def sound(name: str) -> str:
    """The file of one of the table's sounds."""
    return f"sounds/minigames/blackjack/{name}.ogg"


class BlackjackConfig:
    """The assets that the table is checked for, and the default reward."""

    TEXTURES = (
        *(card_picture(card, IMAGES) for card in DECK),
        CARD_BACK,
        *(
            f"images/Buttons/{button}_{state}_btn.png"
            for button in ("back", "hit", "stand", "newRound")
            for state in ("up", "down")
        ),
        BACKGROUND,
    )
    SOUNDS = (sound("card-deal"), sound("win"), sound("lose"))
    MUSIC = sound("blackjack-bgm")
    WIN_REWARD = ItemType.STANDARD_ARROW
    WIN_REWARD_QUANTITY = 1
