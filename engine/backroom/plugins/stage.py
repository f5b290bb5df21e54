"""All that an open minigame is given."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any, get_args

import pygame

from ..arguments import (
    require,
    require_flag,
    require_function,
    require_list,
    require_one_of,
    require_optional_function,
    require_type,
    whole_amount,
)
from ..drawing.canvas import Box, Canvas
from ..drawing.own_surfaces import OwnScreen
from ..drawing.timeline import Timeline, Tweens
from ..economy.amounts import check_items
from ..economy.ledger import Ledger
from ..economy.purse import spends_items
from ..economy.records import RecordBooks, Records
from ..economy.rounds import Outcome
from ..economy.wager import Wager
from ..economy.wallet import InventoryComponent
from ..ecs.world import World
from ..input.held import Held, Input
from ..media.assets import Assets
from ..media.audio import Audio
from ..settings import Settings
from ..texts import Texts, key_text
from ..ui.ui import UI
from ..ui.widgets import Live
from .house import House

PRACTICE_CHIPS = 100
_PRACTICE_ITEMS = 99
Illustration = Callable[[Canvas, pygame.FRect], object]
HelpSections = Sequence[tuple[str, str] | tuple[str, str, Illustration]]


@dataclass(frozen=True)
class DealerPlace:
    """The boxes for a house's `face`, the most that its `bubble` may fill, and its name's `plate`.

    They lie under the widgets, unless they are `in_front`.
    """

    face: Box
    bubble: Box
    plate: Box | None = None
    in_front: bool = False


@dataclass
class Hooks:
    """The minigame's callbacks and flags, which the `Stage` writes and the session reads."""

    leave: list[Callable[[], object]] = field(default_factory=list)
    # By the name of the part that gave them; "" is the minigame itself.
    save: dict[str, list[Callable[[], object]]] = field(default_factory=dict)
    help: list[Callable[[], HelpSections]] = field(default_factory=list)
    warnings: list[Callable[[], str | None]] = field(default_factory=list)
    closing: bool = False
    changed: bool = False
    has_read_saved: bool = False
    dealer_places: tuple[Live[DealerPlace] | None, Live[DealerPlace] | None] = (None, None)
    dealer_words: Callable[[], str] = str
    tweens: Tweens = field(default_factory=Tweens)
    screen: OwnScreen = field(init=False)
    # What `stage.input` reads; and every name that it has been asked about, with its one spelling.
    held: Held = field(default_factory=Held)
    polled: dict[str | int, str] = field(default_factory=dict)

    def dealer_place(self, canvas: Canvas) -> DealerPlace | None:
        """Where the minigame wants the dealer now, if anywhere."""
        place = self.dealer_places[canvas.is_compact]
        if callable(place):
            require_type(place := place(), DealerPlace, "a function of place_dealer returns a DealerPlace")
        return place


@dataclass(eq=False, kw_only=True)
class Stage:
    """What `build` gets. It lives for one opening.

    `world` holds the minigame's entities and processors, `ui` its widgets, and `input` tells what is held.
    Use `random`, which is seeded and saved, for all chance. `options` are the host's, and `settings` the
    player's. `data` is JSON data that outlives the opening.

    `value` and `summary` go into the result, however it closes. A summary that was set with animations
    queued is dropped once the player has watched them to the end. Set `record_book` to keep separate
    records, such as one for each table.

    `house` is the host's `House`, if one is seated. The engine draws it, and keeps its bank.

    `practice` is set when it is played for practice chips. Reset Funds then gives `practice_chips` anew,
    and shows once `out_of_funds()` is true; both can be assigned.
    """

    world: World
    ui: UI
    assets: Assets
    audio: Audio
    random: Random
    options: Mapping[str, Any]
    settings: Settings
    data: dict[str, Any]
    practice: bool = False
    house: House | None = None
    practice_chips: int = PRACTICE_CHIPS
    out_of_funds: Callable[[], bool] = field(init=False)
    value: Any = None
    summary: str = ""
    record_book: str = ""
    input: Input = field(init=False)
    _saved: Mapping[str, Any]
    _part: str = ""
    _ledger: Ledger
    _texts: Texts
    _books: RecordBooks
    _hooks: Hooks
    _named_items: frozenset[str]
    _keys: Mapping[str, str | None]

    def __post_init__(self) -> None:
        self.out_of_funds = lambda: self.gold <= 0
        hooks = self._hooks
        hooks.screen = OwnScreen(self.canvas.painter)
        self.input = Input(hooks.held, hooks.polled, self.ui.router.pointer, hooks.screen.from_layout)

    @property
    def canvas(self) -> Canvas:
        """Where processors draw. The widgets are drawn over it."""
        return self.ui.canvas

    @property
    def timeline(self) -> Timeline:
        """The queue of animations."""
        return self.ui.timeline

    @property
    def saved(self) -> Any:
        """What the `on_save` hook returned, if a round is being resumed; otherwise None."""
        self._hooks.has_read_saved = True
        return self._saved.get(self._part)

    @property
    def gold(self) -> int:
        """What the wallet holds now."""
        return self._ledger.gold

    @property
    def room(self) -> int | None:
        """How much more gold would fit in the wallet; None if there is no end to it."""
        return self._ledger.room

    @property
    def bank(self) -> int | None:
        """What the house has left, which is the most that can be won; None if there is no end to it."""
        return self._ledger.most_won

    @property
    def has_wallet(self) -> bool:
        """False if the host's player has no inventory."""
        return self._ledger.wallet is not None

    @property
    def has_items(self) -> bool:
        """Whether `grant` gives anything: not in practice, and not to a wallet that holds only gold."""
        return not self.practice and self._ledger.takes_items

    @property
    def can_spend(self) -> bool:
        """Whether `spend` can take items: in practice, or from a wallet with `count` and `take_item`."""
        return self.practice or spends_items(self._ledger.wallet)

    @property
    def wagers(self) -> tuple[Wager, ...]:
        """The open wagers, in the order in which they were staked."""
        return tuple(self._ledger.wagers)

    def tween(
        self, seconds: float, update: Callable[[float], object], *, done: Callable[[], object] | None = None
    ) -> None:
        """Start an animation that holds up neither input nor payouts. Leaving ends it at once.

        It calls `update(progress)` every frame, the last time with exactly 1, and then `done()`.
        """
        require_function(update, "the update of a tween", "progress")
        require_optional_function(done, "the done of a tween")
        self._hooks.tweens.add(seconds, update, done)

    def screen(self, size: tuple[int, int]) -> pygame.Surface:
        """A plain surface to draw on as in any pygame program. It is shown scaled, under the canvas.

        It keeps its pixels from frame to frame, and the same `size` gives the same surface.
        """
        return self._hooks.screen.surface(size)

    def stake(self, amount: int, tag: str = "", *, can_win: bool = True) -> Wager:
        """Take `amount` from the wallet now. If it is not there, this raises `InsufficientGold`.

        Do not catch it: the engine tells the player, and gives back whatever else the callback has taken.
        A first bet over `room` or `bank` is refused in the same way; for a fee, turn `can_win` off.
        A payout reaches the wallet when the animations queued before `settle` have played.
        """
        self._require_open()
        return self._ledger.stake(amount, tag, can_win=require_flag(can_win, "can_win"))

    def award(self, amount: int) -> int:
        """Pay a prize for which nothing was staked. Returns what was paid, which is less if the bank is."""
        self._require_open()
        whole_amount(amount, "a prize")
        (wager := self._ledger.hold(0)).settle(amount)
        return wager.worth

    def grant(self, item: str, count: int = 1) -> None:
        """Give an item, when the animations queued so far have played. Without `has_items` it does nothing.

        The world's event "granted" then carries the item and how many fitted.
        """
        self._require_open()
        if not self.practice:
            self._ledger.grant(item, count)

    def host_knows(self, item: str) -> bool:
        """Whether the host has `item` in its `item_names`, or an `InventoryComponent`, which takes any."""
        return item in self._named_items or isinstance(self._ledger.wallet, InventoryComponent)

    def count(self, item: str) -> int:
        """How many of `item` the player has. In practice there are always 99."""
        check_items(item, 0)
        return _PRACTICE_ITEMS if self.practice else self._ledger.count(item)

    def spend(self, item: str, n: int = 1) -> None:
        """Take `n` of `item` now, or raise as `stake` does. In practice they are free.

        If the minigame fails before the next `record`, `grant` or `settle`, the player gets them back.
        So they do if the process is killed, unless there is an `on_save` hook.
        """
        self._require_open()
        if check_items(item, n) and not self.practice:
            self._ledger.spend(item, n)

    @property
    def records(self) -> Records:
        """The records in the current `record_book`. Practice has books of its own."""
        return self._books.read(book_of(self))

    @property
    def net(self) -> int:
        """What the round in progress has gained so far, by all its wagers, or lost if negative."""
        return self._ledger.rounds.open.net

    def record(self, outcome: Outcome, *tags: str) -> None:
        """End a round as "won", "pushed" or "lost", after settling it. `tags` are plain words for the host.

        Without it, a round ends when its last wager is settled. The host hears of it when the queued
        animations have played, and this world gets the `Round` as an event once the callback returns.
        """
        require_one_of(outcome, get_args(Outcome), "outcome")
        require(
            all(isinstance(tag, str) for tag in tags),
            'tags are words, as in record("won", "natural", "doubled")',
            tags,
        )
        self._ledger.rounds.record(outcome, tuple(dict.fromkeys(map(str, tags))))
        self._ledger.costs.clear()

    def reset_funds(self) -> None:
        """Set a practice purse to `practice_chips`, and emit "fundsReset". Real gold is never touched."""
        if self.practice:
            self._ledger.replace_wallet(
                InventoryComponent(whole_amount(self.practice_chips, "practice_chips"))
            )
            self.changed()
            self.world.emit("fundsReset")

    def text(self, key: str, /, **values: object) -> str:
        """One of the minigame's or the engine's texts, in the host's words, with `values` filled in."""
        return self._texts(key, **values)

    def key(self, action: str) -> str | None:
        """The key of an action in `Minigame(keys=...)`, or of the engine's, as the host has it; or None.

        Pass it to a button's `key=`, or to `input.held`.
        """
        require_one_of(action, self._keys, "action in Minigame(keys=...) called")
        return self._keys[action]

    def key_cap(self, action: str) -> str:
        """What is printed on an action's key, such as "Space", for a text that names it; "" with no key."""
        return key_text(self._texts, self.key(action))

    def item_name(self, item: str) -> str:
        """What the host calls an item. In a text, it agrees with the number before it."""
        return self._texts.item_name(item)

    @property
    def dealer_words(self) -> str:
        """What is in the dealer's bubble now. It is empty if they are silent, or no house is seated."""
        return self._hooks.dealer_words()

    def place_dealer(
        self, full: Live[DealerPlace] | None = None, compact: Live[DealerPlace] | None = None
    ) -> None:
        """Say where a house's dealer goes, in each layout. Otherwise they stand at the left.

        Either may be a function, which is asked in each frame.
        """
        given = [each for each in (full, compact) if each is not None and not callable(each)]
        require_list(given, DealerPlace, "place_dealer takes a DealerPlace for each layout")
        self._hooks.dealer_places = (full, compact)

    def close(self, value: object = None) -> None:
        """Leave, once the running callback returns. `value`, if given, becomes the result's."""
        if value is not None:
            self.value = value
        self._hooks.closing = True

    def changed(self) -> None:
        """Tell the host to save. Stakes, payouts and button presses do so by themselves."""
        self._hooks.changed = True

    def on_leave(self, hook: Callable[[], object]) -> None:
        """Call `hook` on leaving, to play the round out. A wager still open after that is a fault."""
        require_function(hook, "the hook of on_leave")
        self._hooks.leave.append(hook)

    def on_save(self, hook: Callable[[], object]) -> None:
        """Make rounds resumable: `hook` returns JSON data, which `build` later finds in `saved`.

        It may be called at any moment, and usually is right after a move, before that move's animation.
        So return the state of your rules, and not what is on show. Several hooks each return a dict, and
        those are merged.
        """
        require_function(hook, "the hook of on_save")
        self._hooks.save.setdefault(self._part, []).append(hook)

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        """A `with` block for code that is built on your minigame: `saved` and `on_save` are its own in it."""
        outer, self._part = self._part, name
        try:
            yield
        finally:
            self._part = outer

    def on_help(self, hook: Callable[[], HelpSections]) -> None:
        """Make the help when it is asked for: `hook` returns (heading, text) pairs.

        A section may have a third item, `draw(canvas, rect)`, which fills 200 × 66 units beside its text.
        Several such sections in a row begin on a new page.
        """
        require_function(hook, "the hook of on_help")
        self._hooks.help.append(hook)

    def confirm_leave(self, hook: Callable[[], str | None]) -> None:
        """Have Back ask with the warning that `hook` returns. With a stake open it asks even without one."""
        require_function(hook, "the hook of confirm_leave")
        self._hooks.warnings.append(hook)

    def _require_open(self) -> None:
        self.world.entered()


def book_of(stage: Stage) -> str:
    """The name under which the stage's records are kept."""
    return f"{'practice' if stage.practice else 'real'} {stage.record_book}".strip()
