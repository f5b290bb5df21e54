"""The practice balances of the text games, and the file that keeps them between runs.

A damaged file is kept as `blackjack-text.json.damaged-N`, and the balances start afresh. If the file is of a
newer version or can't be written, the player is told and plays on unsaved. Nothing is encrypted: a player
who reads the file in mid-round can see whether standing would win.
"""

import contextlib
import itertools
import json
import sys
from pathlib import Path
from typing import Any

import filelock

from backroom import check_format, read_document, write_document
from backroom.cli.folders import save_folder

_VERSION = 1
_MAX_BYTES = 100_000
_LOCK_SECONDS = 2.0


class BalanceFile:
    """blackjack-text.json, in the save folder. Trouble with it is reported once, and play goes on."""

    def __init__(self) -> None:
        self._path = save_folder() / "blackjack-text.json"
        self._keeping = True
        self._has_complained = False
        try:
            self._path = self._path.expanduser()
        except RuntimeError as error:
            self._stop_keeping(str(error).rstrip("."))

    def balance(self, table: str) -> int | None:
        """Read the balance that was last kept for a table."""
        try:
            balance: int | None = self._read()["balances"].get(table)
        except OSError as error:
            self._complain(error.strerror or str(error))
            return None
        return balance

    def keep(self, table: str, balance: int) -> None:
        """Write one table's balance, and leave the rest of the file as it now is. Each call tries anew."""
        try:
            # Or a game in another terminal could write an older balance back.
            with self.lock("writing", _LOCK_SECONDS):
                document = self._read()
                document["balances"][table] = balance
                if self._keeping:
                    self._path.parent.mkdir(parents=True, exist_ok=True)
                    write_document(self._path, json.dumps(document) + "\n")
        except OSError as error:
            self._complain(error.strerror or str(error))

    def lock(self, purpose: str, seconds: float = 0) -> contextlib.ExitStack:
        """Bar other processes from `purpose` for a `with` block. Raises TimeoutError if one is at it."""
        held = contextlib.ExitStack()
        try:
            if self._keeping:
                held.enter_context(filelock.FileLock(f"{self._path}.{purpose}.lock", timeout=seconds))
        except TimeoutError:
            raise
        except (OSError, NotImplementedError):
            # Some drives have no locks, and a folder that can't be written is reported by `keep`.
            pass
        return held

    def _read(self) -> dict[str, Any]:
        try:
            if self._keeping and self._path.exists():
                document = json.loads(read_document(self._path, _MAX_BYTES))
                if check_format(document, {"version": int}, "the file")["version"] <= _VERSION:
                    return dict(check_format(document, {"balances": {str: int}}, "the file"))
                self._stop_keeping(f"it is version {document['version']}, from a newer Backroom")
        except (ValueError, RecursionError) as error:
            self._set_aside(error)
        return {"version": _VERSION, "balances": {}}

    def _set_aside(self, cause: Exception) -> None:
        names = (Path(f"{self._path}.damaged-{number}") for number in itertools.count(1))
        try:
            aside = self._path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            self._stop_keeping(error.strerror or str(error))
        else:
            print(f"{self._path} is damaged ({cause}). It is kept as {aside.name}.", file=sys.stderr)

    def _stop_keeping(self, cause: str) -> None:
        self._keeping = False
        self._complain(cause)

    def _complain(self, cause: str) -> None:
        if not self._has_complained:
            self._has_complained = True
            print(f"Your balance can't be kept in {self._path}: {cause}. You can play on.", file=sys.stderr)


class Bankroll:
    """The `chips` that the player would have on leaving now, kept in `file` under the name `table`.

    A game calls `keep` after each change and before showing it. However the process then ends, the
    player has what leaving at that point gives, and the next run has nothing to settle.
    """

    def __init__(self, file: BalanceFile, table: str, starting_chips: int) -> None:
        self._file, self._table = file, table
        kept = file.balance(table)
        self.chips = starting_chips if kept is None else kept

    def keep(self, chips: int) -> None:
        """Make `chips` the balance, on the disk too."""
        self._file.keep(self._table, chips)
        self.chips = chips
