"""Loads minigames, and says what is wrong with those that do not load."""

import inspect
import logging
import re
import sys
import traceback
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..documents import as_json, suggest
from ..localization import Language
from ..locations import BUILT_IN_MINIGAMES, check_assets
from ..texts import ENGINE_TEXTS
from .importing import PACKAGE, expose_built_in, forget_module, import_file, names_minigame
from .minigame import Minigame, resolve_options, texts_of, translation_of
from .sources import Sources

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

_LACKS = "it has no MINIGAME; end it with MINIGAME = Minigame(title=..., build=...)"
_log = logging.getLogger("backroom")


class UnknownMinigame(ValueError):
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

    With `offered`, only those of these names. Each is imported once, when it is first opened or listed.
    """

    def __init__(
        self, folders: Iterable[str | PathLike[str]] = (), offered: Iterable[str] | None = None
    ) -> None:
        if isinstance(folders, str | PathLike) or isinstance(offered, str):
            raise TypeError('folders and offered are lists, such as offered=["coin_flip"]')
        self._sources = Sources(folders)
        self._offered = None if offered is None else list(offered)
        self._entries: dict[str, Entry | None] = {}
        self._problems: dict[str, list[Problem]] = {}

    def entries(self, *, without: Collection[str] = ()) -> list[Entry]:
        """Every minigame that loads: in the order of `offered`, or else by name.

        Those named in `without` are left out, and are not imported.
        """
        installed = self._installed()
        names = self._offered
        if names is None:
            names = sorted({*self._sources.names(), *installed})
        return [entry for name in names if name not in without and (entry := self._load(name))]

    def problems(self) -> list[Problem]:
        """Every file that does not load."""
        self.entries()
        failure = self._sources.failure
        own = [Problem(PACKAGE, f"{PACKAGE}/__init__.py", _cause(failure, None))] if failure else []
        return own + [problem for problems in self._problems.values() for problem in problems]

    def get(self, name: str) -> Entry:
        """The minigame of this name. Raises ValueError, with the cause or the names near it."""
        if isinstance(name, str) and (self._offered is None or name in self._offered):
            if name not in self._entries and not self._sources.files(name):
                # A folder may have come onto the path since they were found.
                self._sources.refresh()
            if entry := self._load(name):
                return entry
            if problems := self.problems_with(name):
                raise UnknownMinigame(f"the minigame {name!r} did not load. {problems[0]}")
        names = self._offered if self._offered is not None else [*self._sources.names(), *self._installed()]
        raise UnknownMinigame(f"there is no minigame {name!r} on offer. {suggest(name, names)}")

    def reload(self, name: str) -> Entry:
        """Look for new files, and read this minigame's again. Raises as `get` does."""
        self._sources.refresh()
        self._entries.pop(name, None)
        if self._offered is None or name in self._offered:
            self._load(name, fresh=True)
        return self.get(name)

    def texts(
        self,
        name: str | None = None,
        *,
        language: str | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        """The engine's texts, for the manager's `texts`; with a name, all for that minigame's option `texts`.

        They are JSON data, in English or in `language`, and not as a host has reworded them. With `options`,
        those that the minigame then never shows are left out. Raises as `get` does.
        """
        spoken = Language(language)
        texts = {**ENGINE_TEXTS, **spoken.engine}
        if name is not None:
            minigame = self.get(name).minigame
            texts |= texts_of(minigame) | translation_of(minigame, spoken)
            if options is not None:
                options = resolve_options(name, minigame, options)
                unused = set(minigame.unused_texts(options) if minigame.unused_texts else ())
                texts = {key: text for key, text in texts.items() if key not in unused}
        return dict(as_json(texts, "texts"))

    # The rest is for the engine.

    def known(self) -> list[Entry]:
        """The `entries`, and the minigames made in code that have been opened or preloaded."""
        self.entries()
        return [entry for entry in self._entries.values() if entry]

    def check_offered(self) -> None:
        """Raise if `offered` has a name that no file or entry point has. It imports no minigame."""
        sources = self._sources
        # This also lets `import minigames.x` see ours behind a host's own package.
        sources.folders()
        for name in self._offered or ():
            if not sources.files(name) and name not in self._installed():
                raise UnknownMinigame(
                    f"offered names {name!r}, which is not found. {suggest(name, sources.names())}"
                )

    def check_name(self, name: str) -> None:
        """Raise unless a minigame has this name, whether it is on offer or not. It imports none."""
        is_known = isinstance(name, str) and (self._entries.get(name) or self._sources.files(name))
        if not is_known and name not in self._installed():
            names = {*self._sources.names(), *self._installed(), *self._entries}
            raise UnknownMinigame(f"there is no minigame {name!r}. {suggest(name, names)}")

    def problems_with(self, name: str) -> list[Problem]:
        """What went wrong in loading the files of one name."""
        return self._problems.get(name, [])

    def find(self, minigame: str | Minigame) -> Entry:
        """The entry for a name; or for a minigame made in code, under the name of its file or its title."""
        if not isinstance(minigame, Minigame):
            return self.get(minigame)
        module = sys.modules.get(getattr(minigame.build, "__module__", ""))
        file = Path(getattr(module, "__file__", None) or "minigame.py").resolve()
        name = re.sub(r"\W+", "_", minigame.title.lower()).strip("_")
        if getattr(module, "MINIGAME", None) is minigame and file.stem not in ("__init__", "__main__"):
            name = file.stem
        self._load(name)
        known = (entry for entry in self._entries.values() if entry and entry.minigame is minigame)
        entry = next(known, None) or Entry(name, minigame, file)
        _check_assets(entry)
        if self._entries.get(entry.name) is None:
            self._entries[entry.name] = entry
        return entry

    def _installed(self) -> "dict[str, list[EntryPoint]]":
        if self._sources.installed is None:
            for name in self._sources.entry_points().keys() & self._entries.keys():
                del self._entries[name]
        return self._sources.entry_points()

    def _load(self, name: str, fresh: bool = False) -> Entry | None:
        if name in self._entries:
            return self._entries[name]
        problems = self._problems[name] = []
        entry = None
        for file in self._sources.files(name):
            ours = BUILT_IN_MINIGAMES in file.parents
            if entry and ours and BUILT_IN_MINIGAMES not in entry.file.parents:
                entry = Entry(name, entry.minigame, entry.file, overrides=True)
            else:
                entry = self._try(name, file, entry, fresh)
        if entry is None or self._sources.installed is not None:
            for point in self._installed().get(name, []):
                entry = self._try(name, point, entry, fresh)
        if entry is None and not problems and self._offered and name in self._offered:
            near = suggest(name, self._sources.names())
            problems.append(Problem(name, name, f"it is offered, but not found. {near}"))
        if entry or problems:
            self._entries[name] = entry
            self._sources.note_found(name)
        return entry

    def _try(self, name: str, source: "Path | EntryPoint", first: Entry | None, fresh: bool) -> Entry | None:
        """Load `source`. If `first` has the name already, or loading fails, note why and return `first`."""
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
                expose_built_in()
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
    if BUILT_IN_MINIGAMES not in file.parents and not names_minigame(file.read_bytes()):
        raise UnknownMinigame(_LACKS)
    if not re.fullmatch(r"[\w-]+", name):
        raise UnknownMinigame("a minigame's name has only letters, digits, _ and -; rename the file")


def _check_assets(entry: Entry) -> None:
    try:
        check_assets((*entry.minigame.assets, *filter(None, [entry.minigame.music])), entry.file.parent)
    except FileNotFoundError as error:
        raise UnknownMinigame(str(error)) from None


def _cause(error: BaseException, file: Path | None) -> str:
    if isinstance(error, UnknownMinigame):
        return str(error)
    folder = file and (file.parent.parent if file.name == "__init__.py" else file.parent)
    frames = [
        each for each in traceback.extract_tb(error.__traceback__) if folder in Path(each.filename).parents
    ]
    if not frames or isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error}"
    source = Path(frames[-1].filename)
    place = f"line {frames[-1].lineno}" + ("" if source == file else f" of {source.name}")
    return f"{type(error).__name__}: {error} ({place})"
