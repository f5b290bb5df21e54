"""The host's keys, the controls that it hides, and its volumes."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import TypeAlias

from ..arguments import require, require_one_of, require_optional_function, require_type
from ..input.keys import known_key, shortcut_key, spelt_key
from ..locations import BUILT_IN_MINIGAMES
from ..plugins.discovery import Entry
from ..plugins.minigame import BETTING_KEYS, ENGINE_KEYS, Minigame
from ..settings import Settings

_log = logging.getLogger("backroom")
_HIDEABLE = ("settings", "help", "sound", "purse", "title")
Keys: TypeAlias = Mapping[str, str | int | None]
Volumes: TypeAlias = Callable[[], Sequence[float]]


class HostControls:
    """`keys` holds only the actions that the host has named."""

    def __init__(self, pass_keys: Iterable[str | int]) -> None:
        require(
            not isinstance(pass_keys, str | int), 'pass_keys is a list, such as ["f11", "f12"]', pass_keys
        )
        self.pass_keys = tuple(map(known_key, pass_keys))
        self.keys: dict[str, str | None] = {}
        self.hidden: tuple[str, ...] = ()
        self.volumes: Volumes | None = None
        self._has_warned = False

    def choose(self, keys: Keys, hide: Iterable[str], entries: Callable[[], list[Entry]]) -> None:
        """Take the host's keys and hidden controls; or raise, and change nothing."""
        require_type(keys, Mapping, 'keys is a dict of action and key, such as {"hit": "x"}')
        is_list = isinstance(hide, Iterable) and not isinstance(hide, str)
        require(is_list, 'hide is a list, such as ["settings", "sound"]', hide)
        hidden = tuple(hide)
        if "back" in hidden:
            raise ValueError("'back' can't be hidden, since a player must be able to leave")
        for name in hidden:
            require_one_of(name, _HIDEABLE, "control to hide called")
        chosen = {action: None if key is None else shortcut_key(key, action) for action, key in keys.items()}
        for action, key in chosen.items():
            if key in self.pass_keys:
                raise ValueError(f"the key {key!r} of {action!r} is in pass_keys, so no minigame gets it")
        if chosen:
            _check_actions(chosen, hidden, entries())
        self.keys, self.hidden = chosen, hidden

    def keys_for(self, minigame: Minigame) -> dict[str, str | None]:
        """The key of each of its actions and the engine's. Where a mod's clashes, the host's choice wins."""
        keys = {action: self.keys.get(action, key) for action, key in _default_keys(minigame).items()}
        for first, second, key in _clashes(self.keys, self.hidden, minigame):
            loser, winner = (second, first) if first in self.keys else (first, second)
            _log.warning("In %s, %r has no key, since %r is on %r", minigame.title, loser, winner, key)
            keys[loser] = None
        return keys

    def follow(self, volumes: Volumes | None, settings: Settings) -> None:
        """Have `volumes` stand in for those of the settings from now on; with None, no longer."""
        require_optional_function(volumes, "volumes")
        self.volumes, self._has_warned = volumes, False
        settings.host_volumes = (Settings.music_volume, Settings.effects_volume) if volumes else None

    def read_volumes(self, settings: Settings) -> None:
        """Ask the host for its volumes. If that fails, the last good ones stay."""
        if self.volumes is None:
            return
        if "sound" in self.hidden:
            # A save may say muted, and the player has no button to undo that.
            settings.muted = False
        try:
            given = self.volumes()
            levels = tuple(round(float(level), 3) for level in given)
            is_pair = len(levels) == 2 and all(0 <= level <= 1 for level in levels)
            require(is_pair, "they are (music, effects), each from 0 to 1", given, ValueError)
            settings.host_volumes = levels[0], levels[1]
        except Exception:
            if not self._has_warned:
                self._has_warned = True
                _log.warning("The host's volumes can't be read", exc_info=True)


def _default_keys(minigame: Minigame | None) -> dict[str, str | None]:
    declared = {**ENGINE_KEYS, **(minigame.keys if minigame else {})}
    return {action: None if key is None else spelt_key(key) for action, key in declared.items()}


def _clashes(
    chosen: Mapping[str, str | None], hidden: Sequence[str], minigame: Minigame | None
) -> Iterator[tuple[str, str, str]]:
    """Each two actions that are on one key, and that key. Those that share one by default may share any."""
    defaults = _default_keys(minigame)
    absent = {*hidden, *(BETTING_KEYS if minigame and not minigame.for_gold else ())} & ENGINE_KEYS.keys()
    keys = {action: chosen.get(action, key) for action, key in defaults.items() if action not in absent}
    moves = {*minigame.moves} if minigame else set()
    # What shares a key with one move by default is never on show with any of them.
    move_keys = {defaults[move] for move in moves} - {None}
    apart = {action for action in keys.keys() - moves if defaults[action] in move_keys}
    for (first, key), (second, other) in combinations(keys.items(), 2):
        pair, is_usual = {first, second}, defaults[first] and defaults[first] == defaults[second]
        if key and key == other and not is_usual and not (pair & moves and pair & apart):
            yield first, second, key


def _check_actions(chosen: Mapping[str, str | None], hidden: Sequence[str], entries: list[Entry]) -> None:
    known = {*ENGINE_KEYS, *(action for entry in entries for action in entry.minigame.keys)}
    for action in chosen:
        require_one_of(action, known, "action")
    built_in = [entry for entry in entries if BUILT_IN_MINIGAMES in entry.file.parents]
    others = chosen.keys() - {action for entry in built_in for action in entry.minigame.keys}
    # A mod that a player has dropped in, and that the host never heard of, must not stop the game.
    meant = [entry for entry in entries if entry in built_in or others & entry.minigame.keys.keys()]
    for entry in (None, *meant):
        for first, second, key in _clashes(chosen, hidden, entry.minigame if entry else None):
            where = f" in {entry.name}" if entry else ""
            raise ValueError(
                f"{first!r} and {second!r} would both be on the key {key!r}{where}; "
                "give one of them another key, or None"
            )
