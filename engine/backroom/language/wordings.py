"""Checks and splits a text: a string with placeholders, or a dict of plural forms."""

from collections.abc import Iterator, Mapping, Set
from string import Formatter
from typing import Any, NamedTuple, TypeAlias

from .numerals import count_of
from .plurals import PluralRule, check_categories

CURRENCY = frozenset({"{currency}", "{Currency}"})
Wording: TypeAlias = str | Mapping[str, Any]
# Among the forms, it names the placeholder whose number chooses one.
_BY = "by"


class Part(NamedTuple):
    """Some words, and the placeholder after them, if any: its `name`, its whole, and its `spec`."""

    words: str
    name: str
    placeholder: str
    spec: str = ""


def split(template: str) -> list[Part]:
    """Raises ValueError at a stray brace."""
    parts, words = [], ""
    for literal, name, spec, conversion in Formatter().parse(template):
        words += literal
        if name is not None:
            suffix = (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
            parts.append(Part(words, name, f"{{{name}{suffix}}}", spec or ""))
            words = ""
    return [*parts, Part(words, "", "")] if words else parts


def placeholders(template: str) -> set[str]:
    return {part.placeholder for part in split(template) if part.placeholder}


def escape(words: str) -> str:
    """The template that says exactly `words`."""
    return words.replace("{", "{{").replace("}", "}}")


def check_placeholders(template: str, allowed: Set[str], what: str) -> None:
    """Raise ValueError unless `template` has only those that are `allowed`, and the currency's."""
    try:
        used = placeholders(template)
    except ValueError as error:
        raise ValueError(f"{what} has a stray brace; double it: {error}") from None
    if used - allowed - CURRENCY:
        raise ValueError(f"{what} can use only these placeholders: {', '.join(sorted(allowed | CURRENCY))}")


def templates_in(wording: Wording) -> Iterator[str]:
    if isinstance(wording, str):
        yield wording
        return
    for category, form in wording.items():
        if category != _BY:
            yield from templates_in(form)


def without_empty_forms(wording: Wording) -> Wording:
    """It is itself empty if its form "other" is."""
    if isinstance(wording, str):
        return wording
    forms = {category: kept for category, form in wording.items() if (kept := without_empty_forms(form))}
    return forms if "other" in forms else ""


def value_of(part: Part, values: Mapping[str, object]) -> object:
    """What a placeholder stands for, which may be an attribute or an item, as in `{hand.total}`."""
    return values[part.name] if part.name in values else Formatter().get_field(part.name, (), values)[0]


def choose_form(wording: Wording, values: Mapping[str, object], rule: PluralRule) -> str:
    """The form for the number named by "by", or else for the first number in the form "other"."""
    while not isinstance(wording, str):
        if _BY in wording:
            names = [wording[_BY]]
        else:
            names = [*(part.name for part in split(next(templates_in(wording["other"])))), *values]
        number = next(filter(None, (count_of(values.get(name)) for name in names)), None)
        wording = wording.get(number.category(rule) if number else rule.general, wording["other"])
    return wording


def check_shape(wording: object, what: str) -> None:
    """Raise ValueError unless it is a `Wording`."""
    if isinstance(wording, Mapping):
        forms = {category: form for category, form in wording.items() if category != _BY}
        check_categories(forms, what)
        for form in forms.values():
            check_shape(form, what)
    elif not isinstance(wording, str):
        raise ValueError(f"{what} must be a string, or a dict of plural forms, not {wording!r}")


def check_wording(wording: Any, original: Wording, what: str) -> None:
    """Raise ValueError unless `wording` can be filled in wherever `original` can."""
    if isinstance(wording, str) and "{" not in wording and "}" not in wording:
        return
    check_shape(wording, what)
    names = {part.name for template in templates_in(original) for part in split(template) if part.name}
    names.update(map(str, _choosers(original)))
    allowed = {f"{{{name}}}" for name in names}.union(*map(placeholders, templates_in(original)))
    for template in templates_in(wording):
        check_placeholders(template, allowed, what)
    for name in _choosers(wording):
        if not isinstance(name, str) or name not in names:
            known = ", ".join(sorted(names)) or "none"
            raise ValueError(f'{what} has "by": {name!r}, which is not one of its placeholders: {known}')


def _choosers(wording: Wording) -> Iterator[object]:
    if not isinstance(wording, str):
        for category, form in wording.items():
            yield from [form] if category == _BY else _choosers(form)
