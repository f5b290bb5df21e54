"""Draws the arena: the fighters, their totals and piles, and the words between them."""

import math
from collections.abc import Callable

import esper
import pygame

from backroom import Stage, ease_out, format_amount

from ..rules.events import ENEMY, PLAYER
from ..rules.fighter import Fighter, Standing, Status
from ..rules.run import Mode, Run
from ..wording import comparison_sign
from . import layout
from .components import Burst, Scene, Seat
from .files import picture, suit_picture

_BAR = (176, 26)


class ArenaDisplay(esper.Processor):
    """Shows the `Scene`. It decides nothing. `advice()` is a second line for the middle, or ""."""

    def __init__(self, stage: Stage, seat: Seat, scene: Scene, advice: Callable[[], str]) -> None:
        self._stage = stage
        self._seat = seat
        self._scene = scene
        self._advice = advice

    def process(self, dt: float) -> None:
        canvas, scene, run = self._stage.canvas, self._scene, self._seat.run
        canvas.image(picture("arena"), layout.ARENA)
        if run is None or not scene.standings:
            return
        for side, fighter in enumerate((run.duel.player, run.duel.enemy)):
            self._draw_fighter(side, fighter)
            if not scene.is_decided:
                self._draw_total(side, scene.standings[side])
                self._draw_piles(side, scene.standings[side])
        if not scene.is_decided:
            self._draw_middle()
            self._draw_progress(run)
        if scene.burst:
            self._draw_burst(scene.burst)

    def _draw_fighter(self, side: int, fighter: Fighter) -> None:
        canvas, text, burst = self._stage.canvas, self._stage.text, self._scene.burst
        (x, y), size = layout.PORTRAITS[side], layout.PORTRAIT_SIZE
        portrait = pygame.FRect(x - size / 2, y - size / 2, size, size)
        if burst and burst.side == side and burst.is_blow and not self._stage.settings.reduced_motion:
            portrait.x += 9 * math.sin(burst.progress * 30) * (1 - burst.progress) ** 2
        hp = self._scene.hp[side]
        canvas.image(picture(fighter.name), portrait, alpha=1.0 if hp else 0.45)
        if fighter.suit:
            canvas.image(suit_picture(fighter.suit), (x + 36, y + 22, 44, 44))
        if fighter.chip.name:
            canvas.image(picture(f"chip_{fighter.chip.name}"), (x - 80, y + 22, 44, 44))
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

    def _draw_total(self, side: int, standing: Standing) -> None:
        canvas, text, (x, y) = self._stage.canvas, self._stage.text, layout.TOTALS[side]
        status = standing.status
        colour = "bad" if status is Status.BUST else "text"
        canvas.badge(
            text("total", total=standing.total, limit=standing.limit), (x, y), colour=colour, width=130
        )
        if status is not Status.DRAWING:
            words = text(f"{layout.SIDES[side]}_stood" if status is Status.STOOD else status.value)
            colour = "bad" if status is Status.BUST else "accent"
            canvas.text(words, (x + 72, y), size=22, colour=colour, font="display", align="left", width=210)
        marks = ((name, getattr(standing, name)) for name in ("extra", "shield", "fury"))
        words = "  ·  ".join(text(f"{name}_mark", amount=amount) for name, amount in marks if amount)
        canvas.text(words, (x - 72, y), size=19, font="strong", align="right", width=230)

    def _draw_piles(self, side: int, standing: Standing) -> None:
        """What lies under and beside the piles' top cards, which are buttons."""
        canvas, text, (width, height) = self._stage.canvas, self._stage.text, layout.PILE_SIZE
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

    def _draw_middle(self) -> None:
        canvas, scene, (x, y) = self._stage.canvas, self._scene, layout.MIDDLE
        if scene.scores:
            canvas.skin("plaque", (x - 160, y - 50, 320, 100))
            words = f"{scene.scores[PLAYER]}  {comparison_sign(*scene.scores)}  {scene.scores[ENEMY]}"
            canvas.text(words, (x, y - 15), size=44, colour="accent", font="display")
            canvas.text(scene.message, (x, y + 26), font="strong", width=290)
            return
        room = layout.MESSAGE_WIDTH - 40
        lines = [(scene.message, "text")] if scene.message else []
        if advice := self._advice():
            lines += [(line, "accent") for line in canvas.wrap(advice, room)[:2]]
        if lines:
            height = 20 + 25 * len(lines)
            canvas.skin(
                "plaque", (x - layout.MESSAGE_WIDTH / 2, y - height / 2, layout.MESSAGE_WIDTH, height)
            )
        for row, (line, colour) in enumerate(lines):
            canvas.text(line, (x, y + 25 * (row - (len(lines) - 1) / 2)), colour=colour, width=room)

    def _draw_progress(self, run: Run) -> None:
        text = self._stage.text
        parts = [text("round", round=self._scene.round)]
        if run.mode is Mode.CAMPAIGN:
            parts.insert(0, text("fight_number", fight=len(run.prizes) + 1, fights=run.fights))
        elif self._seat.stake:
            parts.insert(0, text("stake", amount=format_amount(self._seat.stake)))
        middle = (layout.DECKS[ENEMY][0] + layout.GRAVEYARDS[ENEMY][0]) / 2
        self._stage.canvas.badge(
            "  ·  ".join(parts), (middle + 6, layout.MIDDLE[1]), colour="accent", width=224
        )

    def _draw_burst(self, burst: Burst) -> None:
        canvas, (x, y) = self._stage.canvas, layout.PORTRAITS[burst.side]
        if burst.is_blow:
            canvas.image(
                picture("slash"), (x - 80, y - 80, 160, 160), alpha=max(0.0, 1 - burst.progress * 1.8)
            )
        rise = 0 if self._stage.settings.reduced_motion else 34 * ease_out(burst.progress)
        size, alpha = 54 if len(burst.words) < 5 else 30, min(1.0, 5 * (1 - burst.progress))
        width = canvas.text_width(burst.words, size=size, font="display")
        canvas.shadow((x - width / 2, y - rise - size / 2, width, size), blur=14, alpha=0.85 * alpha)
        canvas.text(burst.words, (x, y - rise), size=size, colour=burst.colour, font="display", alpha=alpha)
