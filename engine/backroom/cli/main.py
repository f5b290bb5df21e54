"""The `backroom` command. Results go to stdout and messages to stderr; bad usage or a bad file exits 2."""

import argparse
import codecs
import contextlib
import errno
import io
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from ..documents import suggest
from ..localization import LANGUAGES
from ..locations import BUILT_IN_MINIGAMES
from ..plugins.discovery import Catalog
from ..plugins.importing import import_inside
from ..plugins.minigame import texts_of
from .folders import copy_art, minigame_folders
from .scaffold import KINDS, write_minigame

# Each is a function `(parser, commands)` that adds to the command line. The town's is one.
_ENTRY_POINT_GROUP = "backroom.commands"
_SMALLEST_SIDE, _LARGEST_SIDE = 64, 8192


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
    # So that one file in ./minigames can import another.
    sys.path.extend(str(folder.parent) for folder in minigame_folders())
    parser, commands = _parser()
    if words and not words[0].startswith("-") and words[0] not in commands:
        return _minigame_command(words[0], words[1:], commands)
    arguments = parser.parse_args(words)
    return int(arguments.run(arguments))


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = argparse.ArgumentParser(
        prog="backroom", epilog="A minigame may have commands of its own: try backroom NAME --help."
    )
    parser.set_defaults(run=lambda _: parser.error("name a command"))
    commands = parser.add_subparsers(metavar="COMMAND")
    for point in entry_points(group=_ENTRY_POINT_GROUP):
        point.load()(parser, commands)

    def command(name: str, run: Callable[[argparse.Namespace], int], words: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=words, description=words)
        sub.set_defaults(run=run)
        if name in ("play", "new", "check", "economy"):
            sub.add_argument("name", metavar="NAME")
        if name in ("list", "check", "economy"):
            sub.add_argument("--json", action="store_true", help="print JSON")
        if name in ("play", "texts"):
            sub.add_argument("--language", metavar="CODE", help=f"one of {', '.join(LANGUAGES)}")
        if name in ("play", "check", "economy", "texts"):
            sub.add_argument("--table", help="short for --option table=TABLE")
            sub.add_argument(
                "--option", action="append", default=[], metavar="KEY=VALUE", help="a minigame's option"
            )
        return sub

    command("list", _list, "list the minigames, and the files that did not load")
    play = command("play", _play, "play one minigame for practice chips")
    play.add_argument("--seed", type=int, help="make its chances repeatable")
    play.add_argument(
        "--size", type=_size, metavar="WxH", help="draw on a surface of this size, such as 320x180"
    )
    play.add_argument("--pixel", action="store_true", help="use the pixel look")
    play.add_argument("--font", type=Path, metavar="FILE", help="a font for all text, as ja and zh need")
    play.add_argument("--watch", action="store_true", help="reload it whenever a file beside it is saved")
    text = command("text", _text, "play the card games in the terminal")
    text.add_argument("--seed", type=int, metavar="N", help="make the cards repeatable")
    new = command("new", _new, "write minigames/NAME.py and a test for it")
    new.add_argument("--kind", choices=KINDS, default=KINDS[0], help="the game to start from (%(default)s)")
    check = command("check", _check, "play a minigame at random, and report what keeps it from shipping")
    check.add_argument(
        "--sheet", type=_picture, metavar="FILE", help="write the screens that it saw as one picture"
    )
    check.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    check.add_argument("--inputs", type=int, default=1000, help="default: %(default)s")
    economy = command("economy", _economy, "measure what a minigame pays the player who plays it best")
    economy.add_argument(
        "--rounds", type=_count, metavar="N", help="play so many of each of the best strategies"
    )
    economy.add_argument("--gold", type=_count, default=1000, metavar="N", help="the purse (%(default)s)")
    economy.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    economy.add_argument(
        "--workers", type=_count, metavar="N", help="processes; one for each core by default"
    )
    art = command("art", _art, "copy out the pictures and sounds, to paint over for Theme(art=DIR)")
    art.add_argument("folder", type=Path, metavar="DIR")
    art.add_argument("--pixel", action="store_true", help="those of the pixel look")
    texts = command("texts", _texts, "print the engine's texts, or all of a minigame's, as JSON")
    texts.add_argument("name", metavar="NAME", nargs="?")
    texts.add_argument("--own", action="store_true", help="leave out the engine's texts")
    return parser, list(commands.choices)


def _count(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,11}", text):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to 999999999999, not {text!r}")
    return int(text)


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() not in (".png", ".jpg", ".jpeg") or Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"name a .png or .jpg file, not {text!r}")
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[x×](\d{1,5})", text.lower())
    if not found or not all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f"give a width and a height from {_SMALLEST_SIDE} to {_LARGEST_SIDE}, as in 320x180, not {text!r}"
        )
    return int(found[1]), int(found[2])


def _minigame_command(name: str, words: list[str], commands: list[str]) -> int:
    catalog = Catalog(minigame_folders())
    try:
        with contextlib.redirect_stdout(sys.stderr):
            minigame = catalog.get(name).minigame
    except ValueError:
        if any(problem.name == name for problem in catalog.problems()):
            raise
        known = [*commands, *(entry.name for entry in catalog.entries())]
        raise ValueError(f"there is no command or minigame {name!r}. {suggest(name, known)}") from None
    if minigame.cli is None:
        raise ValueError(f"{name} has no commands of its own. To play it: backroom play {name}")
    return minigame.cli(words)


def _options(arguments: argparse.Namespace) -> dict[str, Any]:
    options = {"table": arguments.table} if arguments.table else {}
    for pair in arguments.option:
        key, equals, value = pair.partition("=")
        if not equals or key in ("standalone", "on_close", "inputs", "seed", "sheet"):
            raise ValueError(f"--option takes one of the minigame's own options as KEY=VALUE, not {pair!r}")
        try:
            options[key] = json.loads(value)
        except ValueError:
            options[key] = value
    return options


def _play(arguments: argparse.Namespace) -> int:
    from .play import play

    options = _options(arguments) | {"seed": arguments.seed}
    return play(
        arguments.name,
        options,
        watch=arguments.watch,
        size=arguments.size,
        pixel=arguments.pixel,
        language=arguments.language,
        font=arguments.font,
    )


def _economy(arguments: argparse.Namespace) -> int:
    from .economy import report_economy

    return report_economy(arguments, _options(arguments))


def _list(arguments: argparse.Namespace) -> int:
    catalog = Catalog(minigame_folders())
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


def _new(arguments: argparse.Namespace) -> int:
    for path in write_minigame(arguments.name, Path(), Catalog(minigame_folders()), arguments.kind):
        print(f"Wrote {path}")
    print(f"Next: backroom play {arguments.name}, or backroom check {arguments.name}", file=sys.stderr)
    return 0


def _art(arguments: argparse.Namespace) -> int:
    copied, kept = copy_art(arguments.folder, pixel=arguments.pixel)
    print(f"Copied {copied} files to {arguments.folder}, and left {kept} that were there as they are.")
    print(
        f"Delete those that you don't change, and use Theme(art={str(arguments.folder)!r})", file=sys.stderr
    )
    return 0


def _text(arguments: argparse.Namespace) -> int:
    # Each card game that can be played as text has this file.
    games = [
        import_inside(BUILT_IN_MINIGAMES, f"{file.parents[1].name}.commands.text").TEXT_GAME
        for file in sorted(BUILT_IN_MINIGAMES.glob("*/commands/text.py"))
    ]
    return int(import_inside(BUILT_IN_MINIGAMES, "_text.card_room").open_card_room(games, arguments.seed))


def _texts(arguments: argparse.Namespace) -> int:
    catalog, options = Catalog(minigame_folders()), _options(arguments)
    if arguments.name is None and (options or arguments.own):
        raise ValueError("--table, --option and --own need the NAME of a minigame")
    # What a minigame prints as it is imported must not get into the JSON.
    with contextlib.redirect_stdout(sys.stderr):
        texts = catalog.texts(arguments.name, language=arguments.language, options=options or None)
    if arguments.own:
        own = texts_of(catalog.get(arguments.name).minigame)
        texts = {key: text for key, text in texts.items() if key in own}
    # Escapes survive any other encoding, where "×" might become "?".
    is_utf8 = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    print(json.dumps(texts, indent=2, ensure_ascii=not is_utf8))
    return 0


def _check(arguments: argparse.Namespace) -> int:
    from ..testing import check_minigame

    name, seed, inputs, catalog = (
        arguments.name,
        arguments.seed,
        arguments.inputs,
        Catalog(minigame_folders()),
    )
    if inputs < 1:
        raise ValueError(f"--inputs must be at least 1, not {inputs}")
    with contextlib.redirect_stdout(sys.stderr):
        if not any(problem.name == name for problem in catalog.problems()):
            catalog.get(name)
        faults = check_minigame(name, seed=seed, inputs=inputs, sheet=arguments.sheet, **_options(arguments))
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
