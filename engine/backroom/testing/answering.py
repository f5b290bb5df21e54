"""Finds which devices a minigame without widgets answers to."""

import zlib
from collections.abc import Callable, Iterator
from itertools import product
from string import ascii_lowercase, digits

from ..input.held import PAD_NAMES
from .devices import Events, down_and_up, lean, motion
from .headless import HeadlessWorld
from .screen import ENGINE_KEYS

_KEYS = (
    "space",
    "enter",
    "left",
    "right",
    "up",
    "down",
    *ascii_lowercase,
    *digits,
    "left shift",
    "left ctrl",
)
_ENGINE_BUTTONS = ("pad_b", "pad_back", "pad_start")
_STEP = 0.1


def devices_answered(world: HeadlessWorld, reopen: Callable[[], object]) -> set[str]:
    """Find which of "keys", "pad" and "mouse" make its screen differ from that of a player who does nothing.

    `reopen()` starts the minigame anew, with the same seed each time.
    """
    width, height = world.screen.get_size()
    points = [(width * x // 6, height * y // 5) for x, y in product(range(1, 6), range(1, 5))]
    clicks = [down_and_up("mouse_left", point) for point in points]
    buttons = [
        name for name in (*PAD_NAMES, "pad_lefttrigger", "pad_righttrigger") if name not in _ENGINE_BUTTONS
    ]
    presses: dict[str, list[tuple[Events, Events]]] = {
        "keys": [down_and_up(key, (0, 0)) for key in _KEYS if key not in ENGINE_KEYS],
        "pad": [([lean(0, 1)], [lean(0, 0)]), *(down_and_up(name, (0, 0)) for name in buttons)],
        "mouse": [([motion(at, at), *down], up) for at, (down, up) in zip(points, clicks, strict=True)],
    }
    count = len(presses["keys"])

    def screens(script: list[tuple[Events, Events]]) -> Iterator[object]:
        reopen()
        for number in range(count):
            for events in (*script[number % len(script)], []):
                if world.overlays.is_open:
                    # Or the engine's own key caps would change with the device.
                    world.stage.ui.router.forget_player()
                    world.frame(events, _STEP)
            yield zlib.crc32(world.screen.get_buffer().raw) if world.overlays.is_open else None

    idle = list(screens([([], [])]))
    return {
        device
        for device, script in presses.items()
        if any(seen != usual for seen, usual in zip(screens(script), idle, strict=True))
    }
