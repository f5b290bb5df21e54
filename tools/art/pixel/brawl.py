"""Brawl's portraits, tokens, cards and table."""

from .brawl_arena import arena, slash
from .brawl_cards import cards
from .brawl_portraits import portraits
from .brawl_sheet import Sheet
from .brawl_tokens import tokens
from .brawl_trophy import trophies


def make() -> None:
    singles = (("arena", arena()), ("slash", slash()), ("clear", Sheet(1, 1)))
    for name, sheet in (*portraits(), *tokens(), *cards(), *trophies(), *singles):
        sheet.save(f"minigames/brawl/{name}")
