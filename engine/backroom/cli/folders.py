"""The folders that the commands read and write."""

import os
import shutil
from pathlib import Path

import platformdirs

from ..locations import BUILT_IN_ASSETS, find_in

# A copy of one of the god's faces would be drawn over a host's own background.
_NOT_COPIED = ("icon", "god_of_wind_pleased", "god_of_wind_sour")


def save_folder() -> Path:
    """Find where saves go: BACKROOM_SAVE_DIR, or else the user's data folder. A `~` is not expanded."""
    return Path(os.environ.get("BACKROOM_SAVE_DIR") or platformdirs.user_data_path("backroom", False))


def minigame_folders() -> list[Path]:
    """Find ./minigames, for a `Catalog`. The list is empty if there is none."""
    return [folder for folder in [Path.cwd() / "minigames"] if folder.is_dir()]


def copy_art(folder: Path, *, pixel: bool) -> tuple[int, int]:
    """Copy our pictures and sounds, but for the town's. Returns how many were copied, and how many kept."""
    parts = [("pixel", "images"), ("pixel", "fonts")] if pixel else [("", "images")]
    copied = kept = 0
    for look, kind in (*parts, ("", "sounds")):
        for source in sorted((BUILT_IN_ASSETS / look / kind).rglob("*.*")):
            name = source.relative_to(BUILT_IN_ASSETS / look)
            if "town" in name.parts or name.stem in _NOT_COPIED:
                continue
            target = folder / name
            if target.exists() or target.is_symlink() or find_in(folder, name.as_posix()):
                kept += 1
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
            copied += 1
    return copied, kept
