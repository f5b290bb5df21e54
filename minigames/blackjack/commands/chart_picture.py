"""The strategy chart as a PNG."""

import io
from pathlib import Path

import pygame

from backroom import Canvas

from ..odds.chart import Cell, Chart
from ..odds.table import TableOdds
from ..rules.round import Move
from ..texts import plain_text
from ..wording import describe_table
from .odds import MOVE_COLOURS

_PIXELS = (2560, 1440)
_LEFT, _WIDTH, _TOP, _BOTTOM = 36, 1208, 128, 642
_LABEL, _GAP = 50, 26


def draw_chart(odds: TableOdds, chart: Chart, path: Path) -> None:
    """Write the picture. It needs no display. Raises OSError if the file can't be written."""
    pygame.font.init()
    canvas, rules = Canvas(), odds.rules
    canvas.begin(_PIXELS)
    left, right = (_LEFT, 44), (_LEFT + _WIDTH, 46)
    canvas.text(rules.title, left, size=36, colour="accent", font="display", align="left", width=800)
    edge = f"House edge {-odds.ev:.3%}".replace("-", "−")
    canvas.text(edge, right, size=26, colour="accent", font="display", align="right")
    soft_17 = plain_text("felt_hits" if rules.dealer_hits_soft_17 else "felt_stands")
    canvas.text(f"{describe_table(rules, plain_text)}. {soft_17}.", (_LEFT, 80), align="left", width=_WIDTH)
    caption = f"The best move on two cards off a full shoe: your hand down the side, {chart.dealer} across."
    canvas.text(caption, (_LEFT, 106), size=17, colour="muted", align="left", width=_WIDTH)
    _draw_sections(canvas, chart)
    _draw_legend(canvas, chart)

    surface = pygame.Surface(_PIXELS, 0, 24)
    surface.fill(canvas.theme.panel)
    canvas.paint(surface)
    png = io.BytesIO()
    pygame.image.save(surface, png, "png")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png.getvalue())


def _draw_sections(canvas: Canvas, chart: Chart) -> None:
    sections = list(chart.sections.items())
    # A face-up table has too many columns for three sections abreast.
    stacks = [sections[:1], sections[1:]] if len(chart.columns) > 10 else [[each] for each in sections]
    width = (_WIDTH - _GAP * (len(stacks) - 1)) / len(stacks)
    height = (_BOTTOM - _TOP) / max(sum(len(rows) + 1 for _, rows in stack) for stack in stacks)
    pitch = (width - _LABEL) / len(chart.columns)
    size = min(17, pitch * 0.62)
    for place, stack in enumerate(stacks):
        x, y = _LEFT + place * (width + _GAP), float(_TOP)
        for heading, rows in stack:
            canvas.text(heading, (x, y + height / 2), size=17, colour="accent", font="strong", align="left")
            for column, label in enumerate(chart.columns):
                at = (x + _LABEL + pitch * (column + 0.5), y + height / 2)
                canvas.text(label, at, size=size, font="strong", width=pitch - 3)
            for label, cells in rows.items():
                y += height
                canvas.text(label, (x + _LABEL - 10, y + height / 2), size=17, font="strong", align="right")
                for column, cell in enumerate(cells):
                    box = pygame.FRect(x + _LABEL + pitch * column, y, pitch, height).inflate(-2, -2)
                    _draw_cell(canvas, cell, box, size)
            y += height


def _draw_cell(canvas: Canvas, cell: Cell, box: pygame.FRect, size: float) -> None:
    canvas.box(box, MOVE_COLOURS[cell.move], radius=3)
    # A light H among bold letters draws the boundaries for an eye that can't tell the colours apart.
    light = cell.move is Move.HIT
    canvas.text(
        str(cell), box.center, size=size, colour="ink", font="body" if light else "strong", width=box.w
    )


def _draw_legend(canvas: Canvas, chart: Chart) -> None:
    x, y = float(_LEFT), _BOTTOM + 26
    for code, meaning, move in chart.legend:
        width = 36 + canvas.text_width(meaning, size=17)
        if x + width > _LEFT + _WIDTH:
            x, y = _LEFT, y + 28
        if move is None:
            canvas.text(code, (x + 20, y), size=17, font="strong")
        else:
            _draw_cell(canvas, Cell(move, code, False), pygame.FRect(x, y - 11, 28, 22), 16)
        canvas.text(meaning, (x + 36, y), size=17, align="left")
        x += width + 22
