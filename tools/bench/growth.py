"""Memory over a long evening, and time with ten times the usual."""

import gc
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import esper
import psutil

from backroom import Catalog, World

from .host import MINIGAME, Host, Row, against, seconds

_SIZE = (1920, 1080)
_DRAGGING = """
import pathlib, tempfile, psutil
from backroom_town.demo import TownPilot
with tempfile.TemporaryDirectory() as folder, TownPilot(pathlib.Path(folder, "save.json")) as town:
    town.click("Play")
    peak = 0
    for step in range(400):
        if step == 200:
            town.game.terminal.run("minigame open blackjack")
            town.wait_idle()
            town.type("10\\n")
        town.resize((1120 + step % 200 * 4, 680 + step % 200 * 2))
        peak = max(peak, psutil.Process().memory_info().rss)
print(peak / 1e6)
"""


def _growth(step: Callable[[], object], warm_up: int, count: int) -> float:
    """Megabytes of resident memory gained, once `warm_up` steps have filled the caches."""
    sizes = []
    for steps in (warm_up, count):
        for _ in range(steps):
            step()
        gc.collect()
        sizes.append(psutil.Process().memory_info().rss)
    return float(sizes[1] - sizes[0]) / 1e6


def _visit(host: Host) -> None:
    host.overlays.request("blackjack")
    for _ in range(3):
        host.frame(dt=1)
    host.overlays.close()


def _memory() -> list[Row]:
    host = Host(_SIZE)
    openings = _growth(lambda: _visit(host), 50, 1000)
    host.overlays.request("blackjack", seed=1)
    while host.is_busy:
        host.frame(dt=1)
    host.frame("1")

    def play_round() -> None:
        host.frame("\r", dt=5)
        host.frame("s", dt=5)

    rounds = _growth(play_round, 200, 10_000)
    assert host.inventory.count("standard_arrow") > 3000, "the rounds were not played"
    host.overlays.close()
    return [
        ("1,000 openings and closings", f"{openings:+.1f} MB", against(openings, at_most=5, unit=" MB")),
        ("10,000 rounds", f"{rounds:+.1f} MB", against(rounds, at_most=5, unit=" MB")),
    ]


def _discovery(count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            (Path(folder) / f"game{number}.py").write_text(MINIGAME)
        start = time.perf_counter()
        assert len(Catalog([folder]).entries()) > count
        return time.perf_counter() - start


def _opening(host: Host, entities: int) -> float:
    world = World("crowd")
    with world.entered():
        for number in range(entities):
            esper.create_entity(number, str(number))
        host.overlays.player = esper.create_entity(host.inventory)
        taken = seconds(lambda: _visit(host), 25)
    world.delete()
    return taken


def _scaling() -> list[Row]:
    _discovery(1)
    few, many = (min(_discovery(count) for _ in range(3)) for count in (10, 100))
    host = Host(_SIZE)
    quiet, crowded = _opening(host, 1000), _opening(host, 10_000)
    return [
        (
            "finding 100 minigames",
            f"{many * 1000:.0f} ms, {many / few:.1f}× the time for 10",
            against(many / few, at_most=10, unit="×"),
        ),
        (
            "opening over 10,000 entities",
            f"{crowded / quiet:.2f}× the time over 1,000",
            against(crowded / quiet, at_most=1.1, unit="×"),
        ),
    ]


def _dragging() -> Row:
    peak = float(subprocess.check_output([sys.executable, "-c", _DRAGGING], text=True).split()[-1])
    what = "the peak in dragging through 200 sizes, in the town and then at the table"
    return what, f"{peak:.0f} MB", against(peak, at_most=300, unit=" MB")


def measure() -> list[Row]:
    return [*_memory(), _dragging(), *_scaling()]
