"""Draws what each move is worth, and after the round what a mistake cost."""

import esper
import pygame

from backroom import Canvas, Number, Paragraph, Stage, draw_paragraphs
from backroom.cards import hand_total

from ..._table.betting import Box, is_spoken_over, result_progress
from ..odds.position import Advice, Position
from ..rules.round import Move, Phase
from ..wording import Text, describe_total
from . import layout
from .coach import Lesson
from .components import Seat

# No card can bust a total up to this, and every card improves it.
_SAFE_TOTAL = 11
_ROW = 20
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
        is_aside = seat.game.phase is Phase.INSURANCE or not lesson.current
        if is_aside and is_spoken_over(self._stage):
            return
        if question := lesson.current:
            advice = question.advice if question.answered else None
            insuring, totals = seat.game.phase is Phase.INSURANCE, _totals(question.position, text)
            canvas.cached(_draw_advice, text, advice, totals, question.answered, insuring, seat.figures)
        elif result_progress(self._stage) and all(q.answered for q in lesson.questions):
            made = [(q.advice, q.move, q.position) for q in lesson.questions if q.advice and q.move]
            places = layout.places(canvas)
            box = places.review_beside_house if self._stage.house else places.review
            canvas.cached(_draw_review, text, made, seat.game.bet if seat.figures else None, box)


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
    places = layout.places(canvas)
    box = pygame.FRect(places.advice_aside if insuring else places.advice)
    if advice is None:
        words = Paragraph(text("coach_stumped" if answered else "coach_thinking"), colour="muted")
        draw_paragraphs(canvas, [words], box, skin="plaque")
        return
    above = [
        Paragraph(
            text("coach_best", move=text(advice.best)), 20 + 2 * places.has_coach_details, "accent", "display"
        )
    ]
    unit = Paragraph(text("coach_rough" if advice.rough else "coach_unit"), 17, "muted", optional=True)
    if not insuring:
        reason = text("coach_gains" if advice.values[advice.best] > 0 else "coach_saves", **totals)
        is_warning = has_figures and advice.rough and not places.has_coach_details
        above.append(unit if is_warning else Paragraph(reason, optional=True))
    if not has_figures:
        draw_paragraphs(canvas, above, box, skin="plaque")
        return
    canvas.skin("plaque", box)
    room = box.inflate(*((-24, -12) if places.has_coach_details else (-10, -2)))
    has_unit = places.has_coach_details and not insuring
    room.height -= _ROW * (2 + has_unit)
    draw_paragraphs(canvas, above, room)
    _draw_worths(canvas, text, advice, pygame.FRect(*room.bottomleft, room.width, 2 * _ROW))
    if has_unit:
        draw_paragraphs(canvas, [unit], (room.left, room.bottom + 2 * _ROW, room.width, _ROW))


def _draw_worths(canvas: Canvas, text: Text, advice: Advice, room: pygame.FRect) -> None:
    """Each move over what it is worth. Where the row is too long, the worst moves are left out."""
    columns = {
        move: (text(move), text("coach_worth", worth=Number(100 * value, 1, signed=True)))
        for move, value in advice.values.items()
    }

    def widths() -> list[float]:
        return [8 + max(canvas.text_width(words, size=17) for words in each) for each in columns.values()]

    with canvas.fitting(lambda: sum(widths()) <= room.width):
        while len(columns) > 1 and sum(widths()) > room.width:
            del columns[min(columns, key=advice.values.__getitem__)]
        spare = min(80, (room.width - sum(widths())) / len(columns))
        left = room.centerx - (sum(widths()) + spare * len(columns)) / 2
        for (move, column), width in zip(columns.items(), widths(), strict=True):
            for row, words in enumerate(column):
                at = (left + (width + spare) / 2, room.top + _ROW * (row + 0.5))
                canvas.text(words, at, size=17, colour="good" if move is advice.best else "muted")
            left += width + spare


def _draw_review(
    canvas: Canvas, text: Text, made: list[tuple[Advice, Move, Position]], bet: int | None, box: Box
) -> None:
    if made:
        places, (verdict, *details) = layout.places(canvas), _review(text, made, bet)
        brief = _review(text, made, 0)[1:2]
        # The first detail says the same as the verdict, in fewer words.
        lead = Paragraph(
            verdict,
            18,
            "accent",
            "strong" if places.has_coach_details else "body",
            brief="".join(brief),
        )
        rest = [
            Paragraph(words, 18, "muted", optional=True)
            for words in details[0 if places.has_coach_details else 1 :]
        ]
        if places.has_coach_details:
            draw_paragraphs(canvas, [lead, *rest], box, skin="plaque")
        else:
            # It covers the whole of the dealer's total, which the result gives too.
            canvas.skin("plaque", box)
            draw_paragraphs(canvas, [lead, *rest], pygame.FRect(box).inflate(-10, 2))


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
