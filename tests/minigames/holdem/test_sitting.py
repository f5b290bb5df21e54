import json
from itertools import pairwise
from random import Random

import pytest

from minigames.holdem.memory import Memory
from minigames.holdem.options import Table
from minigames.holdem.rules.events import BlindPosted
from minigames.holdem.sitting import PLAYER, Left, Rebought, Sitting

PLAYER_WINS = {"holes": ["AS AD", "KS KD"], "board": "2H 9S JD 4C 5H"}


def seated(chips=100, seed=2, **options):
    """Heads-up, the usual seed gives the player the first button."""
    sitting = Sitting(Table(**options), Random(seed))
    sitting.buy_in(chips)
    return sitting


def call_down(sitting):
    events = sitting.play_opponents()
    while sitting.in_hand:
        events += sitting.call() + sitting.play_opponents()
    return events


def resumed(sitting):
    return Sitting.from_data(json.loads(json.dumps(sitting.to_data())))


def test_the_opponents_share_a_bank_that_is_too_small_for_full_stacks():
    sitting = seated(opponents=3, bank=200)
    assert (sitting.stacks, sitting.bank) == ([100, 66, 66, 66], 2)
    assert sitting.opponents == {1: "marta", 2: "bram", 3: "vesper"}


def test_the_button_moves_one_seat_in_each_hand():
    sitting, buttons = seated(opponents=2), []
    sitting.memory.button = 2
    for _ in range(4):
        sitting.deal()
        buttons.append(sitting.hand.button)
        sitting.leave()
        sitting.buy_in(100)
    assert buttons == [0, 1, 2, 0]


def test_the_first_button_is_drawn_by_lot():
    sittings = [seated(seed=seed) for seed in range(40)]
    for sitting in sittings:
        sitting.deal()
    assert {sitting.hand.button for sitting in sittings} == set(range(6))


def test_the_player_buys_in_and_tops_up_to_the_largest_buy_in():
    sitting = Sitting(Table(), Random(1))
    assert sitting.buy_in_range == (20, 200)
    sitting.buy_in(50)
    assert sitting.buy_in_range == (1, 150)
    sitting.buy_in(150)
    assert (sitting.chips, sitting.buy_in_range, sitting.net) == (200, None, 0)
    with pytest.raises(ValueError, match="already has the largest buy-in"):
        sitting.buy_in(1)


def test_a_broke_opponent_rebuys_until_the_bank_is_empty_and_then_leaves():
    sitting = seated(20, opponents=1, max_buy_in=20, bank=25)
    sitting.deal(**PLAYER_WINS)
    assert (sitting.raise_to(20) + call_down(sitting))[-1] == Rebought(1, 5)
    assert (sitting.deal(**PLAYER_WINS) + call_down(sitting))[-1] == Left(1)
    assert (sitting.opponents, sitting.net) == ({}, 25)
    with pytest.raises(ValueError, match="every opponent has left"):
        sitting.deal()


def test_play_goes_on_past_empty_seats_and_no_chip_is_made_or_lost():
    sitting, hands_with_a_gap = seated(20, max_buy_in=20, bank=130), 0
    for _ in range(150):
        if not sitting.chips:
            sitting.buy_in(20)
        hands_with_a_gap += len(sitting.opponents) < 5
        sitting.deal()
        call_down(sitting)
        assert sitting.net + sum(sitting.stacks[1:]) + sitting.bank == 130
    assert hands_with_a_gap


def test_leaving_in_mid_hand_folds_even_out_of_turn():
    sitting = seated(opponents=1)
    sitting.deal(**PLAYER_WINS)
    sitting.call()
    assert (sitting.leave(), sitting.hand.folded, sitting.in_hand) == (98, {PLAYER}, False)
    assert (sitting.leave(), sitting.net) == (0, -2)


def test_leaving_when_all_in_plays_the_hand_out():
    sitting = seated(opponents=1)
    sitting.deal(**PLAYER_WINS)
    sitting.raise_to(100)
    assert sitting.leave() == 200


@pytest.mark.parametrize(
    ("steps", "refused", "cause"),
    [
        ([], Sitting.call, "no hand is in play"),
        (["leave"], Sitting.deal, "buy in first"),
        (["leave"], lambda sitting: sitting.buy_in(19), "from 20 to 200 chips, not 19"),
        ([], lambda sitting: sitting.buy_in(101), "from 1 to 100 chips, not 101"),
        ([], lambda sitting: sitting.deal(board="XX"), "not a card"),
        (["deal"], lambda sitting: sitting.buy_in(5), "only between hands"),
        (["deal"], Sitting.deal, "already in play"),
        (["deal"], Sitting.play_opponent, "the player's turn"),
        (["deal", "call"], Sitting.fold, "turn of seat 1"),
    ],
)
def test_what_is_not_allowed_names_the_cause_and_changes_nothing(steps, refused, cause):
    sitting = seated(opponents=1)
    for step in steps:
        getattr(sitting, step)()
    before = sitting.to_data()
    with pytest.raises(ValueError, match=cause):
        refused(sitting)
    assert sitting.to_data() == before


def test_a_sitting_resumed_at_every_move_has_the_same_cards_and_decisions():
    def step(sitting):
        if not sitting.in_hand:
            if not sitting.chips:
                sitting.buy_in(200)
            return sitting.deal()
        return sitting.call() if sitting.hand.to_act == PLAYER else sitting.play_opponent()

    straight, saved = seated(200), seated(200)
    for _ in range(60):
        saved = resumed(saved)
        assert step(saved) == step(straight)
    assert saved.to_data() == straight.to_data() and saved.to_data()["hands_dealt"] > 2


def test_the_players_moves_do_not_change_the_cards_of_later_hands():
    caller, leaver = seated(), seated()
    caller.deal(), call_down(caller), caller.leave()
    leaver.deal(), leaver.leave()
    for sitting in (caller, leaver):
        sitting.buy_in(100)
        sitting.deal()
    assert caller.hand.holes == leaver.hand.holes


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"seed": None}, "seed must be a whole number"),
        ({"table": {}}, "is missing"),
        ({"bank": 5000}, "do not add up"),
        ({"stacks": [300]}, "for 2 seats"),
        ({"stacks": [200, 100]}, "not dealt with the sitting's stacks"),
        ({"habits": [dict.fromkeys(("opens", "bets", "overbets", "folds"), -1.0)] * 2}, "from 0 to 1"),
        ({"hand": []}, "the saved hand must be an object"),
    ],
)
def test_a_damaged_save_is_refused(damage, cause):
    sitting = seated(opponents=1)
    sitting.deal()
    with pytest.raises(ValueError, match=cause):
        Sitting.from_data(sitting.to_data() | damage)


@pytest.mark.parametrize("seed", range(12))
def test_nobody_posts_the_big_blind_twice_running_when_three_become_two(seed):
    sitting, big_blinds, seats = seated(200, seed, opponents=2, bank=40), [], set()
    while sitting.opponents and sitting.chips and len(big_blinds) < 40:
        due, chips = sitting.blind_due, sitting.chips
        blinds = [each for each in sitting.deal() if isinstance(each, BlindPosted)]
        assert due == sum(each.amount for each in blinds if each.seat == 0) <= chips
        big_blinds.append(blinds[1].seat)
        seats.add(sum(map(bool, sitting.hand.starting_stacks)))
        call_down(sitting)
    assert all(before != after for before, after in pairwise(big_blinds)) and 3 in seats


def test_kept_stacks_shrink_to_fit_a_smaller_bank():
    memory = Memory({"1/2": [900, 0, 3]})
    assert Sitting(Table(opponents=3), Random(1), memory).stacks == [0, 900, 200, 3]
    stacks = Sitting(Table(opponents=3, bank=60), Random(1), memory).stacks
    assert sum(stacks) <= 60 and stacks[1] > stacks[2] >= stacks[3] > 0
