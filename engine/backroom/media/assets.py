"""Pictures and sounds by name."""

from os import PathLike
from pathlib import Path

import pygame

from ..arguments import require_folder
from ..front import Front, behind
from .library import Library
from .pictures import Size


class Assets(Front[Library]):
    """Loads each file once. A name is a path inside one of `folders`, or inside Backroom's own assets."""

    def __init__(self, *folders: str | PathLike[str]) -> None:
        self._inner = Library(tuple(Path(folder).absolute() for folder in folders))
        for folder in self._inner.folders:
            require_folder(folder, "Assets")

    def path(self, name: str) -> Path:
        """Where the file is. Raises FileNotFoundError, naming the places searched."""
        return self._inner.path(name)

    def image(self, name: str, size: Size | None = None) -> pygame.Surface:
        """The picture, scaled to `size` pixels if given. It is shared: draw on a copy."""
        return self._inner.image(name, size)


def with_folder(assets: Assets, folder: Path) -> Library:
    """A library that looks in `folder` too, and shares the cache of `assets`."""
    wider = Library((*behind(assets).folders, folder))
    wider.cache = behind(assets).cache
    return wider


class _Fronted(Assets):
    def __init__(self, library: Library) -> None:
        self._inner = library


def assets_of(library: Library) -> Assets:
    return _Fronted(library)
