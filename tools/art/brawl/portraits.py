"""Sets each duellist in a round brass frame."""

from tools.art.brawl import elders, heroes
from tools.art.brawl.motifs import brass_ring, rays, rivet
from tools.art.linework import placed, wheeled
from tools.art.palette import BRASS_LIGHT, INK
from tools.art.town.pen import clip, flat, halo, line, oval

SIZE = 140


def _framed(bust: str, wall: str) -> str:
    window = oval(0, 0, 65)
    backdrop = flat(window, wall) + halo(oval(-6, -8, 72), BRASS_LIGHT, 0.5) + rays(BRASS_LIGHT, 0.08)
    picture = clip(window, backdrop + bust + line(oval(0.6, 1, 63), INK, 4, 0.25))
    studs = wheeled(rivet(0, -65.4, 2.6), 4)
    return placed(picture + brass_ring(65.4, 5) + studs, SIZE / 2, SIZE / 2)


def drawings(hurt: bool) -> dict[str, str]:
    return {
        "player": _framed(heroes.player(hurt), "#2c4a80"),
        "rook": _framed(heroes.rook(hurt), "#1f6b5e"),
        "pip": _framed(heroes.stable_hand(hurt), "#4d7a3c"),
        "marta": _framed(elders.marta(hurt), "#a3401f"),
        "odile": _framed(elders.odile(hurt), "#8c2c48"),
        "vane": _framed(elders.vane(hurt), "#3d5878"),
    }
