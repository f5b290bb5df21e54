"""The host's side of esper: where its entities are, and where its events go."""

from contextlib import AbstractContextManager
from typing import Any

import esper

from .context import HAS_CONTEXTS, InContext, current_context, list_contexts, version_of
from .database import Database, home_of
from .world import World

_OLDEST = (2, 1)
_WORLD_CALLS = ("process", "entity_exists", "components_for_entity")


def check_esper(world: object) -> None:
    """Raise if our esper, or that of the host's `world`, is too old, or if `world` is no world."""
    for module in (esper, home_of(world)):
        version = version_of(module)
        if (version and version < _OLDEST) or not hasattr(module, "dispatch_event"):
            raise RuntimeError(
                f"Backroom needs esper 2.1 or later, and {module.__file__} is "
                f"{getattr(module, 'version', 'older')}. Replace that copy, or run: "
                'pip install "esper>=2.1,<3", which keeps esper.World.'
            )
    if world is not None and not isinstance(world, World):
        missing = [name for name in _WORLD_CALLS if not hasattr(world, name)]
        if missing or isinstance(world, type):
            lack = f"lacks {', '.join(missing)}" if missing else "is a class"
            raise TypeError(f"world is an esper.World object of esper 2.1 or later, and {world!r} {lack}")


def host_database(world: object) -> Database | None:
    """The host's `world`, or else the current context. None on esper 2, if it gave no world."""
    if isinstance(world, World):
        return world
    if world is not None:
        return Database(world)
    return Database(esper) if HAS_CONTEXTS else None


class HostWorld:
    """The world from which a minigame was requested."""

    def __init__(self, world: object) -> None:
        self.database = host_database(world)
        self._esper = home_of(self.database and self.database.api)
        self._caller = current_context()
        self._context = (self.database and self.database.context) or self._caller

    def note_caller(self) -> None:
        """Remember the host's present context, to stand in if it deletes the first."""
        self._caller = current_context()

    def entered(self) -> AbstractContextManager[object]:
        """A `with` block in the host's context. If that is current, the host may switch away for good."""
        if self._context == current_context():
            return InContext(None)
        # Switching to a deleted context would create it anew.
        name = self._context if self._context in list_contexts() else self._caller
        return InContext(None if name == current_context() else name)

    def entered_caller(self) -> AbstractContextManager[object]:
        """A `with` block in the context from which the host last called us."""
        return InContext(self._caller)

    def dispatch(self, event: str, *args: Any) -> None:
        """Send the host an esper event."""
        with self.entered():
            self._esper.dispatch_event(event, *args)
