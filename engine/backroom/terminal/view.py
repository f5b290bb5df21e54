"""Draws the terminal across the top of the window."""

from collections.abc import Reversible

from ..ui.canvas import Canvas

PAGE = 15
_LINE_HEIGHT = 24
_SIZE = 19
_MARGIN = 18


def draw_terminal(
    canvas: Canvas, output: Reversible[tuple[str, str]], scroll: int, line: str, caret: int
) -> int:
    """Draw the scrollback, `scroll` rows back, above the input line. Returns how far back it could go."""
    window = canvas.window
    left, width = window.left + _MARGIN, window.width - 2 * _MARGIN
    bottom = window.top + (PAGE + 2) * _LINE_HEIGHT
    # It is opaque, since a paused host may not be redrawing what lies behind it.
    canvas.box((window.left - 1, window.top - 1, window.width + 2, bottom - window.top), "plaque")
    canvas.box((window.left - 1, bottom - 2, window.width + 2, 2), "primary")
    rows: list[tuple[str, str]] = []
    for text, colour in reversed(output):
        if len(rows) >= scroll + PAGE:
            break
        rows += [(row, colour) for row in reversed(canvas.wrap(text, width, size=_SIZE))]
    scroll = max(0, min(scroll, len(rows) - PAGE))
    for height, (text, colour) in enumerate(rows[scroll : scroll + PAGE]):
        at = (left, bottom - (height + 2.1) * _LINE_HEIGHT)
        canvas.text(text, at, size=_SIZE, colour=colour, align="left", width=width)
    start = max(0, caret - 80)
    prompt, y = f"> {line[start : start + 100]}", bottom - 0.9 * _LINE_HEIGHT
    canvas.text(prompt, (left, y), size=_SIZE, font="strong", align="left")
    x = left + canvas.text_width(prompt[: caret - start + 2], size=_SIZE, font="strong")
    canvas.box((x, y - 10, 2, 20), "accent")
    return scroll
