import re

import esper
import pygame
import pytest

from backroom import Command, DebugTerminal, MinigameOverlayManager
from backroom.testing import HeadlessWorld
from playing import WIN, deal, key_down, key_up, play, shows

DICE = (
    "from backroom import *\nMINIGAME = Minigame('Dice', lambda stage: stage.ui.label({!r}), commands={})\n"
)


def run(world, line):
    if not world.terminal.is_open:
        world.press("`")
    world.type(f"{line}\n")


def test_load_switches_to_the_standalone_screen(world):
    run(world, "blackjackMinigame load")
    world.wait_idle()
    assert "Chips: 100" in world.texts() and not world.terminal.is_open


@pytest.mark.parametrize("arguments", ["", "play", "load now"])
def test_wrong_arguments_print_the_usage(world, arguments):
    run(world, f"blackjackMinigame {arguments}")
    assert "Usage: blackjackMinigame load" in world.texts() and not world.overlays.is_open


def test_it_opens_by_the_keys_place_whatever_that_key_types(world):
    toggle = key_down(ord("²"), scancode=pygame.KSCAN_GRAVE, unicode="²")
    world.send(toggle, pygame.Event(pygame.TEXTINPUT, text="²"), toggle, key_up(ord("²")))
    world.type("gold 5\n")
    assert world.inventory.gold == 5 and not world.host_events


def test_typing_reaches_neither_the_table_nor_the_host(world):
    deal(world, WIN)
    run(world, "hhh sss")
    world.press("escape")
    assert "You: 19" in world.texts() and world.enabled("Stand") and not world.host_events


def test_opening_it_releases_the_hosts_keys_and_pauses(world):
    world.send(key_down(pygame.K_w))
    world.press("`")
    assert world.host_events[-1].type == pygame.KEYUP and world.overlays.paused


def test_loading_settles_the_open_hand_and_gives_a_dialog_its_slot_back(world):
    deal(world, WIN, on_close=lambda _: world.overlays.try_open())
    run(world, "wheelMinigame load")
    assert world.inventory.gold == 110 and "Spin" in world.labels()
    world.press("escape")
    assert world.overlays.paused and not world.overlays.request("wheel")


def test_help_gives_every_commands_usage_and_an_example_that_works(world):
    listing = world.terminal.run("help")
    for command in world.terminal.commands.values():
        page = world.terminal.run(f"help {command.name}") if command.name.endswith("Minigame") else listing
        assert command.usage in page and command.example in page
        answer = world.terminal.run(command.example)
        assert answer and "Usage:" not in answer and "failed" not in answer


def test_help_has_one_line_for_loading_any_minigame(world):
    [line] = [each for each in world.terminal.run("help").splitlines() if "Minigame load" in each]
    assert line.startswith("<name>Minigame load") and "Opened" in world.terminal.run(
        line.split("Example: ")[1]
    )


def test_give_puts_in_the_inventory_what_fits(world):
    world.inventory.stack_limit = 4
    assert world.terminal.run("give bait") == "The player got 1 × bait."
    assert world.terminal.run("give bait 9") == "The player got 3 × bait. No more fit."
    assert all(
        "Usage: give" in world.terminal.run(line) for line in ("give", "give bait -1", "give bait 1 2")
    )
    assert world.inventory.items == {"bait": 4}
    world.overlays.player = None
    assert "no inventory" in world.terminal.run("give bait")


def test_a_typo_gets_a_suggestion_and_code_is_never_run(world):
    assert "Did you mean gold" in world.terminal.run("glod 5")
    assert "whole number" in world.terminal.run("gold 2*3") and world.inventory.gold == 100
    assert "There is no command" in world.terminal.run("__import__('os').abort()")


def test_tab_completes_commands_and_arguments(world):
    world.press("`")
    for start in ("bl", "l"):
        world.type(start)
        world.press("tab")
    assert "> blackjackMinigame load " in world.texts()


def test_history_and_the_caret_edit_an_earlier_line(world):
    run(world, "gold 15")
    run(world, "ecs")
    for key in ("up", "up", "left", "backspace", "7", "enter"):
        world.press(key)
    assert world.inventory.gold == 75


def test_scrollback_reaches_the_first_line(world):
    run(world, "help\nhelp\nhelp")
    assert not shows(world, "Type help")
    for _ in range(5):
        world.press("page up")
    assert shows(world, "Type help")


def test_stack_and_seed_reach_the_next_minigame_and_the_open_one(world):
    run(world, f"seed 3\nstack {WIN}\nminigame open blackjack")
    world.type("10\n")
    world.wait_idle()
    assert world.stage.options["seed"] == 3
    run(world, "stack 2H")
    world.press("escape")
    play(world, "h")
    assert "You: 21" in world.texts()
    run(world, "minigame close")
    assert world.inventory.gold == 110


def test_ecs_lists_both_worlds_with_times(world):
    class Idle(esper.Processor):
        def process(self, dt):
            pass

    world.add(Idle())
    deal(world, WIN)
    report = world.terminal.run("ecs")
    assert all(
        words in report
        for words in ("InventoryComponent ×1", "Idle 0.", "CardSprite ×4", "BlackjackDisplay ")
    )


def test_reload_picks_up_a_new_file_and_an_edit(drop_in):
    with HeadlessWorld() as world:
        world.terminal.run("minigame list")
        drop_in("dice.py", DICE.format("one", []))
        run(world, "minigame reload dice\nminigame open dice")
        assert "one" in world.texts()
        drop_in("dice.py", DICE.format("two", []))
        run(world, "minigame reload dice")
        assert "two" in world.texts()
        drop_in("dice.py", "MINIGAME = (")
        assert "SyntaxError" in world.terminal.run("minigame reload dice") and world.overlays.is_open


def test_a_fault_brings_the_terminal_back_and_a_reload_reopens_the_mended_minigame(drop_in):
    drop_in("dice.py", DICE.format("one", []).replace(".label", ".labl"))
    with HeadlessWorld() as world:
        world.terminal.run("diceMinigame load")
        world.tick(0.1)
        assert world.terminal.is_open and any("no attribute 'labl'" in line for line in world.texts())
        drop_in("dice.py", DICE.format("two", []))
        world.terminal.run("minigame reload dice")
        world.tick(0.3)
        assert "two" in world.texts() and world.stage.practice


def test_the_text_event_corrects_a_key_event_that_has_another_strokes_character(world):
    def stroke(key, claimed, typed):
        return key_down(key, unicode=claimed), pygame.Event(pygame.TEXTINPUT, text=typed), key_up(key)

    world.open("blackjack")
    world.send(*stroke(pygame.K_5, "5", "5"), *stroke(pygame.K_1, "1", "!"), *stroke(pygame.K_1, "1", "1"))
    assert "51" in world.texts()
    world.press("`")
    world.send(*stroke(pygame.K_t, "T", "t"), *stroke(pygame.K_t, "T", "T"))
    world.press("enter")
    assert "> tT" in world.texts()


def test_minigames_bring_commands_and_a_failing_command_is_contained(drop_in):
    drop_in("dice.py", DICE.format("", "[Command('roll', lambda terminal, args: 'six')]"))
    with HeadlessWorld() as world:
        world.terminal.register(Command("oops", lambda terminal, args: 1 / 0))
        assert world.terminal.run("roll") == "six"
        assert "oops failed: ZeroDivisionError" in world.terminal.run("oops")


def test_a_host_can_leave_it_out():
    toggle = key_down(pygame.K_BACKQUOTE, scancode=pygame.KSCAN_GRAVE)
    assert MinigameOverlayManager().filter_events([toggle]) == [toggle]


def stroke(key, character, *, text=None, grave=False, mod=0):
    """A key as a real layout sends it: `text` is what the system types, if that is not `character`."""
    down = key_down(key, scancode=pygame.KSCAN_GRAVE if grave else 0, unicode=character, mod=mod)
    typed = character if text is None else text
    return [
        down,
        *[pygame.Event(pygame.TEXTINPUT, text=each) for each in typed],
        pygame.Event(pygame.KEYUP, down.dict),
    ]


@pytest.mark.parametrize(("character", "text"), [("h", "ĥ"), ("ĥ", "ĥ"), ("h", "^h"), ("", "ĥ")])
def test_a_dead_key_opens_it_and_leaves_no_accent(world, character, text):
    world.send(*stroke(pygame.K_CARET, "", grave=True))
    world.send(*stroke(pygame.K_h, character, text=text))
    world.type("elp")
    assert "> help" in world.texts()


def test_a_dead_key_closes_it_and_leaves_no_accent_on_a_bet(world):
    world.open("blackjack")
    for _ in range(2):
        world.send(*stroke(pygame.K_CARET, "", grave=True))
    world.send(*stroke(pygame.K_1, "¹"))
    world.type("0")
    assert "Bet: 10" in world.texts()


def test_where_the_key_is_a_digit_it_types_and_opens_with_shift(world):
    zero = stroke(pygame.K_0, "0", grave=True)
    world.open("blackjack")
    world.type("1")
    world.send(*zero)
    assert "Bet: 10" in world.texts() and not world.terminal.is_open
    world.send(*stroke(pygame.K_0, "§", grave=True, mod=pygame.KMOD_LSHIFT))
    world.type("gold 5")
    world.send(*zero)
    world.press("enter")
    assert world.inventory.gold == 50


def test_where_the_key_is_a_quote_both_quotes_can_be_typed(world):
    single = stroke(pygame.K_QUOTE, "'", grave=True)
    double = stroke(pygame.K_QUOTE, '"', grave=True, mod=pygame.KMOD_LSHIFT)
    world.send(*double)
    assert not world.terminal.is_open and world.host_events == double
    world.send(*single, *double, *single)
    assert "> \"'" in world.texts()


def test_a_host_chooses_another_key(world):
    terminal = DebugTerminal(world.overlays, key="f12")
    world.press("grave")
    assert not terminal.is_open
    world.press("f12")
    world.type("`")
    assert "> `" in world.texts()
    world.press("f12")
    assert not terminal.is_open


@pytest.mark.parametrize("key", ["ctrl+v", "shift+insert"])
def test_pasting_makes_one_line_and_runs_nothing(world, key):
    pygame.scrap.put_text("gold\t5\r\n")
    world.press("grave")
    world.press(key)
    assert "> gold 5" in world.texts() and world.inventory.gold == 100


def test_ecs_shows_an_entitys_components_with_their_values(world):
    deal(world, WIN)
    hand = re.search(r"(\d+) HandSpot\+ChipStack", world.terminal.run("ecs"))[1]
    assert "ChipStack(stake=10, payout=None, progress=0.0" in world.terminal.run(f"ecs {hand}")
    assert "InventoryComponent(gold=90, items={}" in world.terminal.run(f"ecs {world.player}")
    assert "There is no entity 999" in world.terminal.run("ecs 999")
