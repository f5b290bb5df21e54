"""The strip that tells how a round ended, and offers the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..drawing.canvas import Point
from ..plugins.stage import Stage
from ..ui.widgets import Button, Live

_TITLE_COLOURS = (("won", "good"), ("lost", "bad"))
_COMPACT_BUTTONS = (256, 344)


@dataclass
class ResultPopup:
    """A component: a round's result, which `add_result_popup` shows while its `opacity` is above 0.

    Its title is the minigame's text "{verdict}_title": green for the verdict "won", and red for "lost".
    """

    verdict: str
    reason: str
    winnings: tuple[str, ...]
    opacity: float = 0.0


def add_result_popup(
    stage: Stage,
    at: Point,
    compact_at: Point,
    *,
    on_new_round: Callable[[], object],
    on_change_bet: Callable[[], object],
    enabled: Live[bool] = True,
) -> Button:
    """Add the widgets that show the world's `ResultPopup`, and return the first button, to be focused.

    The minigame's `texts` must have "new_round" (Enter) and "change_bet" (B) for the buttons, and a title for
    each verdict, such as "won_title".
    """
    text, blank = stage.text, ResultPopup("", "", ())

    def popup() -> ResultPopup:
        return stage.world.first(ResultPopup) or blank

    words, buttons = stage.ui.popup(
        at,
        compact={"at": compact_at, "padding": (2.4, 1.4)},
        visible=lambda: popup().opacity > 0,
        opacity=lambda: popup().opacity,
    )
    buttons.compact = {"at": _COMPACT_BUTTONS, "direction": "row"}
    line: dict[str, Any] = {"width": 420, "lines": 1}
    words.label(
        lambda: text(f"{popup().verdict}_title"),
        style="title",
        colour=lambda: dict(_TITLE_COLOURS).get(popup().verdict, "text"),
        **line,
    )
    words.label(lambda: popup().reason, **line)
    words.label(lambda: "  ·  ".join(popup().winnings), style="strong", **line)
    size: dict[str, Any] = {"width": 200, "height": 44, "enabled": enabled}
    new_round = buttons.button(text("new_round"), on_new_round, key="enter", style="primary", **size)
    buttons.button(text("change_bet"), on_change_bet, key="b", **size)
    return new_round
