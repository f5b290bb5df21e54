"""Plays effects and music on mixer channels of our own."""

import logging
from collections import Counter
from collections.abc import Callable
from pathlib import PurePosixPath

import pygame

from ..arguments import require_function
from ..settings import Settings
from .assets import Assets
from .mixer import Mixer

_log = logging.getLogger("backroom")
_EFFECT_CHANNELS = 4
_LOOP_CHANNELS = 3
_FIRST_LOOP = 1 + _EFFECT_CHANNELS
_CHANNELS = _FIRST_LOOP + _LOOP_CHANNELS
# A restarted mixer has every channel at full volume. Ours never are, which is how we know them.
_LOUDEST = 127 / 128


class Loop:
    """An effect that repeats, from `Audio.loop`."""

    def __init__(self, stop: Callable[[], None]) -> None:
        self._stop = stop

    def stop(self) -> None:
        """End it. A second call does nothing."""
        self._stop()


class Audio:
    """Plays at the volumes in `settings`, on channels after the host's. With no audio device it is silent.

    Music starts, and volumes change, when the `UI` that was given this draws.
    """

    def __init__(self, assets: Assets, settings: Settings) -> None:
        self.is_silenced = self.is_paused = False
        self.on_play: Callable[[str], None] = lambda name: None
        # Called when channels are added: at first, and again if the host has restarted the mixer.
        self.on_new_mixer: Callable[[], None] = lambda: None
        self._assets = assets
        self.settings = settings
        self._channels: list[pygame.mixer.Channel] = []
        self._levels = (0.0, 0.0, 0.0)
        # The loops that are wanted, each under a token; and the one on each of their channels.
        self._loops: dict[object, tuple[str, Callable[[], object]]] = {}
        self._sounding: list[object] = [None] * _LOOP_CHANNELS
        self._plays: Counter[str] = Counter()
        self._music: str | None = None
        self._music_started = False

    def play(self, name: str) -> None:
        """Play an effect. If "hit-2.ogg", "hit-3.ogg"... lie beside "hit.ogg", they take turns with it."""
        takes, level = self._assets.takes_of(name), self.settings.effects_level
        if not level or self.is_silenced:
            return
        self.on_play(PurePosixPath(name).stem)
        if self._claim():
            channel = self._channels[1 + self._plays.total() % _EFFECT_CHANNELS]
            self._start(channel, takes[self._plays[name] % len(takes)], level, looping=False)
            self._plays[name] += 1

    def loop(self, name: str, *, only_while: Callable[[], object] = lambda: True) -> Loop:
        """Repeat an effect until its `stop()`, or the minigame's end. The newest three are heard.

        It is silent while `only_while()` is false, and while the minigame's clock stands still.
        """
        require_function(only_while, "only_while")
        self._assets.path(name)
        token = object()

        def stop() -> None:
            if self._loops.pop(token, None) and self._has_channels():
                self._follow_loops()

        if not self.is_silenced:
            self._loops[token] = (name, only_while)
            if self.settings.effects_level and only_while():
                self.on_play(PurePosixPath(name).stem)
            if self._claim():
                self._follow_loops()
        return Loop(stop)

    def music(self, name: str | None) -> None:
        """Loop `name` in place of the music that is playing; None stops it. It starts once it is decoded."""
        if name is not None:
            self._assets.path(name)
        if name != self._music:
            if self._music_started and self._has_channels():
                self._channels[0].stop()
            self._music, self._music_started = name, False

    def close(self) -> None:
        """Stop everything, and give the mixer back as it was."""
        if self._has_channels():
            for channel in self._channels:
                channel.stop()
            if pygame.mixer.get_num_channels() == self._channels[-1].id + 1:
                pygame.mixer.set_num_channels(self._channels[0].id)
        self._channels, self._music, self._music_started = [], None, False
        self._loops = {}

    # The rest is for the engine.

    def update(self) -> None:
        """Start the music once it is decoded, and follow the settings.

        The mixer is locked while the loader decodes, so nothing is sent to it unless it has changed.
        """
        if not (self._music or self._loops or self._channels) or not self._claim():
            return
        if self._music and not self._music_started and self._assets.prepare_sound(self._music):
            self._music_started = True
            self._start(self._channels[0], self._music, self.settings.music_level, looping=True)
        if self._loops:
            self._follow_loops()
        if self._levels != self._wanted_levels():
            self._set_volumes()

    def _wanted_levels(self) -> tuple[float, float, float]:
        """Those of the music, the effects and the loops."""
        effects = self.settings.effects_level
        return self.settings.music_level, effects, 0.0 if self.is_paused else effects

    def _follow_loops(self) -> None:
        wanted = [token for token, (_, only_while) in self._loops.items() if only_while()][-_LOOP_CHANNELS:]
        for place, channel in enumerate(self._channels[_FIRST_LOOP:]):
            if self._sounding[place] and self._sounding[place] not in wanted:
                channel.stop()
                self._sounding[place] = None
        for token in wanted:
            if token not in self._sounding:
                place = self._sounding.index(None)
                self._sounding[place], channel = token, self._channels[_FIRST_LOOP + place]
                self._start(channel, self._loops[token][0], self._wanted_levels()[2], looping=True)

    def _has_channels(self) -> bool:
        if not self._channels or not pygame.mixer.get_init():
            return False
        if pygame.mixer.get_num_channels() <= self._channels[-1].id:
            return False
        return self._channels[0].get_volume() < 1 or any(each.get_volume() < 1 for each in self._channels)

    def _claim(self) -> bool:
        """Make sure of our channels. Returns False if there is no mixer."""
        if self._has_channels():
            return True
        if not pygame.mixer.get_init():
            return False
        first = pygame.mixer.get_num_channels()
        # pygame moves its table of channels here, and a sound that ends reads that table unguarded.
        with Mixer().all_paused():
            pygame.mixer.set_num_channels(first + _CHANNELS)
        self._channels = [pygame.mixer.Channel(first + offset) for offset in range(_CHANNELS)]
        self._music_started, self._sounding = False, [None] * _LOOP_CHANNELS
        self._set_volumes()
        self.on_new_mixer()
        return True

    def _set_volumes(self) -> None:
        self._levels = self._wanted_levels()
        for offset, channel in enumerate(self._channels):
            channel.set_volume(min(self._levels[(offset > 0) + (offset >= _FIRST_LOOP)], _LOUDEST))

    def _start(self, channel: pygame.mixer.Channel, name: str, level: float, *, looping: bool) -> None:
        try:
            clip = self._assets.sound(name)
        except pygame.error as error:
            _log.warning("The sound %s can't be played: %s", name, error)
            return
        clip.is_looping = looping
        # Playing may reset the channel to full volume, so the sound is silent until the channel is set.
        clip.set_volume(0)
        channel.play(clip, -1 if looping else 0)
        channel.set_volume(min(level, _LOUDEST))
        clip.set_volume(1)
