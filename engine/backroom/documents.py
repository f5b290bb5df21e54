"""Reading the small text files that people edit, however their editor saved them."""

import codecs
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


def read_document(path: Path, limit: int) -> str:
    """The text of a UTF-8, UTF-16 or UTF-32 file, with or without a BOM, with "\\n" line ends.

    Raises ValueError if it is no such text or is over `limit` bytes, and OSError if it can't be read.
    """
    if path.exists() and not path.is_file():
        raise ValueError("it is not a file")
    with path.open("rb") as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        raise ValueError(f"it is larger than the limit of {limit:,} bytes")
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start} is not valid text; save it as UTF-8") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a BOM, the zero half of the first (ASCII) character tells the byte order.
    if raw[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if raw[1:2] == b"\0" else "utf-8"


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence for an error message: the names in `known` near `word`, or else all of them."""
    names = sorted(known)
    by_case = {name.lower(): name for name in names}
    if near := get_close_matches(str(word).lower(), by_case, n=3):
        return f"Did you mean {' or '.join(by_case[name] for name in near)}?"
    if not names:
        return "There are none."
    return f"Choose from: {', '.join(names[:30])}{', ...' if len(names) > 30 else ''}."
