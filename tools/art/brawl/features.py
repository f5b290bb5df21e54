"""The parts of a face, for a head about 54 units wide whose eyes are level with the origin."""

from tools.art.linework import mix, placed
from tools.art.palette import INK, IVORY
from tools.art.town.folk import BLUSH
from tools.art.town.pen import LINE, clip, dark, flat, form, halo, inked, line, oval, paired
from tools.art.woodcut import cut


def shaded(skin: str) -> str:
    return mix(skin, "#9c4636", 0.3)


def eye(x: float, iris: str, skin: str, gaze: float = 0, lid: float = 0, slant: float = 0) -> str:
    """`lid` lowers the eyelid by that many units, and `slant` drops its right end."""
    white = "M-6.6 1C-6-7.6 6-7.6 6.6 1C4.6 6.2-4.6 6.2-6.6 1Z"
    ball = flat(oval(gaze, 0, 4.1, 4.5), iris) + flat(oval(gaze, 0, 2.5, 2.9), INK)
    ball += flat(oval(gaze - 1.5, -1.8 + lid * 0.45, 1.25), "#ffffff")
    if lid:
        edge = f"M-8 {lid - 5 - slant}Q0 {lid - 7} 8 {lid - 5 + slant}"
        ball += flat(edge + "V-9H-8Z", shaded(skin)) + line(edge, LINE, 1.7)
    lashes = "" if lid else line("M-6.8 1C-6-7.6 6-7.6 6.8 1", LINE, 1.7)
    return placed(flat(white, IVORY) + clip(white, ball) + line(white, LINE, 0.8) + lashes, x, 0)


def squeezed_eyes(x: float, brow: str, weight: float = 2.6) -> str:
    """Eyes shut tight, under brows that rise in the middle."""
    lids = line(f"M{x + 6} -3.6L{x - 5} 0.6L{x + 6} 4", LINE, 2.3)
    return paired(lids + cut(f"{x - 7},-11 {x},-8 {x + 8},-7", weight, brow, 0.35))


def grimace(y: float, half: float = 10) -> str:
    outline = f"M{-half} 1Q{-half} -4.5 0-3.5Q{half} -4.5 {half} 1Q{half} 6 0 4Q{-half} 6 {-half} 1Z"
    teeth = line(f"M{-half} 0.6H{half}M-5-5V6M0-5V6M5-5V6", LINE, 0.7)
    return placed(flat(outline, IVORY) + clip(outline, teeth) + line(outline, LINE, 1.4), 0, y, -4)


def ears(x: float, skin: str, size: float = 1) -> str:
    ear = inked(oval(0, 0, 5, 6.5), skin, 1.2) + line("M0 2.5Q3.5-1 .5-3", shaded(skin), 1.3)
    return paired(placed(ear, x, 4, 12, size))


def cheeks(x: float, y: float, opacity: float = 0.7) -> str:
    return paired(halo(oval(x, y, 8.5, 6.5), BLUSH, opacity))


def neck(half: float, skin: str) -> str:
    column = f"M{-half} 15V38Q0 56 {half} 38V15Z"
    return form(column, skin, 1, flat(oval(0, 22, 26, 15), shaded(skin)))


def grin(outline: str, teeth: str, tongue: str = "") -> str:
    inside = (flat(tongue, "#e8776c") if tongue else "") + inked(teeth, IVORY, 0.6)
    return flat(outline, "#6d2229") + clip(outline, inside) + line(outline, LINE, 1.2)


def shoulders(half: float, cloth: str, inside: str = "") -> str:
    outline = f"M-13 30Q{-half + 6} 36 {-half + 3} 48L{-half - 3} 80H{half + 3}L{half - 3} 48"
    folds = paired(line(f"M{half - 14} 52q-2 8 0 18", dark(cloth, 0.5), 1.1))
    return form(f"{outline}Q{half - 6} 36 13 30Z", cloth, 4, folds + inside)


def spectacle(x: float, radius: float, metal: str) -> str:
    rim = oval(x, 0, radius)
    glint = line(f"M{x + radius * 0.15} {radius * 0.68}l{radius * 0.5} {-radius * 0.5}", "#ffffff", 1.1, 0.8)
    return flat(rim, "#d8f0f6", 0.25) + glint + line(rim, LINE, 3) + line(rim, metal, 1.5)
