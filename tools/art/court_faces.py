"""The heads of the court figures, drawn about the bridge of the nose and turned a little to the left."""

from dataclasses import dataclass

from tools.art.linework import beads, clipped, disc, flipped, line, mirrored, mix, placed, shape, wash
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY, LACQUER, WALNUT
from tools.art.suits import Suit, pip

GOLD = "#e8b64c"
GOLD_SHADE = "#bd8330"


@dataclass(frozen=True)
class Sitter:
    """The colouring of one court figure."""

    suit: Suit
    skin: str
    hair: str
    robe: str
    trim: str

    @property
    def shadow(self) -> str:
        return mix(self.skin, "#8a3a2c", 0.3)

    @property
    def strand(self) -> str:
        dark = sum(bytes.fromhex(self.hair[1:])) < 230
        return mix(self.hair, IVORY, 0.3) if dark else mix(self.hair, WALNUT, 0.5)


def eye(lashes: bool) -> str:
    white = "M-2.4 .4C-1.5-1.8 1.3-1.9 2.5 .1C1.3 1.6-1.2 1.6-2.4 .4Z"
    lid = "M-2.4 .4C-1.5-1.8 1.3-1.9 2.5 .1" + ("l.9-.8" if lashes else "")
    return (
        wash(white, "#ffffff")
        + disc(0, -0.05, 1.35, INK)
        + disc(0.45, -0.5, 0.4, IVORY)
        + line(lid, INK, 0.75)
    )


def visage(who: Sitter, slender: bool = False) -> str:
    """Neck, face, eyes and nose; the brows and mouth belong to the rank."""
    jaw = "C9.6 7 3.5 12.6-1 12.6C-5 12.6-9.4 7-9.4 0" if slender else "C10 8 4.5 13-1 13C-6 13-9.6 8-9.6 0"
    outline = f"M-9.4-6C-9-14 9-14 9.6-6V0{jaw}Z"
    blush = mix(who.skin, "#e0483f", 0.28)
    shading = wash("M-10-14H11V14H0C7 9 8.5 2 6.5-5Q-2-7.5-10-4.5Z", who.shadow, 0.55)
    return (
        wash("M-4.2 8V17H4.2V8Z", who.skin)
        + mirrored(line("M4.2 8V12.6"))
        + wash("M-3.9 9V13.4Q0 16 3.9 12.5V8Z", who.shadow)
        + wash(outline, who.skin)
        + clipped(disc(-6.6, 4.4, 2.3, blush) + disc(4.8, 4.4, 2.5, blush) + shading, outline, "visage")
        + line(outline, INK, 0.75)
        + placed(eye(slender), 3.4, 0)
        + placed(flipped(eye(slender)), -5.1, 0, scale=0.92)
        + line("M-1.6 .6Q-1.9 2.6-2.9 4.2Q-2.4 5.4-.5 5", mix(who.shadow, INK, 0.6), 0.6)
    )


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    return disc(x, y, radius, colour, 0.45) + disc(x - radius * 0.3, y - radius * 0.3, radius * 0.28, IVORY)


def king_crown(who: Sitter) -> str:
    rim = {
        Suit.HEARTS: "L-15-21Q-10-14-7.5-22Q-4-14 0-23Q4-14 7.5-22Q10-14 15-21",
        Suit.DIAMONDS: "L-15.5-22L-8.5-15.5L-7-21L-4-16L0-23.5L4-16L7-21L8.5-15.5L15.5-22",
        Suit.CLUBS: "L-14.5-21Q-6-9 0-22.5Q6-9 14.5-21",
        Suit.SPADES: "L-14.5-21L-10-19.5Q-10-14-6.5-14Q-3-14-4-20L0-23.5"
        "L4-20Q3-14 6.5-14Q10-14 10-19.5L14.5-21",
    }[who.suit]
    points = f"M-11-9{rim}L11-9Z"
    return (
        shape("M-11-11C-15-25 15-25 11-11Z", who.robe)
        + wash(points, GOLD)
        + clipped(wash("M5-9L7-25H17V-9Z", GOLD_SHADE, 0.6), points, "crown")
        + line(points, INK, 0.75)
        + mirrored(disc(14.8, -21.5, 1.4, IVORY, 0.55))
        + disc(0, -23.2, 1.5, IVORY, 0.55)
        + pip(who.suit, 0, -15.4, 4.8, who.robe)
        + shape("M-11.6-10.4Q0-13.8 11.6-10.4L11-6Q0-9.2-11-6Z", BRASS_LIGHT, 0.7)
        + jewel(0, -9.8, 1.35, who.trim)
        + mirrored(jewel(6.6, -9.3, 1.15, who.robe))
    )


def king_head(who: Sitter) -> str:
    locks = shape("M0-10H10C14-6 13-1 15 3C18 6 17 10 15 10.5C17 15 11 17.5 8 14H0Z", who.hair)
    locks += line(
        "M11.5-4C12 2 13 4 14.4 6.5Q15 9 13 9M11 6Q11 11 13 12.4Q12.5 14.5 10.5 13.4", who.strand, 0.5
    )
    chin, strands = {
        Suit.HEARTS: ("C13 8 12 12 10 13.5Q10 18 6 18Q4 22 0 20.5", "M8.6 9q1.5 3-1.4 4.5M5 13q1 3-2 4"),
        Suit.DIAMONDS: ("C11.5 10 7 14 4.5 16Q3 21 0 23.5", "M8 8.5Q7 12 4.5 13.5M2.2 14Q2.2 17 .8 20"),
        Suit.CLUBS: ("C12 9 11 17 5 24Q1 22 0 18", "M8.5 9Q8.5 15 5.5 20M4.5 13Q4.5 16 3.4 18.6"),
        Suit.SPADES: ("C12.5 10 9 18 5.5 20Q3 25 0 26", "M8.4 9Q8.4 14 5.5 17M4 13Q4.5 18 1.6 22M0 14V19"),
    }[who.suit]
    edge = f"M0 6Q5 7.5 7.5 5Q9.2 3 9.6-1L10.6 0{chin}"
    beard = mirrored(wash(edge + "H-.3V6Z", who.hair)) + mirrored(
        line(edge, INK, 0.7) + line(strands, who.strand, 0.5)
    )
    moustache = shape("M0 5.6C3 4 4.6 8 8.6 5.8C8 10 2.6 10 0 7.6Z", mix(who.hair, IVORY, 0.15), 0.55)
    brow = shape("M1.6-3Q4.4-5.6 7.6-2.6Q4.6-3.4 1.8-2.3Z", who.hair, 0.45)
    return (
        mirrored(locks)
        + visage(who)
        + placed(beard, -0.3, 0)
        + shape("M-4.6 7.4H2.2Q1.6 10.6-1.2 10.6T-4.6 7.4Z", who.shadow, 0.4)
        + line("M-4 8.5Q-1.2 9.6 1.6 8.5", INK, 0.55)
        + placed(mirrored(moustache), -1.2, 0)
        + placed(mirrored(brow), -0.8, -0.3)
        + king_crown(who)
    )


def queen_hair(who: Sitter) -> str:
    """What falls behind the right shoulder: waves, a plait, a coil under a veil, or ringlets."""
    if who.suit is Suit.HEARTS:
        fall = shape(
            "M0-14C12-15 14.5-6 14 0C14 5 19 7 17.5 13C17 16 21 19 17 23C14 26 8 24 8 18L0 12Z", who.hair
        )
        return fall + line(
            "M12 0C11 7 16 8 14.6 14S18 20 15.5 22M10 8Q12.6 12 11.4 16T13 22", who.strand, 0.5
        )
    if who.suit is Suit.DIAMONDS:
        veil = shape("M0-15C14-15 17-4 21 17Q14 21 0 16Z", IVORY) + line(
            "M15 5L17.5 17M11 8L12.5 18", BRASS, 0.5
        )
        net = line("M9-2.5L16 3M8 2L13 6.5M9 4.5L15-1.5M8 .5L12-3", BRASS_LIGHT, 0.5)
        return veil + disc(11.4, 2, 5, who.hair, 0.75) + net
    cap = shape("M0-14C12-15 14.5-5 13 5L10 16H0Z", who.hair)
    if who.suit is Suit.CLUBS:
        link = shape("M-2.8-2.5Q-4 2 0 3.8Q4 2 2.8-2.5Z", who.hair, 0.6) + line(
            "M-1.8-.5L.6 2.4", who.strand, 0.5
        )
        plait = "".join(
            placed(link, 11.4 + 0.3 * i, 6 + 3.9 * i, scale=1.1 - 0.06 * i) for i in range(4, -1, -1)
        )
        return (
            shape("M12 23L15 29Q12 31 10 28.5Z", who.hair, 0.6)
            + plait
            + disc(12.6, 24.6, 1.4, GOLD, 0.5)
            + cap
        )
    curl = disc(0, 0, 3.7, who.hair, 0.7) + line("M-1.8 .8A2 2 0 1 1 .8 1.8", who.strand, 0.5)
    return cap + "".join(
        placed(curl, x, y) for x, y in ((13, 16), (15, 10.5), (9, 11), (14.5, 4.5), (13, -1.5))
    )


def queen_head(who: Sitter) -> str:
    fringe = "M-2-9C-4-5-8-4-9.4 2C-14-8-8-14.5 0-14.5S14-8 9.8 3C8-4 1-4.5-2-9Z"
    petal = shape("M0 1C-4-2-3-5 0-8C3-5 4-2 0 1Z", GOLD, 0.6) + disc(0, -8.4, 1.15, IVORY, 0.5)
    sides = placed(petal, 7.4, -11.6, 32, 0.8) + placed(petal, 4.2, -13, 17, 0.9)
    return (
        clipped(mirrored(queen_hair(who)), "M-30-30H30V35H8V15.2L4 12H-4L-8 15.2V35H-30Z", "neckline")
        + visage(who, slender=True)
        + mirrored(line("M4.2 12.4Q5.4 14.4 8 15.2", INK, 0.7))
        + shape(fringe, who.hair, 0.7)
        + line("M0-9.6Q7-7.5 9.4-3.5M-4-9Q-8-7-9.4-4", who.strand, 0.5)
        + line("M1.4-3.1Q3.6-4.4 6-3M-3.2-3.1Q-5-4.2-7-3", mix(who.hair, INK, 0.6), 0.5)
        + wash("M-4 7.7Q-2.4 6.6-1.3 7.3Q-.2 6.6 1.7 7.6Q.6 9.9-1.3 9.9T-4 7.7Z", LACQUER)
        + line("M-4 7.7Q-1.3 8.8 1.7 7.6", "#6b1a1e", 0.4)
        + mirrored(sides + disc(9.6, 7.2, 1.15, BRASS_LIGHT, 0.45))
        + placed(petal, 0, -13, scale=1.2)
        + shape("M-9.6-12.4Q0-16.6 9.6-12.4L9-9.6Q0-13.4-9-9.6Z", BRASS_LIGHT, 0.65)
        + beads("M-7.5-11.6Q0-14.3 7.6-11.6", who.trim, 1.2, 2.54)
        + pip(who.suit, 0, -17.6, 3.8, who.robe)
        + beads("M-4.6 16.2Q0 21 4.9 16", INK, 2.3, 1.85)
        + beads("M-4.6 16.2Q0 21 4.9 16", IVORY, 1.5, 1.85)
    )


def jack_hat(who: Sitter) -> str:
    plume = shape(
        "M0 0C-3-8 3-15 12-13C17-12 19-7 17-3L15.5-6L14-3L12.5-7L10-4L9-7L6.5-3L5.5-5Z", IVORY, 0.65
    )
    plume += line("M1-2C2-9 9-12.5 15-9", BRASS, 0.6)
    if who.suit is Suit.SPADES:
        return (
            placed(plume.replace(IVORY, who.trim), 0, -14, -8, 0.8)
            + shape("M-10.5-8C-11-23 11-23 10.5-8Z", "#bcc7d2")
            + wash("M3-18.4Q10-16 10-8H5Q6-14 3-18.4Z", "#8793a8")
            + line("M-7.4-12Q-7-15.5-4-16.8", IVORY, 1)
            + shape("M-2-10V-19.6Q-.5-21 1-19.6V-10Z", GOLD, 0.55)
            + shape("M-16-5Q-12-11.5 0-11.5T16-5Q0-9-16-5Z", GOLD, 0.7)
        )
    if who.suit is Suit.CLUBS:
        return (
            shape("M-11-8Q-5-20 4-22Q10-18 11.5-7Z", who.robe)
            + placed(plume, 5, -10, -12, 0.85)
            + shape("M-17-6Q-2-10 12-14.5Q14-9 11.6-4.5Q0-8.5-17-6Z", who.trim)
            + jewel(7, -9.6, 1.6, GOLD)
        )
    puff = "M-10-8C-21-10-17-19-4-20C7-21 17-16 11-8Z"
    slashes = line("M-8-11Q-13-13-12-16M-3-12Q-6-15-5-18M3-12Q3-15 1.5-18", GOLD, 1.2)
    if who.suit is Suit.DIAMONDS:
        puff = "M-10-8L-12.5-19Q-1-24 11.5-19L10.5-8Z"
        slashes = "".join(pip(who.suit, x, y, 6, GOLD) for x, y in ((-7, -15.4), (-1, -16.4), (5, -15.8)))
    return (
        shape(puff, who.robe)
        + slashes
        + placed(plume, 7, -9, -14, 0.85)
        + shape("M-11-9.5Q0-13.5 11.4-9L11-5.4Q0-9.6-10.6-6Z", who.trim, 0.7)
        + jewel(7.4, -8.6, 1.9, GOLD)
    )


def jack_head(who: Sitter) -> str:
    bob = shape("M0-10H10C13-5 12.4 1 14 4C16 9 10 12 7 8H0Z", who.hair)
    bob += line("M11-3Q11 3 12.4 5.6Q12.6 8.4 10 8", who.strand, 0.5)
    fringe = "M-10.4 0L-10-9H10L10.6 2Q7.6-1 7-5.6Q4-4.2 1-6L1.4-4.6Q-2-4.4-4-6.4Q-6-5-8-5.4Q-8.4-2-10.4 0Z"
    whiskers = mirrored(wash("M.3 5.9Q3 5.6 6 6Q3.6 8 .3 6.9Z", mix(who.hair, INK, 0.4)))
    return (
        mirrored(bob)
        + visage(who)
        + shape(fringe, who.hair, 0.6)
        + line("M1.4-2.9Q3.6-4 6-2.9M-3.2-2.8Q-5-3.6-7-2.8", mix(who.hair, INK, 0.6), 0.8)
        + line("M-4 8Q-.6 9.8 2.6 7.4", mix(LACQUER, INK, 0.6), 0.65)
        + line("M-2 10.3Q-.8 10.7 .4 10.2", who.shadow, 0.6)
        + (placed(whiskers, -1.2, 0) if who.suit in (Suit.SPADES, Suit.DIAMONDS) else "")
        + jack_hat(who)
    )
