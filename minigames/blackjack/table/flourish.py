"""Draws the celebration of a natural."""

import math

import esper

from backroom import Stage, ease_out

from . import layout
from .components import NaturalBanner

_COINS = 18


class Flourish(esper.Processor):
    """A banner, and a burst of coins from the player's cards."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        for _, banner in self._stage.world.get_component(NaturalBanner):
            if 0 < banner.progress < 1:
                self._draw(banner.progress)

    def _draw(self, progress: float) -> None:
        canvas, (x, y) = self._stage.canvas, layout.places(self._stage.canvas).middle
        unit = 0.5 if canvas.is_compact else 1
        canvas.opacity = min(1.0, progress * 8, (1 - progress) * 8)
        if not self._stage.settings.reduced_motion:
            for coin in range(_COINS):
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
        canvas.text(self._stage.text("flourish"), (x, y), size=58, colour="accent", font="display", width=420)
        canvas.opacity = 1.0
