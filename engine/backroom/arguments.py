"""Refuses a bad argument when it is given, while the traceback still shows the giver's line."""

import inspect
from collections.abc import Collection
from pathlib import Path

from .documents import suggest


def require_function(function: object, what: str, *parameters: str) -> None:
    """Raise TypeError unless `function` can be called with one argument for each of `parameters`."""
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
