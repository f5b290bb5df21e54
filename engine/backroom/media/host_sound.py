"""Keeps the host quiet while a minigame is open."""

import pygame

from .assets import Clip
from .mixer import Mixer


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
