"""Weighs each decision that is before the player."""

import logging
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

import esper

from backroom import Stage

from ..._table.turn import Cleared
from ..odds.position import Advice, Position
from ..rules.events import DEALER
from ..rules.round import Move
from .components import Felt, Moved, Seat, can_play, cards_seen, hands_on_show

_log = logging.getLogger("backroom")
_MOVES = tuple(Move)
_CLOCK_JITTER, _SHORT_WAIT, _PATIENCE = 0.1, 0.006, 0.8


@dataclass(eq=False)
class Question:
    """One decision. `advice` stays None if the weighing fails; `move` is what the player then did."""

    position: Position
    answered: bool = False
    advice: Advice | None = None
    move: Move | None = None


class Thinking:
    """Answers one question, or with None just loads numpy: on a thread, or else a step in each frame."""

    def __init__(self, question: Question | None) -> None:
        self._steps = _answer(question, in_steps=True)
        self._began, self._game_seconds = time.monotonic(), 0.0
        self._thread: threading.Thread | None = threading.Thread(
            target=list, args=(_answer(question, in_steps=False),), name="backroom-coach"
        )
        try:
            self._thread.start()
        except RuntimeError:
            self._thread = None

    def is_done(self, dt: float) -> bool:
        if self._thread is None:
            return not next(self._steps, False)
        # Frames in real time are never ahead of the wall clock, and so never wait. A simulated clock
        # is, and gives up that lead, so that advice comes as soon in game time as it does in play.
        self._game_seconds += dt
        lead = self._game_seconds - (time.monotonic() - self._began) - _CLOCK_JITTER
        if lead > 0:
            self._thread.join(lead if self._game_seconds > _PATIENCE else min(lead, _SHORT_WAIT))
        return not self._thread.is_alive()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()


def _answer(question: Question | None, *, in_steps: bool) -> Iterator[bool]:
    try:
        from ..odds.advice import advise, advise_in_steps

        yield True
        if question:
            for advice in advise_in_steps(question.position) if in_steps else [advise(question.position)]:
                question.advice = advice and advice.for_bet(question.position.bet)
                yield True
    except Exception:
        _log.exception("The coach could not weigh %s", question)
    if question:
        question.answered = True


@dataclass
class Lesson:
    """This round's `questions`, the one that is `current`, and the work on one of them."""

    questions: list[Question] = field(default_factory=list)
    current: Question | None = None
    thinking: Thinking | None = None
    is_warm: bool = False


class Coach(esper.Processor):
    """Knows only the cards that have landed face up. If it fails it falls silent, and the round goes on."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.world.on(Moved, self._note)
        stage.world.on(Cleared, self._forget)
        stage.on_leave(self._leave)

    def process(self, dt: float) -> None:
        world = self._stage.world
        if not (lesson := world.first(Lesson)):
            return
        lesson.current = None
        for _, (seat, felt) in world.get_components(Seat, Felt):
            # A fault in a minigame refunds the stake, which no slip in mere advice may do.
            try:
                if seat.coaching:
                    lesson.current = self._question(seat, felt, lesson)
                    self._think(lesson, dt)
            except Exception:
                _log.exception("The coach failed, and is switched off")
                seat.coaching = False

    def _question(self, seat: Seat, felt: Felt, lesson: Lesson) -> Question | None:
        """The decision that is before the player, once its cards have landed."""
        stage, game = self._stage, seat.game
        if not game.is_round_in_progress or seat.watching or stage.timeline.pending:
            return None
        seen = cards_seen(stage.world)
        others = [spot.index for spot, _ in hands_on_show(stage.world) if spot.index != game.active_hand]
        position = Position(
            game.rules,
            hand=tuple(seen[game.active_hand]),
            dealer=tuple(seen[DEALER]),
            moves=tuple(move for move in _MOVES if can_play(stage, game, move)),
            hands=len(others) + 1,
            beside=tuple(card for index in others for card in seen[index]),
            discards=felt.discards,
            bet=game.bet,
        )
        if not lesson.questions or lesson.questions[-1].position != position:
            lesson.questions.append(Question(position))
        return lesson.questions[-1]

    def _think(self, lesson: Lesson, dt: float) -> None:
        if lesson.thinking and lesson.thinking.is_done(dt):
            lesson.thinking = None
        waiting = next((each for each in reversed(lesson.questions) if not each.answered), None)
        if not lesson.thinking and (waiting or not lesson.is_warm):
            lesson.thinking, lesson.is_warm = Thinking(waiting), True

    def _note(self, event: Moved) -> None:
        # The move's stake is taken by now, so the position can't be read afresh: less is affordable.
        if (lesson := self._stage.world.first(Lesson)) and lesson.current:
            lesson.current.move, lesson.current = event.move, None

    def _forget(self, event: Cleared) -> None:
        if lesson := self._stage.world.first(Lesson):
            lesson.questions.clear()

    def _leave(self) -> None:
        if (lesson := self._stage.world.first(Lesson)) and lesson.thinking:
            lesson.thinking.wait()
