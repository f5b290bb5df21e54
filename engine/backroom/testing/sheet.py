"""Collects screens, and writes them as one picture."""

from os import PathLike
from pathlib import Path

import pygame

from ..drawing.canvas import Canvas

_CELL, _CAPTION, _GAP = (640, 360), 30, 8


class ContactSheet:
    """Has a row for each caption, with the first few different screens that came under it."""

    def __init__(self, columns: int = 5) -> None:
        self._columns = columns
        self._rows: dict[str, dict[object, pygame.Surface]] = {}

    def wants(self, caption: str, key: object) -> bool:
        """Whether the row has room, and no screen of that `key` yet."""
        row = self._rows.get(caption, {})
        return key not in row and len(row) < self._columns

    def add(self, caption: str, key: object, screen: pygame.Surface) -> None:
        times = min(_CELL[0] / screen.width, _CELL[1] / screen.height)
        scale = pygame.transform.smoothscale_by if times < 1 else pygame.transform.scale_by
        self._rows.setdefault(caption, {})[key] = scale(screen, times if times < 1 else int(times))

    def write(self, path: str | PathLike[str]) -> None:
        """Write it in the format of the file's ending. Raises OSError if that can't be done."""
        width, height = _CELL[0] + _GAP, _CELL[1] + _CAPTION + _GAP
        columns = max(map(len, self._rows.values()), default=1)
        sheet = pygame.Surface((columns * width + _GAP, max(1, len(self._rows)) * height))
        sheet.fill("#202020")
        painter = Canvas().painter
        for row, (caption, screens) in enumerate(self._rows.items()):
            sheet.blit(painter.line(caption, 20, "text", "strong", None), (_GAP, row * height + 2))
            for column, screen in enumerate(screens.values()):
                sheet.blit(screen, (_GAP + column * width, row * height + _CAPTION))
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        try:
            pygame.image.save(sheet, Path(path))
        except pygame.error as error:
            raise OSError(f"{path} can't be written: {error}") from None
