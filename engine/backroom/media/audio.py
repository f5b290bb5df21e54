"""Effects and music, on mixer channels of our own."""

import logging
from collections import Counter
from collections.abc import Callable
from pathlib import PurePosixPath

import pygame

from ..settings import Settings
from .assets import Assets

_log = logging.getLogger("backroom")
_EFFECT_CHANNELS = 4


class Audio:
    """Plays at the volumes in `settings`. With no audio device it plays in silence.

    Music starts, and volumes change, when the `UI` that was given this draws.
    """

    def __init__(self, assets: Assets, settings: Settings) -> None:
        self._assets = assets
        self._settings = settings
        self._first_channel: int | None = None
        self._plays: Counter[str] = Counter()
        self._takes: dict[str, list[str]] = {}
        self._music: str | None = None
        self._music_started = False
        self._levels: tuple[float, float] | None = None
        self._on_play: Callable[[str], None] = lambda name: None

    def play(self, name: str) -> None:
        """Play an effect. If "hit-2.mp3", "hit-3.mp3"... lie beside "hit.mp3", they take turns with it."""
        takes = self._takes_of(name)
        level = self._settings.effects_level
        if not level:
            return
        self._on_play(PurePosixPath(name).stem)
        if (first := self._channels()) is not None:
            channel = pygame.mixer.Channel(first + 1 + self._plays.total() % _EFFECT_CHANNELS)
            self._start(channel, takes[self._plays[name] % len(takes)], 0, level)
            self._plays[name] += 1

    def music(self, name: str | None) -> None:
        """Loop `name` in place of the music that is playing; None stops it. It starts once it is decoded."""
        if name is not None:
            self._assets.path(name)
        if name != self._music:
            if self._music_started and (first := self._channels()) is not None:
                pygame.mixer.Channel(first).stop()
            self._music, self._music_started = name, False

    def close(self) -> None:
        """Stop everything, and give the mixer back as it was."""
        first, self._first_channel = self._first_channel, None
        self._music, self._music_started = None, False
        if first is None or not pygame.mixer.get_init():
            return
        count = pygame.mixer.get_num_channels()
        for index in range(first, min(count, first + 1 + _EFFECT_CHANNELS)):
            pygame.mixer.Channel(index).stop()
        if count == first + 1 + _EFFECT_CHANNELS:
            pygame.mixer.set_num_channels(first)

    def _update(self) -> None:
        levels = (self._settings.music_level, self._settings.effects_level)
        waiting = self._music is not None and not self._music_started
        if (levels == self._levels and not waiting) or (first := self._channels()) is None:
            return
        if waiting and self._music and self._assets._sound_is_ready(self._music):
            self._music_started = True
            self._start(pygame.mixer.Channel(first), self._music, -1, levels[0])
        # The mixer is locked while the loader decodes, so a volume that has not changed is left alone.
        before, self._levels = self._levels, levels
        if before not in (None, levels):
            for offset in range(1 + _EFFECT_CHANNELS):
                pygame.mixer.Channel(first + offset).set_volume(levels[offset > 0])

    def _channels(self) -> int | None:
        if not pygame.mixer.get_init():
            return None
        count = pygame.mixer.get_num_channels()
        if self._first_channel is None or count <= self._first_channel + _EFFECT_CHANNELS:
            self._first_channel = count
            pygame.mixer.set_num_channels(count + 1 + _EFFECT_CHANNELS)
        return self._first_channel

    def _start(self, channel: pygame.mixer.Channel, name: str, loops: int, level: float) -> None:
        try:
            sound = self._assets._sound(name)
        except pygame.error as error:
            _log.warning("The sound %s can't be played: %s", name, error)
            return
        # Playing resets the channel to full volume, so the sound is silent until the channel is set.
        sound.set_volume(0)
        channel.play(sound, loops)
        channel.set_volume(level)
        sound.set_volume(1)

    def _takes_of(self, name: str) -> list[str]:
        if name not in self._takes:
            path, takes = self._assets.path(name), [name]
            while (take := path.with_stem(f"{path.stem}-{len(takes) + 1}")).is_file():
                takes.append(str(PurePosixPath(name).with_stem(take.stem)))
            self._takes[name] = takes
        return self._takes[name]


class HostMusic:
    """Pauses the host's music stream, and resumes it only if it was playing."""

    def __init__(self) -> None:
        self._was_playing = bool(pygame.mixer.get_init()) and pygame.mixer.music.get_busy()
        if self._was_playing:
            pygame.mixer.music.pause()

    def resume(self) -> None:
        if self._was_playing and pygame.mixer.get_init():
            pygame.mixer.music.unpause()
