import json
from random import Random

import pytest

from backroom.cards import card_codes, parse_cards
from minigames.stud.rules.events import BetPlaced, Folded, Settled, Turned
from minigames.stud.rules.hand import Phase, Stud
from minigames.stud.rules.made_hand import MadeHand
from minigames.stud.rules.pay_table import Line, PayTable
from minigames.stud.rules.stakes import affordable_bets, largest_ante


def played(stack, *bets, **options):
    hand = Stud(10, Random(1), stack=stack, **options)
    for times in bets:
        hand.bet(times)
    return hand


def cards(codes):
    return tuple(parse_cards(codes))


@pytest.mark.parametrize(
    ("stack", "line", "pays", "making"),
    [
        ("AS KS QS JS TS", "royal_flush", 500, "AS KS QS JS TS"),
        ("AH 2H 3H 4H 5H", "straight_flush", 100, "AH 2H 3H 4H 5H"),
        ("2S 2H KD 2D 2C", "four_of_a_kind", 40, "2S 2H 2D 2C"),
        ("3S 2H 3D 2D 3C", "full_house", 10, "3S 2H 3D 2D 3C"),
        ("2C 5C 9C JC KC", "flush", 6, "2C 5C 9C JC KC"),
        ("AS KH QS JS TS", "straight", 4, "AS KH QS JS TS"),
        ("5S AH 3D 2D 4C", "straight", 4, "5S AH 3D 2D 4C"),
        ("4S 9H 4D KD 4C", "three_of_a_kind", 3, "4S 4D 4C"),
        ("2S 3H AD 3D 2C", "two_pair", 2, "2S 3H 3D 2C"),
        ("AS 3H 7D 9D AC", "high_pair", 1, "AS AC"),
        ("2S 3H JD JC 9C", "high_pair", 1, "JD JC"),
        ("TS TH 2D 5D AC", "middle_pair", 0, "TS TH"),
        ("6S 2H 6D 9D AC", "middle_pair", 0, "6S 6D"),
    ],
)
def test_each_line_pays_on_the_ante_and_every_bet(stack, line, pays, making):
    result = played(stack, 3, 1, 2).result
    assert result == Settled(MadeHand(Line(line), cards(making)), staked=70, payout=70 + 70 * pays)
    assert result.net == 70 * pays


@pytest.mark.parametrize("stack", ["5S 5H AD KD QC", "AS KH QD JD 9C", "QS KH AD 2D 3C", "2C 5C 9C JC KD"])
def test_less_than_a_pair_of_sixes_loses_everything(stack):
    assert played(stack, 1, 2, 3).result == Settled(None, staked=70, payout=0)


def test_each_bet_turns_one_card_and_the_last_settles():
    hand = played("JS 4H JD 4C 9S")
    jacks = MadeHand(Line.HIGH_PAIR, cards("JS JD"))
    two_pair = MadeHand(Line.TWO_PAIR, cards("JS 4H JD 4C"))
    third, fourth, fifth = cards("JD 4C 9S")
    assert (hand.phase, hand.hole_cards, hand.board) == (Phase.THIRD_STREET, cards("JS 4H"), ())
    assert hand.bet(1) == (BetPlaced(0, 1, 10), Turned(0, third, jacks))
    assert (hand.phase, hand.board, hand.staked, hand.result) == (Phase.FOURTH_STREET, (third,), 20, None)
    assert hand.bet(3) == (BetPlaced(1, 3, 30), Turned(1, fourth, two_pair))
    assert (hand.phase, hand.is_over) == (Phase.FIFTH_STREET, False)
    assert hand.bet(2) == (BetPlaced(2, 2, 20), Turned(2, fifth, two_pair), Settled(two_pair, 70, 210))
    assert (hand.phase, hand.is_over, hand.bets) == (Phase.SHOWDOWN, True, (1, 3, 2))


def test_a_fold_loses_the_stakes_even_with_a_paying_hand():
    hand = played("AS AH AD AC 9S", 2)
    assert hand.fold() == (Folded(), Settled(None, staked=30, payout=0))
    assert (hand.phase, hand.board, hand.result.net) == (Phase.FOLDED, cards("AD"), -30)


@pytest.mark.parametrize(
    ("seen", "line"),
    [
        ("6S 6H", Line.MIDDLE_PAIR),
        ("5S 5H", None),
        ("2S 2H 2D", Line.THREE_OF_A_KIND),
        ("2S 2H 2D 2C", Line.FOUR_OF_A_KIND),
        ("AS KS QS JS", None),
    ],
)
def test_a_line_counts_as_made_only_by_the_cards_seen(seen, line):
    hand = played(f"{seen} TS", *[1] * (len(cards(seen)) - 2))
    assert hand.made == (line and MadeHand(line, cards(seen)))


@pytest.mark.parametrize("times", [0, 4, -1, 2.0, True, "2", None])
def test_a_bet_of_other_than_one_to_three_antes_changes_nothing(times):
    hand = played("", 1)
    before = hand.to_data()
    with pytest.raises(ValueError, match="1 to 3 times the ante"):
        hand.bet(times)
    assert hand.to_data() == before


@pytest.mark.parametrize("move", [Stud.bet, Stud.fold])
def test_a_finished_hand_takes_no_move(move):
    folded = played("")
    folded.fold()
    for hand, cause in ((folded, "was folded"), (played("", 1, 1, 1), "is over")):
        before = hand.to_data()
        with pytest.raises(ValueError, match=cause):
            move(hand)
        assert hand.to_data() == before


@pytest.mark.parametrize("ante", [0, -5, 1.5, True])
def test_the_ante_is_a_whole_number_above_zero(ante):
    with pytest.raises(ValueError, match="the ante"):
        Stud(ante)


def test_the_seed_decides_the_cards_that_follow_the_stack():
    def dealt(seed):
        return cards(Stud(1, Random(seed), stack="AS KS").to_data()["cards"])

    assert dealt(1) == dealt(1) != dealt(2)
    assert all(dealt(seed)[:2] == cards("AS KS") and len(set(dealt(seed))) == 5 for seed in range(100))


def test_a_long_stack_carries_over_to_the_next_hand():
    hand = played("AS KS QS JS TS AS AH")
    assert card_codes(played(hand.stack_left).hole_cards) == "AS AH"


def test_a_changed_line_pays_its_new_odds_and_the_others_stay():
    pays = {"straight": 6, "high_pair": 0}
    assert played("5S 6H 7D 8D 9C", 1, 1, 1, pays=pays).result.net == 240
    assert played("AS AH 7D 8D 9C", 1, 1, 1, pays=pays).result.net == 0
    assert played("AS AH 7D 7C 9C", 1, 1, 1, pays=PayTable(pays)).result.net == 80


@pytest.mark.parametrize(("purse", "ante"), [(0, 0), (3, 0), (4, 1), (103, 25), (104, 26)])
def test_the_largest_ante_leaves_three_more(purse, ante):
    assert largest_ante(purse) == ante


@pytest.mark.parametrize(
    ("purse", "streets_left", "bets"),
    [(29, 3, ()), (30, 3, (1,)), (49, 3, (1, 2)), (50, 3, (1, 2, 3)), (30, 2, (1, 2)), (30, 1, (1, 2, 3))],
)
def test_a_bet_is_affordable_only_with_the_later_streets_covered(purse, streets_left, bets):
    assert affordable_bets(purse, 10, streets_left) == bets


def test_the_largest_affordable_bets_never_strand_a_player():
    for purse in range(4, 45):
        for ante in range(1, largest_ante(purse) + 1):
            hand = Stud(ante, Random(purse))
            while not hand.is_over:
                hand.bet(max(hand.affordable_bets(purse - hand.staked)))
            assert hand.staked == ante * min(10, purse // ante)
            assert hand.affordable_bets(1000) == ()


@pytest.mark.parametrize("bets", [(), (2,), (2, 3)])
def test_a_saved_hand_resumes_with_the_same_cards_and_pays(bets):
    hand = played("7S 7H", *bets, pays={"middle_pair": 9})
    resumed = Stud.from_data(json.loads(json.dumps(hand.to_data())))
    while not hand.is_over:
        assert resumed.phase is hand.phase
        assert resumed.bet(1) == hand.bet(1)
    assert resumed.pays == hand.pays != PayTable()


def test_a_finished_hand_is_saved_with_its_result_and_the_rest_of_the_stack():
    folded = played("AS AH 2D 5C 9S KD", 3)
    folded.fold()
    for hand in (folded, played("AS AH 2D 5C 9S KD", 3, 3, 3)):
        resumed = Stud.from_data(hand.to_data())
        assert (resumed.phase, resumed.result, resumed.stack_left) == (hand.phase, hand.result, "KD")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"ante": 0}, "the ante"),
        ({"cards": "AS KS QS JS"}, "4 cards"),
        ({"cards": "AS KS QS JS AS"}, "AS comes twice"),
        ({"stack": "1X"}, "not a card"),
        ({"bets": [4]}, "1 to 3"),
        ({"bets": [1, 1, 1, 1]}, "is over"),
        ({"bets": [1, 1, 1], "folded": True}, "can't fold"),
        ({"pays": {"flush": 6}}, "lacks royal_flush"),
    ],
)
def test_a_save_that_the_rules_could_not_reach_is_refused(damage, cause):
    with pytest.raises(ValueError, match=f"damaged.*{cause}"):
        Stud.from_data(played("").to_data() | damage)


def test_a_save_with_a_part_missing_or_of_the_wrong_kind_is_refused():
    whole = played("", 1).to_data()
    saves = [None, [], "AS", *({key: whole[key] for key in whole if key != lost} for lost in whole)]
    saves += [whole | {key: junk} for key in whole for junk in (None, 1.5, "x", [[]], {"a": []})]
    for save in saves:
        with pytest.raises(ValueError, match="damaged"):
            Stud.from_data(save)


def test_the_rules_and_the_odds_load_no_pygame_esper_or_numpy(python):
    script = (
        "import sys; from minigames.stud import options; from minigames.stud.rules.hand import Stud;"
        " from minigames.stud.commands import cli;"
        "from minigames.stud.odds.advice import advise; advise(Stud(1));"
        "print({'pygame', 'esper', 'numpy'} & sys.modules.keys())"
    )
    assert python("-c", script).stdout == "set()\n"
