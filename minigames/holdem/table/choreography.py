"""Hold'em's motion and sound."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from types import MappingProxyType

from backroom import CardTable, Round, Stage, celebrate
from backroom.cards import Card, PokerCategory

from ..._table.choreography import BaseChoreography
from ..art import sound_file
from ..rules.deal import BOARD_SIZE
from ..rules.equity import count_chances
from ..rules.events import (
    Acted,
    Action,
    BetsCollected,
    BlindPosted,
    HoleDealt,
    Phase,
    PotAwarded,
    Shown,
    StreetDealt,
    TurnedUp,
    UncalledReturned,
)
from ..sitting import PLAYER
from . import layout, log, showing
from .components import (
    Bought,
    ChipSlide,
    Ended,
    NewHand,
    Prompted,
    SeatOnShow,
    TableEvent,
    middle_on_show,
    seats_on_show,
    visit_of,
)

# They depend on the move alone, so that the time an opponent takes tells nothing about its cards.
_THINKING = MappingProxyType(
    {Action.FOLD: 0.35, Action.CHECK: 0.4, Action.CALL: 0.5, Action.BET: 0.65, Action.RAISE: 0.8}
)
_MOVE_SOUNDS = MappingProxyType({Action.FOLD: "fold", Action.CHECK: "check"})
_BOARD_PLACES = (Phase.FLOP, Phase.FLOP, Phase.FLOP, Phase.TURN, Phase.RIVER)


class HoldemChoreography(BaseChoreography):
    """A seat's zone is its number, and the board's are ("board", 0) and so on.

    A sprite that lies face down has no card until it is turned.
    """

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        super().__init__(stage, cards)
        stage.world.on(Round, self._celebrate)

    def sound(self, name: str) -> Callable[[], None]:
        return super().sound(sound_file(name))

    def set_zones(self) -> None:
        places = self._places()
        for number, seat in enumerate(places.seats):
            self.cards.set_zone(number, seat.cards, seat.cards_width, seat.card_scale)
        for index in range(BOARD_SIZE):
            centre = places.board_card(index).center
            self.cards.set_zone(("board", index), centre, scale=places.board_scale, layout="pile")

    def queue(self, event: TableEvent, earlier: Sequence[TableEvent]) -> None:
        world, timeline = self.stage.world, self.stage.timeline
        match event:
            case NewHand():
                self._clear(event)
            case Bought(chips):
                timeline.add(0.1, start=self.sound("chips"), done=self._setter(PLAYER, "stack", chips))
            case BlindPosted():
                timeline.then(partial(showing.put_out, world, event))
                self._slide([ChipSlide(event.amount, ("stack", event.seat), ("bet", event.seat))], 0.2)
            case HoleDealt():
                self._deal_hole(event)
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
                if is_run_out:
                    self._count_chances()
                timeline.add(0.9 if is_run_out else 0.2, done=partial(showing.forget_deeds, world))
                self._deal_street(event)
            case TurnedUp(seat, cards) if seat != PLAYER:
                self._turn_up(seat, cards)
            case TurnedUp():
                timeline.then(self._setter(PLAYER, "is_tabled", True))
            case Shown(seat, cards, hand):
                if seat != PLAYER and TurnedUp(seat, cards) not in earlier:
                    self._turn_up(seat, cards)
                timeline.add(0.35, start=self._setter(seat, "hand", hand))
            case PotAwarded():
                self._award(event)
            case Prompted():
                timeline.add(0, start=self.sound("turn"), done=partial(showing.give_turn, world, PLAYER))
            case Ended():
                timeline.then(partial(showing.end_hand, world, event))
        timeline.then(partial(log.note, self.stage, event))

    def _count_chances(self) -> None:
        """Queue the count, which is spread over its frames. It is left out if nobody would see it."""
        world = self.stage.world
        seats: list[SeatOnShow] = []
        counts: list[Iterator[tuple[float, list[float]]]] = []

        def count(progress: float) -> None:
            if not counts and progress < 1:
                seats.extend(seat for seat in seats_on_show(world) if seat.is_in_hand and seat.cards)
                counts.append(count_chances([seat.cards for seat in seats], middle_on_show(world).board))
            for done, shares in counts[0] if counts else ():
                for seat, share in zip(seats, shares if done == 1 else (), strict=False):
                    seat.chance = share
                if done >= progress:
                    break

        self.stage.timeline.add(0.5, count)

    def _clear(self, event: NewHand) -> None:
        world, timeline = self.stage.world, self.stage.timeline
        seats = zip(seats_on_show(world)[1:], event.stacks[1:], strict=True)
        has_rebuy = any(stack and not seat.stack for seat, stack in seats)
        timeline.then(partial(showing.clear_table, world, event))
        self.cards.sweep(self._places().deck)
        timeline.add(0.8 if has_rebuy else 0, done=partial(showing.forget_deeds, world))

    def _act(self, event: Acted) -> None:
        world, timeline = self.stage.world, self.stage.timeline
        if event.seat != PLAYER:
            whim = 0.08 * ((event.pot + event.seat) % 4)
            timeline.add(_THINKING[event.action] + whim, start=partial(showing.give_turn, world, event.seat))
        sound = "all-in" if event.all_in else _MOVE_SOUNDS.get(event.action, "chips")
        timeline.then(partial(showing.put_out, world, event))
        if event.paid:
            self._slide([ChipSlide(event.paid, ("stack", event.seat), ("bet", event.seat))], 0.25, sound)
        elif event.action is Action.FOLD and event.seat != PLAYER:
            timeline.then(self.sound(sound))
            self.cards.sweep(self._places().deck, only=lambda sprite: sprite.zone == event.seat)
        else:
            timeline.add(0.25, start=self.sound(sound))

    def _award(self, event: PotAwarded) -> None:
        world, timeline, first = self.stage.world, self.stage.timeline, event.winners[0]
        timeline.add(1.1 if first.hand else 0.4, start=lambda: setattr(middle_on_show(world), "award", event))
        self._slide(
            [ChipSlide(w.amount, ("pot", event.index), ("stack", w.seat)) for w in event.winners], 0.5
        )
        timeline.then(partial(showing.pay_pot, world, event))

    def _slide(self, slides: list[ChipSlide], seconds: float, sound: str = "chips") -> None:
        world, timeline = self.stage.world, self.stage.timeline

        def advance(progress: float) -> None:
            for slide in slides:
                slide.progress = progress

        timeline.then(lambda: [world.create_entity(slide) for slide in slides])
        timeline.add(seconds, advance, start=self.sound(sound), done=partial(world.delete_all, ChipSlide))

    def _setter(self, seat: int, name: str, value: object) -> Callable[[], None]:
        return lambda: setattr(seats_on_show(self.stage.world)[seat], name, value)

    def _celebrate(self, round_: Round) -> None:
        stage, banner = self.stage, ""
        own = next((each for each in PokerCategory if each.name.lower() in round_.tags), None)
        if not visit_of(stage.world).sitting.opponents:
            banner = stage.text("flourish_bank")
        elif own is not None and own >= PokerCategory.FLUSH and round_.net > 0:
            banner = stage.text("flourish", hand=stage.text(f"rank_{own.name.lower()}_caps"))

        def cover(is_covered: bool) -> None:
            middle_on_show(stage.world).is_under_banner = is_covered

        if own is not None or round_.net > 0:
            stage.timeline.then(partial(cover, bool(banner)))
            celebrate(stage, round_, banner, at=layout.BANNER, compact_at=layout.COMPACT_BANNER)
            stage.timeline.then(partial(cover, False))

    def _deal_hole(self, event: HoleDealt) -> None:
        is_own = event.seat == PLAYER
        for card in event.cards:
            self._deal(card if is_own else None, event.seat)
        if is_own:
            self._count(PLAYER, event.cards)

    def _deal_street(self, event: StreetDealt) -> None:
        for index, card in enumerate(event.cards, _BOARD_PLACES.index(event.phase)):
            self._deal(card, ("board", index))

        def count() -> None:
            middle_on_show(self.stage.world).board += event.cards
            for seat in seats_on_show(self.stage.world):
                seat.chance = None

        self.stage.timeline.then(count)

    def _turn_up(self, seat: int, hole: Sequence[Card]) -> None:
        def give_faces() -> None:
            for sprite, card in zip(self.cards.sprites(seat), hole, strict=True):
                sprite.card = card

        self.stage.timeline.then(give_faces)
        self.cards.reveal(seat, start=self.sound("card-flip"))
        self._count(seat, hole)

    def _deal(self, card: Card | None, zone: int | tuple[str, int]) -> None:
        swish, is_first = self.sound("card-deal"), isinstance(zone, tuple) and zone[1] not in (1, 2)
        deck = self._places().deck
        self.cards.deal(card, zone, deck, face_up=card is not None, staggered=not is_first, start=swish)

    def _count(self, seat: int, hole: Sequence[Card]) -> None:
        world = self.stage.world
        self.stage.timeline.then(lambda: setattr(seats_on_show(world)[seat], "cards", tuple(hole)))

    def _places(self) -> layout.HoldemPlaces:
        return layout.places(self.stage.canvas, len(seats_on_show(self.stage.world)))
