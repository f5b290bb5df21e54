"""`backroom economy`, and the quick search that `backroom check` makes."""

import json
from dataclasses import replace
from random import Random

import pytest

from backroom import BetField, Minigame
from backroom.testing.autoplay import PlayFailed
from backroom.testing.economy import Setup, find_farm
from backroom.testing.strategies import Strategy
from backroom.testing.takings import Takings


def game(build, **more):
    return Minigame("Test", build, for_gold=True, **more)


def coin(**buttons):
    """Each button is (the chance to win, what a win pays for 5)."""

    def build(stage):
        for label, (chance, prize) in buttons.items():
            stage.ui.button(
                label, lambda c=chance, p=prize: stage.stake(5).settle(p * (stage.random.random() < c))
            )

    return game(build)


def play(minigame, strategy, rounds, **options):
    with Setup(minigame, options).player() as player:
        player.begin(strategy, player.explore("survey", 150), "play")
        player.play(rounds)
        player.leave()
        return player.takings


def takings_of(outcomes):
    takings = Takings()
    for staked, net in outcomes:
        takings.count(staked, net)
    return takings


def test_the_one_button_that_returns_120_percent_is_named():
    farm = find_farm(coin(Low=(0.4, 10), High=(0.6, 10), Edge=(0.1, 30)), budget=0.3)
    assert "“High" in farm and "returns 1" in farm


def test_a_game_that_returns_90_percent_is_no_farm():
    assert find_farm(coin(Flip=(0.45, 10)), budget=0.15) is None


@pytest.mark.slow
def test_gold_for_no_stake_is_a_farm_and_a_gift_that_comes_once_is_not():
    def once(stage):
        stage.ui.button("Beg", lambda: stage.award(stage.data.pop("gift", 0)))
        stage.data.setdefault("gift", 0 if stage.data.get("met") else 5000)
        stage.data["met"] = True

    always = game(lambda stage: stage.ui.button("Beg", lambda: stage.award(1)))
    assert "pays gold for no stake" in find_farm(always, budget=0.1)
    assert find_farm(game(once), budget=0.1) is None


def test_a_game_that_pays_the_player_to_leave_in_mid_round_is_a_farm():
    def build(stage):
        stage.ui.button("Deal", lambda: stage.stake(5), enabled=lambda: not stage.wagers)
        stage.ui.button("Show", lambda: stage.wagers[0].settle(4), enabled=lambda: bool(stage.wagers))
        stage.on_leave(lambda: [wager.settle(8) for wager in stage.wagers])

    assert "leaving after move 1” returns 160%" in find_farm(game(build), budget=0.2)


def test_a_bonus_for_sitting_down_and_one_for_the_largest_bet_are_found():
    def welcoming(stage):
        prizes = iter([9])
        stage.ui.button("Spin", lambda: stage.stake(5).settle(next(prizes, 4)))

    def high_rolling(stage):
        stage.ui.add(BetField(stage, lambda bet: stage.stake(bet).settle(2 * bet * (bet == 50)), most=50))

    assert "” returns 180%" in find_farm(game(welcoming), budget=0.2)
    assert "at the largest bet” returns 200%" in find_farm(game(high_rolling), budget=0.1)


def test_an_opponent_who_expects_the_last_move_again_is_beaten_by_taking_turns():
    def build(stage):
        def throw(side):
            stage.stake(5).settle(9 * (side != stage.data.get("last")))
            stage.data["last"] = side

        stage.ui.button("Left", lambda: throw("left"))
        stage.ui.button("Right", lambda: throw("right"))

    assert " then " in find_farm(game(build), budget=0.2)


@pytest.mark.slow
def test_a_key_that_pays_in_real_time_is_found():
    def build(stage):
        stage.world.on("input", lambda event: stage.award((getattr(event, "unicode", "") == " " and 1) or 0))

    assert "space" in find_farm(game(build, realtime=True), budget=0.2)


def test_neither_a_fair_game_nor_a_run_of_small_wins_is_a_sure_gain():
    random = Random(1)
    for _ in range(30):
        takings = Takings()
        for _ in range(10):
            takings.add(takings_of((5, random.choice((5, -5))) for _ in range(100)))
            assert not takings.is_sure_gain
    # One loss in a hundred would take it all back.
    assert not takings_of([(100, 1)] * 300).is_sure_gain
    assert takings_of([(100, 1)] * 3000).is_sure_gain


def test_the_error_is_unsure_when_a_rare_prize_makes_up_the_variance():
    even = takings_of([(1, 1), (1, -1)] * 200)
    assert (even.stderr, even.is_unsure) == (pytest.approx(0.05, rel=0.01), False)
    assert takings_of([(1, -1)] * 2000 + [(1, 499)] * 4).is_unsure


def test_the_wheel_returns_its_exact_figure_at_the_pace_of_its_spins():
    takings = play("wheel", Strategy(("Spin",)), 1500)
    assert takings.return_to_player == pytest.approx(15 / 16, abs=3 * takings.stderr)
    assert takings.stderr == pytest.approx(1.39 / 1500**0.5, rel=0.1)
    assert 4.2 < takings.seconds / takings.rounds < 5.5


@pytest.mark.slow
def test_basic_strategy_returns_the_exact_figure_of_classic():
    pytest.importorskip("numpy")
    from minigames.blackjack.odds.table import TableOdds
    from minigames.blackjack.rules.table_file import load_table

    takings = play("blackjack", Strategy(bot="basic strategy"), 800, table="classic")
    exact = 1 + TableOdds(load_table("classic")).ev
    assert takings.return_to_player == pytest.approx(exact, abs=2.5 * takings.stderr)


@pytest.mark.parametrize(
    ("name", "bot"), [("stud", "best play"), ("brawl", "thoughtful"), ("holdem", "hit and run")]
)
def test_each_bot_plays_for_gold(name, bot):
    takings = play(name, Strategy(bot=bot), 6)
    assert takings.rounds >= 6 and takings.staked


def test_a_good_aim_catches_fish_and_spends_a_bait_on_each_cast():
    takings = play("fishing", Strategy(bot="good aim"), 10)
    assert takings.items.pop("bait") == -10 and takings.items.total() >= 6


def test_the_search_tries_the_pattern_that_once_farmed_holdem():
    with Setup("holdem").player() as player:
        survey = player.explore("survey", 2000)
    pot = Strategy(("Pot", "Raise"))
    assert pot in survey.patterns()
    assert replace(pot, largest_bet=True, ceiling=("Call", 2), anew=True) in survey.variants([pot])


def test_a_bot_that_presses_what_is_not_there_is_told_what_is():
    lost = replace(coin(Flip=(0.5, 10)), bots={"lost": lambda stage, labels: "Flop"})
    with pytest.raises(PlayFailed, match=r"(?s)bot: lost.*'Flop'.*'Flip'"):
        play(lost, Strategy(bot="lost"), 1)


MOD = """
from backroom import Minigame

def build(stage):
    print("built")
    def pull():
        stage.stake(2).settle(stage.options["prize"] // stage.options["share"] * stage.random.randrange(2))
        stage.grant("token")
    stage.ui.button("Pull", pull)

MINIGAME = Minigame("Lever", build, for_gold=True, options={"prize": 3, "share": 1})
"""


@pytest.mark.slow
def test_the_command_measures_a_mod_with_its_options_alike_on_any_number_of_cores(backroom, drop_in):
    drop_in("lever.py", MOD)
    words = ("economy", "lever", "--option", "prize=12", "--rounds", "200", "--json", "--workers")
    figures = json.loads(backroom(*words, "2").stdout)
    assert figures == json.loads(backroom(*words, "1").stdout)
    assert figures["return_to_player"] == pytest.approx(3, abs=3 * figures["stderr"])
    assert figures["gold_per_hour"] == pytest.approx(4 * 3600, rel=0.25)
    assert figures["items_per_hour"] == {"token": pytest.approx(3600, rel=0.1)}
    assert (figures["largest_win"], figures["rounds"], figures["farm"]) == (10, 200, True)
    assert figures["strategies"][figures["strategy"]].items() <= figures.items()


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("lever --option share=0", 1, "ZeroDivisionError"),
        ("lever --option prise=1", 2, "no option 'prise'"),
        ("lever --rounds 0", 2, "--rounds"),
        ("leaver", 2, "lever"),
    ],
)
def test_the_command_names_what_is_wrong(backroom, drop_in, words, code, cause):
    drop_in("lever.py", MOD)
    run = backroom("economy", *words.split(), "--workers", "1")
    assert run.returncode == code and cause in run.stderr
