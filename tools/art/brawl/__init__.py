"""Brawl's table, duellists, special cards and tokens."""

from tools.art import easel
from tools.art.brawl import arena, cards, portraits, tokens
from tools.art.cards import HEIGHT, WIDTH
from tools.art.inks import save_paletted


def make() -> None:
    pictures = {"arena": arena.paint(), "slash": easel.render(tokens.slash(), 160, 160, scale=2)}
    for drawings, width, height in (
        (portraits.drawings(), portraits.SIZE, portraits.SIZE),
        (cards.drawings(), WIDTH, HEIGHT),
        (tokens.drawings(), tokens.SIZE, tokens.SIZE),
    ):
        pictures |= {name: easel.render(drawing, width, height) for name, drawing in drawings.items()}
    for name, picture in pictures.items():
        # The town's fitted palette keeps the glows smooth, and its names start from the town's folder.
        save_paletted(picture, f"minigames/brawl/{name}")
