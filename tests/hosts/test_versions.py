"""Every esper that we take and some that we don't, and the older pygame-ces."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from backroom import MinigameOverlayManager

ROOT = Path(__file__).parents[2]
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
downloads = pytest.mark.skipif(
    not os.environ.get("CI"), reason="downloads other versions; set CI=1 to run it"
)


def install(version, folder, package="esper"):
    command = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", folder, f"{package}{version}"]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return str(folder)


ESPERS = [
    "2.1",
    "2.2",
    "2.3",
    "2.4",
    "2.4.1",
    "2.5",
    "3.0",
    "3.1",
    "3.2",
    "3.3",
    "3.4",
    "3.6",
    "3.7",
    "3.8",
    "3.9",
]
[OLDEST_PYGAME] = re.findall(r'"pygame-ce>=(.+)"', (ROOT / "pyproject.toml").read_text())


@downloads
@pytest.mark.parametrize(
    ("package", "version"),
    [*(("esper", each) for each in ESPERS), ("pygame-ce", OLDEST_PYGAME), ("pygame-ce", "2.5.6")],
)
def test_a_sitting_with_a_pad(python, tmp_path, package, version):
    path = install(f"=={version}", tmp_path / "site", package)
    run = python(ROOT / "tests/support/on_any_version.py", PYTHONPATH=path, **UNSEEN)
    assert "110 gold" in run.stdout and f"{package} {version[:3]}" in run.stdout, run.stderr
    assert package == "esper" or run.stdout.endswith(f"{version}\n")


@downloads
def test_the_terminal_times_no_world_that_has_a_process_of_its_own(python, tmp_path):
    script = """
import esper
from backroom import DebugTerminal, MinigameOverlayManager
class Level(esper.World):
    def process(self, dt):
        print("the host's own", dt)
overlays = MinigameOverlayManager(world=Level())
DebugTerminal(overlays)
overlays.process(0.5)
"""
    assert "the host's own 0.5" in python("-c", script, PYTHONPATH=install("==2.5", tmp_path / "site")).stdout


@downloads
@pytest.mark.parametrize("version", ["==2.1", "==2.5", "==3.2", "<4"])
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
