"""Mississippi Stud, by keys, clicks and a pad."""

import pytest

from backroom import CardSprite
from backroom.testing.devices import key_events
from playing import pad, play, shows

JACKS = "JS JH 4D 9C 2S"
EIGHTS = "8C 8D 2H 3S KD"
NOTHING = "2C 7D 9H KS 3S"
FLUSH = "2H 7H 9H KH 3H"
MOVES = ("Bet 1x", "Bet 2x", "Bet 3x", "Fold")


def deal(world, stack, ante=10, **options):
    world.open("stud", stack=stack, **options)
    world.type(f"{ante}\n")
    world.wait_idle()


def cards_on_show(world):
    return [each.card.code for _, each in world.stage.world.get_component(CardSprite) if each.turn == 1]


@pytest.mark.parametrize(
    ("stack", "keys", "gold", "words", "record"),
    [
        (JACKS, "123", 170, ["YOU WIN!", "Pair of jacks pays 1 to 1.", "+70 gold"], (1, 0)),
        (EIGHTS, "333", 100, ["PUSH!", "Pair of eights neither wins nor loses."], (0, 1)),
        (NOTHING, "111", 60, ["YOU LOSE!", "King high is less than a pair of sixes.", "−40 gold"], (0, 0)),
        ("5C 5D 9H KS 3S", "111", 60, ["Pair of fives is less than a pair of sixes."], (0, 0)),
        (JACKS, "2f", 70, ["YOU FOLD", "You gave up with a pair of jacks.", "−30 gold"], (0, 0)),
    ],
)
def test_each_ending_is_paid_told_and_recorded(world, stack, keys, gold, words, record):
    deal(world, stack)
    play(world, keys)
    records = world.stage.records
    assert world.inventory.gold == gold and set(words) <= set(world.texts())
    assert (records.played, (records.won, records.pushed)) == (1, record)


def test_a_hand_is_played_by_mouse(world):
    world.open("stud", stack=JACKS)
    for label in ("+5", "Deal", "Bet 3x", "Bet 2x", "Bet 1x", "New Round", "Fold", "Change Bet", "Back"):
        world.click(label)
        world.wait_idle()
    assert (world.results[0].gold, world.results[0].value) == (30, {"verdict": "folded", "net": -5})


def test_a_hand_is_played_by_pad(world):
    deal(world, JACKS)
    pad(world, "x", "right", "right", "a")
    assert world.inventory.gold == 60
    pad(world, "y", "a")
    assert world.inventory.gold == 50 and world.enabled("Fold")


@pytest.mark.parametrize("press", [lambda world: play(world, ["enter"]), lambda world: pad(world, "a")])
def test_one_enter_too_many_neither_bets_nor_folds(world, press):
    deal(world, JACKS)
    press(world)
    assert world.inventory.gold == 90 and world.enabled("Fold")
    play(world, ["tab"])
    press(world)
    press(world)
    assert world.inventory.gold == 80 and world.enabled("Fold")


def test_two_keys_in_one_frame_make_one_move(world):
    deal(world, JACKS)
    world.send(*key_events("1"), *key_events("f"))
    world.wait_idle()
    assert world.inventory.gold == 80 and world.enabled("Fold")


@pytest.mark.parametrize(
    ("gold", "ante", "options", "words"),
    [
        (100, 26, {}, "You need 104 gold to play that to the end."),
        (100, 500, {}, "You need 2,000 gold to play that to the end."),
        (3, 1, {}, "You need 4 gold to play a hand."),
        (100, 4, {"min_bet": 5}, "The smallest ante here is 5."),
        (100, 21, {"max_bet": 20}, "The largest ante here is 20."),
        (100, 30, {"min_bet": 5, "max_bet": 20}, "You can ante 5 to 20."),
    ],
)
def test_an_ante_is_refused_with_its_reason(world, gold, ante, options, words):
    world.inventory.gold = gold
    deal(world, JACKS, ante, **options)
    assert words in world.texts() and world.inventory.gold == gold


def test_only_bets_that_leave_enough_for_the_later_streets_are_enabled(world):
    deal(world, JACKS, 20)
    assert [world.enabled(move) for move in MOVES] == [True, True, False, True]
    assert {"Bet 1x: 20", "Bet 2x: 40", "Bet 3x: 60"} <= set(world.texts())
    play(world, "32")
    assert [world.enabled(move) for move in MOVES] == [True, False, False, True]
    assert world.inventory.gold == 40


def test_a_new_round_that_the_wallet_cannot_finish_goes_back_to_the_ante(world):
    deal(world, NOTHING, 25)
    play(world, ["f", "enter"])
    assert shows(world, "You need 100 gold to play that") and world.inventory.gold == 75


def test_the_hosts_pays_are_printed_taught_and_paid(world):
    deal(world, EIGHTS, pays={"middle_pair": 7})
    assert "7 to 1" in world.texts() and "Push" not in world.texts()
    play(world, [*"111", "f1"])
    assert world.inventory.gold == 380 and shows(world, "Pair, 6 to 10 (7 to 1)")


def test_neither_result_nor_gold_shows_before_the_last_card(world):
    deal(world, FLUSH)
    play(world, "11")
    world.overlays.settings.speed = "normal"
    world.press("1")
    while len(cards_on_show(world)) < 5:
        assert world.inventory.gold == 60 and "You have king high" in world.texts()
        world.tick()
    world.tick_until(lambda: "FLUSH!" in world.texts())
    world.tick_until(lambda: "BIG WIN!" in world.texts())
    assert world.inventory.gold == 340


def test_a_hand_is_heard(world):
    deal(world, FLUSH)
    play(world, "111")
    heard = [name for name in world.sounds if name != "click"]
    assert heard == ["chips", *["card-deal"] * 5, *["chips", "card-flip"] * 3, "natural", "chips"]


def test_leaving_in_mid_hand_asks_and_then_folds(world):
    deal(world, JACKS)
    play(world, ["2", "escape"])
    assert shows(world, "you lose the 30 gold")
    play(world, ["enter"])
    assert world.enabled("Fold")
    play(world, ["escape", "l"])
    [result] = world.results
    assert (result.gold, result.summary) == (-30, "You folded your last hand, and lost 30 gold.")


def test_leaving_while_the_last_card_turns_pays_and_says_so(world):
    deal(world, JACKS)
    play(world, "11")
    world.overlays.settings.speed = "normal"
    world.press("1")
    play(world, ["escape"])
    assert world.inventory.gold == 140 and "won 40 gold" in world.results[0].summary


@pytest.mark.parametrize("keys", ["", "g2", "c213", "c2f"])
def test_a_saved_game_resumes_with_the_same_cards_and_texts(world, keys):
    deal(world, JACKS)
    play(world, keys)
    before = world.texts(), cards_on_show(world), world.inventory.gold
    world.save_and_resume()
    assert (world.texts(), cards_on_show(world), world.inventory.gold) == before


def test_the_cards_to_come_survive_a_save(world):
    deal(world, f"{JACKS} {FLUSH}")
    world.save_and_resume()
    play(world, "111")
    assert cards_on_show(world) == JACKS.split()
    play(world, ["enter"])
    assert cards_on_show(world) == ["2H", "7H"]


def test_a_save_whose_stake_is_not_its_hands_is_refused(world):
    deal(world, JACKS)
    saved = world.overlays.snapshot()
    saved["round"]["state"]["hand"]["ante"] = 1000
    with pytest.raises(ValueError, match="not those of the saved round"):
        world.overlays.restore(saved)
        world.tick(1)


def test_the_terminal_stacks_the_next_hand(world):
    world.open("stud")
    world.terminal.run("stack AS AH")
    world.type("5\n")
    world.wait_idle()
    assert "You have a pair of aces" in world.texts()


def test_practice_offers_new_funds_and_leaves_real_gold_alone(world):
    deal(world, NOTHING, 25, standalone=True)
    play(world, "11")
    assert "Reset Funds" not in world.labels()
    play(world, "1")
    assert world.rect("Reset Funds").collidepoint(620, 341) and "Coach" not in world.labels()
    play(world, "f")
    assert {"Chips: 100", "You can ante 1 to 25."} <= set(world.texts()) and not cards_on_show(world)
    assert world.inventory.gold == 100


def test_the_cards_follow_a_change_of_layout(world):
    deal(world, JACKS)
    world.resize((256, 192))
    world.wait_idle()
    places = [each.place for _, each in world.stage.world.get_component(CardSprite)]
    assert len(places) == 5 and all(x < 512 and scale < 0.5 for x, _, scale in places)


@pytest.mark.parametrize(
    ("stack", "keys", "words"),
    [
        (JACKS, "g", "Bet 3x: a pair of jacks can't lose."),
        (NOTHING, "g", "Fold: these cards are not worth another bet."),
        ("KS 3D", "g", "Bet 1x: playing on costs less than folding."),
        ("2S 2D", "g", "Bet 3x: these cards win more than they lose."),
        (FLUSH, "g11", "Bet 3x: 18 of the 48 cards left win or push."),
        (JACKS, "g1", "Last move: Bet 3x was better than Bet 1x."),
        (JACKS, "133g", "Bet 3x was better than Bet 1x with a pair of jacks."),
        (NOTHING, "gf", "Well played: no move could have been better."),
    ],
)
def test_the_coach_speaks_plainly(world, stack, keys, words):
    deal(world, stack)
    play(world, keys)
    assert words in world.texts()


def test_a_move_as_good_as_the_best_is_no_mistake(world):
    lines = ("four_of_a_kind", "full_house", "three_of_a_kind", "two_pair")
    deal(world, EIGHTS, pays=dict.fromkeys(lines, 0))
    play(world, "gi231")
    assert shows(world, "Well played")


def test_the_coach_names_only_bets_that_the_wallet_covers_now(world):
    deal(world, JACKS)
    play(world, "gi")
    for world.inventory.gold, words in ((30, "Bet 1x: a pair of jacks"), (29, "Fold: you can't cover")):
        world.tick()
        assert shows(world, words)


def test_a_host_can_do_without_the_coach(world):
    deal(world, JACKS, coach=False)
    play(world, "gi")
    assert "Coach" not in world.labels() and not shows(world, "can't lose")
