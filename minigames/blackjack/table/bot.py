"""A player to watch."""

import esper

from backroom import Stage

from ..rules.strategies import hit_below
from .components import Seat
from .croupier import Croupier

_THINKING_SECONDS = 0.6
_RESULT_SECONDS = 1.5


class Bot(esper.Processor):
    """While the player is watching, plays round after round, with no bet."""

    def __init__(self, stage: Stage, seat: Seat, croupier: Croupier) -> None:
        self._stage = stage
        self._seat = seat
        self._croupier = croupier
        self._waited = 0.0

    def process(self, dt: float) -> None:
        seat, game = self._seat, self._seat.game
        if not seat.watching or self._stage.timeline.pending:
            self._waited = 0.0
            return
        self._waited += dt
        if game.is_round_in_progress:
            if self._waited >= _THINKING_SECONDS:
                self._croupier.play(hit_below(game.rules.bot_hits_below)(game))
        elif seat.betting or self._waited >= _RESULT_SECONDS:
            self._croupier.deal(0)
