"""The back room: its door, its people, the ladder, the night and the ending."""

import json
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from backroom import Round
from backroom_town.room.ladder import Ladder
from backroom_town.room.tables import LADDER
from backroom_town.texts import TEXTS
from backroom_town.world.components import Body, Coin, Voice
from looking import contrast_faults, layout_faults
from minigames.blackjack import load_table
from minigames.blackjack.odds.table import TableOdds
from minigames.blackjack.rules.table_file import BUILT_IN
from playing import LOSE, WIN, leave, pad, play, shows

SAMPLES = Path(__file__).parents[1] / "samples"
NATURAL = "AS 9H KD 8C"
TOBIN, BRAM, ODO, VESPER, MARTA, ROOK = LADDER
MOD = """
from backroom import Minigame

def build(stage):
    stage.ui.button("Win", lambda: stage.stake(5).settle(1000))

MINIGAME = Minigame(title="Game {}", build=build)
"""


def click_on(town, spot, until):
    """Click a person or a door, as a player with only a mouse does, and wait. Returns the seconds."""
    x, y = town.game.town.map.spots[spot] if isinstance(spot, str) else spot
    scale = town.screen.width / 1280
    town.click((x * scale, (y - 10 * isinstance(spot, str)) * scale))
    for frame in range(400):
        if until():
            town.tick()
            return frame * 0.05
        town.frame([], 0.05)
    pytest.fail(f"never got to {spot}")


def go(town, place):
    if town.game.town.body.place != place:
        click_on(town, "door", lambda: town.game.town.body.place == place)


def talk(town, who):
    go(town, "square" if who in ("tobin", "pip", "tavern") else "room")
    click_on(town, who, lambda: town.ui.has_dialog)


def sit(town, who):
    talk(town, who)
    # Or the test's clock, which is fast, would run out while a thread imports it.
    town.overlays.preload(town.game.room.tables[who].minigames[0])
    town.click(town.labels()[0])
    town.wait_idle()


@pytest.fixture
def begin(launch):
    def start(beaten=0, cards="", gold=100, count=0, **more):
        town = launch(cards, **more)
        town.click("Play")
        town.game.room.ladder, town.inventory.gold = Ladder(beaten, count), gold
        return town

    return start


def won(minigame, *tags):
    return Round(minigame=minigame, outcome="won", staked=5, net=5, items={}, tags=tags)


def test_a_wish_counts_at_its_own_table_and_a_koi_anywhere():
    natural, at_vesper = won("blackjack", "natural"), Ladder(3)
    assert at_vesper.after(natural, VESPER, False) == Ladder(3, 1)
    assert at_vesper.after(natural, TOBIN, True) == at_vesper.after(natural, None, False) == at_vesper
    assert at_vesper.after(replace(natural, outcome="pushed"), VESPER, False) == at_vesper
    assert at_vesper.after(won("blackjack"), VESPER, False) == at_vesper
    assert Ladder(1).after(won("fishing", "pike"), None, False) == Ladder(1)
    assert Ladder(1).after(won("fishing", "koi"), None, False) == Ladder(2)


def test_every_wish_and_line_names_a_tag_that_its_minigame_has(launch):
    catalog = launch().overlays.catalog
    for table in LADDER:
        assert table.wish.tag in (None, *catalog.get(table.wish.minigame).minigame.tags)
        said = {key.split("_on_")[1] for key in TEXTS if key.startswith(f"{table.who}_on_")}
        usual = {"greeting", "won", "lost", "pushed", "broke", "empty"}
        assert said - usual <= set(catalog.get(table.minigames[0]).minigame.tags)


def test_the_shopkeepers_wish_opens_the_wheel_and_pays_his_gift_once(begin, launch):
    town = begin(cards=f"{WIN} {LOSE} {WIN} {WIN}")
    talk(town, "bram")
    assert not town.enabled("Play Wheel of Fortune") and shows(town, "Any friend of Tobin's")
    town.click("Leave")
    sit(town, "tobin")
    town.type("10")
    play(town, ["enter", "s"])
    town.tick_until(lambda: shows(town, "(1/3)"))
    play(town, ["enter", "s"] * 3)
    town.wait_idle()
    town.tick_until(lambda: shows(town, "You'll do!"))
    town.close()
    town = launch()
    town.click("Continue")
    leave(town)
    assert town.inventory.gold == 120 + TOBIN.gift and shows(town, "Next: Land a koi")
    town.tick(0.4)
    town.click("Leave")
    sit(town, "bram")
    assert town.stage.house.name == "Bram" and town.stage.options["min_bet"] == BRAM.stakes["min_bet"]


def test_a_wish_is_granted_by_a_hand_that_was_saved_and_then_left(begin, launch):
    town = begin(cards=WIN, count=TOBIN.wish.count - 1)
    sit(town, "tobin")
    town.type("10\n")
    town.close()
    town = launch()
    town.click("Continue")
    leave(town)
    assert town.game.room.ladder == Ladder(1) and town.inventory.gold == 110 + TOBIN.gift


def test_a_dealer_who_is_cleaned_out_is_beaten_and_has_gold_again_by_morning(begin, launch):
    town = begin(cards=WIN, gold=TOBIN.purse)
    sit(town, "tobin")
    town.type(f"{TOBIN.purse}")
    play(town, ["enter", "s", "escape"])
    assert town.game.room.ladder == Ladder(1) and shows(town, "You have cleaned me out")
    town.close()
    town = launch()
    town.click("Continue")
    talk(town, "tobin")
    assert shows(town, "Purse: 0 gold")
    town.click("Leave")
    talk(town, "tavern")
    town.click("Sleep Until Morning")
    assert shows(town, "Day 2")
    talk(town, "tobin")
    assert shows(town, f"Purse: {TOBIN.purse} gold")


@pytest.mark.parametrize("table", LADDER, ids=lambda table: table.id)
@pytest.mark.slow(keep=2)
def test_each_table_opens_by_mouse_with_its_dealer_and_is_resumed_with_them(begin, launch, table, caplog):
    town = begin(LADDER.index(table), gold=table.needs)
    sit(town, table.id)
    town.close()
    town = launch()
    town.click("Continue")
    town.wait_idle()
    house = town.stage.house
    assert house is town.game.room.houses[table.id] and house.bank == table.purse and house.lines
    assert all(person.lines for person in house.regulars) and not caplog.records
    with town.entered():
        town.overlays.close()
    town.tick()
    assert table.name in town.texts() and "Leave" in town.labels()


def test_one_dealer_has_each_other_blackjack_at_which_the_house_has_the_edge(begin):
    town = begin(3)
    sit(town, "vesper")
    for name in set(BUILT_IN) - {"classic"}:
        assert (name.title() in town.labels()) == (TableOdds(load_table(name)).ev < 0)


def test_cleaning_out_rook_ends_the_game_once(begin, launch):
    # He draws first, and busts in each round.
    town = begin(5, brawl={"mode": "staked", "stack": "TH TS 2H AS TH " * 9})
    town.game.room.houses["rook"].bank = 50
    sit(town, "rook")
    town.press("1")
    town.wait_idle()
    town.type("50\n")
    for _ in range(100):
        if "Hit" in town.labels():
            town.press("s" if shows(town, "21 of 21") else "h")
        town.frame([], 1)
    assert "The Back Room Is Yours" in town.texts() and not layout_faults(town)
    assert (town.inventory.gold, town.inventory.count("back_room_key")) == (150 + ROOK.gift, 1)
    town.click("Keep Playing")
    town.close()
    town = launch()
    town.click("Continue")
    talk(town, "rook")
    assert shows(town, "You have cleaned me out") and not shows(town, "Next:")


@pytest.mark.parametrize("beaten", range(len(LADDER)))
@pytest.mark.slow(keep=1)
def test_a_broke_player_can_sit_down_again_within_two_minutes(begin, beaten):
    town = begin(beaten, gold=0)
    town.game.world.delete_all(Coin)
    go(town, "room")
    assert shows(town, "Short of gold?")
    broke_at = town.game.town.daytime.seconds
    go(town, "square")
    while (gold := town.inventory.gold) < LADDER[beaten].needs:
        if coins := town.game.world.get_component(Coin):
            spot = town.game.town.map.spots["coins"][coins[0][1].spot]
            click_on(town, spot, lambda gold=gold: town.inventory.gold > gold)
        town.frame([], 0.5)
    talk(town, LADDER[beaten].id)
    assert town.game.town.daytime.seconds - broke_at < 120


@pytest.mark.parametrize("count", [1, 6, 21])
@pytest.mark.slow(keep=1)
def test_a_minigame_that_is_dropped_in_gets_a_table(begin, tmp_path, monkeypatch, count):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "minigames").mkdir()
    for number in range(count):
        (tmp_path / f"minigames/dropped_{number:02}.py").write_text(MOD.format(number))
    town, offered = begin(), set()
    for guest in reversed(range(min(count, 4))):
        talk(town, f"guest{guest}")
        offered |= set(town.labels())
        if "Next" in town.labels():
            town.click("Next")
            offered |= set(town.labels())
        assert not layout_faults(town)
        town.click("Leave")
    assert {f"Play Game {number}" for number in range(count)} <= offered
    sit(town, "guest0")
    town.click("Win")
    play(town, ["escape"])
    assert town.inventory.gold == 400 and shows(town, "You have cleaned me out")


def test_a_pad_goes_through_the_door_and_sits_down(begin):
    def walk(axis, value, seconds):
        town.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=axis, value=value))
        town.tick(seconds)
        town.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=axis, value=0.0))

    town = begin(1)
    walk(0, 1.0, 0.5)
    walk(1, -1.0, 1.1)
    pad(town, "a")
    walk(1, 1.0, 0.2)
    walk(0, 1.0, 0.6)
    pad(town, "a", "a")
    town.wait_idle()
    assert town.stage.house.name == "Bram"


def test_people_speak_as_the_player_walks_about(begin):
    town = begin()
    go(town, "room")
    lines = " ".join(words for key, words in TEXTS.items() if key.endswith("_chatter"))
    voices = [
        voice for _, (body, voice) in town.game.world.get_components(Body, Voice) if body.place == "room"
    ]
    town.tick_until(lambda: any(voice.speech.words for voice in voices))
    assert all(voice.speech.words in lines for voice in voices)


@pytest.mark.parametrize("sample", ["save-1.json", "save-1-prizes.json"])
def test_a_save_from_before_the_ladder_loses_nothing_and_no_table(launch, save, sample):
    document = json.loads((SAMPLES / sample).read_text())
    document["minigames"]["round"] = None
    document["minigames"]["data"]["brawl"] = {"trophies": ["C"], "purses": ["C"]}
    document["player"]["gold"] = 20
    save.write_text(json.dumps(document))
    launch().close()
    town = launch()
    town.click("Continue")
    for table in LADDER:
        sit(town, table.id)
        assert town.stage.options.get("min_bet", 1) == 1 and town.stage.options.get("min_buy_in", 20) == 20
        with town.entered():
            town.overlays.close()
        town.tick(0.4)
        town.click("Leave")
    kept = json.loads(save.read_text())
    assert (kept["player"]["gold"], kept["player"]["items"]) == (20, document["player"]["items"])
    assert kept["prizes"] == document.get("prizes", []) and kept["minigames"]["data"]["brawl"][
        "trophies"
    ] == ["C"]


def test_new_game_starts_the_ladder_and_the_purses_afresh(begin):
    town = begin(3)
    town.game.room.houses["odo"].bank = 7
    go(town, "room")
    for label in ("Menu", "Main Menu", "New Game", "Start Again"):
        town.click(label)
    assert town.game.room.ladder == Ladder() and town.game.room.houses["odo"].bank == ODO.purse
    assert town.game.town.body.place == "square"


def test_the_rooms_dialogs_are_whole_and_legible(begin):
    town, faults = begin(3, size=(1280, 720)), {}
    for who in ("pip", "board", *(table.id for table in LADDER[1:])):
        talk(town, who)
        faults[who] = layout_faults(town) + contrast_faults(town)
        play(town, ["escape"])
    assert not any(faults.values()), faults


def test_the_language_is_chosen_in_settings_and_saved(launch, tmp_path, monkeypatch):
    german = {"play": "Spielen", "tobin_on_greeting": "Nur herein!", "item_arrow": "Pfeil", "talk": "Reden"}
    monkeypatch.setattr("backroom_town.game.TRANSLATIONS", {"de": german})
    town = launch()
    town.click("Settings")
    town.click("Language")
    assert "Deutsch" in town.texts() and not layout_faults(town)
    for name in ("Español", "Français", "Português (Brasil)", "Русский", "English", "Deutsch"):
        town.tick(0.5)
        play(town, ["enter"])
        assert name in town.texts()
    town.close()
    town = launch()
    town.click("Spielen")
    sit(town, "tobin")
    assert "Nur herein!" in town.texts() and town.stage.item_name("standard_arrow") == "Pfeil"
    assert town.overlays.language == "de"


def test_the_pause_menu_follows_a_change_of_language(launch):
    town = launch()
    for label in ("Play", "Menu", "Settings", "Language"):
        town.click(label)
        town.tick(0.5)
    play(town, ["escape"])
    assert town.game.text("pause_menu") in town.texts() and "Paused" not in town.texts()
