"""What was released still takes the calls that it took. The samples are written anew only at a release."""

import json
from pathlib import Path

import pytest

from backroom import MinigameOverlayManager
from surface import surface

SAMPLES = Path(__file__).parent / "samples"
RELEASED = json.loads((SAMPLES / "released-names.json").read_text())
WORDS = json.loads((SAMPLES / "released-texts.json").read_text())
BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def breaks(old, new):
    """The ways in which a call that fitted the parameters `old` could fail to fit `new`."""
    now = {name: (place, kind, default) for place, (name, kind, default) in enumerate(new)}
    for place, (name, kind, default) in enumerate(old):
        if name not in now:
            yield f"{name} is gone"
        elif kind in BY_PLACE and (now[name][0] != place or now[name][1] not in BY_PLACE):
            yield f"{name} has moved"
        elif now[name][1] not in (kind, "POSITIONAL_OR_KEYWORD"):
            yield f"{name} is passed in another way"
        elif default is not None and now[name][2] != default:
            yield f"{name} has another default"
    for name, kind, default in new:
        if default is None and not kind.startswith("VAR_") and [name, kind, None] not in old:
            yield f"{name} is newly required"


def test_every_released_name_is_there_and_takes_its_parameters():
    today = surface()
    assert sorted(RELEASED.keys() - today.keys()) == []
    faults = [f"{name}: {why}" for name, old in RELEASED.items() if old for why in breaks(old, today[name])]
    assert faults == []


@pytest.mark.parametrize(
    "new",
    [
        [],
        [["b", "POSITIONAL_OR_KEYWORD", "0"], ["a", "POSITIONAL_OR_KEYWORD", "1"]],
        [["a", "KEYWORD_ONLY", "1"]],
        [["a", "POSITIONAL_OR_KEYWORD", "2"]],
        [["a", "POSITIONAL_OR_KEYWORD", "1"], ["b", "KEYWORD_ONLY", None]],
    ],
)
def test_each_kind_of_break_is_noticed(new):
    assert list(breaks([["a", "POSITIONAL_OR_KEYWORD", "1"]], new))


@pytest.mark.parametrize("name", WORDS)
def test_released_options_text_keys_and_placeholders_are_still_taken(name):
    texts = {key: "".join(f"{{{each}}}" for each in holes) for key, holes in WORDS[name]["texts"].items()}
    if "format_plurals" in texts:
        texts["format_plurals"] = "fr"
    if name:
        overlays = MinigameOverlayManager(options={name: {**WORDS[name]["options"], "texts": texts}})
    else:
        overlays = MinigameOverlayManager(texts=texts)
    assert overlays.request(name or "wheel")
    overlays.close()
