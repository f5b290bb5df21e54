import json
from pathlib import Path

import esper
import pytest

from backroom import CardSprite, House, InventoryComponent, Minigame
from backroom.testing import HeadlessWorld
from playing import ARROW, LOSE, WIN, deal, play, shows, through_json

SAMPLES = Path(__file__).parents[1] / "samples"


def cards(world):
    return sorted(sprite.card.code for _, sprite in world.stage.world.get_component(CardSprite))


@pytest.mark.parametrize("table", ["classic", "vegas"])
def test_a_round_comes_back_with_its_cards_its_cards_to_come_and_its_stake(world, table):
    def finish(world):
        world.wait_idle()
        seen = []
        for key in ["h", "s", "enter", "n", "h", "s"]:
            play(world, [key])
            seen.append((cards(world), world.inventory.gold))
        return seen

    world.open("blackjack", table=table, stack="2S 9H 3D 8C")
    world.type("10\n")
    snapshot = through_json(world.overlays.snapshot())
    with HeadlessWorld(gold=90, size=(640, 360)) as other:
        other.overlays.restore(snapshot)
        assert other.inventory.gold == 90 and [wager.amount for wager in other.stage.wagers] == [10]
        assert finish(other) == finish(world)


def test_a_win_saved_at_any_frame_is_paid_and_rewarded_once(world):
    deal(world, WIN)
    world.press("s")
    moments = []
    while world.stage.timeline.pending:
        moments.append(
            (world.inventory.gold, dict(world.inventory.items), through_json(world.overlays.snapshot()))
        )
        world.tick(0.1)
    assert {gold for gold, *_ in moments} == {90, 110}
    for world.inventory.gold, world.inventory.items, snapshot in moments:
        world.overlays.restore(snapshot)
        world.wait_idle()
        assert "YOU WIN!" in world.texts() and world.stage.records.played == 1
        world.overlays.close()
        assert (world.inventory.gold, world.inventory.count(ARROW), world.results[-1].gold) == (110, 1, 10)


def test_the_host_hears_of_a_stake_before_its_cards_show(world):
    heard = []

    def note():
        heard.append((world.overlays.snapshot()["round"]["wagers"], world.inventory.gold, len(cards(world))))

    world.open("blackjack", stack="2S 9H 3D 8C")
    esper.set_handler("minigameChanged", note)
    world.type("10\n")
    world.wait_idle()
    world.press("h")
    esper.remove_handler("minigameChanged", note)
    assert heard == [([10], 90, 0), ([10], 90, 4)]


def test_restore_discards_what_is_open_without_settling_it(world):
    blank = world.overlays.snapshot()
    deal(world, WIN)
    world.overlays.restore(blank)
    assert not world.overlays.is_open and world.inventory.gold == 90 and not world.results


def test_a_minigame_that_cannot_save_its_round_says_so_and_is_refunded(world):
    world.open(Minigame("Forgetful", lambda stage: stage.stake(30)))
    snapshot = through_json(world.overlays.snapshot())
    assert snapshot["round"]["resumable"] is False
    world.overlays.restore(snapshot)
    assert world.inventory.gold == 100 and "could not be resumed" in world.results[0].summary


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: saved.update(name="gone"),
        lambda saved: saved.update(random=None),
        lambda saved: saved.update(state={}),
        lambda saved: saved["state"]["game"]["round"].update(hands=[]),
        lambda saved: saved["state"]["game"]["round"].update(bet=1000),
    ],
)
def test_a_round_that_cannot_be_resumed_is_refunded_once(world, damage):
    deal(world, LOSE)
    snapshot = through_json(world.overlays.snapshot())
    damage(snapshot["round"])
    world.overlays.restore(snapshot)
    world.tick()
    assert (
        world.inventory.gold == 100 and world.results[0].error and world.overlays.snapshot()["round"] is None
    )


def test_a_practice_round_is_never_refunded_into_the_wallet(world):
    deal(world, LOSE, standalone=True)
    snapshot = through_json(world.overlays.snapshot())
    world.overlays.restore(snapshot)
    world.wait_idle()
    assert "Chips: 90" in world.texts()
    snapshot["round"]["name"] = "gone"
    world.overlays.restore(snapshot)
    assert world.inventory.gold == 100


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ([], "must be an object"),
        ({}, "version"),
        ({"version": 2}, "version 2"),
        ({"version": 1, "owed": {"gold": -5}}, "owed.gold must be a whole number"),
        (
            {"version": 1, "round": {"name": "blackjack", "net": 0, "wagers": [True]}},
            "round.wagers.0 must be",
        ),
    ],
)
def test_what_is_no_snapshot_is_refused_and_changes_nothing(world, data, words):
    deal(world, WIN)
    with pytest.raises(ValueError, match=words):
        world.overlays.restore(data)
    assert world.enabled("Stand") and world.inventory.gold == 90


def test_unknown_keys_are_kept_and_senseless_settings_get_defaults(world):
    settings = {"muted": True, "speed": "warp", "music_volume": 9, "theirs": 1}
    data = {"other": {"a": 1}, "blackjack": {"records": 3, "shoes": []}}
    world.overlays.restore({"version": 1, "extra": [1], "settings": settings, "data": data})
    deal(world, WIN, table="vegas")
    play(world, "s")
    snapshot = world.overlays.snapshot()
    assert (snapshot["extra"], snapshot["data"]["other"]) == ([1], {"a": 1})
    assert [snapshot["settings"][key] for key in settings] == [True, "normal", 0.25, 1]


def test_data_that_is_not_json_is_a_fault_and_never_spoils_a_snapshot(world):
    world.open(Minigame("Hoarder", lambda stage: stage.data.update(thing=object())))
    assert through_json(world.overlays.snapshot())["data"] == {}
    world.tick()
    assert "stage.data must be JSON" in world.results[0].error


def test_a_snapshot_of_version_1_opens(world):
    world.overlays.restore(json.loads((SAMPLES / "save-1.json").read_text())["minigames"])
    world.wait_idle()
    assert [wager.amount for wager in world.stage.wagers] == [
        10,
        5,
        10,
    ] and world.overlays.settings.four_colour
    play(world, "ss")
    assert shows(world, "2 won") and world.inventory.gold == 140 and world.stage.records.played == 1


class Autosaving(InventoryComponent):
    """Calls its `save` after each change."""

    def __getattribute__(self, name):
        member = super().__getattribute__(name)

        def and_save(*arguments):
            answer = member(*arguments)
            self.save()
            return answer

        return and_save if name in ("take", "give", "give_item") else member


def saves_of(world, wallet):
    saves, player = [], world.inventory
    wallet.save = lambda: saves.append(
        (player.gold, dict(player.items), through_json(world.overlays.snapshot()))
    )
    return saves


def test_a_save_in_the_middle_of_a_refund_holds_the_stake(world):
    marta = House("Marta", bank=Autosaving(50))
    saves = saves_of(world, marta.bank)
    deal(world, WIN, house=marta)
    snapshot = world.overlays.snapshot()
    snapshot["round"]["resumable"], snapshot["houses"]["Marta"]["balance"] = False, 5
    world.overlays.restore(snapshot, house=marta)
    ((world.inventory.gold, _, snapshot),) = saves
    assert world.inventory.gold == 90
    world.overlays.restore(snapshot, house=marta)
    world.open("wheel")
    assert (world.inventory.gold, marta.bank.gold) == (100, 55)


def test_a_save_in_the_middle_of_a_gift_holds_all_that_is_owed():
    with HeadlessWorld(wallet=Autosaving(100)) as world:
        saves = saves_of(world, world.inventory)
        world.overlays.restore({"version": 1, "owed": {"gold": 30, "items": {}, "payouts": [10, 20]}})
        world.overlays.grant("key")
    held = [(gold, items, saved["owed"]["gold"], saved["owed"]["items"]) for gold, items, saved in saves]
    assert held == [(120, {}, 10, {"key": 1}), (130, {}, 0, {"key": 1}), (130, {"key": 1}, 0, {})]


def test_a_wallet_that_saves_in_its_own_methods_never_loses_a_coin():
    ends = []
    with HeadlessWorld(wallet=Autosaving(100), size=(640, 360)) as world:
        saves = saves_of(world, world.inventory)
        deal(world, "6S 9H 5D 8C TS", table="vegas")
        play(world, "d")
    for gold, items, snapshot in saves:
        with HeadlessWorld(wallet=InventoryComponent(gold, items), size=(640, 360)) as again:
            again.overlays.restore(snapshot)
            again.overlays.close()
            ends.append((again.inventory.gold, again.inventory.count(ARROW), again.results[0].gold))
    # Before the deal, before the double (left, so 11 stands), at the payout, and at the reward.
    assert ends == [(100, 0, 0), (90, 0, -10), (120, 1, 20), (120, 1, 20)]


def test_a_win_with_no_inventory_to_go_to_is_reported_and_paid_later(world):
    deal(world, WIN)
    saved, world.overlays.player = world.overlays.snapshot(), None
    world.overlays.restore(saved)
    world.overlays.close()
    assert (
        "no inventory" in world.results[0].error and "20 gold could not be paid" in world.results[0].summary
    )
    world.overlays.player = world.player
    world.open("blackjack")
    assert (world.inventory.gold, world.inventory.count(ARROW)) == (110, 1)


def test_unknown_keys_are_kept_inside_the_round_and_the_debt(world):
    deal(world, WIN)
    saved = world.overlays.snapshot()
    saved["round"]["mine"] = saved["owed"]["mine"] = 1
    world.overlays.restore(saved)
    assert world.overlays.snapshot() == saved


def test_restore_brings_back_the_gold_and_the_items_that_were_owed(world):
    world.overlays.restore({"version": 1, "owed": {"gold": 30, "items": {ARROW: 2}}})
    world.overlays.restore(through_json(world.overlays.snapshot()))
    world.open("wheel")
    assert (world.inventory.gold, world.inventory.count(ARROW)) == (130, 2)
