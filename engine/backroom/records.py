"""A player's tally at one minigame."""

import re
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal, get_args

Outcome = Literal["won", "pushed", "lost"]

_KEY, _SPARE_KEY = "records", "backroom.records"
_ADDED = ("played", "won", "pushed", "net")


@dataclass(frozen=True)
class Records:
    """A tally, which `Stage.record` keeps. `best` is the fullest that the purse was after a hand.

    `streak` is the wins in a row now, which a push does not end. `net` is all gold won less all lost.
    """

    played: int = 0
    won: int = 0
    pushed: int = 0
    best: int = 0
    streak: int = 0
    best_streak: int = 0
    biggest_win: int = 0
    net: int = 0

    @classmethod
    def from_data(cls, data: object) -> "Records":
        """Whatever of the records is sound in `data`. Damaged ones must not keep a minigame from opening."""
        saved = data if isinstance(data, dict) else {}
        numbers = {f.name: saved[f.name] for f in fields(cls) if type(saved.get(f.name)) is int}
        return cls(**{name: each if name == "net" else max(0, each) for name, each in numbers.items()})

    def counting(self, outcome: Outcome, balance: int, gain: int = 0) -> "Records":
        """These records, with one more hand, which has gained so much."""
        if outcome not in get_args(Outcome):
            raise ValueError(f'an outcome is "won", "pushed" or "lost", not {outcome!r}')
        won, pushed = self.won + (outcome == "won"), self.pushed + (outcome == "pushed")
        streak = 0 if outcome == "lost" else self.streak + (outcome == "won")
        bests = (max(self.best_streak, streak), max(self.biggest_win, gain))
        return Records(self.played + 1, won, pushed, max(self.best, balance), streak, *bests, self.net)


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

    def count(self, book: str, outcome: Outcome, balance: int) -> None:
        self._books[book] = asdict(self.read(book).counting(outcome, balance, self._uncounted(book)))

    def note_gain(self, book: str, gain: int) -> None:
        """Gold was won, or lost. The next `count` takes it for that hand's."""
        records = self.read(book)
        changed = asdict(replace(records, net=records.net + gain))
        self._books[book] = changed | {"uncounted": self._uncounted(book) + gain}

    def total(self) -> Records:
        """All the books but those of practice, as one."""
        books = [asdict(self.read(name)) for name in self._books if name.startswith("real")]
        columns = {each.name: [book[each.name] for book in books] or [0] for each in fields(Records)}
        return Records(**{name: (sum if name in _ADDED else max)(values) for name, values in columns.items()})

    def _uncounted(self, book: str) -> int:
        stored = self._books.get(book)
        gain = stored.get("uncounted") if isinstance(stored, dict) else 0
        return gain if type(gain) is int else 0

    def stored_with(self, data: dict[str, Any]) -> dict[str, Any]:
        """The minigame's own `data` and the books, as one."""
        if _KEY in data:
            return data | {_SPARE_KEY: dict(self._books)}
        return data | {_KEY: dict(self._books)} if self._books else data


def _is_book(name: str, book: object) -> bool:
    return bool(re.match(r"(real|practice)\b", name)) and isinstance(book, dict) and "played" in book
