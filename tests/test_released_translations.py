"""Translations that were written for a release still load. The sample has each key's placeholders."""

import json
from pathlib import Path

import pytest

from backroom import MinigameOverlayManager

RELEASED = json.loads((Path(__file__).parent / "samples" / "released-texts.json").read_text())


@pytest.mark.parametrize("name", RELEASED)
def test_released_text_keys_placeholders_and_options_are_still_taken(name):
    texts = {key: "".join(f"{{{each}}}" for each in holes) for key, holes in RELEASED[name]["texts"].items()}
    if "format_plurals" in texts:
        texts["format_plurals"] = "fr"
    if name:
        overlays = MinigameOverlayManager(options={name: {**RELEASED[name]["options"], "texts": texts}})
    else:
        overlays = MinigameOverlayManager(texts=texts)
    assert overlays.request(name or "wheel")
    overlays.close()
