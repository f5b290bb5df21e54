import contextlib

import pytest

from backroom_town.demo import TownPilot


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def launch(save):
    """Starts the town on the test's save, with these cards stacked. Each is closed at the test's end."""
    with contextlib.ExitStack() as stack:

        def start(cards="", size=(640, 360), **options):
            options = {"blackjack": {"stack": cards}} | options
            town = stack.enter_context(TownPilot(save, size, options=options))
            town.overlays.settings.speed = "fast"
            return town

        yield start


@pytest.fixture
def at_table(launch):
    """Starts the town, and bets 10 at the shop's table."""

    def sit(cards):
        town = launch(cards)
        town.click("Play")
        town.walk_to_shop()
        town.press("e")
        town.overlays.preload("blackjack")
        town.click("Play Blackjack")
        town.wait_idle()
        town.type("10\n")
        town.wait_idle()
        return town

    return sit
