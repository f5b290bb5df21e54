"""The coin, and the chips from above and from the side."""

from collections.abc import Mapping
from types import MappingProxyType

from .inkmap import save

INKS = MappingProxyType({"o": "#1a1423", "c": "#f6e3b8"})
COIN_INKS = MappingProxyType(
    {"o": "#3e2731", "W": "#fffbf0", "P": "#fee79a", "G": "#fec34a", "A": "#e08a2c", "u": "#b0622f"}
)
# Deep shade, shade, body and light.
BODIES = MappingProxyType(
    {
        "white": ("#8b9bb4", "#c0cbdc", "#e6e9ee", "#fffbf0"),
        "red": ("#671d36", "#9a2338", "#d8383f", "#ea6059"),
        "blue": ("#232f62", "#1f4788", "#2a7fd0", "#55aee6"),
        "green": ("#1e4238", "#2e7a49", "#3e9a52", "#7ccf5c"),
        "orange": ("#7d3529", "#b84e24", "#e8762a", "#f7a04b"),
        "black": ("#1a1423", "#1f2036", "#2e3350", "#4a5678"),
        "purple": ("#3b2150", "#582d70", "#7a3f8f", "#a862b4"),
        "gold": ("#b0622f", "#e08a2c", "#fec34a", "#fee79a"),
    }
)
# The inserts in the rim, shaded and lit; white ones would be lost on the pale chips.
WHITE_INSERTS = ("#c0cbdc", "#fffbf0")
INSERTS = MappingProxyType({"white": ("#5a6988", "#5a6988"), "gold": ("#9a2338", "#d8383f")})

COIN = """
.....oooo.....
...ooPPPPoo...
..oWWPGGGGGo..
.oWPGGGGGGGAo.
.oWGGGWPGGGAo.
oPPGGWPPAGGGAo
oPGGWPPPAAGGAo
oPGGPPAAuuGGAo
oPGGGPAAuGGAuo
.oGGGGAuGGGAo.
.oGGGGGGGGAuo.
..oAAGGGAAuo..
...ooAAuuoo...
.....oooo.....
"""
COIN_SMALL = """
..ooooo..
.oWPPPGo.
oWGGGGGAo
oPGGWGGAo
oPGPPuGAo
oPGGuGGAo
oGGGGGAuo
.oAAAAuo.
..ooooo..
"""
# The top left quarter, mirrored and then lit by `_light`: e is the rim's edge, r the ring.
QUARTER = """
..........oooo
........ooeeii
......ooee22ii
.....oee2222ii
....oii222rrrr
...oiiiirrrccc
..oeiiirrccccc
..oe2irccccccc
.oe22rrccccccc
.oe22rcccccccc
oe22rrcccccccc
oe22rccccccccc
oiiirccccccccc
oiiirccccccccc
"""
QUARTER_SMALL = """
.......oooo
.....ooeeii
...ooee22cc
..oee22cccc
..oe2cccccc
.oe2ccccccc
.oe2ccccccc
oe2cccccccc
oe2cccccccc
oiccccccccc
oiccccccccc
"""
# The lowest three pixels of each column are what shows of a chip in a stack.
SIDE = """
.........oooooooooo.........
......ooo333iiii333ooo......
....oo333222iiii222333oo....
...oiii22211111111222iiio...
..o3iiii11cccccccc11iiii2o..
.o322211cccccccccccc112222o.
o322221cccccccccccccc122222o
o32221cccccccccccccccc22222o
oiiii1cccccccccccccccc2iiiio
oiiii21cccccccccccccc22iiiio
oj322222cccccccccccc222222jo
oj1322ii22cccccccc22ii2220jo
oj11iiiii2222222222iiiii00jo
.o11jjii3222iiii2222iijj00o.
..o1jjjj1333iiii3322jjjj0o..
...ojjjj1111jjjj1111jjjjo...
....oojj1111jjjj1111jjoo....
......ooo111jjjj111ooo......
.........oooooooooo.........
"""
SIDE_SMALL = """
....oooooo....
..oo33ii33oo..
.o322cccc222o.
oii2cccccc2iio
oj322cccc222jo
oj1332ii2220jo
.o1111jj1100o.
..oo11jj11oo..
....oooooo....
"""


def _light(ink: str, across: float, down: float) -> str:
    """Shade one pixel by where it lies from the middle, as a share of the radius."""
    shadow = across + down
    if ink == "e":
        return "3" if shadow < -0.5 else "1" if shadow > 0.9 else "2"
    if ink == "r":
        return "0" if shadow < 0 else "1"
    return "j" if ink == "i" and shadow > 1.2 else ink


def _from_above(quarter: str, size: int) -> list[str]:
    rows = quarter.split()
    folded = [min(step, size - 1 - step) for step in range(size)]
    radius = (size - 1) / 2
    return [
        "".join(_light(rows[row][column], x / radius - 1, y / radius - 1) for x, column in enumerate(folded))
        for y, row in enumerate(folded)
    ]


def _inks(colour: str) -> Mapping[str, str]:
    ramp = (*BODIES[colour], *INSERTS.get(colour, WHITE_INSERTS))
    return INKS | dict(zip("0123ji", ramp, strict=True))


def make() -> None:
    """Write the coins and every chip."""
    save("ui/coin", COIN.split(), COIN_INKS)
    save("ui/coin@small", COIN_SMALL.split(), COIN_INKS)
    for colour in BODIES:
        inks = _inks(colour)
        save(f"ui/chip_{colour}", _from_above(QUARTER, 28), inks)
        save(f"ui/chip_{colour}@small", _from_above(QUARTER_SMALL, 21), inks)
        save(f"ui/chip_{colour}_side", SIDE.split(), inks)
        save(f"ui/chip_{colour}_side@small", SIDE_SMALL.split(), inks)
