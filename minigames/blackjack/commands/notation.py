"""Cards as they are typed, with or without their suits."""

from collections import Counter

from backroom.cards import Card, Rank, Suit, parse_cards


def read_cards(decks: int, *groups: str) -> list[tuple[Card, ...]]:
    """Each group's cards: "T 6", "10 6", "k 6" or "KS 6H". Raises ValueError if `decks` lack them."""
    read = [[_read(word) for word in group.replace(",", " ").split()] for group in groups]
    everything = [each for group in read for each in group]
    shoe = "1 deck holds" if decks == 1 else f"{decks} decks hold"
    for card, count in Counter(card for card, suited in everything if suited).items():
        if count > decks:
            raise ValueError(f"the {card} is there {count} times, but {shoe} only {decks}")
    for rank, count in Counter(card.rank for card, _ in everything).items():
        if count > 4 * decks:
            raise ValueError(f"there are {count} cards of rank {rank.value}, but {shoe} only {4 * decks}")
    return [tuple(card for card, _ in group) for group in read]


def _read(word: str) -> tuple[Card, bool]:
    try:
        if (rank := word.upper().replace("10", "T")) in (each.value for each in Rank):
            return Card(Suit.SPADES, Rank(rank)), False
        return parse_cards(word)[0], True
    except ValueError:
        raise ValueError(
            f"{word[:20]!r} is not a card: write a rank (2-9, T or 10, J, Q, K, A), with a suit (S, H, D, C) "
            'if you like, and a space between cards, as in "T 6" or "KS 6H"'
        ) from None
