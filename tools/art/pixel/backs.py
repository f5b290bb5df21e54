"""The card backs that the town's shop sells, each in a folder that `Theme.pixel(art=...)` takes."""

from tools.art.easel import IMAGES

from . import back_fletcher, back_koi, back_moon
from .brawl_shapes import rounded
from .brawl_sheet import Sheet
from .card_grid import dyed, stock
from .cards import LARGE, MEDIUM, SMALL

DESIGNS = (("koi", back_koi.design), ("moon", back_moon.design), ("fletcher", back_fletcher.design))


def make() -> None:
    for size, (suffix, (width, height)) in enumerate((("", LARGE), ("@medium", MEDIUM), ("@small", SMALL))):
        paper = " ".join(map("".join, dyed(stock(width, height), {"o": "K", "w": "W"})))
        # A design is drawn about (0, 0), and reaches this far to either side.
        across, down = ((22, 33), (15, 23), (9, 13))[size]
        middle_x, middle_y = (width - 1) // 2, (height - 1) // 2
        field = rounded(-across, -down, 2 * across + 1, 2 * down + 1 + (size == 2))
        for name, design in DESIGNS:
            card, face = Sheet(width, height), Sheet(width, height)
            design(face, field, size)
            face.keep(field)
            card.stamp(paper, 0, 0)
            card.pixels.update({(x + middle_x, y + middle_y): ink for (x, y), ink in face.pixels.items()})
            card.save(f"{IMAGES}/town/backs/{name}/pixel/images/minigames/blackjack/card_back{suffix}")
