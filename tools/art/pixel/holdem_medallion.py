"""The wall behind a Hold'em player, and the brass frame round them."""

from types import MappingProxyType

from tools.art.holdem.moods import Mood

from .brawl_shapes import disc, moved, rays
from .brawl_sheet import Sheet

# Deep shade, shade, body and light.
_WALLS = MappingProxyType(
    {"marta": "ZzrR", "bram": "NbBS", "vesper": "qUQl", "odo": "xeEL", "juno": "YIOG", "player": "NbbB"}
)


def wall(size: int, name: str, mood: Mood) -> Sheet:
    """The light rises and falls with the mood, which shows from further away than a mouth does."""
    deep, shade, body, light = tuple(_WALLS[name])
    s = Sheet(size, size)
    window = disc(size, 1)
    s.fill(window, deep if mood is Mood.SORE else shade)
    s.fill(moved(disc(size, size // 9 + 1), 1, 1), shade if mood is Mood.SORE else body)
    if mood is Mood.GLAD:
        s.fill(window, body)
        s.fill(rays(window, size / 2, size / 2, 12), light)
    return s


def frame(s: Sheet) -> None:
    size = s.width
    s.keep(disc(size, 1))
    ring = s.solid(disc(size, 1) - disc(size, 3), "PGG")
    s.swap({(x, y) for x, y in ring if x + y > size * 1.15}, "PG", "GA")
    near, middle, far = 1, size // 2 - 1, size - 3
    for x, y in ((middle, near), (near, middle), (far, middle), (middle, far)):
        s.stamp("WG GA", x, y, "w")
    s.fill(disc(size, 0) - disc(size, 1), "K")
    s.keep(disc(size, 0))


def thin_frame(s: Sheet) -> None:
    """It has no inner outline, for which the face would pay two pixels."""
    size = s.width
    s.keep(disc(size, 1))
    s.fill(disc(size, 0) - disc(size, 1), "K")
    for x, y in disc(size, 1) - disc(size, 2):
        s.fill({(x, y)}, "P" if x + y < size * 0.55 else "A" if x + y > size * 1.25 else "G")
