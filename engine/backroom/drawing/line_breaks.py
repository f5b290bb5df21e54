"""Finds where a paragraph may be broken into lines."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from .characters import NO_BREAK_SPACES, has_no_width, is_mark, joins_pictures

# Chinese and Japanese. Korean is left out, since it breaks at its spaces.
_UNSPACED = re.compile(
    "[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe10-\ufe1f\ufe30-\ufe6f\uff00-\uff9f\uffe0-\uffe6"
    "\U0001b000-\U0001b2ff\U00020000-\U0003ffff]"
)
_NEVER_FIRST = frozenset(
    "!%,.:;?°‰℃·…‥‼⁇⁈⁉‐–、。，．・：；！？％｡､･﹐﹑﹒﹔﹕﹖﹗〜～゠ーｰ々〻ゝゞヽヾ゛゜"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿｧｨｩｪｫｬｭｮｯ"
)
_NEVER_LAST = frozenset("$£¥€＄￡￥＃")
# French has a space before ! ? : ; % and », and after «. German turns those quotes round, and has none.
_GLUED_SPACE = re.compile(r"(?<=\S) (?=[!?:;%»]+(?!\w))|(?<=«)(?<!\S«) ")
_HYPHENS = "-‐–"
_AFTER_HYPHEN = re.compile(rf"(?<=[^\W\d][{_HYPHENS}])(?=[^\W\d])")


def glue_spaces(paragraph: str) -> str:
    """Make a no-break space of each space at which no line may end."""
    return _GLUED_SPACE.sub("\xa0", paragraph)


def plain_pieces(paragraph: str) -> Iterator[tuple[str, str]]:
    """What plain text may be broken into, each after the space, if any, that leads it."""
    for word in glue_spaces(paragraph).split(" "):
        for place, piece in enumerate(_AFTER_HYPHEN.split(word)):
            yield "" if place else " ", piece.replace("\xa0", " ")


def break_lines(paragraph: str, fits: Callable[[str], bool], longest: int) -> Iterator[str]:
    """The fullest lines that `fits` accepts. It is shown no more than `longest` letters at once."""
    clusters, bases = _clusters(glue_spaces(paragraph).replace("\u3000", " "))
    is_strict = _UNSPACED.search(paragraph) is not None
    breaks, cuts = _breaks(clusters, bases, is_strict)
    start, usual = 0, longest // 8

    def line_to(end: int) -> str:
        while end > start and bases[end - 1] == " ":
            end -= 1
        return "".join(clusters[start:end])

    while start < len(clusters):
        for ends in (breaks, cuts, range(len(clusters) + 1)):
            near = ends[bisect_right(ends, start) : bisect_right(ends, start + longest)]
            guess = bisect_right(near, start + usual) - 1
            if count := _leading(near, lambda end: fits(line_to(end)), guess):
                end = near[count - 1]
                break
        else:
            end = start + 1
        yield line_to(end)
        start, usual = end, end - start
        while start < len(clusters) and bases[start] == " ":
            start += 1


def _leading(ends: Sequence[int], holds: Callable[[int], bool], guess: int) -> int:
    """How many of the first `ends` hold. Measuring is slow, so the search widens from a guess."""
    low, high, step = 0, len(ends), 1
    at = max(0, guess)
    while low <= at < high:
        if holds(ends[at]):
            low, at = at + 1, at + step
        else:
            high, at = at, at - step
        step *= 2
    return bisect_left(ends, True, low, high, key=lambda end: not holds(end))


def _clusters(text: str) -> tuple[list[str], list[str]]:
    """The pieces that are never parted, and the character that each is built on."""
    starts: list[int] = []
    bases: list[str] = []
    waiting = None
    for at, character in enumerate(text):
        is_after_letter = bool(bases) and bases[-1] != " "
        if has_no_width(character):
            # After a space it steers what follows, and would be lost with the space at a break.
            if not is_after_letter and waiting is None:
                waiting = at
        elif not (is_after_letter and (is_mark(character) or joins_pictures(text[at - 1 : at + 1]))):
            starts.append(at if waiting is None else waiting)
            bases.append(character)
            waiting = None
    return [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=False)], bases


def _breaks(clusters: list[str], bases: list[str], is_strict: bool) -> tuple[list[int], list[int]]:
    """Where a line may end, and where it may if a word is too long for it."""
    breaks, cuts = [], []
    shown = [at for at, base in enumerate(bases) if base != " "]
    for left, right in pairwise(shown):
        before, after, is_spaced = bases[left], bases[right], right > left + 1
        if (is_strict or not is_spaced) and (_is_opening(before) or _is_closing(after)):
            continue
        if is_spaced or "\u200b" in clusters[left]:
            breaks.append(left + 1)
        elif _is_glued(clusters[left], after):
            continue
        elif ((_UNSPACED.match(before) or _UNSPACED.match(after)) and not _is_inseparable(before, after)) or (
            left and _AFTER_HYPHEN.match(bases[left - 1] + before + after, 2)
        ):
            breaks.append(right)
        cuts.append(left + 1)
    end = shown[-1] + 1 if shown else len(clusters)
    return [*breaks, end], [*cuts, end]


def _is_opening(character: str) -> bool:
    return character in _NEVER_LAST or unicodedata.category(character) in ("Ps", "Pi")


def _is_closing(character: str) -> bool:
    return character in _NEVER_FIRST or unicodedata.category(character) in ("Pe", "Pf")


def _is_glued(cluster: str, after: str) -> bool:
    return cluster[0] in NO_BREAK_SPACES or after in NO_BREAK_SPACES or cluster[-1] in "\u2060\ufeff\u200d"


def _is_inseparable(before: str, after: str) -> bool:
    """Whether they are parts of one number in full-width digits."""
    return after.isdecimal() and (before.isdecimal() or before in "．＋－−+-")
