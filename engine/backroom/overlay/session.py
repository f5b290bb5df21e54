"""One opening of one minigame, from its build to its result."""

import logging
import traceback
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from random import Random
from typing import Any

import pygame

from ..arguments import require_list, require_type
from ..documents import as_json
from ..drawing.theme import skin_files
from ..economy.ledger import Ledger
from ..economy.records import RecordBooks, Records
from ..economy.wager import InsufficientGold
from ..economy.wallet import GoldWallet, InventoryComponent
from ..ecs.host_world import HostWorld
from ..ecs.world import World
from ..input.borrowing import free_cursor
from ..input.gate import InputGate
from ..media.audio import Audio
from ..media.mixer import HostSound
from ..plugins.discovery import Entry
from ..plugins.house import House
from ..plugins.minigame import Options, title_of
from ..plugins.stage import PRACTICE_CHIPS, Hooks, Stage
from ..screens.dealer import Dealer
from ..screens.top_bar import TopBar
from ..settings import SPEEDS
from ..ui.ui import CLICK, UI
from .closing import MinigameResult, close_account
from .host_state import HostState, find_wallet
from .minigame_input import MinigameInput, OverlayActions
from .payouts import OutcomeWatch, Payouts, describe_refusal
from .preloader import PRESSES, Preloader
from .round_log import RoundLog
from .snapshot import SavedRound, random_from_data, random_to_data

_log = logging.getLogger("backroom")
_LONGEST_CHAIN = 1000
_BACKDROP_STROKES = 1
_LONGEST_STEP = 0.1
# After `close_soon`, a result stays this long, and while the host's words are said; or until a press, once
# there has been time for a glance.
_READING_SECONDS, _GLANCE_SECONDS = 2.5, 0.5


class Session:
    """Every call into the minigame goes through `guard`, which turns an exception into a fault."""

    def __init__(
        self,
        entry: Entry,
        options: Mapping[str, Any],
        host: HostState,
        host_gate: InputGate,
        *,
        practice: bool = False,
        saved: SavedRound | None = None,
        house: House | None = None,
    ) -> None:
        self.entry = entry
        self.origin = HostWorld(host.world)
        self.hooks = Hooks()
        self.error: str | None = None
        self.exception: BaseException | None = None
        # Above zero while the minigame's code, or a wallet that it has called, is running.
        self.depth = 0
        # Set while it waits for `play` to go on with it: after `restore`, or after QUIT.
        self.is_suspended = saved is not None
        self.dealer: Dealer | None = None
        # The seconds that are left to read the result in, once the host has asked to close.
        self._closing_in = _READING_SECONDS if saved and saved.is_closing else None
        self._is_dismissed = False
        self._is_resumed = saved is not None
        self._refused = 0
        self._host, self._player, self._host_gate = host, host.player, host_gate
        self._options = as_json(options, "options")
        self._unknown = saved.unknown if saved else {}
        self._started = self._has_taken_over = False
        self._text = host.texts_for(entry, options["texts"], practice=practice)
        if practice:
            self.ledger = Ledger(InventoryComponent(PRACTICE_CHIPS if saved is None else saved.practice or 0))
        else:
            self.ledger = Ledger(
                find_wallet(host.player, self.origin.database), self.origin.entered, self._wallet_now
            )
        data = as_json(host.data.get(entry.name, {}), "data")
        self._books = RecordBooks(data)
        # The minigame's data as it last was whole, which is what stays after a fault.
        self._kept_data = as_json(data, "data")
        stage = self.stage = self._make_stage(options, data, practice, saved)
        self.preloader = Preloader(stage, entry.minigame.modules)
        self._bar = TopBar(stage, entry.minigame, self.hooks, self.ledger, host.controls.hidden)
        self.input = MinigameInput(stage, self.hooks, self._bar, host.controls, entry.minigame.realtime)
        self._payouts = Payouts(stage, self.ledger, self._text)
        self._rounds = RoundLog(entry.name, stage, self.ledger, self._books, host.unheard)
        self._outcome = OutcomeWatch(stage, self._payouts)
        self._host_sound = HostSound()
        self._borrowed = ExitStack()
        if saved:
            saved.restore_to(self.ledger)
            self._rounds.resume(saved)
        self.ledger.on_change, self.ledger.on_owed = stage.changed, self._payouts.queue
        stage.timeline.on_step = self.ledger.commit
        stage.ui.router.on_action.append(stage.changed)
        stage.world.guard = self.guard
        stage.audio.on_new_mixer = self._host_sound.pause
        self.seat(house)
        stage.world.on("roundShown", lambda round_: self.dealer.react(round_) if self.dealer else None)

    @property
    def is_over(self) -> bool:
        """Whether it has asked to close, or has failed."""
        return self.hooks.closing or self.error is not None

    @property
    def is_idle(self) -> bool:
        """Whether all that is on screen has come to rest."""
        return self.preloader.is_up and not self.stage.timeline.pending and not self._bar.is_counting

    @property
    def records(self) -> Records:
        return self._books.total()

    def seat(self, house: House | None) -> None:
        """Play against `house`. In practice it has a face and a voice, and no bank or prize."""
        if not self.stage.practice:
            self._host.seat(self.ledger, house)
        self.stage.house = house
        if house:
            self.dealer = Dealer(self.stage, house, self.hooks, is_for_gold=self.entry.minigame.for_gold)

    def say(self, words: str) -> None:
        self.dealer.speech.say(words) if self.dealer else self.stage.ui.notice(words)

    def grant(self, item: str, count: int) -> None:
        """Give the host's gift, and tell the player."""
        self._run(self.ledger.give, item, count)
        self.stage.ui.notice(self._text("reward", count=count, item=self._text.item_name(item)))

    def close_soon(self) -> None:
        """Take no more input, and close once the result has been read."""
        if self._closing_in is None:
            self._closing_in = _READING_SECONDS
            self.stage.changed()

    def guard(self, work: Callable[..., object], *arguments: object) -> None:
        """Run one of the minigame's callbacks in its own world."""
        self._run(work, *arguments)
        if self._rounds.is_waiting:
            self._run(self._rounds.end_callback)
        if not self.depth and self.ledger.bank.balance:
            self._square()

    def _square(self) -> None:
        # Once for each balance, so that a wallet which refuses is not asked in every frame.
        if self._refused != self.ledger.bank.balance:
            self._run(self.ledger.square)
            self._refused = self.ledger.bank.balance

    def _run(self, work: Callable[..., object], *arguments: object) -> None:
        if self.error is not None:
            return
        if not self.depth:
            self.origin.note_caller()
        self.depth += 1
        try:
            self.ledger.transact(self.stage.world.call, work, *arguments)
        except InsufficientGold as refusal:
            self.stage.ui.notice(describe_refusal(refusal, self.ledger, self._text))
        except (Exception, SystemExit) as fault:
            self._fail(traceback.format_exc(), fault)
        finally:
            self.depth -= 1

    def passed_keys(self) -> set[str] | None:
        """The only keys that the host gets; None if nothing blocks its input."""
        try:
            return self.input.passed_keys()
        except (ValueError, TypeError, AttributeError) as fault:
            self._fail(traceback.format_exc(), fault)
            return set()

    def start(self) -> None:
        """Build the minigame, unless that is done."""
        if not self._started:
            self._started = True
            self._take_over()
            self.guard(self._build)

    def handle(self, event: pygame.Event, covered: bool) -> None:
        """Give the minigame an event, which is `covered` if the terminal has taken it."""
        if self._has_taken_over and not self.is_over:
            if event.type in PRESSES:
                # A player who is already playing must see the table at once, and lose no key.
                self.preloader.skip()
                self.start()
            self.guard(self._take_input, event, covered)

    def frame(self, screen: pygame.Surface, dt: float, shown_at: pygame.Rect | None, covered: bool) -> None:
        """Update and draw. It is `covered` while the terminal is open."""
        self._host.controls.read_volumes(self._host.settings)
        self.stage.ui.begin(screen, shown_at)
        if not self.preloader.is_up:
            self._take_over()
            self.guard(self.preloader.prepare, screen, dt)
            if self.preloader.has_code:
                self.start()
        if self.preloader.is_busy:
            self.preloader.show_backdrop(screen)
        else:
            self.guard(self._play_frame, screen, dt, covered)

    def save(self) -> SavedRound | None:
        """The round as it stands; None if nothing of it matters."""
        stage, ledger, outcome = self.stage, self.ledger, self._outcome
        saved = SavedRound(self.entry.name, self._options, unknown=self._unknown)
        saved.note_stakes(ledger)
        saved.house = stage.house.name if stage.house else None
        saved.is_closing = self._closing_in is not None
        saved.practice = ledger.gold if stage.practice else None

        def ask() -> None:
            self._keep_data()
            outcome.poll()
            if self.hooks.save:
                parts = {name: _merged([hook() for hook in hooks]) for name, hooks in self.hooks.save.items()}
                saved.parts = as_json(parts, "what the on_save hook returns")
                saved.state = saved.parts.pop("", None)
                saved.resumable = True
                saved.random = random_to_data(stage.random) if _keeps_random_state(saved) else None

        # A wallet may save in the middle of a callback, which this must not take for that callback's end.
        self._run(ask)
        self._rounds.save_in(saved)
        # A round that resumes shows its result itself.
        saved.summary = "" if saved.resumable and outcome.awaits_animation else str(stage.summary)
        saved.value = outcome.value
        return saved if saved.matters else None

    def finish(self) -> MinigameResult:
        """Play out what is open, pay what is owed, and take everything down."""
        stage, ledger, name = self.stage, self.ledger, self.entry.name
        # What is played out now is neither seen nor heard.
        stage.audio.is_silenced = True
        self._payouts.stop()
        try:
            for step in (self._play_out_animations, *self.hooks.leave, self._play_out_animations):
                self.guard(step)
            if ledger.wagers and self.error is None:
                self._fail(
                    f"{name} was left with a wager still open ({', '.join(map(repr, ledger.wagers))}). "
                    "Settle it in a hook given to stage.on_leave."
                )
            self.guard(self._keep_data)
            if self.error is None:
                ledger.costs.clear()
            ledger.refund()
            self._rounds.finish()
            self._store_data()
            fault = self.error and self._text("fault", title=title_of(self.entry.minigame, self._text))
            outcome = MinigameResult(
                name,
                value=stage.value,
                error=self.error,
                summary=fault or str(stage.summary),
                rounds=tuple(self._rounds.rounds),
            )
            return outcome if stage.practice else close_account(outcome, ledger, self._text, self._host)
        finally:
            # After Ctrl-C in a hook, this is what keeps the coins.
            if not stage.practice:
                ledger.refund()
                self._rounds.finish()
                self._host.owed.take_over(ledger.owed)
            self.discard()

    def discard(self) -> None:
        """Take everything down, and settle nothing."""
        self.ledger.close()
        self.input.stop()
        self.stage.audio.close()
        self.stage.world.delete()
        self.stage.assets.cache.loader.stop()
        self.preloader.release()
        self._host_sound.resume()
        self._borrowed.close()

    def _take_over(self) -> None:
        """Take the sound, the input and the cursor from the host, unless that is done."""
        if not self._has_taken_over:
            self._has_taken_over = True
            self._host.controls.read_volumes(self._host.settings)
            self._host_sound.pause()
            self.input.start(self._host_gate)
            if self._host.free_cursor:
                self._borrowed.enter_context(free_cursor())

    def _make_stage(
        self, options: Mapping[str, Any], data: dict[str, Any], practice: bool, saved: SavedRound | None
    ) -> Stage:
        host = self._host
        random = (
            random_from_data(saved.random)
            if saved and _keeps_random_state(saved)
            else Random(options["seed"])
        )
        assets = host.assets_for(self.entry)
        audio = Audio(assets, host.settings)
        ui = UI(theme=host.theme, assets=assets, audio=audio)
        ui.text = self._text
        return Stage(
            world=World(),
            ui=ui,
            assets=assets,
            audio=audio,
            random=random,
            options=Options(options),
            settings=host.settings,
            data=data,
            practice=practice,
            value=saved and saved.value,
            summary=saved.summary if saved else "",
            _saved={**saved.parts, "": saved.state} if saved else {},
            _ledger=self.ledger,
            _texts=self._text,
            _books=self._books,
            _hooks=self.hooks,
            _keys=host.controls.keys_for(self.entry.minigame),
            _named_items=frozenset(host.item_names),
        )

    def _wallet_now(self) -> GoldWallet | None:
        """The wallet that `player` names. A new entity is one of the world that the host is in now."""
        host, origin = self._host, self.origin
        try:
            with origin.entered() if host.player is self._player else origin.entered_caller():
                return find_wallet(host.player, HostWorld(host.world).database)
        except (TypeError, RuntimeError):
            _log.exception("What is owed can't be offered to the player")
            return None

    def _build(self) -> None:
        stage, minigame = self.stage, self.entry.minigame
        stage.world.add_processor(OverlayActions(stage.world, self._bar.ask_to_leave))
        stage.audio.music(minigame.music)
        self.preloader.load_later([CLICK, *skin_files(stage.canvas.theme), *minigame.assets])
        if not stage.practice and stage.has_wallet:
            self.ledger.owed.take_over(self._host.owed)
        self.preloader.finish_import()
        minigame.build(stage)
        self._payouts.queue_arrears()
        if self.dealer and not self._is_resumed:
            self.dealer.speech.remark("greeting")
        if self._is_resumed and self.hooks.save and self._closing_in is None:
            self.input.wait_for_player()
        self._rounds.note_built()
        self._outcome.poll()

    def _take_input(self, event: pygame.Event, covered: bool) -> None:
        is_closing = self._closing_in is not None and not self._bar.is_reading
        if self._closing_in is not None and event.type in PRESSES and not covered:
            self._is_dismissed |= self._closing_in <= _READING_SECONDS - _GLANCE_SECONDS
        self.input.handle(event, covered or is_closing)
        self._outcome.poll()

    def _play_frame(self, screen: pygame.Surface, dt: float, covered: bool) -> None:
        stage, ledger = self.stage, self.ledger
        is_running = self.input.begin_frame(covered)
        stage.audio.is_paused = not is_running
        game_dt = min(dt, _LONGEST_STEP) if self.entry.minigame.realtime else dt
        game_dt = game_dt if is_running else 0.0
        # Each has a guard of its own, so that a stake which is refused leaves no frame undrawn.
        if game_dt and stage.timeline.pending and not self.is_over:
            self._outcome.poll()
            self.guard(stage.timeline.advance, game_dt * SPEEDS[stage.settings.speed])
        if game_dt and not self.is_over:
            self.guard(self.hooks.tweens.advance, game_dt)
        self.guard(stage.world.process, game_dt)
        if self.error is not None:
            return
        if stage.canvas.is_compact and len(stage.canvas.painter.strokes) > _BACKDROP_STROKES:
            stage.ui.note_placed_drawing()
        self.hooks.screen.show(above=_BACKDROP_STROKES)
        self._count_down(dt, game_dt)
        # One who has no place of their own stands over the minigame's panel, and its result.
        place = self.dealer and self.hooks.dealer_place(stage.canvas)
        is_in_front = (not place or place.in_front) and not self._bar.is_reading
        with ledger.remembered():
            if self.dealer:
                self.dealer.advance(0 if self._bar.is_reading else dt)
            if self.dealer and not is_in_front:
                self.dealer.draw(stage.canvas)
            self._bar.update(dt)
            stage.ui.render(dt, self.dealer.draw if self.dealer and is_in_front else None)
        self.preloader.present(screen, dt)
        self._outcome.poll()
        if not self.is_over:
            self._outcome.note_shown()

    def _count_down(self, dt: float, game_dt: float) -> None:
        if self._closing_in is not None and not (game_dt and self.stage.timeline.pending):
            self._closing_in -= dt
            is_speaking = self.dealer is not None and self.dealer.speech.is_urgent
            if self._is_dismissed or (self._closing_in <= 0 and not is_speaking):
                self.stage.close()

    def _play_out_animations(self) -> None:
        self.hooks.tweens.advance(float("inf"))
        for _ in range(_LONGEST_CHAIN):
            if not self.stage.timeline.pending:
                break
            self.stage.timeline.advance(float("inf"))

    def _keep_data(self) -> None:
        data = as_json(self.stage.data, "stage.data")
        require_type(data, dict, "stage.data must stay a dict")
        self._kept_data = data
        self._store_data()

    def _store_data(self) -> None:
        data = self._books.stored_with(self._kept_data)
        if data or self.entry.name in self._host.data:
            self._host.data[self.entry.name] = data

    def _fail(self, error: str, exception: BaseException | None = None) -> None:
        if self.error is None:
            self.error, self.exception = error, exception
        _log.error("The minigame %s (%s) failed:\n%s", self.entry.name, self.entry.file, error)


def _merged(states: list[Any]) -> object:
    states = [state for state in states if state is not None]
    if len(states) < 2:
        return states[0] if states else None
    require_list(states, dict, "with several on_save hooks, each returns a dict")
    return {key: value for state in states for key, value in state.items()}


def _keeps_random_state(saved: SavedRound) -> bool:
    """False with nothing at stake, or a player could reload and bet on cards that they had seen."""
    return saved.has_stakes or saved.options.get("seed") is not None
