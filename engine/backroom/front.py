"""The one way from a public class to the internal one that does its work."""

from typing import Generic, TypeVar

Inner = TypeVar("Inner")


class Front(Generic[Inner]):
    """A public class that shows users a few calls, and keeps the rest in an internal object."""

    # A slot, so that it is in no `vars()` of the public object.
    __slots__ = ("_inner",)
    _inner: Inner


def behind(front: Front[Inner]) -> Inner:
    """The internal object, for a part of the engine that a user has handed the public one."""
    return front._inner  # noqa: SLF001
