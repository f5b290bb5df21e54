"""The format of a snapshot, the settings in it included."""

from dataclasses import fields
from types import MappingProxyType
from typing import get_args

from voluptuous import Any, Inclusive, Optional, SetTo

from ..economy.rounds import Outcome
from ..formats import nullable, rule
from ..settings import SPEEDS, TEXT_SIZES, Settings

_POSITIVE = rule("a whole number of at least 1", lambda value: type(value) is int and value > 0)
_SENSIBLE = MappingProxyType(
    {
        bool: bool,
        float: rule("from 0 to 1", lambda value: type(value) in (int, float) and 0 <= value <= 1),
        str: Any(*SPEEDS),
        int: rule("a text size", lambda value: type(value) is int and value in TEXT_SIZES),
    }
)
# A setting that makes no sense is not worth a save, and gets its default.
_SETTINGS = MappingProxyType(
    {
        Optional(each.name, default=each.default): Any(_SENSIBLE[type(each.default)], SetTo(each.default))
        for each in fields(Settings)
    }
)
_DEBT = MappingProxyType(
    {"gold": int, "items": {str: int}, Optional("payouts"): [int], Optional("stakes"): int}
)
_SIGNED = rule("a whole number", lambda value: type(value) is int)
_OUTCOME = rule("won, pushed or lost", lambda value: value in get_args(Outcome))
_COUNTED = MappingProxyType({"staked": int, "items": {str: int}, "tags": [str], "parts": {str: _SIGNED}})
_ENDED = MappingProxyType({**_COUNTED, "minigame": str, "outcome": _OUTCOME, "net": _SIGNED})
_OUTCOMES = MappingProxyType(dict.fromkeys(("outcome", "follows"), nullable(_OUTCOME)))
_TALLY = MappingProxyType({**_COUNTED, **_OUTCOMES, "has_begun": bool, "is_settled": bool})
_ROUND = MappingProxyType(
    {
        "name": str,
        "options": object,
        "wagers": [_POSITIVE],
        "owed": _DEBT,
        "net": _SIGNED,
        "practice": nullable(int),
        "resumable": bool,
        "random": object,
        "state": object,
        # The first release wrote none of these.
        Optional("rounds"): {
            "kinds": [_ENDED],
            "heard": [int],
            "unshown": [_TALLY],
            "open": _TALLY,
            "book": str,
        },
        Optional("house"): nullable(str),
        Optional("is_closing"): bool,
        Optional("parts"): dict,
        Optional("worths"): [int],
        Optional("costs"): {str: int},
        Inclusive("tags", "tags and result"): [str],
        Inclusive("result", "tags and result"): {
            "value": object,
            "summary": str,
            "dropped": int,
            "items": {str: int},
            "undelivered": {str: int},
            Optional("spent"): {str: int},
        },
    }
)

VERSIONED = MappingProxyType({"version": _POSITIVE})
# A host may restore only some parts, such as the settings for a new game.
SNAPSHOT = MappingProxyType(
    {
        **VERSIONED,
        Optional("settings", default=dict): _SETTINGS,
        Optional("data", default=dict): {str: dict},
        Optional("owed", default=lambda: {"gold": 0, "items": {}}): _DEBT,
        Optional("round", default=None): nullable(_ROUND),
        Optional("houses"): {
            str: {"gold": int, "is_number": bool, "first": nullable(int), "balance": _SIGNED}
        },
        Optional("unheard"): [_ENDED],
    }
)
