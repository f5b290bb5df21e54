"""Where things lie on the table, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import pygame

from backroom import Canvas, DealerPlace

from ..._table.betting import Box, Point, around
from ..options import MOST_OPPONENTS

BANNER, COMPACT_BANNER = (640, 252), (256, 100)
DEALER = DealerPlace(face=(130, 86, 96, 96), plate=(96, 184, 164, 52), bubble=(96, 248, 200, 54))
# The compact table has one row for the prompt, the headline, the size of a raise and every bubble.
_SHARED_ROW = (4, 298, 504, 26)
COMPACT_DEALER = DealerPlace(face=(4, 176, 44, 44), bubble=_SHARED_ROW)
DEALER_ON_TURN = replace(COMPACT_DEALER, bubble=(58, 174, 320, 48))
# The compact buy-in panel lies over both places.
DEALER_AT_BUY_IN = DealerPlace(face=(4, 328, 32, 32), bubble=(46, 332, 462, 26))
_CARD = (104, 146)
_PLATE = (232, 54)


class WidgetPlace(NamedTuple):
    """A widget's place, and how large it may grow with its words: in each layout."""

    at: Point
    anchor: str
    max_size: Point
    compact_at: Point
    compact_anchor: str
    compact_max_size: Point

    def options(self, **compact: object) -> dict[str, Any]:
        """The keywords that put a widget there. `compact` has its other values for that layout."""
        compact |= {"at": self.compact_at, "anchor": self.compact_anchor, "max_size": self.compact_max_size}
        return {"at": self.at, "anchor": self.anchor, "max_size": self.max_size, "compact": compact}


BOTTOM_ROW = WidgetPlace((1210, 682), "midright", (686, 56), (256, 344), "center", (632, 32))
# Reset Funds may come up at the right of this one.
BUST_ROW = BOTTOM_ROW._replace(at=(752, 682), anchor="center", max_size=(470, 56))
RAISE_SIZES = WidgetPlace((1210, 648), "bottomright", (452, 124), (256, 311), "center", (632, 32))
LOG_BUTTON = WidgetPlace((1172, 92), "topright", (156, 46), (508, 232), "bottomright", (118, 32))
BUY_IN = WidgetPlace((640, 432), "center", (612, 400), (256, 244), "center", (632, 160))


class WordsPlace(NamedTuple):
    """The room for some words, and how they are set."""

    box: Box
    align: Literal["left", "center", "right"] = "center"
    font: Literal["display", "body", "strong"] = "body"
    size: float = 20
    has_plaque: bool = False


@dataclass(frozen=True)
class SeatPlaces:
    """`plate` bears the seat's words, in `rows`. `bet` is where its chips lie.

    A "plate" has the name and the stack over the news. A "column" has a row for each of the three, and a
    "strip" one row for all. Without a `bet_figure` no chips are drawn, and the news gives the bet.
    """

    form: Literal["plate", "column", "strip"]
    face: Box
    plate: Box
    rows: tuple[Box, ...]
    button: Box
    cards: Point
    cards_width: float
    card_scale: float
    bet: Point
    bet_figure: WordsPlace | None = None
    bubble: Box = _SHARED_ROW


class HoldemPlaces(NamedTuple):
    """The defaults are those of the full layout. The first of the `seats` is the player's."""

    seats: tuple[SeatPlaces, ...]
    board: Point = (640, 358)
    board_scale: float = 0.85
    deck: Point = (640, 358)
    pots: Box = around((640, 274), 520, 34)
    # The most pots that are listed one over another; None lays them all side by side.
    pot_lines: int | None = None
    heap: Point = (548, 276)
    holding: WordsPlace = WordsPlace(around((640, 444), 400, 50), font="strong", has_plaque=True)
    headline: WordsPlace = WordsPlace(around((640, 453), 780, 30), font="display", size=24)
    verdict: WordsPlace = WordsPlace(around((640, 274), 660, 64), font="strong", has_plaque=True)
    prompt: WordsPlace = WordsPlace(around((284, 682), 460, 64), font="strong", has_plaque=True)
    # With shared rows, the verdict takes the holding's room; and bubbles and the headline take turns.
    has_shared_rows: bool = False
    # The radius and the thickness of the frame of a seat that has the turn, or has won.
    frame: tuple[float, float] = (18, 3)
    button_font: Literal["body", "strong"] = "strong"

    def board_card(self, index: int) -> pygame.FRect:
        place = pygame.FRect((0, 0), _CARD).scale_by(self.board_scale)
        place.center = (self.board[0] + (index - 2) * 2 * round(57 * self.board_scale), self.board[1])
        return place


def _plate(x: float, top: float) -> tuple[Box, tuple[Box, ...]]:
    """A plate, and its rows."""
    return (x - _PLATE[0] / 2, top, *_PLATE), tuple(
        around((x, top + y), _PLATE[0] - 24, 22) for y in (17, 39)
    )


def _figure(x: float, y: float) -> WordsPlace:
    return WordsPlace(around((x, y), 76, 22), font="strong")


def _figure_beside(x: float) -> WordsPlace:
    """It lies higher than the pots, whose row may reach this far."""
    return WordsPlace((x + 28, 232, 110, 22), "left", "strong")


def _opponent(x: float, top: float, bet: Point, figure: WordsPlace, bubble: Box) -> SeatPlaces:
    """Its face is on the side of the nearer rail, and its cards towards the middle."""
    side = 1 if x > 640 else -1
    face, button = (x + 68 * side - 44, top - 4, 88, 88), (x + 96 * side - 15, top + 52, 30, 30)
    cards = (x - 42 * side, top + 41)
    return SeatPlaces("plate", face, *_plate(x, top + 84), button, cards, 124, 0.55, bet, figure, bubble)


def _compact_opponent(number: int, count: int) -> SeatPlaces:
    """The fewer they are, the wider each one's column."""
    pitch = min(170, 510 // count // 2 * 2)
    x = 256 + pitch * (number - (count - 1) / 2)
    face, plate, button = (x - 50, 58, 44, 44), around((x, 101), pitch - 2, 126), (x - 48, 100, 22, 22)
    rows = tuple(around((x, y), pitch - 4, 20) for y in (48, 132, 151))
    return SeatPlaces("column", face, plate, rows, button, (x + 18, 90), 62, 0.45, (x, 154))


_PLAYER = SeatPlaces(
    "plate",
    (362, 468, 88, 88),
    *_plate(406, 556),
    button=(334, 520, 30, 30),
    cards=(640, 542),
    cards_width=218,
    card_scale=1.0,
    bet=(486, 502),
    bet_figure=_figure(486, 532),
)
_COMPACT_PLAYER = SeatPlaces(
    "strip",
    face=(8, 240, 44, 44),
    plate=(2, 232, 508, 66),
    rows=((170, 236, 334, 20),),
    button=(38, 272, 22, 22),
    cards=(114, 264),
    cards_width=98,
    card_scale=0.45,
    bet=(256, 250),
)
_UNDER_STRIP = WordsPlace((170, 256, 334, 40), "left")
_RING = (
    _opponent(214, 304, (362, 384), _figure(368, 416), (104, 472, 220, 76)),
    _opponent(386, 82, (356, 258), _figure_beside(356), (302, 224, 440, 32)),
    _opponent(640, 82, (752, 258), _figure_beside(752), (430, 224, 420, 32)),
    _opponent(894, 82, (924, 258), _figure_beside(924), (590, 224, 440, 32)),
    _opponent(1066, 304, (918, 384), _figure(912, 416), (976, 216, 200, 76)),
)
# The places round the table that are taken, with one opponent, with two, and so on.
_TAKEN = ((2,), (1, 3), (0, 2, 4), (0, 1, 3, 4), (0, 1, 2, 3, 4))
_FULL = tuple(HoldemPlaces((_PLAYER, *(_RING[place] for place in taken))) for taken in _TAKEN)
_COMPACT = tuple(
    HoldemPlaces(
        (_COMPACT_PLAYER, *(_compact_opponent(number, count) for number in range(count))),
        board=(256, 198),
        board_scale=0.45,
        deck=(64, 198),
        pots=around((448, 182), 124, 40),
        pot_lines=2,
        heap=(84, 210),
        holding=_UNDER_STRIP,
        headline=WordsPlace(_SHARED_ROW),
        verdict=_UNDER_STRIP,
        prompt=WordsPlace(_SHARED_ROW),
        has_shared_rows=True,
        frame=(6, 2),
        button_font="body",
    )
    for count in range(1, MOST_OPPONENTS + 1)
)


def places(canvas: Canvas, seats: int) -> HoldemPlaces:
    """The places at a table of so many `seats`, the player's included."""
    return (_COMPACT if canvas.is_compact else _FULL)[seats - 2]
