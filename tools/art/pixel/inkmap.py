"""Pixel maps, one letter an ink, written as pictures."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageColor

FOLDER = Path(__file__).resolve().parents[3] / "assets/pixel/images"


def save(name: str, rows: Sequence[str], inks: Mapping[str, str]) -> None:
    """Write a map under the images folder; a dot is transparent."""
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, ink in zip(range(image.width), row, strict=True):
            if ink != ".":
                image.putpixel((x, y), ImageColor.getcolor(inks[ink], "RGBA"))
    path = FOLDER / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
