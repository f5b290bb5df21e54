"""The count of a round's damage: the lead, and then each power that changes it."""

import pygame

from backroom import Canvas, Paragraph, draw_paragraphs

from ..assets import picture, suit_picture
from ..rules.duel import Duel
from ..rules.events import ENEMY, PLAYER, Event, Power, Step
from ..rules.powers import SUIT_POWERS
from ..wording import Text, comparison_sign, suit_name
from .components import Count, Term
from .layout import Box, Layout, square


def card_of(step: Step) -> str | None:
    """The code of the card that a step comes from, if it is not from a suit or a chip."""
    return {Power.FURY: "ember", Power.SHIELD: "shield"}.get(step.power)


def terms_of(compared: Event, duel: Duel, text: Text) -> tuple[Term, ...]:
    """The lead, and a term for each step; or nothing, if the lead is all there is to it."""
    lead = abs(compared.scores[PLAYER] - compared.scores[ENEMY])
    terms = [Term(text("count_lead"), str(lead), lead)]
    for step in compared.steps:
        owner, change = (duel.player, duel.enemy)[step.side], step.damage - terms[-1].damage
        figure = text("count_plus" if change > 0 else "count_minus", amount=abs(change))
        if step.power is Power.SUIT and owner.suit:
            name, art = suit_name(owner.suit, text), suit_picture(owner.suit)
            figure = text("count_times", amount=SUIT_POWERS[owner.suit].factor(compared.scores[step.side]))
        elif code := card_of(step):
            name, art = text(code), ""
        else:
            name, art = text(owner.chip.name), picture(f"chip_{owner.chip.name}")
        terms.append(Term(name, figure, step.damage, art, "good" if step.side == PLAYER else "bad"))
    return tuple(terms) if compared.steps else ()


def draw_count(canvas: Canvas, layout: Layout, text: Text, count: Count, box: Box, still: bool) -> None:
    area, (top_line, sum_width, widest, icon) = pygame.FRect(box), layout.count
    scores = f"{count.scores[PLAYER]}  {comparison_sign(*count.scores)}  {count.scores[ENEMY]}"
    if not count.terms:
        words = [Paragraph(scores, 44, "accent", "display"), Paragraph(count.verdict, font="strong")]
        draw_paragraphs(canvas, words, area.inflate(min(0, 380 - area.width), 0), skin="plaque")
        return
    canvas.skin("plaque", area)
    inner = area.inflate(-area.height / 8, -area.height / 16)
    left = pygame.FRect(inner.topleft, (inner.width - sum_width, top_line))
    taken = draw_paragraphs(
        canvas, [Paragraph(scores, 28, "accent", "display")], left.inflate(-12, 0), align="left"
    )
    rest = (taken.right + 16, left.top, left.right - taken.right - 16, top_line)
    draw_paragraphs(canvas, [Paragraph(count.verdict, font="strong", optional=True)], rest, align="left")
    pitch, pulse = min(widest, left.width / len(count.terms)), 0 if still else count.pulse
    for number, term in enumerate(count.terms[: count.shown]):
        badge = pygame.FRect(
            left.left + pitch * number, left.bottom, pitch - 4, inner.bottom - left.bottom - 2
        )
        is_last = number == count.shown - 1
        _draw_badge(canvas, term, badge.move(0, -top_line / 6 * pulse * is_last), icon, is_last)
    if count.shown:
        total = pygame.FRect(left.right, inner.top, sum_width, inner.height)
        canvas.box(total.inflate(-4, -6), "primary", radius=10, alpha=0.5 * count.pulse)
        damage = str(count.terms[count.shown - 1].damage)
        figure = Paragraph(damage, layout.figure_size, "accent", "display")
        caption = Paragraph(text("count_damage"), 18, optional=True)
        draw_paragraphs(canvas, [figure, caption], total.move(0, -4 * pulse))


def _draw_badge(canvas: Canvas, term: Term, badge: pygame.FRect, icon: float, is_firing: bool) -> None:
    canvas.box(badge, "ink", radius=8)
    canvas.box(badge, "focus" if is_firing else "primary", radius=8, line=2, alpha=1 if is_firing else 0.5)
    room = badge.inflate(-4, 0).move(0, -2)
    if term.picture and 0 < 3 * icon < badge.width:
        canvas.image(term.picture, square(room.left + icon / 2 + 4, room.centery, icon))
        room = pygame.FRect(room.left + icon + 4, room.top, room.width - icon - 4, room.height)
    words = [Paragraph(term.name, 18, optional=True), Paragraph(term.figure, 28, term.colour, "strong")]
    draw_paragraphs(canvas, words, room)
