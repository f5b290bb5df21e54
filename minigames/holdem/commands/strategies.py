"""Simple ways to play, which a player might try in order to farm the table."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType

from ..opponents.policy import policy_of
from ..opponents.starting_hands import starting_place
from ..opponents.strength import board_place
from ..opponents.styles import STYLES
from ..opponents.view import CALL, Decision, Policy, View
from ..rules.events import Action

_PREMIUM = 0.05


def _call(view: View, random: Random) -> Decision:
    return CALL


def _fold(view: View, random: Random) -> Decision:
    return view.check_or_fold()


def _raise_least(view: View, random: Random) -> Decision:
    return view.raise_to(0)


def _raise_pot(view: View, random: Random) -> Decision:
    return view.raise_to(view.pot_raise(100))


def _all_in(view: View, random: Random) -> Decision:
    return view.raise_to(view.bets[view.seat] + view.stacks[view.seat])


def _premium(view: View, random: Random) -> Decision:
    """All in with the best twentieth of starting hands, and nothing with the rest."""
    return _all_in(view, random) if starting_place(view.hole) < _PREMIUM else view.check_or_fold()


def _stab(view: View, random: Random) -> Decision:
    """See a cheap flop, bet the pot whenever checked to, and go on against a bet only with a good hand."""
    return _raise_pot(view, random) if view.board and not view.to_call else _call_if_good(view)


def _steal(view: View, random: Random) -> Decision:
    """Bet half the pot whenever nobody else has, and go on against a bet only with a good hand."""
    return _call_if_good(view) if _faces_bet(view) else view.raise_to(view.pot_raise(50))


def _value(view: View, random: Random) -> Decision:
    """Bet the pot with a very good hand, call with a good one, and never bluff."""
    if _place(view) < (0.08 if _faces_bet(view) else 0.2):
        return _raise_pot(view, random)
    return CALL if _place(view) < 0.2 else view.check_or_fold()


def _hit_and_run(view: View, random: Random) -> Decision:
    """Bet the pot if nobody has bet, and otherwise leave, without a look at the cards."""
    return Decision(Action.FOLD) if _faces_bet(view) else _raise_pot(view, random)


def _call_if_good(view: View) -> Decision:
    return CALL if not _faces_bet(view) or _place(view) < 0.2 else view.check_or_fold()


def _faces_bet(view: View) -> bool:
    return max(view.bets) > (0 if view.board else view.big_blind)


def _place(view: View) -> float:
    return board_place(view.hole, view.board) if view.board else starting_place(view.hole)


# An opponent's id puts its way of playing in the player's seat.
STRATEGIES: Mapping[str, Policy] = MappingProxyType(
    {
        "fold": _fold,
        "call": _call,
        "raise": _raise_least,
        "pot": _raise_pot,
        "allin": _all_in,
        "premium": _premium,
        "stab": _stab,
        "steal": _steal,
        "value": _value,
        "run": _hit_and_run,
        **{opponent: policy_of(opponent) for opponent in STYLES},
    }
)
