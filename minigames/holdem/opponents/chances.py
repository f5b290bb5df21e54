"""A seat's chance of winning the pot, judged from its cards and from how its rivals have bet.

A rival's range is the share of all holes, the best first, with which it would have played as it has.
"""

from math import log, prod, sqrt

from ..rules.events import Acted, Action, Phase
from .habits import Habits, is_overbet, is_raise, raise_size
from .starting_hands import starting_place
from .strength import board_place, count_outs
from .view import View

# How often a rival who has bet holds something from outside its range.
_BLUFFS = 0.15


def chance_before_flop(view: View) -> float:
    """The chance at a showdown against those who have chosen to play; or against one, if none has."""
    place = starting_place(view.hole)
    ranges = [share for seat in view.rivals if (share := _range_before_flop(view, seat)) < 1] or [1.0]
    # A curve through some known match-ups: the middle of a range is even with it, and aces win 85%.
    chances = sorted(min(0.85, max(0.25, 0.43 - 0.09 * log(place / share))) for share in ranges)
    # A hand that beats the strongest rival has probably beaten the others too.
    return chances[0] * prod(chance**0.55 for chance in chances[1:])


def chance_on_board(view: View) -> float:
    """The chance against all rivals, allowing for the cards to come."""
    place = board_place(view.hole, view.board)
    ahead = prod(
        (1 - _BLUFFS) * max(0, 1 - place / _range_on_board(view, seat)) + _BLUFFS * (1 - place)
        for seat in view.rivals
    )
    to_come = 5 - len(view.board)
    if not to_come:
        return ahead
    # Unless the betting ends here, a call on the flop buys only the turn.
    last_bet = view.to_call == view.stacks[view.seat] or not any(view.stacks[seat] for seat in view.rivals)
    draws = to_come if last_bet else 1.2
    improves = draws * (0.035 + 0.018 * count_outs(view.hole, view.board))
    return ahead * (1 - 0.06 * to_come) + (1 - ahead) * improves


def _range_before_flop(view: View, seat: int) -> float:
    share = 1.0
    for move in view.moves:
        if move.seat == seat and move.phase is Phase.PREFLOP:
            if is_raise(move):
                reraise = move.bet - move.paid + move.owed > view.big_blind
                narrowing = _narrowing(move, view.habits[seat])
                share *= narrowing**1.5 if reraise and share == 1 and not is_overbet(move) else narrowing
            elif move.action is Action.CALL:
                share *= 0.7 if move.paid <= view.big_blind else 0.45
    return max(0.015, share)


def _range_on_board(view: View, seat: int) -> float:
    street = {3: Phase.FLOP, 4: Phase.TURN, 5: Phase.RIVER}[len(view.board)]
    # Good hole cards say only a little about who has hit the board.
    share: float = _range_before_flop(view, seat) ** 0.15
    for move in view.moves:
        if move.seat == seat and move.phase is not Phase.PREFLOP:
            if is_raise(move):
                narrowing = _narrowing(move, view.habits[seat]) ** (1.4 if move.owed else 1)
                share *= narrowing if move.phase is street else sqrt(narrowing)
            elif move.action is Action.CALL:
                share *= min(1, 1.05 - view.habits[seat].folds)
    return max(0.03, share)


def _narrowing(move: Acted, habits: Habits) -> float:
    """The share of its range with which a seat that has these habits makes this bet or raise."""
    usual = max(0.08, habits.opens) if move.phase is Phase.PREFLOP else max(0.15, habits.bets)
    size = raise_size(move)
    if is_overbet(move):
        return min(0.99, max(habits.overbets, min(usual, 0.4) / sqrt(size)))
    return min(0.99, usual * (1.35 - 0.35 * size))
