"""The moves of Hold'em as they are offered, and as they are typed."""

import re
from collections.abc import Sequence

from backroom import format_amount
from minigames.holdem import Holdem
from minigames.holdem.sitting import Sitting, SittingEvent

from .questions import read_amount, span
from .texts import text


def offer_moves(hand: Holdem) -> str:
    """The question for the player's turn."""
    owed = format_amount(hand.to_call)
    call = "call_all" if _call_takes_all(hand) else "call" if hand.to_call else "check"
    offers = [text("fold"), text(call, amount=owed)]
    if limits := hand.raise_range:
        if limits[0] < limits[1]:
            offers.append(text(_wager_word(hand), span=span(*limits)))
        offers.append(text("all_in"))
    return ", ".join(offers) + "?"


def split_answer(answer: str) -> tuple[str, str]:
    """The first word and the amount of such as "r10", "raise to 10", "top up 50" and "all-in"."""
    _, verb, amount = re.split(r"^([a-z]*)(?:[ -](?:to|up|in)\b)?", answer, maxsplit=1)
    return verb, amount.strip()


def make_move(sitting: Sitting, hand: Holdem, answer: str) -> Sequence[SittingEvent]:
    """Play what was typed. Raises ValueError in words for the player, and then nothing has changed."""
    match split_answer(answer):
        case ("f" | "fold", ""):
            return sitting.fold()
        case ("k" | "check", "") if hand.to_call:
            raise ValueError(text("cannot_check", amount=format_amount(hand.to_call)))
        case ("c" | "call" | "k" | "check", ""):
            return sitting.call()
        case ("c" | "call", amount):
            if amount != str(hand.to_call):
                raise ValueError(text("wrong_call", amount=hand.to_call, answer=amount))
            return sitting.call()
        case ("a" | "all" | "allin", "") if _call_takes_all(hand):
            return sitting.call()
        case ("a" | "all" | "allin", ""):
            return sitting.raise_to(_raise_limits(hand)[1])
        case ("r" | "raise" | "b" | "bet", amount):
            least, most = _raise_limits(hand)
            if not amount:
                raise ValueError(text("how_much", example=f"{_wager_word(hand)[0]} {least}"))
            return sitting.raise_to(read_amount(amount, text(f"{_wager_word(hand)}_noun"), least, most))
    raise ValueError(text("holdem_not_a_move", answer=answer))


def _raise_limits(hand: Holdem) -> tuple[int, int]:
    if limits := hand.raise_range:
        return limits
    if _call_takes_all(hand):
        raise ValueError(text("no_raise_short"))
    highest, rivals = max(hand.bets), set(hand.contenders) - {hand.to_act}
    can_answer = any(hand.bets[seat] + hand.stacks[seat] > highest for seat in rivals)
    raise ValueError(text("no_raise_closed" if can_answer else "no_raise_alone"))


def _call_takes_all(hand: Holdem) -> bool:
    return hand.to_act is not None and hand.to_call == hand.stacks[hand.to_act]


def _wager_word(hand: Holdem) -> str:
    return "raise" if any(hand.bets) else "bet"
