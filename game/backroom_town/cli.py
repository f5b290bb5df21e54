"""The `backroom` command. Results go to stdout and messages to stderr; bad usage or a bad file exits 2."""

import argparse
import contextlib
import errno
import io
import json
import logging
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from backroom import Catalog, MinigameResult, suggest

from .commands.scaffold import KINDS, write_minigame

if TYPE_CHECKING:
    from .game import Game

_COMMANDS = ("demo", "list", "play", "new", "check", "art", "text", "texts")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit code."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # It was closed before we started.
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):
                stream.reconfigure(errors="replace")
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except (ValueError, OSError, ImportError) as error:
        if _is_closed_pipe(error):
            # Or Python would flush what is left once more as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        with contextlib.suppress(OSError):
            print(f"backroom: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _is_closed_pipe(error: Exception) -> bool:
    # Windows reports it as an invalid argument, which for a bad path would name the file.
    if isinstance(error, OSError) and error.filename is None and error.errno in (errno.EINVAL, errno.EBADF):
        return True
    return isinstance(error, BrokenPipeError)


def _run(words: list[str]) -> int:
    folders = [folder for folder in [Path.cwd() / "minigames"] if folder.is_dir()]
    # So that one file in ./minigames can import another.
    sys.path.extend(str(folder.parent) for folder in folders)
    if words and not words[0].startswith("-") and words[0] not in _COMMANDS:
        return _minigame_command(Catalog(folders), words[0], words[1:])
    arguments = _parser().parse_args(words)
    return int(arguments.run(arguments, folders))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="backroom",
        description="With no command, opens the town.",
        epilog="A minigame may have commands of its own: try backroom blackjack --help.",
    )
    save_help = "the save file; the default is in BACKROOM_SAVE_DIR, or else your data folder"
    parser.add_argument("--save", type=Path, metavar="PATH", help=save_help)
    parser.set_defaults(run=_town)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: object, words: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=words, description=words)
        sub.set_defaults(run=run)
        if name in ("play", "new", "check"):
            sub.add_argument("name", metavar="NAME")
        if name in ("list", "check"):
            sub.add_argument("--json", action="store_true", help="print JSON")
        if name in ("play", "check"):
            sub.add_argument("--table", help="short for --option table=TABLE")
            sub.add_argument(
                "--option", action="append", default=[], metavar="KEY=VALUE", help="a minigame's option"
            )
        return sub

    demo = command("demo", _demo, "play a hand with no window, and write screenshots")
    demo.add_argument(
        "--out", type=Path, default=Path("backroom-demo"), metavar="DIR", help="default: %(default)s"
    )
    command("list", _list, "list the minigames, and the files that did not load")
    play = command("play", _play, "play one minigame for practice chips")
    play.add_argument("--seed", type=int, help="make its chances repeatable")
    play.add_argument("--save", type=Path, metavar="PATH", default=argparse.SUPPRESS, help=save_help)
    play.add_argument("--watch", action="store_true", help="reload it whenever a file beside it is saved")
    text = command("text", _text, "play Blackjack, Texas Hold'em and Mississippi Stud in the terminal")
    text.add_argument("--seed", type=int, metavar="N", help="make the cards repeatable")
    new = command("new", _new, "write minigames/NAME.py and a test for it")
    new.add_argument("--kind", choices=KINDS, default=KINDS[0], help="the game to start from (%(default)s)")
    check = command("check", _check, "throw seeded input at a minigame, and report its faults")
    check.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    check.add_argument("--inputs", type=int, default=1500, help="default: %(default)s")
    art = command("art", _art, "copy out the pictures and sounds, to paint over for Theme(art=DIR)")
    art.add_argument("folder", type=Path, metavar="DIR")
    art.add_argument("--pixel", action="store_true", help="those of the pixel look")
    texts = command("texts", _texts, "print the engine's texts, or all of a minigame's, as JSON")
    texts.add_argument("name", metavar="NAME", nargs="?")
    return parser


def _minigame_command(catalog: Catalog, name: str, words: list[str]) -> int:
    try:
        with contextlib.redirect_stdout(sys.stderr):
            minigame = catalog.get(name).minigame
    except ValueError:
        if any(problem.name == name for problem in catalog.problems()):
            raise
        known = [*_COMMANDS, *(entry.name for entry in catalog.entries())]
        raise ValueError(f"there is no command or minigame {name!r}. {suggest(name, known)}") from None
    if minigame.cli is None:
        raise ValueError(f"{name} has no commands of its own. To play it: backroom play {name}")
    return minigame.cli(words)


def _options(arguments: argparse.Namespace) -> dict[str, Any]:
    options = {"table": arguments.table} if arguments.table else {}
    for pair in arguments.option:
        key, equals, value = pair.partition("=")
        if not equals or key in ("standalone", "on_close", "inputs", "seed"):
            raise ValueError(f"--option takes one of the minigame's own options as KEY=VALUE, not {pair!r}")
        try:
            options[key] = json.loads(value)
        except ValueError:
            options[key] = value
    return options


def _town(arguments: argparse.Namespace, folders: list[Path]) -> int:
    from .saves.save_file import save_path
    from .window import run_window

    save = save_path(arguments.save)
    # Tracebacks are for the log, not for the player; and a log that can't be written is let go.
    log = logging.FileHandler(save.with_name("backroom.log"), encoding="utf-8", delay=True)
    log.addFilter(lambda _: os.access(save.parent, os.W_OK))
    logging.raiseExceptions = False
    logging.getLogger("backroom").addHandler(log)
    return run_window(save, folders)


def _play(arguments: argparse.Namespace, folders: list[Path]) -> int:
    from backroom import MinigameOverlayManager

    from .saves.save_file import save_path
    from .window import run_window

    options, results = _options(arguments) | {"seed": arguments.seed}, []
    if arguments.watch:
        return _watch(arguments, folders, options)
    # Bad options are refused before a window opens.
    MinigameOverlayManager(folders=folders, options={arguments.name: options})

    def begin(game: "Game") -> None:
        def finish(result: MinigameResult) -> None:
            results.append(result)
            # The terminal closes a minigame in order to reload it, and stays open meanwhile.
            if not game.terminal.is_open:
                game.quit()

        game.overlays.request(arguments.name, standalone=True, on_close=finish, **options)

    return run_window(save_path(arguments.save), folders, begin) or any(result.error for result in results)


def _watch(arguments: argparse.Namespace, folders: list[Path], options: dict[str, Any]) -> int:
    from .commands.watch import Watcher
    from .saves.save_file import save_path
    from .window import run_window

    name, catalog = arguments.name, Catalog(folders)
    # One that does not load is watched too, and its mistake is shown.
    files = [Path(each.file) for each in catalog.problems() if each.name == name] or [catalog.get(name).file]
    watched = [file.parents[file.name == "__init__.py"] for file in files]
    return run_window(
        save_path(arguments.save), folders, lambda game: Watcher(game, name, options, watched).look
    )


def _demo(arguments: argparse.Namespace, folders: list[Path]) -> int:
    from .commands.demo import run_demo

    return run_demo(arguments.out)


def _list(arguments: argparse.Namespace, folders: list[Path]) -> int:
    catalog = Catalog(folders)
    with contextlib.redirect_stdout(sys.stderr):
        entries, problems = catalog.entries(), catalog.problems()
    if arguments.json:
        listed = [
            {"name": e.name, "title": e.minigame.title, "for_gold": e.minigame.for_gold}
            | {"file": str(e.file), "overrides": e.overrides}
            for e in entries
        ]
        print(json.dumps({"minigames": listed, "problems": [asdict(problem) for problem in problems]}))
        return 0
    width = max((len(entry.name) for entry in entries), default=0)
    for entry in entries:
        notes = (
            " (for gold)" * entry.minigame.for_gold
            + f" ({entry.file} overrides the built-in one)" * entry.overrides
        )
        print(f"{entry.name:<{width}}  {entry.minigame.title}{notes}  {entry.minigame.description}".rstrip())
    for problem in problems:
        print(f"Not loaded: {problem}", file=sys.stderr)
    return 0


def _new(arguments: argparse.Namespace, folders: list[Path]) -> int:
    for path in write_minigame(arguments.name, Path(), Catalog(folders), arguments.kind):
        print(f"Wrote {path}")
    print(f"Next: backroom play {arguments.name}, or backroom check {arguments.name}", file=sys.stderr)
    return 0


def _art(arguments: argparse.Namespace, folders: list[Path]) -> int:
    from .commands.art import copy_art

    copied, kept = copy_art(arguments.folder, pixel=arguments.pixel)
    print(f"Copied {copied} files to {arguments.folder}, and left {kept} that were there as they are.")
    print(
        f"Delete those that you don't change, and use Theme(art={str(arguments.folder)!r})", file=sys.stderr
    )
    return 0


def _text(arguments: argparse.Namespace, folders: list[Path]) -> int:
    # Looking one up makes ours importable, even behind a package `minigames` in the working folder.
    Catalog().get("blackjack")
    from .commands.card_room.menu import open_card_room

    return open_card_room(arguments.seed)


def _texts(arguments: argparse.Namespace, folders: list[Path]) -> int:
    from .commands.texts import print_texts

    return print_texts(Catalog(folders), arguments.name)


def _check(arguments: argparse.Namespace, folders: list[Path]) -> int:
    from backroom.testing import check_minigame

    name, seed, inputs, catalog = arguments.name, arguments.seed, arguments.inputs, Catalog(folders)
    if inputs < 1:
        raise ValueError(f"--inputs must be at least 1, not {inputs}")
    with contextlib.redirect_stdout(sys.stderr):
        if not any(problem.name == name for problem in catalog.problems()):
            catalog.get(name)
        faults = check_minigame(name, seed=seed, inputs=inputs, **_options(arguments))
    if arguments.json:
        print(
            json.dumps({"name": name, "seed": seed, "inputs": inputs, "passed": not faults, "faults": faults})
        )
    elif faults:
        print(*faults, sep="\n")
        same = "".join(f" --option {key}={json.dumps(value)!r}" for key, value in _options(arguments).items())
        print(f"{name} FAILED. To repeat it: backroom check {name} --seed {seed} --inputs {inputs}{same}")
    else:
        print(f"{name} passed: {inputs} inputs, seed {seed}.")
    return bool(faults)
