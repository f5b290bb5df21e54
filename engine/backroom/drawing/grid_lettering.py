"""Text in the pixel look: a bitmap face at a whole multiple of its size, and no smoothing."""

from functools import partial

import pygame

from ..media.assets import Assets
from .grid import enlarged
from .lettering import render_line, wrap_lines

# In cells: the size of a font file that goes with the bitmap face.
_FILE_SIZE = 12
_LONGEST = 400


def magnification(size: float, is_compact: bool) -> int:
    """How many cells wide a pixel of the face is, for text of `size` units."""
    return max(1, int(size // 50) + 1 if is_compact else round(size / 20))


def grid_line(
    assets: Assets,
    text: str,
    colour: str,
    fonts: tuple[str, str, str],
    times: int,
    k: int,
    width: float | None,
) -> pygame.Surface:
    """One line. `fonts` are the face, a thinner one, and the font file for letters that they lack.

    To fit `width` pixels it gives up its size, then its weight, then the grid, and last its end.
    """
    text, room = text[:_LONGEST], float("inf") if width is None else width + k
    faces = [assets.bitmap_face(name) for name in fonts[:2] if name.endswith(".json")]
    if not faces or not faces[0].covers(text):
        file = fonts[2] if faces else fonts[0]
        cells = None if width is None else width / k
        face_of = partial(assets.font, file)
        return enlarged(render_line(text, face_of, _FILE_SIZE * times, colour, cells, smooth=False), k)
    faces = [face for face in faces if face.covers(text)]
    for scale in (*range(times * k, k, -k), *range(k, 0, -1)):
        for face in faces if scale <= k else faces[:1]:
            if face.size(text)[0] * scale <= room:
                return enlarged(face.render(text, colour), scale)
    while text and faces[-1].size(f"{text}…")[0] > room:
        text = text[:-1]
    return faces[-1].render(f"{text}…", colour)


def grid_wrap(assets: Assets, text: str, fonts: tuple[str, str, str], times: int, cells: float) -> list[str]:
    """`text` as lines no wider than `cells`."""
    name = fonts[0]
    if name.endswith(".json"):
        if (face := assets.bitmap_face(name)).covers(text):
            return wrap_lines(text, face, cells / times)
        name = fonts[2]
    return wrap_lines(text, assets.font(name, _FILE_SIZE * times), cells)
