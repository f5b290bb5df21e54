"""The wallet lacks only what is in the pot, however the visit ends."""

from random import Random

import pytest

from looking import layout_faults
from minigames.holdem.rules.events import Acted, BlindPosted
from minigames.holdem.table.commentary import Commentary
from minigames.holdem.table.components import MiddleOnShow
from playing import play, shows, through_json
from sitting_down import ACES_WIN, KINGS_LOSE, settle, sit, sitting_of


@pytest.mark.parametrize(("typed", "words"), [(19, "smallest buy-in here is 20"), (201, "at most 200")])
def test_a_buy_in_outside_the_limits_is_refused(world, typed, words):
    sit(world, chips=typed)
    assert shows(world, words) and (world.inventory.gold, world.stage.wagers) == (300, ())


def test_a_player_who_cannot_afford_a_seat_is_told(world):
    world.inventory.gold = 19
    world.open("holdem")
    assert shows(world, "A seat takes 20 gold, and you have 19.") and "Sit Down" not in world.labels()


def test_the_player_tops_up_between_hands_and_cashes_out(world):
    sit(world, KINGS_LOSE)
    assert world.inventory.gold == 299 and "Top Up" not in world.labels()
    play(world, [*"cccct", *"500", "enter"])
    assert sitting_of(world).chips == 98
    play(world, [*"52", "enter"])
    assert (world.inventory.gold, sitting_of(world).chips) == (298, 150) and "150" in world.texts()
    play(world, ["escape"])
    result = world.results[0]
    assert (result.gold, result.summary) == (-2, "You cashed out 150 gold, and are down 2.")


def test_a_bust_player_buys_in_again(world):
    sit(world, KINGS_LOSE)
    play(world, "ar")
    assert shows(world, "You are out of chips") and not world.stage.wagers
    play(world, ["enter", *"40", "enter"])
    assert (world.inventory.gold, sitting_of(world).hand.starting_stacks) == (198, (40, 300))


def test_leaving_in_mid_hand_asks_and_then_folds(world):
    sit(world)
    play(world, [*"pr", "escape"])
    assert shows(world, "You lose the 6 that you have bet, and keep 94.")
    play(world, ["enter"])
    assert sitting_of(world).in_hand
    play(world, ["escape", "l"])
    assert (world.inventory.gold, world.overlays.records("holdem").played) == (294, 1)


def test_leaving_asks_even_before_the_cards_have_landed(world):
    sit(world)
    play(world, "f")
    world.overlays.settings.speed = "normal"
    world.type("\n")
    world.press("escape")
    assert shows(world, "Your bets so far stand.")


@pytest.mark.parametrize(("stack", "gold"), [(ACES_WIN, 400), (KINGS_LOSE, 200)])
def test_leaving_when_all_in_plays_the_hand_out_and_the_warning_tells_nothing(world, stack, gold):
    sit(world, stack)
    world.overlays.settings.speed = "normal"
    world.type("ar")
    world.tick(0.1)
    world.press("escape")
    assert shows(world, "You are all in.") and world.inventory.gold == 200
    world.press("l")
    settle(world)
    assert world.inventory.gold == gold


@pytest.mark.parametrize(
    ("stack", "keys", "gold"), [(KINGS_LOSE, "ar", 200), (ACES_WIN, "ar", 400), (ACES_WIN, "pr", 300)]
)
@pytest.mark.parametrize(
    ("mishap", "error"), [("fault", ZeroDivisionError), ("lost", RuntimeError), ("damaged", ValueError)]
)
def test_a_mishap_in_mid_animation_pays_a_decided_hand_and_refunds_an_open_one(
    world, monkeypatch, mishap, error, stack, keys, gold
):
    sit(world, stack)
    world.overlays.settings.speed = "normal"
    world.type(keys)
    snapshot = through_json(world.overlays.snapshot())
    snapshot["round"]["name" if mishap == "lost" else "state"] = "gone"
    monkeypatch.setattr(Commentary, "process", lambda self, dt: 1 / 0)
    with pytest.raises(error):
        if mishap != "fault":
            world.overlays.restore(snapshot)
        world.tick()
    assert not world.overlays.is_open and world.inventory.gold == gold


def test_leaving_and_coming_back_dodges_no_blind(world):
    buttons = []
    for _ in range(3):
        world.open("holdem", opponents=2, seed=1)
        play(world, ["enter"])
        buttons.append(sitting_of(world).hand.button)
        world.overlays.close()
    assert sorted(buttons) == [0, 1, 2] and world.inventory.gold == 297


def test_practice_leaves_the_wallet_alone_and_gives_new_chips(world):
    sit(world, KINGS_LOSE, standalone=True)
    play(world, "ar")
    assert not layout_faults(world)
    world.click("Reset Funds")
    settle(world)
    assert "Sit Down" in world.labels() and (world.stage.gold, world.inventory.gold) == (100, 300)


def test_at_no_frame_does_the_wallet_lack_more_than_the_hands_pot_holds_of_it(world):
    world.overlays.settings.speed, random = "normal", Random(4)
    world.open("holdem", seed=3)
    world.type("200\n")
    before = 300
    for _ in range(40):
        hand = sitting_of(world).hand
        put_in = sum(
            event.amount if isinstance(event, BlindPosted) else event.paid
            for event in hand.events
            if isinstance(event, BlindPosted | Acted) and event.seat == 0
        )
        while world.stage.timeline.pending and world.stage.world.first(MiddleOnShow).net is None:
            assert world.inventory.gold == before - put_in
            world.frame([], 0.5)
        world.wait_idle()
        if hand.is_over:
            assert world.inventory.gold == 300 + sitting_of(world).net
            before = world.inventory.gold
        world.press("enter" if hand.is_over else random.choice("ccccf"))
    assert world.stage.records.played > 5


def test_chips_that_the_host_has_taken_from_the_wallet_leave_the_table(world):
    sit(world)
    play(world, "f")
    world.inventory.gold = 30
    play(world, ["enter"])
    assert sitting_of(world).hand.starting_stacks[0] == 30


def test_a_top_up_is_limited_to_the_gold_that_is_not_in_play(world):
    world.inventory.gold = 120
    sit(world)
    play(world, "ft")
    assert shows(world, "You have 99 at the table, and can add up to 20.")


def test_the_opponents_keep_their_stacks_and_what_they_have_noticed_but_not_from_practice(world):
    sit(world)
    play(world, "ar")
    left = sitting_of(world).to_data()
    world.overlays.close()
    sit(world, KINGS_LOSE, standalone=True)
    assert sitting_of(world).hand.starting_stacks == (100, 200)
    play(world, "ar")
    world.overlays.close()
    world.overlays.restore(through_json(world.overlays.snapshot()))
    world.open("holdem", opponents=1)
    back = sitting_of(world)
    assert (back.stacks[1], back.to_data()["habits"], back.memory.button) == (100, left["habits"], 0)


def test_a_save_between_hands_does_not_foretell_the_next(world):
    world.open("holdem", opponents=1)
    play(world, ["enter"])
    while sitting_of(world).in_hand:
        play(world, "f")
    slot, holes = through_json(world.overlays.snapshot()), set()
    for _ in range(3):
        world.overlays.restore(slot)
        world.wait_idle()
        play(world, ["enter"])
        holes.add(sitting_of(world).hand.holes)
    assert len(holes) == 3
