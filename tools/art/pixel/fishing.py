"""The pictures of the fishing minigame, at two sizes."""

from tools.art.fishing.species import SPECIES

from . import fishing_angler, fishing_fish, fishing_gauge, fishing_pond
from .fishing_grid import FULL, SMALL


def make() -> None:
    for grid, suffix in ((FULL, ""), (SMALL, "@small")):
        sheets = {
            "pond": fishing_pond.scene(grid),
            "angler": fishing_angler.frames(grid),
            "gauge": fishing_gauge.gauge(grid),
            "bar": fishing_gauge.bar(grid),
            "hooked": fishing_gauge.marker(grid),
            "bait": fishing_fish.worm(grid),
            **{species.name: fishing_fish.portrait(grid, species) for species in SPECIES},
        }
        for name, sheet in sheets.items():
            sheet.save(f"minigames/fishing/{name}{suffix}")
