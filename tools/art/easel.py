"""Turns SVG into the picture files under assets/images."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

IMAGES = Path(__file__).resolve().parents[2] / "assets" / "images"
SERIF = "Source Serif Pro"


def render(body: str, width: float, height: float, scale: float = 3) -> Image.Image:
    """Draw SVG elements on a `width` × `height` sheet of layout units, at `scale` pixels a unit."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * scale)}" '
        f'height="{round(height * scale)}" viewBox="0 0 {width} {height}">{body}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_dirs=[str(IMAGES.parent)])
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def save(image: Image.Image, path: str, quality: int = 86) -> None:
    """Write `image` to `path` under assets/images. `quality` is for a JPEG."""
    target = IMAGES / path
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.suffix == ".jpg":
        image.convert("RGB").save(target, quality=quality, subsampling=0, optimize=True)
    else:
        image.save(target, optimize=True)
