"""Sets words in a box: wrapped, in the first lettering that they fit in."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from .canvas import Align, Box, Canvas, Font
from .theme import Colour
from .typesetter import Lettering

_LEADING = 1.2
# The height of a line of the pixel look; and in the compact layout, how much closer lines may come.
_PITCH, _TIGHTER = 20, 2
_LARGE = 50


class Paragraph(NamedTuple):
    """Words for `draw_paragraphs`. Without room, they give way to `brief`; or to nothing, if `optional`."""

    text: str
    size: float = 20
    colour: Colour = "text"
    font: Font = "body"
    optional: bool = False
    brief: str = ""


class Block(NamedTuple):
    """Paragraphs as they are set: each line, with its paragraph and its height."""

    lines: list[tuple[str, Paragraph, float]]
    lettering: Lettering
    size: tuple[float, float]


def draw_paragraphs(
    canvas: Canvas,
    paragraphs: Sequence[Paragraph],
    box: Box,
    *,
    align: Align = "center",
    skin: str | None = None,
) -> pygame.FRect:
    """Draw words in the middle of `box`, wrapped to it, and return the box that they take.

    If they don't fit, they all get narrower letters; and then each that can gives way, from the last.
    A `skin` goes behind them, as wide as `box` and as tall as they are.
    """
    room, margin = pygame.FRect(box), (0, 0) if skin is None else (12, 8) if canvas.is_compact else (24, 16)
    inner = room.inflate(-margin[0], -margin[1])
    block = set_paragraphs(canvas, paragraphs, inner.size)
    if skin and block.lines:
        canvas.skin(skin, room.inflate(0, block.size[1] - inner.height))
    return draw_block(canvas, block, inner, align)


def set_paragraphs(
    canvas: Canvas, paragraphs: Sequence[Paragraph], room: tuple[float, float], *, is_art: bool = False
) -> Block:
    """What `is_art` belongs to a picture: it keeps our font, and never grows."""
    kept, letterings = [each for each in paragraphs if each.text], canvas.painter.letterings()
    if canvas.is_compact:
        # As for labels, there is one size of text; and twice that, for what is large.
        kept = [each._replace(size=min(each.size, _PITCH)) if each.size < _LARGE else each for each in kept]
    if is_art:
        letterings = [
            each for each in letterings if each.times <= 1 and each.is_ours == letterings[-1].is_ours
        ]
    while True:
        for lettering in letterings:
            block, is_whole = _set(canvas, kept, room, lettering)
            if is_whole and (block.size[1] <= room[1] + 1 or _is_one_usual_line(block)):
                return block
        spare = [index for index, each in enumerate(kept) if each.optional or each.brief]
        if not spare:
            return _crowded(block, room)
        last = kept.pop(spare[-1])
        if last.brief:
            kept.insert(spare[-1], last._replace(text=last.brief, brief=""))


def draw_block(canvas: Canvas, block: Block, room: pygame.FRect, align: Align = "center") -> pygame.FRect:
    side = {"left": "midleft", "right": "midright"}.get(align, "center")
    taken = pygame.FRect((0, 0), block.size).move_to(**{side: getattr(room, side)})
    x, y = getattr(room, side)[0], taken.top
    with canvas.painter.lettered(block.lettering):
        for line, (_, size, colour, font, *_), pitch in block.lines:
            at, y = (x, y + pitch / 2), y + pitch
            canvas.text(line, at, size=size, colour=colour, font=font, align=align, width=room.width + 2)
    return taken


def longest_word(canvas: Canvas, text: str, lines: Sequence[str], size: float, font: Font) -> float:
    """The width of the longest word of `text` that `lines` break in the middle; 0 if they break none."""
    # Chinese and Japanese break anywhere, and any language at a hyphen.
    words = [word for word in text.replace("-", " ").replace("\n", " ").split(" ") if word.isprintable()]
    broken = [
        word for word in words if max(word, default="") < "\u2e80" and not any(word in line for line in lines)
    ]
    return max((canvas.text_width(word, size=size, font=font) for word in broken), default=0)


def _is_one_usual_line(block: Block) -> bool:
    return len(block.lines) == 1 and block.lettering.times <= 1


def _set(
    canvas: Canvas, paragraphs: Sequence[Paragraph], room: tuple[float, float], lettering: Lettering
) -> tuple[Block, bool]:
    """The block, and whether its words are whole."""
    painter, lines, width, is_whole = canvas.painter, [], 0.0, True
    compact = _PITCH if painter.theme.grid else _PITCH + _TIGHTER
    with painter.lettered(lettering):
        for each in paragraphs:
            text, size, font = each.text, each.size, each.font
            wrapped = [text]
            if "\n" in text or canvas.text_width(text, size=size, font=font) > room[0]:
                wrapped = canvas.wrap(text, room[0], size=size, font=font)
                if longest_word(canvas, text, wrapped, size, font):
                    # Half of a figure would be a wrong one.
                    is_whole, wrapped = False, wrapped if " " in text else [text]
            is_usual = painter.is_compact and size < _LARGE
            usual = compact if is_usual else max(_PITCH * painter.theme.grid, size * _LEADING)
            if painter.is_compact and painter.theme.grid:
                usual = compact * (size // _LARGE + 1)
            lines += [(line, each, painter.pitch(usual)) for line in wrapped]
            width = max(width, *(canvas.text_width(line, size=size, font=font) for line in wrapped))
    if painter.is_compact and lettering.times <= 1 and sum(line[2] for line in lines) > room[1] + 1:
        lines = [
            (line, each, (compact if each.size < _LARGE else pitch) - _TIGHTER) for line, each, pitch in lines
        ]
    return Block(lines, lettering, (min(width, room[0]), sum(pitch for *_, pitch in lines))), is_whole


def _crowded(block: Block, room: tuple[float, float]) -> Block:
    """The last resort: lines of a paragraph are joined until there are few enough, and so are squeezed."""
    lines = list(block.lines)
    for index in range(len(lines) - 1, 0, -1):
        (first, each, pitch), (second, other, _) = lines[index - 1 : index + 1]
        if each is other and sum(line[2] for line in lines) > room[1] + 1:
            lines[index - 1 : index + 1] = [(f"{first} {second}", each, pitch)]
    return block._replace(lines=lines, size=(block.size[0], sum(line[2] for line in lines)))
