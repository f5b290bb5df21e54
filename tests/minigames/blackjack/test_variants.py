"""A mod builds on Blackjack, by public names alone."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from backroom import DealerPlace, House, Minigame
from minigames.blackjack import Move, SideBet, Table, events, variant
from playing import leave, play, shows

EXAMPLE = Path(__file__).parents[3] / "examples/minigames/sharper.py"
PAIR = SideBet("Pair", lambda cards, up_card: 11 if cards[0].rank == cards[1].rank else None)
EIGHTS, NO_PAIR = "8S 9H 8D 8C", "TS 9H 9D 8C"


@pytest.fixture
def mod(world):
    """Opens a variant that the catalog can find again, as a resume must."""

    def open_mod(stack, *, build=None, **options):
        made = variant("Pairs", table="vegas", side_bets=[PAIR], build=build, reward=None)
        entry = world.overlays.catalog.find(made)
        world.overlays.catalog.get = lambda name: entry
        world.open(made, stack=stack, **options)

    return open_mod


def deal(world, bet=10):
    world.type(f"{bet}\n")
    world.wait_idle()


@pytest.mark.parametrize(
    ("stack", "badge", "net", "parts"),
    [(EIGHTS, "Pair wins 55", 45, "Bet −10  ·  Pair +55"), (NO_PAIR, "Pair loses", 5, "Bet +10  ·  Pair −5")],
)
def test_a_side_bet_is_shown_saved_and_itemised_with_the_hand(world, mod, stack, badge, net, parts):
    mod(stack)
    world.click("Pair")
    deal(world)
    world.save_and_resume()
    assert {"Pairs", badge} <= set(world.texts()) and world.inventory.gold == 85
    play(world, "s")
    assert {"YOU WIN!", f"+{net} gold", parts} <= set(world.texts())
    world.overlays.close()
    [round_] = world.results[0].rounds
    assert (round_.staked, round_.net, "pair" in round_.tags) == (15, net, stack == EIGHTS)


def test_a_side_bet_stays_on_until_it_is_pressed_again(world, mod):
    mod(" ".join([NO_PAIR] * 3))
    world.click("Pair")
    deal(world)
    play(world, ["s", "enter", "s"])
    world.click("Pair")
    play(world, ["enter", "s"])
    assert world.inventory.gold == 120


def test_a_side_bet_that_the_purse_cannot_cover_is_left_off(world, mod):
    mod(EIGHTS)
    world.click("Pair")
    deal(world, 98)
    assert shows(world, "left off") and [wager.amount for wager in world.stage.wagers] == [98]


def test_a_side_bet_is_paid_on_leaving_as_far_as_the_bank_goes(world, mod):
    mod(EIGHTS, house=(marta := House("Marta", bank=30)))
    world.click("Pair")
    deal(world)
    leave(world)
    assert (world.inventory.gold + marta.bank, world.results[0].error) == (130, None) and marta.bank <= 10


def test_a_mods_wager_state_and_widget_last_through_a_change_of_table_and_a_resume(world, mod):
    def build(stage):
        state = stage.saved or {"game": 0}
        stage.world.on(events.Dealing, lambda event: stage.stake(3))
        stage.world.on(events.Settling, lambda event: [wager.settle(9) for wager in stage.wagers])
        stage.ui.button(
            "Knock", lambda: state.update(game=state["game"] + 1), caption=lambda: f"Knocks {state['game']}"
        )
        stage.on_save(lambda: state)

    mod(NO_PAIR, build=build, table="classic", tables=["classic", "vegas"])
    world.click("Knock")
    world.click("Tables")
    world.click("Vegas")
    deal(world)
    world.save_and_resume()
    assert "Knocks 1" in world.texts() and not world.rect("Knock").colliderect(
        world.screen.get_rect().scale_by(0.5)
    )
    leave(world)
    assert [(each.staked, each.net) for each in world.results[0].rounds] == [(13, 16)]


def test_events_come_as_things_show(world, mod):
    heard = []

    def build(stage):
        stage.world.on(events.CardDealt, lambda event: heard.append((event.card.code, event.hand)))
        stage.world.on(events.MoveMade, lambda event: heard.append(event.move))
        stage.world.on(events.RoundSettled, lambda event: heard.append(event.round.net))

    mod(NO_PAIR, build=build)
    world.overlays.settings.speed = "normal"
    world.type("10\n")
    assert heard == []
    world.wait_idle()
    world.press("s")
    assert heard == [("TS", 0), ("9D", 0), ("8C", None), Move.STAND]
    world.wait_idle()
    world.save_and_resume()
    assert heard[4:] == [("9H", None), 10]


def test_a_mod_asks_for_a_move_with_a_chosen_card(world, mod):
    mod("TS 9H TD 8C")
    table = Table(world.stage)
    assert not table.play("hit")
    deal(world)
    table.put_next("AS")
    assert table.play(Move.HIT) and table.game.player_total == 21 and not table.play(Move.DOUBLE)


def test_save_hooks_combine(world):
    def build(stage):
        stage.on_save(lambda: {"a": 1})
        stage.on_save(lambda: {"b": 2})

    world.open(Minigame("Two", build))
    assert world.overlays.snapshot()["round"]["state"] == {"a": 1, "b": 2}


@pytest.mark.parametrize(("decks", "win"), [(1, Fraction(3, 51)), (6, Fraction(23, 311))])
def test_a_side_bets_edge_is_exact(decks, win):
    assert PAIR.odds(decks) == (1 - 12 * win, win)


@pytest.mark.parametrize("command", ["sharper odds", "blackjack odds --variant sharper"])
@pytest.mark.slow
def test_the_odds_command_gives_a_mods_side_bets(backroom, drop_in, command):
    drop_in("sharper.py", EXAMPLE.read_text(encoding="utf-8"))
    data = json.loads(backroom(*command.split(), "--json").stdout)
    assert (data["table"], data["side_bets"]["Pair"]["house_edge"]) == ("vegas", pytest.approx(35 / 311))


@pytest.mark.slow
def test_the_example_earns_its_ace_and_passes_check(world, backroom, drop_in):
    drop_in("sharper.py", EXAMPLE.read_text(encoding="utf-8"))
    assert backroom("check", "sharper", "--inputs", "150").returncode == 0
    world.overlays.catalog = type(world.overlays.catalog)([EXAMPLE.parent])
    world.open("sharper", stack=" ".join([NO_PAIR] * 11))
    deal(world, 1)
    play(world, [*["s", "enter"] * 10, "a"])
    assert "You: 20" in world.texts() and not world.enabled("Ace")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [({"tabel": "vegas"}, "Did you mean table"), ({"side_bets": PAIR}, "a list of SideBet")],
)
def test_a_bad_variant_names_the_cause(arguments, words):
    with pytest.raises(TypeError, match=words):
        variant("Mine", **arguments)


@pytest.mark.parametrize(("bank", "is_offered"), [(55, False), (56, True)])
def test_double_is_not_offered_once_a_side_bet_has_won_the_whole_bank(world, mod, bank, is_offered):
    mod(EIGHTS, house=House("Marta", bank=bank))
    world.click("Pair")
    play(world, [*"10", "enter"])
    assert world.enabled("Double") == is_offered


@pytest.mark.parametrize("size", [(320, 180), (640, 360)])
def test_a_mods_own_place_for_the_dealer_lasts(world, mod, size):
    place = DealerPlace(face=(400, 100, 48, 48), bubble=(200, 100, 180, 96))
    world.resize(size)
    mod(EIGHTS, build=lambda stage: stage.place_dealer(place, place), house=House("Marta"))

    def initial():
        return next(line[2:] for line in world.stage.canvas.painter.lines if line[0] == "M" and line[3] > 40)

    before = initial()
    world.click("Pair")
    play(world, [*"10", "enter"])
    assert initial() == before
    assert world.stage.canvas.to_pixels(place.face).collidepoint(before)
