"""The jacks, queens and kings."""

from tools.art.linework import rounded, shape
from tools.art.palette import PARCHMENT
from tools.art.suits import Suit, pip


def court(rank: str, suit: Suit, ink: str) -> str:
    return shape(rounded(24, 10, 80, 136, 4), PARCHMENT) + pip(suit, 52, 73, 36, ink)
