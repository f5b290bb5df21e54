"""The sections of Help."""

from collections.abc import Callable
from functools import partial
from types import MappingProxyType

import pygame

from backroom import Canvas, Money, Stage, draw_card_mark, draw_chips
from backroom.cards import PokerCategory, card_picture, parse_cards

from .components import visit_of
from .seat_display import draw_button
from .wording import name_rank

Section = tuple[str, str] | tuple[str, str, Callable[[Canvas, pygame.FRect], object]]
_CARD = (46, 64)
# The cards that make each hand, and its spare ones.
EXAMPLES = MappingProxyType(
    {
        PokerCategory.ROYAL_FLUSH: ("TH JH QH KH AH", ""),
        PokerCategory.STRAIGHT_FLUSH: ("5S 6S 7S 8S 9S", ""),
        PokerCategory.FOUR_OF_A_KIND: ("9C 9D 9S 9H", "4C"),
        PokerCategory.FULL_HOUSE: ("KS KH KC 6D 6S", ""),
        PokerCategory.FLUSH: ("AD JD 8D 5D 2D", ""),
        PokerCategory.STRAIGHT: ("4C 5H 6S 7D 8C", ""),
        PokerCategory.THREE_OF_A_KIND: ("7H 7S 7D", "KC 2S"),
        PokerCategory.TWO_PAIR: ("JC JH 4S 4D", "AS"),
        PokerCategory.PAIR: ("9S 9H", "KD 7C 3S"),
        PokerCategory.HIGH_CARD: ("AC", "JD 8S 5H 2C"),
    }
)


def explain_game(stage: Stage) -> list[Section]:
    text, table = stage.text, visit_of(stage.world).sitting.table
    amounts = {"small": table.small_blind, "big": table.big_blind, "bank": table.bank}
    figures = {name: Money(amount) for name, amount in amounts.items()}

    def topic(name: str) -> tuple[str, str]:
        return text(f"help_{name}_title"), text(f"help_{name}", **figures)

    ranks: list[Section] = [
        (
            text(
                "help_best_rank" if place == 1 else "help_rank", place=place, name=name_rank(category, text)
            ),
            text(f"help_{category.name.lower()}"),
            partial(_draw_example, *cards, stage.settings.four_colour),
        )
        for place, (category, cards) in enumerate(EXAMPLES.items(), 1)
    ]
    return [
        *map(topic, ("aim", "hand")),
        (*topic("button"), partial(_draw_blinds, text("button"), table.small_blind, table.big_blind)),
        topic("moves"),
        *ranks,
        *map(topic, ("ranks", "all_in", "chips", "opponents", "tip")),
    ]


def _draw_example(made: str, spare: str, four_colour: bool, canvas: Canvas, rect: pygame.FRect) -> None:
    counting = parse_cards(made)
    for index, card in enumerate([*counting, *parse_cards(spare)]):
        place = pygame.FRect((rect.left + index * 38, rect.top), _CARD)
        canvas.image(card_picture(card, four_colour=four_colour), place)
        canvas.box(place, "ink_muted", radius=4, line=1)
        if card not in counting:
            draw_card_mark(canvas, place, False)


def _draw_blinds(letter: str, small: int, big: int, canvas: Canvas, rect: pygame.FRect) -> None:
    draw_button(canvas, letter, (rect.left + 10, rect.centery - 18, 36, 36))
    for x, blind in ((rect.left + 92, small), (rect.left + 160, big)):
        draw_chips(canvas, blind, (x, rect.centery + 6), tallest=3)
