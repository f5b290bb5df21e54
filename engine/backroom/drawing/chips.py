"""Draws money: stacks of chips that add up to an amount, and the coins of a win."""

import math
from collections.abc import Sequence
from itertools import islice

import pygame

from .canvas import Canvas, Point
from .paragraphs import Paragraph, draw_paragraphs
from .timeline import ease_out

_COLOURS = (
    (1000, "gold"),
    (500, "purple"),
    (100, "black"),
    (50, "orange"),
    (25, "green"),
    (10, "blue"),
    (5, "red"),
    (1, "white"),
)
RACK = (1, 5, 25, 100)
_COINS_AT_ONCE = 18


def chip_picture(value: int, view: str = "") -> str:
    """The picture of the largest chip that is worth no more than `value`."""
    return f"images/ui/chip_{next(colour for worth, colour in _COLOURS if worth <= value)}{view}.png"


def chips_for(amount: int, tallest: int, rack: Sequence[int] = RACK) -> list[int]:
    """Chips of the `rack` that make `amount`, largest first. Others come in only where those can't do it."""
    rack = sorted(rack, reverse=True)
    counts = _make_change(amount, rack)
    if counts is None or sum(counts) > tallest:
        # Larger chips for a stack that is too tall, and smaller ones for what is left over.
        rack = sorted({*rack, *(each for each in (1000, 500, 5, 1) if not rack[-1] <= each <= rack[0])})[::-1]
        counts = _make_change(amount, [*rack, 1]) or []
    stack = (
        worth for worth, count in zip([*rack, 1], counts, strict=False) for _ in range(min(count, tallest))
    )
    return list(islice(stack, tallest))


def _make_change(amount: int, rack: Sequence[int]) -> list[int] | None:
    if not rack:
        return None if amount else []
    most = amount // rack[0]
    for count in range(most, max(-1, most - 4), -1):
        if (rest := _make_change(amount - count * rack[0], rack[1:])) is not None:
            return [count, *rest]
    return None


def draw_chips(
    canvas: Canvas,
    amount: int,
    at: Point,
    *,
    alpha: float = 1.0,
    tallest: int = 12,
    rack: Sequence[int] = RACK,
) -> None:
    """Draw a stack worth `amount`, its lowest chip at `at`. `rack` is the bet field's `chips`."""
    if canvas.is_compact:
        for height, worth in enumerate(chips_for(amount, tallest, rack)):
            canvas.image(
                chip_picture(worth, "_side"), (at[0] - 14, at[1] - 9 - 4 * height, 28, 18), alpha=alpha
            )
        return
    if amount > 0 and not canvas.theme.grid:
        canvas.shadow((at[0] - 23, at[1] - 4, 48, 22), blur=7, alpha=0.5 * alpha)
    for height, worth in enumerate(chips_for(amount, tallest, rack)):
        lean = (height * 7) % 3 - 1
        canvas.image(
            chip_picture(worth, "_side"), (at[0] - 28 + lean, at[1] - 19 - 6 * height, 56, 38), alpha=alpha
        )


def draw_stake(
    canvas: Canvas,
    stake: int,
    at: Point,
    payout: int | None,
    progress: float,
    *,
    house: Point,
    purse: Point,
    tallest: int = 12,
    still: bool = False,
    rack: Sequence[int] = RACK,
) -> None:
    """Draw a stake's chips; once it has a `payout`, changing hands as `progress` runs from 0 to 1.

    What is lost slides to `house`. What is won comes from there, and the whole payout then goes to `purse`.
    With `still`, the chips only fade: pass `stage.settings.reduced_motion`.
    """

    def slide(amount: int, start: Point, end: Point, progress: float, alpha: float) -> None:
        share = 0.0 if still else ease_out(progress)
        place = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
        draw_chips(canvas, amount, place, alpha=alpha, tallest=tallest, rack=rack)

    if payout is None:
        draw_chips(canvas, stake, at, tallest=tallest, rack=rack)
        return
    early, late = min(1.0, progress * 2), max(0.0, progress * 2 - 1)
    if payout < stake:
        slide(stake - payout, at, house, progress, 1 - progress**3)
    if payout > stake and not late:
        slide(payout - stake, house, at, early, early)
    slide(payout if late else min(stake, payout), at, purse, late, 1 - late**2)


def draw_flourish(
    canvas: Canvas, words: str, at: Point, progress: float, *, still: bool = False, coins: int = 18
) -> None:
    """Draw `coins` that burst from `at`, and any `words` on a banner, as `progress` runs from 0 to 1.

    `still` leaves out the coins: pass `stage.settings.reduced_motion`.
    """
    if not 0 < progress < 1:
        return
    (x, y), unit, waves = at, 0.5 if canvas.is_compact else 1, math.ceil(coins / _COINS_AT_ONCE)
    for coin in range(0 if still else coins):
        # Many coins come in waves, each thrown while the last is in the air.
        if 0 < (flight := progress * (waves + 1) / 2 - coin % waves / 2) < 1:
            angle = math.pi * (coin + 0.5) / coins
            reach = ease_out(flight) * (250 + 60 * (coin * 7 % 3)) * unit
            left, top = x + 1.3 * reach * math.cos(angle), y - reach * math.sin(angle)
            box = (left - 14, top + (40 + 230 * flight**2) * unit, 28, 28)
            canvas.image("images/ui/coin.png", box, alpha=min(1.0, flight * 8, (1 - flight) * 8))
    if words:
        canvas.opacity = min(1.0, progress * 8, (1 - progress) * 8)
        banner = (x - 250, y - 40, 500, 80) if canvas.is_compact else (x - 250, y - 52, 500, 104)
        canvas.shadow(banner, blur=22, colour="accent", alpha=0.55)
        canvas.skin("panel", banner)
        draw_paragraphs(
            canvas, [Paragraph(words, 58, "accent", "display")], pygame.FRect(banner).inflate(-50, -20)
        )
        canvas.opacity = 1.0
