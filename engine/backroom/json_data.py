"""What can go into a save."""

import json
import os
from typing import Any


def as_json(value: object, what: str) -> Any:
    """A copy of `value` as it would come back from a save. Raises ValueError if it can't be saved."""

    def path_only(other: object) -> str:
        if isinstance(other, os.PathLike):
            return str(other)
        raise TypeError(f"a {type(other).__name__} is not")

    try:
        return json.loads(json.dumps(value, default=path_only, allow_nan=False))
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"{what} must be JSON data (dict, list, str, number, bool, None): {error}") from None
