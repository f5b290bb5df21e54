"""Names that change with the number before them: money, and items."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass

from ..arguments import require_type
from .plurals import check_categories
from .wordings import check_placeholders, placeholders


class Noun(str):
    """A name in the singular, which a text puts in the form that its number calls for."""

    forms: Mapping[str, str]


def noun(name: str | Mapping[str, str]) -> Noun:
    """From one name for any number, or from a name for each plural category."""
    forms = {"other": name} if isinstance(name, str) else name
    word = Noun(forms.get("one", forms["other"]))
    word.forms = forms
    return word


def check_noun(name: object, what: str) -> None:
    """Raise ValueError unless `noun` takes `name`."""
    if isinstance(name, Mapping) and all(isinstance(form, str) for form in name.values()):
        check_categories(name, what)
    elif not isinstance(name, str):
        raise ValueError(
            f'{what} must be a string, or one for each plural form such as "other", not {name!r}'
        )


@dataclass(frozen=True)
class Currency:
    """What a host calls its money: `Currency("crown", "crowns")`, or `Currency("$", pattern="${amount}")`.

    For more than two forms, `many` is a dict such as `{"few": "złote", "other": "złotych"}`.
    `pattern` is how every amount is written; it has `{amount}`, and may have `{currency}`.
    `caps` is the name as it begins a line, if that is not the plural with a capital.
    """

    one: str
    many: str | Mapping[str, str] | None = None
    _: KW_ONLY
    pattern: str | None = None
    caps: str | Mapping[str, str] | None = None

    def __post_init__(self) -> None:
        require_type(self.one, str, 'a currency is a name such as "gold", or a Currency', ValueError)
        if self.many is not None:
            check_noun(self.many, "a Currency's many")
        if self.caps is not None:
            check_noun(self.caps, "a Currency's caps")
        if self.pattern is not None:
            if isinstance(self.pattern, str):
                check_placeholders(self.pattern, {"{amount}"}, "a Currency's pattern")
            if not isinstance(self.pattern, str) or "{amount}" not in placeholders(self.pattern):
                raise ValueError(
                    f'a Currency\'s pattern needs {{amount}}, as in "${{amount}}"; it is {self.pattern!r}'
                )


def currency_nouns(currency: Currency, language: str) -> dict[str, Noun]:
    """What `{currency}` and `{Currency}` stand for."""
    many = currency.one if currency.many is None else currency.many
    name = noun({"one": currency.one, **noun(many).forms})
    dotted = {ord("i"): "İ"} if language[:2].lower() in ("tr", "az") else {}
    caps = {category: form[:1].translate(dotted).title() + form[1:] for category, form in name.forms.items()}
    return {"currency": name, "Currency": noun(currency.caps or caps)}
