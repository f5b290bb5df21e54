"""The minigames on offer."""

from collections.abc import Iterable
from os import PathLike
from typing import Any

from ..front import Front
from ..json_data import as_json
from ..texts import ENGINE_TEXTS
from .discovery import Discovery, Entry, Problem
from .minigame import texts_of
from .sources import Sources


class Catalog(Front[Discovery]):
    """The minigames in `folders`, then in every importable `minigames` folder, then in entry points.

    With `offered`, only those of these names. Each is imported once, when it is first opened or listed.
    """

    def __init__(
        self, folders: Iterable[str | PathLike[str]] = (), offered: Iterable[str] | None = None
    ) -> None:
        if isinstance(folders, str | PathLike) or isinstance(offered, str):
            raise TypeError('folders and offered are lists, such as offered=["coin_flip"]')
        self._inner = Discovery(Sources(folders), None if offered is None else list(offered))

    def entries(self) -> list[Entry]:
        """Every minigame that loads: in the order of `offered`, or else by name."""
        return self._inner.entries()

    def problems(self) -> list[Problem]:
        """Every file that does not load."""
        return self._inner.problems()

    def get(self, name: str) -> Entry:
        """The minigame of this name. Raises ValueError, with the cause or the names near it."""
        return self._inner.get(name)

    def texts(self, name: str | None = None) -> dict[str, Any]:
        """The engine's texts, for the manager's `texts`; with a name, all for that minigame's option `texts`.

        They are JSON data, as they are written and not as a host has reworded them. Raises as `get` does.
        """
        own = {} if name is None else texts_of(self.get(name).minigame)
        return dict(as_json({**ENGINE_TEXTS, **own}, "texts"))

    def reload(self, name: str) -> Entry:
        """Look for new files, and read this minigame's again. Raises as `get` does."""
        return self._inner.reload(name)
