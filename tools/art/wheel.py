"""The Wheel of Fortune's rim, stand and small parts. The game draws the slices under the rim."""

from tools.art.easel import render
from tools.art.inks import save_paletted
from tools.art.linework import (
    band,
    beads,
    disc,
    fade,
    line,
    mirrored,
    mix,
    placed,
    rounded,
    shape,
    wash,
    wheeled,
)
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY, LACQUER, WALNUT, WALNUT_LIGHT
from tools.art.town.pen import blur, oval

ETCH, GOLD, WINE = "#8a5a1c", "#fbc94e", "#6e1a22"
STAR = "M0-1L.26-.36L.95-.31L.42 .14L.59 .81L0 .44L-.59 .81L-.42 .14L-.95-.31L-.26-.36Z"


def _glow(name: str, colour: str, *stops: tuple[float, float]) -> str:
    """A round fade of one colour; each stop is a share of the radius, and an opacity."""
    parts = "".join(f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{a}"/>' for at, a in stops)
    return f'<radialGradient id="{name}">{parts}</radialGradient>'


def _save(name: str, frames: list[str], width: int, height: int, scale: float = 3) -> None:
    """Write a sheet of one row. Each frame is drawn about (0, 0)."""
    fades = fade("brass", (0, "#fdeeb4"), (0.45, "#e5b24c"), (1, "#a8701f"))
    fades += fade("lacquer", (0, "#d4453a"), (1, "#8a2026"))
    row = "".join(placed(frame, (place + 0.5) * width, height / 2) for place, frame in enumerate(frames))
    save_paletted(render(fades + row, width * len(frames), height, scale), f"minigames/wheel/{name}")


def _star(size: float, fill: str) -> str:
    return placed(wash(STAR, fill), 0, 0, scale=size)


def rim() -> str:
    shade = _glow("shade", INK, (0.2, 0.6), (0.34, 0.22), (0.6, 0), (0.88, 0), (1, 0.45))
    scroll = mirrored(line("M5-256q5-6 10-2q3 4-2 5", BRASS, 1.3)) + wash("M0-262l3.5 6l-3.5 6l-3.5-6Z", GOLD)
    petal = shape("M0-40Q-13-52 0-66Q13-52 0-40Z", BRASS, 1.4) + wash("M0-42Q-10-52 0-63.5Z", BRASS_LIGHT)
    return (
        shade
        + disc(0, 0, 234, "url(#shade)")
        + disc(0, 0, 255, "none", 49, INK)
        + disc(0, 0, 256, "none", 34, "url(#lacquer)")
        + disc(0, 0, 270, "none", 3, WINE)
        + disc(0, 0, 274.5, "none", 6.5, "url(#brass)")
        + disc(0, 0, 240.5, "none", 3, WINE)
        + disc(0, 0, 236, "none", 7.5, "url(#brass)")
        + beads(oval(0, 0, 236), ETCH, 2.2, 7.72)
        + placed(wheeled(scroll, 24), 0, 0, 7.5)
        + wheeled(petal, 16)
        + disc(0, 0, 48, "url(#brass)", 2)
        + beads(oval(0, 0, 42.5), ETCH, 3, 8.33)
        + disc(0, 0, 37, "url(#lacquer)", 1.6)
        + placed(_star(29, WINE), 0, 4)
        + placed(_star(28, GOLD) + wheeled(wash("M0 0V-28L7.3-10Z", "#c98a28"), 5), 0, 1)
    )


def stand() -> str:
    leg = shape("M30-72H84L150 40H96Z", WALNUT_LIGHT, 2) + wash("M70-71H83L148 39H135Z", WALNUT, 0.6)
    leg += line("M48-60L106 36", BRASS, 2) + shape("M84 20H139L150 40H96Z", "url(#brass)", 1.6)
    stars = "".join(placed(_star(7, GOLD), x, 52) for x in range(-150, 151, 50))
    return (
        blur(wash(oval(0, 63, 188, 4), "black", 0.6), 2)
        + shape("M-15-72H15V40H-15Z", WALNUT, 2)
        + mirrored(leg)
        + shape(rounded(-176, 38, 176, 65, 3), "url(#lacquer)", 2)
        + stars
        + shape(rounded(-182, 34, 182, 42, 3), "url(#brass)", 1.6)
        + shape(rounded(-186, 61, 186, 68, 3), "url(#brass)", 1.6)
    )


def ribbon() -> str:
    tail = shape("M150-22H220L200 14L220 50H150Z", "#8a2026", 2.5) + shape("M150 50V26H178Z", "#45101a", 2)
    return (
        mirrored(tail)
        + shape(rounded(-178, -50, 178, 28, 4), "url(#lacquer)", 2.5)
        + line("M-175-43H175M-175 21H175", GOLD, 2.5)
    )


def crown() -> str:
    points = "M-19 12L-23-12L-11-1L0-18L11-1L23-12L19 12Z"
    return (
        shape("M-18 4C-22-20 22-20 18 4Z", LACQUER, 2)
        + shape(points, "#fff1b8", 2.2)
        + wash("M0-15.5L10.7 .8L21.3-8.8L18 11H0Z", GOLD)
        + shape(rounded(-20, 11, 20, 20, 2.5), LACQUER, 2.2)
        + "".join(disc(x, 15.5, 1.9, IVORY) for x in (-12, 0, 12))
        + shape("M0-3l4 5.5l-4 5.5l-4-5.5Z", "#2a7fd0", 1.2)
        + "".join(disc(x, y, 3.6, IVORY, 1.8) for x, y in ((-22.5, -13), (0, -20), (22.5, -13)))
    )


def gem() -> str:
    outline = "M-13-17H13L24-4L0 23L-24-4Z"
    return (
        wash(outline, "#7fd4f0")
        + wash("M-13-17L-9-4H-24ZM0-17L9-4H-9Z", "#e4f8fc")
        + wash("M-24-4H-9L0 23ZM13-17L24-4H9Z", "#4aa9e2")
        + wash("M24-4H9L0 23Z", "#2a74c4")
        + line("M-24-4H24M-9-4L0 23L9-4", "#1f4788", 0.9)
        + line(outline, INK, 2.2)
    )


def coins() -> str:
    coin = disc(0, 0, 15, GOLD, 2.2) + disc(0, 0, 10.8, "#e5a132", 1, ETCH) + _star(8.5, "#fff1b8")
    return placed(coin, 8, -8) + placed(coin, -8, 8)


def arrow() -> str:
    turn = "M-24-8L-7-23V-13.5H4A17.5 17.5 0 0 1 4 21.5H-14V10.5H4A6.5 6.5 0 0 0 4-2.5H-7V7Z"
    return shape(turn, IVORY, 2.2) + line("M-11.5 18.6H4A14.6 14.6 0 0 0 18.6 4", "#b9dcc2", 3)


def cloud() -> str:
    puffs = "M-12 5A7 7 0 0 1-11-9A10 10 0 0 1 8-10A7.6 7.6 0 0 1 12 5Z"
    return wash(puffs, "#8391bf") + line("M-8 10l-2 6M1 10l-2 6M10 10l-2 6", "#8391bf", 2.2)


def bulb(is_lit: bool) -> str:
    socket = disc(0, 0, 11, "url(#brass)", 1.3)
    if not is_lit:
        return socket + disc(0, 0, 7.6, "#6b4630", 1, ETCH) + disc(-2.4, -2.6, 1.8, "#b08a66")
    halo = _glow("halo", "#ffd873", (0.3, 0.95), (0.6, 0.35), (1, 0)) + disc(0, 0, 22, "url(#halo)")
    return socket + halo + disc(0, 0, 8, "#fff0b0") + disc(-0.5, -0.5, 5.6, "white")


def peg() -> str:
    return wash(oval(1, 2.5, 7), INK, 0.45) + disc(0, 0, 6, "url(#brass)", 1.4) + disc(-1.6, -1.8, 1.7, IVORY)


def pointer(bend: float) -> str:
    tongue = "M0 56L-23-12L-8-7L0-22L8-7L23-12Z"
    shadow = blur(placed(wash(tongue, "black", 0.55), 2, 4, bend), 2)
    body = (
        band(tongue, BRASS, 4)
        + shape(tongue, IVORY, 1)
        + wash("M0 54L22-11L7.7-6.3L0-20Z", mix(IVORY, ETCH, 0.3))
    )
    cap = disc(0, 2, 5.5, "url(#brass)", 1.4)
    return placed(shadow + placed(body, 0, 0, bend) + cap, 0, -24)


def make() -> None:
    _save("rim", [rim()], 560, 560, 2)
    _save("stand", [stand()], 400, 144, 2)
    _save("ribbon", [ribbon()], 448, 112, 2)
    _save("symbols", [crown(), gem(), coins(), arrow(), cloud()], 56, 56)
    _save("studs", [bulb(is_lit=False), bulb(is_lit=True), peg()], 45, 45)
    _save("pointer", [pointer(9 * step) for step in range(5)], 112, 112, 2)
