"""A command of the debug terminal."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ..arguments import require, require_function, require_optional_function


class CommandError(Exception):
    """Raise it from a command whose arguments are wrong: the terminal prints it, and the usage."""


@dataclass(frozen=True)
class Command:
    """A command of the debug terminal. `help` shows its `description`, `usage` and `example`.

    `run(terminal, args)` gets the `DebugTerminal` and the words typed, and returns what to print, if any.
    `complete(terminal, args)` gives the words that may follow `args`, for Tab.
    """

    name: str
    run: Callable[[Any, list[str]], str | None]
    description: str = ""
    usage: str = ""
    example: str = ""
    complete: Callable[[Any, list[str]], Iterable[str]] | None = None

    def __post_init__(self) -> None:
        is_word = isinstance(self.name, str) and self.name.split() == [self.name]
        require(is_word, "a Command's name is one word", self.name)
        require_function(self.run, f"the command {self.name!r}", "terminal", "args")
        require_optional_function(self.complete, "complete", "terminal", "args")
