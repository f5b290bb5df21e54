"""The terminal as a host and a command see it."""

import logging

from ..arguments import require_flag, require_type
from ..documents import suggest
from ..drawing.canvas import Canvas
from ..overlay.manager import MinigameOverlayManager
from ..plugins.minigame import Command, CommandError
from ..plugins.stage import Stage
from .commands import BuiltInCommands
from .console import TerminalConsole
from .toggle_key import ToggleKey

_log = logging.getLogger("backroom")


class DebugTerminal:
    """Attaches itself to `overlays`, and opens on `key`, or else the key left of 1. It evaluates no code.

    While it is open it has all the input, and the host is paused.
    """

    def __init__(self, overlays: MinigameOverlayManager, *, key: str | int | None = None) -> None:
        self.overlays = overlays
        self._slot = overlays.slot
        canvas = Canvas(overlays.assets)
        self._console = self._slot.console = TerminalConsole(canvas, ToggleKey(key), self.run, self._choices)
        self._built_in = BuiltInCommands(self._slot, self._console, lambda: self.commands)
        self._commands = {command.name: command for command in self._built_in.general()}
        self.print("Type help for the commands. Tab completes; Page Up scrolls; Esc closes.")

    @property
    def is_open(self) -> bool:
        """Whether it is on show. It can be assigned."""
        return self._console.is_open

    @is_open.setter
    def is_open(self, is_open: bool) -> None:
        self._console.is_open = require_flag(is_open, "is_open")

    @property
    def stage(self) -> Stage | None:
        """The open minigame's stage, if there is one."""
        return self._slot.session.stage if self._slot.session else None

    @property
    def commands(self) -> dict[str, Command]:
        """Every command by name: the built-in ones, the minigames' and the host's."""
        theirs = {
            command.name: command
            for entry in self.overlays.catalog.entries()
            for command in (self._built_in.loading(entry.name), *entry.minigame.commands)
        }
        return theirs | self._commands

    def register(self, command: Command) -> None:
        """Add a command of the host's. It replaces one of the same name."""
        require_type(command, Command, "register takes a Command")
        self._commands[command.name] = command

    def print(self, text: str, colour: str = "text") -> None:
        """Add to the scrollback."""
        self._console.print(text, colour)

    def run(self, line: str) -> str:
        """Run `line` as if it were typed, and return what it printed."""
        self.print(f"> {line}", "accent")
        if not line.split():
            return ""
        name, *args = line.split()
        command, colour = self._find(name), "bad"
        try:
            if command is None:
                answer = self._unknown(name)
            else:
                answer, colour = str(command.run(self, args) or ""), "text"
        except CommandError as error:
            assert command is not None
            answer = f"{error}\nUsage: {command.usage or command.name}".strip()
        except Exception as error:
            _log.exception("The terminal command %r failed", line)
            answer = f"{name} failed: {type(error).__name__}: {error}"
        if answer:
            self.print(answer, colour)
        return answer

    def _find(self, name: str) -> Command | None:
        # Ours first, since to know the minigames' commands is to import them all.
        if name in self._commands:
            return self._commands[name]
        commands = self.commands
        return commands.get(name) or {key.lower(): each for key, each in commands.items()}.get(name.lower())

    def _unknown(self, name: str) -> str:
        for problem in self.overlays.catalog.problems():
            if f"{problem.name}minigame".lower() == name.lower():
                return f"{problem.name} did not load. {problem}"
        return f"There is no command {name!r}. {suggest(name, self.commands)}"

    def _choices(self, words: list[str]) -> list[str]:
        if not words:
            return list(self.commands)
        command = self._find(words[0])
        try:
            return list(map(str, command.complete(self, words[1:]))) if command and command.complete else []
        except Exception:
            _log.exception("Completing %r failed", words)
            return []
