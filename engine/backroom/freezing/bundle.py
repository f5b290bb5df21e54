"""The files and modules of a frozen game. Minigames are found as files, so their sources go in too."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from ..cards.card import PICTURES, SOUNDS
from ..locations import BUILT_IN_ASSETS, BUILT_IN_MINIGAMES

# A file, and the folder of the bundle that it goes to.
Data = tuple[str, str]


def minigame_files(search_path: Iterable[str], excluded: Collection[str]) -> dict[Path, Path]:
    """Each file by its place under `minigames/`: the host's, and ours unless one of those has the name."""
    hosts = [Path(folder).resolve() / "minigames" for folder in search_path]
    files: dict[Path, Path] = {}
    for folder in dict.fromkeys(
        [*(each for each in hosts if each != BUILT_IN_MINIGAMES), BUILT_IN_MINIGAMES]
    ):
        taken = {_name(place) for place in files}
        if folder == BUILT_IN_MINIGAMES and "_table" in taken:
            raise ValueError("a build has one folder minigames, in which _table is Backroom's; rename yours")
        for file in sorted(folder.rglob("*")):
            place = file.relative_to(folder)
            # A minigame's command line is of no use in a game.
            skipped = ("__pycache__", "commands") if folder == BUILT_IN_MINIGAMES else ("__pycache__",)
            unwanted = _name(place) in taken or f"minigames.{_name(place)}" in excluded
            if file.is_file() and not unwanted and not any(p in skipped or p[0] == "." for p in place.parts):
                files[place] = file
    return files


def data_files(files: dict[Path, Path], excluded: Collection[str]) -> list[Data]:
    """The minigames, and our assets: but for the town's, and those that only an excluded minigame uses."""
    sources = b"".join(file.read_bytes() for file in files.values() if file.suffix == ".py")
    if re.search(rb"CardTable|draw_table|table_sound|card_picture|CARD_BACK", sources):
        sources += f"{PICTURES} {SOUNDS}".encode()
    unused = [
        path for name in excluded if (path := name.replace(".", "/")).encode() not in sources and "/" in path
    ]
    data = [(str(file), str(Path("minigames", place).parent)) for place, file in files.items()]
    for file in sorted(BUILT_IN_ASSETS.rglob("*.*")):
        folder = file.relative_to(BUILT_IN_ASSETS).parent
        if not any(f"/{each}/" in f"/{folder.as_posix()}/" for each in ("town", *unused)):
            data.append((str(file), str(Path("backroom", "assets", folder))))
    return data


def imported_by(files: dict[Path, Path]) -> Iterator[str]:
    """The modules from outside that the minigames import."""
    for file in files.values():
        # Only the command line runs it, so a game need not carry the libraries that it imports.
        if file.is_relative_to(BUILT_IN_MINIGAMES / "_text"):
            continue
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


def _name(place: Path) -> str:
    return place.parts[0].removesuffix(".py")
