"""What the overlay costs a host's frame, in full-screen blits."""

import subprocess
import sys
from statistics import median, quantiles
from typing import Any

import pygame

from backroom import House, ScreenBlur, Theme

from .host import Host, Row, against, seconds

SIZES = (("720p", (1280, 720)), ("1080p", (1920, 1080)), ("4K", (3840, 2160)))
_ROUNDS = 8
_TURNS = 3
_FIRST_OPENINGS = 5
_SPLITS = "8S 6H 8D 7C 8H 8C 3S 2D 9C"
_HOUSE = House("Mara", portrait="images/town/faces/tobin.png", bank=10**6)
# Each screen at rest: its minigame, the options, and what is typed to get there. "?" is F1, and "!" F2.
SCREENS: tuple[tuple[str, str, dict[str, Any], list[str]], ...] = (
    ("Blackjack, betting", "blackjack", {}, ["25"]),
    ("Blackjack, the player's turn", "blackjack", {"stack": "TS 9H 6D 8C"}, ["10\r"]),
    ("Blackjack, with the host's dealer", "blackjack", {"stack": "TS 9H 6D 8C", "house": _HOUSE}, ["10\r"]),
    ("Blackjack, the result", "blackjack", {"stack": "TS 9H 9D 8C"}, ["10\r", "s"]),
    ("Blackjack, insurance", "blackjack", {"table": "vegas", "stack": "TS 9H 6D AC"}, ["10\r"]),
    ("Blackjack, four hands", "blackjack", {"table": "vegas", "stack": _SPLITS}, ["10\r", *"ppp"]),
    (
        "Blackjack, coach and count",
        "blackjack",
        {"table": "vegas", "stack": "TS 9H 6D 8C", "count": True},
        ["10\r", *"gik"],
    ),
    ("Blackjack, the table picker", "blackjack", {"standalone": True}, ["t"]),
    ("Help", "blackjack", {}, ["?"]),
    ("Settings", "blackjack", {}, ["!"]),
    ("Hold'em, the player's turn", "holdem", {}, ["\r"]),
    ("Hold'em, a showdown", "holdem", {"stack": "AS AH"}, ["\r", *"ccccc"]),
    ("Stud, with the coach", "stud", {"stack": "JS JH"}, ["10\r", *"gi"]),
    ("the wheel", "wheel", {}, []),
    ("the lockpick, sweeping", "lockpick", {}, []),
    ("fishing", "fishing", {}, []),
    ("Brawl, the story", "brawl", {}, []),
    ("Brawl, the menu", "brawl", {}, ["s"]),
    ("Brawl, the stake", "brawl", {"mode": "staked"}, ["1"]),
    ("Brawl, a fight", "brawl", {"mode": "campaign", "stack": "2S 3S 4S"}, [*"11\rh"]),
    ("Brawl, a pile", "brawl", {"mode": "duel"}, [*"1d"]),
)


def measure() -> list[Row]:
    rows = []
    for name, size in SIZES:
        rows += [
            (f"{name}: {what}", figure, note) for what, figure, note in _at(size, judged=name == "1080p")
        ]
    return rows


def _at(size: tuple[int, int], judged: bool) -> list[Row]:
    host = Host(size)

    def in_blits(what: str, time: float, blit: float, limit: float) -> Row:
        note = against(time / blit, at_most=limit) if judged else ""
        return what, f"{time / blit:.3g} blits ({time * 1000:.3g} ms)", note

    capture = seconds(lambda: ScreenBlur.capture(host.world), 15)
    plain = seconds(lambda: pygame.transform.box_blur(host.world, 16), 5)
    faster = against(plain / capture, at_least=8, unit="×") if judged else ""
    rows = [
        ("one blit", f"{host.blit_seconds() * 1000:.3g} ms", ""),
        ("capture, blur and tint", f"{capture * 1000:.3g} ms, {plain / capture:.1f}× box_blur", faster),
        in_blits("a frame while closed", median(host.frame() for _ in range(300)), host.blit_seconds(), 0.05),
        in_blits("an animating frame, 99th percentile", *animating(host), 8),
        in_blits("the worst frame of a first opening", _first_openings(size), host.blit_seconds(), 25),
    ]
    resting = {what: at_rest(host, name, options, steps) for what, name, options, steps in SCREENS}
    if not judged:
        resting = {"the dearest screen": max(resting.values(), key=lambda times: times[0] / times[1])}
    rows += [
        in_blits(f"at rest, {what}", *times, 1.6 if "dealer" in what else 2)
        for what, times in resting.items()
    ]
    return rows + _pixel_look(size) if judged else rows


def _pixel_look(size: tuple[int, int]) -> list[Row]:
    """Its frames as shares of the painted look's, each look in turn with empty caches."""
    turns = []
    for theme in (Theme(), Theme.pixel()) * _TURNS:
        host = Host(size)
        host.overlays.theme = theme
        turns.append([time / blit for time, blit in (animating(host), at_rest(host, *SCREENS[1][1:]))])
    rows = []
    for column, what in enumerate(("an animating frame, 99th percentile", "at rest")):
        painted, pixel = (median(turn[column] for turn in turns[look::2]) for look in (0, 1))
        note = against(pixel / painted, at_most=1, unit="×")
        rows.append((f"the pixel look, {what}", f"{pixel / painted:.2f}× the painted", note))
    return rows


def animating(host: Host) -> tuple[float, float]:
    """The 99th percentile over some hands from a first opening, and a blit as timed between their moves."""
    host.overlays.request("blackjack", seed=1, house=_HOUSE)
    for _ in range(60):
        host.paced()
    frames, blits = [], []
    for key in ["10\r", *"hs", *["\r", "s"] * (_ROUNDS - 1)]:
        frames.append(host.paced(key))
        while host.is_busy:
            frames.append(host.frame())
        blits.append(host.blit_seconds(15))
    host.overlays.close()
    return quantiles(frames, n=100)[98], median(blits)


def reach(host: Host, name: str, options: dict[str, Any], steps: list[str]) -> None:
    """Open a minigame afresh, and type the way to one of its screens."""
    host.overlays.restore({"version": 1})
    host.overlays.request(name, seed=1, **options)
    for typed in ["", *steps]:
        host.frame(typed)
        while host.is_busy:
            host.frame(dt=0.1)


def at_rest(host: Host, name: str, options: dict[str, Any], steps: list[str]) -> tuple[float, float]:
    """A screen's median frame, and a blit as timed in turn with it."""
    reach(host, name, options, steps)
    # Time enough for the loader, and the coach, to finish.
    for _ in range(40):
        host.paced()
    turns = [(median(host.frame() for _ in range(15)), host.blit_seconds(15)) for _ in range(9)]
    assert host.overlays.is_open, f"{name} has closed"
    host.overlays.close()
    return median(frame for frame, _ in turns), median(blit for _, blit in turns)


def _first_openings(size: tuple[int, int]) -> float:
    # Each in a new process, so that nothing is cached.
    script = f"from tools.bench.frames import first_opening; print(first_opening({size}))"
    runs = (
        subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(_FIRST_OPENINGS)
    )
    return median(float(output.split()[-1]) for output in runs)


def first_opening(size: tuple[int, int]) -> float:
    """The worst frame in the second after the request, by when the table is on show and all is loaded."""
    host = Host(size)
    times = [host.paced(first=lambda: host.overlays.request("blackjack"))]
    times += [host.paced() for _ in range(60)]
    assert not host.is_busy, "the table was not on show after a second"
    host.overlays.close()
    return max(times)
