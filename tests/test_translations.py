"""The shipped translations are in step with English, and write numbers as Unicode CLDR does."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

from backroom import MinigameOverlayManager, Number
from backroom.language.plurals import CATEGORIES, RULES
from backroom.localization import Language
from backroom.texts import Texts
from oracles import oracle
from tools.translations import CODES, english, missing, mistakes, read

DECIMALS = ("0", "1", "2", "5", "00", "01", "10", "11", "12", "21", "22", "50", "111")
NUMBERS = (
    *range(1200),
    *(10**6, 10**6 + 1, 2 * 10**6),
    *(Decimal(f"{whole}.{decimals}") for whole in (0, 1, 2, 3, 5, 11, 21, 101) for decimals in DECIMALS),
)


@pytest.mark.parametrize("code", CODES)
def test_nothing_is_missing(code):
    lacking = [f"{name}.{key}" for name, texts in missing(read(code), english()).items() for key in texts]
    assert not lacking, f"see python -m tools.translations missing {code}"


@pytest.mark.parametrize("code", CODES)
def test_no_text_is_stale_or_has_the_wrong_placeholders_or_forms(code):
    assert list(mistakes(read(code), english())) == []


def test_each_kind_of_mistake_is_named():
    originals = {"engine": {"format_plurals": "en"}, "dice": dict.fromkeys("abcde", "{n} pips")}
    dice = {"a": "", "b": "{m}", "c": "очки", "d": {"one": "{n}", "other": "{n}"}, "old": "x"}
    russian = {"engine": {"format_plurals": "ru"}, "dice": dice}
    assert missing(russian, originals) == {"dice": {"a": "{n} pips", "e": "{n} pips"}}
    assert list(mistakes(russian, originals)) == [
        "dice.b: the text 'b' can use only these placeholders: {Currency}, {currency}, {n}",
        "dice.c lacks {n}",
        "dice.d has the forms ['one', 'other'], and needs ['few', 'many', 'one', 'other']",
        "dice.old is stale: English has no such text",
    ]


@pytest.mark.parametrize("code", RULES)
def test_plurals_are_babels(code):
    form_of = oracle("babel").Locale.parse(code, sep="-").plural_form
    forms = {each: each for each in CATEGORIES}
    text = MinigameOverlayManager(texts={"format_plurals": code}).translator({"form": forms}, {})
    assert {n: text("form", n=n) for n in NUMBERS} == {n: form_of(n) for n in NUMBERS}


@pytest.mark.parametrize("code", ["en", *CODES])
def test_numbers_are_babels(code):
    numbers, locale = oracle("babel.numbers"), code.replace("-", "_")
    text = Texts(Language(code).engine)
    for number in (0, 7, -999, 1000, 12_500, 1_234_567_890, Decimal("0.5"), Decimal("-12345.678")):
        assert text("format_number", number=number) == numbers.format_decimal(number, locale=locale)
    share = text("format_number", number=Number(0.9375, 2, percent=True))
    expected = numbers.format_percent(Decimal("0.9375"), locale=locale, decimal_quantization=False)
    # CLDR's releases differ on how wide the space before the sign is.
    assert share.split() == expected.split()
    assert RULES[text("format_plurals")] is RULES[code.partition("-")[0]]


def test_the_command_prints_what_is_missing_as_json_alone(python):
    run = python("-m", "tools.translations", "missing", "ru", PYTHONPATH=str(Path(__file__).parents[1]))
    assert json.loads(run.stdout).keys() == missing(read("ru"), english()).keys()
