import pytest

from backroom import CardSprite, House
from minigames.blackjack.table.components import Seat
from playing import ARROW, LOSE, WIN, deal, leave, play, shows, through_json


def test_each_extra_stake_is_a_wager_and_the_reward_comes_once(world):
    deal(world, "8S 6H 8D AC 3H TS TD", table="vegas")
    play(world, "ypd")
    assert [wager.amount for wager in world.stage.wagers] == [20, 5, 10] and world.inventory.gold == 65
    play(world, "s")
    assert {"Won with 21", "Won with 18", "YOU WIN!"} <= set(world.texts())
    assert (world.inventory.gold, world.inventory.count(ARROW)) == (125, 1)


def test_a_split_that_comes_out_even_earns_no_reward(world):
    deal(world, "8S 9H 8D 8C TH 7D", table="vegas")
    play(world, "pss")
    assert {"Won with 18", "Lost with 15", "PUSH!"} <= set(world.texts()) and not world.inventory.items


def test_extra_stakes_follow_the_wallet_as_the_host_changes_it(world):
    deal(world, "8S 9H 8D 8C", 60, table="vegas")
    assert not world.enabled("Split") and not world.enabled("Double") and world.enabled("Surrender")
    world.inventory.give(20)
    assert world.enabled("Split")


def test_leaving_declines_insurance_and_stands_on_every_hand(world):
    deal(world, "TS KH 9D AC", table="vegas")
    leave(world)
    assert world.inventory.gold == 90
    deal(world, "9S 9H 9D 8C TH TD", table="vegas")
    play(world, ["p", "escape", "l"])
    assert world.inventory.gold == 110


def test_the_picker_shows_only_the_hosts_tables(world):
    world.open("blackjack", tables=["classic", "vegas"])
    assert world.labels()[:3] == ["Classic", "Vegas", "Close"]
    world.click("Vegas")
    assert "Surrender" in world.labels() and "Gold: 100" in world.texts()


@pytest.mark.parametrize("bank", [None, 600])
def test_the_picker_names_a_tables_bank_only_where_it_applies(world, bank):
    world.open("blackjack", tables=["classic", "house"], house=House("Vesper", bank=bank))
    assert ("1,000" in " ".join(world.texts())) == (bank is None)


def test_without_tables_there_is_no_picker_and_in_mid_round_no_changing(world):
    world.open("blackjack")
    assert "Tables" not in world.labels()
    world.press("escape")
    deal(world, WIN, standalone=True)
    assert not world.enabled("Tables")


def test_practice_offers_every_table_with_its_own_purse_and_best_balance(world):
    world.open("blackjack", standalone=True, stack=WIN)
    world.press("t")
    assert world.labels()[:5] == ["Classic", "Arcade", "House", "Open", "Vegas"]
    world.click("Arcade")
    for label in ("+50", "Deal", "Stand", "Back"):
        world.click(label)
        world.wait_idle()
    world.open("blackjack", standalone=True, table="arcade")
    assert {"Chips: 200", "Best: 250"} <= set(world.texts())


def test_reset_funds_is_offered_only_in_practice_when_no_bet_is_possible(world):
    deal(world, f"{LOSE} {LOSE}", 50, standalone=True, table="house")
    play(world, "s")
    assert "Reset Funds" not in world.labels()
    play(world, ["enter"])
    assert "Reset Funds" not in world.labels()
    play(world, "s")
    world.click("Reset Funds")
    world.wait_idle()
    assert {"Chips: 100", "House bank: 1,000"} <= set(world.texts())
    world.press("escape")
    deal(world, LOSE, 100)
    play(world, "sf")
    assert world.inventory.gold == 0


def test_the_house_matches_the_bet_and_can_be_broken(world):
    world.overlays.settings.speed = "instant"
    deal(world, f"{WIN} " * 10, 100, table="house")
    assert {"Pot, with yours: 200", "House bank: 900"} <= set(world.texts())
    play(world, ["s", "enter"] * 9 + ["s"])
    assert shows(world, "You broke the bank!")
    assert "Play a New Bank" not in world.labels()
    play(world, ["enter"])
    assert world.inventory.gold == 1100 and not world.overlays.is_open


def test_the_open_table_shows_all_cards_and_an_unstaked_win_earns_nothing(world):
    deal(world, WIN, "", table="open")
    assert "Dealer: 17" in world.texts()
    play(world, "s")
    assert "YOU WIN!" in world.texts() and (world.inventory.gold, world.inventory.items) == (100, {})


def test_the_bot_hits_below_nineteen_for_no_gold(world):
    world.open("blackjack", table="open", stack="TS 9H 8D 8C 2H")
    world.type("50")
    world.click("Watch")
    world.tick(4)
    assert {"Bot: 20", "YOU WIN!"} <= set(world.texts()) and world.inventory.gold == 100
    assert world.stage.records.played == 0


def test_the_count_is_of_the_cards_seen_and_lasts_across_sittings(world):
    deal(world, "2S KH 3D 7C", table="vegas", count=True)
    assert not shows(world, "Running count")
    world.press("k")
    assert {"Running count +2", "True count +0.3"} <= set(world.texts())
    play(world, ["s", "b"])
    assert "Running count +1" in world.texts()
    world.press("escape")
    world.open("blackjack", table="vegas", count=True)
    world.press("k")
    assert "Running count +1" in world.texts()


@pytest.mark.parametrize("seed", [None, 7])
@pytest.mark.parametrize("leaves", [True, False])
def test_a_save_between_hands_keeps_the_shoes_cards_and_their_order_only_with_a_seed(world, seed, leaves):
    deal(world, WIN, table="vegas", seed=seed)
    play(world, ["s", "escape" if leaves else "b"])
    snapshot, dealt = through_json(world.overlays.snapshot()), []
    for _ in range(2):
        world.overlays.restore(snapshot)
        if leaves:
            world.open("blackjack", table="vegas", seed=seed)
        world.wait_idle()
        assert len(world.stage.world.first(Seat).game.shoe) == 6 * 52 - 4
        play(world, [*"10", "enter"])
        dealt.append([sprite.card for _, sprite in world.stage.world.get_component(CardSprite)])
    assert (dealt[0] == dealt[1]) == (seed is not None) and len(dealt[0]) == 4


def test_a_saved_round_outlives_its_table_file(world, tmp_path):
    table = tmp_path / "mine.toml"
    table.write_text("surrender = true")
    deal(world, LOSE, table=table)
    snapshot = through_json(world.overlays.snapshot())
    table.unlink()
    world.overlays.restore(snapshot)
    play(world, "r")
    assert world.inventory.gold == 95


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"table": "vegs"}, "Did you mean vegas"),
        ({"tabel": "vegas"}, "Did you mean table"),
        ({"tables": "vegas"}, "list of tables"),
        ({"stack": "AS ZZ"}, "'ZZ' is not a card"),
        ({"min_bet": 0}, "min_bet"),
        ({"min_bet": 10, "max_bet": 5}, "max_bet"),
        ({"table": "house", "max_bet": 10}, "rule out every bet"),
        ({"reward_quantity": True}, "reward_quantity"),
        ({"seed": 1.5}, "seed"),
        ({"texts": {"hti": "x"}}, "Did you mean hit"),
        ({"texts": {"hit": "{0.__class__}"}}, "placeholders"),
    ],
)
def test_a_bad_option_is_refused_at_the_request(world, options, words):
    with pytest.raises(ValueError, match=words):
        world.overlays.request("blackjack", **options)
    assert not world.overlays.is_open


def test_lost_insurance_shows_as_lost_once_the_dealer_has_looked(world):
    deal(world, "TS 5H 9D AC", table="vegas")
    world.press("y")
    assert {"VEGAS", "Insurance: 5", "Dealer: Ace"} <= set(world.texts())
    world.wait_idle()
    assert "Insurance lost" in world.texts() and world.enabled("Stand")
