"""Draws placed widgets, and notices."""

import math
from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple

import pygame

from ..drawing.canvas import Canvas
from ..drawing.paragraphs import Paragraph, draw_block, set_paragraphs
from ..drawing.typesetter import Lettering
from ..texts import Texts, key_text
from .layout import Placed
from .sizes import KNOB, sizes
from .views import (
    ButtonView,
    DrawingView,
    FieldView,
    GroupView,
    LabelView,
    SliderView,
    SpotView,
    caption_size,
    keycap_width,
    label_type,
    shown_digits,
)
from .widgets import TEXT_STYLES, Control, Widget

_ON_PAPER = MappingProxyType(
    {"text": "ink", "muted": "ink_muted", "accent": "ink_accent", "good": "ink_good", "bad": "ink_bad"}
)
# Widgets that can be cached; then one that a user's function draws in every frame; and the groups that
# they fade with.
Run = tuple[list[Placed], Placed | None, tuple[Widget, ...]]


class Highlights(NamedTuple):
    """Which controls the player is dealing with, and whether by gamepad."""

    focused: Control | None
    hovered: Control | None
    pressed: Control | None
    on_pad: bool


def split_into_runs(layout: list[Placed]) -> list[Run]:
    runs: list[Run] = []
    for fading, group in groupby(layout, attrgetter("fading")):
        still: list[Placed] = []
        for placed in group:
            view = placed.view
            if not isinstance(view, DrawingView):
                still.append(placed)
            if isinstance(view, DrawingView) or (isinstance(view, ButtonView) and view.overprint):
                runs.append((still, placed, fading))
                still = []
        runs.append((still, None, fading))
    return runs


def paint_runs(
    canvas: Canvas, text: Texts, runs: list[Run], highlights: Highlights, opacities: dict[Widget, float]
) -> None:
    painter = canvas.painter
    for still, live, fading in runs:
        opacity = math.prod(map(opacities.__getitem__, fading)) if fading else 1.0
        if still and opacity > 0:
            first = len(painter.strokes)
            painter.cached(_paint_still, canvas, text, still, highlights)
            if opacity < 1:
                painter.fade(first, opacity)
        if live:
            before = painter.opacity
            painter.opacity *= opacity
            _paint_live(canvas, text, live, highlights)
            painter.opacity = before


def _paint_still(canvas: Canvas, text: Texts, still: list[Placed], highlights: Highlights) -> None:
    painter = canvas.painter
    for placed in still:
        view, box, focused = placed.view, placed.box, highlights.focused is placed.widget
        if isinstance(view, ButtonView):
            state, hint = _state_and_hint(text, placed, view, highlights)
            paint = _paint_picture if view.picture else _paint_button
            painter.cached(_lettered, canvas, placed.lettering, paint, view, box, state, hint, focused)
            if view.is_on:
                # So that colour is not the only sign.
                left, top, width, height = box
                canvas.box((left + width / 4, top + height - 6, width / 2, 4), "accent", radius=2)
        elif isinstance(view, LabelView):
            painter.cached(_lettered, canvas, placed.lettering, _paint_label, view, box, placed.on_paper)
        elif isinstance(view, FieldView):
            painter.cached(_lettered, canvas, placed.lettering, _paint_field, view, box, focused)
        elif isinstance(view, SliderView):
            painter.cached(_paint_slider, canvas, view, box, focused, highlights.hovered is placed.widget)
        elif isinstance(view, SpotView) and focused:
            _paint_focus(canvas, pygame.FRect(box), 6)
        elif isinstance(view, GroupView) and view.skin:
            _paint_panel(canvas, view.skin, pygame.FRect(box))


def _lettered(canvas: Canvas, lettering: Lettering, paint: Callable[..., None], *arguments: object) -> None:
    with canvas.painter.lettered(lettering):
        paint(canvas, *arguments)


def _paint_live(canvas: Canvas, text: Texts, placed: Placed, highlights: Highlights) -> None:
    view = placed.view
    if isinstance(view, DrawingView):
        view.draw(canvas, pygame.FRect(placed.box))
    elif isinstance(view, ButtonView) and view.overprint:
        state, hint = _state_and_hint(text, placed, view, highlights)
        view.overprint(canvas, _lifted(placed.box, state))
        if hint:
            canvas.painter.cached(_paint_corner_key, canvas, placed.box, state, hint)


def _state_and_hint(text: Texts, placed: Placed, view: ButtonView, highlights: Highlights) -> tuple[str, str]:
    state = "up" if view.usable else "off"
    if view.usable and highlights.hovered is placed.widget:
        state = "down" if highlights.pressed is placed.widget else "lit"
    if not highlights.on_pad:
        return state, key_text(text, view.key)
    if highlights.focused is placed.widget and placed.box[2] > 90:
        return state, "A"
    pad = view.pad or ("b" if view.key == "escape" else None)
    return state, key_text(text, pad and f"pad_{pad}").removeprefix("Pad_")


def _paint_panel(canvas: Canvas, style: str, box: pygame.FRect) -> None:
    painter = canvas.painter

    def draw() -> None:
        canvas.shadow(box.move(0, 6), blur=14)
        canvas.skin(style, box)

    view = canvas.theme.skins.get(style) or (painter.colour(style), painter.colour("accent"))
    if panel := painter.merged((view, painter.pixels(*box.size)), draw):
        painter.put(panel, box.x - 14, box.y - 8, 1.0)


def _paint_label(canvas: Canvas, view: LabelView, box: tuple[float, ...], on_paper: bool) -> None:
    (font, size, pitch), (left, top, width, _) = label_type(canvas, view.style), box
    colour = view.colour or TEXT_STYLES[view.style][2]
    colour = _ON_PAPER.get(colour, colour) if on_paper else colour
    x = left + {"left": 0, "right": width}.get(view.align, width / 2)
    for row, line in enumerate(view.text.split("\n")):
        at = (x, top + (row + 0.5) * pitch)
        canvas.text(line, at, size=size, colour=colour, font=font, align=view.align, width=width + 4)


def _paint_button(
    canvas: Canvas, view: ButtonView, box: tuple[float, ...], state: str, hint: str, focused: bool
) -> None:
    rect = pygame.FRect(box)
    if focused:
        _paint_focus(canvas, rect, 11)
    if state == "off":
        canvas.box(rect, "disabled", radius=11)
        canvas.box(rect, "muted", radius=11, line=2, alpha=0.35)
    else:
        canvas.skin(view.style, rect, state="down" if state == "down" else "up", lit=state != "up")
    if view.overprint:
        return
    colour = "muted" if state == "off" else "ink" if view.style == "primary" else "text"
    y = rect.centery + {"off": 0, "down": 1}.get(state, -2)
    usual, size, cap = sizes(canvas), caption_size(view), keycap_width(canvas, hint)
    words = canvas.text_width(view.caption, size=size, font=usual.caption_font)
    # The caption needs the room more than the key does.
    if words + cap + usual.caption_margins[1] > rect.width + 1:
        cap, hint = 0, ""
    at = (rect.centerx - cap / 2, y)
    canvas.text(view.caption, at, size=size, colour=colour, font=usual.caption_font, width=rect.width - 2)
    if hint and usual.has_key_frame:
        half = 11 * max(1, canvas.painter.lettering.times)
        _paint_keycap(canvas, pygame.FRect(rect.right - cap - 5, y - half, cap - 6, 2 * half), hint, colour)
    elif hint:
        faint = "ink_muted" if colour == "ink" else "muted" if state == "off" else "accent"
        canvas.text(hint, (rect.right - 6, y), size=19, colour=faint, align="right")


def _paint_picture(
    canvas: Canvas, view: ButtonView, box: tuple[float, ...], state: str, hint: str, focused: bool
) -> None:
    face = _lifted(box, state)
    if focused:
        _paint_focus(canvas, face, face.width / 2 if face.width == face.height else 8)
    canvas.image(view.picture or "", face, alpha=0.5 if state == "off" else 1.0, lit=state in ("lit", "down"))
    if not view.overprint:
        room = face.scale_by(0.82 if canvas.theme.grid else 0.7 if sizes(canvas).chip else 0.62, 1)
        words = [Paragraph(view.caption, 19, "ink", "strong")]
        draw_block(canvas, set_paragraphs(canvas, words, (room.width, 20), is_art=True), room)


def _paint_field(canvas: Canvas, view: FieldView, box: tuple[float, ...], focused: bool) -> None:
    rect = pygame.FRect(box)
    if focused:
        _paint_focus(canvas, rect, 9)
    canvas.box(rect, "parchment", radius=9)
    canvas.box(rect, "ink_muted", radius=9, line=1.5)
    shown, margin, size = shown_digits(view), sizes(canvas).field_margin, sizes(canvas).field_text
    tall = min(rect.height - 8, (size + 4) * max(1, canvas.painter.lettering.times))
    left, middle, room = rect.left + margin, rect.centery, rect.width - 2 * margin
    width = min(room, canvas.text_width(shown, size=size, font="strong"))
    if not shown:
        canvas.text(view.label, (left + 5, middle), colour="ink_muted", align="left", width=room)
    elif view.selected:
        canvas.box((left - 3, middle - tall / 2, width + 6, tall), "primary", radius=4)
    canvas.text(shown, (left, middle), size=size, colour="ink", font="strong", align="left", width=room)
    if focused and not view.selected:
        canvas.box((left + width + 1, middle - tall / 2 + 2, 2, tall - 4), "ink")


def _paint_slider(canvas: Canvas, view: SliderView, box: tuple[float, ...], focused: bool, lit: bool) -> None:
    rect = pygame.FRect(box)
    knob = pygame.FRect(rect.left + view.share * (rect.width - KNOB), rect.top + 4, KNOB, rect.height - 8)
    track = pygame.FRect(rect.left + 4, rect.centery - 6, rect.width - 8, 12)
    canvas.box(track, "ink", radius=6)
    canvas.box(
        (*track.topleft, knob.centerx - track.left, 12), "accent" if view.usable else "disabled", radius=6
    )
    canvas.box(track, "ink_muted", radius=6, line=2)
    if focused:
        _paint_focus(canvas, knob, 7)
    canvas.box(knob, ("focus" if lit else "parchment") if view.usable else "disabled", radius=7)
    canvas.box(knob, "ink", radius=7, line=2)


def _paint_focus(canvas: Canvas, rect: pygame.FRect, radius: float) -> None:
    # A light ring inside a dark one shows on parchment as well as on felt.
    for colour, (out, line) in zip(("ink", "focus"), sizes(canvas).focus, strict=True):
        canvas.box(rect.inflate(2 * out, 2 * out), colour, radius=radius + out, line=line)


def _paint_corner_key(canvas: Canvas, box: tuple[float, ...], state: str, hint: str) -> None:
    face, width = _lifted(box, state), max(22, keycap_width(canvas, hint) - 6 * sizes(canvas).has_key_frame)
    cap = pygame.FRect(face.right - width + 5, face.top - 6, width, 22)
    canvas.box(cap, "plaque", radius=6)
    _paint_keycap(canvas, cap, hint, "text")


def _paint_keycap(canvas: Canvas, box: pygame.FRect, hint: str, colour: str) -> None:
    usual, nudge = sizes(canvas), int(canvas.theme.grid)
    if usual.has_key_frame:
        canvas.box(box, colour, radius=6, line=1, alpha=0.6)
    at, size = (box.centerx + nudge, box.centery - nudge), 15 if usual.has_key_frame else 19
    canvas.text(hint, at, size=size, colour=colour, font=usual.key_font)


def _lifted(box: tuple[float, ...], state: str) -> pygame.FRect:
    return pygame.FRect(box).move(0, {"down": 2, "lit": -2}.get(state, 0))
