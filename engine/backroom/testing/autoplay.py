"""Plays a strategy on the real minigame, by its widgets and keys, with nothing drawn."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

import pygame

from ..economy.rounds import Round
from ..economy.wallet import InventoryComponent
from ..overlay.closing import MinigameResult
from ..overlay.session import Session
from ..plugins.minigame import Minigame
from ..screens.bet_field import BetField
from ..ui.group import Group
from ..ui.widgets import Button, Control, NumberField, Slider, Widget, now
from .devices import Events, down_and_up
from .headless import HeadlessWorld
from .strategies import WAIT, Strategy, Survey
from .takings import Takings

# A human pace, in seconds. Animations take their normal time on top of these.
_PRESS, _SITTING_DOWN, _HOLD, _TAP, _PAUSE = 1.0, 3.0, 1.0, 0.2, 0.5
_FRAME, _LONGEST_FRAME = 1 / 20, 10.0
# A strategy that ends no round in so many seconds leaves; and one that has lost its way presses at random.
_PATIENCE, _AIMLESS_PRESSES = 240, 6
# Work is counted in frames of a game of turns. This is roughly how the rest compares.
_REALTIME_WORK, _OPENING_WORK, _STEPS_PER_WORK = 0.4, 10, 8
_SIZE, _STOCK = (640, 360), 50
_UNTRIED, _ODD_PRESSES, _VISITS, _SHORTEST_VISIT = 3, 0.2, 6, 80
_USUAL_KEYS, _MOST_KEYS = ("space", "return", "left", "right", "up", "down", "mouse_left"), 7
_NUMBER = re.compile(r"\d[\d,]*")
Offer = Control | BetField


class PlayFailed(ValueError):
    """The minigame, or a bot of its, raised an exception."""


@dataclass
class Stocked(InventoryComponent):
    """Starts with `stock` of whatever item it is asked for."""

    stock: int = 0

    def count(self, item: str) -> int:
        return self.items.setdefault(item, self.stock)

    def take_item(self, item: str, count: int = 1) -> bool:
        is_taken = super().take_item(item, count)
        self.items.setdefault(item, 0)
        return is_taken


class Autoplayer(HeadlessWorld):
    """A player who has `gold`, and a stock of every item, again after each round."""

    def __init__(
        self, minigame: str | Minigame, options: Mapping[str, Any], gold: int, **manager: Any
    ) -> None:
        super().__init__(
            size=_SIZE, wallet=Stocked(gold, stock=_STOCK), render=False, on_round=self._count, **manager
        )
        self.overlays.slot.on_result = self._count_items
        self._minigame, self._options, self._gold = minigame, options, gold
        self._keys: dict[str, tuple[Events, Events]] = {}
        self.begin(Strategy(), Survey(), "")

    def begin(self, strategy: Strategy, survey: Survey, seed: str) -> None:
        """Start a new game, in which the minigame remembers nothing."""
        self.overlays.close()
        self.overlays.reset()
        self.takings, self._strategy, self._survey = Takings(), strategy, survey
        self._seeds, self._random = Random(seed), Random(f"{seed} player")
        self._place = self._moves = self._aimless = 0
        self._plan: list[str | None] = []
        self._last: str | None = None
        self._held: str | None = None
        self._deadline = float(_PATIENCE)

    def play(self, rounds: float = math.inf, work: float = math.inf) -> bool:
        """Go on until the `takings` have so many `rounds`, or to the first that ends after so much `work`.

        Returns False if the strategy has stopped getting anywhere.
        """
        takings = self.takings
        while takings.rounds < rounds and takings.work < work:
            before = takings.rounds
            while takings.rounds == before and takings.seconds < self._deadline:
                self._sit_down() if self._session is None else self._take_turn(self._session)
            if takings.rounds == before or self._strategy.anew:
                self.leave()
            if takings.rounds == before:
                return False
        return True

    def leave(self) -> None:
        self._hold(None, 0)
        self.overlays.close()

    def explore(self, seed: str, work: float) -> Survey:
        """Press things at random, and note what each does."""
        self.begin(Strategy(), survey := Survey(), seed)
        takings, visits = self.takings, 1
        while takings.work < work:
            if (session := self._session) is None:
                self._sit_down()
            elif session.stage.timeline.pending:
                self._pass(0)
            else:
                self._try_something(session, survey)
            # Coming back to the first screen now and then finds the other branches of a menu.
            if takings.work > visits * max(work / _VISITS, _SHORTEST_VISIT):
                visits += 1
                self.leave()
        self.leave()
        survey.work_per_round = takings.work / max(1, takings.rounds)
        return survey

    def _try_something(self, session: Session, survey: Survey) -> None:
        stage, offers, takings = session.stage, self._offers(session), self.takings
        asked = sorted({name for name in session.hooks.polled.values() if not name.startswith("pad_")})
        names = asked or (_USUAL_KEYS if stage.world.is_heard("input") else ())
        names = sorted(names, key=lambda name: name not in _USUAL_KEYS)[:_MOST_KEYS]
        survey.keys = [f"{how} {name}" for name in names for how in ("tap", "hold")] or survey.keys
        for label, offer in offers.items():
            survey.beside[label].update(offers)
            survey.has_bet |= isinstance(offer, BetField | NumberField)
            if isinstance(offer, Button):
                survey.prices[label][self._price(session, offer)] += 1
        labels = [*offers, *survey.keys] or [WAIT]
        # Mostly moves, or a walk among menus and lists would never come to a round's end.
        untried = [each for each in labels if each not in survey.presses][:_UNTRIED]
        label = self._random.choice([*untried, *(each for each in labels if each in survey.moves)] or labels)
        if (roll := self._random.random()) < _ODD_PRESSES:
            label = self._random.choice(labels)
        elif roll > 1 - _ODD_PRESSES:
            label = self._obvious(session, offers)
        survey.presses[label] += 1
        if label not in offers:
            self._use_key(label)
            return
        before, rounds = (stage.random.getstate(), session.ledger.net, len(stage.wagers)), takings.rounds
        self._deadline = takings.seconds + _PATIENCE
        self._press(session, label, offers[label])
        after = (stage.random.getstate(), session.ledger.net, len(stage.wagers))
        is_move = not session.is_over and (stage.timeline.pending or before != after)
        self._pass(_PRESS)
        while self._session and stage.timeline.pending and takings.seconds < self._deadline:
            self._pass(0)
        survey.endings[label] += takings.rounds > rounds
        if is_move or takings.rounds > rounds or isinstance(offers[label], BetField):
            survey.moves.add(label)

    def _take_turn(self, session: Session) -> None:
        strategy = self._strategy
        if session.stage.timeline.pending:
            self._pass(0)
            return
        offers = self._offers(session)
        label = (
            self._ask_bot(session, strategy.bot, list(offers))
            if strategy.bot
            else self._follow_pattern(session, offers)
        )
        if strategy.bot and label and label not in offers:
            self._obey_bot(str(label), offers)
            return
        self._last = label = label or self._obvious(session, offers)
        if label not in offers:
            self._hold(None, _FRAME) if strategy.bot else self._use_key(label)
            return
        is_move = label in self._survey.moves
        self._moves, self._aimless = self._moves + is_move, 0 if is_move else self._aimless + 1
        self._press(session, label, offers[label])
        if self._moves == strategy.leave_after:
            self.takings.seconds += _PRESS
            self.leave()
        else:
            # The time varies, or a game of timing would be met at the same moment again and again.
            self._pass(_PRESS * self._random.uniform(0.7, 1.3))

    def _follow_pattern(self, session: Session, offers: dict[str, Offer]) -> str | None:
        strategy, survey = self._strategy, self._survey
        priced, most = strategy.ceiling or ("", 0)
        if isinstance(button := offers.get(priced), Button) and self._price(session, button) > most:
            return survey.quickest([label for label in offers if label != priced])
        for step in range(size := len(strategy.pattern)):
            label = strategy.pattern[(self._place + step) % size]
            if label in offers:
                is_next = label in survey.moves or (label != self._last and self._aimless < _AIMLESS_PRESSES)
            else:
                is_key = label == WAIT or label in survey.keys
                is_next = is_key and (self._last in survey.moves or survey.moves.isdisjoint(offers))
            if is_next:
                self._place += step + 1
                return label
        return None

    def _obvious(self, session: Session, offers: dict[str, Offer]) -> str:
        """A bet, a move that has the focus, the quickest move, or else a way to one."""
        layers, survey = session.stage.ui.layers, self._survey
        focus = [
            label for label, each in offers.items() if isinstance(each, BetField) or each is layers.chosen
        ]
        focus += [label for label, each in offers.items() if isinstance(each, Button) and each.autofocus]
        if focus and focus[0] in survey.moves:
            return focus[0]
        if quickest := survey.quickest(list(offers)):
            return quickest
        if self._aimless >= _AIMLESS_PRESSES and offers:
            return self._random.choice(list(offers))
        self._aimless += not focus
        return focus[0] if focus else WAIT

    def _ask_bot(self, session: Session, name: str, labels: list[str]) -> str | None:
        def ask() -> None:
            answer = session.entry.minigame.bots[name](session.stage, labels)
            self._plan = list(answer) if isinstance(answer, list) else [answer]

        if not self._plan:
            session.guard(ask)
            self._check(session.error)
        return self._plan.pop(0) if self._plan else None

    def _obey_bot(self, key: str, offers: dict[str, Offer]) -> None:
        try:
            if key != WAIT:
                self._events(key)
        except ValueError:
            there = ", ".join(map(repr, offers)) or "none"
            self._check(
                f"It returned {key!r}, which is no key, nor a label that can be pressed now: {there}."
            )
        self._hold(None if key == WAIT else key, _FRAME)

    def _offers(self, session: Session) -> dict[str, Offer]:
        """All that can be pressed now, by label. A slider is there twice, once for each end."""
        layers, offers, seen = session.stage.ui.layers, dict[str, Offer](), Counter[str]()

        def read() -> None:
            for each in _offers_in(layers.dialogs[-1] if layers.dialogs else layers.page):
                control = each.button_to_bet if isinstance(each, BetField) else each
                # A label that counts, such as "Cash out 35", is still the same button.
                label = _NUMBER.sub("N", str(control.label())) if callable(control.label) else control.label
                seen[label] += 1
                label += f" #{seen[label]}" if seen[label] > 1 or not label else ""
                if now(control.enabled):
                    ends = (" down", " up") if isinstance(each, Slider) else ("",)
                    offers.update((label + end, each) for end in ends)

        self._inside(session, read)
        return offers

    def _price(self, session: Session, button: Button) -> int:
        """The last number on a button, or 0."""
        words = self._inside(session, lambda: str(now(button.caption or button.label)))
        return int(["0", *_NUMBER.findall(words)][-1].replace(",", ""))

    def _inside(self, session: Session, read: Callable[[], Any]) -> Any:
        try:
            with session.ledger.remembered():
                return session.stage.world.call(read)
        except Exception as fault:
            return self._check(f"A widget raised {fault!r}")

    def _press(self, session: Session, label: str, offer: Offer) -> None:
        act, is_largest = session.stage.ui.router.act, self._strategy.largest_bet

        def press() -> None:
            if isinstance(offer, BetField):
                offer.offer(offer.extreme(is_largest))
            elif isinstance(offer, NumberField):
                offer.fill(str(session.stage.gold if is_largest else session.stage.options.get("min_bet", 1)))
            elif isinstance(offer, Slider):
                offer.value = now(offer.most if label.endswith(" up") else offer.least)
            act(offer.button_to_bet if isinstance(offer, BetField) else offer)

        session.guard(press)

    def _use_key(self, label: str) -> None:
        how, _, name = label.partition(" ")
        self._hold(name or None, {"hold": _HOLD, "tap": _TAP / 2, WAIT: _PAUSE}[how])
        if how == "tap":
            self._hold(None, _TAP / 2)

    def _hold(self, key: str | None, seconds: float) -> None:
        """Have only `key` down for `seconds`."""
        events: Events = []
        if key != self._held:
            events += self._events(self._held)[1] if self._held else ()
            events += self._events(key)[0] if key else ()
        self._held = key
        if events or seconds:
            self._pass(seconds, events)

    def _events(self, key: str) -> tuple[Events, Events]:
        if key not in self._keys:
            self._keys[key] = down_and_up(key, (_SIZE[0] // 2, _SIZE[1] // 2))
        return self._keys[key]

    def _pass(self, seconds: float, events: list[pygame.Event] | None = None) -> None:
        """Let `seconds` pass. Unless the game is in real time, one frame covers them and the animations."""
        if (session := self._session) is None:
            return
        timeline, is_realtime = session.stage.timeline, session.entry.minigame.realtime
        self.takings.work += 0 if is_realtime else timeline.steps_left / _STEPS_PER_WORK
        if is_realtime:
            frames, dt = max(1, round(seconds / _FRAME)), _FRAME
        else:
            frames, dt = 1, min(_LONGEST_FRAME, max(_FRAME, seconds + timeline.seconds_left))
        if events:
            session.stage.ui.router.press_filter.note_deliberate()
        for frame in range(frames):
            if self._session:
                self.takings.seconds += dt
                self.takings.work += _REALTIME_WORK if is_realtime else 1
                self.frame(events, dt) if events and not frame else self._idle(dt)

    def _idle(self, dt: float) -> None:
        """A frame with no input, less the host's part in it."""
        self._devices.begin_frame((), dt)
        self.overlays.slot.render(self._screen, dt, None)

    def _sit_down(self) -> None:
        self.inventory.gold, self.inventory.items, self._held = self._gold, {}, None
        self._place = self._moves = self._aimless = 0
        self.takings.seconds += _SITTING_DOWN
        self.takings.work += _OPENING_WORK
        self.overlays.request(self._minigame, **{**self._options, "seed": self._seeds.getrandbits(48)})
        self.overlays.slot.paints = False
        self._idle(_FRAME)

    def _listen_to(self, session: Session) -> None:
        session.preloader.skip()
        session.stage.canvas.painter.is_off = session.stage.audio.is_silenced = True

    def _count(self, round_: Round) -> None:
        self.takings.count(round_.staked, round_.net)
        self.inventory.gold, self.inventory.items = self._gold, {}
        self._deadline = self.takings.seconds + _PATIENCE
        self._moves = 0
        if not self._survey.spans_rounds(self._strategy.pattern):
            self._place = 0

    def _count_items(self, result: MinigameResult) -> None:
        self._check(result.error)
        self.takings.items.update(result.items)
        self.takings.items.subtract(result.spent)

    def _check(self, error: str | None) -> None:
        if error:
            self.overlays.slot.on_result = lambda result: None
            raise PlayFailed(f"It failed under the strategy “{self._strategy}”:\n{error}")


def _offers_in(widget: Widget) -> Iterator[Offer]:
    """The visible controls, with a bet field as one."""
    if isinstance(widget, Control | Group) and now(widget.visible):
        if isinstance(widget, Control) or (isinstance(widget, BetField) and widget.is_open()):
            yield widget
        else:
            for child in widget:
                yield from _offers_in(child)
