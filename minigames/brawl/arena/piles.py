"""A deck or a graveyard, opened to show its cards."""

from collections.abc import Iterable, Sequence

from backroom import Group, Stage
from backroom.cards import Card

from ..rules.specials import AnyCard
from ..wording import card_name, describe_card
from .faces import Faces

_CARD = (83, 117)
_MOST_IN_A_ROW = 11


def open_pile(stage: Stage, title: str, cards: Iterable[AnyCard]) -> None:
    """Show the cards sorted, so that a deck's order stays a secret."""
    dialog = stage.ui.dialog(title, gap=2.5, padding=(7, 4.5))
    add_cards(stage, dialog, sorted(cards, key=_order), autofocus=True)
    dialog.button(stage.text("close"), dialog.close, style="primary", width=150, height=44)


def add_cards(stage: Stage, group: Group, cards: Sequence[AnyCard], autofocus: bool = False) -> None:
    """Add rows of cards, and a line that describes the one under the pointer or with the focus."""
    faces, descriptions = Faces(stage), {}
    rows = -(-len(cards) // _MOST_IN_A_ROW)
    in_a_row = -(-len(cards) // max(1, rows))
    for first in range(0, len(cards), max(1, in_a_row)):
        row = group.row(gap=2)
        for card in cards[first : first + in_a_row]:
            button = row.button(
                card_name(card, stage.text),
                lambda: stage.ui.focus(stage.ui.highlighted),
                picture=faces.picture(card),
                caption="",
                overprint=None if isinstance(card, Card) else faces.overprint(card),
                width=_CARD[0],
                height=_CARD[1],
                autofocus=autofocus,
            )
            descriptions[id(button)] = describe_card(card, stage.text)
    hint = stage.text("pile_hint")
    group.label(lambda: descriptions.get(id(stage.ui.highlighted), hint), style="strong", width=760, lines=1)


def _order(card: AnyCard) -> tuple[bool, int, str]:
    return (False, card.rank.order, card.code) if isinstance(card, Card) else (True, 0, card.code)
