"""Brawl's portraits, tokens, cards and table."""

from .brawl_arena import arena, slash
from .brawl_cards import cards
from .brawl_portraits import portraits
from .brawl_tokens import tokens


def make() -> None:
    for name, sheet in (*portraits(), *tokens(), *cards(), ("arena", arena()), ("slash", slash())):
        sheet.save(f"minigames/brawl/{name}")
