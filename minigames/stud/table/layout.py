"""Where things lie on the table, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass, replace
from typing import Literal

import pygame

from backroom import Canvas, DealerPlace

from ..._table.betting import COMPACT_PLACES, Box, Places, Point
from ..rules.deal import HOLE_CARDS

_CARD = (104, 146)


@dataclass(frozen=True, kw_only=True)
class StudPlaces(Places):
    """The defaults are those of the full layout."""

    pay_table: Box = (130, 135, 252, 240)
    card_columns: tuple[float, ...] = (454, 568, 704, 818, 932)
    card_row: float = 208
    card_scale: float = 1.0
    circle_row: float = 334
    circle_radius: float = 36
    stake_row: float = 383
    # Without margins, the felt has no headings and no deck, and one thing at a time shows in a place.
    has_margins: bool = True
    pay_text: float = 19
    label_font: Literal["body", "strong"] = "strong"
    mark_tip: float = 10
    # With more digits, the buttons leave out the word "Bet".
    longest_wordy_price: int = 9
    limits: Box = (390, 378, 500, 50)
    holding: Box = (260, 416, 760, 40)
    holding_text: float = 32
    prompt: Box = (240, 458, 800, 28)
    drop_without_coach: float = 44
    advice: Box = (280, 494, 720, 104)
    review: Box = (296, 556, 688, 66)

    def card(self, index: int) -> pygame.FRect:
        """The place of one of the five cards: the player's two, and then the common ones."""
        place = pygame.FRect((0, 0), _CARD).scale_by(self.card_scale)
        place.center = (self.card_columns[index], self.card_row)
        return place

    def circle(self, index: int) -> Point:
        """The ante lies under the player's cards, and each bet under the card that it turns."""
        columns = self.card_columns
        x = columns[HOLE_CARDS + index - 1] if index else (columns[0] + columns[1]) / 2
        return x, self.circle_row


FULL = StudPlaces(
    result=(640, 477),
    bet_field=(640, 438),
    house=(1088, 184),
    tallest=7,
    dealer=DealerPlace(face=(1026, 100, 124, 124), plate=(1006, 226, 164, 52), bubble=(996, 292, 180, 130)),
)
COMPACT = StudPlaces(
    pay_table=(4, 40, 208, 180),
    card_columns=(246, 298, 364, 420, 476),
    card_row=80,
    card_scale=0.45,
    circle_row=148,
    circle_radius=24,
    stake_row=184,
    dealer=DealerPlace(face=(218, 194, 34, 34), plate=(254, 200, 168, 24), bubble=(218, 116, 290, 50)),
    deck=(476, 20),
    has_margins=False,
    pay_text=16,
    label_font="body",
    mark_tip=6,
    longest_wordy_price=3,
    limits=(218, 40, 290, 80),
    holding=(6, 226, 500, 20),
    holding_text=20,
    prompt=(6, 250, 500, 44),
    drop_without_coach=14,
    advice=(2, 249, 508, 76),
    result=(256, 276),
    review=(216, 120, 292, 72),
    bet_field=(256, 222),
    coach_button=(508, 212),
    figures_button=(422, 212),
    house=(476, 40),
    **COMPACT_PLACES,
)
# The Figures button takes the end of the name's plate.
DEALER_BESIDE_FIGURES = replace(COMPACT.dealer, plate=(254, 200, 82, 24))


def places(canvas: Canvas) -> StudPlaces:
    return COMPACT if canvas.is_compact else FULL
