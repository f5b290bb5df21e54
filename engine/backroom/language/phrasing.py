"""Fills in a text's placeholders, so that its numbers, nouns and money read as the language has them."""

import re
from collections.abc import Mapping

from .nouns import Currency, Noun, currency_nouns
from .numerals import Amount, Money, Numeral, count_of, numeral_of
from .plurals import plural_rule
from .wordings import CURRENCY, Part, Wording, choose_form, split, value_of

_END_OF_CLAUSE = re.compile(r"[.,:;!?\n。、，：！？،]")
Values = Mapping[str, object]


class Phrasing:
    """Takes the language from the `format_` keys of `texts`."""

    def __init__(self, texts: Mapping[str, Wording], currency: Currency) -> None:
        self._texts = texts
        self._rule = plural_rule(texts["format_plurals"])
        self._separators = {ord(","): str(texts["format_thousands"]), ord("."): str(texts["format_decimal"])}
        self._pattern = currency.pattern
        self._names = currency_nouns(currency, str(texts["format_plurals"]))
        self._parts: dict[str, list[Part]] = {}

    def fill(self, wording: Wording, values: Values) -> str:
        parts = self._split(choose_form(wording, values, self._rule))
        values = {**self._names, **values}
        money: set[str] = set()
        if self._pattern:
            parts, money = _without_currency(parts, values)
        return self._join(parts, values, money)

    def _split(self, template: str) -> list[Part]:
        if template not in self._parts:
            self._parts[template] = split(template)
        return self._parts[template]

    def _join(self, parts: list[Part], values: Values, money: set[str], count: Numeral | None = None) -> str:
        """A noun agrees with the last number in its clause, which at the start is `count`."""
        pieces = []
        for part in parts:
            pieces.append(part.words)
            if not part.placeholder:
                continue
            if count and _END_OF_CLAUSE.search(part.words):
                count = None
            value = value_of(part, values)
            if isinstance(value, Noun) and part.placeholder == f"{{{part.name}}}":
                category = count.category(self._rule) if count else self._rule.general
                shown = value.forms.get(category, value.forms["other"])
            elif "!" not in part.placeholder and (numeral := numeral_of(value, part.spec)):
                count, shown = numeral, numeral.sign + self._write(numeral, is_money=part.name in money)
                shown = format(shown, part.spec) if isinstance(value, Amount) else shown
            else:
                count, shown = count_of(value) or count, part.placeholder.format_map(values)
            pieces.append(shown)
        return "".join(pieces)

    def _write(self, numeral: Numeral, is_money: bool) -> str:
        written = numeral.digits.translate(self._separators)
        if numeral.unit:
            wording = self._texts[f"format_{numeral.unit}"]
            form = choose_form(wording, {"number": numeral._replace(unit="")}, self._rule)
            written = self._around(form, "number", written, numeral)
        return (
            self._around(self._pattern, "amount", written, numeral) if is_money and self._pattern else written
        )

    def _around(self, template: str, name: str, written: str, numeral: Numeral) -> str:
        return self._join(self._split(template), {**self._names, name: written}, set(), numeral)


def _without_currency(parts: list[Part], values: Values) -> tuple[list[Part], set[str]]:
    """`parts`, less the currency's name where it is beside a number; and the names of all that is money."""
    money = {name for name, value in values.items() if isinstance(value, Money | Amount)}
    kept: list[Part] = []
    for part in parts:
        last = kept[-1] if kept else Part("", "", "")
        if part.placeholder in CURRENCY and not part.words.strip() and numeral_of(values.get(last.name)):
            money.add(last.name)
        elif last.placeholder in CURRENCY and part.words.strip() in ("", ":", "：") and part.name in money:
            kept[-1] = part._replace(words=last.words)
        else:
            kept.append(part)
    return kept, money
