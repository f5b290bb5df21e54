"""`python -m tools.looks_picture` takes the docs' pictures of the two looks and the compact layout."""

from pathlib import Path

import pygame
from PIL import Image

from backroom import Theme
from backroom.testing import HeadlessWorld

_DOCS = Path(__file__).parents[1] / "docs"
_HAND, _SPLITS = ("KS 9H AD QH", "25\n"), ("8S 9H 8D QH 8H 8C TD KH 3C 2D", "25\npppssh")


def _shot(size: tuple[int, int], theme: Theme | None, stack: str, keys: str) -> Image.Image:
    with HeadlessWorld(size=size) as world:
        world.overlays.theme = theme
        world.open("blackjack", standalone=True, table="vegas", stack=stack)
        for key in keys:
            world.wait_idle()
            world.type(key)
        world.wait_idle()
        return Image.frombytes("RGB", size, pygame.image.tobytes(world.screen, "RGB"))


def _side_by_side(left: Image.Image, right: Image.Image) -> Image.Image:
    both = Image.new("RGB", (2 * left.width + 8, left.height))
    both.paste(left, (0, 0))
    both.paste(right, (left.width + 8, 0))
    return both


if __name__ == "__main__":
    looks = (_shot((1280, 720), theme, *_HAND) for theme in (Theme(), Theme.pixel()))
    _side_by_side(*looks).save(_DOCS / "two-looks.webp", quality=92)
    small = _side_by_side(*(_shot((256, 192), None, *hand) for hand in (_HAND, _SPLITS)))
    small.resize((2 * small.width, 2 * small.height), Image.Resampling.NEAREST).save(_DOCS / "compact.png")
