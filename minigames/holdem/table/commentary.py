"""Says what the player holds, whose turn it is, and how the hand ended."""

import esper

from backroom import Canvas, Money, Stage, describe_net
from backroom.cards import Card, describe_cards

from ..._table.betting import Text
from ..sitting import PLAYER
from . import layout
from .components import (
    Moment,
    Talker,
    can_afford_seat,
    hand_awaiting_move,
    middle_on_show,
    moment,
    seats_on_show,
    visit_of,
)
from .wording import describe_award, name_of


class Commentary(esper.Processor):
    """Draws the words that lie over the cards. It counts only what is on show."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, canvas, text = self._stage, self._stage.canvas, self._stage.text
        seats, middle = seats_on_show(stage.world), middle_on_show(stage.world)
        player, count = seats[PLAYER], len(seats)
        if middle.is_under_banner:
            return
        is_spoken_over = canvas.is_compact and any(
            t.speech.words for _, t in stage.world.get_component(Talker)
        )
        if middle.award and not is_spoken_over:
            wordings = describe_award(middle.award, seats, middle.has_side_pots, text)
            canvas.cached(_draw_headline, wordings, count)
        if middle.net is not None:
            canvas.cached(_draw_verdict, *self._verdict(middle.net), count)
        # The result takes this room; and in the compact layout, the headline or the slider the prompt's.
        if (
            player.cards
            and player.deed != "fold"
            and not (middle.net is not None if canvas.is_compact else middle.award)
        ):
            canvas.cached(_draw_holding, text, player.cards + middle.board, count)
        if not (canvas.is_compact and (middle.award or player.has_turn)) and (prompt := self._prompt()):
            canvas.cached(_draw_prompt, prompt, count)

    def _verdict(self, net: int) -> tuple[str, str]:
        """Its words and its colour."""
        stage, now = self._stage, moment(self._stage)
        if now is Moment.BANK_EMPTY:
            return stage.text("ending_bank"), "good"
        if now is Moment.BUST:
            needed = Money(visit_of(stage.world).sitting.table.min_buy_in)
            return stage.text(
                "ending_bust" if can_afford_seat(stage) else "ending_broke", needed=needed
            ), "bad"
        colour = "good" if net > 0 else "bad" if net < 0 else "text"
        return describe_net(stage, net) if net else stage.text("net_pushed"), colour

    def _prompt(self) -> str:
        stage, text = self._stage, self._stage.text
        if hand := hand_awaiting_move(stage):
            return text("prompt_call" if hand.to_call else "prompt_free", amount=Money(hand.to_call))
        if moment(stage) in (Moment.NEXT_HAND, Moment.BUST, Moment.BANK_EMPTY):
            net = visit_of(stage.world).sitting.net
            key = "prompt_up" if net > 0 else "prompt_down" if net < 0 else "prompt_even"
            return text(key, amount=Money(abs(net)))
        thinker = next((seat for seat in seats_on_show(stage.world)[1:] if seat.has_turn), None)
        return text("prompt_waiting", name=name_of(thinker, text)) if thinker else ""


class TableTalk(esper.Processor):
    """Draws each `Talker`'s bubble."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        canvas, world = self._stage.canvas, self._stage.world
        for _, talker in world.get_component(Talker):
            if talker.speech.words:
                places = layout.places(canvas, len(seats_on_show(world))).seats[talker.seat]
                talker.speech.advance(dt)
                talker.speech.draw(canvas, places.bubble, places.face)


def _draw_headline(canvas: Canvas, wordings: list[str], seats: int) -> None:
    at, words = layout.places(canvas, seats).headline, wordings[0]
    if canvas.is_compact:
        words = next((each for each in wordings if canvas.text_width(each) <= 504), wordings[-1])
        canvas.text(words, at, colour="accent", width=504)
    else:
        words = next(
            (w for w in wordings if canvas.text_width(w, size=24, font="display") <= 780), wordings[-1]
        )
        canvas.text(words, at, size=24, colour="accent", font="display", width=780)


def _draw_verdict(canvas: Canvas, words: str, colour: str, seats: int) -> None:
    at = layout.places(canvas, seats).verdict
    if canvas.is_compact:
        canvas.text(words, at, colour=colour, align="left", width=330)
    else:
        canvas.badge(words, at, colour=colour, width=560)


def _draw_holding(canvas: Canvas, text: Text, cards: tuple[Card, ...], seats: int) -> None:
    held, at = describe_cards(cards, text), layout.places(canvas, seats).holding
    if canvas.is_compact:
        canvas.text(text("holding", hand=held), at, align="left", width=330)
    else:
        canvas.badge(describe_cards(cards, text, caps=True), at, colour="accent", width=240)


def _draw_prompt(canvas: Canvas, words: str, seats: int) -> None:
    at = layout.places(canvas, seats).prompt
    if canvas.is_compact:
        canvas.text(words, at, width=504)
    else:
        canvas.badge(words, at, width=460)
