"""Checks stored JSON data against a description of its format."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any

import voluptuous


def rule(wish: str, holds: Callable[[Any], object]) -> Callable[[Any], Any]:
    """A part of a description: the value must be `wish`, which `holds(value)` tells."""

    def check(value: Any) -> Any:
        if not holds(value):
            raise voluptuous.Invalid(f"must be {wish}, not {repr(value)[:40]}")
        return value

    return check


_KINDS: MappingProxyType[type, Callable[[Any], Any]] = MappingProxyType(
    {
        int: rule("a whole number of at least 0", lambda value: type(value) is int and value >= 0),
        bool: rule("true or false", lambda value: type(value) is bool),
        str: rule("a text", lambda value: type(value) is str),
        list: rule("a list", lambda value: type(value) is list),
        dict: rule("an object", lambda value: type(value) is dict),
    }
)


def nullable(description: object) -> Callable[[Any], Any]:
    """A part of a description: the value is null, or as `description` says."""
    schema = _schema(description)
    return lambda value: None if value is None else schema(value)


def check_format(data: object, description: object, what: str) -> Any:
    """`data`, with defaults filled in and unknown keys kept. Raises ValueError, naming the key that is wrong.

    A description is a voluptuous schema whose keys are required unless marked, and in which `int` is a
    whole number of at least 0. `what` names the whole, such as "the save".
    """
    try:
        return _schema(description)(data)
    except voluptuous.MultipleInvalid as errors:
        error = errors.errors[0]
        missing = isinstance(error, voluptuous.RequiredFieldInvalid)
        place = ".".join(str(key)[:40] for key in error.path)
        if isinstance(error, voluptuous.InclusiveInvalid):
            place, missing = place.replace("<", "one of ").replace(">", ""), True
        raise ValueError(
            f"{f'in {what}, {place}' if place else what} {'is missing' if missing else error.msg}"
        ) from None


def _schema(description: object) -> voluptuous.Schema:
    return voluptuous.Schema(_strict(description), required=True, extra=voluptuous.ALLOW_EXTRA)


def _strict(description: Any) -> Any:
    if isinstance(description, Mapping):
        keys = {
            voluptuous.Optional(str) if key is str else key: _strict(each)
            for key, each in description.items()
        }
        return voluptuous.All(_KINDS[dict], keys, required=True)
    if isinstance(description, list):
        return voluptuous.All(_KINDS[list], [_strict(each) for each in description], required=True)
    return _KINDS.get(description, description) if isinstance(description, type) else description
