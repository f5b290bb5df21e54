import pytest

from backroom import CardDragging, CardTable, Minigame
from backroom.cards import card_codes, parse_cards
from backroom.testing import HeadlessWorld
from backroom.testing.devices import down_and_up, motion

LAID = {"column": "9S 8H 7C", "row": "2D", "pile": ""}


@pytest.fixture
def world():
    """A column, a row, and a pile that takes only sevens."""

    def build(stage):
        table = world.table = CardTable(stage)
        stage.world.add_processor(
            CardDragging(
                stage,
                table,
                can_lift=lambda sprite: sprite.card.code != "9S",
                can_drop=lambda sprite, zone: zone != "pile" or sprite.card.code == "7C",
                on_drop=lambda sprites, *zones: world.drops.append((len(sprites), *zones)),
            )
        )
        stage.world.add_processor(table)
        table.set_zone("column", (200, 200), 400, layout="column")
        table.set_zone("row", (600, 200), 400)
        table.set_zone("pile", (1000, 200), layout="pile")
        for zone, codes in LAID.items():
            for card in parse_cards(codes):
                table.put(card, zone)

    with HeadlessWorld(strict=True, render=False) as world:
        world.drops = []
        world.open(Minigame("Cards", build))
        yield world


def laid(world):
    """The cards of each zone, once none is in the air."""
    world.tick(0.3)
    assert not any(sprite.lifted for zone in LAID for sprite in world.table.sprites(zone))
    return {zone: card_codes(world.table.seen(zone)) for zone in LAID}


def test_a_lone_card_is_at_its_zones_centre_and_a_column_fans_down(world):
    assert world.table.sprites("row")[0].place[:2] == (600, 200)
    assert [each.place[:2] for each in world.table.sprites("column")] == [(200, 200), (200, 242), (200, 284)]


def test_the_topmost_card_is_the_one_at_a_point(world):
    table = world.table
    assert [table.card_at((200, y)).card.code for y in (140, 180, 240)] == ["9S", "8H", "7C"]
    table.lift(table.sprites("column")[0])
    assert table.card_at((200, 240)).card.code == "9S"
    assert table.card_at((1000, 200)) is None


def test_one_card_turns_over_and_back(world):
    for seen in ("9S 7C", "9S 8H 7C"):
        world.table.turn_over(world.table.sprites("column")[1])
        world.wait_idle()
        assert laid(world)["column"] == seen


def test_a_drag_takes_the_cards_on_top_along_to_the_end_of_a_zone(world):
    world.drag("Eight of Hearts", (600, 160))
    assert laid(world) == {"column": "9S", "row": "2D 8H 7C", "pile": ""} and world.drops == [
        (2, "column", "row")
    ]
    assert [each.place[0] for each in world.table.sprites("row")] == [486, 600, 714]


@pytest.mark.parametrize(
    ("start", "end"), [((200, 140), (600, 200)), ((600, 200), (1000, 200)), ((600, 200), (9, 700))]
)
def test_what_the_rules_refuse_goes_back(world, start, end):
    world.drag(start, end)
    assert laid(world) == LAID and not world.drops and world.table.sprites("row")[0].place[:2] == (600, 200)


def test_two_clicks_move_a_card_too(world):
    world.click("Seven of Clubs")
    world.click("pile")
    assert laid(world)["pile"] == "7C"


@pytest.mark.parametrize(("tap", "take"), [("press", "enter"), ("pad", "a")])
def test_the_keyboard_and_a_pad_move_a_card(world, tap, take):
    for name in ("down", "down", take, "right", take):
        getattr(world, tap)(name)
    assert laid(world)["pile"] == "7C" and world.drops == [(1, "column", "pile")]


def test_escape_puts_the_cards_back_before_it_leaves(world):
    for key in ("down", "enter", "escape"):
        world.press(key)
    assert laid(world) == LAID
    world.press("escape")
    assert not world.overlays.is_open


def test_help_in_mid_drag_puts_the_card_back(world):
    world.send(*down_and_up("mouse_left", (200, 300))[0], motion((1000, 200), (200, 300)))
    world.press("f1")
    world.send(*down_and_up("mouse_left", (1000, 200))[1])
    world.press("f1")
    assert laid(world) == LAID
