"""Reuse and caches, which must be quick and never show."""

from dataclasses import dataclass
from random import Random

import pygame
import pytest

from backroom import UI, Assets, Canvas, Minigame
from backroom.drawing.chips import chips_for
from backroom.drawing.lettering import wrap_lines
from backroom.drawing.recordings import Recording, Recordings
from backroom.media.pictures import SurfaceCache
from backroom.testing import HeadlessWorld
from backroom.testing.devices import key_events
from looking import pixels
from playing import look

PLAYS = [
    (
        "blackjack",
        {"table": "vegas", "stack": "8S 6H 8D AC 3H 8C 2S TS"},
        "1 0 enter y k p d p s s s enter s b",
    ),
    ("blackjack", {"table": "house", "standalone": True, "stack": "AS 9H KD 8C"}, "2 0 enter t down enter w"),
    ("holdem", {"opponents": 1}, "enter c a r enter"),
    ("stud", {"stack": "9S 9H 9D 4C 4S"}, "5 enter c 1 3 2 enter f b"),
    ("wheel", {}, "5 enter f1 escape f2 tab enter escape"),
    ("lockpick", {}, "space space"),
    ("brawl", {}, "enter s 1 1 1 enter h h d right escape h s h s"),
]


def film(name, options, keys):
    """Each frame's checksum, with the mouse wandering."""
    frames, mouse = [], Random(1)
    with HeadlessWorld(size=(320, 180)) as world:
        world.open(name, seed=3, **options)
        for key in keys.split():
            events = key_events(key)
            look(world)
            for _ in range(60):
                world.frame(events, 0.1)
                frames.append(hash(pixels(world.screen)))
                if not world.stage.timeline.pending and not events:
                    break
                events = []
            world.frame([pygame.Event(pygame.MOUSEMOTION, pos=(mouse.randrange(320), 170))], 0.1)
            frames.append(hash(pixels(world.screen)))
    return frames


@pytest.mark.parametrize(("name", "options", "keys"), PLAYS)
@pytest.mark.slow(keep=2)
def test_frames_are_the_same_with_and_without_reuse(monkeypatch, name, options, keys):
    reusing = film(name, options, keys)
    begin = UI.begin
    monkeypatch.setattr(Recordings, "next_slot", lambda self, draw: Recording())
    monkeypatch.setattr(UI, "begin", lambda self, *frame: (self.forget(), begin(self, *frame)))
    assert film(name, options, keys) == reusing and len(set(reusing)) > 5


@dataclass
class Sign:
    words: list


def draw_sign(canvas, sign, calls):
    calls()
    canvas.text(" ".join(sign.words), (640, 360))


def test_a_cached_drawing_is_made_again_exactly_when_its_arguments_change_even_in_place():
    canvas, sign, calls, shown = Canvas(), Sign(["a"]), [], []
    count = lambda: calls.append(1)  # noqa: E731
    for frame in range(4):
        sign.words += ["b"] * (frame == 2)
        canvas.begin((640, 360))
        canvas.cached(draw_sign, sign, count)
        shown += canvas.texts
    assert (shown, len(calls)) == (["a", "a", "a b", "a b"], 2)


def test_a_drawing_that_could_see_more_than_its_arguments_is_refused():
    canvas, sign = Canvas(), Sign([])
    for draw in (lambda canvas: canvas.text(str(sign), (0, 0)), canvas.paint):
        with pytest.raises(TypeError, match="plain function"):
            canvas.cached(draw)


@pytest.mark.parametrize(("count", "size"), [(3, 10**6), (100, 3 * 400)])
def test_the_surface_cache_drops_what_was_used_longest_ago(count, size):
    cache = SurfaceCache(count, size)
    for key in "abcd":
        cache.put(key, pygame.Surface((10, 10), 0, 32))
        cache.get("a")
    assert [key for key in "abcd" if cache.get(key)] == ["a", "c", "d"]


def test_dragging_the_window_keeps_only_the_last_sizes_pictures(world):
    world.open("blackjack")
    cache, held = world.overlays.assets.cache, set()
    for width in range(600, 610):
        world.resize((width, 400))
        held.add((len(cache.scaled._surfaces), len(cache.rendered._surfaces)))
    assert max(held)[0] == min(held)[0] and max(each[1] for each in held) < 1.5 * min(
        each[1] for each in held
    )


def test_pictures_are_the_same_on_the_generic_scaler():
    def picture():
        with HeadlessWorld(size=(640, 360)) as world:
            world.open("blackjack")
            world.press("f2")
            return world.screen.copy()

    usual, backend = picture(), pygame.transform.get_smoothscale_backend()
    pygame.transform.set_smoothscale_backend("GENERIC")
    try:
        generic = picture()
    finally:
        pygame.transform.set_smoothscale_backend(backend)
    assert 640 * 360 - pygame.mask.from_threshold(usual, 0, (24, 24, 24, 255), generic).count() < 50


def test_wrapping_measures_a_long_word_only_a_few_times_over():
    class Measuring:
        face, measured = Assets().font("SourceSansPro-Regular.ttf", 60), 0
        get_height = face.get_height

        def size(self, text):
            self.measured += len(text)
            return self.face.size(text)

    face = Measuring()
    lines = wrap_lines("a " + "m" * 20_000, face, 1500)
    assert face.measured < 10 * 20_000 and "".join(lines) == "a" + "m" * 20_000
    assert 1400 < max(face.face.size(line)[0] for line in lines) <= 1500


@pytest.mark.parametrize(
    ("amount", "rack", "chips"),
    [
        (10, (1, 5, 25, 100), [5, 5]),
        (30, (10, 25, 50, 100), [10, 10, 10]),
        (13, (10, 25), [10, 1, 1, 1]),
        (2500, (1, 5, 25, 100), [1000, 1000, 500]),
    ],
)
def test_a_stack_is_made_of_the_racks_chips_wherever_it_can_be(amount, rack, chips):
    assert chips_for(amount, 12, rack) == chips


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1)])
def test_pygame_never_smooths_a_side_of_one_pixel_since_it_would_read_past_its_end(
    world, tmp_path, monkeypatch, size
):
    (strip := pygame.Surface(size)).fill("red")
    pygame.image.save(strip, file := tmp_path / "strip.png")
    smooth, sides = pygame.transform.smoothscale, set()
    monkeypatch.setattr(
        pygame.transform, "smoothscale", lambda old, *new: sides.update(old.size) or smooth(old, *new)
    )
    world.open(Minigame("Strip", lambda stage: stage.ui.picture(str(file), (200, 200), at=(640, 360))))
    assert min(sides) > 1 and world.screen.get_at((320, 180)).r > 250
