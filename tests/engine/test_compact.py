"""Small surfaces: every word can be read, and every button reached."""

import esper
import pygame
import pytest

from backroom import DebugTerminal, Minigame, Theme
from backroom.testing import HeadlessWorld
from looking import layout_faults
from playing import SIDE_POTS, WIN, deal, play, shows, through_json

SIZES = [(256, 180), (256, 192), (256, 256), (320, 180), (480, 270), (600, 600)]
SPLITS = "8S 9H 8D AC 8H 8C TD TH 3C 2D 9S AS 5H"
# A minigame, its options, and the keys that lead through its screens.
TOURS = [
    (
        "blackjack",
        {"table": "vegas", "stack": SPLITS, "standalone": True},
        ["t", "escape", *"k25", "enter", *"npppsshsss"],
    ),
    ("blackjack", {"table": "house", "stack": WIN}, [*"20", "enter", "s", "b", "f1", "f2"]),
    ("blackjack", {"table": "open", "stack": WIN}, ["enter", "s"]),
    (
        "blackjack",
        {"table": "arcade", "stack": "2S 9H 2D 8C 2H 2C 3S 3H AS"},
        [*"10", "enter", *"hhhhh", "escape"],
    ),
    (
        "holdem",
        {"stack": SIDE_POTS, "seed": 3},
        [*"30", "enter", *"harc", "enter", "enter", *"ft", "escape", "f1"],
    ),
    ("stud", {"stack": "QS QH 7D 7C 2S 3C 9D"}, [*"3000", "enter", *"1c11", "enter", "f", "b", "f1"]),
    ("stud", {"stack": "2C 7D 9H QS 3S", "standalone": True}, [*"25", "enter", *"111b"]),
    ("wheel", {"seed": 1}, [*"10", "enter", "f1"]),
    ("lockpick", {"pick_cost": 3}, ["f1", "f2"]),
    ("fishing", {}, ["d", "f1"]),
]


@pytest.fixture
def small():
    with HeadlessWorld(size=(256, 192)) as world:
        yield world


def shortened(canvas):
    """The lines that are drawn narrower than the thinnest face needs."""
    lines = canvas.painter.lines
    return [
        text for text, line, *_ in lines if line.width < canvas.text_width(text) * canvas.painter.grid / 2
    ]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(("name", "options", "keys"), TOURS)
@pytest.mark.slow(keep=14)
def test_every_screen_is_whole(size, name, options, keys):
    with HeadlessWorld(size=size, gold=12_345) as world:
        if name == "holdem":
            world.overlays.settings.speed = "instant"
        world.open(name, **options)
        world.wait_idle()
        for key in keys:
            play(world, [key])
            if world.overlays.is_open:
                canvas = world.stage.canvas
                assert canvas.is_compact and canvas.theme.grid
                assert (key, layout_faults(world), shortened(canvas)) == (key, [], [])


def test_a_hand_is_played_by_mouse(small):
    small.open("blackjack", stack=WIN)
    for label in ("+25", "Deal", "Stand", "Back"):
        small.wait_idle()
        small.tick(0.4)
        small.click(label)
    assert small.results[-1].gold == 25


def test_a_hand_survives_a_change_of_layout_and_a_restore(small):
    deal(small, "8S 9H 8D 7C 3H 2C", table="vegas")
    play(small, "p")
    before = small.texts()
    small.resize((1280, 720))
    small.wait_idle()
    assert not small.stage.canvas.is_compact and layout_faults(small) == [] and "Split" in small.labels()
    small.overlays.restore(through_json(small.overlays.snapshot()))
    small.resize((256, 192))
    small.wait_idle()
    assert small.texts() == before and layout_faults(small) == []


def test_a_hosts_painted_theme_gets_the_compact_layout_too(small):
    small.overlays.theme = Theme()
    deal(small, WIN)
    assert small.stage.canvas.is_compact and not small.stage.canvas.theme.grid
    assert layout_faults(small) == []


def test_flowing_widgets_wrap_and_what_is_too_tall_scrolls(small):
    pressed = []

    def build(stage):
        stage.ui.label("A long story. " * 80, width=900)
        row = stage.ui.row()
        for number in range(9):
            row.button(f"Door {number}", lambda number=number: pressed.append(number), width=200)

    small.open(Minigame("Doors", build))
    small.wait_idle()
    window = small.screen.get_rect()
    assert small.stage.canvas.is_compact and small.rect("Door 8").top > window.bottom
    for _ in range(8):
        small.press("tab")
    small.tick()
    assert window.contains(small.rect("Door 8"))
    small.click("Door 8")
    small.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=50))
    small.tick()
    assert pressed == [8] and small.rect("Door 8").top > window.bottom


def places(stage):
    stage.ui.button("Far", stage.close, at=(1100, 600))


def draws(stage):
    class Sun(esper.Processor):
        def process(self, dt):
            stage.canvas.circle((1100, 200), 50, "accent")

    stage.world.add_processor(Sun())
    stage.ui.button("Far", stage.close)


@pytest.mark.parametrize("build", [places, draws])
def test_a_minigame_that_counts_on_the_full_layout_opens_scaled(small, build):
    small.open(Minigame("Wide", build))
    small.wait_idle()
    assert not small.stage.canvas.is_compact
    small.click("Far")
    assert not small.overlays.is_open


def test_a_wrong_field_in_compact_is_named(small):
    small.open(Minigame("Slip", lambda stage: stage.ui.label("x", compact={"widht": 5})))
    assert "compact can't set 'widht'. Did you mean width" in small.results[-1].error


def test_the_terminal_fits(small):
    terminal = DebugTerminal(small.overlays)
    terminal.is_open = True
    small.type("help\n")
    lines = small.overlays.slot.console._canvas.painter.lines
    assert shows(small, "Example: ecs 1")
    assert all(small.screen.get_rect().contains(line.get_rect(topleft=at)) for _, line, *at in lines)


def test_a_widget_with_no_compact_place_stays_on_the_screen(small):
    small.open(Minigame("Half done", lambda stage: (stage.ui.allow_compact(), places(stage))))
    small.wait_idle()
    assert small.stage.canvas.is_compact and small.screen.get_rect().contains(small.rect("Far"))
