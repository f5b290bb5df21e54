"""Snapshots that a release wrote for each minigame still open, whole."""

import json
from pathlib import Path

import pytest

from backroom import House, InventoryComponent
from backroom.testing import HeadlessWorld
from playing import play, shows


@pytest.fixture
def world():
    with HeadlessWorld(gold=0, size=(640, 360), render=False, strict=True) as world:
        yield world


def restore(world, name, **listeners):
    world.overlays.restore(
        json.loads((Path(__file__).parent / f"samples/snapshot-1-{name}.json").read_text()), **listeners
    )
    world.wait_idle()


def test_a_hand_of_holdem(world):
    restore(world, "holdem")
    assert {"Pair of aces", "Pot: 11", "Call 5"} <= set(world.texts())
    assert world.inventory.gold == 98
    play(world, ["escape", "l"])
    assert world.inventory.gold == 98


def test_a_hand_of_holdem_that_was_saved_with_its_buy_in_is_won_whole(world):
    restore(world, "holdem")
    world.overlays.settings.speed = "instant"
    play(world, "ar")
    world.save_and_resume()
    world.overlays.close()
    assert (world.inventory.gold, world.results[-1].gold, world.overlays.records("holdem").net) == (
        202,
        102,
        102,
    )


def test_a_hand_of_stud(world):
    restore(world, "stud")
    assert shows(world, "Bet 3x was better than Bet 1x")
    world.inventory.gold = 10
    play(world, "11")
    assert world.inventory.gold == 220


def test_a_fish_on_the_line(world):
    restore(world, "fishing")
    assert shows(world, "lift the bar") and world.overlays.snapshot()["round"]["costs"] == {"bait": 1}


def test_brawls_kept_duel_trophy_and_paid_purse(world):
    restore(world, "brawl-kept")
    assert world.overlays.records("brawl").net == 100
    world.open("brawl", mode="even", purse=100)
    assert {"8 of 21", "12 of 21"} <= set(world.texts())
    world.click("Brawl Menu")
    assert shows(world, "Trophies: 1 of 4")
    world.click("Campaign")
    assert world.texts().count("Purse: 100") == 3


@pytest.mark.parametrize(
    ("file", "staked"),
    [
        ("save-1", 25),
        ("snapshot-1-brawl", 25),
        ("snapshot-1-stud", 10),
        ("snapshot-1-fishing", 0),
        ("snapshot-1-holdem", 0),
    ],
)
def test_a_round_that_was_saved_before_there_were_rounds_is_heard_once(world, file, staked):
    data, heard = json.loads((Path(__file__).parent / f"samples/{file}.json").read_text()), []
    snapshot = data.get("minigames", data)
    world.overlays.restore(snapshot, on_round=heard.append)
    world.wait_idle()
    world.save_and_resume()
    assert heard == []
    world.overlays.close()
    [round_] = heard
    assert world.results[0].rounds == (round_,) and round_.minigame == snapshot["round"]["name"]
    # The old buy-in does not say which of its losses are this hand's: its blind is in no round.
    blind = 2 if "holdem" in file else 0
    assert (round_.staked, round_.net - blind) == (staked, world.results[0].gold)


def test_a_sitting_keeps_its_rounds_and_the_one_that_had_yet_to_show_is_heard(world):
    heard = []
    restore(world, "rounds", on_round=heard.append)
    world.overlays.close()
    rounds = world.results[0].rounds
    assert [(each.net, *each.tags) for each in rounds] == [(-10, "cloud")] * 2 + [(0, "arrow"), (40, "crown")]
    assert heard == [rounds[-1]] and world.inventory.gold == 50
    assert (world.overlays.records("wheel").played, world.overlays.records("wheel").staked) == (4, 40)


def test_a_hand_against_a_house_resumes_against_what_was_left_of_its_bank(world):
    till = InventoryComponent(40)
    marta, bo = House("Marta", bank=50), House("Bo", bank=till)
    world.inventory.gold = 20
    restore(world, "house", house=[marta, bo])
    assert marta.bank == 20 and {"Marta", "Up to 20 to win", "You: 11"} <= set(world.texts())
    play(world, "d")
    assert shows(world, "all the gold that Marta had")
    world.overlays.close()
    assert [each.net for each in world.results[0].rounds] == [30, 20]
    # Bo's wallet had refused the 10 that he won.
    world.open("wheel", house=bo)
    world.overlays.close()
    assert (world.inventory.gold, marta.bank, till.gold) == (60, 0, 50)
