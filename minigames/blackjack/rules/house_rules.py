"""What differs from one table to the next, as data."""

from dataclasses import asdict, dataclass, field
from fractions import Fraction
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Rules:
    """One table's rules. The fields are the keys of a table file; the defaults are the classic game."""

    name: str = "classic"
    title: str = "Classic"
    decks: int = 1
    cut_card: float = 0.0
    dealer_hits_soft_17: bool = False
    dealer_wins_ties: bool = False
    face_up: bool = False
    naturals: bool = True
    natural_pays: Fraction = Fraction(1)
    stand_on_21: bool = False
    double: Literal["none", "any", "9-11", "10-11"] = "none"
    double_after_split: bool = False
    max_hands: int = 1
    split_by: Literal["rank", "value"] = "rank"
    hit_split_aces: bool = False
    resplit_aces: bool = False
    surrender: bool = False
    insurance: bool = False
    chips: tuple[int, ...] = (1, 5, 25, 100)
    fixed_bets: bool = False
    free_play: bool = False
    bot_hits_below: int = 0
    house_bank: int = 0
    practice_purse: int = 100
    felt: str = field(default="#14594f", compare=False)
    look: Literal["painted", "pixel"] = field(default="painted", compare=False)
    max_bet: int = 0

    @property
    def has_shoe(self) -> bool:
        """Whether cards last from round to round, until the cut card."""
        return self.cut_card > 0

    @property
    def natural_odds(self) -> str:
        """`natural_pays` as it is printed, such as "3:2"."""
        return f"{self.natural_pays.numerator}:{self.natural_pays.denominator}"

    @property
    def smallest_bet(self) -> int:
        """The least that the table takes."""
        return self.chips[0] if self.fixed_bets else 1

    def to_data(self) -> dict[str, Any]:
        """The rules as JSON data, so that a saved round outlives its table file."""
        pays = Fraction(self.natural_pays)
        return asdict(self) | {
            "natural_pays": f"{pays.numerator}:{pays.denominator}",
            "chips": list(self.chips),
        }

    def may_double_on(self, total: int, soft: bool) -> bool:
        """Whether two cards of this total may be doubled."""
        if self.double in ("none", "any"):
            return self.double == "any"
        return not soft and (9 if self.double == "9-11" else 10) <= total <= 11
