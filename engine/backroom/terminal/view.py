"""Draws the terminal across the top of the window."""

from collections.abc import Reversible

from ..drawing.canvas import Canvas

_ROWS = 15
_LINE_HEIGHT = 24
_SIZE = 19
_MARGIN = 18

# A text and its colour.
Row = tuple[str, str]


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
