"""Hands, results and the rules, in the player's words."""

from collections.abc import Callable

from backroom.cards import describe_cards

from .odds.outlook import FOLD
from .rules.hand import Phase, Stud
from .rules.pay_table import PayTable

Text = Callable[..., str]
_RARE_HANDS = 5


def describe_move(move: int, text: Text) -> str:
    return text("fold") if move == FOLD else text("bet_times", times=move)


def describe_pay(pay: int, text: Text, *, brief: bool = False) -> str:
    return text("pays_brief" if brief else "pays", pay=pay) if pay else text("pays_push")


def verdict_word(hand: Stud, net: int) -> str:
    if hand.phase is Phase.FOLDED:
        return "folded"
    return "won" if net > 0 else "lost" if net < 0 else "pushed"


def describe_result(hand: Stud, net: int, text: Text) -> str:
    """Why a finished hand gained `net`."""
    pay = hand.pays[hand.made.line] if hand.made else 0
    held = describe_cards(hand.seen, text, caps=hand.phase is not Phase.FOLDED)
    return text(f"{verdict_word(hand, net)}_reason", hand=held, pay=pay)


def explain_game(pays: PayTable, text: Text, has_coach: bool) -> list[tuple[str, str]]:
    """The sections of Help."""
    hands = [
        text(
            "help_line", name=text(f"line_{line}"), pays=describe_pay(pay, text), meaning=text(f"help_{line}")
        )
        for line, pay in pays.items()
    ]
    tips = [text("help_tip"), *([text("help_coach")] if has_coach else [])]
    return [
        *((text(f"help_{topic}_title"), text(f"help_{topic}")) for topic in ("aim", "round")),
        (text("help_rare_hands_title"), "\n".join(hands[:_RARE_HANDS])),
        (text("help_usual_hands_title"), "\n".join(hands[_RARE_HANDS:])),
        *((text(f"help_{topic}_title"), text(f"help_{topic}")) for topic in ("pay", "purse")),
        (text("help_tip_title"), " ".join(tips)),
    ]
