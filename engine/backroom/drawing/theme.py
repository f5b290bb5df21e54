"""The art direction, as data that a host can replace."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Any

import pygame

from ..arguments import require_flag, require_one_of, require_type, whole_amount
from ..locations import BUILT_IN_ASSETS, PIXEL_ASSETS
from ..media.assets import Assets

Colour = str | tuple[int, int, int] | tuple[int, int, int, int] | pygame.Color

_PIXEL = MappingProxyType(
    {
        "text": "#fffbf0",
        "muted": "#c0cbdc",
        "accent": "#fee79a",
        "ink": "#1a1423",
        "ink_muted": "#733e39",
        "panel": "#262b44",
        "parchment": "#f6e3b8",
        "plaque": "#1a1423",
        "primary": "#fec34a",
        "disabled": "#3a4466",
        "display_font": "fonts/bold.json",
        "body_font": "fonts/regular.json",
        "strong_font": "fonts/bold.json",
        "backdrop": "images/ui/backroom.png",
        "smooth": False,
        "grid": True,
    }
)


def _skins() -> dict[str, str]:
    return {
        "panel": "images/ui/panel.png",
        "parchment": "images/ui/parchment.png",
        "plaque": "images/ui/plaque.png",
        "plain": "images/Buttons/back_{state}_btn.png",
        "primary": "images/Buttons/newRound_{state}_btn.png",
        "go": "images/Buttons/hit_{state}_btn.png",
        "stop": "images/Buttons/stand_{state}_btn.png",
    }


@dataclass(frozen=True)
class Theme:
    """Colours, typefaces, spacing and skins. Wherever a colour is asked for, a field's name will do.

    `skins` maps a panel or button style to its nine-patch picture. A style with no skin is drawn
    flat, in the colour of the same name, so `Theme(skins={}, ...)` follows your palette throughout.

    A picture or sound in the folder `art` replaces ours of the same relative name. `felt` colours every
    card table, `figure` shows the one embroidered on it, and `smooth` is how pictures are scaled.
    With `grid`, all is drawn in whole cells of a pixel grid, and in our pixel art. A pixel font is drawn
    at whole multiples of its own size, which is found from the file, or else is `pixel_font_size`.
    """

    text: str = "#fbf6e9"
    muted: str = "#c3c2cf"
    accent: str = "#f4d58a"
    good: str = "#9fe6b4"
    bad: str = "#ffb3a7"
    ink: str = "#1d1a26"
    ink_muted: str = "#574634"
    ink_accent: str = "#7d2a1e"
    ink_good: str = "#12563f"
    ink_bad: str = "#8f1f1b"
    panel: str = "#171d33"
    parchment: str = "#f3e5c3"
    plaque: str = "#141a2b"
    plain: str = "#4a2c1c"
    primary: str = "#e2b251"
    go: str = "#1b6a50"
    stop: str = "#9e2824"
    disabled: str = "#33363f"
    focus: str = "#fff7d6"
    display_font: str = "SourceSerifPro-Bold.ttf"
    body_font: str = "SourceSansPro-Regular.ttf"
    strong_font: str = "SourceSansPro-Bold.ttf"
    space: int = 6
    tint: tuple[float, float, float] = (0.45, 0.45, 0.5)
    backdrop: str = "images/ui/backroom.jpg"
    skins: Mapping[str, str] = field(default_factory=_skins)
    art: str | PathLike[str] | None = None
    felt: str | None = None
    figure: bool = True
    smooth: bool = True
    grid: bool = False
    pixel_font_size: int | None = None

    @classmethod
    def pixel(cls, **changes: Any) -> "Theme":
        """The pixel-art look, with `changes` to any of its fields."""
        fields: dict[str, Any] = {**_PIXEL, **changes}
        return cls(**fields)

    def __post_init__(self) -> None:
        if self.art is not None:
            # A host may change its working directory later.
            object.__setattr__(self, "art", Path(self.art).absolute())
        for name in ("display_font", "body_font", "strong_font", "backdrop"):
            object.__setattr__(self, name, self._located(getattr(self, name), name))
        require_type(self.skins, Mapping, "Theme.skins is a dict of style and picture")
        for style in self.skins:
            require_one_of(style, _skins(), "skin")
        object.__setattr__(
            self, "skins", {key: self._located(file, "skins") for key, file in self.skins.items()}
        )
        for name in ("figure", "smooth", "grid"):
            require_flag(getattr(self, name), f"Theme.{name}")
        if self.pixel_font_size is not None:
            whole_amount(self.pixel_font_size, "Theme.pixel_font_size", least=3)
        if not isinstance(self.space, int | float) or not self.space >= 0:
            raise ValueError(f"Theme.space must be a number of at least 0, not {self.space!r}")
        for name in (*palette(self), *(() if self.felt is None else ("felt",))):
            try:
                object.__setattr__(self, name, colour_code(getattr(self, name)))
            except ValueError:
                given = getattr(self, name)
                raise ValueError(f'Theme.{name} must be a colour such as "#d9a441", not {given!r}') from None
        if len(self.tint) != 3 or not all(0 <= part <= 1 for part in self.tint):
            raise ValueError(f"Theme.tint must be three numbers from 0 to 1, not {self.tint!r}")

    def _located(self, file: str | PathLike[str], field: str) -> str:
        """A file's name; or its whole path, if it is neither ours nor in `art`, but in the working folder."""
        require_type(file, str | PathLike, f"Theme.{field} takes the name of a file")
        name = os.fspath(file)
        there = name.replace("{state}", "up")
        homes = (*filter(None, [self.art]), BUILT_IN_ASSETS, PIXEL_ASSETS)
        # An opening makes a theme, and pathlib is slow.
        if os.path.isfile(there) and not any(Path(home, there).is_file() for home in homes):  # noqa: PTH113
            return str(Path(name).absolute())
        return str(name)


def colour_code(colour: Colour) -> str:
    """A colour that pygame knows, as text, which can be the key of a cache. Raises ValueError otherwise."""
    try:
        parts = pygame.Color(colour)
    except (ValueError, TypeError):
        raise ValueError(f"{colour!r} is not a colour") from None
    return colour if isinstance(colour, str) else f"#{int(parts):08x}"


def palette(theme: Theme) -> dict[str, str]:
    """The theme's colours by name."""
    return {each.name: getattr(theme, each.name) for each in fields(theme) if str(each.default)[0] == "#"}


def themed(assets: Assets, theme: Theme, *folders: Path, smooth: bool = False) -> Assets:
    """`assets` and `folders`, with the theme's files in front. `smooth` scales smoothly in any theme."""
    art = None if theme.art is None else Path(theme.art)
    return assets.variant(*folders, art=art, is_pixel=theme.grid, smooth=smooth or theme.smooth)


def skin_files(theme: Theme) -> list[str]:
    """The pictures of the theme's panels and buttons."""
    return [skin.replace("{state}", state) for skin in theme.skins.values() for state in ("up", "down")]


def theme_files(theme: Theme) -> list[str]:
    """Every file that the theme names."""
    return [theme.backdrop, *skin_files(theme), theme.display_font, theme.body_font, theme.strong_font]
