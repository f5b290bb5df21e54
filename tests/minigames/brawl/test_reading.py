"""What the table tells the player: notes, results, the tray and the endings."""

from random import Random

import pygame
import pytest

from backroom.cards import Suit
from backroom.testing import HeadlessWorld
from minigames.brawl.arena.components import Seat
from minigames.brawl.narration import tell_special
from minigames.brawl.rules.events import What
from minigames.brawl.rules.run import Mode, Run
from minigames.brawl.rules.specials import Special, read_cards
from minigames.brawl.texts import TEXTS
from playing import play, shows


@pytest.fixture
def world():
    with HeadlessWorld(size=(640, 360), render=False, strict=True) as world:
        world.overlays.settings.speed = "instant"
        yield world


def seat(world):
    return world.stage.world.first(Seat)


def second_fight(world, prize, stack):
    """Against Hilda, with spades and the Iron chip."""
    world.open("brawl", mode="campaign", seed=1, stack="2H joker")
    play(world, ["2", "1", "enter"])
    seat(world).run.duel.enemy.hp, seat(world).run._offer = 1, read_cards(prize)
    play(world, "h1")
    seat(world).stack[:] = read_cards(stack)
    play(world, ["enter"])


def told(stack, held=""):
    """What is said of the last special, when the enemy and a hurt player draw these in turns."""
    duel = Run.new(Mode.EVEN, Suit.CLUBS, Random(1), stack=read_cards(f"{stack} 2C")).duel
    duel.player.hp, duel.player.sleeve = 38, read_cards(held)
    events = duel.begin()
    events += duel.hit() if duel.round == 1 else []
    events += duel.play(duel.player.sleeve[0]) if held else []
    starts = [n for n, e in enumerate(events) if e.what in (What.DREW, What.PLAYED)]
    first = next(n for n in starts if isinstance(events[n].card, Special))
    return tell_special(events[first:], "Odile", lambda key, **values: TEXTS[key].format(**values))


@pytest.mark.parametrize(
    ("stack", "held", "words"),
    [
        ("2H dagger", "", "The Dagger hits for 6."),
        ("dagger 2H", "", "Odile's Dagger hits you for 6."),
        ("2H leech", "", "The Leech hits for 4, and you heal 2."),
        ("2H aggie", "", "Aggie! You heal 2."),
        ("aggie 2H", "", "Odile draws Aggie! There was nothing to heal."),
        ("2H stop", "", "Stop! Odile draws no more this round."),
        ("stop TH", "", "Odile draws Stop! You draw no more this round."),
        ("9H plus_two", "", "+2! It adds 2 to Odile's total."),
        ("2H fool", "", "The Fool! Your limit is now 22."),
        ("2H shield", "", "Shield! You block up to 12 this round."),
        ("ember 2H", "", "Odile draws Ember! Losing this round costs you 8 more."),
        ("2H 9S", "nudge", "Nudge! It adds 4 to your total."),
        ("2H 9S", "trim", "Trim! Odile discards 2 of Clubs."),
        ("2H 9S", "peek", "Peek! Your deck lies face up for 10 draws."),
    ],
)
def test_a_special_is_told_by_its_result(stack, held, words):
    assert told(stack, held) == words


def test_both_sides_results_stay_up_until_the_next_move(world):
    second_fight(world, "salve", "2H joker dagger 2S 3H")
    play(world, "h")
    damage = 26 - seat(world).run.duel.enemy.hp
    assert {f"The Joker hits for {damage}.", "Hilda's Dagger hits you for 6."} <= set(world.texts())
    play(world, "h")
    assert not shows(world, "hits")


def test_pointing_and_clicking_say_what_a_thing_does_until_the_next_move(world):
    second_fight(world, "salve", "AH fool 2H 2S 3H")
    play(world, "h")
    world.send(pygame.Event(pygame.MOUSEMOTION, pos=world.rect("Hilda's suit: Clubs").center))
    world.tick()
    assert shows(world, "On winning a round: Deal 1.5 times")
    world.click("The Fool")
    world.send(pygame.Event(pygame.MOUSEMOTION, pos=(5, 180)))
    world.tick()
    assert shows(world, "Worth 0. This hand's limit is 1 higher.")
    play(world, "h")
    assert not shows(world, "Worth 0.")


def test_a_pads_arrows_reach_every_card_the_suits_and_the_chip(world):
    second_fight(world, "salve", "AH fool 2H")
    play(world, "h")
    seen, random = "", Random(1)
    wanted = ("Worth 11, or 1", "Worth 2.", "Worth 0.", "1.5 times", "double damage", "2 less", "Heals 8")
    for _ in range(600):
        world.pad(random.choice(["up", "down", "left", "right"]))
        world.tick()
        seen += " ".join(world.texts())
        if all(words in seen for words in wanted):
            break
    assert [words for words in wanted if words not in seen] == []


def test_a_held_card_lies_on_the_table_and_is_kept_while_it_would_do_nothing(world):
    second_fight(world, "salve", "2H 2S dagger")
    assert world.rect("Salve").bottom < world.rect("Hit").top - 20
    play(world, "1")
    world.tick()
    assert shows(world, "Salve (no use just now)")
    play(world, "h1")
    assert shows(world, "Salve! You heal 6.") and "Salve" not in world.labels() and shows(world, "Held")


@pytest.mark.parametrize(
    ("loser", "stack", "words", "again"),
    [("enemy", "joker", "Put the kettle on", "Play Again"), ("player", "2S joker", "ointment", "Try Again")],
)
def test_an_ending_has_its_own_scene_and_a_way_to_go_again(world, loser, stack, words, again):
    world.open("brawl", mode="even", stack="2H")
    play(world, "1")
    getattr(seat(world).run.duel, loser).hp, seat(world).stack[:] = 1, read_cards(f"{stack} 2H")
    play(world, "h")
    assert shows(world, words) and not shows(world, "/ 40")
    world.click(again)
    world.wait_idle()
    assert world.texts().count("40 / 40") == 2


def test_a_portrait_winces_under_a_blow_and_recovers(world, monkeypatch):
    world.open("brawl", mode="duel", stack="2H dagger 3H")
    play(world, "1")
    canvas, drawn = type(world.stage.canvas), []
    monkeypatch.setattr(canvas, "image", lambda self, name, *box, **options: drawn.append(name))
    world.overlays.settings.speed = "normal"
    play(world, "h")
    faces = [name.rpartition("/")[2] for name in drawn if "/pip" in name]
    assert "pip_hurt.png" in faces and faces[-1] == "pip.png"
