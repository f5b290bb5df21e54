"""What lies over the square: the purse, the prompt, the first hint, and the title."""

from collections.abc import Callable
from typing import Any

import pygame

from backroom import UI, Canvas, InventoryComponent, ItemType, format_amount

from .items import ITEMS
from .world.town import Town

_CARDS = "images/minigames/blackjack"


def add_hud(ui: UI, town: Town, pause: Callable[[], object], needs_hint: Callable[[], bool]) -> None:
    """Fill `ui` for walking about."""

    def draw_in_corners(canvas: Canvas, _: pygame.FRect) -> None:
        window = canvas.window
        menu.at, hint.at = (window.right - 16, window.top + 32), (640, window.bottom - 36)
        _draw_purse(canvas, town.inventory, window.left + 16, window.top + 32)

    ui.drawing((1, 1), draw_in_corners, at=(0, 0))

    def free() -> bool:
        return not ui.has_dialog

    def prompt_text() -> str:
        near = town.nearby()
        if near:
            # Above the heads of both, whoever stands further back.
            x, y = near[0].at.x, min(near[0].at.y, town.body.at.y)
            prompt.at = (min(max(x, 110), 1170), y - 102)
        return near[1].prompt if near else ""

    prompt = ui.button(
        prompt_text,
        town.use_nearby,
        key="e",
        at=(0, 0),
        height=42,
        visible=lambda: free() and bool(prompt_text()),
    )
    place: dict[str, Any] = {"at": (1264, 32), "anchor": "midright", "width": 124, "height": 42}
    menu = ui.button("Menu", pause, key="escape", always=True, autofocus=False, visible=free, **place)
    hint = ui.row(skin="plaque", padding=(4, 1.4), at=(640, 684), visible=lambda: free() and needs_hint())
    hint.label("Walk with the arrow keys, WASD, a stick or a click. The shopkeeper has a card table.")


def _draw_purse(canvas: Canvas, inventory: InventoryComponent, left: float, y: float) -> None:
    holdings = [("images/ui/coin.png", f"Gold: {format_amount(inventory.gold)}")] + [
        (item.icon, f"{item.plural}: {format_amount(inventory.count(item.id))}")
        for item in ITEMS
        if inventory.count(item.id) or item.id == ItemType.STANDARD_ARROW
    ]
    first = left
    for icon, words in holdings:
        width = canvas.text_width(words, size=22, font="strong") + 64
        if left + width > canvas.window.right - 150:
            left, y = first, y + 48
        canvas.skin("plaque", (left, y - 21, width, 42))
        canvas.image(icon, (left + 11, y - 14, 28, 28))
        canvas.text(words, (left + 46, y), size=22, colour="accent", font="strong", align="left")
        left += width + 8


def draw_logo(canvas: Canvas, rect: pygame.FRect) -> None:
    """A fan of cards above the game's name."""
    x, y = rect.centerx, rect.top
    for shift, drop, angle, card in (
        (-62, 12, 16, "card_back"),
        (62, 12, -16, "king_hearts"),
        (0, 0, 0, "ace_spades"),
    ):
        canvas.image(f"{_CARDS}/{card}.png", (x + shift - 47, y + drop, 94, 132), angle=angle)
    canvas.text("Backroom", (x, y + 190), size=72, colour="accent", font="display")
    canvas.text("A card table in the back of the shop", (x, y + 242), colour="muted")
