"""The main menu and the pause menu."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from backroom import Group, open_select_menu, open_settings

from .hud import draw_logo

if TYPE_CHECKING:
    from .game import Game

_WIDTH = 300


def add_main_menu(game: Game) -> None:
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
    menu.button("Settings", lambda: open_settings(game.ui, game.overlays.settings), width=_WIDTH)
    menu.button("Quit", game.quit, width=_WIDTH)


def fill_pause_menu(game: Game, dialog: Group, resume: Callable[[], None]) -> None:
    """Fill a dialog with the pause menu's buttons."""

    def to_main_menu() -> None:
        resume()
        game.enter_main_menu()

    dialog.button("Resume", resume, style="primary", width=_WIDTH)
    dialog.button("Settings", lambda: open_settings(game.ui, game.overlays.settings), width=_WIDTH)
    dialog.button("Full Screen", game.toggle_full_screen, key="f11", width=_WIDTH)
    dialog.button("Main Menu", to_main_menu, width=_WIDTH)
    dialog.button("Quit", game.quit, width=_WIDTH)


def _confirm_new_game(game: Game) -> None:
    dialog = game.ui.dialog("Start again?")
    dialog.label("Your gold, items and records will be lost.")

    def start() -> None:
        dialog.close()
        game.start_again()

    answers = dialog.row()
    answers.button("Keep Playing", dialog.close, style="primary", width=200)
    answers.button("Start Again", start, style="stop", width=200)
