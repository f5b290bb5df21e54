"""Where minigames may be: files in folders, and entry points. Nothing here imports one."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ..arguments import require_folder
from ..locations import BUILT_IN_MINIGAMES
from .importing import package_folders

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "backroom.minigames"
_NAME = re.compile(r"(?![_.]|test_|conftest$|tests$)[^/\\:\0]{1,200}")


class Sources:
    """The host's `folders`, then every importable `minigames` folder, then ours.

    `failure` is what importing the host's own package `minigames` raised, if anything.
    """

    def __init__(self, folders: Iterable[str | os.PathLike[str]]) -> None:
        self.failure: BaseException | None = None
        self.installed: dict[str, list[EntryPoint]] | None = None
        self._given = [Path(os.path.realpath(folder)) for folder in folders]
        for folder in self._given:
            require_folder(folder, "folders")
        self._folders: list[Path] | None = None
        self._names: list[str] | None = None

    def refresh(self) -> None:
        """Forget the folders' listings and the entry points."""
        self._folders = self._names = self.installed = None

    def folders(self) -> list[Path]:
        if self._folders is None:
            try:
                importable, self.failure = package_folders(), None
            except (Exception, SystemExit) as error:
                importable, self.failure = [], error
            hosts = [folder for folder in (*self._given, *importable) if folder != BUILT_IN_MINIGAMES]
            self._folders = list(dict.fromkeys([*hosts, BUILT_IN_MINIGAMES]))
        return self._folders

    def note_found(self, name: str) -> None:
        """List the folders anew, if this file has been dropped in since."""
        if self._names is not None and name not in self._names and self.files(name):
            self._names = None

    def names(self) -> list[str]:
        """List the names that have a file, in order."""
        if self._names is None:
            paths = (path for folder in self.folders() if folder.is_dir() for path in folder.glob("*"))
            found = {path.stem if path.suffix == ".py" else path.name for path in paths}
            self._names = sorted(name for name in found if self.files(name))
        return self._names

    def files(self, name: str) -> list[Path]:
        """Find the files with this name, in order of precedence, without listing any folder."""
        if not _NAME.fullmatch(name):
            return []
        files = []
        for folder in self.folders():
            # A package comes before the module of its name, as it does for Python.
            if (folder / name).is_dir() and any((folder / name).glob("*.py")):
                files.append(folder / name / "__init__.py")
            if os.path.lexists(folder / f"{name}.py"):
                files.append(folder / f"{name}.py")
        return files

    def entry_points(self) -> "dict[str, list[EntryPoint]]":
        if self.installed is None:
            # Imported late: it takes longer than a frame, and a minigame in a folder does not need it.
            from importlib.metadata import entry_points

            self.installed = {}
            for point in entry_points(group=ENTRY_POINT_GROUP):
                self.installed.setdefault(point.name, []).append(point)
        return self.installed
