"""Where things lie on the table, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass

import pygame

from backroom import Canvas, DealerPlace

from ..._table.betting import Box, Point
from ..options import MOST_OPPONENTS

BANNER, COMPACT_BANNER = (640, 276), (256, 100)
DEALER = DealerPlace(face=(56, 66, 104, 104), plate=(24, 172, 168, 52), bubble=(12, 238, 250, 76))
COMPACT_DEALER = DealerPlace(face=(4, 176, 44, 44), bubble=(4, 298, 504, 26))
# The compact buy-in panel lies over that place.
DEALER_AT_BUY_IN = DealerPlace(face=(4, 328, 32, 32), bubble=(46, 332, 462, 26))
_CARD = (104, 146)
_PLATE = (248, 56)


@dataclass(frozen=True)
class SeatPlaces:
    """`plate` bears the seat's words. `bet` is where its chips lie, and `bet_figure` their amount."""

    face: Box
    plate: Box
    button: Box
    cards: Point
    cards_width: float
    card_scale: float
    bet: Point
    bet_figure: Point
    bubble: Box = (4, 298, 504, 26)


@dataclass(frozen=True)
class HoldemPlaces:
    """The defaults are those of the full layout. The first of the `seats` is the player's."""

    seats: tuple[SeatPlaces, ...]
    board: Point = (640, 404)
    board_scale: float = 1.0
    deck: Point = (640, 360)
    pots: Point = (640, 308)
    heap: Point = (548, 308)
    holding: Point = (640, 636)
    headline: Point = (640, 260)
    verdict: Point = (640, 302)
    prompt: Point = (284, 682)

    def board_card(self, index: int) -> pygame.FRect:
        place = pygame.FRect((0, 0), _CARD).scale_by(self.board_scale)
        place.center = (self.board[0] + (index - 2) * 2 * round(57 * self.board_scale), self.board[1])
        return place


def _opponent(x: float, top: float, bet: Point, bet_figure: Point) -> SeatPlaces:
    """Its face is on the side of the nearer rail, and its cards towards the middle."""
    side, plate = 1 if x > 640 else -1, (x - _PLATE[0] / 2, top + 104, *_PLATE)
    face, button = (x + 78 * side - 44, top + 12, 88, 88), (x + 124 * side - 18, top + 2, 36, 36)
    return SeatPlaces(
        face,
        plate,
        button,
        (x - 46 * side, top + 50),
        152,
        0.7,
        bet,
        bet_figure,
        (x - 124, top + 168, 248, 54),
    )


def _compact_opponent(x: float) -> SeatPlaces:
    face, plate, button = (x - 50, 58, 44, 44), (x - 50, 38, 100, 126), (x - 42, 102, 18, 18)
    return SeatPlaces(face, plate, button, (x + 18, 90), 62, 0.45, (x, 154), (x, 154))


_PLAYER = SeatPlaces(
    (346, 486, 88, 88), (266, 578, *_PLATE), (320, 482, 36, 36), (640, 560), 218, 1.0, (484, 526), (484, 558)
)
_COMPACT_PLAYER = SeatPlaces(
    (8, 240, 44, 44), (2, 234, 508, 62), (44, 276, 18, 18), (114, 264), 98, 0.45, (256, 250), (256, 250)
)
_RING = (
    _opponent(150, 316, (318, 396), (318, 428)),
    _opponent(320, 66, (340, 264), (398, 260)),
    _opponent(640, 66, (640, 264), (582, 258)),
    _opponent(960, 66, (940, 264), (882, 260)),
    _opponent(1130, 316, (962, 396), (962, 428)),
)
# The places round the table that are taken, with one opponent, with two, and so on.
_TAKEN = ((2,), (1, 3), (0, 2, 4), (0, 1, 3, 4), (0, 1, 2, 3, 4))
_FULL = tuple(HoldemPlaces((_PLAYER, *(_RING[place] for place in taken))) for taken in _TAKEN)
_COMPACT = tuple(
    HoldemPlaces(
        (_COMPACT_PLAYER, *(_compact_opponent(256 + 102 * (n - (count - 1) / 2)) for n in range(count))),
        board=(256, 198),
        board_scale=0.45,
        deck=(64, 198),
        pots=(448, 198),
        heap=(84, 210),
        holding=(176, 276),
        headline=(256, 310),
        verdict=(176, 276),
        prompt=(256, 310),
    )
    for count in range(1, MOST_OPPONENTS + 1)
)


def places(canvas: Canvas, seats: int) -> HoldemPlaces:
    """The places at a table of so many `seats`, the player's included."""
    return (_COMPACT if canvas.is_compact else _FULL)[seats - 2]
