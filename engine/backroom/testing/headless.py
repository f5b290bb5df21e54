"""A real host with no window and a simulated clock."""

from contextlib import AbstractContextManager
from typing import Any, Self, TypeVar

import esper
import pygame

from ..economy.wallet import GoldWallet, InventoryComponent
from ..ecs.context import HAS_CONTEXTS, current_context, switch_context
from ..ecs.database import Database
from ..front import behind
from ..overlay.manager import MinigameOverlayManager
from ..overlay.result import MinigameResult
from ..overlay.session import Session
from ..overlay.slot import OnClose
from ..plugins.minigame import Minigame
from ..terminal.terminal import DebugTerminal
from ..ui.widgets import Control
from .pilot import Pilot

P = TypeVar("P", bound=esper.Processor)
_GROUND = "#4f7d4a"


class HeadlessWorld(Pilot):
    """A host with one player, in an esper context of its own, which is current inside its `with` block.

    On esper 2 it has an `esper.World`, which is `overlays.world`. Other keywords go to its
    `MinigameOverlayManager`. It keeps what reached the host in `host_events`, the names of the effects
    played in `sounds`, and each closing's `MinigameResult` in `results`.
    """

    def __init__(
        self,
        gold: int = 100,
        size: tuple[int, int] = (1280, 720),
        *,
        wallet: GoldWallet | None = None,
        **manager: Any,
    ) -> None:
        self.inventory: Any = InventoryComponent(gold) if wallet is None else wallet
        self.host_events: list[pygame.Event] = []
        self.sounds: list[str] = []
        self.results: list[MinigameResult] = []
        super().__init__(size)
        try:
            self._world = Database.new("headless")
            self._cleanup.callback(self._world.delete)
            self.player = self.spawn(self.inventory)
            with self.entered():
                if not HAS_CONTEXTS:
                    manager.setdefault("world", self._world.api)
                manager["folders"] = [*manager.get("folders", ()), *self.folders]
                self.overlays = MinigameOverlayManager(self.player if wallet is None else wallet, **manager)
            behind(self.overlays).on_session = self._listen_to
            behind(self.overlays).on_result = self.results.append
            self.terminal = DebugTerminal(self.overlays)
        except BaseException:
            self._cleanup.close()
            raise

    def __enter__(self) -> Self:
        # A plain switch: a Visit would hold off garbage collection for the whole test.
        if self._world.context:
            self._cleanup.callback(switch_context, current_context() or "default")
            switch_context(self._world.context)
        return self

    def entered(self) -> AbstractContextManager[None]:
        """A `with` block in the host's context, for a world that is used without its own `with`."""
        return self._world.entered()

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        """Run one turn of a host's loop, with any `dt`."""
        with self.entered():
            self.host_events += self.overlays.filter_events(events)
            self.screen.fill(_GROUND)
            self.overlays.process(dt)
            self.overlays.after_render(self.screen, dt, shown_at=self.screen.get_rect())

    def open(self, name: str | Minigame, /, *, on_close: OnClose | None = None, **options: Any) -> None:
        """Request a minigame, and run until it is on show and takes input."""
        with self.entered():
            if not self.overlays.request(name, on_close=on_close, **options):
                raise RuntimeError("the overlay slot is taken; close what is open first")
        self.tick()
        while self._session and not self._session.preloader.is_up:
            self.tick()

    def spawn(self, *components: object) -> int:
        """Create an entity in the host's world."""
        return int(self._world.call(self._world.api.create_entity, *components))

    def add(self, processor: P, priority: int = 0) -> P:
        """Add a processor to the host's world. It gets `process(dt)` each frame, unless paused."""
        self._world.call(self._world.api.add_processor, processor, priority)
        return processor

    def _find(self, label: str, hidden: bool) -> Control:
        if self._session is None and self.results and (fault := self.results[-1].error):
            raise LookupError(f"nothing is labelled {label!r}, because the minigame failed:\n{fault}")
        return super()._find(label, hidden)

    def _listen_to(self, session: Session) -> None:
        behind(session.stage.audio).on_play = self.sounds.append
        # Not waiting for the loader's thread makes the number of frames the same on every machine.
        session.preloader.skip()
