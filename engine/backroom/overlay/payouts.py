"""Follows a result to the screen: pays when it shows, and notices a changed `value` or `summary`.

What stays owed is offered after any newer payout, to whichever wallet `player` names by then. If `give_item`
raises, the item stays owed unless the wallet's `count` shows that it arrived. A round that is restored with
no inventory goes on, and its winnings stay owed. A wallet may save from inside its own methods, once it has
made its change.
"""

from typing import Any

from ..documents import as_json
from ..economy.ledger import Debt, Ledger, Receipt
from ..economy.wager import BankShort, InsufficientGold, InsufficientItems, WalletFull
from ..language.numerals import Money
from ..plugins.stage import Stage
from ..texts import Texts


def describe_shortfall(receipt: Receipt, ledger: Ledger, text: Texts) -> list[str]:
    """A sentence for each thing that was won and is not in the wallet."""
    owed = ledger.owed if ledger.takes_items else Debt(ledger.owed.payouts)
    amounts = (("dropped", receipt.dropped), ("dropped" if ledger.room == 0 else "unpaid", owed.gold))
    sentences = [text(key, amount=Money(amount)) for key, amount in amounts if amount]
    if ledger.was_capped:
        ledger.was_capped = False
        sentences.append(text("house_capped", name=ledger.bank.name))
    for key, items in (("no_room", +receipt.undelivered), ("unpaid_items", owed.items)):
        sentences += [text(key, count=count, item=text.item_name(item)) for item, count in items.items()]
    return sentences


def describe_refusal(refusal: InsufficientGold, ledger: Ledger, text: Texts) -> str:
    """Why a stake or a cost was not taken."""
    if isinstance(refusal, BankShort):
        key = "house_short" if refusal.bank else "house_empty"
        return text(key, name=ledger.bank.name, amount=Money(refusal.bank))
    if isinstance(refusal, WalletFull):
        return text("bet_no_room" if refusal.room else "purse_full", amount=Money(refusal.room))
    is_short = refusal.needed > refusal.held
    if isinstance(refusal, InsufficientItems):
        key = "no_items" if not refusal.can_pay else "too_few" if is_short else "items_refused"
        return text(key, count=refusal.needed, item=text.item_name(refusal.item), held=refusal.held)
    key = "no_inventory" if ledger.wallet is None else "not_covered" if is_short else "wallet_refused"
    return text(key, needed=Money(refusal.needed), amount=Money(refusal.held))


class Payouts:
    """Has the ledger deliver when the animations queued so far have played."""

    def __init__(self, stage: Stage, ledger: Ledger, text: Texts) -> None:
        self._stage = stage
        self._ledger = ledger
        self._text = text
        self._turn: object = None
        self._is_stopped = False
        # Set when the animations that the latest payout waited for have played.
        self.has_shown = False

    def queue(self) -> None:
        if self._is_stopped:
            return
        # Only the latest turn counts, or an earlier one would pay for a result that is not on show yet.
        turn = self._turn = object()
        self.has_shown = False
        if self._stage.timeline.pending:
            self._stage.timeline.then(lambda: self._deliver(turn, has_waited=True))
        else:
            self._deliver(turn, has_waited=False)

    def queue_arrears(self) -> None:
        """Queue what was owed before the minigame was built, unless it has queued a payout itself."""
        if self._ledger.owed and self._turn is None:
            self.queue()

    def stop(self) -> None:
        """Leave all that is owed to the closing, whose result can say what did not fit."""
        self._turn, self._is_stopped = None, True

    def _deliver(self, turn: object, *, has_waited: bool) -> None:
        if self._turn is not turn:
            return
        self.has_shown = has_waited
        receipt = self._ledger.deliver()
        for sentence in describe_shortfall(receipt, self._ledger, self._text):
            self._stage.ui.notice(sentence)
        for item, fitted in receipt.delivered.items():
            self._stage.world.emit("granted", item, fitted)


class OutcomeWatch:
    """Asks for a save when `value` or `summary` changes, and drops a summary once its result is seen."""

    def __init__(self, stage: Stage, payouts: Payouts) -> None:
        self._stage = stage
        self._payouts = payouts
        self._written = repr(stage.value)
        self._summary = stage.summary
        # Whether the summary stands in for animations that have yet to end.
        self.awaits_animation = False
        # The value as a save holds it; None if it is not JSON data.
        self.value: Any = stage.value

    def poll(self) -> None:
        """Notice what has changed. Call it after the minigame's code has run."""
        stage = self._stage
        if stage.summary != self._summary:
            self._summary, self.awaits_animation = stage.summary, stage.timeline.pending
            self._payouts.has_shown = False
            stage.changed()
        if (written := repr(stage.value)) != self._written:
            self._written, before = written, self.value
            try:
                self.value = as_json(stage.value, "stage.value")
            except ValueError:
                self.value = None
            if self.value != before or type(self.value) is not type(before):
                stage.changed()

    def note_shown(self) -> None:
        """A frame has been drawn, and the minigame stays open. A result is on show once it is paid."""
        if self.awaits_animation and (self._payouts.has_shown or not self._stage.timeline.pending):
            self._stage.summary = self._summary = ""
            self.awaits_animation = False
