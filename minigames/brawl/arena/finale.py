"""Draws the scene that ends a run: a victory, a defeat, or the champion's."""

import math

import esper
import pygame

from backroom import Canvas, Stage, ease_out

from ..rules.enemies import CAMPAIGN
from . import layout
from .components import Ending, Finale
from .files import picture, portrait, suit_picture

_LARGE, _SMALL = 264, 132
_COINS = 30
_ONLOOKERS = ((196, 214), (1084, 214), (196, 362), (1084, 362))


class FinaleDisplay(esper.Processor):
    """Draws the world's `Finale`, and changes nothing."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        canvas, still = self._stage.canvas, self._stage.settings.reduced_motion
        if not (finale := self._stage.world.first(Finale)):
            return
        draw = {Ending.VICTORY: _draw_victory, Ending.DEFEAT: _draw_defeat, Ending.CHAMPION: _draw_champion}
        canvas.opacity = min(1.0, 0.2 + 2 * finale.entrance)
        canvas.cached(draw[finale.ending], finale, 0.0 if still else 60 * (1 - ease_out(finale.entrance)))
        canvas.opacity = 1.0
        if finale.shower < 1 and not still:
            _draw_coins(canvas, finale.shower)


def _draw_victory(canvas: Canvas, finale: Finale, offset: float) -> None:
    canvas.image(picture("rays"), _square((364, 353), 520))
    canvas.image(portrait("player"), _square((364, 353 + offset), _LARGE))
    canvas.image(suit_picture(finale.suit), _square((460, 446 + offset), 88))
    _draw_headline(canvas, finale, (880, 196), "good", 500)
    sheet = pygame.FRect(620 + offset / 4, 376, 530, 180)
    canvas.skin("parchment", sheet)
    _draw_last_word(canvas, finale, sheet)


def _draw_defeat(canvas: Canvas, finale: Finale, offset: float) -> None:
    canvas.box(layout.FELT, "black", alpha=0.55)
    canvas.shadow(_square((900, 262), 170), blur=80, colour="stop", alpha=0 if canvas.theme.grid else 0.9)
    canvas.image(portrait(finale.enemy), _square((900, 262 - offset / 2), _LARGE))
    bubble = pygame.FRect(670, 436, 460, 140)
    canvas.skin("parchment", bubble)
    canvas.polygon([(900, 406), (920, 450), (880, 450)], "parchment")
    _draw_quote(canvas, finale, bubble.inflate(-70, 0))
    _draw_headline(canvas, finale, (380, 196), "bad", 500)
    fallen = _square((380, 490 - offset), _SMALL)
    canvas.shadow((fallen.left, 546, _SMALL, 14), blur=12, alpha=0.7)
    canvas.image(portrait("player", hurt=True), fallen, angle=0 if canvas.theme.grid else 24)


def _draw_champion(canvas: Canvas, finale: Finale, offset: float) -> None:
    canvas.image(picture("rays"), _square((640, 353), 520))
    for enemy, place in zip(CAMPAIGN, _ONLOOKERS, strict=False):
        canvas.image(portrait(enemy.name), _square(place, _SMALL))
    canvas.image(portrait("player"), _square((500 - offset, 310), _LARGE))
    canvas.image(picture("trophy"), _square((780 + offset, 310), _LARGE))
    canvas.image(suit_picture(finale.suit), _square((780 + offset, 396), 44))
    canvas.text(finale.title, (640, 130), size=60, colour="accent", font="display", width=700)
    sheet = pygame.FRect(112, 448, 1056, 164)
    canvas.skin("parchment", sheet)
    _draw_last_word(canvas, finale, pygame.FRect(sheet.topleft, (520, sheet.height)))
    canvas.box((626, sheet.top + 30, 2, sheet.height - 60), "ink_muted", alpha=0.5)
    lines = _results(canvas, finale, 480)
    _draw_results(canvas, lines, (890, sheet.centery - 14 * (len(lines) - 1)), ("ink", "ink_accent"))


def _draw_headline(
    canvas: Canvas, finale: Finale, at: tuple[float, float], colour: str, width: float
) -> None:
    canvas.text(finale.title, at, size=72, colour=colour, font="display", width=width)
    _draw_results(canvas, _results(canvas, finale, width), (at[0], at[1] + 72), ("text", "accent"))


def _results(canvas: Canvas, finale: Finale, width: float) -> list[tuple[str, bool]]:
    """The lines, and whether each is one that tells what was won or lost."""
    plain = [(line, False) for line in canvas.wrap(finale.result, width, size=22)]
    return plain + [
        (line, True) for line in canvas.wrap(finale.reward, width, size=22, font="strong") if line
    ]


def _draw_results(
    canvas: Canvas, lines: list[tuple[str, bool]], at: tuple[float, float], colours: tuple[str, str]
) -> None:
    for row, (line, is_reward) in enumerate(lines):
        place, colour = (at[0], at[1] + 28 * row), colours[1] if is_reward else colours[0]
        canvas.text(line, place, size=22, colour=colour, font="strong" if is_reward else "body")


def _draw_last_word(canvas: Canvas, finale: Finale, sheet: pygame.FRect) -> None:
    canvas.image(portrait(finale.enemy, hurt=True), _square((sheet.left + 94, sheet.centery), _SMALL))
    _draw_quote(canvas, finale, pygame.FRect(sheet.left + 174, sheet.top, sheet.width - 204, sheet.height))


def _draw_quote(canvas: Canvas, finale: Finale, room: pygame.FRect) -> None:
    lines = canvas.wrap(finale.quote, room.width)
    top = room.centery - 13 * len(lines) - 2
    canvas.text(
        finale.speaker, (room.centerx, top), size=24, colour="ink_accent", font="display", width=room.width
    )
    for row, line in enumerate(lines):
        canvas.text(line, (room.centerx, top + 30 + 26 * row), colour="ink", width=room.width)


def _draw_coins(canvas: Canvas, progress: float) -> None:
    left, top, width, height = layout.FELT
    for coin in range(_COINS):
        fall = 2 * progress - coin * 7 % _COINS / _COINS
        if 0 < fall < 1:
            x = left + width * (coin + 1) / (_COINS + 1) + 10 * math.sin(6 * fall + coin)
            box = _square((x, top + 16 + (height - 32) * fall**1.5), 28)
            canvas.image("images/ui/coin.png", box, alpha=min(1.0, 8 * fall, 8 * (1 - fall)))


def _square(centre: tuple[float, float], size: float) -> pygame.FRect:
    return pygame.FRect(centre[0] - size / 2, centre[1] - size / 2, size, size)
