"""Decodes and scales pictures into the format that blits fastest."""

from pathlib import Path

import pygame

Size = tuple[int, int]

_ALPHA_MASKS = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)


def load_picture(path: Path, size: Size | None, smooth: bool = True) -> pygame.Surface:
    """The picture in a file, at `size` if that is given."""
    picture = pygame.image.load(path)
    if picture.get_bitsize() < 24 or picture.get_colorkey() or size is None:
        picture = _for_blitting(picture)
    return picture if size is None else scale_picture(picture, size, smooth)


def scale_picture(picture: pygame.Surface, size: Size, smooth: bool = True) -> pygame.Surface:
    """A scaled copy."""
    return _for_blitting((pygame.transform.smoothscale if smooth else pygame.transform.scale)(picture, size))


def _for_blitting(picture: pygame.Surface) -> pygame.Surface:
    # A PNG's transparent colour loads as a colour key. It must not be converted, or it would tint the edges.
    is_keyed = picture.get_colorkey() is not None
    clear = picture.get_masks()[3] or picture.get_bitsize() < 24 or is_keyed
    if clear and tuple(mask & 0xFFFFFFFF for mask in picture.get_masks()) == _ALPHA_MASKS:
        return picture
    if clear and not is_keyed and pygame.display.get_surface():
        return picture.convert_alpha()
    # Slower, but a host that draws off screen has set no mode to convert to.
    converted = pygame.Surface(picture.get_size(), pygame.SRCALPHA if clear else 0, 32)
    converted.blit(picture, (0, 0))
    return converted
