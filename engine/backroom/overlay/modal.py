"""Runs a minigame in a loop of our own, for a host whose loop waits meanwhile."""

import time
from collections.abc import Callable, Generator, Iterator

import pygame

from ..input.gate import DOUBLE_CLICK_SECONDS, RELEASES, UPS, control_of
from ..input.windows import OwnWindow
from .host_events import HostEvents
from .result import MinigameResult
from .slot import Slot

_FRAME = 1 / 60
_LONGEST_PAD_PRESS = 2.0


class ModalLoop:
    """`frames()` runs what is open in `slot` to its end, and yields the seconds to wait after each frame."""

    def __init__(
        self, slot: Slot, screen: pygame.Surface, present: Callable[[], object], shown_at: pygame.Rect | None
    ) -> None:
        self.result: MinigameResult | None = None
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
        # It may have been a click that brought the player here, and half of a double one.
        slot.gate.note_click(pygame.mouse.get_pos())
        try:
            yield from self._play(host_events, hosts_frame)
        finally:
            try:
                if slot.session:
                    slot.close()
            finally:
                slot.on_result, slot.is_modal = on_result, False
                slot.follow_input()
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
        self._show(hosts_frame)
        self._present()
        # Another key that went down in the same frame, such as one to walk with, may be held for good.
        closer = self._closed_by and control_of(self._closed_by)
        yield from self._await_release(host_events, [e for e in last if closer in (None, control_of(e))])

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
            is_foreign = window is not None and window.disowns(event)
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
