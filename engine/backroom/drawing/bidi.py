"""Orders a line that mixes directions. Rules such as N0 are those of Unicode's annex 9.

It departs from the annex in two ways: a number keeps its sign and unit, which the annex would move to its
other side, and an embedding or override is set apart from its surroundings as an isolate is.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from .characters import JOINERS, NO_BREAK_SPACES, has_no_width, visible

# What SDL_ttf gives a new font.
NO_SCRIPT = "Zzzz"

_SCRIPTS = (("HEBREW", "Hebr"), ("ARABIC", "Arab"), ("SYRIAC", "Syrc"), ("THAANA", "Thaa"), ("NKO", "Nkoo"))
_OPENERS = frozenset({"LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"})
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
_DIGITS = ("EN", "AN")
_DEEPEST = 63

_UNIT = "[#$¢-¥%‰°٪\u20a0-\u20bf]"
# A hyphen straight after a letter ties a Hebrew prefix to the number, and is no minus sign.
_SIGN = r"(?:[+−±×]|(?<!\w)[-–])"
_NUMBER = re.compile(rf"{_SIGN}?(?:{_UNIT}{_SIGN}?)?\d+(?:[-+−–×.,:/٫٬{NO_BREAK_SPACES}]\d+)*{_UNIT}?")


class Run(NamedTuple):
    """Text of one direction and script, in the order in which it is read."""

    text: str
    is_right_to_left: bool = False
    script: str = NO_SCRIPT


@dataclass
class _Stretch:
    """The line, or a part that controls set apart, without the parts set apart within it."""

    opener: str = "FSI"
    outer: "_Stretch | None" = None
    places: list[int] = field(default_factory=list)
    level: int = 0


def has_right_to_left(text: str) -> bool:
    return not _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text))


def starts_right_to_left(text: str) -> bool:
    """The base direction, which is that of the first strong character."""
    kinds = [unicodedata.bidirectional(c) for c in text]
    return _leads_right([kinds[at] for at in _stretches(kinds)[0].places])


def runs_of(text: str) -> list[Run]:
    """The runs of one line, from left to right, ready for a font."""
    if not has_right_to_left(text):
        return [Run(visible(text))]
    levels = _levels(text)
    runs, start = [], 0
    for (level, script), same in groupby(zip(levels, _scripts(text, levels), strict=True)):
        end = start + len(list(same))
        shown = visible(text[start:end], joining=script != NO_SCRIPT)
        runs.append((level, Run(shown, level % 2 == 1, script)))
        start = end
    for lowest in range(max(levels), 0, -1):
        runs = _turned(runs, lowest)
    return [run for _, run in runs if run.text]


def _turned(runs: list[tuple[int, Run]], lowest: int) -> list[tuple[int, Run]]:
    """L2: with each row of runs at the level `lowest` or above reversed."""
    turned: list[tuple[int, Run]] = []
    for is_deep, row in groupby(runs, lambda run: run[0] >= lowest):
        turned += list(row)[:: -1 if is_deep else 1]
    return turned


def _scripts(text: str, levels: list[int]) -> list[str]:
    """Spaces, marks and punctuation take the script before them, so that they split no run."""
    own = [_script(c) for c in text]
    script = next(filter(None, own), NO_SCRIPT)
    scripts = []
    for level, named in zip(levels, own, strict=True):
        script = named or script
        scripts.append(script if level % 2 else NO_SCRIPT)
    return scripts


def _script(character: str) -> str | None:
    if not character.isalpha():
        return None
    name = unicodedata.name(character, "")
    return next((code for start, code in _SCRIPTS if name.startswith(start)), None)


def _leads_right(kinds: list[str]) -> bool:
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


def _stretches(kinds: list[str]) -> list[_Stretch]:
    stretches = [_Stretch()]
    nest = stretches.copy()
    for at, kind in enumerate(kinds):
        if kind in ("PDF", "PDI") and len(nest) > 1:
            nest.pop()
        nest[-1].places.append(at)
        if kind in _OPENERS and len(nest) < _DEEPEST:
            nest.append(_Stretch(kind, nest[-1]))
            stretches.append(nest[-1])
    return stretches


def _levels(text: str) -> list[int]:
    """How deep each character lies; odd levels run from right to left."""
    kinds = [unicodedata.bidirectional(c) for c in text]
    levels = [0] * len(text)
    for stretch in _stretches(kinds):
        if stretch.opener == "FSI":
            is_odd = _leads_right([kinds[at] for at in stretch.places])
        else:
            is_odd = stretch.opener[0] == "R"
        lowest = stretch.outer.level + 1 if stretch.outer else 0
        stretch.level = lowest + (lowest + is_odd) % 2
        base = "R" if is_odd else "L"
        # X9: what has neither width nor direction must not part a number, so it follows its neighbour.
        places = [at for at in stretch.places if not _is_idle(text[at])]
        own = "".join(text[at] for at in places)
        sides = [base] * len(own) if stretch.opener in ("LRO", "RLO") else _sides(own, base)
        side_at, side = dict(zip(places, sides, strict=True)), base
        for at in stretch.places:
            side = side_at.get(at, side)
            levels[at] = stretch.level + (0 if side == base else 2 if side in _DIGITS and not is_odd else 1)
    return levels


def _is_idle(character: str) -> bool:
    return (
        has_no_width(character)
        and character not in JOINERS
        and unicodedata.bidirectional(character) in ("BN", "NSM")
    )


def _sides(text: str, base: str) -> list[str]:
    """L or R for each character; or EN or AN, in a number that belongs to right-to-left text."""
    kinds = _numbered_kinds(text)
    sides: list[str] = []
    strong = base
    for at, kind in enumerate(kinds):
        if kind in ("L", "R", "AL"):
            side = strong = "L" if kind == "L" else "R"
        elif kind in _DIGITS:
            side = "L" if strong == "L" and kind == "EN" else kind
        elif text[at] in JOINERS and kinds[at + 1 : at + 2] == ["AL"]:
            side = "R"
        elif kind == "NSM" or text[at] in JOINERS:
            side = sides[-1] if sides else base
        else:
            side = ""
        sides.append(side)
    _settle_brackets(text, sides, base)
    _settle_neutrals(sides, base)
    return sides


def _numbered_kinds(text: str) -> list[str]:
    """Each character's class, in which all of a number has that of its digits."""
    kinds = [unicodedata.bidirectional(c) for c in text]
    strong = ""
    for at, kind in enumerate(kinds):
        strong = kind if kind in ("L", "R", "AL") else strong
        # W2
        if kind == "EN" and strong == "AL":
            kinds[at] = "AN"
    for number in _NUMBER.finditer(text):
        start, end = number.span()
        digits = [at for at in range(start, end) if kinds[at] in _DIGITS]
        if not digits or "R" in kinds[start:end]:
            continue
        kinds[start : digits[0]] = [kinds[digits[0]]] * (digits[0] - start)
        kinds[digits[-1] : end] = [kinds[digits[-1]]] * (end - digits[-1])
        # W4: a separator joins only digits of one class.
        for before, after in pairwise(digits):
            if after == before + 2 and kinds[before] == kinds[after]:
                kinds[before + 1] = kinds[before]
    return kinds


def _pull(side: str) -> str:
    return "R" if side in _DIGITS else side


def _settle_brackets(text: str, sides: list[str], base: str) -> None:
    """N0: both brackets of a pair go the same way."""
    for first, last in _bracket_pairs(text):
        inside = {_pull(side) for side in sides[first + 1 : last] if side}
        if inside:
            before = next((_pull(sides[at]) for at in reversed(range(first)) if sides[at]), base)
            sides[first] = sides[last] = base if base in inside else before


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for at, character in enumerate(text):
        category = unicodedata.category(character) if unicodedata.mirrored(character) else ""
        if category == "Ps" and len(opened) < _DEEPEST:
            opened.append(at)
        elif category == "Pe":
            for depth in reversed(range(len(opened))):
                # unicodedata lacks the pairs, but a closing bracket is coded just after its opening one.
                if ord(character) - ord(text[opened[depth]]) in (1, 2):
                    pairs.append((opened[depth], at))
                    del opened[depth:]
                    break
    return sorted(pairs)


def _settle_neutrals(sides: list[str], base: str) -> None:
    """N1 and N2: what has no direction takes that of its neighbours if they agree, or else the base."""
    before, start = base, 0
    for at, side in enumerate([*sides, base]):
        if side:
            sides[start:at] = [before if before == _pull(side) else base] * (at - start)
            before, start = _pull(side), at + 1
