"""A player's tally at one minigame."""

import re
from dataclasses import asdict, dataclass, fields
from typing import Any, Literal, get_args

Outcome = Literal["won", "pushed", "lost"]

_KEY, _SPARE_KEY = "records", "backroom.records"


@dataclass(frozen=True)
class Records:
    """`best` is the highest balance after any hand."""

    played: int = 0
    won: int = 0
    pushed: int = 0
    best: int = 0

    @classmethod
    def from_data(cls, data: object) -> "Records":
        """Whatever of the records is sound in `data`. Damaged ones must not keep a minigame from opening."""
        saved = data if isinstance(data, dict) else {}
        return cls(**{f.name: max(0, saved[f.name]) for f in fields(cls) if type(saved.get(f.name)) is int})

    def counting(self, outcome: Outcome, balance: int) -> "Records":
        """These records, with one more hand."""
        if outcome not in get_args(Outcome):
            raise ValueError(f'an outcome is "won", "pushed" or "lost", not {outcome!r}')
        won, pushed = self.won + (outcome == "won"), self.pushed + (outcome == "pushed")
        return Records(self.played + 1, won, pushed, max(self.best, balance))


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
        self._books[book] = asdict(self.read(book).counting(outcome, balance))

    def stored_with(self, data: dict[str, Any]) -> dict[str, Any]:
        """The minigame's own `data` and the books, as one."""
        if _KEY in data:
            return data | {_SPARE_KEY: dict(self._books)}
        return data | {_KEY: dict(self._books)} if self._books else data


def _is_book(name: str, book: object) -> bool:
    return bool(re.match(r"(real|practice)\b", name)) and isinstance(book, dict) and "played" in book
