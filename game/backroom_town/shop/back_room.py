"""The shop's list of games. It asks for them with the esper events "openBlackjack" and "openMinigame"."""

import textwrap
from collections.abc import Callable
from functools import partial

import esper

from backroom import Catalog, Group, Pager

# Every table at which the house has the edge. At "arcade" the best play beats it, so that is for practice.
_TABLES = (
    ("Blackjack", None, "Hit or stand against one deck. The simplest game here."),
    ("Vegas Blackjack", "vegas", "Double, split and surrender; pays 3:2. The best odds."),
    ("House Blackjack", "house", "Set bets against a bank of 1,000. Can you break it?"),
    ("Open Blackjack", "open", "The dealer's cards lie face up, but ties lose."),
)
_FIRST_TABLES = 2
_PER_PAGE = 6
_ROW = 46  # Room for two lines beside the button.
# A title, a line about it, and what opens it.
_Game = tuple[str, str, Callable[[], None]]


def add_games(column: Group, catalog: Catalog) -> None:
    """Fill `column` with a button and a line for each game that is played for gold."""
    tables: list[_Game] = []
    others: list[_Game] = []
    for entry in catalog.entries():
        minigame = entry.minigame
        if entry.name == "blackjack":
            ours = _TABLES if "table" in minigame.options else (("Blackjack", None, minigame.description),)
            tables = [
                (title, line, partial(esper.dispatch_event, "openBlackjack", t)) for title, t, line in ours
            ]
        elif minigame.for_gold:
            opening = partial(esper.dispatch_event, "openMinigame", entry.name)
            others.append((minigame.title, minigame.description, opening))
    games = [*tables[:_FIRST_TABLES], *others, *tables[_FIRST_TABLES:]]
    pager = Pager(len(games), _PER_PAGE)
    column.label("The back room", style="heading")
    for index, (title, line, action) in enumerate(games):
        row = column.row(visible=pager.showing(index))
        row.button(f"Play {title}", action, style="go" if index else "primary", width=280, height=_ROW)
        row.label(_shortened(line), style="small", width=440, align="left")
    # The last page is as tall as the others, so that Previous and Next stay where they are.
    for _ in range(-len(games) % _PER_PAGE if len(games) > _PER_PAGE else 0):
        column.drawing((1, _ROW), lambda canvas, rect: None, visible=pager.showing(len(games) - 1))
    pager.add_buttons(column.row(gap=1))


def _shortened(line: str) -> str:
    return textwrap.shorten(line, 92, placeholder="…")
