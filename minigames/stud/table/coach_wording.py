"""What the coach says: one plain sentence, and then the detail."""

from collections.abc import Sequence

from backroom.cards import DECK, Card, describe_cards

from ..odds.advice import Advice
from ..odds.holding import holding_of, outs
from ..odds.outlook import FOLD
from ..rules.deal import HAND_CARDS
from ..rules.made_hand import made_hand
from ..wording import Text, describe_move
from .components import Mistake


def recommend(advice: Advice, cards: Sequence[Card], text: Text) -> str:
    """The best move, and why."""
    if advice.best == FOLD:
        return text("coach_fold" if len(advice.values) > 1 else "coach_short")
    move, worth = describe_move(advice.best, text), advice.values[advice.best]
    if made_hand(cards):
        return text("coach_safe", move=move, hand=describe_cards(cards, text))
    if worth == advice.values[FOLD]:
        return text("coach_even", move=move)
    if len(cards) == HAND_CARDS - 1:
        count = sum(number for number, line in outs(holding_of(cards)) if line)
        return text("coach_outs", move=move, count=count, unseen=len(DECK) - len(cards))
    return text("coach_ahead" if worth > 0 else "coach_behind", move=move)


def list_worths(advice: Advice, text: Text) -> list[str]:
    """Each move's mean result, in the order of the buttons."""
    return [
        text(
            "coach_worth",
            move=text("fold") if move == FOLD else text("times", times=move),
            worth=f"{round(advice.values[move], 2) + 0:+.2f}".replace("-", "−"),
        )
        for move in sorted(advice.values, key=lambda move: move == FOLD)
    ]


def describe_slip(mistake: Mistake, text: Text) -> str:
    """A mistake that has only just been made."""
    return text("coach_slip", best=describe_move(mistake.best, text), move=describe_move(mistake.move, text))


def review(mistakes: Sequence[Mistake], cards: Sequence[Card], text: Text) -> list[str]:
    """The worst mistake of a finished hand, and what they all cost; or praise."""
    if not mistakes:
        return [text("coach_approves")]
    worst, cost = max(mistakes, key=lambda each: each.cost), sum(each.cost for each in mistakes)
    best, move = describe_move(worst.best, text), describe_move(worst.move, text)
    # No mistake may read as costing 0.00.
    figure = f"{cost:,.2f}" if cost >= 0.01 else f"{cost:.4f}"
    return [
        text("coach_mistake", best=best, move=move, hand=describe_cards(cards[: worst.seen], text)),
        text("coach_cost" if len(mistakes) == 1 else "coach_costs", count=len(mistakes), cost=figure),
    ]
