"""The main menu and the pause menu."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from backroom import LANGUAGES as NAMES, UI, Group, MinigameOverlayManager, open_select_menu, open_settings

from .errands import Errands
from .hud import draw_logo
from .records import open_records
from .saves.progress import Progress
from .texts import LANGUAGES, Text

_WIDTH = 300


class Playable(Protocol):
    """What the menus need of the game."""

    ui: UI
    overlays: MinigameOverlayManager
    progress: Progress
    text: Text

    def enter_town(self) -> None: ...
    def enter_main_menu(self) -> None: ...
    def start_again(self) -> None: ...
    def set_language(self, code: str) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def quit(self) -> None: ...


def add_main_menu(game: Playable) -> None:
    """Fill the game's `ui` with the title and its buttons."""
    menu = game.ui.column(
        skin="panel", at=(640, 360), padding=(11, 6), gap=1.7, visible=lambda: not game.ui.has_dialog
    )
    menu.drawing((340, 268), partial(draw_logo, game.text))
    add = partial(_add_button, game, menu)
    if game.progress.started:
        add("continue", game.enter_town, style="primary")
        add("new_game", lambda: _confirm_new_game(game))
    else:
        add("play", game.enter_town, style="primary")
    add("minigames", lambda: open_select_menu(game.ui, game.overlays))
    add("settings", lambda: _open_settings(game))
    add("quit", game.quit)


def open_pause_menu(game: Playable, errands: Errands) -> None:
    def to_main_menu() -> None:
        errands.leave()
        game.enter_main_menu()

    if dialog := errands.open_dialog(padding=(9, 5), gap=1.5):
        dialog.label(lambda: game.text("pause_menu"), style="title")
        add = partial(_add_button, game, dialog)
        add("resume", errands.leave, style="primary")
        add("ladder", errands.read_ladder)
        add("records_page", lambda: open_records(game.ui, game.overlays, game.text))
        add("settings", lambda: _open_settings(game))
        add("full_screen", game.toggle_full_screen, key="f11")
        add("main_menu", to_main_menu)
        add("quit", game.quit)


def _add_button(game: Playable, menu: Group, word: str, action: Callable[[], object], **options: Any) -> None:
    # The label is asked for in every frame, since the language can change under an open menu.
    menu.button(lambda: game.text(word), action, width=_WIDTH, **options)


def _open_settings(game: Playable, focus_language: bool = False) -> None:
    def next_language() -> None:
        game.set_language(LANGUAGES[(LANGUAGES.index(game.overlays.language) + 1) % len(LANGUAGES)])
        dialog.close()
        _open_settings(game, focus_language=True)

    def add_language(rows: Group) -> None:
        row, label = rows.row(gap=1.5), game.text("language")
        row.label(label, style="strong", width=190, align="left", lines=1)
        button = row.button(label, next_language, caption=NAMES[game.overlays.language], width=300, height=44)
        if focus_language:
            game.ui.focus(button)

    dialog = open_settings(game.ui, game.overlays.settings, texts=game.overlays.texts, add_rows=add_language)


def _confirm_new_game(game: Playable) -> None:
    text = game.text
    game.ui.confirm(
        text("again_ask"), text("again_warning"), game.start_again, yes=text("again"), no=text("keep_playing")
    )
