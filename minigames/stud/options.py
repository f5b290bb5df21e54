"""What a host can set in `request("stud", ...)`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from .rules.deal import check_stack
from .rules.pay_table import PayTable

# `min_bet` and `max_bet` limit the ante.
OPTIONS: Mapping[str, Any] = MappingProxyType(
    {
        "pays": MappingProxyType({}),
        "stack": "",
        "min_bet": 1,
        "max_bet": None,
        "coach": True,
    }
)


def check_options(options: Mapping[str, Any]) -> None:
    """Raise ValueError, naming the option that is wrong. The engine checks the others."""
    for name, check in (("pays", PayTable), ("stack", check_stack)):
        try:
            check(options[name])
        except ValueError as error:
            raise ValueError(f"the option {name!r}: {error}") from None
