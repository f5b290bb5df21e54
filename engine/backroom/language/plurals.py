"""Which form of a word goes with a number. The categories and their rules are those of Unicode CLDR."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from ..documents import suggest

CATEGORIES = ("zero", "one", "two", "few", "many", "other")


class PluralRule(NamedTuple):
    """The category of a whole number; and of a number with decimals, given its whole part and decimals.

    With `by_value`, 1.0 counts as 1 does.
    """

    whole: Callable[[int], str]
    fraction: Callable[[int, str], str] = lambda n, decimals: "other"
    by_value: bool = False

    def category(self, whole: int, decimals: str) -> str:
        is_whole = not (decimals.strip("0") if self.by_value else decimals)
        return self.whole(whole) if is_whole else self.fraction(whole, decimals)

    @property
    def general(self) -> str:
        """The category for a word that stands with no number."""
        return self.whole(1000)


def _one(n: int) -> str:
    return "one" if n == 1 else "other"


def _up_to_one(n: int) -> str:
    return "one" if n <= 1 else "other"


def _with_millions(rule: Callable[[int], str]) -> Callable[[int], str]:
    return lambda n: "many" if n and n % 10**6 == 0 else rule(n)


def _ends_in(n: int, first: int, last: int) -> bool:
    """Whether the last digit is in this range. The teens never count."""
    return first <= n % 10 <= last and not 11 <= n % 100 <= 19


def _russian(n: int) -> str:
    return "one" if _ends_in(n, 1, 1) else "few" if _ends_in(n, 2, 4) else "many"


def _polish(n: int) -> str:
    return "one" if n == 1 else "few" if _ends_in(n, 2, 4) else "many"


def _serbian(n: int) -> str:
    return "one" if _ends_in(n, 1, 1) else "few" if _ends_in(n, 2, 4) else "other"


def _czech(n: int) -> str:
    return "few" if 2 <= n <= 4 else _one(n)


def _slovene(n: int) -> str:
    return {1: "one", 2: "two", 3: "few", 4: "few"}.get(n % 100, "other")


def _lithuanian(n: int) -> str:
    return "one" if _ends_in(n, 1, 1) else "few" if _ends_in(n, 2, 9) else "other"


def _latvian(n: int) -> str:
    return "one" if _ends_in(n, 1, 1) else "other" if _ends_in(n, 2, 9) else "zero"


def _latvian_fraction(n: int, decimals: str) -> str:
    last = int(decimals)
    if len(decimals) == 2 and 11 <= last <= 19:
        return "zero"
    return "one" if last % 10 == 1 else "other"


def _icelandic(n: int) -> str:
    return "one" if _ends_in(n, 1, 1) else "other"


def _romanian(n: int) -> str:
    return "one" if n == 1 else "few" if n == 0 or 1 <= n % 100 <= 19 else "other"


def _arabic(n: int) -> str:
    return CATEGORIES[n] if n <= 2 else "few" if 3 <= n % 100 <= 10 else "many" if n % 100 > 10 else "other"


def _hebrew(n: int) -> str:
    return "two" if n == 2 else _one(n)


def _irish(n: int) -> str:
    return "few" if 3 <= n <= 6 else "many" if 7 <= n <= 10 else _hebrew(n)


def _welsh(n: int) -> str:
    return {0: "zero", 1: "one", 2: "two", 3: "few", 6: "many"}.get(n, "other")


_FAMILIES = (
    ("id ja km ko lo ms my th yue zh", PluralRule(lambda n: "other")),
    ("de en et fi nl sv sw ur", PluralRule(_one)),
    ("af az bg el eo eu hu ka kk nb nn no sq ta te tr uz", PluralRule(_one, by_value=True)),
    ("da", PluralRule(_one, lambda n, _: _up_to_one(n), by_value=True)),
    ("ca gl it pt-pt", PluralRule(_with_millions(_one))),
    ("es", PluralRule(_with_millions(_one), by_value=True)),
    ("fr pt", PluralRule(_with_millions(_up_to_one), lambda n, _: _up_to_one(n))),
    ("hy", PluralRule(_up_to_one, lambda n, _: _up_to_one(n))),
    ("am bn fa gu hi kn vi", PluralRule(_up_to_one, lambda n, _: "other" if n else "one", by_value=True)),
    ("ru uk", PluralRule(_russian)),
    ("be", PluralRule(_russian, by_value=True)),
    ("pl", PluralRule(_polish)),
    ("bs hr sr", PluralRule(_serbian, lambda _, decimals: _serbian(int(decimals)))),
    ("cs sk", PluralRule(_czech, lambda n, _: "many")),
    ("sl", PluralRule(_slovene, lambda n, _: "few")),
    ("lt", PluralRule(_lithuanian, lambda n, _: "many", by_value=True)),
    ("lv", PluralRule(_latvian, _latvian_fraction, by_value=True)),
    ("is", PluralRule(_icelandic, lambda _, decimals: _icelandic(int(decimals.rstrip("0"))), by_value=True)),
    ("mk", PluralRule(_icelandic, lambda _, decimals: _icelandic(int(decimals)))),
    ("ro", PluralRule(_romanian, lambda n, _: "few")),
    ("ar", PluralRule(_arabic, by_value=True)),
    ("he", PluralRule(_hebrew, lambda n, _: "other" if n else "one")),
    ("ga", PluralRule(_irish, by_value=True)),
    ("cy", PluralRule(_welsh, by_value=True)),
)
RULES = MappingProxyType({code: rule for codes, rule in _FAMILIES for code in codes.split()})


def plural_rule(language: object) -> PluralRule:
    """The rule for a code such as "pl" or "pt-BR". Raises ValueError if there is none."""
    code = str(language).lower().replace("_", "-")
    if rule := RULES.get(code) or RULES.get(code.partition("-")[0]):
        return rule
    raise ValueError(
        f"there is no plural rule for the language {language!r}. "
        f"Name one that counts as yours does: {', '.join(sorted(RULES))}."
    )


def check_categories(forms: Mapping[str, object], what: str) -> None:
    """Raise ValueError unless the keys are plural categories, with "other" among them."""
    for category in forms:
        if category not in CATEGORIES:
            raise ValueError(
                f"{what} has {category!r}, which is no plural form. {suggest(category, CATEGORIES)}"
            )
    if "other" not in forms:
        raise ValueError(f'{what} needs the form "other", which stands in for any that is missing')
