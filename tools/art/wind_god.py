"""The god of wind who is embroidered on the Blackjack table. He is drawn at two units to a layout unit."""

import numpy as np

from tools.art import winds
from tools.art.palette import BRASS, BRASS_LIGHT, INDIGO, INK, IVORY, JADE, LACQUER
from tools.art.woodcut import Dye, beside, block, cut, lock, ribbon, spine, swell, trace

SKIN, SKIN_SHADE, SKIN_LIGHT, BLUSH = "#e6b878", "#c98c54", "#f6d9a2", "#dc8460"
ROBE, ROBE_SHADE = "#374c7c", "#243158"
SILK, SILK_SHADE = "#ab3c30", "#762a28"
HAIR = Dye("#f6edd4", "#cfc7ac", "#9c9378")
UNDER_HAIR = Dye("#c9cbb4", "#9aa99a", "#6f8578")
NEAR_CLOUD = Dye("#bcd6bd", "#7fb29c", "#9cc4ac", "#12302f")
MID_CLOUD = Dye("#5ba58c", "#3a836f", "#4b957e", "#12302f")

HEAD = 'transform="translate(318 282) rotate(-4) scale(1.04)"'
MOODS = ("pleased", "sour")
# The part of the table, in layout units, that a mood's picture covers. It is the same in the pixel look.
FACE_BOX = (160, 124, 72, 64)


def embroidery(mood: str = "calm") -> str:
    """The god and his breath, in layout coordinates."""
    figure = (
        _scarf()
        + _robe()
        + f"<g {HEAD}>{_mane()}</g>"
        + winds.cloud(420, 680, 0.84, MID_CLOUD)
        + f"<g {HEAD}>{_beard()}{_face(mood)}{_forelocks()}{_features(mood)}{_whiskers(mood)}</g>"
        + _sleeve()
        + _fan()
        + _hand()
        + winds.cloud(176, 716, 0.84, MID_CLOUD, -1)
        + winds.cloud(300, 726, 1.18, NEAR_CLOUD)
    )
    # Small and in the corner, he is clear of the popups, the coach and the split hands.
    return (
        _couching()
        + '<g transform="translate(76 58) scale(.44)">'
        + f'<g transform="translate(100 90) scale(.5)">{_halo()}<g filter="url(#couching)">{figure}</g></g>'
        + f"{winds.breath()}</g>"
    )


def _couching() -> str:
    """A filter that lays a brass cord round a silhouette and lifts it off the cloth."""
    return (
        '<filter id="couching" color-interpolation-filters="sRGB">'
        '<feGaussianBlur in="SourceAlpha" stdDeviation="2"/>'
        '<feComponentTransfer result="grown"><feFuncA type="linear" slope="9" intercept="-.5"/>'
        f'</feComponentTransfer><feFlood flood-color="{BRASS}"/><feComposite in2="grown" operator="in"/>'
        '<feDropShadow dy="3" dx="0" stdDeviation="2.5" flood-color="#041a18" flood-opacity=".6"/>'
        '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
    )


def _halo() -> str:
    """Rays on a dark ground, whose edge is hidden under the scarf."""
    ground = spine(
        "170,480 92,420 62,320 78,230 104,150 190,72 310,54 420,88 478,140 492,230 446,320 400,420"
    )
    rays = "".join(
        f'<path transform="rotate({turn})" d="M0-110l3.5-{92 - turn % 12 * 3}h-7Z"/>'
        for turn in range(0, 360, 6)
    )
    rays = f'<g transform="translate(282 258)" fill="{BRASS}" opacity=".3">{rays}</g>'
    return block(trace(ground), "#0d3f3c") + rays


def _silk(through: str, width: float, fill: str, belly: float = 0.5) -> str:
    line = spine(through)
    widths = swell(line, width, belly)
    count = len(line)
    folds = "".join(
        cut(beside(line, widths * side)[int(count * start) : int(count * end)], 2.6, "#541519")
        for side, start, end in (
            (0.16, 0.02, 0.4),
            (-0.1, 0.05, 0.28),
            (0.14, 0.58, 0.98),
            (-0.12, 0.72, 0.96),
        )
    )
    return (
        block(ribbon(line, widths), fill)
        + block(ribbon(line, widths, 0.45, 1), SILK_SHADE)
        + block(ribbon(line, widths, -1, -0.72), BRASS)
        + f'<path d="{trace(beside(line, widths * -0.24)[count // 6 : -count // 6])}" fill="none" '
        f'stroke="{BRASS_LIGHT}" stroke-width="3" stroke-dasharray="0 9" stroke-linecap="round"/>'
        + folds
        + block(ribbon(line, widths), "none", 3.4)
    )


def _scarf() -> str:
    return (
        _silk("488,160 492,230 446,320 400,420", 34, SILK_SHADE)
        + _silk("170,480 92,420 62,320 80,220", 40, SILK_SHADE)
        + _silk("72,270 100,150 190,72 310,54 420,88 478,140 497,210", 56, SILK)
    )


def _robe() -> str:
    body = "M250 370C190 378 140 400 122 460L150 700H470C506 620 500 540 476 470 458 420 420 395 370 380Z"
    return (
        block(body, ROBE, 4)
        + block("M380 400C450 470 470 600 420 700H330C300 600 240 520 230 400Z", ROBE_SHADE)
        + block("M226 376C232 500 290 610 350 690L374 670C310 590 260 490 252 376Z", BRASS, 3.4)
        + block("M239 376C246 495 300 600 362 680", "none", 2.4, ink=SILK_SHADE)
        + cut("470,520 474,590 456,660", 4)
        + "".join(_brocade(x, y) for x, y in ((192, 408), (274, 640)))
    )


def _brocade(x: float, y: float) -> str:
    return f'<g transform="translate({x} {y}) scale(.5)">{winds.crest()}</g>'


def _sleeve() -> str:
    sleeve = "M130 446C96 480 66 540 60 600 56 660 96 700 196 690L180 578 160 560Z"
    return (
        block(sleeve, ROBE, 4)
        + block("M64 630C90 676 130 676 164 660L178 690C110 696 70 676 64 630Z", ROBE_SHADE)
        + cut("82,566 108,592 156,598", 4)
        + cut("68,600 96,648 150,656", 4)
        + _brocade(122, 624)
        + block("M172 574C148 600 150 660 178 698L204 690C222 650 216 596 192 574Z", BRASS, 3.5)
        + block("M188 582C168 606 170 654 194 684 212 650 208 606 188 582Z", "#541519", 3)
    )


def _hand() -> str:
    fingers = "".join(
        f'<path d="M{x} {y}h{length}a7.5 7.5 0 0 1 0 15h{-length}" fill="{SKIN}" stroke="{INK}" '
        'stroke-width="2.8" stroke-linecap="round"/>'
        for x, y, length in ((6, 20, 14), (5, 7, 21), (4, -6, 25), (4, -19, 23))
    )
    return (
        '<g transform="translate(222 588) rotate(-24) scale(1.12)">'
        + block("M-42-2C-30-4-22-20-6-22L16-18 18 32C0 40-18 34-28 28L-50 32Q-52 12-42-2Z", SKIN, 3.2)
        + block("M-49 22-26 17Q-12 28 4 26V34Q-14 35-28 26L-49 30Z", SKIN_SHADE)
        + fingers
        + block("M-22-13C-16-28-2-36 14-34 24-32 24-20 14-19 4-19 0-14-4-8", SKIN, 3)
        + "</g>"
    )


def _fan() -> str:
    turns = np.radians(np.linspace(-150, -30, 13))
    outer, inner = 140 * np.exp(1j * turns), 62 * np.exp(1j * turns)
    parts = [block(trace(np.array([0, tip])), "none", 7) for tip in inner[::2]]
    parts += [block(trace(np.array([0, tip])), "none", 3.4, ink=BRASS) for tip in inner[::2]]
    for i in range(12):
        pleat = np.array([inner[i], outer[i], outer[i + 1], inner[i + 1]])
        parts.append(block(trace(pleat) + "Z", (BRASS_LIGHT, "#e2b75e")[i % 2]))
    parts.append(block(trace(outer * 0.96), "none", 9, ink=SILK))
    parts.append(block(trace(np.concatenate([outer, inner[::-1]])) + "Z", "none", 3.4))
    for i, pip in enumerate(winds.PIPS):
        parts.append(
            f'<g transform="rotate({i * 29 - 43.5}) translate(0 -100) scale(1.5)">'
            f"{block(pip, (INDIGO, LACQUER)[i % 2])}</g>"
        )
    return f'<g transform="translate(216 566) rotate(-36) scale(.94)">{"".join(parts)}</g>'


def _mane() -> str:
    under = (
        ("-50,50 -100,88 -140,84 -172,96", 0, 44),
        ("-55,30 -115,62 -160,52 -200,56", 0, 46),
        ("-50,-16 -115,-6 -165,-32 -226,-34", 0, 52),
        ("-40,-64 -100,-80 -146,-116 -204,-130", 0, 52),
        ("10,-110 -36,-150 -76,-174 -116,-206", 0, 42),
    )
    over = (
        ("-58,34 -100,62 -130,62 -156,66", -14, 34),
        ("-55,6 -110,26 -156,10 -192,12", -19, 46),
        ("-50,-44 -106,-42 -146,-66 -186,-72", -19, 48),
        ("-20,-90 -72,-106 -108,-138 -146,-152", -17, 48),
    )
    mass = block("M20-130-50-146-130-110-156-50-160 30-120 84-40 90Z", UNDER_HAIR.shade)
    return mass + _locks(under, UNDER_HAIR) + _locks(over, HAIR)


def _locks(locks: tuple[tuple[str, float, float], ...], dye: Dye) -> str:
    return "".join(lock(spine(through, curl), width, dye) for through, curl, width in locks)


def _forelocks() -> str:
    """The hair that grows over the crown, and the circlet that holds it."""
    locks = (
        ("76,-76 70,-128 30,-160 -14,-166 -50,-190", 0, 36),
        ("52,-88 30,-128 -16,-142 -52,-154 -76,-172", 0, 38),
        ("14,-90 -24,-116 -66,-116 -104,-128", 0, 34),
        ("-24,-78 -62,-88 -98,-78 -134,-90", 0, 32),
    )
    return (
        block("M-74-60C-70-140 60-150 76-78Q0-110-74-60Z", HAIR.shade)
        + _locks(locks, HAIR)
        + block("M-70-58Q0-104 76-70L74-86Q-4-122-72-74Z", BRASS, 3)
        + cut("-62,-74 0,-97 66,-84", 3, BRASS_LIGHT)
        + lock(spine("-52,-66 -70,-46 -100,-44 -128,-56"), 26, HAIR)
        + block("M30-120C48-104 48-92 30-78 12-92 12-104 30-120Z", BRASS, 3)
        + block("M30-109C39-101 39-95 30-88 21-95 21-101 30-109Z", JADE, 1.6)
    )


def _beard() -> str:
    under = (
        ("70,60 98,125 108,170 134,200", -15, 46),
        ("-56,60 -56,140 -26,205 -18,250", 0, 50),
        ("50,90 70,190 100,256 140,290", 0, 50),
        ("0,90 6,190 38,262 50,326", 0, 64),
    )
    over = (
        ("-48,60 -40,135 -8,195 2,240", 17, 50),
        ("66,70 72,140 84,196 114,234", -16, 48),
        ("-5,80 8,160 46,226 66,280 94,306", -17, 58),
    )
    mass = block("M-70 40-50 150 20 250 80 200 90 70Z", UNDER_HAIR.shade)
    return mass + _locks(under, UNDER_HAIR) + _locks(over, HAIR)


def _face(mood: str) -> str:
    blush = {"calm": BLUSH, "pleased": "#e8705a", "sour": "#9fa85c"}[mood]
    head = (
        "M-72-30C-80-96-34-120 12-118 56-116 78-90 76-50Q82-32 76-12C124-6 130 66 84 82"
        "C70 108 20 112-10 98-64 100-88 50-72-30Z"
    )
    ear = "M-66-14C-78-38-104-28-100-2-98 14-92 20-94 36-95 54-72 56-68 38Z"
    cheek = "M20 36C14 6-10-4-32-2-66 2-80 28-76 52-70 82-36 96-6 84Z"
    return (
        block(ear, SKIN, 3.4)
        + cut("-74,-6 -86,-16 -91,-2 -82,10 -83,22", 3.4)
        + block(head, SKIN)
        + f'<clipPath id="head"><path d="{head}"/></clipPath><g clip-path="url(#head)">'
        + block("M90-64Q0-96-54-56L-54-4-10 70Q70 96 124 40V120H-100V-130H90Z", SKIN_SHADE)
        + '<ellipse cx="98" cy="26" rx="26" ry="28" fill="url(#blush)"/>'
        + cut("90,2 104,11 110,25", 5, SKIN_LIGHT)
        + cut("-12,-69 14,-73 44,-69", 2.4, "#94603a")
        + "</g>"
        + block(head, "none", 3.8)
        + f'<radialGradient id="blush"><stop offset=".3" stop-color="{blush}"/>'
        + f'<stop offset="1" stop-color="{blush}" stop-opacity="0"/></radialGradient>'
        + block(cheek, SKIN)
        + block("M-72 24C-66 66-24 80 10 58L-6 84C-50 100-88 64-72 24Z", SKIN_SHADE)
        + '<ellipse cx="-22" cy="37" rx="42" ry="37" fill="url(#blush)"/>'
        + cut("-46,30 -37,17 -22,12", 7, SKIN_LIGHT)
        + cut("-58,8 -75,34 -70,66 -44,86 -6,86", 4.6)
        + block("M-89 44a13 14 0 1 0 4 0", "none", 9)
        + block("M-89 44a13 14 0 1 0 4 0", "none", 4.4, ink=BRASS)
    )


def _eye(place: str, mood: str, inwards: int) -> str:
    """`inwards` is 1 if the nose lies to the right, and -1 if to the left."""
    if mood == "pleased":
        return f'<g transform="{place}">{cut("-26,4 -14,-10 0,-15 13,-10 23,4", 8)}</g>'
    if mood == "sour":
        return (
            f'<g transform="{place} scale({inwards} 1)">'
            + block("M-24-12 22 0C14 14-18 16-24-12Z", IVORY, 2.6)
            + block("M-4-7 15-2A9 9 0 1 1-4-7Z", INK)
            + cut("-30,-14 -2,-7 26,2", 7)
            + "</g>"
        )
    white = "M-22 4C-16-14 10-18 20 2 8-1-8 0-22 4Z"
    return (
        f'<g transform="{place}">'
        + block("M-26 2C-20-24 16-28 24 0Z", SKIN_SHADE, opacity=0.6)
        + block(white, IVORY)
        + block("M-3 0A9 9 0 0 1 3-11.500Q10-11 14-6 15-3 14 1Q6-1-3 0Z", INK)
        + f'<circle cx="8.5" cy="-6" r="2.3" fill="{IVORY}"/>'
        + cut("-29,5 -14,-7 3,-12 15,-6 22,4", 5)
        + cut("-24,6 -2,1 21,3", 2.4)
        + "</g>"
    )


def _features(mood: str) -> str:
    return (
        _eye("translate(-14 -16) scale(1.1 1.25)", mood, 1)
        + _eye("translate(58 -17) scale(.76 1.2)", mood, -1)
        + cut("-44,-14 -52,-18 -58,-24", 2.2)
        + cut("-45,-6 -53,-6 -60,-3", 2.2)
        + cut("-40,3 -14,-2 12,12 24,40", 3.2)
        + block("M26-30C34-8 66-4 66 18 66 34 46 38 38 32 22 38 12 24 22 12Z", SKIN)
        + block("M20 22Q44 32 65 20C64 34 46 38 38 32 28 36 20 32 20 22Z", SKIN_SHADE)
        + f'<ellipse cx="51" cy="13" rx="11" ry="9" fill="{BLUSH}" opacity=".6"/>'
        + cut("46,4 53,6 58,12", 4, SKIN_LIGHT)
        + cut("32,-34 39,-13 58,1 66,19 56,33 38,32", 4, belly=0.6)
        + cut("27,10 18,19 22,31 37,31", 3.4)
    )


def _mouth(mood: str) -> str:
    if mood == "pleased":
        grin = "M22 62Q60 62 98 48C98 84 78 104 58 104 40 104 26 86 22 62Z"
        return (
            block(grin, "#541519")
            + block("M42 97Q58 78 80 93 60 112 42 97Z", "#dc6a5c")
            + block("M23 62Q60 62 98 48L96 66Q62 80 28 76Z", IVORY)
            + block(grin, "none", 4)
        )
    if mood == "sour":
        return (
            block("M30 92C36 52 88 48 98 82Q64 98 30 92Z", SKIN)
            + block("M40 86Q64 56 91 79 64 92 40 86Z", "#c96f55")
            + cut("28,95 42,72 64,63 86,68 99,86", 9)
            + cut("48,89 66,85 84,86", 3.6)
        )
    lips = "M52 60Q62 50 74 53C84 50 90 58 85 65 90 74 82 83 72 82Q58 82 52 72Z"
    return (
        block(lips, "#c96f55")
        + cut("56,55 74,52 85,55 84,65", 3.2)
        + cut("84,64 86,75 73,83 55,77", 3.6)
        + block("M54 66Q66 65 71 60C80 56 83 72 74 73Q66 69 54 66Z", INK)
        + cut("52,57 47,66 51,76", 2.6)
        + cut("62,75 70,78 78,77", 2.4, "#eeaa86")
    )


def _whiskers(mood: str) -> str:
    near_brow, far_brow = {
        "calm": ("18,-46 -10,-56 -42,-44 -72,-30", "40,-48 62,-57 86,-48 108,-34"),
        "pleased": ("18,-56 -10,-67 -42,-54 -72,-30", "40,-58 62,-67 86,-54 108,-34"),
        "sour": ("26,-22 -4,-42 -36,-56 -70,-62", "36,-24 58,-43 82,-52 108,-52"),
    }[mood]
    return (
        lock(spine("58,84 48,118 56,152 82,176"), 36, HAIR)
        + _mouth(mood)
        + lock(spine("48,36 78,44 112,44 136,26", -13), 21, HAIR)
        + lock(spine("54,36 26,56 4,88 -34,108 -68,110", 16), 32, HAIR)
        + lock(spine(near_brow), 23, HAIR, 0.3)
        + lock(spine(far_brow), 20, HAIR, 0.3)
    )
