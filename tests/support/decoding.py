"""Decodes each built-in picture and sound once for all the tests, and not once for each."""

from functools import lru_cache
from pathlib import Path

import pygame

from backroom.media.assets import Clip

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def is_built_in(file):
    return isinstance(file, Path) and file.is_relative_to(ASSETS)


def decode_once(monkeypatch):
    load, make_clip = pygame.image.load, Clip.__init__
    picture = lru_cache(400)(load)
    samples = lru_cache(100)(lambda path, mixer_format: pygame.mixer.Sound(path).get_raw())

    def load_picture(file, *hint):
        return picture(file).copy() if is_built_in(file) else load(file, *hint)

    def load_clip(clip, path):
        make_clip(clip, memoryview(samples(path, pygame.mixer.get_init())) if is_built_in(path) else path)

    monkeypatch.setattr(pygame.image, "load", load_picture)
    monkeypatch.setattr(Clip, "__init__", load_clip)
