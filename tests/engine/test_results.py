"""What a minigame has decided, and what its host gets to hear of it."""

import esper
import pygame
import pytest

from backroom import UI, Minigame, MinigameOverlayManager, open_select_menu, open_settings
from playing import LOSE, deal, play, through_json

EMPTY = Minigame("Empty", lambda stage: None)


def deciding(seconds, then=lambda stage: None):
    def build(stage):
        def decide():
            stage.summary = "You rolled a six."
            if seconds:
                stage.timeline.add(seconds, done=lambda: then(stage))

        stage.ui.button("Roll", decide)

    return Minigame("Dice", build)


@pytest.mark.parametrize(
    ("minigame", "wait", "kept"),
    [
        (deciding(1), 0.5, True),
        (deciding(1), 1.2, False),
        (deciding(0), 1.2, True),
        (deciding(1, lambda stage: stage.close()), 1.2, True),
    ],
    ids=["left early", "watched", "no animation", "closed by itself"],
)
def test_a_summary_is_dropped_once_its_animation_has_been_watched(world, minigame, wait, kept):
    world.open(minigame)
    world.click("Roll")
    world.tick(wait)
    world.overlays.close()
    assert world.results[0].summary == ("You rolled a six." if kept else "")


def test_a_value_is_saved_before_it_shows_and_reaches_the_host_after_a_kill(world):
    def build(stage):
        stage.value = {"fish": []}
        stage.timeline.add(0.5, done=lambda: stage.value["fish"].append("pike"))

    def save():
        saves.append(through_json(world.overlays.snapshot()))

    saves = []
    esper.set_handler("minigameChanged", save)
    world.open(Minigame("Pond", build))
    world.wait_idle()
    esper.remove_handler("minigameChanged", save)
    results = []
    MinigameOverlayManager(world.inventory).restore(saves[-1], on_close=results.append)
    assert [(each.value, each.error, each.summary) for each in results] == [({"fish": ["pike"]}, None, "")]


def test_a_value_that_is_no_json_still_reaches_the_host_and_spoils_no_save(world):
    prize = object()
    world.open(Minigame("Odd", lambda stage: setattr(stage, "value", prize)))
    assert through_json(world.overlays.snapshot())["round"] is None
    world.overlays.close()
    assert (world.results[0].value, world.results[0].error) == (prize, None)


@pytest.mark.parametrize("own", [[31, 28], {"real": "mine"}, {}])
@pytest.mark.parametrize("first", [False, True])
def test_the_tally_leaves_a_minigames_own_records_alone(world, own, first):
    world.open(EMPTY)
    for step in sorted([0, 1], reverse=first):
        world.stage.data.setdefault("records", own) if step else world.stage.record("won")
    world.overlays.close()
    world.overlays.restore(through_json(world.overlays.snapshot()))
    world.open(EMPTY)
    assert world.stage.data == {"records": own} and world.stage.records.won == 1


@pytest.mark.parametrize("part", [pygame, pygame.font, pygame.mixer, pygame.display, pygame.joystick])
def test_restarting_any_part_of_pygame_does_not_refund_a_losing_hand(world, monkeypatch, part):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    deal(world, LOSE, 50)
    part.quit()
    part.init()
    world.resize((800, 450))
    play(world, "s")
    assert "YOU LOSE!" in world.texts()
    world.overlays.close()
    pygame.joystick.quit()
    assert (world.inventory.gold, world.results[0].error) == (50, None)


@pytest.mark.parametrize("name", ["wheel", "lockpick"])
def test_a_reworded_title_shows_in_help_and_the_select_menu(world, name):
    world.open(name, texts={"title": "Jeu"})
    world.press("f1")
    assert world.texts().count("Jeu") == 2
    ui = UI()
    open_select_menu(ui, MinigameOverlayManager(options={name: {"texts": {"title": "Jeu"}}}))
    ui.draw(world.screen, 0)
    assert "Jeu" in ui.canvas.texts


def test_the_settings_on_a_hosts_ui_are_in_its_words(world):
    ui, overlays = UI(), MinigameOverlayManager(texts={"settings": "Réglages", "speed": "Vitesse"})
    open_settings(ui, overlays.settings, texts={**overlays.texts, "speed": "Allure"})
    ui.draw(world.screen, 0)
    assert {"Réglages", "Allure"} <= set(ui.canvas.texts)


def test_the_minigames_clock_and_animations_stop_under_help_and_settings(world):
    class Clock(esper.Processor):
        seconds = 0

        def process(self, dt):
            self.seconds += dt

    world.open(EMPTY)
    clock = world.stage.world.add_processor(Clock())
    for key in ("f1", "f2"):
        world.press(key)
        world.stage.timeline.add(0.5)
        world.tick(1)
        assert clock.seconds == 0 and world.stage.timeline.pending
    world.press("escape")
    assert clock.seconds > 0
