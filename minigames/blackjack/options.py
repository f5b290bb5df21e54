"""What a host can set in `request("blackjack", ...)`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from backroom import whole_amount
from backroom.cards import parse_cards

from .config import BlackjackConfig

if TYPE_CHECKING:
    from backroom import Stage

OPTIONS = MappingProxyType(
    {
        "table": None,
        "tables": None,
        "stack": "",
        # "auto" is our arrow, for a host that knows it, and otherwise nothing.
        "reward": "auto",
        "reward_quantity": BlackjackConfig.WIN_REWARD_QUANTITY,
        "reward_min_bet": 1,
        "min_bet": 1,
        "max_bet": None,
        "coach": True,
        "count": False,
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
        if not isinstance(name, str | dict):
            raise ValueError(f"a table is a name, the path of a TOML file or a Rules, not {name!r}")
        # Imported late, so that a request for the default table is quick.
        from .rules.table_file import load_table

        rules = load_table(name)
        if rules.fixed_bets and not any(least <= bet <= (most or bet) for bet in rules.chips):
            raise ValueError(f"min_bet and max_bet rule out every bet of the table {name}: {rules.chips}")
        if 0 < rules.max_bet < least:
            raise ValueError(
                f"min_bet rules out every bet of the table {name}, whose limit is {rules.max_bet}"
            )


def reward_item(stage: "Stage") -> str | None:
    """The item that a winning round earns, if any."""
    item: str | None = stage.options["reward"]
    if item != "auto":
        return item
    if stage.saved and not stage.has_wallet:
        # The round was saved with a wallet, which the win will go to later.
        return BlackjackConfig.WIN_REWARD if stage.saved.get("has_reward") is True else None
    return BlackjackConfig.WIN_REWARD if stage.host_knows(BlackjackConfig.WIN_REWARD) else None


def offers_count(stage: "Stage") -> bool:
    """Counting beats a shoe, so for gold the table does it only if the host asks."""
    return stage.practice or bool(stage.options["count"])
