"""Draws the arena: the fighters, their totals and piles, and the words between them."""

import math

import esper
import pygame

from backroom import Canvas, Stage, ease_out, format_amount

from ..rules.events import ENEMY, PLAYER
from ..rules.fighter import Standing, Status
from ..rules.run import Mode
from ..wording import Text, comparison_sign
from . import layout
from .components import Burst, FighterOnShow, Scene, Seat
from .files import picture, suit_picture

_BAR = (176, 26)
_ADVICE_LINES = 3


class ArenaDisplay(esper.Processor):
    """Draws what is in the world, and changes nothing."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        canvas, text, still = stage.canvas, stage.text, stage.settings.reduced_motion
        canvas.cached(_draw_ground)
        scene, seat, burst = world.first(Scene), world.first(Seat), world.first(Burst)
        if not (scene and seat and (run := seat.run)):
            return
        for _, fighter in world.get_component(FighterOnShow):
            is_hit = burst and burst.side == fighter.side and burst.is_blow and not still
            shake = 9 * math.sin(burst.progress * 30) * (1 - burst.progress) ** 2 if burst and is_hit else 0
            canvas.cached(_draw_fighter, text, fighter, shake)
            if not scene.is_decided:
                canvas.cached(_draw_standing, text, fighter.side, fighter.standing)
        if not scene.is_decided:
            fight = (len(run.prizes) + 1, run.fights) if run.mode is Mode.CAMPAIGN else None
            canvas.cached(_draw_middle, text, scene, fight, seat.stake)
        if burst:
            _draw_burst(canvas, burst, still)


def _draw_ground(canvas: Canvas) -> None:
    canvas.image(picture("arena"), layout.ARENA)


def _draw_fighter(canvas: Canvas, text: Text, fighter: FighterOnShow, shake: float) -> None:
    (x, y), size, hp = layout.PORTRAITS[fighter.side], layout.PORTRAIT_SIZE, fighter.hp
    canvas.image(
        picture(fighter.name), (x - size / 2 + shake, y - size / 2, size, size), alpha=1.0 if hp else 0.45
    )
    if fighter.suit:
        canvas.image(suit_picture(fighter.suit), (x + 36, y + 22, 44, 44))
    if fighter.chip:
        canvas.image(picture(f"chip_{fighter.chip}"), (x - 80, y + 22, 44, 44))
    canvas.text(text(fighter.name), (x, y + 85), size=24, colour="accent", font="display", width=_BAR[0])
    bar = pygame.FRect(x - _BAR[0] / 2, y + 104, *_BAR)
    canvas.box(bar, "plaque", radius=8)
    if hp:
        colour = "go" if hp > fighter.max_hp / 3 else "stop"
        canvas.box(
            (*bar.topleft, max(8, round(bar.width * hp / fighter.max_hp)), bar.height), colour, radius=8
        )
    canvas.box(bar.inflate(2, 2), "primary", radius=9, line=1.5)
    canvas.text(text("hp", hp=round(hp), most=fighter.max_hp), bar.center, size=19, font="strong")


def _draw_standing(canvas: Canvas, text: Text, side: int, standing: Standing) -> None:
    (x, y), status = layout.TOTALS[side], standing.status
    colour = "bad" if status is Status.BUST else "text"
    canvas.badge(text("total", total=standing.total, limit=standing.limit), (x, y), colour=colour, width=130)
    if status is not Status.DRAWING:
        words = text(f"{layout.SIDES[side]}_stood" if status is Status.STOOD else status.value)
        colour = "bad" if status is Status.BUST else "accent"
        canvas.text(words, (x + 72, y), size=22, colour=colour, font="display", align="left", width=210)
    marks = ((name, getattr(standing, name)) for name in ("extra", "shield", "fury"))
    words = "  ·  ".join(text(f"{name}_mark", amount=amount) for name, amount in marks if amount)
    canvas.text(words, (x - 72, y), size=19, font="strong", align="right", width=230)
    _draw_piles(canvas, text, side, standing)


def _draw_piles(canvas: Canvas, text: Text, side: int, standing: Standing) -> None:
    """What lies under and beside the piles' top cards, which are buttons."""
    width, height = layout.PILE_SIZE
    deck = text("deck_count", count=standing.deck)
    graveyard = text("graveyard_count", count=len(standing.graveyard))
    for (x, y), words in ((layout.DECKS[side], deck), (layout.GRAVEYARDS[side], graveyard)):
        slot = pygame.FRect(x - width / 2, y - height / 2, width, height).inflate(8, 8)
        canvas.box(slot, "black", radius=9, alpha=0.25)
        canvas.box(slot, "accent", radius=9, line=1.5, alpha=0.35)
        canvas.text(words, (x, slot.bottom + 16), size=18, colour="muted", width=110)
    if standing.peeks:
        x, y = layout.DECKS[side]
        canvas.text(
            text("peeks_mark", amount=standing.peeks), (x, y - height / 2 - 22), size=19, font="strong"
        )


def _draw_middle(canvas: Canvas, text: Text, scene: Scene, fight: tuple[int, int] | None, stake: int) -> None:
    (x, y), room = layout.MIDDLE, layout.MESSAGE_WIDTH - 40
    if scene.scores:
        canvas.skin("plaque", (x - 160, y - 50, 320, 100))
        words = f"{scene.scores[PLAYER]}  {comparison_sign(*scene.scores)}  {scene.scores[ENEMY]}"
        canvas.text(words, (x, y - 15), size=44, colour="accent", font="display")
        canvas.text(scene.message, (x, y + 26), font="strong", width=290)
    elif scene.message or scene.advice:
        lines = [(scene.message, "text")] if scene.message else []
        lines += [(line, "accent") for line in _advice_lines(canvas, scene.advice, room)]
        height = 20 + 25 * len(lines)
        canvas.skin("plaque", (x - layout.MESSAGE_WIDTH / 2, y - height / 2, layout.MESSAGE_WIDTH, height))
        for row, (line, colour) in enumerate(lines):
            canvas.text(line, (x, y + 25 * (row - (len(lines) - 1) / 2)), colour=colour, width=room)
    parts = [text("round", round=scene.round)]
    if fight:
        parts.insert(0, text("fight_number", fight=fight[0], fights=fight[1]))
    elif stake:
        parts.insert(0, text("stake", amount=format_amount(stake)))
    middle = (layout.DECKS[ENEMY][0] + layout.GRAVEYARDS[ENEMY][0]) / 2
    canvas.badge("  ·  ".join(parts), (middle + 6, y), colour="accent", width=224)


def _advice_lines(canvas: Canvas, advice: str, room: float) -> list[str]:
    """No more lines than fit between the totals. Any that are then too wide shrink as they are drawn."""
    while len(lines := canvas.wrap(advice, room)) > _ADVICE_LINES + advice.count("\n"):
        room *= 1.1
    return [line for line in lines if line]


def _draw_burst(canvas: Canvas, burst: Burst, still: bool) -> None:
    x, y = layout.PORTRAITS[burst.side]
    if burst.is_blow:
        canvas.image(picture("slash"), (x - 80, y - 80, 160, 160), alpha=max(0.0, 1 - burst.progress * 1.8))
    rise = 0 if still else 34 * ease_out(burst.progress)
    size, alpha = 54 if len(burst.words) < 5 else 30, min(1.0, 5 * (1 - burst.progress))
    width = canvas.text_width(burst.words, size=size, font="display")
    canvas.shadow((x - width / 2, y - rise - size / 2, width, size), blur=14, alpha=0.85 * alpha)
    canvas.text(burst.words, (x, y - rise), size=size, colour=burst.colour, font="display", alpha=alpha)
