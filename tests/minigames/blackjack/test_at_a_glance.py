"""What the table offers, and how it puts a result."""

import pytest

from playing import WIN, deal, play, shows


@pytest.mark.parametrize(("stack", "offered"), [("TS 9H 5D 8C 6C", False), ("AS 9H 5D 8C 5C", True)])
def test_hit_is_offered_on_a_soft_21_but_not_on_a_hard_one(world, stack, offered):
    deal(world, stack)
    play(world, "h")
    assert world.enabled("Hit") == offered and world.enabled("Stand")


@pytest.mark.parametrize(
    ("stack", "key", "title"), [("TS 9H 6D TC", "r", "SURRENDERED"), ("TS KH 9D AC", "y", "INSURANCE PAYS!")]
)
@pytest.mark.parametrize("bet", [10, 11])
def test_a_surrender_and_insurance_that_pays_have_their_own_titles(world, stack, key, title, bet):
    deal(world, stack, bet, table="vegas")
    play(world, key)
    assert title in world.texts() and "lose" not in world.sounds


def test_the_bet_field_halves_and_doubles_the_last_bet_and_has_a_max(world):
    deal(world, WIN, 25, max_bet=90)
    play(world, "sb")
    for label, bet in (
        ("Half Bet", 12),
        ("Double Bet", 24),
        ("Clear", 0),
        ("Double Bet", 50),
        ("Double Bet", 90),
    ):
        world.click(label)
        world.tick()
        assert f"Bet: {bet}" in world.texts()
    world.inventory.gold = 61
    world.click("Max")
    world.tick()
    assert "Bet: 61" in world.texts()


def test_max_is_a_bet_that_a_table_of_set_bets_takes(world):
    world.inventory.gold = 61
    world.open("blackjack", table="house", stack=WIN)
    assert not world.enabled("Half Bet")
    world.click("Max")
    play(world, ["enter"])
    assert world.inventory.gold == 11


@pytest.mark.parametrize("answer", ["Leave", "Play a New Bank"])
def test_breaking_the_bank_has_an_ending(world, tmp_path, answer):
    (table := tmp_path / "small.toml").write_text("house_bank = 20")
    deal(world, WIN, 20, table=str(table), standalone=answer != "Leave")
    play(world, "s")
    world.save_and_resume()
    world.wait_idle()
    world.click(answer)
    world.tick()
    assert world.inventory.gold == (120 if answer == "Leave" else 100)
    assert shows(world, "House bank: 20") == (answer != "Leave")
    assert world.overlays.is_open == (answer != "Leave")


def test_the_coach_leads_with_a_plain_sentence(world):
    deal(world, "6S 9H 4D TC")
    world.type("gi")
    world.tick_until(lambda: shows(world, "With 10 against the dealer's 10, that wins the most."))
    play(world, "s")
    assert shows(world, "You stood on 10. Always hit there.")
