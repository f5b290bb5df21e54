"""The jacks, queens and kings: dress and framing. x runs from the card's middle and y from its top."""

from tools.art.court_faces import GOLD, Sitter, jack_head, jewel, king_head, queen_head
from tools.art.court_regalia import attribute
from tools.art.linework import (
    band,
    beads,
    clipped,
    disc,
    flipped,
    line,
    mirrored,
    mix,
    placed,
    shape,
    wash,
    wheeled,
)
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY, LACQUER, PARCHMENT, SKY
from tools.art.suits import Suit, pip

# The frame steps round the corner indices.
FRAME = (
    "M-24 5H42Q47 5 47 10V93Q47 97 43 97H34Q28 97 28 103V137Q28 141 24 141"
    "H-42Q-47 141-47 136V53Q-47 49-43 49H-34Q-28 49-28 43V9Q-28 5-24 5Z"
)
# The sash hides the join between the two halves of a figure.
SASH = "M-48 69C-26 60-16 68 0 73S26 86 48 77"
HEAD_X, HEAD_Y = -4, 33.5


def sitter(rank: str, suit: Suit, ink: str) -> Sitter:
    fair, warm, olive, brown = "#fadcbc", "#f2c79d", "#e0ac7c", "#bd8458"
    colouring = {
        "king": ((fair, "#c9702f"), (olive, "#43302c"), (warm, "#8a5a36"), (fair, "#e4e2e0")),
        "queen": ((fair, "#e9b552"), (warm, "#8f4426"), (fair, "#c45f2c"), (brown, "#2e2635")),
        "jack": ((warm, "#7d4a2a"), (fair, "#dfa548"), (brown, "#33272b"), (warm, "#3d2f33")),
    }
    skin, hair = colouring[rank][list(Suit).index(suit)]
    # The robe carries the suit's colour, so that a court reads as red or black like any other card.
    robe = {Suit.SPADES: "#2f3c72", Suit.CLUBS: "#34404f"}[suit] if ink == INK else ink
    trim = {Suit.HEARTS: "#34447f", Suit.DIAMONDS: "#23806a", Suit.CLUBS: "#2f8f6f", Suit.SPADES: LACQUER}[
        suit
    ]
    return Sitter(suit, skin, hair, robe, trim if ink == suit.ink else "#c9772b")


def brocade(d: str, who: Sitter, name: str) -> str:
    sprigs = "".join(
        pip(who.suit, x + 3.5 * (row % 2), 47 + 5.5 * row, 3.2, mix(who.robe, BRASS_LIGHT, 0.7))
        for row in range(7)
        for x in range(-49, 49, 7)
    )
    return wash(d, who.robe) + clipped(sprigs, d, name) + line(d, INK, 0.8)


def king_dress(who: Sitter) -> str:
    tail = wash("M0-1.6Q1.5 1 0 2Q-1.5 1 0-1.6Z", INK)
    stole = shape("M6 44Q18 43 27 50Q28 56 22 58Q14 61 14 86H6Q9 62 6 44Z", IVORY)
    stole += "".join(
        placed(tail, x, y) for x, y in ((22, 52), (16, 50), (17, 56), (11.5, 59), (11, 67), (10.5, 75))
    )
    return (
        brocade("M-42 86C-42 56-32 48-10 46H10C32 48 42 56 42 86Z", who, "robe")
        + shape("M-9 46H9V86H-9Z", who.trim)
        + line("M-8 60L0 64L8 60M-8 64L0 68L8 64", GOLD, 1.2)
        + mirrored(stole)
    )


def queen_dress(who: Sitter) -> str:
    puff = "M14 53C20 45 34 49 35.5 59Q36 63 36 65L42 86H12Z"
    sleeve = brocade(puff, who, "sleeve") + band("M17 68Q27 68 35.5 64.5", GOLD, 1.8)
    lace = beads("M14.5 52Q11 61 0 61", INK, 3.8, 2.7) + beads("M14.5 52Q11 61 0 61", IVORY, 2.8, 2.7)
    return (
        mirrored(sleeve)
        + shape("M-14 86L-18 51L-6 49H6L18 51L14 86Z", who.trim)
        + mirrored(line("M15.5 56L12.4 84", GOLD, 1))
        + shape("M-7 58H7L3 80H-3Z", IVORY, 0.6)
        + line("M-5 63L4 67L-3 70M5 63L-4 67L3 70", who.robe, 0.6)
        + mirrored(lace)
        + shape("M-13 50.5Q-4.4 49.6-4.4 46H4.4Q4.4 49.6 13 50.5Q10 59 0 59T-13 50.5Z", who.skin, 0.6)
        + band("M-13 51Q-10 59 0 59T13 51", GOLD, 1.4)
        + jewel(0, 59.5, 2.1, who.robe)
    )


def jack_dress(who: Sitter) -> str:
    sleeve = shape("M16 51C28 45 39 54 38 66L40 86H14Z", who.robe)
    sleeve += shape("M23 52Q29 58 27 72Q23 61 23 52ZM29 53Q36 58 35 71Q32 60 29 53Z", GOLD, 0.5)
    return (
        mirrored(sleeve)
        + brocade("M-18 86L-21 50L-6 46H6L21 50L18 86Z", who, "robe")
        + mirrored(band("M20 50.5Q17 62 18 84", GOLD, 2.2))
        + band("M0 52V80", who.trim, 4)
        + beads("M0 58V80", BRASS_LIGHT, 2, 3.6)
    )


def hand(who: Sitter) -> str:
    """A fist closed on an upright shaft at the origin, with its cuff and forearm."""
    fingers = "".join(
        line(f"M{left} {y}H3", INK, 3) + line(f"M{left} {y}H3", who.skin, 1.9)
        for left, y in ((-1.2, 3.6), (-2, 1.5), (-2.4, -0.6), (-2, -2.7))
    )
    return (
        shape("M2 6L9 0Q18 6 19 28H4Z", mix(who.robe, INK, 0.22))
        + shape("M0-4Q6-5 7.4 0L9 4L4 7.5L0 4.5Z", who.skin, 0.6)
        + shape("M-3.6-1Q-5.4-5.6-1-5.6L3.5-4Z", who.skin, 0.6)
        + fingers
        + wash("M2.4-3.7Q6-4 7 0L8 4L4 6.5L2.4 4.4Z", who.skin)
        + band("M3.4 8Q8 7 9.8 2.4", IVORY, 2.4)
    )


def backdrop(rank: str) -> str:
    """Each rank has its own sky, which tells them apart when the card is small."""
    if rank == "king":
        rays = wheeled(wash("M0 0L-5-70H5Z", mix(PARCHMENT, BRASS, 0.5)), 22)
        return wash(FRAME, mix(PARCHMENT, BRASS, 0.22)) + placed(rays, HEAD_X, HEAD_Y)
    if rank == "queen":
        halo = (
            wheeled(disc(0, -21, 3.6, IVORY), 20)
            + disc(0, 0, 21, IVORY)
            + wheeled(disc(0, -21.6, 0.7, BRASS), 20)
        )
        return wash(FRAME, "#efcdbd") + placed(halo, HEAD_X, HEAD_Y - 2)
    stripes = "".join(line(f"M{x} 0l-90 90", mix(SKY, IVORY, 0.78), 3) for x in range(-30, 140, 9))
    return wash(FRAME, mix(SKY, IVORY, 0.62)) + stripes


def court(rank: str, suit: Suit, ink: str) -> str:
    who = sitter(rank, suit, ink)
    dress, draw_head = {
        "king": (king_dress, king_head), "queen": (queen_dress, queen_head), "jack": (jack_dress, jack_head),
    }[rank]  # fmt: skip
    head = draw_head(who)
    if rank == "jack":
        head += mirrored(shape("M0 18.5L5 12.5L11.5 15L7 22Z", IVORY, 0.65))
    elif suit in (Suit.HEARTS, Suit.CLUBS):
        head = flipped(head)
    figure = (
        backdrop(rank)
        + placed(dress(who), HEAD_X, 0)
        + placed(head, HEAD_X, HEAD_Y, scale=1.08)
        + placed(attribute(rank, who) + hand(who), 31, 57, 4)
    )
    half = clipped(figure, SASH + "V0H-48Z", "half")
    sash = band(SASH, GOLD, 6) + line(SASH, INK, 3.6) + line(SASH, who.trim, 2.8)
    sash += wheeled(beads("M0 73C16 78 26 86 48 77", IVORY, 1.3, 3.2), 2, 0, 73)
    clasp = (
        wheeled(disc(0, -4.4, 2, GOLD, 0.55), 8)
        + disc(0, 0, 4.2, BRASS_LIGHT, 0.5)
        + disc(0, 0, 2.6, who.robe, 0.5)
    )
    # Referring to the half keeps its clip paths' names unique.
    halves = f'<g id="figure">{half}</g><use href="#figure" transform="rotate(180 0 73)"/>'
    return placed(
        clipped(halves + sash + placed(clasp, 0, 73), FRAME, "frame") + line(FRAME, INK, 0.8), 52, 0
    )
