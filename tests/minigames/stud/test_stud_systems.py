"""Each system of the table alone: spawn its components, run one step, and look."""

from copy import deepcopy

import pytest

from backroom import CardTable, Minigame, ResultPopup
from backroom.front import behind
from minigames.stud import MINIGAME
from minigames.stud.odds.advice import Advice
from minigames.stud.odds.outlook import FOLD
from minigames.stud.rules.hand import Stud
from minigames.stud.rules.pay_table import Line, PayTable
from minigames.stud.table.announcer import Announcer
from minigames.stud.table.cashier import Cashier
from minigames.stud.table.chips import ChipDisplay
from minigames.stud.table.choreography import Choreography
from minigames.stud.table.coach import Coach
from minigames.stud.table.coach_display import CoachDisplay
from minigames.stud.table.components import (
    AnteOrder,
    BigHandBanner,
    CircleStake,
    HandOnShow,
    Happening,
    Lesson,
    MoveOrder,
    PendingAnte,
    Seat,
    Unannounced,
    Unsettled,
)
from minigames.stud.table.controls import Controls
from minigames.stud.table.croupier import Croupier
from minigames.stud.table.display import TableDisplay
from minigames.stud.table.events import Dealt
from minigames.stud.table.flourish import Flourish
from minigames.stud.table.layout import FULL
from minigames.stud.table.marks import CardMarks
from minigames.stud.table.widgets import TableWidgets
from playing import play

BARE = Minigame("Bare", lambda stage: None, options=MINIGAME.options, texts=MINIGAME.texts)
TWO_PAIR = "JS JH 4D 9C 4S"


@pytest.fixture
def stage(world):
    world.open(BARE)
    yield world.stage
    for wager in world.stage.wagers:
        wager.settle(0)


def step(stage, system, *entities):
    for components in entities:
        stage.world.create_entity(*components)
    stage.canvas.begin((640, 360))
    system.process(0)


def played(*bets):
    hand = Stud(10, stack=TWO_PAIR)
    for times in bets:
        hand.bet(times)
    return hand


def on_show(hand):
    return HandOnShow(hand.seen, hand.made)


def colour_at(world, point):
    world.stage.canvas.paint(world.screen)
    return world.screen.get_at(world.stage.canvas.to_pixels((*point, 1, 1)).topleft)


def test_the_croupier_stakes_the_ante_and_raises_the_same_wager(stage):
    seat = Seat(PayTable(), stack=TWO_PAIR)
    step(stage, Croupier(stage), [seat], [AnteOrder(10)], [MoveOrder(3)])
    assert [wager.amount for wager in stage.wagers] == [40] and seat.hand.bets == (3,)
    assert len(stage.world.get_component(Happening)) == 2 and stage.world.first(Unsettled) is None


@pytest.mark.parametrize("order", [AnteOrder(5), AnteOrder(None), MoveOrder(3)])
def test_the_croupier_drops_an_order_that_is_out_of_turn_or_leaves_too_little(world, stage, order):
    seat = Seat(PayTable(), hand := played())
    stage.stake(10)
    world.inventory.gold = 49
    step(stage, Croupier(stage), [seat], [order])
    assert (seat.hand, hand.bets, world.inventory.gold, stage.world.first(type(order))) == (
        hand,
        (),
        49,
        None,
    )


def test_the_choreography_shows_a_card_only_by_the_timeline(stage):
    hand, cards = played(), stage.world.add_processor(CardTable(stage))
    events = (Dealt(10, hand.hole_cards, hand.made), *hand.bet(2))
    step(stage, Choreography(stage, cards), [Happening(events)])
    assert stage.world.first(HandOnShow) is None
    stage.timeline.advance(9)
    assert stage.world.first(HandOnShow) == on_show(hand)
    assert [len(cards.seen(zone)) for zone in range(5)] == [1, 1, 1, 0, 0]
    assert [each for _, each in stage.world.get_component(CircleStake)] == [
        CircleStake(0, 10),
        CircleStake(1, 20),
    ]


def test_the_cashier_pays_once_all_that_happened_is_in_motion(world, stage):
    hand, cashier = played(1, 1, 1), Cashier(stage)
    stage.stake(40)
    step(stage, cashier, [Unsettled(hand, hand.result)], [Happening(())])
    assert world.inventory.gold == 60
    stage.world.delete_all(Happening)
    step(stage, cashier)
    assert (world.inventory.gold, stage.records.won) == (180, 1) and stage.world.first(Unannounced)


def test_the_announcer_queues_the_popup_and_each_circles_share(stage):
    hand, chips = played(3, 1, 1), CircleStake(1, 30)
    step(stage, Announcer(stage), [chips], [Unannounced(hand, hand.result)])
    assert stage.world.first(ResultPopup) is None and chips.payout is None
    stage.timeline.advance(9)
    assert stage.world.first(ResultPopup) == ResultPopup("won", "Two pair pays 2 to 1.", ("+120 gold",), 1)
    assert chips == CircleStake(1, 30, 90, 1)


@pytest.mark.parametrize(("typed", "pending"), [(20, 20), (500, 100)])
def test_the_controls_note_the_typed_ante_as_far_as_the_wallet_covers_it(stage, typed, pending):
    stage.world.create_entity(seat := Seat(PayTable()))
    widgets = TableWidgets(stage, seat)
    widgets.ante.offer(typed)
    step(stage, Controls(stage), [widgets, PendingAnte()])
    assert stage.world.first(PendingAnte).amount == pending


def test_the_display_names_and_lights_only_what_is_on_show(world, stage):
    step(stage, TableDisplay(stage), [Seat(PayTable(), played(1, 1, 1))], [on_show(played(1))])
    left, top, _, height = FULL.pay_table
    rows = {line: (left + 8, top + 6 + height * (row + 0.5) / 10) for row, line in enumerate(Line)}
    assert [line for line, point in rows.items() if colour_at(world, point).r > 200] == [Line.HIGH_PAIR]
    assert "You have a pair of jacks" in stage.canvas.texts


def test_the_marks_are_under_the_cards_that_make_the_line(world, stage):
    step(stage, CardMarks(stage), [on_show(played(1, 1, 1))])
    marked = [colour_at(world, FULL.card(index).move(0, 8).midbottom).r > 200 for index in range(5)]
    assert marked == [True, True, True, False, True]


@pytest.mark.parametrize("payout", [0, 30])
def test_the_chips_move_in_every_frame_of_a_payout(stage, payout):
    chips, system, frames = CircleStake(2, 10, payout), ChipDisplay(stage), set()
    stage.world.create_entity(chips)
    for chips.progress in (0.1, 0.3, 0.6, 0.7):
        step(stage, system)
        frames.add(tuple(stroke[1:3] for stroke in behind(stage.canvas).strokes))
    assert len(frames) == 4 and stage.canvas.texts == ["10"]


def test_the_flourish_names_the_hand(stage):
    step(stage, Flourish(stage), [BigHandBanner(Line.FULL_HOUSE, 0.5)])
    assert stage.canvas.texts == ["FULL HOUSE!"]


@pytest.mark.parametrize(("coaching", "best"), [(True, 3), (False, None)])
def test_the_coach_advises_only_while_switched_on(stage, coaching, best):
    lesson = Lesson()
    step(stage, Coach(stage), [Seat(PayTable(), played(), coaching=coaching), lesson])
    assert (lesson.advice and lesson.advice.best) == best


def test_the_coachs_display_leads_with_a_sentence_and_ends_with_the_figures(stage):
    lesson = Lesson(advice=Advice({FOLD: -1.0, 1: -1.0, 2: -1.5}, 1))
    step(
        stage,
        CoachDisplay(stage),
        [Seat(PayTable(), coaching=True), lesson],
        [on_show(Stud(1, stack="2C 7D"))],
    )
    lead, figures = stage.canvas.texts
    assert lead == "Bet 1x or fold: it comes to the same."
    assert " ".join(figures.split()).endswith("1x −1.00 · 2x −1.50 · Fold −1.00")


def test_drawing_changes_no_state(world):
    world.open("stud", stack=TWO_PAIR)
    play(world, ["5", "enter", *"c1"])

    def state():
        parts = [part for each in behind(world.stage.world).entities().values() for part in each]
        return repr(parts), deepcopy(world.overlays.snapshot())

    before = state()
    world.tick(0.2)
    assert state() == before
