"""The best first move, summed up by totals.

`*` marks a total at which the exact cards change it. A third card can too: at `classic`, against a ten, `T
6` hits and `4 5 7` stands.
"""

from dataclasses import dataclass

import numpy as np

from ..rules.round import Move
from .hands import ACE, Counts, Flags, best_totals, pack
from .table import MOVES, TableOdds, ranked

_LETTERS = "SHRDP"
_MEANINGS = (
    ("H", "hit"),
    ("S", "stand"),
    ("D", "double, or else hit"),
    ("Ds", "double, or else stand"),
    ("P", "split"),
    ("R", "surrender, or else hit"),
    ("Rs", "surrender, or else stand"),
)
_VARIES = "the exact cards can change it"


@dataclass(frozen=True)
class Cell:
    """The move that is best on average. It `varies` if another is best for some cards of those totals."""

    move: Move
    code: str
    varies: bool

    def __str__(self) -> str:
        return self.code + "*" * self.varies


@dataclass(frozen=True)
class Chart:
    """`sections` maps a heading to rows, and each row's label to one cell for each of `columns`."""

    dealer: str
    columns: list[str]
    sections: dict[str, dict[str, list[Cell]]]

    @property
    def legend(self) -> list[tuple[str, str, Move | None]]:
        """The marks that it uses: each with its meaning, and the move whose colour it has."""
        cells = [cell for rows in self.sections.values() for row in rows.values() for cell in row]
        moves = {cell.code: cell.move for cell in cells}
        varies = [("*", _VARIES, None)] * any(cell.varies for cell in cells)
        return [*((code, words, moves[code]) for code, words in _MEANINGS if code in moves), *varies]


def strategy_chart(odds: TableOdds) -> Chart:
    """Hard totals, soft totals and, where they can be split, pairs."""
    rules, hands = odds.rules, odds.plays.hands
    total, soft, counts = hands.total[odds.deals], hands.soft[odds.deals], hands.counts[odds.deals]
    columns = _columns(odds)
    splits = rules.max_hands > 1
    pair = (counts.max(axis=1) == 2) & splits

    def row(deals: Flags, moves: int) -> list[Cell]:
        return [_cell(odds, deals, starts, moves) for starts in columns.values()]

    sections: dict[str, dict[str, list[Cell]]] = {"Hard": {}, "Soft": {}}
    for points in range(4, 21 if rules.naturals or rules.stand_on_21 else 22):
        for heading, kind in (("Hard", ~soft), ("Soft", soft)):
            deals = kind & (total == points)
            # A pair has a row of its own, but two unlike tens may be no pair.
            unpaired = deals if (heading, points) == ("Hard", 20) else deals & ~pair
            if unpaired.any():
                sections[heading][str(points)] = row(unpaired, len(MOVES) - 1)
    if splits:
        sections["Pair"] = {
            f"{_name(value)},{_name(value)}": row(counts[:, value] == 2, len(MOVES))
            for value in (*range(1, 10), ACE)
        }
    dealer = "the dealer's total (s is soft)" if rules.face_up else "the dealer's up card"
    return Chart(dealer, list(columns), sections)


def _name(value: int) -> str:
    return "A23456789T"[value]


def _columns(odds: TableOdds) -> dict[str, Counts]:
    if not odds.rules.face_up:
        return {_name(value): np.array([value]) for value in (*range(1, 10), ACE)}
    total, soft = best_totals(pack(odds.starts))
    groups = {
        f"{'s' * is_soft}{points}": np.flatnonzero((total == points) & (soft == is_soft))
        for is_soft in (False, True)
        for points in range(4, 21 if odds.rules.naturals else 22)
    }
    return {label: starts for label, starts in groups.items() if len(starts)}


def _cell(odds: TableOdds, deals: Flags, starts: Counts, moves: int) -> Cell:
    gains, chance = odds.gains[:moves, deals][:, :, starts], odds.chance[deals][:, starts]
    order = ranked((gains * (chance / chance.sum())).sum(axis=(1, 2))).tolist()
    move = MOVES[order[0]]
    else_stand = move in (Move.DOUBLE, Move.SURRENDER) and order.index(0) < order.index(1)
    return Cell(move, _LETTERS[order[0]] + "s" * else_stand, bool((ranked(gains)[0] != order[0]).any()))
