"""Finds what is wrong with a drawn frame: text that can't be read, and controls that can't be used."""

from collections.abc import Container, Iterator
from itertools import combinations
from typing import NamedTuple

import pygame

from ..drawing.compositor import Line, Stroke
from ..drawing.painter import Painter
from ..ui.group import controls_in
from ..ui.layers import ARROWS, Reach, next_towards
from ..ui.sizes import COMPACT_BAR
from ..ui.ui import UI
from ..ui.widgets import Control, Slider, Spot
from .pilot import VisibleWidgets

ENGINE_KEYS = ("escape", "f1", "f2", "m")
# Opacities, of 255: text that can be read, and a panel that hides what is under it.
_LEGIBLE, _OPAQUE = 128, 180
# Less than this is the soft edge of a letter.
_FAINT = 64
# An accent may reach this share of its line's height up between the tails of the line above.
_ACCENT = 1 / 4
# In pixels: how far a copy of a line may lie from it, as its shadow or its outline.
_SHADOW = 6


class Ink(NamedTuple):
    """A line of text, the number of its stroke, and the box of its pixels."""

    text: str
    number: int
    box: pygame.Rect


def screen_faults(widgets: VisibleWidgets, still: Container[Line] | None = None) -> list[str]:
    """Describe each fault of the last frame in a sentence.

    With `still`, the lines of an earlier frame, text that has moved since then is left out.
    """
    if (ui := widgets.ui) is None:
        return []
    controls = {control: label for label, control in widgets.controls() if control.rect}
    reach = {control: is_usable for control, is_usable in widgets.reach().items() if control in controls}
    faults = (*_place_faults(ui, controls), *_reach_faults(ui, controls, reach), *_text_faults(ui, still))
    return list(dict.fromkeys(faults))


def crowding_faults(painter: Painter) -> Iterator[str]:
    """Describe the text that is squeezed into its room, or is half hidden by what is drawn over it."""
    for (text, number, _), hidden in hidden_shares(painter):
        if 0 < hidden < 1:
            yield f"The text {text!r} is half hidden."
        elif not hidden and painter.strokes[number][0] in painter.squeezed:
            yield f"The text {text!r} is squeezed."


def hidden_shares(painter: Painter) -> Iterator[tuple[Ink, float]]:
    """Each line of text, and about how much of it is hidden by what is drawn over it, from 0 to 1."""
    lettering = {line for _, line, _, _ in painter.lines}
    shapes = [(n, each) for n, each in enumerate(painter.strokes) if each[0] not in lettering]
    areas = [_area(each) for _, each in shapes]
    for ink in ink_on_top(painter):
        _, number, box = ink
        over = [shapes[index][1] for index in box.collidelistall(areas) if shapes[index][0] > number]
        inner = box.inflate(-2, -box.height // 2)
        # A rect's right and bottom lie just outside it.
        inner.size = (inner.width - 1, inner.height - 1)
        points = (inner.topleft, inner.bottomleft, inner.center, inner.topright, inner.bottomright)
        yield ink, sum(any(_hides(each, point) for each in over) for point in points) / len(points)


def ink_on_top(painter: Painter, among: Container[Line] | None = None) -> list[Ink]:
    """List the lines of text that are there to be read: not faded, and not dimmed by a dialog."""
    numbers = {stroke[:3]: number for number, stroke in enumerate(painter.strokes) if stroke[3] >= _LEGIBLE}
    window = pygame.Rect((0, 0), painter.size).inflate(-2, -2)
    dims = (
        n for n, stroke in enumerate(painter.strokes) if stroke[3] < 255 and _area(stroke).contains(window)
    )
    lowest = max(dims, default=-1)
    return [
        Ink(text, number, box)
        for text, line, x, y in painter.lines
        if (number := numbers.get((line, x, y), -1)) > lowest
        and (among is None or (text, line, x, y) in among)
        and (box := line.get_bounding_rect(_FAINT).move(x, y))
    ]


def _text_faults(ui: UI, still: Container[Line] | None) -> Iterator[str]:
    painter = ui.canvas.painter
    window, lines = pygame.Rect((0, 0), painter.size), ink_on_top(painter, still)
    if ui.router.scroll.step(0):
        below = window.move(0, COMPACT_BAR * painter.scale)
        lines = [each for each in lines if below.top <= each.box.top and each.box.bottom <= window.bottom]
    for text, number, box in lines:
        # A real-time game may well have signs beyond the edge of its view.
        if not window.contains(box) and (window.colliderect(box) or not ui.layers.is_realtime):
            yield f"The text {text!r} leaves the screen."
        if _is_cut(painter, text, _area(painter.strokes[number]).width):
            yield f"The text {text!r} is cut short."
    lettering = {line for _, line, _, _ in painter.lines}
    for lower, upper in combinations(lines, 2):
        both = lower.box.clip(upper.box)
        if both.width <= 1 or both.height <= max(1, _ACCENT * min(lower.box.height, upper.box.height)):
            continue
        if (
            lower.text == upper.text
            and pygame.Vector2(lower.box.center).distance_to(upper.box.center) <= _SHADOW
        ):
            continue
        between = painter.strokes[lower.number + 1 : upper.number]
        if not any(each[0] not in lettering and _hides(each, both.center) for each in between):
            yield f"The text {lower.text!r} overlaps {upper.text!r}."


def _is_cut(painter: Painter, text: str, width: int) -> bool:
    """Only a bitmap face drops the end of a line, when even its thinnest letters have no room."""
    if not (painter.grid and painter.theme.body_font.endswith(".json")):
        return False
    face = painter.assets.bitmap_face(painter.theme.body_font)
    return face.covers(text) and width < face.size(text)[0]


def _area(stroke: Stroke) -> pygame.Rect:
    return pygame.Rect(stroke[1:3], stroke[0].get_size())


def _hides(stroke: Stroke, pixel: tuple[int, int]) -> bool:
    source, x, y, alpha = stroke
    if not _area(stroke).collidepoint(pixel):
        return False
    own = source.get_at((pixel[0] - x, pixel[1] - y)).a if isinstance(source, pygame.Surface) else 255
    return own * alpha / 255 >= _OPAQUE


def _place_faults(ui: UI, controls: dict[Control, str]) -> Iterator[str]:
    window, bar = ui.canvas.window.inflate(2, 2), set(controls_in(ui.layers.bar))
    scrolls = ui.router.scroll.step(0)
    # What scrolls may lie above the window or below it, and passes under the bar.
    room = window.inflate(0, 1e5) if scrolls else window
    for dialog in ui.layers.dialogs[-1:]:
        if dialog.rect and not room.contains(dialog.rect):
            yield "A dialog leaves the screen."
    boxes = [(each, each.rect) for each in controls if each.rect]
    for control, box in boxes:
        # A card may hang over the edge, so long as it can be taken.
        if not (room.colliderect(box) if isinstance(control, Spot) else room.contains(box)):
            yield f"The control {controls[control]!r} is off the screen."
    solid = [each for each in boxes if not isinstance(each[0], Spot)]
    for (lower, one), (upper, other) in combinations(solid, 2):
        if min(one.clip(other).size) > 1 and not (scrolls and (lower in bar) != (upper in bar)):
            yield f"The control {controls[lower]!r} is under {controls[upper]!r}."


def _reach_faults(ui: UI, controls: dict[Control, str], reach: Reach) -> Iterator[str]:
    bar = set(controls_in(ui.layers.bar))
    own = [each for each, is_usable in reach.items() if is_usable and each not in bar]
    # Of two controls with one key, the first gets it; and the engine's come before all.
    by_key = {each.key: each for each in reversed(own) if each.key not in (None, *ENGINE_KEYS)}.values()
    by_pad = {each.pad: each for each in reversed(own) if each.pad in ("a", "x", "y")}.values()
    if ui.layers.has_focus:
        # Tab comes to everything, but a pad has only the arrows.
        reached = _reached_by_arrows(ui, reach) if own else set()
        for control in own:
            if control not in reached and control not in by_pad and control.key != "escape":
                yield f"No pad can reach the control {controls[control]!r}: the arrows never come to it."
        return
    for control in own:
        for device, reachable, option in (("key", by_key, 'key="space"'), ("pad", by_pad, 'pad="a"')):
            if control not in reachable:
                yield (
                    f"No {device} can reach the control {controls[control]!r}: in real time nothing has the "
                    f"focus. Give it a {device} option of its own, such as {option}, or put it in a dialog."
                )


def _reached_by_arrows(ui: UI, reach: Reach) -> set[Control]:
    stops = ui.layers.stops(reach, by_arrows=True)
    waiting = [next((each for each in stops if reach[each] and each.autofocus), stops[0])]
    reached = set(waiting)
    while waiting:
        here = waiting.pop()
        arrows = ("up", "down") if isinstance(here, Slider) else ARROWS
        new = {next_towards(stops, here, arrow) for arrow in arrows} - reached
        reached |= new
        waiting += new
    return reached
