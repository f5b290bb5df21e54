"""What the tables ask and answer alike."""

from backroom import format_amount
from minigames.blackjack.commands.dialogue import Dialogue, Gone, Help, Leaving

from .texts import text


def read_amount(word: str, what: str, least: int, most: int) -> int:
    """The chips that `word` names. Raises ValueError in words for the player, which begin with `what`."""
    if not word.isdecimal():
        raise ValueError(text("not_an_amount", answer=word, span=span(least, most)))
    if not least <= int(word) <= most:
        raise ValueError(text("out_of_range", what=what, span=span(least, most), answer=word))
    return int(word)


def span(least: int, most: int) -> str:
    """A range of chips, written as they are to be typed."""
    return str(least) if least == most else f"{least}-{most}"


def ask_amount(dialogue: Dialogue, topic: str, limits: tuple[int, int], usual: int, help_: Help) -> int:
    """Ask until the answer is within `limits`. Enter alone gives `usual`."""
    question = text("ask_amount", verb=text(f"{topic}_verb"), span=span(*limits), usual=usual)
    while True:
        answer = dialogue.ask(question, help_) or str(usual)
        try:
            return read_amount(answer, text(f"{topic}_noun"), *limits)
        except ValueError as error:
            dialogue.say(str(error))


def turn_away(dialogue: Dialogue, needed: int, chips: int) -> None:
    """Tell a player with too few chips where to go on. One with none gets a new purse at the menu."""
    if chips:
        dialogue.say(text("too_poor", needed=needed, amount=chips))


def ask_in_hand(dialogue: Dialogue, question: str, help_: Help, staked: int) -> str:
    """Ask for a move. Leaving folds, so with chips at stake q has to be confirmed."""
    while True:
        try:
            return dialogue.ask(question, help_)
        except Leaving as leaving:
            if isinstance(leaving, Gone) or not staked:
                raise
            dialogue.say("\n" + text("leave_warning", amount=format_amount(staked)))
            if dialogue.ask(text("ask_leave"), help_) in ("y", "yes"):
                raise
