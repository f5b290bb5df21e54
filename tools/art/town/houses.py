"""The four buildings, each drawn up from the middle of its ground line."""

from random import Random

from tools.art.palette import BRASS, BRASS_LIGHT, FELT, INK, IVORY, JADE, PARCHMENT, SKY, WALNUT, WALNUT_LIGHT
from tools.art.town import masonry, wares
from tools.art.town.masonry import beams, chimney, door, glazing, ivy, lantern, stones, tiles, wall, window
from tools.art.town.pen import (
    DUSK,
    GLOW,
    IRON,
    LINE,
    OAK,
    PLASTER,
    RED,
    STONE,
    STRAW,
    SUN,
    arch,
    at,
    clip,
    dark,
    flat,
    form,
    halo,
    inked,
    lettering,
    light,
    line,
    oval,
    paired,
    rod,
    slab,
    vary,
)  # fmt: skip


def awning(width: float, drop: float, stripes: int, colour: str) -> str:
    """Striped cloth that hangs from y = 0 and flares towards the viewer."""
    art, step = "", width / stripes
    for i in range(stripes):
        x, cloth = i * step - width / 2, IVORY if i % 2 else colour
        slope = f"M{x * 0.9} 0h{step * 0.9}Q{x + step} {drop * 0.6} {x + step} {drop}H{x}Q{x} {drop * 0.6} "
        frill = f"M{x} {drop}h{step}v4c0 9 {-step} 9 {-step} 0Z"
        art += inked(f"{slope}{x * 0.9} 0Z", light(cloth, 0.14), 0.6)
        art += inked(frill, dark(cloth, 0.13))
    art += flat(f"M{-width * 0.45} 0H{width * 0.45}l3 6H{-width * 0.45 - 3}Z", DUSK, 0.18)
    edge = paired(line(f"M0 0H{width * 0.45}Q{width / 2} {drop * 0.6} {width / 2} {drop}", LINE, 1.4))
    return art + edge + line(f"M{2 - width / 2} {drop - 1.5}h{width - 4}", SUN, 1.4, 0.6)


def roof(rng: Random, half: float, eaves: float, ridge: float, colour: str, belly: float = 7) -> str:
    top = half - 24
    d = (
        f"M{-half} {eaves}Q{-top} {eaves - 34} {-top} {ridge}Q0 {ridge + 9} {top} {ridge}"
        f"Q{top} {eaves - 34} {half} {eaves}Q0 {eaves + 5} {-half} {eaves}Z"
    )
    return (
        form(d, colour, 12, tiles(rng, (-half, ridge, 2 * half, eaves - ridge), colour, belly))
        + rod(f"M{-top - 2} {ridge}Q0 {ridge + 9} {top + 2} {ridge}", light(colour, 0.3), 6)
        + rod(f"M{-half} {eaves}Q0 {eaves + 5} {half} {eaves}", WALNUT_LIGHT, 3.5)
    )


def gable(rng: Random, half: float, height: float, colour: str) -> str:
    """A timbered cross gable with its own strip of roof, standing on y = 0."""
    rake = f"M{-half} 0Q{-half * 0.4} {-height * 0.42} 0 {-height}Q{half * 0.4} {-height * 0.42} {half} 0"
    cap = (
        f"{rake}l2-20Q{half * 0.4} {-height * 0.42 - 22} 0 {-height - 19}"
        f"Q{-half * 0.4} {-height * 0.42 - 22} {-half - 2}-20Z"
    )
    slates = tiles(rng, (-half - 4, -height - 22, 2 * half + 8, height + 22), colour)
    slates += flat(slab(-90, -140, 90, 140), SUN, 0.25) + flat(slab(0, -140, 90, 140), DUSK, 0.25)
    frame = beams(f"M0 0V{-height}M{-half * 0.3} 0l-16-34M{half * 0.3} 0l16-34", 3.5)
    return (
        clip(slab(-90, 6 - height, 180, height), at(11, 0, flat(cap, DUSK, 0.25)))
        + form(cap, colour, 1, slates)
        + form(rake + "Z", PLASTER, 1, frame + at(2, 6, line(rake, DUSK, 10, 0.22)))
        + beams(f"M{6 - half} 0H{half - 6}")
        + beams(rake, 6)
        + glazing(oval(0, -height * 0.4, 12), 0, -height * 0.4, 15)
    )


def shop_counter() -> str:
    shelves = halo(oval(0, -42, 85, 36), GLOW, 0.75) + rod("M-80-46H80", OAK, 2.5)
    for i, colour in enumerate(("#e0457b", SKY, "#7db34c", BRASS, "#9a6bc9") * 2):
        shelves += at(-65 + i * 14.5, -54, wares.potion(colour), 0.5)
    boards = line("".join(f"M{x}-24v24" for x in range(-68, 80, 12)), WALNUT, 0.9, 0.6)
    return (
        form(slab(-76, -90, 152, 66), WALNUT, 1, shelves)
        + beams("M-77-90V-24M77-90V-24", 4)
        + form(slab(-80, -24, 160, 26), OAK, 4, boards + flat(slab(-80, -24, 160, 7), DUSK, 0.3))
        + form(slab(-84, -31, 168, 10, 2), "#dba866", 2)
        + wares.produce(-62, -26, RED)
        + wares.produce(-28, -26, "#a9c94e")
        + "".join(at(56 + i * 6, -45, wares.arrow(), 0.7, i * 13 - 13) for i in range(3))
        + form("M53-41H71L69-26H55Z", "#b9603c", 2)
        + at(34, -35, wares.potion(), 0.7)
        + at(16, -33, wares.potion(SKY), 0.55)
    )


def shop_sign() -> str:
    board = "M-23 0H23V32Q23 46 0 55Q-23 46-23 32Z"
    return (
        rod("M-38-10H26q7 0 6-6t-6-1M-38 10Q-34-6-18-10", IRON, 1.8, 0.6)
        + line("M-14-10V2M14-10V2", LINE, 1.6)
        + form(board, BRASS, 2)
        + at(0, 4, form(board, IVORY, 2, ink=1), 0.84)
        + at(0, 24, flat(wares.SPADE, INK) + line("M-6 2Q-6-1-3-3", IVORY, 0.9, 0.6), 1.55)
    )


def shop() -> str:
    rng, slate = Random(1), "#35897e"
    return (
        at(166, -112, shop_sign())
        + wall(rng, (-126, -134, 252, 134))
        + form(slab(-128, -22, 256, 22), STONE, 4, stones(rng, (-128, -22, 256, 22)))
        + beams("M-123-130V-24M123-130V-24M-123-104H123M-123-108l20-20M123-108l-20-20")
        + door(88, JADE)
        + at(-32, 0, shop_counter())
        + flat(slab(-116, -80, 170, 20), DUSK, 0.25)
        + at(-32, -104, awning(184, 28, 11, RED))
        + lantern(88, -84, 0.8)
        + roof(rng, 142, -132, -220, slate)
        + chimney(rng, 84, -246, 54)
        + at(-32, -134, gable(rng, 66, 78, slate))
        + form(slab(-106, -132, 148, 25, 5), FELT, 2)
        + line(slab(-103, -129, 142, 19, 3), BRASS, 1)
        + lettering(-32, -114.5, "GOODS &amp; GAMES", 14, BRASS_LIGHT)
        + ivy(rng, 124, -2, 58)
    )


def tavern() -> str:
    rng, clay = Random(2), "#c75b3c"
    posts = "".join(f"M{x}-134V-78" for x in (-123, -46, 46, 123))
    tankard = rod("M5-3q7 0 6 5t-6 3", BRASS, 1.4, 0.8) + form(slab(-7, -6, 13, 15), BRASS, 2)
    tankard += line("M-3-2v8M2-2v8", OAK, 1) + inked(
        "M-8-4q-3-5 2-6q3-4 6-1q6-2 7 3q0 5-5 3q-3 4-5 0Z", IVORY, 0.9
    )
    eaves = flat(slab(-120, -78, 240, 11), DUSK, 0.3)
    return (
        form(slab(-120, -78, 240, 78), STONE, 8, stones(rng, (-120, -78, 240, 78), "#cdb699", 11) + eaves)
        + wall(rng, (-126, -140, 252, 62), "#f5d394")
        + beams(posts + "M-46-80l24-52M46-80l-24-52", 4.5)
        + beams("M-127-78H127", 6)
        + "".join(window(rng, x, -108, "#4f7fa3") for x in (-85, 85))
        + "".join(glazing(arch(x, -22, 34, 40), x, -40, 24) for x in (-76, 76))
        + "".join(masonry.flower_box(rng, x, -21, 44) for x in (-76, 76))
        + door(0, "#96492f", 42, 62)
        + paired(lantern(41, -52, 0.8))
        + form(oval(0, -105, 19), WALNUT_LIGHT, 2)
        + inked(oval(0, -105, 15), "#2f4470")
        + at(-1, -104, tankard, 1.05)
        + roof(rng, 142, -138, -204, clay, 3)
        + chimney(rng, -92, -222, 46)
        + at(0, -136, gable(rng, 58, 66, clay))
        + ivy(rng, -116, -2, 74)
    )


def thatch(rng: Random) -> str:
    d = "M-100-80Q-102-128-70-160Q0-170 70-160Q102-128 100-80Q98-70 84-71H32Q0-96-32-71H-84Q-98-70-100-80Z"
    straw = ""
    for y in (-72, -94, -116, -138):
        hem = "".join(f"l4 {rng.uniform(3, 7):.1f}L{x} {y - x * x / 1400:.1f}" for x in range(-104, 112, 8))
        layer = f"M-112 {y - 8}{hem}V-180H-112Z"
        straw += at(1, 3, flat(layer, DUSK, 0.16)) + inked(layer, light(STRAW, (-72 - y) / 220), 0.8, OAK)
        for _ in range(60):
            x, v = rng.uniform(-100, 100), y - rng.uniform(8, 20)
            straw += line(f"M{x} {v}l{x / 34} 8", rng.choice((OAK, SUN)), 0.9, 0.5)
    stitches = line("M-76-156" + "l6 8l6-8" * 13, WALNUT_LIGHT, 1.1)
    ridge = "M-72-162Q0-172 72-162L80-146" + "q-10 10-20 0" * 8 + "Z"
    return form(d, STRAW, 12, straw) + form(ridge, "#c99445", 3, stitches)


def cottage() -> str:
    rng = Random(3)
    return (
        wall(rng, (-86, -84, 172, 84), "#f9e8cf")
        + form(slab(-88, -14, 176, 14), STONE, 3, stones(rng, (-88, -14, 176, 14), course=7))
        + beams("M-83-80V-16M83-80V-16")
        + door(0, "#4f7fa3", 32, 58)
        + "".join(window(rng, x, -44, JADE) for x in (-53, 53))
        + thatch(rng)
        + chimney(rng, 52, -184, 44)
        + ivy(rng, 86, -2, 50)
    )


def windmill() -> str:
    rng = Random(4)
    tower = "M-58-6Q-46-70-38-148H38Q46-70 58-6Q0 8-58-6Z"
    foot = "M-70-46Q0-30 70-46V10H-70Z"
    marks = "".join(
        flat(slab(rng.uniform(-46, 36), rng.uniform(-135, -50), 11, 5), vary(rng, STONE), 0.6)
        for _ in range(20)
    )
    marks += clip(foot, stones(rng, (-70, -50, 140, 60))) + line(foot)
    marks += flat("M-50-150H50v18Q0-118-50-132Z", DUSK, 0.25)
    cap = "M-48-142Q-44-186 0-206Q44-186 48-142Q0-128-48-142Z"
    return (
        form(tower, "#f7e7c9", 20, marks)
        + door(0, RED, 28, 50)
        + glazing(arch(0, -80, 16, 24), 0, -91, 13)
        + form(cap, OAK, 14, tiles(rng, (-50, -206, 100, 74), "#5a6ea6"))
        + rod("M-48-142Q0-128 48-142", WALNUT_LIGHT, 4)
        + form(oval(0, -208, 4), BRASS, 1)
        + ivy(rng, 48, -4, 48)
    )


def sails() -> str:
    # No baked sunlight here: it would turn with the sails.
    lattice = "".join(f"M0 {y}H25" for y in range(-106, -28, 13)) + "M13-106V-28"
    blade = (
        inked("M1-106H26Q29-66 23-28H1Z", PARCHMENT)
        + flat("M2-93H26.2L26.5-80H2Z", RED)
        + flat(slab(2, -105, 6, 76), OAK, 0.25)
        + line(lattice, WALNUT_LIGHT, 1.3)
        + rod("M0 0V-109", OAK, 3.6)
    )
    hub = inked(oval(0, 0, 10), WALNUT_LIGHT) + inked(oval(0, 0, 4.5), BRASS)
    return "".join(at(0, 0, blade, 1, 90 * i) for i in range(4)) + hub
