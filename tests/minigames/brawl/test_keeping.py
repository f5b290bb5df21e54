"""Unfinished fights, and the champion's purse."""

import pytest

from backroom.testing import HeadlessWorld
from minigames.brawl.arena.components import Seat
from minigames.brawl.rules.specials import read_cards
from playing import play, shows, through_json


@pytest.fixture
def world():
    with HeadlessWorld(
        size=(640, 360), render=False, strict=True, options={"brawl": {"purse": 100}}
    ) as world:
        world.overlays.settings.speed = "instant"
        yield world


def seat(world):
    return world.stage.world.first(Seat)


def reopen(world, **options):
    world.overlays.close()
    world.open("brawl", **options)


def records(world):
    world.overlays.close()
    return world.overlays.records("brawl")


def rig(world, winner):
    """The next Hit ends the fight."""
    duel = seat(world).run.duel
    (duel.enemy if winner == "player" else duel.player).hp = 1
    seat(world).stack[:] = read_cards("joker" if winner == "player" else "2S joker")


def end(world, winner="player"):
    rig(world, winner)
    play(world, "h")


def reach_rook(world, suit="1", **options):
    reopen(world, mode="campaign", seed=1, **options)
    play(world, [suit, "1"])
    seat(world).run.prizes[:] = read_cards("nudge trim salve")
    play(world, ["enter"])
    end(world)
    play(world, ["1", "enter"])
    rig(world, "player")


def become_champion(world, suit="1", **options):
    reach_rook(world, suit, **options)
    play(world, "h")
    assert shows(world, "CHAMPION!")


@pytest.mark.parametrize("key", "23")
def test_a_duel_that_is_left_goes_on_and_counts_only_once_it_ends(world, key):
    world.open("brawl", seed=1)
    play(world, ["s", key, *"1h"])
    left = seat(world).run.to_data()
    play(world, ["escape"])
    world.overlays.restore(through_json(world.overlays.snapshot()))
    assert records(world).played == 0
    reopen(world, standalone=True)
    assert "Continue" not in world.labels()
    reopen(world, seed=1)
    world.click("Continue")
    assert seat(world).run.to_data() == left
    end(world)
    world.click("Brawl Menu")
    assert "Continue" not in world.labels() and records(world).won == 1


def test_a_hosts_mode_opens_at_the_kept_duel_but_a_resumed_menu_stays_the_menu(world):
    world.open("brawl", mode="even", seed=1)
    play(world, "1")
    reopen(world, mode="even")
    world.click("Brawl Menu")
    world.save_and_resume()
    assert shows(world, "Pick your fight")


def test_leaving_a_staked_fight_asks_first_and_concedes(world):
    world.open("brawl", mode="staked", stack="2H")
    play(world, [*"125", "enter", "escape"])
    assert shows(world, "Leaving concedes") and "Brawl Menu" not in world.labels()
    world.click("Stay")
    play(world, ["escape", "l"])
    [result] = world.results
    assert (result.gold, result.value["won"]) == (-25, False) and "conceded" in result.summary
    assert [(fight.net, fight.tags) for fight in result.rounds] == [(-25, ("staked", "rook", "conceded"))]
    reopen(world, mode="staked")
    assert shows(world, "Choose a suit") and (world.inventory.gold, records(world).played) == (75, 1)


def test_a_stake_that_is_refunded_leaves_no_fight_to_win():
    with HeadlessWorld(size=(640, 360), render=False) as world:
        world.open("brawl", mode="staked")
        play(world, [*"125", "enter"])
        snapshot = through_json(world.overlays.snapshot())
        snapshot["round"]["state"]["run"] = 7
        world.overlays.restore(snapshot)
        world.tick()
        reopen(world, mode="staked")
        assert world.inventory.gold == 100 and shows(world, "Choose a suit")


def test_a_kept_duel_that_is_damaged_is_reported_and_not_played(world):
    world.overlays.restore({"version": 1, "data": {"brawl": {"duel": {"mode": "duel"}}}})
    world.open("brawl", mode="duel")
    assert shows(world, "could not be read") and shows(world, "Choose a suit")


def test_each_suit_pays_its_purse_once_and_leaves_a_trophy(world):
    become_champion(world, purse=40)
    world.save_and_resume()
    assert shows(world, "+40 gold") and world.inventory.gold == 140
    world.click("Play Again")
    assert world.texts().count("Purse: 40") == 3 and shows(world, "Trophy won")
    become_champion(world, purse=40)
    assert not shows(world, "+40") and world.inventory.gold == 140
    become_champion(world, "2")
    world.click("Brawl Menu")
    assert shows(world, "Trophies: 2 of 4") and world.inventory.gold == 240
    assert records(world).net == 140


@pytest.mark.parametrize("options", [{"standalone": True}, {"purse": 0}])
def test_a_finish_that_pays_nothing_does_not_use_up_the_purse(world, options):
    become_champion(world, **options)
    world.click("Brawl Menu")
    assert shows(world, "Trophies: 1 of 4") and world.inventory.gold == world.stage.gold == 100
    become_champion(world)
    assert world.inventory.gold == 200


@pytest.mark.parametrize("way_out", ["leave", "kill"])
def test_the_purse_arrives_once_if_the_last_blow_is_cut_short(world, way_out):
    reach_rook(world)
    world.overlays.settings.speed = "normal"
    world.press("h")
    assert world.inventory.gold == 100
    if way_out == "kill":
        world.save_and_resume()
        world.wait_idle()
        assert shows(world, "+100 gold")
    reopen(world, mode="campaign")
    assert world.inventory.gold == 200 and shows(world, "Trophy won")


def test_the_purse_is_the_net_of_the_champions_last_fight(world):
    become_champion(world, purse=40)
    world.overlays.close()
    *earlier, last = world.results[-1].rounds
    assert (last.net, last.tags) == (40, ("campaign", "rook", "champion"))
    assert not any(fight.net or "champion" in fight.tags for fight in earlier)


def test_a_purse_below_zero_is_refused(world):
    with pytest.raises(ValueError, match="purse"):
        world.open("brawl", purse=-1)


def test_the_purse_is_empty_unless_the_host_fills_it():
    with HeadlessWorld(render=False, strict=True) as world:
        reach_rook(world)
        end(world)
        assert world.stage.data["trophies"] and world.inventory.gold == 100


def test_a_kept_fight_is_loaded_with_its_cards_in_a_new_order_but_for_one_that_was_peeked_at(world):
    world.open("brawl", mode="duel")
    play(world, "1")
    seat(world).run.duel.player.peeks = 5
    play(world, "h")
    world.overlays.close()
    slot, decks = through_json(world.overlays.snapshot()), []
    for _ in range(4):
        world.overlays.restore(slot)
        world.open("brawl", mode="duel")
        decks.append(tuple(card.code for card in seat(world).run.duel.player.deck))
    assert len(set(decks)) == 4 and len({(deck[-1], *sorted(deck)) for deck in decks}) == 1
