"""Gives an open minigame its input, keeps that from the host, and acts on Back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import esper
import pygame

from ..ecs.world import World
from ..input.gate import PLAYER_INPUT, InputGate
from ..input.keys import known_key
from ..input.pads import Pads, PadTranslator
from ..plugins.stage import Hooks, Stage
from ..screens.top_bar import TopBar
from ..ui.group import Dialog
from ..ui.router import MOUSE
from .host_controls import HostControls

# A key or a click shows that the window has the focus, even where nothing has said so.
_FOCUS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
# These switch between windows, so they do not say that the player is ready.
_SWITCHES = frozenset({"tab", *(f"{side} {key}" for side in ("left", "right") for key in ("alt", "meta"))})


class OverlayActions(esper.Processor):
    """Calls `on_close` at the world's event "back": at once, so that no later input can make a move."""

    def __init__(self, world: World, on_close: Callable[[], object]) -> None:
        world.on("back", on_close)

    def process(self, dt: float) -> None:
        """It has nothing to do between events."""


@dataclass
class MinigameOverlayInputComponent:
    """While an entity in a minigame's world has this, the host gets no input but the keys in `pass_keys`.

    Those are names such as "f11", or pygame's constants. While `allow_typing` is off, the minigame's
    number fields take no keys.
    """

    allow_typing: bool = True
    pass_keys: Sequence[str | int] = ()


class MinigameInput:
    """What the widgets do not use is the world's event "input", and shows in `stage.input`.

    When Help or the terminal covers the minigame, all that it believes is held is released.
    """

    def __init__(
        self, stage: Stage, hooks: Hooks, bar: TopBar, controls: HostControls, is_realtime: bool
    ) -> None:
        self._stage = stage
        self._bar = bar
        self._router = stage.ui.router
        self._router.press_filter.is_strict = True
        self._gate = InputGate()
        self._pads: Pads | None = None
        self._held, self._translator = hooks.held, PadTranslator()
        self._has_focus, self._is_stale = True, False
        self._pause: Dialog | None = None
        self._layers = stage.ui.layers
        self._layers.is_realtime = is_realtime
        self._router.is_claimed = hooks.polled.__contains__
        self._router.host_keys, self._router.back_key = {*controls.keys.values()}, stage.key("back")
        self._router.may_type = lambda: all(each.allow_typing for each in self._components())
        stage.world.create_entity(MinigameOverlayInputComponent(pass_keys=controls.pass_keys))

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
        self._gate.pads = self._router.controls.pads = self._pads
        self._translator = self._pads.fork()
        self._router.controls.held.update(host.keys_down)
        if host.fresh_click:
            self._router.press_filter.note_click(host.fresh_click)

    def wait_for_player(self) -> None:
        """Pause a real-time minigame until the player presses something."""
        stage = self._stage
        if self._layers.is_realtime and self._pause is None:
            back = lambda: stage.world.emit("back")  # noqa: E731
            self._pause = stage.ui.dialog(
                at=(640, 72),
                anchor="midtop",
                padding=(5, 3),
                dim=0.25,
                on_cancel=back,
                compact={"at": (256, 38)},
            )
            self._pause.label(stage.text("paused"), style="strong")

    def stop_waiting(self) -> None:
        if self._pause:
            self._pause.close()
        self._pause = None

    def stop(self) -> None:
        if self._pads:
            self._pads.close()
        self._pads = None

    def handle(self, event: pygame.Event, covered: bool) -> None:
        """`covered` is set if the terminal has taken the event."""
        stage, gate, kind = self._stage, self._gate, event.type
        self._forget_last_frame()
        if self._pads:
            self._pads.handle(event)
        if kind == pygame.WINDOWFOCUSLOST:
            gate.lose_focus()
        if kind in _FOCUS:
            self._has_focus = kind != pygame.WINDOWFOCUSLOST
        is_repeat = kind == pygame.KEYDOWN and getattr(event, "key", 0) in self._router.controls.held
        is_waiting = self._layers.dialogs[-1:] == [self._pause] and not (covered or is_repeat)
        used = (not covered or kind == pygame.KEYUP) and stage.ui.handle(event)
        if is_waiting and not (self._router.pressed if kind == pygame.MOUSEBUTTONDOWN else used):
            self._feed(event)
            if self._held.fresh - _SWITCHES:
                # This press makes no move, but it is held for as long as the player holds it.
                self.stop_waiting()
                self._held.age()
                gate.admits(event, False)
                return
        blocked = self._follow(covered)
        is_input = kind in PLAYER_INPUT
        if is_repeat:
            return
        if ((blocked or not used) and gate.admits(event, blocked)) if is_input else not blocked:
            self._tell(event)

    def begin_frame(self, covered: bool) -> bool:
        """Returns whether the minigame's clock runs."""
        self._forget_last_frame()
        self._is_stale, blocked = True, self._follow(covered)
        return not blocked and self._has_focus if self._layers.is_realtime else not self._bar.is_reading

    def _forget_last_frame(self) -> None:
        if self._is_stale:
            self._is_stale = False
            self._held.age()

    def _follow(self, covered: bool) -> bool:
        """Let go of everything if the minigame is covered, and return whether it is."""
        layers = self._layers
        blocked = covered or self._bar.is_reading or (layers.is_realtime and bool(layers.dialogs))
        for each in self._gate.release_all() if blocked else self._gate.correct_axes():
            self._tell(each)
        if blocked:
            self._held.release_all()
        if covered:
            self._router.controls.down.release_all()
        return blocked

    def _feed(self, event: pygame.Event) -> None:
        for each in self._translator.translate(event) or [event]:
            self._held.feed(each)

    def _tell(self, event: pygame.Event) -> None:
        self._feed(event)
        self._stage.world.emit("input", self._on_surface(event))

    def _components(self) -> list[MinigameOverlayInputComponent]:
        return [each for _, each in self._stage.world.get_component(MinigameOverlayInputComponent)]

    def _on_surface(self, event: pygame.Event) -> pygame.Event:
        """A mouse event with its place in the pixels of the surface that we draw on."""
        viewport = self._router.viewport() if event.type in MOUSE and hasattr(event, "pos") else None
        if viewport is None or (at := viewport.to_surface(event.pos)) == tuple(event.pos):
            return event
        return pygame.Event(event.type, {**event.dict, "pos": (int(at[0]), int(at[1]))})
