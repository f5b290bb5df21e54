from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, strategies as st

from backroom.cards import DECK, card_codes, parse_cards
from minigames.blackjack import CLASSIC, Blackjack, Move, Phase, load_table
from playing import LOSE, PUSH, WIN, through_json

TABLES = ["classic", "arcade", "house", "open", "vegas"]


def dealt(stack, table="classic", bet=10, balance=100, **changes):
    game = Blackjack(balance, Random(0), rules=replace(load_table(table), **changes), stack=stack)
    game.place_bet(bet)
    game.start_new_round()
    return game


def played(stack, moves, *args, **options):
    game = dealt(stack, *args, **options)
    for move in moves.split():
        game.play(move)
    return game


def test_importing_the_rules_loads_no_pygame_esper_or_numpy(python):
    script = "import sys, minigames.blackjack; print({'pygame', 'esper', 'numpy'} & set(sys.modules))"
    assert python("-c", script).stdout == "set()\n"


def test_a_new_game_has_no_bet_no_cards_and_no_result():
    game = Blackjack(100)
    assert (game.balance, game.bet, game.player_hand, game.dealer_hand) == (100, 0, (), ())
    assert not (
        game.is_round_in_progress or game.is_round_over or game.is_player_winner or game.result_message
    )


def test_a_negative_balance_is_refused():
    with pytest.raises(ValueError, match="balance"):
        Blackjack(-1)


def test_the_balance_can_be_set_but_not_below_zero():
    game = Blackjack(100)
    game.balance = 40
    with pytest.raises(ValueError):
        game.balance = -1
    assert game.balance == 40


def test_a_bet_is_held_to_the_balance_as_last_set():
    game = Blackjack(100)
    game.balance = 5
    with pytest.raises(ValueError, match="more than the balance of 5"):
        game.place_bet(6)


@pytest.mark.parametrize("bet", [0, -1, 101, True, 1.5, 10.0, "10", None])
def test_a_bad_bet_is_refused_and_changes_nothing(bet):
    game = Blackjack(100)
    game.place_bet(7)
    with pytest.raises(ValueError):
        game.place_bet(bet)
    assert (game.bet, game.balance) == (7, 100)


@pytest.mark.parametrize(
    "move", ["hit", "stand", "double", "split", "surrender", "insure", "start_new_round"]
)
def test_nothing_can_be_played_before_a_bet(move):
    with pytest.raises(RuntimeError):
        getattr(Blackjack(100), move)()


def test_a_round_in_progress_takes_no_new_bet_or_deal():
    game = dealt(WIN)
    with pytest.raises(RuntimeError):
        game.place_bet(5)
    with pytest.raises(RuntimeError):
        game.start_new_round()


@pytest.mark.parametrize("move", ["hit", "stand"])
def test_a_finished_round_takes_no_move(move):
    game = played(WIN, "stand")
    with pytest.raises(RuntimeError, match="no round"):
        game.play(move)
    assert game.balance == 110


def test_betting_again_cannot_take_the_balance_below_zero():
    game = played(LOSE, "stand", bet=60)
    with pytest.raises(ValueError, match="more than the balance"):
        game.start_new_round()
    assert game.balance == 40


def test_the_deal_is_player_hole_player_up():
    game = dealt("2S 3H 4D 5C")
    assert (card_codes(game.player_hand), card_codes(game.dealer_hand)) == ("2S 4D", "3H 5C")
    assert game.is_round_in_progress and game.balance == 100


@pytest.mark.parametrize(
    ("cards", "value"),
    [
        ("", 0),
        ("AS", 11),
        ("AS 6H", 17),
        ("AS 6H TD", 17),
        ("AS AH", 12),
        ("AS AH AD AC 7S", 21),
        ("KS QH 2D", 22),
    ],
)
def test_aces_count_eleven_or_one(cards, value):
    assert Blackjack(0).calculate_hand_value(parse_cards(cards)) == value


@pytest.mark.parametrize(
    ("stack", "moves", "balance", "message"),
    [
        ("AS 9H KD 8C", "", 110, "Blackjack!"),
        ("9S AH 9D KC", "", 90, "dealer has Blackjack"),
        ("AS AH KD KC", "", 100, "both have Blackjack"),
        ("TS 6H 2D TC KH", "stand", 110, "dealer busts with 26"),
        (WIN, "stand", 110, "19 beats the dealer's 17"),
        (LOSE, "stand", 90, "dealer's 19 beats your 17"),
        (PUSH, "stand", 100, "both have 18"),
        ("TS 6H 9D 2C 5H", "hit", 90, "bust with 24"),
        ("TS AH 8D 6C", "stand", 110, "18 beats the dealer's 17"),
    ],
)
def test_each_ending_moves_the_balance_by_its_net(stack, moves, balance, message):
    game = played(stack, moves)
    assert game.is_round_over and game.balance == balance
    assert game.is_player_winner == (balance > 100) and message in game.result_message


def test_a_bust_loses_before_the_dealer_draws():
    game = played("TS 6H 9D 2C 5H", "hit")
    assert (len(game.player_hand), len(game.dealer_hand)) == (3, 2)


def test_the_dealer_draws_to_seventeen():
    assert played("TS 2H 9D 3C 4S 5S 2S AH", "stand").dealer_total == 17


def test_a_table_may_have_the_dealer_hit_soft_seventeen():
    assert played("TS AH 8D 6C 3S", "stand", dealer_hits_soft_17=True).dealer_total == 20


def test_twenty_one_stands_by_itself_only_where_the_table_says():
    assert played("5S 9H 6D 8C TH", "hit").is_round_in_progress
    assert played("5S 9H 6D 8C TH", "hit", "arcade").is_round_over


def test_the_next_round_forgets_the_last_winner_and_goes_on_with_the_stack():
    game = played(f"{WIN} {LOSE}", "stand")
    game.start_new_round()
    assert not game.is_player_winner and not game.result_message and game.player_total == 17


@pytest.mark.parametrize(
    ("table", "stack", "moves", "bet", "net"),
    [
        ("arcade", "AS 9H KD 8C", "", 5, 7),
        ("arcade", "5S 9H 6D 8C TH", "double", 10, 20),
        ("arcade", "TS 9H 6D 8C TH", "double", 10, -20),
        ("arcade", "AS 9H AD 8C KH KD", "split", 10, 20),
        ("arcade", "AS 9H AD 8C 5H 5D 4S TS", "split hit hit stand", 10, 0),
        ("open", "AS TH KD 6C 5S", "stand", 10, -10),
        ("open", PUSH, "stand", 10, -10),
        ("vegas", "TS 9H 6D TC", "surrender", 5, -3),
        ("vegas", "TS KH 9D AC", "insure", 10, 0),
        ("vegas", "TS KH 9D AC", "insure", 5, -1),
        ("vegas", "TS KH 9D AC", "decline", 10, -10),
        ("vegas", "TS 6H 9D AC", "insure stand", 10, 5),
        ("vegas", "AS KH KD AC", "insure", 10, 10),
        ("vegas", "AS 6H KD AC", "insure", 10, 10),
        ("vegas", "AS 9H AD 8C KH AH", "split", 10, 0),
        ("vegas", "AS TH AD 6C KH KD 5S", "split", 10, 0),
        ("vegas", "KS 9H TD 8C AH 9S", "split stand stand", 10, 20),
        ("vegas", "8S 9H 8D 8C 3H TS TH TD", "split double hit", 10, 10),
        ("vegas", "8S 6H 8D TC TH TS TD KS", "split hit hit", 10, -20),
    ],
)
def test_each_extra_move_pays_what_its_table_says(table, stack, moves, bet, net):
    game = played(stack, moves, table, bet)
    assert game.is_round_over and (game.net, game.balance) == (net, 100 + net)


@pytest.mark.parametrize(
    ("table", "changes", "stack", "moves", "legal"),
    [
        ("classic", {}, "8S 9H 8D 8C", "", "hit stand"),
        ("arcade", {}, "KS 9H QD 8C", "", "hit stand double"),
        ("arcade", {}, "8S 9H 8D 7C 8H", "split", "hit stand"),
        ("vegas", {}, "KS 9H QD 8C", "", "hit stand double split surrender"),
        ("vegas", {}, "2S 9H 3D 8C 4H", "hit", "hit stand"),
        ("vegas", {}, "8S 9H 8D 7C 8H 8C 8S", "split split split", "hit stand double"),
        ("vegas", {}, "8S 9H 8D AC", "", "insure decline"),
        ("vegas", {"bet": 1}, "8S 9H 7D AC", "", "hit stand double surrender"),
        ("vegas", {"bet": 51}, "8S 9H 8D 7C", "", "hit stand surrender"),
        ("vegas", {"bet": 70}, "8S 9H 8D AC", "", "hit stand surrender"),
        ("vegas", {"resplit_aces": True}, "AS 9H AD 8C AH", "split", "stand split"),
        ("vegas", {"double": "9-11"}, "4S 9H 5D 8C", "", "hit stand double surrender"),
        ("vegas", {"double": "10-11"}, "4S 9H 5D 8C", "", "hit stand surrender"),
        ("vegas", {"double": "9-11"}, "AS 9H 9D 8C", "", "hit stand surrender"),
        ("vegas", {"house_bank": 15}, "8S 9H 8D 7C", "", "hit stand surrender"),
    ],
)
def test_only_what_the_table_and_the_money_allow_is_legal(table, changes, stack, moves, legal):
    game = played(stack, moves, table, **changes)
    assert " ".join(game.legal_moves) == legal
    for move in set(Move) - set(game.legal_moves):
        with pytest.raises(RuntimeError):
            game.play(move)


def test_after_a_split_the_player_hand_is_the_active_one():
    game = played("8S 9H 8D 7C 2H 3H", "split stand", "vegas")
    assert card_codes(game.player_hand) == "8D 3H" and (game.bet, game.staked, game.active_hand) == (
        10,
        20,
        1,
    )


def test_the_house_takes_only_its_bets_and_can_be_broken():
    game = played(WIN, "stand", "house", 100, house_bank=110)
    assert game.bank == 10
    for bet, reason in ((16, "takes bets of"), (15, "can't cover")):
        with pytest.raises(ValueError, match=reason):
            game.place_bet(bet)


def test_the_open_table_plays_without_a_bet():
    game = played(WIN, "stand", "open", bet=0, balance=0)
    assert game.is_player_winner and game.balance == 0


def test_a_shoe_lasts_until_the_cut_card():
    game, sizes = Blackjack(10**6, Random(3), rules=load_table("vegas")), []
    game.place_bet(1)
    for _ in range(70):
        game.start_new_round()
        while game.is_round_in_progress:
            game.stand()
        sizes.append(len(game.shoe))
    shuffles = [before for before, after in zip(sizes, sizes[1:], strict=False) if after > before]  # noqa: RUF007
    assert len(shuffles) == 1 and 65 < shuffles[0] <= 78


GREEDY = replace(load_table("vegas"), decks=1, cut_card=0.9, resplit_aces=True, hit_split_aces=True)


@given(st.sampled_from([*map(load_table, TABLES), GREEDY]), st.integers(0, 2**32))
def test_no_card_comes_twice_and_gold_moves_only_by_the_payouts(rules, seed):
    chooser, game = Random(seed), Blackjack(2000, Random(seed), rules=rules)
    for _ in range(20):
        before = game.balance
        game.place_bet(15)
        game.start_new_round()
        while game.is_round_in_progress:
            game.play(Move.SPLIT if game.can(Move.SPLIT) else chooser.choice(game.legal_moves))
        table = [*game.dealer_hand, *(card for hand in game.hands for card in hand.cards)]
        assert not Counter([*table, *game.shoe.remaining]) - Counter(DECK * rules.decks)
        paid = sum(hand.payout(rules) - hand.stake for hand in game.hands)
        assert game.balance - before == paid + game.insurance_payout - game.insurance
        assert game.is_player_winner == (game.balance > before)


@pytest.mark.parametrize("table", TABLES)
def test_a_game_rebuilt_from_its_data_plays_on_the_same(table):
    def finish(game):
        seen = []
        for _ in range(5):
            while game.is_round_in_progress:
                game.play(game.legal_moves[0] if game.phase is Phase.PLAYING else Move.DECLINE)
            seen.append((game.hands, game.dealer_hand, game.balance, game.bank))
            game.start_new_round()
        return seen

    random, twin = Random(5), Random()
    game = Blackjack(500, random, rules=load_table(table), stack=WIN)
    game.place_bet(20)
    game.start_new_round()
    twin.setstate(random.getstate())
    assert finish(Blackjack.from_data(through_json(game.to_data()), twin)) == finish(game)


def test_hitting_below_seventeen_agrees_with_the_exact_odds():
    # From Eric Farmer's combinatorial analyser (github.com/possibly-wrong/blackjack, commit a1f7dbb).
    exact = {1: 0.412518300, 0: 0.094871620, -1: 0.492610080}
    rounds, game, tally = 100_000, Blackjack(10**6, Random(17), rules=CLASSIC), Counter()
    game.place_bet(1)
    for _ in range(rounds):
        game.start_new_round()
        while game.is_round_in_progress:
            game.hit() if game.player_total < 17 else game.stand()
        tally[game.verdict] += 1
    for verdict, chance in exact.items():
        assert tally[verdict] / rounds == pytest.approx(
            chance, abs=4 * (chance * (1 - chance) / rounds) ** 0.5
        )
    assert (game.balance - 10**6) / rounds == pytest.approx(-0.080091780097, abs=4 / rounds**0.5)
