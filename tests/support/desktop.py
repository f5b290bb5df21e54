"""A real X display, with real keys and clicks."""

import contextlib
import os
import shutil
import subprocess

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
        subprocess.run(
            ["xdotool", *words.split(), *more], env=self.env, check=True, timeout=60, capture_output=True
        )

    def focus_window(self):
        self.xdotool("search --sync --onlyvisible --class . windowfocus --sync")

    def pixel(self, x, y):
        """As (red, green, blue)."""
        pixels = self._screen.read_bytes()[-4 * SIZE[0] * SIZE[1] :]
        return tuple(pixels[4 * (y * SIZE[0] + x) :][2::-1])


@contextlib.contextmanager
def desktop(folder):
    command = f"Xvfb -displayfd 1 -screen 0 {SIZE[0]}x{SIZE[1]}x24 -nolisten tcp -noreset -fbdir".split()
    with subprocess.Popen(
        [*command, folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield Desktop(f":{server.stdout.readline().strip()}", folder)
        finally:
            server.terminate()
