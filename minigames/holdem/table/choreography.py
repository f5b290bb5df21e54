"""Turns what happened into motion and sound, in order."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from types import MappingProxyType

import esper

from backroom import CardTable, Stage
from backroom.cards import PokerCategory

from ..art import sound_file
from ..rules.events import (
    Acted,
    Action,
    BetsCollected,
    BlindPosted,
    HoleDealt,
    PotAwarded,
    Shown,
    StreetDealt,
    TurnedUp,
    UncalledReturned,
)
from ..sitting import PLAYER
from . import showing
from .card_moves import CardMoves
from .components import Banner, ChipSlide, Felt, Happening
from .events import Bought, Cleared, Ended, Prompted, TableEvent
from .queries import middle_on_show, seats_on_show
from .wording import name_rank

# They depend on the move alone, so that the time an opponent takes tells nothing about its cards.
_THINKING = MappingProxyType(
    {Action.FOLD: 0.35, Action.CHECK: 0.4, Action.CALL: 0.5, Action.BET: 0.65, Action.RAISE: 0.8}
)
_MOVE_SOUNDS = MappingProxyType({Action.FOLD: "fold", Action.CHECK: "check"})


class Choreography(esper.Processor):
    """Queues each `Happening` on the timeline, whose steps bring the components on show up to date."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self._stage = stage
        self._cards = CardMoves(stage, cards, self._sound)
        self._cards.set_zones()

    def process(self, dt: float) -> None:
        world, is_compact = self._stage.world, self._stage.canvas.is_compact
        if (felt := world.first(Felt)) and felt.is_compact != is_compact:
            felt.is_compact = is_compact
            self._cards.set_zones()
        for entity, happening in world.get_component(Happening):
            world.delete_entity(entity)
            for index, event in enumerate(happening.events):
                self._queue(event, happening.events[:index])
            if happening.at_once:
                skip_ahead(self._stage)

    def _queue(self, event: TableEvent, earlier: Sequence[TableEvent]) -> None:
        world, timeline = self._stage.world, self._stage.timeline
        match event:
            case Cleared():
                self._clear(event)
            case Bought(chips):
                timeline.add(0.1, start=self._sound("chips"), done=self._setter(PLAYER, "stack", chips))
            case BlindPosted():
                timeline.then(partial(showing.put_out, world, event))
                self._slide([ChipSlide(event.amount, ("stack", event.seat), ("bet", event.seat))], 0.2)
            case HoleDealt():
                self._cards.deal_hole(event)
            case Acted():
                self._act(event)
            case UncalledReturned(seat, amount):
                self._slide([ChipSlide(amount, ("bet", seat), ("stack", seat))], 0.25)
                timeline.then(partial(showing.return_uncalled, world, event))
            case BetsCollected(bets):
                timeline.add(0.25)
                self._slide(
                    [ChipSlide(bet, ("bet", n), ("pot", 0)) for n, bet in enumerate(bets) if bet], 0.35
                )
                timeline.then(partial(showing.collect_bets, world, event))
            case StreetDealt():
                is_run_out = any(isinstance(each, TurnedUp) for each in earlier)
                timeline.add(0.8 if is_run_out else 0.2, done=partial(showing.forget_deeds, world))
                self._cards.deal_street(event)
            case TurnedUp(seat, cards) if seat != PLAYER:
                self._cards.turn_up(seat, cards)
            case TurnedUp():
                timeline.then(self._setter(PLAYER, "is_tabled", True))
            case Shown(seat, cards, hand):
                if seat != PLAYER and TurnedUp(seat, cards) not in earlier:
                    self._cards.turn_up(seat, cards)
                timeline.add(0.35, start=self._setter(seat, "hand", hand))
            case PotAwarded():
                self._award(event)
            case Prompted():
                timeline.add(0, start=self._sound("turn"), done=partial(showing.give_turn, world, PLAYER))
            case Ended():
                self._end(event, earlier)

    def _clear(self, event: Cleared) -> None:
        world, timeline = self._stage.world, self._stage.timeline
        seats = zip(seats_on_show(world)[1:], event.stacks[1:], strict=True)
        has_rebuy = any(stack and not seat.stack for seat, stack in seats)
        timeline.then(partial(showing.clear_table, world, event))
        self._cards.clear()
        timeline.add(0.8 if has_rebuy else 0, done=partial(showing.forget_deeds, world))

    def _act(self, event: Acted) -> None:
        world, timeline = self._stage.world, self._stage.timeline
        if event.seat != PLAYER:
            whim = 0.08 * ((event.pot + event.seat) % 4)
            timeline.add(_THINKING[event.action] + whim, start=partial(showing.give_turn, world, event.seat))
        sound = "all-in" if event.all_in else _MOVE_SOUNDS.get(event.action, "chips")
        timeline.then(partial(showing.put_out, world, event))
        if event.paid:
            self._slide([ChipSlide(event.paid, ("stack", event.seat), ("bet", event.seat))], 0.25, sound)
        elif event.action is Action.FOLD and event.seat != PLAYER:
            timeline.then(self._sound(sound))
            self._cards.muck(event.seat)
        else:
            timeline.add(0.25, start=self._sound(sound))

    def _award(self, event: PotAwarded) -> None:
        world, timeline, first = self._stage.world, self._stage.timeline, event.winners[0]
        timeline.add(1.1 if first.hand else 0.4, start=lambda: setattr(middle_on_show(world), "award", event))
        self._slide(
            [ChipSlide(w.amount, ("pot", event.index), ("stack", w.seat)) for w in event.winners], 0.5
        )
        timeline.then(partial(showing.pay_pot, world, event))

    def _end(self, event: Ended, earlier: Sequence[TableEvent]) -> None:
        stage, net = self._stage, event.nets[PLAYER]
        own = next((each.hand for each in earlier if isinstance(each, Shown) and each.seat == PLAYER), None)
        if event.emptied_bank:
            self._celebrate(stage.text("flourish_bank"))
        elif own and net > 0 and own.category >= PokerCategory.FLUSH:
            self._celebrate(stage.text("flourish", hand=name_rank(own.category, stage.text).upper()))
        elif own or net > 0:
            stage.timeline.then(self._sound("win" if net > 0 else "lose" if net < 0 else "push"))
        stage.timeline.then(partial(showing.end_hand, stage.world, event))

    def _celebrate(self, words: str) -> None:
        world, timeline, banner = self._stage.world, self._stage.timeline, Banner(words)
        timeline.then(partial(world.create_entity, banner))
        timeline.add(1.3, partial(setattr, banner, "progress"), start=self._sound("fanfare"))
        timeline.then(partial(world.delete_all, Banner))

    def _slide(self, slides: list[ChipSlide], seconds: float, sound: str = "chips") -> None:
        world, timeline = self._stage.world, self._stage.timeline

        def advance(progress: float) -> None:
            for slide in slides:
                slide.progress = progress

        timeline.then(lambda: [world.create_entity(slide) for slide in slides])
        timeline.add(seconds, advance, start=self._sound(sound), done=partial(world.delete_all, ChipSlide))

    def _setter(self, seat: int, name: str, value: object) -> Callable[[], None]:
        return lambda: setattr(seats_on_show(self._stage.world)[seat], name, value)

    def _sound(self, name: str) -> Callable[[], None]:
        def play() -> None:
            if not any(felt.is_hushed for _, felt in self._stage.world.get_component(Felt)):
                self._stage.audio.play(sound_file(name))

        return play


def skip_ahead(stage: Stage) -> None:
    """End all that is queued, without playing all its sounds at once."""
    for _, felt in stage.world.get_component(Felt):
        felt.is_hushed = True
        stage.timeline.advance(math.inf)
        felt.is_hushed = False
