import json
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import inf
from random import Random
from statistics import fmean

import pytest

from backroom.cards import DECK, Card, Rank, Suit, card_codes
from minigames.stud.commands.cli import main
from minigames.stud.odds.advice import advise
from minigames.stud.odds.holding import holding_of, outs
from minigames.stud.odds.outlook import FOLD
from minigames.stud.odds.table import table_odds
from minigames.stud.rules.hand import Stud
from minigames.stud.rules.made_hand import made_hand
from minigames.stud.rules.pay_table import PayTable

ANTE = 10


def played(stack, bets, pays=None):
    hand = Stud(ANTE, Random(1), stack=stack, pays=pays)
    for times in bets:
        hand.bet(times)
    return hand


def line_of(cards):
    made = made_hand(cards)
    return made and made.line


def brute_force(hand, purse):
    """Tries every move against every card. A bet that leaves too little for the next is no move."""
    gold = inf if purse is None else hand.staked + purse
    unseen = [card for card in DECK if card not in hand.seen]

    def final_gain(drawn):
        five = [*hand.seen, *(unseen[index] for index in drawn)]
        if len(hand.seen) == 2:
            # Playing out 19,600 hands would take too long, so this asks what settles them.
            return hand.pays.gain(line_of(five))
        result = played(card_codes(five), (1, 1, 1), hand.pays).result
        return result.net / result.staked

    places, to_come = range(len(unseen)), 5 - len(hand.seen)
    finals = {frozenset(drawn): final_gain(drawn) for drawn in combinations(places, to_come)}

    @cache
    def onward(drawn):
        return [drawn | {index} for index in places if index not in drawn]

    @cache
    def last_card(drawn):
        return fmean([finals[more] for more in onward(drawn)])

    @cache
    def after_bet(drawn, staked):
        if len(drawn) == to_come - 1:
            return staked * last_card(drawn)
        return fmean([max(moves(more, staked).values()) for more in onward(drawn)])

    @cache
    def moves(drawn, staked):
        later = to_come - len(drawn) - 1
        bets = [times for times in (1, 2, 3) if (staked + times + later) * ANTE <= gold]
        return {FOLD: -staked} | {times: after_bet(drawn, staked + times) for times in bets}

    return moves(frozenset(), hand.staked // ANTE)


def test_the_usual_table_has_the_published_edge_and_average_bet():
    odds = table_odds(PayTable())
    assert (round(odds.ev, 4), round(odds.average_bet, 2)) == (-0.0491, 3.59)


def test_a_changed_table_is_worth_the_mean_of_the_coachs_first_moves():
    pays = PayTable({"straight": 6, "middle_pair": 1})
    deals = Counter(holding_of(two) for two in combinations(DECK, 2))
    examples = {holding_of(two): card_codes(two) for two in combinations(DECK, 2)}
    best = [max(advise(played(examples[holding], (), pays)).values.values()) for holding in deals]
    assert table_odds(pays).ev == pytest.approx(fmean(best, list(deals.values())))


def test_the_outs_of_any_four_cards_agree_with_the_rules():
    for ranks in combinations_with_replacement(Rank, 4):
        fours = [[Card(suit, rank) for suit, rank in zip(Suit, ranks, strict=True)]]
        if len(set(ranks)) == 4:
            fours.append([Card(Suit.SPADES, rank) for rank in ranks])
        for four in fours:
            # Last cards of one rank differ only by whether they can complete a flush.
            flush = four[0].suit if four[0].suit is four[1].suit else None
            alike = {}
            for card in DECK:
                if card.rank not in ranks or card not in four:
                    alike.setdefault((card.rank, card.suit is flush), []).append(card)
            lines = Counter()
            for last in alike.values():
                lines[line_of([*four, last[0]])] += len(last)
            assert Counter(line for count, line in outs(holding_of(four)) for _ in range(count)) == lines


@pytest.mark.parametrize(
    ("seen", "bets", "pays", "purse"),
    [
        ("TS JS QS KS", (1, 3), None, None),
        ("2S 7H 9D KC", (1, 1), None, None),
        ("4S 4H 9D KC", (3, 1), None, 25),
        ("AS 2S 4S", (1,), {"straight_flush": 20, "flush": 9}, None),
        ("3S 3H QD", (2,), None, 39),
        ("TH JH", (), None, None),
        ("5S 5D", (), {"middle_pair": 1, "two_pair": 0}, 50),
    ],
)
@pytest.mark.slow(keep=2)
def test_the_coach_agrees_with_brute_force(seen, bets, pays, purse):
    hand = played(seen, bets, pays)
    advice, expected = advise(hand, purse), brute_force(hand, purse)
    assert dict(advice.values) == pytest.approx(expected)
    assert expected[advice.best] == pytest.approx(max(expected.values()))


@pytest.mark.parametrize(("seen", "best"), [("2S 2H", 3), ("KS 2H", 1), ("6S 5S", 1), ("6S 5H", FOLD)])
def test_the_coach_opens_as_the_published_strategy_does(seen, best):
    assert advise(played(seen, ())).best == best


def test_the_coach_does_not_see_the_cards_that_are_face_down():
    assert advise(played("AS KS QS JS TS", (1,))) == advise(played("AS KS QS 2D 7C", (1,)))


def test_the_coach_can_only_fold_with_too_little_to_finish():
    advice = advise(played("AS AH", ()), purse=3 * ANTE - 1)
    assert (advice.values, advice.best) == ({FOLD: -1}, FOLD)


def test_the_coach_bets_where_folding_is_worth_the_same():
    advice = advise(played("JS 6H 7D 2C", (1, 1)))
    assert (advice.values[FOLD], advice.values[1], advice.best) == (-3, -3, 1)


def test_the_coach_refuses_a_finished_hand():
    with pytest.raises(ValueError, match="the hand is over"):
        advise(played("", (1, 1, 1)))


def test_the_command_prints_the_table_and_its_edge(capsys):
    assert main(["odds"]) == 0
    out, err = capsys.readouterr()
    assert all(words in out for words in ("500 to 1", "push", "House edge", "4.91%", "3.59 antes"))
    assert "Warning" not in out and not err


def test_the_command_warns_of_a_table_that_favours_the_player(capsys):
    assert main(["odds", "--pay", "straight=10"]) == 0
    out = capsys.readouterr().out
    assert all(words in out for words in ("10 to 1 (usually 4 to 1)", "Player's edge", "favours the player"))


def test_with_json_the_warning_goes_to_stderr(capsys):
    assert main(["odds", "--json", "--pay", "straight=6", "--pay", "two_pair=3"]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert report["ev"] > 0 and "favours the player" in err
    assert report["pays"] == PayTable({"straight": 6, "two_pair": 3}).to_data()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "COMMAND"),
        ("odds --pay", "expected one argument"),
        ("odds --pay straight", "such as straight=6, not 'straight'"),
        ("odds --pay straight=1.5", "a whole number"),
        ("odds --pay straight=-1", "straight must pay"),
        ("odds --pay flsh=6", "Did you mean flush?"),
        ("odds --table vegas", "unrecognized"),
    ],
)
def test_bad_arguments_get_a_message_and_exit_2(words, message, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    out, err = capsys.readouterr()
    assert (stop.value.code, out) == (2, "")
    assert message in err
