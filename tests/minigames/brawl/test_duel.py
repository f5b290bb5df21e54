import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings, strategies as st

from backroom.cards import Suit
from minigames.brawl.rules.duel import Duel
from minigames.brawl.rules.enemies import CAMPAIGN
from minigames.brawl.rules.events import ENEMY, PLAYER, Power, What
from minigames.brawl.rules.powers import CHIPS, NO_CHIP
from minigames.brawl.rules.run import Mode, Run
from minigames.brawl.rules.specials import PRIZES, SPECIALS, STARTING, read_cards
from minigames.brawl.rules.strategies import by_whim, hit_below


def duel_with(stack, suit=Suit.SPADES, *, chip=NO_CHIP, hp=100, enemy_hp=100, held=""):
    """A duel whose enemy hits below 17. Cards go to whoever draws next, the enemy first."""
    duel = Run.new(Mode.DUEL, suit, Random(0), stack=read_cards(stack + " 2H")).duel
    duel._enemy_hits = hit_below(17)
    duel.player.hp, duel.enemy.hp, duel.player.chip, duel.player.sleeve = hp, enemy_hp, chip, read_cards(held)
    duel.begin()
    return duel


def play(duel, moves):
    return [event for move in moves for event in {"h": duel.hit, "s": duel.stand}[move]()]


def hp(duel):
    return duel.player.hp, duel.enemy.hp


def test_both_start_at_100_with_a_suit_and_five_specials_against_thirteen_plain_cards():
    duel = Run.new(Mode.DUEL, Suit.HEARTS, Random(0)).duel
    assert (
        hp(duel) == (100, 100) and len({card.rank for card in duel.enemy.deck}) == len(duel.enemy.deck) == 13
    )
    codes = {f"{rank}H" for rank in "23456789TJQKA"} | {"stop", "plus_two", "fool", "aggie", "joker"}
    assert sorted(card.code for card in duel.player.deck) == sorted(codes)
    assert [card.points for card in STARTING] == [5, 2, 0, 5, 5]


def test_they_draw_in_turns_and_the_enemy_goes_on_alone_after_a_stand():
    duel = duel_with("2H 3S 4H 5H 6H")
    assert len(duel.enemy.hand) == 1 and not duel.player.hand
    moves = [(event.what, event.side) for event in play(duel, "hs")][:6]
    drew, stood = What.DREW, What.STOOD
    assert moves == [
        (drew, PLAYER),
        (drew, ENEMY),
        (stood, PLAYER),
        (drew, ENEMY),
        (drew, ENEMY),
        (stood, ENEMY),
    ]


@pytest.mark.parametrize(
    ("stack", "moves", "after"),
    [
        ("TH TS 7H KS", "hhs", (100, 97)),
        ("TH TS 9H 5S", "hhs", (96, 100)),
        ("TH TS 8H 8S", "hhs", (100, 100)),
        ("TH TS 8H 8S 9S", "hhh", (82, 100)),
        ("TH TS 6H 5S KH", "hhs", (100, 85)),
        ("TH TS 6H 6S KH KS", "hhh", (100, 100)),
        ("AH AS 6H 9S 8S", "hhhs", (100, 99)),
    ],
    ids=["win", "loss", "tie", "bust", "enemy bust", "two busts", "own aces"],
)
def test_the_loser_takes_the_difference(stack, moves, after):
    duel = duel_with(stack)
    play(duel, moves)
    assert hp(duel) == after and duel.round == 2


@pytest.mark.parametrize(
    ("suit", "card", "after"),
    [
        (Suit.CLUBS, "KS", (50, 95)),
        (Suit.CLUBS, "AS", (50, 94)),
        (Suit.SPADES, "KS", (50, 97)),
        (Suit.SPADES, "AS", (50, 92)),
        (Suit.HEARTS, "KS", (51, 97)),
        (Suit.HEARTS, "AS", (52, 96)),
        (Suit.DIAMONDS, "KS", (50, 97)),
        (Suit.DIAMONDS, "AS", (71, 96)),
    ],
)
def test_each_suits_power_with_20_and_with_21_against_17(suit, card, after):
    duel = duel_with(f"TH TS 7H {card}", suit, hp=50)
    play(duel, "hhs")
    assert hp(duel) == after


def test_a_suit_does_nothing_in_a_tie_and_healing_stops_at_full():
    tied, won = duel_with("TH TS AH AS", Suit.DIAMONDS, hp=50), duel_with("TH TS 7H AS", Suit.DIAMONDS, hp=95)
    play(tied, "hhs"), play(won, "hhs")
    assert hp(tied) == (50, 100) and hp(won) == (100, 96)


@pytest.mark.parametrize(
    ("stack", "moves", "after"),
    [
        ("4H stop TS", "hhs", (50, 89)),
        ("TH TS KH plus_two", "hhs", (50, 88)),
        ("AH TS 9H plus_two 5H 8S", "hhhs", (50, 97)),
        ("TH fool 7H TS KS 2S", "hhhhs", (50, 95)),
        ("TH fool 6H AS 6D AD", "hhhs", (50, 78)),
        ("TH aggie 7H TS 2S", "hhhs", (55, 100)),
        ("TH dagger 7H TS 4S", "hhhs", (50, 94)),
        ("TH leech 7H TS 5S", "hhhs", (54, 96)),
        ("TH shield 7H", "hs", (49, 100)),
        ("TH ember 7H TS 7S", "hhhs", (50, 91)),
        ("TH ember 7H", "hs", (34, 100)),
    ],
    ids=[
        "stop",
        "+2 busts one who stood",
        "+2 makes an ace count 1",
        "the fool allows 22",
        "a legal 22 beats a bust 22",
        "aggie",
        "dagger",
        "leech",
        "shield",
        "ember",
        "ember needs a win",
    ],
)
def test_special_cards(stack, moves, after):
    duel = duel_with(stack, hp=50)
    play(duel, moves)
    assert hp(duel) == after
    assert (duel.player.limit, duel.player.shield, duel.player.fury, duel.enemy.extra) == (21, 0, 0, 0)


def test_the_joker_deals_1_to_10():
    dealt = set()
    for seed in range(100):
        duel = duel_with("2H joker")
        duel.random.seed(seed)
        duel.hit()
        dealt.add(100 - duel.enemy.hp)
    assert dealt == set(range(1, 11))


def test_it_is_over_at_0_hp_in_mid_round():
    duel = duel_with("2H joker", enemy_hp=1)
    duel.hit()
    assert duel.is_won and hp(duel) == (100, 0) and len(duel.enemy.hand) == 1
    for move in (duel.hit, duel.stand, duel.begin):
        with pytest.raises(RuntimeError):
            move()


def test_held_cards_wait_act_once_and_keep_the_turn():
    duel = duel_with("TH TS 9H 9S", hp=50, held="nudge trim salve peek")
    assert not duel.can_play(SPECIALS["nudge"])
    play(duel, "hh")
    for code in ("nudge", "trim", "salve", "peek"):
        duel.play(SPECIALS[code])
    assert (duel.player.total, duel.enemy.total, duel.player.hp) == (21, 10, 58)
    assert duel.player.standing().next_card is duel.player.deck[-1] and duel.player.is_drawing
    with pytest.raises(RuntimeError):
        duel.play(SPECIALS["salve"])


@pytest.mark.parametrize(
    ("chip", "stack", "moves", "after"),
    [
        ("iron", "TH TS 9H 5S", "hhs", (98, 100)),
        ("fang", "TH TS 7H KS", "hhs", (100, 94)),
        ("clover", "TH TS 8H 8S 9S", "hhh", (90, 100)),
        ("clover", "TH TS 6H 6S KH KS", "hhh", (100, 100)),
    ],
)
def test_chips(chip, stack, moves, after):
    duel = duel_with(stack, chip=CHIPS[chip])
    play(duel, moves)
    assert hp(duel) == after


@pytest.mark.parametrize(("stack", "chance"), [("AH", 1), ("TH 6H", 0.5), ("TH 9H", 0.2), ("TH AH", 0)])
def test_the_first_enemy_hits_by_chance(stack, chance):
    duel, random = Run.new(Mode.DUEL, Suit.CLUBS, Random(0)).duel, Random(1)
    duel.enemy.hand = read_cards(stack)
    assert CAMPAIGN[0].hits is by_whim
    hits = sum(by_whim(duel.enemy, duel.player, random) for _ in range(2000))
    assert hits / 2000 == pytest.approx(chance, abs=0.04 * (0 < chance < 1))


def test_a_campaign_offers_three_new_cards_after_each_victory_and_keeps_the_chip():
    run = Run.new(Mode.CAMPAIGN, Suit.CLUBS, Random(3), CHIPS["vigour"])
    for enemy in CAMPAIGN[1:]:
        assert not run.offer
        run.duel.player.hp, run.duel.enemy.hp = 1, 0
        assert len(set(run.offer) & (set(PRIZES) - set(run.prizes))) == 3 and not run.is_over
        run.choose(run.offer[0])
        player = run.duel.player
        assert run.duel.enemy.name == enemy.name and player.hp == player.max_hp == 45
        assert set(run.prizes) <= {*player.deck, *player.sleeve} and all(c.held for c in player.sleeve)
    run.duel.enemy.hp = 0
    assert run.is_over and run.duel.is_won


@settings(max_examples=60)
@given(
    st.integers(), st.sampled_from(Mode), st.sampled_from(Suit), st.text("hhsp", min_size=20, max_size=120)
)
def test_no_card_is_made_or_lost_and_a_saved_run_goes_on_the_same(seed, mode, suit, moves):
    def cards(duel):
        return [Counter(f.deck + f.graveyard + f.hand) for f in (duel.player, duel.enemy)]

    def move(run, letter):
        duel = run.duel
        usable = [card for card in duel.player.sleeve if duel.can_play(card)]
        if run.offer:
            return run.choose(run.offer[0])
        if not duel.round:
            return duel.begin()
        return duel.play(usable[0]) if letter == "p" and usable else play(duel, letter.replace("p", "h"))

    run = Run.new(mode, suit, Random(seed))
    for letter in moves:
        if run.is_over:
            break
        twin = Run.from_data(json.loads(json.dumps(run.to_data())), Random(), [])
        twin.duel.random.setstate(run.duel.random.getstate())
        duel, before = run.duel, cards(run.duel)
        assert move(run, letter) == move(twin, letter) and run.to_data() == twin.to_data()
        assert cards(duel) == before and duel.player.deck and duel.enemy.deck
        assert all(0 <= fighter.hp <= fighter.max_hp for fighter in (duel.player, duel.enemy))


def test_the_graveyard_refills_an_empty_deck():
    duel = duel_with("2H")
    player = duel.player
    player.deck, player.graveyard = read_cards("3S"), player.deck[1:]
    duel._stack.clear()
    assert What.REFILLED in [event.what for event in duel.hit()]
    assert (len(player.hand), len(player.deck), len(player.graveyard)) == (1, 17, 0)


@pytest.mark.parametrize(
    "damage", [{"deck": ""}, {"deck": "2S"}, {"hp": 101}, {"hp": -1}, {"hand": "XX"}, {"sleeve": "AS"}]
)
def test_a_damaged_fighter_is_refused(damage):
    data = Run.new(Mode.DUEL, Suit.CLUBS, Random(0)).duel.to_data()
    data["player"] |= damage
    with pytest.raises(ValueError):
        Duel.from_data(data, Random(), [])


def test_the_rules_load_neither_pygame_nor_esper(python):
    code = "import sys, minigames.brawl.rules.bots; print({'pygame', 'esper'} & set(sys.modules))"
    assert python("-c", code).stdout.strip() == "set()"


@pytest.mark.parametrize(
    ("enemy_card", "steps"),
    [
        ("4H", [(Power.SUIT, 0, 11), (Power.FURY, 0, 19), (Power.CHIP, 0, 22)]),
        ("shield", [(Power.SUIT, 0, 11), (Power.FURY, 0, 19), (Power.CHIP, 0, 22), (Power.SHIELD, 1, 10)]),
    ],
)
def test_the_steps_of_a_round_lead_to_the_damage_that_is_dealt(enemy_card, steps):
    duel = Run.new(
        Mode.DUEL, Suit.CLUBS, Random(1), CHIPS["fang"], read_cards(f"{enemy_card} TS ember 2H")
    ).duel
    duel.begin()
    duel.stop(duel.enemy)
    duel.hit()
    duel.hit()
    compared = next(event for event in duel.stand() if event.what is What.COMPARED)
    assert [(step.power, step.side, step.damage) for step in compared.steps] == steps
    assert duel.enemy.hp == 100 - steps[-1][2]
