"""Decodes and scales each built-in file once for all the tests, and not once for each. So too for fonts."""

from functools import lru_cache
from pathlib import Path
from weakref import WeakSet

import pygame

from backroom.media import assets, pictures
from backroom.media.assets import Clip, MediaCache

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def is_built_in(file):
    return isinstance(file, Path) and file.is_relative_to(ASSETS)


def decode_once(monkeypatch):
    load, make_clip = pygame.image.load, Clip.__init__
    shared, fonts, make_cache = WeakSet(), {}, MediaCache.__init__
    picture, scaled = lru_cache(1000)(pictures.load_picture), lru_cache(2000)(pictures.scale_picture)
    samples = lru_cache(100)(lambda path, mixer_format: pygame.mixer.Sound(path).get_raw())

    def load_picture(file, *size_and_smooth):
        # A test that watches the decoding gets all of it.
        if not is_built_in(file) or pygame.image.load is not load:
            return pictures.load_picture(file, *size_and_smooth)
        shared.add(loaded := picture(file, *size_and_smooth))
        return loaded

    def scale_picture(original, *size_and_smooth):
        return (scaled if original in shared else pictures.scale_picture)(original, *size_and_smooth)

    def load_clip(clip, path):
        make_clip(clip, memoryview(samples(path, pygame.mixer.get_init())) if is_built_in(path) else path)

    def share_fonts(cache):
        make_cache(cache)
        cache.fonts = fonts

    monkeypatch.setattr(MediaCache, "__init__", share_fonts)
    monkeypatch.setattr(assets, "load_picture", load_picture)
    monkeypatch.setattr(assets, "scale_picture", scale_picture)
    monkeypatch.setattr(Clip, "__init__", load_clip)
