"""`python -m tools.tutorial` follows docs/tutorial.md step by step, and takes its screenshots."""

import contextlib
import io
import os
import re
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partialmethod
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pygame
from PIL import Image

from backroom import MinigameOverlayManager
from backroom.testing.devices import key_events, typing_events
from backroom.testing.polling import SimulatedDevices

DOCS = Path(__file__).resolve().parents[1] / "docs"
_BLOCK = re.compile(r"^```(python|diff|console)\n(.*?)^```", re.DOTALL | re.MULTILINE)
_FRAME = 1 / 60
# What the reader does in the window, in each step: keys, typing, holding and waiting.
_PLAYS = (
    "",
    "hold up, press e, wait, type 10, press enter, wait, wait, picture, press escape, wait, press l",
    "hold up, press e, wait, type 10, press enter, wait, wait, press h, wait, press s, "
    "wait, wait, picture, press escape",
    "hold right, press e, wait, press 1, wait, wait, picture, press escape",
    "press `, type gold 500, press enter, type ecs, press enter, picture, "
    "type minigame open cups, press enter, wait",
)


def follow(folder: Path, pictures: Path) -> list[str]:
    """Do all that the page says, in an empty `folder`. Returns what each run printed."""
    steps = re.split(r"^## \d\. ", (DOCS / "tutorial.md").read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    printed = []
    for number, step in enumerate(steps, 1):
        runs = [[__file__, str(number), str(pictures / f"{number}.webp")]] if number <= len(_PLAYS) else []
        for language, block in _BLOCK.findall(step):
            if language == "python":
                file = folder / block.split()[1]
                file.parent.mkdir(exist_ok=True)
                file.write_text(block, encoding="utf-8")
                runs += [["-m", "pytest"]] if file.name.startswith("test_") else []
            elif language == "diff":
                _edit(folder / "game.py", block)
            else:
                runs.append(["-m", "backroom", *block.splitlines()[0].split()[2:]])
        printed += [_run(folder, arguments) for arguments in runs]
    return printed


def _edit(file: Path, diff: str) -> None:
    old, new = ("".join(line[1:] for line in diff.splitlines(True) if line[0] != skip) for skip in "+-")
    source = file.read_text(encoding="utf-8")
    if source.count(old) != 1:
        raise ValueError(f"the reader would find this {source.count(old)} times in {file.name}:\n{old}")
    file.write_text(source.replace(old, new), encoding="utf-8")


def _run(folder: Path, arguments: list[str]) -> str:
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _frames(play: str, picture: Path) -> Iterator[list[pygame.Event]]:
    """The reader's input, frame by frame."""
    for action in (play or "picture").split(", "):
        verb, _, words = action.partition(" ")
        yield []
        if verb == "hold":
            *down, up = key_events(words)
            yield from (down, *[[]] * (28 if words == "up" else 45), [up])
        elif verb in ("press", "type"):
            yield key_events(words) if verb == "press" else typing_events(words)
        elif verb == "wait":
            yield from [[]] * 70
        elif screen := pygame.display.get_surface():
            file = io.BytesIO()
            pygame.image.save(screen, file, "png")
            picture.parent.mkdir(exist_ok=True)
            Image.open(file).save(picture, quality=85)
    yield [pygame.Event(pygame.QUIT)]


def _play(step: int, picture: Path) -> None:
    """Run game.py as the reader does, with seeded cards and a steady clock."""
    frames, devices = _frames(_PLAYS[step - 1], picture), SimulatedDevices()

    def events() -> list[pygame.Event]:
        devices.begin_frame(batch := next(frames), _FRAME)
        return batch

    sys.path.insert(0, str(Path.cwd()))
    with contextlib.ExitStack() as stack:
        stack.enter_context(devices.installed())
        for owner, name, stand_in in (
            (pygame.event, "get", events),
            (pygame, "Clock", lambda: SimpleNamespace(tick=lambda rate: 1000 * _FRAME)),
            (MinigameOverlayManager, "request", partialmethod(MinigameOverlayManager.request, seed=1)),
        ):
            stack.enter_context(mock.patch.object(owner, name, stand_in))
        runpy.run_path("game.py", run_name="__main__")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        _play(int(sys.argv[1]), Path(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as empty:
            print(*follow(Path(empty), DOCS / "tutorial"), sep="\n")
