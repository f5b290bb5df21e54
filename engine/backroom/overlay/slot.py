"""The one place in which a minigame, or a dialog of the host's, can be open."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, fields, replace
from functools import partial
from typing import Any, Protocol

import pygame

from ..documents import as_json
from ..drawing.canvas import Canvas
from ..drawing.theme import Theme
from ..economy.purse import holds_items
from ..economy.rounds import Round
from ..ecs.host_world import HostWorld, host_database
from ..input.borrowing import BorrowedInput
from ..input.gate import PLAYER_INPUT, InputGate
from ..input.keys import name_of_key
from ..input.windows import OwnWindow, check_screen
from ..plugins.discovery import Catalog
from ..plugins.house import House
from ..plugins.minigame import Minigame, resolve_options, title_of
from ..screens.dealer import Farewell
from .closing import MinigameResult, close_account, close_saved_round
from .host_state import HostState, find_wallet
from .houses import warn_of_unknown_lines
from .session import Session
from .snapshot import VERSION, SavedRound, debt_to_data, read_snapshot

OnClose = Callable[[MinigameResult], object]
OnRound = Callable[[Round], object]

_LONGEST_FRAME = 10.0
_log = logging.getLogger("backroom")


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


class Slot:
    """Holds what is open, and runs it. The terminal and the test kit attach by `console` and the hooks."""

    def __init__(self, host: HostState, catalog: Catalog) -> None:
        self.host = host
        self.catalog = catalog
        self.gate = InputGate()
        self.borrowed = BorrowedInput()
        # Known from the first frame in which a minigame or the terminal is open, until neither is.
        self.window: OwnWindow | None = None
        # While `play` runs, the input stays borrowed, even once the minigame has closed.
        self.is_modal = False
        self.session: Session | None = None
        self.has_dialog = False
        self.console: Console | None = None
        self.on_session: Callable[[Session], None] = lambda session: None
        self.on_result: OnClose = lambda result: None
        self.on_changed: Callable[[], None] = lambda: None
        self.on_fault: Callable[[BaseException], None] = lambda fault: None
        # That of the last minigame to close, if it failed.
        self.last_error: str | None = None
        # While this is off, frames run but stay off the screen, until `paint`.
        self.paints = True
        # The last time of each of the host's processors, while there is a console to show it.
        self.seconds: dict[str, float] = {}
        self.on_close: OnClose | None = None
        self.on_round: OnRound | None = None
        # The calls that are still to be made for the round that the host is hearing of.
        self._calls: list[Callable[[], object]] = []
        self._restored: dict[str, Any] = {"settings": {}, "owed": {}}
        self.farewell: Farewell | None = None
        # How deep the host's round listeners are running; and the result that they may still add to.
        self._telling = 0
        self._result: MinigameResult | None = None
        self._has_warned = False
        self._world_for, self._world = host.world, host_database(host.world)

    @property
    def is_taken(self) -> bool:
        return self.session is not None or self.has_dialog

    @property
    def has_console_open(self) -> bool:
        return self.console is not None and self.console.is_open

    @property
    def paused(self) -> bool:
        playing = self.session is not None and self.session.preloader.has_captured
        return playing or self.has_dialog or self.has_console_open

    def request(
        self,
        name: str | Minigame,
        on_close: OnClose | None,
        practice: bool,
        options: Mapping[str, Any],
        on_round: OnRound | None = None,
        house: House | None = None,
    ) -> bool:
        entry = self.catalog.find(name)
        resolved = resolve_options(
            entry.name, entry.minigame, {**self.host.options.get(entry.name, {}), **options}
        )
        if self.is_taken:
            return False
        if self.console:
            self.console.on_request(resolved)
        if house := house or (None if practice else self.host.house):
            warn_of_unknown_lines(house, entry, self.catalog)
        session = Session(entry, resolved, self.host, self.gate, practice=practice, house=house)
        self._begin(session, on_close, on_round)
        return True

    def close(self, *, at_once: bool = False) -> None:
        self.has_dialog = False
        if self.session and self._telling and not at_once:
            self.session.close_soon()
        elif self.session:
            self.session.stage.close()
            self._follow_up()

    def say(self, words: str) -> None:
        if self.session:
            self.session.say(words)
        elif self.farewell and self._telling:
            self.farewell.speech.say(words)
        elif self._result:
            self._result = replace(self._result, summary=f"{self._result.summary} {words}".strip())

    def grant(self, item: str, count: int) -> None:
        host, session, origin = self.host, self.session, HostWorld(self.host.world)
        wallet = find_wallet(host.player, origin.database)
        if wallet is not None and not holds_items(wallet):
            raise TypeError(f"grant needs a wallet with give_item, and {wallet!r} holds only gold")
        if session and not session.stage.practice:
            session.grant(item, count)
            self._follow_up()
            return
        with host.paying(wallet, None) as ledger:
            ledger.give(item, count)
            gift = close_account(MinigameResult(""), ledger, host.in_own_words(), host)
        if result := self._result:
            items = dict(Counter(result.items) + Counter(gift.items))
            self._result = replace(result, items=items, gold=result.gold + gift.gold)
        else:
            origin.dispatch("minigameChanged")

    def reset(self, houses: list[House]) -> None:
        settings = self._restored["settings"] | asdict(self.host.settings)
        self.restore({"version": VERSION, "settings": settings}, None, None, houses)

    def filter_events(self, events: Iterable[pygame.Event]) -> list[pygame.Event]:
        if events == [] and self.gate.is_at_rest:
            self.follow_input()
            return []
        gate, passed_keys = self.gate, self._passed_keys() if self.session or self.console else None
        passed = gate.correct_axes() if passed_keys is None else gate.release_all(passed_keys)
        unwanted = set(self.borrowed.unwanted)
        for original in self._with_releases(events, unwanted):
            if self.window and self.window.is_foreign(original):
                passed.append(original)
                continue
            event = self.console.take(original) if self.console else original
            covered, event = event is None, original if event is None else event
            # Once blocked, the rest of the batch is too: it was made while the minigame was on show.
            if covered and passed_keys != set():
                passed_keys = set()
                passed += gate.release_all()
            if event.type == pygame.WINDOWFOCUSLOST:
                gate.lose_focus()
            is_key = event.type in (pygame.KEYDOWN, pygame.KEYUP)
            is_hosts = bool(passed_keys and is_key and name_of_key(event) in passed_keys)
            if event.type not in PLAYER_INPUT or gate.admits(event, passed_keys is not None and not is_hosts):
                passed.append(event)
            if self.session and not is_hosts:
                self.session.handle(event, covered)
                self._follow_up()
        if unwanted:
            passed = [event for event in passed if event.type not in unwanted]
        self.follow_input()
        return passed

    def follow_input(self) -> None:
        """Borrow the host's input or give it back, as what is open requires."""
        if self.session or self.is_modal or self.has_console_open:
            self.borrowed.borrow(typing=self.has_console_open)
        else:
            self.borrowed.give_back()
            self.window = None

    def process(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        if (self.session or self.has_dialog or self.console) and self.paused:
            return
        if self._world_for is not self.host.world:
            self._world_for, self._world = self.host.world, host_database(self.host.world)
        if (world := self._world) is not None:
            world.seconds = self.seconds if self.console else None
            if world.context is None:
                world.process(*args, **kwargs)
            else:
                with world.entered():
                    world.process(*args, **kwargs)
        elif not self._has_warned:
            self._has_warned = True
            _log.warning("process has no esper.World to run. Pass yours to the manager, as world=.")

    def render(self, screen: pygame.Surface, dt: float, shown_at: pygame.Rect | None) -> None:
        dt = dt if 0 <= dt <= _LONGEST_FRAME else _LONGEST_FRAME if dt > 0 else 0.0
        self.gate.advance(dt)
        if self.window is None and (self.session or self.has_console_open):
            check_screen(screen, shown_at)
            self.window = OwnWindow(screen)
        if session := self.session:
            if not session.is_over:
                session.preloader.paints = self.paints
                session.frame(screen, dt, shown_at, self.has_console_open)
            self._follow_up()
        elif farewell := self.farewell:
            farewell.draw(dt, screen.get_size())
            if self.paints:
                farewell.canvas.paint(screen)
            self.farewell = farewell if farewell.speech.words else None
        if self.console:
            self.console.draw(screen, self.host.theme, dt, self.paints)

    def paint(self, screen: pygame.Surface) -> None:
        """Put on `screen` the last frame, which was made while `paints` was off."""
        if self.session:
            self.session.stage.canvas.paint(screen)
        elif self.farewell:
            self.farewell.canvas.paint(screen)
        if self.console:
            self.console.draw(screen, self.host.theme, 0.0, True)

    def snapshot(self) -> dict[str, Any]:
        saved, host, restored = self.session.save() if self.session else None, self.host, self._restored
        snapshot = {
            **restored,
            "version": VERSION,
            "settings": restored["settings"] | asdict(host.settings),
            "data": host.data,
            "owed": restored["owed"] | debt_to_data(host.all_owed()),
            "round": saved and saved.to_data(),
            **({"houses": houses} if (houses := host.houses.to_data()) else {}),
            **({"unheard": [*map(asdict, host.unheard)]} if host.unheard else {}),
        }
        return dict(as_json(snapshot, "the snapshot"))

    def restore(
        self, data: object, on_close: OnClose | None, on_round: OnRound | None, houses: list[House]
    ) -> None:
        snapshot, host = read_snapshot(data), self.host
        find_wallet(host.player, host_database(host.world))
        if self.session:
            if self.session.depth:
                raise RuntimeError(
                    "restore can't be called from a minigame's code, or from a wallet that it calls"
                )
            self.session.discard()
        self.session, self.has_dialog, self.farewell = None, False, None
        self.follow_input()
        for each in fields(host.settings):
            setattr(host.settings, each.name, snapshot.settings[each.name])
        host.data, host.owed, self._restored = snapshot.data, snapshot.owed, snapshot.document
        host.unheard, self._calls = snapshot.unheard, []
        host.houses.load(snapshot.houses, [*filter(None, [host.house]), *houses])
        if saved := snapshot.round:
            # A round that was saved with no house has no name to find one by.
            usual = houses[0] if len(houses) == 1 else host.house
            house = host.houses[saved.house] if saved.house else usual if saved.practice is None else None
            self._resume(saved, on_close, on_round, house)
        elif host.unheard:
            self._tell_rounds(on_round, origin := HostWorld(host.world))
            origin.dispatch("minigameChanged")

    def _resume(
        self, saved: SavedRound, on_close: OnClose | None, on_round: OnRound | None, house: House | None
    ) -> None:
        host, session, title, error = self.host, None, saved.name, None
        try:
            entry = self.catalog.get(saved.name)
            options = {"seed": None, "texts": {}, **entry.minigame.options, **saved.options}
            title = title_of(entry.minigame, host.texts_for(entry, options["texts"]))
            if saved.resumable:
                session = Session(
                    entry,
                    options,
                    host,
                    self.gate,
                    practice=saved.practice is not None,
                    saved=saved,
                    house=house,
                )
        except Exception as cause:
            # A round that was already decided needs nothing of its minigame.
            if saved.resumable or saved.has_stakes:
                error = f"The saved round of {saved.name} can't be resumed: {cause!r}"
                _log.error("%s", error)
        if session:
            self._begin(session, on_close, on_round)
            session.start()
            self._follow_up()
        else:
            origin = HostWorld(host.world)
            wallet = find_wallet(host.player, origin.database)
            self._announce(
                close_saved_round(saved, title, error, wallet, host, house), on_close, on_round, origin
            )

    def _with_releases(self, events: Iterable[pygame.Event], unwanted: set[int]) -> Iterator[pygame.Event]:
        """`events`, and the KEYUPs that the host blocks, which are then `unwanted` by it."""
        yield from events
        if self.gate.keys_down and self.borrowed.host_blocks(pygame.KEYUP):
            unwanted.add(pygame.KEYUP)
            yield from self.gate.unreported_releases()

    def _passed_keys(self) -> set[str] | None:
        """The only keys that the host gets now; None if it gets everything."""
        if self.has_console_open:
            return set()
        return self.session.passed_keys() if self.session else None

    def _begin(self, session: Session, on_close: OnClose | None, on_round: OnRound | None) -> None:
        self.session, self.on_close, self.on_round, self.farewell = session, on_close, on_round, None
        self.follow_input()
        if self.console:
            session.stage.world.seconds = {}
        self.on_session(session)

    def _follow_up(self) -> None:
        """Tell the host what the minigame has just done, now that none of its code is running."""
        session = self.session
        if session is None or session.depth or (self._telling and not session.is_over):
            return
        if session.is_over:
            on_close, on_round = self.on_close, self.on_round
            session.origin.note_caller()
            # A wallet that calls `close` while it is being paid must not start a second closing.
            session.depth += 1
            try:
                result = session.finish()
            finally:
                self.session = self.on_close = self.on_round = None
                self.follow_input()
            self.gate.guard_clicks()
            if session.dealer and not session.error:
                self.farewell = Farewell(
                    session.dealer.speech.person, Canvas(self.host.assets, self.host.theme)
                )
            self._announce(result, on_close, on_round, session.origin, session.exception)
        elif session.hooks.changed or (self.host.unheard and session.preloader.is_up):
            session.hooks.changed = False
            try:
                # A resumed result has not shown before the first frame, and `play` may yet bring a listener.
                if session.preloader.is_up:
                    self._tell_rounds(self.on_round, session.origin)
            finally:
                self.on_changed()
                session.origin.note_caller()
                session.origin.dispatch("minigameChanged")

    def _tell_rounds(self, on_round: OnRound | None, origin: HostWorld) -> None:
        """Each listener hears each round once and in order, even if one of them closes, saves or raises."""

        def call(listener: OnRound, round_: Round) -> None:
            with origin.entered():
                listener(round_)

        while self._calls or self.host.unheard:
            if not self._calls:
                # It leaves the list first, so that a save made by a listener does not have it told again.
                round_, own = self.host.unheard.pop(0), None if on_round == self.host.on_round else on_round
                self._calls = [partial(call, each, round_) for each in (self.host.on_round, own) if each]
                self._calls.append(partial(origin.dispatch, "minigameRound", round_))
            origin.note_caller()
            self._telling += 1
            try:
                self._calls.pop(0)()
            except Exception:
                self._tell_rounds(on_round, origin)
                raise
            finally:
                self._telling -= 1

    def _announce(
        self,
        result: MinigameResult,
        on_close: OnClose | None,
        on_round: OnRound | None,
        origin: HostWorld,
        fault: BaseException | None = None,
    ) -> None:
        self.last_error, self._result = result.error, result
        # These are not wrapped in one visit: a callback that deletes or switches contexts must not
        # take the others with it.
        try:
            try:
                self._tell_rounds(on_round, origin)
            finally:
                result, self._result = self._result or result, None
                self.on_result(result)
                if self.console:
                    self.console.on_result(result)
                if on_close:
                    with origin.entered():
                        on_close(result)
        finally:
            origin.note_caller()
            origin.dispatch("minigameClosed", result)
            origin.dispatch("minigameChanged")
        if result.error:
            self.on_fault(fault or RuntimeError(result.error))
