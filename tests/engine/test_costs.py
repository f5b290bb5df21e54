"""Items as a cost, and buy-ins."""

import pytest

from backroom import BetField, InventoryComponent, Minigame, Purse
from backroom.testing import HeadlessWorld
from playing import leave, shows, through_json


def build(stage):
    def buy_in():
        stage.stake(50, "chips").worth = 20

    stage.ui.button("Spend", lambda: stage.spend("bait", 2))
    stage.ui.button("Land", lambda: stage.grant("fish"))
    stage.ui.button("Buy in", buy_in)
    stage.ui.button("Break", lambda: 1 / 0)
    stage.on_save(lambda: stage.saved or 1)


GAME = Minigame("Pond", build)


def after(world, *labels, **options):
    world.inventory.items["bait"] = 5
    world.open(GAME, **options)
    for label in labels:
        world.click(label)


def test_what_is_spent_leaves_at_once_and_is_in_the_result_after_resuming_too(world):
    after(world, "Spend", "Spend")
    world.save_and_resume()
    assert world.stage.count("bait") == 1
    world.click("Spend")
    assert shows(world, "That takes 2 × Bait, and you have 1.")
    leave(world)
    assert (world.inventory.items, world.results[0].spent, world.results[0].items) == (
        {"bait": 1},
        {"bait": 4},
        {},
    )


def test_a_fault_returns_only_the_cost_of_the_go_that_is_not_decided(world):
    after(world, "Spend", "Land", "Spend", "Break")
    assert world.inventory.items == {"bait": 3, "fish": 1}
    assert (world.results[0].spent, world.results[0].items) == ({"bait": 2}, {"fish": 1})


def test_practice_is_free(world):
    after(world, "Spend", "Spend", "Spend", standalone=True)
    assert world.stage.count("bait") > 0 and world.inventory.count("bait") == 5


def test_a_wallet_that_cannot_take_items_says_so():
    with HeadlessWorld(wallet=Purse({"gold": 5}, "gold"), strict=True) as world:
        world.open(GAME)
        world.click("Spend")
        assert shows(world, "can't pay with items") and world.stage.count("bait") == 0


@pytest.mark.parametrize("takes", [False, True])
def test_a_take_item_that_fails_loses_nothing(takes):
    class Faulty(InventoryComponent):
        def take_item(self, item, count=1):
            takes and super().take_item(item, 1)
            raise OSError

    with HeadlessWorld(wallet=Faulty()) as world:
        after(world, "Spend")
        assert shows(world, "Nothing was lost") and world.inventory.count("bait") == 5


def test_a_save_made_inside_take_item_loses_nothing():
    class Saving(InventoryComponent):
        def take_item(self, item, count=1):
            super().take_item(item, count)
            saves.append(through_json(world.overlays.snapshot()))
            return True

    saves = []
    with HeadlessWorld(wallet=Saving()) as world:
        after(world, "Spend")
        world.overlays.restore(saves[0])
        assert world.inventory.count("bait") == 5


@pytest.mark.parametrize("end", ["fault", "lost save", "resumed"])
def test_a_buy_in_comes_back_as_its_worth(world, end):
    after(world, "Buy in")
    if end == "resumed":
        world.save_and_resume()
    if end == "lost save":
        snapshot = through_json(world.overlays.snapshot())
        snapshot["round"]["name"] = "gone"
        world.overlays.restore(snapshot)
    else:
        world.click("Break")
    assert (world.inventory.gold, world.results[-1].gold) == (70, -30)


def test_a_top_up_raises_the_worth_and_a_bad_worth_is_refused(world):
    after(world, "Buy in")
    [wager] = world.stage.wagers
    wager.add(10)
    with pytest.raises(ValueError, match="worth"):
        wager.worth = -1
    assert (wager.amount, wager.worth) == (60, 30)


def test_a_bet_field_can_bet_from_the_chips_on_the_table(world):
    bets, world.inventory.gold = [], 0
    world.open(Minigame("Chips", lambda stage: stage.ui.add(BetField(stage, bets.append, funds=lambda: 30))))
    world.type("31\n")
    assert shows(world, "more than you have: 30")
    world.type("30\n")
    assert bets == [30]


def test_a_prize_needs_no_stake_and_waits_for_its_animation(world):
    world.inventory.gold = 0
    world.open(Minigame("Gift", lambda stage: (stage.timeline.add(1), stage.award(40))))
    assert world.inventory.gold == 0
    world.save_and_resume()
    assert (world.inventory.gold, world.results[0].gold, world.results[0].error) == (40, 40, None)
