"""The modder's loop: starters, reloading and watching."""

from pathlib import Path

import pytest

from backroom import Theme
from backroom.cli.play import PlayHost
from backroom.testing import HeadlessWorld, Pilot, check_minigame
from playing import shows

GAME = """from backroom import Minigame
{}
MINIGAME = Minigame("Toy", lambda stage: stage.ui.button(_words.WORD, _words.act))
"""
HELPER = "WORD = {!r}\ndef act():\n    return 1 / 0\n"


class PlayPilot(Pilot):
    """`backroom play NAME`, without its window."""

    def __init__(self, name, watch=False, size=None, pixel=False, language=None, **options):
        super().__init__((640, 360))
        self.host = PlayHost(
            name,
            options,
            self.folders,
            watch=watch,
            size=size,
            theme=Theme.pixel() if pixel else None,
            language=language,
        )
        self.overlays, self.ui = self.host.overlays, self.host.ui
        self.tick(0.5)

    def frame(self, events, dt):
        self.host.frame(self.screen, events, dt)

    def close(self):
        self.host.close()
        super().close()


@pytest.mark.parametrize("kind", ["realtime", "cards"])
@pytest.mark.slow
def test_each_starter_passes_its_own_tests(backroom, python, tmp_path, kind):
    assert backroom("new", "toy", "--kind", kind).returncode == 0
    assert "strict=True" in (tmp_path / "tests/test_toy.py").read_text()
    (tmp_path / "tests/test_import.py").write_text(
        "from minigames.toy import build\ndef test(): assert build"
    )
    # With -P the working folder is not on the path, as under plain `pytest`.
    assert "3 passed" in python("-P", "-m", "pytest", "-q").stdout


@pytest.mark.parametrize("name", ["breakout", "patience"])
@pytest.mark.slow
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


def test_reloading_one_of_ours_leaves_the_others_whole(python):
    script = """
import minigames.holdem.table.croupier
from backroom.testing import HeadlessWorld
with HeadlessWorld(render=False) as world:
    world.terminal.run("minigame reload wheel")
    world.open("holdem", seed=1)
    for key in ("enter", "f"):
        world.press(key)
        world.wait_idle(60)
    print(world.enabled("Next Hand"))
"""
    run = python("-c", script)
    assert run.stdout.split()[-1:] == ["True"], run.stderr


def test_watching_reloads_on_saving_and_shows_each_mistake_with_its_line(drop_in):
    def save(word=None):
        drop_in("_words.py", HELPER.format(word) if word else "\n\ndef (")
        window.tick(1)

    drop_in("toy.py", GAME.format("from . import _words"))
    with PlayPilot("toy", watch=True) as window:
        assert shows(window, "It did not load")
        save()
        assert shows(window, "_words.py, line 3")
        save("First")
        window.click("First")
        window.tick()
        assert all(
            shows(window, each) for each in ("_words.py, line 3:", "return 1 / 0", "ZeroDivisionError")
        )
        save("Again")
        save("Once more")
        assert "Once more" in window.labels() and window.host.running


POT = """from backroom import Minigame
def build(stage):
    state = stage.saved or dict(pot=0)
    stage.ui.label(lambda: "%s: %d" % (stage.options["word"], state["pot"]))
    stage.ui.button("Stake", lambda: state.update(pot=state["pot"] + stage.stake(5).amount))
    stage.on_leave(lambda: [wager.settle(0) for wager in stage.wagers])
    stage.on_save(lambda: state)
    {}
MINIGAME = Minigame("Toy", build, options=dict(word={!r}))
"""


def test_watching_keeps_the_round_through_an_edit_and_through_mistakes(drop_in):
    def save(line, word):
        drop_in("toy.py", POT.format(line, word))
        window.tick(1)

    drop_in("toy.py", POT.format("", "Pot"))
    with PlayPilot("toy", watch=True) as window:
        window.click("Stake")
        gold = window.stage.gold
        save("", "Kitty")
        assert "Kitty: 5" in window.texts()
        for mistake, words in (("def (", "It did not load"), ("1 / 0", "ZeroDivisionError")):
            save(mistake, "Pot")
            assert shows(window, words)
        save("", "Bank")
        assert "Bank: 5" in window.texts() and window.stage.practice
        assert (window.stage.gold, [wager.amount for wager in window.stage.wagers]) == (gold, [5])
        save("state['new']", "Pot")
        save("stage.saved and state['new']", "Pot")
        window.click("Play Again")
        window.tick(0.5)
        assert "Pot: 0" in window.texts()


def test_play_shows_a_small_surface_enlarged_and_the_mouse_still_hits():
    with PlayPilot("wheel", size=(256, 180)) as window:
        assert window.stage.canvas.is_compact and window.screen.get_at((60, 180)) == (0, 0, 0)
        assert window.rect("Back").left >= 64
        window.click("Back")
        window.tick()
        assert not window.host.running
    with PlayPilot("wheel", pixel=True) as window:
        assert window.stage.canvas.theme.grid and not window.stage.canvas.is_compact


def test_play_takes_a_language_and_refuses_an_unknown_one(backroom):
    with PlayPilot("wheel", language="de") as window:
        assert "Zurück" in window.labels()
    run = backroom("play", "wheel", "--language", "xx")
    assert run.returncode == 2 and "'xx'" in run.stderr and "de" in run.stderr


def test_when_watching_a_minigame_that_was_left_can_be_played_again():
    with PlayPilot("wheel", watch=True) as window:
        window.press("escape")
        window.tick(0.5)
        window.click("Play Again")
        window.tick(0.5)
        assert window.overlays.is_open and window.host.running


def test_play_ends_with_the_minigame_and_keeps_the_settings_apart_from_the_towns(tmp_path):
    with PlayPilot("blackjack", table="vegas") as window:
        window.overlays.settings.speed = "fast"
        window.host.toggle_full_screen()
        assert window.stage.practice and window.host.running
        window.press("escape")
        window.tick()
        assert not window.host.running and not window.host.has_failed
    with PlayPilot("wheel") as window:
        assert window.overlays.settings.speed == "fast" and window.host.full_screen
    assert [path.name for path in (tmp_path / "saves").iterdir()] == ["play.json"]


@pytest.mark.parametrize(
    "text", ["{oops", '{"version": 2}', '{"version": 1, "full_screen": true, "minigames": {}}']
)
def test_play_names_a_file_of_settings_that_it_cannot_open_and_leaves_it(tmp_path, capsys, text):
    (file := tmp_path / "saves/play.json").parent.mkdir()
    file.write_text(text)
    with PlayPilot("wheel") as window:
        assert window.overlays.is_open
    assert "play.json can't be opened" in capsys.readouterr().err and file.read_text() == text


def test_play_goes_on_through_a_reload_from_the_terminal_and_ends_after_it():
    with PlayPilot("wheel") as window:
        first = window.stage
        window.host.terminal.is_open = True
        window.tick()
        window.type("minigame reload wheel\n")
        window.tick(0.5)
        assert window.host.running and window.stage not in (None, first)
        window.press("escape")
        window.tick()
        assert not window.host.running


@pytest.mark.parametrize(
    "writing",
    [
        'HERE.with_name("scores.json").write_text(str(time.time_ns()))',
        'pygame.image.save(pygame.Surface((1 + time.time_ns() % 99, 9)), HERE.with_name("map.bmp"))',
    ],
)
def test_watching_does_not_reload_for_a_file_that_the_minigame_writes(drop_in, writing):
    def wait():
        window.tick(2)
        return window.stage

    source = f"""import pathlib, time, pygame
from backroom import Minigame
HERE = pathlib.Path(__file__)
def build(stage):
    {writing}
    stage.ui.button("Score", lambda: HERE.with_name("best.txt").write_text("1"))
MINIGAME = Minigame("Toy", build)
"""
    drop_in("toy.py", source)
    with PlayPilot("toy", watch=True) as window:
        first = wait()
        window.click("Score")
        assert wait() is first
        drop_in("level.json", "{}")
        assert (second := wait()) is not first and wait() is second
