"""Finds what a minigame has left behind."""

import threading
import time
from typing import Any

import pygame

from ..ecs.context import list_contexts, list_handlers

# An effect of the minigame's own that is no longer than this may ring out.
_SHORT = 1.5
_PLAYS_ON = (
    "{} plays on after closing. Play it with stage.audio.play, loop or music, which end with the minigame."
)


class Leaks:
    """Make it before the first opening."""

    def __init__(self) -> None:
        self._footprint = _footprint()
        self._hosts, self._has_music = set(_sounding().values()), _has_music()
        self._ringing_out: set[float] = set()

    def find(self) -> list[str]:
        """Call it after a closing. The sounds that it finds are stopped."""
        faults = [
            f"Leaked {kind}: {', '.join(sorted(map(_describe, leaked)))}."
            for kind, now in _footprint().items()
            if (leaked := now - self._footprint[kind])
        ]
        if _has_music() and not self._has_music:
            pygame.mixer.music.stop()
            faults.append(_PLAYS_ON.format("The music of pygame.mixer.music"))
        for channel, sound in _sounding().items():
            if sound not in self._hosts:
                if self._plays_on(pygame.mixer.Channel(channel), length := sound.get_length()):
                    faults.append(_PLAYS_ON.format(f"A sound of {length:.1f} s"))
                pygame.mixer.Channel(channel).stop()
        return list(dict.fromkeys(faults))

    def _plays_on(self, channel: "pygame.mixer.Channel", length: float) -> bool:
        """The mixer keeps real time, and does not tell whether a sound loops. So each is waited for once."""
        if length in self._ringing_out or length > _SHORT:
            return length > _SHORT
        end = time.monotonic() + 1.5 * length + 0.5
        while channel.get_busy() and time.monotonic() < end:
            time.sleep(0.01)
        if not channel.get_busy():
            self._ringing_out.add(length)
        return length not in self._ringing_out


def _has_music() -> bool:
    return bool(pygame.mixer.get_init() and pygame.mixer.music.get_busy())


def _sounding() -> "dict[int, pygame.mixer.Sound]":
    channels = map(
        pygame.mixer.Channel, range(pygame.mixer.get_num_channels() if pygame.mixer.get_init() else 0)
    )
    return {each.id: sound for each in channels if each.get_busy() and (sound := each.get_sound())}


def _footprint() -> dict[str, set[Any]]:
    return {
        "esper contexts": set(list_contexts()),
        "esper handlers": list_handlers(),
        "threads": {(thread.name, thread.ident) for thread in threading.enumerate()},
    }


def _describe(leaked: object) -> str:
    return repr(leaked[0] if isinstance(leaked, tuple) else leaked)
