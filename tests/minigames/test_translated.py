"""Each minigame, played with every text replaced and 40% longer."""

import re

import pytest

from backroom import UI, Catalog, Currency, Minigame, open_select_menu
from backroom.testing import HeadlessWorld
from pseudo_language import Proofreader, translate
from tours import TOURS


def translated_world():
    catalog = Catalog()
    options = {name: {"texts": translate(catalog.texts(name))} for name in TOURS}
    names = {"bait": "Вáíţ", "minnow": "Мíññóŵ"}
    return HeadlessWorld(
        gold=3_250_000_000,
        item_names=names,
        texts=translate(catalog.texts()),
        options=options,
        currency=Currency("ğğóóĺđ"),
    )


@pytest.mark.parametrize("name", [entry.name for entry in Catalog().entries()])
@pytest.mark.slow(keep=1)
def test_no_english_is_left_and_nothing_is_cut_off(name, monkeypatch):
    proofreader = Proofreader(monkeypatch)
    with translated_world() as world:
        faults = {fault for _ in TOURS[name](world) for fault in proofreader.faults(world)}
    assert not faults, "\n".join(sorted(faults))
    assert not any(result.error for result in world.results)
    assert not re.search("[A-Za-z]", "".join(result.summary for result in world.results))


def test_the_select_menu_has_no_english_and_whole_descriptions(monkeypatch):
    proofreader = Proofreader(monkeypatch)
    with translated_world() as world:
        world.ui = UI()
        open_select_menu(world.ui, world.overlays)
        world.ui.draw(world.screen, 1)
        assert len(world.labels()) > len(TOURS) - 2 and proofreader.faults(world) == []


def test_the_proofreader_finds_each_kind_of_fault(headless_world, monkeypatch):
    def draw(canvas, rect):
        canvas.box((100, 100, 60, 40), "plaque")
        canvas.text("«ŵŵŵŵŵŵŵŵ»", (130, 120))
        canvas.text("«ñññññññññ»", (130, 220), width=40)

    def build(stage):
        stage.ui.drawing((1, 1), draw)
        stage.ui.label("«ñ 1,500")

    proofreader = Proofreader(monkeypatch)
    headless_world.open(Minigame("Ugly", build))
    faults = "\n".join(proofreader.faults(headless_world))
    for words in (
        "Ugly has English",
        "1,500 has English",
        "lost its end",
        "ñ» is shrunk",
        "ŵ» leaves its panel",
    ):
        assert words in faults
