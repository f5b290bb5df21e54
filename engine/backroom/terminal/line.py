"""The line that is being typed, and those typed before it."""

import contextlib
from collections import deque

import pygame

_LONGEST = 300


class InputLine:
    """`before` and `after` are the text on either side of the caret."""

    def __init__(self) -> None:
        self.before = self.after = self._draft = ""
        self._history: deque[str] = deque(maxlen=100)
        self._recalled = 0

    @property
    def text(self) -> str:
        return self.before + self.after

    def edit(self, before: str, after: str = "") -> None:
        self.before = before[:_LONGEST]
        self.after = after[: _LONGEST - len(self.before)]

    def press(self, key: str) -> None:
        """Act on one of the keys that edit, move or recall."""
        caret, text = len(self.before), self.text
        if key == "backspace":
            self.edit(self.before[:-1], self.after)
        elif key == "delete":
            self.edit(self.before, self.after[1:])
        elif key in ("left", "right", "home", "end"):
            goal = max(0, {"left": caret - 1, "right": caret + 1, "home": 0, "end": len(text)}[key])
            self.edit(text[:goal], text[goal:])
        elif key in ("up", "down"):
            self._recall(1 if key == "up" else -1)

    def paste(self) -> None:
        """Insert the clipboard's text as one line. Nothing in it runs until Enter is pressed."""
        # In a browser, pygame has only a stand-in for the module.
        if not getattr(pygame, "scrap", None):
            return
        with contextlib.suppress(pygame.error, UnicodeError, NotImplementedError):
            words = pygame.scrap.get_text()[: 2 * _LONGEST].split()
            self.edit(self.before + "".join(filter(str.isprintable, " ".join(words))), self.after)

    def submit(self) -> str:
        """Empty the line, and return what it held."""
        line = self.text.strip()
        if line and (not self._history or self._history[-1] != line):
            self._history.append(line)
        self.edit("")
        self._recalled = 0
        return line

    def _recall(self, step: int) -> None:
        if not self._recalled:
            self._draft = self.text
        self._recalled = min(max(self._recalled + step, 0), len(self._history))
        self.edit(self._history[-self._recalled] if self._recalled else self._draft)
