"""Questions and answers in a terminal, or through pipes."""

import os
import re
import sys
import textwrap
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from backroom import format_amount
from backroom.cards import Card, Suit

Help = Sequence[tuple[str, str | Text]]
_LONGEST_ANSWER = 200
_ROOM_TO_TYPE = 4
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Leaving(Exception):
    """The player has typed q, or the input has ended."""


class InputEnded(Leaving):
    """Ctrl-C, or the end of the input: nothing more can be asked."""


class Dialogue:
    """Writes to standard output, and reads answers from standard input."""

    def __init__(self) -> None:
        self._console = open_console()

    def say(self, words: str | Text, style: str = "") -> None:
        """Write a line."""
        self._console.print(_styled(words, style))

    def ask(self, question: str, help_: Help = ()) -> str:
        """Read an answer, in lower case; `?` shows the headings and texts of `help_`. Raises `Leaving`."""
        while True:
            try:
                self._console.print(_styled(self._fit(question)), end=" ")
                line = sys.stdin.readline() if sys.stdin else ""
            except KeyboardInterrupt:
                raise InputEnded from None
            if not line:
                raise InputEnded
            answer = "".join(filter(str.isprintable, line[:_LONGEST_ANSWER])).strip().lower()
            if answer in ("q", "quit", "exit"):
                raise Leaving
            if not sys.stdin.isatty():
                # A terminal shows what is typed; a pipe's transcript needs it written.
                self.say(answer)
            if answer not in ("?", "help") or not help_:
                return answer
            for heading, body in help_:
                self.say(heading, "bold")
                # Paragraphs are wrapped in a pipe too, since whatever shows them would break them anywhere.
                self._console.print(_styled(body), soft_wrap=False)

    def ask_amount(self, verb: str, what: str, limits: tuple[int, int], usual: int, help_: Help) -> int:
        """Ask until the answer is within `limits`. Enter alone gives `usual`."""
        question = f"{verb} {show_range(*limits)} (Enter for {usual}, ? for help, q to leave):"
        while True:
            try:
                return read_amount(self.ask(question, help_) or str(usual), what, *limits)
            except ValueError as error:
                self.say(str(error))

    def ask_move(self, question: str, help_: Help, staked: int) -> str:
        """`ask`, in a game where leaving folds: with chips at stake, q has to be confirmed."""
        while True:
            try:
                return self.ask(question, help_)
            except Leaving as leaving:
                if isinstance(leaving, InputEnded) or not staked:
                    raise
                lost = format_amount(staked)
                self.say(f"\nLeaving folds your hand, and you lose the {lost} that you have bet.")
                if self.ask("Leave (y), or play on (Enter)?", help_) in ("y", "yes"):
                    raise

    def say_balance(self, chips: int, *more: str) -> None:
        """Write the balance ahead of a bet."""
        self.say(" ".join([f"\nYou have {format_amount(chips)} chips.", *more]))

    def say_result(self, net: int, reason: str = "", *, unstaked: int | None = None) -> None:
        """Write a round's outcome and its net. With no bet, the sign of `unstaked` gives the outcome."""
        sign = net if unstaked is None else unstaked
        title, colour = ("YOU WIN!", "green") if sign > 0 else ("YOU LOSE!", "red")
        title, colour = (title, colour) if sign else ("PUSH!", "yellow")
        figure = f"{'+' if net > 0 else '−'}{format_amount(abs(net))} chips." if net else "You break even."
        words = [title, reason, figure if unstaked is None else "Nothing was staked."]
        self.say(" ".join(filter(None, words)), f"bold {colour}")

    def _fit(self, question: str) -> str:
        """In a terminal, a long question breaks after commas, so that each choice stays with its key."""
        if not self._console.is_terminal:
            return question
        choices = re.sub("(?<!,) ", _NO_BREAK, question)
        width = max(1, self._console.width - _ROOM_TO_TYPE)
        lines = textwrap.fill(choices, width, break_long_words=False, break_on_hyphens=False)
        return lines.replace(_NO_BREAK, " ")


def read_amount(word: str, what: str, least: int, most: int) -> int:
    """Parse a number of chips. Raises ValueError with a message for the player, in which it is `what`."""
    if not word.isdecimal():
        raise ValueError(f"'{word}' is not an amount: type a whole number, {show_range(least, most)}.")
    if not least <= int(word) <= most:
        raise ValueError(f"{what} must be {show_range(least, most)}, not {word}.")
    return int(word)


def show_range(least: int, most: int) -> str:
    """Write a range of chips as they are to be typed."""
    return str(least) if least == most else f"{least}-{most}"


def show_cards(cards: Iterable[Card]) -> Text:
    """Write cards side by side, the red suits in red."""
    red = (Suit.HEARTS, Suit.DIAMONDS)
    return Text(" ").join(
        Text(writable(card.rank.symbol + card.suit.symbol), "bold red" if card.suit in red else "bold")
        for card in cards
    )


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leave it to the `backroom` command, which ends every command in the same way."""
        raise BrokenPipeError


def open_console() -> Console:
    """Open standard output, on which text is never read as markup. NO_COLOR turns all styles off.

    In a terminal, a long line breaks between words. In a pipe it stays whole.
    """
    plain = bool(os.environ.get("NO_COLOR"))
    console = _Console(markup=False, highlight=False, emoji=False, color_system=None if plain else "auto")
    console.soft_wrap = not console.is_terminal
    return console


def writable(words: str) -> str:
    """Replace suits and signs with ASCII, if standard output can't encode them."""
    try:
        "♠−×".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return words.translate(str.maketrans("♥♦♣♠−×", "HDCS-x"))
    return words


def _styled(words: str | Text, style: str = "") -> Text:
    return Text(writable(words), style) if isinstance(words, str) else words
