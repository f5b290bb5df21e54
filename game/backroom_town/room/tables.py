"""The tables, in the order in which they open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from backroom import Catalog, Round

# Blackjack gives an arrow for a win of at least this bet, so that none is farmed with bets of one gold.
ARROW_BET = 5
_OUTDOORS = ("fishing", "lockpick")
_GUESTS = ("Vane", "Vane II", "Vane III", "Vane IV")


@dataclass(frozen=True)
class Wish:
    """What a dealer asks of the player: to win `count` rounds of a minigame, with a `tag` if there is one."""

    minigame: str
    count: int = 1
    tag: str | None = None

    def is_served_by(self, round: Round) -> bool:
        return round.minigame == self.minigame and round.outcome == "won" and self.tag in (None, *round.tags)


@dataclass(frozen=True)
class Table:
    """A dealer, and what they deal. `id` is their spot on the map, and `who` names their pictures and texts.

    `stakes` and `options` go to the minigame, and `needs` is the least gold that sits down at those stakes.
    `gift` is for granting the `wish` or emptying the `purse`. `prizes` has items by tag or outcome.
    """

    id: str
    name: str
    minigames: tuple[str, ...]
    purse: int
    wish: Wish | None = None
    gift: int = 0
    needs: int = 1
    stakes: Mapping[str, int] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    prizes: Mapping[str, str] = field(default_factory=dict)
    # The opponents at the table, each with a style of play.
    regulars: Mapping[str, str] = field(default_factory=dict)

    @property
    def who(self) -> str:
        return self.name.split()[0].lower()


LADDER = (
    Table(
        "tobin", "Tobin", ("blackjack",), purse=200, wish=Wish("blackjack", 3), gift=30,
        options={"reward_min_bet": ARROW_BET},
    ),
    Table(
        "bram", "Bram", ("wheel",), purse=250, wish=Wish("fishing", tag="koi"), gift=100,
        needs=2, stakes={"min_bet": 2, "max_bet": 20}, prizes={"crown": "bait"},
    ),
    Table(
        "odo", "Odo", ("stud",), purse=400, wish=Wish("stud", 7), gift=150,
        needs=12, stakes={"min_bet": 3, "max_bet": 30}, prizes={"straight": "potion"},
    ),
    Table(
        "vesper", "Vesper", ("blackjack",), purse=600, wish=Wish("blackjack", 4, "natural"), gift=300,
        needs=10, stakes={"min_bet": 10, "max_bet": 100},
        # At "arcade" the best play beats the house, so that table is only for practice.
        options={"tables": ["vegas", "house", "open"], "reward_min_bet": ARROW_BET},
    ),
    Table(
        "marta", "Marta", ("holdem",), purse=900, wish=Wish("holdem", 8), gift=400,
        needs=50, stakes={"small_blind": 2, "big_blind": 5, "min_buy_in": 50, "max_buy_in": 250},
        options={"opponents": 3}, regulars={"Juno": "wild", "Hilda": "loose", "Odile": "patient"},
    ),
    Table(
        "rook", "Rook", ("brawl",), purse=1500, wish=Wish("brawl", tag="champion"), gift=500,
        stakes={"min_bet": 50, "max_bet": 500}, options={"purse": 100},
    ),
)  # fmt: skip
SHOP, LAST = LADDER[0], LADDER[-1]


def guest_tables(catalog: Catalog) -> list[Table]:
    """A table for each minigame that has no place in the town. When the tables run out, they are shared."""
    placed = {*_OUTDOORS, *(name for table in LADDER for name in table.minigames)}
    names = [entry.name for entry in catalog.entries(without=placed)]
    return [
        Table(f"guest{number}", dealer, tuple(names[number :: len(_GUESTS)]), purse=300)
        for number, dealer in enumerate(_GUESTS[: len(names)])
    ]
