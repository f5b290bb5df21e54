import json
from collections import Counter
from random import Random

import pytest

from minigames.brawl.rules.powers import SUITS
from minigames.brawl.rules.run import Mode, Run
from minigames.brawl.simulate import measure


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.slow(keep=1)
def test_fights_are_short_and_thought_finishes_the_campaign_clearly_more_often(suit):
    thoughtful, plain = (
        measure(Mode.CAMPAIGN, suit, bot, 120, seed=1) for bot in ("thoughtful", "hit-below-17")
    )
    assert (
        thoughtful["win_rate"] - plain["win_rate"]
        > 3 * (thoughtful["stderr"] ** 2 + plain["stderr"] ** 2) ** 0.5
    )
    assert len(thoughtful["enemies"]) == 5
    assert max(enemy["median_rounds"] for enemy in thoughtful["enemies"].values()) <= 8


@pytest.mark.slow
def test_the_staked_fight_is_no_gold_farm():
    rates = [measure(Mode.STAKED, suit, "thoughtful", 200, seed=1)["win_rate"] for suit in SUITS]
    assert 0.35 < sum(rates) / 4 < 0.5


def test_the_even_duel_is_between_equal_decks_and_is_won_about_half_of_the_time():
    duel = Run.new(Mode.EVEN, SUITS[1], Random(1)).duel
    assert Counter(duel.player.deck) == Counter(duel.enemy.deck) and duel.player.hp == duel.enemy.hp
    rates = [measure(Mode.EVEN, suit, "thoughtful", 80, seed=1)["win_rate"] for suit in SUITS]
    assert 0.4 < sum(rates) / 4 < 0.6


def test_the_command_repeats_itself_for_a_seed(backroom):
    words = "brawl simulate --suit Hearts --matches 20 --seed 4 --campaign".split()  # noqa: SIM905
    figures = json.loads(backroom(*words, "--json").stdout)
    assert figures == measure(Mode.CAMPAIGN, SUITS[2], "thoughtful", 20, seed=4)
    assert f"Won {figures['win_rate']:.1%}" in backroom(*words).stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [("--suit cups", "clubs"), ("--matches 0", "at least 1"), ("--chip iron", "--campaign")],
)
def test_bad_arguments_are_refused_with_the_cause(backroom, words, cause):
    run = backroom("brawl", "simulate", *words.split())
    assert run.returncode == 2 and cause in run.stderr and not run.stdout
