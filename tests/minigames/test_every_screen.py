"""Every screen of every game, in each look and size, in a long language and in a wide font.

The smallest size has both cases in both looks. To save time, each other size has one case in each look.
With `--sheets FOLDER` all are drawn, and a contact sheet is written for each game and case.
"""

import re
import struct
from itertools import product
from pathlib import Path

import pygame
import pytest

from backroom import Catalog, Currency, House, Minigame, Theme
from backroom.testing import HeadlessWorld
from backroom.testing.screen import crowding_faults, hidden_shares
from backroom.testing.sheet import ContactSheet
from looking import layout_faults
from pseudo_language import translate
from tours import TOURS, keys, reopen

MISAKI = Path("/usr/share/fonts/truetype/misaki/misaki_gothic.ttf")
SIZES = [(256, 180), (320, 180), (640, 360), (1024, 768), (1280, 720)]
LOOKS = {"painted": Theme, "pixel": Theme.pixel}


@pytest.fixture(scope="module")
def wide_font(tmp_path_factory):
    """Misaki with every letter as wide as it is tall, as in an arcade's font."""
    if not MISAKI.exists():
        pytest.skip("needs Debian's fonts-misaki")
    font = bytearray(MISAKI.read_bytes())
    head, hhea, hmtx = (
        struct.unpack_from(">I", font, font.index(tag) + 8)[0] for tag in (b"head", b"hhea", b"hmtx")
    )
    for glyph in range(struct.unpack_from(">H", font, hhea + 34)[0]):
        font[hmtx + 4 * glyph : hmtx + 4 * glyph + 2] = font[head + 18 : head + 20]
    # Its ready-made bitmaps have widths of their own, so their tables are hidden.
    font[:512] = font[:512].replace(b"EBLC", b"EBLx").replace(b"EBDT", b"EBDx").replace(b"hdmx", b"hdmy")
    path = tmp_path_factory.mktemp("fonts") / "wide.ttf"
    path.write_bytes(font)
    pygame.font.init()
    assert pygame.font.Font(path, 8).size("Hill 1")[0] >= 47
    return dict.fromkeys(("body_font", "strong_font", "display_font"), path)


def long_language(name):
    catalog = Catalog()
    options = {name: {"texts": translate(catalog.texts(name))}}
    return {"texts": translate(catalog.texts()), "options": options, "currency": Currency("ğğóóĺđ")}


def tour_with_a_house(name, world):
    yield from TOURS[name](world)
    world.inventory.gold = 500
    house = House("Gräfin Ottilie", bank=125_000, lines={"greeting": ["Sit down, and let us see that gold."]})
    yield from reopen(world, name, house=house)
    yield from keys(world, "5", "enter")


def faults_of_tour(name, world, sheet, caption):
    seen = set()
    world.overlays.settings.speed = "instant"
    for _ in tour_with_a_house(name, world):
        painter = world.stage.canvas.painter
        if world.stage.timeline.pending or (lines := tuple(painter.lines)) in seen:
            continue
        seen.add(lines)
        yield from (faults := [*layout_faults(world), *crowding_faults(painter)])
        kind = frozenset(re.sub(r"[\d,’]+", "", label) for label in world.labels())
        row = f"{caption}: {faults[0]}" if faults else caption
        if sheet and sheet.wants(row, kind):
            sheet.add(row, kind, world.screen)


@pytest.mark.parametrize("case", ["long language", "wide font"])
@pytest.mark.parametrize("name", sorted(TOURS))
@pytest.mark.slow
def test_no_text_overlaps_or_is_cut_or_squeezed(name, case, request):
    folder, faults = request.config.getoption("--sheets"), {}
    sheet = folder and ContactSheet(columns=12)
    fonts = request.getfixturevalue("wide_font") if case == "wide font" else {}
    words = {} if fonts else long_language(name)
    with HeadlessWorld(render=False, **words) as world:
        for (row, size), (column, look) in product(enumerate(SIZES), enumerate(LOOKS)):
            if row and not sheet and (row + column) % 2 == bool(fonts):
                continue
            caption = f"{size[0]} × {size[1]}, {look}"
            world.overlays.close()
            world.overlays.reset()
            world.overlays.theme, world.inventory.gold = LOOKS[look](**fonts), 1_250_000
            world.resize(size)
            for fault in faults_of_tour(name, world, sheet, caption):
                faults.setdefault(fault, {})[caption] = None
    if sheet:
        sheet.write(Path(folder, f"{name}, {case}.png"))
    assert not faults, "\n".join(f"{fault} At {'; '.join(where)}" for fault, where in faults.items())
    assert not any(result.error for result in world.results)


def hidden_amounts(world):
    world.frame([], 0)
    lines = hidden_shares(world.stage.canvas.painter)
    return {ink.text for ink, hidden in lines if hidden and re.search(r"\d", ink.text)}


@pytest.mark.slow(keep=1)
@pytest.mark.parametrize("size", [(256, 180), (320, 180), (1280, 720)], ids=str)
@pytest.mark.parametrize("name", sorted(TOURS, reverse=True))
def test_a_dealer_is_in_the_way_of_no_text_and_their_bubble_covers_no_amount(name, size):
    faults = set()
    with HeadlessWorld(1_250_000, size, render=False, house=House("Ottilie", bank=10**7)) as world:
        world.overlays.settings.speed = "instant"
        for _ in TOURS[name](world):
            if (dealer := world._session.dealer) and world._session.is_idle:
                dealer.speech._queue.clear()
                before = hidden_amounts(world)
                faults.update(layout_faults(world), crowding_faults(world.stage.canvas.painter))
                world.overlays.say("Well now, that is a fine thing to see at my table, so late at night.")
                faults |= hidden_amounts(world) - before
    assert not faults


@pytest.mark.slow(keep=2)
@pytest.mark.parametrize("size", [(256, 180), (320, 180), (1280, 720)], ids=str)
@pytest.mark.parametrize("name", sorted(TOURS))
def test_a_gift_covers_neither_the_dealers_words_nor_an_amount(name, size):
    with HeadlessWorld(500, size, render=False, house=House("Ottilie", bank=900)) as world:
        world.open(name, seed=3)
        world.type("10\n")
        world.wait_idle(60)
        world.overlays.say("Number 1 is yours, and welcome to it.")
        before = hidden_amounts(world)
        world.overlays.grant("lucky_charm", 1)
        assert hidden_amounts(world) == before
        assert "+1 Lucky Charm" in world.texts()


def test_squeezed_and_half_hidden_text_is_found(world):
    def draw(canvas, rect):
        canvas.text("Surrender", (300, 200), width=60)
        canvas.text("500", (300, 300))
        canvas.box((304, 280, 80, 40), "plaque")

    world.open(Minigame("Ugly", lambda stage: stage.ui.drawing((1, 1), draw)))
    assert list(crowding_faults(world.stage.canvas.painter)) == [
        "The text 'Surrender' is squeezed.",
        "The text '500' is half hidden.",
    ]
