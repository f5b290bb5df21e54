"""The terminal's input line, its scrollback and its commands."""

import logging
from collections import deque
from itertools import takewhile
from typing import Any

import pygame

from ..documents import suggest
from ..overlay.input import PLAYER_INPUT
from ..overlay.manager import MinigameOverlayManager
from ..overlay.result import MinigameResult
from ..plugins.minigame import Minigame
from ..plugins.stage import Stage
from ..ui.canvas import Canvas
from ..ui.controls import Controls, Press
from .built_in import BUILT_IN, load_command
from .command import Command, CommandError
from .view import PAGE, draw_terminal

_log = logging.getLogger("backroom")
_LONGEST_LINE = 300
_FAULT_LINES = 8


class DebugTerminal:
    """Attaches itself to `overlays`, and opens on the key left of 1. It evaluates no code.

    While it is open it has all the input, and the host is paused.
    """

    def __init__(self, overlays: MinigameOverlayManager) -> None:
        self.overlays = overlays
        self.is_open = False
        self._commands = {command.name: command for command in BUILT_IN}
        self._output: deque[tuple[str, str]] = deque(maxlen=1000)
        self._history: deque[str] = deque(maxlen=100)
        self._recalled = 0
        self._line = self._draft = ""
        self._caret = 0
        self._scroll = 0
        self._keys = Controls()
        self._canvas = Canvas(overlays.assets, overlays._household.theme)
        self._next_options: dict[str, Any] = {}
        # Those that it opened and that failed, with whether they were standalone: a reload reopens them.
        self._failed: dict[str, bool] = {}
        self._toggle_is_down = False
        overlays._console = self
        self.print("Type help for the commands. Tab completes; Page Up scrolls; Esc closes.")

    @property
    def stage(self) -> Stage | None:
        """The open minigame's stage, if there is one."""
        session = self.overlays._session
        return session.stage if session else None

    @property
    def commands(self) -> dict[str, Command]:
        """Every command by name: the built-in ones, the minigames' and the host's."""
        commands = {}
        for entry in self.overlays.catalog.entries():
            commands.update(
                {each.name: each for each in (load_command(entry.name), *entry.minigame.commands)}
            )
        return commands | self._commands

    def register(self, command: Command) -> None:
        """Add a command of the host's. It replaces one of the same name."""
        self._commands[command.name] = command

    def print(self, text: str, colour: str = "text") -> None:
        """Add to the scrollback."""
        self._output.extend((line, colour) for line in text.split("\n"))
        self._scroll = 0

    def run(self, line: str) -> str:
        """Run `line` as if it were typed, and return what it printed."""
        self.print(f"> {line}", "accent")
        if not line.split():
            return ""
        name, *args = line.split()
        commands = self.commands
        command = commands.get(name) or {key.lower(): each for key, each in commands.items()}.get(
            name.lower()
        )
        colour = "bad"
        try:
            if command is None:
                answer = self._unknown(name, commands)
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

    def _unknown(self, name: str, commands: dict[str, Command]) -> str:
        for problem in self.overlays.catalog.problems():
            if f"{problem.name}minigame".lower() == name.lower():
                return f"{problem.name} did not load. {problem}"
        return f"There is no command {name!r}. {suggest(name, commands)}"

    def _on_request(self, session_options: dict[str, Any], minigame: Minigame) -> None:
        for key in [key for key in self._next_options if key in session_options]:
            session_options[key] = self._next_options.pop(key)

    def _on_result(self, result: MinigameResult) -> None:
        if result.error:
            self.print(
                "\n".join([f"{result.name} failed:", *result.error.splitlines()[-_FAULT_LINES:]]), "bad"
            )

    def _handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and _is_toggle(event):
            self.is_open ^= not self._toggle_is_down
            self._toggle_is_down = True
            return True
        if event.type in (pygame.KEYDOWN, pygame.WINDOWFOCUSLOST) or (
            event.type == pygame.KEYUP and _is_toggle(event)
        ):
            self._toggle_is_down = False
        elif event.type == pygame.TEXTINPUT and self._toggle_is_down:
            # This is the key's own character, whatever the keyboard makes of it.
            return True
        if not self.is_open:
            if event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
                self._keys.read(event)
            return False
        if event.type == pygame.MOUSEWHEEL:
            self._scroll_by(3 * event.y)
        for intent in self._keys.read(event):
            if isinstance(intent, Press):
                self._press(intent)
            elif intent.text.isprintable():
                before = self._line[: self._caret].removesuffix(intent.corrects)
                self._edit(before + intent.text, self._line[self._caret :])
        return event.type in PLAYER_INPUT

    def _press(self, press: Press) -> None:
        name, before, after = press.name, self._line[: self._caret], self._line[self._caret :]
        if name == "escape":
            self.is_open = False
        elif name == "return" and not press.repeat:
            line = self._line.strip()
            if line and (not self._history or self._history[-1] != line):
                self._history.append(line)
            self._edit("")
            self._recalled = 0
            self.run(line)
        elif name == "backspace":
            self._edit(before[:-1], after)
        elif name == "delete":
            self._edit(before, after[1:])
        elif name in ("left", "right", "home", "end"):
            goal = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self._line)}[
                name
            ]
            self._caret = min(max(goal, 0), len(self._line))
        elif name in ("up", "down"):
            self._recall(1 if name == "up" else -1)
        elif name in ("page up", "page down"):
            self._scroll_by(PAGE - 1 if name == "page up" else 1 - PAGE)
        elif name == "tab":
            self._complete(before, after)

    def _edit(self, before: str, after: str = "") -> None:
        self._line = (before + after)[:_LONGEST_LINE]
        self._caret = min(len(before), _LONGEST_LINE)

    def _recall(self, step: int) -> None:
        if not self._recalled:
            self._draft = self._line
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self._edit(self._history[-self._recalled] if self._recalled else self._draft)

    def _scroll_by(self, lines: int) -> None:
        self._scroll = max(self._scroll + lines, 0)

    def _complete(self, before: str, after: str) -> None:
        head, space, start = before.rpartition(" ")
        words, commands = head.split(), self.commands
        choices = list(commands)
        if words:
            command = commands.get(words[0])
            try:
                choices = list(command.complete(self, words[1:])) if command and command.complete else []
            except Exception:
                _log.exception("Completing %r failed", before)
                choices = []
        matches = sorted(choice for choice in map(str, choices) if choice.lower().startswith(start.lower()))
        if len(matches) > 1:
            self.print("   ".join(matches), "muted")
        if matches:
            alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*matches, strict=False))
            shared = "".join(letters[0] for letters in alike) + " " * (len(matches) == 1)
            self._edit(head + space + max(shared, start, key=len), after)

    def _draw(self, screen: pygame.Surface) -> None:
        if self.stage and self.stage.world._seconds is None:
            self.stage.world._seconds = {}
        if self.is_open:
            self._canvas.begin(screen.get_size())
            self._scroll = draw_terminal(self._canvas, self._output, self._scroll, self._line, self._caret)
            self._canvas.paint(screen)


def _is_toggle(event: pygame.Event) -> bool:
    scancode = getattr(event, "scancode", 0)
    return bool(
        scancode == pygame.KSCAN_GRAVE if scancode else getattr(event, "key", 0) == pygame.K_BACKQUOTE
    )
