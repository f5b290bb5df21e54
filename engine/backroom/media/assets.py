"""Finds, decodes and keeps pictures, sounds and fonts."""

import copy
from collections.abc import Callable, Hashable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.resources import files
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any, TypeVar

import pygame

from ..locations import find_asset
from .cache import SurfaceCache

T = TypeVar("T")
Size = tuple[int, int]
_SOUNDS = (".mp3", ".ogg", ".wav", ".flac", ".opus")
_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".svg")
_FONT_WHEELS = MappingProxyType(
    {"SourceSansPro": files("font_source_sans_pro"), "SourceSerifPro": files("font_source_serif_pro")}
)
_ALPHA_MASKS = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)


class _Shelf:
    """What all views of one `Assets` share. Only the main thread touches it; the loader just decodes."""

    def __init__(self) -> None:
        self.pictures = SurfaceCache(600, 192 * 2**20)
        self.drawn = SurfaceCache(300, 96 * 2**20)
        self.sounds: dict[Path, pygame.mixer.Sound] = {}
        self.fonts: dict[tuple[str, int], pygame.font.Font] = {}
        self.jobs: dict[Hashable, Future[Any]] = {}
        self.loader: ThreadPoolExecutor | None = None

    def start(self, key: Hashable, work: Callable[[], object]) -> bool:
        """Have the loader do `work`, unless it has been asked already. Returns whether it is done."""
        if key not in self.jobs:
            self.loader = self.loader or ThreadPoolExecutor(1, "backroom-assets")
            self.jobs[key] = self.loader.submit(work)
        return self.jobs[key].done()

    def finish(self, key: Hashable, work: Callable[[], T]) -> T:
        """The loader's result for `key`; or `work`, done here, if the loader has not begun it."""
        job: Future[T] | None = self.jobs.pop(key, None)
        return work() if job is None or job.cancel() else job.result()


class Assets:
    """Loads each file once. A name is a path inside one of `folders`, or inside Backroom's own assets."""

    def __init__(self, *folders: str | PathLike[str]) -> None:
        self._folders = tuple(Path(folder) for folder in folders)
        self._paths: dict[str, Path] = {}
        self._shelf = _Shelf()

    def path(self, name: str) -> Path:
        """Where the file is. Raises FileNotFoundError, naming the places searched."""
        path = self._paths.get(name)
        if path is None:
            path = self._paths[name] = find_asset(name, self._folders)
        return path

    def image(self, name: str, size: Size | None = None) -> pygame.Surface:
        """The picture, smoothly scaled to `size` pixels if given. It is shared: draw on a copy."""
        shelf, key = self._shelf, (self.path(name), size)
        picture = shelf.pictures.get(key)
        if picture is None:
            if size is None or key in shelf.jobs:
                picture = shelf.finish(key, lambda: _picture(*key))
            else:
                picture = _fit(self.image(name), size)
            shelf.pictures.put(key, picture)
        return picture

    def _beside(self, folder: Path) -> "Assets":
        view = copy.copy(self)
        view._folders, view._paths = (*self._folders, folder), {}
        return view

    def _image_is_ready(self, name: str, size: Size | None) -> bool:
        shelf, key = self._shelf, (self.path(name), size)
        if shelf.pictures.get(key) is not None:
            return True
        original = shelf.pictures.get((key[0], None))
        return shelf.start(
            key, lambda: _picture(*key) if original is None or not size else _fit(original, size)
        )

    def _sound(self, name: str) -> pygame.mixer.Sound:
        shelf, path = self._shelf, self.path(name)
        if path not in shelf.sounds:
            shelf.sounds[path] = shelf.finish(path, lambda: pygame.mixer.Sound(path))
        return shelf.sounds[path]

    def _sound_is_ready(self, name: str) -> bool:
        shelf, path = self._shelf, self.path(name)
        return path in shelf.sounds or shelf.start(path, lambda: pygame.mixer.Sound(path))

    def _font(self, name: str, pixels: int) -> pygame.font.Font:
        fonts = self._shelf.fonts
        if (name, pixels) not in fonts:
            if not pygame.font.get_init():
                pygame.font.init()
            if len(fonts) > 100:
                fonts.clear()
            wheel = _FONT_WHEELS.get(name.partition("-")[0])
            file = wheel / "files" / name if wheel else self.path(name)
            fonts[name, pixels] = pygame.font.Font(str(file), pixels)
        return fonts[name, pixels]

    def _load(self, names: Iterable[str], *, wait: bool) -> None:
        for name in names:
            path = self.path(name)
            if path.suffix.lower() in _SOUNDS and pygame.mixer.get_init():
                self._sound(name) if wait else self._sound_is_ready(name)
            elif path.suffix.lower() in _PICTURES and wait:
                self.image(name)
            elif path.suffix.lower() in _PICTURES and self._shelf.pictures.get((path, None)) is None:
                self._shelf.start((path, None), lambda path=path: _picture(path, None))  # type: ignore[misc]

    def _rest(self) -> None:
        """End the loader's thread, and drop the fonts, which do not survive `pygame.quit`."""
        shelf = self._shelf
        if shelf.loader:
            shelf.loader.shutdown(cancel_futures=True)
        shelf.loader = None
        shelf.jobs = {
            key: job for key, job in shelf.jobs.items() if not job.cancelled() and not job.exception()
        }
        shelf.fonts.clear()

    def _forget(self) -> None:
        self._rest()
        vars(self._shelf).update(vars(_Shelf()))


def _picture(path: Path, size: Size | None) -> pygame.Surface:
    picture = pygame.image.load(path)
    if picture.get_bitsize() < 24 or size is None:
        picture = _for_blitting(picture)
    return picture if size is None else _fit(picture, size)


def _fit(picture: pygame.Surface, size: Size) -> pygame.Surface:
    return _for_blitting(pygame.transform.smoothscale(picture, size))


def _for_blitting(picture: pygame.Surface) -> pygame.Surface:
    clear = picture.get_masks()[3] or picture.get_bitsize() < 24
    if clear and tuple(mask & 0xFFFFFFFF for mask in picture.get_masks()) == _ALPHA_MASKS:
        return picture
    if clear and pygame.display.get_surface():
        return picture.convert_alpha()
    # Slower, but a host that draws off screen has set no mode to convert to.
    converted = pygame.Surface(picture.get_size(), pygame.SRCALPHA if clear else 0, 32)
    converted.blit(picture, (0, 0))
    return converted
