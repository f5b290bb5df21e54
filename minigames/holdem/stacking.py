"""The option `stack`, which fixes the cards of the next hand."""

from collections import Counter
from collections.abc import Iterable

from backroom.cards import card_codes, parse_cards

from .options import MOST_OPPONENTS

_HOLE, _OWN_AND_BOARD = 2, 7


def check_stack(stack: str) -> None:
    """Raise ValueError unless it names the player's two cards, the board, and two for each opponent.

    It may stop anywhere but within a seat's two.
    """
    cards = parse_cards(stack)
    if twice := [card for card, count in Counter(cards).items() if count > 1]:
        raise ValueError(f"{twice[0].code} comes twice in one hand")
    for_opponents = max(0, len(cards) - _OWN_AND_BOARD)
    if len(cards) == 1 or for_opponents % _HOLE or for_opponents > _HOLE * MOST_OPPONENTS:
        raise ValueError(
            f"give your two cards, then up to five for the board, then two for each of up to "
            f"{MOST_OPPONENTS} opponents; {len(cards)} cards can't be dealt that way"
        )


def stacked_cards(stack: str, seats: int, seated: Iterable[int]) -> tuple[list[str], str]:
    """The `holes` and the `board` for `Sitting.deal`, with opponents in the seats `seated`."""
    cards = parse_cards(stack)
    holes = [card_codes(cards[:_HOLE]), *[""] * (seats - 1)]
    for place, seat in enumerate(seated):
        holes[seat] = card_codes(cards[_OWN_AND_BOARD + _HOLE * place :][:_HOLE])
    return holes, card_codes(cards[_HOLE:_OWN_AND_BOARD])
