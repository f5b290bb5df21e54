"""`backroom play --watch`: reopens a minigame whenever a file beside it is saved."""

import contextlib
import os
import re
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from backroom import MinigameResult

from ..game import Game

_SECONDS_BETWEEN_LOOKS = 0.25
# What is not code, and changes this soon after an opening, was written by that opening.
_OPENING_SECONDS = 1.0
# In a traceback: a file, a line's number, and its code.
_FRAME = re.compile(r'^  File "(.+)", line (\d+).*\n(?:    (.*))?', re.MULTILINE)


class Watcher:
    """Call `look` in every frame. A mistake stays on show until the next save."""

    def __init__(self, game: Game, name: str, options: dict[str, Any], folders: Sequence[Path]) -> None:
        self._game, self._name, self._options, self._folders = game, name, options, folders
        self._written: set[Path] = set()
        sys.addaudithook(self._note_writing)
        self._opened = self._seen = self._stamps()
        self._open_for = 0.0
        self._seconds = 0.0
        self._is_reloading = False
        game.ui.clear()
        self._dialog = game.ui.dialog()
        self._open()

    def look(self, dt: float) -> None:
        self._seconds += dt
        self._open_for += dt
        if self._seconds >= _SECONDS_BETWEEN_LOOKS:
            self._seconds, before, self._seen = 0.0, self._seen, self._stamps()
            if self._open_for < _OPENING_SECONDS:
                others = {file: stamp for file, stamp in self._seen.items() if file.suffix != ".py"}
                self._opened = {file: stamp for file, stamp in self._opened.items() if file.suffix == ".py"}
                self._opened |= others
            # An editor may save in several steps, so the files must have come to rest.
            if self._opened != self._seen == before:
                self._opened, self._is_reloading = self._seen, True
                self._game.overlays.close()
                self._is_reloading = False
                self._game.terminal.run(f"minigame reload {self._name}")
                self._open()

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for file in (each for folder in self._folders for each in folder.rglob("*.*")):
            is_source = (
                file.suffix != ".pyc" and not file.name.startswith(".") and not file.name.endswith("~")
            )
            if is_source and file.resolve() not in self._written:
                with contextlib.suppress(OSError):
                    stamps[file] = (file.stat().st_mtime_ns, file.stat().st_size)
        return stamps

    def _note_writing(self, event: str, details: tuple[Any, ...]) -> None:
        """Stop watching a file that the minigame's own code writes, such as its high scores."""
        if event == "os.rename":
            file = details[1]
        elif event == "sqlite3.connect" or (event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)):
            file = details[0]
        else:
            return
        callers = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(None))
        if isinstance(file, str | os.PathLike) and any(map(self._is_watched, callers)):
            self._written.add(path := Path(file).resolve())
            self._opened = {each: stamp for each, stamp in self._opened.items() if each.resolve() != path}

    def _is_watched(self, file: str) -> bool:
        return any(folder.resolve() in Path(file).resolve().parents for folder in self._folders)

    def _open(self) -> None:
        self._open_for = 0.0
        self._dialog.close()
        try:
            self._game.overlays.request(self._name, standalone=True, on_close=self._closed, **self._options)
        except ValueError as error:
            self._show("It did not load", [str(error)])

    def _closed(self, result: MinigameResult) -> None:
        if self._is_reloading or self._game.terminal.is_open:
            return
        if not result.error:
            self._show(
                "It has closed", [f"Its value is {result.value!r}."] if result.value is not None else []
            )
            return
        frames = [frame for frame in _FRAME.finditer(result.error) if self._is_watched(frame[1])]
        places = [f"{Path(frame[1]).name}, line {frame[2]}:  {frame[3] or ''}" for frame in frames[-3:]]
        self._show("It stopped with a fault", [*places, result.error.strip().splitlines()[-1]])

    def _show(self, title: str, lines: list[str]) -> None:
        self._dialog = self._game.ui.dialog(title, on_cancel=self._game.quit)
        for line in lines:
            self._dialog.label(line[:600], style="strong", width=900, align="left")
        self._dialog.label("Save a file to load it again.", style="small")
        buttons = self._dialog.row()
        buttons.button("Play Again", self._open, style="primary", width=200)
        buttons.button("Quit", self._game.quit, key="escape", width=200)
