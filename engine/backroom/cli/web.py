"""`backroom web`: writes a game as a static site."""

import argparse
from functools import partial
from pathlib import Path, PurePosixPath


def add_web_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]", usual: Path) -> None:
    """Add the command. Without `--game` it writes the script `usual`, with its package and all our files."""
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
    web.set_defaults(run=partial(_write, usual))


def _write(usual: Path, arguments: argparse.Namespace) -> int:
    from ..freezing.site import game_files, write_site, write_unpacked

    script, folder = arguments.game, arguments.folder
    files = game_files(script) if script else _whole(usual)
    if arguments.unpacked:
        size, advice = write_unpacked(folder, files), f"To pack it: pygbag --build {folder}"
    else:
        name = arguments.name or (script.resolve().parent.name if script else "Backroom")
        size = write_site(folder, files, name, pyodide=arguments.pyodide, packages=arguments.package)
        advice = f"To try it: python -m http.server --bind 127.0.0.1 --directory {folder}"
    print(f"Wrote {folder}, with {size / 1e6:.1f} MB of game. {advice}")
    return 0


def _whole(script: Path) -> dict[PurePosixPath, Path]:
    from ..freezing.bundle import Selection, shipped_files
    from ..freezing.site import MAIN, libraries
    from ..locations import BUILT_IN_ASSETS, ENGINE, files_in

    package = script.parent
    files = {**shipped_files([Path.cwd()], Selection()), **libraries(), MAIN: script}
    for place, folder, names in (
        (package.name, package, files_in(package)),
        ("backroom/assets", BUILT_IN_ASSETS, files_in(BUILT_IN_ASSETS)),
        ("backroom/cli", ENGINE / "cli", ["__init__.py", "window.py"]),
    ):
        files |= {PurePosixPath(place, name): folder / name for name in names if "__pycache__" not in name}
    return files
