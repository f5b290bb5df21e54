"""The terminal game's practice balance at each table, between runs."""

import itertools
import json
import os
import sys
from pathlib import Path
from typing import Any

import platformdirs

from backroom import read_document, whole_amount

_VERSION = 1
_MAX_BYTES = 100_000


class Purses:
    """Kept in blackjack-text.json, beside the town's save. Trouble with it is reported, and play goes on."""

    def __init__(self) -> None:
        folder = os.environ.get("BACKROOM_SAVE_DIR") or platformdirs.user_data_path("backroom", False)
        self._path = Path(folder).expanduser() / "blackjack-text.json"
        self._keeping = True

    def balance(self, table: str) -> int | None:
        """The balance that was last kept for a table."""
        balance: int | None = self._read()["balances"].get(table)
        return balance

    def keep(self, table: str, balance: int) -> None:
        """Write one table's balance, and leave the rest of the file as it now is."""
        document = self._read()
        document["balances"][table] = balance
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        try:
            if self._keeping:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                draft.write_text(json.dumps(document) + "\n", encoding="utf-8")
                draft.replace(self._path)
        except OSError as error:
            self._stop_keeping(error.strerror or str(error))

    def _read(self) -> dict[str, Any]:
        try:
            if self._keeping and self._path.exists():
                document: dict[str, Any] = json.loads(read_document(self._path, _MAX_BYTES))
                if whole_amount(document["version"], "version", least=1) <= _VERSION:
                    for table, balance in document["balances"].items():
                        whole_amount(balance, f"the balance at {table}")
                    return document
                self._stop_keeping(f"it is version {document['version']}, from a newer Backroom")
        except OSError as error:
            self._stop_keeping(error.strerror or str(error))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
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
        print(f"Your balance can't be kept in {self._path}: {cause}. You can play on.", file=sys.stderr)
