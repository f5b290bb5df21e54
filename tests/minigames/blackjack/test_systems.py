"""Each system alone: spawn its components, run one step, and look."""

from copy import deepcopy
from itertools import permutations

import pytest

from backroom import CardSprite, CardTable, Minigame
from backroom.cards import parse_cards
from backroom.front import behind
from backroom.testing import HeadlessWorld
from looking import pixels
from minigames.blackjack import CLASSIC, MINIGAME, Blackjack, BlackjackDisplay, Move, load_table
from minigames.blackjack.odds.position import Advice, Position
from minigames.blackjack.rules.events import DEALER
from minigames.blackjack.table import turn
from minigames.blackjack.table.announcer import Announcer
from minigames.blackjack.table.bot import Bot
from minigames.blackjack.table.cashier import Cashier
from minigames.blackjack.table.chips import ChipDisplay
from minigames.blackjack.table.choreography import Choreography
from minigames.blackjack.table.coach import Coach, Lesson, Question
from minigames.blackjack.table.coach_display import CoachDisplay
from minigames.blackjack.table.components import (
    Banner,
    BotTimer,
    ChipStack,
    Felt,
    HandSpot,
    Happening,
    InsuranceBet,
    Order,
    ResultPopup,
    Seat,
    Unannounced,
    Unsettled,
)
from minigames.blackjack.table.controls import Controls
from minigames.blackjack.table.croupier import Croupier
from minigames.blackjack.table.flourish import Flourish
from playing import ARROW, WIN, deal, play, through_json

BARE = Minigame("Bare", lambda stage: None, options=MINIGAME.options, texts=MINIGAME.texts)


@pytest.fixture
def stage(world):
    world.open(BARE)
    return world.stage


def step(stage, system, *entities, dt=0):
    for components in entities:
        stage.world.create_entity(*components)
    stage.canvas.begin((640, 360))
    system.process(dt)


def dealt(stack=WIN, table="classic", bet=10):
    game = Blackjack(100, rules=load_table(table), stack=stack)
    game.place_bet(bet)
    return game, tuple(game.start_new_round())


def finished():
    game, _ = dealt()
    game.stand()
    return game


def lying(codes, zone):
    return [[CardSprite(card, zone, (640, 400, 1))] for card in parse_cards(codes)]


def test_the_croupier_stakes_and_deals_an_order(stage):
    seat = Seat(Blackjack(0, stack=WIN))
    step(stage, Croupier(stage), [seat], [Order(10)])
    assert [(wager.tag, wager.amount) for wager in stage.wagers] == [("hand 1", 10)]
    assert seat.game.player_total == 19 and len(stage.world.first(Happening).events) == 4
    assert stage.world.first(Order) is None and stage.world.first(Unsettled) is None


def test_the_cashier_pays_each_wager_by_its_tag(world, stage):
    game, _ = dealt("TS KH 9D AC", "vegas")
    game.insure()
    stage.stake(5, tag="insurance")
    stage.stake(10, tag="hand 1")
    step(stage, Cashier(stage), [Seat(game)], [Unsettled()])
    assert (world.inventory.gold, stage.wagers, stage.value["net"]) == (100, (), 0)
    assert stage.world.first(Unannounced) and stage.records.played == 1


def test_the_cashier_waits_for_what_is_not_yet_in_motion(stage):
    stage.stake(10, tag="hand 1")
    step(stage, Cashier(stage), [Seat(finished())], [Unsettled()], [Happening(())])
    assert stage.wagers and stage.world.first(Unsettled)


def test_the_choreography_puts_the_chips_down_and_queues_the_cards(stage):
    (game, events), cards = dealt(), stage.world.add_processor(CardTable(stage))
    cards.set_zone(DEALER, (640, 180), 700)
    step(stage, Choreography(stage, cards), [Seat(game), Felt()], [Happening(events)])
    assert stage.world.first(ChipStack) == ChipStack(10) and not cards.seen(0)
    stage.timeline.advance(9)
    assert [card.code for card in cards.seen(0) + cards.seen(DEALER)] == ["TS", "9D", "8C"]


def test_the_announcer_queues_the_popup_and_the_chips_way(stage):
    spot, chips = HandSpot(0, active=True), ChipStack(10)
    step(stage, Announcer(stage), [Seat(finished())], [spot, chips], [Unannounced()])
    assert stage.world.first(ResultPopup).opacity == 0 and chips.payout is None
    stage.timeline.advance(9)
    assert stage.world.first(ResultPopup) == ResultPopup(
        "won", "Your 19 beats the dealer's 17.", ("+10 gold",), 1
    )
    assert (spot, chips) == (HandSpot(0, False, "won"), ChipStack(10, 20, 1))


@pytest.mark.parametrize(("dt", "order"), [(0.3, None), (0.7, Order(Move.HIT))])
def test_the_bot_orders_a_move_once_it_has_thought(stage, dt, order):
    game, _ = dealt("TS 9H 7D 8C", "open", 0)
    step(stage, Bot(stage), [Seat(game, betting=False, watching=True), BotTimer()], dt=dt)
    assert stage.world.first(Order) == order


def test_the_controls_are_those_of_the_seats_table(world, stage):
    step(stage, Controls(stage), [Seat(Blackjack(0, rules=load_table("arcade")))])
    assert {"Deal", "Double", "Split"} <= set(world.labels()) and "Surrender" not in world.labels()


def test_the_display_counts_only_the_cards_that_lie_face_up(stage):
    hole, up = lying("KH 8C", DEALER)
    hole[0].turn = 0
    table = [Seat(Blackjack(0)), Felt(bank=500)]
    hand = [HandSpot(0), ChipStack(10)]
    step(stage, BlackjackDisplay(stage), table, hand, [InsuranceBet(5)], hole, up, *lying("AS 6D", 0))
    assert {"Dealer: 8", "You: soft 17", "House bank: 490", "Insurance: 5"} <= set(stage.canvas.texts)


@pytest.mark.parametrize("payout", [0, 20])
def test_the_chips_move_in_every_frame_of_a_payout(stage, payout):
    chips, system, frames = ChipStack(10, payout), ChipDisplay(stage), []
    step(stage, system, [Felt()], [HandSpot(0), chips])
    for chips.progress in (0.1, 0.2, 0.3, 0.6, 0.7):
        step(stage, system)
        frames.append(tuple(stroke[1:3] for stroke in behind(stage.canvas).strokes))
    assert len(set(frames)) == 5 and stage.canvas.texts == ["Bet: 10"]


def test_the_flourish_shows_its_banner(stage):
    step(stage, Flourish(stage), [Banner(0.5)])
    assert stage.canvas.texts == ["BLACKJACK!"]


def test_the_coach_asks_about_the_cards_on_show(stage):
    lesson, seat = Lesson(), Seat(dealt()[0], betting=False, coaching=True)
    step(stage, Coach(stage), [seat, Felt()], [lesson], *lying("TS 9D", 0), *lying("8C", DEALER))
    lesson.thinking.wait()
    assert lesson.current.advice.best is Move.STAND


def test_the_coachs_display_shows_the_current_advice(stage):
    question = Question(
        Position(CLASSIC, *map(parse_cards, ("TS 9D", "8C")), ()),
        answered=True,
        advice=Advice({Move.HIT: -0.5, Move.STAND: 0.25}),
    )
    step(stage, CoachDisplay(stage), [Seat(dealt()[0], coaching=True)], [Lesson(current=question)])
    assert stage.canvas.texts[:5] == ["Coach: Stand", "Hit", "−50.0%", "Stand", "+25.0%"]


def test_drawing_changes_no_state(world):
    deal(world, "8S 6H 8D 7C 3H 2S", table="vegas")
    play(world, "kpss")

    def state():
        parts = [part for each in behind(world.stage.world).entities().values() for part in each]
        return repr(parts), deepcopy(world.overlays.snapshot())

    before, picture = state(), pixels(world.screen)
    world.tick(1)
    assert state() == before and pixels(world.screen) == picture


def test_with_the_tables_entity_gone_the_hand_neither_plays_nor_pays(world):
    deal(world, WIN)
    world.stage.world.delete_entity(world.stage.world.get_component(Seat)[0][0])
    play(world, "s")
    assert world.inventory.gold == 90 and "Stand" not in world.labels() and "You: 19" not in world.texts()


@pytest.mark.parametrize("order", list(permutations(turn.TURN_SYSTEMS))[::5])
def test_gold_arrives_with_the_result_in_whatever_order_the_systems_run(monkeypatch, order):
    monkeypatch.setattr(turn, "TURN_SYSTEMS", order)
    with HeadlessWorld(size=(320, 180)) as world:
        deal(world, "TS 2H 9D 3C 4S 8D")
        world.press("s")
        while world.inventory.gold == 90:
            assert "YOU WIN!" not in world.texts() and not world.inventory.count(ARROW)
            world.tick()
        assert "Dealer: 17" in world.texts() and world.inventory.gold == 110


def test_wagers_follow_their_hands_through_a_resplit_a_double_and_a_save(world):
    deal(world, "8S 9H 8D 8C 8H 3S TS TD 9C", table="vegas")
    play(world, "ppd")
    world.overlays.restore(through_json(world.overlays.snapshot()))
    assert {w.tag: w.amount for w in world.stage.wagers} == {"hand 1": 20, "hand 2": 10, "hand 3": 10}
    world.overlays.close()
    assert world.inventory.gold == 130


def test_a_doubled_hand_in_a_save_without_tags_resumes(world):
    deal(world, "8S 9H 8D 8C 3S TS TD", table="vegas")
    play(world, "pd")
    saved = world.overlays.snapshot()
    del saved["round"]["tags"], saved["round"]["result"]
    saved["round"]["wagers"] = [10, 10, 10]
    world.overlays.restore(saved)
    world.overlays.close()
    assert (world.inventory.gold, world.results[0].error) == (130, None)
