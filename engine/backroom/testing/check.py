"""Throws seeded input at a minigame, and reports what breaks."""

import json
import logging
import random as global_random
import threading
from random import Random
from typing import Any

import pygame

from ..ecs.context import list_contexts, list_handlers
from ..front import behind
from ..plugins.minigame import Minigame
from .headless import HeadlessWorld
from .keyboard import key_events, typing_events
from .sight import Sight

_KEYS = ("enter", "enter", "space", "tab", "left", "right", "up", "down", "backspace", "f1", "m")
_AMOUNTS = ("1", "2", "5", "10", "15", "50", "0", "999999")
_PURSES = (100, 100, 1000, 7, 0)
_STEPS = (0.0, 1 / 60, 1 / 60, 0.2, 1.0, 5.0, 5.0)
_INPUTS_PER_VISIT = 60
_NOT_RESUMABLE = (
    "Note: it keeps a wager open but has no stage.on_save hook, so it can't save its round. Closing the "
    "window settles the round by its rules; a process that is killed gets the stake back."
)
_NOT_RESUMED = "It saves its round with stage.on_save, but build never reads stage.saved to take it up again."
_GLOBAL_RANDOM = (
    "Note: it uses the module random, which the host may have seeded and no save holds. Use stage.random."
)
_ENGINE_KEYS = ("escape", "f1", "f2", "m")
_KEY_TAKEN = "Note: a button has the key {!r}, which is the engine's and will never press it."


def check_minigame(
    name: str | Minigame, /, *, seed: int = 0, inputs: int = 1500, **options: Any
) -> list[str]:
    """Open, play and leave a minigame at random, `inputs` times in all. Returns its faults; none is a pass.

    It finds crashes, missing assets, wagers left open on leaving, rounds that do not resume, and
    leaked esper contexts, handlers and threads. The same `seed` repeats the run.
    """
    log, quiet = logging.getLogger("backroom"), logging.NullHandler()
    log.addHandler(quiet)
    notes: set[str] = set()
    try:
        with HeadlessWorld(size=(640, 360)) as world:
            try:
                entry = behind(world.overlays).minigames.find(name)
            except ValueError as error:
                return [str(error)]
            if isinstance(name, str) and (
                problems := behind(world.overlays.catalog).problems_with(entry.name)
            ):
                return [str(problem) for problem in problems]
            random = Random(seed)
            while inputs > 0:
                count = min(inputs, random.randint(1, _INPUTS_PER_VISIT))
                inputs -= count
                if faults := _visit(world, name, options, random, count, notes):
                    return faults
    finally:
        log.removeHandler(quiet)
        for note in notes:
            log.warning(note)
    return []


def _visit(
    world: HeadlessWorld,
    name: str | Minigame,
    options: dict[str, Any],
    random: Random,
    count: int,
    notes: set[str],
) -> list[str]:
    before, global_state = _footprint(), global_random.getstate()
    faults: list[str] = []
    slot = behind(world.overlays)
    gold = world.inventory.gold = random.choice(_PURSES)
    world.results.clear()
    world.open(name, **{"seed": random.getrandbits(32), "standalone": random.random() < 0.2, **options})
    for _ in range(count):
        if not world.overlays.is_open:
            break
        world.frame(_some_input(world, random, notes), random.choice(_STEPS))
        if slot.session and world.stage.wagers and not slot.session.hooks.save:
            notes.add(_NOT_RESUMABLE)
        if random.random() < 0.04:
            snapshot = json.loads(json.dumps(world.overlays.snapshot()))
            if snapshot["round"] and snapshot["round"]["resumable"]:
                world.overlays.restore(snapshot)
                world.tick()
                if snapshot["round"]["state"] and slot.session and not slot.session.hooks.has_read_saved:
                    faults = [_NOT_RESUMED]
    world.overlays.close()
    if global_random.getstate() != global_state:
        notes.add(_GLOBAL_RANDOM)
    faults += [result.error for result in world.results if result.error]
    if world.inventory.gold != gold + sum(result.gold for result in world.results):
        faults.append("The wallet changed by more than the wagers account for.")
    for kind, now in _footprint().items():
        if leaked := now - before[kind]:
            faults.append(f"Leaked {kind}: {', '.join(sorted(map(_describe, leaked)))}.")
    return faults


def _some_input(world: HeadlessWorld, random: Random, notes: set[str]) -> list[pygame.Event]:
    try:
        on_show = Sight(behind(world.overlays), None, world.entered).controls()
        controls = [control for _, control in on_show if not control.always]
    except Exception:
        # A `visible` or a label that raises: the next frame meets it too, and reports it as a fault.
        return []
    notes.update(_KEY_TAKEN.format(c.key) for c in controls if c.key in _ENGINE_KEYS)
    events = []
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        roll, control = random.random(), random.choice(controls) if controls else None
        if roll < 0.25 and control and control.key and control.key != "escape":
            events += key_events(control.key)
        elif roll < 0.6:
            at = (random.randrange(640), random.randrange(30, 360))
            if control and control.rect and roll < 0.55:
                at = world.stage.canvas.to_pixels(control.rect).center
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                events.append(pygame.Event(kind, pos=at, button=1, clicks=1, rel=(0, 0), buttons=(0, 0, 0)))
        elif roll < 0.72:
            events += typing_events(random.choice(_AMOUNTS) + "\n")
        elif roll < 0.78:
            events += typing_events(random.choice("abcdefghijklnopqrstuvwxyz"))
        else:
            events += key_events(random.choice(_KEYS))
    return events


def _footprint() -> dict[str, set[Any]]:
    return {
        "esper contexts": set(list_contexts()),
        "esper handlers": list_handlers(),
        "threads": {(thread.name, thread.ident) for thread in threading.enumerate()},
    }


def _describe(leaked: object) -> str:
    return repr(leaked[0] if isinstance(leaked, tuple) else leaked)
