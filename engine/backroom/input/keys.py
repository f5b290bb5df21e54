"""The names of keys."""

from types import MappingProxyType

import pygame

from ..documents import suggest

_ALIASES = MappingProxyType(
    {"enter": "return", "esc": "escape", " ": "space", "backquote": "`", "grave": "`"}
)
KEY_CODES = frozenset(code for name, code in vars(pygame).items() if name[:2] == "K_" and code)
_KEY_NAMES = frozenset(map(pygame.key.name, KEY_CODES)) - {""}


def key_name(name: str) -> str:
    """The one spelling of a key's name, such as "return" for "Enter"."""
    return _ALIASES.get(name.lower(), name.lower())


def name_of_key(event: pygame.Event) -> str:
    """The name of the key in a KEYDOWN or KEYUP."""
    key = getattr(event, "key", 0)
    return key_name(pygame.key.name(key) or (chr(key) if 0 < key < 0x110000 else "")) if key else ""


def name_of_place(event: pygame.Event) -> str:
    """The letter that a US keyboard has where this key lies; "" if it has none."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return chr(ord("a") + place) if 0 <= place < 26 else ""


def known_key(key: str | int) -> str:
    """The name of a key that is given by name or as a pygame constant. Raises ValueError if there is none."""
    name = key_name(pygame.key.name(key) if isinstance(key, int) else key)
    if len(name) != 1 and name not in _KEY_NAMES:
        raise ValueError(f"there is no key {key!r}. {suggest(name, [*_KEY_NAMES, 'enter'])}")
    return name
