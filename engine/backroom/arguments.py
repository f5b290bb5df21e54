"""Checks arguments when they are given, so that a traceback shows the caller's line.

Stored data is checked by `formats`.
"""

import inspect
import math
from collections.abc import Collection
from pathlib import Path
from types import FunctionType, MethodType, UnionType
from typing import Any

from .documents import suggest


def require(holds: object, wish: str, value: object, error: type[Exception] = TypeError) -> None:
    """Raise `error` unless `holds`. Its message is the `wish`, and the `value` that was given."""
    if not holds:
        raise error(f"{wish}, not {value!r}")


def require_type(
    value: object, kind: type | UnionType, wish: str, error: type[Exception] = TypeError
) -> None:
    """`require` that `value` is of this kind."""
    require(isinstance(value, kind), wish, value, error)


def require_list(values: object, kind: type, wish: str) -> None:
    """`require` a list or a tuple of values of this kind."""
    require(isinstance(values, list | tuple) and all(isinstance(each, kind) for each in values), wish, values)


def require_pair(value: Any, what: str) -> None:
    """Raise TypeError unless `value` is a point or a size."""
    try:
        x, y = value
        math.hypot(x, y)
    except (TypeError, ValueError):
        raise TypeError(f"{what} is two numbers, such as (640, 360), not {value!r}") from None


def whole_amount(amount: object, what: str, least: int = 0) -> int:
    """Return `amount`, if it is an int of at least `least`. Anything else, `True` too, raises ValueError."""
    if type(amount) is int and amount >= least:
        return amount
    raise ValueError(f"{what} must be a whole number of at least {least}, not {amount!r}")


def require_function(function: object, what: str, *parameters: str) -> None:
    """Raise TypeError unless `function` can be called with one argument for each of `parameters`."""
    # `inspect` is slow, and a screen has dozens of callbacks.
    is_bound = type(function) is MethodType
    if type(plain := getattr(function, "__func__", None) if is_bound else function) is FunctionType:
        code = plain.__code__
        if code.co_argcount == len(parameters) + is_bound and not code.co_kwonlyargcount:
            return
    wish = f"{what} must be a function that takes ({', '.join(parameters)})"
    if not callable(function):
        raise TypeError(f"{wish}, not {function!r}")
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        # Many built-in functions do not tell.
        return
    try:
        signature.bind(*parameters)
    except TypeError:
        raise TypeError(f"{wish}, but this one takes ({', '.join(signature.parameters)})") from None


def require_optional_function(function: object, what: str, *parameters: str) -> None:
    """`require_function`, for a callback that may be None."""
    if function is not None:
        require_function(function, what, *parameters)


def require_flag(flag: object, what: str) -> bool:
    """`flag` as a bool. Raises TypeError for a text, since even "false" would count as true."""
    if isinstance(flag, str | bytes):
        raise TypeError(f"{what} is True or False, not {flag!r}")
    return bool(flag)


def require_one_of(word: object, known: Collection[str], what: str) -> None:
    """Raise ValueError, with the nearest names, unless `word` is among those `known`."""
    if not isinstance(word, str) or word not in known:
        raise ValueError(f"there is no {what} {word!r}. {suggest(str(word), known)}")


def require_attribute(owner: object, name: str, known: Collection[str]) -> None:
    """Raise AttributeError unless `name` is private or `known`: assigning it would do nothing."""
    if name[0] != "_" and name not in known:
        raise AttributeError(f"a {type(owner).__name__} has no attribute {name!r}. {suggest(name, known)}")


def require_folder(folder: Path, what: str) -> None:
    """Raise ValueError, with the nearest names beside it, unless `folder` is one."""
    if not folder.is_dir():
        beside = [each.name for each in folder.parent.glob("*") if each.is_dir()]
        near = f" {suggest(folder.name, beside)}" if beside else ""
        raise ValueError(f"{what} names {folder}, which is not a folder.{near}")
