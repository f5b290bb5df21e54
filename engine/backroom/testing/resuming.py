"""Saves and resumes the open minigame, and finds what that has lost."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any

from ..cards.sprites import CardSprite
from ..screens.bet_field import BetField
from ..ui.group import widgets_in
from ..ui.widgets import NumberField, Slider
from .headless import HeadlessWorld

_NOT_READ = "It saves its round with stage.on_save, but build never reads stage.saved to take it up again."
_OTHER_STATE = "Resuming drops its state: it saved {!r}, and once resumed it saves {!r}."
_OTHER_SIGHT = (
    "Resuming changes what is on show: {} became {}. "
    "Save it in stage.on_save, and take it up from stage.saved."
)
_CARDS_UNSAVED = (
    "The host's last save lacks its cards: after a kill, {} would be {}. A card is not on the table until "
    "its deal begins, so save a list of your own. After a move that is no button, call stage.changed()."
)
_LONGEST_ANIMATION = 600
_CARD = "card: "
_ALIKE = 0.7
_NUMBER = re.compile(r"\d[\d,.]*")


def resume(world: HeadlessWorld, opening: Counter[str], *, at_rest: bool) -> list[str]:
    """The faults that resuming shows. What is on show is compared only `at_rest`, which this waits for.

    `opening` is what was on show when the minigame opened.
    """
    slot = world.overlays.slot
    at_rest = at_rest and _comes_to_rest(world)
    snapshot = json.loads(json.dumps(world.overlays.snapshot()))
    if not (saved := snapshot["round"]) or not saved["resumable"] or not slot.session:
        return []
    is_for_gold = slot.session.entry.minigame.for_gold
    before = on_show(world) if at_rest else None
    if not slot.session:
        return []
    world.overlays.restore(snapshot)
    if not (session := slot.session):
        return []
    again = world.overlays.snapshot()["round"]
    _go_on(world)
    if saved["state"] and not session.hooks.has_read_saved:
        return [_NOT_READ]
    if again and again["state"] != saved["state"]:
        return [_OTHER_STATE.format(*_difference(saved["state"], again["state"]))]
    if before is None or not _comes_to_rest(world):
        return []
    after = on_show(world)
    gone, new = before - after, after - before
    # A message may go, and so may a table's last round. A line that comes back altered has lost something.
    is_playing = saved["wagers"] or saved["costs"] or not is_for_gold
    starts_anew = after == opening and (saved["wagers"] or saved["costs"] or re.search(r"\d", "".join(gone)))
    is_lost = any(_are_alike(old, now) for old in gone for now in new) or (
        is_playing and (starts_anew or any(each.startswith(_CARD) for each in gone + new))
    )
    return (
        [_OTHER_SIGHT.format(_some(gone), _some(new))] if is_lost and (gone or new) and slot.session else []
    )


def resume_after_kill(world: HeadlessWorld, last_save: Any) -> list[str]:
    """Resume from `last_save`, the snapshot at the last "minigameChanged", and compare the cards at stake."""
    saved = last_save and last_save["round"]
    if not (saved and saved["resumable"] and saved["wagers"] and _comes_to_rest(world)):
        return []
    now, before = world.overlays.snapshot()["round"], _cards(world)
    if not (now and before) or now["state"] == saved["state"] or now | {"state": 0} != saved | {"state": 0}:
        return []
    world.overlays.restore(last_save)
    _go_on(world)
    if not _comes_to_rest(world) or (after := _cards(world)) == before:
        return []
    return [_CARDS_UNSAVED.format(_some(before - after), _some(after - before))]


def _go_on(world: HeadlessWorld) -> None:
    """Show a round that has been resumed, without the pause with which one in real time begins."""
    if session := world.overlays.slot.session:
        session.start()
        session.input.stop_waiting()
    world.frame([], 0)


def _are_alike(old: str, new: str) -> bool:
    """Whether they are one line, with another number or a few other letters."""
    if old.startswith(_CARD):
        return False
    return SequenceMatcher(None, _NUMBER.sub("#", old), _NUMBER.sub("#", new)).ratio() > _ALIKE


def _comes_to_rest(world: HeadlessWorld) -> bool:
    for _ in range(_LONGEST_ANIMATION):
        session = world.overlays.slot.session
        if session is None or session.stage.ui.has_dialog:
            return False
        if not session.stage.timeline.pending:
            return True
        world.frame([], 0.1)
    return False


def on_show(world: HeadlessWorld) -> Counter[str]:
    """The words and the cards, but for what the player is only about to enter, and the engine's own."""
    stage = world.stage
    screen = stage.ui
    screen.router.forget_player()
    stage.ui.clear_notices()
    entries = [each for each in widgets_in(stage.ui) if isinstance(each, BetField | NumberField | Slider)]
    hidden = {each: each.visible for each in (*entries, *screen.layers.bar)}
    for each in hidden:
        each.visible = False
        if isinstance(each, NumberField):
            each.fill("")
        elif isinstance(each, Slider):
            each.value = 0
    # Twice, since a system may draw what another reads from a field.
    world.frame([], 0)
    world.frame([], 0)
    for each, visible in hidden.items():
        each.visible = visible
    if not world.overlays.is_open:
        return Counter()
    return Counter(stage.canvas.texts) + _cards(world)


def _cards(world: HeadlessWorld) -> Counter[str]:
    cards = [sprite for _, sprite in world.stage.world.get_component(CardSprite)]
    faces = (
        f"{_CARD}{each.card if each.turn > 0.5 else 'a face-down card'} in {each.zone!r}" for each in cards
    )
    return Counter(each for each in faces if " at 0x" not in each)


def _difference(old: object, new: object) -> tuple[object, object]:
    """The entries in which two states differ."""
    if isinstance(old, dict) and isinstance(new, dict):
        keys = [key for key in old | new if old.get(key) != new.get(key)]
        return {key: old.get(key) for key in keys}, {key: new.get(key) for key in keys}
    return old, new


def _some(lines: Iterable[str]) -> str:
    return ", ".join(map(repr, list(lines)[:4])) or "nothing"
