"""The layers of a screen, and which of their controls input can reach."""

from collections.abc import Callable

from ..drawing.timeline import Timeline
from .group import Dialog, Group, controls_in
from .widgets import Control, now

# Each visible control that input can reach, and whether it would act now.
Reach = dict[Control, bool]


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

    def focused(self, reach: Reach) -> Control | None:
        chosen = self.chosen
        if not self.has_focus:
            return None
        if chosen and chosen in reach and (reach[chosen] or self.timeline.pending):
            return chosen
        return next((control for control, usable in reach.items() if usable and control.autofocus), None)
