"""Makes the surfaces of boxes, shadows and nine-patches, in pixels."""

from dataclasses import dataclass

import pygame

from ..media.pictures import smoothscale

Size = tuple[int, int]
# Smooth scaling darkens what it shrinks by far more than this, which would show as a seam.
_MOST_SHRINKING = 16
_SUPERSAMPLE = 4


@dataclass(frozen=True, slots=True)
class Polygon:
    """A shape that is drawn in place, since it is seldom the same twice."""

    points: tuple[tuple[float, float], ...]
    colour: str
    size: Size
    grid: int = 0

    def get_size(self) -> Size:
        return self.size

    def paint(self, target: pygame.Surface) -> None:
        if not (k := self.grid):
            pygame.draw.polygon(target, self.colour, self.points)
            pygame.draw.aalines(target, self.colour, True, self.points)
            return
        left, top = (min(each) for each in zip(*self.points, strict=True))
        cells = pygame.Surface((self.size[0] // k, self.size[1] // k), 0, 32)
        clear = pygame.Color(self.colour)
        clear.r ^= 128
        cells.fill(clear)
        pygame.draw.polygon(cells, self.colour, [((x - left) // k, (y - top) // k) for x, y in self.points])
        cells.set_colorkey(clear)
        target.blit(pygame.transform.scale_by(cells, k), (left, top))


def nine_patch(
    source: pygame.Surface, corner: int, size: Size, drawn_corner: int, smooth: bool = True
) -> pygame.Surface:
    """`source` at `size`: its `corner`-pixel corners become `drawn_corner` pixels, and the rest stretches."""
    patch = pygame.Surface(size, source.get_flags() & pygame.SRCALPHA, source)
    drawn_corner = min(drawn_corner, size[0] // 2, size[1] // 2)

    def thirds(length: int, edge: int) -> list[tuple[int, int]]:
        return [(0, edge), (edge, length - 2 * edge), (length - edge, edge)]

    width, height = source.get_size()
    scale = smoothscale if smooth else pygame.transform.scale
    for (sx, sw), (x, w) in zip(thirds(width, corner), thirds(size[0], drawn_corner), strict=True):
        for (sy, sh), (y, h) in zip(thirds(height, corner), thirds(size[1], drawn_corner), strict=True):
            if min(sw, sh, w, h) > 0:
                # Scaled apart and then copied: the GENERIC back end goes wrong in a subsurface.
                part = source.subsurface(sx, sy, sw, sh).copy()
                if smooth and (sw > _MOST_SHRINKING * w or sh > _MOST_SHRINKING * h):
                    part = pygame.transform.scale(
                        part, (min(sw, _MOST_SHRINKING * w), min(sh, _MOST_SHRINKING * h))
                    )
                part = scale(part, (w, h))
                part.set_alpha(None)
                patch.blit(part, (x, y))
    return patch


def rounded_box(size: Size, colour: str, radius: int, line: int) -> pygame.Surface:
    """A smooth rounded box: filled, or outlined if `line` is a width."""
    radius = min(radius, size[0] // 2, size[1] // 2)
    if not radius and not line:
        box = pygame.Surface(size, pygame.SRCALPHA, 32)
        box.fill(colour)
        return box
    corner = max(radius, line) + 1
    side = (min(size[0], 2 * corner + 2), min(size[1], 2 * corner + 2))
    k = _SUPERSAMPLE if corner < 64 else 2
    large = _blank((side[0] * k, side[1] * k), colour)
    pygame.draw.rect(large, colour, large.get_rect(), line * k, radius * k)
    small = pygame.transform.smoothscale(large, side)
    return small if side == size else nine_patch(small, min(corner, min(side) // 2), size, corner)


def soft_box(size: Size, colour: str, blur: int) -> pygame.Surface:
    """A box whose edges fade out over `blur` pixels either way; `size` includes the outer half."""
    small = _blank((34, 34), colour)
    pygame.draw.rect(small, colour, (6, 6, 22, 22), border_radius=5)
    return nine_patch(pygame.transform.gaussian_blur(small, 4), 16, size, round(blur * 16 / 6))


def turned(surface: pygame.Surface, angle: float) -> pygame.Surface:
    """`surface` turned anticlockwise. A clear margin is what lets its edges come out smooth."""
    padded = pygame.Surface((surface.get_width() + 6, surface.get_height() + 6), pygame.SRCALPHA, 32)
    padded.blit(surface, (3, 3))
    return pygame.transform.rotozoom(padded, angle, 1)


def brightened(surface: pygame.Surface) -> pygame.Surface:
    """A lighter copy, for what is under the pointer."""
    lit = surface.copy()
    lit.fill((18, 18, 18), special_flags=pygame.BLEND_RGB_ADD)
    return lit


def _blank(size: Size, colour: str) -> pygame.Surface:
    # Clear pixels carry the colour too, or scaling would blend a dark fringe into the edge.
    surface = pygame.Surface(size, pygame.SRCALPHA, 32)
    red, green, blue, _ = pygame.Color(colour)
    surface.fill((red, green, blue, 0))
    return surface
