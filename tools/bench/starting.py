"""How long things take to start, each in a new process."""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from .host import MINIGAME, Row

_TOWN = """
import pathlib, tempfile
from backroom_town.demo import TownPilot
folder = tempfile.TemporaryDirectory()
town = TownPilot(pathlib.Path(folder.name, "save.json"), (1920, 1080))
"""


def _milliseconds(code: str, before: str = "", after: str = "") -> float:
    timed = ("import time", "start = time.perf_counter()", code, "print(time.perf_counter() - start)")
    script = "\n".join((before, *timed, after))
    outputs = (subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(5))
    return 1000 * median(float(output.split()[-1]) for output in outputs)


def _with_minigames(count: int) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            (Path(folder) / f"game{number}.py").write_text(MINIGAME)
        ready = "from backroom import MinigameOverlayManager"
        make = f"overlays = MinigameOverlayManager(folders=[{folder!r}])"
        making = _milliseconds(make, ready)
        opening = _milliseconds("overlays.request('game1')", f"{ready}\n{make}")
        listing = _milliseconds("overlays.catalog.entries()", f"{ready}\n{make}")
    figures = f"{making:.1f} ms to make the manager, {opening:.1f} ms to request one"
    return f"with {count:,} minigames", figures, f"{listing:.0f} ms to list them all"


def measure() -> list[Row]:
    baseline = f"import esper, pygame: {_milliseconds('import esper, pygame'):.0f} ms"
    manager = _milliseconds("from backroom import MinigameOverlayManager", before="import esper, pygame")
    return [
        ("import backroom", f"{_milliseconds('import backroom'):.1f} ms", baseline),
        ("importing the manager, after pygame", f"{manager:.0f} ms", ""),
        ("to the town's first frame, at 1080p", f"{_milliseconds(_TOWN, after='town.close()'):.0f} ms", ""),
        *map(_with_minigames, (10, 100, 1000)),
    ]
