"""Tells visible characters from controls, joiners and direction marks."""

import re
import unicodedata

JOINERS = "\u200c\u200d"
NO_BREAK_SPACES = "\xa0\u2007\u202f"

# Latin, Greek and Cyrillic letters, and the common signs, are placed one by one from the left.
_INTRICATE = re.compile(
    "[^ -~\xa1-\xac\xae-\u02ff\u0370-\u0482\u1e00-\u1eff\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2100-\u27bf]"
)
_NO_WIDTH = re.compile(
    "[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\U000e0000-\U000e0fff]"
)


def is_plain(text: str) -> bool:
    """Whether a font can take `text` as it is, and a line of it can be cut anywhere."""
    return text.isprintable() and (text.isascii() or not _INTRICATE.search(text))


def has_no_width(character: str) -> bool:
    return _NO_WIDTH.match(character) is not None


def is_mark(character: str) -> bool:
    """Whether it belongs to the character before it, as accents, voicing marks and skin tones do."""
    return (
        unicodedata.category(character)[0] == "M"
        or character in "\uff9e\uff9f"
        or "\U0001f3fb" <= character <= "\U0001f3ff"
    )


def joins_pictures(pair: str) -> bool:
    """Whether these are a joiner and the next part of an emoji."""
    return len(pair) == 2 and pair[0] == "\u200d" and unicodedata.category(pair[1]) == "So"


def without_controls(text: str) -> str:
    """Put a space for each character that no font can take. Joiners and direction marks stay."""
    return "".join(c if c.isprintable() or c in NO_BREAK_SPACES or has_no_width(c) else " " for c in text)


def visible(text: str, *, joining: bool = False) -> str:
    """What to hand to a font; `joining` keeps the joiners, for a script whose letters heed them."""
    if text.isprintable() and not _NO_WIDTH.search(text):
        return text
    shown = []
    for at, character in enumerate(text):
        if not has_no_width(character):
            shown.append(character if character.isprintable() else " ")
        elif character in JOINERS and (joining or joins_pictures(text[at : at + 2])):
            shown.append(character)
    return "".join(shown)
