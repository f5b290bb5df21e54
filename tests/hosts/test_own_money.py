"""Gold in the README's host, which has a `Purse` and saves nothing else."""

from decimal import Decimal

import numpy
import pytest

from backroom import InventoryComponent, Minigame, Purse
from backroom.testing import HeadlessWorld
from playing import ARROW, LOSE, PUSH, WIN, deal, play, shows, through_json

EMPTY = Minigame("Empty", lambda stage: None)


def playing(player, cap=None, **manager):
    return HeadlessWorld(wallet=Purse(player, "money", cap=cap), render=False, strict=True, **manager)


def test_a_bet_whose_win_would_not_fit_is_refused_with_the_reason_and_max_keeps_to_the_room():
    with playing(player := {"money": 9990}, 9999) as world:
        deal(world, WIN, 500)
        assert shows(world, "room for a win of only 9.") and player["money"] == 9990
        world.click("Max")
        play(world, ["enter", "s"])
        assert player["money"] == 9999 and shows(world, "Your purse is full") and not world.enabled("Deal")


@pytest.mark.parametrize("name", ["blackjack", "wheel", "stud", "holdem"])
def test_a_full_purse_is_told_so_in_every_game(name):
    with playing(player := {"money": 150}, 100) as world:
        world.open(name)
        play(world, [*"20", "enter"])
        assert shows(world, "Your purse is full") and player["money"] == 150


def test_a_modders_stake_is_refused_too_but_a_fee_is_taken():
    with playing(player := {"money": 98}, 100) as world:
        world.open(Minigame("Flip", lambda stage: stage.ui.button("Flip", lambda: stage.stake(5).settle(10))))
        world.click("Flip")
        assert shows(world, "room for a win of only 2.") and player["money"] == 98
        world.overlays.close()
        world.open("lockpick", pick_cost=3)
        world.press("space")
        assert player["money"] == 95


@pytest.mark.parametrize(("stack", "money", "lost"), [(PUSH, 140, 0), (WIN, 140, 10), (LOSE, 130, 0)])
def test_a_stake_comes_back_to_a_purse_that_has_gone_over_its_cap_after_a_save_too(stack, money, lost):
    with playing(player := {"money": 50}, 100) as world:
        deal(world, stack)
        player["money"] = 130
        world.press("s")
        world.overlays.restore(through_json(world.overlays.snapshot()))
        world.overlays.close()
        summary = world.results[0].summary
        assert player["money"] == money and (f"{lost} gold did not fit" in summary) == bool(lost)
        assert "kept" not in summary


@pytest.mark.parametrize(
    ("money", "most"),
    [
        (numpy.int32(2_000_000_000), 2**31 - 1),
        (numpy.uint8(200), 255),
        (numpy.float32(16_000_000), 2**24),
        (float(2**53 - 1000), 2**53),
        (Decimal(10**28 - 1000), 10**28 - 1),
    ],
    ids=repr,
)
def test_money_never_passes_what_its_type_can_hold_to_the_coin(money, most):
    with playing(player := {"money": money}) as world:
        world.open("blackjack", stack=LOSE)
        play(world, [*"20", "enter", "s", "escape"])
        assert int(player["money"]) == int(money) - 20
        world.open("blackjack", stack=WIN)
        world.click("Max")
        play(world, ["enter", "s"])
        assert int(player["money"]) == most and type(player["money"]) is type(money)


@pytest.mark.parametrize("own_wallet", [False, True])
def test_a_float_that_is_too_large_to_lose_a_bet_takes_none(own_wallet):
    player, inventory = {"money": 1e20}, InventoryComponent()
    inventory.gold = 1e20
    with HeadlessWorld(wallet=inventory if own_wallet else Purse(player, "money"), render=False) as world:
        deal(world, LOSE)
        assert not world.stage.wagers
        world.overlays.close()
        world.open("lockpick", pick_cost=3)
        world.press("space")
        assert shows(world, "could not pay")


def test_an_inventory_that_was_assigned_numpy_gold_does_not_wrap(world):
    world.inventory.gold = numpy.int32(2_000_000_000)
    world.open(EMPTY)
    world.stage.award(200_000_000)
    assert int(world.inventory.gold) + world.stage._ledger.owed.gold == 2_200_000_000


def test_all_that_a_callback_took_comes_back_if_the_player_is_short_of_the_rest(world):
    def greedy():
        stage.stake(20), stage.wagers[0].add(30), stage.spend("bait"), stage.stake(41)

    world.inventory.give_item("bait")
    world.open(EMPTY)
    stage = world.stage
    earlier = stage.stake(10)
    stage.ui.button("Go", greedy, key="g")
    world.tick()
    world.press("g")
    assert (world.inventory.gold, world.inventory.items, stage.wagers) == (90, {"bait": 1}, (earlier,))
    assert (earlier.amount, earlier.worth, stage.records.net) == (10, 10, 0) and shows(world, "Not enough")


def test_what_an_earlier_step_of_the_same_frame_staked_stays_staked(world):
    world.open(EMPTY)
    for amount in (60, 60):
        world.stage.timeline.then(lambda amount=amount: world.stage.stake(amount))
    world.tick()
    assert (world.inventory.gold, len(world.stage.wagers)) == (40, 1)


@pytest.mark.parametrize(
    ("manager", "options", "items"),
    [
        ({}, {}, []),
        ({}, {"reward": ARROW}, [ARROW]),
        ({"item_names": {ARROW: "Bolt"}}, {}, [ARROW]),
        ({}, {"reward": "ruby"}, ["ruby"]),
    ],
)
def test_a_hosts_own_wallet_gets_only_an_item_that_it_names(manager, options, items):
    class Bag(Purse):
        def give_item(self, item, count):
            offered.append(item)
            return count

    offered = []
    with HeadlessWorld(wallet=Bag({"money": 100}, "money"), render=False, **manager) as world:
        deal(world, WIN, **options)
        play(world, "s")
        assert offered == items


@pytest.mark.parametrize(("seed", "different"), [(None, True), (5, False)])
def test_a_save_with_nothing_at_stake_repeats_its_chances_only_with_a_seed(world, seed, different):
    world.open("wheel", seed=seed)
    slot, draws = through_json(world.overlays.snapshot()), set()
    for _ in range(2):
        world.overlays.restore(slot)
        draws.add(world.stage.random.random())
    assert (len(draws) == 2) == different


@pytest.mark.parametrize("table", ["vegas", "arcade"])
def test_the_tables_that_can_be_beaten_have_a_limit(table):
    with playing(player := {"money": 10**6}) as world:
        deal(world, LOSE, 501, table=table, max_bet=5000)
        assert shows(world, "The largest bet here is 500.") and shows(world, "Maximum 500")
        world.click("Max")
        world.click("Deal")
        assert player["money"] == 10**6 - 500


@pytest.mark.parametrize(
    ("options", "offered"), [({}, False), ({"count": True}, True), ({"standalone": True}, True)]
)
def test_the_count_is_offered_for_gold_only_if_the_host_asks(world, options, offered):
    world.open("blackjack", table="vegas", **options)
    assert ("Count" in world.labels()) == offered


def test_a_win_on_its_way_takes_up_room_and_a_stake_passes_the_cap_only_once():
    with playing(player := {"money": 80}, 100) as world:
        world.open(EMPTY)
        world.stage.timeline.add(1)
        world.stage.stake(15).settle(30)
        assert world.stage.room == 5
        world.wait_idle()
        world.stage.award(50)
        assert player["money"] == 100


def test_a_refused_callback_leaves_earlier_costs_at_stake(world):
    world.inventory.give_item("bait")
    world.open(EMPTY)
    world.stage.spend("bait")
    world.stage.timeline.then(lambda: (world.stage.stake(60), world.stage.stake(60)))
    world.tick()
    assert (world.inventory.gold, world.overlays.snapshot()["round"]["costs"]) == (100, {"bait": 1})
