"""The counter, the prizes, the pond and the records."""

import json
from pathlib import Path

import pygame
import pytest

from backroom.cards import CARD_BACK
from backroom_town.shop.prizes import PRIZES
from backroom_town.texts import TEXTS
from looking import layout_faults
from playing import ARROW, LOSE, WIN, play, shows

BUY = "Buy 5 Bait: 5 gold"


@pytest.fixture
def shop(launch):
    def enter(cards="", gold=100, start="Play"):
        town = launch(cards)
        town.click(start)
        town.inventory.gold = gold
        town.walk_to_shop()
        town.press("e")
        return town

    return enter


def test_the_menu_is_short_and_keeps_its_focus(shop):
    town = shop(gold=7)
    assert town.labels() == ["Play Blackjack", "Prize Counter", BUY, "Sell", "Leave"]
    for label, keys in (
        ("Prize Counter", ["down", "enter", "escape"]),
        (BUY, ["down", "enter", "enter"]),
        ("Sell", ["down", "enter"]),
        ("Play Blackjack", ["up", "up", "up", "enter", "escape"]),
    ):
        play(town, keys)
        town.tick(0.4)
        assert town.ui.highlighted.label == label
    assert (town.inventory.gold, town.inventory.items) == (2, {"bait": 5})


def test_a_prize_asks_before_it_is_bought(shop):
    town = shop(gold=500)
    town.click("Prize Counter")
    town.click("Pixel Look")
    assert shows(town, "It costs 500 gold")
    play(town, ["enter"])
    assert (town.inventory.gold, town.inventory.items) == (500, {})


def test_bait_is_bought_and_a_catch_is_sold_but_arrows_fetch_nothing(shop):
    town = shop(gold=7)
    town.inventory.items = {"pike": 2, "minnow": 1, ARROW: 50}
    town.click(BUY)
    town.click(BUY)
    assert shows(town, "No gold, no bait")
    town.click("Sell")
    assert (town.inventory.gold, town.inventory.items) == (28, {"bait": 5, ARROW: 50})


@pytest.mark.parametrize(("bet", "arrows"), [(1, 0), (5, 1)])
def test_a_bet_of_one_gold_earns_no_arrow(shop, bet, arrows):
    town = shop(WIN)
    town.click("Play Blackjack")
    town.wait_idle()
    town.type(f"{bet}\n")
    play(town, ["x", "s"])
    assert (town.inventory.gold, town.inventory.count(ARROW)) == (100 + bet, arrows)


def test_prizes_show_at_the_table_and_last_through_a_save(shop):
    town = shop(gold=800)
    town.click("Prize Counter")
    assert not town.enabled("Fletcher Back") and not layout_faults(town)
    for prize in ("Meadow Felt", "Koi Back", "Pixel Look"):
        town.click(prize)
        town.click("Buy")
    town.click("Moon Back")
    assert "Buy" not in town.labels()
    assert town.inventory.gold == 90
    town.close()
    town = shop(start="Continue")
    town.click("Play Blackjack")
    town.wait_idle()
    assert town.stage.canvas.theme.grid and "koi/pixel" in town.stage.assets.path(CARD_BACK).as_posix()
    assert pygame.Vector3(town.screen.get_at((220, 100))[:3]).distance_to((0x1F, 0x61, 0x34)) < 25
    town.press("escape")
    town.tick(0.5)
    town.click("Prize Counter")
    for prize in ("Meadow Felt", "Koi Back", "Pixel Look"):
        town.click(prize)
    assert town.overlays.theme is None and town.inventory.gold == 100


def test_every_prize_can_be_bought_and_one_of_a_kind_is_in_use(shop):
    town = shop(gold=9999)
    town.inventory.items[ARROW] = 12
    town.click("Prize Counter")
    for prize in PRIZES:
        town.click(TEXTS[prize.id])
        town.click("Buy")
    assert town.texts().count("In Use") == 3 and town.texts().count("Use") == len(PRIZES) - 3
    assert town.inventory.count(ARROW) == 0


def test_an_old_save_keeps_its_items(launch, save):
    document = json.loads((Path(__file__).parents[1] / "samples/save-1.json").read_text())
    document["player"]["items"] = {"apple": 2, "potion": 1, ARROW: 9, "unknown": 3}
    save.write_text(json.dumps(document))
    assert launch().inventory.items == document["player"]["items"]


def test_a_released_save_keeps_its_prizes_in_use(shop, save):
    save.write_text((Path(__file__).parents[1] / "samples/save-1-prizes.json").read_text())
    town = shop(start="Continue")
    town.click("Prize Counter")
    assert town.texts().count("In Use") == 2


def test_the_pond_is_a_click_away_and_the_prompt_never_covers_the_hero(launch):
    town = launch(size=(1280, 720))
    town.click("Play")
    x, y = town.game.town.map.spots["pond"]
    for spot in ((x - 40, y), (x - 10, y - 60), (x - 10, y + 60)):
        town.game.town.body.at.update(spot)
        town.tick(0.05)
        assert not town.rect("Fish").colliderect((spot[0] - 28, spot[1] - 70, 56, 76))
    town.press("e")
    town.wait_idle()
    assert "Cast" in town.labels()


@pytest.mark.parametrize("place", [(990, 585), (1130, 600)], ids=["pier", "water"])
def test_a_click_on_the_pond_walks_there_and_fishes(launch, place):
    town = launch(size=(1280, 720))
    town.click("Play")
    town.click(place)
    town.tick_until(lambda: "Cast" in town.labels())


def test_the_records_count_each_game(shop):
    town = shop(f"{WIN} {WIN} {LOSE} {WIN}")
    town.click("Play Blackjack")
    town.wait_idle()
    for bet in (10, 30, 45, 2):
        town.type(f"{bet}\n")
        play(town, ["x", "s", "b"])
    play(town, ["escape", "escape", "escape"])
    town.tick(0.4)
    town.click("Records")
    row = town.texts().index("Blackjack")
    assert town.texts()[row : row + 6] == ["Blackjack", "4", "3", "2", "30", "−3"] and not layout_faults(town)


def test_a_click_walks_right_up_to_a_chest(launch):
    town = launch(size=(1280, 720))
    town.click("Play")
    x, y = town.game.town.map.spots["chests"][1]
    town.game.town.body.at.update(x + 20, y - 70)
    town.click((x, y - 20))
    town.tick_until(lambda: "Pick" in town.labels())
    assert town.game.town.body.at.distance_to((x, y)) < 55
    play(town, ["escape"])
    assert any("stays shut" in text for text in town.texts())
