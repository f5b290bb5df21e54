"""The card backs that the town's shop sells, each in a folder that `Theme(art=...)` takes."""

from tools.art.backs import fletcher, koi, moon
from tools.art.cards import HEIGHT, MID_X, MID_Y, WIDTH, stock
from tools.art.easel import render
from tools.art.inks import save_paletted
from tools.art.linework import clipped, line, placed, rounded
from tools.art.palette import INK


def make() -> None:
    field = rounded(-47, -68, 47, 68, 4.5)
    for name, design in (("koi", koi.design), ("moon", moon.design), ("fletcher", fletcher.design)):
        card = stock() + placed(clipped(design(), field, "field") + line(field, INK, 0.7), MID_X, MID_Y)
        path = f"town/backs/{name}/painted/images/minigames/blackjack/card_back"
        save_paletted(render(card, WIDTH, HEIGHT), path)
