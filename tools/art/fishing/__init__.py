"""The pictures of the fishing minigame, and the town's icons of its bait and its catch."""

from PIL import Image

from tools.art.easel import render
from tools.art.fishing import angler, fish, gauge, plan, pond
from tools.art.fishing.species import SPECIES
from tools.art.inks import save_paletted
from tools.art.town.pen import at

SCALE = 2


def _angler_sheet() -> Image.Image:
    left, top, width, height = plan.FRAME
    sheet = Image.new("RGBA", (4 * width * SCALE, 2 * height * SCALE))
    for number, drawing in enumerate(angler.frames()):
        frame = render(at(-left, -top, drawing), width, height, SCALE)
        sheet.paste(frame, (number % 4 * frame.width, number // 4 * frame.height))
    return sheet


def make() -> None:
    pictures = {
        "pond": render(pond.scene(), *plan.POND, SCALE),
        "angler": _angler_sheet(),
        "gauge": render(gauge.gauge(), 100, 360, SCALE),
        "bar": render(gauge.bar(), 44, 96, SCALE),
        "hooked": render(gauge.marker(), 40, 32, 3),
        "bait": render(fish.worm(), 32, 32, 3),
        **{species.name: render(fish.portrait(species), 200, 100, SCALE) for species in SPECIES},
    }
    for name, picture in pictures.items():
        save_paletted(picture, f"minigames/fishing/{name}")
    save_paletted(pictures["bait"], "town/item_bait")
    for species in SPECIES:
        save_paletted(render(at(16, 16, fish.icon(species)), 32, 32), f"town/item_{species.name}")
