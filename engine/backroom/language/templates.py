"""The placeholders in a text."""

from collections.abc import Set
from string import Formatter
from typing import NamedTuple

CURRENCY = frozenset({"{currency}", "{Currency}"})


class Part(NamedTuple):
    """Some words, and the placeholder after them, if any: its `name`, and all of it as it is written."""

    words: str
    name: str
    placeholder: str


def split(template: str) -> list[Part]:
    """Raises ValueError at a stray brace."""
    parts, words = [], ""
    for literal, name, spec, conversion in Formatter().parse(template):
        words += literal
        if name is not None:
            suffix = (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
            parts.append(Part(words, name, f"{{{name}{suffix}}}"))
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
