"""Hosts that use the name `minigames`, or our helpers' names, for code of their own."""

import json
import shutil
from pathlib import Path

import pytest

OURS = Path(__file__).parents[2] / "minigames"
OWN_NAMES = "def blackjack(): return 'mine'\n_table = _text = wheel = 'mine'\n"
HOSTS = {
    "a module": {"minigames.py": OWN_NAMES},
    "a script": {"minigames.py": "open('ran', 'w'); print('My game!'); raise SystemExit(3)"},
    "a package": {"minigames/__init__.py": f"print('Loading')\n{OWN_NAMES}"},
    "a package that fails": {"minigames/__init__.py": "raise SystemExit(3)"},
    "helpers named as ours": {"minigames/_table.py": "MINE = 1", "minigames/_text.py": "MINE = 1"},
}
MOD = """
from backroom import Minigame
from minigames.blackjack import Blackjack

def build(stage):
    from minigames.holdem.options import Table
    stage.close([Blackjack(7).balance, Table().big_blind])

MINIGAME = Minigame("Mod", build)
"""
PLAY = """
from backroom.testing import HeadlessWorld
def play(names, **manager):
    with HeadlessWorld(size=(640, 360), render=False, **manager) as world:
        for name in names.split():
            world.overlays.request(name)
            world.tick(0.5)
            world.overlays.close()
        print([result.error or result.value for result in world.results])
"""


@pytest.fixture
def write(tmp_path):
    def write(files):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source)

    return write


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.slow(keep=1)
def test_our_commands_work_in_the_hosts_folder(write, backroom, tmp_path, host):
    write(HOSTS[host])
    listed = json.loads(backroom("list", "--json").stdout)
    assert len(listed["minigames"]) == 7 and len(listed["problems"]) == (host == "a package that fails")
    room = backroom("text", stdin="1\n1\nq\n2\nq\n3\n10\nf\n")
    assert room.stdout.endswith("You leave with 190 chips.\n"), room.stderr
    run = backroom(
        *[
            "blackjack",
            "simulate",
            "--rounds",
            "5001",
            "--workers",
            "2",
            "--strategy",
            "hit-below-17",
            "--json",
        ]
    )
    assert json.loads(run.stdout)["rounds"] == 5001, run.stderr
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.slow(keep=1)
def test_every_minigame_of_ours_opens(write, python, host):
    write(HOSTS[host] | {"game.py": f"{PLAY}play('blackjack brawl fishing holdem lockpick stud wheel')"})
    run = python("game.py")
    assert "Traceback" not in run.stdout and run.stdout.splitlines()[-1].count(",") == 6, run.stderr


@pytest.mark.parametrize("host", ["a module", "a package"])
def test_the_hosts_own_names_stay_its_own(write, python, host):
    check = "print(minigames.blackjack(), minigames.wheel, minigames._table)"
    write(HOSTS[host] | {"game.py": f"import minigames{PLAY}play('blackjack wheel stud')\n{check}"})
    assert python("game.py").stdout.endswith("mine mine mine\n")


@pytest.mark.parametrize("host", list(HOSTS)[:4])
@pytest.mark.slow(keep=1)
def test_a_mod_can_import_our_games(write, python, host):
    write(HOSTS[host] | {"mods/mod.py": MOD, "game.py": f"{PLAY}play('mod', folders=['mods'])"})
    run = python("game.py")
    assert run.stdout.endswith("[[7, 2]]\n"), run.stderr


def test_a_mod_keeps_its_own_helper_with_the_name_of_one_of_ours(write, python):
    mod = (
        "from backroom import *\nfrom ._text import MINE\nMINIGAME = Minigame('Mod', lambda s: s.close(MINE))"
    )
    # A script in another folder has the mod's folder after ours on the path, as the command `backroom` does.
    write(
        HOSTS["helpers named as ours"] | {"minigames/mod.py": mod, "bin/game.py": f"{PLAY}play('mod stud')"}
    )
    assert python("bin/game.py").stdout.endswith("[1, None]\n")


def test_a_hosts_copy_of_one_of_our_games_finds_the_code_that_they_share(write, python, tmp_path):
    shutil.copytree(OURS / "stud", tmp_path / "mods/my_stud")
    write({"game.py": f"{PLAY}play('my_stud', folders=['mods'])"})
    assert python("game.py").stdout.endswith("[None]\n")


def test_a_host_that_plays_every_minigame_loads_nothing_of_the_command_line(python):
    loaded = "[name for name in sys.modules if name.startswith(('backroom.cli', 'minigames._text', 'rich'))]"
    script = f"import sys, backroom_town.game{PLAY}play('blackjack brawl holdem stud')\nprint({loaded})"
    assert python("-c", script).stdout.endswith("\n[]\n")


def test_listing_imports_no_table_and_no_numpy(python):
    script = (
        "import sys, pygame; before = set(sys.modules); from backroom import Catalog; Catalog().entries();"
        "print([n for n in sys.modules.keys() - before if n.endswith(('.setup', 'numpy', 'rich'))])"
    )
    assert python("-c", script).stdout.endswith("[]\n")
