"""Questions that several of the table's systems ask of the world."""

from collections.abc import Hashable

from backroom import CardSprite, Stage, World
from backroom.cards import Card, is_soft

from ..rules.game import Blackjack
from ..rules.round import Move
from .components import ChipStack, HandSpot


def hands_on_show(world: World) -> list[tuple[HandSpot, ChipStack]]:
    """The player's hands, from left to right."""
    hands = [(spot, chips) for _, (spot, chips) in world.get_components(HandSpot, ChipStack)]
    return sorted(hands, key=lambda hand: hand[0].index) if len(hands) > 1 else hands


def cards_seen(world: World) -> dict[Hashable, list[Card]]:
    """Each zone's cards that have landed face up: all that a total on show may count."""
    seen: dict[Hashable, list[Card]] = {}
    for _, sprite in world.get_component(CardSprite):
        if sprite.landed and sprite.turn == 1:
            seen.setdefault(sprite.zone, []).append(sprite.card)
    return seen


def can_play(stage: Stage, game: Blackjack, move: Move) -> bool:
    """Whether the rules allow `move`, the wallet covers it, and it is no certain bust."""
    if move is Move.HIT and game.player_total == 21 and not is_soft(game.player_hand):
        return False
    return game.can(move, balance=max(0, stage.gold) + game.staked if game.cost(move) else None)
