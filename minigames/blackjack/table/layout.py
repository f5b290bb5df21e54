"""Where things lie on the table, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass

from backroom import Canvas, DealerPlace

from ..._table.betting import COMPACT_PLACES, Places, Point


@dataclass(frozen=True, kw_only=True)
class BlackjackPlaces(Places):
    """The defaults are those of the full layout."""

    dealer_cards: Point = (640, 180)
    player_cards: Point = (640, 484)
    widest_hand: float = 700
    card_scale: float = 1.0
    dealer_badge: Point = (640, 81)
    player_badge: Point = (640, 584)
    discards: Point = (1088, 362)
    count: Point = (1094, 474)
    insurance: Point = (400, 81)
    bank: Point = (930, 81)
    pot: Point = (976, 368)
    side_bets: Point = (860, 626)
    mods: Point = (1084, 508)


FULL = BlackjackPlaces(
    result=(640, 331),
    bet_field=(640, 502),
    house=(860, 130),
    dealer=DealerPlace(face=(112, 100, 124, 124), plate=(92, 226, 164, 52), bubble=(248, 104, 166, 150)),
)
COMPACT = BlackjackPlaces(
    result=(256, 183),
    bet_field=(256, 268),
    house=(400, 40),
    dealer=DealerPlace(face=(182, 42, 56, 56), plate=(180, 98, 60, 42), bubble=(4, 72, 168, 70)),
    deck=(400, 20),
    coach_button=(508, 123),
    figures_button=(508, 241),
    dealer_cards=(300, 90),
    player_cards=(300, 276),
    widest_hand=244,
    card_scale=0.7,
    dealer_badge=(90, 56),
    player_badge=(90, 242),
    discards=(440, 20),
    count=(90, 106),
    insurance=(90, 84),
    bank=(90, 84),
    pot=(90, 110),
    side_bets=(90, 124),
    **COMPACT_PLACES,
)
BEST = (1040, 560)
_SPLIT_ROOM, _COMPACT_SPLIT_ROOM = 880, 500


def places(canvas: Canvas) -> BlackjackPlaces:
    return COMPACT if canvas.is_compact else FULL


def dealer_zone(canvas: Canvas, has_house: bool) -> tuple[Point, float, float]:
    """The centre, the width and the card scale of the dealer's hand, which leaves room for a house."""
    usual = places(canvas)
    if not has_house:
        return usual.dealer_cards, usual.widest_hand, usual.card_scale
    return ((332, 90), 180, usual.card_scale) if canvas.is_compact else (usual.dealer_cards, 440, 1.0)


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
