"""The result card, as a modder uses it: one call, and no texts."""

import pytest

from backroom import BetField, Minigame, Purse, ResultCard, ResultWords, Round, Theme, celebrate, describe_net
from backroom.testing import HeadlessWorld, check_minigame
from looking import contrast_faults, layout_faults, most_coins
from playing import play, shows

PLACES = [{}, {"at": (640, 560), "compact_at": (256, 250)}]


def slots(payout, *, side=None, prize=None, describe=None, **card):
    """F stakes 10, and 5 on the side if `side` is what that pays."""

    def build(stage):
        def pull():
            wagers = [(stage.stake(10), payout), *([] if side is None else [(stage.stake(5, "pair"), side)])]
            stage.timeline.add(0.3)
            for wager, paid in wagers:
                wager.settle(paid)
            if prize:
                stage.grant(prize, 2)

        stage.ui.allow_compact()
        stage.ui.button("Pull", pull, key="f")
        ResultCard(stage, describe, on_new_round=pull, **card)

    return Minigame("Slots", build)


@pytest.fixture
def world():
    with HeadlessWorld(size=(640, 360), strict=True, render=False) as world:
        yield world


@pytest.mark.parametrize(
    ("payout", "title", "figure", "sound"),
    [
        (0, "YOU LOSE!", "−10 gold", "lose"),
        (10, "PUSH!", "Your stake comes back", "push"),
        (20, "YOU WIN!", "+10 gold", "win"),
        (50, "BIG WIN!", "+40 gold", "natural"),
        (5010, "HUGE WIN!", "+5,000 gold", "natural"),
    ],
)
def test_it_shows_the_net_once_the_animation_has_ended(world, payout, title, figure, sound):
    world.open(slots(payout))
    world.press("f")
    world.tick(0.2)
    assert not {title, figure} & set(world.texts()) and sound not in world.sounds
    world.wait_idle()
    assert {title, figure} <= set(world.texts()) and world.sounds.count(sound) == 1


def test_one_call_with_no_arguments_gives_a_dialog_that_closes(world):
    def build(stage):
        stage.ui.button("Flip", lambda: stage.stake(5).settle(10), key="f")
        ResultCard(stage)

    world.open(Minigame("Flip", build))
    for key in ("enter", "escape"):
        play(world, "f")
        assert "+5 gold" in world.texts() and "Close" in world.labels()
        play(world, [key])
        assert "+5 gold" not in world.texts() and world.enabled("Flip")


@pytest.mark.parametrize("place", PLACES)
def test_new_round_takes_the_card_down_and_plays_again(world, place):
    world.open(slots(20, **place))
    play(world, "f")
    world.press("enter")
    assert "YOU WIN!" not in world.texts() and world.inventory.gold == 100
    world.wait_idle()
    assert world.texts().count("YOU WIN!") == 1 and world.inventory.gold == 120


def test_the_parts_are_itemised_under_one_figure(world):
    world.open(slots(20, side=0, prize="ruby", describe=lambda round_: f"Staked {round_.staked}"))
    play(world, "f")
    assert {"Staked 15", "+5 gold  ·  +2 Ruby", "Bet +10  ·  pair −5"} <= set(world.texts())


def test_a_minigames_own_words_replace_the_title_and_the_parts_after_its_banner(world):
    words = ResultWords("Three sevens", "SEVENS!", "JACKPOT", [("Line", 30), ("Bonus", 0)])
    world.open(slots(40, describe=lambda round_: words))
    world.press("f")
    world.tick_until(lambda: "JACKPOT" in world.texts())
    assert "SEVENS!" not in world.texts()
    world.wait_idle()
    assert {"SEVENS!", "Three sevens", "+30 gold", "Line +30  ·  Bonus even"} <= set(world.texts())


def test_it_speaks_of_the_hosts_money_and_of_no_item_that_the_wallet_cannot_hold():
    with HeadlessWorld(wallet=Purse({"cash": 50}, "cash"), currency="credits", render=False) as world:
        world.open(slots(20, prize="ruby"))
        play(world, "f")
        assert "+10 credits" in world.texts() and not shows(world, "Ruby")


@pytest.mark.parametrize("place", PLACES)
def test_a_broke_player_is_told_so_and_offered_only_leave(world, place):
    world.inventory.gold = 10
    world.open(slots(0, **place))
    play(world, "f")
    assert shows(world, "too little left") and not {"New Round", "Close"} & set(world.labels())
    world.press("enter")
    assert world.results[0].gold == -10


def test_a_player_who_staked_their_last_coin_and_won_is_not_broke(world):
    world.inventory.gold = 10
    world.open(slots(20))
    play(world, "f")
    assert "New Round" in world.labels() and not shows(world, "too little")


def test_a_player_below_the_least_bet_is_broke(world):
    def build(stage):
        stage.ui.add(BetField(stage, lambda bet: stage.stake(bet).settle(0)))
        ResultCard(stage)

    world.open(Minigame("Sink", build, options={"min_bet": 10}))
    world.type("95\n")
    world.wait_idle()
    assert shows(world, "too little left") and "Leave" in world.labels()


def test_a_game_that_costs_nothing_goes_on_for_a_player_with_no_gold(world):
    def build(stage):
        stage.ui.button("Solve", solve := lambda: stage.record("won"), key="f")
        ResultCard(stage, on_new_round=solve)

    world.inventory.gold = 0
    world.open(Minigame("Puzzle", build))
    play(world, "f")
    assert "New Round" in world.labels() and "Leave" not in world.labels()


def test_practice_has_the_card_and_a_broke_player_can_reset_the_funds(world):
    world.open(slots(0), standalone=True)
    play(world, "f")
    assert "YOU LOSE!" in world.texts()
    play(world, ["enter"] * 9)
    assert "Leave" in world.labels()
    world.click("Reset Funds")
    world.wait_idle()
    assert world.enabled("New Round") and not shows(world, "too little")


def test_the_celebration_grows_with_the_win_and_reduced_motion_has_no_coins(world):
    def coins(payout):
        world.open(slots(payout))
        world.press("f")
        most = most_coins(world, 3)
        world.overlays.close()
        return most

    assert 0 == coins(0) == coins(10) < coins(20) < coins(60) < coins(5010)
    world.overlays.settings.reduced_motion = True
    assert coins(5010) == 0


def test_the_figure_and_the_celebration_work_without_the_card(world):
    def build(stage):
        label = stage.ui.label("")
        stage.ui.button("Flip", lambda: stage.stake(5).settle(1505), key="f")
        stage.world.on(Round, lambda round_: setattr(label, "text", describe_net(stage, round_.net)))
        stage.world.on(Round, lambda round_: celebrate(stage, round_))

    world.open(Minigame("Flip", build))
    world.press("f")
    assert most_coins(world, 1) and "+1,500 gold" in world.texts() and "natural" in world.sounds


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    ("size", "theme"), [((1280, 720), None), ((320, 180), Theme.pixel()), ((256, 180), None)]
)
@pytest.mark.parametrize("payout", [0, 10**9])
def test_it_fits_and_can_be_read_on_any_surface(size, theme, place, payout):
    with HeadlessWorld(gold=15, size=size, theme=theme, strict=True, render=False) as world:
        world.open(slots(payout, side=0, prize="ruby", describe=lambda round_: "Three sevens", **place))
        world.press("f")
        for _ in range(4):
            world.frame([], 9)
        assert shows(world, "+2 Ruby") and layout_faults(world) == []
        assert size[0] < 640 or contrast_faults(world) == []


@pytest.mark.parametrize("place", PLACES)
def test_random_input_finds_no_fault(place):
    assert check_minigame(slots(12, side=0, **place), inputs=120) == []


def test_a_describe_that_takes_no_round_is_refused_by_name(world):
    with pytest.raises(TypeError, match="describe"):
        world.open(slots(0, describe=lambda: "Nothing"))
