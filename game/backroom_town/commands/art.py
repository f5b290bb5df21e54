"""`backroom art`: Backroom's pictures and sounds, copied out for an artist."""

import shutil
from pathlib import Path

from backroom import Assets


def copy_art(folder: Path, *, pixel: bool) -> tuple[int, int]:
    """Copy all but the town's files. Returns how many were copied, and how many were there already."""
    ours = Assets().path("images/ui/coin.png").parents[2]
    parts = [("pixel", "images"), ("pixel", "fonts")] if pixel else [("", "images")]
    copied = kept = 0
    for look, kind in (*parts, ("", "sounds")):
        for source in sorted((ours / look / kind).rglob("*.*")):
            name = source.relative_to(ours / look)
            if "town" in name.parts or name.name == "icon.png":
                continue
            target = folder / name
            if target.exists() or target.is_symlink():
                kept += 1
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
            copied += 1
    return copied, kept
