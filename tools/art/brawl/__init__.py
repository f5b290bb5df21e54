"""Brawl's table, duellists, special cards and tokens."""

from tools.art import easel
from tools.art.brawl import arena, cards, portraits, tokens, trophy
from tools.art.cards import HEIGHT, WIDTH
from tools.art.inks import save_paletted


def make() -> None:
    pictures = {"arena": arena.paint(), "slash": easel.render(tokens.slash(), 160, 160, scale=2)}
    for drawings, width, height in (
        (portraits.drawings(hurt=False), portraits.SIZE, portraits.SIZE),
        (cards.drawings(), WIDTH, HEIGHT),
        (tokens.drawings(), tokens.SIZE, tokens.SIZE),
    ):
        pictures |= {name: easel.render(drawing, width, height) for name, drawing in drawings.items()}
    # These are never shown much larger than a portrait in a fight.
    for name, drawing in portraits.drawings(hurt=True).items():
        pictures[f"{name}_hurt"] = easel.render(drawing, portraits.SIZE, portraits.SIZE, scale=1.5)
    pictures["trophy"] = easel.render(trophy.cup(), trophy.SIZE, trophy.SIZE)
    easel.save(easel.render("", 1, 1, scale=1), "minigames/brawl/clear.png")
    easel.save(trophy.rays(), "minigames/brawl/rays.png")
    for name, picture in pictures.items():
        # The town's fitted palette keeps the glows smooth, and its names start from the town's folder.
        save_paletted(picture, f"minigames/brawl/{name}")
