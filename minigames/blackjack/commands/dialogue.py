"""Questions and answers in a terminal, or through pipes."""

import re
import sys
import textwrap
from collections.abc import Sequence

from rich.text import Text

from .console import open_console, writable

Help = Sequence[tuple[str, str | Text]]
_LONGEST_ANSWER = 200
_ROOM_TO_TYPE = 4
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Leaving(Exception):
    """The player has typed q, or is `Gone`."""


class Gone(Leaving):
    """Ctrl-C, or the end of the input: nothing more can be asked."""


class Dialogue:
    """Writes to standard output, and reads answers from standard input."""

    def __init__(self) -> None:
        self._console = open_console()

    def say(self, words: str | Text, style: str = "") -> None:
        """Write a line."""
        self._console.print(_styled(words, style))

    def ask(self, question: str, help_: Help = ()) -> str:
        """The answer, in lower case; `?` shows the headings and texts of `help_`. Raises `Leaving`."""
        while True:
            try:
                self._console.print(_styled(self._fit(question)), end=" ")
                line = sys.stdin.readline() if sys.stdin else ""
            except KeyboardInterrupt:
                raise Gone from None
            if not line:
                raise Gone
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

    def _fit(self, question: str) -> str:
        """In a terminal, a long question breaks after commas, so that each choice stays with its key."""
        if not self._console.is_terminal:
            return question
        choices = re.sub("(?<!,) ", _NO_BREAK, question)
        width = max(1, self._console.width - _ROOM_TO_TYPE)
        lines = textwrap.fill(choices, width, break_long_words=False, break_on_hyphens=False)
        return lines.replace(_NO_BREAK, " ")


def _styled(words: str | Text, style: str = "") -> Text:
    return Text(writable(words), style) if isinstance(words, str) else words
