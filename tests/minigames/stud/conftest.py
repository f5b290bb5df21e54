import pytest

from backroom import Theme
from backroom.testing import HeadlessWorld


@pytest.fixture
def world():
    """Its pictures are the quickest to load, and its animations take no time."""
    with HeadlessWorld(size=(640, 360), strict=True, render=False, theme=Theme.pixel()) as world:
        world.overlays.settings.speed = "instant"
        yield world
