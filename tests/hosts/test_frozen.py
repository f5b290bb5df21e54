"""A host built with PyInstaller."""

import os
import re
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="a build takes a minute; set CI=1 to run it")

ONLY_BLACKJACK = '[tool.backroom]\nminigames = ["blackjack"]\nlanguages = []\n'
GAME = """
import pygame
from backroom import MinigameOverlayManager, Purse
pygame.init()
screen, state = pygame.display.set_mode((640, 360)), {"gold": 100}
overlays = MinigameOverlayManager(Purse(state, "gold"))
def play(name, keys, **options):
    frames = iter([""] * 20 + keys + ["\\x1b"] + ([""] * 30 + ["l"]) * 20)
    def present():
        for key in next(frames, ""):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=ord(key), unicode=key))
    result = overlays.play(name, screen, present=present, **options)
    print(name, result.error or result.value)
overlays.restore(overlays.snapshot())
for entry in overlays.catalog.entries():
    play(entry.name, [])
play("blackjack", ["10\\r"], table="vegas", stack="TS 9H 9D 8C")
print(state, overlays.catalog.problems())
"""
DICE = """
import colorsys
from backroom import Minigame
from ._faces import FACES
MINIGAME = Minigame("Dice", lambda stage: stage.close(FACES), assets=["die.txt"])
"""


def build(folder, source, *flags):
    folder.mkdir(exist_ok=True)
    (folder / "game.py").write_text(source)
    command = [sys.executable, "-m", "PyInstaller", "game.py", *flags]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=900)


def built(folder, source, *flags):
    """Build a game, and return its size in bytes."""
    result = build(folder, source, *flags)
    assert result.returncode == 0, result.stderr
    return sum(path.lstat().st_size for path in (folder / "dist").rglob("*") if not path.is_dir())


def check_plays(folder, names):
    program = next(
        path for path in (folder / "dist").rglob("game*") if path.is_file() and path.stem == "game"
    )
    env = os.environ | {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    run = subprocess.run([program], cwd=program.parent, env=env, capture_output=True, text=True, timeout=120)
    expected = [f"{name} {6 if name == 'dice' else None}" for name in names.split()]
    assert run.stdout.splitlines()[:-2] == expected, run.stderr
    assert run.stdout.endswith("{'gold': 110} []\n")


def test_every_minigame_opens_in_a_build_of_one_file(python, drop_in, tmp_path):
    for name, source in (("dice.py", DICE), ("_faces.py", "FACES = 6"), ("die.txt", "")):
        drop_in(name, source)
    built(tmp_path, GAME, "--onefile")
    (tmp_path / "minigames").rename(tmp_path / "gone")
    check_plays(tmp_path, "blackjack brawl dice fishing holdem lockpick stud wheel")


def test_blackjack_alone_adds_at_most_6_megabytes_and_plays(tmp_path):
    (tmp_path / "pyproject.toml").write_text(ONLY_BLACKJACK)
    # pygame itself brings numpy in wherever it is installed.
    flags = ("--exclude-module", "numpy")
    bare = built(tmp_path / "bare", "import pygame", *flags)
    size = built(tmp_path / "ours", f"import minigames.blackjack{GAME}", *flags)
    print(f"{size - bare:,} bytes over {bare:,}")
    assert size - bare <= 6_000_000
    modules = (tmp_path / "ours/build/game/PYZ-00.toc").read_text()
    assert re.findall(r"\('(esper|rich|pygments|PIL|filelock|platformdirs|backroom.cli)',", modules) == [
        "esper"
    ]
    assert any(tmp_path.glob("ours/dist/**/backroom/assets/FONT-LICENSE.txt"))
    check_plays(tmp_path / "ours", "blackjack")


def test_a_build_stops_if_the_game_imports_a_minigame_that_is_left_out(tmp_path):
    (tmp_path / "pyproject.toml").write_text(ONLY_BLACKJACK)
    result = build(tmp_path, "from minigames import wheel", "--exclude-module", "numpy")
    assert result.returncode and "imports minigames.wheel, so add it" in result.stderr
    assert "Traceback" not in result.stderr
