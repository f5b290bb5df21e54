from dataclasses import dataclass
from decimal import Decimal
from types import MappingProxyType, SimpleNamespace

import pytest

from backroom import Purse, Wallet
from backroom.testing import HeadlessWorld
from playing import WIN, deal, play, shows, through_json


class OnlyGold:
    gold = 100

    def take(self, amount):
        self.gold -= amount
        return True

    def give(self, amount):
        self.gold += amount


@dataclass(frozen=True)
class Frozen:
    money: int = 5


class Counted:
    money = property(lambda self: 5)


def playing(wallet):
    return HeadlessWorld(wallet=wallet, size=(640, 360))


@pytest.mark.parametrize(
    ("before", "after"), [(100, 110), (10.1, 20.1), (Decimal("10.25"), Decimal("20.25"))]
)
@pytest.mark.parametrize("in_dict", [False, True])
def test_a_hand_is_played_on_the_games_own_money(before, after, in_dict):
    player = SimpleNamespace(money=before)
    purse = Purse(vars(player) if in_dict else player, "money")
    with playing(purse) as world:
        deal(world, WIN)
        world.overlays.close()
    assert (player.money, type(player.money), world.results[0].gold) == (after, type(before), 10)
    assert isinstance(purse, Wallet)


@pytest.mark.parametrize("money", [900, 900.5])
def test_what_is_over_the_cap_stays_owed_until_there_is_room(money):
    state, fraction = {"money": money}, money % 1
    with playing(Purse(state, "money", cap=1000)) as world:
        deal(world, "5S 9H 6D 8C TH", 90, table="vegas")
        world.press("d")
        world.overlays.close()
        fitted, [result] = int(1000 - money), world.results
        assert (state["money"], result.gold, result.dropped, result.error) == (
            money + fitted,
            fitted,
            0,
            None,
        )
        assert f"{180 - fitted} gold did not fit in your purse." in result.summary
        state["money"] -= 500
        world.overlays.restore(through_json(world.overlays.snapshot()))
        world.open("wheel")
        assert (state["money"], world.overlays.snapshot()["owed"]["gold"]) == (580 + fraction, 0)


@pytest.mark.parametrize("make", [OnlyGold, lambda: Purse({"money": 100}, "money")])
def test_a_wallet_without_items_is_never_offered_one_or_told_of_any(make):
    with playing(make()) as world:
        world.overlays.restore({"version": 1, "owed": {"gold": 0, "items": {"standard_arrow": 1}}})
        deal(world, WIN)
        play(world, "s")
        assert "YOU WIN!" in world.texts() and not shows(world, "Standard Arrow")
        world.press("f1")
        assert shows(world, "A win pays") and not shows(world, "Standard Arrow")
        world.overlays.close()
        [result] = world.results
        assert (result.gold, result.items, result.undelivered, result.summary, result.error) == (
            10,
            {},
            {},
            "",
            None,
        )


def test_a_purse_can_be_an_entitys_component(world):
    state = {"money": 30}
    world.overlays.player = world.spawn("a name", Purse(state, "money"))
    deal(world, WIN)
    assert state["money"] == 20


@pytest.mark.parametrize(
    ("owner", "name", "cap", "words"),
    [
        ({"money": "12"}, "money", None, "needs a number.*'12'"),
        ({"money": None}, "money", None, "needs a number"),
        ({"money": True}, "money", None, "needs a number"),
        ({"money": float("nan")}, "money", None, "needs a number"),
        (OnlyGold(), "take", None, "needs a number"),
        ({"money": 1}, "mony", None, "no key 'mony'.*Did you mean money"),
        (OnlyGold(), "gould", None, "no attribute 'gould'.*Did you mean gold"),
        (OnlyGold(), 100, None, "the name of the money"),
        ({"money": 1}, "money", "99", "cap is a number"),
        (Frozen(), "money", None, "read-only"),
        (Counted(), "money", None, "read-only"),
        (MappingProxyType({"money": 1}), "money", None, "read-only"),
    ],
)
def test_what_can_not_be_a_purse_is_refused_with_the_reason(owner, name, cap, words):
    with pytest.raises((TypeError, ValueError), match=words):
        Purse(owner, name, cap=cap)
