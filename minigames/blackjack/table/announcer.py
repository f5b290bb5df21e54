"""Shows a round's result."""

from functools import partial

import esper

from backroom import Stage

from ..config import sound
from ..rules.game import Blackjack
from ..rules.hand import Outcome
from ..rules.results import describe_round
from ..wording import describe_net, verdict_word
from .components import Felt, ResultPopup, Seat, Unannounced
from .flourish import celebrate
from .queries import hands_on_show

_SOUNDS = (("won", "win"), ("lost", "lose"))


class Announcer(esper.Processor):
    """For a round that is `Unannounced`, queues the `ResultPopup` and the chips' way to the winner."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.world.on("granted", self._note_reward)

    def process(self, dt: float) -> None:
        stage = self._stage
        for entity, news in stage.world.get_component(Unannounced):
            stage.world.delete_entity(entity)
            if seat := stage.world.first(Seat):
                game = seat.game
                winnings = [
                    describe_net(game, stage.text),
                    *([stage.text("bank_broken")] if game.is_house_broken else []),
                ]
                # It is there, unseen, from now on, since the reward comes just before it shows.
                popup = ResultPopup(_headline(game), describe_round(game, stage.text), tuple(winnings))
                stage.world.create_entity(popup)
                clink = partial(stage.audio.play, sound("chips")) if game.bet and not news.quietly else None
                begin = partial(self._begin, game, news.quietly)
                stage.timeline.add(0.6, partial(self._advance, popup), start=begin, done=clink)
                if game.is_house_broken and not news.quietly:
                    celebrate(stage, "bank_flourish", 1.6)

    def _begin(self, game: Blackjack, quietly: bool) -> None:
        stage = self._stage
        for (spot, chips), hand in zip(hands_on_show(stage.world), game.hands, strict=False):
            spot.active, spot.result, chips.payout = False, hand.result, hand.payout(game.rules)
        if felt := stage.world.first(Felt):
            felt.bank, felt.best = game.bank, stage.records.best
        if not quietly:
            stage.audio.play(sound(dict(_SOUNDS).get(_headline(game), "push")))

    def _advance(self, popup: ResultPopup, progress: float) -> None:
        popup.opacity = min(1.0, progress * 6)
        for _, chips in hands_on_show(self._stage.world):
            chips.progress = progress

    def _note_reward(self, item: str, fitted: int) -> None:
        stage = self._stage
        if fitted and (popup := stage.world.first(ResultPopup)):
            popup.winnings += (stage.text("reward", count=fitted, item=stage.item_name(item)),)


def _headline(game: Blackjack) -> str:
    """Which title the result has."""
    if game.hands[0].outcome is Outcome.SURRENDERED:
        return "surrendered"
    return "insured" if game.insurance_payout else verdict_word(game.verdict)
