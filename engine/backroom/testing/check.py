"""Plays a minigame with seeded input, in each look and size, and reports what keeps it from shipping.

The sizes are 256 × 180, 320 × 180, 640 × 360, 1024 × 768 and 1280 × 720; the shortest run keeps 640 × 360 in
both looks, and 320 × 180. It ends with two visits of ten minutes' game time each.

A panel that scrolls may run off the top and the bottom, and text that moves or lies under a panel is no
fault. A game with no widgets fails if no key changes its screen. A sound plays on if it was started through
`pygame.mixer`, and loops or is over 1.5 s long. It only notes a use of the global `random` or of the
engine's keys, a game without widgets that no pad plays, and a spent item or a wager in mid-animation that no
save could resume.
"""

import logging
import random as global_random
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from os import PathLike
from random import Random
from typing import Any, NamedTuple

from ..drawing.theme import Theme
from ..plugins.minigame import Minigame
from .answering import devices_answered
from .autoplay import Stocked
from .economy import find_farm
from .headless import HeadlessWorld
from .leaks import Leaks
from .monkey import Monkey
from .pilot import VisibleWidgets
from .resuming import on_show, resume, resume_after_kill
from .screen import ENGINE_KEYS, screen_faults
from .sheet import ContactSheet

_PURSES = (100, 100, 1000, 7, 0)
_STOCKS = (0, 1, 5, 50, 50)
_INPUTS_PER_VISIT = 60
# The two long visits have this many frames each for every input of the check.
_LONG_FRAMES, _LONG_STEP, _FRAMES_BETWEEN_INPUTS = 6, 1 / 10, 25
# A short check has no time for all the looks: it takes the first few, and one more for so many inputs.
_FEWEST_LOOKS, _INPUTS_PER_LOOK = 3, 60
# The search for a way to beat the game grows with the inputs too.
_LEAST_BUDGET, _INPUTS_PER_BUDGET = 0.2, 1000
# A fault of the screen counts if it is still there after so many long steps.
_FRAMES_TO_LAST = 10
_NOT_RESUMABLE = (
    "A wager stays open while the player thinks, and there is no stage.on_save hook to save its round. "
    "A player who is losing can kill the game, and get the stake back."
)
_SETTLED_LATE = (
    "Note: it keeps a wager open during an animation, and has no stage.on_save hook. A process that is "
    "killed meanwhile gets the stake back. Settle it at once: the payout waits for the animation."
)
_ONLY_MOUSE = "Only the mouse plays it: no key does anything. Add buttons, or read keys from stage.input."
_NO_PAD = 'Note: no pad plays it. Read stage.input.direction, and a button such as "pad_a".'
_COST_NOT_SAVED = (
    "Note: it spends items but has no stage.on_save hook. A process that is killed before the next "
    "stage.record, grant or settle gets them back."
)
_GLOBAL_RANDOM = (
    "Note: it uses the module random, which the host may have seeded and no save holds. Use stage.random."
)
_KEY_TAKEN = "Note: a button has the key {!r}, which is the engine's and will never press it."


class _Look(NamedTuple):
    size: tuple[int, int]
    is_pixel: bool

    def __str__(self) -> str:
        return f"{self.size[0]} × {self.size[1]}, {'pixel' if self.is_pixel else 'painted'} look"


_LOOKS = (
    *(_Look((640, 360), False), _Look((320, 180), True), _Look((640, 360), True)),
    *(_Look((256, 180), True), _Look((1280, 720), False), _Look((1280, 720), True)),
    *(
        _Look((1024, 768), False),
        _Look((1024, 768), True),
        _Look((320, 180), False),
        _Look((256, 180), False),
    ),
)


def check_minigame(
    name: str | Minigame,
    /,
    *,
    seed: int = 0,
    inputs: int = 1000,
    sheet: str | PathLike[str] | None = None,
    **options: Any,
) -> list[str]:
    """Open, play and leave a minigame at random, `inputs` times in all. Returns its faults; none is a pass.

    It taps, holds, drags and uses a pad, in both looks and at five sizes, with items in the inventory. It
    finds crashes, controls that can't be reached, text that can't be read, wagers that can't be saved, rounds
    that resume changed, leaks, and mindless play that beats a game `for_gold`. The same `seed` repeats the
    run. `sheet` is a file to write the screens that it saw to, as one picture.
    """
    log, quiet = logging.getLogger("backroom"), logging.NullHandler()
    log.addHandler(quiet)
    notes: set[str] = set()
    try:
        with HeadlessWorld(size=(640, 360), wallet=Stocked(), render=False) as world:
            try:
                entry = world.overlays.catalog.find(name)
            except ValueError as error:
                return [str(error)]
            if isinstance(name, str) and (problems := world.overlays.catalog.problems_with(entry.name)):
                return [str(problem) for problem in problems]
            screens = None if sheet is None else ContactSheet()
            faults = _Checker(world, name, options, Random(seed), notes, screens).run(inputs)
            if screens and sheet is not None:
                screens.write(sheet)
        if faults or not entry.minigame.for_gold:
            return faults
        farm = find_farm(
            name, options=options, budget=max(_LEAST_BUDGET, inputs / _INPUTS_PER_BUDGET), seed=seed
        )
        return [farm] if farm else []
    finally:
        log.removeHandler(quiet)
        for note in notes:
            log.warning(note)


class _Checker:
    def __init__(
        self,
        world: HeadlessWorld,
        name: str | Minigame,
        options: dict[str, Any],
        random: Random,
        notes: set[str],
        sheet: ContactSheet | None,
    ) -> None:
        self._sheet, self._look = sheet, _LOOKS[0]
        self._inspected: set[object] = set()
        self._has_controls = False
        self._world, self._name, self._options = world, name, options
        self._random, self._notes = random, notes
        self._monkey, self._leaks = Monkey(world, random), Leaks()
        self._last_save: object = None
        world.overlays.slot.on_changed = self._save

    def run(self, inputs: int) -> list[str]:
        looks = _LOOKS[: max(_FEWEST_LOOKS, inputs // _INPUTS_PER_LOOK)]
        for look in looks:
            self._show_in(look)
            left = share = -(-inputs // len(looks))
            while left > 0:
                count = min(left, self._random.randint(1, _INPUTS_PER_VISIT))
                # The first visit in each look can afford to play.
                purse, stock = (100, 50) if left == share else map(self._random.choice, (_PURSES, _STOCKS))
                left -= count
                if faults := self._visit(partial(self._play, count), purse, stock):
                    return faults
        self._show_in(_LOOKS[0])
        self._monkey.may_pause = False
        stay = partial(self._stay, inputs * _LONG_FRAMES)
        return (
            self._visit(partial(stay, False), 1000, 50)
            or self._visit(partial(stay, True), 1000, 50)
            or ([] if self._has_controls else self._try_devices())
        )

    def _show_in(self, look: _Look) -> None:
        self._look = look
        self._world.overlays.theme = Theme.pixel() if look.is_pixel else Theme()
        self._world.resize(look.size)

    def _try_devices(self) -> list[str]:
        world = self._world

        def reopen() -> None:
            world.overlays.close()
            world.overlays.reset()
            world.inventory.gold, world.inventory.items = 1000, {}
            world.open(self._name, **{"seed": 0, **self._options})

        self._show_in(_LOOKS[1])
        answered = devices_answered(world, reopen)
        world.overlays.close()
        if answered and "pad" not in answered:
            self._notes.add(_NO_PAD)
        crashes = [result.error for result in world.results if result.error]
        return crashes[:1] or [_ONLY_MOUSE] * (answered == {"mouse"})

    def _save(self) -> None:
        self._last_save = self._world.overlays.snapshot()

    def _visit(self, play: Callable[[], list[str]], gold: int, stock: int) -> list[str]:
        world, random, global_state = self._world, self._random, global_random.getstate()
        wallet: Stocked = world.inventory
        wallet.gold, wallet.items, wallet.stock = gold, {}, stock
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
        faults += [f"At {self._look}:\n{result.error}" for result in world.results if result.error]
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
        if faults := self._inspect():
            return faults
        opening = on_show(self._world) if slot.session else Counter()
        for _ in range(inputs):
            if slot.session:
                self._notes.update(
                    _KEY_TAKEN.format(c.key) for c in self._monkey.controls() if c.key in ENGINE_KEYS
                )
                self._monkey.act()
            if faults := self._inspect():
                return faults
            if (session := slot.session) and not session.hooks.save:
                if session.stage.wagers and self._stays_at_stake():
                    return [_NOT_RESUMABLE]
                stakes = ((session.stage.wagers, _SETTLED_LATE), (session.ledger.costs, _COST_NOT_SAVED))
                self._notes.update(note for at_stake, note in stakes if at_stake)
            roll = self._random.random()
            if roll > 0.95 and (faults := resume_after_kill(self._world, self._last_save)):
                return faults
            if roll < 0.08 and (faults := resume(self._world, opening, at_rest=roll < 0.05)):
                return faults
        return []

    def _wait(self) -> None:
        for _ in range(_FRAMES_TO_LAST):
            self._world.frame([], _LONG_STEP)

    def _stays_at_stake(self) -> bool:
        """Whether a wager is open with no animation under way, and still is a moment later."""
        stage = self._world.stage
        if stage.timeline.pending:
            return False
        wagers = set(map(id, stage.wagers))
        self._wait()
        is_at_rest = self._world.overlays.is_open and not stage.timeline.pending
        return is_at_rest and not wagers.isdisjoint(map(id, stage.wagers))

    def _inspect(self) -> list[str]:
        """The faults of the screen that last. What is on its way across the screen may pass anywhere."""
        world = self._world
        if not (session := world.overlays.slot.session) or session.stage.timeline.pending:
            return []
        widgets, painter = (
            VisibleWidgets(world.overlays.slot, None, world.entered),
            session.stage.canvas.painter,
        )
        controls, lines = self._monkey.controls(), frozenset(painter.lines)
        self._has_controls |= bool(controls) and not session.stage.ui.has_dialog
        seen = (self._look, tuple((text, x, y) for text, _, x, y in painter.lines), len(painter.strokes))
        if seen in self._inspected:
            return []
        self._inspected.add(seen)
        try:
            if faults := screen_faults(widgets):
                self._wait()
                is_same = world.overlays.slot.session is session and not session.stage.timeline.pending
                faults = [each for each in screen_faults(widgets, lines) if each in faults] if is_same else []
            kind = frozenset(re.sub(r"[\d,]+", "", label) for label, _ in widgets.controls())
        except Exception:
            # If it is the minigame's, from a `visible` or a label, the next frame reports it as a fault.
            world.frame([], 0)
            if world.overlays.is_open:
                raise
            return []
        caption = f"{self._look}: {faults[0]}" if faults else str(self._look)
        if self._sheet and world.overlays.is_open and self._sheet.wants(caption, kind):
            self._sheet.add(caption, kind, world.screen)
        return [f"At {self._look}: {fault}" for fault in faults]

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
