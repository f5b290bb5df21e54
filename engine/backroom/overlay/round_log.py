"""The rounds of one opening, on their way from the ledger to the records, the minigame and the host.

A listener may save, or call `close()`. If it raises, the others still hear the round, and the exception
reaches the host. The nets of `result.rounds` add up to `result.gold`, if the wallet took all that it was
paid, it was owed nothing before, and the sitting was not saved by a release that had no rounds.
"""

from functools import partial

from ..economy.ledger import Ledger
from ..economy.records import RecordBooks
from ..economy.rounds import Round, Tally
from ..plugins.stage import Stage, book_of
from .houses import give_prize
from .snapshot import SavedRound


class RoundLog:
    """A round that has ended is `unshown` until the animations before it have played, and then goes to `due`.

    `rounds` holds those that have gone there. In practice they are counted and emitted, and that is all.
    """

    def __init__(self, name: str, stage: Stage, ledger: Ledger, books: RecordBooks, due: list[Round]) -> None:
        self.rounds: list[Round] = []
        self._name = name
        self._stage = stage
        self._ledger = ledger
        self._books = books
        self._due = due
        self._unshown: list[Tally] = []
        # Those that the minigame's world has yet to be told of.
        self._untold: list[Tally] = []
        # A long sitting has few different rounds, so equal ones are kept as one object.
        self._known: dict[Round, Round] = {}
        ledger.rounds.on_end = self._end
        ledger.on_gain = lambda gain: books.note_gain(self._book, gain)

    def resume(self, saved: SavedRound) -> None:
        self.rounds, self._unshown = list(saved.rounds), saved.ended

    def note_built(self) -> None:
        """The minigame has put up a saved round again, so the rounds that were unshown are about to show."""
        for tally in [each for each in self._unshown if each not in self._untold]:
            self._after_animations(tally)

    @property
    def is_waiting(self) -> bool:
        """Whether `end_callback` has anything to do."""
        return bool(self._untold) or self._ledger.rounds.is_waiting

    def end_callback(self) -> None:
        """The minigame's code has returned. Its world gets each new `Round` as an event."""
        self._ledger.rounds.end_callback(is_shown=not self._stage.timeline.pending)
        while self._untold:
            tally = self._untold.pop(0)
            # Its payout may have come after `record`.
            self._books.note_peaks(self._book, tally.net, self._balance)
            self._give_prize(tally)
            self._after_animations(tally)
            self._stage.world.emit(tally.as_round(self._name))

    def finish(self) -> None:
        """The minigame is closing, and its wagers are settled or refunded."""
        self._ledger.rounds.finish()
        while self._untold:
            self._give_prize(self._untold.pop(0))
        for tally in list(self._unshown):
            self._show(tally)

    def save_in(self, saved: SavedRound) -> None:
        *decided, saved.tally = self._ledger.rounds.unended
        saved.rounds, saved.unshown, saved.book = self.rounds, [*self._unshown, *decided], self._book

    @property
    def _book(self) -> str:
        return book_of(self._stage)

    @property
    def _balance(self) -> int:
        ledger = self._ledger
        return ledger.gold + ledger.owed.gold + sum(wager.worth for wager in ledger.wagers)

    def _end(self, tally: Tally) -> None:
        stage = self._stage
        self._books.count(self._book, tally.as_round(self._name), self._balance)
        self._untold.append(tally)
        if not stage.practice:
            self._unshown.append(tally)
        stage.changed()

    def _give_prize(self, tally: Tally) -> None:
        if not self._stage.practice:
            give_prize(self._stage.house, tally, self._name, self._ledger)

    def _after_animations(self, tally: Tally) -> None:
        if self._stage.timeline.pending:
            self._stage.timeline.then(partial(self._show_on_screen, tally))
        else:
            self._show_on_screen(tally)

    def _show_on_screen(self, tally: Tally) -> None:
        self._show(tally)
        self._stage.world.emit("roundShown", tally.as_round(self._name))

    def _show(self, tally: Tally) -> None:
        if tally in self._unshown:
            self._unshown.remove(tally)
            round_ = tally.as_round(self._name)
            self.rounds.append(self._known.setdefault(round_, round_))
            self._due.append(round_)
