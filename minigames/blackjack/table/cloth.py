"""Draws the table itself: its felt, its rail, and the rules printed on it."""

from backroom import Canvas, draw_table, format_amount

from ..config import BACKGROUND, PLAIN_TABLE
from ..rules.house_rules import Rules
from ..wording import Text, table_title
from . import layout


def draw_felt(canvas: Canvas, felt: str) -> None:
    draw_table(canvas, felt, BACKGROUND if canvas.theme.figure else PLAIN_TABLE)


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
