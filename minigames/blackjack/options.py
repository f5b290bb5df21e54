"""What a host can set in `request("blackjack", ...)`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from backroom import whole_amount
from backroom.cards import parse_cards

from .config import BlackjackConfig

OPTIONS = MappingProxyType(
    {
        "table": None,
        "tables": None,
        "stack": "",
        "reward": str(BlackjackConfig.WIN_REWARD),
        "reward_quantity": BlackjackConfig.WIN_REWARD_QUANTITY,
        "reward_min_bet": 1,
        "min_bet": 1,
        "max_bet": None,
        "coach": True,
    }
)


def check_options(options: Mapping[str, Any]) -> None:
    """Raise ValueError, naming the option that is wrong."""
    parse_cards(options["stack"])
    whole_amount(options["reward_quantity"], "reward_quantity")
    whole_amount(options["reward_min_bet"], "reward_min_bet")
    least, most = options["min_bet"], options["max_bet"]
    table, tables = options["table"], options["tables"]
    if tables is not None and (not isinstance(tables, list) or not tables):
        raise ValueError(f'tables is a list of tables, such as ["classic", "vegas"], not {tables!r}')
    for name in ([] if table is None else [table]) + (tables or []):
        if not isinstance(name, str):
            raise ValueError(f"a table is a name or the path of a TOML file, not {name!r}")
        # Imported late, so that a request for the default table is quick.
        from .rules.table_file import load_table

        rules = load_table(name)
        if rules.fixed_bets and not any(least <= bet <= (most or bet) for bet in rules.chips):
            raise ValueError(f"min_bet and max_bet rule out every bet of the table {name}: {rules.chips}")
