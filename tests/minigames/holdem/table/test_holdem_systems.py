"""Each system of the table alone: spawn its components, run one step, and look."""

from copy import deepcopy
from random import Random

import pytest

from backroom import CardTable, Minigame
from backroom.cards import parse_cards
from minigames._table.turn import Deal, Happened, Play
from minigames.holdem import MINIGAME
from minigames.holdem.opponents.view import CALL
from minigames.holdem.options import Table
from minigames.holdem.rules.events import BlindPosted
from minigames.holdem.sitting import Sitting
from minigames.holdem.table.chip_display import PotDisplay
from minigames.holdem.table.choreography import HoldemChoreography
from minigames.holdem.table.commentary import Commentary
from minigames.holdem.table.components import Buy, MiddleOnShow, Prompted, SeatOnShow, Visit
from minigames.holdem.table.croupier import HoldemCroupier
from minigames.holdem.table.seat_display import SeatDisplay
from sitting_down import settle

BARE = Minigame(
    "Bare", lambda stage: None, options=MINIGAME.options, texts=MINIGAME.texts, keys=MINIGAME.keys
)


@pytest.fixture
def stage(world):
    world.open(BARE)
    yield world.stage
    for wager in world.stage.wagers:
        wager.settle(0)


def step(stage, system, *components):
    for component in components:
        stage.world.create_entity(component)
    stage.canvas.begin((640, 360))
    system.process(0)


def visit(chips=0):
    sitting = Sitting(Table(opponents=1), Random(1))
    if chips:
        sitting.buy_in(chips)
    return Visit(sitting, is_buying_in=not chips)


def seats():
    return SeatOnShow(0, "player", 100), SeatOnShow(1, "marta", 200)


def give(stage, *orders):
    """Returns what they made happen."""
    told = []
    stage.world.on(Happened, lambda happened: told.extend(happened.events))
    for order in orders:
        stage.world.emit(order)
    return told


def test_the_croupier_sells_chips_and_plays_up_to_the_players_turn(stage):
    step(stage, HoldemCroupier(stage), guest := visit())
    assert give(stage, Buy(50))[-1] == Prompted()
    assert (stage.gold, stage.wagers[0].amount, guest.sitting.hand.to_act) == (298, 2, 0)


def test_the_croupier_drops_orders_that_are_out_of_turn(stage):
    step(stage, HoldemCroupier(stage), guest := visit(50))
    assert not give(stage, Play(CALL), Buy(151)) and guest.sitting.hand is None and stage.gold == 300
    guest.sitting.deal()
    before = guest.sitting.to_data()
    assert not give(stage, Deal(), Buy(5)) and guest.sitting.to_data() == before


def test_the_choreography_changes_what_is_on_show_only_by_the_timeline(world, stage):
    player, marta = seats()
    for component in (player, marta):
        stage.world.create_entity(component)
    HoldemChoreography(stage, CardTable(stage))
    stage.world.emit(Happened((BlindPosted(1, 2, big=True, all_in=False), Prompted())))
    assert (marta.bet, player.has_turn) == (0, False)
    settle(world)
    assert (marta.stack, marta.bet, marta.deed, player.has_turn) == (198, 2, "big_blind", True)


@pytest.mark.parametrize(
    ("display", "words"),
    [
        (SeatDisplay, ["You", "100", "Marta", "200", "Raise to 12"]),
        (PotDisplay, ["12", "Main: 30", "Side: 8"]),
        (Commentary, ["Two pair", "You are even at this table."]),
    ],
)
def test_each_display_draws_what_is_on_show_and_changes_nothing(stage, display, words):
    player, marta = seats()
    player.cards, marta.bet, marta.deed = tuple(parse_cards("9S 4H")), 12, "raise"
    on_show = (player, marta, MiddleOnShow(tuple(parse_cards("9D 4C KS")), [30, 8], has_side_pots=True))
    before = deepcopy(on_show)
    step(stage, display(stage), visit(100), *on_show)
    assert stage.canvas.texts == words and on_show == before
