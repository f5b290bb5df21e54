"""Where everything in the town stands: the one source of square.json and of the baked shadows."""

from typing import NamedTuple

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Lot(NamedTuple):
    """A prop, by the name of its picture, with the middle of its ground line."""

    name: str
    x: int
    y: int


SCREEN = (0, 0, 1280, 720)
LAND = (-240, -140, 1760, 1000)
WALKABLE = (12, 222, 1256, 486)

SHOP = Lot("shop", 470, 266)
TAVERN = Lot("tavern", 830, 250)
COTTAGE = Lot("cottage", 160, 300)
WINDMILL = Lot("windmill", 1130, 282)
FOUNTAIN = Lot("fountain", 700, 492)
# It lies flat, so it is placed by its far edge, which draws it under feet, and casts no baked shadow.
JETTY = Lot("jetty", 934, 568)
HUB = (WINDMILL.x, WINDMILL.y - 160)
SAILS_SIZE = 228
CHIMNEYS = ((SHOP.x + 84, SHOP.y - 246), (TAVERN.x - 92, TAVERN.y - 222), (COTTAGE.x + 52, COTTAGE.y - 184))

# Centre and radii.
SQUARE = (655, 418, 325, 172)
POND = (1095, 590, 132, 66)
GARDEN = (62, 548, 192, 92)

LOTS = (
    SHOP, TAVERN, COTTAGE, WINDMILL, FOUNTAIN,
    Lot("stall", 915, 478),
    Lot("oak", 26, 226), Lot("poplar", 290, 214), Lot("oak", 660, 168), Lot("pine", 1000, 190),
    Lot("pine", 1268, 236), Lot("maple", 1244, 478), Lot("apple_tree", 24, 508),
    Lot("maple", 16, 750), Lot("pine", 1262, 752), Lot("apple_tree", 384, 690), Lot("poplar", 928, 742),
    Lot("bush", 290, 240), Lot("rose_bush", 42, 304), Lot("bush", 1000, 228), Lot("rose_bush", 1216, 292),
    Lot("bush", 1200, 706), Lot("rose_bush", 876, 706), Lot("bush", 110, 722), Lot("rose_bush", 520, 660),
    Lot("bush", 1254, 508), Lot("bush", 1046, 222),
    Lot("lamp", 346, 396), Lot("lamp", 1000, 338), Lot("lamp", 590, 606), Lot("lamp", 742, 606),
    Lot("fence", 660, 216), Lot("fence", 110, 542), Lot("fence", 206, 542),
    Lot("fence", 110, 654), Lot("fence", 206, 654),
    Lot("scarecrow", 160, 600),
    Lot("barrel", 694, 262), Lot("barrel", 972, 258), Lot("crate", 324, 276), Lot("crate", 992, 474),
    Lot("sacks", 1074, 298), Lot("bench", 820, 588),
    Lot("bunting", 666, 605), Lot("planter", 556, 604), Lot("planter", 872, 590),
    Lot("hay_cart", 146, 496), Lot("signpost", 290, 340),
)  # fmt: skip

# The width and depth of what feet bump into, back from the ground line. Buildings reach back to the
# edge of the walkable ground so that nobody gets lost behind a roof.
FOOTPRINTS = (
    ("shop", 256, 70), ("tavern", 244, 60), ("cottage", 176, 90), ("windmill", 112, 70),
    ("fountain", 140, 40), ("stall", 108, 30),
    ("oak", 28, 14), ("maple", 24, 14), ("apple_tree", 22, 12), ("pine", 26, 14), ("poplar", 18, 12),
    ("bush", 48, 18), ("rose_bush", 44, 18), ("lamp", 14, 8), ("fence", 100, 8), ("scarecrow", 8, 6),
    ("barrel", 28, 16), ("crate", 34, 18), ("sacks", 42, 16), ("bench", 70, 16),
    ("planter", 26, 14), ("hay_cart", 80, 20), ("signpost", 8, 6), ("bunting", 0, 0),
)  # fmt: skip

SHOPKEEPER = (470, 300)
PLAYER = (470, 470)
PIP = (900, 300)
FISHING = (JETTY.x + 12, JETTY.y + 14)
CHESTS = ((1232, 340), (296, 632))
HENS = ((120, 384), (256, 440), (1100, 420))
COINS = ((600, 372), (700, 330), (800, 384), (666, 646), (330, 520), (1090, 488))


def solids() -> list[Box]:
    sizes = {name: (width, depth) for name, width, depth in FOOTPRINTS}
    boxes: list[Box] = []
    for lot in LOTS:
        width, depth = sizes[lot.name]
        lift = 14 if lot is FOUNTAIN else 0
        if width:
            boxes.append((lot.x - width // 2, lot.y - depth - lift, width, depth))
    boxes.append((FOUNTAIN.x - 48, FOUNTAIN.y - 68, 96, 68))
    x, y, rx, ry = POND
    # Three boxes follow a round bank closely enough for feet.
    for across, down in ((1.02, 0.42), (0.86, 0.76), (0.56, 1.02)):
        w, h = round(rx * across), round(ry * down)
        boxes.append((x - w, y - h, 2 * w, 2 * h))
    left, top, width, height = GARDEN
    boxes.append((left, top - 8, width, height + 16))
    return boxes
