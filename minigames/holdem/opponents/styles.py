"""The five opponents, and how each likes to play."""

from dataclasses import dataclass
from types import MappingProxyType


@dataclass(frozen=True, slots=True)
class Style:
    """A way of playing. All but `bet_percent` are shares from 0 to 1.

    `plays`: the starting hands that it plays when first to speak at a full table.
    `raises`: how many of those it raises with, and how readily it bets a fair hand.
    `curiosity`: what it adds to its chances when a call is cheap.
    `bluffs`: how often it bets a hand that is probably beaten.
    `traps`: how often it only checks or calls with a very strong hand, before the river.
    `bet_percent`: its usual bet, of the pot.
    """

    plays: float
    raises: float
    curiosity: float
    bluffs: float
    traps: float
    bet_percent: int


# In the order in which they take the seats to the player's left.
STYLES = MappingProxyType(
    {
        "marta": Style(plays=0.16, raises=0.85, curiosity=0.0, bluffs=0.1, traps=0.05, bet_percent=65),
        "bram": Style(plays=0.45, raises=0.2, curiosity=0.09, bluffs=0.04, traps=0.15, bet_percent=50),
        "vesper": Style(plays=0.23, raises=0.95, curiosity=0.01, bluffs=0.5, traps=0.05, bet_percent=85),
        "odo": Style(plays=0.13, raises=0.45, curiosity=0.01, bluffs=0.05, traps=0.6, bet_percent=70),
        "juno": Style(plays=0.35, raises=0.9, curiosity=0.04, bluffs=0.28, traps=0.1, bet_percent=70),
    }
)

# The same, by the words that a host gives as a `Person`'s style.
BY_WORD = MappingProxyType(
    {"tight": "marta", "loose": "bram", "bluffer": "vesper", "patient": "odo", "wild": "juno"}
)
