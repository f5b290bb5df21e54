import subprocess
import sys
import threading
import time

import pytest

from backroom.testing import HeadlessWorld
from minigames.blackjack.odds import advice
from playing import wait_for_coach

SIXTEEN_AGAINST_TEN = "TS 9H 6D KC"


@pytest.fixture
def world():
    with HeadlessWorld(gold=100, size=(320, 180)) as world:
        yield world
    assert not any(result.error for result in world.results)


def press(world, *keys):
    for key in keys:
        world.press(key)
        world.wait_idle()
        wait_for_coach(world)


def deal(world, stack, bet=10, **options):
    world.open("blackjack", stack=stack, **options)
    world.type(str(bet))
    press(world, "enter")


def coaching(world):
    texts = world.texts()
    return next((" ".join(texts[i:]) for i, text in enumerate(texts) if text.startswith("Coach:")), "")


def test_the_coach_is_off_until_asked_and_then_weighs_each_move(world):
    deal(world, SIXTEEN_AGAINST_TEN)
    assert not coaching(world)
    press(world, "g", "i")
    assert coaching(world).startswith("Coach: Hit") and "Hit −50.7% Stand −54.3%" in coaching(world)
    world.click("Coach")
    assert not coaching(world)


def test_the_hole_card_changes_nothing(world):
    shown = set()
    for hole in ("5H", "KH"):
        deal(world, f"TS {hole} 6D KC")
        press(world, "g", "i")
        shown.add(coaching(world).rpartition("%")[0])
        world.overlays.close()
    assert len(shown) == 1


def test_the_discards_of_a_shoe_count(world):
    deal(world, f"{SIXTEEN_AGAINST_TEN} " * 2, table="vegas")
    press(world, "g", "i")
    first = coaching(world).rpartition("%")[0]
    press(world, "s", "enter")
    assert coaching(world).startswith("Coach: Surrender")
    assert not coaching(world).startswith(first)


def test_nothing_shows_until_the_cards_have_landed(world):
    deal(world, "2S 9H 3D KC 4S")
    press(world, "g", "i")
    world.press("h")
    while world.stage.timeline.pending:
        assert not coaching(world)
        world.tick()


def test_a_move_that_the_player_cannot_afford_is_not_advised(world):
    deal(world, "6S 9H 5D 6C", bet=60, table="vegas")
    press(world, "g", "i")
    assert coaching(world).startswith("Coach: Hit")
    assert "Double" not in coaching(world).rpartition("%")[0]


def test_doubling_with_the_last_gold_is_approved(world):
    deal(world, "6S TH 5D 6C TS TD", bet=50, table="vegas")
    press(world, "g", "i", "d")
    assert coaching(world).startswith("Coach: well played")
    assert world.inventory.gold == 200


@pytest.mark.parametrize("delay", [0, 0.1])
def test_insurance_and_split_hands_are_advised_however_long_it_takes(world, monkeypatch, delay):
    advise = advice.advise
    monkeypatch.setattr(advice, "advise", lambda position: time.sleep(delay) or advise(position))
    deal(world, "8S 9H 8D AC 8H 8C 8S", table="vegas")
    press(world, "g", "i")
    assert coaching(world).startswith("Coach: Decline Insure −3.4%")
    press(world, "n", "p", "p")
    assert coaching(world).startswith("Coach: Split")
    press(world, "p")
    assert coaching(world).startswith("Coach: Hit")


def test_after_the_round_a_mistake_is_priced(world):
    deal(world, SIXTEEN_AGAINST_TEN, bet=50)
    press(world, "g", "i", "s")
    world.resize((640, 360))
    world.wait_idle()
    assert "Hit was better than Stand That cost 3.6% of your bet on average, or 1.80 gold" in coaching(world)
    press(world, "b")
    assert not coaching(world)


def test_a_stack_that_no_deck_could_deal_is_still_advised(world):
    deal(world, "AS 9H AS AS AS AS AS")
    press(world, "g", "i", "h", "h", "h")
    assert coaching(world).startswith("Coach: Hit")


def test_a_host_can_forbid_the_coach(world):
    deal(world, SIXTEEN_AGAINST_TEN, coach=False)
    press(world, "g", "i")
    assert "Coach" not in world.labels() and not coaching(world)


def test_without_numpy_the_coach_is_not_offered(world, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    world.open("blackjack")
    assert "Coach" not in world.labels()


def test_the_button_makes_way_for_reset_funds_and_comes_back(world):
    deal(world, SIXTEEN_AGAINST_TEN, bet=100, standalone=True)
    press(world, "s")
    assert "Coach" not in world.labels()
    press(world, "f")
    assert world.labels().count("Coach") == 1


def test_a_failing_analysis_does_not_refund_the_stake(world, monkeypatch):
    monkeypatch.setattr(advice, "advise", lambda position: 1 / 0)
    deal(world, SIXTEEN_AGAINST_TEN)
    press(world, "g", "i")
    assert "The coach can't weigh this hand" in world.texts()
    press(world, "s")
    assert world.overlays.is_open and world.inventory.gold == 90


def test_frames_in_real_time_go_on_while_the_coach_thinks(world, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(advice, "advise", lambda position: release.wait(20) and None)
    deal(world, SIXTEEN_AGAINST_TEN)
    world.type("gi")
    for _ in range(5):
        world.frame([], 1e-4)
    assert "The coach is thinking" in world.texts()
    release.set()


def test_closing_leaves_no_thread(world):
    deal(world, "2S 9H 2D 2C", table="vegas")
    world.type("gi")
    world.overlays.close()
    assert "backroom-coach" not in [thread.name for thread in threading.enumerate()]


def test_numpy_loads_only_once_the_coach_is_on():
    script = f"""
import sys
import minigames.blackjack
assert not {{"numpy", "pygame", "esper"}} & set(sys.modules)
import pygame
with_pygame = set(sys.modules)
from backroom.testing import HeadlessWorld
with HeadlessWorld(size=(320, 180)) as world:
    world.open("blackjack", stack="{SIXTEEN_AGAINST_TEN}")
    world.type("10"); world.press("enter"); world.wait_idle()
    assert not {{"minigames.blackjack.odds.advice", "numpy"}} & (set(sys.modules) - with_pygame)
    world.press("g"); world.tick_until(lambda: "Coach: Hit" in world.texts(), timeout=60)
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize(("bet", "best"), [(10, "Surrender"), (3, "Hit")])
def test_a_surrender_is_weighed_with_its_rounding_and_the_coach_stays_on_after_a_reload(world, bet, best):
    deal(world, "TS 9H 6D KC", bet, table="vegas")
    world.type("gi")
    world.overlays.restore(world.overlays.snapshot())
    world.wait_idle()
    wait_for_coach(world)
    assert f"Coach: {best}" in world.texts()


def test_a_compact_review_leaves_out_a_cost_that_it_would_cut_short(world):
    world.resize((256, 192))
    world.open("blackjack", table="vegas", stack="8S 9H 8D TC 2H 3C")
    world.type("gi")
    world.type("10\n")
    for key in "pss":
        world.wait_idle()
        press(world, key)
    world.tick_until(lambda: "You stood on 11." in " ".join(world.texts()), timeout=60)
    assert "You stood on 11. Against the dealer's 10, Double is better. Coach G" in " ".join(world.texts())
