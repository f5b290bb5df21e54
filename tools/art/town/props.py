"""Renders each prop and trims it to its ink."""

from typing import NamedTuple

from PIL import Image, ImageChops

from tools.art.easel import render
from tools.art.town import furniture, houses, trees
from tools.art.town.jetty import jetty
from tools.art.town.pen import at, contour
from tools.art.town.plan import Box, Lot

SCALE = 2.5
EVENING = "#fff1d8"
DRAWINGS = (
    houses.shop, houses.tavern, houses.cottage, houses.windmill,
    trees.oak, trees.maple, trees.apple_tree, trees.poplar, trees.pine, trees.bush, trees.rose_bush,
    furniture.fountain, furniture.stall, furniture.lamp, furniture.fence, furniture.barrel,
    furniture.crate, furniture.sacks, furniture.bench, furniture.scarecrow,
    furniture.bunting, furniture.planter, furniture.hay_cart, furniture.signpost, jetty,
)  # fmt: skip


class Prop(NamedTuple):
    """A picture, and where its top left corner lies from its foot, in units."""

    image: Image.Image
    left: int
    top: int

    def rect(self, lot: Lot) -> Box:
        width, height = (round(side / SCALE) for side in self.image.size)
        return (lot.x + self.left, lot.y + self.top, width, height)


def sunlit(image: Image.Image) -> Image.Image:
    """Tint scenery with the evening light. People and pickups go without, and so stand out."""
    return ImageChops.multiply(image, Image.new("RGBA", image.size, EVENING))


def trimmed(drawing: str) -> Prop:
    sheet = sunlit(render(at(220, 280, contour(drawing)), 440, 360, SCALE))
    ink = sheet.getbbox()
    assert ink
    # Five pixels are two units, so cutting on that grid keeps every rect in whole units.
    left, top, right, bottom = ink[0] // 5, ink[1] // 5, ink[2] // 5 + 1, ink[3] // 5 + 1
    return Prop(sheet.crop((left * 5, top * 5, right * 5, bottom * 5)), left * 2 - 220, top * 2 - 280)


def draw_all() -> dict[str, Prop]:
    return {drawing.__name__: trimmed(drawing()) for drawing in DRAWINGS}
