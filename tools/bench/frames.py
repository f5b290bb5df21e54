"""What the overlay costs a host's frame, in full-screen blits."""

import subprocess
import sys
from statistics import median, quantiles

import pygame

from backroom import ScreenBlur

from .host import Host, Row, against, seconds

SIZES = (("720p", (1280, 720)), ("1080p", (1920, 1080)), ("4K", (3840, 2160)))
_ROUNDS = 8
_FIRST_OPENINGS = 5


def measure() -> list[Row]:
    rows = []
    for name, size in SIZES:
        rows += [
            (f"{name}: {what}", figure, note) for what, figure, note in _at(size, judged=name == "1080p")
        ]
    return rows


def _at(size: tuple[int, int], judged: bool) -> list[Row]:
    host = Host(size)
    blit = host.blit_seconds()

    def in_blits(what: str, time: float, limit: float) -> Row:
        note = against(time / blit, at_most=limit) if judged else ""
        return what, f"{time / blit:.3g} blits ({time * 1000:.3g} ms)", note

    capture = seconds(lambda: ScreenBlur.capture(host.world), 15)
    plain = seconds(lambda: pygame.transform.box_blur(host.world, 16), 5)
    closed = median(host.frame() for _ in range(300))
    host.overlays.request("blackjack", seed=1)
    for _ in range(60):
        host.paced()
    animating, idle = [], []
    for key in ["10\r", *"hs", *["\r", "s"] * (_ROUNDS - 1)]:
        animating.append(host.paced(key))
        while host.is_busy:
            animating.append(host.frame())
        idle += [host.frame() for _ in range(30)]
    host.overlays.close()
    # Each in a new process, so that nothing is cached.
    script = f"from tools.bench.frames import first_opening; print(first_opening({size}))"
    runs = (
        subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(_FIRST_OPENINGS)
    )
    worst = median(float(output.split()[-1]) for output in runs)
    faster = against(plain / capture, at_least=8, unit="×") if judged else ""
    return [
        ("one blit", f"{blit * 1000:.3g} ms", ""),
        ("capture, blur and tint", f"{capture * 1000:.3g} ms, {plain / capture:.1f}× box_blur", faster),
        in_blits("an idle frame", median(idle), 2),
        in_blits("an animating frame, 99th percentile", quantiles(animating, n=100)[98], 12),
        in_blits("the worst frame of a first opening", worst, 50),
        in_blits("a frame while closed", closed, 0.05),
    ]


def first_opening(size: tuple[int, int]) -> float:
    """The worst frame in the second after the request, by when the table is on show and all is loaded."""
    host = Host(size)
    times = [host.paced(first=lambda: host.overlays.request("blackjack"))]
    times += [host.paced() for _ in range(60)]
    assert not host.is_busy, "the table was not on show after a second"
    host.overlays.close()
    return max(times)
