"""`backroom web`: what it writes, and that this plays by itself under a browser's conditions."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest

from backroom.cli.main import main
from playing import WIN

ROOT = Path(__file__).parents[2]
RUNTIME = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
HOST = f"""
import asyncio, pygame
from backroom import MinigameOverlayManager, Purse
pygame.init()
screen, player = pygame.display.set_mode((320, 180)), {{"gold": 100}}
overlays = MinigameOverlayManager(Purse(player, "gold"))
asyncio.run(overlays.play_async("blackjack", screen, stack={WIN!r}))
print(player, [entry.name for entry in overlays.catalog.entries()])
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    (folder := tmp_path / "jam").mkdir()
    (folder / "game.py").write_text(HOST)
    (folder / "pyproject.toml").write_text('[tool.backroom]\nminigames = ["blackjack"]\nlanguages = []\n')
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def pyodide(tmp_path):
    (folder := tmp_path / "release").mkdir()
    needs = {"pygame-ce": [], "numpy": [], "scipy": ["numpy"], "pandas": []}
    packages = {name: {"file_name": f"{name}.whl", "depends": depends} for name, depends in needs.items()}
    (folder / "pyodide-lock.json").write_text(json.dumps({"packages": packages}))
    for name in (*RUNTIME, *(f"{name}.whl" for name in needs)):
        (folder / name).touch()
    return folder


def packed(site):
    with zipfile.ZipFile(site / "game.zip") as archive:
        return archive.namelist()


def settings(site):
    return json.loads(re.search(r"const site = (.*);", (site / "index.html").read_text("utf-8"))[1])


def visit(site, *steps):
    """Run a site's game as its page does, and return the last line that it prints."""
    with zipfile.ZipFile(site / "game.zip") as archive:
        archive.extractall(folder := site.with_name("page"))
    command = [
        sys.executable,
        "-S",
        "-P",
        ROOT / "tests/support/as_in_a_page.py",
        Path(pygame.__file__).parents[1],
    ]
    run = subprocess.run([*command, *steps], cwd=folder, capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout.splitlines()[-1]


@pytest.mark.slow
def test_a_host_with_only_blackjack_is_under_5_mb_and_plays(game):
    assert main(["web", "site", "--game", "game.py"]) == 0
    assert (game / "site/game.zip").stat().st_size < 5e6
    assert visit(game / "site", "Deal=10\n", "You: 19=s", "YOU WIN!=quit") == "{'gold': 110} ['blackjack']"


@pytest.mark.slow
def test_the_town_goes_on_with_its_hand_after_a_reload(game):
    assert main(["web", "site"]) == 0
    opening = ["Play=\n", "Menu=`", "Type help=stack TS 9H 9D 8C\nminigame open blackjack\n"]
    visit(game / "site", *opening, "Deal=10\n", "You: 19=kill")
    visit(game / "site", "Continue=\n", "You: 19=s", "YOU WIN!=kill")
    assert json.loads((game / "page/save.json").read_text())["player"]["gold"] == 110


def test_only_the_game_goes_in_however_often_it_is_built(game):
    for name in ("art/tests/map.png", ".git/config", "env/pyvenv.cfg", "tests/test_it.py", "dist/game.exe"):
        (game / name).parent.mkdir(parents=True)
        (game / name).touch()
    for _ in range(2):
        assert main(["web", "site", "--game", "game.py"]) == 0
    tops = {name.split("/")[0].removesuffix(".py") for name in packed(game / "site")}
    ours = {"_launch", "backroom", "minigames", "esper", "voluptuous", "licences"}
    assert tops == {"main", "game", "art", "pyproject.toml", *ours}
    licences = {f"licences/{name}.txt" for name in ("backroom", "esper", "voluptuous")}
    assert {"art/tests/map.png", *licences} <= set(packed(game / "site"))


def test_pyodide_comes_from_its_public_address_or_from_a_folder(game, pyodide):
    assert main(["web", "site", "--game", "game.py", "--pyodide", str(pyodide), "--package", "scipy"]) == 0
    copied = {file.name for file in (game / "site/pyodide").iterdir()}
    assert copied == {*RUNTIME, "pyodide-lock.json", "pygame-ce.whl", "scipy.whl", "numpy.whl"}
    assert (
        "http" not in (game / "site/index.html").read_text("utf-8")
        and settings(game / "site")["name"] == "jam"
    )
    assert main(["web", "site", "--game", "game.py", "--name", "</script> & $SITE"]) == 0
    assert settings(game / "site")["pyodide"].startswith("https://") and not (game / "site/pyodide").exists()
    assert settings(game / "site")["name"] == "</script> & $SITE"
    assert (game / "site/index.html").read_text("utf-8").count("</script>") == 1


def test_the_unpacked_files_hold_nothing_that_pygbag_refuses_or_rewrites(game):
    assert main(["web", "plain", "--game", "game.py", "--unpacked"]) == 0
    files = list((game / "plain").rglob("*.*"))
    assert (game / "plain/main.py").read_text() == HOST and any(file.suffix == ".ogg" for file in files)
    assert [file for file in files if file.suffix in (".mp3", ".wav", ".aiff")] == []
    code = (file for file in files if file.suffix == ".py")
    assert [file for file in code if re.search(rb'\.(mp3|wav|bmp|xm)"', file.read_bytes())] == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (".", "has other files in it"),
        ("game.py", "has other files in it"),
        ("site --game nothing.py", "is not a Python file"),
        ("site --pyodide .", "has no pyodide.js"),
        ("site --pyodide ../release --package nunpy", "Did you mean numpy"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(game, pyodide, capsys, words, cause):
    assert main(["web", *words.split()]) == 2
    assert cause in capsys.readouterr().err
    assert sorted(file.name for file in game.iterdir()) == ["game.py", "pyproject.toml"]
