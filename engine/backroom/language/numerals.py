"""The numbers that a text takes, and the digits that each is shown with."""

from dataclasses import KW_ONLY, dataclass
from decimal import ROUND_DOWN, Context, Decimal
from numbers import Integral
from typing import Any, NamedTuple

from .plurals import PluralRule

_SCALES = ("billion", "trillion")


class Money(int):
    """An amount for a text, which writes it in the currency's pattern and shortens billions."""

    __slots__ = ()


@dataclass(frozen=True)
class Number:
    """A number for a text, rounded to `places`: `Number(0.9375, 2, percent=True)` is 93.75% in English.

    With `signed`, a number that is not negative has a plus.
    """

    value: float | Decimal
    places: int = 0
    _: KW_ONLY
    signed: bool = False
    percent: bool = False


class Amount(str):
    """Money in English, for a label. A text that is given one writes its `value` instead."""

    value: int


class Numeral(NamedTuple):
    """A number as it is shown: a `sign`, `digits` as `format` gives them, and a `unit` such as "percent"."""

    sign: str
    digits: str
    unit: str = ""

    def category(self, rule: PluralRule) -> str:
        """The plural form of a word that it counts. CLDR goes by the digits on show: 1.0 is not 1."""
        whole, _, decimals = self.digits.strip().replace(",", "").partition(".")
        if self.unit in _SCALES:
            return rule.whole(10**9)
        if not (whole + decimals).isdecimal():
            return rule.general
        # No rule looks at more than the last digits, and int() refuses thousands of them.
        return rule.category(int(whole if len(whole) < 10 else f"1{whole[-9:]}"), decimals)


def numeral_of(value: Any, spec: str = "") -> Numeral | None:
    """How a number is shown, by a placeholder's `spec` if it has one. None for a string or anything else."""
    if isinstance(value, Amount):
        return _shortened(value.value)
    if isinstance(value, Money) and not spec:
        return _shortened(value)
    if isinstance(value, Number):
        rounded = Decimal(f"{value.value * (100 if value.percent else 1):.{value.places}f}")
        sign = "−" if rounded < 0 else "+" * value.signed
        return Numeral(sign, f"{rounded.copy_abs():,f}", "percent" * value.percent)
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal | Integral):
        return None
    shown = format(value, spec or ",")
    digits = shown.lstrip("+-")
    return Numeral(shown.removesuffix(digits), digits.removesuffix("%"), "percent" * shown.endswith("%"))


def count_of(value: object) -> Numeral | None:
    """What a plural agrees with: a number, or a string of digits alone, such as "007"."""
    if isinstance(value, Numeral):
        return value
    return Numeral("", value) if type(value) is str and value.isdecimal() else numeral_of(value)


def _shortened(amount: int) -> Numeral:
    sign, size = "-" * (amount < 0), abs(amount)
    if size < 10**9:
        return Numeral(sign, f"{size:,}")
    short = Context(prec=3, rounding=ROUND_DOWN).create_decimal(Decimal(size))
    group = short.adjusted() // 3
    if group - 3 < len(_SCALES):
        return Numeral(sign, f"{short.scaleb(-3 * group):f}", _SCALES[group - 3])
    return Numeral(sign, f"{short:.2e}".replace("e+", "e"))


def format_amount(amount: int) -> str:
    """`amount` in English, in at most 15 characters, rounded down: "12,500", "3.25 billion", "1.20e30"."""
    sign, digits, unit = _shortened(amount)
    written = Amount(f"{sign}{digits} {unit}".rstrip())
    written.value = amount
    return written
