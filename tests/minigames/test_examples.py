"""The slot machine, the dice game, the tile board and the buy-in in examples/minigames."""

import runpy
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from pathlib import Path

import pytest

from backroom import Theme
from backroom.testing import HeadlessWorld, check_minigame
from looking import layout_faults
from playing import shows

EXAMPLES = Path(__file__).parents[2] / "examples"
each_example = pytest.mark.parametrize("name", ["slots", "dice", "tiles"])


@pytest.fixture(autouse=True)
def _in_examples(monkeypatch):
    monkeypatch.chdir(EXAMPLES)


def source(name):
    return runpy.run_path(f"minigames/{name}.py")


def bet(world, name):
    world.open(name, seed=2 if name == "tiles" else 1)
    world.type("20")
    world.press("enter")


@pytest.mark.parametrize("name", ["slots", "dice", "tiles", "even_money"])
@pytest.mark.slow(keep=1)
def test_it_passes_the_check(name):
    assert check_minigame(name, inputs=150) == []


@each_example
@pytest.mark.parametrize(
    ("size", "theme"), [((1280, 720), None), ((640, 360), Theme.pixel()), ((256, 192), None)]
)
def test_it_fits_before_and_after_the_bet(name, size, theme):
    with HeadlessWorld(size=size, theme=theme, strict=True, render=False) as world:
        world.open(name, seed=1)
        assert layout_faults(world) == []
        world.type("20")
        world.press("enter")
        world.wait_idle()
        assert layout_faults(world) == []


@each_example
def test_a_resumed_round_is_left_with_the_same_gold(name):
    def gold_after(interrupt):
        with HeadlessWorld(strict=True, render=False) as world:
            bet(world, name)
            if name == "tiles":
                world.click("Tile 8")
            interrupt(world)
            world.overlays.close()
            return world.inventory.gold

    assert gold_after(HeadlessWorld.save_and_resume) == gold_after(lambda world: None) != 100


def test_the_tiles_pay_what_collect_says():
    with HeadlessWorld(strict=True, render=False) as world:
        bet(world, "tiles")
        world.click("Tile 8")
        assert shows(world, "Collect 22")
        world.press("c")
        world.wait_idle()
        assert world.inventory.gold == 102


def test_the_slots_and_the_tiles_keep_a_share():
    assert source("slots")["RETURN"] == 1623 / 1728
    prize = source("tiles")["prize"]
    for stake, gems in product((1, 7, 1000), range(1, 13)):
        assert prize(stake, gems) * Fraction(comb(20, gems), comb(24, gems)) <= Fraction(95, 100) * stake


def test_the_best_play_at_dice_loses_to_the_house():
    house_holds, rolls = source("dice")["house_holds"], list(product(range(1, 7), repeat=3))

    def mean(value, faces, held):
        kept = sum(faces[index] for index in held)
        rest = list(product(range(1, 7), repeat=3 - len(held)))
        return sum(value(kept + sum(each)) for each in rest) / len(rest)

    @cache
    def worth(total):
        def payout(against):
            return (total > against) + (total >= against)

        return sum(mean(payout, faces, house_holds(list(faces), total)) for faces in rolls) / len(rolls)

    best = [max(mean(worth, sorted(faces), range(n, 3)) for n in range(4)) for faces in rolls]
    assert 0.85 < sum(best) / len(best) < 0.99
