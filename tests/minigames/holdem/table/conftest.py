import pytest

from backroom import Theme
from backroom.testing import HeadlessWorld
from minigames.holdem.opponents.view import CALL


@pytest.fixture
def world(monkeypatch):
    """Its pictures are the quickest to load, its animations take no time, and its opponents always call."""
    monkeypatch.setattr("minigames.holdem.sitting.policy_of", lambda who: lambda view, random: CALL)
    with HeadlessWorld(300, (640, 360), strict=True, render=False, theme=Theme.pixel()) as world:
        world.overlays.settings.speed = "instant"
        yield world
