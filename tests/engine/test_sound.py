import os
import time
from pathlib import Path

import pygame
import pytest

from backroom import Audio, Minigame
from backroom.media.mixer import Mixer
from playing import WIN, deal

NOISY_HOST = Path(__file__).parents[1] / "support" / "noisy_host.py"
EMPTY = Minigame("Empty", lambda stage: None)
CLICK = "sounds/ui/click.ogg"


def loop_on(number):
    pygame.mixer.Channel(number).play(pygame.mixer.Sound(buffer=bytes(4000)), -1)


def sounding():
    return [channel.id for channel in Mixer().playing()]


@pytest.mark.parametrize("way", ["ctypes", "no-ctypes"])
@pytest.mark.slow
def test_openings_over_music_and_ending_effects_never_hang(python, way):
    openings = int(os.environ.get("BACKROOM_OPENINGS", 1500))
    run = python(NOISY_HOST, openings, way, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    assert f"{openings} openings, and no freeze" in run.stdout, run.stderr


def test_a_hosts_channels_fall_silent_and_only_those_that_played_come_back(world):
    loop_on(1)
    loop_on(2)
    pygame.mixer.Channel(2).pause()
    world.open(EMPTY)
    assert sounding() == []
    world.overlays.close()
    assert sounding() == [1] and pygame.mixer.Channel(2).get_busy()


def test_an_effect_of_ours_that_the_host_began_plays_out(world):
    audio = Audio(world.overlays.assets, world.overlays.settings)
    audio.play(CLICK)
    world.open(EMPTY)
    deadline = time.monotonic() + 10
    while pygame.mixer.get_busy() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not pygame.mixer.get_busy()


def test_after_a_mixer_restart_sounds_keep_their_speed_and_the_hosts_channels_are_left_alone(
    world, monkeypatch
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    world.overlays.preload("blackjack")
    deal(world, WIN)
    seconds = pygame.mixer.Channel(8).get_sound().get_length()
    pygame.mixer.quit()
    pygame.mixer.init(22050, allowedchanges=0)
    pygame.mixer.set_num_channels(16)
    loop_on(8)
    theirs = pygame.mixer.Channel(8).get_sound()
    world.overlays.preload("blackjack")
    world.tick()
    assert pygame.mixer.Channel(16).get_sound().get_length() == pytest.approx(seconds, rel=0.01)
    assert sounding() == [16]
    world.overlays.close()
    assert (sounding(), pygame.mixer.Channel(8).get_sound()) == ([8], theirs)
    assert pygame.mixer.get_num_channels() == 16
