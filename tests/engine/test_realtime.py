import esper
import pygame
import pytest

from backroom import Minigame, Theme
from backroom.testing import HeadlessWorld
from backroom.testing.devices import down_and_up, lean
from playing import key_down, key_up, shows


@pytest.fixture
def world():
    with HeadlessWorld(size=(640, 360), strict=True) as world:
        yield world


def running(world, each_frame=lambda stage, dt: None, build=lambda stage: None, realtime=True):
    """Opens a minigame that calls `each_frame`, and returns the list of its frames' times."""

    class System(esper.Processor):
        def process(self, dt):
            times.append(dt)
            each_frame(world.stage, dt)

    times = []
    world.open(
        Minigame("Live", lambda stage: (stage.world.add_processor(System()), build(stage)), realtime=realtime)
    )
    times.clear()
    return times


@pytest.mark.parametrize(
    "name", ["space", "enter", "left", "tab", "pad_a", "pad_up", "mouse_left", "pad_righttrigger"]
)
def test_a_control_is_the_games_even_beside_a_button_and_during_an_animation(world, name):
    seen, clicks = [], []
    running(
        world,
        lambda stage, dt: seen.append((stage.input.pressed(name), stage.input.held(name))),
        lambda stage: (stage.ui.button("Steal", lambda: clicks.append(1)), stage.timeline.add(9)),
    )
    seen.clear()
    world.hold(name, 3 / 60)
    assert seen == [(True, True), (False, True), (False, True), (False, False)] and not clicks


def test_a_tap_within_one_frame_is_pressed_once_and_a_repeat_never(world):
    presses = []
    running(world, lambda stage, dt: presses.append(stage.input.pressed("space")))
    presses.clear()
    world.press("space")
    world.send(key_down(pygame.K_SPACE))
    world.send(key_down(pygame.K_SPACE))
    assert presses == [True, True, False]


@pytest.mark.parametrize(
    ("events", "way"),
    [
        ([key_down(pygame.K_LEFT)], (-1, 0)),
        ([key_down(pygame.K_s), key_down(pygame.K_DOWN)], (0, 1)),
        ([key_down(pygame.K_z, scancode=pygame.KSCAN_W)], (0, -1)),
        ([key_down(pygame.K_d), key_down(pygame.K_UP)], (0.7071, -0.7071)),
        ([pygame.Event(pygame.JOYHATMOTION, instance_id=0, hat=0, value=(1, 0))], (1, 0)),
        ([lean(0, -0.6)], (-0.5, 0)),
        ([lean(1, 0.1)], (0, 0)),
    ],
)
def test_direction_comes_from_any_device(world, events, way):
    running(world)
    world.send(*events)
    assert tuple(world.stage.input.direction) == pytest.approx(way, abs=1e-3)


@pytest.mark.parametrize("cover", ["f1", "f2", "`", "dialog", "focus", "unplug"])
def test_nothing_sticks_and_the_clock_stops_while_the_game_is_covered(world, cover):
    times, stage = running(world), world.stage
    world.send(key_down(pygame.K_SPACE), lean(0, 1), *down_and_up("mouse_left", (300, 300))[0])
    assert stage.input.held("space") and stage.input.direction.x == 1
    if cover == "dialog":
        stage.ui.dialog("Wait")
    elif cover in ("focus", "unplug"):
        world.send(pygame.Event(pygame.WINDOWFOCUSLOST if cover == "focus" else pygame.JOYDEVICEREMOVED))
    else:
        world.press(cover)
    world.tick()
    assert not stage.input.held("space", "mouse_left", "pad_right") and not stage.input.direction
    assert (times[-1] == 0) == (cover != "unplug")
    world.send(key_up(pygame.K_SPACE), pygame.Event(pygame.WINDOWFOCUSGAINED))
    if cover not in ("focus", "unplug"):
        world.press("escape")
    world.send(key_down(pygame.K_SPACE))
    assert times[-1] > 0 and stage.input.held("space")


@pytest.mark.parametrize(("realtime", "step"), [(True, 0.1), (False, 5)])
def test_a_stall_is_a_short_step_in_real_time(world, realtime, step):
    times = running(world, realtime=realtime)
    world.frame([], 5)
    assert times == [step]


def test_a_pad_reaches_help_settings_and_the_way_out(world):
    running(world)
    world.pad("back")
    assert shows(world, "How to play")
    world.pad("a")
    world.pad("start")
    assert shows(world, "Reduced motion")
    world.pad("b")
    world.pad("b")
    assert not world.overlays.is_open


def test_a_game_that_asks_for_b_gets_it_and_is_left_through_settings(world):
    presses = []
    running(world, lambda stage, dt: presses.append(stage.input.pressed("pad_b")))
    world.pad("b")
    world.pad("start")
    assert sum(presses) == 1
    world.click("Leave")
    assert not world.overlays.is_open


def test_an_unknown_name_is_a_fault_that_names_the_near_one(world):
    with pytest.raises(ValueError, match="Did you mean pad_a"):
        running(world, lambda stage, dt: stage.input.held("pad_aa"))


def test_a_tween_holds_up_neither_a_button_nor_a_payout_and_ends_on_leaving(world):
    progress, ended = [], []

    def build(stage):
        stage.tween(1, progress.append, done=lambda: ended.append(True))
        stage.ui.button("Win", lambda: stage.stake(5).settle(10))

    running(world, build=build, realtime=False)
    world.click("Win")
    assert world.inventory.gold == 105 and 0 < progress[-1] < 1 and not ended
    world.press("escape")
    assert progress[-1] == 1 and ended == [True]


@pytest.mark.parametrize("theme", [None, Theme.pixel()])
@pytest.mark.parametrize("size", [(1280, 720), (256, 192)])
def test_a_screen_shows_what_was_last_drawn_on_it_and_knows_the_pointer(size, theme):
    with HeadlessWorld(size=size, theme=theme, strict=True) as world:
        running(world, build=lambda stage: stage.screen((160, 120)))
        middle = (size[0] // 2, size[1] * 11 // 20)
        for colour in ("red", "blue", "green"):
            world.stage.screen((160, 120)).fill(colour)
            world.click(middle)
            assert pygame.Vector3(world.screen.get_at(middle)[:3]).distance_to(pygame.Color(colour)[:3]) < 6
        assert world.stage.input.screen_pointer.distance_to((80, 60)) < 3


def _show(canvas, surface):
    canvas.surface(surface, (600, 400))


@pytest.mark.parametrize(
    "show",
    [
        _show,
        lambda canvas, s: canvas.cached(_show, s),
    ],
)
def test_a_surface_that_is_drawn_on_again_never_shows_stale(world, show):
    surface = pygame.Surface((20, 20))
    running(world, lambda stage, dt: show(stage.canvas, surface))
    for colour in ("red", "blue"):
        surface.fill(colour)
        world.tick()
        assert world.screen.get_at((305, 205)) == pygame.Color(colour)


@pytest.mark.parametrize("theme", [Theme, Theme.pixel])
@pytest.mark.parametrize(
    ("options", "colour"),
    [
        ({"sheet": (2, 2), "frame": 2}, "blue"),
        ({"sheet": (2, 2), "frame": 5}, "green"),
        ({"flip": "x"}, "green"),
        ({"flip": "xy"}, "yellow"),
        ({"angle": -90}, "blue"),
    ],
)
def test_a_picture_can_be_cut_flipped_and_turned(tmp_path, theme, options, colour):
    sheet = pygame.Surface((40, 40))
    for number, each in enumerate(("red", "green", "blue", "yellow")):
        sheet.fill(each, (number % 2 * 20, number // 2 * 20, 20, 20))
    pygame.image.save(sheet, file := tmp_path / "sheet.png")
    with HeadlessWorld(size=(640, 360), theme=theme(), strict=True) as world:
        running(world, lambda stage, dt: stage.canvas.image(str(file), (600, 400, 80, 80), **options))
        assert pygame.Vector3(world.screen.get_at((308, 208))[:3]).distance_to(pygame.Color(colour)[:3]) < 6


def test_a_loop_sounds_until_it_is_stopped_or_the_game_closes_and_is_silent_under_help(world):
    def levels():
        channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
        return [each.get_volume() > 0 for each in channels if getattr(each.get_sound(), "is_looping", False)]

    running(world)
    wanted, audio = [], world.stage.audio
    first = audio.loop("sounds/ui/tick.ogg")
    audio.loop("sounds/ui/coin.ogg", only_while=lambda: wanted)
    assert levels() == [True]
    wanted.append(True)
    world.press("f1")
    assert levels() == [False, False]
    world.press("f1")
    first.stop()
    first.stop()
    assert levels() == [True]
    world.press("escape")
    assert levels() == []


def resumed(world, each_frame=lambda stage, dt: None, build=lambda stage: None):
    times = running(world, each_frame, lambda stage: (stage.on_save(lambda: stage.saved or 1), build(stage)))
    world.save_and_resume()
    times.clear()
    return times


@pytest.mark.parametrize("name", ["space", "left", "pad_a", "pad_up", "mouse_left"])
def test_a_resumed_round_waits_for_a_press_which_is_held_and_makes_no_move(world, name):
    seen, moves = [], []
    times = resumed(
        world,
        lambda stage, dt: seen.append((stage.input.held(name), stage.input.pressed(name))),
        lambda stage: stage.ui.button("Fire", lambda: moves.append(1), key="space", pad="a"),
    )
    world.tick(1)
    assert not any(times) and shows(world, "when you are ready")
    world.hold(name, 0.5)
    assert sum(times) > 0.45 and not shows(world, "when you are ready")
    assert set(seen) == {(False, False), (True, False)} and seen[-1] == (False, False) and not moves


def test_a_resumed_round_waits_through_the_engines_own_controls(world):
    times = resumed(world)
    for key in ("f1", "escape", "m", "left alt", "tab"):
        world.press(key)
    world.click("Sound")
    world.pad("start")
    world.pad("b")
    world.tick(0.1)
    assert not any(times) and shows(world, "when you are ready")
    world.press("escape")
    assert not world.overlays.is_open
