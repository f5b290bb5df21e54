import pytest

from backroom.testing import check_minigame
from looking import most_coins
from minigames.lockpick import Lock
from minigames.wheel import SLICE, SLICES, Wheel
from playing import shows, through_json


@pytest.mark.parametrize("name", ["blackjack", "wheel", "lockpick"])
@pytest.mark.slow
def test_random_input_finds_no_fault(name):
    assert check_minigame(name, inputs=300) == []


def test_the_wheel_pays_what_is_under_the_pointer_and_only_once_it_stops(world):
    world.overlays.settings.speed = "fast"
    world.inventory.gold = 1000
    world.open("wheel", seed=2)
    assert shows(world, "Pays ×5") and shows(world, "1 in 16") and shows(world, "93.75%")
    wheel, prizes = world.stage.world.first(Wheel), set()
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
    [go] = world.results[0].rounds
    assert (go.outcome, go.tags) == (("won", ("opened", "flawless")) if aim else ("lost", ("jammed",)))


def test_the_assist_waits_in_the_notch_and_the_loot_is_shown_and_paid(world):
    world.open("lockpick", seed=1, loot_gold=25, loot={"potion": 2})
    world.press("a")
    for _ in range(3):
        world.wait_idle()
        world.tick(4)
        world.press("space")
    assert "Inside: 25 gold, 2 × Potion" in world.texts()
    world.wait_idle()
    assert (world.inventory.gold, world.inventory.items, world.results[0].rounds[0].tags) == (
        125,
        {"potion": 2},
        ("opened",),
    )


def test_walking_away_from_the_lock_decides_nothing(world):
    world.open("lockpick")
    world.press("escape")
    assert world.results[0].value is None and world.results[0].rounds == ()


def test_a_wheel_saved_in_mid_spin_comes_back_to_its_result(world):
    world.open("wheel", seed=6)
    world.type("10\n")
    world.overlays.restore(world.overlays.snapshot())
    world.wait_idle()
    assert "Your stake comes back" in world.texts() and world.inventory.gold == 100


@pytest.mark.parametrize(
    ("times", "headline", "tag"),
    [
        (0, "−10 gold", "cloud"),
        (1, "Your stake comes back", "arrow"),
        (2, "+10 gold", "coins"),
        (5, "+40 gold", "crown"),
    ],
)
def test_the_wheels_headline_says_what_became_of_the_players_gold(world, monkeypatch, times, headline, tag):
    world.open("wheel")
    monkeypatch.setattr(world.stage.random, "randrange", lambda count: SLICES.index(times))
    world.type("10\n")
    assert not {headline, "JACKPOT!"} & set(world.texts())
    world.frame([], 5)
    world.tick()
    assert headline in world.texts() and ("JACKPOT!" in world.texts()) == (times == 5)
    assert world.inventory.gold == 90 + 10 * times
    world.overlays.close()
    assert [(spin.net, spin.tags) for spin in world.results[0].rounds] == [(10 * times - 10, (tag,))]


def test_a_player_whom_the_wheel_has_ruined_is_told_and_offered_leave(world, monkeypatch):
    world.open("wheel")
    monkeypatch.setattr(world.stage.random, "randrange", lambda count: SLICES.index(0))
    world.type("100\n")
    world.wait_idle()
    assert shows(world, "no gold to bet") and "Spin" not in world.labels()
    world.click("Leave")
    assert world.results[0].gold == -100


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_win_on_the_wheel_throws_coins_unless_motion_is_reduced(world, is_calm):
    world.overlays.settings.reduced_motion = is_calm
    world.open("wheel", seed=31)
    world.type("10\n")
    world.tick_until(lambda: "JACKPOT!" in world.texts())
    assert (most_coins(world, 0.5) == 0) == is_calm and (world.stage.world.first(Wheel).cheer == 1) == is_calm


def test_a_broken_pick_costs_what_the_host_says_and_a_broke_player_is_told(world):
    world.inventory.gold = 4
    world.open("lockpick", seed=1, pick_cost=3)
    world.press("space")
    world.wait_idle()
    assert world.inventory.gold == 1 and shows(world, "Picks left: 2") and shows(world, "that takes 3")
    assert shows(world, "The pick snaps!") and "Pick" not in world.labels()
    world.click("Leave")
    assert [(go.outcome, go.net) for go in world.results[0].rounds] == [("lost", -3)]


def test_a_go_at_the_lock_is_one_round_and_ends_with_what_it_cost(world):
    world.open("lockpick", seed=1, pick_cost=3)
    lock = world.stage.world.get_processor(Lock)
    for _ in range(3):
        world.wait_idle()
        world.tick_until(lambda: abs(lock.position - lock.notch) > 2 * lock.slack)
        world.press("space")
    assert "−9 gold" in world.texts()
    world.wait_idle()
    assert [(go.net, go.tags) for go in world.results[0].rounds] == [(-9, ("jammed",))]


@pytest.mark.parametrize(("times", "words"), [(0, "a cloud"), (1, "gave your bet back"), (2, "paid 20 gold")])
def test_leaving_in_mid_spin_tells_where_the_wheel_stopped(world, monkeypatch, times, words):
    world.open("wheel")
    monkeypatch.setattr(world.stage.random, "randrange", lambda count: SLICES.index(times))
    world.type("10\n")
    world.press("escape")
    assert words in world.results[0].summary
