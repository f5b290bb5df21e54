"""Makes a `House` of each table's dealer: their face, their lines, their purse and their prizes."""

from backroom import House, Person, Round

from ..texts import TEXTS, Text
from .tables import Table

# These have faces at Hold'em, in both looks.
_POKER_PLAYERS = ("bram", "juno", "marta", "odo", "vesper")


def face(who: str, mood: str = "plain") -> str:
    """The picture of someone who is "plain", "pleased" or "sour"."""
    if who in _POKER_PLAYERS:
        ending = {"plain": "", "pleased": "_glad", "sour": "_sore"}[mood]
        return f"images/minigames/holdem/{who}{ending}.png"
    return f"images/town/faces/{who}{'' if mood == 'plain' else f'_{mood}'}.png"


def make_house(table: Table) -> House:
    def portrait(who: str) -> dict[str, str]:
        return {mood: face(who, mood) for mood in ("plain", "pleased", "sour")}

    def prize(round: Round) -> str | None:
        return next(
            (item for word, item in table.prizes.items() if word in (round.outcome, *round.tags)), None
        )

    regulars = [
        Person(name, portrait=portrait(name.lower()), style=way) for name, way in table.regulars.items()
    ]
    return House(table.name, portrait=portrait(table.who), bank=table.purse, prize=prize, regulars=regulars)


def lines_of(who: str, text: Text) -> dict[str, list[str]]:
    """Someone's `lines`, in the player's language: the text "bram_on_won" has what Bram says on "won"."""
    start = f"{who}_on_"
    return {key.removeprefix(start): text(key).splitlines() for key in TEXTS if key.startswith(start)}
