"""One opening of one minigame, from its build to its result."""

import logging
import traceback
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import pygame

from ..economy.amounts import format_amount
from ..economy.ledger import Debt, Ledger
from ..economy.wager import InsufficientGold
from ..economy.wallet import InventoryComponent, Wallet
from ..ecs.world import World
from ..front import behind
from ..media.assets import with_folder
from ..media.audio import Audio
from ..media.host_sound import HostSound
from ..plugins.catalog import Entry
from ..plugins.minigame import Options, as_json
from ..plugins.stage import PRACTICE_CHIPS, Stage
from ..screens.top_bar import TopBar
from ..settings import SPEEDS
from ..texts import Texts
from ..ui.pads import Pads
from ..ui.theme import skin_files
from ..ui.ui import UI
from .actions import OverlayActions
from .curtain import Curtain
from .host import HostContext, Household
from .input import MinigameOverlayInputComponent
from .result import MinigameResult
from .snapshot import SavedRound, random_from_data, random_to_data

_log = logging.getLogger("backroom")
_LONGEST_CHAIN = 1000


class Session:
    """Every call into the minigame goes through `guard`, which turns an exception into a fault."""

    def __init__(
        self,
        entry: Entry,
        options: Mapping[str, Any],
        wallet: Wallet | None,
        household: Household,
        *,
        standalone: bool = False,
        saved: SavedRound | None = None,
    ) -> None:
        self.entry = entry
        self.host = HostContext()
        self.error: str | None = None
        self.depth = 0
        self._household = household
        self._unknown = saved.unknown if saved else {}
        self._started = False
        self._delivery: object = None
        random = random_from_data(saved.random) if saved else Random(options["seed"])
        if standalone:
            wallet = InventoryComponent(PRACTICE_CHIPS if saved is None else saved.practice or 0)
        self._ledger = Ledger(wallet, self.host.visit)
        layers = (entry.minigame.texts, household.texts, options["texts"])
        currency = Texts(*layers)("practice_currency") if standalone else household.currency
        assets = with_folder(household.assets, entry.file.parent)
        audio = Audio(assets, household.settings)
        ui = UI(theme=household.theme, assets=assets, audio=audio)
        ui._text = Texts(*layers, currency=currency)
        self.stage = Stage(
            world=World(),
            ui=ui,
            assets=assets,
            audio=audio,
            random=random,
            options=Options(options),
            settings=household.settings,
            data=as_json(household.data.get(entry.name, {}), "data"),
            _saved=saved and saved.state,
            practice=standalone,
            _ledger=self._ledger,
            _texts=ui._text,
            _item_names=household.item_names,
        )
        self._options = as_json(options, "options")
        self.curtain = Curtain(self.stage)
        self._bar = TopBar(self.stage, entry.minigame)
        self._host_sound = HostSound()
        behind(audio).on_new_mixer = self._host_sound.pause
        self._pads: Pads | None = None
        if saved:
            self._ledger.net = saved.net
            self._ledger.owed.add(saved.owed)
            for amount in saved.wagers:
                self._ledger.hold(amount)
        self._ledger.on_change = ui._on_action = self.stage.changed
        self._ledger.on_owed = self._deliver_in_turn

    @property
    def is_over(self) -> bool:
        """Whether it has asked to close, or has failed."""
        return self.stage._hooks.closing or self.error is not None

    @property
    def is_idle(self) -> bool:
        """Whether all that is on screen has come to rest."""
        return self.curtain.is_up and not self.stage.timeline.pending and not self._bar.is_counting

    def guard(self, work: Callable[[], object]) -> None:
        """Run the minigame's code in its own context."""
        if self.error is not None:
            return
        if not self.depth:
            self.host.note_caller()
        self.depth += 1
        try:
            with self.stage.world.entered():
                work()
        except InsufficientGold as refusal:
            amounts = {"needed": format_amount(refusal.needed), "amount": format_amount(refusal.held)}
            key = "not_covered" if refusal.needed > refusal.held else "wallet_refused"
            self.stage.ui.notice(self.stage.text(key if self.stage.has_wallet else "no_inventory", **amounts))
        except (Exception, SystemExit):
            self._fail(traceback.format_exc())
        finally:
            self.depth -= 1

    def start(self) -> None:
        """Build the minigame, unless that is done."""
        if not self._started:
            self._started = True
            self._host_sound.pause()
            self._pads = Pads()
            self.guard(self._build)

    def handle(self, event: pygame.Event) -> None:
        """Give the minigame an event. What its widgets do not use is the world's event "input"."""
        if self._pads:
            self._pads.handle(event)
        if self._started and not self.is_over:
            self.curtain.notice(event)
            self.guard(lambda: self._deliver_event(event))

    def frame(self, screen: pygame.Surface, dt: float, shown_at: pygame.Rect | None) -> None:
        """Update and draw."""
        stage = self.stage
        stage.ui._begin(screen, shown_at)
        self.guard(lambda: self.curtain.prepare(screen, dt))
        self.start()
        if self.curtain.is_busy:
            self.curtain.show_backdrop(screen)
            return
        game_dt = 0.0 if self._bar.is_reading else dt
        if game_dt and stage.timeline.pending and not self.is_over:
            self.guard(lambda: stage.timeline.advance(game_dt * SPEEDS.get(stage.settings.speed, 1.0)))
        self.guard(lambda: stage.world.process(game_dt))
        self.guard(lambda: self._draw(screen, dt))

    def save(self) -> SavedRound | None:
        """The round as it stands; None if there is nothing to bring back or to refund."""
        stage, ledger = self.stage, self._ledger
        saved = SavedRound(self.entry.name, self._options, [wager.amount for wager in ledger.wagers])
        saved.net, saved.owed = ledger.account()
        saved.practice, saved.unknown = ledger.gold if stage.practice else None, self._unknown

        def ask() -> None:
            self._keep_data()
            if stage._hooks.save:
                saved.state = as_json(stage._hooks.save(), "what the on_save hook returns")
                saved.random, saved.resumable = random_to_data(stage.random), True

        self.guard(ask)
        return saved if saved.resumable or saved.wagers or saved.owed else None

    def finish(self) -> MinigameResult:
        """Play out what is open, pay what is owed, and take everything down."""
        stage, ledger, name = self.stage, self._ledger, self.entry.name
        had_wallet = stage.has_wallet
        # What is played out now is neither seen nor heard.
        behind(stage.audio).is_silenced = True
        try:
            self.guard(self._play_out_animations)
            for hook in stage._hooks.leave:
                self.guard(hook)
            self.guard(self._play_out_animations)
            if ledger.wagers and self.error is None:
                self._fail(
                    f"{name} was left with a wager still open ({', '.join(map(repr, ledger.wagers))}). "
                    "Settle it in a hook given to stage.on_leave."
                )
            self.guard(self._keep_data)
            ledger.on_owed = lambda: None
            ledger.refund()
            unseen = ledger.deliver()
        finally:
            self.discard()
        summary = stage.text("fault", title=self.entry.minigame.title) if self.error else str(stage.summary)
        if stage.practice:
            return MinigameResult(name, value=stage.value, error=self.error, summary=summary)
        self._household.owed.add(ledger.owed)
        remarks = [summary, self._unpaid(), *(self._no_room(*receipt) for receipt in unseen)]
        summary = " ".join(filter(None, remarks))
        if ledger.owed and not had_wallet:
            ledger.error = "The player has no inventory to pay into, so the winnings stay owed."
        items, undelivered = dict(ledger.delivered), dict(ledger.undelivered)
        return MinigameResult(
            name, ledger.net, items, stage.value, self.error or ledger.error, summary, undelivered
        )

    def discard(self) -> None:
        """Take everything down, and settle nothing."""
        self._ledger.wallet = self._pads = None
        self.stage.audio.close()
        self.stage.world.delete()
        behind(self.stage.assets).cache.loader.stop()
        self.curtain.release()
        self._host_sound.resume()

    def _build(self) -> None:
        stage, world = self.stage, self.stage.world
        typing = MinigameOverlayInputComponent()
        world.create_entity(typing)
        stage.ui._may_type = lambda: typing.allow_typing
        world.add_processor(OverlayActions(world, self._bar.ask_to_leave))
        stage.audio.music(self.entry.minigame.music)
        self.curtain.load_later([*skin_files(stage.canvas.theme), *self.entry.minigame.assets])
        if not stage.practice and stage.has_wallet:
            self._ledger.owed.add(self._household.owed)
            self._household.owed = Debt()
        self.entry.minigame.build(stage)
        if self._ledger.owed and self._delivery is None:
            self._deliver_in_turn()

    def _deliver_event(self, event: pygame.Event) -> None:
        if not self.stage.ui.handle(event) and not self._bar.is_reading:
            self.stage.world.emit("input", event)

    def _draw(self, screen: pygame.Surface, dt: float) -> None:
        self._bar.count(dt)
        self.stage.ui._render(dt)
        self.curtain.present(screen, dt)

    def _deliver_in_turn(self) -> None:
        # Only the latest delivery counts, or an earlier one would pay for a result that is not on show yet.
        delivery = self._delivery = object()

        def deliver() -> None:
            if self._delivery is delivery:
                for item, due, fitted in self._ledger.deliver():
                    if fitted < due:
                        self.stage.ui.notice(self._no_room(item, due, fitted))
                    self.stage.world.emit("granted", item, fitted)
                if unpaid := self._unpaid():
                    self.stage.ui.notice(unpaid)

        if self.stage.timeline.pending:
            self.stage.timeline.then(deliver)
        else:
            deliver()

    def _unpaid(self) -> str:
        gold = self._ledger.owed.gold
        return self.stage.text("unpaid", amount=format_amount(gold)) if gold else ""

    def _no_room(self, item: str, due: int, fitted: int) -> str:
        words = self.stage.text("no_room", count=due - fitted, item=self.stage.item_name(item))
        return words if fitted < due else ""

    def _play_out_animations(self) -> None:
        # Payouts wait for `finish`, which can then say what did not fit.
        self._delivery, self._ledger.on_owed = None, lambda: None
        for _ in range(_LONGEST_CHAIN):
            if self.stage.timeline.pending:
                self.stage.timeline.advance(float("inf"))

    def _keep_data(self) -> None:
        data = as_json(self.stage.data, "stage.data")
        if not isinstance(data, dict):
            raise TypeError(f"stage.data must stay a dict, not {data!r}")
        if data or self.entry.name in self._household.data:
            self._household.data[self.entry.name] = data

    def _fail(self, error: str) -> None:
        self.error = self.error or error
        _log.error("The minigame %s (%s) failed:\n%s", self.entry.name, self.entry.file, error)
