"""How to play, in two columns, on as many pages as it takes."""

from typing import NamedTuple

from ..drawing.canvas import Canvas
from ..language.numerals import Money
from ..plugins.minigame import Minigame, description_of, title_of
from ..plugins.stage import HelpSections, Hooks, Illustration, Stage
from ..texts import key_text
from ..ui.group import Dialog, Group, Pager, controls_in
from ..ui.sizes import sizes
from ..ui.views import label_type
from ..ui.widgets import now
from .layout import screens

_PICTURE, _BESIDE_PICTURE = (200, 66), 216
_GAP = 1.6
# The keys go under every page if they take no more lines than this; or else on the last one.
_MOST_KEY_LINES = 4


class _Part(NamedTuple):
    """As much of a section as one column holds. Only its first part has the heading and the picture."""

    heading: str
    body: str
    picture: Illustration | None
    height: float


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
    canvas, usual = stage.canvas, screens(stage.canvas)
    width, per_page = usual.help_width, usual.help_columns
    with canvas.painter.lettered(lettering := canvas.painter.letterings()[0]):
        font, size, pitch = label_type(canvas, "small")
        key_lines = len(canvas.wrap(about_keys, per_page * width, size=size, font=font))
        has_footnote = per_page > 1 and key_lines <= _MOST_KEY_LINES
        height = ui.panel_room().height - usual.help_frame - 64 * (lettering.times - 1)
        height -= (key_lines * pitch + 9) * has_footnote
        sections += [] if has_footnote else [("", about_keys)]
        columns = _columns(canvas, sections, width, min(height, 420 * lettering.times), per_page)
    # A label's width grows with its text, and these lines are already wrapped.
    width /= lettering.times
    dialog = ui.dialog(text("help_title"), gap=1.5, padding=(7, 4.5))
    pager = Pager(len(columns), per_page)
    pages = dialog.row(align="start", gap=0)
    if len(columns) > per_page:
        # Every page is as tall as the tallest, so that Next stays under the pointer.
        pages.drawing((0, max(_height(canvas, parts) for parts in columns)), lambda canvas, rect: None)
    for first in range(0, len(columns), per_page):
        page = pages.row(align="start", gap=6, visible=pager.showing(first))
        for parts in columns[first : first + per_page]:
            column = page.column(align="start", gap=_GAP)
            for part in parts:
                _add_part(column, part, width - _BESIDE_PICTURE / lettering.times * bool(part.picture))
    if has_footnote:
        dialog.label(about_keys, style="small", width=per_page * width)
    footer = dialog.row()
    pager.add_buttons(footer, text)
    footer.button(text("close"), dialog.close, style="primary", width=150, height=44)
    return dialog


def _add_part(column: Group, part: _Part, width: float) -> None:
    if part.picture:
        column = column.row(gap=2)
        column.drawing(_PICTURE, part.picture)
    words = column.column(gap=0)
    if part.heading:
        words.label(part.heading, style="heading", width=width, align="left")
    words.label(part.body, width=width, align="left")


def _gap(canvas: Canvas) -> float:
    return _GAP * sizes(canvas).gap_share * canvas.theme.space


def _height(canvas: Canvas, parts: list[_Part]) -> float:
    return sum(part.height for part in parts) + _gap(canvas) * (len(parts) - 1)


def _begins_chart(sections: HelpSections, index: int) -> bool:
    """Whether several illustrated sections in a row begin here. They are best compared on one page."""
    is_illustrated = [0 <= n < len(sections) and len(sections[n]) == 3 for n in (index - 1, index, index + 1)]
    return is_illustrated == [False, True, True]


def _columns(
    canvas: Canvas, sections: HelpSections, width: float, height: float, per_page: int
) -> list[list[_Part]]:
    columns: list[list[_Part]] = [[]]
    (font, size, heading_pitch), pitch = label_type(canvas, "heading"), label_type(canvas, "body")[2]
    for index, section in enumerate(sections):
        if columns[-1] and _begins_chart(sections, index):
            columns += [[] for _ in range(-len(columns) % per_page + 1)]
        heading, picture = section[0], section[2] if len(section) == 3 else None
        room = width - _BESIDE_PICTURE * bool(picture)
        lines = canvas.wrap(section[1], room)
        while lines:
            above = heading_pitch * len(canvas.wrap(heading, room, size=size, font=font)) if heading else 0
            count = max(1, int((height - above) // pitch))
            fitting, lines = lines[:count], lines[count:]
            tall = max(_PICTURE[1] if picture else 0, above + pitch * len(fitting))
            part = _Part(heading, "\n".join(fitting), picture, tall)
            if columns[-1] and _height(canvas, [*columns[-1], part]) > height:
                columns.append([])
            columns[-1].append(part)
            heading, picture = "", None
    return columns
