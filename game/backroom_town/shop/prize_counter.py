"""The dialog in which prizes are bought and put to use."""

from collections.abc import Callable
from functools import partial

import pygame

from backroom import UI, Audio, Canvas, Group
from backroom.cards import card_picture, parse_cards

from ..items import ARROW
from ..room.tables import ARROW_BET
from ..texts import Text
from .prizes import PRIZES, Prize, Prizes, back_picture

_IN_A_ROW = 4


def open_prize_counter(ui: UI, audio: Audio, prizes: Prizes, text: Text, save: Callable[[], None]) -> None:
    """Put it up over the shop."""

    def buy(prize: Prize) -> None:
        prizes.buy(prize)
        audio.play("sounds/ui/success.ogg")
        save()

    def choose(prize: Prize) -> None:
        if prizes.owns(prize):
            prizes.switch(prize)
            save()
        else:
            title, cost = (
                text("prizes_ask", prize=text(prize.id)),
                text("prizes_cost", price=_price(prize, text)),
            )
            ui.confirm(title, cost, partial(buy, prize), yes=text("prizes_yes"), no=text("prizes_no"))

    def holdings() -> str:
        inventory = prizes.inventory
        return text("prizes_holdings", amount=inventory.gold, arrows=inventory.count(ARROW.id), bet=ARROW_BET)

    dialog = ui.dialog(text("prizes"), gap=1.5, padding=(7, 4))
    dialog.label(text("prizes_about"), width=860)
    dialog.label(holdings, style="strong", width=860)
    for first in range(0, len(PRIZES), _IN_A_ROW):
        row = dialog.row(gap=3)
        for prize in PRIZES[first : first + _IN_A_ROW]:
            _add_prize(row.column(gap=1), prize, prizes, text, partial(choose, prize))
    ui.focus(dialog.button(text("back"), dialog.close, key="escape", width=170, height=44))


def _price(prize: Prize, text: Text) -> str:
    return text("prizes_arrows" if prize.for_arrows else "prizes_gold", amount=prize.price)


def _add_prize(column: Group, prize: Prize, prizes: Prizes, text: Text, choose: Callable[[], None]) -> None:
    def caption() -> str:
        if prizes.owns(prize):
            return text("prizes_in_use" if prize.id in prizes.in_use else "prizes_use")
        return _price(prize, text)

    column.drawing((190, 124), lambda canvas, rect: canvas.cached(_draw_prize, rect, prize))
    column.label(text(prize.id), style="strong", width=190, lines=1)
    column.button(
        text(prize.id),
        choose,
        caption=caption,
        style=lambda: "go" if prize.id in prizes.in_use else "plain" if prizes.owns(prize) else "primary",
        enabled=lambda: prizes.owns(prize) or prizes.can_afford(prize),
        width=190,
        height=44,
    )


def _draw_prize(canvas: Canvas, rect: pygame.FRect, prize: Prize) -> None:
    canvas.box(rect, prize.value if prize.kind == "felt" else "#14594f", radius=16)
    canvas.box(rect, "#6b4226", radius=16, line=6)
    faces = [card_picture(card) for card in parse_cards("AS KH")]
    if prize.kind == "look":
        faces = [f"pixel/{face}" for face in faces]
    size = (52, 73) if prize.kind == "felt" else (68, 96)
    for shift, picture in zip(
        (-1, 1), [back_picture(prize)] * 2 if prize.kind == "back" else faces, strict=True
    ):
        box = pygame.FRect((0, 0), size).move_to(center=(rect.centerx + shift * 0.4 * size[0], rect.centery))
        canvas.image(picture, box, angle=0 if prize.kind == "look" else -7 * shift)
