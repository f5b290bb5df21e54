"""Table files: TOML in, `Rules` out, and a reason for whatever is refused."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any

from backroom import read_document, suggest

from .house_rules import Rules

BUILT_IN = ("classic", "arcade", "house", "open", "vegas")
_FOLDER = Path(__file__).parents[1] / "tables"
_MAX_BYTES = 64_000
_MAX_AMOUNT = 10**9


class TableError(ValueError):
    """A table that can't be used. The message names the file, the key and what would be right."""


def _flag(value: object) -> bool:
    word = value.strip().lower() if isinstance(value, str) else value
    if word is True or word is False:
        return word
    if word in ("true", "false"):
        return word == "true"
    raise ValueError("true or false")


def _whole(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"a whole number from {least} to {most:,}")
        return value

    return read


def _one_of(*words: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        word = "".join(value.split()).lower() if isinstance(value, str) else None
        if word is None or word not in words:
            raise ValueError("one of " + ", ".join(f'"{word}"' for word in words))
        return word

    return read


def _title(value: object) -> str:
    title = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(title) <= 40 or any(unicodedata.category(c) == "Cc" for c in title):
        raise ValueError("a text of 1 to 40 characters, with no control characters")
    return title


def _colour(value: object) -> str:
    colour = value.strip().lower() if isinstance(value, str) else ""
    if not re.fullmatch("#[0-9a-f]{6}", colour):
        raise ValueError('a colour in quotes, such as "#14594f"')
    return colour


def _odds(value: object) -> Fraction:
    match = (
        re.fullmatch(r"\s*([1-9][0-9]?)\s*:\s*([1-9][0-9]?)\s*", value) if isinstance(value, str) else None
    )
    if not match or int(match[1]) < int(match[2]):
        raise ValueError('odds of at least 1:1 in quotes, such as "3:2" or "6:5"')
    return Fraction(int(match[1]), int(match[2]))


def _share(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 0.9:
        raise ValueError("the share of the shoe dealt before a shuffle, up to 0.9; 0 shuffles every round")
    return float(value)


def _chips(value: object) -> tuple[int, ...]:
    chips = value if isinstance(value, list) else []
    if not 1 <= len(chips) <= 5 or any(type(c) is not int or not 0 < c <= _MAX_AMOUNT for c in chips):
        raise ValueError(f"a list of 1 to 5 whole numbers from 1 to {_MAX_AMOUNT:,}, such as [1, 5, 25]")
    return tuple(sorted(set(chips)))


_READERS: Mapping[str, Callable[[object], Any]] = MappingProxyType(
    {field.name: _flag for field in fields(Rules) if field.type is bool}
    | {
        "title": _title,
        "felt": _colour,
        "look": _one_of("painted", "pixel"),
        "decks": _whole(1, 8),
        "cut_card": _share,
        "natural_pays": _odds,
        "double": _one_of("none", "any", "9-11", "10-11"),
        "max_hands": _whole(1, 4),
        "split_by": _one_of("rank", "value"),
        "chips": _chips,
        "bot_hits_below": _whole(0, 21),
        "max_bet": _whole(0, _MAX_AMOUNT),
        "house_bank": _whole(0, _MAX_AMOUNT),
        "practice_purse": _whole(1, _MAX_AMOUNT),
    }
)


def _conflicts(rules: Rules, given: Mapping[str, Any]) -> list[tuple[bool, str, str]]:
    # A rule inherited from `base` that can no longer apply is harmless; one that the file asks for is a slip.
    def asks(key: str) -> bool:
        return given.get(key) is True

    smallest = rules.smallest_bet
    return [
        (rules.insurance and rules.face_up, "insurance", "face_up = false; or set insurance = false"),
        (rules.insurance and not rules.naturals, "insurance", "naturals = true; or set insurance = false"),
        (given.get("natural_pays", 1) != 1 and not rules.naturals, "natural_pays", "naturals = true"),
        (asks("double_after_split") and rules.double == "none", "double_after_split", 'double = "any"'),
        (asks("double_after_split") and rules.max_hands < 2, "double_after_split", "max_hands of 2 or more"),
        (asks("hit_split_aces") and rules.max_hands < 2, "hit_split_aces", "max_hands of 2 or more"),
        (asks("resplit_aces") and rules.max_hands < 3, "resplit_aces", "max_hands of 3 or more"),
        (rules.bot_hits_below > 0 and not rules.free_play, "bot_hits_below", "free_play = true, or to be 0"),
        (0 < rules.house_bank < smallest * rules.natural_pays, "house_bank", "to cover the smallest bet"),
        (0 < rules.max_bet < smallest, "max_bet", f"to allow the smallest bet, {smallest}; or to be 0"),
        (rules.practice_purse < smallest, "practice_purse", f"to cover the smallest bet, {smallest}"),
    ]


def _read(settings: Mapping[str, Any]) -> dict[str, Any]:
    values = {}
    for key, value in settings.items():
        if key not in _READERS:
            raise TableError(f"unknown key {key!r}. {suggest(key, [*_READERS, 'base'])}")
        try:
            values[key] = _READERS[key](value)
        except ValueError as right:
            raise TableError(f"{key} must be {right}, not {repr(value)[:60]}") from None
    return values


def _parse(text: str) -> dict[str, Any]:
    # TOML itself knows only lower-case booleans, and only spaces and tabs as blanks.
    text = re.sub(r"[^\S\n]", " ", text)
    text = re.sub(r"(?im)^([^=#\n]*= *)(true|false)\b", lambda match: match[1] + match[2].lower(), text)
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
        advice = 'Write each key once, as decks = 6 or double = "any"'
        raise TableError(f"{line.strip()[:60]!r} is not valid TOML: {error}. {advice}") from None
    except RecursionError:
        raise TableError("it nests too deeply to be a table") from None
    settings: dict[str, Any] = {}
    for written, value in document.items():
        key = written.strip().lower()
        if key in settings:
            raise TableError(f"{key} is set twice; keep one")
        settings[key] = value
    if not settings:
        raise TableError('it sets nothing; the shortest table is base = "classic"')
    return settings


def _load(path: Path, children: tuple[Path, ...]) -> Rules:
    try:
        if Path(os.path.realpath(path)) in children or len(children) > 8:
            raise TableError("base leads round in a circle; end the chain at a built-in table")
        settings = _parse(read_document(path, _MAX_BYTES))
        base = Rules()
        if "base" in settings:
            name = settings.pop("base")
            if not isinstance(name, str):
                raise TableError(f"base must be a table's name or file in quotes, not {name!r}")
            try:
                base = _load(_locate(name.strip(), path.parent), (*children, Path(os.path.realpath(path))))
            except TableError as error:
                raise TableError(f"base: {error}") from None
        given = _read(settings)
        title = path.stem.replace("_", " ").title()[:40]
        rules = replace(base, **{"name": path.stem, "title": title, **given})
        for broken, key, need in _conflicts(rules, given):
            if broken:
                raise TableError(f"{key} needs {need}")
    except OSError as error:
        raise TableError(f"{path}: {error.strerror or error}") from None
    except ValueError as error:
        raise TableError(f"{path}: {error}") from None
    return rules


def _locate(table: str, folder: Path) -> Path:
    if table.strip().lower() in BUILT_IN:
        return _FOLDER / f"{table.strip().lower()}.toml"
    if not Path(table).suffix and len(Path(table).parts) < 2 and not (table and (folder / table).is_file()):
        raise TableError(f"there is no table {table!r}. {suggest(table, BUILT_IN)} A TOML file works too.")
    return folder / table


def load_table(table: str | PathLike[str] | Mapping[str, Any]) -> Rules:
    """The rules of a built-in table, by name, or of a TOML file. Raises `TableError`, a ValueError."""
    if isinstance(table, Mapping):
        # A `Rules` object that was given as an option.
        return rules_from_data({"name": "own", **table})
    return _load(_locate(str(table), Path()), ())


def rules_from_data(data: Mapping[str, Any]) -> Rules:
    """The rules that `Rules.to_data` described."""
    return Rules(name=str(data["name"]), **_read({key: data[key] for key in data if key in _READERS}))


CLASSIC = load_table("classic")
"""The rules of the default table."""
