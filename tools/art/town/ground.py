"""Bakes ground.jpg: the land, the shadows that the props cast on it and the woods around it."""

from collections.abc import Mapping
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tools.art.easel import render
from tools.art.town import meadow, paving, plan
from tools.art.town.chart import overlap
from tools.art.town.pen import GLOW, at, blur, flat, halo, oval, slab
from tools.art.town.plan import Lot
from tools.art.town.props import Prop

SCALE = 2
# How far right and down a shadow falls for each unit of height.
SLANT = (0.62, 0.24)
SHADOW = (146, 156, 206)
BUILDINGS = (plan.SHOP, plan.TAVERN, plan.COTTAGE, plan.WINDMILL)


def woods(rng: Random, props: Mapping[str, Prop]) -> list[Lot]:
    """Trees that nobody can walk behind: those beyond the hedge or wholly off the screen."""
    lots = []
    for row, y in enumerate(range(-110, 1000, 52)):
        for x in range(-260 + row % 2 * 42, 1580, 84):
            name = rng.choice(("oak", "oak", "oak", "pine", "pine", "pine", "maple", "poplar"))
            lot = Lot(name, x + rng.randint(-20, 20), y + rng.randint(-14, 14))
            rect = props[name].rect(lot)
            clearings = (*meadow.FIELDS, (-240, 350, 1760, 60), (610, 700, 110, 200), (1070, 60, 120, 160))
            if (lot.y < 150 or not overlap(rect, plan.SCREEN)) and not any(
                overlap((lot.x - 30, lot.y - 70, 60, 74), clearing) for clearing in clearings
            ):
                lots.append(lot)
    hedge = [
        Lot(rng.choice(("bush", "bush", "bush", "rose_bush")), x, 196 + rng.randint(-6, 6))
        for x in range(-10, 1300, 40)
    ]
    for x, y, w, h in meadow.FIELDS:
        hedge += [
            Lot("fence", u, round(v))
            for u in range(round(x) + 42, round(x + w), 96)
            for v in (y - 8, y + h + 12)
        ]
    return sorted(lots + hedge, key=lambda lot: lot.y)


def shadows(lots: list[Lot], props: Mapping[str, Prop]) -> Image.Image:
    """A mask at one pixel a unit: each silhouette laid over on the ground, and a dark seam at its foot."""
    left, top, width, height = plan.LAND
    cast, seams = Image.new("L", (width, height)), Image.new("L", (width, height))
    footprints = {name: (w, depth) for name, w, depth in plan.FOOTPRINTS}
    for lot in lots:
        # A building's full shadow would put the people in front of it in the dark.
        across, down = (SLANT[0] * 0.6, SLANT[1] * 0.55) if lot in BUILDINGS else SLANT
        prop, (w, depth) = props[lot.name], footprints[lot.name]
        u, v, sheet_w, sheet_h = prop.rect(Lot(lot.name, 0, 0))
        alpha = prop.image.getchannel("A").resize((round(sheet_w), round(sheet_h)))
        # The inverse map, from a patch of ground whose (200, 0) is the prop's foot back to its picture.
        back = (1, -across / down, -200 - u, 0, -1 / down, -v)
        laid = alpha.transform((560, 80), Image.Transform.AFFINE, back, Image.Resampling.BILINEAR)
        x, y = lot.x - left, lot.y - top
        # Sweeping through the footprint gives a flat picture its thickness.
        sweep = (26, 30) if lot.name == "fountain" else (0, depth + 1)
        for lift in range(*sweep, 4):
            cast.paste(255, (x - 200, y - lift), laid)
        if lot.name == "fountain":
            ImageDraw.Draw(cast).ellipse((x - 66, y - 58, x + 86, y + 7), 255)
        elif w:
            foot = (x - w // 2 - 2, y - depth, x + w // 2 + 4, y + 4)
            ImageDraw.Draw(seams).rounded_rectangle(foot, 10, 255)
    soft = cast.filter(ImageFilter.GaussianBlur(2.2)).point(lambda level: level * 0.72)
    return ImageChops.screen(soft, seams.filter(ImageFilter.GaussianBlur(3)).point(lambda level: level * 0.8))


def land() -> str:
    art = meadow.grass(Random(1)) + paving.earth(Random(2)) + paving.cobbles(Random(3))
    art += meadow.wild_growth(Random(4)) + meadow.pond(Random(5)) + meadow.garden(Random(6))
    art += "".join(meadow.wheat(Random(7), field) for field in meadow.FIELDS)
    return art


def sunlight() -> str:
    """Long bars of sun through the western trees, and the pools under lamps and windows."""
    bars = "".join(
        flat(f"M-240 {y}l1500 480v{width * 1.6}L-240 {y + width}Z", "#ffd873", 0.14)
        for y, width in ((40, 46), (150, 26), (230, 60), (390, 40))
    )
    art = halo(oval(330, 400, 820, 460), "#ffbe55", 0.11) + blur(bars, 12)
    lights = [(lot.x, lot.y) for lot in plan.LOTS if lot.name == "lamp"]
    lights += [(plan.TAVERN.x + x, plan.TAVERN.y + 14) for x in (-76, 0, 76)]
    lights += [(plan.SHOP.x + x, plan.SHOP.y + 16) for x in (-70, 0, 88)]
    return art + "".join(halo(oval(x, y, 52, 26), GLOW, 0.3) for x, y in lights)


def dusk() -> str:
    """What the ground is multiplied by: amber in the square, deepening to violet in the woods."""
    return (
        flat(slab(*plan.LAND, 0), "#c6bcd2")
        + halo(oval(560, 420, 1250, 700), "#fff4de", 1)
        + halo(oval(560, 440, 800, 420), "#fff4de", 1)
    )


def wash(body: str, size: tuple[int, int]) -> Image.Image:
    """Light has no fine detail, so it is drawn small and enlarged."""
    left, top, width, height = plan.LAND
    return render(at(-left, -top, body), width, height, 0.5).resize(size, Image.Resampling.BICUBIC)


def bake(props: Mapping[str, Prop]) -> Image.Image:
    left, top, width, height = plan.LAND
    picture = render(at(-left, -top, land()), width, height, SCALE).convert("RGB")
    light = wash(sunlight(), picture.size)
    picture.paste(light, mask=light)
    trees = woods(Random(8), props)
    shade = shadows([*trees, *plan.LOTS], props).resize(picture.size, Image.Resampling.BICUBIC)
    picture.paste(ImageChops.multiply(picture, Image.new("RGB", picture.size, SHADOW)), mask=shade)
    for lot in trees:
        x, y, w, h = props[lot.name].rect(lot)
        tree = props[lot.name].image.resize((round(w * SCALE), round(h * SCALE)), Image.Resampling.LANCZOS)
        # Haze holds the woods back, so that the roofs stand out against them.
        haze = 0.08 if lot.name.endswith(("bush", "fence")) else 0.32
        hazy = Image.blend(tree.convert("RGB"), Image.new("RGB", tree.size, "#3f6350"), haze)
        picture.paste(hazy, (round((x - left) * SCALE), round((y - top) * SCALE)), tree)
    return ImageChops.multiply(picture, wash(dusk(), picture.size).convert("RGB"))
