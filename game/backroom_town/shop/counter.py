"""The shopkeeper's trade: bait to buy, and a catch to sell."""

from collections.abc import Callable

from backroom import Group, InventoryComponent

from ..items import BAIT, WARES
from ..room.dialogs import BUTTON_WIDTH, Talk
from ..texts import Text

_BAIT_COUNT, _BAIT_PRICE = 5, 5


def add_trade(
    buttons: Group, talk: Talk, inventory: InventoryComponent, text: Text, on_deal: Callable[[], None]
) -> None:
    """Add Buy and Sell. Neither is ever disabled, which would move the focus: he says what is wrong."""

    def offer() -> int:
        return sum(item.price * inventory.count(item.id) for item in WARES)

    def buy() -> None:
        if inventory.take(_BAIT_PRICE):
            inventory.give_item(BAIT.id, _BAIT_COUNT)
            talk.words, talk.mood = text("shop_bought"), "pleased"
            on_deal()
        else:
            talk.words, talk.mood = text("shop_too_poor"), "plain"

    def sell() -> None:
        if amount := offer():
            for item in WARES:
                inventory.take_item(item.id, inventory.count(item.id))
            inventory.give(amount)
            talk.words, talk.mood = text("shop_sold", amount=amount), "pleased"
            on_deal()
        else:
            talk.words, talk.mood = text("shop_prices", **{item.word: item.price for item in WARES}), "plain"

    buttons.button(
        text("shop_buy", count=_BAIT_COUNT, amount=_BAIT_PRICE), buy, width=BUTTON_WIDTH, height=44
    )
    buttons.button(
        text("shop_sell"),
        sell,
        caption=lambda: text("shop_sell_all", amount=offer()) if offer() else text("shop_sell"),
        width=BUTTON_WIDTH,
        height=44,
    )
