import json
import re
from pathlib import Path

import pygame
import pytest

from backroom import House
from backroom.testing import HeadlessWorld, check_minigame
from backroom.testing.screen import ink_on_top
from looking import contrast_faults, layout_faults
from minigames.brawl.arena.components import FighterOnShow, Scene, Seat
from minigames.brawl.arena.layout import layout_of
from minigames.brawl.rules.specials import read_cards
from playing import pad, play, shows, through_json

# Against clubs, Rook busts on his third card, and the player's 20 deals 30.
ROUT = "TH TS 2H KS KH "


def seat(world):
    return world.stage.world.get_component(Seat)[0][1]


def start(world, keys, stack="", instant=True):
    """Open Brawl, skip the story, and press the menus' keys."""
    world.overlays.settings.speed = "instant" if instant else "normal"
    world.open("brawl", seed=1, stack=stack)
    play(world, ["s", *keys])


def staked(world, stack="", instant=True):
    start(world, [*"4125", "enter"], stack, instant)


def win_fight(world):
    seat(world).run.duel.enemy.hp, seat(world).stack[:] = 1, read_cards("joker")
    play(world, "h")


def test_the_story_is_told_once_and_each_suit_is_explained(world):
    world.open("brawl")
    assert shows(world, "no fists")
    play(world, ["enter"] * 3)
    world.overlays.close()
    world.open("brawl")
    world.click("Duel")
    for words in ("1.5 times", "double damage", "half of the damage", "Heal 21"):
        assert shows(world, words)


def test_a_host_can_open_a_mode_directly(world):
    with pytest.raises(ValueError, match="Did you mean staked"):
        world.open("brawl", mode="stake")
    world.open("brawl", mode="staked")
    world.click("Clubs")
    assert shows(world, "Name your stake")


def test_a_round_shows_totals_the_comparison_and_the_damage_in_order(world):
    start(world, "22", "TH TS AH KS 2H", instant=False)
    play(world, "hh")
    assert {"21 of 21", "20 of 21", "Enemy stands"} <= set(world.texts())
    world.press("s")
    seen = []
    while world.stage.timeline.pending:
        world.tick(0.05)
        seen += [t for t in ("20  <  21", "−1", "99 / 100") if t in world.texts() and t not in seen]
    assert seen == ["20  <  21", "−1", "99 / 100"] and "hit" in world.sounds
    assert shows(world, "Last round: 20 < 21. You took 1 damage.") and shows(world, "Round 2")


def test_a_pile_opens_sorted_and_describes_a_card_on_focus_and_on_hover(world):
    start(world, "21d")
    assert world.labels()[:2] == ["2 of Clubs", "3 of Clubs"] and shows(world, "2 of Clubs: Worth 2.")
    world.send(pygame.Event(pygame.MOUSEMOTION, pos=world.rect("Joker").center))
    assert shows(world, "Joker: Worth 5. Deals 1 to 10 damage.")
    play(world, ["escape", "h", "s"])
    world.click("Enemy graveyard")
    assert len(world.labels()) - 5 == len(seat(world).run.duel.enemy.graveyard) > 0


def test_a_staked_win_pays_one_to_one_once_the_last_blow_has_landed(world):
    staked(world, ROUT * 2, instant=False)
    assert world.inventory.gold == 75
    play(world, "hhshh")
    world.press("s")
    world.tick(1)
    assert world.inventory.gold == 75 and not shows(world, "VICTORY")
    world.wait_idle()
    assert world.inventory.gold == 125 and shows(world, "VICTORY!") and "victory" in world.sounds
    assert "+25 gold" in world.texts()
    world.click("Back")
    assert (world.results[0].gold, world.results[0].summary) == (25, "")
    [fight] = world.results[0].rounds
    assert (fight.outcome, fight.staked, fight.net, fight.tags) == ("won", 25, 25, ("staked", "rook"))


def test_a_player_whom_a_stake_has_ruined_is_told_and_offered_leave(world):
    world.inventory.gold = 25
    staked(world, "TH 2S KH TH 2S KH")
    play(world, "hshs")
    assert shows(world, "−25 gold") and shows(world, "too little left") and layout_faults(world) == []
    assert "Try Again" not in world.labels() and world.enabled("Brawl Menu")
    world.click("Leave")
    assert world.results[0].gold == -25


def test_a_staked_defeat_loses_the_stake_and_try_again_asks_for_a_new_one(world):
    staked(world, "TH 2S KH TH 2S KH")
    assert not world.enabled("Stand")
    play(world, "hshs")
    assert shows(world, "DEFEAT") and world.inventory.gold == 75 and not shows(world, "too little")
    play(world, ["enter"])
    assert shows(world, "Name your stake") and world.inventory.gold == 75
    play(world, ["enter"])
    assert world.inventory.gold == 50 and world.enabled("Hit")


def test_a_staked_fight_resumes_with_the_same_cards_and_the_stake_still_held(world):
    staked(world)
    play(world, "h")
    saved = through_json(world.overlays.snapshot())
    play(world, "hs")
    went_on = seat(world).run.to_data()
    world.overlays.restore(saved)
    world.wait_idle()
    assert [wager.amount for wager in world.stage.wagers] == [25] and world.inventory.gold == 75
    play(world, "hs")
    assert seat(world).run.to_data() == went_on


def test_a_version_1_snapshot_opens_with_its_staked_fight_and_its_campaign(world):
    world.overlays.restore(
        json.loads((Path(__file__).parents[2] / "samples/snapshot-1-brawl.json").read_text())
    )
    world.wait_idle()
    assert {"Stake: 25", "Round 1", "12 of 21", "10 of 21"} <= set(world.texts())
    world.overlays.close()
    world.open("brawl")
    world.click("Continue")
    assert shows(world, "Fight 2 of 5") and world.enabled("Hit") and "Salve" in world.labels()


def test_the_first_fight_teaches_and_later_ones_do_not(world):
    start(world, [*"111", "enter"], "TH 5S AH KS")
    assert shows(world, "Press Hit to draw a card")
    play(world, "h")
    assert shows(world, "No card in your deck can bust you")
    play(world, "h")
    assert shows(world, "Standing now costs you 4 HP")
    win_fight(world)
    play(world, ["1", "enter"])
    assert shows(world, "Fight 2 of 5") and not shows(world, "Press Hit")


def test_a_campaign_is_kept_on_leaving_and_ends_with_rook(world):
    start(world, [*"111", "enter"])
    for fight in range(2, 6):
        win_fight(world)
        offer = world.labels()
        world.overlays.close()
        world.open("brawl", purse=100)
        world.click("Continue")
        assert world.labels() == offer
        play(world, ["1", "enter"])
        assert shows(world, f"Fight {fight} of 5")
    win_fight(world)
    assert shows(world, "the tavern is yours") and {"Play Again", "Back"} <= set(world.labels())
    world.click("Brawl Menu")
    assert "Continue" not in world.labels() and world.inventory.gold == 200


def test_the_damage_is_counted_up_in_turn_as_the_lesson_foretold(world):
    start(world, [*"112", "enter"], "TH TS 3H KS", instant=False)
    seat(world).run.duel.stop(seat(world).run.duel.enemy)
    seat(world).stack[:] = read_cards("TS 3S")
    play(world, "hh")
    assert shows(world, "lead by 3. Stand to deal 8 damage")
    world.press("s")
    seen = {}
    while world.stage.timeline.pending:
        world.tick(0.05)
        if (count := world.stage.world.first(Scene).count) and count.shown:
            seen.setdefault(count.shown, (set(world.texts()), count.lit))
    (lead, _), (suit, lit_first), (chip, lit_second) = seen.values()
    assert {"You win by 3", "Lead", "3"} <= lead and "× 1.5" not in lead
    assert {"Clubs", "× 1.5", "5"} <= suit and "Fang" not in suit
    assert {"Clubs", "Fang", "+ 3", "8", "25 / 25"} <= chip and shows(world, "17 / 25")
    corner = layout_of(world.stage).corners[0]
    assert (lit_first, lit_second) == (corner.suit, corner.chip)
    assert [each for each in world.sounds if "count" in each] == ["count_1", "count_2", "count_3"]


def test_an_enemy_speaks_at_the_start_and_near_the_end(world):
    start(world, [*"111", "enter"], "2H dagger 3H")
    assert shows(world, "Go easy on me")
    seat(world).run.duel.enemy.hp = 10
    play(world, "h")
    assert shows(world, "I want to go home") and not shows(world, "Go easy")


def test_the_champions_purse_is_counted_out_in_a_shower_of_coins(world):
    world.overlays.settings.speed = "instant"
    world.open("brawl", seed=1, mode="campaign", purse=100)
    play(world, [*"11", "enter"])
    for _ in range(4):
        win_fight(world)
        play(world, ["1", "enter"])
    world.overlays.settings.speed = "normal"
    seat(world).run.duel.enemy.hp, seat(world).stack[:] = 1, read_cards("joker")
    world.press("h")
    amounts = []
    for _ in range(80):
        world.tick(0.1)
        amounts += [int(each[1:-5]) for each in world.texts() if re.fullmatch(r"\+\d+ gold", each)]
    assert amounts == sorted(amounts) and amounts[0] < 20 and amounts[-1] == 100
    assert world.sounds.count("coin") > 5 and world.inventory.gold == 200


def test_a_fight_goes_on_through_a_change_of_layout(world):
    start(world, "21h", "2H fool 3H")
    for size in ((256, 180), (1280, 720)):
        world.resize(size)
        world.tick(0.2)
        assert world.stage.canvas.is_compact == (size[0] < 640) and layout_faults(world) == []
        world.click("The Fool")
        world.tick()
        assert shows(world, "Worth 0.")


def test_the_terminal_stacks_special_cards(world):
    start(world, "21")
    world.terminal.run("stack fool 2H")
    play(world, "h")
    assert "0 of 22" in world.texts()


def test_practice_has_a_campaign_of_its_own(world):
    start(world, "111")
    world.overlays.close()
    world.open("brawl", standalone=True)
    assert "Campaign" in world.labels() and "Continue" not in world.labels()


def test_a_new_campaign_asks_before_it_replaces_the_old(world):
    start(world, "111")
    world.click("Brawl Menu")
    world.click("Start Over")
    assert shows(world, "Start a new campaign?")
    world.click("Start Over")
    assert shows(world, "Choose a suit")


@pytest.mark.parametrize("campaign", [7, {}, {"mode": "campaign", "duel": []}])
def test_a_damaged_campaign_is_reported_and_kept(world, campaign):
    data = {"brawl": {"campaign": campaign, "knows_story": True}}
    world.overlays.restore(world.overlays.snapshot() | {"data": data})
    world.open("brawl")
    assert shows(world, "could not be read") and world.overlays.snapshot()["data"] == data


def test_a_gamepad_alone_plays_a_round(world):
    world.overlays.settings.speed = "instant"
    world.open("brawl", stack="TH TS AH KS 2H")
    pad(world, "right", "a", "right", "a", "a", "x", "x", "y")
    assert shows(world, "Last round: 20 < 21")


def screens(world, **options):
    world.overlays.settings.speed = "instant"
    world.open("brawl", seed=1, stack="TH fool AH shield ember plus_two aggie", **options)
    for keys, name in (
        ([], "story 1"),
        (["enter"] * 2, "story 3"),
        ("s", "menu"),
        ("1", "suits"),
        ("2", "chips"),
        ("3", "poster"),
        (["enter", *"hhhhh"], "lesson"),
        ("d", "deck"),
        (["escape", "f1"], "help"),
    ):
        play(world, keys)
        yield name
    play(world, ["escape"])
    run = seat(world).run
    for prizes in ("nudge dagger shield", "trim leech ember", "salve", "peek"):
        run._offer = read_cards(prizes)
        win_fight(world)
        yield f"the prizes {prizes}"
        play(world, "1")
        yield f"the poster after {prizes}"
        play(world, ["enter"])
    play(world, "4hsh")
    yield "held cards"
    world.click("Your chip: Clover")
    yield "a note"
    world.click("Brawl Menu")
    yield "menu with a campaign"
    play(world, "41")
    yield "stake"
    play(world, ["9", "enter"])
    win_fight(world)
    yield "victory"
    world.click("Brawl Menu")
    world.click("Continue")
    win_fight(world)
    yield "champion"
    play(world, ["enter", *"31"])
    seat(world).run.duel.player.hp, seat(world).stack[:] = 1, read_cards("2S joker")
    play(world, "h")
    yield "defeat"


@pytest.mark.parametrize("size", [(256, 180), (640, 360), (1024, 768)])
@pytest.mark.slow(keep=1)
def test_nothing_is_cut_off_or_overlaps(size):
    with HeadlessWorld(size=size) as world:
        assert {name: faults for name in screens(world) if (faults := layout_faults(world))} == {}


@pytest.mark.parametrize("size", [(256, 180), (1280, 720)])
def test_a_dealer_covers_no_text_and_no_control(size):
    with HeadlessWorld(size=size, house=House("Mab", bank=900)) as world:
        for name in screens(world):
            place = world._session.hooks.dealer_places[world.stage.canvas.is_compact]
            boxes = [
                world.stage.canvas.to_pixels(box) for box in (place.face, place.bubble, place.plate) if box
            ]
            if not world.stage.ui.has_dialog:
                ink = {text: box for text, _, box in ink_on_top(world.stage.canvas.painter)}
                taken = ink | {label: world.rect(label) for label in world.labels()}
                covered = {text for text, box in taken.items() if box.collidelist(boxes) >= 0}
                assert {text for text in covered if not re.search("^M$|Mab|to win", text)} == set(), name


def test_all_text_meets_wcag_aa(headless_world):
    assert {
        name: faults for name in screens(headless_world) if (faults := contrast_faults(headless_world))
    } == {}


@pytest.mark.parametrize("mode", [None, "staked"])
@pytest.mark.slow
def test_random_input_finds_no_fault(mode):
    assert check_minigame("brawl", inputs=500, mode=mode) == []


def test_a_fighter_is_drawn_from_its_component_and_the_fight_ends_with_the_seat(world):
    staked(world, ROUT)
    world.stage.world.first(FighterOnShow).hp = 7
    world.tick()
    assert shows(world, "7 / 35")
    world.stage.world.delete_entity(world.stage.world.get_component(Seat)[0][0])
    world.tick()
    play(world, "hhs")
    assert "Hit" not in world.labels() and world.inventory.gold == 75
