"""Finds minigames, and says what is wrong with those that do not load."""

import inspect
import logging
import re
import sys
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ..documents import suggest
from ..locations import BUILT_IN_MINIGAMES, find_asset
from .importing import PACKAGE, forget_module, import_file, names_minigame, package_folders
from .minigame import Minigame

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "backroom.minigames"
_LACKS = "it has no MINIGAME; end it with MINIGAME = Minigame(title=..., build=...)"
_log = logging.getLogger("backroom")


class UnknownMinigame(LookupError, ValueError):
    """No minigame of that name can be opened."""


@dataclass(frozen=True)
class Entry:
    """A minigame that loaded. `overrides` is set if it takes the place of a built-in one."""

    name: str
    minigame: Minigame
    file: Path
    overrides: bool = False


@dataclass(frozen=True)
class Problem:
    """A file that gave no minigame, and why."""

    name: str
    file: str
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


class Catalog:
    """The minigames in `folders`, then in every importable `minigames` folder, then in entry points.

    With `offered`, only those of these names. Each is imported once, when it is first wanted.
    """

    def __init__(
        self, folders: Iterable[str | PathLike[str]] = (), offered: Iterable[str] | None = None
    ) -> None:
        if isinstance(folders, str | PathLike) or isinstance(offered, str):
            raise TypeError('folders and offered are lists, such as offered=["coin_flip"]')
        self._folders = [Path(folder).resolve() for folder in folders]
        self._offered = None if offered is None else list(offered)
        self._files: dict[str, list[Path]] | None = None
        self._installed: dict[str, list[EntryPoint]] | None = None
        self._entries: dict[str, Entry | None] = {}
        self._problems: dict[str, list[Problem]] = {}

    def entries(self) -> list[Entry]:
        """Every minigame that loads: in the order of `offered`, or else by name."""
        found = sorted({*self._find_files(), *self._find_installed()})
        return [
            entry
            for name in (found if self._offered is None else self._offered)
            if (entry := self._load(name))
        ]

    def problems(self) -> list[Problem]:
        """Every file that does not load."""
        self.entries()
        return [problem for problems in self._problems.values() for problem in problems]

    def get(self, name: str) -> Entry:
        """The minigame of this name. Raises ValueError, with the cause or the names near it."""
        offered = isinstance(name, str) and (self._offered is None or name in self._offered)
        if offered and name not in self._entries:
            # A file may have been dropped in since the folders were read.
            self._files = None
        if offered and (entry := self._load(name)):
            return entry
        if offered and self._problems.get(name):
            raise UnknownMinigame(f"the minigame {name!r} did not load. {self._problems[name][0]}")
        names = [entry.name for entry in self.entries()]
        raise UnknownMinigame(f"there is no minigame {name!r} on offer. {suggest(name, names)}")

    def reload(self, name: str) -> Entry:
        """Look for new files, and read this minigame's again. Raises as `get` does."""
        self._files = self._installed = None
        self._entries.pop(name, None)
        if self._offered is None or name in self._offered:
            self._load(name, fresh=True)
        return self.get(name)

    def _import_all(self) -> None:
        for name in self._find_files() if self._offered is None else self._offered:
            if self._load(name) is None and name not in {*self._find_files(), *self._find_installed()}:
                raise UnknownMinigame(
                    f"offered names {name!r}, which is not found. {suggest(name, self._find_files())}"
                )

    def _adopt(self, minigame: Minigame) -> Entry:
        """Take a minigame that was made in code, under the name of its file or else its title."""
        module = inspect.getmodule(minigame.build)
        file = Path(getattr(module, "__file__", None) or "minigame.py").resolve()
        known = (entry for entry in self._entries.values() if entry and entry.minigame is minigame)
        name = re.sub(r"\W+", "_", minigame.title.lower()).strip("_")
        if getattr(module, "MINIGAME", None) is minigame and file.stem not in ("__init__", "__main__"):
            name = file.stem
        entry = next(known, None) or Entry(name, minigame, file)
        _check_assets(entry)
        if self._load(entry.name) is None:
            self._entries[entry.name] = entry
        return entry

    def _find_files(self) -> dict[str, list[Path]]:
        if self._files is None:
            try:
                importable = package_folders()
            except (Exception, SystemExit) as error:
                importable = []
                self._problems[PACKAGE] = [Problem(PACKAGE, f"{PACKAGE}/__init__.py", _cause(error, None))]
            hosts = [folder for folder in (*self._folders, *importable) if folder != BUILT_IN_MINIGAMES]
            self._files = {}
            for folder in dict.fromkeys([*hosts, BUILT_IN_MINIGAMES]):
                # A package sorts before the module of its name, which is also the one that Python imports.
                for path in sorted(folder.glob("*")):
                    is_package = path.is_dir() and any(path.glob("*.py"))
                    skipped = path.name.startswith(("_", ".", "test_")) or path.stem in ("conftest", "tests")
                    if not skipped and (is_package or path.suffix == ".py"):
                        name, file = (path.name, path / "__init__.py") if is_package else (path.stem, path)
                        self._files.setdefault(name, []).append(file)
        return self._files

    def _find_installed(self) -> "dict[str, list[EntryPoint]]":
        if self._installed is None:
            # Imported late: it takes longer than a frame, and a minigame in a folder does not need it.
            from importlib.metadata import entry_points

            self._installed = {}
            for point in entry_points(group=ENTRY_POINT_GROUP):
                self._installed.setdefault(point.name, []).append(point)
            for name in self._installed.keys() & self._entries.keys():
                del self._entries[name]
        return self._installed

    def _load(self, name: str, fresh: bool = False) -> Entry | None:
        if name in self._entries:
            return self._entries[name]
        files = self._find_files().get(name, [])
        problems = self._problems[name] = []
        entry = None
        for file in files:
            ours = BUILT_IN_MINIGAMES in file.parents
            if entry and ours and BUILT_IN_MINIGAMES not in entry.file.parents:
                entry = Entry(name, entry.minigame, entry.file, overrides=True)
            else:
                entry = self._try(name, file, entry, fresh)
        if entry is None or self._installed is not None:
            for point in self._find_installed().get(name, []):
                entry = self._try(name, point, entry, fresh)
        if entry is None and not problems and self._offered and name in self._offered:
            problems.append(
                Problem(name, name, f"it is offered, but not found. {suggest(name, self._find_files())}")
            )
        if entry or problems:
            self._entries[name] = entry
        return entry

    def _try(self, name: str, source: "Path | EntryPoint", first: Entry | None, fresh: bool) -> Entry | None:
        """The entry from `source`; or `first`, with the reason noted, if that stands or this fails."""
        where = str(source) if isinstance(source, Path) else f"the entry point {name} = {source.value}"
        try:
            if isinstance(source, Path):
                _check_source(name, source)
            if first:
                raise UnknownMinigame(f"the name {name!r} is taken by {first.file}; rename one of them")
            if isinstance(source, Path):
                found, file = getattr(import_file(name, source, fresh=fresh), "MINIGAME", None), source
            else:
                if fresh:
                    forget_module(source.module)
                loaded = source.load()
                found = getattr(loaded, "MINIGAME", None) if inspect.ismodule(loaded) else loaded
                file = Path(sys.modules[source.module].__file__ or "")
            if not isinstance(found, Minigame):
                raise UnknownMinigame(
                    _LACKS if found is None else f"MINIGAME must be a Minigame, not {found!r}"
                )
            entry = Entry(name, found, file)
            _check_assets(entry)
        except (Exception, SystemExit) as error:
            problem = Problem(name, where, _cause(error, source if isinstance(source, Path) else None))
            self._problems[name].append(problem)
            _log.info("A minigame did not load. %s", problem, exc_info=True)
            return first
        return entry


def _check_source(name: str, file: Path) -> None:
    if not file.exists():
        raise UnknownMinigame("it is missing; a minigame that is a folder has its MINIGAME there")
    # A host's folder may hold other code, which is not ours to run.
    if not names_minigame(file.read_bytes()):
        raise UnknownMinigame(_LACKS)
    if not re.fullmatch(r"[\w-]+", name):
        raise UnknownMinigame("a minigame's name has only letters, digits, _ and -; rename the file")


def _check_assets(entry: Entry) -> None:
    for asset in (*entry.minigame.assets, *filter(None, [entry.minigame.music])):
        try:
            find_asset(asset, (entry.file.parent,))
        except FileNotFoundError as error:
            raise UnknownMinigame(str(error)) from None


def _cause(error: BaseException, file: Path | None) -> str:
    if isinstance(error, UnknownMinigame):
        return str(error)
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == file
    ]
    return f"{type(error).__name__}: {error}" + (f" (line {lines[-1]})" if lines else "")
