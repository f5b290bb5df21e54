"""Checks on a frame: what is cut off, what overlaps, and what is hard to read."""

from unittest.mock import patch

import pygame

from backroom.drawing.compositor import paint_strokes
from backroom.testing.screen import ink_on_top, screen_faults


def layout_faults(world):
    return screen_faults(world._visible_widgets)


def _luminance(colour):
    parts = [value / 255 for value in colour[:3]]
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast_faults(world):
    """Text under WCAG AA's 4.5:1 against the pixels behind it, but for the worst twentieth of them."""
    ui, faults = world._visible_widgets.ui, []
    under, strokes, painted = world.screen.copy(), ui.canvas.painter.strokes, 0
    under.fill("white")
    for text, number, box in ink_on_top(ui.canvas.painter):
        paint_strokes(strokes[painted:number], under)
        painted = number
        ink = _luminance(strokes[number][0].get_at((0, 0)))
        box = box.clip(under.get_rect())
        points = [(x, y) for x in range(box.left, box.right, 5) for y in range(box.top, box.bottom, 4)]
        grounds = [_luminance(under.get_at(point)) for point in points]
        ratios = sorted((max(ink, ground) + 0.05) / (min(ink, ground) + 0.05) for ground in grounds)
        if ratios and (ratio := ratios[len(ratios) // 20]) < 4.5:
            faults.append(f"{text} has a contrast of {ratio:.1f}")
    return faults


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def most_coins(world, seconds):
    """The most coins that are in the air at once, in the next `seconds`."""
    canvas, counts = world.stage.canvas, []
    image = type(canvas).image

    def count(self, name, box, *arguments, **options):
        counts[-1] += name.endswith("coin.png") and "alpha" in options
        image(self, name, box, *arguments, **options)

    with patch.object(type(canvas), "image", count):
        for _ in range(round(seconds * 20)):
            counts.append(0)
            world.frame([], 0.05)
    return max(counts)
