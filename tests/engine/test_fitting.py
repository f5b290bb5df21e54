"""Widgets and paragraphs take their sizes from their words."""

import pygame
import pytest

from backroom import Canvas, Minigame, Paragraph, Settings, Theme, draw_paragraphs
from backroom.testing import HeadlessWorld
from backroom.testing.screen import crowding_faults
from looking import layout_faults
from playing import WIN, deal, play, through_json


def lines(world):
    return {text: line for text, line, *_ in world.stage.canvas.painter.lines}


def faults(world):
    return [*layout_faults(world), *crowding_faults(world.stage.canvas.painter)]


def open_row(world, labels, **options):
    def build(stage):
        row = stage.ui.row(at=(640, 400), **options)
        for label, key in zip(labels, "hs", strict=True):
            row.button(label, stage.close, key=key, width=100, brief=label[:2])

    world.open(Minigame("Row", build))


def test_buttons_that_were_given_one_width_grow_together(headless_world):
    open_row(headless_world, ["Hit", "Stehen bleiben"], max_size=(800, 56))
    assert headless_world.rect("Hit").width == headless_world.rect("Stehen bleiben").width > 180
    assert {"H", "S"} <= lines(headless_world).keys() and not faults(headless_world)


@pytest.mark.parametrize(
    ("room", "caption", "is_smaller"),
    [(380, "Stehen bleiben", False), (300, "Stehen bleiben", True), (215, "St", True)],
)
def test_a_row_without_room_drops_its_keys_then_its_size_then_its_words(
    headless_world, room, caption, is_smaller
):
    open_row(headless_world, ["Hit", "Stehen bleiben"], max_size=(room, 56))
    shown = lines(headless_world)
    assert (
        "H" not in shown and headless_world.rect("Hit").union(headless_world.rect("Stehen bleiben")).w <= room
    )
    other = shown.get("Hit") or shown["Hi"]
    assert other.height == shown[caption].height and not faults(headless_world)
    assert (
        other.height < headless_world.stage.canvas.painter.line("Hit", 22, "text", "strong", None).height
    ) is is_smaller


def test_the_bar_makes_way_for_the_whole_purse():
    with HeadlessWorld(
        size=(256, 180), gold=987_654_321, texts={"settings": "Einstellungen des Spiels"}
    ) as world:
        world.open("wheel")
        assert {"987,654,321", "?"} <= lines(world).keys() and not faults(world)
        world.click("Help")
        assert "How to play" in world.texts()


@pytest.mark.parametrize(
    ("height", "shown"),
    [(200, "A room costs 1,200 gold With breakfast"), (50, "A room costs 1,200 gold"), (24, "1,200")],
)
def test_paragraphs_wrap_and_then_give_way_from_the_last(world, height, shown):
    canvas, box = Canvas(theme=Theme.pixel()), pygame.FRect(0, 0, 150, height)
    canvas.begin((1280, 720))
    words = [Paragraph("A room costs 1,200 gold", brief="1,200"), Paragraph("With breakfast", optional=True)]
    assert box.contains(draw_paragraphs(canvas, words, box)) and " ".join(canvas.texts) == shown


def test_the_text_size_takes_effect_at_once_and_is_saved(headless_world):
    world = headless_world
    world.open("blackjack")
    world.click("Settings")
    usual = lines(world)["Speed"].width
    world.click("Text size")
    world.click("Text size")
    world.tick()
    assert lines(world)["Speed"].width == pytest.approx(1.5 * usual, rel=0.06) and "150%" in world.texts()
    saved = through_json(world.overlays.snapshot())
    world.overlays.settings.text_size = 100
    world.overlays.restore(saved)
    assert world.overlays.settings.text_size == 150
    saved["settings"]["text_size"] = 900
    world.overlays.restore(saved)
    assert world.overlays.settings.text_size == 100
    with pytest.raises(ValueError, match="100, 125 or 150"):
        Settings(text_size=1.5)


@pytest.mark.parametrize("size", [(256, 180), (1024, 768), (1280, 720)])
@pytest.mark.parametrize("look", [Theme, Theme.pixel])
def test_large_text_does_no_harm(size, look):
    with HeadlessWorld(size=size, theme=look(), render=False) as world:
        world.overlays.settings.text_size, world.overlays.settings.speed = 150, "instant"
        deal(world, WIN, table="vegas")
        for key in ("escape", "escape", "s", "b", "f1", "f2"):
            play(world, [key])
            assert (key, faults(world)) == (key, [])


@pytest.mark.parametrize("height", range(80, 88))
def test_a_panel_has_no_seam_where_its_corners_nearly_meet(world, height):
    canvas, screen = Canvas(theme=Theme()), pygame.Surface((640, 360))
    canvas.begin(screen.get_size())
    canvas.skin("parchment", (0, 0, 400, height))
    canvas.paint(screen)
    assert min(screen.get_at((100, y)).r for y in range(12, 30)) > 200
