"""Grids, toggles, dice, clipping, lines and a minigame's own pixel art."""

from functools import partial

import pygame
import pytest

from backroom import Canvas, Dice, Minigame, Theme, draw_die
from backroom.testing import HeadlessWorld
from backroom.ui.widgets import now
from looking import layout_faults, pixels


def open_board(world, spend="enabled", **options):
    """Three by three, where a tile that is pressed is disabled, hidden, or made anew with all the others."""
    taken = []

    def fill(board):
        board.clear()
        for n in range(9):
            flag = {"visible" if spend == "visible" else "enabled": lambda n=n: n not in taken}
            board.button(str(n), partial(take, board, n), width=60, height=60, **flag)

    def take(board, n):
        taken.append(n)
        if spend == "anew":
            fill(board)

    def build(stage):
        fill(stage.ui.grid(3, **options))
        stage.ui.button("Done", stage.close, key="enter")

    world.open(Minigame("Board", build))
    return taken


def focus_after(world, keys):
    for key in keys.split():
        world.press(key)
        world.wait_idle()
    return now(world.stage.ui.highlighted.label)


@pytest.mark.parametrize("spend", ["enabled", "anew"])
@pytest.mark.parametrize("gap", [0, 2])
def test_the_focus_stays_on_a_spent_tile_and_moves_over_it(world, spend, gap):
    taken = open_board(world, spend, gap=gap)
    assert focus_after(world, "enter") == "0"
    assert focus_after(world, "down right enter enter space") == "4"
    assert focus_after(world, "left right right enter") == "5"
    assert taken == [0, 4, 5]


def test_the_arrows_reach_the_buttons_below_and_never_the_bar(world):
    open_board(world)
    assert focus_after(world, "left up") == "0"
    assert focus_after(world, "right right right up") == "2"
    assert focus_after(world, "down down down") == "Done"
    assert focus_after(world, "left left up up up up") != "Back"


def test_a_hidden_tile_leaves_a_hole_and_the_focus_beside_it(world):
    open_board(world, "visible")
    before = world.rect("8")
    world.click("7")
    assert focus_after(world, "x") in "468" and world.rect("8") == before


def test_the_focus_leaves_a_board_that_is_used_up(world):
    open_board(world)
    for n in range(9):
        world.click(str(n))
    assert focus_after(world, "x") == "Done"


def test_a_wide_board_keeps_its_columns_on_a_small_surface():
    def build(stage):
        board = stage.ui.grid(12)
        for n in range(36):
            board.button(f"Tile {n}", stage.close, caption="", width=90, height=90)

    with HeadlessWorld(size=(256, 192), strict=True) as world:
        world.open(Minigame("Wide", build))
        first, last = world.rect("Tile 0"), world.rect("Tile 11")
        assert first.y == last.y and first.w == first.h and not layout_faults(world)


def test_a_group_with_a_min_size_keeps_its_neighbours_still(world):
    def build(stage):
        more = stage.ui.toggle("More")
        stage.ui.row(min_size=(300, 60)).button("Extra", stage.close, visible=lambda: more.value)

    world.open(Minigame("Still", build))
    before = world.rect("More")
    world.click("More")
    assert world.rect("More") == before and abs(world.rect("Extra").centerx - before.centerx) <= 1


def test_a_toggle_keeps_its_own_value_or_follows_a_function(world):
    heard, theirs = [], []

    def build(stage):
        stage.ui.toggle("Own", heard.append, key="o")
        stage.ui.toggle("Theirs", theirs.append, value=lambda: False)

    world.open(Minigame("Toggles", build))
    off = pixels(world.screen)
    world.press("o")
    assert pixels(world.screen) != off
    for label in ("Own", "Theirs", "Theirs"):
        world.click(label)
    assert (heard, theirs) == ([True, False], [True, True])


def open_dice(world, *arguments, **options):
    made = []
    world.open(Minigame("Dice", lambda stage: made.append(stage.ui.add(Dice(stage, *arguments, **options)))))
    return made[0]


def test_dice_show_each_roll_only_when_it_lands(world):
    dice = open_dice(world, [1, 1])
    assert (dice.roll([3, 4]), dice.roll([5, 6, 2]), dice.shown) == ([3, 4], [5, 6, 2], [1, 1])
    seen = set()
    world.tick_until(lambda: seen.add(tuple(dice.shown)) or not world.stage.timeline.pending)
    assert {(0, 0), (3, 0), (5, 0, 0)} < seen and dice.shown == [5, 6, 2]


def test_a_held_die_is_not_rolled(world):
    dice = open_dice(world, [2, 2, 2], can_hold=True)
    world.click("Die 2")
    firsts, seconds, _ = zip(*(dice.roll() for _ in range(60)), strict=True)
    world.tick(0.2)
    assert (set(firsts), set(seconds), dice.shown) == ({1, 2, 3, 4, 5, 6}, {2}, [0, 2, 0])


def test_a_die_of_many_sides_shows_a_number_and_refuses_a_face_that_it_lacks(world):
    dice = open_dice(world, [3, 17], sides=20)
    assert {"3", "17"} < set(world.texts())
    with pytest.raises(ValueError, match="up to 20"):
        dice.roll([21])


def painted(draw, theme=None):
    canvas, screen = Canvas(theme=theme), pygame.Surface((1280, 720))
    canvas.begin(screen.get_size())
    draw(canvas)
    canvas.paint(screen)
    return screen


def patches(screen, colour):
    return pygame.mask.from_threshold(screen, colour, (9, 9, 9)).get_bounding_rects()


both_looks = pytest.mark.parametrize("theme", [Theme(), Theme.pixel()], ids=["painted", "pixel"])


@both_looks
@pytest.mark.parametrize("side", [24, 64])
def test_each_face_has_its_number_of_pips(theme, side):
    for face in range(7):
        screen = painted(partial(draw_die, box=(100, 100, side, side), face=face), theme)
        assert len(patches(screen, theme.ink)) == face


@both_looks
def test_clips_cut_every_kind_of_drawing_and_nest(theme):
    def draw(canvas):
        with canvas.clip((100, 100, 200, 200)):
            canvas.box((0, 0, 900, 150), "red")
            canvas.text("Gone", (600, 600))
            with canvas.clip((200, 200, 500, 500)):
                canvas.polygon([(0, 0), (1200, 0), (0, 900)], "green")
        canvas.box((500, 500, 20, 20), "blue")
        assert canvas.texts == []

    screen = painted(draw, theme)
    assert [patches(screen, colour) for colour in ("red", "green", "blue")] == [
        [(100, 100, 200, 50)],
        [(200, 200, 100, 100)],
        [(500, 500, 20, 20)],
    ]


@both_looks
@pytest.mark.parametrize("width", [2, 10])
def test_a_line_runs_between_its_ends_at_its_width(theme, width):
    def draw(canvas):
        canvas.line((100, 100), (300, 100), "red", width=width)
        canvas.line((100, 200), (300, 400), "green", width=width)
        canvas.line((9, 9), (9, 9), "blue")

    screen = painted(draw, theme)
    [level], [slanted] = patches(screen, "red"), patches(screen, "green")
    assert abs(level.w - 200) <= 2 and level.h == width and slanted.collidepoint(102, 202)
    assert screen.get_at((200, 300)) == pygame.Color("green") != screen.get_at((200, 330))


SPRITE = """
from backroom import Minigame
def build(stage):
    stage.ui.picture("art/gem.png", (64, 64), sheet=(2, 1), frame=lambda: 1, smooth=False)
MINIGAME = Minigame("Sprite", build, assets=["art/gem.png"])
"""


@both_looks
def test_a_minigames_own_sheet_is_sharp_and_has_a_pixel_version(drop_in, tmp_path, theme):
    drop_in("sprite.py", SPRITE)
    for folder, colour in (("art", "magenta"), ("pixel/art", "cyan")):
        sheet = pygame.Surface((4, 2))
        sheet.set_at((2, 0), colour)
        (tmp_path / "minigames" / folder).mkdir(parents=True)
        pygame.image.save(sheet, tmp_path / "minigames" / folder / "gem.png")
    with HeadlessWorld(theme=theme, strict=True) as world:
        world.open("sprite")
        assert [each.size for each in patches(world.screen, "cyan" if theme.grid else "magenta")] == [
            (32, 32)
        ]
        assert "pixel" not in world.terminal.run("minigame list")
