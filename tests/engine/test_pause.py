"""The pause, in a host with nothing but the manager: no debug terminal, and no test kit."""

import esper
import pygame
import pytest

from backroom import InventoryComponent, Minigame, MinigameOverlayManager
from playing import click_at, key_down

EMPTY = Minigame("Empty", lambda stage: None)


class Host(esper.Processor):
    def __init__(self):
        self.overlays, self.turns = MinigameOverlayManager(InventoryComponent(100)), 0

    def process(self, dt):
        self.turns += 1

    def frame(self, *events):
        """Returns whether the world ran, and the events that reached it."""
        before, passed = self.turns, self.overlays.filter_events(events)
        self.overlays.process(0.1)
        self.overlays.after_render(pygame.Surface((64, 36)), 0.1)
        return self.turns > before, passed


@pytest.fixture
def host(world):
    yield (host := world.add(Host()))
    host.overlays.close()


def test_a_minigame_pauses_from_the_frame_after_its_request_until_it_closes(host):
    host.overlays.request(EMPTY)
    assert [host.frame()[0] for _ in range(3)] == [True, False, False] and host.overlays.paused
    assert host.frame(key_down(pygame.K_w), *click_at((30, 30))) == (False, [])
    host.overlays.close()
    assert host.frame()[0] and not host.overlays.paused


def test_try_open_pauses_and_keeps_minigames_out_but_filters_nothing(host):
    assert host.overlays.try_open() and host.overlays.paused
    assert host.frame(key := key_down(pygame.K_w)) == (False, [key])
    assert not host.overlays.request(EMPTY) and not host.overlays.try_open()
    host.overlays.close()
    assert host.frame()[0]


def test_a_resumed_round_pauses_too(host):
    host.overlays.request("wheel")
    host.frame(), host.frame(key_down(pygame.K_1))
    host.overlays.restore(host.overlays.snapshot())
    assert [host.frame()[0] for _ in range(3)][1:] == [False, False]
