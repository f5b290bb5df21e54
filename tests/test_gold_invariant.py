"""gold + open stakes + winnings on their way = gold at the start + the net of the settled rounds.

The host hears of each of those rounds exactly once. With a house, player + table + bank is constant.

For a long run, pass `--inputs N` with `-k no_input_timing` (Blackjack), `-k at_holdem`, `-k heard_once` (all
seven games) or `-k bank` (with a house). The last three are slower, so ask for fewer inputs.
Blackjack's can be run in pieces: give each its own `--piece K`.
"""

from collections import Counter
from itertools import product

import esper
import pygame
import pytest
from hypothesis import HealthCheck, Phase, seed, settings, strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from backroom import Catalog, House, InventoryComponent, Minigame, Purse, Stage
from backroom.economy.bank import Bank
from backroom.economy.ledger import Ledger
from backroom.economy.rounds import RoundKeeper
from backroom.overlay.houses import Houses
from backroom.overlay.round_log import RoundLog
from backroom.testing import HeadlessWorld
from backroom.testing.devices import key_events
from minigames.blackjack import Blackjack, Outcome
from minigames.blackjack.table.components import Seat
from minigames.holdem.sitting import Sitting
from playing import ARROW, click_at, look, through_json
from sitting_down import sitting_of

TABLES = ["classic", "arcade", "house", "open", "vegas"]
STACKS = ["", "", "8S 6H 8D AC 8H 3S 8C TS", "AS 9H AD 8C KH AH", "5S KH 6D AC", "AS 9H KD 8C " * 3]
KEYS = [
    *["enter"] * 8,
    *"hhhssssddpppyynrbtwfkm0125",
    "backspace",
    "tab",
    "up",
    "left",
    "space",
    "f1",
    "f2",
    "escape",
]
POKER_KEYS = [*["enter"] * 4, *"cccfs", "h r", "p r", "a r", "right r", "t enter", "escape", "escape l", "f1"]
EVENTS = {key: key_events(key) for key in KEYS}
SIZES = [(128, 72), (96, 72), (168, 72), (1, 1)]
STEPS = [0, 1 / 60, 0.2, 5, 5, 5, 5, 5, -1, float("nan"), float("inf")]

one_input = st.one_of(st.sampled_from(KEYS), st.sampled_from(KEYS), st.integers(0, 20))
one_frame = st.tuples(st.lists(one_input, min_size=1, max_size=3), st.sampled_from(STEPS))


def best_total(cards):
    totals = {sum(each) for each in product(*({1, 11} if c.points == 11 else {c.points} for c in cards))}
    return max((total for total in totals if total <= 21), default=0)


def judge(game):
    """A finished round's net, from its cards and without the game's own verdicts."""
    rules, hands, dealer = game.rules, game.hands, best_total(game.dealer_hand)
    dealer_natural = rules.naturals and dealer == 21 and len(game.dealer_hand) == 2
    net = 2 * game.insurance if dealer_natural else -game.insurance
    for hand in hands:
        total, stake = best_total(hand.cards), game.bet * (1 + hand.doubled)
        natural = rules.naturals and total == 21 and len(hand.cards) == 2 and len(hands) == 1
        if hand.outcome is Outcome.SURRENDERED:
            net -= stake - stake // 2
        elif natural and not dealer_natural:
            net += int(stake * rules.natural_pays)
        elif not total or (dealer_natural and not natural) or total < dealer:
            net -= stake
        elif total > dealer:
            net += stake
        elif rules.dealer_wins_ties:
            net -= stake
    return net


def gold_machine(world, monkeypatch, tally, banks=(None,)):
    finished = []
    report = Blackjack._report

    def watch(game):
        if game.is_round_over:
            tally[game.rules.name] += 1
            tally["splits"] += len(game.hands) > 1
            if not (world.stage.practice or world.stage.world.first(Seat).watching):
                finished.append(judge(game))
        return report(game)

    monkeypatch.setattr(Blackjack, "_report", watch)

    class GoldMachine(RuleBasedStateMachine):
        @initialize(
            gold=st.sampled_from([1000, 1000, 100, 25, 10**20]),
            speed=st.sampled_from(["normal", "instant"]),
            bank=st.sampled_from(banks),
        )
        def begin(self, gold, speed, bank):
            self.bank, self.house = bank, None if bank is None else House("Marta", bank=bank)
            world.overlays.restore({"version": 1, "settings": {"speed": speed}}, house=self.house)
            world.inventory.gold, world.inventory.items = gold, {}
            world.results.clear()
            world.host_events.clear()
            world.sounds.clear()
            finished.clear()
            world.heard.clear()
            self.gold, self.arrows, self.saved, self.judged = gold, 0, None, []

        @rule(
            table=st.sampled_from(TABLES),
            stack=st.sampled_from(STACKS),
            practice=st.sampled_from([False] * 5 + [True]),
            deck=st.integers(0, 10**6),
            bet=st.sampled_from(["15", "20", "1", "3", "50", ""]),
            frames=st.lists(one_frame, min_size=10, max_size=30),
        )
        def play(self, table, stack, practice, deck, bet, frames):
            for inputs, dt in frames:
                if not world.overlays.is_open:
                    options = {"table": table, "tables": TABLES, "stack": stack, "seed": deck}
                    world.overlays.request("blackjack", standalone=practice, house=self.house, **options)
                    world.tick()
                    world.type(bet)
                events = []
                for each in inputs:
                    events += EVENTS[each] if each in EVENTS else self.click(each)
                if tally["inputs"] % 5:
                    look(world)
                world.frame(events, dt)
                tally["inputs"] += len(inputs)
                self.nothing_is_lost_or_made()

        def click(self, number):
            drawn = [control for _, control in world._visible_widgets.controls() if control.rect]
            return (
                click_at(world.stage.canvas.to_pixels(drawn[number % len(drawn)].rect).center)
                if drawn
                else []
            )

        @rule()
        def close(self):
            world.overlays.close()

        @rule(size=st.sampled_from(SIZES))
        def resize(self, size):
            world.resize(size)

        @rule(change=st.integers(-1000, 200))
        def host_changes_the_gold(self, change):
            change = max(change, -world.inventory.gold)
            world.inventory.gold += change
            self.gold += change

        @rule(reload=st.booleans())
        def save(self, reload):
            held = (world.inventory.gold, dict(world.inventory.items), world.heard[:], self.judged[:])
            self.saved = (held, self.gold, self.arrows, through_json(world.overlays.snapshot()))
            if reload:
                self.load()

        @rule()
        def load(self):
            if self.saved:
                (gold, items, world.heard[:], self.judged[:]), self.gold, self.arrows, snapshot = self.saved
                world.inventory.gold, world.inventory.items = gold, dict(items)
                world.overlays.restore(snapshot)

        @invariant()
        def nothing_is_lost_or_made(self):
            for due in finished:
                net = min(due, self.bank - sum(self.judged)) if self.house else due
                tally["capped"] += net < due
                self.gold += net
                self.arrows += net > 0
                self.judged.append(net)
            finished.clear()
            assert not self.house or self.house.bank == self.bank - sum(self.judged) >= 0
            gold, arrows = world.inventory.gold, world.inventory.count(ARROW)
            if world.overlays.is_open and not world.stage.practice:
                owed = world.stage._ledger.owed
                gold += sum(wager.amount for wager in world.stage.wagers) + owed.gold
                arrows += owed.items[ARROW]
            assert [result.error for result in world.results if result.error] == []
            assert (gold, arrows) == (self.gold, self.arrows)
            nets = [round_.net for round_ in world.heard]
            assert nets == (self.judged[: len(nets)] if world.overlays.is_open else self.judged)

        def teardown(self):
            world.overlays.close()
            if hasattr(self, "gold"):
                self.nothing_is_lost_or_made()

    return GoldMachine


def run(machine, examples, number=0, steps=40, **more):
    chosen = settings(
        max_examples=examples, stateful_step_count=steps, suppress_health_check=list(HealthCheck), **more
    )
    run_state_machine_as_test(seed(number)(machine), settings=chosen)


@pytest.fixture
def tiny():
    heard = []
    with HeadlessWorld(size=SIZES[0], render=False, on_round=heard.append) as world:
        world.heard = heard
        pygame.mixer.quit()
        yield world


@pytest.mark.slow
def test_no_input_timing_or_reload_loses_or_makes_a_coin(tiny, monkeypatch, request):
    tally, wanted = Counter(), request.config.getoption("--inputs") or 4000
    machine, number = gold_machine(tiny, monkeypatch, tally), 1000 * request.config.getoption("--piece")
    while tally["inputs"] < wanted:
        run(machine, max(10, min(200, wanted // 400)), number := number + 1, phases=[Phase.generate])
    print(dict(tally))
    assert all(tally[each] for each in [*TABLES, "splits"])


@pytest.mark.slow
def test_the_bank_pays_what_the_cards_say_as_far_as_it_goes(tiny, monkeypatch, request):
    tally, wanted = Counter(), request.config.getoption("--inputs") or 300
    machine = gold_machine(tiny, monkeypatch, tally, banks=(15, 20))
    for number in range(60 + wanted // 100):
        run(machine, 4, number, steps=8, phases=[Phase.generate])
        if tally["inputs"] >= wanted and tally["capped"]:
            return
    pytest.fail(f"no win was larger than the bank: {tally}")


def test_the_machine_catches_a_planted_double_payout(tiny, monkeypatch):
    settled = Ledger._settled
    monkeypatch.setattr(Ledger, "_settled", lambda self, wager, payout: settled(self, wager, 2 * payout))
    with pytest.raises(AssertionError, match=r"assert \(\d+, \d+\) == \(\d+, \d+\)"):
        run(
            gold_machine(tiny, monkeypatch, Counter()),
            30,
            phases=[Phase.generate],
            report_multiple_bugs=False,
        )


def poker_machine(world, tally):
    class PokerMachine(RuleBasedStateMachine):
        """Each coin is in the wallet, before an opponent, in the pot or in the bank, however a visit ends."""

        @initialize(gold=st.sampled_from([1000, 60, 10**20]), speed=st.sampled_from(["normal", "instant"]))
        def begin(self, gold, speed):
            world.overlays.restore({"version": 1, "settings": {"speed": speed}})
            world.inventory.gold = self.gold = self.start = gold
            self.presses = 0
            world.heard.clear()
            world.results.clear()

        @rule(
            deck=st.integers(0, 10**6),
            opponents=st.integers(1, 5),
            bank=st.sampled_from([100, 2000]),
            frames=st.lists(
                st.tuples(st.sampled_from(POKER_KEYS), st.sampled_from([0, 0.2, 99, 99, 99])),
                min_size=8,
                max_size=20,
            ),
        )
        def play(self, deck, opponents, bank, frames):
            for keys, dt in frames:
                if not world.overlays.is_open:
                    world.open("holdem", seed=deck, opponents=opponents, bank=bank)
                sitting = sitting_of(world)
                for key in keys.split():
                    # Not by the tally: Hypothesis needs each example to play alike whenever it is run.
                    self.presses += 1
                    if self.presses % 5:
                        look(world)
                    world.frame(key_events(key), 0)
                world.frame([], dt)
                tally["inputs"] += len(keys.split())
                if not world.overlays.is_open:
                    self.end(sitting)
                self.nothing_is_lost_or_made()

        @precondition(lambda self: world.overlays.is_open)
        @rule(how=st.sampled_from(["left", "lost", "resumed", "resumed"]))
        def interrupt(self, how):
            sitting, snapshot = sitting_of(world), through_json(world.overlays.snapshot())
            tally[how] += sitting.in_hand
            if how == "resumed":
                world.save_and_resume()
                assert world.overlays.is_open and sitting_of(world).to_data() == sitting.to_data()
                return
            if how == "left":
                world.overlays.close()
            else:
                snapshot["round"]["name"] = "gone"
                world.overlays.restore(snapshot)
                assert "can't be resumed" in world.results.pop().error
                # The hand is void, and what the player had put in it comes back.
                stacks = sitting.hand.starting_stacks if sitting.in_hand else sitting.stacks
                self.end(sitting, stacks)
                return
            self.end(sitting)

        def end(self, sitting, stacks=None):
            self.gold += sitting.table.bank - sum((stacks or sitting.stacks)[1:]) - sitting.bank
            assert world.inventory.gold == self.gold, "gold was lost or made"
            assert sum(round_.net for round_ in world.heard) == self.gold - self.start

        @invariant()
        def nothing_is_lost_or_made(self):
            assert [result.error for result in world.results if result.error] == []
            if world.overlays.is_open:
                sitting, ledger = sitting_of(world), world.stage._ledger
                chips = sum(sitting.stacks[1:]) + sitting.bank + (sitting.hand.pot if sitting.in_hand else 0)
                held = world.inventory.gold + ledger.owed.gold
                assert held + chips == self.gold + sitting.table.bank, "gold was lost or made"
                tally["topped up"] += sitting.to_data()["bought"] > 100

        def teardown(self):
            world.overlays.close()

    return PokerMachine


@pytest.mark.slow
def test_no_input_reload_or_lost_save_loses_or_makes_a_coin_at_holdem(tiny, request):
    tally, wanted = Counter(), request.config.getoption("--inputs") or 600
    for number in range(20 + wanted // 1000):
        # Shrinking a failure would take minutes.
        run(poker_machine(tiny, tally), max(3, min(200, wanted // 400)), number, phases=[Phase.generate])
        if tally["inputs"] >= wanted and all(
            tally[each] for each in ("left", "lost", "resumed", "topped up")
        ):
            return
    pytest.fail(f"the machine did not try everything: {tally}")


@pytest.mark.slow
def test_the_machine_catches_a_blind_that_the_wallet_does_not_pay(tiny, monkeypatch):
    monkeypatch.setattr(Sitting, "blind_due", 0)
    with pytest.raises(AssertionError, match="gold was lost or made"):
        run(poker_machine(tiny, Counter()), 30, phases=[Phase.generate], report_multiple_bugs=False)


def trader(stage, log):
    """Buys in, spends bait and wins fish, in any order. X is a fault."""

    def win(chips):
        for wager in stage.wagers:
            wager.worth = max(0, wager.worth + chips)
            log(chips=wager.worth)

    def cash_out():
        for wager in stage.wagers:
            wager.settle(wager.worth)
            log(decided=True)

    def spend():
        stage.spend("bait", 2)
        log(spent=2)

    def land():
        stage.timeline.add(0.3)
        stage.grant("fish")
        log(decided=True, fish=1)

    moves = {
        "s": spend,
        "g": land,
        "w": lambda: win(7),
        "l": lambda: win(-9),
        "c": cash_out,
        "x": lambda: 1 / 0,
    }
    for key, move in moves.items():
        stage.ui.button(key, move, key=key)
    stage.ui.button(
        "b", lambda: stage.stake(10) and log(bought=10), key="b", enabled=lambda: not stage.wagers
    )
    stage.on_leave(cash_out)
    stage.on_save(lambda: stage.saved or 1)


def item_machine(world):
    class ItemMachine(RuleBasedStateMachine):
        """`sure` is all that the player should have once the table closes. `open` is the bait at stake."""

        @initialize(bait=st.integers(0, 9))
        def begin(self, bait):
            world.overlays.restore({"version": 1})
            world.inventory.gold, world.inventory.items = 25, {"bait": bait}
            self.sure, self.open, self.chips = Counter(gold=25, bait=bait), 0, 0
            world.heard.clear()
            self.game = Minigame("Trader", lambda stage: trader(stage, self.log))
            world.overlays.catalog._entries.pop("trader", None)

        def log(self, spent=0, fish=0, bought=0, chips=None, decided=False):
            self.chips = bought or self.chips
            if chips is not None:
                self.sure["gold"] += chips - self.chips
                self.chips = chips
            self.sure.update(bait=-spent, fish=fish)
            self.open = 0 if decided else self.open + spent

        @rule(keys=st.lists(st.sampled_from("sssgwlcbbx"), max_size=6), dt=st.sampled_from([0, 0.1, 5]))
        def play(self, keys, dt):
            for key in keys:
                if not world.overlays.is_open:
                    world.open(self.game)
                look(world)
                world.frame(key_events(key), dt)
                if not world.overlays.is_open:
                    self.end(returned=True)

        @rule(resumes=st.booleans())
        def reload(self, resumes):
            snapshot = through_json(world.overlays.snapshot())
            if snapshot["round"] and not resumes:
                snapshot["round"]["name"] = "gone"
            world.overlays.restore(snapshot)
            if not world.overlays.is_open:
                self.end(returned=True)

        @rule()
        def leave(self):
            world.overlays.close()
            self.end(returned=False)

        def end(self, returned):
            self.sure["bait"] += self.open if returned else 0
            self.open = 0
            assert Counter(world.inventory.items, gold=world.inventory.gold) == self.sure
            assert min(self.sure.values()) >= 0
            assert sum(round_.net for round_ in world.heard) == world.inventory.gold - 25

        def teardown(self):
            if hasattr(self, "sure"):
                self.leave()

    return ItemMachine


@pytest.mark.slow
def test_no_fault_or_reload_loses_or_makes_an_item_or_a_chip(tiny):
    run(item_machine(tiny), 40)
    assert any(result.spent for result in tiny.results) and any(result.error for result in tiny.results)


def test_the_machine_catches_items_that_a_fault_keeps(tiny, monkeypatch):
    monkeypatch.setattr(Ledger, "_owe_back", lambda self, items: None)
    with pytest.raises(AssertionError, match="bait"):
        run(item_machine(tiny), 40, phases=[Phase.generate], report_multiple_bugs=False)


# Each game's options, and the keys that move it on.
GAMES = {
    "blackjack": ({"table": "vegas"}, ["5 enter"] * 3 + [*"hssdpnyr"]),
    "holdem": ({"opponents": 1}, ["enter", "enter", "c", "c", "f", "h r", "a r"]),
    "stud": ({}, ["2 enter", "2 enter", *"113f"]),
    "brawl": ({"mode": "staked", "stack": "TH 2S KH TH 2S KH"}, ["1", "enter", "h s", "h s", "h h s"]),
    "wheel": ({}, ["5 enter"]),
    "lockpick": ({"pick_cost": 2}, ["space"]),
    "fishing": ({}, ["space"]),
}


class Fault(esper.Processor):
    def process(self, dt):
        raise RuntimeError("planted")


def round_machine(world, monkeypatch, name, tally):
    (options, keys), recorded, record = GAMES[name], [], Stage.record

    def watch(stage, outcome, *tags):
        recorded.extend([] if stage.practice else [(outcome, set(tags))])
        record(stage, outcome, *tags)

    def autosave():
        for host in hosts:
            host.save()

    # esper holds a handler weakly.
    hosts, world.autosave = [], autosave
    esper.set_handler("minigameChanged", autosave)
    monkeypatch.setattr(Stage, "record", watch)

    class RoundMachine(RuleBasedStateMachine):
        """At each change the host saves its gold and what it has heard. A kill goes back to that."""

        house = None

        def seat(self):
            pass

        def owed(self):
            return 0

        def restore(self, snapshot):
            world.overlays.restore(snapshot)

        @initialize(speed=st.sampled_from(["normal", "instant"]))
        def begin(self, speed):
            world.overlays.restore({"version": 1, "settings": {"speed": speed}})
            world.inventory.gold, world.inventory.items = 1000, {"bait": 99}
            for each in (world.heard, world.results, recorded):
                each.clear()
            self.closed = 0
            self.seat()
            self.save()
            hosts[:] = [self]

        def save(self):
            lists = (world.heard[:], world.results[:], recorded[:])
            held = (world.inventory.gold, dict(world.inventory.items))
            self.saved = (held, lists, self.closed, through_json(world.overlays.snapshot()))

        @rule(
            deck=st.integers(0, 10**6),
            practice=st.sampled_from([False] * 7 + [True]),
            moves=st.lists(
                st.tuples(st.sampled_from(keys), st.sampled_from([0, 0.3, 9, 9])), min_size=3, max_size=8
            ),
        )
        def play(self, deck, practice, moves):
            for move, dt in moves:
                if not world.overlays.is_open:
                    world.open(name, seed=deck, standalone=practice, house=self.house, **options)
                for key in move.split():
                    world.frame([], 9 if world.overlays.is_open and dt else 0)
                    look(world)
                    world.frame(key_events(key), 0)
                # Fishing takes a tenth of a second a frame.
                for _ in range(25 if name == "fishing" and dt > 1 else 1):
                    world.frame([], dt)
                self.each_round_is_heard_once()

        @precondition(lambda self: world.overlays.is_open)
        @rule(how=st.sampled_from(["left", "fault", "killed", "killed", "lost", "reloaded"]))
        def interrupt(self, how):
            stage = world.stage
            tally[how] += not stage.practice and bool(
                stage.wagers or stage.timeline.pending or name == "fishing"
            )
            if how == "left":
                world.overlays.close()
            elif how == "fault":
                stage.world.add_processor(Fault())
                world.tick()
            else:
                if how == "reloaded":
                    self.save()
                (world.inventory.gold, items), lists, self.closed, snapshot = self.saved
                world.inventory.items, (world.heard[:], world.results[:], recorded[:]) = dict(items), lists
                if how == "lost" and snapshot["round"]:
                    snapshot["round"]["resumable"] = False
                self.restore(snapshot)

        @invariant()
        def each_round_is_heard_once(self):
            heard = [(round_.outcome, set(round_.tags)) for round_ in world.heard]
            if world.overlays.is_open:
                assert heard == recorded[: len(heard)], "a round was heard twice, or changed"
                return
            if len(world.results) > self.closed and len(heard) == len(recorded) + 1 and world.heard[-1].net:
                # It closed in mid-round with gold already lost, as to a fee, and the engine ended that round.
                recorded.append((heard[-1][0], set()))
            self.closed, records = len(world.results), world.overlays.records(name)
            assert heard == recorded, "a round was heard twice, or never"
            assert [round_ for result in world.results for round_ in result.rounds] == world.heard
            gold = world.inventory.gold + self.owed()
            assert sum(round_.net for round_ in world.heard) == gold - 1000 == records.net
            assert (records.played, records.staked) == (len(heard), sum(each.staked for each in world.heard))
            assert all("planted" in (result.error or "planted") for result in world.results)
            self.save()

        def teardown(self):
            world.overlays.close()
            hosts.clear()
            if hasattr(self, "saved"):
                self.each_round_is_heard_once()
                tally["rounds"] += len(world.heard)

    return RoundMachine


@pytest.mark.parametrize("name", [entry.name for entry in Catalog().entries()])
@pytest.mark.slow(keep=1)
def test_each_round_is_heard_once_and_the_nets_add_up(tiny, monkeypatch, request, name):
    if name == "brawl":
        tiny.resize((640, 360))
    tally, wanted = Counter(), request.config.getoption("--inputs") // 10 or 10
    machine = round_machine(tiny, monkeypatch, name, tally)
    for number in range(20 + wanted):
        run(machine, 4, number, phases=[Phase.generate])
        if tally["rounds"] >= wanted and len(+tally) == 6:
            return
    pytest.fail(f"the machine did not try everything: {tally}")


@pytest.mark.parametrize("fault", ["lost on leaving", "told again after a kill", "gain not counted"])
@pytest.mark.slow
def test_the_machine_catches_a_planted_fault_in_the_rounds(tiny, monkeypatch, fault):
    resume = RoundLog.resume

    def tell_again(log, saved):
        resume(log, saved)
        log._due += saved.rounds[-1:]

    monkeypatch.setattr(
        *{
            "lost on leaving": (RoundLog, "finish", lambda log: None),
            "told again after a kill": (RoundLog, "resume", tell_again),
            "gain not counted": (RoundKeeper, "note_gain", lambda keeper, tag, gain: None),
        }[fault]
    )
    with pytest.raises(AssertionError, match="1000" if "gain" in fault else "a round was heard twice"):
        machine = round_machine(tiny, monkeypatch, "wheel", Counter())
        run(machine, 30, phases=[Phase.generate], report_multiple_bugs=False)


MOODS = ["willing", "refuses", "raises", "raises late"]


class Till(InventoryComponent):
    """An NPC's wallet. It may refuse, or raise before or after its change; and it saves after each."""

    mood, on_change = "willing", None

    def take(self, amount):
        return self.change(-amount)

    def give(self, amount):
        return self.change(amount)

    def change(self, amount):
        if self.mood == "raises":
            raise RuntimeError("planted")
        if self.mood == "refuses" or self.gold + amount < 0:
            return False
        self.gold += amount
        self.on_change()
        if self.mood == "raises late":
            raise RuntimeError("planted")
        return True


def house_machine(machine, world, kind, first, tally):
    class HouseMachine(machine):
        """Rounds against a bank whose `kind` is "number", "capped", or the mood that a `Till` starts in."""

        def seat(self):
            self.loads, self.is_met = 0, True
            self.total, self.till, self.books = 1000 + first, Till(first), []
            self.till.on_change, self.till.mood = self.save, kind if kind in MOODS else "willing"
            self.start_process()
            world.overlays.reset(house=self.house)

        def start_process(self):
            world.overlays.slot.host.houses = Houses()
            capped = Purse(self.till, "gold", cap=first + 3)
            self.house = House("Marta", bank={"number": first, "capped": capped}.get(kind, self.till))

        def owed(self):
            return world.overlays.snapshot()["owed"]["gold"]

        def save(self):
            super().save()
            snapshot, self.saved_house = self.saved[-1], (self.till.gold, self.total)
            house, round_ = snapshot["houses"]["Marta"], snapshot["round"]
            table = snapshot["owed"]["gold"]
            if round_ and round_["practice"] is None:
                table += sum(round_["worths"]) + round_["owed"]["gold"]
            held = house["gold"] if kind == "number" else self.till.gold
            # The engine would take an assertion here for the wallet's own failure.
            self.books.append((world.inventory.gold, table, house["balance"], held, self.total))
            tally["waiting"] += bool(house["balance"]) and self.till.mood != "willing"

        @invariant()
        def every_save_held_all_the_coins(self):
            for player, table, balance, held, total in self.books:
                assert player + table + balance + held == total, "gold was lost or made"
                assert min(held, held + balance) >= 0, "the bank is below zero"
                assert player + held <= total, "gold was paid that the house still has"
            self.books.clear()

        def restore(self, snapshot):
            self.till.gold, self.total = self.saved_house
            self.start_process()
            # A host that does not give `restore` its house names it at the next opening.
            self.loads += 1
            tally["loads"] += 1
            self.is_met = self.loads % 3
            world.overlays.restore(snapshot, house=self.house if self.is_met else None)

        @precondition(lambda self: kind in MOODS)
        @rule(mood=st.sampled_from(MOODS))
        def change_mood(self, mood):
            self.till.mood = mood

        @precondition(lambda self: kind != "capped" and self.is_met)
        @rule(more=st.sampled_from([1, 60]))
        def top_up(self, more):
            self.total += more
            if kind == "number":
                self.house.bank += more
            else:
                self.till.gold += more
            self.save()

        def teardown(self):
            super().teardown()
            if hasattr(self, "saved"):
                # Once the wallet is willing, nothing stays on the table but what is over its cap.
                self.every_save_held_all_the_coins()
                self.till.mood = "willing"
                world.overlays.request("wheel", house=self.house)
                world.overlays.close()
                held = self.house.bank if kind == "number" else self.till.gold
                left = self.total - world.inventory.gold - held
                assert not self.owed(), "winnings stayed owed"
                assert left == 0 or (left > 0 and kind == "capped" and held == first + 3)

    return HouseMachine


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow(keep=1)
def test_player_table_and_bank_are_constant(tiny, monkeypatch, request, name):
    if name == "brawl":
        tiny.resize((640, 360))
    tally, wanted = Counter(), request.config.getoption("--inputs") // 10 or 5
    rounds = round_machine(tiny, monkeypatch, name, tally)
    for number in range(30 + 2 * wanted):
        kind = ["refuses", "number", "capped", "raises late", "raises"][number % 5]
        first = [45, 120][number % 2]
        run(house_machine(rounds, tiny, kind, first, tally), 2, number, steps=15, phases=[Phase.generate])
        has_waited = tally["waiting"] or name == "fishing"
        # A spin is decided at once, so a kill seldom finds one in play.
        was_killed = tally["loads" if name == "wheel" else "killed"]
        if number >= 3 and tally["rounds"] >= wanted and was_killed and has_waited:
            return
    pytest.fail(f"the machine did not try everything: {tally}")


@pytest.mark.parametrize(
    ("fault", "mood", "words"),
    [
        ((Bank, "available", lambda bank, teller: 10**6), "willing", "below zero"),
        ((Bank, "balance", property(lambda bank: bank._balance)), "willing", "lost or made"),
        ((Houses, "withheld", lambda houses: 0), "refuses", "still has"),
    ],
    ids=["pays more than it has", "saved in mid-transfer", "pays what was refused"],
)
@pytest.mark.slow
def test_the_machine_catches_a_planted_fault_in_the_bank(tiny, monkeypatch, fault, mood, words):
    monkeypatch.setattr(*fault)
    with pytest.raises(AssertionError, match=words):
        rounds = round_machine(tiny, monkeypatch, "wheel", Counter())
        machine = house_machine(rounds, tiny, mood, 6, Counter())
        run(machine, 60, steps=8, phases=[Phase.generate], report_multiple_bugs=False)
