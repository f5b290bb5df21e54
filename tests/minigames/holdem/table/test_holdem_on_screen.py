"""Hold'em, played by keys, clicks and a pad."""

from pathlib import PurePath

import pygame
import pytest

from backroom import UI, Canvas, CardTable, House, draw_card_mark, open_select_menu
from backroom.cards import parse_cards, poker_hand
from looking import layout_faults
from minigames.holdem.opponents.view import CALL
from minigames.holdem.table.help import EXAMPLES
from playing import SIDE_POTS, pad, play, shows
from sitting_down import ACES_WIN, KINGS_LOSE, settle, sit, sitting_of, watch


def cards_on_show(world):
    table = world.stage.world.get_processor(CardTable)
    zones = (*range(6), *(("board", index) for index in range(5)))
    return [sprite.card and sprite.card.code for zone in zones for sprite in table.sprites(zone)]


def test_the_opponents_are_introduced_before_the_buy_in(world):
    world.open("holdem")
    assert {"Marta", "Bram", "Vesper", "Odo", "Juno"} <= set(world.texts())
    assert shows(world, "Blinds 1 and 2. Buy in for 20 to 200.") and not world.stage.wagers


def test_a_turn_shows_the_pot_the_price_and_only_the_players_cards(world):
    sit(world, "9S 9H", opponents=2)
    words = {"Your turn", "Your turn. It costs 2 to stay in.", "Pot: 3", "Pair of nines", "Call 2"}
    assert words | {"Small blind", "Big blind", "Raise to 4"} <= set(world.texts())
    assert cards_on_show(world) == ["9S", "9H", None, None, None, None]
    play(world, "c")
    assert {"Check", "Bet 2", "Pot: 6"} <= set(world.texts())


@pytest.mark.parametrize(
    ("stack", "chips", "words", "record"),
    [
        (ACES_WIN, 102, ["You take the pot of 4 with a pair of aces", "+2 gold"], (1, 0)),
        (
            KINGS_LOSE,
            98,
            ["Marta takes the pot of 4 with a pair of aces", "You are down 2 gold at this table."],
            (0, 0),
        ),
        (
            "AS KD 2H 9S JD 4C AH AD QS",
            102,
            ["You take the pot of 4 with a pair of aces, on higher cards"],
            (1, 0),
        ),
        ("2S 3D TH JS QD KC AH 2D 3S", 100, ["You and Marta split the pot of 4 with a straight"], (0, 1)),
    ],
)
def test_each_showdown_is_told_paid_and_recorded(world, stack, chips, words, record):
    sit(world, stack)
    play(world, "cccc")
    records = world.stage.records
    assert set(words) <= set(world.texts()) and world.inventory.gold == 200 + chips
    assert (records.played, (records.won, records.pushed)) == (1, record)
    assert (records.net, records.best) == (chips - 100, 200 + chips)


def test_a_showdown_marks_the_winning_five(world, monkeypatch):
    sit(world)
    play(world, "cccc")
    marks = {}

    def note(canvas, draw, *arguments):
        if draw is draw_card_mark:
            marks[arguments[0].center] = arguments[1]

    monkeypatch.setattr(Canvas, "cached", note)
    world.tick()
    table = world.stage.world.get_processor(CardTable)
    assert {table.card_at(at).card.code for at, counts in marks.items() if counts} == {
        "AS",
        "AD",
        "JD",
        "9S",
        "7H",
    }
    assert len(marks) == 9


@pytest.mark.parametrize(
    ("keys", "caption"),
    [("h", "Raise to 5"), ("p", "Raise to 9"), ("a", "All In 100"), (["right", "right"], "Raise to 6")],
)
def test_the_presets_and_the_arrows_size_a_raise(world, keys, caption):
    sit(world, opponents=3)
    play(world, keys)
    assert caption in world.texts()


def test_a_hand_is_played_by_mouse(world):
    world.open("holdem", stack=ACES_WIN, opponents=1, seed=1)
    for label in ("+25", "Sit Down", "Pot", "Raise", "Call"):
        world.click(label)
        settle(world)
    world.drag("Bet size", world.rect("Bet size").move(20, 0).midright)
    for label in ("Raise", "Cash Out"):
        world.click(label)
        settle(world)
    assert (world.results[0].gold, world.results[0].value) == (25, {"net": 25})


def test_a_hand_is_played_by_pad(world):
    world.open("holdem", stack=ACES_WIN, opponents=1, seed=1)
    world.stage.data["button"] = 1
    pad(world, "a", "right", "a")
    assert "Raise to 5" in world.texts()
    pad(world, "down", "a")
    assert "Pot: 10" in world.texts()
    pad(world, "x", "y", "a")
    assert sitting_of(world).in_hand and world.stage.records.played == 1
    assert sitting_of(world).hand.starting_stacks[0] == 95


def test_enter_never_bets_or_folds(world):
    sit(world)
    before = sitting_of(world).to_data()
    play(world, ["enter", "space", "enter"])
    assert sitting_of(world).to_data() == before


def test_an_opponent_is_seen_to_think_while_the_buttons_wait(world):
    sit(world)
    world.overlays.settings.speed = "normal"
    world.press("c")
    assert watch(world, "Marta is thinking…") and "Thinking…" in world.texts()
    assert not world.enabled("Fold") and "Your turn" not in world.texts()
    assert watch(world, "Your turn")
    assert {"check", "chips", "card-deal", "turn"} <= {PurePath(name).stem for name in world.sounds}


def test_side_pots_are_shown_and_awarded_one_by_one(world, monkeypatch):
    sit(world, SIDE_POTS.replace("KS KD", "QS QD").replace("7S 7D", "8S 8D"), 30, opponents=5)
    shove = lambda view, random: view.raise_to(999) if view.seat == 1 else CALL  # noqa: E731
    monkeypatch.setattr("minigames.holdem.sitting.policy_of", lambda who: shove)
    world.overlays.settings.speed = "normal"
    world.type("ar")
    assert watch(world, "Main: 180") and "Side: 850" in world.texts()
    assert watch(world, "Vesper takes a side pot with three of a kind")
    assert watch(world, "You take the main pot with three of a kind, on higher cards")
    settle(world)
    assert {"+150", "+650"} <= set(world.texts())


def test_the_rest_of_a_folded_hand_is_skipped_in_silence(world):
    sit(world, opponents=3)
    assert "Skip Hand" not in world.labels()
    world.overlays.settings.speed = "normal"
    world.press("f")
    world.tick(0.1)
    world.sounds.clear()
    world.press("s")
    assert "Next Hand" in world.labels() and len(world.sounds) <= 1


def test_a_bet_that_nobody_calls_comes_back(world, monkeypatch):
    sit(world)
    monkeypatch.setattr(
        "minigames.holdem.sitting.policy_of", lambda who: lambda view, _: view.check_or_fold()
    )
    play(world, "ar")
    assert shows(world, "You take the pot of 4: all the others folded") and "102" in world.texts()
    assert "All in" not in world.texts() and cards_on_show(world) == ["AS", "AD"]


def test_emptying_the_bank_ends_the_game(world):
    sit(world, bank=50)
    play(world, "ar")
    assert shows(world, "You have won all that the house had!") and "Next Hand" not in world.labels()
    play(world, ["enter"])
    assert (world.results[0].gold, world.results[0].value) == (50, {"net": 50})


def test_a_resumed_hand_has_the_same_cards_and_goes_on(world):
    sit(world, "", opponents=5)
    play(world, "cc")
    before = (world.texts(), cards_on_show(world), sitting_of(world).to_data())
    world.save_and_resume()
    settle(world)
    assert (world.texts(), cards_on_show(world), sitting_of(world).to_data()) == before
    play(world, "cc")
    assert "Next Hand" in world.labels()


def test_a_hand_survives_a_change_of_layout(world):
    sit(world, SIDE_POTS, opponents=5)
    play(world, "c")
    world.resize((256, 180))
    world.tick(0.3)
    table = world.stage.world.get_processor(CardTable)
    assert all(world.stage.canvas.window.contains(table.rect(sprite)) for sprite in table.sprites(0))
    play(world, "ccc")
    world.tick_until(lambda: "Marta takes the pot of 12 with three of a kind" in world.texts())
    assert not layout_faults(world)


def test_help_has_the_ten_hands_on_one_page_and_its_buttons_stay_put(world):
    world.open("holdem")
    play(world, ["f1"])
    place = world.rect("Next")
    assert {"The aim", "Your turn", "Button and blinds"} <= set(world.texts())
    world.click("Next")
    assert {"1. Royal flush: the best", "10. High card"} <= set(world.texts())
    assert world.rect("Next") == place and not layout_faults(world)


def test_each_picture_in_help_is_of_the_hand_that_it_names():
    hands = [poker_hand(parse_cards(" ".join(cards))) for cards in EXAMPLES.values()]
    assert [hand.category for hand in hands] == list(EXAMPLES) and hands == sorted(hands, reverse=True)


def test_the_select_menu_offers_it(world):
    world.ui = UI()
    open_select_menu(world.ui, world.overlays)
    world.ui.draw(world.screen, 1)
    assert "Texas Hold'em" in world.labels()


@pytest.mark.parametrize(("stack", "cause"), [("AS", "give your two cards"), ("AS AS", "AS comes twice")])
def test_a_bad_stack_is_refused(world, stack, cause):
    with pytest.raises(ValueError, match=cause):
        world.open("holdem", stack=stack)


@pytest.mark.parametrize(
    ("keys", "net", "tags"),
    [("cccc", 2, {"pair", "showdown"}), ("ar", 100, {"all_in", "pair", "showdown"}), ("f", -1, {"folded"})],
)
def test_a_hand_is_one_round_with_its_tags(world, keys, net, tags):
    sit(world, ACES_WIN)
    play(world, keys)
    world.overlays.close()
    [round_] = world.results[0].rounds
    assert (round_.net, set(round_.tags)) == (net, tags)


def test_a_raise_is_typed_or_set_by_the_wheel(world):
    sit(world)
    world.type("25")
    assert "Raise to 25" in world.texts()
    world.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=3))
    assert "Raise to 28" in world.texts()
    world.type("999")
    assert "All In 100" in world.texts()
    world.press("backspace")
    assert "Raise to 99" in world.texts()


def test_an_all_in_shows_each_hands_chance_and_nothing_of_the_cards_to_come(world):
    sit(world, "AS AD  2H 9S JD 4C KH  KS KD")
    world.overlays.settings.speed, seen = "normal", []
    world.type("ar")
    while world.stage.timeline.pending:
        shares = [text for text in world.texts() if text.endswith("%")]
        seen += [shares] if shares and shares not in seen else []
        world.frame([], 0.1)
    # Aces are 82% before the flop. Then 99 of the 990 boards beat them, and 2 of the last 44 cards.
    assert 79 <= int(seen[0][0][:-1]) <= 85 and seen[1:] == [["90%", "10%"], ["95%", "5%"]]


def test_the_log_has_this_hand_and_the_last_and_no_hidden_card(world):
    def log():
        return " ".join(world.texts()).replace("\N{NO-BREAK SPACE}", " ")

    sit(world, ACES_WIN)
    play(world, ["c", "v"])
    assert "You: A♠ A♦" in log() and "Flop: 2♥ 9♠ J♦" in log() and "K♠" not in log()
    play(world, ["escape", *"ccc", "enter", "v"])
    world.click("The last hand")
    assert "Marta: K♠ K♦" in log() and "You take the pot of 4" in log()


def test_the_winner_has_a_word_to_say_and_no_plate_names_a_style(world):
    sit(world, KINGS_LOSE)
    play(world, "cccc")
    assert {"Patience pays.", "I only play the good ones, dear."} & set(world.texts())
    assert "Tight" not in world.texts() and "D" in world.texts()


def test_a_new_hand_ends_the_talk_about_the_last(world):
    sit(world, KINGS_LOSE)
    world.overlays.settings.speed = "instant"
    play(world, "cccc")
    [said] = {"Patience pays.", "I only play the good ones, dear."} & set(world.texts())
    play(world, ["enter"])
    assert said not in world.texts()


def test_the_dealer_a_regular_and_the_headline_take_turns_in_the_compact_layout(world):
    world.resize((320, 180))
    sit(world, KINGS_LOSE, house=House("Ida", bank=500, lines={"lost": "Bad luck."}))
    play(world, "cccc")
    parts = {
        "Bad luck.": "dealer",
        "Patience": "regular",
        "good ones": "regular",
        "takes the pot": "headline",
    }
    turns = []
    for _ in range(40):
        on_show = [who for words, who in parts.items() if shows(world, words)]
        turns += [on_show] if on_show and [on_show] != turns[-1:] else []
        world.frame([], 0.25)
    assert turns == [["dealer"], ["regular"], ["headline"]]
