"""What anyone at the table could have noticed about a seat over the last hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields

from backroom import check_format

from ..rules.events import Acted, Action, Event, Phase

# How much the latest move counts, so about the last twenty are remembered.
_FRESHNESS = 0.05
_OVERBET = 1.5


@dataclass(frozen=True, slots=True)
class Habits:
    """Shares of a seat's recent moves. The defaults are an ordinary player's.

    `opens` are raises before the flop, `bets` are bets and raises after it, and `overbets` are those of
    either kind that are far larger than the pot. `folds` is of the bets that it faced after the flop.
    """

    opens: float = 0.2
    bets: float = 0.3
    overbets: float = 0.02
    folds: float = 0.45

    @classmethod
    def from_data(cls, data: object) -> "Habits":
        """The habits that `asdict` described. Raises ValueError if `data` describes none."""
        names = [each.name for each in fields(cls)]
        shares = check_format(data, dict.fromkeys(names, float), "the saved habits")
        if not all(0 <= shares[name] <= 1 for name in names):
            raise ValueError("the saved habits must be shares from 0 to 1")
        return cls(*(shares[name] for name in names))


# The player, until the opponents know better. To take a newcomer's bets at their word would pay for bluffs.
NEWCOMER = Habits(opens=0.7, bets=0.75)


def is_raise(move: Acted) -> bool:
    """Whether the move was a bet or a raise."""
    return move.action in (Action.BET, Action.RAISE)


def raise_size(move: Acted) -> float:
    """A bet or raise as a share of the pot, as that would be after a call."""
    return (move.paid - move.owed) / (move.pot + move.owed)


def is_overbet(move: Acted) -> bool:
    """Whether the move was a bet or raise far larger than the pot."""
    return is_raise(move) and raise_size(move) > _OVERBET


def notice(habits: Sequence[Habits], events: Iterable[Event]) -> tuple[Habits, ...]:
    """Each seat's habits, after the hand that had these `events`."""
    noticed = list(habits)
    for move in events:
        if isinstance(move, Acted):
            noticed[move.seat] = _after(noticed[move.seat], move)
    return tuple(noticed)


def _after(habits: Habits, move: Acted) -> Habits:
    def blend(share: float, happened: bool, could: bool = True) -> float:
        return share + _FRESHNESS * (happened - share) if could else share

    preflop = move.phase is Phase.PREFLOP
    return Habits(
        opens=blend(habits.opens, is_raise(move), could=preflop),
        bets=blend(habits.bets, is_raise(move), could=not preflop),
        overbets=blend(habits.overbets, is_overbet(move)),
        folds=blend(habits.folds, move.action is Action.FOLD, could=not preflop and move.owed > 0),
    )
