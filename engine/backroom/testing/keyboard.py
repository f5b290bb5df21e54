"""The events that a real keyboard sends."""

import pygame

from ..documents import suggest
from ..input.keys import key_name

_MODS = (("shift+", pygame.KMOD_LSHIFT), ("ctrl+", pygame.KMOD_LCTRL), ("alt+", pygame.KMOD_LALT))


def key_events(key: str) -> list[pygame.Event]:
    """Down, text and up for a key's name, such as "h", "enter" or "shift+tab"."""
    mod, name = 0, key.lower()
    for prefix, flag in _MODS:
        if name.startswith(prefix):
            mod, name = mod | flag, name.removeprefix(prefix)
    name = key_name(name)
    constants = {each[2:].lower(): getattr(pygame, each) for each in dir(pygame) if each.startswith("K_")}
    named = {pygame.key.name(code): code for code in constants.values() if code}
    code = ord(name) if len(name) == 1 else (constants.get(name.replace(" ", "")) or named.get(name))
    if code is None:
        raise ValueError(f"there is no key {key!r}. {suggest(name, [*constants, 'enter'])}")
    text = chr(code) if 32 <= code < 127 and not mod & ~pygame.KMOD_SHIFT else ""
    return _stroke(code, text.upper() if mod else text, mod)


def typing_events(text: str) -> list[pygame.Event]:
    """Down, text and up for each character."""
    events = []
    for character in text:
        if character == "\n":
            events += key_events("enter")
        else:
            events += _stroke(ord(character.lower()[0]), character, pygame.KMOD_LSHIFT * character.isupper())
    return events


def _stroke(code: int, text: str, mod: int) -> list[pygame.Event]:
    name = (
        "grave" if code == pygame.K_BACKQUOTE else pygame.key.name(code) if code < 128 or code >> 30 else ""
    )
    scancode = getattr(pygame, f"KSCAN_{name.replace(' ', '').upper()}", 0)
    details = {"key": code, "scancode": scancode, "mod": mod, "unicode": text}
    typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
    return [pygame.Event(pygame.KEYDOWN, details), *typed, pygame.Event(pygame.KEYUP, dict(details))]
