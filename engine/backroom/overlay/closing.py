"""Closes the account of an opening, and makes its result."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..economy.ledger import Ledger
from ..economy.records import RecordBooks
from ..economy.rounds import Round, Tally
from ..economy.wallet import GoldWallet
from ..plugins.house import House
from ..texts import Texts
from .host_state import HostState
from .houses import give_prize
from .payouts import describe_shortfall
from .snapshot import SavedRound


@dataclass(frozen=True)
class MinigameResult:
    """`gold` is the net change to the wallet, `items` what was added to it, and `value` the minigame's own.

    `error` is the traceback of a fault, or None. `summary` is a sentence to show the player, if
    something happened that they have not seen; `undelivered` holds the items that did not fit, and
    `dropped` is the gold that the wallet was paid and does not hold, because its `give` silently left
    some out. What is over a `Purse`'s cap is not dropped: it stays owed.
    `spent` holds the items that the minigame took as costs, and `rounds` each `Round` of the sitting.
    `is_open` is set if `play` returned at QUIT with the minigame still open.
    """

    name: str
    gold: int = 0
    items: dict[str, int] = field(default_factory=dict)
    value: Any = None
    error: str | None = None
    summary: str = ""
    undelivered: dict[str, int] = field(default_factory=dict)
    dropped: int = 0
    spent: dict[str, int] = field(default_factory=dict)
    rounds: tuple[Round, ...] = ()
    is_open: bool = False


def close_account(outcome: MinigameResult, ledger: Ledger, text: Texts, host: HostState) -> MinigameResult:
    """Return the open stakes, pay what is owed, and add all that to `outcome`. The rest stays owed."""
    ledger.on_owed = lambda: None
    ledger.refund()
    ledger.owed.take_over(host.owed)
    try:
        last = ledger.deliver()
        # Items that did not fit earlier were told of then. Gold that is gone is told of again.
        unseen = replace(last, dropped=ledger.total.dropped)
        remarks = describe_shortfall(unseen, ledger, text)
        has_no_wallet = ledger.owed and ledger.wallet is None
    finally:
        host.owed.take_over(ledger.owed)
    trouble = (
        "The player has no inventory to pay into, so the winnings stay owed."
        if has_no_wallet
        else ledger.error
    )
    return replace(
        outcome,
        gold=ledger.net,
        items=dict(+ledger.total.delivered),
        undelivered=dict(+ledger.total.undelivered),
        dropped=ledger.total.dropped,
        spent=dict(ledger.total.spent),
        error=outcome.error or trouble,
        summary=" ".join(filter(None, [outcome.summary, *remarks])),
    )


def close_saved_round(
    saved: SavedRound,
    title: str,
    error: str | None,
    wallet: GoldWallet | None,
    host: HostState,
    house: House | None,
) -> MinigameResult:
    """The result of a round that can't be resumed: its stakes come back, and what it had decided stands."""
    outcome = MinigameResult(saved.name, value=saved.value, error=error)
    if saved.practice is not None:
        return outcome
    text, summary = host.in_own_words(), saved.summary
    if saved.has_stakes or error:
        summary = text("not_resumed", title=title)
    elif saved.owed and not summary:
        summary = text("paid_late", title=title)
    with host.paying(wallet, house) as ledger:
        saved.restore_to(ledger)
        ledger.refund()
        ended, uncounted = saved.ended, list[Tally]()
        ledger.rounds.on_end = uncounted.append
        ledger.rounds.finish()
        if uncounted:
            books = RecordBooks(data := host.data.get(saved.name, {}))
            for tally in uncounted:
                give_prize(house, tally, saved.name, ledger)
                books.count(saved.book, tally.as_round(saved.name), ledger.gold + ledger.owed.gold)
            host.data[saved.name] = books.stored_with(data)
        unheard = [tally.as_round(saved.name) for tally in (*ended, *uncounted)]
        host.unheard += unheard
        return close_account(
            replace(outcome, summary=summary, rounds=(*saved.rounds, *unheard)), ledger, text, host
        )
