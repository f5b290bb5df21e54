import pygame
import pytest

from backroom import CardSprite, CardTable
from backroom.cards import card_codes
from minigames.blackjack.table.display import BlackjackDisplay
from playing import ARROW, LOSE, NATURAL, PUSH, WIN, click_at, deal, leave, play, shows


def sprites(world):
    return [sprite for _, sprite in world.stage.world.get_component(CardSprite)]


@pytest.mark.parametrize(
    ("stack", "title", "gold", "arrows", "sound"),
    [(WIN, "YOU WIN!", 110, 1, "win"), (LOSE, "YOU LOSE!", 90, 0, "lose"), (PUSH, "PUSH!", 100, 0, "push")],
)
def test_a_round_settles_rewards_and_sounds_once(world, stack, title, gold, arrows, sound):
    deal(world, stack)
    assert not world.enabled("New Round")
    play(world, "sssh")
    assert title in world.texts() and f"Gold: {gold}" in world.texts()
    assert not world.enabled("Hit") and world.enabled("New Round")
    world.press("escape")
    assert (world.inventory.gold, world.inventory.count(ARROW)) == (gold, arrows)
    assert world.sounds.count(sound) == 1 and world.sounds.count("card-deal") == 4
    result = world.results[0]
    assert (result.gold, sum(result.items.values()), result.summary, result.error) == (
        gold - 100,
        arrows,
        "",
        None,
    )


def test_the_table_is_drawn_by_its_display_system_over_the_backdrop(world):
    world.open("blackjack")
    assert world.stage.world.get_processor(BlackjackDisplay)
    felt, beside = world.screen.get_at((450, 110)), world.screen.get_at((10, 180))
    assert felt.g > 2 * felt.r
    assert tuple(beside)[:3] == pytest.approx((0x4F * 0.45, 0x7D * 0.45, 0x4A * 0.5), abs=5)


def test_cards_leave_in_order_and_each_slides_and_fades_in(world):
    world.open("blackjack", stack=WIN)
    world.type("10\n")
    left, landed, first_seen = {}, {}, {}
    for frame in range(1, 60):
        for sprite in sprites(world):
            left.setdefault(sprite.card, frame / 60)
            first_seen.setdefault(sprite.card, (sprite.alpha, sprite.place[0]))
            if sprite.landed:
                landed.setdefault(sprite.card, frame / 60)
        world.tick()
    assert card_codes(left) == WIN
    assert list(left.values()) == pytest.approx([0, 0.15, 0.3, 0.45], abs=0.02)
    assert list(landed.values()) == pytest.approx([0.3, 0.45, 0.6, 0.75], abs=0.02)
    assert all(alpha < 0.2 and x > 950 for alpha, x in first_seen.values())


def test_the_hole_card_is_hidden_until_the_player_stands(world):
    deal(world, WIN)
    assert [sprite.turn for sprite in sprites(world)] == [1, 0, 1, 1] and "Dealer: 8" in world.texts()
    world.press("s")
    world.tick(0.2)
    assert 0 < sprites(world)[1].turn < 1


@pytest.mark.parametrize(("stack", "keys", "cards"), [("TS 2H 9D 4C TH KS", "s", 6), (NATURAL, "", 4)])
def test_nothing_gives_the_outcome_away_before_the_last_card_lands(world, stack, keys, cards):
    world.open("blackjack", stack=stack)
    world.type("10\n")
    for key in keys:
        world.wait_idle()
        world.press(key)
    while sum(sprite.landed and sprite.turn == 1 for sprite in sprites(world)) < cards:
        assert world.inventory.gold == 90 and not world.inventory.items and "Gold: 90" in world.texts()
        assert not {"win", "natural"} & set(world.sounds)
        assert not any(shows(world, words) for words in ("YOU", "bust", "Dealer: 17", "BLACKJACK!"))
        world.tick()
    world.wait_idle()
    assert world.inventory.gold == 110


def test_a_natural_has_a_flourish_and_the_gold_counts_up(world):
    world.open("blackjack", stack=NATURAL)
    world.type("50\n")
    seen = set()
    for _ in range(220):
        world.tick()
        seen.update(world.texts())
    assert {"BLACKJACK!", "Gold: 50", "Gold: 150"} <= seen
    assert len([text for text in seen if text.startswith("Gold")]) > 10


def test_soft_totals_say_so(world):
    deal(world, "AS 9H 6D 8C")
    assert "You: soft 17" in world.texts()


@pytest.mark.parametrize("hurry", ["enter", "h", "click"])
def test_input_hurries_an_animation_and_never_makes_a_move(world, hurry):
    world.open("blackjack", stack=WIN)
    world.type("10\n")
    frames = 0
    while not world.enabled("Hit"):
        world.click("Hit") if hurry == "click" else world.press(hurry)
        frames += 1
    world.press("enter")
    world.wait_idle()
    assert frames < 20 and len(sprites(world)) == 4 and world.inventory.gold == 90


def test_enter_during_the_result_animation_starts_no_paid_round(world):
    deal(world, LOSE)
    world.press("s")
    while not world.enabled("New Round"):
        world.press("enter")
    assert world.inventory.gold == 90 and not world.stage.wagers


def test_a_double_click_on_deal_stakes_once(world):
    world.open("blackjack", stack=WIN)
    world.type("10")
    world.send(*click_at(world.rect("Deal").center) * 2)
    assert world.inventory.gold == 90


@pytest.mark.parametrize(
    ("speed", "frames"), [("normal", range(44, 48)), ("fast", range(21, 25)), ("instant", [1])]
)
def test_the_speed_setting_sets_how_long_a_deal_takes(world, speed, frames):
    world.open("blackjack", stack=WIN)
    world.press("f2")
    while world.overlays.settings.speed != speed:
        world.click("Speed")
    world.press("escape")
    world.type("10\n")
    taken = 1
    while not world.enabled("Hit"):
        world.tick()
        taken += 1
    assert taken in frames


def test_with_reduced_motion_cards_fade_in_where_they_belong(world):
    world.overlays.settings.reduced_motion = True
    world.open("blackjack", stack=WIN)
    world.type("10\n")
    first = sprites(world)[0].place
    world.wait_idle()
    assert sprites(world)[0].place == first


def test_the_four_colour_deck_changes_diamonds_but_not_spades(world):
    deal(world, WIN)
    table = world.stage.world.get_processor(CardTable)

    def faces():
        boxes = [world.stage.canvas.to_pixels(table.rect(sprite)) for sprite in table.sprites(0)]
        return [pygame.image.tobytes(world.screen.subsurface(box), "RGB") for box in boxes]

    spade, diamond = faces()
    world.press("f2")
    world.click("Four-colour deck")
    world.click("Close")
    assert faces()[0] == spade and faces()[1] != diamond


@pytest.mark.parametrize(("stack", "gold", "words"), [(WIN, 110, "won 10 gold"), (LOSE, 90, "lost 10 gold")])
@pytest.mark.parametrize("wait", [0, 1])
def test_leaving_in_mid_round_stands_settles_and_says_how_it_ended(world, stack, gold, words, wait):
    world.open("blackjack", stack=stack)
    world.type("10\n")
    world.tick(wait)
    leave(world)
    assert world.inventory.gold == gold and words in world.results[0].summary


def test_one_toggle_mutes_everything_and_outlasts_closing(world):
    world.open("blackjack")
    world.press("m")
    world.press("escape")
    world.sounds.clear()
    deal(world, WIN)
    play(world, "s")
    assert not world.sounds and "Muted" in world.texts()
    world.click("Sound")
    play(world, ["enter"])
    assert "card-deal" in world.sounds


def test_help_is_made_from_the_table_and_shows_the_records(world):
    deal(world, WIN, table="arcade")
    play(world, "s")
    world.press("f1")
    assert shows(world, "pays 3:2") and shows(world, "Fractions round down") and not shows(world, "Surrender")
    world.click("Next")
    assert shows(world, "Played 1, won 1, pushed 0. Best balance: 110 gold.")
    world.press("escape")
    assert world.overlays.is_open and not shows(world, "How to play")


def test_the_host_sets_the_reward_and_the_smallest_bet_that_earns_it(world):
    deal(world, f"{WIN} {WIN}", 9, reward="ruby", reward_quantity=2, reward_min_bet=10)
    play(world, "sb")
    assert not world.inventory.items
    world.type("10\n")
    world.wait_idle()
    play(world, "s")
    assert world.inventory.items == {"ruby": 2} and shows(world, "+2 Ruby")


def test_a_reward_that_does_not_fit_is_reported_to_player_and_host(world):
    world.inventory.stack_limit = 0
    deal(world, WIN)
    play(world, "s")
    assert shows(world, "No room") and not shows(world, "+1 Standard Arrow")
    world.press("escape")
    assert (world.results[0].items, world.results[0].undelivered) == ({}, {ARROW: 1})


def test_practice_plays_rounds_but_touches_no_gold_and_earns_no_item(world):
    world.inventory.gold = 7
    deal(world, WIN, 50, standalone=True)
    play(world, "s")
    assert "Chips: 150" in world.texts()
    world.press("escape")
    assert (world.inventory.gold, world.inventory.items, world.results[0].gold) == (7, {}, 0)


def test_a_host_can_reword_the_table(world):
    deal(world, WIN, texts={"stand": "Rester", "won_title": "{Currency} gagné {{!}}"})
    world.click("Rester")
    world.wait_idle()
    assert "Gold gagné {!}" in world.texts()
