"""How to play, in two columns, on as many pages as it takes."""

from typing import NamedTuple

from ..drawing.canvas import Canvas
from ..language.numerals import Money
from ..plugins.minigame import Minigame, description_of, title_of
from ..plugins.stage import HelpSections, Hooks, Illustration, Stage
from ..texts import key_text
from ..ui.group import Dialog, Group, Pager, controls_in
from ..ui.views import COMPACT_LINE
from ..ui.widgets import now

_COLUMN_WIDTH = 520
_COLUMN_LINES = 15
_COMPACT_WIDTH, _COMPACT_LINES = 472, 11
_HEADING_LINES = 2
# An illustration is as tall as a heading and this many lines.
_PICTURE, _PICTURE_LINES, _BESIDE_PICTURE = (200, 66), 1.35, 216
_LINE, _HEADING, _GAP = 26, 31, 1.6


class _Part(NamedTuple):
    """As much of a section as one column holds. Only its first part has the heading and the picture."""

    heading: str
    body: str
    picture: Illustration | None


def open_help(stage: Stage, minigame: Minigame, hooks: Hooks, *, has_settings: bool) -> Dialog:
    """Show the minigame's own help, and then its keys."""
    ui, text, layers = stage.ui, stage.ui.text, stage.ui.layers
    if hooks.help:
        sections = [section for hook in hooks.help for section in hook()]
    else:
        body = text("how_to_play") if "how_to_play" in text else description_of(text)
        sections = [(title_of(minigame, text), body)] if body else []
    if (records := stage.records).played:
        tally = text("records", played=records.played, won=records.won, pushed=records.pushed)
        best = text("records_best", best=Money(records.best))
        sections.append((text("records_title"), f"{tally} {best}" if minigame.for_gold else tally))
    controls = (*controls_in(layers.page), *controls_in(layers.bar))
    keys = dict.fromkeys(
        f"{key_text(text, c.key)}: {now(c.label)}".replace(" ", "\N{NO-BREAK SPACE}")
        for c in controls
        if c.key
    )
    hint = "help_controls" if not minigame.realtime else "help_realtime" if has_settings else "help_paused"
    about_keys = f"{'  ·  '.join(keys)}\n{text(hint)}"
    is_compact = stage.canvas.is_compact
    width, per_page = (_COMPACT_WIDTH, 1) if is_compact else (_COLUMN_WIDTH, 2)
    if is_compact:
        columns = _columns(stage.canvas, [*sections, ("", about_keys)], width, _COMPACT_LINES, per_page)
    else:
        columns = _columns(stage.canvas, sections, width, _COLUMN_LINES, per_page)
    dialog = ui.dialog(text("help_title"), gap=1.5, padding=(7, 4.5))
    pager = Pager(len(columns), per_page)
    pages = dialog.row(align="start", gap=0)
    if len(columns) > per_page:
        # Every page is as tall as the tallest, so that Next stays under the pointer.
        pages.drawing((0, max(_height(stage.canvas, parts) for parts in columns)), lambda canvas, rect: None)
    for first in range(0, len(columns), per_page):
        page = pages.row(align="start", gap=6, visible=pager.showing(first))
        for parts in columns[first : first + per_page]:
            column = page.column(align="start", gap=_GAP)
            for part in parts:
                _add_part(column, part, width)
    if not is_compact:
        dialog.label(about_keys, style="small", width=2 * width)
    footer = dialog.row()
    pager.add_buttons(footer, text)
    footer.button(text("close"), dialog.close, style="primary", width=150, height=44)
    return dialog


def _add_part(column: Group, part: _Part, width: float) -> None:
    if part.picture:
        column, width = column.row(gap=2), width - _BESIDE_PICTURE
        column.drawing(_PICTURE, part.picture)
    words = column.column(gap=0)
    if part.heading:
        words.label(part.heading, style="heading", width=width, align="left", lines=1)
    words.label(part.body, width=width, align="left")


def _height(canvas: Canvas, parts: list[_Part]) -> float:
    line, heading, gap = (
        (COMPACT_LINE, COMPACT_LINE, _GAP / 2) if canvas.is_compact else (_LINE, _HEADING, _GAP)
    )
    heights = [
        max(_PICTURE[1] if picture else 0, (heading if title else 0) + line * (body.count("\n") + 1))
        for title, body, picture in parts
    ]
    return sum(heights) + gap * canvas.theme.space * (len(parts) - 1)


def _begins_chart(sections: HelpSections, index: int) -> bool:
    """Whether several illustrated sections in a row begin here. They are best compared on one page."""
    is_illustrated = [0 <= n < len(sections) and len(sections[n]) == 3 for n in (index - 1, index, index + 1)]
    return is_illustrated == [False, True, True]


def _columns(
    canvas: Canvas, sections: HelpSections, width: float, height: int, per_page: int
) -> list[list[_Part]]:
    columns: list[list[_Part]] = [[]]
    used = 0.0
    for index, section in enumerate(sections):
        if used and _begins_chart(sections, index):
            columns += [[] for _ in range(-len(columns) % per_page + 1)]
            used = 0
        heading, picture = section[0], section[2] if len(section) == 3 else None
        lines = canvas.wrap(section[1], width - _BESIDE_PICTURE if picture else width)
        while lines or picture:
            least = _PICTURE_LINES if picture else 0
            if used and used + _HEADING_LINES + max(least, len(lines)) > height + 0.5:
                columns.append([])
                used = 0
            fitting, lines = lines[: height - _HEADING_LINES], lines[height - _HEADING_LINES :]
            columns[-1].append(_Part(heading, "\n".join(fitting), picture))
            heading, picture, used = "", None, used + max(least, len(fitting)) + _HEADING_LINES - 0.4
    return columns
