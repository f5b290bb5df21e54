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
from .words import draw_words


class Commentary(esper.Processor):
    """Draws the words that lie over the cards. It counts only what is on show."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, canvas, text = self._stage, self._stage.canvas, self._stage.text
        seats, middle = seats_on_show(stage.world), middle_on_show(stage.world)
        player, places = seats[PLAYER], layout.places(canvas, len(seats))
        if middle.is_under_banner:
            return
        is_shared, talkers = places.has_shared_rows, stage.world.get_component(Talker)
        is_spoken_over = is_shared and (stage.dealer_words or any(each.speech.words for _, each in talkers))
        if middle.award and not is_spoken_over:
            wordings = describe_award(middle.award, seats, middle.has_side_pots, text)
            canvas.cached(draw_words, wordings, places.headline, "accent")
        if middle.net is not None:
            words, colour = self._verdict(middle.net)
            canvas.cached(draw_words, [words], places.verdict, colour)
        if (
            player.cards
            and player.deed != "fold"
            and not (middle.net is not None if is_shared else middle.award)
        ):
            canvas.cached(_draw_holding, text, player.cards + middle.board, places.holding)
        is_row_taken = is_spoken_over or (is_shared and (middle.award or player.has_turn))
        if not is_row_taken and (prompt := self._prompt()):
            canvas.cached(draw_words, [prompt], places.prompt, "text")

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
    """Draws each `Talker`'s bubble. Where it shares its room with the dealer's, it waits for that."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, canvas, world = self._stage, self._stage.canvas, self._stage.world
        places = layout.places(canvas, len(seats_on_show(world)))
        if places.has_shared_rows and stage.dealer_words:
            return
        for _, talker in world.get_component(Talker):
            if talker.speech.words:
                seat = places.seats[talker.seat]
                talker.speech.advance(dt)
                talker.speech.draw(canvas, seat.bubble, seat.face)


def _draw_holding(canvas: Canvas, text: Text, cards: tuple[Card, ...], place: layout.WordsPlace) -> None:
    alone = describe_cards(cards, text, caps=True)
    if place.has_plaque:
        draw_words(canvas, [alone], place, "accent")
    else:
        draw_words(canvas, [text("holding", hand=describe_cards(cards, text)), alone], place)
