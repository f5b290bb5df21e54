"""The players at the Hold'em table."""

from tools.art import easel
from tools.art.holdem import portraits
from tools.art.inks import save_paletted

PIXELS_A_UNIT = 2.5
PORTRAIT_UNITS = 88


def make() -> None:
    # The portraits are drawn on Brawl's larger sheet, so that its eyes, ears and frame fit them.
    scale = PIXELS_A_UNIT * PORTRAIT_UNITS / portraits.SHEET
    pictures = {
        name: easel.render(drawing, portraits.SHEET, portraits.SHEET, scale)
        for name, drawing in portraits.drawings().items()
    }
    for name, picture in pictures.items():
        save_paletted(picture, f"minigames/holdem/{name}")
