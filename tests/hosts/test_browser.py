"""A browser's conditions, on the desktop: no threads, clipboard, controller module, ctypes or locks."""

import os
import sys
import threading
from types import SimpleNamespace

import pygame
import pytest

from backroom import Assets, Canvas, Pads
from backroom.input.windows import OwnWindow
from backroom.media.ogg import decode_in_pieces
from backroom.testing.devices import key_events, typing_events
from playing import WIN, look

MUSIC = "sounds/minigames/blackjack/blackjack-bgm.ogg"


@pytest.fixture
def browser(world, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    with monkeypatch.context() as patch:
        patch.setattr(threading.Thread, "start", refuse)
        patch.setattr(sys, "platform", "emscripten")
        patch.setattr(pygame, "scrap", SimpleNamespace(get_text=not_implemented))
        yield world


def not_implemented():
    raise NotImplementedError("scrap module not available")


def with_text_twice(events):
    return [each for event in events for each in [event] * (1 + (event.type == pygame.TEXTINPUT))]


def finish(steps):
    """The number of steps, and their result."""
    count = 0
    try:
        while True:
            next(steps)
            count += 1
    except StopIteration as end:
        return count, end.value


@pytest.mark.parametrize("bet", [5, 55])
def test_a_second_window_does_not_double_a_typed_bet(browser, bet):
    browser.open("blackjack", stack=WIN)
    look(browser)
    browser.overlays.filter_events(with_text_twice(typing_events(f"{bet}\n")))
    assert browser.inventory.gold == 100 - bet


def test_a_hidden_window_does_not_double_the_wheel(browser):
    pygame.display.set_mode((1, 1), pygame.HIDDEN)
    own, shown = OwnWindow(pygame.Surface((640, 360))), SimpleNamespace(id=2)
    turns = [pygame.Event(pygame.MOUSEWHEEL, y=1, window=window) for window in (None, shown)]
    pygame.display.quit()
    pygame.display.init()
    assert [own.is_foreign(turn) for turn in turns] == [True, False]


def test_the_terminal_takes_each_letter_once_and_outlives_a_paste(browser):
    for events in (key_events("`"), typing_events("hell"), key_events("ctrl+v"), typing_events("o")):
        browser.overlays.filter_events(with_text_twice(events))
    browser.tick()
    assert any(text.removeprefix("> ") == "hello" for text in browser.texts())


@pytest.mark.parametrize(
    ("raw", "name"),
    [(0, "A"), (8, "BACK"), (9, "START"), (12, "DPAD_UP"), (13, "DPAD_DOWN"), (15, "DPAD_RIGHT")],
)
def test_a_pad_has_the_standard_layout(browser, raw, name):
    [event] = Pads().translate(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=0, button=raw))
    assert event.button == getattr(pygame, f"CONTROLLER_BUTTON_{name}")


def test_play_names_play_async_before_it_opens_anything(browser):
    with pytest.raises(RuntimeError, match="play_async"):
        browser.overlays.play("blackjack", browser.screen, present=lambda: None)
    assert not browser.overlays.is_open


def test_play_runs_where_the_browser_can_switch_stacks(browser, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyodide.ffi", SimpleNamespace(can_run_sync=lambda: True))
    quit = pygame.Event(pygame.QUIT)
    result = browser.overlays.play("blackjack", browser.screen, present=lambda: pygame.event.post(quit))
    pygame.event.clear()
    assert result.name == "blackjack" and not result.error


def test_music_is_decoded_over_many_frames_to_the_same_samples(browser, monkeypatch):
    # A browser's pygame takes no file objects.
    sound = pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda file: sound(os.fspath(file)))
    assets, frames = Assets(), 0
    while not assets.prepare_sound(MUSIC):
        assets.cache.loader.step()
        frames += 1
    whole = pygame.mixer.Sound(assets.path(MUSIC))
    assert frames > whole.get_length() and assets.sound(MUSIC).get_raw() == whole.get_raw()


def test_music_at_another_rate_has_its_length_and_no_clicks(python):
    script = f"""
import pygame
from array import array
from backroom import Assets
from backroom.media.ogg import decode_in_pieces
def samples(rate):
    pygame.mixer.quit()
    pygame.mixer.init(rate, -16, 1, allowedchanges=0)
    yield array("h", (yield from decode_in_pieces(Assets().path({MUSIC!r}))))
own, doubled = ([*samples(rate)][-1] for rate in (44100, 88200))
print(len(doubled) == 2 * len(own), max(abs(a - b) for a, b in zip(own, doubled[::2])) < 50)
"""
    assert python("-c", script, SDL_AUDIODRIVER="dummy").stdout.endswith("True True\n")


def test_a_mixer_with_a_low_rate_has_every_sound_whole(python):
    script = """
import pygame
from backroom import Assets
from backroom.locations import BUILT_IN_ASSETS
def lengths(rate):
    pygame.mixer.quit()
    pygame.mixer.init(rate, allowedchanges=0)
    return [Assets().sound(str(file)).get_length() for file in sorted(BUILT_IN_ASSETS.rglob("c*.ogg"))]
print(max(abs(a - b) for a, b in zip(lengths(44100), lengths(22050))) < 0.001)
"""
    assert python("-c", script, SDL_AUDIODRIVER="dummy").stdout.endswith("True\n")


@pytest.mark.parametrize("cut", [0, 30, 5000, 100_001])
def test_a_file_that_is_cut_short_is_left_to_pygame(browser, tmp_path, cut):
    (file := tmp_path / "cut.ogg").write_bytes(Assets().path(MUSIC).read_bytes()[:cut])
    assert finish(decode_in_pieces(file)) == (0, None)


def test_a_table_is_imported_over_many_frames(python):
    script = """
import sys, threading, pygame
def refuse(thread):
    raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
from backroom import MinigameOverlayManager, Purse
screen, overlays = pygame.Surface((64, 36)), MinigameOverlayManager(Purse({"gold": 100}, "gold"))
overlays.request("blackjack")
counts = []
while "minigames.blackjack.table.setup" not in sys.modules:
    counts.append(sum(name.startswith("minigames.") for name in sys.modules))
    overlays.after_render(screen, 1 / 60)
print(counts[-1] - counts[0] > 10, max(b - a for a, b in zip(counts, counts[1:])) <= 3)
"""
    assert python("-c", script).stdout.endswith("True True\n")


def test_a_picture_is_blended_as_on_the_desktop(browser, monkeypatch):
    def painted(flags):
        canvas, screen = Canvas(Assets()), pygame.Surface((320, 180), flags)
        canvas.begin(screen.get_size())
        canvas.image("images/ui/icon.png", (100, 100, 400, 400))
        canvas.image("images/ui/icon.png", (300, 100, 400, 400), alpha=0.5)
        canvas.paint(screen)
        return pygame.image.tobytes(screen, "RGBA")

    there = painted(0) + painted(pygame.SRCALPHA)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "linux")
        here = painted(0) + painted(pygame.SRCALPHA)
    assert len(set(here)) > 100 and max(abs(a - b) for a, b in zip(here, there, strict=True)) <= 4
