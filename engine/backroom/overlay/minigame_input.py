"""Gives an open minigame its input."""

import pygame

from ..front import behind
from ..input.gate import PLAYER_INPUT, InputGate
from ..input.keys import known_key
from ..input.pads import Pads
from ..plugins.stage import Stage
from ..screens.top_bar import TopBar
from ..ui.router import MOUSE
from .input_component import MinigameOverlayInputComponent


class MinigameInput:
    """What the widgets do not use is the world's event "input".

    When Help or the terminal covers the minigame, all that it believes is held is released.
    """

    def __init__(self, stage: Stage, bar: TopBar, pass_keys: tuple[str, ...]) -> None:
        self._stage = stage
        self._bar = bar
        self._router = behind(stage.ui).router
        self._gate = InputGate()
        self._pads: Pads | None = None
        self._router.may_type = lambda: all(each.allow_typing for each in self._components())
        stage.world.create_entity(MinigameOverlayInputComponent(pass_keys=pass_keys))

    def passed_keys(self) -> set[str] | None:
        """The only keys that the host gets; None if nothing blocks its input."""
        keys = None
        for _, each in self._stage.world.get_component(MinigameOverlayInputComponent):
            own = set(map(known_key, each.pass_keys))
            keys = own if keys is None else keys & own
        return keys

    def start(self, host: InputGate) -> None:
        """Open the pads, and take over from the host what the player is in the middle of."""
        self._pads = Pads()
        self._gate.pads = self._router.controls.pads = behind(self._pads)
        self._router.controls.held |= host.keys_down
        if host.fresh_click:
            self._router.double_clicks.note_click(host.fresh_click)

    def stop(self) -> None:
        self._pads = None

    def handle(self, event: pygame.Event, covered: bool) -> None:
        """`covered` is set if the terminal has taken the event."""
        stage, gate = self._stage, self._gate
        if self._pads:
            self._pads.handle(event)
        if event.type == pygame.WINDOWFOCUSLOST:
            gate.lose_focus()
        used = (not covered or event.type == pygame.KEYUP) and stage.ui.handle(event)
        blocked = covered or self._bar.is_reading
        heard = gate.release_all() if blocked else gate.correct_axes()
        if event.type not in PLAYER_INPUT:
            heard += [] if blocked else [event]
        elif (blocked or not used) and gate.admits(event, blocked):
            heard.append(event)
        for each in heard:
            stage.world.emit("input", self._on_surface(each))

    def _components(self) -> list[MinigameOverlayInputComponent]:
        return [each for _, each in self._stage.world.get_component(MinigameOverlayInputComponent)]

    def _on_surface(self, event: pygame.Event) -> pygame.Event:
        """A mouse event with its place in the pixels of the surface that we draw on."""
        viewport = self._router.viewport() if event.type in MOUSE and hasattr(event, "pos") else None
        if viewport is None or (at := viewport.to_surface(event.pos)) == tuple(event.pos):
            return event
        return pygame.Event(event.type, {**event.dict, "pos": (int(at[0]), int(at[1]))})
