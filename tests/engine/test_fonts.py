"""A host's own font: its size, what it lacks, and pixel fonts."""

from pathlib import Path

import pygame
import pytest

from backroom import Canvas, Minigame, Theme

DEJAVU, MISAKI = (
    Path("/usr/share/fonts/truetype", name) for name in ("dejavu/DejaVuSans.ttf", "misaki/misaki_gothic.ttf")
)
needs_fonts = pytest.mark.skipif(not (DEJAVU.exists() and MISAKI.exists()), reason="needs Debian's fonts")


def drawn(text, theme, window=(1280, 720), **options):
    canvas = Canvas(theme=theme)
    canvas.begin(window)
    canvas.text(text, (640, 360), **options)
    line = canvas.painter.lines[0][1]
    return line.subsurface(line.get_bounding_rect(128)), line in canvas.painter.squeezed


def alphas(surface):
    return pygame.image.tobytes(surface, "RGBA")[3::4]


@needs_fonts
def test_a_fonts_capitals_are_as_tall_as_ours(world):
    heights = [drawn("H", theme, size=60)[0].height for theme in (Theme(), Theme(body_font=DEJAVU))]
    assert abs(heights[0] - heights[1]) <= 1


@needs_fonts
@pytest.mark.parametrize("make", [Theme, Theme.pixel])
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1500, 850)])
def test_a_pixel_font_is_sharp_at_a_whole_multiple_of_its_size(world, make, size):
    ink, _ = drawn("Hag", make(body_font=MISAKI), size)
    own = pygame.font.Font(MISAKI, 8).render("Hag", True, "white")
    own = own.subsurface(own.get_bounding_rect())
    times = ink.height // own.height
    assert alphas(ink) == alphas(pygame.transform.scale_by(own, times))


@needs_fonts
def test_a_character_that_the_font_lacks_comes_from_ours(world):
    ours, theirs = (drawn("₽", Theme.pixel(**font))[0] for font in ({}, {"body_font": MISAKI}))
    assert alphas(ours) == alphas(theirs)


@pytest.mark.parametrize("theme", [Theme(), Theme.pixel()])
def test_suits_show_on_a_cyrillic_line(world, theme):
    assert len({alphas(drawn(f"Туз {suit}", theme)[0]) for suit in "♠♥♦♣"}) == 4


@needs_fonts
def test_a_pixel_font_that_does_not_fit_gives_way_to_ours_and_is_noted(world):
    assert drawn("Surrender", Theme(body_font=MISAKI), width=200)[1] is False
    ink, is_squeezed = drawn("Surrender", Theme(body_font=MISAKI), width=66)
    assert is_squeezed and ink.width <= 67 and ink.height > 8


@pytest.mark.parametrize("size", [(1024, 768), (1280, 800)])
@pytest.mark.parametrize("placed", [{}, {"at": (640, 360)}])
def test_the_pixel_look_fills_the_window(world, size, placed):
    world.overlays.theme = Theme.pixel()
    world.resize(size)
    world.open(Minigame("Bare", lambda stage: stage.ui.label("Hello", **placed)))
    canvas = world.stage.canvas
    assert canvas.to_pixels((0, 0, 512 if canvas.is_compact else 1280, 1)).width == size[0]
