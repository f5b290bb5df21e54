"""The round, as a host hears it from minigames that a modder might write."""

import dataclasses
from functools import partial

import esper
import pygame
import pytest

from backroom import InventoryComponent, Minigame, MinigameOverlayManager, Round
from backroom.testing import HeadlessWorld
from playing import key_down, play, through_json


class Host(HeadlessWorld):
    """Keeps what it hears with its gold, and loads both together."""

    def __init__(self, **options):
        self.heard = []
        super().__init__(size=(128, 72), render=False, on_round=self.note, **options)

    def note(self, round_):
        self.heard.append(round_)

    def save(self):
        held = self.inventory
        return held.gold, dict(held.items), list(self.heard), through_json(self.overlays.snapshot())

    def load(self, save, **listeners):
        self.inventory.gold, items, self.heard[:], snapshot = save
        self.inventory.items = dict(items)
        self.overlays.restore(snapshot, **listeners)

    def sit(self, *moves, resumable=False, leave=None, **options):
        """Open a game whose keys 1, 2, ... make `moves`."""

        def build(stage):
            for key, move in enumerate(moves, 1):
                stage.ui.button(str(key), partial(move, stage), key=str(key))
            if resumable:
                stage.on_save(lambda: stage.saved or 1)
            if leave:
                stage.on_leave(partial(leave, stage))

        self.open(Minigame("Game", build), **options)

    @property
    def nets(self):
        return [round_.net for round_ in self.heard]


@pytest.fixture
def host():
    with Host() as host:
        yield host


def bet(stage):
    stage.stake(10)


def pay(payout):
    return lambda stage: stage.stake(10).settle(payout)


def spin(stage, payout=30):
    wager = stage.stake(10)
    stage.timeline.add(0.1)
    wager.settle(payout)


def spin_and_record(stage):
    spin(stage)
    stage.record("won", "lucky")


def record_in_a_step(stage):
    spin(stage)
    stage.timeline.then(partial(stage.record, "won", "lucky"))


def record_first(stage):
    wager = stage.stake(10)
    stage.timeline.add(0.1)
    stage.record("won", "lucky")
    wager.settle(30)


def record_in_a_tween(stage):
    stage.stake(10).settle(30)
    stage.tween(0.1, lambda progress: None, done=partial(stage.record, "won"))


def spin_twice(stage):
    spin(stage, 0)
    spin(stage, 40)


def fail(stage):
    raise RuntimeError("planted")


WINS = [spin, spin_and_record, record_in_a_step, record_first, record_in_a_tween]


def test_a_round_is_frozen_and_has_all_that_it_took_and_gave(host):
    def deal(stage):
        main, side = stage.stake(10), stage.stake(5, "side")
        main.add(10)
        main.settle(40)
        side.settle(0)
        stage.grant("ruby", 2)
        stage.record("won", "doubled", "natural", "doubled")

    host.sit(deal)
    play(host, "1")
    assert host.heard == [
        Round("game", "won", 25, 15, {"ruby": 2}, ("doubled", "natural"), {"": 20, "side": -5})
    ]
    with pytest.raises(dataclasses.FrozenInstanceError):
        host.heard[0].net = 0


@pytest.mark.parametrize(("payout", "outcome"), [(0, "lost"), (4, "lost"), (10, "pushed"), (25, "won")])
def test_a_game_that_never_records_has_rounds(host, payout, outcome):
    host.sit(pay(payout))
    play(host, "11")
    assert [(each.outcome, each.staked, each.net) for each in host.heard] == [(outcome, 10, payout - 10)] * 2


def test_without_record_a_round_ends_with_its_last_wager(host):
    host.sit(bet, lambda stage: stage.wagers[0].settle(15))
    play(host, "112")
    assert host.heard == []
    play(host, "2")
    assert [(each.staked, each.net) for each in host.heard] == [(20, 10)]


def test_two_bets_in_one_move_are_two_rounds_unless_they_are_recorded_as_one(host):
    host.sit(spin_twice, lambda stage: (spin_twice(stage), stage.record("won")))
    play(host, "12")
    assert host.nets == [-10, 30, 20]


@pytest.mark.parametrize("move", WINS)
def test_a_win_is_one_round_wherever_it_is_recorded(host, move):
    host.sit(move)
    for _ in range(2):
        play(host, "1")
        host.tick(0.3)
    host.overlays.close()
    records = host.overlays.records("game")
    assert host.nets == [20, 20] and list(host.results[0].rounds) == host.heard
    assert (records.played, records.won, records.staked, records.net) == (2, 2, 20, 40)
    assert (records.biggest_win, records.best) == (20, 140)


@pytest.mark.parametrize("move", WINS[:4])
def test_the_host_hears_when_the_result_shows_with_the_gold_and_the_records_up_to_date(host, move):
    seen = []
    host.sit(move, on_round=lambda _: seen.append((host.inventory.gold, host.overlays.records("game").won)))
    host.press("1")
    host.tick(0.05)
    assert seen == []
    host.tick(0.06)
    assert seen == [(120, 1)]


@pytest.mark.parametrize("move", WINS)
def test_leaving_before_the_result_shows_tells_the_round_before_the_closing(host, move):
    order = []
    host.sit(move, on_round=lambda _: order.append("round"), on_close=lambda _: order.append("closed"))
    host.press("1")
    host.overlays.close()
    assert order == ["round", "closed"] and host.nets == [20]


def test_a_round_that_leaving_plays_out_is_heard(host):
    host.sit(bet, leave=lambda stage: (stage.wagers[0].settle(0), stage.record("lost", "folded")))
    play(host, ["1", "escape", "l"])
    assert [(each.net, each.tags) for each in host.heard] == [(-10, ("folded",))]


def test_a_round_needs_no_stake_and_a_prize_is_one(host):
    host.sit(lambda stage: stage.record("lost"), lambda stage: stage.award(7))
    play(host, "112")
    assert [(each.outcome, each.staked, each.net) for each in host.heard] == [("lost", 0, 0)] * 2 + [
        ("won", 0, 7)
    ]


def test_a_fee_is_part_of_the_round_that_it_pays_for(host):
    host.sit(lambda stage: stage.stake(3, "fee", can_win=False).settle(0), pay(20))
    play(host, "1121")
    assert [(each.staked, each.parts) for each in host.heard] == [(16, {"fee": -6, "": 10})]
    host.overlays.close()
    assert host.nets == [4, -3] and host.inventory.gold == 101


def test_a_round_has_the_items_that_it_won_and_no_earlier_gift(host):
    def cast(stage):
        stage.spend("bait")
        stage.record("won")
        stage.grant("fish")

    host.sit(lambda stage: stage.grant("bait"), cast)
    play(host, "12")
    assert [each.items for each in host.heard] == [{"fish": 1}]


def test_the_hands_of_a_buy_in_are_its_rounds_and_cashing_out_is_none(host):
    def win(stage):
        stage.wagers[0].worth += 4
        stage.record("won")

    host.sit(bet, win, leave=lambda stage: stage.wagers[0].settle(stage.wagers[0].worth))
    play(host, "122")
    host.overlays.close()
    assert host.nets == [4, 4] and host.inventory.gold == 108


def test_a_refused_stake_is_no_round_and_no_part_of_the_next(host):
    host.sit(lambda stage: (stage.stake(10).add(5), stage.stake(1000)), pay(0))
    play(host, "12")
    assert [(each.staked, each.net) for each in host.heard] == [(10, -10)]


def test_a_stake_that_is_given_back_after_record_leaves_a_snapshot_that_opens(host):
    host.sit(lambda stage: (bet(stage), stage.record("lost"), stage.stake(1000)), pay(0), resumable=True)
    play(host, "1")
    host.load(host.save())
    host.wait_idle()
    play(host, "2")
    assert [each.staked for each in host.heard] == [0, 10]


def test_a_fault_refunds_the_open_round_and_keeps_those_that_were_decided(host):
    host.sit(lambda stage: (spin_and_record(stage), bet(stage), fail(stage)))
    host.press("1")
    assert "planted" in host.results[0].error and list(host.results[0].rounds) == host.heard
    assert host.nets == [20] and host.inventory.gold == 120 and host.overlays.records("game").played == 1


def test_a_fault_in_mid_round_tells_what_had_been_lost_by_then(host):
    host.sit(lambda stage: (bet(stage), stage.stake(5).settle(0)), fail)
    play(host, "12")
    assert host.nets == [-5] and host.inventory.gold == 95


@pytest.mark.parametrize(("arguments", "words"), [(["win"], "'win'"), (["won", ["a"]], "tags are words")])
def test_a_bad_outcome_or_tag_is_named(host, arguments, words):
    host.sit(lambda stage: stage.record(*arguments))
    host.press("1")
    assert words in host.results[0].error and host.heard == []


def test_practice_has_no_rounds(host):
    host.sit(spin_and_record, spin, standalone=True, resumable=True)
    play(host, "1")
    host.press("2")
    host.load(host.save())
    host.wait_idle()
    assert host.stage.records.played == 2
    host.overlays.close()
    assert host.heard == [] and host.results[0].rounds == () and host.overlays.records("game").played == 0


def test_each_sitting_has_its_own_rounds_and_its_own_listener(host):
    first = []
    host.sit(pay(0), on_round=first.append)
    play(host, ["1", "escape"])
    host.sit(pay(20))
    play(host, ["1", "escape"])
    assert [list(result.rounds) for result in host.results] == [first, host.heard[1:]]
    assert host.nets == [-10, 10]


def test_the_event_carries_the_same_round_and_one_listener_given_twice_hears_once(host):
    events = []

    def handler(round_):
        events.append(round_)

    esper.set_handler("minigameRound", handler)
    host.sit(spin, on_round=host.note)
    play(host, "1")
    assert events == host.heard and len(events) == 1


def test_play_takes_a_listener_for_a_new_game_and_for_a_resumed_one(host):
    def quit_soon():
        frames.append(pygame.event.post(key_down(pygame.K_ESCAPE)))

    frames, fresh, resumed = [], [], []
    host.overlays.play(Minigame("Other", pay(0)), host.screen, present=quit_soon, on_round=fresh.append)
    host.sit(spin_and_record, resumable=True)
    host.press("1")
    host.load(host.save())
    result = host.overlays.play(None, host.screen, present=quit_soon, on_round=resumed.append)
    assert [*fresh, *resumed] == host.heard and list(result.rounds) == resumed and host.nets == [-10, 20]


def test_a_listener_that_is_no_function_of_a_round_is_refused_at_once(host):
    calls = [
        MinigameOverlayManager,
        partial(host.open, "wheel"),
        partial(host.overlays.restore, {"version": 1}),
    ]
    for call in calls:
        for listener in ("note", lambda: None):
            with pytest.raises(TypeError, match="on_round"):
                call(on_round=listener)


class SavingWallet(InventoryComponent):
    def give(self, amount):
        super().give(amount)
        self.save()


@pytest.mark.parametrize("resumable", [False, True])
@pytest.mark.parametrize("move", [*WINS, spin_twice, lambda stage: (pay(0)(stage), pay(40)(stage))])
def test_a_kill_after_any_save_loses_no_round_and_repeats_none(move, resumable):
    """It is saved at every frame, at every change, by the listener and by the wallet."""
    saves, wallet = [], SavingWallet(100)
    with Host(wallet=wallet) as host:

        def save(*_):
            saves.append(host.save())

        wallet.save = save
        esper.set_handler("minigameChanged", save)
        host.sit(move, resumable=resumable, on_round=save)
        saves.clear()
        host.press("1")
        for _ in range(16):
            host.tick()
            save()
        host.overlays.close()
        expected = host.nets
        assert sum(expected) == 20
        for each in saves[:]:
            told = []
            host.load(each, on_round=told.append)
            host.tick(0.05)
            host.overlays.close()
            records = host.overlays.records("game")
            assert (host.nets, wallet.gold) == (expected, 120) and told == host.heard[len(each[2]) :]
            assert (records.played, records.net, records.staked) == (len(expected), 20, 10 * len(expected))
            assert list(host.results[-1].rounds) == host.heard or not each[3]["round"]


def test_a_late_record_is_no_second_round_after_a_reload(host):
    host.sit(pay(30), lambda stage: stage.record("won"), resumable=True)
    play(host, "1")
    host.save_and_resume()
    play(host, "2")
    assert host.nets == [20]


def test_a_resumed_round_keeps_its_stakes_and_the_sitting_its_rounds(host):
    host.sit(pay(0), bet, lambda stage: stage.wagers[0].settle(25), resumable=True)
    play(host, "112")
    host.load(host.save())
    host.wait_idle()
    play(host, ["3", "escape"])
    assert [(each.staked, each.net) for each in host.results[0].rounds] == [(10, -10), (10, -10), (10, 15)]


def test_a_stake_that_a_kill_refunds_is_no_round(host):
    host.sit(bet)
    play(host, "1")
    host.load(host.save())
    assert host.heard == [] and host.inventory.gold == 100 and host.overlays.records("game").played == 0


def test_a_listener_that_closes_leaves_each_round_heard_in_order_before_the_closing(host):
    order = []

    def handler(round_):
        order.append(round_.net)

    esper.set_handler("minigameRound", handler)
    host.sit(spin_twice, on_round=lambda _: host.overlays.close(), on_close=lambda _: order.append("closed"))
    play(host, "1")
    host.tick_until(lambda: host.results)
    assert order == [-10, 30, "closed"] and host.nets == [-10, 30] and host.inventory.gold == 120


@pytest.mark.parametrize("leaves", [False, True])
def test_a_listener_that_raises_keeps_no_round_and_no_save_from_the_others(host, leaves):
    events = []

    def handler(*round_):
        events.append(round_[0].net if round_ else "save")

    host.sit(spin_twice, on_round=fail)
    host.press("1")
    esper.set_handler("minigameRound", handler)
    esper.set_handler("minigameChanged", handler)
    with pytest.raises(RuntimeError, match="planted"):
        host.overlays.close() if leaves else host.frame([], 1)
    assert events == [-10, 30, "save"] and host.overlays.is_open != leaves
    host.overlays.close()
    assert host.nets == [-10, 30] and host.results[0].error is None


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"heard": [1]}, "heard"),
        ({"heard": [-1]}, "heard"),
        ({"open": {}}, "open"),
        ({"kinds": [3]}, "kinds"),
    ],
)
def test_damaged_rounds_in_a_snapshot_are_refused_by_name(host, damage, words):
    host.sit(pay(0))
    play(host, "1")
    snapshot = host.overlays.snapshot()
    snapshot["round"]["rounds"] |= damage
    with pytest.raises(ValueError, match=words):
        host.overlays.restore(snapshot)
    assert host.overlays.is_open
