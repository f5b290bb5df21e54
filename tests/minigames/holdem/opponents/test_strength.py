from itertools import combinations
from random import Random

import pytest

from backroom.cards import DECK, parse_cards, poker_hand
from minigames.holdem.opponents.starting_hands import starting_place
from minigames.holdem.opponents.strength import board_place, count_outs


def test_a_place_on_the_board_is_what_trying_every_rival_hole_gives():
    decks = [
        DECK,
        [card for card in DECK if card.rank.value in "A2345"],
        [card for card in DECK if card.suit.value == "S" or card.rank.value == "9"],
    ]
    random = Random(2)
    for number in range(36):
        cards = random.sample(decks[number % 3], random.randint(5, 7))
        mine, unseen = poker_hand(cards), [card for card in DECK if card not in cards]
        rivals = [poker_hand([*hole, *cards[2:]]) for hole in combinations(unseen, 2)]
        better = sum(1 if rival > mine else 0.5 for rival in rivals if rival >= mine)
        assert board_place(cards[:2], cards[2:]) == pytest.approx(better / len(rivals))


@pytest.mark.parametrize(
    ("hole", "board", "outs"),
    [
        ("AS 7S", "KS 9S 2D", 9),
        ("8S 7D", "6C 5H KD", 8),
        ("AS 2D", "3C 4H KD", 4),
        ("8S 7S", "6S 5S KD", 15),
        ("2D 2C", "9S 8S 7S 6S", 0),
    ],
)
def test_outs_are_the_cards_that_complete_ones_own_draw(hole, board, outs):
    assert count_outs(parse_cards(hole), parse_cards(board)) == outs


def test_starting_hands_are_in_the_usual_order():
    holes = ["AS AD", "QS QD", "AS KS", "AS KD", "KS QS", "JS TS", "7S 6S", "7S 2D"]
    assert sorted(set(holes), key=lambda hole: starting_place(parse_cards(hole))) == holes
