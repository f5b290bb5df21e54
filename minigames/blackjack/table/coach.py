"""Shows what each move is worth, and after the round what a mistake cost."""

import logging
import threading
import time
from dataclasses import dataclass
from typing import Literal

import esper
import pygame

from backroom import CardTable, Stage

from ..odds.position import Advice, Position
from ..rules.events import DEALER
from ..rules.round import Move, Phase
from . import layout
from .components import Felt, Seat
from .croupier import Croupier

_log = logging.getLogger("backroom")
_BUTTON = (1264, layout.BUTTON_ROW)
# The middle belongs to the popups while they are up; no card ever lies to the left of them.
_ASIDE, _ASIDE_WIDTH = (186, layout.MIDDLE[1]), 204
_SMALLEST_MISTAKE = 1e-9
_CLOCK_JITTER, _SHORT_WAIT, _PATIENCE = 0.1, 0.006, 0.8


@dataclass(eq=False)
class _Question:
    """One decision. `advice` stays None if the weighing fails; `move` is what the player then did."""

    position: Position
    answered: bool = False
    advice: Advice | None = None
    move: Move | None = None


def _answer(question: _Question | None) -> None:
    try:
        from ..odds.advice import advise

        if question:
            question.advice = advise(question.position).for_bet(question.position.bet)
    except Exception:
        _log.exception("The coach could not weigh %s", question)
    if question:
        question.answered = True


class _Thinking:
    """A thread that answers one question, or with None just loads numpy, and then ends by itself."""

    def __init__(self, question: _Question | None) -> None:
        self.thread = threading.Thread(target=_answer, args=(question,), name="backroom-coach")
        self._began, self._game_seconds = time.monotonic(), 0.0
        self.thread.start()

    def is_done(self, dt: float) -> bool:
        # Frames in real time are never ahead of the wall clock, and so never wait. A simulated clock
        # is, and gives up that lead, so that advice comes as soon in game time as it does in play.
        self._game_seconds += dt
        lead = self._game_seconds - (time.monotonic() - self._began) - _CLOCK_JITTER
        if lead > 0:
            self.thread.join(lead if self._game_seconds > _PATIENCE else min(lead, _SHORT_WAIT))
        return not self.thread.is_alive()


class Coach(esper.Processor):
    """Knows only the cards that have landed face up. If it fails it falls silent, and the round goes on."""

    def __init__(self, stage: Stage, seat: Seat, felt: Felt, cards: CardTable, croupier: Croupier) -> None:
        self._stage = stage
        self._seat = seat
        self._felt = felt
        self._cards = cards
        self._croupier = croupier
        self._questions: list[_Question] = []
        self._on_show: _Question | None = None
        self._thinking: _Thinking | None = None
        self._warmed_up = False
        self._add_button()
        stage.world.on("furnished", self._add_button)
        stage.world.on("moving", self._note)
        stage.world.on("cleared", lambda discards: self._questions.clear())
        stage.world.on("seated", self._questions.clear)
        stage.on_leave(self._leave)

    def process(self, dt: float) -> None:
        self._on_show = None
        if not self._seat.coaching:
            return
        # A fault in a minigame refunds the stake, which no slip in mere advice may do.
        try:
            self._coach(dt)
        except Exception:
            _log.exception("The coach failed, and is switched off")
            self._seat.coaching = False

    def _add_button(self) -> None:
        stage, seat = self._stage, self._seat
        stage.ui.button(
            stage.text("coach"),
            lambda: setattr(seat, "coaching", not seat.coaching),
            key="c",
            style=lambda: "go" if seat.coaching else "plain",
            visible=lambda: not (stage.practice and stage.out_of_funds()),
            at=_BUTTON,
            anchor="midright",
            width=114,
            height=42,
            always=True,
            autofocus=False,
        )

    def _leave(self) -> None:
        if self._thinking:
            self._thinking.thread.join()

    def _note(self, move: Move) -> None:
        # The move's stake is taken by now, so the position can't be read afresh: less is affordable.
        if self._on_show:
            self._on_show.move, self._on_show = move, None

    def _question(self) -> _Question | None:
        """The decision that is before the player, once its cards have landed."""
        game, cards = self._seat.game, self._cards
        if not game.is_round_in_progress or self._seat.watching or self._stage.timeline.pending:
            return None
        others = [index for index in range(len(self._felt.stakes)) if index != game.active_hand]
        position = Position(
            game.rules,
            hand=tuple(cards.seen(game.active_hand)),
            dealer=tuple(cards.seen(DEALER)),
            moves=tuple(move for move in Move if self._croupier.can(move)),
            hands=len(others) + 1,
            beside=tuple(card for index in others for card in cards.seen(index)),
            discards=tuple(self._felt.discards),
            bet=game.bet,
        )
        if not self._questions or self._questions[-1].position != position:
            self._questions.append(_Question(position))
        return self._questions[-1]

    def _coach(self, dt: float) -> None:
        question = self._on_show = self._question()
        if self._thinking and self._thinking.is_done(dt):
            self._thinking = None
        waiting = next((each for each in reversed(self._questions) if not each.answered), None)
        if not self._thinking and (waiting or not self._warmed_up):
            self._thinking, self._warmed_up = _Thinking(waiting), True
        if question:
            self._draw_advice(question)
        elif self._felt.popup and not waiting:
            self._draw_review()

    def _draw_advice(self, question: _Question) -> None:
        canvas, text, advice = self._stage.canvas, self._stage.text, question.advice
        insuring = self._seat.game.phase is Phase.INSURANCE
        box = pygame.FRect((0, 0), (_ASIDE_WIDTH, 94) if insuring else (540, 112))
        box.center = _ASIDE if insuring else layout.MIDDLE
        room = box.width - 28
        canvas.skin("plaque", box)
        if advice is None:
            words = text("coach_stumped" if question.answered else "coach_thinking")
            canvas.text(words, box.center, colour="muted", width=room)
            return
        headline = text("coach_best", move=text(advice.best))
        canvas.text(headline, (box.centerx, box.y + 21), size=22, colour="accent", font="display", width=room)
        pitch = min(130, room / len(advice.values))
        for place, (move, value) in enumerate(advice.values.items()):
            x = box.centerx + pitch * (place - (len(advice.values) - 1) / 2)
            colour = "good" if move is advice.best else "text"
            if move is advice.best:
                canvas.box((x - pitch / 2 + 2, box.y + 37, pitch - 4, 46), colour, radius=8, line=1.5)
            worth = text("coach_worth", worth=f"{round(100 * value, 1) + 0:+.1f}".replace("-", "−"))
            canvas.text(text(move), (x, box.y + 49), size=18, colour=colour, width=pitch - 12)
            canvas.text(worth, (x, box.y + 70), size=19, colour=colour, font="strong", width=pitch - 12)
        if not insuring:
            unit = text("coach_rough" if advice.rough else "coach_unit")
            canvas.text(unit, (box.centerx, box.y + 95), size=16, colour="muted", width=room)

    def _draw_review(self) -> None:
        canvas, lines = self._stage.canvas, self._review()
        if not lines:
            return
        fonts: tuple[Literal["strong", "body"], ...] = ("strong", "body")
        rows = [
            (row, font)
            for words, font in zip(lines, fonts, strict=False)
            for row in canvas.wrap(words, _ASIDE_WIDTH - 20, size=18, font=font)[:3]
        ]
        box = pygame.FRect(0, 0, _ASIDE_WIDTH, 20 + 22 * len(rows))
        box.center = _ASIDE
        canvas.skin("plaque", box)
        for index, (row, font) in enumerate(rows):
            colour = "accent" if font == "strong" else "text"
            canvas.text(row, (box.centerx, box.y + 21 + 22 * index), size=18, colour=colour, font=font)

    def _review(self) -> list[str]:
        text, bet = self._stage.text, self._seat.game.bet
        made = [
            (q.advice.cost(q.move), q.move, q.advice.best) for q in self._questions if q.advice and q.move
        ]
        mistakes = [each for each in made if each[0] > _SMALLEST_MISTAKE]
        if not mistakes:
            return [text("coach_approves")] if made else []
        cost, (_, move, best) = sum(each[0] for each in mistakes), max(mistakes)
        verdict = "coach_mistake" if len(mistakes) == 1 else "coach_mistakes"
        price = "coach_cost" if bet else "coach_cost_unstaked"
        return [
            text(verdict, count=len(mistakes), move=text(move), best=text(best)),
            text(price, share=f"{100 * cost:.1f}", amount=f"{cost * bet:,.2f}"),
        ]
