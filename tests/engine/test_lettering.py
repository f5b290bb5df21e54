"""Direction, joining, line breaks and characters of no width."""

import os
import random
from functools import cache, partial
from pathlib import Path

import pygame
import pytest
from hypothesis import given, strategies as st

from backroom.drawing.bidi import runs_of
from backroom.drawing.lettering import render_line, wrap_lines
from oracles import oracle

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
SHALOM, GOLD, SALAM = "שלום", "זהב", "سلام"
NO_WIDTH = "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\u061c\u202a\u202c\u2066\u2069\ufe0f\U000e0100"


class Grid:
    """A face with nothing but what wrapping may use, in which every character is 10 wide."""

    measured = 0

    def size(self, text):
        self.measured += len(text)
        return 10 * len(text), 10

    def get_height(self):
        return 10


@pytest.fixture(scope="module")
def faces():
    if not DEJAVU.exists() and not os.environ.get("CI"):
        pytest.skip("needs fonts-dejavu-core")
    pygame.font.init()
    return cache(partial(pygame.font.Font, DEJAVU))


def line(text, faces, width=None, **options):
    return render_line(text, faces, 30, "white", width, **options)


def ink(surface):
    return surface.get_size(), pygame.image.tobytes(surface, "RGBA")[3::4]


def piece(text, script=None):
    face = pygame.font.Font(DEJAVU, 30)
    if script:
        face.set_direction(pygame.DIRECTION_RTL)
        face.set_script(script)
    return face.render(text, True, "white")


def side_by_side(*pieces):
    whole = pygame.Surface((sum(p.get_width() for p in pieces), pieces[0].get_height()), pygame.SRCALPHA)
    for at, one in enumerate(pieces):
        whole.blit(one, (sum(p.get_width() for p in pieces[:at]), 0))
    return whole


def seen(text):
    """From left to right, with capitals standing for Hebrew letters."""
    hebrew = {ord("A") + n: 0x5D0 + n for n in range(26)}
    mirror = str.maketrans("()[]", ")(][")
    runs = runs_of(text.translate(hebrew))
    shown = "".join(run.text[::-1].translate(mirror) if run.is_right_to_left else run.text for run in runs)
    return shown.translate({letter: capital for capital, letter in hebrew.items()})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ABC DEF!", "!FED CBA"),
        ("ABC big bob DEF.", ".FED big bob CBA"),
        ("say ABC DEF, now", "say FED CBA, now"),
        ("say ABC 12 DEF now", "say FED 12 CBA now"),
        ("10 ABC", "CBA 10"),
        ("AB 1 2", "2 1 BA"),
        ("AB-10", "10-BA"),
        ("AB (CD) [10]", "[10] (DC) BA"),
        ("AB bob (jr)", "bob (jr) BA"),
        ("say AB (CD) now", "say (DC) BA now"),
        ("\u200fbob AB", "BA bob"),
        ("\u200eAB bob", "BA bob"),
        ("AB \u2068bob!\u2069 CD", "DC bob! BA"),
        ("\u2068AB\u2069 10 gold", "BA 10 gold"),
        ("a \u202ebcd\u202c e", "a dcb e"),
        ("AB 1\u2060,250", "1,250 BA"),
        ("AB 1\xa0250", "1 250 BA"),
    ],
)
def test_order(text, expected):
    assert seen(text) == expected


@pytest.mark.parametrize("number", ["1,250", "3:2", "−50.7%", "+10", "-3", "$5", "-$5", "5₪", "2–10", "١٢٣"])
@pytest.mark.parametrize(("word", "script"), [(SHALOM, "Hebr"), (SALAM, "Arab")])
def test_a_number_keeps_its_order(faces, number, word, script):
    expected = side_by_side(piece(f" {word}.", script), piece(number), piece(f"{word} ", script))
    assert ink(line(f"{word} {number} {word}.", faces)) == ink(expected)


def test_hebrew_starts_on_the_right_and_its_brackets_mirror(faces):
    assert ink(line("(אב]", faces)) == ink(piece("[בא)"))


def test_arabic_joins_also_beside_hebrew_and_heeds_joiners(faces):
    first, last, alone = "\ufe91", "\ufe90", "\ufe8f"
    assert ink(line("بب", faces)) == ink(piece(last + first))
    assert ink(line("ب\u200cب", faces)) == ink(piece(alone + alone))
    assert ink(line("ب\u200d", faces)) == ink(piece(first))
    assert ink(line("a \u200dب", faces)) == ink(side_by_side(piece("a "), piece(last)))
    assert ink(line("א بب", faces)) == ink(side_by_side(piece(last + first), piece(" א")))


@pytest.mark.parametrize("tall", ["أَُّ", "إٍ", "أَُّإٍ"])
def test_runs_share_a_baseline_whatever_their_marks(faces, tall):
    whole = line(f"L ا {tall}  .\u200f", faces)
    assert whole.get_height() > faces(30).get_height()
    letter = whole.subsurface(0, 0, 15, whole.get_height()).get_bounding_rect()
    stop = whole.subsurface(faces(30).size("L ")[0], 0, 10, whole.get_height()).get_bounding_rect()
    assert stop.height < 6 and stop.bottom == letter.bottom


def test_a_shared_font_is_left_as_it_was(faces):
    line(SALAM, faces, 20)
    wrap_lines(SALAM, faces(30), 20)
    with pytest.raises(ValueError):
        render_line(SALAM, faces, 30, "no such colour", None)
    for text in ("AVATAR office", SALAM):
        assert ink(faces(30).render(text, True, "white")) == ink(piece(text))


def test_a_font_that_cannot_shape_still_puts_hebrew_in_order(faces):
    class Unshaping(pygame.font.Font):
        def set_direction(self, direction):
            raise pygame.error("Unsupported")

    assert ink(line(SHALOM, partial(Unshaping, DEJAVU))) == ink(piece(SHALOM[::-1]))


def test_shrinking_and_wrapping_measure_what_is_rendered(faces):
    text = "ببببب 1,250 ببببب"
    full = line(text, faces).get_width()
    assert line(text, faces, full).get_width() == full
    assert 90 < line(text, faces, 100).get_width() <= 101
    assert wrap_lines(text, faces(30), full) == [text]
    assert wrap_lines(text, faces(30), full - 1) == ["ببببب 1,250", "ببببب"]


def test_wrapped_lines_keep_the_direction_of_their_paragraph():
    assert wrap_lines(f"{SHALOM} {GOLD} Bob {GOLD}", Grid(), 80) == [f"{SHALOM} {GOLD}", f"\u200fBob {GOLD}"]
    assert wrap_lines(f"Pay the {GOLD} now", Grid(), 80) == ["Pay the", f"\u200e{GOLD} now"]


@pytest.mark.parametrize("text", ["AVATAR office 3:2", "Café −50% “so”", "e\u0301"])
def test_latin_is_what_the_font_renders(faces, text):
    assert pygame.image.tobytes(line(text, faces), "RGBA") == pygame.image.tobytes(piece(text), "RGBA")


@pytest.mark.parametrize("text", ["Gold", SHALOM, f"{SALAM} 10"])
def test_without_smoothing_a_pixel_is_set_or_clear(faces, text):
    assert set(ink(line(text, faces, smooth=False))[1]) == {0, 255}
    assert len(set(ink(line(text, faces))[1])) > 50


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        ("今日は良い天気です", 4, "今日は良|い天気で|す"),
        ("あいうえ。お", 4, "あいう|え。お"),
        ("あいうえ。」お", 4, "あいう|え。」お"),
        ("あいうキャット", 4, "あいう|キャット"),
        ("あいうゲーム", 4, "あいう|ゲーム"),
        ("あいう「えお」", 4, "あいう|「えお」"),
        ("あいうえ !", 4, "あいう|え !"),
        ("OK 今日は良い天気", 6, "OK 今日は|良い天気"),
        ("今日はBlackjackです", 10, "今日は|Blackjackで|す"),
        ("残り100%です", 5, "残り|100%で|す"),
        ("残りは１００枚", 4, "残りは|１００枚"),
        ("你好世界，再见", 4, "你好世|界，再见"),
        ("あいう\u3000えお", 3, "あいう|えお"),
        ("あいか\u3099き", 3, "あい|か\u3099き"),
        ("abcd。", 4, "abc|d。"),
        ("あーーーーー", 4, "あーーー|ーー"),
        ("안녕 하세요", 4, "안녕|하세요"),
        ("e\u0301e\u0301e\u0301", 3, "e\u0301|e\u0301|e\u0301"),
        ("ab\u200bcde\u200bf", 4, "ab|cdef"),
        ("あいう\u2060え", 3, "あい|うえ"),
        ("a 10\xa0kg", 5, "a|10 kg"),
        ("あい\xa0う", 3, "あ|い う"),
        ("あ\n\n\u200b\n  い", 3, "あ|||  い"),
    ],
)
def test_breaks(text, columns, expected):
    assert wrap_lines(text, Grid(), columns * 10) == expected.split("|")


@pytest.mark.parametrize("unit", ["あ", "ー", "e\u0301", "\u0301", "ب", "a\u200b", "\u2060"])
def test_a_long_word_is_measured_only_a_few_times_over(unit):
    face, text = Grid(), unit * 5000
    lines = wrap_lines(text, face, 300)
    assert face.measured < 10 * len(text)
    assert "".join(lines) == text.replace("\u200b", "").replace("\u2060", "")


@pytest.mark.parametrize("character", NO_WIDTH, ids=ascii)
def test_characters_of_no_width_take_no_room(faces, character):
    assert ink(line(f"n{character}n", faces))[0] == piece("nn").get_size()
    assert line(f"א{character}ב", faces).get_width() == piece("אב").get_width()
    assert [one.replace(character, "") for one in wrap_lines(f"a{character * 50}b", Grid(), 20)] == ["ab"]


@pytest.mark.parametrize("character", "\xa0\u202f\0\t\x7f\ud800", ids=ascii)
def test_no_break_spaces_and_controls_look_like_spaces(faces, character):
    assert ink(line(f"a{character}b", faces)) == ink(piece("a b"))
    assert ink(line(f"א{character}ב", faces)) == ink(piece("א ב", "Hebr"))


@given(
    st.text(st.sampled_from(f"aאب1+%([]) あ。「\u0301\u064e\0\n\ud800\xa0\u202e\u2067\u2068{NO_WIDTH}")),
    st.integers(0, 200),
    st.booleans(),
)
def test_any_text_renders_and_wraps_without_losing_a_letter(faces, text, width, smooth):
    assert line(text, faces, width, smooth=smooth).get_width() > 0
    lines = wrap_lines(text, faces(30), width)
    assert [c for c in "".join(lines) if c.isalnum()] == [c for c in text if c.isalnum()]
    for one in lines:
        assert sum(map(str.isalnum, one)) < 2 or line(one, faces).get_width() <= width


@pytest.mark.parametrize("joints", [[" "], [" ", " ", ""]])
def test_the_order_is_python_bidis(joints):
    """But for signs and units, which we keep on their number's own side."""
    display, rolls = oracle("bidi").get_display, random.Random(1)
    words = [SHALOM, GOLD, SALAM, "gold", "12", "1,250", "3:2", "7.5", "١٢٣", "(Bob)", "(12)", *"()[]!?,.:/·"]
    mirror = str.maketrans("()[]", ")(][")
    for _ in range(10_000):
        text = "".join(rolls.choice(words) + rolls.choice(joints) for _ in range(rolls.randint(1, 7))).strip()
        runs = [
            run.text[::-1].translate(mirror) if run.is_right_to_left else run.text for run in runs_of(text)
        ]
        assert "".join(runs) == display(text), ascii(text)


@pytest.mark.parametrize("intricate", ["", "\u2060"])
@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("a four-colour deck", ["a four-", "colour", "deck"]),
        ("you lose -50", ["you lose", "-50"]),
        ("a hard 10-11", ["a hard", "10-11"]),
        *((f"tu gagnes {mark} oui", ["tu", f"gagnes {mark}", "oui"]) for mark in "!?:;»%"),
        ("il dit « oui »", ["il dit", "« oui »"]),
        ("er sagt »ja« dann", ["er sagt", "»ja« dann"]),
    ],
)
def test_lines_break_at_hyphens_and_not_at_french_spaces(text, lines, intricate):
    assert wrap_lines(text + intricate, Grid(), 90) == lines
