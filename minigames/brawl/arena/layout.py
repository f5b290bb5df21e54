"""Where things lie, in layout units: in the full layout, and in the compact one.

Pairs are the player's and the enemy's. What has None for its box is left out of that layout.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import pygame

from backroom import DealerPlace, Stage

from ..rules.events import PLAYER

Box = tuple[float, float, float, float]
Point = tuple[float, float]


@dataclass(frozen=True)
class Corner:
    """One side of a fight. `burst` is for a number that rises from the portrait."""

    portrait: Box
    burst: Box
    suit: Box
    chip: Box
    name: Box
    bar: Box
    total: Box
    status: Box
    marks: Box
    hand: Box
    deck: Point
    graveyard: Point
    peeks: Box | None


@dataclass(frozen=True)
class Tray:
    """The held cards. `box` is that of one, and each further one moves its `growing` edge by `pitch`."""

    box: Box
    growing: str
    pitch: float
    card: Point
    card_y: float
    title_height: float


@dataclass(frozen=True)
class Tile:
    """A choice. Its boxes are measured from its top left. Without an `about`, that stands under the tiles."""

    size: Point
    pitch: float
    ground: Box | None
    art: Box
    card: Point
    ribbon: Box
    name: Box
    about: Box | None


@dataclass(frozen=True)
class Tableau:
    """The scene that ends a run. The `victor` wears the `suit`, or the `trophy` does."""

    victor: Box
    title: Box
    results: Box
    sheet: Box
    quote: Box
    speaker: Box | None = None
    rays: Box | None = None
    suit: Box | None = None
    trophy: Box | None = None
    fallen: Box | None = None
    onlookers: tuple[Box, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Layout:
    arena: Box | None
    felt: Box
    dealer: DealerPlace
    # Rows of buttons, and the widths of one that matters most and of any other.
    buttons: Box
    moves: Box
    way_out: Box
    way_back: Box
    button_widths: tuple[float | None, float | None]
    # A fight
    corners: tuple[Corner, Corner]
    card_scale: float
    # The narrowest card that has its name on it.
    least_named: float
    pile: Point
    pile_caption: Point
    has_pile_names: bool
    tray: Tray
    message: Box
    note: Box
    speech: Box
    # What the enemy's bubble points at.
    mouth: Box
    round: Box
    round_skin: str | None
    # The count: the height of its top line, the width of its sum, and a badge's greatest width and its icon.
    count: tuple[float, float, float, float]
    figure_size: float
    burst_rise: float
    # The menus
    page: Box
    heading: Box
    tile: Tile
    tiles_y: float
    menu_tiles_y: float
    start_over: tuple[float, Point]
    about: Box | None
    menu_about: Box | None
    cups: tuple[tuple[Box, Box], ...]
    plank: Box | None
    trophies: Box
    story_face: float
    stake_face: float
    prize_faces: tuple[Box, Box]
    poster_title: Box
    poster: Box
    poster_face: Box
    poster_words: Box
    poster_cards: Box
    listed_card: Point
    listed_columns: int
    # The width of the line that describes a listed card, and the number of lines kept for it.
    listed_about: tuple[float, int]
    # The endings
    victory: Tableau
    defeat: Tableau
    champion: Tableau
    title_size: float

    def tray_box(self, slots: int) -> pygame.FRect:
        box, more = pygame.FRect(self.tray.box), self.tray.pitch * (slots - 1)
        return box.union(box.move(more if self.tray.growing == "right" else -more, 0))

    def slot(self, number: int, slots: int) -> Box:
        """The place of a held card."""
        x = self.tray_box(slots).centerx + self.tray.pitch * (number - (slots - 1) / 2)
        return around((x, self.tray.card_y), self.tray.card)

    def beside_tray(self, box: Box, slots: int) -> Box:
        """`box`, less what a tray of `slots` takes of it."""
        (left, top, width, height), tray = box, self.tray_box(slots).inflate(8, 0)
        if not (slots and tray.colliderect(box)):
            return box
        if self.tray.growing == "right":
            return (tray.right, top, left + width - tray.right, height)
        return (left, top, tray.left - left, height)


def around(centre: Point, size: Point) -> Box:
    return (centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


def square(x: float, y: float, side: float) -> Box:
    return around((x, y), (side, side))


def _full_corner(face_y: float, total_y: float, hand_y: float, pile_y: float) -> Corner:
    return Corner(
        portrait=square(205, face_y, 132),
        burst=(109, face_y - 74, 192, 64),
        suit=(241, face_y + 22, 44, 44),
        chip=(125, face_y + 22, 44, 44),
        name=(117, face_y + 70, 176, 30),
        bar=(117, face_y + 104, 176, 26),
        total=(545, total_y - 17, 150, 34),
        status=(700, total_y - 17, 220, 34),
        marks=(298, total_y - 17, 242, 34),
        hand=(320, hand_y - 73, 600, 146),
        deck=(988, pile_y),
        graveyard=(1104, pile_y),
        peeks=(924, pile_y - 96, 128, 26),
    )


_FULL = Layout(
    arena=(70, 58, 1140, 590),
    felt=(100, 88, 1080, 530),
    dealer=DealerPlace(face=(8, 540, 88, 88), plate=(4, 632, 180, 84), bubble=(194, 652, 212, 64)),
    buttons=(240, 656, 800, 52),
    moves=(410, 656, 420, 52),
    way_out=(970, 660, 240, 44),
    way_back=(490, 660, 300, 44),
    button_widths=(190, 150),
    corners=(_full_corner(462, 430, 528, 512), _full_corner(178, 276, 178, 178)),
    card_scale=1,
    least_named=60,
    pile=(88, 124),
    pile_caption=(116, 40),
    has_pile_names=True,
    tray=Tray((310, 462, 96, 138), "right", 78, (66, 92), 520, 30),
    message=(310, 294, 620, 118),
    note=(310, 294, 620, 118),
    speech=(102, 316, 204, 78),
    mouth=square(205, 178, 132),
    round=(938, 316, 236, 76),
    round_skin="plaque",
    count=(40, 116, 160, 44),
    figure_size=54,
    burst_rise=18,
    page=(110, 96, 1060, 514),
    heading=(110, 92, 1060, 88),
    tile=Tile(
        size=(236, 308),
        pitch=257,
        ground=(8, 8, 220, 288),
        art=(52, 18, 132, 132),
        card=(94, 132),
        ribbon=(26, 120, 184, 36),
        name=(10, 156, 216, 32),
        about=(12, 188, 212, 106),
    ),
    tiles_y=380,
    menu_tiles_y=338,
    start_over=(518, (230, 36)),
    about=None,
    menu_about=None,
    cups=tuple(((146 + 104 * n, 539, 66, 66), (198 + 104 * n, 557, 44, 44)) for n in range(4)),
    plank=(138, 601, 424, 8),
    trophies=(586, 542, 580, 72),
    story_face=168,
    stake_face=168,
    prize_faces=(square(184, 380, 132), square(1096, 380, 132)),
    poster_title=(120, 110, 1040, 60),
    poster=(230, 184, 820, 210),
    poster_face=(262, 219, 140, 140),
    poster_words=(426, 202, 596, 174),
    poster_cards=(130, 414, 1020, 190),
    listed_card=(83, 117),
    listed_columns=11,
    listed_about=(760, 1),
    victory=Tableau(
        rays=square(364, 353, 520),
        victor=square(364, 353, 264),
        suit=square(460, 446, 88),
        title=(620, 140, 530, 100),
        results=(620, 240, 530, 120),
        sheet=(620, 376, 530, 180),
        speaker=square(714, 466, 132),
        quote=(794, 392, 330, 148),
    ),
    defeat=Tableau(
        victor=square(900, 262, 264),
        title=(120, 130, 520, 100),
        results=(120, 230, 520, 180),
        fallen=square(380, 500, 132),
        sheet=(670, 424, 460, 152),
        quote=(700, 440, 400, 120),
    ),
    champion=Tableau(
        rays=square(640, 353, 520),
        onlookers=tuple(square(x, y, 132) for y in (214, 362) for x in (196, 1084)),
        victor=square(500, 310, 264),
        trophy=square(780, 310, 264),
        suit=square(780, 396, 44),
        title=(384, 100, 512, 78),
        sheet=(112, 448, 1056, 164),
        speaker=square(206, 530, 132),
        quote=(286, 462, 330, 136),
        results=(640, 460, 504, 140),
    ),
    title_size=68,
)


def _compact(has_dealer: bool) -> Layout:
    """Outside a fight, a dealer takes the strip under the bar, in which a heading otherwise has its hint."""
    top = 86 if has_dealer else 38
    # The top of an ending, which lies in the middle of what is left.
    y = 86 if has_dealer else 62
    ending = Tableau(
        victor=(14, y, 132, 132),
        title=(176, y, 330, 44),
        results=(176, y + 44, 330, 100),
        sheet=(4, y + 146, 504, 92),
        quote=(16, y + 152, 480, 80),
    )
    won = replace(ending, speaker=(16, y + 159, 66, 66), quote=(88, y + 152, 410, 80))
    return Layout(
        arena=None,
        felt=(-512, -360, 1536, 686),
        dealer=DealerPlace(face=(6, 40, 44, 44), bubble=(60, 38, 446, 48)),
        buttons=(2, 328, 508, 32),
        moves=(126, 328, 206, 32),
        way_out=(334, 328, 176, 32),
        way_back=(334, 328, 176, 32),
        button_widths=(96, 60),
        corners=(
            Corner(
                portrait=(4, 260, 66, 66),
                burst=(66, 264, 96, 44),
                suit=(70, 282, 44, 44),
                chip=(114, 282, 44, 44),
                name=(72, 260, 86, 20),
                bar=(6, 234, 106, 22),
                total=(116, 232, 118, 28),
                status=(236, 234, 172, 22),
                marks=(236, 234, 172, 22),
                hand=(162, 261, 240, 64),
                deck=(432, 292),
                graveyard=(484, 292),
                peeks=None,
            ),
            Corner(
                portrait=(4, 38, 66, 66),
                burst=(66, 44, 96, 44),
                suit=(70, 60, 44, 44),
                chip=(114, 60, 44, 44),
                name=(72, 40, 86, 20),
                bar=(6, 108, 106, 22),
                total=(116, 106, 118, 28),
                status=(236, 108, 172, 22),
                marks=(236, 108, 172, 22),
                hand=(162, 40, 192 if has_dealer else 240, 64),
                deck=(432, 72),
                graveyard=(484, 72),
                peeks=None,
            ),
        ),
        card_scale=0.44,
        least_named=512,
        pile=(46, 64),
        pile_caption=(50, 22),
        has_pile_names=False,
        tray=Tray((456, 162, 52, 68), "left", 52, (46, 64), 196, 0),
        message=(4, 163, 504, 68),
        note=(4, 134, 504, 96),
        speech=(6, 134, 260 if has_dealer else 500, 28),
        mouth=(92, 60, 44, 44),
        round=(6, 136, 260 if has_dealer else 500, 24),
        round_skin=None,
        count=(20, 84, 150, 0),
        figure_size=54,
        burst_rise=4,
        page=(4, top, 504, 324 - top),
        heading=(6, top, 500, 110 - top),
        tile=Tile(
            size=(118, 112),
            pitch=126,
            ground=None,
            art=(26, 4, 66, 66),
            card=(46, 64),
            ribbon=(-2, 46, 122, 28),
            name=(-2, 70, 122, 40),
            about=None,
        ),
        tiles_y=170,
        menu_tiles_y=170,
        start_over=(245, (124, 32)),
        about=(8, 230, 496, 92),
        menu_about=(8, 262, 496, 62),
        cups=(),
        plank=None,
        trophies=(8, 332, 322, 24),
        story_face=66,
        stake_face=0 if has_dealer else 66,
        prize_faces=(square(34, 170, 66), square(478, 170, 66)),
        poster_title=(6, top, 500, 22),
        poster=(4, top + 24, 504, 188 - top),
        poster_face=square(46, (top + 234) / 2, 66),
        poster_words=(86, top + 32, 410, 172 - top),
        poster_cards=(4, 214, 504, 112),
        listed_card=(46, 64),
        listed_columns=9,
        listed_about=(464, 2),
        victory=replace(won, suit=(108, y + 92, 44, 44)),
        defeat=ending,
        champion=replace(
            won, victor=(4, y + 70, 66, 66), trophy=(40, y, 132, 132), suit=(84, y + 92, 44, 44)
        ),
        title_size=54,
    )


# In a compact fight, the dealer sits by the enemy's piles, and shares the strip in which the enemy speaks.
_DEALER_AT_COMPACT_FIGHT = DealerPlace(face=(358, 50, 44, 44), bubble=(272, 134, 234, 28))


def layout_of(stage: Stage) -> Layout:
    """The layout that the stage is in now."""
    return _layout(stage.canvas.is_compact, stage.canvas.theme.grid, stage.house is not None)


@cache
def _layout(is_compact: bool, on_grid: bool, has_dealer: bool) -> Layout:
    if is_compact:
        return _compact(has_dealer)
    # The pixel look has cards of a few sizes only.
    full = replace(_FULL, pile=(76, 106), tile=replace(_FULL.tile, card=(104, 146))) if on_grid else _FULL
    return replace(full, buttons=(408, 656, 800, 52)) if has_dealer else full


def placed(stage: Stage, options: Callable[[Layout], dict[str, Any]]) -> dict[str, Any]:
    """A widget's options: those of the full layout, with those of the other as its `compact`."""
    on_grid, has_dealer = stage.canvas.theme.grid, stage.house is not None
    full, compact = (options(_layout(each, on_grid, has_dealer)) for each in (False, True))
    return {**full, "compact": compact}


def within(box: Box, anchor: str = "center") -> dict[str, Any]:
    """The options of a widget that takes the size of its words, up to `box`."""
    return {"at": getattr(pygame.FRect(box), anchor), "anchor": anchor, "max_size": box[2:]}


def filling(box: Box) -> dict[str, Any]:
    """The options of a button that fills `box`."""
    return {"at": pygame.FRect(box).center, "width": box[2], "height": box[3]}


def pile_caption(layout: Layout, side: int, centre: Point) -> Box:
    """The place of a pile's count: under it; or, where there is no room, on the side of the middle."""
    is_above = side == PLAYER and not layout.has_pile_names
    away = (layout.pile[1] + layout.pile_caption[1]) / 2 + 4
    return around((centre[0], centre[1] + (-away if is_above else away)), layout.pile_caption)


def seat_dealer(stage: Stage, *, is_fighting: bool) -> None:
    """Give a house's dealer the place that the screen keeps free."""
    compact = _DEALER_AT_COMPACT_FIGHT if is_fighting else _layout(True, True, True).dealer
    stage.place_dealer(_FULL.dealer, compact)
