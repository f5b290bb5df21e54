"""`language=`: the shipped translations, and those of minigames and hosts."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from backroom import (
    UI,
    Catalog,
    Minigame,
    MinigameOverlayManager,
    Money,
    Theme,
    localization,
    open_select_menu,
    open_settings,
)
from backroom.testing import HeadlessWorld
from minigames.blackjack import variant
from playing import WIN, deal, play, shows

MISAKI = Path("/usr/share/fonts/truetype/misaki/misaki_gothic.ttf")
ROLLS = {"rolls": {"one": "{n} roll", "other": "{n} rolls"}, "roll": "Roll"}


def host(**words):
    return HeadlessWorld(size=(640, 360), **words)


@pytest.fixture
def french(tmp_path, monkeypatch):
    """A French that stays the same however the shipped one is reworded."""
    file = json.loads((localization.FOLDER / "fr.json").read_text(encoding="utf-8"))
    file["engine"] = {key: text for key, text in file["engine"].items() if key.startswith("format_")}
    file["engine"] |= {
        "back": "Retour",
        "settings": "Réglages",
        "default_currency": "or",
        "default_currency_caps": "Or",
    }
    file["minigames"] = {
        "blackjack": {
            "title": "Vingt-et-un",
            "menu_description": "Battez-le.",
            "hit": "Carte",
            "stand": "Rester",
        },
        "wheel": {"title": "Roue", "spin": "Tourner"},
        "fishing": {"item_koi": "Carpe koï", "bait": "{gone}"},
    }
    (tmp_path / "fr.json").write_text(json.dumps(file))
    monkeypatch.setattr(localization, "FOLDER", tmp_path)


@pytest.mark.parametrize(
    ("given", "code"),
    [(None, "en"), ("en-GB", "en"), ("fr-CA", "fr"), ("fr_CA.UTF-8", "fr"), ("DE", "de"), ("pt", "pt-BR")],
)
def test_a_region_falls_back_to_its_language(given, code):
    assert MinigameOverlayManager(language=given).language == code


@pytest.mark.parametrize("given", ["tlh", "", "french", 5, "../fr"])
def test_an_unknown_code_lists_the_known_ones(given):
    with pytest.raises(ValueError, match="Choose from: en, de, es, fr, pt-BR, ru, ja, zh-Hans"):
        MinigameOverlayManager(language=given)


def test_the_hosts_texts_go_over_the_language_and_an_empty_one_does_not(french):
    texts = {"back": "Quitter", "settings": "", "format_plurals": "", "format_thousands": ""}
    with host(gold=12_510, language="fr", texts=texts) as world:
        deal(world, WIN, texts={"stand": "Servi", "hit": {"one": "", "other": ""}})
        assert {"Quitter", "Réglages", "Carte", "Servi"} <= set(world.labels())
        assert "Or: 12500" in world.texts()


def test_language_currency_and_item_names_can_be_assigned(french):
    with host() as world:
        overlays = world.overlays
        overlays.language, overlays.currency, overlays.item_names = "fr", "écus", {"ruby": "Rubis"}
        deal(world, WIN, reward="ruby")
        play(world, "s")
        assert shows(world, "+10 écus") and shows(world, "Rubis") and "Retour" in world.labels()
        overlays.close()
        overlays.language = overlays.currency = None
        world.open("wheel")
        assert "Gold: 110" in world.texts()


def test_the_menus_are_in_the_language(french):
    with host(language="fr") as world:
        menu, settings = UI(), UI()
        open_select_menu(menu, world.overlays)
        open_settings(settings, world.overlays.settings, texts=world.overlays.texts)
        for ui in (menu, settings):
            ui.draw(world.screen, 0)
        assert {"Vingt-et-un", "Battez-le.", "Retour"} <= set(menu.canvas.texts)
        assert "Réglages" in settings.canvas.texts


def test_a_variant_is_translated_but_for_the_words_that_it_changes(french):
    with host(language="fr") as world:
        world.open(variant("Pontoon", texts={"hit": "Twist"}, translations={"fr": {"double": "Acheter"}}))
        assert [*map(world.stage.text, ("title", "hit", "stand", "double"))] == [
            "Pontoon",
            "Twist",
            "Rester",
            "Acheter",
        ]


def test_a_minigame_that_only_shares_a_name_keeps_its_words(french, drop_in):
    drop_in(
        "wheel.py",
        "from backroom import Minigame\nMINIGAME = Minigame('Cart', lambda s: None, texts={'spin': 'Go'})\n",
    )
    with host(language="fr") as world:
        world.open("wheel")
        assert (world.stage.text("title"), world.stage.text("spin")) == ("Cart", "Go")


def test_a_shipped_text_that_no_longer_fits_is_left_out(french):
    with host(language="fr") as world:
        world.open("fishing")
        assert (
            world.stage.item_name("koi") == "Carpe koï"
            and "bait" in world.stage.text("bait", count=2).lower()
        )


def test_each_of_our_minigames_finds_its_translation(tmp_path, monkeypatch):
    names = [entry.name for entry in Catalog().entries()]
    file = {"minigames": {name: {"title": f"Le {name}"} for name in names}}
    (tmp_path / "fr.json").write_text(json.dumps(file))
    monkeypatch.setattr(localization, "FOLDER", tmp_path)
    assert [Catalog().texts(name, language="fr")["title"] for name in names] == [
        f"Le {name}" for name in names
    ]


def test_a_modder_ships_a_folder_and_what_it_lacks_keeps_english_plurals(tmp_path):
    (tmp_path / "ru.json").write_text(
        '{"title": "Кости", "roll": "Бросок", "rolls": "", "old": "x"}', encoding="utf-16"
    )
    dice = Minigame("Dice", lambda stage: None, texts=ROLLS, retired_texts=["old"], translations=tmp_path)
    with host(language="ru") as world:
        world.open(replace(dice, description="Roll."))
        assert "Кости" in world.texts() and world.stage.text("roll") == "Бросок"
        assert world.stage.text("rolls", n=21) == "21 rolls"


@pytest.mark.parametrize(
    ("translations", "message"),
    [
        ({"fr": {"rol": "x"}}, "in the translation 'fr', there is no text 'rol'. Did you mean roll"),
        ({"fr": {"roll": "{n}"}}, "only these placeholders"),
        ({"fr": ["x"]}, "must be a dict"),
        ({"tlh": {}}, "there is no language 'tlh'"),
        ({"pt": {}, "pt-BR": {}}, "another for 'pt-BR'"),
        ("nowhere", "no folder of translations 'nowhere'"),
        (None, "translations is a folder, or a dict"),
    ],
)
def test_bad_translations_are_refused_at_once(translations, message):
    with pytest.raises(ValueError, match=message):
        Minigame("Dice", lambda stage: None, texts=ROLLS, translations=translations)


def test_a_hosts_own_words_follow_the_language(french):
    overlays = MinigameOverlayManager()
    text = overlays.translator({"pay": "Pay {n} {currency}"}, {"fr": {"pay": "Payez {n} {currency}"}})
    assert text("pay", n=Money(1200)) == "Pay 1,200 gold"
    overlays.language = "fr"
    assert (text("pay", n=Money(1200)), text("back")) == ("Payez 1\u202f200 or", "Retour")


@pytest.mark.parametrize("theme", [None, Theme.pixel()])
@pytest.mark.parametrize(("given", "code"), [("ja", "ja"), ("zh", "zh-Hans")])
def test_japanese_and_chinese_say_that_our_fonts_lack_their_letters(given, code, theme):
    with pytest.raises(ValueError, match=f"'{code}' needs a font with its letters"):
        MinigameOverlayManager(language=given, theme=theme)


def test_the_font_is_checked_whichever_is_assigned():
    if not MISAKI.exists() and not os.environ.get("CI"):
        pytest.skip("needs fonts-misaki")
    theme = Theme(display_font=MISAKI, body_font=MISAKI, strong_font=MISAKI)
    overlays = MinigameOverlayManager(language="ja", theme=theme)
    with pytest.raises(ValueError, match=r"display_font, SourceSerifPro-Bold.ttf, lacks"):
        overlays.theme = Theme(body_font=MISAKI, strong_font=MISAKI)
    with pytest.raises(ValueError, match=r"misaki_gothic.ttf, lacks"):
        overlays.language = "zh"
    assert (overlays.language, overlays.theme) == ("ja", theme)


def test_the_command_leaves_out_what_a_table_never_shows(backroom):
    run = backroom("texts", "blackjack", "--own", "--table", "classic", "--option", "coach=false")
    keys = json.loads(run.stdout).keys()
    assert {"hit", "table_classic"} <= keys
    assert not keys & {"back", "split", "coach", "table_vegas", "help_insurance", "tables"}


@pytest.mark.parametrize("table", ["classic", "vegas", "arcade", "house", "open"])
def test_nothing_that_a_table_shows_is_left_out(table):
    kept = Catalog().texts("blackjack", options={"table": table})
    marked = {key: "UNUSED" for key in Catalog().texts("blackjack") if key not in kept}
    with host(gold=1000, render=False) as world:
        world.open("blackjack", table=table, texts=marked, stack="8S AH 8D 6C")
        for key in ("f1", "right", "right", "right", "escape", *"20", "enter", *"cnpdsss"):
            world.press(key)
            world.wait_idle()
            assert "UNUSED" not in str(world.texts())
        world.overlays.close()
        assert world.overlays.records("blackjack").played and "UNUSED" not in world.results[0].summary


def test_the_command_prints_a_translation(backroom):
    assert json.loads(backroom("texts", "wheel", "--language", "de-AT").stdout)["format_decimal"] == ","


def test_play_refuses_a_language_that_it_cannot_show(backroom):
    run = backroom("play", "wheel", "--language", "ja")
    assert run.returncode == 2 and "needs a font" in run.stderr


def test_a_language_that_a_build_left_out_says_so(french):
    with pytest.raises(
        ValueError, match=r"'de' is not in this build; add it to languages in \[tool.backroom\]"
    ):
        MinigameOverlayManager(language="de")
