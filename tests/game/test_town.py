import pygame
import pytest

from backroom_town.world.components import Coin, Daytime
from looking import contrast_faults, layout_faults
from minigames.lockpick import Lock
from playing import ARROW, LOSE, WIN, click_at, key_down, leave, pad, play, shows
from virtual_pad import virtual_pad


@pytest.fixture
def town(launch):
    town = launch(WIN)
    town.click("Play")
    return town


def go(town, spot, until):
    town.send(*click_at((spot[0] / 2, spot[1] / 2)))
    for _ in range(300):
        town.frame([], 0.05)
        if until():
            return
    pytest.fail(f"never got to {spot}")


def daytime(town):
    return town.game.world.get_component(Daytime)[0][1].seconds


def test_a_won_hand_leaves_the_player_back_in_the_shop_with_gold_and_an_arrow(at_table):
    town = at_table(WIN)
    paused_at = daytime(town)
    play(town, ["s", "escape"])
    assert {"Gold: 110", "Arrows: 1", "Play Blackjack"} <= set(town.texts()) and "Paused" not in town.texts()
    assert daytime(town) == paused_at and not town.overlays.try_open()
    town.press("escape")
    assert "Talk" in town.labels() and daytime(town) > paused_at


def test_the_shop_says_how_a_hand_that_was_left_ended(at_table):
    town = at_table(LOSE)
    leave(town)
    assert shows(town, "and lost 10 gold. The dealer's 19 beats your 17.") and town.inventory.gold == 90


def test_a_key_held_at_opening_is_not_stuck_afterwards(town):
    town.walk_to_shop()
    town.press("e")
    town.send(key_down(pygame.K_a, scancode=pygame.KSCAN_A))
    town.click("Play Blackjack")
    play(town, ["escape", "escape"])
    before = town.game.town.body.at.copy()
    town.tick(0.3)
    assert town.game.town.body.at == before


def test_escape_pauses_and_resumes(town):
    town.press("escape")
    stopped = daytime(town)
    town.tick(0.1)
    assert "Paused" in town.texts() and daytime(town) == stopped
    town.click("Main Menu")
    assert town.labels() == ["Continue", "New Game", "Minigames", "Settings", "Quit"]
    town.click("Quit")
    assert not town.game.running


def test_back_from_the_standalone_screen_returns_to_the_select_menu(launch):
    town = launch(WIN)
    town.click("Minigames")
    town.click("Blackjack")
    town.wait_idle()
    town.type("50\n")
    play(town, ["tab", "s"])
    town.wait_idle()
    town.click("Back")
    assert "Wheel of Fortune" in town.labels() and (town.inventory.gold, town.inventory.items) == (100, {})


def test_the_terminal_opens_above_the_shop_and_gives_it_back(town):
    town.walk_to_shop()
    town.press("e")
    town.type("`blackjackMinigame load\n")
    town.wait_idle()
    assert "Chips: 100" in town.texts()
    town.press("escape")
    assert "Play Blackjack" in town.labels() and town.overlays.paused


def test_the_hint_shows_until_the_player_has_found_the_shop(town):
    assert shows(town, "Walk with")
    town.walk_to_shop()
    play(town, ["e", "escape"])
    assert not shows(town, "Walk with")


def test_a_broke_player_finds_coins_and_a_rich_one_does_not(town):
    def collect():
        before = town.inventory.gold
        spot = town.game.world.get_component(Coin)[0][1].spot
        go(town, town.game.town.map.spots["coins"][spot], lambda: town.inventory.gold > before)

    while town.game.world.get_component(Coin):
        collect()
    town.frame([], 5)
    assert town.inventory.gold == 115 and not town.game.world.get_component(Coin)
    town.inventory.gold = 0
    town.frame([], 5)
    town.inventory.gold or collect()
    assert town.inventory.gold == 5


def test_the_chest_opens_only_if_its_lock_is_picked_and_stays_open(town, launch):
    go(town, town.game.town.map.spots["chests"][1], lambda: town.overlays.is_open)
    gold = town.inventory.gold
    play(town, ["escape"])
    assert shows(town, "stays shut")
    town.press("e")
    lock = town.stage.world.get_processor(Lock)
    for _ in range(3):
        while abs(lock.position - lock.notch) > lock.slack:
            town.frame([], 0.05)
        play(town, ["space"])
    town.tick()
    assert town.inventory.gold == gold + 25 and "Pick lock" not in town.labels()
    assert not shows(town, "stays shut")
    town.game.close()
    del town.game
    again = launch()
    again.click("Continue")
    assert again.inventory.gold == gold + 25 and "Pick lock" not in again.labels()


def test_the_shop_can_be_reached_by_mouse_alone(town):
    x, y = town.game.town.map.spots["tobin"]
    go(town, (x, y - 30), lambda: "Play Blackjack" in town.labels())
    assert town.overlays.paused


def test_the_main_job_can_be_done_by_gamepad_alone(launch):
    town = launch(WIN)
    pad(town, "a")
    town.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=1, value=-1.0))
    town.tick(0.6)
    town.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=1, value=0.0))
    pad(town, "a", "a", "up", "a", "down", "a", "y", "b", "b")
    assert town.inventory.count(ARROW) == 1 and "Talk" in town.labels()


def test_walls_stop_the_player(town):
    town.send(key_down(pygame.K_UP))
    for _ in range(80):
        town.frame([], 5)
    assert town.game.town.map.is_free(town.game.town.body.at) and town.game.town.body.at.y < 300


@pytest.mark.parametrize("size", [(640, 360), (1280, 960)])
def test_the_menus_are_whole_and_legible(launch, size):
    town, faults = launch(size=size), {}
    for step in (
        "Minigames",
        "Back",
        "Settings",
        "Close",
        "Play",
        "shop",
        "Leave",
        "Menu",
        "Main Menu",
        "New Game",
    ):
        if step == "shop":
            town.walk_to_shop()
            town.press("e")
        else:
            town.click(step)
        faults[step] = layout_faults(town) + (contrast_faults(town) if size[0] > 640 else [])
    assert not any(faults.values()), faults


def test_a_pad_walks_and_pauses_however_it_numbers_its_buttons(launch):
    town = launch()
    town.click("Play")
    with virtual_pad(town, "a:b1,b:b2,start:b9,dpleft:b15,lefttrigger:b6,righttrigger:b7") as pad:
        before = town.game.town.body.at.x
        pad.button(15, 1)
        town.tick(0.2)
        pad.button(15, 0)
        pad.tap(7)
        assert town.game.town.body.at.x < before - 20 and "Resume" not in town.labels()
        pad.tap(9)
        assert "Resume" in town.labels()
