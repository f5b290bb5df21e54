import json
from random import Random

import pytest

from backroom.cards import card_codes, parse_cards, poker_hand
from minigames.holdem import Holdem
from minigames.holdem.rules.events import (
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
    Winner,
)
from minigames.holdem.rules.pots import Pot

HOLES, BOARD = ["AS AD", "KS KD", "2C 7D"], "2H 9S JD 4C 5H"


def play(hand, *moves):
    """Make moves written as "call", "fold" or the total to raise to. Returns the last one's events."""
    for move in moves:
        events = hand.raise_to(move) if isinstance(move, int) else getattr(hand, move)()
    return events


def call_down(hand):
    while not hand.is_over:
        hand.call()
    return hand


def random_move(hand, random):
    if random.random() < 0.1:
        return hand.fold(random.choice([seat for seat in hand.contenders if seat not in hand.all_in]))
    if hand.raise_range and random.random() < 0.3:
        return hand.raise_to(random.randint(*hand.raise_range))
    return hand.call()


def test_the_rules_load_neither_pygame_nor_esper(python):
    code = "import sys, minigames.holdem as h, minigames.holdem.sitting; h.Holdem([5, 5]); "
    run = python("-c", code + "print({'pygame', 'esper', 'pokerkit'} & set(sys.modules))")
    assert run.stdout == "set()\n", run.stderr


def test_the_deal_posts_the_blinds_and_gives_cards_from_the_left_of_the_button():
    hand = Holdem([100, 100, 40], blinds=(1, 2), button=2, holes=HOLES)
    assert hand.events == (
        BlindPosted(0, 1, big=False, all_in=False),
        BlindPosted(1, 2, big=True, all_in=False),
        *(HoleDealt(seat, tuple(parse_cards(codes))) for seat, codes in enumerate(HOLES)),
    )
    assert (hand.to_act, hand.to_call, hand.raise_range, hand.bets) == (2, 2, (4, 40), [1, 2, 0])


@pytest.mark.parametrize("small", [1, 2])
def test_heads_up_the_button_is_first_before_the_flop_and_last_after_it(small):
    hand = Holdem([50, 0, 50], blinds=(small, 2), button=2)
    assert (hand.bets, hand.to_act, hand.holes[1]) == ([2, 0, small], 2, ())
    play(hand, "call", "call")
    assert (hand.phase, hand.to_act, hand.folded, hand.all_in) == (Phase.FLOP, 0, set(), set())


def test_a_raise_is_at_least_as_large_as_the_last():
    hand = Holdem([100, 100, 100], button=2)
    hand.raise_to(10)
    assert hand.raise_range == (18, 100)


def test_a_short_all_in_does_not_reopen_the_betting():
    hand = Holdem([14, 100, 100], button=2)
    play(hand, 10, 14)
    assert hand.raise_range == (22, 100)
    hand.call()
    assert (hand.to_act, hand.to_call, hand.raise_range) == (2, 4, None)
    with pytest.raises(ValueError, match="does not reopen"):
        hand.raise_to(30)


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_the_betting():
    hand = Holdem([18, 100, 100, 14], button=3)
    play(hand, 10, 14, 18, "call")
    assert (hand.to_act, hand.raise_range) == (2, (26, 100))


def test_a_blind_that_takes_the_last_chip_can_end_the_hand_at_the_deal():
    hand = Holdem([1, 50], holes=HOLES[:2], board=BOARD)
    assert (hand.is_over, hand.to_act, hand.to_call, hand.stacks) == (True, None, 0, [2, 49])


def test_a_bet_that_nobody_calls_is_returned_and_no_cards_are_shown():
    hand = Holdem([100, 100])
    assert play(hand, 30, "fold") == (
        Acted(1, Action.FOLD, 0, 2, False, Phase.PREFLOP, owed=28, pot=32),
        UncalledReturned(0, 28),
        BetsCollected((2, 2), (Pot(4, (0,)),)),
        PotAwarded(0, 4, (Winner(0, 4, None),)),
    )
    assert (hand.stacks, hand.board, hand.folded, hand.pots) == ([102, 98], (), {1}, ())


def test_a_short_stack_can_win_only_the_main_pot():
    hand = Holdem([20, 100, 100], button=0, holes=HOLES, board=BOARD)
    play(hand, 20, 50, "call")
    assert (hand.pots, hand.all_in) == ((Pot(60, (0, 1, 2)), Pot(60, (1, 2))), {0})
    assert card_codes(hand.board) == "2H 9S JD"
    assert call_down(hand).events[-2:] == (
        PotAwarded(1, 60, (Winner(1, 60, poker_hand("KS KD JD 9S 5H")),)),
        PotAwarded(0, 60, (Winner(0, 60, poker_hand("AS AD JD 9S 5H")),)),
    )
    assert hand.stacks == [60, 110, 50]


def test_with_no_betting_left_the_cards_are_turned_up_before_the_board():
    events = play(Holdem([20, 30], holes=HOLES[:2], board=BOARD), 20, "call")
    kinds = [Acted, BetsCollected, *[TurnedUp] * 2, *[StreetDealt] * 3, *[Shown] * 2, PotAwarded]
    assert [type(event) for event in events] == kinds


@pytest.mark.parametrize(("button", "stacks"), [(1, [10, 10, 9, 11]), (3, [9, 11, 10, 10])])
def test_the_odd_chip_goes_to_the_first_winner_left_of_the_button(button, stacks):
    hand = Holdem([10] * 4, button=button, holes=["2C 3C", "2D 3D", "2H 3H", "4C 5D"], board="AS KS QS JS TS")
    play(hand, "call", "call", "fold")
    assert call_down(hand).stacks == stacks


def test_two_odd_chips_go_one_each_to_the_first_two_winners():
    hand = Holdem([10] * 4, button=3, board="AS KS QS JS TS")
    play(hand, "call", "call", "call", "call", "fold")
    assert call_down(hand).stacks == [8, 11, 11, 10]


def test_a_fold_out_of_turn_leaves_the_turn_where_it_was():
    hand = Holdem([50, 50, 50], button=0)
    hand.fold(2)
    assert (hand.to_act, hand.to_call, hand.folded) == (0, 2, {2})


def test_whoever_folds_whenever_the_events_account_for_every_chip():
    random = Random(3)
    for _ in range(300):
        hand = Holdem([random.randint(1, 30) for _ in range(random.randint(2, 6))], random=random)
        events, stacks = list(hand.events), list(hand.starting_stacks)
        while not hand.is_over:
            events += random_move(hand, random)
        for event in events:
            match event:
                case BlindPosted(seat, chips) | Acted(seat, _, chips):
                    stacks[seat] -= chips
                case UncalledReturned(seat, chips):
                    stacks[seat] += chips
                case PotAwarded(winners=winners):
                    for winner in winners:
                        stacks[winner.seat] += winner.amount
        assert stacks == hand.stacks and sum(stacks) == sum(hand.starting_stacks)


@pytest.mark.parametrize(
    ("moves", "move", "cause"),
    [
        ([], lambda hand: hand.raise_to(3), "from 4 to 40, not 3"),
        ([], lambda hand: hand.raise_to(41), "from 4 to 40, not 41"),
        ([], lambda hand: hand.raise_to(10.0), "whole number"),
        ([], lambda hand: hand.fold(3), "seat from 0 to 2, not 3"),
        (["fold"], lambda hand: hand.fold(2), "not in the hand"),
        ([40], lambda hand: hand.fold(2), "it is all in"),
        ([40, "fold"], lambda hand: hand.raise_to(80), "nobody else has chips"),
        (["call", 100], lambda hand: hand.raise_to(200), "calling takes all its chips"),
        (["fold", "fold"], lambda hand: hand.call(), "the hand is over"),
    ],
)
def test_an_illegal_move_names_the_cause_and_changes_nothing(moves, move, cause):
    hand = Holdem([100, 100, 40], button=2)
    if moves:
        play(hand, *moves)
    before = (hand.events, hand.stacks, hand.bets, hand.to_act)
    with pytest.raises(ValueError, match=cause):
        move(hand)
    assert (hand.events, hand.stacks, hand.bets, hand.to_act) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"stacks": [10]}, "2 to 10 seats"),
        ({"stacks": [10, -1]}, "stack of seat 1"),
        ({"stacks": [10, 0]}, "two seats with chips"),
        ({"stacks": [0, 5, 5]}, "button must be at a seat with chips"),
        ({"blinds": 2}, "the small and the big blind"),
        ({"blinds": (0, 2)}, "the small blind must"),
        ({"blinds": (3, 2)}, "the big blind must"),
        ({"button": 2}, "button must be a seat from 0 to 1"),
        ({"random": 7}, "random.Random"),
        ({"holes": ["AS KS"]}, "each of 2 seats"),
        ({"holes": ["AS", "KS KD"]}, "seat 0 needs two hole cards"),
        ({"stacks": [5, 5, 0], "holes": HOLES}, "seat 2 has no chips"),
        ({"holes": HOLES[:2], "board": "AS"}, "AS is dealt twice"),
        ({"board": BOARD + " 6H"}, "at most 5 cards"),
    ],
)
def test_a_bad_argument_names_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Holdem(**{"stacks": [10, 10]} | arguments)


def test_a_hand_saved_at_any_move_goes_on_in_the_same_way():
    random = Random(5)
    for seed in range(15):
        hand = Holdem([30, 0, 12, 50], button=2, random=random)
        while not hand.is_over:
            resumed = Holdem.from_data(json.loads(json.dumps(hand.to_data())))
            for each in (hand, resumed):
                random_move(each, Random(f"{seed} {len(each.events)}"))
            assert (resumed.events, resumed.stacks) == (hand.events, hand.stacks)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"stacks": "many"}, "stacks must be a list"),
        ({"board": "2H 9S"}, "board is incomplete"),
        ({"holes": ["", "KS KD"]}, "holes is incomplete"),
        ({"holes": ["KS KD", "KS KD"]}, "dealt twice"),
        ({"moves": [{"seat": 0}]}, "is missing"),
        ({"moves": [{"seat": 0, "action": "raise", "bet": 500}]}, "not 500"),
        ({"moves": [{"seat": 1, "action": "call", "bet": 2}]}, "moves is incomplete or does not fit"),
        ({"moves": [{"seat": 0, "action": "dance", "bet": 2}]}, "moves is incomplete or does not fit"),
    ],
)
def test_a_damaged_save_is_refused(damage, cause):
    with pytest.raises(ValueError, match=cause):
        Holdem.from_data(Holdem([50, 50], holes=HOLES[:2], board=BOARD).to_data() | damage)


def test_a_short_all_in_does_not_reopen_the_betting_for_a_seat_that_has_limped_or_checked():
    hand = Holdem([200, 200, 200, 200, 13], blinds=(5, 10), button=0)
    hand.call(), hand.raise_to(13), hand.call(), hand.fold()
    assert (hand.to_act, hand.raise_range) == (2, (23, 200))
    hand.call()
    assert (hand.to_act, hand.to_call, hand.raise_range) == (3, 3, None)

    hand = Holdem([200, 200, 14], blinds=(5, 10), button=0)
    hand.call(), hand.call(), hand.call(), hand.call(), hand.raise_to(4)
    assert (hand.to_act, hand.raise_range) == (0, (14, 190))
    hand.call()
    assert (hand.to_act, hand.to_call, hand.raise_range) == (1, 4, None)


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_it():
    hand = Holdem([200, 200, 200, 200, 16, 21], blinds=(5, 10), button=0)
    hand.call(), hand.raise_to(16), hand.raise_to(21), hand.call(), hand.fold(), hand.fold()
    assert (hand.to_act, hand.raise_range) == (3, (31, 200))


def test_a_short_big_blind_does_not_lower_the_call():
    hand = Holdem([100, 100, 3], blinds=(5, 10), button=0)
    assert (hand.to_call, hand.raise_range) == (10, (20, 100))
    hand.call()
    assert hand.to_call == 5
    hand.call()
    assert [(pot.amount, pot.eligible) for pot in hand.pots] == [(9, (0, 1, 2)), (14, (0, 1))]


def test_a_saved_hand_that_was_begun_by_the_looser_rules_is_finished_by_them():
    moves = [(0, "call", 5), (1, "raise", 15)]
    saved = Holdem([100, 100, 3], blinds=(5, 10), button=0).to_data()
    del saved["by_the_book"]
    saved["moves"] = [dict(zip(("seat", "action", "bet"), move, strict=True)) for move in moves]
    hand = Holdem.from_data(saved)
    assert (hand.to_act, hand.to_call, hand.to_data()) == (0, 10, saved)
