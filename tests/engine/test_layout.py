import pygame
import pytest

from backroom import CardTable, InventoryComponent, Minigame, MinigameOverlayManager, Theme
from backroom.drawing.compositor import paint_strokes
from backroom.testing import HeadlessWorld
from looking import contrast_faults, layout_faults, pixels
from playing import SIDE_POTS, WIN, click_at, deal, play

# Twenty-one aces are the longest hand that six decks can deal, and one more busts it.
LONGEST = "AS 9H AD 8C " + "AH " * 19 + "KS"
FOUR_LONG = "2S 9H 2D 8C 2H 2C " + "AS AH AD AC 2S 2H 2D 3C 3S " * 4


def screens(world):
    """Visits every kind of screen, and yields its name."""
    world.overlays.settings.speed = "instant"
    world.inventory.gold = 987_654_321
    world.open(
        "blackjack", stack=f"{WIN} 8S 6H 8D AC 8H 8C 2S 3S 2H 3H", table="vegas", tables=["vegas", "house"]
    )
    world.type("9" * 14)
    yield "a bad bet"
    for keys, name in (
        (["backspace"] * 6 + ["enter"], "a hand"),
        ("ks", "a result"),
        (["f1"], "help"),
        (["f2"], "settings"),
        (["escape", "t"], "the picker"),
        (["escape", "enter"], "insurance"),
        ("yppps", "four hands"),
        ("sss", "four results"),
    ):
        play(world, keys)
        yield name
    world.overlays.close()
    deal(world, WIN, 100, table="house", standalone=True)
    yield "the house"
    world.overlays.close()
    world.open("stud", stack="QS QH 7D 7C 2S")
    yield "an ante"
    for keys, name in (([*"1000", "enter", *"c1"], "a street"), ("33", "a showdown")):
        play(world, keys)
        yield name
    world.overlays.close()
    world.open("holdem", stack=SIDE_POTS, seed=3)
    yield "a buy-in"
    for keys, name in ((["enter"], "a raise"), ("arc", "six seats shown")):
        play(world, keys)
        yield name
    for name in ("wheel", "lockpick"):
        world.overlays.close()
        world.open(name)
        yield name


@pytest.mark.parametrize("size", [(640, 360), (1024, 768), (2560, 1080)])
@pytest.mark.slow(keep=1)
def test_nothing_is_cut_off_or_overlaps(size):
    with HeadlessWorld(size=size) as world:
        assert {name: faults for name in screens(world) if (faults := layout_faults(world))} == {}


def test_all_text_meets_wcag_aa_even_over_a_white_game(headless_world, monkeypatch):
    monkeypatch.setattr("backroom.testing.headless._GROUND", "white")
    assert {
        name: faults for name in screens(headless_world) if (faults := contrast_faults(headless_world))
    } == {}


def test_these_checks_can_fail(world):
    def build(stage):
        stage.ui.label("one", at=(0, 300), colour="#223322")
        stage.ui.label("two", at=(0, 300))

    world.open(Minigame("Ugly", build))
    assert {"The text 'one' leaves the screen.", "The text 'one' overlaps 'two'."} <= set(
        layout_faults(world)
    )
    assert contrast_faults(world)[0].startswith("one has a contrast")


def test_the_longest_hand_shrinks_to_700_with_its_indices_showing(world):
    world.overlays.settings.speed = "instant"
    deal(world, LONGEST, table="vegas")
    table = world.stage.world.get_processor(CardTable)
    for _ in range(20):
        play(world, "h")
        boxes = [table.rect(sprite) for sprite in table.sprites(0)]
        assert (
            boxes[-1].right - boxes[0].left <= 700.01
            and boxes[1].left - boxes[0].left >= 0.22 * boxes[0].width
        )
    assert len(boxes) == 21 and boxes[0].width < 104 and not layout_faults(world)


def test_four_long_split_hands_keep_apart(world):
    world.overlays.settings.speed = "instant"
    deal(world, FOUR_LONG, table="vegas")
    play(world, "ppp" + "hhhhhhhhs" * 3 + "hhhhhhhh")
    table = world.stage.world.get_processor(CardTable)
    hands = [[table.rect(sprite) for sprite in table.sprites(index)] for index in range(4)]
    assert [len(hand) for hand in hands] == [10] * 4 and not layout_faults(world)
    for hand, following in zip(hands, hands[1:], strict=False):  # noqa: RUF007
        assert hand[-1].right < following[0].left and hand[1].left - hand[0].left >= 0.22 * hand[0].width


@pytest.mark.parametrize("size", [(3840, 2160), (700, 1000)])
def test_after_resizing_in_mid_deal_clicks_land_where_things_are_drawn(world, size):
    world.open("blackjack", stack=WIN)
    world.type("10\n")
    world.resize(size)
    world.frame([], 5)
    button = world.rect("Stand")
    assert (
        not layout_faults(world)
        and world.screen.get_at((button.left + button.w // 10, button.centery)).r > 120
    )
    world.click("Stand")
    world.frame([], 5)
    assert world.inventory.gold == 110


@pytest.mark.parametrize("shown_at", [None, pygame.Rect(100, 50, 320, 180)])
def test_clicks_land_on_a_canvas_that_the_host_scales_itself(world, shown_at):
    inventory, canvas = InventoryComponent(100), pygame.Surface((160, 90))
    overlays = MinigameOverlayManager(inventory)
    overlays.request(
        Minigame("Corner", lambda stage: stage.ui.button("Go", lambda: stage.stake(5), at=(960, 540)))
    )
    for _ in range(5):
        overlays.after_render(canvas, 1, shown_at=shown_at)
    area = shown_at or world.screen.get_rect()
    overlays.filter_events(click_at((area.x + area.w * 3 // 4, area.y + area.h * 3 // 4)))
    assert inventory.gold == 95
    overlays.restore({"version": 1})


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(world):
    whole = pygame.Surface(world.screen.get_size(), 0, 32)
    world.open("blackjack", stack="AS 9H KD 8C")
    world.type("10\n")
    for frame in range(100):
        world.press("f2") if frame in (80, 90) else world.frame([], 0.04)
        paint_strokes(world.stage.canvas.painter.strokes, whole)
        assert pixels(whole) == pixels(world.screen)


def test_a_button_shows_focus_hover_and_press(world):
    world.open(
        Minigame("Two", lambda stage: [stage.ui.button(name, lambda: None) for name in ("One", "Two")])
    )
    box, looks = world.rect("Two"), set()
    steps = [
        lambda: None,
        lambda: world.press("down"),
        lambda: world.send(pygame.Event(pygame.MOUSEMOTION, pos=box.center)),
    ]
    for step in [*steps, lambda: world.send(click_at(box.center)[0])]:
        step()
        looks.add(pixels(world.screen.subsurface(box.inflate(8, 8))))
    assert len(looks) == 4


def test_a_host_replaces_the_theme_the_currency_and_the_engines_words():
    words = {"currency": "credits", "texts": {"back": "Retour"}}
    with HeadlessWorld(theme=Theme(skins={}, plain="#0000ff"), **words) as world:
        world.open("blackjack")
        box = world.rect("Retour")
        assert "Credits: 100" in world.texts() and world.screen.get_at((box.x + 8, box.centery)) == (
            0,
            0,
            255,
        )


def test_a_bad_theme_is_refused_at_once():
    with pytest.raises(ValueError, match=r"Theme\.accent"):
        Theme(accent="goldish")
    with pytest.raises(FileNotFoundError, match=r"gone\.ttf"):
        MinigameOverlayManager(theme=Theme(body_font="gone.ttf"))


def test_any_text_can_be_drawn(world):
    world.open(Minigame("Odd", lambda stage: stage.ui.label("\0 \ud800 {x} 🂡 \u200b\n" + "w" * 500)))
    assert world.overlays.is_open and not layout_faults(world)


def test_music_and_effects_have_their_own_volume_and_mute(world):
    world.open("blackjack")
    for label in ("Settings", "Music up", "Effects down", "Mute Music", "Back"):
        world.click(label)
    settings = world.overlays.snapshot()["settings"]
    assert (settings["music_volume"], settings["effects_volume"]) == (0.3, 0.75)
    assert (world.overlays.settings.music_level, world.overlays.settings.effects_level) == (0, 0.75)
