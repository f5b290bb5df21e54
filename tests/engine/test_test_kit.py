import os

import esper
import pygame
import pytest

from backroom import Minigame
from backroom.testing import HeadlessWorld
from playing import WIN, deal, leave


def test_worlds_do_not_leak_into_one_another():
    before = (esper.current_world, esper.list_worlds(), pygame.display.get_init(), dict(os.environ))
    with HeadlessWorld(size=(640, 360)) as first:
        first.spawn("a component")
        first.overlays.settings.muted = True
        deal(first, WIN)
        with HeadlessWorld(gold=5, size=(800, 600)) as second:
            assert not esper.get_component(str) and not second.overlays.settings.muted
            leave(first)
        assert (first.inventory.gold, second.inventory.gold, first.screen.get_size()) == (110, 5, (640, 360))
    assert (esper.current_world, esper.list_worlds(), pygame.display.get_init(), dict(os.environ)) == before


def test_a_failed_click_lists_the_labels(world):
    world.open("blackjack")
    with pytest.raises(LookupError, match=r"'Dael'.*'Deal'.*'Back'"):
        world.click("Dael")


def test_an_unknown_key_names_the_near_ones(world):
    with pytest.raises(ValueError, match="Did you mean escape"):
        world.press("escpae")


def test_wait_idle_gives_up_on_an_endless_animation(world):
    def again(stage):
        stage.timeline.add(0.1, done=lambda: again(stage))

    world.open(Minigame("Restless", again))
    with pytest.raises(TimeoutError):
        world.wait_idle(timeout=0.5)


def test_a_screenshot_is_a_png_of_the_window(headless_world, tmp_path):
    headless_world.open("blackjack")
    headless_world.screenshot(tmp_path / "new" / "shot.png")
    assert pygame.image.load(tmp_path / "new" / "shot.png").get_size() == (1280, 720)


class Polling(esper.Processor):
    """A host's ordinary system."""

    x = 0

    def process(self, dt):
        self.x += 100 * dt * pygame.key.get_pressed()[pygame.K_RIGHT]
        if pygame.mouse.get_pressed()[0]:
            self.dragged_to = pygame.mouse.get_pos()


def test_polling_and_the_clock_follow_the_simulation_and_are_put_back():
    real = (pygame.key.get_pressed, pygame.mouse.get_pos, pygame.time.get_ticks)
    with HeadlessWorld(size=(64, 36)) as world:
        system = world.add(Polling())
        world.tick(2)
        assert pygame.time.get_ticks() == 2000
        world.hold("right", 0.5)
        world.drag((1, 1), (30, 20))
        assert (system.x, system.dragged_to) == (pytest.approx(50), (30, 20))
        assert not any(pygame.key.get_pressed()) and not any(pygame.mouse.get_pressed())
    assert (pygame.key.get_pressed, pygame.mouse.get_pos, pygame.time.get_ticks) == real


BROKEN = Minigame("Broken", lambda stage: stage.ui.button("Go", lambda: stage.stake(5) and 1 / 0))


def test_a_strict_world_raises_the_fault_where_it_happens_and_still_refunds():
    with HeadlessWorld(strict=True) as world:
        world.open(BROKEN)
        with pytest.raises(ZeroDivisionError):
            world.click("Go")
        assert world.inventory.gold == 100
        world.open(Minigame("Careless", lambda stage: stage.stake(5)))
        with pytest.raises(RuntimeError, match="still open"):
            world.overlays.close()


def test_after_a_fault_the_stage_names_it(world):
    world.open(BROKEN)
    world.click("Go")
    with pytest.raises(LookupError, match="ZeroDivisionError"):
        _ = world.stage


def test_without_rendering_the_same_is_on_show_once_it_is_asked_for():
    seen = []
    for render in (True, False):
        with HeadlessWorld(size=(640, 360), render=render) as world:
            deal(world, WIN)
            world.click("Stand")
            world.tick_until(lambda: "YOU WIN!" in world.texts())
            world.wait_idle()
            is_painted = len({tuple(world._screen.get_at((x, 180))) for x in range(640)}) > 1
            seen.append((is_painted, world.texts(), pygame.transform.average_color(world.screen)))
    assert seen[0][1:] == seen[1][1:] and [each[0] for each in seen] == [True, False]


def test_tick_until_gives_up_and_says_what_is_on_show(world):
    world.open("blackjack")
    with pytest.raises(TimeoutError, match="Deal"):
        world.tick_until(lambda: False, timeout=0.1)


def test_save_and_resume_keeps_the_hand_and_who_hears_of_it(world):
    heard = []
    deal(world, WIN, on_close=heard.append)
    stage = world.stage
    world.save_and_resume()
    assert world.stage is not stage
    world.pad("b")
    world.click("Leave")
    assert [result.gold for result in heard] == [10]


def test_the_fixture_raises_a_minigames_fault(headless_world):
    with pytest.raises(ZeroDivisionError):
        headless_world.open(Minigame("Broken", lambda stage: 1 / 0))
