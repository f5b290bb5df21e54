from pathlib import Path

import pytest

from backroom import Purse, Round
from backroom.testing import HeadlessWorld, check_minigame
from minigames import fishing
from playing import leave, shows


@pytest.fixture
def world():
    with HeadlessWorld(gold=0, size=(640, 360), strict=True, render=False) as world:
        world.open("fishing", seed=1)
        yield world


def hook(world):
    world.inventory.items["bait"] = 1
    world.press("space")
    world.tick_until(lambda: shows(world, "Strike!"))
    world.press("space")
    assert shows(world, "lift the bar")


def follow(world, key):
    while (go := world.stage.world.first(fishing.Angling)).phase == "bite":
        world.hold(key, 0.05) if go.fish > go.bar + 0.15 + go.lift / 4 else world.tick(0.05)


@pytest.mark.parametrize("key", ["space", "pad_a", "mouse_left"])
def test_keeping_the_bar_on_the_fish_lands_it_for_one_bait(world, key):
    hook(world)
    world.save_and_resume()
    follow(world, key)
    assert shows(world, "You caught: Minnow!") and shows(world, " cm · Worth 2 gold · A record!")
    world.press("escape")
    assert (world.inventory.items, world.results[0].spent) == ({"minnow": 1}, {"bait": 1})
    assert world.results[0].rounds == (Round("fishing", "won", items={"minnow": 1}, tags=("minnow",)),)


def test_doing_nothing_loses_the_fish_and_the_bait(world):
    hook(world)
    world.tick_until(lambda: shows(world, "It got away"), timeout=20)
    assert world.inventory.items == {} and shows(world, "No bait left")
    world.wait_idle()
    world.click("Leave")
    assert world.results[0].rounds == (Round("fishing", "lost", tags=("escaped",)),)


def test_leaving_in_mid_cast_loses_the_round(world):
    hook(world)
    assert "Leave" not in world.labels()
    leave(world)
    assert world.results[0].rounds == (Round("fishing", "lost", tags=("abandoned",)),)


def test_a_broke_player_is_told_what_a_cast_takes_and_can_dig_for_it(world):
    world.pad("a")
    assert shows(world, "That takes 1 × Bait")
    world.pad("x")
    world.tick_until(lambda: world.inventory.count("bait"))
    assert not world.enabled("Dig for Bait")


@pytest.mark.parametrize(("is_early", "words"), [(True, "Too soon!"), (False, "It got away.")])
def test_a_strike_that_is_early_or_never_comes_loses_the_fish(world, is_early, words):
    world.inventory.items["bait"] = 1
    world.press("space")
    if is_early:
        world.tick_until(lambda: world.stage.world.first(fishing.Angling).wait < 0.5)
        world.press("space")
    world.tick_until(lambda: shows(world, words))
    assert world.inventory.items == {}


@pytest.mark.parametrize("kind", fishing.FISH)
def test_the_assist_lands_each_fish_with_no_key_and_sets_no_record(world, kind):
    world.inventory.items["bait"] = 1
    world.type("a ")
    world.stage.world.first(fishing.Angling).kind = kind
    world.tick_until(lambda: world.inventory.count(kind), timeout=40)
    world.tick()
    assert shows(world, " cm") and not shows(world, "record")


def test_a_host_with_only_a_purse_fishes_for_the_sport():
    with HeadlessWorld(wallet=Purse({"gold": 5}, "gold"), strict=True, render=False) as world:
        world.open("fishing", seed=1)
        world.type("a ")
        world.tick_until(lambda: shows(world, "You caught"), timeout=40)
        assert not shows(world, "Bait") and not shows(world, "Worth") and world.stage.records.won == 1


def test_it_is_short_and_random_input_finds_no_fault():
    assert len(Path(fishing.__file__).read_text("utf-8").splitlines()) <= 220
    assert check_minigame("fishing", inputs=100) == []
