"""The figures come from Eric Farmer's analyser: github.com/possibly-wrong/blackjack, commit a1f7dbb."""

from dataclasses import astuple, replace
from fractions import Fraction

import numpy as np
import pytest

from backroom.cards import DECK, parse_cards
from minigames.blackjack import CLASSIC, Move, load_table
from minigames.blackjack.odds.advice import advise
from minigames.blackjack.odds.chart import strategy_chart
from minigames.blackjack.odds.dealer import Dealer
from minigames.blackjack.odds.hands import count_cards
from minigames.blackjack.odds.position import Position
from minigames.blackjack.odds.table import TableOdds

VEGAS = load_table("vegas")
SPLIT_ONCE = replace(VEGAS, max_hands=2, surrender=False)
THREE_TO_TWO = replace(CLASSIC, natural_pays=Fraction(3, 2))


def cards(ranks):
    return tuple(parse_cards(" ".join(f"{rank}S" for rank in ranks)))


@pytest.mark.parametrize(
    ("rules", "ev"),
    [
        (THREE_TO_TWO, -0.019283539051),
        (replace(THREE_TO_TWO, double="any"), -0.003334915963),
        (SPLIT_ONCE, -0.004568862973),
        (VEGAS, -0.003302680373),
    ],
)
def test_the_edge_matches_the_reference(rules, ev):
    assert TableOdds(rules).ev == pytest.approx(ev, abs=1e-9)


@pytest.mark.parametrize(
    ("hit_below", "ev", "rates"),
    [
        (None, -0.042529760617, (0.436670121, 0.084129997, 0.479199882)),
        (17, -0.080091780097, (0.412518300, 0.094871620, 0.492610080)),
    ],
)
def test_classic_wins_pushes_and_loses_as_in_the_reference(hit_below, ev, rates):
    odds = TableOdds(CLASSIC, hit_below)
    assert (odds.ev, *astuple(odds.rates)) == pytest.approx((ev, *rates), abs=1e-9)


@pytest.mark.parametrize(("decks", "chance", "within"), [(1, 32 / 663, 1e-12), (6, 0.047489, 1e-6)])
def test_naturals_come_as_often_as_in_the_reference(decks, chance, within):
    odds = TableOdds(replace(CLASSIC, decks=decks))
    assert odds.chance.sum() == pytest.approx(1)
    assert odds.chance[odds.plays.hands.total[odds.deals] == 21].sum() == pytest.approx(chance, abs=within)


def test_the_dealer_busts_as_often_as_in_the_reference():
    deck = count_cards(DECK)
    busts = Dealer(CLASSIC, deck, np.eye(10, dtype=np.int64)).endings(deck[None])[0, 0]
    ace_to_five = [0.116540, 0.352973, 0.375588, 0.402803, 0.428905]
    assert busts == pytest.approx([*ace_to_five, 0.420823, 0.259854, 0.238627, 0.233442, 0.214264], abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "hand", "up", "values"),
    [
        (CLASSIC, "T6", "T", {"stand": -0.542952, "hit": -0.506929}),
        (CLASSIC, "457", "T", {"stand": -0.532973, "hit": -0.579651}),
        (CLASSIC, "T2", "4", {"stand": -0.211839, "hit": -0.193955}),
        (CLASSIC, "77", "T", {"stand": -0.509739, "hit": -0.514818}),
        (CLASSIC, "A7", "A", {"stand": -0.101015, "hit": -0.108386}),
        (SPLIT_ONCE, "88", "T", {"stand": -0.536853, "hit": -0.535361}),
        (SPLIT_ONCE, "88", "T", {"double": -1.070722, "split": -0.483199}),
        (SPLIT_ONCE, "AA", "6", {"split": 0.682366}),
    ],
)
def test_single_hands_match_the_reference(rules, hand, up, values):
    advice = advise(Position(rules, cards(hand), cards(up), tuple(map(Move, values))))
    assert advice.values == pytest.approx(values, abs=1e-6)


def test_the_chart_marks_totals_whose_move_depends_on_the_cards():
    chart = strategy_chart(TableOdds(CLASSIC))
    assert str(chart.sections["Hard"]["12"][chart.columns.index("4")]) == "S*"
    assert str(chart.sections["Hard"]["12"][chart.columns.index("T")]) == "H"
