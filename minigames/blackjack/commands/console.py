"""A terminal's abilities, and cards written to suit them."""

import os
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from backroom.cards import Card, Suit


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leave it to the `backroom` command, which ends every command in the same way."""
        raise BrokenPipeError


def open_console() -> Console:
    """Standard output, on which text is never read as markup. NO_COLOR turns all styles off.

    In a terminal, a long line breaks between words. In a pipe it stays whole.
    """
    plain = bool(os.environ.get("NO_COLOR"))
    console = _Console(markup=False, highlight=False, emoji=False, color_system=None if plain else "auto")
    console.soft_wrap = not console.is_terminal
    return console


def writable(words: str) -> str:
    """`words`, with plain stand-ins if standard output can't encode the suits."""
    try:
        "♠−×".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return words.translate(str.maketrans("♥♦♣♠−×", "HDCS-x"))
    return words


def show_cards(cards: Iterable[Card]) -> Text:
    """Cards side by side, the red suits in red."""
    red = (Suit.HEARTS, Suit.DIAMONDS)
    return Text(" ").join(
        Text(writable(card.rank.symbol + card.suit.symbol), "bold red" if card.suit in red else "bold")
        for card in cards
    )
