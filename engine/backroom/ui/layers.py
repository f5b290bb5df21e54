"""The layers of a screen, which of their controls input can reach, and where the focus goes."""

import math
from collections.abc import Callable, Sequence
from types import MappingProxyType

import pygame

from ..drawing.timeline import Timeline
from .group import Dialog, Group, controls_in
from .widgets import Control, now

# Each visible control that input can reach, and whether it would act now.
Reach = dict[Control, bool]
ARROWS = MappingProxyType({"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)})


class Layers:
    """The `page`, the `dialogs` over it, and the engine's `bar` over them all."""

    def __init__(self, page: Group, timeline: Timeline) -> None:
        self.page = page
        self.timeline = timeline
        self.dialogs: list[Dialog] = []
        self.bar = Group(at=(0, 0))
        self.chosen: Control | None = None
        self.is_realtime = False
        # While something is set here, Esc calls it, and not the button that has that key.
        self.on_cancel: Callable[[], object] | None = None

    def open_dialog(self, make: Callable[[Callable[[Dialog], None]], Dialog]) -> Dialog:
        """Put up the dialog that `make(on_close)` returns."""
        before = self.chosen

        def take_down(dialog: Dialog) -> None:
            self.dialogs.remove(dialog)
            self.chosen = before

        self.dialogs.append(make(take_down))
        self.chosen = None
        return self.dialogs[-1]

    @property
    def is_waiting(self) -> bool:
        """Whether the controls in reach wait for an animation. Those of a dialog never do."""
        return self.timeline.pending and not self.dialogs

    @property
    def has_focus(self) -> bool:
        """Whether any control can have the focus. In real time, only while a dialog is up."""
        return not self.is_realtime or bool(self.dialogs)

    def reach(self) -> Reach:
        top, waiting = self.dialogs[-1] if self.dialogs else self.page, self.is_waiting
        controls = (*controls_in(top), *controls_in(self.bar))
        return {each: (each.always or not waiting) and bool(now(each.enabled)) for each in controls}

    def stops(self, reach: Reach, *, by_arrows: bool) -> list[Control]:
        """The controls that the focus moves among. The arrows never leave a board for the bar."""
        has_board, cells = by_arrows and any(each.board for each in reach), set(open_cells(reach))
        barred = set(controls_in(self.bar)) if has_board else set()
        return [each for each in reach if (reach[each] or each in cells) and each not in barred]

    def focused(self, reach: Reach) -> Control | None:
        chosen = self.chosen
        if not self.has_focus:
            return None
        if chosen and chosen in reach and (reach[chosen] or self.timeline.pending):
            return chosen
        if chosen and chosen.board and (cells := [c for c in open_cells(reach) if c.board is chosen.board]):
            # A cell that is hidden or made anew passes the focus to the one that is nearest to its place.
            return chosen if chosen in cells else min(cells, key=lambda cell: _apart(cell, chosen))
        return next((control for control, usable in reach.items() if usable and control.autofocus), None)


def open_cells(reach: Reach) -> list[Control]:
    """The cells, disabled or not, of each grid in which any would act."""
    grids = {control.board for control, usable in reach.items() if usable and control.board}
    return [control for control in reach if control.board in grids]


def _apart(one: Control, other: Control) -> float:
    return (
        math.inf if one.rect is None or other.rect is None else math.dist(one.rect.center, other.rect.center)
    )


def next_in_order(controls: Sequence[Control], current: Control, step: int) -> Control:
    """The control `step` places on from `current`, going round at the ends."""
    return controls[(controls.index(current) + step) % len(controls)]


def next_towards(controls: Sequence[Control], current: Control, arrow: str) -> Control:
    """The nearest control in the arrow's direction, with a preference for those in line."""
    here = current.rect
    dx, dy = ARROWS[arrow]
    if here is None:
        return current
    if current.board:
        # Cells may touch.
        here = here.inflate(-1, -1)

    def distance(there: pygame.FRect) -> float | None:
        gap_x = max(there.left - here.right, here.left - there.right, 0)
        gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
        off_x, off_y = there.centerx - here.centerx, there.centery - here.centery
        ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        if off_x * dx + off_y * dy <= 0 or not ahead:
            return None
        return ahead + 3 * aside + (200 if dx and aside else 0) + abs(off_y if dx else off_x) / 100

    reachable = [(far, c) for c in controls if c.rect and (far := distance(c.rect)) is not None]
    return min(reachable, key=lambda pair: pair[0])[1] if reachable else current
