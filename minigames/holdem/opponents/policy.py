"""How an opponent decides. All five reason alike, and their styles tilt the close decisions."""

from functools import partial
from random import Random

from .chances import chance_before_flop, chance_on_board
from .habits import is_raise
from .starting_hands import starting_place
from .strength import count_outs
from .styles import STYLES, Style
from .view import CALL, Decision, Policy, View

# With so few big blinds, a hand that is worth playing is worth all of them.
_SHORT_STACK = 8


def policy_of(opponent: str) -> Policy:
    """How the opponent with this id plays: a function of a view and a `Random`, and of nothing else."""
    return partial(_decide, STYLES[opponent])


def _decide(style: Style, view: View, random: Random) -> Decision:
    if view.board:
        return _answer_bet(style, view, random) if view.to_call else _lead(style, view, random)
    if max(view.bets) > view.big_blind:
        return _answer_raise(style, view, random)
    return _open(style, view, random)


def _open(style: Style, view: View, random: Random) -> Decision:
    """Before the flop, when nobody has raised."""
    place = starting_place(view.hole) * random.uniform(0.85, 1.15)
    # The fewer rivals are left, the more hands are worth playing.
    playable = 1 - (1 - style.plays) ** (5 / len(view.rivals))
    if place < playable * (style.raises if view.to_call else style.raises / 2):
        if view.to_call and place < 0.03 and random.random() < style.traps:
            return CALL
        if view.stacks[view.seat] // view.big_blind < _SHORT_STACK:
            return view.raise_to(view.bets[view.seat] + view.stacks[view.seat])
        return _raise(style, view, random)
    half_price = view.to_call < view.big_blind
    return CALL if place < playable * (1.3 if half_price else 1) else view.check_or_fold()


def _answer_raise(style: Style, view: View, random: Random) -> Decision:
    """Before the flop, facing a raise."""
    chance = chance_before_flop(view)
    if chance > 0.64 - 0.08 * style.raises:
        return CALL if random.random() < style.traps and _risk(view) < 0.3 else _raise(style, view, random)
    first_raise = sum(map(is_raise, view.moves)) == 1
    if first_raise and chance > 0.4 and _risk(view) < 0.08 and random.random() < _nerve(style, view) / 2:
        return _raise(style, view, random)
    # A weak hand is often bet out of the pot before the showdown, and those yet to speak may wake up.
    spoken = {move.seat for move in view.moves}
    behind = sum(seat not in spoken for seat in view.rivals)
    margin = 0.012 * behind + (
        0 if _risk(view) == 1 else 0.05 - 0.1 * style.plays + 0.15 * min(0.3, _risk(view))
    )
    return _call_if_worth(style, view, chance - margin)


def _lead(style: Style, view: View, random: Random) -> Decision:
    """After the flop, when nobody has bet."""
    chance = chance_on_board(view)
    if _lies_in_wait(style, view, chance, random):
        return CALL
    if chance > 0.72 - 0.12 * style.raises - 0.05 * (len(view.rivals) - 1):
        return _raise(style, view, random)
    # A fair hand would rather see the showdown, and a draw can still win when it is called.
    appetite = 2 if _has_draw(view) else 1 if chance < 0.4 else 0.4
    return _raise(style, view, random) if random.random() < appetite * _nerve(style, view) else CALL


def _answer_bet(style: Style, view: View, random: Random) -> Decision:
    """After the flop, facing a bet."""
    chance = chance_on_board(view)
    if chance > 0.8 - 0.08 * style.raises:
        return CALL if _lies_in_wait(style, view, chance, random) else _raise(style, view, random)
    if _risk(view) < 0.15 and random.random() < _nerve(style, view) * (0.7 if _has_draw(view) else 0.12):
        return _raise(style, view, random)
    more_to_pay = len(view.board) < 5 and _risk(view) < 1
    return _call_if_worth(style, view, chance - (0.03 if more_to_pay else 0))


def _call_if_worth(style: Style, view: View, chance: float) -> Decision:
    matched = view.bets[view.seat] + view.to_call
    winnable = view.pot - sum(max(0, bet - matched) for bet in view.bets)
    price = view.to_call / (winnable + view.to_call)
    # Nobody is curious enough to lose a stack for it.
    curiosity = style.curiosity * max(0, 1 - 3 * _risk(view))
    return CALL if chance + curiosity >= price else view.check_or_fold()


def _raise(style: Style, view: View, random: Random) -> Decision:
    """A bet whose size says nothing about the cards, or all in if little would be left."""
    percent = style.bet_percent + random.randint(-12, 12) + (0 if view.board else 15)
    amount, everything = view.pot_raise(percent), view.bets[view.seat] + view.stacks[view.seat]
    return view.raise_to(everything if 3 * amount > 2 * everything else amount)


def _risk(view: View) -> float:
    """The share of the chips that it can still lose in this hand which a call would take."""
    deepest = max(view.stacks[seat] + view.bets[seat] for seat in view.rivals) - view.bets[view.seat]
    return view.to_call / max(1, view.to_call, min(view.stacks[view.seat], deepest))


def _nerve(style: Style, view: View) -> float:
    """How often to bluff here: less against many rivals, or one who seldom folds, or for many chips."""
    if view.pot > view.stacks[view.seat] or not all(view.stacks[seat] for seat in view.rivals):
        return 0
    softness = min(view.habits[seat].folds for seat in view.rivals) / 0.4
    return style.bluffs * min(1.5, softness) / len(view.rivals)


def _has_draw(view: View) -> bool:
    return len(view.board) < 5 and count_outs(view.hole, view.board) >= 8


def _lies_in_wait(style: Style, view: View, chance: float, random: Random) -> bool:
    return chance > 0.75 and len(view.board) < 5 and random.random() < style.traps
