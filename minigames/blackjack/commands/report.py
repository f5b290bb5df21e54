"""The look that the odds commands share in a terminal."""

import textwrap
from collections.abc import Sequence
from types import MappingProxyType

from rich.text import Text

from ..rules.house_rules import Rules
from ..rules.round import Move
from ..texts import plain_text
from ..wording import describe_table
from .console import open_console, writable

# Black text reads on each. They differ in lightness too, and every cell also has its letter.
MOVE_COLOURS = MappingProxyType(
    {
        Move.HIT: "#f7f1e1",
        Move.STAND: "#e9b44c",
        Move.DOUBLE: "#7fbfe8",
        Move.SPLIT: "#58b890",
        Move.SURRENDER: "#dd8fb4",
    }
)
_WIDEST = 100


class Report:
    """Prints the table's name and rules, and then what it is given."""

    def __init__(self, rules: Rules) -> None:
        self._console = open_console()
        self.say(f"{rules.title}: {describe_table(rules, plain_text)}.", "bold")
        self.say("")

    def say(self, words: str, style: str = "", indent: str = "") -> None:
        """A paragraph, wrapped."""
        width = max(30, min(_WIDEST, self._console.width))
        self.line(Text(textwrap.fill(writable(words), width, subsequent_indent=indent), style))

    def line(self, text: Text) -> None:
        """One line as it is."""
        self._console.print(text)

    def figure(self, name: str, words: str, style: str = "") -> None:
        """A named figure, in line with the others."""
        self.line(Text(f"{name:<17}{words}", style))

    def rates(self, win: float, push: float, loss: float) -> None:
        """The shares of rounds that end each way."""
        self.figure("Win, push, loss", f"{win:.3%}, {push:.3%}, {loss:.3%}")

    def notes(self, notes: Sequence[str]) -> None:
        """What the figures approximate."""
        if notes:
            self.say("")
        for note in notes:
            self.say(f"- {note}", indent="  ")
