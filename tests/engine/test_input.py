import pygame
import pytest
from pygame._sdl2 import controller

from backroom import Minigame, MinigameOverlayInputComponent, MinigameOverlayManager
from backroom.testing import HeadlessWorld
from playing import NATURAL, click_at, deal, key_down, key_up
from virtual_pad import virtual_pad

EMPTY = Minigame("Empty", lambda stage: None)
ELEVEN = "5S TH 4D 9C 2H"
LOGITECH = "a:b1,b:b2,x:b0,y:b3,back:b8,start:b9,dpup:h0.1,dpdown:h0.4,leftx:a0,lefty:a1"
TRIGGERS = "a:b0,leftx:a0,lefty:a1,rightx:a2,lefttrigger:a4,righttrigger:a5"


def listening(world):
    heard = []
    world.open(Minigame("Bare", lambda stage: stage.world.on("input", heard.append)))
    return heard


def keys(events, kind):
    return [event.key for event in events if event.type == kind]


def three_buttons(stage):
    for name in ("One", "Two", "Three"):
        stage.ui.button(name, lambda name=name: stage.close(name))


@pytest.mark.parametrize(("mapping", "west"), [("a:b0,b:b1,x:b3,y:b2", 3), (LOGITECH, 0), (None, 2)])
def test_the_west_button_hits_however_the_pad_numbers_it(world, mapping, west):
    with virtual_pad(world, mapping) as pad:
        deal(world, ELEVEN)
        pad.tap(west)
        assert "You: 11" in world.texts()


@pytest.mark.parametrize(
    ("down", "push"),
    [
        ("b16", lambda pad: pad.tap(16)),
        ("h0.4", lambda pad: (pad.hat(4), pad.hat(0))),
        ("+a3", lambda pad: (pad.axis(3, 1), pad.axis(3, 0))),
    ],
)
def test_the_d_pad_moves_the_focus_be_it_buttons_a_hat_or_an_axis(world, down, push):
    with virtual_pad(world, f"a:b1,b:b2,dpdown:{down}") as pad:
        world.open(Minigame("Three", three_buttons))
        push(pad)
        pad.tap(1)
        assert world.results[0].value == "Two"


def test_start_and_select_open_settings_and_help(world):
    with virtual_pad(world, LOGITECH) as pad:
        world.open(EMPTY)
        pad.tap(9)
        assert "Reduced motion" in world.texts()
        pad.tap(8)
        assert "How to play" in world.texts()


def test_the_host_gets_only_the_raw_events_that_it_got_before(world):
    with virtual_pad(world, LOGITECH) as pad:
        world.open(EMPTY)
        pad.tap(2)
        pad.tap(0)
        assert not world.overlays.is_open and not controller.get_init()
        names = {pygame.event.event_name(event.type) for event in world.host_events}
        assert "JoyButtonDown" in names and not [name for name in names if "Controller" in name]


def test_a_pad_that_the_host_opened_as_a_controller_acts_once_and_stays_open(world):
    with virtual_pad(world, LOGITECH) as pad:
        controller.init()
        theirs = controller.Controller(0)
        world.overlays.settings.speed = "instant"
        deal(world, f"{ELEVEN} 3C")
        pad.tap(0)
        assert "You: 11" in world.texts()
        world.overlays.close()
        assert theirs.get_init()
        controller.quit()


@pytest.mark.parametrize(("mapping", "pulled"), [(TRIGGERS, False), (TRIGGERS, True), (None, False)])
def test_a_trigger_is_released_to_its_rest_and_never_to_half_way(world, mapping, pulled):
    with virtual_pad(world, mapping, triggers=[4, 5]) as pad:
        for value in (1, 1 if pulled else -1):
            pad.axis(5, value)
        pad.axis(0, 1)
        world.host_events.clear()
        world.open(EMPTY)
        told = {event.axis: event.value for event in world.host_events if event.type == pygame.JOYAXISMOTION}
        assert told == ({5: -1, 0: 0} if pulled else {0: 0})


def test_an_unknown_pads_trigger_is_known_by_where_it_starts(world):
    world.send(
        *(pygame.Event(pygame.JOYAXISMOTION, instance_id=9, axis=5, value=value) for value in (-1.0, 0.8))
    )
    world.open(EMPTY)
    assert [event.value for event in world.host_events] == [-1, 0.8, -1]


def test_a_right_stick_that_is_held_left_is_centred(world):
    with virtual_pad(world, TRIGGERS, triggers=[4, 5]) as pad:
        pad.axis(2, -1)
        world.open(EMPTY)
        assert (world.host_events[-1].axis, world.host_events[-1].value) == (2, 0)


def double_click(world, label, gap=0.1):
    spot = world.rect(label).center
    for _ in range(2):
        world.send(*click_at(spot))
        world.tick(gap)


@pytest.mark.parametrize(("gap", "stakes"), [(0.1, [10]), (0.6, [10, 5])])
def test_a_button_that_has_just_appeared_ignores_the_second_half_of_a_double_click(world, gap, stakes):
    world.overlays.settings.speed = "instant"
    deal(world, f"{NATURAL} TS 9S 9D AC", table="vegas")
    double_click(world, "New Round", gap)
    assert [wager.amount for wager in world.stage.wagers] == stakes


def test_a_double_click_deals_once_though_new_round_comes_back_at_once(world):
    world.overlays.settings.speed = "instant"
    deal(world, f"{NATURAL} " * 3)
    double_click(world, "New Round")
    assert world.stage.records.played == 2


def test_a_button_that_stays_takes_both_clicks(world):
    world.open("blackjack")
    double_click(world, "+5")
    assert "Bet: 10" in world.texts()


def test_a_double_click_that_opened_a_minigame_does_nothing_in_it(world):
    def build(stage):
        stage.ui.button("Go", lambda: stage.stake(5).settle(0), at=(640, 360))

    world.send(*click_at((320, 180)))
    world.overlays.request(Minigame("Stake", build))
    world.tick(0.3)
    world.send(*click_at((320, 180)))
    assert world.inventory.gold == 100
    world.tick(0.5)
    world.send(*click_at((320, 180)))
    assert world.inventory.gold == 95


def test_arrows_sticks_and_space_are_the_minigames_if_it_has_no_widgets(world):
    heard = listening(world)
    pad = [
        pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=1.0),
        pygame.Event(pygame.JOYHATMOTION, instance_id=0, hat=0, value=(0, 1)),
        pygame.Event(pygame.JOYBUTTONDOWN, instance_id=0, button=0),
    ]
    for key in ("left", "space", "enter"):
        world.press(key)
    world.send(*pad)
    assert keys(heard, pygame.KEYDOWN) == [pygame.K_LEFT, pygame.K_SPACE, pygame.K_RETURN]
    assert heard[-3:] == pad and world.overlays.is_open


@pytest.mark.parametrize("cover", ["f1", "f2", "grave"])
def test_nothing_sticks_that_is_let_go_under_help_settings_or_the_terminal(world, cover):
    heard = listening(world)
    stick = {"instance_id": 0, "axis": 0}
    world.send(
        key_down(pygame.K_w), click_at((9, 200))[0], pygame.Event(pygame.JOYAXISMOTION, **stick, value=1.0)
    )
    world.press(cover)
    world.send(
        key_up(pygame.K_w), click_at((9, 200))[1], pygame.Event(pygame.JOYAXISMOTION, **stick, value=0.0)
    )
    world.press("escape")
    assert keys(heard, pygame.KEYUP).count(pygame.K_w) == 1
    assert [event.type for event in heard].count(pygame.MOUSEBUTTONUP) == 1
    assert [event.value for event in heard if event.type == pygame.JOYAXISMOTION] == [1, 0]


def test_without_the_input_component_the_host_gets_everything(world):
    world.open(EMPTY)
    [(entity, _)] = world.stage.world.get_component(MinigameOverlayInputComponent)
    world.stage.world.delete_entity(entity)
    world.press("w")
    assert keys(world.host_events, pygame.KEYDOWN) == [pygame.K_w]
    world.stage.world.create_entity(MinigameOverlayInputComponent(pass_keys=["p"]))
    world.type("xp")
    assert keys(world.host_events, pygame.KEYDOWN) == [pygame.K_w, pygame.K_p]


def test_the_hosts_pass_keys_reach_it_and_not_the_minigame():
    with HeadlessWorld(size=(640, 360), pass_keys=["F11", pygame.K_F12]) as world:
        heard = listening(world)
        for key in ("f11", "w", "f12"):
            world.press(key)
        assert keys(world.host_events, pygame.KEYUP) == [pygame.K_F11, pygame.K_F12]
        assert keys(heard, pygame.KEYDOWN) == [pygame.K_w]


def test_an_unknown_pass_key_is_refused():
    with pytest.raises(ValueError, match="Did you mean f11"):
        MinigameOverlayManager(pass_keys=["ff11"])


def test_input_after_back_in_the_same_frame_makes_no_move(world):
    deal(world, "TS 9H 9D 8C KH")
    world.send(key_down(pygame.K_ESCAPE), key_down(pygame.K_h))
    world.press("l")
    assert world.inventory.gold == 110
