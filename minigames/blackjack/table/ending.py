"""What the player sees once the house's bank is broken."""

import pygame

from backroom import Canvas, Stage, draw_chips

from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from .components import Order
from .turn import take_turn

_STACKS = (175, 600, 1900, 5600, 2700, 900, 150)


def is_bank_spent(stage: Stage, game: Blackjack) -> bool:
    """Whether the player has won so much that the house can take no further bet."""
    if game.bank is None or game.is_round_in_progress or game.bank >= game.rules.house_bank:
        return False
    return game.is_house_broken or (game.largest_bet or 0) < stage.options["min_bet"]


def show_ending(stage: Stage, rules: Rules) -> None:
    def begin_again() -> None:
        dialog.close()
        take_turn(stage.world, Order(rules))

    dialog = stage.ui.dialog(stage.text("bank_broken"), on_cancel=stage.close)
    dialog.drawing((420, 100), _draw_winnings, compact={"size": (240, 56)})
    dialog.label(stage.text("bank_ending"), width=520)
    answers = dialog.row()
    answers.button(stage.text("new_bank"), begin_again, style="primary", width=220)
    answers.button(stage.text("leave"), stage.close, key="escape", width=220)


def _draw_winnings(canvas: Canvas, rect: pygame.FRect) -> None:
    for place, amount in enumerate(_STACKS):
        x = rect.left + rect.width * (place + 0.5) / len(_STACKS)
        draw_chips(canvas, amount, (x, rect.bottom - rect.height / 5))
