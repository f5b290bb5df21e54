"""The one object that a host talks to."""

import logging
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from os import PathLike
from typing import Any, Protocol

import esper
import pygame

from ..economy.wallet import Wallet
from ..ecs.context import timed_process
from ..front import behind
from ..media.assets import Assets, with_folder
from ..plugins.catalog import Catalog, Entry
from ..plugins.minigame import Minigame, as_json, resolve_options
from ..settings import Settings, load_settings
from ..texts import ENGINE_TEXTS, check_rewording
from ..ui.theme import Theme, theme_files
from .host import HostContext, Household, find_wallet
from .input import PLAYER_INPUT, InputGate
from .refund import refund_round
from .result import MinigameResult
from .session import Session
from .snapshot import VERSION, debt_to_data, read_snapshot

OnClose = Callable[[MinigameResult], object]
_LONGEST_FRAME = 10.0
_log = logging.getLogger("backroom")


class Console(Protocol):
    """What lies above everything, and gets input first: the debug terminal."""

    @property
    def is_open(self) -> bool: ...
    def _handle(self, event: pygame.Event) -> bool: ...
    def _draw(self, screen: pygame.Surface) -> None: ...
    def _on_result(self, result: MinigameResult) -> None: ...
    def _on_request(self, session_options: dict[str, Any], minigame: Minigame) -> None: ...


class MinigameOverlayManager:
    """Opens one minigame at a time over a host, for `player`: an entity with an inventory, or a `Wallet`.

    `offered` limits the minigames by name, and `folders` adds places to find them. `options` gives
    each minigame's defaults, by its name. `currency`, `item_names` and `texts` are the host's words.
    """

    def __init__(
        self,
        player: int | Wallet | None = None,
        *,
        theme: Theme | None = None,
        currency: str = "gold",
        item_names: Mapping[str, str] | None = None,
        texts: Mapping[str, str] | None = None,
        offered: Iterable[str] | None = None,
        options: Mapping[str, Mapping[str, Any]] | None = None,
        folders: Iterable[str | PathLike[str]] = (),
    ) -> None:
        find_wallet(player)
        check_rewording(texts or {}, ENGINE_TEXTS)
        self.player = player
        self.catalog = Catalog(folders, offered)
        # An import takes longer than a frame, so it is done now, while the host is starting.
        self.catalog._import_all()
        self._household = Household(theme or Theme(), currency, dict(item_names or {}), dict(texts or {}))
        for file in theme_files(theme) if theme else ():
            self.assets.path(file)
        self._defaults = {name: dict(given) for name, given in (options or {}).items()}
        for name, given in self._defaults.items():
            resolve_options(name, self.catalog.get(name).minigame, given)
        self._gate = InputGate()
        self._session: Session | None = None
        self._on_close: OnClose | None = None
        self._has_dialog = False
        self._console: Console | None = None
        self._seconds: dict[str, float] = {}
        self._unknown: dict[str, Any] = {"settings": {}}
        self._on_session: Callable[[Session], None] = lambda session: None

    @property
    def is_open(self) -> bool:
        """Whether the slot is taken: from `request` or `try_open` until it is free again."""
        return self._session is not None or self._has_dialog

    @property
    def paused(self) -> bool:
        """Whether the host's world stands still."""
        playing = self._session is not None and self._session.curtain.has_captured
        return playing or self._has_dialog or (self._console is not None and self._console.is_open)

    @property
    def settings(self) -> Settings:
        """The player's settings, which a host may read and change."""
        return self._household.settings

    @property
    def assets(self) -> Assets:
        """The cache of pictures and sounds, which a host's own `UI` may share."""
        return self._household.assets

    def request(
        self,
        name: str | Minigame,
        /,
        *,
        on_close: OnClose | None = None,
        standalone: bool = False,
        **options: Any,
    ) -> bool:
        """Open a minigame at the next `after_render`. Returns False if the slot is taken.

        An unknown name or a bad option raises ValueError. `standalone` fills the window, and plays
        for practice chips.
        """
        entry = self._entry(name)
        given = {**self._defaults.get(entry.name, {}), **options}
        resolved = resolve_options(entry.name, entry.minigame, given)
        if on_close is not None and not callable(on_close):
            raise TypeError(f"on_close is a function that takes the result, not {on_close!r}")
        if self.is_open:
            return False
        if self._console:
            self._console._on_request(resolved, entry.minigame)
        session = Session(entry, resolved, find_wallet(self.player), self._household, standalone=standalone)
        self._begin(session, on_close)
        return True

    def try_open(self) -> bool:
        """Take the slot for a dialog of the host's own: it pauses, and filters nothing, until `close`."""
        if self.is_open:
            return False
        self._has_dialog = True
        return True

    def close(self) -> None:
        """Free the slot. A round in progress is played out by its rules, and settled, before this returns."""
        self._has_dialog = False
        if self._session:
            self._session.stage.close()
            self._follow_up()

    def preload(self, name: str | Minigame) -> None:
        """Import a minigame and decode its assets now, so that its first opening need not."""
        entry = self._entry(name)
        files = [*theme_files(self._household.theme), *entry.minigame.assets, entry.minigame.music]
        behind(with_folder(self.assets, entry.file.parent)).load(filter(None, files), wait=True)

    def filter_events(self, events: Iterable[pygame.Event]) -> list[pygame.Event]:
        """Give the open minigame its input, and return the events that the host may see."""
        gate, console = self._gate, self._console
        blocked = self._session is not None or (console is not None and console.is_open)
        passed = gate.release_all() if blocked else gate.restore_triggers()
        for event in events:
            is_input = event.type in PLAYER_INPUT
            taken = console is not None and console._handle(event)
            if not blocked and taken:
                blocked = True
                passed += gate.release_all()
            if event.type == pygame.WINDOWFOCUSLOST:
                gate.lose_focus()
            # Once blocked, the rest of the batch is too: it was made while the minigame was on show.
            if not is_input or gate.admits(event, blocked):
                passed.append(event)
            if self._session and (not taken or event.type == pygame.KEYUP):
                self._session.handle(event)
                self._follow_up()
        return passed

    def process(self, *args: Any, **kwargs: Any) -> None:
        """The host's `esper.process`, unless it is paused."""
        if self.paused:
            return
        if self._console:
            timed_process(self._seconds, *args, **kwargs)
        else:
            esper.process(*args, **kwargs)

    def after_render(self, screen: pygame.Surface, dt: float, *, shown_at: pygame.Rect | None = None) -> None:
        """Update the open minigame by `dt` seconds, and draw it over the host's finished frame.

        A host that scales `screen` into only a part of its window says which, with `shown_at`.
        """
        dt = 0.0 if math.isnan(dt) else min(max(dt, 0.0), _LONGEST_FRAME)
        self._gate.advance(dt)
        if session := self._session:
            if not session.curtain.has_captured:
                session.stage.ui._input.held |= self._gate.keys_down
            if not session.is_over:
                session.frame(screen, dt, shown_at)
            self._follow_up()
        if self._console:
            self._console._draw(screen)

    def snapshot(self) -> dict[str, Any]:
        """Settings, each minigame's data and the open round, as JSON data. Save it with the inventory."""
        saved = self._session.save() if self._session else None
        snapshot: dict[str, Any] = {
            **self._unknown,
            "version": VERSION,
            "settings": self._unknown["settings"] | asdict(self.settings),
            "data": self._household.data,
            "owed": self._unknown.get("owed", {}) | debt_to_data(self._household.owed),
            "round": saved and saved.to_data(),
        }
        return dict(as_json(snapshot, "the snapshot"))

    @staticmethod
    def check_snapshot(data: object) -> None:
        """Raise the ValueError that `restore` would, so that a host can vet a save before loading it."""
        read_snapshot(data)

    def restore(self, data: Mapping[str, Any], *, on_close: OnClose | None = None) -> None:
        """Discard what is open, unsettled, and resume the saved round without charging again.

        A round that can't be resumed is refunded, and `on_close` hears of it at once. Data that is no
        snapshot raises ValueError, and nothing changes.
        """
        snapshot, wallet, household = read_snapshot(data), find_wallet(self.player), self._household
        if self._session:
            if self._session.depth:
                raise RuntimeError(
                    "restore can't be called from a minigame's code, or from a wallet that it calls"
                )
            self._session.discard()
        self._session, self._has_dialog = None, False
        load_settings(household.settings, snapshot.settings)
        household.data, household.owed = snapshot.data, snapshot.owed
        self._unknown = {**snapshot.unknown, "settings": snapshot.settings}
        if (saved := snapshot.round) is None:
            return
        session, title, error = None, saved.name, None
        try:
            entry = self.catalog.get(saved.name)
            title = entry.minigame.title
            if saved.resumable:
                options = {"seed": None, "texts": {}, **entry.minigame.options, **saved.options}
                standalone = saved.practice is not None
                session = Session(entry, options, wallet, household, standalone=standalone, saved=saved)
        except Exception as cause:
            error = f"The saved round of {saved.name} can't be resumed: {cause!r}"
            _log.error("%s", error)
        if session:
            self._begin(session, on_close)
            session.start()
            self._follow_up()
        else:
            self._announce(refund_round(saved, title, error, wallet, household), on_close, HostContext())

    def _entry(self, name: str | Minigame) -> Entry:
        return self.catalog._adopt(name) if isinstance(name, Minigame) else self.catalog.get(name)

    def _begin(self, session: Session, on_close: OnClose | None) -> None:
        self._session, self._on_close = session, on_close
        self._on_session(session)

    def _follow_up(self) -> None:
        """Tell the host what the minigame has just done, now that none of its code is running."""
        session = self._session
        if session is None or session.depth:
            return
        if session.is_over:
            on_close = self._on_close
            session.host.note_caller()
            # A wallet that calls `close` while it is being paid must not start a second closing.
            session.depth += 1
            try:
                result = session.finish()
            finally:
                self._session = self._on_close = None
            self._gate.guard_clicks()
            self._announce(result, on_close, session.host)
        elif session.stage._hooks.changed:
            session.stage._hooks.changed = False
            session.host.note_caller()
            with session.host.visit():
                esper.dispatch_event("minigameChanged")

    def _announce(self, result: MinigameResult, on_close: OnClose | None, host: HostContext) -> None:
        if self._console:
            self._console._on_result(result)
        # These are not wrapped in one visit: a callback that deletes or switches contexts must not
        # take the others with it.
        try:
            if on_close:
                with host.visit():
                    on_close(result)
        finally:
            host.note_caller()
            with host.visit():
                esper.dispatch_event("minigameClosed", result)
            with host.visit():
                esper.dispatch_event("minigameChanged")
