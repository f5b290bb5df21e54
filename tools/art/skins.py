"""The nine-patch skins: buttons, the parchment, the panel and the plaque.

Whatever lies between the corners varies only across the direction in which it is stretched.
"""

from tools.art import easel
from tools.art.linework import clipped, disc, fade, line, mirrored, mix, rounded, shape, wash, wheeled
from tools.art.palette import (
    BRASS,
    BRASS_LIGHT,
    INDIGO,
    INK,
    IVORY,
    LACQUER,
    NIGHT,
    PARCHMENT,
    WALNUT,
    WALNUT_LIGHT,
)

BRASS_DARK = "#96672a"
METAL = fade("metal", (0, BRASS_LIGHT), (0.3, BRASS), (1, mix(BRASS, BRASS_DARK, 0.45)))
# Name, the face's top and bottom, its edge and its lip. Tops stay dark enough for ivory text under hover.
BUTTONS = (
    ("back", "#623b23", "#41261a", "url(#metal)", "#2c1a14"),
    ("hit", "#18694f", "#0f4f40", "url(#metal)", "#09302b"),
    ("stand", "#ad2e29", "#862123", "url(#metal)", "#4f151b"),
    ("newRound", "#f6d27c", "#dca53f", "#fbe7b0", "#8d5c20"),
)


def button(top: str, bottom: str, edge: str, lip: str, pressed: bool) -> str:
    drop, shade = (3, 0.2) if pressed else (0, 0)
    cap = rounded(2, 2 + drop, 94, 42 + drop, 9.5)
    face = rounded(2.7, 2.7 + drop, 93.3, 41.3 + drop, 8.8)
    gloss = line(rounded(3, 4.2 + drop, 93, 60, 9), INK if pressed else IVORY, 1.6)
    gloss += line(rounded(3, -20, 93, 40 + drop, 9), INK, 1.4)
    return (
        METAL
        + fade("face", (0.1, mix(top, mix(lip, INK, 0.2), shade)), (0.9, mix(bottom, lip, shade)))
        + shape(rounded(0.7, 0.7 + drop, 95.3, 47.3, 10.8), lip, 1.4)
        + wash(cap, "url(#face)")
        + f'<g opacity="0.17">{clipped(gloss, face, "cap")}</g>'
        + line(rounded(2.1, 2.1 + drop, 93.9, 42.1 + drop, 9.4), edge, 1.5)
    )


def inner_rule(ink: str) -> str:
    sides = line("M32 10H160M32 182H160M10 32V160M182 32V160", ink, 0.9)
    return sides + wheeled(mirrored(fleuron(ink, LACQUER), 96), 2, 96, 96)


def fleuron(ink: str, jewel: str) -> str:
    """The top left corner of an inner rule that runs 10 units in from the edge."""
    arm = line("M32 10H29C24 10 23 15.5 26.5 15.8C29 16 29.5 13 27.5 12.8", ink, 0.9)
    arm += wash("M15 11Q19 7.5 24 10Q20 13.5 15 11Z", ink) + disc(33, 13.5, 0.9, ink)
    jewel = shape("M12 8.2L15.8 12L12 15.8L8.2 12Z", jewel, 0.8, ink)
    return arm + f'<g transform="matrix(0 1 1 0 0 0)">{arm}</g>' + jewel


def parchment() -> str:
    sheet = rounded(0.8, 0.8, 191.2, 191.2, 10)
    toast = '<filter id="toast"><feGaussianBlur stdDeviation="6"/></filter>'
    toast += f'<g filter="url(#toast)">{line(sheet, "#d3ad6b", 13)}</g>'
    return (
        wash(sheet, PARCHMENT)
        + clipped(toast, sheet, "sheet")
        + line(rounded(2.3, 2.3, 189.7, 189.7, 8.5), mix(PARCHMENT, IVORY, 0.3), 0.9)
        + line(sheet, WALNUT, 1.6)
        + inner_rule(WALNUT_LIGHT)
    )


def panel() -> str:
    return (
        fade(
            "lacquer",
            (0, mix(NIGHT, INDIGO, 0.75)),
            (0.2, mix(NIGHT, INDIGO, 0.3)),
            (0.8, mix(NIGHT, INDIGO, 0.3)),
            (1, NIGHT),
        )
        + wash(rounded(2, 2, 190, 190, 10), "url(#lacquer)", 0.96)
        + line(rounded(2.4, 2.4, 189.6, 189.6, 10), INK, 4.8)
        + line(rounded(2.4, 2.4, 189.6, 189.6, 10), BRASS_DARK, 2.6)
        + line(rounded(2.3, 2.1, 189.7, 189.3, 10), BRASS, 1.7)
        + line(rounded(2.1, 1.7, 189.9, 188.9, 10), BRASS_LIGHT, 0.5)
        + inner_rule(mix(BRASS, INDIGO, 0.25))
    )


def plaque() -> str:
    return (
        METAL
        + fade("lacquer", (0, mix(NIGHT, INDIGO, 0.55)), (0.5, NIGHT), (1, mix(NIGHT, INK, 0.6)))
        + shape(rounded(0.5, 0.5, 95.5, 39.5, 17.5), "url(#lacquer)", 1)
        + line(rounded(2, 2, 94, 38, 16), "url(#metal)", 1.1)
    )


def make() -> None:
    for name, top, bottom, edge, lip in BUTTONS:
        for state in ("up", "down"):
            skin = button(top, bottom, edge, lip, pressed=state == "down")
            easel.save(easel.render(skin, 96, 48), f"Buttons/{name}_{state}_btn.png")
    easel.save(easel.render(parchment(), 192, 192), "ui/parchment.png")
    easel.save(easel.render(panel(), 192, 192), "ui/panel.png")
    easel.save(easel.render(plaque(), 96, 40), "ui/plaque.png")
