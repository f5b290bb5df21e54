"""The pytest plugin. It imports nothing of the engine until a test asks for the fixture."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .headless import HeadlessWorld


@pytest.fixture
def headless_world() -> Iterator[HeadlessWorld]:
    """A strict `backroom.testing.HeadlessWorld` with 100 gold, at 1280 × 720."""
    from .headless import HeadlessWorld

    with HeadlessWorld(strict=True) as world:
        yield world
        # Dropped unsettled: a wager that the test has left open is no fault of the minigame's.
        world.overlays.restore({"version": 1})
