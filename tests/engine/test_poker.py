from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest

from backroom.cards import DECK, Card, PokerCategory, Rank, Suit, card_codes, poker_hand

# For each category: how many five-card hands there are, and how many strengths among them.
KNOWN = {
    "HIGH_CARD": (1_302_540, 1277),
    "PAIR": (1_098_240, 2860),
    "TWO_PAIR": (123_552, 858),
    "THREE_OF_A_KIND": (54_912, 858),
    "STRAIGHT": (10_200, 10),
    "FLUSH": (5108, 1277),
    "FULL_HOUSE": (3744, 156),
    "FOUR_OF_A_KIND": (624, 156),
    "STRAIGHT_FLUSH": (36, 9),
    "ROYAL_FLUSH": (4, 1),
}


def kinds_of_five():
    """One hand for each choice of ranks, suited and not, with the number of hands that it stands for."""
    suits = list(Suit)
    for ranks in combinations_with_replacement(Rank, 5):
        counts = Counter(ranks).values()
        ways = prod(comb(4, count) for count in counts)
        if len(counts) == 5:
            yield from (([Card(suit, rank) for rank in ranks], 1) for suit in suits)
            ways -= 4
        if ways:
            yield [Card(suits[place % 4], rank) for place, rank in enumerate(ranks)], ways


def test_all_five_card_hands_fall_into_the_known_counts():
    counts, strengths = Counter(), set()
    for cards, ways in kinds_of_five():
        hand = poker_hand(cards)
        counts[hand.category.name] += ways
        strengths.add(hand)
    distinct = Counter(hand.category.name for hand in strengths)
    assert {name: (counts[name], distinct[name]) for name in counts} == KNOWN


def test_seven_card_hands_are_ordered_as_pokerkit_orders_them():
    from pokerkit import StandardHighHand

    def spelled(cards):
        return "".join(card.rank.value + card.suit.value.lower() for card in cards)

    # The small decks make the rare categories, the wheel and ties common.
    decks = [
        DECK,
        [card for card in DECK if card.rank.value in "A23456"],
        [card for card in DECK if card.rank.value in "A2345TJQK" and card.suit.value in "SH"],
    ]
    random, hands = Random(1), []
    for number in range(1200):
        cards = random.sample(decks[number % 3], 7)
        ours, theirs = poker_hand(cards), StandardHighHand.from_game(spelled(cards))
        assert set(ours.cards) <= set(cards) and StandardHighHand(spelled(ours.cards)) == theirs
        hands.append((ours, theirs))
    hands.sort(key=lambda pair: pair[0])
    for (low, their_low), (high, their_high) in pairwise(hands):
        assert their_low == their_high if low == high else their_low < their_high
    assert {ours.category for ours, _ in hands} == set(PokerCategory)


@pytest.mark.parametrize(
    ("cards", "category", "ranks", "five"),
    [
        ("2C 9S KD 9H 5C AS 3D", "PAIR", "9AK5", "9S 9H AS KD 5C"),
        ("4C 4D 9S 9H KD KS 2C", "TWO_PAIR", "K94", "KD KS 9S 9H 4C"),
        ("AS 2D 3C 4H 5S KD", "STRAIGHT", "5", "5S 4H 3C 2D AS"),
        ("QS KD AC 2H 3S", "HIGH_CARD", "AKQ32", "AC KD QS 3S 2H"),
        ("7S 7H 7D JS JH JD AC", "FULL_HOUSE", "J7", "JS JH JD 7S 7H"),
        ("3S 3H 3D 3C 8S 8H QD", "FOUR_OF_A_KIND", "3Q", "3S 3H 3D 3C QD"),
        ("5H 6H 7H 8H 9S KH", "FLUSH", "K8765", "KH 8H 7H 6H 5H"),
        ("9S TS JS QS KS AS", "ROYAL_FLUSH", "A", "AS KS QS JS TS"),
    ],
)
def test_a_hand_names_its_category_deciding_ranks_and_five_cards(cards, category, ranks, five):
    hand = poker_hand(cards)
    assert hand.category is PokerCategory[category]
    assert (hand.ranks, card_codes(hand.cards)) == (tuple(map(Rank, ranks)), five)


def test_hands_that_tie_are_equal_whatever_their_suits():
    assert len({poker_hand("AS AH 9D 5C 3S 2D"), poker_hand("AD AC 9S 5H 3H")}) == 1


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("AS KS QS JS", "five to seven cards, not 4"),
        (DECK[:8], "five to seven cards, not 8"),
        ("AS KS QS JS AS", "AS is there twice"),
        ("AS KS QS JS 1X", "'1X' is not a card"),
        (["AS", "KS", "QS", "JS", "TS"], "not 'AS'"),
    ],
)
def test_cards_that_make_no_hand_are_refused_with_the_cause(cards, cause):
    with pytest.raises(ValueError, match=cause):
        poker_hand(cards)
