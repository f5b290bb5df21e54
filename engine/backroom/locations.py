"""Where the files that ship with Backroom are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parents[1]
_IN_CHECKOUT = _PACKAGE.parent.name == "engine" and (_CHECKOUT / "pyproject.toml").is_file()

# An editable install leaves a stale copy of the assets in site-packages, so a checkout reads its own.
BUILT_IN_ASSETS = _CHECKOUT / "assets" if _IN_CHECKOUT else _PACKAGE / "assets"
PIXEL_ASSETS = BUILT_IN_ASSETS / "pixel"
BUILT_IN_MINIGAMES = (_CHECKOUT if _IN_CHECKOUT else _PACKAGE.parent) / "minigames"


def find_asset(name: str, folders: tuple[Path, ...]) -> Path:
    """The file called `name` in the first of `folders` that has it, or else among the built-in assets."""
    for folder in (*folders, BUILT_IN_ASSETS):
        # A declaration's assets are all looked for in the frame of its request, and pathlib is slow.
        if os.path.isfile(os.path.join(folder, name)):  # noqa: PTH113, PTH118
            return folder / name
    places = " or ".join(str(folder) for folder in (*folders, BUILT_IN_ASSETS))
    raise FileNotFoundError(f"the asset {name!r} is missing; it is not in {places}")
