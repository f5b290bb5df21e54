from dataclasses import replace
from fractions import Fraction

import pytest

from minigames.blackjack import CLASSIC, Rules, TableError, load_table

CLEAN = 'base = "vegas"\ndecks = 2\ndealer_hits_soft_17 = true\nnatural_pays = "6:5"\ndouble = "9-11"\n'


@pytest.fixture
def table(tmp_path):
    def load(content, name="mine.toml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_table(tmp_path / name)

    return load


def test_the_classic_file_is_the_default_rules():
    assert Rules() == CLASSIC


def test_a_file_changes_only_what_it_names(table):
    changes = {"decks": 2, "dealer_hits_soft_17": True, "natural_pays": Fraction(6, 5), "double": "9-11"}
    assert table(CLEAN) == replace(load_table("vegas"), name="mine", title="Mine", **changes)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.replace('= "', '=   " ').replace('"\n', ' "  \n\t').replace(":", " : "),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(table, saved):
    assert table(saved) == table(CLEAN)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("dekcs = 2", ["dekcs", "Did you mean decks"]),
        ("decks = 0", ["decks", "from 1 to 8"]),
        ("decks = true", ["decks", "whole number"]),
        ("max_hands = 5", ["max_hands", "1 to 4"]),
        ('natural_pays = "3:0"', ["natural_pays", '"3:2"']),
        ("natural_pays = 1.5", ["natural_pays", '"3:2"']),
        ("natural_pays = 3:2", ["natural_pays", "not valid TOML"]),
        ('double = "always"', ["double", '"9-11"']),
        ("surrender = 1", ["surrender", "true or false"]),
        ("cut_card = nan", ["cut_card", "0.9"]),
        ("chips = []", ["chips", "1 to 5"]),
        ("decks = 1\nDECKS = 2", ["decks", "twice"]),
        ('base = "vegs"', ["base", "Did you mean vegas"]),
        ('base = "mine.toml"', ["base", "circle"]),
        ('base = "open"\ninsurance = true', ["insurance", "face_up"]),
        ("double_after_split = true", ["double_after_split", "double ="]),
        ("hit_split_aces = true", ["hit_split_aces", "max_hands"]),
        ("", ["sets nothing"]),
        (b"decks = 2 # \xff", ["UTF-8"]),
        pytest.param("a = " + "[" * 5000, ["nests"], id="deep"),
        pytest.param("#" * 70_000, ["64,000 bytes"], id="large"),
    ],
)
def test_a_refusal_names_the_file_the_key_and_what_would_be_right(table, content, words):
    with pytest.raises(TableError) as refusal:
        table(content)
    assert all(word in str(refusal.value) for word in ["mine.toml", *words])


def test_an_inherited_rule_that_no_longer_applies_is_no_mistake(table):
    assert table('base = "vegas"\nmax_hands = 1\ndouble = "none"').max_hands == 1


def test_a_base_file_is_found_beside_its_child(table):
    table("decks = 4", "parent.toml")
    assert table('base = "parent.toml"\nsurrender = true').decks == 4


def test_a_missing_file_and_an_unknown_name_are_told_apart(tmp_path):
    with pytest.raises(TableError, match=r"gone\.toml: No such file"):
        load_table(tmp_path / "gone.toml")
    with pytest.raises(TableError, match="Did you mean classic"):
        load_table("clasic")
