"""What can go into a save."""

import json
import os
from types import MappingProxyType
from typing import Any


def as_json(value: object, what: str) -> Any:
    """A copy of `value` as it would come back from a save. Raises ValueError if it can't be saved."""

    def plain(other: object) -> object:
        if isinstance(other, MappingProxyType):
            return dict(other)
        if isinstance(other, os.PathLike):
            return str(other)
        raise TypeError(f"a {type(other).__name__} is not")

    try:
        return json.loads(json.dumps(value, default=plain, allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"{what} must be JSON data (dict, list, str, number, bool, None): {error}") from None
