"""Nine-patch skins: panels, the plaque and the buttons."""

from collections.abc import Mapping
from types import MappingProxyType

from .inkmap import save

INKS = MappingProxyType(
    {
        "o": "#1a1423",
        "n": "#262b44",
        "d": "#1f2036",
        "P": "#fee79a",
        "G": "#fec34a",
        "A": "#e08a2c",
        "u": "#b86f50",
        "w": "#733e39",
        "k": "#3e2731",
        "c": "#f6e3b8",
        "t": "#e4b77d",
    }
)

# The middle row and column of each map are repeated to fill the stretched part.
PANEL = """
.ooooooooooooooo.
oPPPGoPPPPPoPPPGo
oPGGAoAAAAAoPGGAo
oPGGAoooooooPGGAo
oGAAAodddddoGAAuo
ooooodnnnnnnooooo
oPAodnnnnnnnnoGuo
oPAodnnnnnnnnoGuo
oPAodnnnnnnnnoGuo
oPAodnnnnnnnnoGuo
oPAodnnnnnnnnoGuo
ooooonnnnnnnooooo
oPPPGonnnnnoPPPGo
oPGGAoooooooPGGAo
oPGGAoGGGGGoPGGAo
oGAAuouuuuuoGAAuo
.ooooooooooooooo.
"""
PARCHMENT = """
.ooooooooooooooo.
oPPPPGkuuukPPPPGo
oPGAAAkwwwkAAAGAo
oPAkkkkkkkkkkkGAo
oPAktttttttttkGAo
oGAkttccccccckGAo
okkktcccccccckkko
ouwktcccccccckuwo
ouwktcccccccckuwo
ouwktcccccccckuwo
okkktcccccccckkko
oPGktcccccccckPGo
oPAktcccccccckGAo
oPAkkkkkkkkkkkGAo
oPGGGGkuuukPGGGAo
oGAAAAkwwwkGAAAuo
.ooooooooooooooo.
"""
PLAQUE = """
..ooooo..
.oPGGGGo.
oPdddddAo
oGdnnnnAo
oGdnnnnAo
oGdnnnnAo
oGdnnnnAo
.oAAAAAo.
..ooooo..
"""
BUTTON_UP = """
..ooooo..
.o43333o.
o4322221o
o3222221o
o3222221o
o1222221o
o0111110o
o0000000o
.ooooooo.
"""
BUTTON_DOWN = """
.........
..ooooo..
.o00000o.
o0111111o
o0111111o
o0111111o
o0111111o
o1222222o
.ooooooo.
"""
# Lip, pressed face, face, lit edge, glint.
RAMPS = MappingProxyType(
    {
        "back": ("#4c2c33", "#733e39", "#8c5140", "#b86f50", "#e4b77d"),
        "newRound": ("#b0622f", "#eda238", "#fec34a", "#fee79a", "#fffbf0"),
        "hit": ("#1e4238", "#265c42", "#2e7a49", "#55ae56", "#a9e07a"),
        "stand": ("#671d36", "#9a2338", "#c22f3c", "#ea6059", "#f9ab96"),
    }
)


def _write(name: str, drawing: str, size: int, inks: Mapping[str, str]) -> None:
    rows = drawing.split()
    corner = len(rows) // 2
    source = (*range(corner), *(corner,) * (size - 2 * corner), *range(-corner, 0))
    save(name, ["".join(rows[y][x] for x in source) for y in source], inks)


def make() -> None:
    """Write every skin."""
    _write("ui/panel", PANEL, 24, INKS)
    _write("ui/parchment", PARCHMENT, 24, INKS)
    _write("ui/plaque", PLAQUE, 12, INKS)
    for name, ramp in RAMPS.items():
        inks = INKS | dict(zip("01234", ramp, strict=True))
        _write(f"Buttons/{name}_up_btn", BUTTON_UP, 12, inks)
        _write(f"Buttons/{name}_down_btn", BUTTON_DOWN, 12, inks)
