"""The modder's loop: starters, reloading and watching."""

from pathlib import Path

import pytest

from backroom.testing import HeadlessWorld, check_minigame
from backroom_town.commands.watch import Watcher
from playing import shows

GAME = """from backroom import Minigame
{}
MINIGAME = Minigame("Toy", lambda stage: stage.ui.button(_words.WORD, _words.act))
"""
HELPER = "WORD = {!r}\ndef act():\n    return 1 / 0\n"


@pytest.mark.parametrize("kind", ["realtime", "cards"])
def test_each_starter_passes_its_own_tests(backroom, python, tmp_path, kind):
    assert backroom("new", "toy", "--kind", kind).returncode == 0
    assert "strict=True" in (tmp_path / "tests/test_toy.py").read_text()
    assert "2 passed" in python("-m", "pytest", "-q").stdout


@pytest.mark.parametrize("name", ["breakout", "patience"])
def test_random_input_finds_no_fault_in_an_example(monkeypatch, name):
    monkeypatch.chdir(Path(__file__).parents[2] / "examples")
    assert check_minigame(name, inputs=100) == []


@pytest.mark.parametrize("line", ["from . import _words", "from minigames import _words"])
def test_reload_rereads_a_helper_beside_the_file(drop_in, line):
    drop_in("toy.py", GAME.format(line))
    drop_in("_words.py", HELPER.format("One"))
    with HeadlessWorld(size=(640, 360), render=False) as world:
        world.open("toy")
        drop_in("_words.py", "\nWORD = 1 / 0")
        assert "line 2 of _words.py" in world.terminal.run("minigame reload toy")
        drop_in("_words.py", HELPER.format("Two"))
        world.terminal.run("minigame reload toy")
        world.tick(0.3)
        assert "Two" in world.labels()


def test_watching_reloads_on_saving_and_shows_each_mistake_with_its_line(drop_in, launch):
    def save(word=None):
        drop_in("_words.py", HELPER.format(word) if word else "\n\ndef (")
        for _ in range(2):
            watcher.look(1)
        town.tick(0.3)

    folder = drop_in("toy.py", GAME.format("from . import _words")).parent
    town = launch()
    watcher = Watcher(town.game, "toy", {}, [folder])
    save()
    assert shows(town, "_words.py, line 3")
    save("First")
    town.click("First")
    town.tick()
    assert (
        shows(town, "_words.py, line 3:") and shows(town, "return 1 / 0") and shows(town, "ZeroDivisionError")
    )
    save("Again")
    save("Once more")
    assert "Once more" in town.labels() and town.game.running


@pytest.mark.parametrize(
    "writing",
    [
        'HERE.with_name("scores.json").write_text(str(time.time_ns()))',
        'pygame.image.save(pygame.Surface((1 + time.time_ns() % 99, 9)), HERE.with_name("map.bmp"))',
    ],
)
def test_watching_does_not_reload_for_a_file_that_the_minigame_writes(drop_in, launch, writing):
    def wait():
        for _ in range(8):
            watcher.look(0.25)
            town.tick(0.1)
        return town.stage

    source = f"""import pathlib, time, pygame
from backroom import Minigame
HERE = pathlib.Path(__file__)
def build(stage):
    {writing}
    stage.ui.button("Score", lambda: HERE.with_name("best.txt").write_text("1"))
MINIGAME = Minigame("Toy", build)
"""
    town = launch()
    watcher = Watcher(town.game, "toy", {}, [drop_in("toy.py", source).parent])
    first = wait()
    town.click("Score")
    assert wait() is first
    drop_in("level.json", "{}")
    assert (second := wait()) is not first and wait() is second
