"""The Hi-Lo count."""

from collections import Counter
from collections.abc import Iterable

from backroom.cards import DECK, Card

from .game import Blackjack


def running_count(cards: Iterable[Card]) -> int:
    """+1 for each 2 to 6, and -1 for each ten or ace."""
    return sum((card.points <= 6) - (card.points >= 10) for card in cards)


def true_count(seen: list[Card], decks: int) -> float:
    """The running count for each deck that is still unseen."""
    return running_count(seen) * 52 / max(1, 52 * decks - len(seen))


def dealt_since_shuffle(game: Blackjack) -> list[Card]:
    """Every card that has left the shoe, whether it is still on the table or not."""
    return list((Counter(DECK * game.rules.decks) - Counter(game.shoe.remaining)).elements())


def on_table(game: Blackjack) -> list[Card]:
    """Every card of the round, the hole card included."""
    return [*game.dealer_hand, *(card for hand in game.hands for card in hand.cards)]
