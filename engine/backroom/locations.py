"""Finds the files that ship with Backroom, and those that replace them."""

import os
from collections.abc import Iterable
from pathlib import Path

ENGINE = Path(__file__).resolve().parent
_CHECKOUT = ENGINE.parents[1]
_IN_CHECKOUT = ENGINE.parent.name == "engine" and (_CHECKOUT / "pyproject.toml").is_file()

# An editable install leaves a stale copy of the assets in site-packages, so a checkout reads its own.
BUILT_IN_ASSETS = _CHECKOUT / "assets" if _IN_CHECKOUT else ENGINE / "assets"
PIXEL_ASSETS = BUILT_IN_ASSETS / "pixel"
BUILT_IN_MINIGAMES = (_CHECKOUT if _IN_CHECKOUT else ENGINE.parent) / "minigames"
# pygbag's packer would rewrite these if each had its dot.
SOUND_SUFFIXES = tuple(f".{kind}" for kind in ("ogg", "mp3", "wav", "flac", "opus"))


def spellings(name: str) -> list[str]:
    """List the file names that count as `name`: itself, and for a sound, those with another extension."""
    stem, dot, extension = os.fspath(name).rpartition(".")
    if dot + extension.lower() not in SOUND_SUFFIXES:
        return [name]
    return [name, *(stem + suffix for suffix in SOUND_SUFFIXES if stem + suffix != name)]


def find_in(folder: Path, name: str) -> Path | None:
    """Find the file in `folder` that counts as `name`."""
    for each in spellings(name):
        # An opening looks for dozens, and pathlib is slow.
        if os.path.isfile(os.path.join(folder, each)):  # noqa: PTH113, PTH118
            return folder / each
    return None


def check_assets(names: Iterable[str], folder: Path) -> None:
    """Raise as `find_asset` does for the first that is missing. It is quick for ours."""
    for name in names:
        if not os.path.isfile(f"{BUILT_IN_ASSETS}/{name}"):  # noqa: PTH113
            find_asset(name, (folder,))


def find_asset(name: str, folders: tuple[Path, ...]) -> Path:
    """Find `name` in the first of `folders` that has it, or else among the built-in assets."""
    for folder in (*folders, BUILT_IN_ASSETS):
        if path := find_in(folder, name):
            return path
    places = " or ".join(str(folder) for folder in (*folders, BUILT_IN_ASSETS))
    raise FileNotFoundError(f"the asset {name!r} is missing; it is not in {places}")


def files_in(folder: Path) -> list[str]:
    """The relative names of the files under `folder`, but for hidden ones."""
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(name.as_posix() for name in names if not any(part[0] == "." for part in name.parts))
