"""The coach: weighs the player's moves, and says which is best and why."""

from collections.abc import Sequence

import esper

from backroom import Canvas, Number, Paragraph, Stage, draw_paragraphs
from backroom.cards import DECK, Card, describe_cards

from ..._table.betting import Text, is_spoken_over
from ..._table.turn import Cleared, purse
from ..odds.advice import Advice, advise
from ..odds.holding import holding_of, outs
from ..odds.outlook import FOLD
from ..rules.deal import HAND_CARDS
from ..rules.made_hand import made_hand
from ..wording import describe_move
from . import layout
from .components import HandOnShow, Lesson, Mistake, Moving, Seat, hand_awaiting_move, is_reviewing


class Coach(esper.Processor):
    """Keeps the `Lesson` up to date. It notes mistakes while switched off too, to be asked later."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.world.on(Moving, self._judge)
        stage.world.on(Cleared, self._forget)

    def process(self, dt: float) -> None:
        stage = self._stage
        for _, (seat, lesson) in stage.world.get_components(Seat, Lesson):
            if not (seat.coaching and (hand := hand_awaiting_move(stage))):
                lesson.advice = None
            elif lesson.advice is None or lesson.purse != purse(stage):
                lesson.purse = purse(stage)
                lesson.advice = advise(hand, lesson.purse)

    def _judge(self, event: Moving) -> None:
        for _, lesson in self._stage.world.get_component(Lesson):
            advice, lesson.advice = advise(event.hand, event.purse), None
            if cost := advice.values[advice.best] - advice.values[event.move]:
                lesson.mistakes += (Mistake(len(event.hand.seen), event.move, advice.best, cost),)

    def _forget(self, event: Cleared) -> None:
        for _, lesson in self._stage.world.get_component(Lesson):
            lesson.mistakes = ()


class CoachDisplay(esper.Processor):
    """Shows the `Lesson`, while the player has the coach on."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        world, canvas, text = self._stage.world, self._stage.canvas, self._stage.text
        for _, (seat, lesson) in world.get_components(Seat, Lesson):
            if not (seat.coaching and (on_show := world.first(HandOnShow))):
                continue
            if lesson.advice:
                canvas.cached(_draw_advice, text, lesson.advice, lesson.mistakes, on_show.cards, seat.figures)
            elif is_reviewing(self._stage) and not is_spoken_over(self._stage):
                canvas.cached(_draw_review, text, lesson.mistakes, on_show.cards, seat.figures)


def _draw_advice(
    canvas: Canvas,
    text: Text,
    advice: Advice,
    mistakes: tuple[Mistake, ...],
    cards: tuple[Card, ...],
    has_figures: bool,
) -> None:
    places = layout.places(canvas)
    worths = " · ".join(_list_worths(advice, text))
    slips = [_describe_slip(each, text) for each in mistakes if each.seen == len(cards) - 1]
    wordy = text("coach_worths", worths=worths) if places.has_margins else worths
    rows = [
        _lead(places, _recommend(advice, cards, text)),
        *(Paragraph(slip, 17, "bad", optional=True) for slip in slips),
        Paragraph(wordy, 17, "muted", optional=True, brief=worths),
    ]
    draw_paragraphs(canvas, rows if has_figures else rows[:-1], places.advice, skin="plaque")


def _draw_review(
    canvas: Canvas, text: Text, mistakes: tuple[Mistake, ...], cards: tuple[Card, ...], has_figures: bool
) -> None:
    places, (lead, *details) = layout.places(canvas), _review(mistakes, cards, text)
    rest = [
        Paragraph(words, 17, "muted", optional=True)
        for words in details
        if has_figures and places.has_margins
    ]
    draw_paragraphs(canvas, [_lead(places, lead), *rest], places.review, skin="plaque")


def _lead(places: layout.StudPlaces, words: str) -> Paragraph:
    return Paragraph(words, 22 if places.has_margins else 17, "accent", places.label_font)


def _recommend(advice: Advice, cards: Sequence[Card], text: Text) -> str:
    """The best move, and why."""
    if advice.best == FOLD:
        return text("coach_fold" if len(advice.values) > 1 else "coach_short")
    move, worth = describe_move(advice.best, text), advice.values[advice.best]
    if made_hand(cards):
        return text("coach_safe", move=move, hand=describe_cards(cards, text))
    if worth == advice.values[FOLD]:
        return text("coach_even", move=move)
    if len(cards) == HAND_CARDS - 1:
        count = sum(number for number, line in outs(holding_of(cards)) if line)
        return text("coach_outs", move=move, count=count, unseen=len(DECK) - len(cards))
    return text("coach_ahead" if worth > 0 else "coach_behind", move=move)


def _list_worths(advice: Advice, text: Text) -> list[str]:
    """Each move's mean result, in the order of the buttons."""
    return [
        text(
            "coach_worth",
            move=text("fold") if move == FOLD else text("times", times=move),
            worth=Number(advice.values[move], 2, signed=True),
        )
        for move in sorted(advice.values, key=lambda move: move == FOLD)
    ]


def _describe_slip(mistake: Mistake, text: Text) -> str:
    """A mistake that has only just been made."""
    return text("coach_slip", best=describe_move(mistake.best, text), move=describe_move(mistake.move, text))


def _review(mistakes: Sequence[Mistake], cards: Sequence[Card], text: Text) -> list[str]:
    """The worst mistake of a finished hand, and what they all cost; or praise."""
    if not mistakes:
        return [text("coach_approves")]
    worst, cost = max(mistakes, key=lambda each: each.cost), sum(each.cost for each in mistakes)
    best, move = describe_move(worst.best, text), describe_move(worst.move, text)
    # No mistake may read as costing 0.00.
    figure = Number(cost, 2 if cost >= 0.01 else 4)
    return [
        text("coach_mistake", best=best, move=move, hand=describe_cards(cards[: worst.seen], text)),
        text("coach_cost" if len(mistakes) == 1 else "coach_costs", count=len(mistakes), cost=figure),
    ]
