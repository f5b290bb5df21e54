"""Cards, suits, chips and the rules, in the player's words."""

from collections.abc import Callable

from backroom.cards import Card, Rank, Suit

from .rules.powers import SUITS, Chip
from .rules.specials import AnyCard, Special

Text = Callable[..., str]


def suit_name(suit: Suit, text: Text) -> str:
    return text(suit.name.lower())


def suit_power(suit: Suit, text: Text) -> str:
    return text(f"{suit.name.lower()}_about")


def chip_power(chip: Chip, text: Text) -> str:
    return text(
        f"{chip.name}_about", amount=chip.extra_hp or chip.extra_damage or chip.armour or chip.bust_score
    )


def card_name(card: AnyCard, text: Text) -> str:
    if isinstance(card, Special):
        return text(card.code)
    symbol = card.rank.symbol
    rank = symbol if symbol.isdigit() else text(f"rank_{card.rank.name.lower()}")
    return text("plain_name", rank=rank, suit=suit_name(card.suit, text))


def card_effect(card: Special, text: Text) -> str:
    return text(f"{card.code}_about", amount=card.amount)


def card_about(card: AnyCard, text: Text) -> str:
    """What a card is worth, and what it does."""
    if isinstance(card, Card):
        return text("ace_about" if card.rank is Rank.ACE else "plain_about", points=card.points)
    return text(
        "held_about" if card.held else "special_about", points=card.points, about=card_effect(card, text)
    )


def describe_card(card: AnyCard, text: Text) -> str:
    return text("described", name=card_name(card, text), about=card_about(card, text))


def comparison_sign(player: int, enemy: int) -> str:
    return ">" if player > enemy else "<" if player < enemy else "="


def explain_rules(text: Text) -> list[tuple[str, str]]:
    """The sections of the help."""
    suits = "\n".join(text("described", name=suit_name(s, text), about=suit_power(s, text)) for s in SUITS)
    sections = [(text(f"help_{part}_title"), text(f"help_{part}")) for part in ("round", "damage", "cards")]
    return [
        *sections,
        (text("help_suits_title"), suits),
        (text("help_campaign_title"), text("help_campaign")),
    ]
