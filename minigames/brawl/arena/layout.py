"""Where things are, in the units of the 1280 × 720 layout. Pairs are the player's and the enemy's."""

from ..rules.events import PLAYER

ARENA = (70, 58, 1140, 590)
FELT = (100, 88, 1080, 530)
MIDDLE = (620, 353)
BUTTON_ROW = 682

PORTRAITS = ((205.0, 462.0), (205.0, 178.0))
PORTRAIT_SIZE = 132
HANDS = ((620, 528), (620, 178))
HAND_WIDTH = 580
TOTAL_ROWS = (430, 276)
DECKS = ((988, 512), (988, 178))
GRAVEYARDS = ((1104, 512), (1104, 178))
MESSAGE_WIDTH = 620
HELD_SIZE = (66, 92)
_TRAY_LEFT, _SLOT_PITCH, _HAND_RIGHT = 310, 78, 930

Box = tuple[float, float, float, float]


def tokens(side: int) -> tuple[Box, Box]:
    """The suit and the chip, which lean on a portrait."""
    x, y = PORTRAITS[side]
    return (x + 36, y + 22, 44, 44), (x - 80, y + 22, 44, 44)


def pile_size(on_grid: bool) -> tuple[float, float]:
    """The pixel look has cards of a few sizes only."""
    return (76, 106) if on_grid else (88, 124)


def tray(slots: int) -> Box:
    return (_TRAY_LEFT, 462, 18 + _SLOT_PITCH * slots, 138)


def slot(number: int) -> tuple[float, float]:
    """The centre of a held card."""
    return (_TRAY_LEFT + 48 + _SLOT_PITCH * number, 520)


def hand(side: int, slots: int) -> tuple[tuple[float, float], float]:
    """A hand's centre and width. The player's makes room for a tray of `slots`."""
    (x, y), left = HANDS[side], _TRAY_LEFT + tray(slots)[2] + 12
    if side != PLAYER or not slots:
        return (x, y), HAND_WIDTH
    return ((left + _HAND_RIGHT) / 2, y), _HAND_RIGHT - left
