"""Finds, decodes and keeps pictures, sounds and fonts."""

import contextlib
import copy
from collections import deque
from collections.abc import Generator, Iterable
from functools import partial
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import Any, cast
from weakref import WeakSet

import pygame

from ..arguments import require_folder
from ..locations import PIXEL_ASSETS, SOUND_SUFFIXES, find_asset, find_in
from .loader import Loader
from .ogg import decode_in_pieces
from .pictures import BitmapFace, Size, SurfaceCache, load_picture, scale_picture

PICTURES = tuple(f".{kind}" for kind in ("png", "jpg", "jpeg", "bmp", "gif", "webp", "svg"))
_MOST_FONTS = 100
_OUR_RATE = 44100
_REDRAWN = ("@medium", "@small")


class Clip(pygame.mixer.Sound):
    """A sound of ours. It plays at the right speed only while the mixer has the `format` that it had."""

    def __init__(self, source: Path | memoryview) -> None:
        self.format = pygame.mixer.get_init()
        self.is_looping = False
        super().__init__(source)


def _clip_in_steps(path: Path) -> Generator[None, None, Clip]:
    mixer_format, samples = pygame.mixer.get_init(), (yield from decode_in_pieces(path))
    return Clip(memoryview(samples) if samples and pygame.mixer.get_init() == mixer_format else path)


def _load_clip(path: Path) -> Clip:
    # SDL_mixer stops early, often at once, when it decodes an Ogg file to a lower rate than the file's.
    if (pygame.mixer.get_init() or (_OUR_RATE,))[0] >= _OUR_RATE:
        return Clip(path)
    steps = _clip_in_steps(path)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(Clip, end.value)


class MediaCache:
    """All that has been decoded or rendered, which all the `Assets` of one host share."""

    def __init__(self) -> None:
        self.originals = SurfaceCache(300, 64 * 2**20)
        self.scaled = SurfaceCache(500, 160 * 2**20)
        self.rendered = SurfaceCache(400, 64 * 2**20)
        self.changed = SurfaceCache(400, 48 * 2**20)
        # Those of the rendered lines that did not fit their places as they were.
        self.squeezed: WeakSet[pygame.Surface] = WeakSet()
        self.sounds: dict[Path, Clip] = {}
        self.fonts: dict[tuple[str, int], pygame.font.Font] = {}
        self.faces: dict[Path, BitmapFace] = {}
        # What the typesetter has measured of each font file.
        self.font_files: dict[Path, Any] = {}
        # The widths of lines, and the lines of wrapped texts.
        self.measures: dict[tuple[object, ...], Any] = {}
        self.loader = Loader()
        self._window_sizes: deque[Size] = deque(maxlen=2)

    def note_resize(self, size: Size) -> None:
        """Drop what was made for other window sizes. A host that goes to and fro between two keeps both."""
        if size not in self._window_sizes:
            self._window_sizes.append(size)
            self.scaled.clear()
            self.rendered.clear()
            self.changed.clear()
            self.loader.drop(lambda key: isinstance(key, tuple) and key[1] is not None)

    def clear(self) -> None:
        """Forget everything, so that edited files are read again."""
        self.loader.stop()
        self.loader.drop(lambda key: True)
        pictures = (self.originals, self.scaled, self.rendered, self.changed)
        for store in (*pictures, self.sounds, self.fonts, self.faces, self.font_files, self.measures):
            store.clear()


class Assets:
    """Loads each file once. A name is a path inside one of `folders`, or inside Backroom's own assets."""

    def __init__(self, *folders: str | PathLike[str]) -> None:
        self._folders = self._places = tuple(Path(folder).absolute() for folder in folders)
        for folder in self._folders:
            require_folder(folder, "Assets")
        self.cache = MediaCache()
        self._smooth = True
        self._paths: dict[str, Path] = {}
        self._versions: dict[str, list[str]] = {}

    def path(self, name: str) -> Path:
        """Find a file; a sound, whatever its extension. Raises FileNotFoundError, naming where it looked."""
        path = self._paths.get(name)
        if path is None:
            path = self._paths[name] = find_asset(name, self._places)
        return path

    def image(self, name: str, size: Size | None = None) -> pygame.Surface:
        """The picture, scaled to `size` pixels if given. It is shared: draw on a copy."""
        cache, key = self.cache, (self.path(name), size, self._smooth or size is None)
        store = cache.originals if size is None else cache.scaled
        picture = store.get(key)
        if picture is None:
            if size is None or key in cache.loader:
                picture = cache.loader.finish(key, partial(load_picture, *key))
            else:
                picture = scale_picture(self.image(name), size, self._smooth)
            store.put(key, picture)
        return picture

    # The rest is for the engine.

    def variant(
        self, *folders: Path, art: Path | None = None, is_pixel: bool = False, smooth: bool = True
    ) -> "Assets":
        """Assets that share this cache, and also search `folders`.

        The host's `art` comes before all. With `is_pixel`, a folder's `pixel` comes before the folder.
        """
        folders = (*self._folders, *folders)
        own = [each for folder in folders for each in ((folder / "pixel", folder) if is_pixel else (folder,))]
        places = (*([art] if art else ()), *own, *([PIXEL_ASSETS] if is_pixel else ()))
        other = copy.copy(self)
        vars(other).update(_folders=folders, _places=places, _smooth=smooth, _paths={}, _versions={})
        return other

    def sizes_of(self, name: str) -> list[str]:
        """List `name`, and its smaller versions, such as "name@small.png"."""
        if name not in self._versions:
            path, folder = self.path(name), name.rpartition("/")[0]
            files = [f"{path.stem}{size}{path.suffix}" for size in _REDRAWN]
            there = [f"{folder}/{file}".lstrip("/") for file in files if path.with_name(file).is_file()]
            self._versions[name] = [name, *there]
        return self._versions[name]

    def takes_of(self, name: str) -> list[str]:
        """List the sound `name`, and its other takes, such as "name-2.ogg"."""
        if name not in self._versions:
            path, takes = self.path(name), [name]
            while take := find_in(path.parent, f"{path.stem}-{len(takes) + 1}{path.suffix}"):
                takes.append(str(PurePosixPath(name).with_name(take.name)))
            self._versions[name] = takes
        return self._versions[name]

    def prepare_image(self, name: str, size: Size | None = None) -> bool:
        """Have the loader get a picture ready. Returns whether it is."""
        cache, key = self.cache, (self.path(name), size, self._smooth or size is None)
        if (cache.originals if size is None else cache.scaled).get(key) is not None:
            return True
        original = cache.originals.get((key[0], None, True))
        if original is None or size is None:
            return cache.loader.start(key, partial(load_picture, *key))
        return cache.loader.start(key, partial(scale_picture, original, size, self._smooth))

    def sound(self, name: str) -> Clip:
        cache, path = self.cache, self.path(name)
        while not self._has_sound(path):
            cache.sounds[path] = cache.loader.finish(path, partial(_load_clip, path))
        return cache.sounds[path]

    def prepare_sound(self, name: str) -> bool:
        """Have the loader get a sound ready. Returns whether it is."""
        path = self.path(name)
        return self._has_sound(path) or self.cache.loader.start(
            path, partial(_load_clip, path), partial(_clip_in_steps, path)
        )

    def font(self, name: str, pixels: int) -> pygame.font.Font:
        """A typeface at a size. Use it at once, and do not keep it: it dies if the host restarts pygame."""
        fonts, file = self.cache.fonts, str(self.path(name))
        key = (file, pixels)
        if not pygame.font.get_init():
            pygame.font.init()
        with contextlib.suppress(KeyError, pygame.error):
            fonts[key].size("")
            return fonts[key]
        if len(fonts) > _MOST_FONTS:
            fonts.clear()
        fonts[key] = pygame.font.Font(file, pixels)
        return fonts[key]

    def bitmap_face(self, name: str) -> BitmapFace:
        faces, sheet = self.cache.faces, self.path(name.removesuffix("json") + "png")
        if sheet not in faces:
            faces[sheet] = BitmapFace(self.path(name), sheet)
        return faces[sheet]

    def load(self, names: Iterable[str], *, wait: bool) -> None:
        """Decode pictures and sounds: now, or else on the loader."""
        for name in names:
            suffix = self.path(name).suffix.lower()
            if suffix in SOUND_SUFFIXES and pygame.mixer.get_init():
                for take in self.takes_of(name):
                    self.sound(take) if wait else self.prepare_sound(take)
            elif suffix in PICTURES:
                self.image(name) if wait else self.prepare_image(name)

    def _has_sound(self, path: Path) -> bool:
        clip = self.cache.sounds.get(path)
        return clip is not None and clip.format == pygame.mixer.get_init()
