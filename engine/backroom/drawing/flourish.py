"""Draws the celebration of a win."""

import math

from .canvas import Canvas, Point
from .timeline import ease_out

_COINS_AT_ONCE = 18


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
        canvas.text(words, (x, y), size=58, colour="accent", font="display", width=420)
        canvas.opacity = 1.0
