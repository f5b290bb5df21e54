"""Watches what a minigame has decided: its `value` and its `summary`."""

from typing import Any

from ..json_data import as_json
from ..plugins.stage import Stage
from .payouts import Payouts


class OutcomeWatch:
    """Has each change saved before it shows, and drops a summary once the player has seen its result."""

    def __init__(self, stage: Stage, payouts: Payouts) -> None:
        self._stage = stage
        self._payouts = payouts
        self._written = repr(stage.value)
        self._summary = stage.summary
        # Whether the summary stands in for animations that have yet to end.
        self.awaits_animation = False
        # The value as a save holds it; None if it is not JSON data.
        self.value: Any = stage.value

    def look(self) -> None:
        """Notice what has changed. Call it after the minigame's code has run."""
        stage = self._stage
        if stage.summary != self._summary:
            self._summary, self.awaits_animation = stage.summary, stage.timeline.pending
            self._payouts.has_shown = False
            stage.changed()
        if (written := repr(stage.value)) != self._written:
            self._written, before = written, self.value
            try:
                self.value = as_json(stage.value, "stage.value")
            except ValueError:
                self.value = None
            if self.value != before or type(self.value) is not type(before):
                stage.changed()

    def note_shown(self) -> None:
        """A frame has been drawn, and the minigame stays open. A result is on show once it is paid."""
        if self.awaits_animation and (self._payouts.has_shown or not self._stage.timeline.pending):
            self._stage.summary = self._summary = ""
            self.awaits_animation = False
