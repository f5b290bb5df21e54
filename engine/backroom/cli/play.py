"""`backroom play`: one minigame for practice chips, in a window of its own."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pygame

from backroom import (
    UI,
    Canvas,
    DebugTerminal,
    InventoryComponent,
    MinigameOverlayManager,
    MinigameResult,
    MinigameScreen,
    Pads,
    Theme,
    check_format,
    read_document,
    write_document,
)

from .folders import minigame_folders, save_folder
from .watch import FileWatcher
from .window import SIZE, pygame_started, run_window

_VERSION = 1
_MAX_BYTES = 1_000_000
# For a minigame that is opened for gold from the debug terminal.
_GOLD = 100


def play(
    name: str,
    options: dict[str, Any],
    *,
    watch: bool,
    size: tuple[int, int] | None,
    pixel: bool,
    language: str | None,
    font: Path | None,
) -> int:
    """Play until the player leaves, and return the exit code: 1 if the minigame failed."""
    folders = minigame_folders()
    fonts: dict[str, Any] = {
        f"{kind}_font": font.absolute() for kind in ("display", "body", "strong") if font
    }
    theme = Theme.pixel(**fonts) if pixel else Theme(**fonts) if font else None
    # Bad options are refused before a window opens.
    MinigameOverlayManager(
        folders=folders, options={} if watch else {name: options}, theme=theme, language=language
    )
    with pygame_started():
        host = PlayHost(name, options, folders, watch=watch, size=size, theme=theme, language=language)
        width, height = size or SIZE
        times = max(1, min(SIZE[0] // width, SIZE[1] // height))
        try:
            run_window(host, size=(times * width, times * height))
        finally:
            host.close()
    return int(host.has_failed and not watch)


class PlayHost:
    """A host with no world of its own: only the minigame, and the debug terminal.

    With `watch` it reopens the minigame whenever a file beside it is saved, and shows a mistake until then.
    A round that can be resumed goes on. With `size` it draws on a surface of that size, and scales that.
    The settings and the minigames' data are kept in play.json, in the save folder.
    """

    def __init__(
        self,
        name: str,
        options: dict[str, Any],
        folders: Sequence[Path],
        *,
        watch: bool,
        size: tuple[int, int] | None = None,
        theme: Theme | None = None,
        language: str | None = None,
    ) -> None:
        self.running, self.full_screen, self.has_failed = True, False, False
        self.overlays = MinigameOverlayManager(
            InventoryComponent(_GOLD), folders=folders, theme=theme, language=language
        )
        self.terminal = DebugTerminal(self.overlays)
        self.ui = UI(assets=self.overlays.assets, theme=theme)
        self._name, self._options = name, options
        self._backdrop, self._pads = Canvas(self.overlays.assets, theme), Pads()
        self._surface = pygame.Surface(size, 0, 32) if size else None
        self._watcher = FileWatcher(self._folder_of_minigame()) if watch else None
        self._is_closing = False
        # The round as it was last saved, for the next reload to go on with.
        self._round: dict[str, Any] | None = None
        if watch:
            self.overlays.slot.on_changed = self._keep_round
        self._file = self._load()
        self._open(None)

    def frame(self, screen: pygame.Surface, events: list[pygame.Event], dt: float) -> None:
        """Run one turn of the loop."""
        if self._watcher and self._watcher.has_changed(dt):
            self._reload()
        for event in self.overlays.filter_events(events):
            self._pads.handle(event)
            if event.type == pygame.QUIT:
                self.quit()
            elif not self.overlays.is_open:
                self.ui.handle(event)
        if not (self.overlays.is_open or self.terminal.is_open or self.ui.has_dialog):
            self._stop("It has closed", [])
        if self._surface is None:
            self._draw(screen, dt, None)
            return
        times = min(screen.width / self._surface.width, screen.height / self._surface.height)
        shown_at = self._surface.get_rect().scale_by(int(times) or times)
        shown_at.center = screen.get_rect().center
        self._draw(self._surface, dt, shown_at)
        scale = pygame.transform.smoothscale if times < 1 else pygame.transform.scale
        screen.fill("black")
        screen.blit(scale(self._surface, shown_at.size), shown_at)

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """Close what is open, and save."""
        self._close_minigame()
        if self._file:
            saved = {
                "version": _VERSION,
                "full_screen": self.full_screen,
                "minigames": self.overlays.snapshot(),
            }
            try:
                self._file.parent.mkdir(parents=True, exist_ok=True)
                write_document(self._file, json.dumps(saved) + "\n")
            except OSError as error:
                print(f"The settings can't be kept in {self._file}: {error}", file=sys.stderr)

    def _draw(self, screen: pygame.Surface, dt: float, shown_at: pygame.Rect | None) -> None:
        if not self.overlays.paused or not self.overlays.is_open or self.terminal.is_open:
            self._backdrop.begin(screen.get_size())
            MinigameScreen(self._backdrop).process(dt)
            self._backdrop.paint(screen)
            if self.ui.has_dialog and not self.overlays.is_open:
                self.ui.draw(screen, dt, shown_at=shown_at)
        self.overlays.after_render(screen, dt, shown_at=shown_at)

    def _keep_round(self) -> None:
        saved = self.overlays.snapshot()["round"]
        self._round = saved if saved and saved["resumable"] and saved["name"] == self._name else None

    def _reload(self) -> None:
        if self.overlays.is_open:
            self._keep_round()
        if self._round:
            # Dropped and not left, since leaving would settle it and count it in the records.
            self.overlays.restore(self.overlays.snapshot() | {"round": None})
        self._close_minigame()
        self.terminal.run(f"minigame reload {self._name}")
        self._open(self._round)

    def _load(self) -> Path | None:
        """Read play.json, and return it; or None, if it can't be read and must be left as it is."""
        file = save_folder() / "play.json"
        try:
            if (file := file.expanduser()).exists():
                saved = json.loads(read_document(file, _MAX_BYTES))
                if check_format(saved, {"version": int}, "the file")["version"] > _VERSION:
                    raise ValueError("it is from a newer Backroom")
                check_format(saved, {"full_screen": bool, "minigames": dict}, "the file")
                self.overlays.restore(saved["minigames"] | {"round": None})
                self.full_screen = saved["full_screen"]
        except (ValueError, OSError, RuntimeError) as error:
            print(f"{file} can't be opened: {error}. You can play, but nothing is saved.", file=sys.stderr)
            return None
        return file

    def _folder_of_minigame(self) -> Path:
        catalog = self.overlays.catalog
        # One that does not load is watched too, and its mistake is shown.
        broken = [Path(problem.file) for problem in catalog.problems() if problem.name == self._name]
        file = broken[0] if broken else catalog.get(self._name).file
        return file.parents[file.name == "__init__.py"]

    def _open(self, saved: dict[str, Any] | None) -> None:
        self.ui.clear()
        self._round = saved
        if self._watcher:
            self._watcher.note_opening()
        try:
            if saved:
                self.overlays.catalog.get(self._name)
                # Without its saved options, so that a default which has been edited applies.
                resumed = saved | {"options": self._options}
                self.overlays.restore(self.overlays.snapshot() | {"round": resumed}, on_close=self._closed)
            else:
                self.overlays.request(self._name, standalone=True, on_close=self._closed, **self._options)
        except ValueError as error:
            self._stop("It did not load", [str(error)])

    def _close_minigame(self) -> None:
        self._is_closing = True
        self.overlays.close()
        self._is_closing = False

    def _closed(self, result: MinigameResult) -> None:
        self.has_failed |= bool(result.error)
        if not result.error:
            self._round = None
        # The terminal closes a minigame in order to reload it, and stays open meanwhile.
        if self._is_closing or self.terminal.is_open:
            return
        if result.error and self._watcher:
            self._stop("It stopped with a fault", self._watcher.own_lines(result.error))
        else:
            self._stop("It has closed", [] if result.value is None else [f"Its value is {result.value!r}."])

    def _stop(self, title: str, lines: list[str]) -> None:
        """Quit; or, when watching, say why the minigame is not open."""
        if not self._watcher:
            self.quit()
            return
        dialog = self.ui.dialog(title, on_cancel=self.quit)
        for line in lines:
            dialog.label(line[:600], style="strong", width=900, align="left")
        dialog.label("Save a file to load it again.", style="small")
        buttons = dialog.row()
        buttons.button("Play Again", lambda: self._open(None), style="primary", width=200)
        buttons.button("Quit", self.quit, key="escape", width=200)
