"""Works out where each widget goes, once it has its size."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from ..drawing.typesetter import Lettering
from .fitting import Fitted, cell_gap, content_size
from .views import ButtonView, GroupView, View
from .widgets import Widget


class Placed(NamedTuple):
    """A widget's view in its place. `on_paper` is set if it lies on parchment; it fades with `fading`."""

    widget: Widget
    view: View
    box: tuple[float, float, float, float]
    on_paper: bool
    fading: tuple[Widget, ...]
    lettering: Lettering


def lay_out(root: Fitted, space: float, room: pygame.FRect | None = None, scroll: float = 0) -> list[Placed]:
    """Everything under `root`, back to front. Each widget's `rect` is set too.

    With a `room`, it lies in the middle of that; if it is too tall for it, it moves up by `scroll`.
    """
    rect = pygame.FRect((0, 0), root.size)
    setattr(rect, root.anchor, root.at)
    if room:
        rect.center = room.center
        rect.top = max(rect.top, room.top) - scroll
    return list(_place(root, rect, space, False, ()))


def _place(
    fitted: Fitted, rect: pygame.FRect, space: float, on_paper: bool, fading: tuple[Widget, ...]
) -> Iterator[Placed]:
    widget, _, _, view, _, lettering, children = fitted
    widget.rect, box = rect, (rect.x, rect.y, rect.w, rect.h)
    if not isinstance(view, GroupView):
        yield Placed(widget, view, box, on_paper, fading, lettering)
        return
    paper_inside, fading = on_paper, (*fading, widget) if view.is_fading else fading
    if view.skin and rect.width:
        yield Placed(widget, view, box, on_paper, fading, lettering)
        paper_inside = view.skin == "parchment"
    inner = pygame.FRect((0, 0), content_size(view, children, space)).move_to(center=rect.center)
    (x, y), share, number = inner.topleft, 0.5 if view.align == "center" else 0, 0
    cell = [max((each.size[side] for each in children if each.at is None), default=0) for side in (0, 1)]
    for child in children:
        (width, height), at = child.size, child.at
        if at is not None:
            spot = pygame.FRect(0, 0, width, height)
            setattr(spot, child.anchor, at)
        elif view.columns:
            (row, column), gap = divmod(number, view.columns), cell_gap(view, space)
            spot = pygame.FRect((x + column * (cell[0] + gap), y + row * (cell[1] + gap)), cell)
            if not isinstance(child.view, ButtonView) or child.view.picture:
                spot.inflate_ip(width - cell[0], height - cell[1])
            number += 1
        elif view.direction == "row":
            spot = pygame.FRect(x, y + (inner.height - height) * share, width, height)
            x += width + view.gap * space
        else:
            spot = pygame.FRect(x + (inner.width - width) * share, y, width, height)
            y += height + view.gap * space
        yield from _place(child, spot, space, paper_inside if at is None else on_paper, fading)
