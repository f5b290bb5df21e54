"""Brawl's portraits, tokens, cards and table."""

from .brawl_arena import arena, slash
from .brawl_cards import cards
from .brawl_portraits import portraits
from .brawl_shapes import grown, oval, shrunk
from .brawl_sheet import Sheet
from .brawl_tokens import tokens
from .brawl_trophy import trophies


def make() -> None:
    singles = (("arena", arena()), ("slash", slash()), ("clear", Sheet(1, 1)))
    faces = list(portraits())
    close_ups = [(f"{name}@small", _close_up(sheet)) for name, sheet in faces]
    for name, sheet in (*faces, *close_ups, *tokens(), *cards(), *trophies(), *singles):
        sheet.save(f"minigames/brawl/{name}")


def _close_up(portrait: Sheet) -> Sheet:
    """The face alone, in a ring of half the size."""
    s, disc = Sheet(33, 33), oval(1, 1, 31, 31)
    s.solid(disc, "PGA")
    s.pixels |= {(x, y): portrait.pixels.get((x + 17, y + 19), "K") for x, y in shrunk(disc)}
    s.keep(grown(disc))
    return s
