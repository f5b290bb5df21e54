"""Pauses the host's sound, with the calls on the mixer that pygame lacks or that can hang it.

SDL's audio thread holds a lock while it mixes, and when a sound ends it waits for the GIL. So a call that
waits for that lock while it holds the GIL hangs the game for good. `music.pause` and `music.unpause` do;
no other mixer call that Backroom makes does. ctypes lets go of the GIL, so they are made through it.

Where ctypes can't reach SDL_mixer, every channel is paused around the call, and channels that the host had
paused are resumed too.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

import pygame

from ..sdl import load_library
from .assets import Clip


class Mixer:
    """Falls back on pygame's own calls where ctypes can't reach SDL_mixer, as in a static build."""

    def __init__(self) -> None:
        self._sdl = _find_sdl_mixer()

    def playing(self) -> list[pygame.mixer.Channel]:
        """The channels that are sounding. Without SDL_mixer, those that are paused count too."""
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        return [
            channel
            for index, channel in enumerate(channels)
            if channel.get_busy() and not (self._sdl and self._sdl.Mix_Paused(index))
        ]

    def set_music_paused(self, paused: bool) -> None:
        if self._sdl:
            self._sdl.Mix_PauseMusic() if paused else self._sdl.Mix_ResumeMusic()
        else:
            with self.all_paused():
                pygame.mixer.music.pause() if paused else pygame.mixer.music.unpause()

    @contextlib.contextmanager
    def all_paused(self) -> Iterator[None]:
        """Pause every channel for a `with` block, so that no sound can end."""
        playing = self.playing()
        # Twice, since a sound that was ending just then may have started the one queued behind it.
        for _ in range(2):
            pygame.mixer.pause()
            # This waits for the audio lock, and does so without the GIL.
            pygame.mixer.music.get_busy()
        try:
            yield
        finally:
            for channel in playing:
                channel.unpause()


def _find_sdl_mixer() -> Any:
    library = load_library(pygame.mixer, "SDL2_mixer.dll")
    return library if hasattr(library, "Mix_QuerySpec") and library.Mix_QuerySpec(None, None, None) else None


class HostSound:
    """Pauses the host's music and channels, and later resumes exactly those that were playing."""

    def __init__(self) -> None:
        self._has_music = False
        self._channels: list[pygame.mixer.Channel] = []

    def pause(self) -> None:
        """Pause what is playing now. An effect of ours, such as the click that opened us, plays out."""
        if not pygame.mixer.get_init():
            return
        mixer = Mixer()
        if pygame.mixer.music.get_busy():
            mixer.set_music_paused(True)
            self._has_music = True
        for channel in mixer.playing():
            sound = channel.get_sound()
            if not isinstance(sound, Clip) or sound.is_looping:
                channel.pause()
                self._channels.append(channel)

    def resume(self) -> None:
        channels, has_music = self._channels, self._has_music
        self._channels, self._has_music = [], False
        if not pygame.mixer.get_init():
            return
        if has_music:
            Mixer().set_music_paused(False)
        for channel in channels:
            if channel.id < pygame.mixer.get_num_channels():
                channel.unpause()
