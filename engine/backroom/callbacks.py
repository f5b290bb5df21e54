"""Refuses a bad callback when it is given, while the traceback still shows the giver's line."""

import inspect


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
