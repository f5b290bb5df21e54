"""Draws placed widgets."""

import math
from itertools import groupby
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple

import pygame

from ..drawing.canvas import Canvas
from ..texts import Texts, key_text
from .layout import Placed
from .looks import ButtonLook, DrawingLook, FieldLook, GroupLook, LabelLook, SliderLook, SpotLook
from .metrics import KNOB, caption_size, keycap_width, label_lines, label_type
from .widgets import TEXT_STYLES, Control, Widget

_ON_PAPER = MappingProxyType(
    {"text": "ink", "muted": "ink_muted", "accent": "ink_accent", "good": "ink_good", "bad": "ink_bad"}
)
# Widgets whose looks say all, and then one that a function of the user's draws anew every frame; and
# the groups that they fade with.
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
            look = placed.look
            if not isinstance(look, DrawingLook):
                still.append(placed)
            if isinstance(look, DrawingLook) or (isinstance(look, ButtonLook) and look.overprint):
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
            painter.repeat(_paint_still, canvas, text, still, highlights)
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
        look, box, focused = placed.look, placed.box, highlights.focused is placed.widget
        if isinstance(look, ButtonLook):
            state, hint = _state_and_hint(text, placed, look, highlights)
            painter.repeat(
                _paint_picture if look.picture else _paint_button, canvas, look, box, state, hint, focused
            )
        elif isinstance(look, LabelLook):
            painter.repeat(_paint_label, canvas, look, box, placed.on_paper)
        elif isinstance(look, FieldLook):
            painter.repeat(_paint_field, canvas, look, box, focused)
        elif isinstance(look, SliderLook):
            painter.repeat(_paint_slider, canvas, look, box, focused, highlights.hovered is placed.widget)
        elif isinstance(look, SpotLook) and focused:
            _paint_focus(canvas, pygame.FRect(box), 6)
        elif isinstance(look, GroupLook) and look.skin:
            _paint_panel(canvas, look.skin, pygame.FRect(box))


def _paint_live(canvas: Canvas, text: Texts, placed: Placed, highlights: Highlights) -> None:
    look = placed.look
    if isinstance(look, DrawingLook):
        look.draw(canvas, pygame.FRect(placed.box))
    elif isinstance(look, ButtonLook) and look.overprint:
        state, hint = _state_and_hint(text, placed, look, highlights)
        look.overprint(canvas, _lifted(placed.box, state))
        if hint:
            canvas.painter.repeat(_paint_corner_key, canvas, placed.box, state, hint)


def _state_and_hint(text: Texts, placed: Placed, look: ButtonLook, highlights: Highlights) -> tuple[str, str]:
    state = "up" if look.usable else "off"
    if look.usable and highlights.hovered is placed.widget:
        state = "down" if highlights.pressed is placed.widget else "lit"
    if not highlights.on_pad:
        return state, key_text(text, look.key)
    if highlights.focused is placed.widget and placed.box[2] > 90:
        return state, "A"
    return state, "B" if look.key == "escape" else key_text(
        text, look.pad and f"pad_{look.pad}"
    ).removeprefix("Pad_")


def _paint_panel(canvas: Canvas, style: str, box: pygame.FRect) -> None:
    painter = canvas.painter

    def draw() -> None:
        canvas.shadow(box.move(0, 6), blur=14)
        canvas.skin(style, box)

    look = canvas.theme.skins.get(style) or (painter.colour(style), painter.colour("accent"))
    if panel := painter.merged((look, painter.pixels(*box.size)), draw):
        painter.put(panel, box.x - 14, box.y - 8, 1.0)


def _paint_label(canvas: Canvas, look: LabelLook, box: tuple[float, ...], on_paper: bool) -> None:
    (font, size, pitch), (left, top, width, _) = label_type(canvas, look), box
    colour = look.colour or TEXT_STYLES[look.style][2]
    colour = _ON_PAPER.get(colour, colour) if on_paper else colour
    x = left + {"left": 0, "right": width}.get(look.align, width / 2)
    for row, line in enumerate(label_lines(canvas, look)):
        at = (x, top + (row + 0.5) * pitch)
        canvas.text(line, at, size=size, colour=colour, font=font, align=look.align, width=look.width)


def _paint_button(
    canvas: Canvas, look: ButtonLook, box: tuple[float, ...], state: str, hint: str, focused: bool
) -> None:
    rect = pygame.FRect(box)
    if focused:
        _paint_focus(canvas, rect, 11)
    if state == "off":
        canvas.box(rect, "disabled", radius=11)
    else:
        canvas.skin(look.style, rect, state="down" if state == "down" else "up", lit=state != "up")
    if look.overprint:
        return
    colour = "muted" if state == "off" else "ink" if look.style == "primary" else "text"
    y = rect.centery + {"off": 0, "down": 1}.get(state, -2)
    cap = keycap_width(canvas, hint)
    if canvas.is_compact or canvas.theme.grid:
        # Letters that can't shrink need the room more than the key does.
        if canvas.text_width(look.caption, size=19) + cap + (14 if canvas.is_compact else 16) > rect.width:
            cap, hint = 0, ""
        if canvas.is_compact:
            canvas.text(
                look.caption, (rect.centerx - cap / 2, y), size=19, colour=colour, width=rect.width - 8
            )
            faint = "ink_muted" if colour == "ink" else "muted" if state == "off" else "accent"
            canvas.text(hint, (rect.right - 6, y), size=19, colour=faint, align="right")
            return
    at, room = (rect.centerx - cap / 2, y), rect.width - cap - (14 if canvas.theme.grid else 22)
    canvas.text(look.caption, at, size=caption_size(look), colour=colour, font="strong", width=room)
    if hint:
        _paint_keycap(canvas, pygame.FRect(rect.right - cap - 5, y - 11, cap - 6, 22), hint, colour)


def _paint_picture(
    canvas: Canvas, look: ButtonLook, box: tuple[float, ...], state: str, hint: str, focused: bool
) -> None:
    face = _lifted(box, state)
    if focused:
        _paint_focus(canvas, face, face.width / 2 if face.width == face.height else 8)
    canvas.image(look.picture or "", face, alpha=0.5 if state == "off" else 1.0, lit=state in ("lit", "down"))
    if not look.overprint:
        room = face.width * (
            0.8 if canvas.theme.grid and len(look.caption) > 3 else 0.54 + 0.16 * canvas.is_compact
        )
        canvas.text(look.caption, face.center, size=19, colour="ink", font="strong", width=room)


def _paint_field(canvas: Canvas, look: FieldLook, box: tuple[float, ...], focused: bool) -> None:
    rect = pygame.FRect(box)
    if focused:
        _paint_focus(canvas, rect, 9)
    canvas.box(rect, "parchment", radius=9)
    canvas.box(rect, "ink_muted", radius=9, line=1.5)
    shown = look.digits if len(look.digits) <= 16 else "…" + look.digits[-15:]
    margin, size, tall = (8, 20, 22) if canvas.is_compact else (14, 26, 30)
    left, middle, room = rect.left + margin, rect.centery, rect.width - 2 * margin
    width = min(room, canvas.text_width(shown, size=size, font="strong"))
    if not shown:
        canvas.text(look.label, (left + 5, middle), colour="ink_muted", align="left", width=room)
    elif look.selected:
        canvas.box((left - 3, middle - tall / 2, width + 6, tall), "primary", radius=4)
    canvas.text(shown, (left, middle), size=size, colour="ink", font="strong", align="left", width=room)
    if focused and not look.selected:
        canvas.box((left + width + 1, middle - tall / 2 + 2, 2, tall - 4), "ink")


def _paint_slider(canvas: Canvas, look: SliderLook, box: tuple[float, ...], focused: bool, lit: bool) -> None:
    rect = pygame.FRect(box)
    knob = pygame.FRect(rect.left + look.share * (rect.width - KNOB), rect.top + 4, KNOB, rect.height - 8)
    track = pygame.FRect(rect.left + 4, rect.centery - 6, rect.width - 8, 12)
    canvas.box(track, "ink", radius=6)
    canvas.box(
        (*track.topleft, knob.centerx - track.left, 12), "accent" if look.usable else "disabled", radius=6
    )
    canvas.box(track, "ink_muted", radius=6, line=2)
    if focused:
        _paint_focus(canvas, knob, 7)
    canvas.box(knob, ("focus" if lit else "parchment") if look.usable else "disabled", radius=7)
    canvas.box(knob, "ink", radius=7, line=2)


def _paint_focus(canvas: Canvas, rect: pygame.FRect, radius: float) -> None:
    # A light ring inside a dark one shows on parchment as well as on felt.
    if canvas.is_compact:
        canvas.box(rect.inflate(8, 8), "ink", radius=radius + 4, line=4)
        canvas.box(rect.inflate(4, 4), "focus", radius=radius + 2, line=2)
        return
    if canvas.theme.grid:
        canvas.box(rect.inflate(12, 12), "ink", radius=radius + 6, line=6)
        canvas.box(rect.inflate(8, 8), "focus", radius=radius + 4, line=2)
        return
    canvas.box(rect.inflate(12, 12), "ink", radius=radius + 6, line=5)
    canvas.box(rect.inflate(9, 9), "focus", radius=radius + 4.5, line=2.5)


def _paint_corner_key(canvas: Canvas, box: tuple[float, ...], state: str, hint: str) -> None:
    face, width = _lifted(box, state), keycap_width(canvas, hint) - 6
    cap = pygame.FRect(face.right - width + 5, face.top - 6, width, 22)
    canvas.box(cap, "plaque", radius=6)
    _paint_keycap(canvas, cap, hint, "text")


def _paint_keycap(canvas: Canvas, box: pygame.FRect, hint: str, colour: str) -> None:
    canvas.box(box, colour, radius=6, line=1, alpha=0.6)
    nudge = int(canvas.theme.grid)
    canvas.text(
        hint,
        (box.centerx + nudge, box.centery - nudge),
        size=15,
        colour=colour,
        font="body" if nudge else "strong",
    )


def _lifted(box: tuple[float, ...], state: str) -> pygame.FRect:
    return pygame.FRect(box).move(0, {"down": 2, "lit": -2}.get(state, 0))
