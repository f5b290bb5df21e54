import pytest

from backroom import Minigame


@pytest.fixture
def heard(world):
    heard = []

    def build(stage):
        stage.ui.slider("Raise", 10, lambda: stage.gold + 1, heard.append, value=20, step=2)
        stage.ui.button("Go", lambda: heard.append("go"))

    world.open(Minigame("Slide", build))
    return heard


def test_keys_step_it_and_leave_it(world, heard):
    for key in ("right", "left", "left", "page up", "end", "right", "home", "down", "enter"):
        world.press(key)
    assert heard == [22, 20, 18, 28, 101, 10, "go"]


@pytest.mark.parametrize("key", ["right", "pad_right"])
def test_holding_crosses_it_and_letting_go_stops_it(world, heard, key):
    world.hold(key, 0.8)
    before = list(heard)
    world.tick(1)
    assert heard == before and 24 < heard[-1] < 101
    world.hold(key, 3)
    assert heard[-1] == 101


def test_the_mouse_sets_it_and_drags_it_past_its_end(world, heard):
    world.click("Raise")
    assert heard == [56]
    world.drag("Raise", (639, 20))
    assert heard[-1] == 101 and not world.overlays.settings.muted


def test_its_value_stays_within_a_range_that_changes(world, heard):
    slider = next(iter(world.stage.ui))
    world.inventory.gold = 14
    assert slider.value == 15
    world.inventory.gold = 10**400
    world.press("end")
    assert slider.value == 10**400 + 1
