"""Where things lie on the table, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass

from backroom import Canvas

Point = tuple[float, float]


@dataclass(frozen=True)
class Places:
    """The defaults are those of the full layout. `house` and `purse` are where chips go."""

    dealer_cards: Point = (640, 180)
    player_cards: Point = (640, 484)
    widest_hand: float = 700
    card_scale: float = 1.0
    dealer_badge: Point = (640, 81)
    player_badge: Point = (640, 584)
    middle: Point = (640, 331)
    deck: Point = (1088, 184)
    discards: Point = (1088, 362)
    count: Point = (1094, 474)
    insurance: Point = (400, 81)
    bank: Point = (930, 81)
    pot: Point = (976, 368)
    bet_field: Point = (640, 502)
    moves: Point = (640, 682)
    house: Point = (860, 130)
    purse: Point = (640, 40)


FULL = Places()
COMPACT = Places(
    dealer_cards=(300, 90),
    player_cards=(300, 276),
    widest_hand=244,
    card_scale=0.7,
    dealer_badge=(90, 56),
    player_badge=(90, 242),
    middle=(256, 183),
    deck=(400, 20),
    discards=(440, 20),
    count=(90, 106),
    insurance=(90, 84),
    bank=(90, 84),
    pot=(90, 110),
    bet_field=(256, 268),
    moves=(256, 344),
    house=(400, 40),
    purse=(100, 20),
)
BEST = (1040, 560)
_SPLIT_ROOM, _COMPACT_SPLIT_ROOM = 880, 500


def places(canvas: Canvas) -> Places:
    return COMPACT if canvas.is_compact else FULL


def hand_zone(canvas: Canvas, index: int, hands: int) -> tuple[Point, float, float]:
    """The centre, the width and the card scale of one of the player's hands."""
    if hands == 1:
        return places(canvas).player_cards, places(canvas).widest_hand, places(canvas).card_scale
    if canvas.is_compact:
        pitch = min(170, _COMPACT_SPLIT_ROOM / hands)
        return (256 + pitch * (index + (1 - hands) / 2), 258), pitch - 12, 0.45
    pitch = min(300, _SPLIT_ROOM / hands)
    # Three or four hands shift left, to stay clear of the discard tray.
    left = min(640 - pitch * hands / 2, 1024 - pitch * hands)
    return (left + pitch * (index + 0.5), 468), pitch - 22, 0.8
