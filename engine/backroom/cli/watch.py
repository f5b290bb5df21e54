"""`backroom play --watch`: notices when a file in a minigame's folder is saved."""

import contextlib
import os
import re
import sys
import traceback
from functools import cache
from pathlib import Path
from typing import Any

_POLL_SECONDS = 0.25
# What is not code, and changes this soon after an opening, was written by that opening.
_OPENING_SECONDS = 1.0
# In a traceback: a file, a line's number, and its code.
_FRAME = re.compile(r'^  File "(.+)", line (\d+).*\n(?:    (.*))?', re.MULTILINE)


class FileWatcher:
    """Polls the files in `folder`, but for those that the minigame itself writes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._written: set[Path] = set()
        # It is asked about the whole stack, whenever anything writes a file.
        self._is_watched = cache(lambda file: folder.resolve() in Path(file).resolve().parents)
        sys.addaudithook(self._note_writing)
        self._opened = self._seen = self._stamps()
        self._open_for = self._seconds = 0.0

    def note_opening(self) -> None:
        """Call this whenever the minigame opens."""
        self._open_for = 0.0

    def own_lines(self, error: str) -> list[str]:
        """Cut a traceback down to its last places in the watched files, and its message."""
        frames = [frame for frame in _FRAME.finditer(error) if self._is_watched(frame[1])]
        places = [f"{Path(frame[1]).name}, line {frame[2]}:  {frame[3] or ''}" for frame in frames[-3:]]
        return [*places, error.strip().splitlines()[-1]]

    def has_changed(self, dt: float) -> bool:
        """Call this in every frame. It is true once for each save."""
        self._seconds += dt
        self._open_for += dt
        if self._seconds >= _POLL_SECONDS:
            self._seconds, before, self._seen = 0.0, self._seen, self._stamps()
            if self._open_for < _OPENING_SECONDS:
                others = {file: stamp for file, stamp in self._seen.items() if file.suffix != ".py"}
                self._opened = {file: stamp for file, stamp in self._opened.items() if file.suffix == ".py"}
                self._opened |= others
            # An editor may save in several steps, so the files must have come to rest.
            if self._opened != self._seen == before:
                self._opened = self._seen
                return True
        return False

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for file in self._folder.rglob("*.*"):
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
