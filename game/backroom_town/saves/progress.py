"""The save format: text in, `Progress` out, and back.

Version 2:

- `version`, and the flags `started`, `knows_controls` and `full_screen`.
- `player`: `gold`, `items`, `position`, and `place`, which is "square" or "room".
- `day`, `language`: the number of the day, and a language's code.
- `ladder`: `beaten`, the dealers who are; `count`, the rounds towards the next one's wish; and the flags
  `all_open` and `saw_ending`.
- `chests`, `coins`: the numbers of the opened chests, and of the places where a coin lies.
- `prizes`, optional: the prizes in use. Those that the player owns are among the `items`.
- `minigames`: the snapshot, with the dealers' purses. A practice round is not kept.

Version 1 lacks `place`, `day`, `language` and `ladder`. It opens whole, with `all_open` set if its game was
begun.

A save from an editor (BOM, CRLF, UTF-16, other key order) opens as it is, and unknown keys are kept. One
that lacks a key, is over 1,000,000 bytes or is nested over 32 deep is damaged. Python's JSON limits a purse
to 4,300 digits.
"""

import json
import re
from dataclasses import asdict, dataclass, field, replace
from types import MappingProxyType
from typing import Any

from voluptuous import All, Any as Either, In, Length, Msg, Optional, Range

from backroom import MinigameOverlayManager, check_format

from ..room.ladder import Ladder
from ..room.tables import LADDER
from ..world.maps import PLACES, SQUARE

VERSION = 2
MAX_BYTES = 1_000_000
MAX_DEPTH = 32

_FLAGS = ("started", "knows_controls", "full_screen")
_VERSIONS = MappingProxyType({"version": int, "minigames": {"version": int}})
_POINT = All([All(Either(int, float), Range(-1e6, 1e6))], Length(2, 2))
# The town always writes the whole snapshot, so one that lacks a part has lost it.
_FORMAT = MappingProxyType(
    {
        **dict.fromkeys(_FLAGS, bool),
        "player": {"gold": int, "items": {str: int}, "position": Msg(Either(None, _POINT), "must be [x, y]")},
        "chests": [int],
        "coins": [int],
        Optional("prizes"): [str],
        "minigames": {"settings": dict, "data": dict, "owed": dict, "round": object},
    }
)

_SINCE_2 = MappingProxyType(
    {
        "player": {"place": Msg(In(PLACES), f"must be one of {', '.join(PLACES)}")},
        "day": int,
        "language": str,
        "ladder": {
            "beaten": Msg(All(int, Range(0, len(LADDER))), f"must be from 0 to {len(LADDER)}"),
            "count": int,
            "all_open": bool,
            "saw_ending": bool,
        },
    }
)


class NewerSave(ValueError):
    """A later Backroom wrote this save."""


@dataclass(frozen=True)
class Progress:
    """One game. `minigames` is the engine's snapshot; `document` keeps the keys that we don't know."""

    started: bool = False
    gold: int = 100
    items: dict[str, int] = field(default_factory=dict)
    place: str = SQUARE
    position: tuple[float, float] | None = None
    chests: list[int] = field(default_factory=list)
    coins: list[int] = field(default_factory=lambda: [0, 2, 4])
    prizes: list[str] = field(default_factory=list)
    day: int = 1
    ladder: Ladder = field(default_factory=Ladder)
    language: str = "en"
    knows_controls: bool = False
    full_screen: bool = False
    minigames: dict[str, Any] = field(default_factory=lambda: MinigameOverlayManager(offered=()).snapshot())
    document: dict[str, Any] = field(default_factory=dict)


def write_progress(progress: Progress) -> str:
    """The save's text. Raises ValueError rather than write what could not be read back."""
    player = {
        "gold": progress.gold,
        "items": progress.items,
        "place": progress.place,
        "position": progress.position,
    }
    document = {"version": VERSION} | progress.document
    document |= {
        "version": VERSION,
        "player": progress.document.get("player", {}) | player,
        **{key: getattr(progress, key) for key in (*_FLAGS, "chests", "coins", "prizes", "day", "language")},
        "ladder": asdict(progress.ladder),
        "minigames": progress.minigames,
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
    _check_version("save", check_format(document, {"version": int}, "the save")["version"], VERSION)
    minigames = check_format(document, _VERSIONS, "the save")["minigames"]
    _check_version("snapshot", minigames["version"], Progress().minigames["version"])
    player = check_format(document, _FORMAT, "the save")["player"]
    MinigameOverlayManager.check_snapshot(minigames)
    # A number such as 1e999 reads as infinity, which could never be saved again.
    json.dumps(document, allow_nan=False)
    progress = Progress(
        **{key: document[key] for key in (*_FLAGS, "chests", "coins")},
        prizes=document.get("prizes", []),
        gold=player["gold"],
        items=player["items"],
        position=player["position"] and tuple(player["position"]),
        minigames=minigames,
        document=document,
    )
    if document["version"] == 1:
        # There was no ladder, so whoever had begun a game could play at every table.
        return replace(progress, ladder=Ladder(all_open=progress.started))
    check_format(document, _SINCE_2, "the save")
    ladder = Ladder(**{key: document["ladder"][key] for key in asdict(Ladder())})
    return replace(
        progress, place=player["place"], day=document["day"], language=document["language"], ladder=ladder
    )


def without_foresight(progress: Progress) -> Progress:
    """`progress` without the open round, which tells the cards to come."""
    return replace(progress, minigames=progress.minigames | {"round": None})


def _check_version(what: str, version: int, newest: int) -> None:
    if version < 1:
        raise ValueError(f"there is no {what} version {version}")
    if version > newest:
        raise NewerSave(f"it is {what} version {version}, and this Backroom reads up to version {newest}")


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
