"""The save format: text in, `Progress` out, and back."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from backroom import MinigameOverlayManager, whole_amount

VERSION = 1
MAX_BYTES = 1_000_000
MAX_DEPTH = 32


class NewerSave(ValueError):
    """A later Backroom wrote this save."""


@dataclass(frozen=True)
class Progress:
    """One game. `minigames` is the engine's snapshot; `document` keeps the keys that we don't know."""

    started: bool = False
    gold: int = 100
    items: dict[str, int] = field(default_factory=dict)
    position: tuple[float, float] | None = None
    chests: list[int] = field(default_factory=list)
    coins: list[int] = field(default_factory=lambda: [0, 2, 4])
    knows_controls: bool = False
    full_screen: bool = False
    minigames: dict[str, Any] = field(default_factory=lambda: {"version": 1})
    document: dict[str, Any] = field(default_factory=dict)


def write_progress(progress: Progress) -> str:
    """The save's text. Raises ValueError rather than write what could not be read back."""
    player = {"gold": progress.gold, "items": progress.items, "position": progress.position}
    document = {"version": VERSION} | progress.document
    document |= {
        "version": VERSION,
        "player": progress.document.get("player", {}) | player,
        **{key: getattr(progress, key) for key in (*_FLAGS, "chests", "coins", "minigames")},
    }
    text = json.dumps(document, allow_nan=False) + "\n"
    if len(text) > MAX_BYTES:
        raise ValueError(f"it would be larger than the limit of {MAX_BYTES:,} bytes")
    _check_depth(text)
    return text


def read_progress(text: str) -> Progress:
    """Raises `NewerSave`, or a plain ValueError that says what is damaged."""
    _check_depth(text)
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_constant=_no_number)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not valid JSON, at line {error.lineno}, column {error.colno}") from None
    document = _of(dict, document, "the save")
    _check_version("save", whole_amount(document.get("version"), "version", least=1), VERSION)
    player, minigames = (_of(dict, document.get(key), key) for key in ("player", "minigames"))
    newest = MinigameOverlayManager(offered=()).snapshot()["version"]
    _check_version("snapshot", whole_amount(minigames.get("version"), "minigames.version", least=1), newest)
    MinigameOverlayManager.check_snapshot(minigames)
    position = player.get("position")
    if position is not None and not _is_point(position):
        raise ValueError(f"position must be [x, y], not {repr(position)[:40]}")
    items = _of(dict, player.get("items"), "items")
    chests, coins = (
        [whole_amount(n, key) for n in _of(list, document.get(key), key)] for key in ("chests", "coins")
    )
    started, knows_controls, full_screen = (_of(bool, document.get(key), key) for key in _FLAGS)
    # A number such as 1e999 reads as infinity, which could never be saved again.
    json.dumps(document, allow_nan=False)
    return Progress(
        started=started,
        gold=whole_amount(player.get("gold"), "gold"),
        items={item: whole_amount(count, f"the number of {item}") for item, count in items.items()},
        position=position and (position[0], position[1]),
        chests=chests,
        coins=coins,
        knows_controls=knows_controls,
        full_screen=full_screen,
        minigames=minigames,
        document=document,
    )


_FLAGS = ("started", "knows_controls", "full_screen")


def _is_point(value: object) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 2
        and all(type(n) in (int, float) and abs(n) < 1e6 for n in value)
    )


def _check_version(what: str, version: int, newest: int) -> None:
    if version > newest:
        raise NewerSave(f"it is {what} version {version}, and this Backroom reads up to version {newest}")


def _of(kind: type, value: Any, key: str) -> Any:
    if type(value) is not kind:
        name = {dict: "an object", list: "a list", bool: "true or false"}[kind]
        raise ValueError(
            f"{key} is missing" if value is None else f"{key} must be {name}, not {repr(value)[:40]}"
        )
    return value


def _check_depth(text: str) -> None:
    depth = 0
    # An unclosed string runs to the end, so that no text takes more than one pass.
    for token in re.findall(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', text, re.DOTALL):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            raise ValueError(f"it nests deeper than the limit of {MAX_DEPTH} levels")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key {key[:40]!r} appears twice")
        found[key] = value
    return found


def _no_number(word: str) -> None:
    raise ValueError(f"{word} is not a number")
