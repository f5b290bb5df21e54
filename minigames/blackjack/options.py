"""What a host can set in `request("blackjack", ...)`."""

from collections.abc import Mapping
from fnmatch import fnmatch
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from backroom import whole_amount
from backroom.cards import parse_cards

from .config import BlackjackConfig
from .texts import TEXTS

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


def unused_texts(options: Mapping[str, Any]) -> set[str]:
    """The keys of the texts that none of the tables in `options` shows, when it is played for gold."""
    from .rules.table_file import load_table

    names = [*filter(None, [options["table"]]), *(options["tables"] or ())]
    tables = [load_table(name) for name in names or ["classic"]]
    shown = {
        "coach*": options["coach"],
        "*_count count": options["count"],
        "tables tables_title brief_[!d]* brief_double": len(tables) > 1,
        "*double*": any(rules.double != "none" for rules in tables),
        "*split* part_hand": any(rules.max_hands > 1 for rules in tables),
        "*surrender*": any(rules.surrender for rules in tables),
        "*insur* *decline": any(rules.insurance for rules in tables),
        "*watch* bot_total help_bot": any(rules.bot_hits_below for rules in tables),
        "*bank bank_* pot": any(rules.house_bank for rules in tables),
        "*_ties tie_lost": any(rules.dealer_wins_ties for rules in tables),
        "*_face_up": any(rules.face_up for rules in tables),
        "*_hits": any(rules.dealer_hits_soft_17 for rules in tables),
        "*_free": any(rules.free_play for rules in tables),
        "*_no_naturals": not all(rules.naturals for rules in tables),
    }
    patterns = [pattern for keys, is_shown in shown.items() if not is_shown for pattern in keys.split()]
    titles = {f"table_{rules.name}{ending}" for rules in tables for ending in ("", "_caps")}
    return {key for key in TEXTS if any(fnmatch(key, each) for each in ("table_*", *patterns))} - titles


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
