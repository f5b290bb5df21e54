"""A host built with PyInstaller."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="a build takes a minute; set CI=1 to run it")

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


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ([], "blackjack brawl dice fishing holdem lockpick stud wheel"),
        (
            ["--onefile", "--exclude-module", "minigames.brawl"],
            "blackjack dice fishing holdem lockpick stud wheel",
        ),
    ],
    ids=["one folder", "one file, without Brawl"],
)
def test_every_minigame_opens_in_a_build(python, drop_in, tmp_path, flags, names):
    (tmp_path / "game.py").write_text(GAME)
    for name, source in (("dice.py", DICE), ("_faces.py", "FACES = 6"), ("die.txt", "")):
        drop_in(name, source)
    command = [sys.executable, "-m", "PyInstaller", "game.py", *flags]
    build = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=900)
    assert build.returncode == 0, build.stderr
    assert flags or len(list(tmp_path.glob("dist/**/font_source_*_pro/files/LICENSE.txt"))) == 2
    assert flags or all(any(tmp_path.glob(f"dist/**/minigames/{name}/*.py")) for name in ("_table", "_text"))
    (tmp_path / "minigames").rename(tmp_path / "gone")
    program = next(
        path for path in (tmp_path / "dist").rglob("game*") if path.is_file() and path.stem == "game"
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
