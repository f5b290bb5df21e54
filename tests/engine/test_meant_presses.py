"""A press counts only for what the player has had time to see, and leaving asks before it costs anything."""

import pytest

from backroom import Minigame
from backroom.testing import HeadlessWorld
from backroom.testing.devices import down_and_up
from minigames.brawl.arena.components import Seat
from minigames.brawl.rules.specials import read_cards
from playing import LOSE, WIN, deal, play, shows
from sitting_down import sit, sitting_of

LOW_CARDS = "2S 9H 3D 8C 2H 2D 2C"


@pytest.fixture
def world():
    with HeadlessWorld(gold=300, size=(640, 360), render=False, strict=True) as world:
        world.overlays.settings.speed = "instant"
        yield world


def presses(world, name, times=1, apart=0.12):
    """Real presses: of a key, of a pad's button, or of the mouse on a label."""
    is_label = name in world.labels()
    down, up = down_and_up(
        "mouse_left" if is_label else name, world.rect(name).center if is_label else (0, 0)
    )
    for event in (*down, *up):
        event.dict.pop("clicks", None)
    for _ in range(times):
        world.send(*down, *up)
        world.tick(apart)


@pytest.mark.parametrize("name", ["Hit", "h", "pad_x"])
@pytest.mark.parametrize(("times", "apart", "total"), [(2, 0.12, 7), (3, 0.3, 7), (3, 0.5, 11), (5, 0.3, 9)])
def test_a_run_of_presses_takes_one_card_until_there_has_been_time_to_see_it(
    world, name, times, apart, total
):
    deal(world, LOW_CARDS)
    presses(world, name, times, apart)
    assert f"You: {total}" in world.texts()


@pytest.mark.parametrize("name", ["Call", "c"])
def test_a_double_call_makes_one_move(world, name):
    sit(world)
    moves = len(sitting_of(world).hand.to_data()["moves"])
    presses(world, name, 2)
    assert [move["seat"] for move in sitting_of(world).hand.to_data()["moves"][moves:]].count(0) == 1


@pytest.mark.parametrize(("after", "gold"), [(0.1, 310), (0.3, 300)])
def test_another_key_counts_once_the_player_could_have_answered(world, after, gold):
    deal(world, WIN)
    presses(world, "s", apart=after)
    presses(world, "enter")
    assert world.inventory.gold == gold


@pytest.mark.parametrize("name", ["enter", "pad_a"])
def test_presses_that_hurry_the_dealer_do_not_stake_again(world, name):
    world.overlays.settings.speed = "normal"
    deal(world, LOSE)
    world.press("s")
    while world.stage.timeline.pending:
        presses(world, name, apart=0.25)
    presses(world, name, 2, apart=0.25)
    assert (world.inventory.gold, world.stage.wagers) == (290, ())


def test_the_press_that_opened_a_minigame_does_not_play_it_too(world):
    world.overlays.request("holdem")
    world.tick(0.1)
    presses(world, "enter", 2)
    assert sitting_of(world).hand is None


def win_brawl(world):
    seat = world.stage.world.first(Seat)
    seat.run.duel.enemy.hp, seat.stack[:] = 1, read_cards("joker")
    play(world, "h")
    return seat


def test_no_extra_a_takes_brawls_prize(world):
    world.open("brawl", mode="campaign")
    play(world, ["1", "1", "enter"])
    seat = win_brawl(world)
    presses(world, "pad_a", 3, apart=0.6)
    assert not seat.run.prizes
    presses(world, "pad_right", apart=0.3)
    presses(world, "pad_a")
    assert len(seat.run.prizes) == 1


def test_two_extra_enters_do_not_stake_on_brawl_again(world):
    world.open("brawl", mode="staked")
    play(world, ["1", *"10", "enter"])
    win_brawl(world)
    presses(world, "enter", 3, apart=0.25)
    assert (world.inventory.gold, world.stage.wagers) == (310, ())


def test_quick_presses_on_what_has_not_changed_all_count(world):
    world.open("blackjack", stack=LOSE)
    presses(world, "+5", 3, apart=0.05)
    presses(world, "enter", apart=0)
    assert world.inventory.gold == 285


def test_a_button_that_is_made_anew_for_each_press_can_be_hammered(world):
    def build(stage):
        def push():
            stage.value = (stage.value or 0) + 1
            stage.ui.clear()
            stage.ui.button("Push", push, key="x")

        stage.ui.button("Push", push, key="x")

    world.open(Minigame("Arm", build))
    presses(world, "x", 5, apart=0.05)
    assert world.stage.value == 5


def test_the_keypad_presses_a_digits_button(world):
    world.open("stud")
    play(world, [*"10", "enter", "[2]"])
    assert world.inventory.gold == 270


def test_the_escape_after_the_one_that_closes_help_asks_before_it_plays_the_hand_out(world):
    deal(world, LOSE)
    world.press("f1")
    presses(world, "escape", 2)
    assert shows(world, "you stand with 10 gold at stake") and world.stage.wagers
    play(world, ["enter"])
    assert world.enabled("Hit")


@pytest.mark.parametrize(
    ("cost", "words"),
    [(lambda stage: stage.stake(7), "7 gold on the table"), (lambda stage: stage.spend("bait"), "1 × Bait")],
)
def test_any_minigame_asks_while_something_is_at_stake_but_close_does_not(world, cost, words):
    world.inventory.give_item("bait")
    world.open(Minigame("Bare", lambda stage: stage.on_leave(lambda: [w.settle(0) for w in stage.wagers])))
    cost(world.stage)
    world.press("escape")
    assert shows(world, words)
    world.overlays.close()
    assert not world.overlays.is_open


@pytest.mark.parametrize(("wait", "summary"), [(0, "Your last hand won 10 gold."), (1, "")])
def test_the_summary_is_of_a_result_that_has_not_begun_to_show(world, wait, summary):
    deal(world, WIN)
    world.overlays.settings.speed = "normal"
    world.press("s")
    world.tick_until(lambda: not wait or "YOU WIN!" in world.texts())
    assert world.stage.timeline.pending
    world.press("escape")
    assert world.results[0].summary.partition(" Your 19")[0] == summary
