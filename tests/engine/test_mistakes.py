"""A modder's mistake is named, at the line that made it."""

import logging
import random

import pygame
import pytest

from backroom import BetField, CardTable, InventoryComponent, Minigame, MinigameOverlayManager, Theme
from backroom.testing import HeadlessWorld, check_minigame
from playing import WIN, deal, play


def table(stage):
    return CardTable(stage, str, "back.png")


def unadded_table(stage):
    cards = table(stage)
    cards.set_zone(0, (0, 0), 100)
    cards.put("card", 0)


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda stage: stage.canvas.box((0, 0, 1, 1), "acent"), "Did you mean accent"),
        (lambda stage: stage.ui.label("a", color="red"), "Did you mean colour"),
        (lambda stage: stage.ui.label("a", anchor="centre"), "Did you mean center"),
        (lambda stage: stage.ui.picture("a.png", 100), "size is two numbers"),
        (lambda stage: stage.ui.button("Go", print, key="spacebar"), "Did you mean space"),
        (lambda stage: stage.ui.button("Go", lambda event: None), "takes (), but this one takes (event)"),
        (lambda stage: BetField(stage, lambda: 0), "on_bet must be a function that takes (amount)"),
        (lambda stage: stage.on_save({}), "on_save must be a function"),
        (lambda stage: stage.world.on("stack", []), "must be a function"),
        (lambda stage: stage.options["speed"], "declare it"),
        (lambda stage: stage.world.add_processor(table(stage)).put("card", "hand"), "set_zone"),
        (unadded_table, "add_processor"),
    ],
)
def test_the_fault_names_the_cause_and_the_line(world, build, words):
    world.open(Minigame("Mistaken", build))
    assert words in world.results[0].error and "test_mistakes.py" in world.results[0].error
    with pytest.raises(LookupError, match="because the minigame failed"):
        world.click("Go")


def test_a_build_without_its_parameter_and_a_misspelt_offer_are_refused_at_once():
    with pytest.raises(TypeError, match=r"build must be a function that takes \(stage\)"):
        Minigame("Mistaken", lambda: None)
    with pytest.raises(ValueError, match="Did you mean wheel"):
        MinigameOverlayManager(offered=["weel"])


def test_pygames_own_colours_and_keys_work():
    def build(stage):
        stage.ui.button("Go", stage.close, key=pygame.K_PAGEUP, at=(100, 600))
        stage.ui.label("a", colour=pygame.Color("red"), at=(100, 500))
        stage.ui.drawing(
            (40, 40), lambda canvas, rect: canvas.box(rect, pygame.Color(1, 2, 3)), at=(640, 360)
        )

    with HeadlessWorld(theme=Theme(accent=pygame.Color("red"), good=[0, 255, 0])) as world:
        world.open(Minigame("Colourful", build))
        assert world.screen.get_at((640, 360))[:3] == (1, 2, 3)
        world.press("page up")
        assert not world.overlays.is_open and not world.results[0].error


def test_the_engines_keys_stay_the_engines_and_check_says_so(world, caplog):
    game = Minigame("Greedy", lambda stage: stage.ui.button("Mine", random.random, key="m"))
    world.open(game)
    world.press("m")
    assert world.overlays.settings.muted
    with caplog.at_level(logging.WARNING):
        assert check_minigame(game, inputs=40) == []
    assert "the key 'm'" in caplog.text and "Use stage.random" in caplog.text


def test_check_finds_a_saved_round_that_is_never_taken_up():
    [fault] = check_minigame(
        Minigame("Forgetful", lambda stage: stage.on_save(lambda: {"pot": 1})), inputs=200
    )
    assert "never reads stage.saved" in fault


@pytest.mark.parametrize(("member", "gold"), [("take", 100), ("give_item", 110)])
def test_a_wallet_that_forgets_to_answer_is_reported(member, gold):
    wallet = InventoryComponent(100)
    works = getattr(wallet, member)
    setattr(wallet, member, lambda *arguments: works(*arguments) and None)
    with HeadlessWorld(wallet=wallet, size=(640, 360)) as world:
        deal(world, WIN)
        play(world, ["s", "escape"])
        assert f"{member} must return" in world.results[0].error and wallet.gold == gold
