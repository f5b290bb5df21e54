import pygame
import pytest

from backroom.testing import HeadlessWorld
from playing import LOSE, WIN, deal, key_down, key_up, pad, play, shows


def test_the_table_opens_on_an_empty_bet_field_with_no_result(world):
    world.open("blackjack")
    assert {"Gold: 100", "Bet: 0", "Your bet"} <= set(world.texts())
    assert world.enabled("Deal")
    assert not any(map(world.enabled, ["Hit", "Stand", "New Round", "Change Bet"]))
    assert not shows(world, "YOU")


def test_a_chip_adds_to_a_bet_that_was_refused_as_too_small(world):
    world.open("blackjack", stack=WIN, min_bet=10)
    for label in ("+5", "Deal", "+5", "Deal"):
        world.click(label)
        world.wait_idle()
    assert world.inventory.gold == 90


def test_the_felt_names_no_minimum_that_is_not_among_the_fixed_bets(world):
    world.open("blackjack", table="house", min_bet=10)
    assert shows(world, "Dealer stands") and not shows(world, "Minimum")


def test_the_stake_leaves_the_inventory_at_the_bet(world):
    world.open("blackjack", stack=WIN)
    world.type("25")
    world.click("Deal")
    assert world.inventory.gold == 75 and {"Gold: 75", "Bet: 25"} <= set(world.texts())


@pytest.mark.parametrize(
    ("gold", "typed", "options", "message"),
    [
        (100, "", {}, "Enter a bet first."),
        (100, "-.e", {}, "Enter a bet first."),
        (100, "000", {}, "A bet must be more than zero."),
        (100, "101", {}, "That is more than you have: 100 gold."),
        (100, "9" * 5000, {}, "That number is too long to be a bet."),
        (0, "10", {}, "You have no gold to bet."),
        (100, "4", {"min_bet": 5}, "The smallest bet here is 5."),
        (100, "51", {"max_bet": 50}, "The largest bet here is 50."),
        (100, "16", {"table": "house"}, "The bets here are 15, 20, 50, 100."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_each_bad_bet_has_its_own_message_and_costs_nothing(world, gold, typed, options, message):
    world.inventory.gold = gold
    world.open("blackjack", **options)
    world.type(f"{typed}\n")
    assert message in world.texts() and world.inventory.gold == gold and not world.stage.wagers


def test_a_player_with_no_inventory_is_told_and_cannot_bet(world):
    world.overlays.player = world.spawn(object())
    world.open("blackjack")
    world.type("10\n")
    assert "There is no inventory to bet from." in world.texts() and not world.enabled("Deal")


@pytest.mark.parametrize(
    "events",
    [
        [key_down(pygame.K_7)],
        [key_down(pygame.K_KP_7)],
        [key_down(pygame.K_KP_7, unicode="7"), pygame.Event(pygame.TEXTINPUT, text="7")],
        [pygame.Event(pygame.TEXTINPUT, text="７")],
        [key_down(0x667, unicode="٧"), pygame.Event(pygame.TEXTINPUT, text="٧")],
        [key_down(ord("è"), scancode=pygame.KSCAN_7, mod=pygame.KMOD_LSHIFT, unicode="è")],
        [
            key_down(pygame.K_7),
            key_down(pygame.K_1, mod=pygame.KMOD_LSHIFT, unicode="!"),
            key_down(178, unicode="²"),
        ],
    ],
    ids=["text input off", "keypad", "echoed", "full width", "arabic", "azerty", "only digits"],
)
def test_the_field_takes_digits_however_they_are_typed(world, events):
    world.open("blackjack", stack=WIN)
    world.send(*events)
    world.press("enter")
    assert world.inventory.gold == 93


def test_backspace_corrects_the_bet(world):
    world.open("blackjack", stack=WIN)
    world.type("19")
    world.press("backspace")
    world.type("2\n")
    assert world.inventory.gold == 88


def test_a_whole_round_can_be_played_by_mouse_alone(world):
    world.open("blackjack", stack=WIN)
    for label in ("+100", "Clear", "+25", "+5", "+1", "Deal", "Stand", "Change Bet", "Back"):
        world.click(label)
        world.wait_idle()
    assert world.inventory.gold == 131 and not world.overlays.is_open


def test_a_whole_round_can_be_played_by_gamepad_alone(world):
    world.open("blackjack", stack="5S 9H 4D 8C TH")
    pad(world, "up", "a", "a", "down", "a")
    bet = 100 - world.inventory.gold
    assert bet > 0
    world.send(
        pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=0),
        pygame.Event(pygame.JOYDEVICEADDED, device_index=0),
    )
    pad(world, "a", "right", "a", "right", "a", "b")
    assert world.inventory.gold == 100 + bet and not world.overlays.is_open


def test_new_round_bets_the_same_again(world):
    deal(world, f"{WIN} {WIN}", 20)
    play(world, ["s", "enter"])
    assert world.inventory.gold == 100 and "Bet: 20" in world.texts() and world.enabled("Hit")


def test_new_round_opens_the_field_when_the_last_bet_is_now_too_much(world):
    deal(world, f"{LOSE} {WIN}", 60)
    play(world, ["s", "enter"])
    assert world.inventory.gold == 40 and shows(world, "more than you have")
    world.type("5\n")
    assert world.inventory.gold == 35


def test_change_bet_offers_the_last_bet_to_type_over(world):
    deal(world, f"{WIN} {WIN}", 20)
    play(world, "sb")
    assert "20" in world.texts()
    world.type("3\n")
    assert world.inventory.gold == 117


def test_going_all_in_does_not_say_out_of_gold_in_mid_round(world):
    deal(world, LOSE, 100)
    assert not shows(world, "no gold")
    play(world, "s")
    assert shows(world, "too little left")


def test_a_held_key_does_not_repeat_a_move(world):
    deal(world, "2S 9H 2D 8C 2H 3H")
    for _ in range(3):
        world.send(key_down(pygame.K_h))
        world.wait_idle()
    assert "You: 6" in world.texts()
    world.send(key_up(pygame.K_h), key_down(pygame.K_h))
    world.wait_idle()
    assert "You: 9" in world.texts()


def test_shortcuts_work_on_a_keyboard_without_latin_letters(world):
    deal(world, WIN)
    world.send(key_down(ord("ы"), scancode=pygame.KSCAN_S, unicode="ы"))
    world.wait_idle()
    assert "YOU WIN!" in world.texts()


def test_a_huge_purse_can_be_bet_whole_and_stays_legible():
    with HeadlessWorld(gold=10**30 + 1, size=(640, 360)) as world:
        deal(world, WIN, 10**30)
        play(world, "s")
        assert world.inventory.gold == 2 * 10**30 + 1 and "Gold: 2.00e30" in world.texts()


def test_a_decimal_point_is_left_out_and_the_player_is_told(world):
    world.open("blackjack")
    world.type("2.5")
    assert {"25", "A bet is a whole number: the point is left out."} <= set(world.texts())
    world.click("Clear")
    assert "Type a bet, or stack some chips." in world.texts()
