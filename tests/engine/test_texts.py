"""Plurals, the look of numbers and money, and the texts as data."""

import json
from decimal import Decimal

import pytest

from backroom import (
    UI,
    Catalog,
    Currency,
    Minigame,
    MinigameOverlayManager,
    Money,
    Number,
    format_amount,
    open_select_menu,
)
from backroom.testing import HeadlessWorld
from playing import WIN, deal, play, shows, through_json

CROWNS = Currency("crown", "crowns")
DOLLARS = Currency("$", pattern="${amount}")
ZLOTY = Currency("złoty", {"few": "złote", "many": "złotych", "other": "złotego"})
GERMAN = {
    "format_plurals": "de",
    "format_thousands": ".",
    "format_decimal": ",",
    "format_percent": "{number} %",
    "format_billion": "{number} Mrd.",
}
FORMS = {form: form for form in ("zero", "one", "two", "few", "many", "other")}


def host(**words):
    return HeadlessWorld(size=(640, 360), **words)


def said(text, values, **words):
    """What a minigame with this one text shows, in a host with these words."""

    def build(stage):
        stage.ui.label(stage.text("line", **values), lines=1)

    with host(**words) as world:
        world.open(Minigame("Line", build, texts={"line": text}))
        return world.texts()[0]


@pytest.mark.parametrize(
    ("words", "bet", "lines"),
    [
        ({"currency": CROWNS}, 1, ["+1 crown  ·  +1 Standard Arrow", "Crowns: 101", "Bet: 1"]),
        ({"currency": CROWNS}, 2, ["+2 crowns  ·  +1 Standard Arrow"]),
        ({"currency": "crowns"}, 2, ["+2 crowns  ·  +1 Standard Arrow", "Crowns: 102"]),
        ({"currency": DOLLARS}, 25, ["+$25  ·  +1 Standard Arrow", "$125", "Bet: $25"]),
        ({"currency": ZLOTY, "texts": {"format_plurals": "pl"}}, 22, ["+22 złote  ·  +1 Standard Arrow"]),
        ({"currency": ZLOTY, "texts": {"format_plurals": "pl"}}, 1, ["Złotych: 101"]),
    ],
)
def test_a_win_is_told_in_the_hosts_currency(words, bet, lines):
    with host(**words) as world:
        deal(world, WIN, bet)
        play(world, "s")
        assert set(lines) <= set(world.texts())


def test_practice_is_for_chips_whatever_the_currency():
    with host(currency=DOLLARS) as world:
        deal(world, WIN, 1, standalone=True)
        play(world, "s")
        assert {"+1 chip", "Chips: 101"} <= set(world.texts())


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({"reward_quantity": 3}, "+3 Standard Arrows"),
        ({"reward": "ruby"}, "+1 Ruby"),
        ({"reward": "ruby", "reward_quantity": 2}, "+2 Rubies"),
        ({"reward": "opal", "reward_quantity": 2}, "+2 Opal stone"),
    ],
)
def test_an_item_agrees_with_its_count(options, line):
    with host(item_names={"ruby": {"one": "Ruby", "other": "Rubies"}, "opal": "Opal stone"}) as world:
        deal(world, WIN, **options)
        play(world, "s")
        assert f"+10 gold  ·  {line}" in world.texts()


@pytest.mark.parametrize(
    ("text", "currency", "line"),
    [
        ("{n} shiny {currency}", CROWNS, "1 shiny crown"),
        ("Round {n}: bet {currency}", CROWNS, "Round 1: bet crowns"),
        ("{n} {currency} in round {n2}", DOLLARS, "$1 in round 2"),
        ("{Currency}: {sum}", Currency("euro", pattern="{amount} €"), "1,500 €"),
        ("Bet {sum}, or {n}{currency}", Currency("yen", pattern="{amount}円"), "Bet 1,500円, or 1円"),
        ("Debt: {debt}", DOLLARS, "Debt: -$5"),
        ("Stake {sum}", Currency("crown", "crowns", pattern="{currency} {amount}"), "Stake crowns 1,500"),
        ("{{{n}}} {share:.1f} {n2:03d}", "gold", "{1} 0.2 002"),
    ],
)
def test_money_is_written_where_a_text_has_it(text, currency, line):
    values = {"n": 1, "n2": 2, "share": 0.25, "sum": format_amount(1500), "debt": format_amount(-5)}
    assert said(text, values, currency=currency) == line


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("en", {0: "other", 1: "one", Number(1, 1): "other", 21: "other"}),
        ("pt_BR", {0: "one", 1.5: "one", 2: "other"}),
        ("pt-PT", {0: "other"}),
        ("ja", {1: "other"}),
        ("ru", {1: "one", 11: "many", 1021: "one", 22: "few", 2.5: "other", Money(2 * 10**9): "many"}),
        ("pl", {1: "one", 21: "many", 24: "few", 112: "many"}),
        ("cs", {4: "few", 22: "other", 0.5: "many"}),
        ("ar", {0: "zero", 2: "two", 103: "few", 11: "many", 102: "other"}),
    ],
)
def test_a_number_chooses_the_form_of_its_language(language, forms):
    with host(texts={"format_plurals": language}) as world:
        world.open(Minigame("Forms", lambda stage: None, texts={"line": FORMS}))
        assert {number: world.stage.text("line", n=number) for number in forms} == forms


def test_a_text_with_two_numbers_can_follow_each():
    pins = {"by": "pins", "one": "{picks} picks, a pin", "other": "{picks} picks, {pins} pins"}
    with host() as world:
        world.open("lockpick", seed=1, texts={"tally": {"by": "picks", "one": "last pick", "other": pins}})
        assert "3 picks, 0 pins" in world.texts()
        assert world.stage.text("tally", pins=1, picks=2) == "2 picks, a pin"
        play(world, ["space"] * 2)
        assert "last pick" in world.texts()


def test_separators_percentages_and_billions_follow_the_texts():
    with host(gold=3_259_000_000, texts=GERMAN) as world:
        world.open("wheel", max_bet=12_500)
        world.type("20000\n")
        assert "Gold: 3,25 Mrd." in world.texts() and shows(world, "93,75 %") and shows(world, "is 12.500.")
        world.type("2,5")
        assert shows(world, "the point is left out")
        world.press("f2")
        assert "80 %" in world.texts()


def test_a_number_that_one_text_wrote_is_not_rewritten_by_the_next():
    with host(texts=GERMAN) as world:
        world.open("wheel")
        text = world.stage.text
        assert text("purse", amount=text("format_number", number=format_amount(1500))) == "Gold: 1.500"


def test_plural_forms_survive_a_snapshot():
    with host() as world:
        deal(world, WIN, 1, texts={"won_net": {"one": "a coin", "other": "{amount} coins"}})
        world.overlays.restore(through_json(world.overlays.snapshot()))
        world.wait_idle()
        play(world, "s")
        assert shows(world, "a coin")


def test_a_one_file_minigames_title_description_help_and_keys_can_be_reworded(drop_in):
    drop_in(
        "dice.py",
        "from backroom import Minigame\n"
        "def build(stage):\n"
        "    stage.ui.button('1', print, key='tab')\n"
        "    stage.ui.button('2', print, key='r')\n"
        "MINIGAME = Minigame('Dice {6}', build, description='Roll.', help='Roll high.')\n",
    )
    french = {"title": "Dés", "menu_description": "Lancez.", "how_to_play": "Visez haut."}
    with host(options={"dice": {"texts": french | {"key_tab": "Tabul.", "key_r": "К"}}}) as world:
        assert world.overlays.catalog.texts("dice")["title"] == "Dice {{6}}"
        ui = UI()
        open_select_menu(ui, world.overlays)
        ui.draw(world.screen, 0)
        assert {"Dés", "Lancez."} <= set(ui.canvas.texts)
        world.open("dice")
        world.press("f1")
        assert {"Dés", "Visez haut.", "Tabul.", "К"} <= set(world.texts())
        world.overlays.close()
        world.open("dice", texts={})
        assert "Dice {6}" in world.texts()


def test_a_hosts_own_table_keeps_its_title(world, tmp_path):
    (table := tmp_path / "vegas.toml").write_text('title = "Docks"')
    world.open("blackjack", tables=[str(table), "house"], texts={"table_vegas": "X", "table_house": "Maison"})
    assert {"Docks", "Maison"} <= set(world.labels())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"texts": {"format_plurals": "klingon"}}, "no plural rule for the language 'klingon'.* pl,"),
        ({"texts": {"format_decimal": {"other": ","}}}, "'format_decimal' must be a string"),
        ({"texts": {"page": {"one": "x"}}}, "'page' needs the form \"other\""),
        ({"texts": {"page": {"other": "x", "fwe": "y"}}}, "Did you mean few"),
        ({"texts": {"page": {"other": 3}}}, "must be a string"),
        ({"texts": {"page": {"other": "x", "one": "{pgae}"}}}, "only these placeholders"),
        ({"texts": {"page": {"other": "x", "by": ["page"]}}}, "not one of its placeholders: page, pages"),
        ({"texts": {"page": "{page:>9999}"}}, "only these placeholders"),
        ({"texts": {"key_retrun": "x"}}, "Did you mean key_return"),
        ({"texts": {"practice_currency": {"other": {"other": "x"}}}}, "'practice_currency' must be a string"),
        ({"item_names": {"ruby": {"one": "Ruby"}}}, "the item 'ruby' needs the form"),
        ({"currency": ("crown", "crowns")}, "or a Currency"),
    ],
)
def test_bad_words_are_refused_at_once(words, message):
    with pytest.raises(ValueError, match=message):
        MinigameOverlayManager(**words)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"one": 5}, "a name such as"),
        ({"many": ["crowns"]}, "many must be a string"),
        ({"many": {"few": "x"}}, 'needs the form "other"'),
        ({"pattern": "$"}, "needs {amount}"),
        ({"pattern": "${amount"}, "stray brace"),
        ({"pattern": "{amount} {sign}"}, "only these placeholders"),
    ],
)
def test_a_bad_currency_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        Currency(**{"one": "crown", **arguments})


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_command_prints_the_engines_texts_for_the_manager(backroom, encoding):
    printed = backroom("texts", PYTHONIOENCODING=encoding).stdout
    texts = json.loads(printed)
    assert ("×" in printed) == (encoding == "utf-8") and "×" in texts["no_room"] and "hit" not in texts
    with host(texts=texts | {"back": "Retour"}) as world:
        world.open("wheel")
        assert "Retour" in world.labels()


def test_the_command_prints_all_of_a_minigames_texts_and_nothing_else(backroom, drop_in):
    drop_in(
        "loud.py",
        "from backroom import Minigame\nprint('hello')\n"
        "MINIGAME = Minigame('Loud', lambda stage: None, texts={'time': '{seconds:.1f} s'})\n",
    )
    texts = json.loads(backroom("texts", "loud").stdout)
    assert texts == Catalog().texts() | {"title": "Loud", "time": "{seconds:.1f} s"}
    with host() as world:
        world.open("loud", texts=texts | {"format_decimal": ","})
        assert world.stage.text("time", seconds=1.5) == "1,5 s"


def test_the_command_suggests_a_name(backroom):
    run = backroom("texts", "blakjack")
    assert (run.returncode, run.stdout) == (2, "") and "Did you mean blackjack" in run.stderr


@pytest.mark.parametrize(
    ("value", "line"),
    [
        ("1.10", "1.10"),
        (12500, "12.500"),
        (-0.5, "-0,5"),
        (Decimal("1.10"), "1,10"),
        (True, "True"),
        (Number(1234.5, 2), "1.234,50"),
        (Number(-0.26, 1, signed=True), "−0,3"),
        (Number(-0.04, 1, signed=True), "+0,0"),
        (Number(0.9375, 2, percent=True), "93,75 %"),
        (Money(3_259_000_000), "3,25 Mrd."),
        (format_amount(12500), "12.500"),
    ],
)
def test_a_number_is_written_the_languages_way_and_a_string_is_left_alone(value, line):
    assert said("{n}", {"n": value}, texts=GERMAN) == line


@pytest.mark.parametrize("one", [1, Money(1), format_amount(1), "1"])
def test_a_currency_agrees_with_any_kind_of_number(one):
    assert said("{n} {currency}", {"n": one}, currency=CROWNS) == "1 crown"


@pytest.mark.parametrize(
    ("currency", "language", "line"),
    [("inci", "tr", "İnci"), ("ingot", "en", "Ingot"), (Currency("ijzer", caps="IJzer"), "nl", "IJzer")],
)
def test_a_currency_begins_a_line_as_its_language_has_it(currency, language, line):
    assert said("{Currency}", {}, currency=currency, texts={"format_plurals": language}) == line


@pytest.mark.parametrize(
    ("texts", "line"),
    [
        ({"table_vegas": "İzmir iskele"}, "İzmir iskele"),
        ({"table_vegas": "x", "table_vegas_caps": "İZMİR"}, "İZMİR"),
    ],
)
def test_capitals_come_from_a_text_and_not_from_code(texts, line):
    with HeadlessWorld() as world:
        world.open("blackjack", table="vegas", texts=texts)
        assert line in world.texts() and "VEGAS" not in world.texts()
