"""Closes the account of a saved round that can't be resumed."""

from ..economy.ledger import Ledger
from ..economy.wallet import Wallet
from ..texts import Texts
from .host import Household
from .result import MinigameResult
from .snapshot import SavedRound


def refund_round(
    saved: SavedRound, title: str, error: str | None, wallet: Wallet | None, household: Household
) -> MinigameResult:
    """Return its open stakes, and pay what it had already won."""
    if saved.practice is not None:
        return MinigameResult(saved.name, error=error)
    ledger = Ledger(wallet)
    ledger.net = saved.net
    ledger.owed.add(saved.owed)
    ledger.owed.gold += sum(saved.wagers)
    ledger.deliver()
    household.owed.add(ledger.owed)
    text = Texts(household.texts, currency=household.currency)
    summary = text("not_resumed" if saved.wagers or error else "paid_late", title=title)
    items, undelivered = dict(ledger.delivered), dict(ledger.undelivered)
    return MinigameResult(saved.name, ledger.net, items, None, error or ledger.error, summary, undelivered)
