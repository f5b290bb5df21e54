"""The figure on the felt reacts to a round's result."""

import pygame
import pytest

from backroom import Canvas, House, Theme
from backroom.testing import HeadlessWorld
from looking import pixels
from minigames._table.betting import result_progress
from minigames.blackjack.config import BACKGROUND, GOD_FACE_BOX, GOD_FACES
from playing import LOSE, NATURAL, PUSH, WIN, deal, play

LOOKS = pytest.mark.parametrize("make", [Theme, Theme.pixel])


@pytest.fixture
def world():
    with HeadlessWorld(size=(1280, 720)) as world:
        yield world


def face(world):
    return pixels(world.screen.subsurface(GOD_FACE_BOX))


def faces_of_a_round(world, stack, **options):
    deal(world, stack, **options)
    before = face(world)
    play(world, "s")
    after = face(world)
    world.overlays.close()
    return before, after


@LOOKS
def test_he_has_a_face_for_a_win_and_one_for_a_loss_and_is_calm_at_a_push(world, make):
    world.overlays.theme = make()
    (calm, sour), (_, pleased), (_, pushed) = (faces_of_a_round(world, each) for each in (WIN, LOSE, PUSH))
    assert len({calm, sour, pleased}) == 3 and pushed == calm


@pytest.mark.parametrize(("stack", "mood"), [(WIN, "sour"), (LOSE, "pleased")])
def test_he_is_pleased_when_the_player_loses_even_as_a_hosts_own_figure(world, tmp_path, stack, mood):
    (tmp_path / BACKGROUND).parent.mkdir(parents=True)
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / BACKGROUND)
    (picture := pygame.Surface((8, 8))).fill("magenta")
    pygame.image.save(picture, (tmp_path / BACKGROUND).with_name(f"god_of_wind_{mood}.png"))
    world.overlays.theme = Theme(art=tmp_path)
    deal(world, stack)
    play(world, "s")
    assert world.screen.get_at(pygame.Rect(GOD_FACE_BOX).center).r > 250


def test_he_reacts_from_when_the_result_shows_until_the_table_is_cleared(world):
    world.open("blackjack", stack=f"{NATURAL} {WIN}")
    world.wait_idle()
    calm = face(world)
    world.type("10\n")
    frames = []
    world.tick_until(lambda: frames.append(face(world)) or result_progress(world.stage) > 0)
    assert len(frames) > 10 and set(frames[:-1]) == {calm}
    world.wait_idle()
    assert face(world) != calm
    play(world, ["return"])
    assert face(world) == calm


@LOOKS
def test_no_face_is_drawn_where_he_is_not(world, backroom, tmp_path, make):
    backroom("art", "art", *["--pixel"] * make().grid)
    assert not any((tmp_path / "art" / name).exists() for name in GOD_FACES.values())
    pygame.image.save(pygame.Surface((8, 8)), tmp_path / "art" / BACKGROUND)
    for theme in (make(figure=False), make(art=tmp_path / "art")):
        world.overlays.theme = theme
        before, after = faces_of_a_round(world, WIN)
        assert before == after


def test_no_face_is_drawn_under_a_hosts_dealer(world, monkeypatch):
    drawn, image = [], Canvas.image
    monkeypatch.setattr(
        Canvas, "image", lambda *given, **more: drawn.append(given[1]) or image(*given, **more)
    )
    faces_of_a_round(world, WIN, house=House("Greta"))
    assert drawn and GOD_FACES[1] not in drawn
    faces_of_a_round(world, WIN)
    assert GOD_FACES[1] in drawn
