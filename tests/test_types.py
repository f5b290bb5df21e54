"""What mypy tells a modder before the game runs."""

from dataclasses import fields
from pathlib import Path

import pytest
from mypy import api

from backroom.ui import group, options, widgets

ROOT = Path(__file__).parents[1]
SOURCE = """from backroom import BetField, Stage
def build(stage: Stage) -> None:
    stage.ui.button("Go", print, enabled=lambda: True, style="go", at=(1, 2))
    stage.ui.button("Go", print, enabeld=True)  # wrong
    stage.ui.button("Go", print, style="danger")  # wrong
    stage.ui.row(anchor="middle").label("Hi")  # wrong
    stage.ui.dialog("Hi", dimm=1)  # wrong
    BetField(stage, print, visibel=False)  # wrong
    for _, (word, number) in stage.world.get_components(str, int):
        word.upper(), number.bit_length()
        number.upper()  # wrong
"""


def test_a_misspelt_option_or_member_is_an_error(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    (file := tmp_path / "mod.py").write_text(SOURCE)
    errors = [
        line.rpartition("mod.py:")[2] for line in api.run([str(file)])[0].splitlines() if ": error" in line
    ]
    wrong = [number for number, line in enumerate(SOURCE.splitlines(), 1) if "# wrong" in line]
    assert [int(each.split(":")[0]) for each in errors] == wrong


@pytest.mark.parametrize(
    ("typed", "widget", "by_place"),
    [
        (options.LabelOptions, widgets.Label, "text"),
        (options.ButtonOptions, widgets.Button, "label action"),
        (options.SliderOptions, widgets.Slider, "label action least most key pad"),
        (options.WidgetOptions, widgets.Drawing, "size draw"),
        (options.DialogOptions, group.Dialog, "_on_close"),
    ],
)
def test_the_typed_options_are_the_widgets_fields(typed, widget, by_place):
    assert {*typed.__annotations__, *by_place.split()} == {each.name for each in fields(widget) if each.init}
