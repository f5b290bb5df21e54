"""Throws seeded input at a minigame, and reports what breaks."""

import logging
import random as global_random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from ..economy.wallet import InventoryComponent
from ..plugins.minigame import Minigame
from .headless import HeadlessWorld
from .leaks import Leaks
from .monkey import Monkey
from .resuming import on_show, resume, resume_after_kill

_PURSES = (100, 100, 1000, 7, 0)
_STOCKS = (0, 1, 5, 50, 50)
_INPUTS_PER_VISIT = 60
# The two long visits have this many frames each for every input of the check.
_LONG_FRAMES, _LONG_STEP, _FRAMES_BETWEEN_INPUTS = 8, 1 / 20, 50
_NOT_RESUMABLE = (
    "Note: it keeps a wager open but has no stage.on_save hook, so it can't save its round. Closing the "
    "window settles the round by its rules; a process that is killed gets the stake back."
)
_COST_NOT_SAVED = (
    "Note: it spends items but has no stage.on_save hook. A process that is killed before the next "
    "stage.record, grant or settle gets them back."
)
_GLOBAL_RANDOM = (
    "Note: it uses the module random, which the host may have seeded and no save holds. Use stage.random."
)
_ENGINE_KEYS = ("escape", "f1", "f2", "m")
_KEY_TAKEN = "Note: a button has the key {!r}, which is the engine's and will never press it."


def check_minigame(
    name: str | Minigame, /, *, seed: int = 0, inputs: int = 1500, **options: Any
) -> list[str]:
    """Open, play and leave a minigame at random, `inputs` times in all. Returns its faults; none is a pass.

    It taps, holds, drags and uses a pad, and ends with two long visits. It finds crashes, missing assets,
    wagers left open on leaving, rounds that resume changed or not at all, sounds that play on, and leaked
    esper contexts, handlers and threads. The same `seed` repeats the run.
    """
    log, quiet = logging.getLogger("backroom"), logging.NullHandler()
    log.addHandler(quiet)
    notes: set[str] = set()
    try:
        with HeadlessWorld(size=(640, 360), wallet=_Stocked(), render=False) as world:
            try:
                entry = world.overlays.catalog.find(name)
            except ValueError as error:
                return [str(error)]
            if isinstance(name, str) and (problems := world.overlays.catalog.problems_with(entry.name)):
                return [str(problem) for problem in problems]
            return _Checker(world, name, options, Random(seed), notes).run(inputs)
    finally:
        log.removeHandler(quiet)
        for note in notes:
            log.warning(note)


@dataclass
class _Stocked(InventoryComponent):
    """Starts with `stock` of whatever item it is asked for."""

    stock: int = 0

    def count(self, item: str) -> int:
        return self.items.setdefault(item, self.stock)

    def take_item(self, item: str, count: int = 1) -> bool:
        is_taken = super().take_item(item, count)
        self.items.setdefault(item, 0)
        return is_taken


class _Checker:
    def __init__(
        self,
        world: HeadlessWorld,
        name: str | Minigame,
        options: dict[str, Any],
        random: Random,
        notes: set[str],
    ) -> None:
        self._world, self._name, self._options = world, name, options
        self._random, self._notes = random, notes
        self._monkey, self._leaks = Monkey(world, random), Leaks()
        self._last_save: object = None
        world.overlays.slot.on_changed = self._save

    def run(self, inputs: int) -> list[str]:
        left = inputs
        while left > 0:
            count = min(left, self._random.randint(1, _INPUTS_PER_VISIT))
            left -= count
            if faults := self._visit(partial(self._play, count), self._random.choice(_PURSES)):
                return faults
        self._monkey.may_pause = False
        stay = partial(self._stay, inputs * _LONG_FRAMES)
        return self._visit(partial(stay, False), 1000) or self._visit(partial(stay, True), 1000)

    def _save(self) -> None:
        self._last_save = self._world.overlays.snapshot()

    def _visit(self, play: Callable[[], list[str]], gold: int) -> list[str]:
        world, random, global_state = self._world, self._random, global_random.getstate()
        wallet: _Stocked = world.inventory
        wallet.gold, wallet.items, wallet.stock = gold, {}, random.choice(_STOCKS)
        self._last_save = None
        world.results.clear()
        world.host_events.clear()
        world.open(
            self._name,
            **{"seed": random.getrandbits(32), "standalone": random.random() < 0.2, **self._options},
        )
        faults = play()
        world.overlays.close()
        if global_random.getstate() != global_state:
            self._notes.add(_GLOBAL_RANDOM)
        faults += [result.error for result in world.results if result.error]
        if wallet.gold != gold + sum(result.gold for result in world.results):
            faults.append("The wallet changed by more than the wagers account for.")
        moved = Counter({item: count - wallet.stock for item, count in wallet.items.items()})
        for result in world.results:
            moved.update(result.spent)
            moved.subtract(result.items)
        if any(moved.values()):
            faults.append("The items changed by more than stage.spend and stage.grant account for.")
        return faults + self._leaks.find()

    def _play(self, inputs: int) -> list[str]:
        slot = self._world.overlays.slot
        opening = on_show(self._world) if slot.session else Counter()
        for _ in range(inputs):
            if slot.session:
                self._notes.update(
                    _KEY_TAKEN.format(c.key) for c in self._monkey.controls() if c.key in _ENGINE_KEYS
                )
                self._monkey.act()
            if (session := slot.session) and not session.hooks.save:
                stakes = ((session.stage.wagers, _NOT_RESUMABLE), (session.ledger.costs, _COST_NOT_SAVED))
                self._notes.update(note for at_stake, note in stakes if at_stake)
            roll = self._random.random()
            if roll > 0.95 and (faults := resume_after_kill(self._world, self._last_save)):
                return faults
            if roll < 0.08 and (faults := resume(self._world, opening, at_rest=roll < 0.05)):
                return faults
        return []

    def _stay(self, frames: int, plays: bool) -> list[str]:
        """Stay without resuming: doing nothing at all, or something now and then."""
        for frame in range(frames):
            if not self._world.overlays.is_open:
                break
            if plays and frame % _FRAMES_BETWEEN_INPUTS == 0:
                self._monkey.act()
            else:
                self._world.frame([], _LONG_STEP)
        return []
