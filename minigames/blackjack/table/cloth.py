"""Draws the table itself: its felt, its rail, and the rules printed on it."""

import math

import pygame

from backroom import Canvas, format_amount

from ..config import BACKGROUND, PLAIN_TABLE
from ..rules.house_rules import Rules
from ..wording import Text, table_title
from . import layout

# The felt ends under the rail. Each corner has a centre and a radius; the first is the top left one.
_CORNERS = ((120, 105, 28), (1160, 105, 28), (1030, 465, 158), (250, 465, 158))


def draw_table(canvas: Canvas, felt: str) -> None:
    """The table's picture has only shading where the cloth is, so the felt shows through it."""
    theme = canvas.theme
    felt = theme.felt or felt
    if canvas.is_compact:
        window = canvas.window
        canvas.box(window.inflate(4, 4), felt)
        canvas.box(
            (window.left + 2, window.top + 38, window.width - 4, 286 - window.top), "black", line=2, alpha=0.2
        )
        canvas.box((window.left - 2, 328, window.width + 4, window.bottom - 326), "plain")
        canvas.box((window.left - 2, 326, window.width + 4, 2), "primary")
        return
    if pygame.Color(felt).a:
        turns = [
            (corner, math.pi / 2 * (2 + quarter + step / 8))
            for quarter, corner in enumerate(_CORNERS)
            for step in range(9)
        ]
        canvas.polygon([(x + r * math.cos(turn), y + r * math.sin(turn)) for (x, y, r), turn in turns], felt)
    canvas.image(BACKGROUND if theme.figure else PLAIN_TABLE, layout.TABLE)


def draw_printing(canvas: Canvas, text: Text, rules: Rules, min_bet: int, max_bet: int | None) -> None:
    (x, y), title, pays = layout.places(canvas).middle, table_title(rules, text).upper(), rules.natural_pays
    headline = text(
        "felt_natural" if rules.naturals else "felt_no_naturals", win=pays.numerator, stake=pays.denominator
    )
    parts = (
        (True, text("felt_hits" if rules.dealer_hits_soft_17 else "felt_stands")),
        (rules.dealer_wins_ties, text("felt_ties")),
        (rules.insurance, text("felt_insurance")),
        (min_bet > 1, text("felt_min", amount=format_amount(min_bet))),
        (max_bet, text("felt_max", amount=format_amount(max_bet or 0))),
    )
    terms = [words for holds, words in parts if holds]
    small_print = "  ·  ".join(terms)
    if canvas.is_compact:
        rows = canvas.wrap(small_print, 480)[:2]
        for row, words in enumerate((f"{title}  ·  {headline}", *rows)):
            at = (x, y + 22 * (row - len(rows) / 2))
            canvas.text(words, at, colour="accent", font="body" if row else "strong", width=490)
        return
    name_room = min(150, canvas.text_width(title, size=18, font="strong") / 2 + 14)
    for rule_y, gap in ((y - 48, round(name_room)), (y + 44, 16)):
        canvas.box((x - 230, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
        canvas.box((x + gap, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
    canvas.text(title, (x, y - 48), size=18, colour="accent", font="strong", width=272)
    canvas.circle((x, y + 44.75), 4, "accent", alpha=0.8)
    canvas.text(
        headline,
        (x, y - 14),
        size=31,
        colour="accent",
        font="display",
        width=740 if canvas.theme.grid else 470,
    )
    if canvas.theme.grid or len(terms) == 1 or canvas.text_width(small_print) <= 660:
        down, width = (25, 740) if canvas.theme.grid else (21, 500)
        canvas.text(small_print, (x, y + down), colour="accent", width=width)
        return
    half = (len(terms) + 1) // 2
    for some, down in ((terms[:half], 15), (terms[half:], 32)):
        canvas.text("  ·  ".join(some), (x, y + down), size=15, colour="accent", width=500)
