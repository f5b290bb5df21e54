"""A real X display, with real keys and clicks."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
import time
from itertools import dropwhile
from pathlib import Path

import pytest

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="needs Xvfb and xdotool",
)
SIZE = (1280, 720)


class Desktop:
    def __init__(self, display, folder):
        self.env = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        self._screen = folder / "Xvfb_screen0"

    def xdotool(self, words, *more):
        command = ["xdotool", *words.split(), *more]
        return subprocess.run(
            command, env=self.env, check=True, timeout=60, capture_output=True, text=True
        ).stdout

    def focus_window(self):
        self.xdotool("search --sync --onlyvisible --class . windowfocus --sync")

    def window_at(self, x, y):
        """The id of the window at a point, and its size."""
        window = self.xdotool(f"mousemove {x} {y} getmouselocation --shell").split("WINDOW=")[1].strip()
        facts = dict(line.split("=") for line in self.xdotool(f"getwindowgeometry --shell {window}").split())
        return window, (int(facts["WIDTH"]), int(facts["HEIGHT"]))

    def pixel(self, x, y):
        """As (red, green, blue)."""
        pixels = self._screen.read_bytes()[-4 * SIZE[0] * SIZE[1] :]
        return tuple(pixels[4 * (y * SIZE[0] + x) :][2::-1])


@contextlib.contextmanager
def desktop(folder, size=SIZE):
    command = f"Xvfb -displayfd 1 -screen 0 {size[0]}x{size[1]}x24 -nolisten tcp -noreset -fbdir".split()
    with subprocess.Popen(
        [*command, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield Desktop(f":{server.stdout.readline().strip()}", folder)
        finally:
            server.terminate()


@contextlib.contextmanager
def running(script, folder, size=SIZE, **variables):
    """Yields the desktop, the process, and a function that waits for a line of its output."""
    with desktop(folder, size) as screen:
        command = [sys.executable, Path(__file__).with_name("watched_host.py"), script]
        with subprocess.Popen(command, env=screen.env | variables, stdout=subprocess.PIPE, text=True) as host:
            lines = []
            threading.Thread(target=lambda: [lines.append(line) for line in host.stdout], daemon=True).start()

            def until(words, trying="", after=""):
                for _ in range(150):
                    later = dropwhile(lambda line: after not in line, list(lines))
                    if found := next((line for line in later if words in line), None):
                        return found
                    if trying:
                        screen.xdotool(trying)
                    time.sleep(0.2)
                pytest.fail(f"it never printed {words!r}, but {lines}")

            try:
                screen.focus_window()
                yield screen, host, until
            finally:
                host.kill()
