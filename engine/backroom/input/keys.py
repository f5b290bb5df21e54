"""The names of keys."""

from types import MappingProxyType

import pygame

from ..arguments import require
from ..documents import suggest

_ALIASES = MappingProxyType(
    {"enter": "return", "esc": "escape", " ": "space", "backquote": "`", "grave": "`"}
)
KEY_CODES = frozenset(code for name, code in vars(pygame).items() if name[:2] == "K_" and code)
_KEY_NAMES = frozenset(map(pygame.key.name, KEY_CODES)) - {""}
_MODIFIERS = frozenset(pygame.key.name(scancode | 1 << 30) for scancode in range(224, 232))
_LAST_LATIN = "\u024f"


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


def spelt_key(key: str | int) -> str:
    """The name of a key that is given by name or as a pygame constant."""
    return key_name(pygame.key.name(key) if isinstance(key, int) else key)


def known_key(key: str | int) -> str:
    """`spelt_key`, which raises ValueError if there is no such key."""
    name = spelt_key(key)
    if len(name) != 1 and name not in _KEY_NAMES:
        raise ValueError(f"there is no key {key!r}. {suggest(name, [*_KEY_NAMES, 'enter'])}")
    return name


def shortcut_key(key: str | int, action: str) -> str:
    """`known_key`, which also refuses a key that could never press the button of `action`."""
    wish = f"the key of {action!r} is"
    require(type(key) in (str, int), f'{wish} a name such as "x", a pygame constant or None', key)
    name = known_key(key)
    require(name not in _MODIFIERS, f"{wish} one that can be pressed by itself", name, ValueError)
    require(name <= _LAST_LATIN, f"{wish} named by the Latin letter in its place", name, ValueError)
    return name
