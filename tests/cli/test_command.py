import json
import os
import subprocess
import sys

import pytest

BROKEN = (
    "from backroom import *\nMINIGAME = Minigame('Bad', lambda stage: stage.ui.button('Go', lambda: 1 / 0))\n"
)


def test_the_demo_plays_the_main_job_and_writes_screenshots(backroom, tmp_path):
    run = backroom("demo", "--out", "shots")
    golds = [int(line.split("gold")[-1].split(",")[0]) for line in run.stdout.splitlines()[:-1]]
    assert golds == [100, 100, 100, 100, 75, 75, 125, 125] and "arrows 1" in run.stdout
    assert len({path.read_bytes() for path in (tmp_path / "shots").glob("*.png")}) == 5
    assert not (tmp_path / "saves").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_and_points_to_the_demo(backroom):
    run = backroom(DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None)
    assert run.returncode == 2 and "no display" in run.stderr and "demo" in run.stderr


def test_list_tells_of_overrides_and_broken_files_and_keeps_json_clean(backroom, drop_in):
    drop_in("wheel.py", "print('hello')\n" + BROKEN)
    drop_in("oops.py", "MINIGAME = (")
    run = backroom("list")
    assert "overrides the built-in one" in run.stdout and "oops.py: SyntaxError" in run.stderr
    listed = json.loads(backroom("list", "--json").stdout)
    assert [each["name"] for each in listed["minigames"] if each["overrides"]] == ["wheel"]


@pytest.mark.slow
def test_new_writes_a_minigame_whose_test_passes_and_overwrites_nothing(backroom, python, tmp_path):
    assert backroom("new", "coin_flip").returncode == 0
    assert "2 passed" in python("-m", "pytest", "-q").stdout
    (tmp_path / "minigames/coin_flip.py").unlink()
    run = backroom("new", "coin_flip")
    assert run.returncode == 2 and "already exists" in run.stderr
    assert not (tmp_path / "minigames/coin_flip.py").exists()


def test_a_failed_check_exits_1_with_the_seed_to_repeat_it(backroom, drop_in):
    drop_in("bad.py", BROKEN)
    run = backroom("check", "bad", "--seed", "5")
    assert run.returncode == 1 and "ZeroDivisionError" in run.stdout and "check bad --seed 5" in run.stdout
    assert json.loads(backroom("check", "bad", "--json").stdout)["passed"] is False


def test_check_says_when_a_round_cannot_be_saved(backroom, drop_in):
    build = "lambda stage: stage.gold and stage.on_leave(lambda wager=stage.stake(1): wager.settle(0))"
    drop_in("brief.py", f"from backroom import *\nMINIGAME = Minigame('Brief', {build})\n")
    run = backroom("check", "brief", "--inputs", "50")
    assert run.returncode == 1 and "no stage.on_save hook to save its round" in run.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("lst", "Did you mean list"),
        ("play blakjack", "Did you mean blackjack"),
        ("play blackjack --table vegs", "Did you mean vegas"),
        ("check nothing", "no minigame 'nothing'"),
        ("new ../up", "can't be a minigame's name"),
        ("new blackjack", "already exists"),
        ("wheel", "backroom play wheel"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(backroom, arguments, words):
    run = backroom(*arguments.split())
    assert (run.returncode, run.stdout) == (2, "") and words in run.stderr and "Traceback" not in run.stderr


COMMANDS = [
    "--help",
    "list",
    "list --json",
    "blackjack text --bot hit-below-17 --rounds 3",
    "blackjack odds",
    "brawl simulate --help",
    "check lockpick --inputs 5",
]


@pytest.mark.parametrize("words", COMMANDS)
@pytest.mark.slow(keep=2)
def test_a_closed_pipe_ends_a_command_quietly(tmp_path, words):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "backroom", *words.split()]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    run = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, cwd=tmp_path, env=env, timeout=100)
    os.close(writing)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize("words", COMMANDS[1:4])
def test_a_closed_stdout_is_no_fault(tmp_path, words):
    command = ["sh", "-c", f'"$0" -m backroom {words} >&-', sys.executable]
    run = subprocess.run(command, stderr=subprocess.PIPE, cwd=tmp_path, timeout=100)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="needs links and ~user")
@pytest.mark.parametrize("path", ["loop/x.toml", "~no-such-user/x.toml"])
@pytest.mark.parametrize("words", ["--save", "blackjack odds --table"])
def test_a_path_that_leads_nowhere_is_named(backroom, tmp_path, words, path):
    (tmp_path / "loop").symlink_to("loop")
    run = backroom(*words.split(), path)
    assert run.returncode == 2 and path[:-5] in run.stderr and "Traceback" not in run.stderr
