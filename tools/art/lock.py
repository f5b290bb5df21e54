"""The lockpick's padlock, in the parts that the game moves."""

from tools.art import easel
from tools.art.brawl.motifs import STEEL, STEEL_DARK, STEEL_LIGHT, rivet
from tools.art.cards import gust
from tools.art.inks import save_paletted
from tools.art.linework import beads, fade, placed, rounded
from tools.art.palette import BRASS, BRASS_LIGHT, INK, NIGHT, WALNUT_LIGHT
from tools.art.table import BRASS_DARK
from tools.art.town.pen import LINE, clip, flat, form, inked, line, oval, paired, rod, slab

SCALE = 2.5
CHANNELS = (72, 120, 168)


def _channel(x: float) -> str:
    bore = rounded(x - 13, 28, x + 13, 132, 3)
    shade = line(f"M{x - 12} 132V29H{x + 13}", "#000000", 6, 0.45)
    return (
        placed(line(bore, BRASS_LIGHT, 3), 0.5, 0.7)
        + line(bore, LINE, 2)
        + flat(bore, NIGHT)
        + clip(bore, shade)
    )


def _body() -> str:
    case = (
        "M-88 2H88Q92 14 106 14Q118 16 117 34Q110 56 116 84Q121 130 96 150Q76 164 30 162Q12 163 0 168"
        "Q-12 163-30 162Q-76 164-96 150Q-121 130-116 84Q-110 56-117 34Q-118 16-106 14Q-92 14-88 2Z"
    )
    curls = ((9, 93, 62, -80), (6, 91, 104, -95), (5.5, 38, 151, 4))
    scrolls = "".join(
        placed(gust(reach, colour, 0.26), x, y + drop, turn)
        for colour, drop in ((BRASS_LIGHT, 0.9), (BRASS_DARK, 0))
        for reach, x, y, turn in curls
    )
    cutaway = rounded(-72, 18, 72, 140, 9)
    keyhole = "M-2 153A4.4 4.4 0 1 1 2 153L3.4 160H-3.4Z"
    face = (
        fade("brass", (0, "#ecc266"), (0.5, BRASS), (1, "#bd842e"))
        + form(case, "url(#brass)", 4, line(case, BRASS_DARK, 11, 0.7) + line(case, BRASS, 8.5), 2)
        + paired(scrolls + rivet(101, 31, 4.6) + rivet(86, 140, 4.2))
        + beads("M-70 11.5H71", BRASS_DARK, 2.6, 7)
        + placed(line(cutaway, BRASS_LIGHT, 3.4), 0.6, 1)
        + flat(cutaway, "#a4722a")
        + clip(
            cutaway,
            line("".join(f"M{x} 18l-122 122" for x in range(-70, 200, 6)), BRASS_DARK, 1)
            + line("M-72 140V18H72", INK, 8, 0.3),
        )
        + line(cutaway, LINE, 1.6)
        + inked(keyhole, INK, 0.8)
    )
    return placed(face, 120, 0) + "".join(_channel(x) for x in CHANNELS)


def _shackle() -> str:
    bow = "M16 134V75A59 59 0 0 1 134 75V134"
    return (
        rod(bow, STEEL_DARK, 24, 2)
        + placed(line(bow, STEEL, 15), -2, -2)
        + line("M11 120V75A64 64 0 0 1 84 11.6M129 120V80", STEEL_LIGHT, 3.6)
        + line("M4 129.3h24M122 129.3h24", LINE, 1.6)
    )


def _pin() -> str:
    grooves = line("M0 9H18M0 13H18", LINE, 0.9) + line("M5.5 17V35M5.5 3.5v3", STEEL_LIGHT, 2)
    return form("M1 4Q1 1 4 1H14Q17 1 17 4V36Q14 45 9 45Q4 45 1 36Z", STEEL, 3.4, grooves)


def _pick() -> str:
    return (
        form(
            "M9.5 24H14.5L13.8 46L17.5 50L14 54L16 57L12 63.3L11.6 57.6L9.6 54L12.4 50L10.2 47Z",
            STEEL_LIGHT,
            1.6,
            ink=1.1,
        )
        + form(
            "M6 6Q6 1 12 1Q18 1 18 6L16 26H8Z",
            STEEL,
            2.4,
            rod("M5 12l14-2M5 16l14-2M5 20l14-2", WALNUT_LIGHT, 2.4, 0.6),
            1.2,
        )
        + inked(oval(12, 5.4, 1.6), INK, 0.5)
        + form(slab(7, 25, 10, 4), BRASS, 1, ink=1)
    )


def make() -> None:
    for name, drawing, width, height in (
        ("lock_body", _body(), 240, 170),
        ("shackle", _shackle(), 150, 130),
        ("pin", _pin(), 18, 46),
        ("pick", _pick(), 24, 64),
    ):
        # The town's fitted palette keeps the brass smooth, and its names start from the town's folder.
        save_paletted(easel.render(drawing, width, height, SCALE), f"minigames/lockpick/{name}")
