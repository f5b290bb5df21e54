"""Random input never makes or loses a coin."""

from collections import Counter
from random import Random

import pytest

from minigames.stud.rules.hand import Stud

START = 400
KEYS = [*"111222333fbc", "enter", "enter", "enter", "tab", "space", "backspace", "escape", "l"]


def judge(codes):
    """What five cards gain for each coin staked, worked out apart from the rules."""
    ranks = sorted("23456789TJQKA".index(code[0]) + 2 for code in codes)
    (top, most), (_, second) = Counter(ranks).most_common(2)
    flush = len({code[1] for code in codes}) == 1
    straight = most == 1 and (ranks[4] - ranks[0] == 4 or ranks == [2, 3, 4, 5, 14])
    lines = (
        (flush and straight and ranks[0] == 10, 500),
        (flush and straight, 100),
        (most == 4, 40),
        ((most, second) == (3, 2), 10),
        (flush, 6),
        (straight, 4),
        (most == 3, 3),
        (second == 2, 2),
        (most == 2 and top >= 11, 1),
        (most == 2 and top >= 6, 0),
    )
    return next((pay for holds, pay in lines if holds), -1)


def net(hand):
    data = hand.to_data()
    staked = data["ante"] * (1 + sum(data["bets"]))
    if data["folded"]:
        return -staked
    return staked * judge(data["cards"].split()) if len(data["bets"]) == 3 else 0


def note_hands(monkeypatch, move, hands):
    make = getattr(Stud, move)

    def noted(hand, *times):
        # A resumed hand is a new object with the same cards.
        hands[hand.to_data()["cards"]] = hand
        return make(hand, *times)

    monkeypatch.setattr(Stud, move, noted)


@pytest.mark.slow
def test_gold_stakes_and_debts_add_up_to_the_start_and_the_judged_results(world, monkeypatch):
    random, hands, seen, heard = Random(0), {}, Counter(), []
    note_hands(monkeypatch, "bet", hands)
    note_hands(monkeypatch, "fold", hands)
    world.inventory.gold, world.overlays.settings.speed = START, "normal"
    for turn in range(500):
        roll = random.random()
        if not world.overlays.is_open:
            world.open("stud", seed=turn, max_bet=12, on_round=heard.append)
        elif roll < 0.06:
            seen["saved with a stake"] += bool(world.stage.wagers)
            world.save_and_resume()
        elif roll < 0.08:
            seen["left with a stake"] += bool(world.stage.wagers)
            world.overlays.close()
        elif roll < 0.13:
            world.pad(random.choice(["a", "x", "y", "left", "right"]))
        elif roll < 0.18:
            world.click((random.randrange(640), random.randrange(200, 360)))
        else:
            world.press(random.choice(KEYS))
        world.frame([], random.choice([0, 0.4, 9, 9]))
        held = 0
        if session := world.overlays.slot.session:
            held = sum(wager.amount for wager in session.stage.wagers) + session.ledger.owed.gold
            seen["owed"] += bool(session.ledger.owed.gold)
        assert world.inventory.gold + held == START + sum(map(net, hands.values()))
    results = [net(hand) for hand in hands.values()]
    assert min(results) < 0 < max(results) and len(+seen) == 3
    world.overlays.close()
    assert (
        sum(round_.net for round_ in heard) == world.inventory.gold - START == sum(map(net, hands.values()))
    )
    assert len(heard) == len(hands)
