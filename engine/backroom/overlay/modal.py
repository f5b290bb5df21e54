"""Runs a minigame in a loop of our own, for a host whose loop waits meanwhile."""

import sys
import time
from collections.abc import Callable, Generator, Hashable, Iterator

import pygame

from ..input.gate import DOUBLE_CLICK_SECONDS, PLAYER_INPUT, RELEASES, STICKS, UPS, control_of
from ..input.keys import KEY_CODES
from ..input.windows import OwnWindow
from ..sdl import Sdl, is_browser
from .closing import MinigameResult
from .slot import Slot

_FRAME = 1 / 60
_LONGEST_PAD_PRESS = 2.0
_FAREWELL_SECONDS = 1.0
_ARRIVALS = (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED)


def check_may_block() -> None:
    """Raise RuntimeError in a browser that a blocking loop would freeze: one that can't switch stacks."""
    can_switch = getattr(sys.modules.get("pyodide.ffi"), "can_run_sync", lambda: False)
    if is_browser() and not can_switch():
        raise RuntimeError("play would freeze this browser's page; use `await overlays.play_async(...)`")


class HostEvents:
    """Keeps the events that the host must still get when `play` returns, each once."""

    def __init__(self) -> None:
        held = pygame.key.get_pressed()
        self.held_keys = {key: pygame.Event(pygame.KEYDOWN, key=key) for key in KEY_CODES if held[key]}
        self._still_held = set(self.held_keys)
        self._ours: dict[Hashable, pygame.Event] = {}
        self._kept: dict[Hashable, pygame.Event] = {}
        # The instance id of each pad whose arrival is kept, by the same key.
        self._arrivals: dict[Hashable, int] = {}
        self._sdl = Sdl()

    def note(self, event: pygame.Event, *, is_foreign: bool = False) -> None:
        """`is_foreign` is set for an event of another window, which is the host's alone."""
        kind = event.type
        if kind in _ARRIVALS and (pad := self._sdl.pad_id(getattr(event, "device_index", -1))) is not None:
            self._arrivals[kind, pad] = pad
            self._keep((kind, pad), event)
        elif is_foreign and kind == pygame.MOUSEMOTION:
            self._keep(kind, event)
        elif is_foreign or kind not in PLAYER_INPUT:
            self._keep((kind, repr(event.dict)), event)
        elif kind in STICKS:
            self._keep(control_of(event), event)
        elif kind in RELEASES and getattr(event, "key", None) not in self._still_held:
            self._ours[control_of(event)] = event
        elif kind in UPS and control_of(event) not in self._ours:
            # The host saw it go down.
            self._still_held.discard(getattr(event, "key", 0))
            self._keep(control_of(event), event)

    def hand_over(self) -> None:
        count = pygame.joystick.get_count() if pygame.joystick.get_init() else 0
        # An arrival carries the pad's index, which changes whenever another pad leaves.
        indices = {pad: index for index in range(count) if (pad := self._sdl.pad_id(index)) is not None}
        # The host knows nothing of a pad that came and went, or of one that only we had open.
        strangers = {*self._arrivals.values(), *(pad for pad in indices if not self._sdl.is_pad_open(pad))}
        for key, event in self._kept.items():
            if key in self._arrivals:
                if (index := indices.get(self._arrivals[key])) is not None:
                    pygame.event.post(pygame.Event(event.type, {**event.dict, "device_index": index}))
            elif getattr(event, "instance_id", None) not in strangers:
                pygame.event.post(event)
        # A key that went down at the table and is still held will come up in the host, which must expect it.
        for event in self._ours.values():
            if event.type == pygame.KEYDOWN and pygame.key.get_pressed()[getattr(event, "key", 0)]:
                pygame.event.post(event)

    def _keep(self, key: Hashable, event: pygame.Event) -> None:
        self._kept.pop(key, None)
        self._kept[key] = event


class ModalLoop:
    """`frames()` runs what is open in `slot` to its end, and yields the seconds to wait after each frame."""

    def __init__(
        self, slot: Slot, screen: pygame.Surface, present: Callable[[], object], shown_at: pygame.Rect | None
    ) -> None:
        self.result: MinigameResult | None = None
        self.settles_on_quit = True
        self._slot = slot
        self._screen = screen
        self._present = present
        self._shown_at = shown_at
        self._is_quitting = False
        self._closed_by: pygame.Event | None = None

    def frames(self) -> Generator[float, None, None]:
        slot, screen, on_result = self._slot, self._screen, self._slot.on_result

        def note(result: MinigameResult) -> None:
            self.result = self.result or result
            on_result(result)

        host_events, hosts_frame, slot.on_result = HostEvents(), screen.copy(), note
        slot.gate.keys_down |= host_events.held_keys
        slot.is_modal, slot.window = True, OwnWindow(screen)
        if slot.session:
            slot.session.is_suspended = False
        # It may have been a click that brought the player here, and half of a double one.
        slot.gate.note_click(pygame.mouse.get_pos())
        try:
            yield from self._play(host_events, hosts_frame)
        finally:
            try:
                if slot.session and self._is_quitting and not self.settles_on_quit:
                    slot.session.is_suspended = True
                    slot.session.input.wait_for_player()
                    self._show(hosts_frame)
                elif slot.session:
                    slot.close(at_once=True)
            finally:
                slot.on_result, slot.is_modal, slot.farewell, slot.window = on_result, False, None, None
                slot.borrowed.give_back()
                slot.gate.lose_focus()
                if pygame.display.get_init():
                    # These clear what `get_just_pressed` and `get_rel` would tell the host of our input.
                    pygame.event.pump()
                    pygame.mouse.get_rel()
                    for event in pygame.event.get([pygame.KEYDOWN, pygame.KEYUP], pump=False):
                        host_events.note(event)
                    host_events.hand_over()

    def _play(self, host_events: HostEvents, hosts_frame: pygame.Surface) -> Iterator[float]:
        slot, dt, began = self._slot, _FRAME, time.monotonic()
        last: list[pygame.Event] = []
        while self._is_open:
            # The first frame takes no input, which would be lost on a minigame that is not there yet.
            events = self._take_events(host_events) if slot.paused else []
            for release in slot.filter_events(self._watch(events)):
                # A host that also calls `filter_events` is told that what it saw go down is up.
                if release.type in UPS and release not in events:
                    host_events.note(release)
            if self._is_quitting:
                return
            if not slot.session:
                self._show(hosts_frame)
            slot.render(self._screen, dt, self._shown_at)
            last = [event for event in events if event.type in RELEASES or event.type in UPS]
            if self._is_open:
                self._present()
                yield max(0.0, began + _FRAME - time.monotonic())
                dt, began = time.monotonic() - began, time.monotonic()
        yield from self._bid_farewell(host_events, hosts_frame, last)
        self._show(hosts_frame)
        self._present()
        # Another key that went down in the same frame, such as one to walk with, may be held for good.
        closer = self._closed_by and control_of(self._closed_by)
        yield from self._await_release(host_events, [e for e in last if closer in (None, control_of(e))])

    def _bid_farewell(
        self, host_events: HostEvents, hosts_frame: pygame.Surface, last: list[pygame.Event]
    ) -> Iterator[float]:
        """The host draws no frame for the dealer's last words, so they get a moment here, until a press."""
        slot, until = self._slot, time.monotonic() + _FAREWELL_SECONDS
        speech = slot.farewell.speech if slot.farewell else None
        while slot.farewell and speech and speech.words and (speech.is_urgent or time.monotonic() < until):
            self._show(hosts_frame)
            slot.render(self._screen, _FRAME, self._shown_at)
            self._present()
            yield _FRAME
            events = self._take_events(host_events)
            last += [event for event in events if event.type in UPS]
            if self._is_quitting or any(event.type in RELEASES for event in events):
                return

    @property
    def _is_open(self) -> bool:
        return self._slot.session is not None or self._slot.has_console_open

    def _watch(self, events: list[pygame.Event]) -> Iterator[pygame.Event]:
        for event in events:
            was_open = self._is_open
            yield event
            if was_open and not self._is_open:
                self._closed_by = event

    def _await_release(self, host_events: HostEvents, last: list[pygame.Event]) -> Iterator[float]:
        """Wait until what closed the minigame is let go, so that a host which polls never sees it."""
        closed = time.monotonic()
        down = {control_of(event): event for event in last}
        # A second half of a double click may yet come.
        until = closed + (
            DOUBLE_CLICK_SECONDS if any(event.type == pygame.MOUSEBUTTONUP for event in last) else 0
        )
        while not self._is_quitting:
            if time.monotonic() >= until and not any(_is_down(event, closed) for event in down.values()):
                return
            yield _FRAME
            for event in self._take_events(host_events):
                if event.type == pygame.MOUSEBUTTONDOWN or (event.type in UPS and control_of(event) in down):
                    down[control_of(event)] = event
            self._present()

    def _take_events(self, host_events: HostEvents) -> list[pygame.Event]:
        events, window = [], self._slot.window
        for event in pygame.event.get():
            is_foreign = window is not None and window.is_foreign(event)
            host_events.note(event, is_foreign=is_foreign)
            if is_foreign:
                continue
            events.append(event)
            # SDL sends no QUIT for a window that is closed while another, such as a hidden one, is there.
            self._is_quitting |= event.type in (pygame.QUIT, pygame.WINDOWCLOSE)
        return events

    def _show(self, frame: pygame.Surface) -> None:
        size = self._screen.get_size()
        frame = frame if frame.get_size() == size else pygame.transform.scale(frame, size)
        frame.set_alpha(None)
        frame.set_colorkey(None)
        self._screen.blit(frame, (0, 0))


def _is_down(event: pygame.Event, since: float) -> bool:
    if event.type == pygame.KEYDOWN:
        return bool(pygame.key.get_pressed()[getattr(event, "key", 0)])
    if event.type == pygame.MOUSEBUTTONDOWN:
        return any(pygame.mouse.get_pressed())
    return event.type in RELEASES and time.monotonic() - since < _LONGEST_PAD_PRESS
