"""Wallets that do not take it all."""

import pytest

from backroom import InsufficientGold, InventoryComponent, Minigame
from backroom.testing import HeadlessWorld
from playing import ARROW, WIN, deal, play, shows, through_json

EMPTY = Minigame("Empty", lambda stage: None)


class Capped(InventoryComponent):
    def give(self, amount):
        self.gold = min(999, self.gold + amount)


class Taxed(InventoryComponent):
    def give(self, amount):
        self.gold += amount * 9 // 10


class TaxedThenBroken(Taxed):
    def give(self, amount):
        super().give(amount)
        raise OSError("the log is full")


class Raising(InventoryComponent):
    failure = OverflowError

    def give(self, amount):
        if self.gold + amount > 999:
            raise self.failure
        self.gold += amount


class Refusing(InventoryComponent):
    def give(self, amount):
        return self.gold + amount <= 999 and super().give(amount)


def playing(wallet):
    return HeadlessWorld(wallet=wallet, size=(640, 360))


def win(world, bet):
    deal(world, WIN, bet)
    world.overlays.close()
    return world.results[-1]


def owed(world):
    return world.overlays.snapshot()["owed"]


@pytest.mark.parametrize(
    ("kind", "gold", "dropped"), [(Capped, 999, 401), (Taxed, 1300, 100), (TaxedThenBroken, 1300, 100)]
)
@pytest.mark.parametrize("watched", [False, True])
def test_what_the_wallet_drops_is_told_and_not_offered_again(kind, gold, dropped, watched):
    with playing(kind(900)) as world:
        deal(world, WIN, 500)
        if watched:
            play(world, "s")
            assert shows(world, f"{dropped} gold did not fit")
            world.overlays.restore(through_json(world.overlays.snapshot()))
        world.overlays.close()
        [result] = world.results
        assert (world.inventory.gold, result.gold, result.dropped) == (gold, gold - 900, dropped)
        assert f"{dropped} gold did not fit" in result.summary and owed(world)["gold"] == 0


@pytest.mark.parametrize("kind", [Raising, Refusing])
def test_a_debt_that_does_not_fit_blocks_no_later_payout_even_after_a_reload(kind):
    with playing(kind(900)) as world:
        for bet in (500, 100, 100, 100):
            win(world, bet)
            world.overlays.restore(through_json(world.overlays.snapshot()))
        assert (world.inventory.gold, owed(world)["gold"]) == (700, 1000)
        assert sum(result.gold for result in world.results) == -200


def test_debts_are_paid_one_by_one_as_room_comes():
    with playing(Refusing(900)) as world:
        win(world, 300)
        world.inventory.gold = 900
        win(world, 200)
        world.overlays.restore(through_json(world.overlays.snapshot()))
        world.inventory.gold = 300
        world.open(EMPTY)
        world.overlays.close()
        assert (world.inventory.gold, owed(world)["gold"]) == (700, 600)


@pytest.mark.parametrize("leaving", [False, True])
def test_ctrl_c_inside_give_loses_nothing(leaving):
    with playing(Raising(950)) as world:
        deal(world, WIN, 100)
        world.inventory.failure = KeyboardInterrupt
        with pytest.raises(KeyboardInterrupt):
            world.overlays.close() if leaving else play(world, "s")
        world.inventory.failure = OverflowError
        world.overlays.close()
        assert (world.inventory.gold, owed(world)["gold"]) == (850, 200)


def test_ctrl_c_inside_take_loses_nothing(world):
    def take(amount):
        world.inventory.gold -= amount
        raise KeyboardInterrupt

    world.inventory.take = take
    with pytest.raises(KeyboardInterrupt):
        deal(world, WIN)
    world.overlays.close()
    assert world.inventory.gold == 100


@pytest.mark.parametrize("added", [0, 1])
def test_an_item_whose_give_item_raises_is_given_later_and_once(world, added):
    def give_item(item, count):
        InventoryComponent.give_item(world.inventory, item, added)
        raise OSError("busy")

    world.inventory.give_item = give_item
    result = win(world, 10)
    assert owed(world)["items"] == ({} if added else {ARROW: 1}) and not result.undelivered
    assert ("could not be given" in result.summary) != added
    del world.inventory.give_item
    world.open(EMPTY)
    assert world.inventory.count(ARROW) == 1


@pytest.mark.parametrize("as_entity", [False, True])
def test_what_is_owed_goes_on_closing_to_the_wallet_that_the_player_has_by_then(as_entity):
    with playing(Raising(950)) as world:
        deal(world, WIN, 100)
        play(world, "s")
        larger = InventoryComponent(5)
        world.overlays.player = world.spawn(larger) if as_entity else larger
        world.overlays.close()
        assert (world.inventory.gold, larger.gold, owed(world)["gold"]) == (850, 205, 0)
        assert (world.results[0].gold, world.results[0].summary) == (100, "")


def test_a_wager_can_be_raised_and_keeps_its_tag_through_a_save(world):
    saving = Minigame("Saving", lambda stage: stage.on_save(dict))
    world.open(saving)
    world.stage.stake(5)
    wager = world.stage.stake(10, tag="main")
    wager.add(20)
    with pytest.raises(InsufficientGold):
        wager.add(66)
    world.overlays.restore(through_json(world.overlays.snapshot()))
    assert [(each.tag, each.amount) for each in world.stage.wagers] == [("", 5), ("main", 30)]
    assert world.inventory.gold == 65
    settled = world.stage.wagers[1]
    settled.settle(0)
    with pytest.raises(RuntimeError, match="can't be raised"):
        settled.add(1)
    assert world.inventory.gold == 65
