"""The frames of the special cards, and their back."""

from collections.abc import Iterator

from . import brawl_miniatures as miniatures, brawl_motifs as motifs
from .brawl_shapes import Shape, box, flipped, grown, line, moved, oval, rays, rim, rounded, shrunk
from .brawl_sheet import Sheet, read

# Name, large picture, medium picture, then the inks of the frame and of the ground.
_SPECIALS = (
    ("aggie", motifs.aggie, miniatures.AGGIE, "pr", "hc"),
    ("dagger", motifs.dagger, miniatures.DAGGER, "tn", "jf"),
    ("ember", motifs.ember, miniatures.EMBER, "Ao", "wo"),
    ("fool", motifs.fool, miniatures.FOOL, "Bb", "Si"),
    ("joker", motifs.joker, miniatures.JOKER, "Uq", "Ql"),
    ("leech", motifs.leech, miniatures.LEECH, "Ee", "hc"),
    ("nudge", motifs.nudge, miniatures.NUDGE, "GA", "xe"),
    ("peek", motifs.peek, miniatures.PEEK, "GA", "qU"),
    ("plus_two", motifs.plus_two, miniatures.PLUS_TWO, "Ee", "Si"),
    ("salve", motifs.salve, miniatures.SALVE, "GA", "zr"),
    ("shield", motifs.shield, miniatures.SHIELD, "Bb", "aP"),
    ("stop", motifs.stop, miniatures.STOP, "Rr", "pj"),
    ("trim", motifs.trim, miniatures.TRIM, "GA", "nb"),
)


def cards() -> Iterator[tuple[str, Sheet]]:
    for name, draw, miniature, frame, ground in _SPECIALS:
        large, medium = _ground(52, 73, ground), _ground(33, 46, ground)
        draw(large)
        width, height = (max(axis) + 1 for axis in zip(*read(miniature), strict=True))
        medium.stamp(miniature, 18 - width // 2, 32 - height, "K")
        _frame(large, frame, (13, 15), 58)
        _frame(medium, frame, (10, 12), 34)
        yield f"card_{name}", large
        yield f"card_{name}@medium", medium
        small = _ground(23, 32, ground)
        small.stamp(miniature, 12 - width // 2, 31 - height, "K")
        yield f"card_{name}@small", _small_frame(small, frame[0], box(1, 1, 7, 10))
    yield "card_back", _back(52, 73)
    yield "card_back@medium", _back(33, 46)
    small = Sheet(23, 32)
    small.pixels = {(x - 5, y - 7): ink for (x, y), ink in _back(33, 46).pixels.items()}
    yield "card_back@small", _small_frame(small, "c", set())


def _small_frame(s: Sheet, ink: str, corner: Shape) -> Sheet:
    card = rounded(1, 1, s.width - 2, s.height - 2)
    s.fill(rim(card) | (grown(corner) & card), ink)
    s.fill(corner & card, "c")
    s.fill(grown(card) - card, "K")
    s.keep(grown(card))
    return s


def _ground(width: int, height: int, inks: str) -> Sheet:
    s, whole = Sheet(width, height), box(0, 0, width, height)
    s.fill(whole, inks[0])
    s.fill(rays(whole, 27, 32, 10) | oval(15, 20, 24, 24) if width > 33 else oval(6, 8, 23, 23), inks[1])
    return s


def _frame(s: Sheet, inks: str, corner: tuple[int, int], band: int) -> None:
    large = s.width > 33
    card, margin = rounded(1, 1, s.width - 2, s.height - 2), 1 + large
    panel = rounded(margin, margin, s.width - 2 * margin, band - margin) - box(0, 0, *corner)
    window = shrunk(panel)
    s.fill(card - panel, "c")
    s.fill(panel - window, inks[0])
    s.fill(rim(window) if large else panel - moved(panel, -1, -1), inks[1])
    if large:
        s.fill(box(2, 70, 48, 1), inks[0])
        s.fill(box(2, 71, 48, 1), inks[1])
        if inks == "GA":
            for x, y in ((46, 3), (2, 34), (47, 34)):
                s.stamp("jRR RRr Rrr", x, y)
    s.fill(grown(card) - card, "K")
    s.keep(grown(card))


def _back(width: int, height: int) -> Sheet:
    s, large = Sheet(width, height), width > 33
    s.solid(rounded(1, 1, width - 2, height - 2), "cca")
    margin = 3 if large else 2
    field = rounded(margin, margin, width - 2 * margin, height - 2 * margin)
    s.fill(field, "b")
    if large:
        s.fill({(x, y) for x, y in field if (x + y) % 8 == 3 or (x - y) % 8 == 3}, "n")
    s.fill(rim(shrunk(field)), "A")
    s.fill(rim(field), "n")
    size, top = (38, 17) if large else (25, 10)
    ring = s.solid(oval((width - size) // 2, top, size, size), "PGA")
    s.fill(shrunk(shrunk(ring)) if large else shrunk(ring), "z")
    left, tip, length = (15, 25, 17) if large else (10, 16, 9)
    x, y = left + length, tip + length
    blade = line(f"{left},{tip} {x},{y}")
    guard = line(f"{x - 1 - 2 * large},{y + 2 + 2 * large} {x + 2 + 2 * large},{y - 1 - 2 * large}")
    grip = line(f"{x + 1},{y + 1} {x + 3 + large},{y + 3 + large}")
    parts = (
        (moved(blade, 0, 1) | (moved(blade, 0, 2) if large else set()), "m"),
        (moved(blade, 1, 0) | moved(blade, 2, 0) if large else blade, "v"),
        (blade, "W"),
        (grip | moved(grip, 0, 1), "R"),
        (moved(guard, 0, 1), "A"),
        (guard, "G"),
        (box(x + 3 + large, y + 3 + large, 2, 2), "G"),
    )
    for sword in (parts, tuple((flipped(part, width), ink) for part, ink in parts)):
        s.fill(grown({p for part, _ in sword for p in part}), "K")
        for part, ink in sword:
            s.fill(part, ink)
    spade = (
        "...PG... ..PGGG.. .PGGGGA. PGGGGGGA GGAGGAAA ...GA... ..GAAA.."
        if large
        else "..G.. .PGG. PGGGA ..A.."
    )
    s.stamp(spade, 22 if large else 14, 8 if large else 5, "n")
    s.stamp(" ".join(spade.split()[::-1]), 22 if large else 14, 57 if large else 37, "n")
    return s
