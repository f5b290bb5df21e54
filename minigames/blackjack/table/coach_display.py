"""Draws what each move is worth, and after the round what a mistake cost."""

from typing import Literal

import esper
import pygame

from backroom import Canvas, Number, Stage
from backroom.cards import hand_total

from ..._table.betting import result_progress
from ..odds.position import Advice, Position
from ..rules.round import Move, Phase
from ..wording import Text, describe_total
from . import layout
from .coach import Lesson
from .components import Seat

# The middle belongs to the popups while they are up; no card ever lies to the left of them.
_ASIDE, _ASIDE_WIDTH = (186, layout.FULL.result[1]), 204
_COMPACT_ASIDE, _COMPACT_MIDDLE = (2, 70, 176, 72), (2, 142, 508, 82)
_COMPACT_REVIEW = (0, 36, 180, 106)
_COMPACT_REVIEW_LINES = 6
# No card can bust a total up to this, and every card improves it.
_SAFE_TOTAL = 11
_SMALLEST_MISTAKE = 1e-9


class CoachDisplay(esper.Processor):
    """Shows the `Lesson`, while the player has the coach on."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        world, canvas, text = self._stage.world, self._stage.canvas, self._stage.text
        seat = world.first(Seat)
        if not (seat and seat.coaching and (lesson := world.first(Lesson))):
            return
        if question := lesson.current:
            advice = question.advice if question.answered else None
            insuring, totals = seat.game.phase is Phase.INSURANCE, _totals(question.position, text)
            canvas.cached(_draw_advice, text, advice, totals, question.answered, insuring, seat.figures)
        elif result_progress(self._stage) and all(q.answered for q in lesson.questions):
            made = [(q.advice, q.move, q.position) for q in lesson.questions if q.advice and q.move]
            canvas.cached(_draw_review, text, made, seat.game.bet if seat.figures else None)


def _totals(position: Position, text: Text) -> dict[str, str]:
    return {"total": describe_total(position.hand, text), "dealer": describe_total(position.dealer, text)}


def _draw_advice(
    canvas: Canvas,
    text: Text,
    advice: Advice | None,
    totals: dict[str, str],
    answered: bool,
    insuring: bool,
    has_figures: bool,
) -> None:
    box = pygame.FRect((0, 0), (_ASIDE_WIDTH, 94) if insuring else (620, 124))
    box.center = _ASIDE if insuring else (layout.FULL.result[0], layout.FULL.result[1] - 8)
    # The heights of the headline, the moves, their worth, the unit and the reason.
    rows, margin = ([21, 49, 70] if insuring else [20, 70, 88, 107, 45]), 28
    if canvas.is_compact:
        box, margin = pygame.FRect(_COMPACT_ASIDE if insuring else _COMPACT_MIDDLE), 4
        rows = [12, 30, 48] if insuring else [12, 48, 66, 30, 30]
    if not has_figures:
        box.inflate_ip(0, (40 if insuring else 48 if canvas.is_compact else 66) - box.height)
    room = box.width - margin
    canvas.skin("plaque", box)
    if advice is None:
        canvas.text(
            text("coach_stumped" if answered else "coach_thinking"), box.center, colour="muted", width=room
        )
        return
    headline = text("coach_best", move=text(advice.best))
    canvas.text(
        headline, (box.centerx, box.y + rows[0]), size=22, colour="accent", font="display", width=room
    )
    pitch = min(130, room / len(advice.values))
    for place, (move, value) in enumerate(advice.values.items() if has_figures else ()):
        x = box.centerx + pitch * (place - (len(advice.values) - 1) / 2)
        colour = "good" if move is advice.best else "muted"
        worth = text("coach_worth", worth=Number(100 * value, 1, signed=True))
        canvas.text(text(move), (x, box.y + rows[1]), size=16, colour=colour, width=pitch - 4)
        canvas.text(worth, (x, box.y + rows[2]), size=16, colour=colour, width=pitch - 12)
    if not insuring and not (canvas.is_compact and advice.rough and has_figures):
        reason = text("coach_gains" if advice.values[advice.best] > 0 else "coach_saves", **totals)
        canvas.text(reason, (box.centerx, box.y + rows[4]), width=room)
    if has_figures and not insuring and (advice.rough or not canvas.is_compact):
        unit = text("coach_rough" if advice.rough else "coach_unit")
        canvas.text(unit, (box.centerx, box.y + rows[3]), size=16, colour="muted", width=room)


def _draw_review(
    canvas: Canvas, text: Text, made: list[tuple[Advice, Move, Position]], bet: int | None
) -> None:
    if not made:
        return
    if canvas.is_compact:
        # It covers the dealer's total, which the result gives too.
        box = pygame.FRect(_COMPACT_REVIEW)
        canvas.skin("plaque", box)
        verdict, *cost = (canvas.wrap(words, box.width - 10) for words in _review(text, made, bet))
        lines = [(line, "accent") for line in verdict]
        # The cost is left out whole if it has no room, since half of it would give a wrong figure.
        if cost and len(lines) + len(cost[-1]) <= _COMPACT_REVIEW_LINES:
            lines += [(line, "text") for line in cost[-1]]
        pitch = 20 if len(lines) < 5 else 18 if len(lines) == 5 else 16
        for index, (line, colour) in enumerate(lines):
            canvas.text(
                line, (box.centerx, box.centery + pitch * (index - (len(lines) - 1) / 2) - 1), colour=colour
            )
        return
    fonts: tuple[Literal["strong", "body"], ...] = ("strong", "body", "body")
    rows = [
        (row, font)
        for words, font in zip(_review(text, made, bet), fonts, strict=False)
        for row in canvas.wrap(words, _ASIDE_WIDTH - 20, size=18, font=font)
    ]
    box = pygame.FRect(0, 0, _ASIDE_WIDTH, 20 + 22 * len(rows))
    box.center = _ASIDE
    canvas.skin("plaque", box)
    for index, (row, font) in enumerate(rows):
        colour = "accent" if font == "strong" else "muted"
        canvas.text(row, (box.centerx, box.y + 21 + 22 * index), size=18, colour=colour, font=font)


def _review(text: Text, made: list[tuple[Advice, Move, Position]], bet: int | None) -> list[str]:
    """A plain sentence on the worst mistake, and with a `bet` to weigh it by, the figures."""
    mistakes = [each for each in made if each[0].cost(each[1]) > _SMALLEST_MISTAKE]
    if not mistakes:
        return [text("coach_approves")]
    cost = sum(advice.cost(move) for advice, move, _ in mistakes)
    advice, move, position = max(mistakes, key=lambda each: each[0].cost(each[1]))
    words = {**_totals(position, text), "move": text(move), "best": text(advice.best)}
    is_sure = move is Move.STAND and advice.best is Move.HIT and hand_total(position.hand) <= _SAFE_TOTAL
    lead = (f"coach_did_{move}", "coach_always_hit" if is_sure else "coach_instead")
    sentence = " ".join(text(key, **words) for key in lead)
    if bet is None:
        return [sentence]
    return [
        sentence,
        text("coach_mistake" if len(mistakes) == 1 else "coach_mistakes", count=len(mistakes), **words),
        text(
            "coach_cost" if bet else "coach_cost_unstaked",
            share=Number(100 * cost, 1),
            amount=Number(cost * bet, 2),
        ),
    ]
