"""The duelling table, from above. It is drawn about its own centre."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.art import easel
from tools.art.brawl.motifs import BLADE, GRIP, GUARD, POMMEL, crossed, rivet
from tools.art.cards import gust
from tools.art.linework import fade, placed, rounded, wheeled
from tools.art.palette import BRASS, INK
from tools.art.suits import Suit, pip
from tools.art.table import BRASS_DARK, HEIGHT, WIDTH
from tools.art.town.pen import clip, flat, line, oval, paired, stretch

SCALE = 2
RAIL = 22
HALF_WIDTH, HALF_HEIGHT = 561, 286
DARK_OAK = "#3d2618"


def _edge(inset: float) -> str:
    x, y = HALF_WIDTH - inset, HALF_HEIGHT - inset
    return rounded(-x, -y, x, y, max(26 - inset, 6))


def _layer(body: str) -> Image.Image:
    return easel.render(placed(body, WIDTH / 2, HEIGHT / 2), WIDTH, HEIGHT, SCALE)


def _fourfold(body: str) -> str:
    return paired(body + stretch(body, 1, -1))


def _emblem(colour: str) -> str:
    sword = flat(BLADE + GRIP, colour) + flat(GUARD, colour) + flat(POMMEL, colour)
    places = ((Suit.SPADES, 0, -72), (Suit.HEARTS, 74, 0), (Suit.CLUBS, 0, 78), (Suit.DIAMONDS, -74, 0))
    return (
        line(oval(0, 0, 128), colour, 3)
        + line(oval(0, 0, 112), colour, 1.2)
        + wheeled(flat(oval(0, -120, 2), colour), 60)
        + "".join(pip(suit, x, y, 38, colour) for suit, x, y in places)
        + placed(crossed(sword, 45), 0, 0, scale=3.1)
        + _fourfold(placed(gust(15, colour, 0.22), 188, -21, 4) + placed(gust(8, colour, 0.26), 232, -13, 4))
        + _fourfold(placed(gust(11, colour, 0.22), 490, 229, 180 + 8))
    )


def _pebbling(height: int, width: int) -> NDArray[np.float64]:
    """The hide's grain, as a share of its brightness: small bumps lit from above."""
    bumps = np.random.default_rng(5).integers(0, 256, (height // 5, width // 5), dtype=np.uint8)
    relief = np.asarray(Image.fromarray(bumps).resize((width, height), Image.Resampling.BICUBIC), np.float64)
    slope = relief - np.roll(relief, 1, axis=0)
    # Only the creases are kept, since grain on every pixel would double the file.
    return np.where(slope < -23, -0.07, 0.0)[..., None]


def _leather() -> Image.Image:
    divide = paired(
        line("M136 0H512", BRASS, 1.5, 0.26)
        + placed(flat(Suit.DIAMONDS.outline, BRASS, 0.22), 518, 0, 90, 0.11)
    )
    hide = (
        fade("dye", (0, "#4b161e"), (0.36, "#451826"), (0.64, "#251f43"), (1, "#1b2348"))
        + flat(_edge(0), "url(#dye)")
        + f'<g opacity=".22">{placed(_emblem("#000000"), 1, 1.6)}</g>'
        + f'<g opacity=".13">{_emblem("#e8869a")}</g>'
        + divide
        + line(_edge(RAIL + 13), "#000000", 1.4, 0.3)
        + f'<g stroke-dasharray="5 4">{line(_edge(RAIL + 8), BRASS, 1, 0.24)}</g>'
        + "".join(line(_edge(RAIL), "#07040a", width, 0.07) for width in range(4, 28, 4))
    )
    pixels = np.asarray(_layer(clip(_edge(RAIL - 3), hide)), dtype=np.float64).copy()
    height, width = pixels.shape[:2]
    rows, columns = np.ogrid[:height, :width]
    pool = np.exp(-(((columns / width - 0.49) / 0.36) ** 2) - ((rows / height - 0.5) / 0.5) ** 2)[..., None]
    # An ordered dither hides the palette's steps and, unlike noise, compresses well.
    order = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 15 - 0.5
    grain = np.dstack([order[(rows + shift) % 4, columns % 4] for shift in (0, 0, 1)]) * (5, 2, 5)
    pixels[..., :3] = (
        pixels[..., :3] * (0.68 + 0.34 * pool + _pebbling(height, width)) + pool * (13, 8, 1) + grain
    )
    return Image.fromarray(pixels.clip(0, 255).round().astype(np.uint8))


def _strap() -> str:
    iron, shine = "#383846", "#8d8fa3"
    outline = "M1 84L12 96L23 84V30Q23 23 30 23H84L96 12L84 1H26Q1 1 1 26Z"
    body = (
        line(outline, "#000000", 5, 0.35)
        + flat(outline, iron)
        + clip(outline, line(outline, shine, 4.4, 0.4))
        + line(outline, INK, 1.4)
    )
    return placed(body, -HALF_WIDTH - 2, -HALF_HEIGHT - 2)


def _rail() -> str:
    chance = Random(13)
    grain = "".join(
        f'<g stroke-dasharray="{" ".join(str(chance.randint(20, 240)) for _ in range(6))}">'
        + line(
            _edge(chance.uniform(2, RAIL - 3)),
            chance.choice(("#1c0f09", "#1c0f09", "#85562f")),
            chance.uniform(0.5, 1.1),
            0.45,
        )
        + "</g>"
        for _ in range(26)
    )
    nicks = "".join(
        line(
            f"M{chance.uniform(-440, 440):.0f} {side * 275 - 4}l{chance.uniform(-7, 7):.0f} 8",
            "#150b07",
            1,
            0.7,
        )
        for side in (-1, 1) * 6
    )
    nails = [(551, 208), (551, 244), (547, 272), (519, 276), (483, 276), (551, 0), (0, 276), (240, 276)]
    places = sorted({(x * across, y * down) for x, y in nails for across in (-1, 1) for down in (-1, 1)})
    return (
        placed("".join(line(_edge(4), "#05070a", 8 + spread, 0.06) for spread in range(2, 15, 2)), 0, 1.5)
        + line(_edge(RAIL / 2), INK, RAIL + 2)
        + line(_edge(RAIL / 2), DARK_OAK, RAIL - 1)
        + "".join(line(_edge(9), "#6b4326", width, 0.25) for width in (14, 9))
        + grain
        + nicks
        + line(_edge(3), "#ffd9a0", 1, 0.2)
        + line(_edge(RAIL - 1.5), "#1c0f09", 3.6)
        + line(_edge(RAIL - 1.5), BRASS_DARK, 1.6)
        + _fourfold(_strap())
        + "".join(rivet(x, y, 3.8, "#63657a", "#c3c6d6") for x, y in places)
    )


def paint() -> Image.Image:
    table = _leather()
    table.alpha_composite(_layer(_rail()))
    return table
