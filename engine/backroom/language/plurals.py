"""Which form of a word goes with a number. The categories and their rules are those of Unicode CLDR."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from ..documents import suggest

CATEGORIES = ("zero", "one", "two", "few", "many", "other")


class PluralRule(NamedTuple):
    """The category of a whole number; and of a number with decimals, given its whole part and decimals."""

    whole: Callable[[int], str]
    fraction: Callable[[int, str], str] = lambda n, decimals: "other"

    @property
    def general(self) -> str:
        """The category for a word that stands with no number, or with billions."""
        return self.whole(10**9)


def _one(n: int) -> str:
    return "one" if n == 1 else "other"


def _up_to_one(n: int) -> str:
    return "one" if n <= 1 else "other"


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
    ("af az bg ca da de el en eo es et eu fi gl hu it ka kk nb nl nn no pt-pt", PluralRule(_one)),
    ("sq sv sw ta te tr ur uz", PluralRule(_one)),
    ("fr hy pt", PluralRule(_up_to_one, lambda n, _: _up_to_one(n))),
    ("am bn fa gu hi kn vi", PluralRule(_up_to_one, lambda n, _: "other" if n else "one")),
    ("be ru uk", PluralRule(_russian)),
    ("pl", PluralRule(_polish)),
    ("bs hr sr", PluralRule(_serbian)),
    ("cs sk", PluralRule(_czech, lambda n, _: "many")),
    ("sl", PluralRule(_slovene, lambda n, _: "few")),
    ("lt", PluralRule(_lithuanian, lambda n, _: "many")),
    ("lv", PluralRule(_latvian)),
    ("is mk", PluralRule(_icelandic)),
    ("ro", PluralRule(_romanian, lambda n, _: "few")),
    ("ar", PluralRule(_arabic)),
    ("he", PluralRule(_hebrew, lambda n, _: "other" if n else "one")),
    ("ga", PluralRule(_irish)),
    ("cy", PluralRule(_welsh)),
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
