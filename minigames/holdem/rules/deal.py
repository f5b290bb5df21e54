"""All the cards of one hand, chosen before it begins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from backroom.cards import DECK, Card, parse_cards

BOARD_SIZE = 5


@dataclass(frozen=True, slots=True)
class Deal:
    """Two cards for each seat that has chips, none for the others, and the whole board."""

    holes: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]


def deal_cards(stacks: Sequence[int], holes: Sequence[str] | None, board: str, random: Random) -> Deal:
    """The cards that `holes` and `board` name, and random ones for the rest. Raises ValueError."""
    holes = [""] * len(stacks) if holes is None else holes
    if not isinstance(holes, list | tuple) or len(holes) != len(stacks):
        raise ValueError(f'holes needs a text such as "AS KD" for each of {len(stacks)} seats, not {holes!r}')
    hands, shared = [parse_cards(codes) for codes in holes], parse_cards(board)
    for seat, cards in enumerate(hands):
        if cards and not stacks[seat]:
            raise ValueError(f'seat {seat} has no chips and gets no cards; give it "" in holes')
        if len(cards) not in (0, 2):
            raise ValueError(f"seat {seat} needs two hole cards, not {len(cards)}: {holes[seat]!r}")
    if len(shared) > BOARD_SIZE:
        raise ValueError(f"the board has at most {BOARD_SIZE} cards, not {len(shared)}")
    named = Counter(card for cards in (*hands, shared) for card in cards)
    for card, count in named.items():
        if count > 1:
            raise ValueError(f"the card {card.code} is dealt twice")

    deck = [card for card in DECK if card not in named] if named else DECK
    drawn = random.sample(deck, 2 * sum(map(bool, stacks)) + BOARD_SIZE - named.total())
    for seat, cards in enumerate(hands):
        if stacks[seat] and not cards:
            cards += drawn.pop(), drawn.pop()
    return Deal(tuple(map(tuple, hands)), (*shared, *drawn))
