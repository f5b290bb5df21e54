"""Draws the scene that ends a run."""

import pygame

from backroom import Canvas, Paragraph, Stage, describe_net, draw_flourish, draw_paragraphs, ease_out

from ..assets import picture, portrait, suit_picture
from ..rules.enemies import CAMPAIGN
from .components import Ending, Finale
from .layout import Layout, Tableau

_COINS = 90
# The share of the shower in which the purse is counted out.
COUNTING = 0.6


def draw_finale(stage: Stage, layout: Layout, finale: Finale) -> None:
    canvas, still = stage.canvas, stage.settings.reduced_motion
    places: Tableau = getattr(layout, finale.ending.value)
    offset = 0.0 if still else places.victor[2] / 4 * (1 - ease_out(finale.entrance))
    canvas.opacity = min(1.0, 0.2 + 2 * finale.entrance)
    canvas.cached(
        _draw_tableau, layout, places, finale.ending, suit_picture(finale.suit), finale.enemy, offset
    )
    # Coins fly over the pictures, and under the words.
    if places.trophy:
        at = pygame.FRect(places.trophy).center
        draw_flourish(
            canvas, "", at, finale.shower, still=still, coins=_COINS if finale.purse else _COINS // 3
        )
    is_on_paper = pygame.FRect(places.sheet).contains(places.results)
    plain, strong = ("ink", "ink_accent") if is_on_paper else ("text", "accent")
    counted = round(finale.purse * min(1, finale.shower / COUNTING))
    warning = stage.text("broke") if stage.out_of_funds() else ""
    results = [
        Paragraph(finale.result, 22, plain, optional=True),
        Paragraph(finale.reward, 22, strong, "strong"),
        Paragraph(describe_net(stage, max(1, counted)) if finale.purse else "", 40, strong, "display"),
        Paragraph(warning, colour="bad"),
    ]
    colour = {Ending.VICTORY: "good", Ending.DEFEAT: "bad"}.get(finale.ending, "accent")
    title = Paragraph(finale.title, layout.title_size, colour, "display")
    quote = [Paragraph(finale.speaker, 24, "ink_accent", "display"), Paragraph(finale.quote, colour="ink")]
    canvas.cached(_draw_words, places, finale.enemy, title, results, quote)
    canvas.opacity = 1.0


def _draw_tableau(
    canvas: Canvas, layout: Layout, places: Tableau, ending: Ending, suit: str, enemy: str, offset: float
) -> None:
    victor, is_defeat = pygame.FRect(places.victor), ending is Ending.DEFEAT
    if is_defeat:
        canvas.box(layout.felt, "black", alpha=0.55)
        if not canvas.theme.grid:
            canvas.shadow(victor.scale_by(0.64), blur=0.3 * victor.width, colour="stop", alpha=0.9)
    if places.rays:
        canvas.image(picture("rays"), places.rays)
    for onlooker, box in zip(CAMPAIGN, places.onlookers, strict=False):
        canvas.image(portrait(onlooker.name), box)
    for name, place in (
        (portrait(enemy if is_defeat else "player"), places.victor),
        (picture("trophy"), places.trophy),
        (suit, places.suit),
    ):
        if place:
            canvas.image(name, pygame.FRect(place).move(0, offset))
    if places.fallen:
        fallen = pygame.FRect(places.fallen)
        canvas.shadow((fallen.left, fallen.bottom - 10, fallen.width, 14), blur=12, alpha=0.7)
        angle = 0 if canvas.theme.grid else 24
        canvas.image(portrait("player", hurt=True), fallen.move(0, -offset), angle=angle)


def _draw_words(
    canvas: Canvas,
    places: Tableau,
    enemy: str,
    title: Paragraph,
    results: list[Paragraph],
    quote: list[Paragraph],
) -> None:
    canvas.skin("parchment", places.sheet)
    if places.speaker:
        canvas.image(portrait(enemy, hurt=True), places.speaker)
    else:
        (x, y), top = pygame.FRect(places.victor).midbottom, places.sheet[1] + 8
        canvas.polygon([(x, y + 4), (x + 16, top), (x - 16, top)], "parchment")
    if not draw_paragraphs(canvas, [title._replace(optional=True)], places.title).width:
        draw_paragraphs(canvas, [title._replace(size=0.7 * title.size)], places.title)
    draw_paragraphs(canvas, results, places.results)
    draw_paragraphs(canvas, quote, places.quote)
