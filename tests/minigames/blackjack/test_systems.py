"""Each system alone: spawn its components, run one step, and look."""

from copy import deepcopy

import pytest

from backroom import CardSprite, CardTable, Minigame
from backroom.cards import parse_cards
from backroom.testing import HeadlessWorld
from looking import pixels
from minigames._table.betting import ChipStack
from minigames._table.turn import Happened, Play
from minigames.blackjack import CLASSIC, MINIGAME, Blackjack, Move, load_table
from minigames.blackjack.odds.position import Advice, Position
from minigames.blackjack.rules.events import DEALER
from minigames.blackjack.table.choreography import Choreography
from minigames.blackjack.table.coach import Coach, Lesson, Question
from minigames.blackjack.table.coach_display import CoachDisplay
from minigames.blackjack.table.components import (
    BotTimer,
    Felt,
    HandSpot,
    InsuranceBet,
    Order,
    Seat,
    Seated,
    TableChoice,
    Waiting,
)
from minigames.blackjack.table.controls import Controls
from minigames.blackjack.table.croupier import Bot, Croupier
from minigames.blackjack.table.display import BlackjackDisplay, ChipDisplay
from playing import ARROW, LOSE, WIN, deal, play, through_json

BARE = Minigame(
    "Bare", lambda stage: None, options=MINIGAME.options, texts=MINIGAME.texts, keys=MINIGAME.keys
)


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
    seat, told = Seat(Blackjack(0, stack=WIN)), []
    stage.world.on(Happened, told.append)
    step(stage, Croupier(stage), [seat], [Order(10)])
    assert [(wager.tag, wager.amount) for wager in stage.wagers] == [("hand 1", 10)]
    assert seat.game.player_total == 19 and len(told[0].events) == 5 and stage.world.first(Order) is None


def test_the_croupier_pays_each_wager_by_its_tag(world, stage):
    seat = Seat(Blackjack(0, rules=load_table("vegas"), stack="TS KH 9D AC"))
    step(stage, Croupier(stage), [seat], [Order(10)])
    stage.world.emit(Play(Move.INSURE))
    assert (world.inventory.gold, stage.wagers, stage.value["net"], stage.records.played) == (100, (), 0, 1)


def test_the_choreography_puts_the_chips_down_and_queues_the_cards(stage):
    (game, events), cards = dealt(), stage.world.add_processor(CardTable(stage))
    step(stage, Choreography(stage, cards), [Seat(game, betting=False), Felt()])
    stage.world.emit(Happened(events))
    assert stage.world.first(ChipStack) == ChipStack(10) and not cards.seen(0)
    stage.timeline.advance(9)
    assert [card.code for card in cards.seen(0) + cards.seen(DEALER)] == ["TS", "9D", "8C"]


def test_the_choreography_shows_a_hands_result_only_by_the_timeline(stage):
    spot, chips = HandSpot(0, active=True), ChipStack(10)
    step(
        stage, Choreography(stage, CardTable(stage)), [Seat(finished(), betting=False), Felt()], [spot, chips]
    )
    stage.world.emit(Happened((Waiting(),)))
    assert chips.payout is None
    stage.timeline.advance(9)
    assert (spot, chips) == (HandSpot(0, False, "won"), ChipStack(10, 20))


@pytest.mark.parametrize(("dt", "order"), [(0.3, None), (0.7, Order(Move.HIT))])
def test_the_bot_orders_a_move_once_it_has_thought(stage, dt, order):
    game, _ = dealt("TS 9H 7D 8C", "open", 0)
    step(stage, Bot(stage), [Seat(game, betting=False, watching=True), BotTimer()], dt=dt)
    assert stage.world.first(Order) == order


def test_the_controls_are_those_of_the_seats_table(world, stage):
    Controls(stage, Seat(Blackjack(0, rules=load_table("arcade"))), TableChoice())
    stage.world.emit(Seated())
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
        frames.append(tuple(stroke[1:3] for stroke in stage.canvas.painter.strokes))
    assert len(set(frames)) == 5 and stage.canvas.texts == ["Bet: 10"]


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
    step(
        stage,
        CoachDisplay(stage),
        [Seat(dealt()[0], coaching=True, figures=True)],
        [Lesson(current=question)],
    )
    assert stage.canvas.texts[:6] == [
        "Coach: Stand",
        "With 19 against the dealer's 8, that wins the most.",
        "Hit",
        "−50.0%",
        "Stand",
        "+25.0%",
    ]


def test_drawing_changes_no_state(world):
    deal(world, "8S 6H 8D 7C 3H 2S", table="vegas")
    play(world, "kpss")

    def state():
        parts = [part for each in world.stage.world.entities().values() for part in each]
        return repr(parts), deepcopy(world.overlays.snapshot())

    before, picture = state(), pixels(world.screen)
    world.tick(1)
    assert state() == before and pixels(world.screen) == picture


def test_with_the_tables_entity_gone_the_hand_neither_plays_nor_pays(world):
    deal(world, WIN)
    world.stage.world.delete_entity(world.stage.world.get_component(Seat)[0][0])
    play(world, "s")
    assert world.inventory.gold == 90 and "You: 19" not in world.texts()


def test_gold_arrives_with_the_result():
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


@pytest.mark.parametrize(
    ("stack", "keys", "outcome", "staked", "net", "tags"),
    [
        ("AS 9H KD 8C", "", "won", 10, 15, ("natural",)),
        ("TS 9H 6D 8C KH", "h", "lost", 10, -10, ("bust",)),
        ("6S 9H 5D 8C KH", "d", "won", 20, 20, ("doubled",)),
        ("8S 9H 8D 8C TH 2S", "pss", "pushed", 20, 0, ("split",)),
        ("TS 9H 6D TC", "r", "lost", 10, -5, ("surrendered",)),
        ("TS KH 9D AC", "y", "pushed", 15, 0, ("insured",)),
    ],
)
def test_a_deal_is_one_round_with_its_tags(world, stack, keys, outcome, staked, net, tags):
    deal(world, stack, table="vegas")
    play(world, keys)
    world.overlays.close()
    [round_] = world.results[0].rounds
    assert (round_.outcome, round_.staked, round_.net, round_.tags) == (outcome, staked, net, tags)


def test_the_bots_rounds_are_shown_and_are_not_the_players(world):
    world.open("blackjack", table="open", stack=WIN)
    world.press("w")
    world.tick_until(lambda: "YOU WIN!" in world.texts())
    world.overlays.close()
    assert world.results[0].rounds == ()


def test_a_split_has_one_figure_and_its_parts(world):
    deal(world, "8S 9H 8D 8C 3H TS 2S", table="vegas")
    play(world, "pds")
    assert {"+10 gold  ·  +1 Standard Arrow", "Hand 1 +20  ·  Hand 2 −10"} <= set(world.texts())


@pytest.mark.parametrize(
    ("game", "keys", "stack"), [("blackjack", "s", LOSE), ("stud", "111", "2S 7H 9D JC KS")]
)
def test_a_player_who_is_broke_is_told_so_and_offered_leave(world, game, keys, stack):
    world.open(game, stack=stack)
    play(world, [*("100" if game == "blackjack" else "25"), "enter", *keys])
    assert "You have too little left for another bet." in world.texts() and "New Round" not in world.labels()
    world.click("Leave")
    assert world.results and world.inventory.gold == 0
