"""How long things take to start, each in a new process."""

import subprocess
import sys
from statistics import median

from .host import Row

_TOWN = """
import pathlib, tempfile
from backroom_town.commands.demo import TownPilot
folder = tempfile.TemporaryDirectory()
town = TownPilot(pathlib.Path(folder.name, "save.json"), (1920, 1080))
"""


def _milliseconds(code: str, before: str = "", after: str = "") -> float:
    timed = ("import time", "start = time.perf_counter()", code, "print(time.perf_counter() - start)")
    script = "\n".join((before, *timed, after))
    outputs = (subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(5))
    return 1000 * median(float(output.split()[-1]) for output in outputs)


def measure() -> list[Row]:
    baseline = f"import esper, pygame: {_milliseconds('import esper, pygame'):.0f} ms"
    manager = _milliseconds("from backroom import MinigameOverlayManager", before="import esper, pygame")
    return [
        ("import backroom", f"{_milliseconds('import backroom'):.1f} ms", baseline),
        ("importing the manager, after pygame", f"{manager:.0f} ms", ""),
        ("to the town's first frame, at 1080p", f"{_milliseconds(_TOWN, after='town.close()'):.0f} ms", ""),
    ]
