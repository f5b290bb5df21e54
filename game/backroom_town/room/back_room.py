"""Seats the player at a table, and moves them up the ladder as their rounds are heard."""

from collections.abc import Callable, Mapping
from typing import Any

from backroom import InventoryComponent, MinigameOverlayManager, MinigameResult, Round

from ..items import KEY
from ..texts import Text
from .ladder import Ladder
from .people import lines_of, make_house
from .tables import LADDER, LAST, Table, guest_tables


class BackRoom:
    """The `tables` and their `houses`, by id. Give `note` to the manager as its `on_round`."""

    def __init__(self, overlays: MinigameOverlayManager, inventory: InventoryComponent, text: Text) -> None:
        self.tables = {table.id: table for table in (*LADDER, *guest_tables(overlays.catalog))}
        self.houses = {table.id: make_house(table) for table in self.tables.values()}
        self.ladder = Ladder()
        self._seated: Table | None = None
        self._overlays = overlays
        self._inventory = inventory
        self._text = text

    def seat(self, table: Table | None) -> None:
        """Count the rounds from now on as played at `table`, whose people take up the player's language."""
        self._seated = table
        if table:
            house = self.houses[table.id]
            house.lines = lines_of(table.who, self._text)
            for person in house.regulars:
                person.lines = lines_of(person.name.lower(), self._text)

    def play(self, table: Table, name: str, on_close: Callable[[MinigameResult], None]) -> None:
        """Open a minigame against the table's dealer. Raises ValueError if it can't be opened."""
        options = known_options(self._overlays, name, {**table.options, **self.stakes(table)})
        self._overlays.request(name, house=self.houses[table.id], on_close=on_close, **options)
        self.seat(table)

    def note(self, round: Round) -> None:
        rival, table, count = self.ladder.next, self._seated, self.ladder.count
        self.ladder = self.ladder.after(round, table, table is not None and self.is_cleaned_out(table))
        if rival and self.ladder.has_beaten(rival):
            self._inventory.give(rival.gift)
            words = f"{rival.who}_thanks" if rival is table else "wish_granted"
            self._overlays.say(self._text(words, name=rival.name, gift=rival.gift))
            if rival is LAST:
                self._overlays.grant(KEY.id)
                self._overlays.close()
        elif rival and self.ladder.count > count and self.ladder.count % 2:
            # Every other step, so that the dealer's own lines are heard too.
            self._overlays.say(self.goal(rival))

    def fill_purses(self) -> None:
        """A new day: every purse is as it was on the first."""
        for table in self.tables.values():
            self.houses[table.id].bank = table.purse

    def stakes(self, table: Table) -> dict[str, int]:
        return {} if self.ladder.all_open else dict(table.stakes)

    def is_cleaned_out(self, table: Table) -> bool:
        """Whether the dealer can no longer cover the smallest bet."""
        stakes = self.stakes(table)
        return bool(self.houses[table.id].bank < stakes.get("min_bet", stakes.get("big_blind", 1)))

    def gold_needed(self) -> int:
        """The least with which the player can go on up the ladder."""
        return self.ladder.next.needs if self.ladder.next else 1

    def goal(self, table: Table) -> str:
        """What beats a dealer, and how far along the player is."""
        count = self.ladder.count if table is self.ladder.next else 0
        return self._text(f"{table.who}_goal", done=count, count=table.wish.count if table.wish else 0)


def known_options(overlays: MinigameOverlayManager, name: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Those that the minigame has. A modder's of the same name as one of ours may have none of them."""
    known = overlays.catalog.get(name).minigame.options
    return {key: value for key, value in options.items() if key in known}
