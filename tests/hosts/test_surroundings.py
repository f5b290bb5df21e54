"""Hosts with the wrong pygame, with no threads, and with many minigames."""

import json
import sys
import threading

import pygame
import pytest

from backroom import MinigameOverlayManager
from backroom.testing import HeadlessWorld
from backroom_town.demo import TownPilot
from playing import WIN, deal, play, shows

CURE = ("pip uninstall -y pygame pygame-ce", "pip install pygame-ce")


@pytest.mark.parametrize(
    ("source", "installed", "words"),
    [
        ("__version__ = '2.6.1'", ["pygame"], "this is plain pygame 2.6.1"),
        ("__version__ = '2.6.1'", ["pygame", "pygame_ce"], "installed over each other"),
        ("raise ImportError('undefined symbol')", ["pygame", "pygame_ce"], "can't be imported"),
    ],
)
@pytest.mark.parametrize(
    "use",
    [("-c", "from backroom import MinigameOverlayManager"), ("-c", "from backroom.testing import Pilot")],
)
def test_the_wrong_pygame_is_named_with_its_cure(python, tmp_path, source, installed, words, use):
    for folder in ("pygame", *(f"{name}-2.0.dist-info" for name in installed)):
        (tmp_path / folder).mkdir()
    (tmp_path / "pygame/__init__.py").write_text(source)
    run = python(*use)
    assert run.returncode and all(each in run.stderr for each in (words, *CURE))


def test_pygame_ce_over_pygame_works_with_a_warning(python, tmp_path):
    for name in ("pygame", "pygame_ce"):
        (tmp_path / f"{name}-2.0.dist-info").mkdir()
    run = python("-c", "import pygame; pygame.__file__ = 'pygame/x.py'; from backroom import Canvas, UI")
    assert not run.returncode and run.stderr.count(CURE[0]) == 1


@pytest.fixture
def no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)


def test_without_threads_each_frame_decodes_one_file_and_the_music_starts(no_threads, world, monkeypatch):
    load, decoded = pygame.image.load, []
    monkeypatch.setattr(pygame.image, "load", lambda path: (decoded.append(frame), load(path))[1])
    overlays = MinigameOverlayManager(world.inventory)
    overlays.request("blackjack")
    for frame in range(250):
        overlays.after_render(world.screen, 1 / 240)
        assert frame < 149 or (overlays.slot.session.is_idle and pygame.mixer.get_busy())
    overlays.close()
    assert len(decoded) == len(set(decoded)) > 50


def test_without_threads_the_coach_advises(no_threads, world):
    deal(world, "8S 9H 8D 7C", table="vegas")
    world.type("gi")
    assert shows(world, "The coach is thinking")
    world.tick(0.3)
    assert "Coach: Split" in world.texts()


def test_without_threads_the_town_saves_and_keeps_its_copy(no_threads, tmp_path):
    with TownPilot(tmp_path / "save.json", (320, 180), options={"blackjack": {"stack": WIN}}) as town:
        town.click("Play")
        town.walk_to_shop()
        play(town, ["e", "enter", "5", "enter", "s"])
        town.tick(3.1)
        for name in ("save.json", "save.json.bak"):
            assert json.loads((tmp_path / name).read_text())["player"]["gold"] == 105


def test_a_host_imports_only_what_it_opens_or_lists(drop_in, monkeypatch):
    monkeypatch.setattr(sys, "imported", [], raising=False)
    for name in ("one", "two", "three"):
        source = f"import sys\nsys.imported.append({name!r})\nMINIGAME = Minigame('Game', lambda stage: None)"
        drop_in(f"{name}.py", f"from backroom import Minigame\n{source}")
    with HeadlessWorld(size=(64, 36), offered=["one", "two", "three"]) as world:
        assert sys.imported == []
        world.open("two")
        with pytest.raises(ValueError, match="Did you mean three"):
            world.overlays.request("thre")
        assert [entry.name for entry in world.overlays.catalog.entries(without=["one", "three"])] == ["two"]
        assert sys.imported == ["two"]
        world.overlays.catalog.entries()
        assert sys.imported == ["two", "one", "three"]


def test_a_large_minigame_is_imported_on_a_thread_and_loses_no_key(python):
    script = f"""
import os, sys, threading, pygame
from backroom import MinigameOverlayManager, Purse
from backroom.testing.devices import typing_events
state, screen = {{"gold": 100}}, pygame.Surface((64, 36))
overlays = MinigameOverlayManager(Purse(state, "gold"))
threads = {{}}
sys.addaudithook(lambda event, args: event == "exec" and threads.setdefault(
    getattr(args[0], "co_filename", ""), threading.current_thread().name))
overlays.request("blackjack", stack={WIN!r})
while not any(name.startswith("minigames.blackjack.table") for name in list(sys.modules)):
    overlays.after_render(screen, 1 / 60)
overlays.filter_events(typing_events("10\\n"))
[thread] = [name for file, name in threads.items() if file.endswith(os.path.join("table", "setup.py"))]
print(thread.startswith("backroom"), state["gold"])
"""
    assert python("-c", script).stdout.endswith("True 90\n")
