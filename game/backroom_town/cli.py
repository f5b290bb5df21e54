"""The town's part of the `backroom` command: plain `backroom`, `backroom demo` and `backroom web`."""

import argparse
import logging
import os
import sys
from pathlib import Path

from backroom.cli.folders import minigame_folders, save_folder
from backroom.cli.web import add_web_command


def add_commands(
    parser: argparse.ArgumentParser, commands: "argparse._SubParsersAction[argparse.ArgumentParser]"
) -> None:
    """Add the town to the command line, which finds this function by its entry point."""
    parser.description = "With no command, opens the town."
    words = "the town's save file; the default is in BACKROOM_SAVE_DIR, or else your data folder"
    parser.add_argument("--save", type=Path, metavar="PATH", help=words)
    parser.set_defaults(run=_town)
    words = "play a hand with no window, and write screenshots"
    demo = commands.add_parser("demo", help=words, description=words)
    demo.add_argument(
        "--out", type=Path, default=Path("backroom-demo"), metavar="DIR", help="default: %(default)s"
    )
    demo.set_defaults(run=_demo)
    add_web_command(commands, Path(__file__).with_name("in_browser.py"))


def save_path(chosen: Path | None = None) -> Path:
    """Resolve `chosen`, or else save.json in the save folder. Raises ValueError if it leads nowhere."""
    given = chosen or save_folder()
    try:
        path = given.expanduser()
        return (path if chosen and not path.is_dir() else path / "save.json").resolve()
    except RuntimeError as error:
        # An unknown ~user, or links that lead round in a circle.
        raise ValueError(f"the game can't be saved at {given}: {error}") from None


def _town(arguments: argparse.Namespace) -> int:
    from backroom.cli.window import pygame_started, run_window

    from .game import MUSIC, Game

    save = save_path(arguments.save)
    # Tracebacks are for the log, not for the player; and a log that can't be written is dropped.
    log = logging.FileHandler(save.with_name("backroom.log"), encoding="utf-8", delay=True)
    log.addFilter(lambda _: os.access(save.parent, os.W_OK))
    logging.raiseExceptions = False
    logging.getLogger("backroom").addHandler(log)
    with pygame_started():
        game = Game(save, folders=minigame_folders())
        try:
            run_window(game, MUSIC)
            game.close()
        except Exception as error:
            logging.getLogger("backroom.town").exception("The town stopped")
            print(f"Backroom had to stop: {error}. Your last save is kept at {save}.", file=sys.stderr)
            return 1
    return 0


def _demo(arguments: argparse.Namespace) -> int:
    from .demo import run_demo

    return run_demo(arguments.out)
