"""Checks a host's folder of pictures and sounds that replace ours."""

import contextlib
import logging
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

import pygame

from ..documents import suggest
from ..locations import BUILT_IN_ASSETS, PIXEL_ASSETS, SOUND_SUFFIXES, files_in, spellings
from .assets import PICTURES, Assets
from .pictures import BitmapFace

_log = logging.getLogger("backroom")


def check_art(folder: Path, also_known: Callable[[], Collection[str]]) -> None:
    """Raise ValueError for a file that can't be decoded, and log each that replaces nothing.

    `also_known` gives the names beyond Backroom's own. It is asked only if a file needs it.
    """
    if not folder.is_dir():
        raise ValueError(f"Theme.art must be a folder, and {folder} is none. To fill one: backroom art DIR")
    names, known = files_in(folder), {*files_in(BUILT_IN_ASSETS), *files_in(PIXEL_ASSETS)}
    known = {name for name in known if not name.startswith(f"{PIXEL_ASSETS.name}/")}
    if any(known.isdisjoint(spellings(name)) for name in names):
        known.update(also_known())
    wanted = [name for name in names if not known.isdisjoint(spellings(name))]
    for name in names:
        if name not in wanted:
            namesakes = [each for each in known if Path(each).name in spellings(Path(name).name)]
            hint = f"It belongs at {' or '.join(sorted(namesakes))}." if namesakes else suggest(name, known)
            _log.warning("%s replaces nothing. %s", folder / name, hint)
        elif twins := [each for each in spellings(name) if each > name and each in names]:
            _log.warning("%s and %s are one sound. Delete one of them.", folder / name, twins[0])
    assets = Assets().variant(art=folder, is_pixel=True)
    with _mixer_if(any(name.endswith(SOUND_SUFFIXES) for name in wanted)):
        for name in wanted:
            try:
                if name.endswith(PICTURES):
                    pygame.image.load(folder / name)
                elif name.endswith(SOUND_SUFFIXES) and pygame.mixer.get_init():
                    pygame.mixer.Sound(folder / name)
                elif name.startswith("fonts/") and name.endswith(".json"):
                    BitmapFace(folder / name, assets.path(name.removesuffix("json") + "png"))
            except (pygame.error, OSError, ValueError, LookupError, TypeError, AttributeError) as error:
                raise ValueError(
                    f"{folder / name} can't be read ({error}). Save it anew, or delete it."
                ) from None


@contextlib.contextmanager
def _mixer_if(is_needed: bool) -> Iterator[None]:
    """Only a mixer can decode a sound, and a host may start its own later."""
    is_borrowed = is_needed and not pygame.mixer.get_init()
    if is_borrowed:
        with contextlib.suppress(pygame.error):
            pygame.mixer.init()
    try:
        yield
    finally:
        if is_borrowed:
            pygame.mixer.quit()
