"""A sheet of pixels, each named by a letter of the palette."""

from pathlib import Path
from types import MappingProxyType

from PIL import Image

from .brawl_shapes import Shape, grown, moved

IMAGES = Path(__file__).resolve().parents[3] / "assets" / "pixel" / "images"
_RAMPS = (
    ("KnstmvW", "1a1423 262b44 3a4466 5a6988 8b9bb4 c0cbdc fffbf0"),
    ("Ddwoukfac", "2b1d2a 3e2731 733e39 96553f b86f50 e8a87c f8cfa4 e4b77d f6e3b8"),
    ("AGP", "e08a2c fec34a fee79a"),
    ("OIY", "e8762a c4501f 8c3522"),
    ("ZzrRpj", "47192e 5e1c33 9a2338 d8383f e8738f f6bdb4"),
    ("xeELh", "193c3a 265c42 3e9a52 7ccf5c c8e6a8"),
    ("NbBSi", "1f2140 1f4788 2a7fd0 7fd4f0 bfe8f0"),
    ("CFHIJ", "22506a 2c7386 459a9a 7dbfa6 c4d6a0"),
    ("MO", "6f9a4b a9bd55"),
    ("qUQl", "4a2a62 7a3f8f a868b8 dcbce0"),
)
PALETTE = MappingProxyType(
    {
        letter: bytes.fromhex(f"{code}ff")
        for letters, codes in _RAMPS
        for letter, code in zip(letters, codes.split(), strict=True)
    }
)


def read(art: str, x: int = 0, y: int = 0, mirror: bool = False) -> dict[tuple[int, int], str]:
    """The pixels of an ASCII map, in which "." is empty. `mirror` completes a left half."""
    rows = art.split()
    if mirror:
        width = max(map(len, rows))
        rows = [row.ljust(width, ".") + row.ljust(width, ".")[::-1] for row in rows]
    return {(x + i, y + j): ink for j, row in enumerate(rows) for i, ink in enumerate(row) if ink != "."}


class Sheet:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels: dict[tuple[int, int], str] = {}

    def fill(self, shape: Shape, ink: str) -> None:
        self.pixels.update(dict.fromkeys(shape, ink))

    def solid(self, shape: Shape, ramp: str, depth: int = 1, edge: str = "K") -> Shape:
        """Outline `shape` and light it from the top left. `ramp` is its light, body and shade."""
        light, body, shade = ramp[0], ramp[1], ramp[2]
        if edge:
            self.fill(grown(shape), edge)
        self.fill(shape, body)
        self.fill(shape - moved(shape, 1, 1), light)
        self.fill(shape - moved(shape, -depth, -((depth + 1) // 2)), shade)
        return shape

    def stamp(self, art: str, x: int, y: int, edge: str = "", mirror: bool = False) -> None:
        pixels = read(art, x, y, mirror)
        if edge:
            self.fill(grown(set(pixels)), edge)
        self.pixels.update(pixels)

    def swap(self, shape: Shape, old: str, new: str) -> None:
        """Inside `shape`, turn each ink of `old` into its partner in `new`."""
        inks = dict(zip(old, new, strict=True))
        for point in shape:
            if (ink := self.pixels.get(point, "")) in inks:
                self.pixels[point] = inks[ink]

    def keep(self, shape: Shape) -> None:
        self.pixels = {point: ink for point, ink in self.pixels.items() if point in shape}

    def save(self, path: str) -> None:
        inks = (self.pixels.get((x, y)) for y in range(self.height) for x in range(self.width))
        data = b"".join(PALETTE[ink] if ink else bytes(4) for ink in inks)
        target = IMAGES / f"{path}.png"
        target.parent.mkdir(parents=True, exist_ok=True)
        Image.frombytes("RGBA", (self.width, self.height), data).save(target, optimize=True)
