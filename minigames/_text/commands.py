"""The options and the reports that the commands of `backroom NAME` have in common."""

import argparse
import json
import sys
import textwrap
from collections.abc import Callable, Mapping, Sequence
from random import SystemRandom

from rich.text import Text

from .dialogue import open_console, writable

Run = Callable[[argparse.Namespace], None]
_WIDEST = 100


class Commands:
    """Parses and runs `backroom NAME COMMAND`. A command refuses bad input by raising ValueError."""

    def __init__(self, name: str) -> None:
        self._parser = argparse.ArgumentParser(prog=f"backroom {name}")
        self._commands = self._parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        self, name: str, run: Run, words: str, *, seed: bool = False, json: bool = True
    ) -> argparse.ArgumentParser:
        """Add a command, with `--json` and `--seed` as asked. The seed's default is a random one."""
        parser = self._commands.add_parser(name, help=words, description=words)
        parser.set_defaults(run=run)
        if seed:
            fresh = SystemRandom().randrange(10**9)
            parser.add_argument("--seed", type=int, default=fresh, metavar="N", help="make it repeatable")
        if json:
            parser.add_argument("--json", action="store_true", help="print JSON")
        return parser

    def run(self, argv: list[str]) -> int:
        """Run the command that `argv` names, and return the exit code."""
        arguments = self._parser.parse_args(argv)
        try:
            arguments.run(arguments)
        except KeyboardInterrupt as interrupt:
            print(str(interrupt) or "Stopped before the end.", file=sys.stderr)
            return 130
        return 0


def add_count(
    parser: "argparse._ActionsContainer",
    flag: str,
    default: int,
    words: str,
    least: int = 1,
    most: int | None = None,
) -> None:
    """Add an option that takes a whole number within bounds."""

    def read(word: str) -> int:
        if word.replace("_", "").isdecimal() and least <= int(word) <= (most or int(word)):
            return int(word)
        bounds = f"from {least} to {most}" if most else f"of at least {least}"
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number {bounds}")

    # As a string, so that argparse can tell the default from the same number typed.
    parser.add_argument(
        flag, type=read, default=str(default), metavar="N", help=f"{words}; default: {default}"
    )


def print_json(data: Mapping[str, object], warning: str = "") -> None:
    """Print a command's result, and any warning on stderr."""
    print(json.dumps(data))
    if warning:
        print(warning, file=sys.stderr)


class Report:
    """Prints a title, and then figures whose names take `name_width` columns."""

    def __init__(self, title: str, name_width: int = 17) -> None:
        self._console, self._name_width = open_console(), name_width
        self.say(title, "bold")
        self.say("")

    def say(self, words: str, style: str = "", indent: str = "") -> None:
        """Print a paragraph, wrapped."""
        width = max(30, min(_WIDEST, self._console.width))
        self.line(Text(textwrap.fill(writable(words), width, subsequent_indent=indent), style))

    def line(self, text: Text) -> None:
        """Print one line as it is."""
        self._console.print(text)

    def figure(self, name: str, words: str, style: str = "") -> None:
        """Print a named figure, in line with the others."""
        self.line(Text(f"{name:<{self._name_width}}{words}", style))

    def rates(self, win: float, push: float, loss: float) -> None:
        """Print the shares of rounds that end each way."""
        self.figure("Win, push, loss", f"{win:.3%}, {push:.3%}, {loss:.3%}")

    def notes(self, notes: Sequence[str]) -> None:
        """Print a list of caveats, if there are any."""
        if notes:
            self.say("")
        for note in notes:
            self.say(f"- {note}", indent="  ")
