"""What the terminal and the test kit attach to the manager's `Slot`, which `behind(overlays)` gives them."""

from typing import Any, Protocol

import pygame

from ..drawing.theme import Theme
from .result import MinigameResult


class Console(Protocol):
    """What lies above everything, and gets input first. Assign one to `Slot.console`."""

    is_open: bool

    @property
    def texts(self) -> list[str]:
        """The lines that it shows."""

    def take(self, event: pygame.Event) -> pygame.Event | None:
        """None if it has used the event; or else the event, as those below it should get it."""

    def draw(self, screen: pygame.Surface, theme: Theme | None, dt: float, paints: bool) -> None:
        """Called at the end of every frame. Unless it `paints`, it only brings `texts` up to date."""

    def on_request(self, options: dict[str, Any]) -> None:
        """A minigame is about to open with these options, which may be changed."""

    def on_result(self, result: MinigameResult) -> None:
        """A minigame has closed."""
