"""The terminal's window: its keys, its scrollback, and how it is drawn."""

from collections import deque
from collections.abc import Callable, Reversible
from itertools import takewhile
from typing import Any

import pygame

from ..drawing.canvas import Canvas
from ..drawing.theme import Theme
from ..input.controls import Controls, Press
from ..input.gate import PLAYER_INPUT
from ..overlay.closing import MinigameResult
from .line import InputLine
from .toggle_key import ToggleKey

_FAULT_LINES = 8
_ROWS = 15
_LINE_HEIGHT = 24
_SIZE = 19
_MARGIN = 18

# A text and its colour.
Row = tuple[str, str]


class TerminalConsole:
    """The manager's `Console`. `run(line)` runs a command, and `choices(words)` says what may follow them."""

    def __init__(
        self,
        canvas: Canvas,
        key: ToggleKey,
        run: Callable[[str], object],
        choices: Callable[[list[str]], list[str]],
    ) -> None:
        self.is_open = False
        # Options for the next minigame that has them.
        self.next_options: dict[str, Any] = {}
        self._canvas = canvas
        canvas.painter.may_be_compact = True
        self._key = key
        self._run = run
        self._choices = choices
        self._controls = Controls()
        self._line = InputLine()
        self._output: deque[tuple[str, str]] = deque(maxlen=1000)
        self._scroll = 0

    @property
    def texts(self) -> list[str]:
        return self._canvas.texts if self.is_open else []

    def print(self, text: str, colour: str) -> None:
        self._output.extend((line, colour) for line in text.split("\n"))
        self._scroll = 0

    def take(self, event: pygame.Event) -> pygame.Event | None:
        toggled = self._key.is_pressed(event, is_open=self.is_open, has_line=bool(self._line.text))
        if toggled is not None:
            self.is_open ^= toggled
            return None
        event = self._key.without_accent(event)
        if not self.is_open:
            if event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
                self._controls.read(event)
            return event
        if event.type == pygame.MOUSEWHEEL:
            self._scroll = max(0, self._scroll + 3 * event.y)
        elif _is_paste(event):
            self._line.paste()
        for intent in self._controls.read(event):
            if isinstance(intent, Press):
                self._press(intent)
            elif intent.text.isprintable():
                self._line.edit(
                    self._line.before.removesuffix(intent.corrects) + intent.text, self._line.after
                )
        return None if event.type in PLAYER_INPUT else event

    def draw(self, screen: pygame.Surface, theme: Theme | None, dt: float, paints: bool) -> None:
        if self.is_open:
            self._controls.advance(dt)
            canvas, line = self._canvas, self._line
            if theme is not canvas.painter.given_theme:
                canvas.theme = theme
            canvas.begin(screen.get_size())
            rows, self._scroll = rows_on_show(canvas, self._output, self._scroll)
            canvas.painter.cached(draw_terminal, canvas, rows, line.text, len(line.before))
            if paints:
                canvas.paint(screen)

    def on_request(self, options: dict[str, Any]) -> None:
        for key in [key for key in self.next_options if key in options]:
            options[key] = self.next_options.pop(key)

    def on_result(self, result: MinigameResult) -> None:
        if result.error:
            self.print(
                "\n".join([f"{result.name} failed:", *result.error.splitlines()[-_FAULT_LINES:]]), "bad"
            )

    def _press(self, press: Press) -> None:
        if press.name == "escape":
            self.is_open = False
        elif press.name == "return" and not press.repeat:
            self._run(self._line.submit())
        elif press.name in ("page up", "page down"):
            rows = page_rows(self._canvas) - 1
            self._scroll = max(0, self._scroll + (rows if press.name == "page up" else -rows))
        elif press.name == "tab":
            self._complete()
        else:
            self._line.press(press.name)

    def _complete(self) -> None:
        head, space, start = self._line.before.rpartition(" ")
        matches = sorted(
            each for each in self._choices(head.split()) if each.lower().startswith(start.lower())
        )
        if len(matches) > 1:
            self.print("   ".join(matches), "muted")
        if matches:
            alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*matches, strict=False))
            shared = "".join(letters[0] for letters in alike) + (" " if len(matches) == 1 else "")
            self._line.edit(head + space + max(shared, start, key=len), self._line.after)


def _is_paste(event: pygame.Event) -> bool:
    if event.type != pygame.KEYDOWN:
        return False
    key, scancode, mod = (getattr(event, part, 0) for part in ("key", "scancode", "mod"))
    # On a keyboard without Latin letters, it is the key in V's place. Windows reports AltGr as Ctrl and Alt.
    is_v = key == pygame.K_v or (key > 127 and scancode == pygame.KSCAN_V)
    commands = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not mod & pygame.KMOD_ALT
    return bool((is_v and commands) or (key == pygame.K_INSERT and mod & pygame.KMOD_SHIFT))


def page_rows(canvas: Canvas) -> int:
    """How many rows of the scrollback show."""
    return min(_ROWS, int(canvas.window.height // _LINE_HEIGHT) - 2)


def rows_on_show(canvas: Canvas, output: Reversible[Row], scroll: int) -> tuple[list[Row], int]:
    """A page of the scrollback from the bottom up, `scroll` rows back; and how far back it could go."""
    rows: list[Row] = []
    page = page_rows(canvas)
    width = canvas.window.width - 2 * _MARGIN
    for text, colour in reversed(output):
        if len(rows) >= scroll + page:
            break
        rows += [(row, colour) for row in reversed(canvas.wrap(text, width, size=_SIZE))]
    scroll = max(0, min(scroll, len(rows) - page))
    return rows[scroll : scroll + page], scroll


def draw_terminal(canvas: Canvas, rows: list[Row], line: str, caret: int) -> None:
    """Draw `rows` above the input line."""
    window = canvas.window
    left, width = window.left + _MARGIN, window.width - 2 * _MARGIN
    bottom = window.top + (page_rows(canvas) + 2) * _LINE_HEIGHT
    # It is opaque, since a paused host may not be redrawing what lies behind it.
    canvas.box((window.left - 1, window.top - 1, window.width + 2, bottom - window.top), "plaque")
    canvas.box((window.left - 1, bottom - 2, window.width + 2, 2), "primary")
    for height, (text, colour) in enumerate(rows):
        at = (left, bottom - (height + 2.1) * _LINE_HEIGHT)
        canvas.text(text, at, size=_SIZE, colour=colour, align="left", width=width)
    columns = int(width // 12.4)
    start = max(0, caret - columns * 4 // 5)
    prompt, y = f"> {line[start : start + columns]}", bottom - 0.9 * _LINE_HEIGHT
    canvas.text(prompt, (left, y), size=_SIZE, font="strong", align="left")
    x = left + canvas.text_width(prompt[: caret - start + 2], size=_SIZE, font="strong")
    canvas.box((x, y - 10, 2, 20), "accent")
