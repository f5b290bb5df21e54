import errno
import json
import shutil
import subprocess
import sys
import time
from functools import reduce
from itertools import count
from pathlib import Path
from random import Random

import pygame
import pytest

from backroom import Minigame, MinigameOverlayManager
from backroom_town.cli import save_path
from backroom_town.saves.progress import Progress
from backroom_town.saves.save_file import SaveFile
from backroom_town.texts import TEXTS
from minigames.blackjack.table.components import Seat
from minigames.lockpick import Lock
from playing import ARROW, LOSE, WIN, leave, play, shows

SAMPLE = Path(__file__).parents[1] / "samples" / "save-1.json"
TEXT = SAMPLE.read_text()


def edited(**changes):
    return json.dumps(json.loads(TEXT) | changes)


def load(path):
    told = []
    file = SaveFile(path, told.append, MinigameOverlayManager(offered=()).translator(TEXTS, {}))
    return file, file.load(), told


def test_the_save_is_where_the_flag_or_the_environment_says(tmp_path):
    assert save_path() == tmp_path / "saves" / "save.json"
    assert (save_path(tmp_path), save_path(tmp_path / "a.json")) == (
        tmp_path / "save.json",
        tmp_path / "a.json",
    )


def test_a_save_of_version_1_opens_whole(launch, save):
    shutil.copy(SAMPLE, save)
    town = launch()
    town.click("Continue")
    town.wait_idle()
    play(town, ["s", "s", "escape"])
    assert (town.inventory.gold, town.inventory.count(ARROW)) == (105, 6) and shows(
        town, "You are 15 gold up"
    )


def test_a_save_of_version_2_opens_whole(launch, save):
    shutil.copy(SAMPLE.with_name("save-2.json"), save)
    town = launch()
    town.click("Continue")
    town.wait_idle()
    assert town.stage.house.name == "Vesper" and town.game.room.houses["odo"].bank == 310
    leave(town)
    assert (town.inventory.gold, town.game.town.daytime.day, town.game.town.body.place) == (260, 2, "room")
    assert shows(town, "Purse: 590 gold") and shows(town, "naturals at Vesper's Blackjack (2/4)")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"beaten": 3', '"beaten": 7', "ladder.beaten must be from 0 to 6"),
        ('"place": "room"', '"place": "cellar"', "place must be one of square, room"),
        ('"ladder"', '"steps"', "ladder is missing"),
    ],
)
def test_a_damaged_ladder_or_place_is_named(save, old, new, words):
    save.write_text(SAMPLE.with_name("save-2.json").read_text().replace(old, new))
    file, _, [told] = load(save)
    file.close()
    assert words in told


def test_quitting_in_mid_hand_resumes_it_with_settings_and_position(at_table, launch):
    town = at_table(LOSE)
    town.press("m")
    town.send(pygame.Event(pygame.QUIT))
    place = town.game.town.body.at
    town.close()
    again = launch()
    assert again.overlays.settings.muted and again.game.town.body.at.distance_to(place) < 0.1
    for label in ("Minigames", "Wheel of Fortune", "Spin", "Back"):
        again.click(label)
        again.wait_idle()
    again.close()
    last = launch()
    last.click("Continue")
    last.wait_idle()
    assert "You: 17" in last.texts()
    leave(last)
    assert last.inventory.gold == 90 and "Play Blackjack" in last.labels()


def test_a_round_that_cannot_be_saved_is_settled_by_its_rules_when_the_window_closes(launch, save):
    def build(stage):
        wager = stage.stake(30)
        stage.on_leave(lambda: wager.settle(5))

    town = launch()
    town.click("Play")
    with town.entered():
        town.overlays.request(Minigame("Forgetful", build))
    town.tick()
    town.close()
    assert launch().inventory.gold == 75


def test_new_game_asks_first_and_keeps_only_the_settings(launch, save):
    shutil.copy(SAMPLE, save)
    town = launch()
    town.click("New Game")
    town.press("enter")
    assert town.inventory.gold == 65
    town.click("New Game")
    town.click("Start Again")
    assert town.inventory.gold == 100 and not town.overlays.is_open and town.overlays.settings.four_colour


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        json.dumps(json.loads(TEXT), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["bom", "utf-16", "sorted with crlf"],
)
def test_a_save_from_an_editor_opens(save, saved):
    save.write_bytes(saved)
    file, progress, told = load(save)
    file.close()
    assert progress.document == json.loads(TEXT) and not told


def test_keys_that_we_do_not_know_are_kept(launch, save):
    document = json.loads(edited(mod={"a": 1}))
    document["player"]["hat"] = "red"
    document["minigames"]["later"] = True
    save.write_text(json.dumps(document))
    town = launch()
    town.click("Continue")
    town.close()
    kept = json.loads(save.read_text())
    assert (kept["mod"], kept["player"]["hat"], kept["minigames"]["later"]) == ({"a": 1}, "red", True)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ("", "not valid JSON"),
        (TEXT[:500], "not valid JSON"),
        ("[]", "must be an object"),
        (TEXT.replace('"gold": 65', '"gold": -65'), "gold must be a whole number"),
        (TEXT.replace('"gold": 65', '"gold": NaN'), "NaN"),
        (TEXT.replace('"gold": 65', '"gold": 65, "gold": 9'), "twice"),
        (TEXT.replace('"wagers": [10', '"wagers": ["10"'), "round.wagers.0 must be"),
        (edited(chests=None), "chests must be a list"),
        ("[" * 100_000, "limit of 32 levels"),
        ('"' * 3 + "\\" * 900_001, "not valid JSON"),
        (" " * 1_000_001, "limit of 1,000,000 bytes"),
    ],
    ids=lambda value: value[:16],
)
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_opens(save, damage, words):
    file, _, _ = load(save)
    file.write(Progress(gold=42))
    file.close()
    save.write_text(damage)
    save.with_name("save.json.damaged-1").write_text("an earlier one")
    file, progress, [told] = load(save)
    file.write(progress)
    file.close()
    assert progress.gold == 42 and words in told and "save.json.damaged-2" in told
    assert save.with_name("save.json.damaged-2").read_text() == damage
    assert save.with_name("save.json.damaged-1").read_text() == "an earlier one"


@pytest.mark.parametrize(
    "newer", [edited(version=3), edited(minigames={"version": 3})], ids=["save", "snapshot"]
)
def test_a_newer_save_is_refused_by_name_and_left_alone(launch, save, newer):
    save.write_text(newer)
    town = launch()
    assert shows(town, "save.json can't be opened") and shows(town, "version 3")
    town.click("Play")
    town.close()
    assert save.read_text() == newer


def test_a_second_copy_does_not_overwrite_the_first_ones_save(launch, save):
    first = launch()
    first.click("Play")
    second = launch()
    assert shows(second, "Another copy")
    second.inventory.gold = 1
    second.click("Continue")
    second.close()
    assert json.loads(save.read_text())["player"]["gold"] == 100


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_fails_gives_a_message_and_play_and_saving_go_on(at_table, save, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, "The disk says no")

    town = at_table(WIN)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        play(town, "s")
        assert shows(town, "The disk says no") and town.inventory.gold == 110
        assert json.loads(save.read_text())["player"]["gold"] == 90
    town.press("escape")
    assert json.loads(save.read_text())["player"]["gold"] == 110


def test_a_folder_that_cannot_be_made_gives_a_message(tmp_path):
    (tmp_path / "file").write_text("")
    file, progress, told = load(tmp_path / "file" / "save.json")
    file.write(progress)
    file.close()
    assert len(told) == 1 and "can't be saved" in told[0]


# Plays hand after hand, and prints a line for each frame in which a new hand's first card is on show.
GAMBLER = """
import sys
from pathlib import Path
from backroom import CardSprite
from backroom_town.demo import TownPilot

town = TownPilot(Path(sys.argv[1]), (64, 36), options={"blackjack": {"stack": sys.argv[2]}})
town.click("Play")
with town.entered():
    town.overlays.request("blackjack")
town.tick()
town.type("1")
while True:
    town.press("enter")
    while not any(sprite.zone == 0 for _, sprite in town.stage.world.get_component(CardSprite)):
        town.frame([], 0.1)
    print("shown", flush=True)
    for key in ("s", "s", "s"):
        town.frame([], 1)
        town.press(key)
    town.frame([], 5)
"""


@pytest.mark.parametrize("moment", range(12))
@pytest.mark.slow(keep=3)
def test_a_killed_game_neither_dodges_a_loss_nor_loses_a_win(launch, save, moment):
    cards, sign = ((WIN, 1), (LOSE, -1))[moment % 2]
    command = [sys.executable, "-c", GAMBLER, str(save), f"{cards} " * 90]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as gambler:
        while (line := gambler.stdout.readline()) != "shown\n":
            assert line, "the game ended before it was killed"
        time.sleep(Random(moment).uniform(0, 0.15))
        gambler.kill()
        shown = 1 + gambler.stdout.read().count("shown")
    town = launch(size=(64, 36))
    assert not town.game.alerts.canvas.texts
    town.click("Continue")
    leave(town)
    played = town.overlays.snapshot()["data"]["blackjack"]["records"]["real classic"]["played"]
    # One more hand may have been staked and saved, and not yet shown.
    assert played in (shown, shown + 1)
    assert (town.inventory.gold, town.inventory.count(ARROW)) == (100 + sign * played, played * (sign > 0))


def test_the_terminal_on_the_main_menu_can_not_displace_a_saved_hand(at_table, launch):
    at_table(WIN).close()
    menu = launch()
    menu.game.terminal.run("minigame open wheel")
    menu.wait_idle()
    menu.type("5\n")
    menu.close()
    town = launch()
    town.click("Continue")
    leave(town)
    assert town.inventory.gold == 110


@pytest.mark.parametrize(("files", "gold"), [(["save.json"], 90), (["save.json", "save.json.bak"], 100)])
def test_a_damaged_round_is_set_aside_and_comes_from_the_copy_if_that_is_good(
    at_table, launch, save, files, gold
):
    at_table(LOSE).close()
    damaged = save.read_text().replace('"dealer": "TH', '"dealer": "XX')
    for name in files:
        save.with_name(name).write_text(damaged)
    town = launch()
    assert shows(town, "can't be resumed") and save.with_name("save.json.damaged-1").read_text() == damaged
    town.click("Continue")
    assert town.overlays.paused and bool(town.overlays.snapshot()["round"]) == (gold == 90)
    town.press("escape")
    assert town.inventory.gold == gold


@pytest.mark.parametrize("table", ["classic", "vegas"])
def test_a_second_copy_learns_nothing_of_what_is_to_come(launch, table):
    first = launch()
    first.click("Play")
    with first.entered():
        first.overlays.request("blackjack", table=table, stack=LOSE)
    first.wait_idle()
    first.type("10\n")
    second = launch()
    second.click("Continue")
    snapshot = second.overlays.snapshot()
    assert (snapshot["round"], second.inventory.gold) == (None, 90)
    with second.entered():
        second.overlays.request("blackjack", table=table)
    second.wait_idle()
    shoes = [town.stage.world.first(Seat).game.shoe for town in (first, second)]
    assert len({tuple(shoe.draw() for _ in range(8)) for shoe in shoes}) == 2


@pytest.mark.parametrize("pays_itself", [True, False], ids=["today", "as released"])
def test_a_kill_just_after_the_lock_opens_keeps_the_chest(launch, save, pays_itself):
    town = launch()
    town.click("Play")
    town.game.town.body.at.update(pygame.Vector2(town.game.town.map.spots["chests"][0]) + (0, 36))  # noqa: RUF005
    town.tick()
    town.press("e")
    town.wait_idle()
    lock = town.stage.world.get_processor(Lock)
    while "The lock clicks open!" not in town.texts():
        town.press("space") if abs(lock.position - lock.notch) < lock.slack / 2 else town.tick()
    killed = json.loads(save.read_text())
    town.close()
    if not pays_itself:
        round = killed["minigames"]["round"]
        del round["options"]["loot"], round["options"]["loot_gold"]
        killed["player"] |= {"gold": 100, "items": {}}
        round["owed"] = {"gold": 0, "items": {}}
    save.write_text(json.dumps(killed))
    again = launch()
    again.click("Continue")
    assert again.inventory.gold == 125 and json.loads(save.read_text())["chests"] == [0]
    assert again.inventory.items == {"potion": 1}


ROUND_KEYS = "name options wagers tags owed owed.gold owed.items net practice resumable random state result"


@pytest.mark.parametrize(
    "key", ["round", "owed", "owed.gold", "data", *(f"round.{key}" for key in ROUND_KEYS.split())]
)
@pytest.mark.slow(keep=4)
def test_a_save_that_lacks_a_key_is_damaged_and_its_copy_keeps_the_win(at_table, launch, save, key):
    town = at_table(WIN)
    town.press("s")
    town.close()
    document = json.loads(save.read_text())
    *parents, last = key.split(".")
    del reduce(dict.get, parents, document["minigames"])[last]
    save.write_text(json.dumps(document))
    again = launch()
    assert shows(again, "save.json is damaged") and shows(again, last) and shows(again, "is missing")
    again.click("Continue")
    again.wait_idle()
    assert again.inventory.gold == 110


@pytest.mark.parametrize("refusals", [3, 10**6])
def test_a_reader_that_blocks_the_replace_as_on_windows_loses_no_save(save, monkeypatch, refusals):
    replace, tries = Path.replace, count()

    def blocked(draft, target):
        if target == save and next(tries) < refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", blocked)
    file, _, told = load(save)
    file.write(Progress(gold=42))
    file.close()
    assert json.loads(save.read_text())["player"]["gold"] == 42 and not told


@pytest.mark.skipif(sys.platform == "win32", reason="locks in another way")
@pytest.mark.parametrize("cause", ["ENOLCK", "EOPNOTSUPP", "ENOSYS"])
def test_the_game_is_saved_on_a_drive_that_has_no_locks(launch, save, monkeypatch, recwarn, cause):
    def flock(*arguments):
        raise OSError(getattr(errno, cause), "no locks")

    monkeypatch.setattr("fcntl.flock", flock)
    town = launch()
    town.click("Play")
    assert json.loads(save.read_text())["started"] and not town.game.alerts.canvas.texts
