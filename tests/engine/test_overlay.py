import gc
import random
import threading
import time

import esper
import pygame
import pytest

from backroom import (
    BlurredBackdropDisplay,
    InventoryComponent,
    Minigame,
    MinigameOverlayInputComponent,
    MinigameOverlayManager,
    MinigameScreen,
    OverlayActions,
    ScreenBlur,
    World,
)
from playing import WIN, click_at, deal, key_down, key_up, leave, play

EMPTY = Minigame("Empty", lambda stage: None)


class Counting(esper.Processor):
    frames = 0

    def process(self, dt):
        self.frames += 1


def kinds(world):
    return [event.type for event in world.host_events]


def test_importing_backroom_starts_nothing(python):
    script = "import sys, backroom, backroom.testing.plugin; print({'pygame', 'esper'} & set(sys.modules))"
    assert python("-c", script).stdout == "set()\n"


def test_a_subpackage_and_a_misspelt_name_are_told_from_the_names_that_need_pygame(python):
    script = """
import sys, backroom
from backroom import Minigame, cards
print("pygame" in sys.modules, hasattr(backroom, "Canvass"), {"Canvas", "Purse"} <= set(backroom.__all__))
"""
    assert python("-c", script).stdout.endswith("False False True\n")


def test_the_frame_of_the_request_runs_to_its_end_and_then_the_host_pauses(world):
    class Asking(esper.Processor):
        def process(self, dt):
            world.overlays.request(EMPTY)
            assert world.overlays.is_open and not world.overlays.paused

    world.add(Asking(), priority=1)
    counting = world.add(Counting())
    world.tick(1)
    assert counting.frames == 1 and world.overlays.paused
    world.press("escape")
    assert counting.frames == 2


def test_there_is_one_slot(world):
    assert world.overlays.request(EMPTY)
    assert not world.overlays.request("blackjack") and not world.overlays.try_open()


def test_a_hosts_dialog_pauses_but_filters_nothing_and_has_no_result(world):
    counting = world.add(Counting())
    assert world.overlays.try_open() and not world.overlays.request(EMPTY)
    world.press("escape")
    assert pygame.KEYDOWN in kinds(world) and counting.frames == 0
    world.overlays.close()
    assert not world.overlays.is_open and not world.results


def test_an_unknown_name_raises_with_the_near_ones(world):
    with pytest.raises(ValueError, match="Did you mean blackjack"):
        world.overlays.request("blakjack")


def test_a_player_that_is_no_wallet_is_refused_by_what_it_lacks():
    with pytest.raises(TypeError, match="lacks gold, take, give"):
        MinigameOverlayManager("me")


def test_the_back_event_runs_the_close_callback_and_nothing_runs_before_it():
    world, closed = World(), []
    world.add_processor(OverlayActions(world, lambda: closed.append(True)))
    world.process(1)
    assert not closed
    world.emit("back")
    world.delete()
    assert closed == [True]


def test_the_overlay_and_the_standalone_screen_each_have_their_backdrop(world):
    for standalone, system in ((False, BlurredBackdropDisplay), (True, MinigameScreen)):
        world.open(EMPTY, standalone=standalone)
        assert world.stage.world.get_processor(system)
        world.stage.world.emit("back")
        world.tick()
        assert not world.overlays.is_open


def test_a_backdrop_of_ones_own_is_drawn_as_it_is_given(world):
    picture = pygame.Surface((16, 9))
    picture.fill("orange")

    def build(stage):
        stage.world.remove_processor(BlurredBackdropDisplay)
        stage.world.add_processor(BlurredBackdropDisplay(stage.canvas, picture))

    world.open(Minigame("Own", build))
    world.wait_idle()
    assert world.screen.get_at(world.screen.get_rect().center)[:3] == pytest.approx((255, 165, 0), abs=3)


def test_typing_can_be_turned_off_on_the_overlay_entity(world):
    world.open("blackjack")
    [(_, component)] = world.stage.world.get_component(MinigameOverlayInputComponent)
    component.allow_typing = False
    world.type("10\n")
    assert world.inventory.gold == 100


@pytest.mark.parametrize("depth", [8, 16, 32])
def test_the_capture_is_blurred_and_tinted(depth):
    screen = pygame.Surface((1280, 720), 0, depth)
    screen.fill("black")
    screen.fill("white", (640, 0, 640, 720))
    blurred = ScreenBlur.capture(screen)
    row = [blurred.get_at((x, 360)).r for x in range(600, 680)]
    assert blurred.get_size() == (1280, 720) and row == sorted(row) and len(set(row)) > 15
    assert tuple(blurred.get_at((1000, 360)))[:3] == pytest.approx((115, 115, 128), abs=5)


def test_nothing_is_loaded_scaled_or_blurred_while_the_table_is_at_rest(world, monkeypatch):
    deal(world, WIN)
    world.stage.assets.cache.loader.stop()
    for module, names in ((pygame.transform, ["scale", "smoothscale", "box_blur"]), (pygame.image, ["load"])):
        for name in names:
            monkeypatch.delattr(module, name)
    world.tick(1)
    assert world.overlays.is_open


def test_no_player_input_reaches_the_host_but_other_events_do(world):
    world.open("blackjack")
    others = [pygame.QUIT, pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEADDED, pygame.USEREVENT]
    world.type("1w")
    world.send(*click_at((5, 200)), pygame.Event(pygame.MOUSEWHEEL, y=1), pygame.Event(pygame.FINGERDOWN))
    world.send(pygame.Event(pygame.JOYAXISMOTION, axis=0, value=1.0), *map(pygame.Event, others))
    assert kinds(world) == others


def test_escape_closes_the_overlay_and_the_host_never_sees_it_even_held(world):
    world.open(EMPTY)
    world.send(key_down(pygame.K_ESCAPE))
    world.send(key_down(pygame.K_ESCAPE))
    world.send(key_up(pygame.K_ESCAPE))
    assert not world.overlays.is_open and not world.host_events
    world.press("escape")
    assert kinds(world) == [pygame.KEYDOWN, pygame.KEYUP]


def test_what_was_held_at_opening_is_released_once(world):
    stick = pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.9)
    world.send(key_down(pygame.K_d), click_at((1, 1))[0], stick)
    world.host_events.clear()
    world.open(EMPTY)
    world.press("escape")
    world.send(key_up(pygame.K_d), click_at((1, 1))[1])
    assert kinds(world) == [pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.JOYAXISMOTION]
    assert (world.host_events[0].key, world.host_events[2].value) == (pygame.K_d, 0)


def test_a_trigger_at_rest_is_not_left_half_pressed(world):
    world.send(pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=5, value=-1.0))
    world.open(EMPTY)
    world.press("escape")
    world.tick()
    assert world.host_events[-1].value == -1


def test_the_key_that_opened_a_minigame_does_not_act_in_it_while_held(world):
    world.send(key_down(pygame.K_RETURN))
    world.open(Minigame("Stake", lambda stage: stage.ui.button("Go", lambda: stage.stake(5).settle(0))))
    world.send(key_down(pygame.K_RETURN))
    assert world.inventory.gold == 100


def test_a_double_click_on_back_never_lands_in_the_host(world):
    world.open(EMPTY)
    at = world.rect("Back").center
    world.click("Back")
    world.tick(0.25)
    world.send(*click_at(at))
    assert not world.host_events
    world.tick(0.1)
    world.send(*click_at(at))
    assert kinds(world) == [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]


def test_opening_and_closing_leaves_the_host_as_it_was(world):
    def state():
        handlers = {event: set(refs) for event, refs in esper.event_registry.items()}
        devices = (pygame.key.get_repeat(), pygame.mouse.get_visible(), pygame.event.get_grab())
        ecs = (esper.current_world, esper.list_worlds(), handlers, list(esper.get_entities()))
        return ecs, devices, pygame.mixer.get_num_channels(), random.getstate(), gc.isenabled()

    pygame.key.set_repeat(123, 45)
    pygame.mouse.set_visible(False)
    before = state()
    deal(world, "")
    play(world, ["s", "escape"])
    assert state() == before and not pygame.event.peek([pygame.USEREVENT, pygame.KEYDOWN])


@pytest.mark.parametrize("was_playing", [True, False])
def test_the_hosts_music_pauses_and_resumes_only_if_it_was_playing(world, was_playing):
    pygame.mixer.music.load(world.overlays.assets.path("sounds/town/town-bgm.ogg"))
    pygame.mixer.music.play(-1)
    if not was_playing:
        pygame.mixer.music.pause()
    ours = pygame.mixer.get_num_channels()
    world.overlays.preload("blackjack")
    world.open("blackjack")
    assert not pygame.mixer.music.get_busy()
    assert pygame.mixer.Channel(ours).get_busy() and pygame.mixer.Channel(ours).get_volume() == 0.25
    world.press("m")
    assert pygame.mixer.Channel(ours).get_volume() == 0
    world.press("escape")
    assert pygame.mixer.music.get_busy() == was_playing and not pygame.mixer.get_busy()


def test_with_no_audio_device_it_plays_in_silence(world):
    pygame.mixer.quit()
    deal(world, WIN)
    play(world, ["m", "m", "s", "escape"])
    assert (world.inventory.gold, world.results[0].error) == (110, None)


def test_a_hosts_handler_is_never_collected_inside_a_minigames_context(world):
    class Listener:
        def hear(self):
            pass

    def litter(stage):
        listener.clear()
        stage.data["count"] = len([[] for _ in range(300_000)])

    listener = [Listener()]
    listener[0].itself = listener[0]
    esper.set_handler("bell", listener[0].hear)
    world.open(Minigame("Litter", litter))
    gc.collect()
    esper.dispatch_event("bell")
    assert "bell" not in esper.event_registry


def test_on_close_may_request_the_next_minigame(world):
    world.open(EMPTY, on_close=lambda result: world.overlays.request("wheel"))
    world.press("escape")
    world.wait_idle()
    assert "Spin" in world.labels() and [result.name for result in world.results] == ["empty"]


def test_a_round_settles_into_the_inventory_of_a_deleted_player(world):
    deal(world, WIN)
    esper.delete_entity(world.player, immediate=True)
    play(world, "s")
    assert world.inventory.gold == 110


def test_the_player_can_be_changed_between_openings(world):
    other = InventoryComponent(50)
    world.overlays.player = world.spawn(other)
    deal(world, WIN)
    assert (other.gold, world.inventory.gold) == (40, 100)


def test_callbacks_run_in_the_context_of_the_request_after_the_host_switches(world):
    home, heard = esper.current_world, []
    deal(world, WIN, on_close=lambda result: heard.append(esper.current_world))
    elsewhere = World("level two")
    with elsewhere.entered():
        away = esper.current_world
        world.overlays.close()
        assert esper.current_world == away
    elsewhere.delete()
    assert heard == [home] and world.results[0].gold == 10


def test_a_deleted_host_context_is_not_brought_back(world):
    level, results = World("level"), []
    with level.entered():
        world.overlays.player = esper.create_entity(InventoryComponent(100))
        world.overlays.request("blackjack", stack=WIN, on_close=results.append)
    world.tick()
    world.type("10\n")
    level.delete()
    contexts = len(esper.list_worlds())
    leave(world)
    assert results[0].gold == 10 and len(esper.list_worlds()) == contexts - 1


@pytest.mark.parametrize("dt", [0, -1, float("nan"), float("inf"), 1e9])
def test_no_frame_time_decides_a_hand(world, dt):
    world.open("blackjack", stack=WIN)
    world.type("10\n")
    world.frame([pygame.Event(pygame.WINDOWFOCUSLOST)], dt)
    world.wait_idle()
    assert world.enabled("Stand") and world.inventory.gold == 90


@pytest.mark.slow
def test_a_thousand_openings_leave_nothing_behind(world):
    def state():
        counts = (threading.active_count(), pygame.mixer.get_num_channels(), len(esper.event_registry))
        return counts, esper.list_worlds()

    world.resize((64, 36))
    before = state()
    for _ in range(1000):
        world.overlays.request("blackjack", stack=WIN)
        world.tick()
        world.overlays.close()
    assert state() == before and not any(result.error for result in world.results)


def test_a_plain_host_sees_only_the_backdrop_until_the_pictures_are_ready(world):
    overlays = MinigameOverlayManager(world.inventory)
    overlays.request("blackjack")
    greens = []
    while not overlays.slot.session.is_idle:
        world.screen.fill("red")
        overlays.after_render(world.screen, 1 / 60)
        greens.append(world.screen.get_at((450, 110)).g)
    overlays.close()
    assert greens[0] == 0 and greens[-1] > 50 and greens == sorted(greens)


@pytest.mark.parametrize(("flags", "depth"), [(0, 32), (pygame.SRCALPHA, 32), (0, 24), (0, 16)])
@pytest.mark.parametrize(("size", "margin"), [((640, 360), 30), ((1366, 768), 30), ((1366, 768), 0)])
def test_the_blur_is_on_show_from_the_second_frame_on_any_surface(world, flags, depth, size, margin):
    screen = pygame.Surface((size[0] + margin, size[1] + margin), flags, depth)
    screen = screen.subsurface((margin, margin), size) if margin else screen
    screen.fill("orange")
    screen.fill("blue", (200, 100, 200, 100))
    expected = screen.copy()
    expected.blit(ScreenBlur.capture(screen))
    overlays = MinigameOverlayManager(world.inventory)
    overlays.request("blackjack")
    frames = []
    for _ in range(5 if size[0] > 1280 else 3):
        overlays.after_render(screen, 1 / 60)
        frames.append(pygame.image.tobytes(screen, "RGB"))
        screen.fill("red")
    overlays.close()
    assert set(frames[1:]) == {pygame.image.tobytes(expected, "RGB")}


def test_the_first_popup_is_decoded_off_the_hosts_thread(world, monkeypatch):
    load, threads = pygame.image.load, {}

    def noting(path):
        threads[path.name] = threading.current_thread()
        return load(path)

    monkeypatch.setattr(pygame.image, "load", noting)
    overlays = MinigameOverlayManager(world.inventory)
    overlays.request("blackjack")
    for _ in range(60):
        overlays.after_render(world.screen, 1 / 60)
    while not overlays.assets.cache.loader.start("last", int):
        time.sleep(0.01)
    overlays.close()
    assert threads["parchment.png"] is not threading.current_thread()
