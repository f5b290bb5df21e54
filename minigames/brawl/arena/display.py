"""Draws the arena, and the fight in it."""

import math

import esper
import pygame

from backroom import Canvas, Money, Paragraph, Stage, draw_paragraphs, draw_table, ease_out

from ..assets import picture, portrait, suit_picture
from ..rules.events import ENEMY, SIDES
from ..rules.fighter import Standing, Status
from ..rules.run import Mode, Run
from ..wording import Text
from .components import Burst, FighterOnShow, Finale, Note, Scene, Seat, Talker
from .count import draw_count
from .finale import draw_finale
from .layout import Box, Corner, Layout, around, layout_of, pile_caption

_BLOOD, _FELT = "#e0332c", "#47192e"


class ArenaDisplay(esper.Processor):
    """Draws what is in the world. It changes nothing but how long the enemy has been speaking."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world, layout = self._stage, self._stage.world, layout_of(self._stage)
        canvas, text, still = stage.canvas, stage.text, stage.settings.reduced_motion
        canvas.cached(_draw_ground, layout.arena)
        if finale := world.first(Finale):
            draw_finale(stage, layout, finale)
        scene, seat, burst = world.first(Scene), world.first(Seat), world.first(Burst)
        if not (scene and seat and (run := seat.run)):
            return
        self._draw_asides(layout, scene, run, seat.stake, dt)
        count, slots = scene.count, len(run.held)
        lit, pulse = (count.lit, 0.0 if still else count.pulse) if count else (scene.lit, 0.0)
        if lit and lit[2] != lit[3]:
            canvas.box(pygame.FRect(lit).inflate(12 + 12 * pulse, 12 + 12 * pulse), "primary", radius=12)
        for _, fighter in world.get_component(FighterOnShow):
            side, corner = fighter.side, layout.corners[fighter.side]
            own_burst = burst if burst and burst.side == side else None
            canvas.cached(_draw_portrait, corner, fighter, own_burst, still)
            canvas.cached(_draw_fighter, corner, text, fighter, lit, pulse, own_burst is not None)
            canvas.cached(_draw_standing, layout, text, side, fighter.standing)
        message = layout.beside_tray(layout.message, slots)
        if count:
            canvas.cached(draw_count, layout, text, count, message, still)
        elif scene.note:
            canvas.cached(_draw_note, scene.note, layout.beside_tray(layout.note, slots))
        else:
            canvas.cached(_draw_news, scene.news, scene.advice, message)
        if burst:
            _draw_burst(canvas, layout, burst, still)

    def _draw_asides(self, layout: Layout, scene: Scene, run: Run, stake: int, dt: float) -> None:
        """Draw the enemy's words and the round. In one place, a note comes first, and then the words."""
        stage, taken = self._stage, [layout.note] if scene.note else []
        talker = stage.world.first(Talker)
        if talker and talker.speech.words and pygame.FRect(layout.speech).collidelist(taken) < 0:
            talker.speech.draw(stage.canvas, layout.speech, layout.mouth)
            talker.speech.advance(dt)
            taken.append(layout.speech)
        if pygame.FRect(layout.round).collidelist(taken) < 0:
            fight = (len(run.prizes) + 1, run.fights) if run.mode is Mode.CAMPAIGN else None
            stage.canvas.cached(_draw_round, layout, stage.text, scene.round, fight, stake)


def _draw_ground(canvas: Canvas, arena: Box | None) -> None:
    if arena:
        canvas.image(picture("arena"), arena)
    else:
        draw_table(canvas, _FELT)


def _draw_portrait(
    canvas: Canvas, corner: Corner, fighter: FighterOnShow, burst: Burst | None, still: bool
) -> None:
    """It winces, shakes and flushes under a blow, glows as it heals, and is ringed in red near the end."""
    face = pygame.FRect(corner.portrait)
    radius, is_hit, fading = face.width / 2, bool(burst and burst.is_blow), 1 - burst.progress if burst else 0
    if is_hit and not still:
        face.x += radius / 5 * math.sin((1 - fading) * 30) * fading**2
    if 0 < fighter.hp <= fighter.max_hp / 3:
        canvas.circle(face.center, radius * 1.12, _BLOOD, alpha=0.35)
        canvas.circle(face.center, radius * 1.06, _BLOOD)
    name = portrait(fighter.name, hurt=is_hit or not fighter.hp)
    canvas.image(name, face, alpha=1.0 if fighter.hp or burst else 0.6)
    if burst:
        canvas.circle(face.center, radius * 0.9, _BLOOD if is_hit else burst.colour, alpha=0.45 * fading**2)


def _draw_fighter(
    canvas: Canvas,
    corner: Corner,
    text: Text,
    fighter: FighterOnShow,
    lit: Box | None,
    pulse: float,
    has_burst: bool,
) -> None:
    suit, chip = fighter.suit and suit_picture(fighter.suit), fighter.chip and picture(f"chip_{fighter.chip}")
    for token, box in ((suit, pygame.FRect(corner.suit)), (chip, pygame.FRect(corner.chip))):
        if token and tuple(box) == lit:
            box.y -= 8 * pulse
            canvas.circle(box.center, 27 + 18 * pulse, "focus", alpha=0.4 * pulse)
            canvas.circle(box.center, 26, "focus")
        if token:
            canvas.image(token, box)
    if not (has_burst and pygame.FRect(corner.burst).colliderect(corner.name)):
        name = Paragraph(text(fighter.name), 24, "accent", "display", optional=True)
        draw_paragraphs(canvas, [name], corner.name)
    bar, hp = pygame.FRect(corner.bar), fighter.hp
    canvas.box(bar, "plaque", radius=8)
    if hp:
        colour, width = "go" if hp > fighter.max_hp / 3 else "stop", round(bar.width * hp / fighter.max_hp)
        canvas.box((*bar.topleft, max(8, width), bar.height), colour, radius=8)
    canvas.box(bar.inflate(2, 2), "primary", radius=9, line=1.5)
    draw_paragraphs(
        canvas, [Paragraph(text("hp", hp=round(hp), most=fighter.max_hp), 19, font="strong")], bar
    )


def _draw_standing(canvas: Canvas, layout: Layout, text: Text, side: int, standing: Standing) -> None:
    corner, status = layout.corners[side], standing.status
    total, is_bust = pygame.FRect(corner.total), status is Status.BUST
    words = text("total", total=standing.total, limit=standing.limit)
    canvas.badge(words, total.center, colour="bad" if is_bust else "text", width=total.width)
    if status is not Status.DRAWING:
        words = text(f"{SIDES[side]}_stood" if status is Status.STOOD else status.value)
        brief = text("stood_brief") if status is Status.STOOD and side == ENEMY else ""
        paragraph = Paragraph(words, 22, "bad" if is_bust else "accent", "display", brief=brief)
        draw_paragraphs(canvas, [paragraph], corner.status, align="left")
    if status is Status.DRAWING or corner.marks != corner.status:
        amounts = ((name, getattr(standing, name)) for name in ("extra", "shield", "fury"))
        marks = [text(f"{name}_mark", amount=amount) for name, amount in amounts if amount]
        _draw_parts(canvas, marks, corner.marks, "text")
    _draw_piles(canvas, layout, text, side, standing)


def _draw_parts(canvas: Canvas, parts: list[str], box: Box, colour: str) -> None:
    """Draw a few words in a row, without as many of the first as have no room."""
    for first in range(len(parts)):
        words = Paragraph("  ·  ".join(parts[first:]), 19, colour, "strong", optional=True)
        if draw_paragraphs(canvas, [words], box).width:
            return


def _draw_piles(canvas: Canvas, layout: Layout, text: Text, side: int, standing: Standing) -> None:
    """What lies under and beside the piles' top cards, which are buttons."""
    corner = layout.corners[side]
    for pile, count in (("deck", standing.deck), ("graveyard", len(standing.graveyard))):
        centre = getattr(corner, pile)
        slot = pygame.FRect(around(centre, layout.pile)).scale_by(1.08, 1.06)
        canvas.box(slot, "black", radius=9, alpha=0.25)
        canvas.box(slot, "accent", radius=9, line=1.5, alpha=0.35)
        box, named = pile_caption(layout, side, centre), text(f"{pile}_count", count=count)
        words = Paragraph(named if layout.has_pile_names else "", 18, "muted", optional=True)
        if not draw_paragraphs(canvas, [words], box).width:
            draw_paragraphs(canvas, [Paragraph(str(count), 18, "muted")], box)
    if standing.peeks and corner.peeks:
        _draw_parts(canvas, [text("peeks_mark", amount=standing.peeks)], corner.peeks, "text")


def _draw_news(canvas: Canvas, news: tuple[str, ...], advice: str, box: Box) -> None:
    """Where there is no room for all, the news gives way to a lesson, and older news to the latest."""
    lines = [Paragraph(each, optional=bool(advice) or each is not news[-1]) for each in news]
    draw_paragraphs(canvas, [*lines, Paragraph(advice, colour="accent")], box, skin="plaque")


def _draw_note(canvas: Canvas, note: Note, box: Box) -> None:
    words = [
        Paragraph(note.name, 22, "ink_accent", "display", optional=True),
        Paragraph(note.about, colour="ink"),
    ]
    canvas.box(box, "parchment", radius=10)
    canvas.box(box, "primary", radius=10, line=3)
    draw_paragraphs(canvas, words, pygame.FRect(box).inflate(-box[3] / 8, -8))


def _draw_round(
    canvas: Canvas, layout: Layout, text: Text, number: int, fight: tuple[int, int] | None, stake: int
) -> None:
    parts = [text("round", round=number)]
    if fight:
        parts.insert(0, text("fight_number", fight=fight[0], fights=fight[1]))
    elif stake:
        parts.append(text("stake", amount=Money(stake)))
    if layout.round_skin:
        lines = [Paragraph(part, colour="accent", font="strong") for part in parts]
        draw_paragraphs(canvas, lines, layout.round, skin=layout.round_skin)
    else:
        _draw_parts(canvas, parts, layout.round, "accent")


def _draw_burst(canvas: Canvas, layout: Layout, burst: Burst, still: bool) -> None:
    corner = layout.corners[burst.side]
    if burst.is_blow:
        slash = pygame.FRect(corner.portrait).scale_by(1.21)
        canvas.image(picture("slash"), slash, alpha=max(0.0, 1 - burst.progress * 3))
    box = pygame.FRect(corner.burst).move(0, 0 if still else -layout.burst_rise * ease_out(burst.progress))
    size = layout.figure_size if len(burst.words) < 5 else 28
    width = min(box.width, canvas.text_width(burst.words, size=size, font="display"))
    canvas.opacity = min(1.0, 5 * (1 - burst.progress))
    canvas.shadow(box.inflate(width - box.width + 4, -8), blur=14, alpha=0.85)
    draw_paragraphs(canvas, [Paragraph(burst.words, size, burst.colour, "display")], box)
    canvas.opacity = 1.0
