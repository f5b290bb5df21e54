"""Shows a hand's result."""

from functools import partial
from types import MappingProxyType

import esper

from backroom import ResultPopup, Stage, format_amount
from backroom.cards import table_sound

from ..rules.events import Settled
from ..wording import describe_result, verdict_word
from .components import CircleStake, Unannounced

_SOUNDS = MappingProxyType({"won": "win", "pushed": "push", "lost": "lose", "folded": "lose"})


class Announcer(esper.Processor):
    """For a hand that is `Unannounced`, queues the `ResultPopup` and the chips' way to the winner."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, text = self._stage, self._stage.text
        for entity, news in stage.world.get_component(Unannounced):
            stage.world.delete_entity(entity)
            net = news.result.net
            verdict = verdict_word(news.hand, net)
            winnings = text(f"{verdict}_net", amount=format_amount(abs(net)))
            popup = ResultPopup(verdict, describe_result(news.hand, net, text), (winnings,))
            if news.at_once:
                self._put_up(popup, news.result)
                self._advance(popup, 1.0)
                continue
            jingle, clink = (partial(stage.audio.play, table_sound(s)) for s in (_SOUNDS[verdict], "chips"))
            stage.timeline.then(partial(self._put_up, popup, news.result))
            stage.timeline.add(0.7, partial(self._advance, popup), start=jingle, done=clink)

    def _put_up(self, popup: ResultPopup, result: Settled) -> None:
        self._stage.world.create_entity(popup)
        for _, chips in self._stage.world.get_component(CircleStake):
            chips.payout = result.payout * chips.stake // result.staked

    def _advance(self, popup: ResultPopup, progress: float) -> None:
        popup.opacity = min(1.0, progress * 7)
        for _, chips in self._stage.world.get_component(CircleStake):
            chips.progress = progress
