"""Numbers as code writes them, in English, taken apart so that a text can write them anew."""

import re
from typing import NamedTuple

from .plurals import PluralRule

SCALES = ("billion", "trillion")
_NUMERAL = re.compile(
    r"(?P<sign>[-+−]?)(?P<whole>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?P<rest>(?:\.[0-9]+)?(?:e[0-9]+)?)"
    rf"(?: (?P<scale>{'|'.join(SCALES)})|(?P<percent>%))?"
)


class Amount(str):
    """A number that is money, so that a text writes it in the currency's pattern."""

    __slots__ = ()


class Verbatim(str):
    """A number that is already in the player's language: German "1.000" must not be read as English."""

    __slots__ = ()


class Numeral(NamedTuple):
    """ "-1,200.5%" has a `sign`, a `whole` part, the `rest` of its digits and the `unit` "percent"."""

    sign: str
    whole: str
    rest: str
    unit: str

    def category(self, rule: PluralRule) -> str:
        """The plural form of a word that it counts."""
        if self.unit in SCALES or "e" in self.rest:
            return rule.general
        # No rule looks at more than the last digits, and int() refuses thousands of them.
        digits = self.whole.replace(",", "")
        whole = int(digits if len(digits) < 10 else f"1{digits[-9:]}")
        return rule.fraction(whole) if self.rest else rule.whole(whole)

    def digits(self, thousands: str, decimal: str) -> str:
        """Without its sign and its unit."""
        return self.whole.replace(",", thousands) + self.rest.replace(".", decimal)


def read_numeral(value: object) -> Numeral | None:
    """None unless all of `value` is a number, such as 7, "+0.5", "12,500", "75%" or "3.25 billion"."""
    found = None if isinstance(value, Verbatim) else _NUMERAL.fullmatch(str(value))
    if found is None:
        return None
    unit = "percent" if found["percent"] else found["scale"] or ""
    return Numeral(found["sign"], found["whole"], found["rest"], unit)
