"""The key that opens the terminal, on any keyboard."""

import unicodedata

import pygame

from ..input.keys import known_key, name_of_key

_ACCENTS = "^`´¨~°ˇ˘˛˙˝¸'\""


class ToggleKey:
    """`key`, or by default the one left of 1. It never takes a character that someone needs to type.

    On many keyboards it is a dead key, which puts its accent on the next character. That is undone.
    """

    def __init__(self, key: str | int | None) -> None:
        self._name = None if key is None else known_key(key)
        self._is_down = False
        self._swallows_text = False
        self._has_accent_pending = False
        self._has_typed = False

    def is_pressed(self, event: pygame.Event, *, is_open: bool, has_line: bool) -> bool | None:
        """True for a press that toggles; False for what else of that press must go nowhere; or None."""
        if event.type == pygame.KEYDOWN:
            self._swallows_text = self._matches(event) and (
                self._is_down or self._toggles(event, is_open, has_line)
            )
            if self._swallows_text:
                is_new, self._is_down = not self._is_down, True
                may_be_dead = self._name is None or len(self._name) == 1
                self._has_accent_pending = may_be_dead and getattr(event, "unicode", "") in _ACCENTS
                self._has_typed = False
                return is_new
            self._is_down = False
        elif event.type == pygame.TEXTINPUT and self._swallows_text:
            # This is the key's own character, so it was no dead key. It may come more than once.
            self._has_accent_pending = False
            return False
        elif event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.KEYUP and self._matches(event)):
            self._is_down = self._swallows_text = False
        return None

    def without_accent(self, event: pygame.Event) -> pygame.Event:
        """`event`, as it would have been had the key not been pressed before it."""
        if event.type == pygame.KEYUP and self._has_typed:
            self._has_accent_pending = False
        if not self._has_accent_pending or event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT):
            return event
        part = "unicode" if event.type == pygame.KEYDOWN else "text"
        typed = getattr(event, part, "")
        # Windows sends an accent that fits no letter by itself, and then the letter.
        self._has_accent_pending, self._has_typed = part == "unicode", bool(typed)
        plain = "".join(c for c in unicodedata.normalize("NFKD", typed[:1]) if not unicodedata.combining(c))
        plain = ("" if typed[:1] in _ACCENTS else plain if plain.isascii() else typed[:1]) + typed[1:]
        return event if plain == typed else pygame.Event(event.type, {**event.dict, part: plain})

    def _matches(self, event: pygame.Event) -> bool:
        if self._name is None and (scancode := getattr(event, "scancode", 0)):
            return bool(scancode == pygame.KSCAN_GRAVE)
        return name_of_key(event) == (self._name or "`")

    def _toggles(self, event: pygame.Event, is_open: bool, has_line: bool) -> bool:
        mod, name = getattr(event, "mod", 0), name_of_key(event)
        shifted = bool(mod & pygame.KMOD_SHIFT)
        typed = getattr(event, "unicode", "") or (name if name.isdecimal() and not shifted else "")
        if mod & pygame.KMOD_CTRL or typed in ("", "`", "~", "^") or not typed.isprintable():
            return True
        if is_open:
            return not has_line and not (typed.isascii() and typed.isalnum()) and not shifted
        # Where the key is a digit, as on Hungarian keyboards, it opens with Shift.
        return self._name is not None or (
            shifted if name.isdecimal() else not shifted and not typed.isdecimal()
        )
