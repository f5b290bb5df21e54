"""Every esper that we take, and one that we don't."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from backroom import MinigameOverlayManager

ROOT = Path(__file__).parents[2]
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
downloads = pytest.mark.skipif(not os.environ.get("CI"), reason="downloads other espers; set CI=1 to run it")


def install(version, folder):
    command = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder, f"esper{version}"]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return str(folder)


@downloads
@pytest.mark.parametrize("version", ["==2.1", "==2.5", "==3.0", "==3.4", "==3.7", "<4"])
def test_everything_plays_on(python, tmp_path, version):
    path = install(version, tmp_path / "site")
    run = python(ROOT / "tests/support/on_any_esper.py", PYTHONPATH=path, **UNSEEN)
    assert "gold 125, arrows 1" in run.stdout and f"all is well on {version[2:]}" in run.stdout, run.stderr
    example = ROOT / "examples" / ("09_esper_2.py" if version.startswith("==2") else "01_smallest_host.py")
    assert "110 gold" in python(ROOT / "tests/support/run_host.py", example, PYTHONPATH=path, **UNSEEN).stdout


@downloads
def test_a_hosts_own_copy_under_another_name_gets_its_events(python, tmp_path):
    shutil.move(Path(install("==2.5", tmp_path / "site"), "esper"), tmp_path / "vendored")
    script = """
import pygame, vendored
from backroom import InventoryComponent, MinigameOverlayManager
class Level(vendored.World):
    pass
def hear(result):
    print("heard", result.name)
vendored.set_handler("minigameClosed", hear)
level = Level()
overlays = MinigameOverlayManager(level.create_entity(InventoryComponent(7)), world=level)
overlays.request("wheel")
overlays.after_render(pygame.Surface((64, 36)), 1)
from backroom import DebugTerminal
print(DebugTerminal(overlays).run("ecs 1"))
overlays.close()
"""
    run = python("-c", script)
    assert "gold=7" in run.stdout and run.stdout.endswith("heard wheel\n"), run.stderr


@downloads
@pytest.mark.parametrize(
    ("version", "words"),
    [("==2.0", "needs esper 2.1 or later"), ("==1.5", "needs esper 2.1"), ("==2.5", "world=world")],
)
def test_an_old_esper_or_an_entity_without_its_world_is_refused(python, tmp_path, version, words):
    script = "from backroom import MinigameOverlayManager\nprint('imported')\nMinigameOverlayManager(1)"
    run = python("-c", script, PYTHONPATH=install(version, tmp_path / "site"))
    assert "imported" in run.stdout and words in run.stderr


def test_a_world_that_is_none_is_refused():
    with pytest.raises(TypeError, match="lacks process"):
        MinigameOverlayManager(world="level one")
