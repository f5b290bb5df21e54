"""Draws the celebration of a big hand."""

import math

from ..drawing.canvas import Canvas, Point
from ..drawing.timeline import ease_out

_COINS = 18


def draw_flourish(canvas: Canvas, words: str, at: Point, progress: float, *, still: bool = False) -> None:
    """Draw `words` on a banner in a burst of coins, which come and go as `progress` runs from 0 to 1.

    `still` leaves out the coins: pass `stage.settings.reduced_motion`.
    """
    if not 0 < progress < 1:
        return
    (x, y), unit = at, 0.5 if canvas.is_compact else 1
    canvas.opacity = min(1.0, progress * 8, (1 - progress) * 8)
    for coin in range(0 if still else _COINS):
        angle = math.pi * (coin + 0.5) / _COINS
        reach = ease_out(progress) * (250 + 60 * (coin * 7 % 3)) * unit
        fall = (139 + 190 * progress**2) * unit
        canvas.image(
            "images/ui/coin.png",
            (x - 14 + 1.3 * reach * math.cos(angle), y - reach * math.sin(angle) + fall, 28, 28),
        )
    banner = (x - 250, y - 40, 500, 80) if canvas.is_compact else (x - 250, y - 52, 500, 104)
    canvas.shadow(banner, blur=22, colour="accent", alpha=0.55)
    canvas.skin("panel", banner)
    canvas.text(words, (x, y), size=58, colour="accent", font="display", width=420)
    canvas.opacity = 1.0
