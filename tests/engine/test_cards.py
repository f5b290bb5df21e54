from itertools import product
from random import Random

import pytest
from hypothesis import given, strategies as st

from backroom.cards import DECK, Card, Rank, Shoe, Suit, card_codes, hand_total, is_soft, parse_cards


def test_a_card_knows_its_suit_rank_and_name():
    card = Card(Suit.SPADES, Rank.ACE)
    assert (card.suit, card.rank, str(card), card.code) == (Suit.SPADES, Rank.ACE, "Ace of Spades", "AS")


def test_the_thirteen_ranks_do_not_alias():
    assert [rank.points for rank in Rank] == [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]
    assert len(set(DECK)) == 52


def test_codes_are_read_as_people_write_them():
    assert card_codes(parse_cards(" as, 10H\tkd ")) == "AS TH KD"


@pytest.mark.parametrize("code", ["A", "1S", "AX", "ASS"])
def test_a_wrong_code_is_named(code):
    with pytest.raises(ValueError, match=repr(code)):
        parse_cards(f"KH {code}")


@given(st.lists(st.sampled_from(DECK), max_size=10), st.sampled_from([21, 22]))
def test_totals_agree_with_trying_every_ace_both_ways(cards, limit):
    totals = {sum(each) for each in product(*({1, 11} if c.rank is Rank.ACE else {c.points} for c in cards))}
    best = max((total for total in totals if total <= limit), default=min(totals))
    assert hand_total(cards, limit) == best
    assert is_soft(cards, limit) == (best != min(totals))


@pytest.mark.parametrize("lasting", [False, True])
def test_a_shoe_deals_each_card_once_with_the_stack_first(lasting):
    shoe = Shoe(1, Random(1), lasting=lasting, stack="AS 2H")
    dealt = [shoe.draw() for _ in range(52)]
    assert card_codes(dealt[:2]) == "AS 2H"
    assert set(dealt) == set(DECK) and not shoe


def test_a_saved_shoe_cannot_hold_more_than_its_decks():
    with pytest.raises(ValueError, match="too many of AS"):
        Shoe(1, Random(1)).load({"cards": "AS AS"})
