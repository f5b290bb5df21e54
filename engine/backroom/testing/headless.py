"""A real host with no window and a simulated clock."""

from contextlib import AbstractContextManager
from typing import Any, Self, TypeVar

import esper
import pygame

from ..arguments import require_flag
from ..economy.wallet import GoldWallet, InventoryComponent
from ..ecs.context import HAS_CONTEXTS, current_context, switch_context
from ..ecs.world import World
from ..overlay.closing import MinigameResult
from ..overlay.manager import MinigameOverlayManager
from ..overlay.session import Session
from ..overlay.slot import OnClose
from ..plugins.minigame import Minigame
from ..terminal.terminal import DebugTerminal
from .pilot import Pilot

P = TypeVar("P", bound=esper.Processor)
_GROUND = "#4f7d4a"


class HeadlessWorld(Pilot):
    """A host with one player, in an esper context of its own, which is current inside its `with` block.

    On esper 2 it has an `esper.World`, which is `overlays.world`. Other keywords go to its
    `MinigameOverlayManager`. It keeps what reached the host in `host_events`, the names of the effects
    played in `sounds`, and each closing's `MinigameResult` in `results`. The player's `inventory` is an
    `InventoryComponent`, unless you pass a `wallet`: `inventory.give_item` stocks it.

    With `strict`, a minigame's fault is raised in the test. Without `render`, nothing is painted until
    `screen` or a screenshot is asked for.
    """

    def __init__(
        self,
        gold: int = 100,
        size: tuple[int, int] = (1280, 720),
        *,
        wallet: GoldWallet | None = None,
        strict: bool = False,
        render: bool = True,
        **manager: Any,
    ) -> None:
        self.inventory: Any = InventoryComponent(gold) if wallet is None else wallet
        self.host_events: list[pygame.Event] = []
        self.sounds: list[str] = []
        self.results: list[MinigameResult] = []
        self._render, self._is_painted = require_flag(render, "render"), False
        self._is_in_frame = False
        self._fault: BaseException | None = None
        super().__init__(size)
        try:
            self._world = World("headless")
            self._cleanup.callback(self._world.delete)
            self.player = self.spawn(self.inventory)
            with self.entered():
                if not HAS_CONTEXTS:
                    manager.setdefault("world", self._world.api)
                manager["folders"] = [*manager.get("folders", ()), *self.folders]
                self.overlays = MinigameOverlayManager(self.player if wallet is None else wallet, **manager)
            self.overlays.slot.on_session = self._listen_to
            self.overlays.slot.on_result = self.results.append
            if require_flag(strict, "strict"):
                self.overlays.slot.on_fault = self._raise
            self.terminal = DebugTerminal(self.overlays)
        except BaseException:
            self._cleanup.close()
            raise

    def __enter__(self) -> Self:
        # A plain switch: a InContext would hold off garbage collection for the whole test.
        if self._world.context:
            self._cleanup.callback(switch_context, current_context() or "default")
            switch_context(self._world.context)
        return super().__enter__()

    @property
    def screen(self) -> pygame.Surface:
        """The window, with the last frame on it."""
        if not (self._render or self._is_painted or self._is_in_frame):
            self._is_painted = True
            self._screen.fill(_GROUND)
            self.overlays.slot.paint(self._screen)
        return self._screen

    @screen.setter
    def screen(self, screen: pygame.Surface) -> None:
        self._screen = screen

    def entered(self) -> AbstractContextManager[None]:
        """A `with` block in the host's context, for a world that is used without its own `with`."""
        return self._world.entered()

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        """Run one turn of a host's loop, with any `dt`."""
        slot, screen = self.overlays.slot, self._screen
        self._devices.begin_frame(events, dt)
        self._is_in_frame, self._is_painted, slot.paints = True, False, self._render
        try:
            with self._devices.installed(), self.entered():
                self.host_events += self.overlays.filter_events(events)
                if self._render or (slot.session and not slot.paused):
                    screen.fill(_GROUND)
                self.overlays.process(dt)
                self.overlays.after_render(screen, dt, shown_at=screen.get_rect())
        finally:
            self._is_in_frame = False
        if self._fault:
            self._raise(self._fault)

    def open(self, name: str | Minigame, /, *, on_close: OnClose | None = None, **options: Any) -> None:
        """Request a minigame, and run until it is on show and takes input."""
        with self.entered():
            if not self.overlays.request(name, on_close=on_close, **options):
                raise RuntimeError("the overlay slot is taken; close what is open first")
        self._run_until_shown()

    def spawn(self, *components: object) -> int:
        """Create an entity in the host's world."""
        return self._world.create_entity(*components)

    def add(self, processor: P, priority: int = 0) -> P:
        """Add a processor to the host's world. It gets `process(dt)` each frame, unless paused."""
        self._world.call(self._world.api.add_processor, processor, priority)
        return processor

    def _step(self, events: list[pygame.Event], dt: float) -> None:
        self.frame(events, dt)

    def _raise(self, fault: BaseException) -> None:
        # A frame ends first, so that nothing in it can catch the fault, or is left half done.
        self._fault = fault if self._is_in_frame else None
        if not self._is_in_frame:
            raise fault

    def _listen_to(self, session: Session) -> None:
        session.stage.audio.on_play = self.sounds.append
        # Not waiting for the loader's thread makes the number of frames the same on every machine.
        session.preloader.skip()
