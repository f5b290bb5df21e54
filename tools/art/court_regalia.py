"""What the court figures hold, each drawn upright with the grip at the origin."""

from tools.art.court_faces import GOLD, GOLD_SHADE, Sitter, jewel
from tools.art.linework import band, beads, disc, line, mirrored, placed, shape, wash, wheeled
from tools.art.palette import BRASS_LIGHT, INK, IVORY, JADE, SKY, WALNUT_LIGHT
from tools.art.suits import Suit, pip

STEEL = "#dde4ea"
STEEL_SHADE = "#94a3b8"


def sword(who: Sitter) -> str:
    blade = "M-3.2-7V-40L0-47L3.2-40V-7Z"
    return (
        wash(blade, STEEL)
        + wash("M0-7V-47L3.2-40V-7Z", STEEL_SHADE)
        + line(blade, INK, 0.75)
        + band("M0-6V6", WALNUT_LIGHT, 2.4)
        + disc(0, 7.4, 2.3, GOLD, 0.65)
        + band("M-7.5-9Q-6-6.4 0-7Q6-6.4 7.5-9", GOLD, 2)
        + jewel(0, -7.2, 2, who.trim)
    )


def sceptre(who: Sitter) -> str:
    return (
        band("M0 9V-28", GOLD, 2)
        + band("M-1.8-11H1.8M-1.8-20H1.8M-3-26H3", BRASS_LIGHT, 1.4)
        + pip(who.suit, 0, -41.5, 8.5, GOLD, edge=0.6)
        + disc(0, -32.4, 5.6, who.trim, 0.75)
        + band("M-5-32.6Q0-30 5-32.6M0-31.4V-37.4", GOLD, 1.1)
    )


def axe(who: Sitter) -> str:
    return (
        band("M0 9V-39", WALNUT_LIGHT, 2)
        + line("M-1-9l2-1.4M-1-13l2-1.4M-1-17l2-1.4M-1-21l2-1.4", GOLD, 0.9)
        + mirrored(
            shape("M1-35Q5-35.5 6.4-41C11.4-36 11.4-28 6.4-23Q5-28.5 1-29Z", STEEL, 0.7)
            + line("M7-37Q9.4-32 7-27", STEEL_SHADE, 0.8)
        )
        + shape("M0-46L2-40L0-37L-2-40Z", GOLD, 0.6)
        + pip(who.suit, 0, -32, 9, GOLD, edge=0.6)
    )


def goblet(who: Sitter) -> str:
    bowl = "M-8-25H8C8-14 4-11 0-10.5C-4-11-8-14-8-25Z"
    return (
        pip(who.suit, 0, -35, 12, who.robe, edge=0.6)
        + shape("M-6 8.5Q-1.4 6.5-1.4 3V-11H1.4V3Q1.4 6.5 6 8.5Z", GOLD, 0.7)
        + wash(bowl, GOLD)
        + wash("M4.5-25H8C8-14 4-11 0-10.5Q4.5-15 4.5-25Z", GOLD_SHADE)
        + line(bowl, INK, 0.75)
        + band("M-8-25H8M-2.2-9H2.2", BRASS_LIGHT, 1.4)
        + jewel(0, -18.5, 2, who.trim)
    )


def stem() -> str:
    leaf = shape("M0 0Q-4-5 0-11Q4-5 0 0Z", JADE, 0.6) + line("M0-1V-7", INK, 0.35)
    return (
        band("M0 8Q-1.5-10 0-26", JADE, 1.1) + placed(leaf, -0.5, -9, 42) + placed(leaf, -0.5, -14, -42, 0.85)
    )


def rose(who: Sitter) -> str:
    petals = wheeled(shape("M0 0L-4.4-5C-5-9-1-9 0-8C1-9 5-9 4.4-5Z", who.robe, 0.6), 5)
    sepals = wheeled(shape("M-2 6L0 10L2 6Z", JADE, 0.5), 5)
    heart = placed(petals.replace(who.robe, "#f0a79a"), 0, 0, 36, 0.58) + disc(0, 0, 1.9, GOLD, 0.5)
    return stem() + placed(sepals + petals + heart, 0, -32)


def lily(who: Sitter) -> str:
    stamen = line("M0-28L4-39", INK, 0.5) + disc(4, -39.4, 1, GOLD, 0.4)
    side = shape("M0-23C6-24 5-31 9.5-33C8-38 1-36 0-28Z", IVORY, 0.65)
    return (
        stem()
        + mirrored(stamen + side)
        + shape("M0-23C-5.5-28-4-36 0-43C4-36 5.5-28 0-23Z", IVORY, 0.65)
        + wash("M0-25Q-2-30 0-36Q2-30 0-25Z", who.trim)
    )


def mirror(who: Sitter) -> str:
    return (
        band("M0 8V-20", GOLD, 1.7)
        + jewel(0, -16, 2.2, who.trim)
        + placed(wheeled(disc(0, -8, 1.7, GOLD, 0.5), 12), 0, -28)
        + disc(0, -28, 7.8, GOLD, 0.5)
        + disc(0, -28, 5.9, SKY, 0.6)
        + line("M-3.5-28L.5-32M-2-25.4L3-30.4", IVORY, 1)
        + pip(who.suit, 0, -41, 7, who.robe, edge=0.5)
    )


def fan(who: Sitter) -> str:
    feather = shape("M0 0C-2-10-6.5-22 0-27C6.5-22 2-10 0 0Z", JADE, 0.6) + line("M0 0V-17", BRASS_LIGHT, 0.5)
    feather += disc(0, -20.5, 2.2, GOLD) + disc(0, -20.3, 1.2, who.robe)
    spread = "".join(
        placed(feather, 0, -11, turn, size)
        for turn, size in ((-44, 0.56), (44, 0.56), (-21, 0.92), (21, 0.92), (0, 1.2))
    )
    return spread + band("M0 8V-11", GOLD, 1.7) + jewel(0, -12, 2.6, who.trim)


def halberd(who: Sitter) -> str:
    return (
        band("M0 12V-30", WALNUT_LIGHT, 1.9)
        + shape("M0-22C4-24 6-20 10-21L7-17.5L10-13C6-12 4-16 0-14Z", who.trim, 0.6)
        + pip(who.suit, 0, -36, 19, STEEL, edge=0.7)
        + wash("M0-45C2-41.5 8.2-38.5 8.2-34C8.2-30 3-29 0-33Z", STEEL_SHADE)
        + band("M-2.6-26H2.6", GOLD, 1.6)
    )


def quill(who: Sitter) -> str:
    vane = (
        "M0-9C-6-13-8-20-7-26L-4-23L-6.6-29C-5-38 1-44 6-47C6-42 8.6-37 8-30L4.6-26.6L7.6-26C7-18 4-13 0-9Z"
    )
    return (
        wash(vane, IVORY)
        + wash("M0-9Q-.6-32 6-47C6-42 8.6-37 8-30L4.6-26.6L7.6-26C7-18 4-13 0-9Z", who.robe)
        + line("M0-15L-4.6-20M.4-23L-3.6-29M1.6-31L-2-36", STEEL_SHADE, 0.5)
        + line(vane, INK, 0.7)
        + band("M0 7V-9Q-.4-26 2.6-37", BRASS_LIGHT, 0.8)
        + shape("M-1.6 6H1.6L2 9L0 13.4L-2 9Z", GOLD, 0.55)
    )


def key(who: Sitter) -> str:
    return (
        shape("M0-43H8V-39.5H5V-37H8V-33H0Z", GOLD, 0.7)
        + band("M0 9V-44", GOLD, 2.2)
        + band("M-2-28H2M-2-24.5H2", BRASS_LIGHT, 1.3)
        + pip(who.suit, 0, -14, 17, GOLD, edge=0.7)
        + pip(who.suit, 0, -14, 9, who.robe, edge=0.5)
    )


def arrow(who: Sitter) -> str:
    vane = shape("M.5-28L5-34V-43L.5-39Z", who.trim, 0.6) + line("M1.2-33.4L4.4-37.4", IVORY, 1)
    return (
        placed(mirrored(vane), 0, -50, 180)
        + band("M0 9V-34", WALNUT_LIGHT, 1.4)
        + shape("M0-46L5.6-32L0-35L-5.6-32Z", STEEL, 0.7)
        + wash("M0-45L4.8-33L0-35.5Z", STEEL_SHADE)
        + beads("M0-31V-26", who.trim, 1.5, 2.2)
    )


def attribute(rank: str, who: Sitter) -> str:
    by_suit = {
        "king": (goblet, axe, sceptre, sword),
        "queen": (rose, mirror, fan, lily),
        "jack": (quill, key, arrow, halberd),
    }
    return by_suit[rank][list(Suit).index(who.suit)](who)
