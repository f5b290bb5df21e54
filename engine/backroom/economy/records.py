"""A player's tally at one minigame."""

import re
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from .rounds import Round

_KEY, _SPARE_KEY = "records", "backroom.records"
_ADDED = ("played", "won", "pushed", "net", "staked")


@dataclass(frozen=True)
class Records:
    """A tally of rounds. `best` is the fullest that the purse was after one.

    `streak` is the wins in a row now, which a push does not end. `net` is all gold won less all lost, and
    `staked` all that was bet.
    """

    played: int = 0
    won: int = 0
    pushed: int = 0
    best: int = 0
    streak: int = 0
    best_streak: int = 0
    biggest_win: int = 0
    net: int = 0
    staked: int = 0

    @classmethod
    def from_data(cls, data: object) -> "Records":
        """Whatever of the records is sound in `data`. Damaged ones must not keep a minigame from opening."""
        saved = data if isinstance(data, dict) else {}
        numbers = {f.name: saved[f.name] for f in fields(cls) if type(saved.get(f.name)) is int}
        return cls(**{name: each if name == "net" else max(0, each) for name, each in numbers.items()})

    def counting(self, round_: Round) -> "Records":
        """These records, with one more round. Its gold is counted as it is won or lost, and not here."""
        outcome = round_.outcome
        streak = 0 if outcome == "lost" else self.streak + (outcome == "won")
        return replace(
            self,
            played=self.played + 1,
            won=self.won + (outcome == "won"),
            pushed=self.pushed + (outcome == "pushed"),
            streak=streak,
            best_streak=max(self.best_streak, streak),
            staked=self.staked + round_.staked,
        )


class RecordBooks:
    """A minigame's records, by the name of the book.

    A snapshot stores them among the minigame's data, under "records"; or under "backroom.records", if the
    minigame uses that key for itself. The minigame never sees them there.
    """

    def __init__(self, stored: dict[str, Any]) -> None:
        """Take the books out of `stored`, which leaves the minigame's own data."""
        self._books: dict[str, Any] = {}
        if _SPARE_KEY in stored:
            books = stored.pop(_SPARE_KEY)
            self._books = books if isinstance(books, dict) else {}
        elif isinstance(mixed := stored.get(_KEY), dict):
            self._books = {name: mixed.pop(name) for name in list(mixed) if _is_book(name, mixed[name])}
            if self._books and not mixed:
                del stored[_KEY]

    def read(self, book: str) -> Records:
        return Records.from_data(self._books.get(book))

    def count(self, book: str, round_: Round, balance: int) -> None:
        self._books[book] = vars(self.read(book).counting(round_))
        self.note_peaks(book, round_.net, balance)

    def note_peaks(self, book: str, net: int, balance: int) -> None:
        """A round has gained `net`, and left the player with `balance`."""
        old = self.read(book)
        peaks = {"best": max(old.best, balance), "biggest_win": max(old.biggest_win, net)}
        self._books[book] = vars(old) | peaks

    def note_gain(self, book: str, gain: int) -> None:
        """Gold was won, or lost."""
        records = self.read(book)
        self._books[book] = vars(records) | {"net": records.net + gain}

    def total(self) -> Records:
        """All the books but those of practice, as one."""
        books = [asdict(self.read(name)) for name in self._books if name.startswith("real")]
        columns = {each.name: [book[each.name] for book in books] or [0] for each in fields(Records)}
        return Records(**{name: (sum if name in _ADDED else max)(values) for name, values in columns.items()})

    def stored_with(self, data: dict[str, Any]) -> dict[str, Any]:
        """The minigame's own `data` and the books, as one."""
        if _KEY in data:
            return data | {_SPARE_KEY: dict(self._books)}
        return data | {_KEY: dict(self._books)} if self._books else data


def _is_book(name: str, book: object) -> bool:
    return bool(re.match(r"(real|practice)\b", name)) and isinstance(book, dict) and "played" in book
