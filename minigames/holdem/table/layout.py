"""Where things lie on the table, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass

import pygame

from backroom import Canvas, DealerPlace

from ..._table.betting import Box, Point
from ..options import MOST_OPPONENTS

BANNER, COMPACT_BANNER = (640, 252), (256, 100)
LOG_BUTTON, COMPACT_LOG_BUTTON = (1172, 92), (508, 232)
DEALER = DealerPlace(face=(130, 86, 96, 96), plate=(96, 184, 164, 52), bubble=(96, 248, 230, 54))
COMPACT_DEALER = DealerPlace(face=(4, 176, 44, 44), bubble=(4, 298, 504, 26))
# The compact buy-in panel lies over that place.
DEALER_AT_BUY_IN = DealerPlace(face=(4, 328, 32, 32), bubble=(46, 332, 462, 26))
_CARD = (104, 146)
_PLATE = (220, 54)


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
    board: Point = (640, 358)
    board_scale: float = 0.85
    deck: Point = (640, 358)
    pots: Point = (640, 274)
    heap: Point = (548, 276)
    holding: Point = (640, 444)
    headline: Point = (640, 453)
    verdict: Point = (640, 274)
    prompt: Point = (284, 682)

    def board_card(self, index: int) -> pygame.FRect:
        place = pygame.FRect((0, 0), _CARD).scale_by(self.board_scale)
        place.center = (self.board[0] + (index - 2) * 2 * round(57 * self.board_scale), self.board[1])
        return place


def _opponent(x: float, top: float, bet: Point, bet_figure: Point, bubble: Box) -> SeatPlaces:
    """Its face is on the side of the nearer rail, and its cards towards the middle."""
    side, plate = 1 if x > 640 else -1, (x - _PLATE[0] / 2, top + 84, *_PLATE)
    face, button = (x + 68 * side - 38, top + 4, 76, 76), (x + 96 * side - 15, top + 52, 30, 30)
    return SeatPlaces(face, plate, button, (x - 42 * side, top + 41), 124, 0.55, bet, bet_figure, bubble)


def _compact_opponent(x: float) -> SeatPlaces:
    face, plate, button = (x - 50, 58, 44, 44), (x - 50, 38, 100, 126), (x - 48, 100, 22, 22)
    return SeatPlaces(face, plate, button, (x + 18, 90), 62, 0.45, (x, 154), (x, 154))


_PLAYER = SeatPlaces(
    (368, 476, 76, 76), (296, 556, *_PLATE), (334, 520, 30, 30), (640, 542), 218, 1.0, (486, 502), (486, 532)
)
_COMPACT_PLAYER = SeatPlaces(
    (8, 240, 44, 44), (2, 234, 508, 62), (38, 272, 22, 22), (114, 264), 98, 0.45, (256, 250), (256, 250)
)
_RING = (
    _opponent(214, 304, (362, 384), (362, 416), (104, 452, 230, 76)),
    _opponent(386, 82, (356, 258), (414, 254), (250, 230, 290, 54)),
    _opponent(640, 82, (752, 258), (810, 254), (430, 226, 420, 32)),
    _opponent(894, 82, (924, 258), (982, 254), (740, 230, 290, 54)),
    _opponent(1066, 304, (918, 384), (918, 416), (946, 222, 230, 76)),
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
        pots=(448, 184),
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
