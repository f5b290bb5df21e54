import pytest

from backroom.testing import check_minigame
from minigames.lockpick import Lock
from minigames.wheel import SLICE, SLICES
from playing import shows, through_json


@pytest.mark.parametrize("name", ["blackjack", "wheel", "lockpick"])
def test_random_input_finds_no_fault(name):
    assert check_minigame(name, inputs=300) == []


def test_the_wheel_pays_what_is_under_the_pointer_and_only_once_it_stops(world):
    world.overlays.settings.speed = "fast"
    world.inventory.gold = 1000
    world.open("wheel", seed=2)
    assert shows(world, "Pays ×5:  1 in 16") and shows(world, "93.75%")
    wheel, prizes = world.stage.ui._children[0]._children[0].draw.__self__, set()
    for _ in range(8):
        before = world.inventory.gold
        world.type("10\n")
        world.tick(0.2)
        assert world.inventory.gold == before - 10
        world.frame([], 5)
        prize = 10 * SLICES[round(wheel.angle / SLICE) % len(SLICES)]
        assert world.inventory.gold == before - 10 + prize
        prizes.add(prize)
    assert len(prizes) > 2


def test_neither_leaving_nor_reloading_changes_a_spin(world):
    def spin(finish):
        world.inventory.gold = 100
        world.open("wheel", seed=0)
        world.type("10\n")
        finish()
        world.overlays.close()
        return world.inventory.gold

    def reload():
        world.overlays.restore(through_json(world.overlays.snapshot()))

    assert spin(world.wait_idle) == spin(lambda: world.press("escape")) == spin(reload) != 100


@pytest.mark.parametrize("aim", [True, False])
def test_the_lock_opens_to_three_hits_and_jams_after_three_misses(world, aim):
    world.open("lockpick", seed=1)
    lock = world.stage.world.get_processor(Lock)
    for _ in range(3):
        while (abs(lock.position - lock.notch) < lock.slack) != aim:
            world.tick()
        world.press("space")
        world.wait_idle()
    assert (world.results[0].value, world.inventory.gold) == (aim, 100)


def test_walking_away_from_the_lock_decides_nothing(world):
    world.open("lockpick")
    world.press("escape")
    assert world.results[0].value is None


def test_a_wheel_saved_in_mid_spin_comes_back_to_its_result(world):
    world.open("wheel", seed=6)
    world.type("10\n")
    world.overlays.restore(world.overlays.snapshot())
    world.wait_idle()
    assert "×1 pays 10 gold" in world.texts() and world.inventory.gold == 100


def test_a_broken_pick_costs_what_the_host_says_and_a_broke_player_is_told(world):
    world.inventory.gold = 4
    world.open("lockpick", seed=1, pick_cost=3)
    for _ in range(2):
        world.press("space")
        world.wait_idle()
    assert world.inventory.gold == 1 and shows(world, "Picks left: 2") and shows(world, "that takes 3")
