"""Settles a finished round."""

import esper

from backroom import Stage

from ..options import reward_item
from ..rules.game import Blackjack
from ..wording import summarise, verdict_word
from .components import Happening, Seat, Unannounced, Unsettled
from .events import Settled
from .wagers import INSURANCE, hand_tag, tagged


class Cashier(esper.Processor):
    """Pays, rewards and records a round that is `Unsettled`, and leaves it `Unannounced`.

    A payout arrives when the animations queued before it end. So it waits while any `Happening` is not
    queued yet, and the purse gives nothing away in whatever order the systems run.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if world.first(Unsettled) is None or world.first(Happening) is not None:
            return
        if (seat := world.first(Seat)) is None:
            return
        world.delete_all(Unsettled)
        game = seat.game
        self._pay(game)
        if not seat.watching:
            for hand in game.hands:
                stage.record(hand.result or "lost")
            stage.summary = summarise(game, stage.text, has_left=False)
        stage.value = {"verdict": verdict_word(game.verdict), "net": game.net, "bank": game.bank}
        world.create_entity(Unannounced())
        world.emit(Settled(game.net))

    def _pay(self, game: Blackjack) -> None:
        stage, options = self._stage, self._stage.options
        payouts = {hand_tag(index): hand.payout(game.rules) for index, hand in enumerate(game.hands)}
        for tag, payout in (payouts | {INSURANCE: game.insurance_payout}).items():
            for place, wager in enumerate(tagged(stage, tag)):
                wager.settle(0 if place else payout)
        if game.net > 0 and (item := reward_item(stage)) and game.bet >= options["reward_min_bet"]:
            stage.grant(item, options["reward_quantity"])
