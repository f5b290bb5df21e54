"""Keeps the save on disk: whole at every moment, and never at the cost of another.

A thread flushes the backup to the disk. Windows refuses to replace a file that another program is reading;
the save is then written in place, after 40 ms of trying.

A whole save whose open round can't be resumed is kept as damaged. The backup opens if its round can be
resumed; otherwise the save itself does, with the stake refunded. A second copy of the game gets no round,
since that would reveal the first one's cards.
"""

import contextlib
import itertools
import logging
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from backroom import read_document, write_document

from ..texts import Text
from .progress import MAX_BYTES, NewerSave, Progress, read_progress, without_foresight, write_progress

_log = logging.getLogger("backroom.town")


class SaveFile:
    """Never raises for the disk's sake: it tells the player through `tell`, and play goes on.

    A save is handed to the system before `write` returns, which outlasts any end of the process. The
    wait for the disk itself would stutter, so a thread does that, for the spare copy that a power cut needs.
    """

    def __init__(self, path: Path, tell: Callable[[str], None], text: Text) -> None:
        self.path = path
        self.spare = path.with_name(f"{path.name}.bak")
        self._tell = tell
        self._text = text
        self._lock = contextlib.ExitStack()
        self._is_ours = self._is_anothers = False
        self._forbidden = False
        self._failing = False
        self._written = ""
        self._copier = ThreadPoolExecutor(1, "backroom-save")
        self._copying: Future[None] | None = None
        self._uncopied = ""

    def load(self, resumes: Callable[[Progress], bool] = lambda progress: True) -> Progress:
        """The save; or its spare copy, if it is damaged; or a new game. `resumes` tries its open round."""
        with contextlib.suppress(OSError):
            self._take_lock()
        trouble = ""
        for path in (self.path, self.spare):
            try:
                progress = read_progress(read_document(path, MAX_BYTES))
                if self._is_anothers:
                    # What this copy saw of the cards and the wheel could be bet on in the other.
                    progress = without_foresight(progress)
                if path == self.path and not resumes(progress):
                    self._give_up_round(resumes)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (NewerSave, OSError) as error:
                self._forbid(trouble + self._text("save_unreadable", file=path.name, cause=_cause(error)))
                return Progress()
            except ValueError as error:
                trouble += (
                    f"{self._text('save_damaged', file=path.name, cause=str(error))} {self._set_aside(path)} "
                )
                continue
            if path == self.spare:
                trouble = trouble or f"{self._text('save_missing', file=self.path.name)} "
                self._tell(trouble + self._text("save_from_copy"))
            return progress
        if trouble:
            self._tell(trouble + self._text("save_no_copy"))
        return Progress()

    def write(self, progress: Progress) -> None:
        """Replace the save, unless that is forbidden or nothing has changed."""
        try:
            text = write_progress(progress)
            if text == self._written:
                self._catch_up()
            if self._forbidden or text == self._written or not self._take_lock():
                return
            write_document(self.path, text)
        except (OSError, ValueError) as error:
            if not self._failing:
                self._tell(self._text("save_failed", file=str(self.path), cause=_cause(error)))
            self._failing = True
            return
        if self._failing:
            self._tell(self._text("save_works"))
        self._failing, self._written = False, text
        if self._copying:
            self._copying.cancel()
        try:
            self._copying, self._uncopied = self._copier.submit(self._copy, text), ""
        except RuntimeError:
            # No thread can start here, so the copy waits for a frame that has nothing new to save.
            self._copier, self._uncopied = ThreadPoolExecutor(1, "backroom-save"), text

    def close(self) -> None:
        """Wait for the spare copy, and let another game have the save."""
        self._copier.shutdown()
        self._catch_up()
        self._forbidden = True
        self._lock.close()

    def _give_up_round(self, resumes: Callable[[Progress], bool]) -> None:
        """Raise ValueError if the spare copy is better. If it is not, the round will be refunded."""
        try:
            spare_is_good = resumes(read_progress(read_document(self.spare, MAX_BYTES)))
        except (OSError, ValueError, NewerSave):
            spare_is_good = False
        if spare_is_good:
            raise ValueError("its open round can't be resumed")
        if not self._forbidden:
            with contextlib.suppress(OSError):
                shutil.copyfile(self.path, aside := _unused_name(self.path))
                self._tell(self._text("save_round_lost", file=self.path.name, copy=aside.name))

    def _take_lock(self) -> bool:
        if not self._is_ours and not self._forbidden:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._lock.enter_context(_lock_of(self.path))
            except TimeoutError:
                self._is_anothers = True
                self._forbid(self._text("save_in_use"))
            except (OSError, NotImplementedError) as error:
                # Some network drives have no locks. Saving unguarded is better than never saving.
                _log.info("The save can't be locked: %s", error)
            self._is_ours = not self._is_anothers
        return self._is_ours

    def _forbid(self, reason: str) -> None:
        self._forbidden = True
        self._tell(f"{reason} {self._text('save_forbidden')}")

    def _set_aside(self, path: Path) -> str:
        aside = _unused_name(path)
        if not self._forbidden and path.is_file():
            with contextlib.suppress(OSError):
                path.rename(aside)
                return self._text("save_kept", copy=aside.name)
        self._forbidden = True
        return self._text("save_left")

    def _catch_up(self) -> None:
        text, self._uncopied = self._uncopied, ""
        if text:
            self._copy(text)

    def _copy(self, text: str) -> None:
        try:
            write_document(self.spare, text, durably=True)
        except OSError as error:
            _log.warning("The spare copy %s was not written: %s", self.spare, error)


def _lock_of(path: Path) -> contextlib.AbstractContextManager[object]:
    if sys.platform == "emscripten":
        # A lock file would outlive the page, which keeps a second tab waiting by itself.
        return contextlib.nullcontext()
    import filelock

    return filelock.FileLock(path.with_name(f"{path.name}.lock"), timeout=0, thread_local=False)


def _unused_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def _cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)
