"""The shopkeeper's dialog: the games, bait to buy, a catch to sell, and the way to the prizes."""

from collections.abc import Callable

from backroom import Audio, Group, InventoryComponent, MinigameOverlayManager, MinigameResult, format_amount

from ..items import BAIT, FISH, ITEMS, POTION
from ..world.square import IMAGES
from .back_room import add_games

_BAIT_COUNT, _BAIT_PRICE = 5, 5
_WIDTH = 280


def greeting(result: MinigameResult | None, gold: int) -> str:
    """What the shopkeeper says, after a game or before one."""
    if result is None:
        words = "Welcome! Try your luck in the back room, and spend it at my prize counter."
    elif result.summary:
        words = result.summary
    elif result.gold:
        amount = format_amount(abs(result.gold))
        words = (
            f"You are {amount} gold up. Well played!" if result.gold > 0 else f"You are {amount} gold down."
        )
    else:
        words = "Neither richer nor poorer. Anything else?"
    return words if gold else f"{words} Folk drop coins in the square, and I pay for fish from the pond."


class Shop:
    """Fills a dialog."""

    def __init__(
        self,
        audio: Audio,
        overlays: MinigameOverlayManager,
        inventory: InventoryComponent,
        save: Callable[[], None],
        open_prizes: Callable[[], None],
    ) -> None:
        self._audio = audio
        self._overlays = overlays
        self._inventory = inventory
        self._save = save
        self._open_prizes = open_prizes
        self._speech = ""

    def furnish(self, dialog: Group, result: MinigameResult | None, leave: Callable[[], None]) -> None:
        self._speech = greeting(result, self._inventory.gold)
        head = dialog.row(gap=4)
        head.picture(f"{IMAGES}/shopkeeper_portrait.png", (126, 140))
        words = head.column(align="start", gap=0.5)
        words.label("Goods & Games", style="title")
        words.label(lambda: self._speech, width=840, align="left", lines=2)
        words.label(lambda: f"You have {format_amount(self._inventory.gold)} gold.", style="strong")
        body = dialog.row(align="start", gap=4)
        add_games(body.column(gap=1.2), self._overlays.catalog)
        self._add_trade(body.column(gap=1.6), leave)

    def _add_trade(self, column: Group, leave: Callable[[], None]) -> None:
        column.label("The counter", style="heading")
        column.button("Prize Counter", self._open_prizes, style="primary", width=_WIDTH, height=44)
        column.button(
            f"Buy {_BAIT_COUNT} Bait",
            self._buy_bait,
            caption=f"Buy {_BAIT_COUNT} Bait: {_BAIT_PRICE} gold",
            enabled=lambda: self._inventory.gold >= _BAIT_PRICE,
            width=_WIDTH,
            height=44,
        )
        column.button(
            "Sell",
            self._sell,
            caption=lambda: (
                f"Sell All: {format_amount(self._offer())} gold" if self._offer() else "Nothing to Sell"
            ),
            enabled=lambda: self._offer() > 0,
            width=_WIDTH,
            height=44,
        )
        prices = column.column(gap=0)
        for item in (*FISH, POTION):
            row = prices.row(gap=1.5)
            row.picture(item.icon, (28, 28))
            row.label(item.name, width=90, align="left")
            row.label(f"{item.price} gold", width=80, align="right")
        column.button("Leave", leave, key="escape", width=_WIDTH, height=44)

    def _offer(self) -> int:
        return sum(item.price * self._inventory.count(item.id) for item in ITEMS)

    def _sell(self) -> None:
        offer = self._offer()
        for item in ITEMS:
            if item.price:
                self._inventory.take_item(item.id, self._inventory.count(item.id))
        self._inventory.give(offer)
        self._close_deal(f"Here is {format_amount(offer)} gold for the lot.")

    def _buy_bait(self) -> None:
        if self._inventory.take(_BAIT_PRICE):
            self._inventory.give_item(BAIT.id, _BAIT_COUNT)
            self._close_deal("The pond is at the foot of the square, on the right. Bring me what you catch!")

    def _close_deal(self, speech: str) -> None:
        self._audio.play("sounds/ui/coin.ogg")
        self._speech = speech
        self._save()
