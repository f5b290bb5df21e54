import esper
import pytest

from backroom import InventoryComponent, Minigame, format_amount
from backroom.testing import HeadlessWorld
from playing import LOSE, WIN, deal, leave, play, shows, through_json

EMPTY = Minigame("Empty", lambda stage: None)


class Flaky(InventoryComponent):
    """Raises in the method named by `fails`, before or after doing its work."""

    fails, after = None, False

    def _run(self, name, *args):
        if self.fails == name and not self.after:
            raise OSError("the bank is down")
        done = getattr(super(), name)(*args)
        if self.fails == name:
            raise OSError("the bank is down")
        return done

    def take(self, amount):
        return self._run("take", amount)

    def give(self, amount):
        return self._run("give", amount)

    def give_item(self, item, count):
        return self._run("give_item", item, count)


@pytest.fixture
def flaky():
    with HeadlessWorld(wallet=Flaky(100), size=(640, 360)) as world:
        yield world


def test_a_wager_pays_exactly_once(world):
    world.open(EMPTY)
    wager = world.stage.stake(10)
    assert (world.inventory.gold, world.stage.wagers) == (90, (wager,))
    assert wager.settle(20) and not wager.settle(20)
    assert (world.inventory.gold, world.stage.wagers) == (110, ())


@pytest.mark.parametrize("amount", [True, 1.5, "10", -1, None])
def test_only_whole_numbers_are_amounts(world, amount):
    world.open(EMPTY)
    wager, inventory = world.stage.stake(10), world.inventory
    for call in (world.stage.stake, wager.settle, inventory.take, inventory.give, InventoryComponent):
        with pytest.raises(ValueError, match="whole number"):
            call(amount)
    assert inventory.gold == 90 and wager.is_open


def test_a_stake_of_nothing_is_refused(world):
    world.open(EMPTY)
    with pytest.raises(ValueError, match="at least 1"):
        world.stage.stake(0)


def test_a_closed_stage_can_move_no_gold(world):
    world.open(EMPTY)
    stage, wager = world.stage, world.stage.stake(10)
    world.overlays.restore({"version": 1})
    wager.settle(1000)
    with pytest.raises(RuntimeError, match="closed"):
        stage.stake(5)
    assert world.inventory.gold == 90


def test_an_uncovered_stake_is_shown_and_earlier_wagers_stay_open(world):
    world.open(Minigame("Greedy", lambda stage: stage.ui.button("Stake", lambda: stage.stake(60))))
    world.click("Stake")
    world.click("Stake")
    assert shows(world, "that takes 60, and you have 40") and len(world.stage.wagers) == 1


def test_a_payout_waits_for_the_animation_queued_before_it(world):
    world.open(EMPTY)
    wager = world.stage.stake(10)
    world.stage.timeline.add(1)
    wager.settle(30)
    world.stage.grant("ruby", 2)
    world.tick(0.9)
    assert (world.inventory.gold, world.inventory.items) == (90, {})
    world.tick(0.2)
    assert (world.inventory.gold, world.inventory.items) == (120, {"ruby": 2})


def test_leaving_plays_out_an_animation_that_was_to_settle(world):
    world.open(EMPTY)
    wager = world.stage.stake(10)
    world.stage.timeline.add(5, done=lambda: wager.settle(0))
    leave(world)
    assert (world.inventory.gold, world.results[0].error) == (90, None)


def test_back_asks_first_when_the_minigame_has_a_warning(world):
    world.open(Minigame("Wary", lambda stage: stage.confirm_leave(lambda: "You will lose.")))
    world.press("escape")
    assert "You will lose." in world.texts()
    world.click("Stay")
    world.press("escape")
    world.click("Leave")
    assert not world.overlays.is_open


def fail(*_):
    raise KeyError("planted")


class Failing(esper.Processor):
    process = fail


@pytest.mark.parametrize(
    "plant",
    [
        fail,
        lambda stage: stage.world.add_processor(Failing()),
        lambda stage: stage.ui.button("Go", fail),
        lambda stage: stage.ui.label(fail),
        lambda stage: stage.timeline.add(0.1, done=fail),
        lambda stage: stage.on_leave(fail),
        lambda stage: stage.on_save(fail),
        lambda stage: stage.world.on("input", fail),
    ],
    ids=["build", "processor", "button", "label", "animation", "leave", "save", "input"],
)
def test_a_fault_closes_refunds_and_logs_and_the_host_plays_on(world, plant, caplog):
    home = esper.current_world
    world.open(Minigame("Faulty", lambda stage: (stage.stake(30), plant(stage))))
    world.press("enter")
    world.overlays.snapshot()
    world.overlays.close()
    [result] = world.results
    assert (
        "KeyError: 'planted'" in result.error
        and "Traceback" in caplog.text
        and "Traceback" not in result.summary
    )
    assert (world.inventory.gold, result.gold, esper.current_world) == (100, 0, home)


def test_a_wager_left_open_on_leaving_is_a_fault(world):
    world.open(Minigame("Careless", lambda stage: stage.stake(30)))
    leave(world)
    assert "still open" in world.results[0].error and world.inventory.gold == 100


def test_a_fault_does_not_undo_what_was_settled(world):
    def build(stage):
        stage.timeline.add(1, done=fail)
        stage.stake(30).settle(5)

    world.open(Minigame("Late", build))
    world.wait_idle()
    assert world.results[0].error and world.inventory.gold == 75


def test_the_wallet_is_called_in_the_hosts_context(world):
    seen = set()
    world.inventory.take = lambda amount: seen.add(esper.current_world) or True
    deal(world, WIN)
    assert seen == {esper.current_world}


@pytest.mark.parametrize("after", [False, True])
def test_a_wallet_that_raises_leaves_no_stake_half_taken(flaky, after):
    flaky.inventory.fails, flaky.inventory.after = "take", after
    deal(flaky, WIN)
    assert flaky.inventory.gold == 100 and shows(flaky, "Nothing was lost") and flaky.enabled("Deal")


def test_a_wallet_that_raises_is_no_way_out_of_a_losing_hand(flaky):
    deal(flaky, LOSE, table="vegas")
    flaky.inventory.fails = "take"
    play(flaky, ["d", "escape", "l"])
    assert flaky.inventory.gold == 90 and "the bank is down" in flaky.results[0].error


@pytest.mark.parametrize("after", [False, True])
def test_winnings_that_the_wallet_fails_to_take_are_paid_later_and_once(flaky, after):
    deal(flaky, WIN)
    flaky.inventory.fails, flaky.inventory.after = "give", after
    play(flaky, ["s", "escape"])
    flaky.overlays.restore(through_json(flaky.overlays.snapshot()))
    flaky.inventory.fails = None
    flaky.open("wheel")
    flaky.press("escape")
    assert flaky.inventory.gold == 110 and sum(result.gold for result in flaky.results) == 10


@pytest.mark.parametrize(
    ("amount", "shown"),
    [
        (0, "0"),
        (999_999_999, "999,999,999"),
        (3_259_999_999, "3.25 billion"),
        (10**14, "100 trillion"),
        (10**15, "1.00e15"),
    ],
)
def test_amounts_stay_short_and_are_never_rounded_up(amount, shown):
    assert format_amount(amount) == shown


def test_a_second_payout_waits_for_its_own_animation(world):
    world.open(EMPTY)
    for payout in (20, 50):
        wager = world.stage.stake(10)
        world.stage.timeline.add(1)
        wager.settle(payout)
    world.tick(1.5)
    assert world.inventory.gold <= 100
    world.tick(0.6)
    assert world.inventory.gold == 150
