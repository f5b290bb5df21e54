"""Sets each player in a round brass frame."""

from tools.art.brawl import heroes
from tools.art.brawl.motifs import brass_ring, rays, rivet
from tools.art.holdem.bram import bram
from tools.art.holdem.juno import juno
from tools.art.holdem.marta import marta
from tools.art.holdem.moods import Mood
from tools.art.holdem.odo import odo
from tools.art.holdem.vesper import vesper
from tools.art.linework import placed, wheeled
from tools.art.palette import BRASS_LIGHT, INK, NIGHT
from tools.art.town.pen import clip, contour, flat, halo, line, oval

SHEET = 140
_OPPONENTS = (
    ("marta", marta, "#96293f"),
    ("bram", bram, "#3f93c4"),
    ("vesper", vesper, "#7a45ad"),
    ("odo", odo, "#5c8a38"),
    ("juno", juno, "#dd7526"),
)


def _backdrop(wall: str, mood: Mood) -> str:
    """The light rises and falls with the mood, which shows from further away than a mouth does."""
    glow = oval(-6, -8, 74)
    lighting = {
        Mood.POKER: halo(glow, BRASS_LIGHT, 0.45) + rays(BRASS_LIGHT, 0.07),
        Mood.GLAD: halo(glow, BRASS_LIGHT, 0.6) + rays(BRASS_LIGHT, 0.3),
        Mood.SORE: flat(glow, NIGHT, 0.38) + halo(glow, "#b9c4d2", 0.35),
    }
    return flat(oval(0, 0, 65), wall) + clip(oval(0, 0, 64), lighting[mood])


def framed(bust: str, wall: str, mood: Mood) -> str:
    shadow = line(oval(0.6, 1, 62), INK, 4, 0.25)
    picture = clip(oval(0, 0, 65), _backdrop(wall, mood) + contour(bust) + shadow)
    studs = wheeled(rivet(0, -65, 3.4), 4)
    return placed(picture + brass_ring(65, 6) + studs, SHEET / 2, SHEET / 2)


def drawings() -> dict[str, str]:
    return {"player": framed(placed(heroes.player(), 0, 2, scale=1.04), "#2c4a80", Mood.POKER)} | {
        name + mood.value: framed(bust(mood), wall, mood) for name, bust, wall in _OPPONENTS for mood in Mood
    }
