"""A made-up language that is 40% longer than English, and the checks on a frame that is in it."""

import math
import re
from string import Formatter, ascii_letters

from backroom import Canvas
from backroom.testing.screen import ink_on_top
from looking import layout_faults

# Each is about as wide as the letter that it stands for, and is in the built-in typefaces.
_LOWER = "áþçđéƒğĥíĵķĺḿñóρġŕšţúνŵхýž"
_LETTERS = str.maketrans(ascii_letters, _LOWER + "ÁВÇĐÉГĞĤÍĴĶĹМÑÓРÖŔŠŢÚЎŴХÝŽ")
# They mark both ends of every text, so that one which has lost a line is noticed.
_START, _END = "«", "»"
# The dealer's button has one letter in every language.
_SETTINGS = {"format_plurals": "pl", "format_thousands": "’", "format_decimal": "‚", "button": "Đ"}
_KEY_CAP = re.compile(r"^[A-Z]$|\bF[12]\b|(?:^|(?<= ))[A-Z](?=:)")
_ENGLISH = re.compile(r"[A-Za-z]|\d[.,]\d")
# In layout units, at 1280 × 720. The smallest lettering in English is 15, on key caps.
SMALLEST = 13


def translate(texts):
    """Every text with other letters, and 40% more characters, rounded up."""
    return {key: _SETTINGS.get(key) or _translate(text) for key, text in texts.items()}


def _translate(text):
    if isinstance(text, dict):
        return {form: each if form == "by" else _translate(each) for form, each in text.items()}
    if "|" in text:
        return "|".join(map(_translate, text.split("|")))
    parts = list(Formatter().parse(text))
    words = "".join(literal for literal, *_ in parts)
    letters = sum(map(str.isalpha, words))
    if not letters:
        return text
    extra, seen, longer = max(0, math.ceil(0.4 * len(words)) - 2), 0, ""
    for literal, name, _, _ in parts:
        for character in re.sub(r"(?<=\d)\.(?=\d)", "‚", literal):
            seen += character.isalpha()
            repeats = extra * seen // letters - extra * (seen - 1) // letters if character.isalpha() else 0
            longer += character.translate(_LETTERS) * (1 + repeats)
        longer += f"{{{name}}}" if name else ""
    return _START + longer + _END


class Proofreader:
    """Notes the size at which each line is drawn, so make it before the first frame."""

    def __init__(self, monkeypatch):
        self._sizes = sizes = {}
        draw = Canvas.text

        def text(canvas, words, at, *, size=20, font="body", width=None, **options):
            natural = canvas.text_width(words, size=size, font=font)
            first = len(canvas.painter.lines)
            draw(canvas, words, at, size=size, font=font, width=width, **options)
            for line in canvas.painter.lines[first:]:
                sizes[line] = size * width / natural if width and natural > width else size

        monkeypatch.setattr(Canvas, "text", text)

    def faults(self, world):
        """English; and lines that are cut short, tiny, off their panel or the window, or on one another."""
        ui = world._visible_widgets.ui
        painter, lines = ui.canvas.painter, ui.canvas.texts
        faults = [f"{line} has English" for line in lines if _ENGLISH.search(_KEY_CAP.sub("", line))]
        faults += [f"{label} is an English label" for label in world.labels() if re.search("[A-Za-z]", label)]
        if "".join(lines).count(_START) != "".join(lines).count(_END):
            faults.append(f"a text has lost its end: {lines}")
        faults += [
            f"{line[0]} is shrunk to {self._sizes[line]:.1f}"
            for line in painter.lines
            if self._sizes[line] < SMALLEST
        ]
        lettering = {line for _, line, _, _ in painter.lines}
        shapes = [
            (number, source.get_rect(topleft=(x, y)))
            for number, (source, x, y, _) in enumerate(painter.strokes)
            if hasattr(source, "get_rect") and source not in lettering
        ]
        for text, number, box in ink_on_top(painter):
            under = [
                (n, shape)
                for n, shape in shapes
                if n < number and shape.collidepoint(box.center) and shape.h >= box.h
            ]
            if under:
                _, panel = under[-1]
                faults += [] if panel.inflate(2, 2).contains(box) else [f"{text} leaves its panel"]
        return faults + layout_faults(world)
