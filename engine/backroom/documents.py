"""Reads and writes small text files, and copies the JSON data that goes into them."""

import contextlib
import json
import os
import time
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from types import MappingProxyType
from typing import Any

_REPLACE_TRIES, _REPLACE_PAUSE = 8, 0.005


def read_document(path: Path, limit: int) -> str:
    """The text of a UTF-8, UTF-16 or UTF-32 file, with or without a BOM, with Unix line ends.

    Raises ValueError if it is no such text or is over `limit` bytes, and OSError if it can't be read.
    """
    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    with path.open("rb") as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        raise ValueError(f"it is larger than the limit of {limit:,} bytes")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start} is not valid text; save it as UTF-8") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_document(path: Path, text: str, *, durably: bool = False) -> None:
    """Replace a file in one step, so that it is whole however the process ends. Raises OSError.

    `durably` waits for the disk. Windows refuses that step while anyone reads the file, so it is tried
    for a moment; if the reader stays, the file is written in place.
    """

    def write(target: Path) -> None:
        with target.open("w", encoding="utf-8") as file:
            file.write(text)
            if durably:
                file.flush()
                os.fsync(file.fileno())

    draft = path.with_name(f"{path.name}.tmp")
    try:
        write(draft)
        for _ in range(_REPLACE_TRIES):
            with contextlib.suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(_REPLACE_PAUSE)
        write(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence for an error message: the names in `known` near `word`, or else all of them."""
    names = sorted(known)
    by_case = {name.lower(): name for name in names}
    if near := get_close_matches(str(word).lower(), by_case, n=3):
        return f"Did you mean {' or '.join(by_case[name] for name in near)}?"
    if not names:
        return "There are none."
    return f"Choose from: {', '.join(names[:30])}{', ...' if len(names) > 30 else ''}."


def as_json(value: object, what: str) -> Any:
    """A copy of `value` as it would come back from a save. Raises ValueError if it can't be saved."""

    def plain(other: object) -> object:
        if isinstance(other, MappingProxyType):
            return dict(other)
        if isinstance(other, os.PathLike):
            return str(other)
        raise TypeError(f"a {type(other).__name__} is not")

    try:
        return json.loads(json.dumps(value, default=plain, allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"{what} must be JSON data (dict, list, str, number, bool, None): {error}") from None
