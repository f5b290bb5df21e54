"""The format of a snapshot, the settings in it included.

Version 1:

- `version`.
- `settings`: the fields of `Settings`. An invalid value gets its default.
- `data`: each minigame's `stage.data`, such as shoes or a campaign. Its tally is beside that, under
  `records`; or under `backroom.records` if it uses that key itself.
- `owed`: `gold` and `items` that the wallet failed to take; `payouts`, the parts of `gold`, if there are
  several; and `stakes`, how much of it was the player's own, if any.
- `houses`, optional: by name, each bank's `gold`, whether it `is_number`, the number that it was `first`
  made with, and the `balance` that the table holds for it, or is owed by it.
- `unheard`, optional: the `Round`s that have shown, and that the host has yet to hear of.
- `round`: null, or the open round. One that lacks a key which is not optional is refused.

The open round:

- `name`, `options`: the minigame, as it was opened.
- `wagers`, `owed`, `net`: the open stakes, the winnings on their way, and the wallet's change so far.
- `practice`: the practice purse, or null.
- `resumable`, `random`, `state`: whether it can be resumed, its random source (null with no stake and no
  `seed`), and what its `on_save` hook returned.
- `tags`, `result`, optional, but both or neither: the wagers' tags, and the result so far.
- `parts`, optional: what the `on_save` hooks of a mod returned.
- `house`, `is_closing`, optional: the name of the house, and whether the host has asked to close.
- `worths`, `costs`, optional: what each wager is worth, and the items that are spent and still at stake.
- `rounds`, optional: the sitting's rounds. Without it, the open stakes are those of the round in play.

Its `rounds`:

- `kinds`, `heard`: each different `Round` that has shown, once; and their order, as indices into `kinds`.
- `book`: the records in which they count.
- `open`, `unshown`: the round in play, and a list of those that are decided and have yet to show. Each has a
  `Round`'s `staked`, `parts`, `items` and `tags`; `has_begun`; `is_settled`, once a wager of it is;
  `outcome`, which is null until it has ended; and `follows`, the outcome of the round before it if that
  ended without `stage.record`.
"""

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
