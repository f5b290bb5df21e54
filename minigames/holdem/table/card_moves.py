"""The cards' part in the choreography."""

from collections.abc import Callable, Sequence

from backroom import CardTable, Stage
from backroom.cards import Card

from ..rules.deal import BOARD_SIZE
from ..rules.events import HoleDealt, Phase, StreetDealt
from ..sitting import PLAYER
from . import layout
from .queries import middle_on_show, seats_on_show

_BOARD_PLACES = (Phase.FLOP, Phase.FLOP, Phase.FLOP, Phase.TURN, Phase.RIVER)


class CardMoves:
    """Queues the cards' motion. A seat's zone is its number, and the board's are ("board", 0) and so on.

    A sprite that lies face down has no card until it is turned. `sound(name)` makes a step's `start`.
    """

    def __init__(self, stage: Stage, cards: CardTable, sound: Callable[[str], Callable[[], None]]) -> None:
        self._stage = stage
        self._cards = cards
        self._sound = sound

    def set_zones(self) -> None:
        """Follow the layout now, even with animations queued."""
        places, cards = self._places(), self._cards
        for number, seat in enumerate(places.seats):
            cards.set_zone(number, seat.cards, seat.cards_width, seat.card_scale)
        for index in range(BOARD_SIZE):
            card = places.board_card(index)
            cards.set_zone(("board", index), card.center, scale=places.board_scale, layout="pile")
        for zone in (*range(len(places.seats)), *(("board", index) for index in range(BOARD_SIZE))):
            for sprite in cards.sprites(zone):
                cards.put_back(sprite)

    def deal_hole(self, event: HoleDealt) -> None:
        is_own = event.seat == PLAYER
        for card in event.cards:
            self._deal(card if is_own else None, event.seat)
        if is_own:
            self._count(PLAYER, event.cards)

    def deal_street(self, event: StreetDealt) -> None:
        for index, card in enumerate(event.cards, _BOARD_PLACES.index(event.phase)):
            self._deal(card, ("board", index))

        def count() -> None:
            middle_on_show(self._stage.world).board += event.cards

        self._stage.timeline.then(count)

    def turn_up(self, seat: int, hole: Sequence[Card]) -> None:
        def give_faces() -> None:
            for sprite, card in zip(self._cards.sprites(seat), hole, strict=True):
                sprite.card = card

        self._stage.timeline.then(give_faces)
        self._cards.reveal(seat, start=self._sound("card-flip"))
        self._count(seat, hole)

    def muck(self, seat: int) -> None:
        self._cards.sweep(self._places().deck, only=lambda sprite: sprite.zone == seat)

    def clear(self) -> None:
        self._cards.sweep(self._places().deck)

    def _deal(self, card: Card | None, zone: int | tuple[str, int]) -> None:
        swish, is_first = self._sound("card-deal"), isinstance(zone, tuple) and zone[1] not in (1, 2)
        deck = self._places().deck
        self._cards.deal(card, zone, deck, face_up=card is not None, staggered=not is_first, start=swish)

    def _count(self, seat: int, hole: Sequence[Card]) -> None:
        world = self._stage.world
        self._stage.timeline.then(lambda: setattr(seats_on_show(world)[seat], "cards", tuple(hole)))

    def _places(self) -> layout.Places:
        return layout.places(self._stage.canvas, len(seats_on_show(self._stage.world)))
