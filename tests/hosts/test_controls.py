"""The host's keys, the controls that it hides, and its volumes."""

import contextlib
import string
from pathlib import Path

import pygame
import pytest

from backroom import Minigame, MinigameOverlayManager
from backroom.plugins.minigame import ENGINE_KEYS
from backroom.testing import HeadlessWorld
from backroom.ui.group import controls_in
from minigames import fishing
from playing import WIN, deal, play, shows

ROLLER = """
from backroom import Minigame

def build(stage):
    stage.ui.button("Roll", lambda: stage.close("rolled"), key=stage.key("roll"), autofocus=False)

MINIGAME = Minigame("Roller", build, keys={"roll": "q"})
"""


@pytest.fixture
def host():
    with contextlib.ExitStack() as stack:
        yield lambda **manager: stack.enter_context(
            HeadlessWorld(size=(640, 360), strict=True, render=False, **manager)
        )


def test_swapped_keys_make_each_others_moves_and_help_follows(host):
    world = host(keys={"hit": "s", "stand": pygame.K_h, "help": "f5", "new_round": "x", "change_bet": "z"})
    deal(world, f"{WIN} {WIN}")
    world.press("f1")
    assert not shows(world, "How to play")
    world.press("f5")
    assert all(
        shows(world, f"{key}:\xa0{label}") for key, label in [("S", "Hit"), ("H", "Stand"), ("F5", "Help")]
    )
    play(world, ["escape", "h"])
    assert world.inventory.gold == 110
    play(world, "bxhz")
    assert world.inventory.gold == 120 and "Deal" in world.labels()


@pytest.mark.parametrize("keys", [{"fold": "c", "call": "f"}, {"cast": "d", "dig": "space"}])
def test_a_swap_is_no_clash_with_what_shared_one_of_its_keys(keys):
    assert MinigameOverlayManager(keys=keys, offered=["holdem", "fishing"]).keys == keys


def test_back_and_leave_move_and_back_also_cancels(host):
    world = host(keys={"back": "q", "leave": "o", "settings": "escape"})
    deal(world, WIN)
    world.press("escape")
    assert "Speed" in world.labels()
    play(world, "qql")
    assert shows(world, "Leave now?")
    world.press("o")
    assert not world.overlays.is_open


def test_a_pad_is_as_it_was(host):
    world = host(keys={"back": "q", "settings": "escape", "hit": "up"})
    deal(world, WIN)
    world.pad("up")
    world.wait_idle()
    assert world.enabled("Stand")
    world.pad("b")
    assert shows(world, "Leave now?")


def test_a_bet_field_keeps_its_digits_and_backspace(host):
    world = host(keys={"back": "backspace", "sound": "7"})
    world.open("blackjack", stack=WIN)
    world.type("77")
    play(world, ["backspace", "enter"])
    assert world.inventory.gold == 93 and not world.overlays.settings.muted
    play(world, ["7", "backspace"])
    assert world.overlays.settings.muted and shows(world, "Leave now?")


def test_an_action_without_a_key_can_be_clicked_and_keys_can_be_assigned(host):
    world = host()
    world.overlays.keys = {"stand": None}
    deal(world, WIN)
    play(world, "s")
    assert world.inventory.gold == 90
    world.click("Stand")
    world.wait_idle()
    assert world.inventory.gold == 110


def test_a_held_key_moves_and_its_text_follows(host):
    world = host(keys={"cast": "enter", "lift": "w"})
    world.inventory.items["bait"] = 1
    world.open("fishing", seed=1)
    world.press("enter")
    world.tick_until(lambda: shows(world, "Strike!"))
    world.press("w")
    assert shows(world, "Hold W, the mouse")
    world.tick(0.5)
    go = world.stage.world.first(fishing.Angling)
    world.hold("space", 0.3)
    assert go.bar == 0
    world.hold("w", 0.3)
    assert go.bar > 0


@pytest.mark.parametrize("name", ["blackjack", "holdem", "stud", "brawl", "fishing", "wheel", "lockpick"])
@pytest.mark.slow(keep=2)
def test_no_key_of_ours_is_fixed(host, name):
    world = host(offered=[name])
    world.overlays.keys = dict.fromkeys([*ENGINE_KEYS, *world.overlays.catalog.get(name).minigame.keys])
    world.open(name, standalone=True, seed=1)
    layers, seen = world.stage.ui.layers, set()
    for _ in range(12):
        seen |= {c.key for each in (layers.page, layers.bar) for c in controls_in(each, hidden=True)}
        world.type("5\n")
        world.tick(0.5)
    assert seen == {None}


def test_the_docs_list_every_action():
    page = (Path(__file__).parents[2] / "docs/designing.md").read_text(encoding="utf-8")
    entries = MinigameOverlayManager().catalog.entries()
    actions = {*ENGINE_KEYS, *(action for entry in entries for action in entry.minigame.keys)}
    assert [each for each in actions if f"`{each.rstrip(string.digits)}" not in page] == []


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"keys": {"stand": "r"}}, "'stand' and 'surrender' .* 'r' in blackjack"),
        ({"keys": {"hit": "s", "skip": "x"}, "offered": ["brawl"]}, "'hit' and 'stand'"),
        ({"keys": {"hit": "m"}}, "'sound' and 'hit'"),
        ({"keys": {"help": "f2"}, "offered": []}, "'help' and 'settings'"),
        ({"keys": {"hti": "x"}}, "Did you mean hit"),
        ({"keys": {"hit": "spcae"}}, "Did you mean space"),
        ({"keys": {"hit": pygame.K_LSHIFT}}, "pressed by itself"),
        ({"keys": {"hit": "ф"}}, "Latin letter"),
        ({"keys": {"hit": ["x"]}}, "the key of 'hit'"),
        ({"keys": ["x"]}, "keys is a dict"),
        ({"keys": {"hit": "f11"}, "pass_keys": ["f11"]}, "pass_keys"),
        ({"hide": ["setings"]}, "Did you mean settings"),
        ({"hide": ["back"]}, "able to leave"),
        ({"hide": "sound"}, "hide is a list"),
        ({"volumes": (1, 1)}, "volumes must be a function"),
    ],
)
def test_a_mistake_is_named(given, words):
    with pytest.raises((ValueError, TypeError), match=words):
        MinigameOverlayManager(**given)


def test_a_refused_assignment_changes_nothing():
    overlays = MinigameOverlayManager(keys={"hit": "m"}, hide=["sound"])
    with pytest.raises(ValueError, match="'sound' and 'hit'"):
        overlays.hide = []
    with pytest.raises(ValueError, match="'hit' and 'stand'"):
        overlays.keys = {"hit": "s"}
    assert (overlays.keys, overlays.hide) == ({"hit": "m"}, ("sound",))


def test_a_mods_action_has_a_name_and_its_clash_stops_no_host(host, drop_in, caplog):
    drop_in("roller.py", ROLLER)
    world = host(keys={"roll": "x"})
    with pytest.raises(ValueError, match="'sound' and 'roll'"):
        world.overlays.keys = {"roll": "m"}
    for keys, key in (({"roll": "x"}, "x"), ({"back": "q"}, "q")):
        world.overlays.keys = keys
        world.open("roller")
        world.press(key)
    assert [result.value for result in world.results] == ["rolled", None]
    assert "'roll' has no key" in caplog.text


def test_a_modders_mistake_is_named(host):
    with pytest.raises(TypeError, match="'back' is an action of every minigame"):
        Minigame("Dice", print, keys={"back": "q"})
    with pytest.raises(ValueError, match="Did you mean roll"):
        host().open(Minigame("Dice", lambda stage: stage.key("rol"), keys={"roll": "r"}))


def test_hidden_controls_go_with_their_keys_and_pad_buttons(host):
    world = host(hide=["settings", "help", "sound", "purse", "title"])
    world.open("blackjack")
    before = world.labels()
    play(world, ["f1", "f2", "m"])
    world.pad("start")
    world.pad("select")
    assert world.labels() == before and not {"Settings", "Help", "Sound"} & {*before}
    assert not (world.overlays.settings.muted or shows(world, "Gold: 100") or "Blackjack" in world.texts())
    world.click("Back")
    assert not world.overlays.is_open


def test_without_settings_start_leaves_a_minigame_that_has_taken_b(host):
    world = host(hide=["settings"])
    world.open(Minigame("Run", lambda stage: stage.input.held("pad_b"), realtime=True))
    world.pad("b")
    assert world.overlays.is_open
    world.pad("start")
    assert not world.overlays.is_open


def test_the_hosts_volumes_drive_ours_and_are_not_saved(host):
    levels = [0.5, 0.0]
    world = host(volumes=lambda: levels)
    settings = world.overlays.settings
    settings.effects_muted = True
    deal(world, WIN)
    assert world.sounds == []
    levels[:] = 0.75, 0.5
    world.tick()
    play(world, ["s", "f2"])
    assert world.sounds and (settings.music_level, settings.effects_level) == (0.75, 0.5)
    assert "Speed" in world.labels() and not shows(world, "Music")
    assert world.overlays.snapshot()["settings"]["music_volume"] == 0.25
    world.overlays.volumes = None
    assert (settings.music_level, settings.effects_level) == (0.25, 0)


def test_a_muted_save_does_not_silence_a_host_that_has_taken_over_the_sound(host):
    world = host(hide=["sound"], volumes=lambda: (1, 1))
    world.overlays.settings.muted = True
    deal(world, WIN)
    assert world.sounds


@pytest.mark.parametrize("bad", [lambda: 1 / 0, lambda: None, lambda: (80, 50), lambda: (float("nan"), 1)])
def test_volumes_that_fail_cost_no_round(host, bad, caplog):
    readers = [lambda: (0.5, 0.5)]
    world = host(volumes=lambda: readers[-1]())
    deal(world, WIN)
    readers.append(bad)
    play(world, "s")
    assert world.inventory.gold == 110 and world.overlays.settings.music_level == 0.5
    assert caplog.text.count("volumes can't be read") == 1
