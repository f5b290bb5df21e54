"""Draws the pay table on the felt."""

import pygame

from backroom import Canvas

from ..rules.pay_table import Line
from ..wording import Text, describe_pay
from . import layout
from .cloth import draw_heading


def draw_pay_table(canvas: Canvas, text: Text, pays: dict[Line, int], lit: Line | None) -> None:
    box, is_compact = pygame.FRect(layout.places(canvas).pay_table), canvas.is_compact
    pitch, margin, radius = box.height / len(pays), 4 if is_compact else 12, 0 if is_compact else 8
    frame = box.inflate(0, 4 if is_compact else 12).move(0, 0 if is_compact else 6)
    size = 16 if is_compact else 19
    canvas.box(frame, "black", radius=radius, alpha=0.25)
    if not is_compact:
        canvas.box(frame, "accent", radius=radius, line=1.5, alpha=0.55)
        draw_heading(canvas, text("pays_title"), box.midtop, box.width)
    for index, (line, pay) in enumerate(pays.items()):
        row = pygame.FRect(box.x, frame.centery + pitch * (index - len(pays) / 2), box.width, pitch)
        if line is lit:
            canvas.box(row.inflate(0 if is_compact else -10, 0), "primary", radius=radius * 0.6)
        # Lines that fall on exact half pixels round up and down by turns, and come out unevenly spaced.
        words, y = describe_pay(pay, text, brief=is_compact), row.centery - 0.9
        room = min(box.width / 2, canvas.text_width(words, size=size))
        canvas.text(
            text(f"line_{line}"),
            (row.left + margin, y),
            size=size,
            colour="ink" if line is lit else "text",
            align="left",
            width=box.width - 2 * margin - room - 4,
        )
        colour = "ink" if line is lit else "accent"
        canvas.text(
            words, (row.right - margin, y), size=size, colour=colour, align="right", width=box.width / 2
        )
