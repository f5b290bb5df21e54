"""The pytest plugin. It imports nothing of the engine until a test asks for the fixture."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from .headless import HeadlessWorld


@pytest.fixture
def headless_world() -> Iterator[HeadlessWorld]:
    """A `backroom.testing.HeadlessWorld` with 100 gold, at 1280 × 720."""
    from .headless import HeadlessWorld

    with HeadlessWorld() as world:
        yield world
