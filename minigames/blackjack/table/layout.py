"""Where things lie on the table, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass, replace

from backroom import Canvas, DealerPlace

from ..._table.betting import COMPACT_PLACES, Box, Places, Point

Zone = tuple[Point, float, float]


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
    # The dealer's hand beside a house's portrait: its centre, its width and its card scale.
    dealer_beside_house: Zone = ((640, 180), 440, 1.0)
    badge_width: float = 236
    # Without trays, the deck shows only between rounds, and the shuffle only as a word.
    has_trays: bool = True
    has_figure: bool = True
    count: Box = (1020, 462, 148, 72)
    insurance: Point = (400, 81)
    bank: Point = (930, 81)
    best: Box | None = (960, 548, 160, 24)
    pot: Box = (846, 386, 190, 24)
    pot_chips: Point | None = (988, 356)
    side_bets: Point = (860, 626)
    has_side_bets_when_split: bool = True
    mods: Point = (1084, 508)
    extras_size: Point = (240, 56)
    moves_beside_extras: Point = (760, 56)
    offer_size: Point = (700, 156)
    # The table's name, what a natural pays, and the small print. They may share one box.
    printing: tuple[Box, ...] = ((500, 271, 280, 24), (340, 297, 600, 40), (340, 335, 600, 48))
    # The chips of a single hand. A long hand pushes them to the left, if they have a ring.
    stake: Point = (330, 536)
    stake_ring: float = 38
    stake_label: Point = (54, 150)
    # Split hands: the room for all, the most for one, and the gap; their row, right edge and card scale.
    split_room: tuple[float, float, float] = (880, 300, 22)
    split_row: tuple[float, float, float] = (468, 1024, 0.8)
    # From a split hand's centre: its mat's top, its height and its margins; its total; and its stake.
    mat: tuple[float, float, float] = (-66, 164, 14)
    split_total: float = 80
    split_stake: float = 122
    has_split_chips: bool = True
    tables_per_page: int = 6
    advice: Box = (330, 261, 620, 124)
    # The middle belongs to the popups while they are up; no card ever lies to the left of them.
    advice_aside: Box = (84, 279, 204, 104)
    review: Box = (84, 226, 204, 210)
    review_beside_house: Box = (84, 284, 204, 152)
    has_coach_details: bool = True


FULL = BlackjackPlaces(
    result=(640, 331),
    bet_field=(640, 428),
    house=(860, 130),
    dealer=DealerPlace(face=(112, 100, 124, 124), plate=(92, 226, 164, 52), bubble=(248, 104, 166, 150)),
)
COMPACT = BlackjackPlaces(
    result=(256, 183),
    bet_field=(256, 217),
    house=(400, 40),
    dealer=DealerPlace(face=(182, 42, 56, 56), plate=(174, 98, 76, 42), bubble=(4, 72, 168, 70)),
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
    dealer_beside_house=((332, 90), 180, 0.7),
    badge_width=176,
    has_trays=False,
    has_figure=False,
    count=(4, 96, 172, 44),
    insurance=(90, 84),
    bank=(90, 84),
    best=None,
    pot=(4, 98, 172, 24),
    pot_chips=None,
    side_bets=(90, 124),
    has_side_bets_when_split=False,
    extras_size=(108, 66),
    offer_size=(632, 84),
    printing=((6, 148, 500, 66),),
    stake=(60, 282),
    stake_ring=0,
    stake_label=(32, 116),
    split_room=(500, 170, 12),
    split_row=(258, 506, 0.45),
    mat=(-34, 104, 10),
    split_total=40,
    split_stake=58,
    has_split_chips=False,
    tables_per_page=3,
    advice=(2, 142, 508, 82),
    advice_aside=(2, 70, 176, 72),
    review=(0, 36, 180, 106),
    review_beside_house=(0, 36, 180, 106),
    has_coach_details=False,
    **COMPACT_PLACES,
)
# Where the count or a side bet has the rest of the bubble's room.
DEALER_ABOVE_SIGNS = replace(COMPACT.dealer, bubble=(4, 70, 168, 26))


def places(canvas: Canvas) -> BlackjackPlaces:
    return COMPACT if canvas.is_compact else FULL


def dealer_zone(canvas: Canvas, has_house: bool) -> Zone:
    """The centre, the width and the card scale of the dealer's hand, which leaves room for a house."""
    usual = places(canvas)
    return (
        usual.dealer_beside_house if has_house else (usual.dealer_cards, usual.widest_hand, usual.card_scale)
    )


def hand_zone(canvas: Canvas, index: int, hands: int) -> Zone:
    """The centre, the width and the card scale of one of the player's hands."""
    usual = places(canvas)
    if hands == 1:
        return usual.player_cards, usual.widest_hand, usual.card_scale
    (room, widest, gap), (y, right, scale) = usual.split_room, usual.split_row
    pitch = min(widest, room / hands)
    # Three or four hands shift left, to stay clear of the discard tray.
    left = min(usual.result[0] - pitch * hands / 2, right - pitch * hands)
    return (left + pitch * (index + 0.5), y), pitch - gap, scale
