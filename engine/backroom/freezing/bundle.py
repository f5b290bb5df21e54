"""Chooses the files that a shipped game carries, for PyInstaller or any other packer."""

import ast
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..cards.card import PICTURES, SOUNDS
from ..documents import read_document, suggest
from ..locations import BUILT_IN_ASSETS, BUILT_IN_MINIGAMES, ENGINE, files_in

_NOT_FOR_GAMES = ("__main__.py", "cli", "freezing", "testing")
_USES_CARDS = re.compile(rb"CardTable|draw_(table|deck|card)|table_sound|card_picture|CARD_BACK")


@dataclass(frozen=True)
class Selection:
    """Which of our minigames and translations a build keeps. None keeps them all."""

    minigames: Collection[str] | None = None
    languages: Collection[str] | None = None


def read_selection(folder: Path) -> Selection:
    """Read `[tool.backroom]` from the nearest pyproject.toml, in `folder` or above it. Raises ValueError."""
    folder = folder.resolve()
    for file in (each / "pyproject.toml" for each in (folder, *folder.parents)):
        if file.is_file():
            try:
                return _selection(
                    tomllib.loads(read_document(file, 2**20)).get("tool", {}).get("backroom", {})
                )
            except ValueError as error:
                raise ValueError(f"{file}: {error}") from None
    return Selection()


def _selection(table: object) -> Selection:
    if not isinstance(table, dict):
        raise ValueError("[tool.backroom] must be a table")
    for key, names in table.items():
        if key not in (keys := ("minigames", "languages")):
            raise ValueError(f"[tool.backroom] has no key {key!r}. {suggest(key, keys)}")
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise ValueError(f"{key} in [tool.backroom] must be a list of names, not {names!r}")
    return Selection(**table)


def shipped_files(folders: Sequence[Path], selection: Selection) -> dict[PurePosixPath, Path]:
    """Map each place in a build, under `backroom/` or `minigames/`, to the file that goes there.

    `folders` hold the host's code, and each may have a `minigames` folder, all of which goes in.
    Raises ValueError if `selection` has an unknown name.
    """
    minigames = _hosts_minigames(folders)
    theirs = {_name(place) for place in minigames}
    if "_table" in theirs:
        raise ValueError("a build has one folder minigames, in which _table is Backroom's; rename yours")
    left_out = _left_out("minigame", selection.minigames, _our_minigames(), also_known=theirs) - theirs
    code = [*minigames.values(), *(file for folder in folders for file in folder.glob("*.py"))]
    for place, file in _files_in(BUILT_IN_MINIGAMES).items():
        # A minigame's command line is of no use in a game.
        if _name(place) not in (*theirs, *left_out, "_text") and "commands" not in place.parts:
            minigames[place] = file
            # What the card games share names the cards, whether or not any of them is kept.
            if _name(place) != "_table":
                code.append(file)
    parts = {
        "minigames": minigames,
        "backroom": _engine(selection.languages),
        "backroom/assets": _assets(code, left_out),
    }
    return {top / place: file for top, files in parts.items() for place, file in files.items()}


def require_shipped(modules: Iterable[str], files: Iterable[PurePosixPath]) -> None:
    """Raise ValueError if the host imports, among `modules`, a minigame of ours that is not in `files`."""
    kept = {_name(place.relative_to("minigames")) for place in files if place.parts[0] == "minigames"}
    wanted = {module.split(".")[1] for module in modules if module.startswith("minigames.")}
    for name in sorted(wanted & _our_minigames() - kept):
        raise ValueError(f"your game imports minigames.{name}, so add it to minigames in [tool.backroom]")


def imported_by(files: Iterable[Path]) -> Iterator[str]:
    """List what the Python files among `files` import by absolute names."""
    for file in files:
        try:
            nodes = ast.walk(ast.parse(file.read_bytes() if file.suffix == ".py" else ""))
        except (SyntaxError, ValueError):
            # The game reports it, as it would unfrozen.
            continue
        for node in nodes:
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _left_out(kind: str, kept: Collection[str] | None, ours: set[str], also_known: set[str]) -> set[str]:
    for name in kept or ():
        if name not in (known := ours | also_known):
            raise ValueError(f"[tool.backroom] names {name!r}, which is no {kind}. {suggest(name, known)}")
    return set() if kept is None else ours.difference(kept)


def _our_minigames() -> set[str]:
    return {name for name in map(_name, _files_in(BUILT_IN_MINIGAMES)) if not name.startswith("_")}


def _hosts_minigames(folders: Iterable[Path]) -> dict[PurePosixPath, Path]:
    """Of two minigames with one name, the earlier folder's is taken."""
    files: dict[PurePosixPath, Path] = {}
    for folder in (each.resolve() / "minigames" for each in folders):
        if folder != BUILT_IN_MINIGAMES:
            taken = {_name(place) for place in files}
            files |= {place: file for place, file in _files_in(folder).items() if _name(place) not in taken}
    return files


def _engine(languages: Collection[str] | None) -> Mapping[PurePosixPath, Path]:
    ours = {file.stem for file in ENGINE.glob("translations/*.json")}
    left_out = {f"translations/{code}.json" for code in _left_out("language", languages, ours, {"en"})}
    return {
        place: file
        for place, file in _files_in(ENGINE).items()
        if place.parts[0] not in (*_NOT_FOR_GAMES, "assets") and str(place) not in left_out
    }


def _assets(code: Iterable[Path], left_out: Iterable[str]) -> Mapping[PurePosixPath, Path]:
    """Our assets: but for the town's, and those of a minigame that is left out and that no `code` names."""
    sources = b"".join(file.read_bytes() for file in code if file.suffix == ".py")
    if _USES_CARDS.search(sources):
        sources += PICTURES.encode()
    unused = ["town", *(path for name in left_out if (path := f"minigames/{name}").encode() not in sources)]

    def is_used(place: PurePosixPath) -> bool:
        # The result card plays the card table's effects in any minigame.
        is_shared = str(place.parent) == SOUNDS and not place.stem.endswith("-bgm")
        return is_shared or not any(f"/{folder}/" in f"/{place}" for folder in unused)

    return {place: file for place, file in _files_in(BUILT_IN_ASSETS).items() if is_used(place)}


def _files_in(folder: Path) -> dict[PurePosixPath, Path]:
    return {PurePosixPath(name): folder / name for name in files_in(folder) if "__pycache__" not in name}


def _name(place: PurePosixPath) -> str:
    return place.parts[0].removesuffix(".py")
