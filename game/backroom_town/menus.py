"""The main menu and the pause menu."""

from collections.abc import Callable
from typing import Protocol

from backroom import UI, Group, MinigameOverlayManager, open_select_menu, open_settings

from .hud import draw_logo
from .records import open_records
from .saves.progress import Progress

_WIDTH = 300


class Playable(Protocol):
    """What the menus need of the game."""

    ui: UI
    overlays: MinigameOverlayManager
    progress: Progress

    def enter_town(self) -> None: ...
    def enter_main_menu(self) -> None: ...
    def start_again(self) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def quit(self) -> None: ...


def add_main_menu(game: Playable) -> None:
    """Fill the game's `ui` with the title and its buttons."""
    menu = game.ui.column(
        skin="panel", at=(640, 360), padding=(11, 6), gap=1.7, visible=lambda: not game.ui.has_dialog
    )
    menu.drawing((340, 268), draw_logo)
    if game.progress.started:
        menu.button("Continue", game.enter_town, style="primary", width=_WIDTH)
        menu.button("New Game", lambda: _confirm_new_game(game), width=_WIDTH)
    else:
        menu.button("Play", game.enter_town, style="primary", width=_WIDTH)
    menu.button("Minigames", lambda: open_select_menu(game.ui, game.overlays), width=_WIDTH)
    menu.button(
        "Settings",
        lambda: open_settings(game.ui, game.overlays.settings, texts=game.overlays.texts),
        width=_WIDTH,
    )
    menu.button("Quit", game.quit, width=_WIDTH)


def fill_pause_menu(game: Playable, dialog: Group, resume: Callable[[], None]) -> None:
    """Fill a dialog with the pause menu's buttons."""

    def to_main_menu() -> None:
        resume()
        game.enter_main_menu()

    dialog.button("Resume", resume, style="primary", width=_WIDTH)
    dialog.button("Records", lambda: open_records(game.ui, game.overlays), width=_WIDTH)
    dialog.button(
        "Settings",
        lambda: open_settings(game.ui, game.overlays.settings, texts=game.overlays.texts),
        width=_WIDTH,
    )
    dialog.button("Full Screen", game.toggle_full_screen, key="f11", width=_WIDTH)
    dialog.button("Main Menu", to_main_menu, width=_WIDTH)
    dialog.button("Quit", game.quit, width=_WIDTH)


def _confirm_new_game(game: Playable) -> None:
    warning = "Your gold, items and records will be lost."
    game.ui.confirm("Start again?", warning, game.start_again, yes="Start Again", no="Keep Playing")
