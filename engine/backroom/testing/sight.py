"""What a player would see of a host's screen: the topmost widgets."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import pygame

from ..overlay.slot import Slot
from ..ui.group import controls_in
from ..ui.ui import UI
from ..ui.widgets import Control, now


class Sight:
    """Looks at the open minigame's widgets; or else at the host's `ui`, inside `host_world()`."""

    def __init__(
        self, slot: Slot, ui: UI | None, host_world: Callable[[], AbstractContextManager[object]]
    ) -> None:
        self.ui = slot.session.stage.ui if slot.session else ui
        self._entered = slot.session.stage.world.entered if slot.session else host_world

    def controls(self, *, hidden: bool = False) -> list[tuple[str, Control]]:
        """The controls in reach, with their labels. With `hidden`, all the others follow."""
        if self.ui is None:
            return []
        layers = self.ui.layers
        with self._entered():
            others = [*controls_in(layers.page, hidden=True), *controls_in(layers.bar, hidden=True)]
            return [(str(now(each.label)), each) for each in (*layers.reach(), *(others if hidden else ()))]

    def is_usable(self, control: Control) -> bool:
        with self._entered():
            return self.ui is not None and self.ui.layers.reach().get(control, False)

    def place(self, control: Control) -> pygame.Rect | None:
        """In window pixels; None if it has not been drawn."""
        viewport = self.ui.router.viewport() if self.ui else None
        if self.ui is None or viewport is None or control.rect is None:
            return None
        return viewport.to_window(self.ui.canvas.to_pixels(control.rect))
