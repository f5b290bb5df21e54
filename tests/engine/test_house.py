"""The house: its bank, its voice and its prizes, at any minigame."""

import logging

import pygame
import pytest

from backroom import House, InventoryComponent, Minigame, MinigameOverlayManager, Person, Purse, Theme
from minigames.blackjack import Rules
from playing import LOSE, NATURAL, WIN, deal, leave, look, play, shows, through_json


def paying(times):
    def build(stage):
        stage.ui.button("Go", lambda: stage.stake(10).settle(10 * times), key="g")

    return Minigame("Payer", build, for_gold=True)


class Moody(InventoryComponent):
    """A wallet that refuses, or raises, while it sulks."""

    sulks = None

    def take(self, amount):
        return self.sulks() if self.sulks else super().take(amount)

    def give(self, amount):
        return self.sulks() if self.sulks else super().give(amount)


@pytest.mark.parametrize(("times", "gold", "bank"), [(0, 90, 60), (2, 110, 40), (1000, 150, 0)])
def test_the_bank_takes_losses_and_bounds_wins(world, times, gold, bank):
    world.open(paying(times), house=(marta := House("Marta", bank=50)))
    play(world, "g")
    assert (world.inventory.gold, marta.bank) == (gold, bank)
    assert shows(world, "all the gold that Marta had") == (not bank)
    world.overlays.close()
    assert [each.net for each in world.results[0].rounds] == [gold - 100]


def test_an_opening_bet_is_at_most_the_bank_which_is_on_show(world):
    world.open("blackjack", house=House("Marta", bank=30), stack=WIN)
    assert {"Marta", "Up to 30 to win", "The most that you can win is 30 gold."} <= set(world.texts())
    world.type("31\n")
    assert "Marta can cover a bet of only 30." in world.texts() and world.inventory.gold == 100


def test_a_minigame_that_knows_no_bank_is_refused_a_larger_stake(world):
    world.open(paying(2), house=House("Marta", bank=9))
    play(world, "g")
    assert "Marta can cover a bet of only 9." in world.texts() and world.inventory.gold == 100


@pytest.mark.parametrize("name", ["blackjack", "holdem", "stud", "wheel", "brawl"])
def test_an_empty_bank_closes_the_table_with_a_word(world, name):
    world.open(name, house=House("Marta", bank=0, lines={"empty": "Not a coin."}))
    world.tick()
    assert {"Not a coin.", "Marta has no gold left to play for."} <= set(world.texts())
    world.click("Leave")
    assert (world.inventory.gold, world.results[0].summary) == (100, "Marta has no gold left to play for.")


def test_a_tables_own_bank_gives_way_to_the_houses_and_never_refills(world):
    deal(
        world,
        NATURAL,
        100,
        table=Rules(house_bank=1000, natural_pays=2),
        house=(marta := House("M", bank=150)),
    )
    assert "+150 gold  ·  +1 Standard Arrow" in world.texts() and "New Round" not in world.labels()
    world.tick(2)
    assert not shows(world, "The table is closed") and not shows(world, "Up to 0")
    world.tick(1)
    assert shows(world, "The table is closed")
    assert "Play a New Bank" not in world.labels() and (world.inventory.gold, marta.bank) == (250, 0)


def test_only_practice_is_offered_a_new_bank(world):
    deal(world, WIN, 100, table=Rules(house_bank=100))
    play(world, "s")
    world.tick()
    assert shows(world, "You broke the bank!") and "Play a New Bank" not in world.labels()


def test_a_splits_loss_pays_for_its_win(world):
    deal(world, "8S 9H 8D 8C 3H TS 2S", table="vegas", house=(marta := House("Marta", bank=10)))
    play(world, "pds")
    assert (world.inventory.gold, marta.bank) == (110, 0)


@pytest.mark.parametrize("sulk", [lambda: False, lambda: 1 / 0])
@pytest.mark.parametrize(("times", "gold"), [(0, 90), (3, 120)])
def test_what_the_houses_wallet_refuses_waits_through_a_save(world, sulk, times, gold):
    npc = Moody(50)
    npc.sulks = sulk
    world.open(paying(times), house=House("Marta", bank=npc))
    play(world, "g")
    world.overlays.close()
    assert (world.inventory.gold, npc.gold) == (min(gold, 100), 50)
    npc.sulks = None
    world.overlays.restore(through_json(world.overlays.snapshot()))
    world.open(paying(times), house=House("Marta", bank=npc))
    world.overlays.close()
    assert (world.inventory.gold, npc.gold) == (gold, 150 - gold)


def test_what_is_over_the_cap_of_the_houses_purse_pays_the_next_win(world):
    npc = {"gold": 50}
    for times in (0, 7):
        world.open(paying(times), house=House("Marta", bank=Purse(npc, "gold", cap=55)))
        play(world, "g")
        world.overlays.close()
    assert (world.inventory.gold, npc["gold"]) == (150, 0)


def test_a_wallet_that_saves_while_it_pays_loses_no_coin(world):
    saves = []

    class Saving(InventoryComponent):
        def take(self, amount):
            super().take(amount)
            saves.append((world.inventory.gold, self.gold, world.overlays.snapshot()))
            return True

    deal(world, WIN, house=(marta := House("Marta", bank=Saving(50))))
    play(world, "s")
    world.inventory.gold, marta.bank.gold, snapshot = saves[0]
    world.overlays.restore(snapshot, house=marta)
    world.overlays.close()
    assert (world.inventory.gold, marta.bank.gold) == (110, 40)


@pytest.mark.parametrize("is_given", [True, False])
def test_a_round_resumes_in_a_new_process_against_the_same_bank(world, is_given):
    deal(world, f"{WIN} {WIN}", house=House("Marta", bank=25))
    play(world, ["s", "enter"])
    wallet, marta = InventoryComponent(world.inventory.gold), House("Marta", bank=25)
    overlays = MinigameOverlayManager(wallet)
    overlays.restore(through_json(world.overlays.snapshot()), house=[marta] if is_given else None)
    overlays.close()
    overlays.request("blackjack", house=marta)
    overlays.close()
    assert (wallet.gold, marta.bank) == (120, 5)


def test_a_new_day_set_before_the_first_meeting_stands(world):
    deal(world, WIN, house=House("Marta", bank=25))
    world.overlays.close()
    overlays, marta = MinigameOverlayManager(InventoryComponent(1)), House("Marta", bank=25)
    overlays.restore(world.overlays.snapshot())
    marta.bank = 25
    overlays.house = marta
    assert marta.bank == 25


def test_reset_forgets_all_but_the_settings(world):
    deal(world, f"{WIN} {WIN}", house=(marta := House("Marta", bank=50)))
    play(world, ["s", "enter"])
    world.overlays.settings.speed = "fast"
    world.overlays.reset()
    assert (world.overlays.is_open, marta.bank, world.overlays.records("blackjack").played) == (False, 50, 0)
    assert world.overlays.settings.speed == "fast" and world.overlays.snapshot()["round"] is None


@pytest.mark.parametrize("is_new_game", [True, False])
def test_a_bank_that_the_host_has_raised_does_not_leak_into_another_playthrough(world, is_new_game):
    marta, before = House("Marta", bank=50), world.overlays.snapshot()
    deal(world, WIN, house=marta)
    world.overlays.close()
    marta.bank += 100
    world.overlays.reset() if is_new_game else world.overlays.restore(before, house=marta)
    assert marta.bank == 50


def test_a_bank_that_was_set_and_never_played_is_saved(world):
    world.overlays.reset(house=[marta := House("Marta", bank=50)])
    marta.bank = 900
    overlays, marta = MinigameOverlayManager(InventoryComponent(1)), House("Marta", bank=50)
    overlays.restore(through_json(world.overlays.snapshot()), house=marta)
    assert marta.bank == 900


def test_practice_never_touches_the_bank(world):
    deal(world, WIN, standalone=True, house=(marta := House("Marta", bank=5, prize=lambda round_: "ruby")))
    play(world, "s")
    assert shows(world, "YOU WIN!") and (marta.bank, world.inventory.items) == (5, {})


def test_the_dealer_gives_no_result_away_early(world):
    deal(world, "TS 2H 9D 3C 4S 8D", house=House("Marta", bank=50, lines={"won": "Lucky."}))
    world.overlays.settings.speed = "normal"
    world.press("s")
    while "Dealer: 17" not in world.texts():
        assert "Lucky." not in world.texts() and "Up to 50 to win" in world.texts()
        world.tick()
    world.wait_idle()
    assert {"Lucky.", "Up to 40 to win"} <= set(world.texts())


def test_a_tags_line_comes_before_the_outcomes_and_the_broke_are_told(world):
    lines = {"greeting": "Hello.", "lost": "Thanks.", "bust": "Too many.", "broke": "No credit."}
    deal(world, "TS 9H 6D 8C KH", 100, house=House("Marta", lines=lines))
    assert "Hello." in world.texts()
    play(world, "h")
    assert "Too many." in world.texts()
    world.tick_until(lambda: "No credit." in world.texts())


def test_the_dealer_does_not_repeat_a_line_or_use_the_minigames_chances(world):
    lines, said = ["A.", "B.", "C."], []
    world.open(paying(1), seed=1, house=House("Marta", lines={"pushed": lines}))
    before = world.stage.random.getstate()
    for _ in range(9):
        play(world, "g")
        world.tick()
        said += set(world.texts()) & set(lines)
    assert sorted(said[:3]) == lines and len(said) == 9 and all(map(str.__ne__, said, said[1:]))
    assert world.stage.random.getstate() == before


def test_the_farewell_holds_nothing_up(world):
    world.open("blackjack", house=House("Marta", lines={"farewell": "Mind the step."}))
    world.press("escape")
    world.tick()
    assert (
        not world.overlays.is_open and not world.overlays.paused and world.texts() == ["M", "Mind the step."]
    )
    world.tick(4)
    assert world.texts() == []


def test_a_portraits_partners_are_found_beside_it(world, tmp_path):
    for name, colour in (("m", "#0000ff"), ("m_pleased", "#00ff00"), ("m_sour", "#ff0000")):
        (face := pygame.Surface((16, 16))).fill(colour)
        pygame.image.save(face, tmp_path / f"{name}.png")

    def colour():
        world.tick()
        return tuple(world.screen.get_at(world.stage.canvas.to_pixels((174, 162, 1, 1)).topleft))[:3]

    world.resize((1280, 720))
    deal(world, f"{WIN} {LOSE}", house=House("Marta", portrait=tmp_path / "m.png"))
    seen = [colour()]
    for keys in (["s"], ["enter", "s"]):
        play(world, keys)
        seen.append(colour())
    assert seen == [(0, 0, 255), (255, 0, 0), (0, 255, 0)]


@pytest.mark.parametrize("theme", [Theme(), Theme.pixel()], ids=["painted", "pixel"])
@pytest.mark.parametrize(("figure", "has_feet"), [((20, 4, 24, 56), False), ((24, 40, 16, 21), True)])
def test_a_sprite_with_clear_margins_fills_the_portrait(world, theme, figure, has_feet):
    sprite, figure = pygame.Surface((64, 64), pygame.SRCALPHA), pygame.Rect(figure)
    sprite.fill("#0000ff", figure)
    sprite.fill("#ff00ff", (figure.left, figure.bottom - 2, figure.width, 2))
    world.resize((1280, 720))
    world.overlays.theme = theme
    world.open("blackjack", house=House("Marta", portrait=sprite))
    world.tick()
    body, feet = (
        pygame.mask.from_threshold(world.screen, each, (1, 1, 1)) for each in ("#0000ff", "#ff00ff")
    )
    assert body.get_bounding_rects()[0].height > 70 and bool(feet.count()) == has_feet


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"bank": -1}, ValueError, "at least 0"),
        ({"bank": True}, ValueError, "whole number"),
        ({"bank": "500"}, TypeError, "Purse"),
        ({"portrait": "nobody.png"}, FileNotFoundError, "nobody.png is missing"),
        ({"portrait": __file__}, ValueError, "no picture"),
        ({"portrait": {"plain": pygame.Surface((1, 1)), "pleesed": "x"}}, ValueError, "pleased"),
        ({"lines": {"greting": "Hi"}}, ValueError, "Did you mean greeting"),
        ({"lines": {"won": [1]}}, TypeError, "a list of texts"),
        ({"prize": "ruby"}, TypeError, "function"),
    ],
)
def test_a_bad_house_is_refused_when_it_is_made(arguments, error, words):
    with pytest.raises(error, match=words):
        House("Marta", **arguments)


def test_a_line_for_no_tag_is_warned_of_with_the_nearest(world, caplog):
    with caplog.at_level(logging.WARNING, "backroom"):
        world.open("blackjack", house=House("Marta", lines={"naturel": "Oh!", "koi": "A big one."}))
    assert len(caplog.messages) == 1 and "Did you mean natural?" in caplog.text


@pytest.mark.parametrize("ending", ["stays", "leaves", "reloads"])
def test_a_prize_comes_once(world, ending):
    marta = House("Marta", prize=lambda round_: "ruby" if round_.outcome == "won" else None)
    deal(world, WIN, house=marta, reward=None)
    world.overlays.settings.speed = "normal"
    if ending != "leaves":
        world.press("s")
        if ending == "reloads":
            world.save_and_resume()
        world.wait_idle()
        assert ending == "reloads" or shows(world, "+1 Ruby")
    world.overlays.close()
    assert world.inventory.items == {"ruby": 1} == world.results[0].rounds[0].items


def test_a_prize_that_fails_refunds_nothing(world, caplog):
    deal(world, LOSE, house=House("Marta", prize=lambda round_: 1 / 0))
    play(world, "s")
    assert world.inventory.gold == 90 and world.overlays.is_open and "prize of Marta" in caplog.text


def quest(world):
    def note(round_):
        world.overlays.say("Take {this}.")
        world.overlays.grant("key", 2)
        world.overlays.close()

    return note


@pytest.mark.parametrize("reloads", [False, True])
def test_a_quest_is_said_granted_and_read_before_the_table_closes(world, reloads):
    deal(world, f"{WIN} {WIN}", house=House("Marta"), on_round=quest(world), reward=None)
    play(world, "s")
    world.tick()
    assert {"Take {this}.", "YOU WIN!", "+2 Key"} <= set(world.texts())
    if reloads:
        world.save_and_resume()
    look(world)
    world.press("enter")
    assert world.overlays.is_open and not world.stage.wagers
    world.tick(3)
    assert (world.inventory.gold, world.inventory.items, world.results[0].items) == (110, *[{"key": 2}] * 2)


@pytest.mark.parametrize("is_skipped", [False, True])
def test_the_table_stays_until_the_quests_words_have_been_read(world, is_skipped):
    def note(round_):
        world.overlays.say("A fine hand, and no mistake. Here is the key.")
        world.overlays.say("Mind the rats.")
        world.overlays.close()

    deal(world, WIN, house=House("Marta"), on_round=note)
    play(world, "s")
    world.tick_until(lambda: "Mind the rats." in world.texts() or not world.overlays.is_open)
    assert world.overlays.is_open
    if is_skipped:
        world.press("enter")
    world.tick(0.1 if is_skipped else 3)
    assert not world.overlays.is_open


@pytest.mark.parametrize("house", [None, House("Marta")])
def test_a_quest_that_ends_on_leaving_is_still_said_and_granted(world, house):
    deal(world, WIN, house=house, on_round=quest(world), reward=None)
    leave(world)
    world.tick()
    assert world.inventory.items == world.results[0].items == {"key": 2}
    assert "Take {this}." in (world.texts() if house else world.results[0].summary)


def test_the_result_makes_way_while_the_table_is_closed(world):
    deal(world, WIN, house=(marta := House("Marta", bank=10)))
    play(world, "s")
    assert shows(world, "YOU WIN!")
    world.tick(3)
    assert shows(world, "The table is closed") and not shows(world, "YOU WIN!")
    marta.bank = 50
    world.tick(0.1)
    assert shows(world, "YOU WIN!") and not shows(world, "The table is closed")


def test_no_opponent_at_holdem_has_the_dealers_name(world):
    world.open("holdem", house=House("Marta"))
    assert world.texts().count("Marta") == world.texts().count("Robin") == 1


def test_holdems_opponents_are_the_hosts_people_and_play_with_the_bank(world):
    ada = Person("Ada", style="loose", lines={"bust": "That is me done."})
    marta = House("Marta", bank=44, regulars=[ada, Person("Bo"), Person("Cy")])
    world.overlays.settings.speed = "fast"
    world.open("holdem", house=marta, seed=1, stack="AS AD  2H 9S JD 4C 7H  KS KD  QS QD")
    world.type("100\n")
    world.wait_idle()
    assert {"Ada", "Bo"} <= set(world.texts()) and "Cy" not in world.texts()
    world.save_and_resume()
    play(world, "ar")
    assert (world.inventory.gold, marta.bank) == (144, 0) and "That is me done." in world.texts()


def test_holdems_opponents_follow_a_bank_that_the_host_changes(world):
    world.open("holdem", house=(marta := House("Marta", bank=400)), seed=1, opponents=2)
    marta.bank = 30
    world.type("50\n")
    world.wait_idle()
    world.save_and_resume()
    sitting = world.overlays.snapshot()["round"]["state"]["sitting"]
    assert sum(sitting["stacks"][1:]) + sitting["bank"] == 30
