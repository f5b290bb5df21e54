"""The menu of every minigame on offer, each played on its own for practice chips."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ..plugins.discovery import Problem
from ..plugins.minigame import description_of, title_of
from ..ui.group import Dialog, Pager
from ..ui.ui import UI
from .closing import MinigameResult
from .manager import MinigameOverlayManager

_PER_PAGE = 7
_ABOUT_WIDTH = 560
_PROBLEMS_PER_PAGE = 3


def open_select_menu(ui: UI, overlays: MinigameOverlayManager) -> Dialog:
    """Put up the select menu on a host's `ui`. It stays up, so Back from a minigame returns to it."""
    host = overlays.slot.host
    # The widgets take the names of keys from the screen's texts.
    text = ui.text = host.in_own_words()
    entries, problems = overlays.catalog.entries(), overlays.catalog.problems()
    dialog = ui.dialog(text("minigames"), padding=(8, 5), dim=0.25)
    dialog.label(text("minigames_hint" if entries else "minigames_none"), style="small")

    def report(result: MinigameResult) -> None:
        if result.error:
            ui.notice(result.summary)

    def play(name: str) -> None:
        try:
            overlays.request(name, standalone=True, on_close=report)
        except ValueError as error:
            ui.notice(str(error))

    pager = Pager(len(entries), _PER_PAGE)
    for index, entry in enumerate(entries):
        line = dialog.row(gap=3, visible=pager.showing(index))
        own = host.texts_for(entry, practice=True)
        line.button(
            title_of(entry.minigame, own),
            partial(play, entry.name),
            style="go",
            width=230,
            compact={"width": 170},
        )
        line.label(description_of(own), width=_ABOUT_WIDTH, align="left")
    footer = dialog.row()
    pager.add_buttons(footer, text)
    if problems:
        label = text("minigames_broken", count=len(problems))
        footer.button(
            label, lambda: _open_problems(ui, problems, text), style="stop", height=44, autofocus=False
        )
    footer.button(
        text("back"), dialog.close, key=host.controls.keys.get("back", "escape"), width=150, height=44
    )
    return dialog


def _open_problems(ui: UI, problems: Sequence[Problem], text: Callable[..., str]) -> None:
    dialog = ui.dialog(text("minigames_broken_title"), padding=(8, 5))
    pager = Pager(len(problems), _PROBLEMS_PER_PAGE)
    for index, problem in enumerate(problems):
        part = dialog.column(gap=0, visible=pager.showing(index))
        part.label(
            str(Path(*Path(problem.file).parts[-3:])), style="strong", width=860, align="left", lines=1
        )
        part.label("\n".join(ui.canvas.wrap(problem.cause, 860)[:4]), width=860, align="left")
    footer = dialog.row()
    pager.add_buttons(footer, text)
    footer.button(text("close"), dialog.close, style="primary", width=150, height=44)
