"""Saves a sprite with a palette fitted to it; the easel's octree palette bands soft shadows."""

import numpy as np
from PIL import Image

from tools.art.easel import save

COLOURS = 255
ROUNDS = 6


def save_paletted(image: Image.Image, name: str) -> None:
    # Premultiplied, so that no colours are spent on pixels that hardly show.
    packed, places, counts = np.unique(
        np.asarray(image.convert("RGBa")).view("<u4").ravel(), return_inverse=True, return_counts=True
    )
    colours = packed.view(np.uint8).reshape(-1, 4).astype(np.float64)
    weights = np.sqrt(counts)
    # Seed with the colour that is worst served each time; the first, packed as 0, is transparent.
    chosen, error = [0], np.full(len(colours), np.inf)
    for _ in range(min(COLOURS, len(colours)) - 1):
        error = np.minimum(error, ((colours - colours[chosen[-1]]) ** 2).sum(axis=1))
        chosen.append(int((error * weights).argmax()))
    palette = colours[chosen]
    for _ in range(ROUNDS):
        nearest = ((palette**2).sum(axis=1) - 2 * colours @ palette.T).argmin(axis=1)
        for index in np.unique(nearest[nearest > 0]):
            members = nearest == index
            palette[index] = np.average(colours[members], axis=0, weights=counts[members])
    palette[:, :3] *= 255 / np.maximum(palette[:, 3:], 1)
    paletted = Image.frombytes("P", image.size, nearest[places].astype(np.uint8).tobytes())
    paletted.putpalette(palette.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    save(paletted, f"{name}.png")
