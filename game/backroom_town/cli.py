"""The town's part of the `backroom` command: plain `backroom`, `backroom demo` and `backroom web`."""

import argparse
import logging
import os
import sys
from pathlib import Path, PurePosixPath

from backroom.cli.folders import minigame_folders, save_folder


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
    words = "write the town, or your own game, as a static site"
    web = commands.add_parser("web", help=words, description=words)
    web.add_argument("folder", type=Path, metavar="DIR")
    web.add_argument("--game", type=Path, metavar="FILE", help="the script that starts your game")
    web.add_argument(
        "--name", help="the page's title, under which its saves are kept; by default its folder's"
    )
    web.add_argument(
        "--package",
        action="append",
        default=[],
        metavar="NAME",
        help="one of Pyodide's to load, such as numpy",
    )
    kind = web.add_mutually_exclusive_group()
    kind.add_argument("--pyodide", type=Path, metavar="FOLDER", help="copy Pyodide from here into the site")
    kind.add_argument("--unpacked", action="store_true", help="write only the game's files, for pygbag")
    web.set_defaults(run=_web)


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


def _web(arguments: argparse.Namespace) -> int:
    from backroom.freezing.site import game_files, write_site, write_unpacked

    script, folder = arguments.game, arguments.folder
    files = game_files(script) if script else _town_files()
    if arguments.unpacked:
        size, advice = write_unpacked(folder, files), f"To pack it: pygbag --build {folder}"
    else:
        name = arguments.name or (script.resolve().parent.name if script else "Backroom")
        size = write_site(folder, files, name, pyodide=arguments.pyodide, packages=arguments.package)
        advice = f"To try it: python -m http.server --bind 127.0.0.1 --directory {folder}"
    print(f"Wrote {folder}, with {size / 1e6:.1f} MB of game. {advice}")
    return 0


def _town_files() -> dict[PurePosixPath, Path]:
    from backroom.freezing.bundle import Selection, shipped_files
    from backroom.freezing.site import MAIN, libraries
    from backroom.locations import BUILT_IN_ASSETS, ENGINE, files_in

    town = Path(__file__).parent
    files = {**shipped_files([Path.cwd()], Selection()), **libraries(), MAIN: town / "in_browser.py"}
    for place, folder, names in (
        ("backroom_town", town, files_in(town)),
        ("backroom/assets", BUILT_IN_ASSETS, files_in(BUILT_IN_ASSETS)),
        ("backroom/cli", ENGINE / "cli", ["__init__.py", "window.py"]),
    ):
        files |= {PurePosixPath(place, name): folder / name for name in names if "__pycache__" not in name}
    return files
