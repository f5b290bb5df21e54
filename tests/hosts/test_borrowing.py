"""What the host has set up changes nothing of our input, and is as it was afterwards."""

import ctypes
import struct
import zlib

import pygame
import pytest

from backroom import DebugTerminal, InventoryComponent, Minigame, MinigameOverlayManager
from backroom.sdl import Sdl, load_library
from backroom.testing.devices import key_events
from looking import pixels
from playing import LOSE, key_down

EMPTY = Minigame("Empty", lambda stage: None)


@pytest.fixture
def overlays(world):
    pygame.event.clear()
    yield (overlays := MinigameOverlayManager(InventoryComponent(100)))
    overlays.close()
    pygame.event.set_allowed(None)
    pygame.key.start_text_input()


def steps(overlays, *actions):
    """A `present` that does one thing in every third frame, and then closes the minigame."""
    script = [each for action in (*actions, overlays.close) for each in (None, None, action)]
    return lambda: script and (action := script.pop(0)) and action()


def tap_with_repeats(world, name):
    down, *text, up = key_events(name)
    world.send(down, *text)
    for _ in range(3):
        world.tick(0.03)
        world.send(down)
    world.send(up)


def test_a_quick_key_repeat_types_erases_and_moves_once(world):
    world.inventory.gold = 10**6
    world.open("blackjack", stack=LOSE)
    for key in ("2", "0", "7", "backspace", "enter"):
        tap_with_repeats(world, key)
    assert world.inventory.gold == 10**6 - 20
    world.overlays.close()
    world.open(Minigame("Three", lambda stage: [stage.ui.button(name, print) for name in "ABC"]))
    tap_with_repeats(world, "down")
    assert world.stage.ui.highlighted.label == "B"
    world.press("`")
    tap_with_repeats(world, "x")
    assert "> x" in world.texts()


def test_a_key_that_is_held_goes_on_repeating(world):
    world.open("blackjack")
    world.type("123")
    for _ in range(12):
        world.send(key_down(pygame.K_BACKSPACE))
        world.tick(0.04)
    assert "Your bet" in world.texts()


def test_a_minigame_hears_no_repeats(world):
    heard = []
    world.open(
        Minigame("Bare", lambda stage: stage.world.on("input", lambda event: heard.append(event.type)))
    )
    tap_with_repeats(world, "x")
    assert heard.count(pygame.KEYDOWN) == 1


def test_blocked_events_reach_the_minigame_and_never_the_host(world, overlays):
    pygame.event.set_blocked([pygame.KEYUP, pygame.WINDOWFOCUSLOST])
    overlays.filter_events([key_down(pygame.K_m)])
    overlays.request(EMPTY)
    overlays.after_render(world.screen, 0)
    muted, heard = [], []
    for _ in range(2):
        for event in (*key_events("m"), pygame.Event(pygame.WINDOWFOCUSLOST)):
            assert pygame.event.post(event)
        heard += overlays.filter_events(pygame.event.get())
        muted.append(overlays.settings.muted)
    overlays.close()
    assert muted == [True, False] and not {pygame.KEYUP, pygame.WINDOWFOCUSLOST} & {e.type for e in heard}
    assert pygame.event.get_blocked(pygame.KEYUP) and not pygame.event.get_blocked(pygame.KEYDOWN)


def test_keys_whose_release_the_host_blocks_work_again(world, overlays):
    pygame.event.set_blocked(pygame.KEYUP)
    terminal, grave, states = DebugTerminal(overlays), key_events("`")[0], []
    for _ in range(3):
        overlays.filter_events([grave])
        states.append(terminal.is_open)
    assert states == [True, False, True]
    overlays.filter_events([key_down(pygame.K_ESCAPE)])
    assert overlays.filter_events([escape := key_down(pygame.K_ESCAPE)]) == [escape]


@pytest.mark.parametrize("was_on", [True, False])
def test_text_input_is_off_at_the_table_on_in_the_terminal_and_then_as_it_was(world, overlays, was_on):
    pygame.key.start_text_input() if was_on else pygame.key.stop_text_input()
    DebugTerminal(overlays)
    overlays.request(EMPTY)
    states = [Sdl().is_text_input_on()]
    for key in ("`", "escape", "escape"):
        overlays.after_render(world.screen, 0)
        overlays.filter_events(key_events(key))
        states.append(Sdl().is_text_input_on())
    assert states == [False, True, False, was_on]


@pytest.fixture
def sdl(world):
    pygame.joystick.init()
    yield (library := load_library(pygame.joystick, "SDL2.dll"))
    while pygame.joystick.get_count():
        library.SDL_JoystickDetachVirtual(0)
    pygame.joystick.quit()


def test_play_announces_pads_by_their_present_index_and_none_that_came_and_went(world, overlays, sdl):
    def attach():
        sdl.SDL_JoystickAttachVirtual(1, 6, 15, 1)

    overlays.play(
        EMPTY, world.screen, present=steps(overlays, attach, attach, lambda: sdl.SDL_JoystickDetachVirtual(0))
    )
    events = pygame.event.get([pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYAXISMOTION])
    assert [(event.type, event.device_index) for event in events] == [(pygame.JOYDEVICEADDED, 0)]


@pytest.mark.parametrize("is_hosts", [True, False])
def test_play_tells_of_a_stick_only_if_the_host_has_that_pad_open(world, overlays, sdl, is_hosts):
    def lean():
        sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(Sdl().pad_id(0)))
        sdl.SDL_JoystickSetVirtualAxis(handle, 0, ctypes.c_int16(30000))

    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    sdl.SDL_JoystickAttachVirtual(1, 6, 15, 1)
    pad = pygame.joystick.Joystick(0) if is_hosts else None
    pygame.event.clear()
    overlays.play(EMPTY, world.screen, present=steps(overlays, lean))
    assert bool(pygame.event.get(pygame.JOYAXISMOTION)) == (pad is not None)


def test_play_leaves_another_windows_keys_and_its_closing_to_the_host(world, overlays):
    other = pygame.Window("Tools", (64, 36))
    theirs = [key_down(pygame.K_m, window=other), pygame.Event(pygame.WINDOWCLOSE, window=other)]
    still_open = []
    present = steps(
        overlays, lambda: [*map(pygame.event.post, theirs)], lambda: still_open.append(overlays.is_open)
    )
    overlays.play(EMPTY, world.screen, present=present)
    assert still_open == [True] and not overlays.settings.muted
    assert [event.window for event in pygame.event.get([pygame.KEYDOWN, pygame.WINDOWCLOSE])] == [
        other,
        other,
    ]
    other.destroy()


def test_a_running_loop_gets_another_windows_keys(world, overlays):
    other = pygame.Window("Tools", (64, 36))
    overlays.request(EMPTY)
    overlays.after_render(world.screen, 0)
    theirs = [key_down(pygame.K_m, window=other)]
    assert overlays.filter_events([*theirs, key_down(pygame.K_w)]) == theirs and not overlays.settings.muted
    other.destroy()


def test_play_refuses_a_surface_that_nothing_would_show(overlays):
    with pytest.raises(ValueError, match="present="):
        overlays.play("blackjack", pygame.Surface((640, 360)))
    assert not overlays.is_open


def test_a_colour_keyed_screen_is_put_back(world, overlays):
    screen = pygame.Surface((640, 360))
    screen.fill("magenta")
    screen.set_colorkey("magenta")
    before = pixels(screen)
    overlays.play("wheel", screen, present=steps(overlays))
    assert pixels(screen) == before and screen.get_colorkey() == pygame.Color("magenta")


@pytest.mark.parametrize("size", [(8, 8), (200, 200)])
def test_a_pngs_transparent_colour_is_transparent(world, tmp_path, size):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head, rows = (
        struct.pack(">IIBBBBB", 8, 8, 8, 2, 0, 0, 0),
        (b"\0" + b"\xff\0\xff" * 4 + b"\0\0\xff" * 4) * 8,
    )
    parts = {b"IHDR": head, b"tRNS": b"\0\xff\0\0\0\xff", b"IDAT": zlib.compress(rows), b"IEND": b""}
    (file := tmp_path / "half.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts, parts.values()))
    )
    picture = world.overlays.assets.image(str(file), size)
    row = [picture.get_at((x, 4)) for x in range(size[0])]
    assert (row[0].a, row[-1]) == (0, (0, 0, 255, 255)) and not any(each.r for each in row)
