"""A player's tally at one minigame."""

from dataclasses import dataclass, fields
from typing import Literal, get_args

Outcome = Literal["won", "pushed", "lost"]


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
