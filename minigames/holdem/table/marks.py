"""Marks the five cards that win a pot."""

import pygame

from backroom import Stage, draw_card_mark
from backroom.cards import Card

from ..sitting import PLAYER
from .queries import middle_on_show, seats_on_show


def mark_card(stage: Stage, card: Card, rect: pygame.FRect) -> None:
    """Frame a card of the winning five, and shade the others; and the player's, once they are folded.

    It is the `CardTable`'s overprint, since a mark must lie under the card that overlaps its own.
    """
    award, player = middle_on_show(stage.world).award, seats_on_show(stage.world)[PLAYER]
    if hands := [winner.hand for winner in award.winners if winner.hand] if award else []:
        stage.canvas.cached(draw_card_mark, rect, any(card in hand.cards for hand in hands))
    elif player.deed == "fold" and card in player.cards:
        stage.canvas.cached(draw_card_mark, rect, False)
