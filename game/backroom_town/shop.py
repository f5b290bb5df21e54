"""The shopkeeper's dialog: wares to buy, and the games in the back room."""

from collections.abc import Callable
from functools import partial

import esper

from backroom import (
    Audio,
    Group,
    InventoryComponent,
    ItemType,
    MinigameOverlayManager,
    MinigameResult,
    Pager,
    format_amount,
)

from .items import APPLE, ARROW, BAIT, FISH, POTION
from .world.square import IMAGES

_WARES = (
    ("5 Arrows", ARROW, 5, 10),
    ("an Apple", APPLE, 1, 3),
    ("a Potion", POTION, 1, 25),
    ("5 Bait", BAIT, 5, 5),
)
_GAMES_PER_PAGE = 4
_WIDTH = 300


def greeting(result: MinigameResult | None, gold: int) -> str:
    """What the shopkeeper says, after a game or before one."""
    if result is None:
        words = "Welcome! Buy what you need, or try your luck in the back room."
    elif result.summary:
        words = result.summary
    elif result.gold:
        amount = format_amount(abs(result.gold))
        words = (
            f"You are {amount} gold up. Well played!" if result.gold > 0 else f"You are {amount} gold down."
        )
    else:
        words = "Neither richer nor poorer. Anything else?"
    return words + " Folk drop coins in the square, you know." * (gold == 0)


class Shop:
    """Fills a dialog. It asks for games with the esper events "openBlackjack" and "openMinigame"."""

    def __init__(
        self,
        audio: Audio,
        overlays: MinigameOverlayManager,
        inventory: InventoryComponent,
        save: Callable[[], None],
    ) -> None:
        self._audio = audio
        self._overlays = overlays
        self._inventory = inventory
        self._save = save
        self._speech = ""

    def furnish(self, dialog: Group, result: MinigameResult | None, leave: Callable[[], None]) -> None:
        self._speech = greeting(result, self._inventory.gold)
        head = dialog.row(gap=4)
        head.picture(f"{IMAGES}/shopkeeper_portrait.png", (144, 160))
        words = head.column(align="start", gap=0.5)
        words.label("Goods & Games", style="title")
        words.label(lambda: self._speech, width=500, align="left", lines=3)
        words.label(self._holdings, style="strong", width=500, align="left", lines=1)
        body = dialog.row(align="start", gap=5)
        self._add_games(body.column(gap=1.6))
        wares = body.column(gap=1.6)
        wares.label("For sale", style="heading")
        for name, item, count, price in _WARES:
            row = wares.row(gap=1.5)
            row.picture(item.icon, (32, 32))
            row.button(
                f"Buy {name}",
                partial(self._buy, name, item.id, count, price),
                enabled=partial(self._can_afford, price),
                width=210,
                height=44,
            )
            row.label(f"{price} gold", style="strong", width=76, align="right")
        caption = lambda: f"Sell Fish for {format_amount(self._catch_worth())} gold"  # noqa: E731
        wares.button(
            "Sell Fish",
            self._sell_fish,
            caption=caption,
            enabled=lambda: self._catch_worth() > 0,
            width=336,
            height=44,
        )
        wares.button("Leave", leave, key="escape", width=336, height=44)

    def _add_games(self, column: Group) -> None:
        games: list[tuple[str, Callable[[], None]]] = []
        for entry in sorted(self._overlays.catalog.entries(), key=lambda entry: entry.name != "blackjack"):
            if entry.name == "blackjack":
                games.append(("Play Blackjack", partial(esper.dispatch_event, "openBlackjack")))
                if "table" in entry.minigame.options:
                    games.append(
                        ("Play Vegas Blackjack", partial(esper.dispatch_event, "openBlackjack", "vegas"))
                    )
            elif entry.minigame.for_gold:
                games.append(
                    (
                        f"Play {entry.minigame.title}",
                        partial(esper.dispatch_event, "openMinigame", entry.name),
                    )
                )
        column.label("The back room", style="heading")
        pager = Pager(len(games), _GAMES_PER_PAGE)
        for index, (label, action) in enumerate(games):
            column.button(
                label,
                action,
                style="go" if index else "primary",
                visible=pager.showing(index),
                width=_WIDTH,
                height=44,
            )
        if len(games) > _GAMES_PER_PAGE:
            pager.add_buttons(column.row(gap=1), width=106)

    def _holdings(self) -> str:
        gold, arrows = self._inventory.gold, self._inventory.count(ItemType.STANDARD_ARROW)
        return f"You have {format_amount(gold)} gold and {format_amount(arrows)} arrow{'s' * (arrows != 1)}."

    def _catch_worth(self) -> int:
        return sum(fish.price * self._inventory.count(fish.id) for fish in FISH)

    def _sell_fish(self) -> None:
        worth = self._catch_worth()
        for fish in FISH:
            self._inventory.take_item(fish.id, self._inventory.count(fish.id))
        self._inventory.give(worth)
        self._audio.play("sounds/ui/coin.mp3")
        self._speech = f"A fine catch! Here is {format_amount(worth)} gold for it."
        self._save()

    def _can_afford(self, price: int) -> bool:
        return self._inventory.gold >= price

    def _buy(self, name: str, item: str, count: int, price: int) -> None:
        if self._inventory.take(price):
            self._inventory.give_item(item, count)
            self._audio.play("sounds/ui/coin.mp3")
            self._speech = f"That's {name} for {price} gold. Thank you kindly!"
            self._save()
