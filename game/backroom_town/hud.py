"""What lies over the town: the purse, the next goal, the prompt, signs and speech; and the title."""

import math
from collections.abc import Callable
from typing import Any

import pygame

from backroom import UI, Canvas, InventoryComponent, World

from .items import ARROW, ITEMS
from .room.back_room import BackRoom
from .room.dialogs import goal_line
from .room.tables import SHOP
from .texts import Text
from .world.components import Body, Voice
from .world.maps import IMAGES, ROOM, SQUARE
from .world.town import Town

_CARDS = "images/minigames/blackjack"
# From someone's feet to the middle of what is over their head, before the map's zoom.
_OVERHEAD = 88


def add_hud(ui: UI, town: Town, text: Text, pause: Callable[[], object], hint: Callable[[], str]) -> None:
    """Fill `ui` for walking about. `hint` is the line at the bottom."""

    def draw_in_corners(canvas: Canvas, _: pygame.FRect) -> None:
        window = canvas.window
        menu.at, plaque.at = (window.right - 16, window.top + 32), (640, window.bottom - 32)
        _draw_purse(canvas, town.inventory, text, window.left + 16, window.top + 32)

    ui.drawing((1, 1), draw_in_corners, at=(0, 0))

    def free() -> bool:
        return not ui.has_dialog

    def prompt_text() -> str:
        near = town.nearby()
        if near:
            # Above the heads of both, whoever stands further back.
            x, y = near[0].at.x, min(near[0].at.y, town.body.at.y)
            prompt.at = (min(max(x, 110), 1170), y - 14 - _OVERHEAD * town.map.zoom)
        return text(near[1].prompt) if near else ""

    prompt = ui.button(
        prompt_text,
        town.use_nearby,
        key="e",
        at=(0, 0),
        height=42,
        visible=lambda: free() and bool(prompt_text()),
    )
    place: dict[str, Any] = {"at": (1264, 32), "anchor": "midright", "height": 42}
    menu = ui.button(
        lambda: text("menu"), pause, key="escape", always=True, autofocus=False, visible=free, **place
    )
    plaque = ui.row(skin="plaque", padding=(4, 1.4), at=(640, 688), visible=lambda: free() and bool(hint()))
    plaque.label(hint)


def what_next(town: Town, room: BackRoom, text: Text) -> str:
    """The next goal; or, for a player who can't afford it, where gold is to be had."""
    return text("hint_broke") if town.inventory.gold < room.gold_needed() else goal_line(room, text)


def draw_overhead(
    canvas: Canvas, world: World, town: Town, room: BackRoom, title_of: Callable[[str], str], still: bool
) -> None:
    """Draw each table's sign, an arrow over where to go next, and what people are saying."""
    place, near = town.body.place, town.nearby()
    lift = _OVERHEAD * town.map.zoom
    bob = 0 if still else 3 * math.sin(4 * town.daytime.seconds)
    rival = room.ladder.next
    goal = town.dealers[rival.id] if rival else None
    for table in room.tables.values() if place == ROOM else ():
        body = town.dealers[table.id]
        if table is not SHOP and not (near and near[0] is body):
            title = ", ".join(map(title_of, table.minigames))
            icon = "pointer" if body is goal else "" if room.ladder.is_open(table) else "padlock"
            canvas.cached(_draw_sign, title, body.at.x, body.at.y - lift + 8 + bob * (body is goal), icon)
    if goal and place == SQUARE:
        arrows = [(goal if goal.place == place else town.doors[place], 110)]
        if rival and rival.wish and rival.wish.minigame == "fishing":
            arrows.append((town.pond, 64))
        for body, height in arrows:
            if not (near and near[0] is body):
                canvas.image(f"{IMAGES}/pointer.png", (body.at.x - 18, body.at.y - height + bob, 36, 36))
    for _, (body, voice) in world.get_components(Body, Voice):
        if body.place == place and voice.speech.words:
            x, y = body.at.x, body.at.y - lift + 16
            voice.speech.draw(canvas, (min(max(x - 150, 8), 972), y - 90, 300, 90), (x - 20, y, 40, 40))


def _draw_sign(canvas: Canvas, title: str, x: float, y: float, icon: str) -> None:
    words, indent = min(canvas.text_width(title, size=18, font="strong"), 170), 24 * bool(icon)
    box = pygame.FRect(0, 0, words + indent + 28, 32).move_to(center=(x, y))
    if icon == "pointer":
        canvas.shadow(box.inflate(6, 6), colour="accent", alpha=0.9)
    canvas.skin("plaque", box)
    colour = "muted" if icon == "padlock" else "accent"
    canvas.text(title, (x + indent / 2, y), size=18, font="strong", colour=colour, width=170)
    if icon:
        canvas.image(f"{IMAGES}/{icon}.png", (box.left + 10, y - 12, 24, 24))


def _draw_purse(canvas: Canvas, inventory: InventoryComponent, text: Text, left: float, y: float) -> None:
    holdings = [("images/ui/coin.png", text("held_gold", amount=inventory.gold))] + [
        (item.icon, text(f"held_{item.word}", count=inventory.count(item.id)))
        for item in ITEMS
        if inventory.count(item.id) or item is ARROW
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


def draw_logo(text: Text, canvas: Canvas, rect: pygame.FRect) -> None:
    """A fan of cards above the game's name."""
    x, y = rect.centerx, rect.top
    for shift, drop, angle, card in (
        (-62, 12, 16, "card_back"),
        (62, 12, -16, "king_hearts"),
        (0, 0, 0, "ace_spades"),
    ):
        canvas.image(f"{_CARDS}/{card}.png", (x + shift - 47, y + drop, 94, 132), angle=angle)
    canvas.text("Backroom", (x, y + 190), size=72, colour="accent", font="display")
    canvas.text(text("tagline"), (x, y + 242), colour="muted", width=400)
