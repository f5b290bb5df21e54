"""Each system of the table alone: spawn its components, run one step, and look."""

from copy import deepcopy

import pytest

from backroom import CardTable, Minigame
from minigames._table.betting import ChipStack, PendingBet
from minigames._table.turn import Clear, Deal, Happened, Play
from minigames.stud import MINIGAME
from minigames.stud.odds.advice import Advice
from minigames.stud.odds.outlook import FOLD
from minigames.stud.rules.hand import Stud
from minigames.stud.rules.pay_table import Line, PayTable
from minigames.stud.table.choreography import StudChoreography
from minigames.stud.table.coach import Coach, CoachDisplay
from minigames.stud.table.components import Dealt, HandOnShow, Lesson, Seat
from minigames.stud.table.controls import StudControls
from minigames.stud.table.croupier import StudCroupier
from minigames.stud.table.display import CardMarks, CircleDisplay, StudDisplay
from minigames.stud.table.layout import FULL
from playing import play

BARE = Minigame(
    "Bare", lambda stage: None, options=MINIGAME.options, texts=MINIGAME.texts, keys=MINIGAME.keys
)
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
    step(stage, StudCroupier(stage), [seat := Seat(PayTable(), stack=TWO_PAIR)])
    for order in (Deal(10), Play(3)):
        stage.world.emit(order)
    assert [wager.amount for wager in stage.wagers] == [40] and seat.hand.bets == (3,)


@pytest.mark.parametrize("order", [Deal(5), Clear(), Play(3)])
def test_the_croupier_drops_an_order_that_is_out_of_turn_or_leaves_too_little(world, stage, order):
    seat = Seat(PayTable(), hand := played())
    stage.stake(10)
    world.inventory.gold = 49
    step(stage, StudCroupier(stage), [seat])
    stage.world.emit(order)
    assert (seat.hand, hand.bets, world.inventory.gold) == (hand, (), 49)


def test_the_choreography_shows_a_card_only_by_the_timeline(stage):
    hand, cards = played(), stage.world.add_processor(CardTable(stage))
    StudChoreography(stage, cards)
    stage.world.emit(Happened((Dealt(10, hand.hole_cards, hand.made), *hand.bet(2))))
    assert stage.world.first(HandOnShow) is None
    stage.timeline.advance(9)
    assert stage.world.first(HandOnShow) == on_show(hand)
    assert [len(cards.seen(zone)) for zone in range(5)] == [1, 1, 1, 0, 0]
    stacks = [each for _, each in stage.world.get_component(ChipStack)]
    assert stacks == [ChipStack(10), ChipStack(20, circle=1)]


def test_each_circle_gets_its_share_of_the_payout(stage):
    step(stage, StudChoreography(stage, CardTable(stage)), [chips := ChipStack(30, circle=1)])
    stage.world.emit(Happened((played(3, 1, 1).result,)))
    assert chips.payout is None
    stage.timeline.advance(9)
    assert chips.payout == 90


@pytest.mark.parametrize(("typed", "pending"), [(20, 20), (500, 100)])
def test_the_controls_note_the_typed_ante_as_far_as_the_wallet_covers_it(stage, typed, pending):
    controls = StudControls(stage, Seat(PayTable()))
    controls.field.offer(typed)
    step(stage, controls)
    assert stage.world.first(PendingBet).amount == pending


@pytest.mark.parametrize(
    ("keys", "net", "tags"), [("311", 60, ("two_pair", "showdown")), ("1f", -10, ("folded",))]
)
def test_a_hand_is_one_round_with_its_tags(world, keys, net, tags):
    world.open("stud", stack=TWO_PAIR)
    play(world, ["5", "enter", *keys])
    world.overlays.close()
    assert [(each.net, each.tags) for each in world.results[0].rounds] == [(net, tags)]


def test_the_display_names_and_lights_only_what_is_on_show(world, stage):
    step(stage, StudDisplay(stage), [Seat(PayTable(), played(1, 1, 1))], [on_show(played(1))])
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
    chips, system, frames = ChipStack(10, payout, circle=2), CircleDisplay(stage), set()
    stage.world.create_entity(chips)
    for chips.progress in (0.1, 0.3, 0.6, 0.7):
        step(stage, system)
        frames.add(tuple(stroke[1:3] for stroke in stage.canvas.painter.strokes))
    assert len(frames) == 4 and stage.canvas.texts == ["10"]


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
        [Seat(PayTable(), coaching=True, figures=True), lesson],
        [on_show(Stud(1, stack="2C 7D"))],
    )
    lead, figures = stage.canvas.texts
    assert lead == "Bet 1x or fold: it comes to the same."
    assert " ".join(figures.split()).endswith("1x −1.00 · 2x −1.50 · Fold −1.00")


def test_drawing_changes_no_state(world):
    world.open("stud", stack=TWO_PAIR)
    play(world, ["5", "enter", *"g1"])

    def state():
        parts = [part for each in world.stage.world.entities().values() for part in each]
        return repr(parts), deepcopy(world.overlays.snapshot())

    before = state()
    world.tick(0.2)
    assert state() == before
