"""A minigame on its own, in place of the host's world."""

import esper

from ..drawing.canvas import Canvas


class MinigameScreen(esper.Processor):
    """Fills the window with the theme's backdrop, behind a minigame played for practice chips or a menu."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def process(self, dt: float) -> None:
        self._canvas.cached(_draw, self._canvas.theme.backdrop)


def _draw(canvas: Canvas, picture: str) -> None:
    canvas.cover(picture, (-584, -300, 1680, 960) if canvas.is_compact else (-200, -120, 1680, 960))
