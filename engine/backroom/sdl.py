"""Reaches the SDL that pygame has loaded, for the few calls that pygame lacks.

It tells whether text input is on, which window shows a surface, and what a pad's buttons are. Where ctypes
can't reach SDL, text input is left alone, every window counts as ours, and pads have the usual layout.
"""

import contextlib
import struct
import sys
from types import ModuleType
from typing import Any

import pygame

# Now, and not in the frame of the first opening.
with contextlib.suppress(ImportError):
    import ctypes

_MOST_WINDOWS = 100


def is_browser() -> bool:
    """Whether this runs in a web page, under Pyodide or pygbag."""
    return sys.platform.startswith("emscripten")


def load_library(module: ModuleType, on_windows: str) -> Any:
    """The library behind one of pygame's modules; None where ctypes can't reach it, as in a static build."""
    if is_browser():
        return None
    try:
        # Windows hands back the library that is loaded under this name. Elsewhere, a module's handle
        # also finds the functions of the libraries that it is linked to.
        return ctypes.CDLL(on_windows if sys.platform == "win32" else module.__file__)
    except (NameError, OSError, AttributeError):
        return None


class Sdl:
    """Each question has None for its answer where SDL can't be reached."""

    def __init__(self) -> None:
        self._library = load_library(pygame.joystick, "SDL2.dll")

    def is_text_input_on(self) -> bool | None:
        answer = self._number("SDL_IsTextInputActive")
        return None if answer is None else bool(answer)

    def pad_id(self, index: int) -> int | None:
        """The instance id of the pad at a device index. Unlike pygame, it does not open the pad."""
        return self._number("SDL_JoystickGetDeviceInstanceID", index)

    def is_pad_open(self, instance_id: int) -> bool:
        return self._pointer("SDL_JoystickFromInstanceID", instance_id) is not None

    def pad_mapping(self, index: int) -> str | None:
        """A pad's line in SDL's database. pygame's `get_mapping` aborts the process from 2.5.2 to 2.5.6."""
        if (line := self._pointer("SDL_GameControllerMappingForDeviceIndex", index)) is None:
            return None
        mapping = ctypes.string_at(line).decode(errors="replace")
        self._number("SDL_free", line)
        return mapping

    def focused_window(self) -> int | None:
        """The id of the window that has the keyboard."""
        window = self._pointer("SDL_GetKeyboardFocus")
        return None if window is None else self._number("SDL_GetWindowID", window)

    def window_of(self, surface: pygame.Surface) -> int | None:
        """The id of the window whose own surface this is. SDL lists no windows, but numbers them from 1."""
        for number in range(1, _MOST_WINDOWS):
            window = self._pointer("SDL_GetWindowFromID", number)
            # Asking a window that has no surface for it would make one, and spoil its renderer.
            if window and self._number("SDL_HasWindowSurface", window):
                own = self._pointer("SDL_GetWindowSurface", window)
                if own and _pixels_of(own) == surface._pixels_address:  # noqa: SLF001
                    return number
        return None

    def _number(self, name: str, *arguments: object) -> int | None:
        function = getattr(self._library, name, None)
        return None if function is None else int(function(*arguments))

    def _pointer(self, name: str, *arguments: object) -> "ctypes.c_void_p | None":
        if (function := getattr(self._library, name, None)) is None:
            return None
        function.restype = ctypes.c_void_p
        return ctypes.c_void_p(address) if (address := function(*arguments)) else None


def _pixels_of(surface: "ctypes.c_void_p") -> object:
    # An SDL_Surface begins with its flags, format, width, height, pitch and pixels.
    head = struct.Struct("IPiiiP")
    return head.unpack(ctypes.string_at(surface, head.size))[-1]
