"""The town as a host: one frame of it, and what is saved between frames."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import esper
import pygame

from backroom import (
    UI,
    Audio,
    Canvas,
    DebugTerminal,
    InventoryComponent,
    MinigameOverlayManager,
    MinigameResult,
    Pads,
    Round,
    World,
)

from .errands import Errands
from .hud import add_hud, draw_overhead, what_next
from .items import ITEMS
from .menus import add_main_menu, open_pause_menu
from .room.back_room import BackRoom
from .saves.progress import Progress
from .saves.save_file import SaveFile
from .shop.prizes import Prizes
from .texts import LANGUAGES, TEXTS, TRANSLATIONS
from .world.maps import SQUARE
from .world.scene import draw_town
from .world.steering import Steering
from .world.town import Town

MUSIC = "sounds/town/town-bgm.ogg"
_AUTOSAVE_SECONDS = 3.0


class Game:
    """Call `frame` while `running`, and then `close`. Keywords go to the `MinigameOverlayManager`."""

    def __init__(self, save: Path, *, random: Random | None = None, **manager: Any) -> None:
        self.running = True
        self.in_town = False
        self.progress = Progress()
        self._waiting_round: dict[str, Any] | None = None
        self.world = World("town")
        self.overlays = MinigameOverlayManager(world=self.world, on_round=self._note, **manager)
        self.text = self.overlays.translator(TEXTS, TRANSLATIONS)
        inventory = InventoryComponent()
        self.room = BackRoom(self.overlays, inventory, self.text)
        self.terminal = DebugTerminal(self.overlays)
        assets = self.overlays.assets
        self._audio = Audio(assets, self.overlays.settings)
        self.ui = UI(assets=assets, audio=self._audio)
        # Drawn above an open minigame too, since a save can fail at any time.
        self.alerts = UI(assets=assets)
        self._scene = Canvas(assets)
        self._steering, self._pads = Steering(), Pads()
        self._unsaved_seconds = 0.0
        self._save_file = SaveFile(save, self.alerts.notice, self.text)
        with self.world.entered():
            self.town = Town(self.world, assets, inventory, self.room, self.text, random or Random())
            self._prizes = Prizes(self.overlays, self.town.inventory)
            self._errands = Errands(
                self.ui, self._audio, self.overlays, self.town, self.room, self._prizes, self.text, self._save
            )
            self._load(self._save_file.load(lambda progress: _resumes(progress, manager)))
            handlers = self._errands.handlers | {"minigameChanged": self._save}
            # esper holds them weakly, so they end when these are dropped. esper 2 has one list of handlers
            # for all its worlds, and the `remove_handler` of 2.1 does nothing.
            self._handlers = {event: partial(handler) for event, handler in handlers.items()}
            for event, handler in self._handlers.items():
                esper.set_handler(event, handler)
            self.enter_main_menu()

    def frame(self, screen: pygame.Surface, events: Iterable[pygame.Event], dt: float) -> None:
        """One turn of the loop."""
        with self.world.entered():
            for event in self.overlays.filter_events(events):
                self._handle(event)
            self.town.walker.heading = self._steering.heading if self.in_town else pygame.Vector2()
            self.overlays.process(dt)
            if self.in_town and not self.overlays.is_open:
                self.town.run_errand()
            self._note_controls_known()
            self._draw(screen, dt)
            self.overlays.after_render(screen, dt)
            self.alerts.draw(screen, dt)
            self._unsaved_seconds += dt
            if self._unsaved_seconds >= _AUTOSAVE_SECONDS:
                self._save()

    def enter_main_menu(self) -> None:
        self.in_town = False
        self.ui.clear()
        add_main_menu(self)

    def enter_town(self) -> None:
        """Play, or continue: with the hand that was open, if there was one."""
        self.in_town = True
        self.progress = replace(self.progress, started=True)
        self.ui.clear()
        add_hud(self.ui, self.town, self.text, self._pause, self._hint)
        waiting, self._waiting_round = self._waiting_round, None
        self.overlays.player = self.town.player
        if waiting:
            self._errands.resume(self.overlays.snapshot() | {"round": waiting})
        self._save()

    def start_again(self) -> None:
        """A new game, with the same settings."""
        self.overlays.reset()
        old = self.progress
        self._load(
            Progress(minigames=self.overlays.snapshot(), full_screen=old.full_screen, language=old.language)
        )
        self.enter_town()

    def set_language(self, code: str) -> None:
        self.progress = replace(self.progress, language=code)
        # A later release may have saved one that we lack.
        self.overlays.language = code if code in LANGUAGES else None
        self.overlays.item_names = {item.id: self.text(f"item_{item.word}") for item in ITEMS}

    @property
    def full_screen(self) -> bool:
        return self.progress.full_screen

    def toggle_full_screen(self) -> None:
        self.progress = replace(self.progress, full_screen=not self.progress.full_screen)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """Save, and let go of everything. A round that can be resumed is kept; any other is played out."""
        with self.world.entered():
            snapshot = self.overlays.snapshot()
            if not (snapshot["round"] and snapshot["round"]["resumable"]):
                self.overlays.close()
            self._save()
            self._save_file.close()
            self.overlays.restore(snapshot | {"round": None})
            self._handlers.clear()
        self._audio.close()
        self.world.delete()

    def _load(self, progress: Progress) -> None:
        self.progress = progress
        self.set_language(progress.language)
        self.town.load(progress)
        self.room.ladder = progress.ladder
        self._prizes.load(progress.prizes)
        # The round waits for Continue; the settings and records are wanted in the menus already.
        self._waiting_round = progress.minigames.get("round")
        # A save holds one round, so until this one is taken up the terminal can't stake gold on another.
        self.overlays.player = None if self._waiting_round else self.town.player
        self.overlays.restore(progress.minigames | {"round": None}, house=self.room.houses.values())

    def _save(self) -> None:
        self._unsaved_seconds = 0.0
        snapshot = self.overlays.snapshot()
        if self._waiting_round or not snapshot["round"] or snapshot["round"]["practice"] is not None:
            snapshot["round"] = self._waiting_round
        self.progress = replace(
            self.town.store(self.progress),
            minigames=snapshot,
            prizes=list(self._prizes.in_use),
            ladder=self.room.ladder,
        )
        self._save_file.write(self.progress)

    def _note(self, round: Round) -> None:
        self.room.note(round)
        self._save()

    def _pause(self) -> None:
        open_pause_menu(self, self._errands)

    def _hint(self) -> str:
        return (
            what_next(self.town, self.room, self.text)
            if self.progress.knows_controls
            else self.text("hint_walk")
        )

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        self._pads.handle(event)
        on_pad = self._pads.translate(event)
        steers = sum(map(self._steering.handle, on_pad or [event]))
        walking = self.in_town and not self.ui.has_dialog
        # Once a minigame is requested, what is left of this frame's input is too late for the menus.
        if (self.overlays.is_open and not self.overlays.paused and event.type != pygame.KEYUP) or (
            steers and walking
        ):
            return
        if self.ui.handle(event) or not walking:
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.town.go_to(self._scene.to_layout(event.pos))
        elif any(map(_is_start, on_pad)):
            self._pause()

    def _note_controls_known(self) -> None:
        is_busy = self.overlays.is_open or self.town.body.place != SQUARE
        if not self.progress.knows_controls and self.in_town and is_busy and self.town.nearby():
            self.progress = replace(self.progress, knows_controls=True)

    def _draw(self, screen: pygame.Surface, dt: float) -> None:
        if self.overlays.paused and not self.ui.has_dialog and not self.terminal.is_open:
            # A minigame covers the window, so the town need not be drawn.
            return
        self._scene.begin(screen.get_size())
        still = self.overlays.settings.reduced_motion
        draw_town(self._scene, self.world, self.town, with_player=self.in_town, still=still)
        if not self.in_town:
            self._scene.box(self._scene.window.inflate(2, 2), "plaque", alpha=0.3)
        elif not self.overlays.is_open:
            draw_overhead(self._scene, self.world, self.town, self.room, self.overlays.title, still)
        self._scene.paint(screen)
        if not self.overlays.is_open or self.ui.has_dialog:
            self.ui.draw(screen, dt)


def _is_start(event: pygame.Event) -> bool:
    return bool(event.type == pygame.CONTROLLERBUTTONDOWN and event.button == pygame.CONTROLLER_BUTTON_START)


def _resumes(progress: Progress, manager: dict[str, Any]) -> bool:
    """Whether a save's round, if it has one, comes back without a fault. It is tried on a spare purse."""
    results: list[MinigameResult] = []
    if progress.minigames.get("round"):
        trial = MinigameOverlayManager(InventoryComponent(), **manager)
        trial.restore(progress.minigames, on_close=results.append)
        trial.restore(progress.minigames | {"round": None})
    return not any(result.error for result in results)
