"""The special cards, and the codes of all cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import MappingProxyType
from typing import TypeAlias

from backroom.cards import Card, parse_cards

from .sides import Fight, Side


@dataclass(frozen=True)
class Special:
    """`effect(duel, owner, amount)` happens when it is drawn; or, if it is `held`, when it is played.

    A held card is never in the deck. It can be played once a fight, whenever `usable(owner, foe)`.
    """

    code: str
    points: int
    amount: int
    effect: Callable[[Fight, Side, int], object]
    held: bool = False
    usable: Callable[[Side, Side], bool] = lambda owner, foe: True


AnyCard: TypeAlias = Card | Special


def _stop(duel: Fight, owner: Side, _: int) -> None:
    duel.stop(duel.foe_of(owner))


def _burden(duel: Fight, owner: Side, amount: int) -> None:
    duel.foe_of(owner).extra += amount


def _raise_limit(duel: Fight, owner: Side, amount: int) -> None:
    owner.limit += amount


def _heal(duel: Fight, owner: Side, amount: int) -> None:
    duel.heal(owner, amount)


def _stab(duel: Fight, owner: Side, amount: int) -> None:
    duel.hurt(duel.foe_of(owner), amount)


def _explode(duel: Fight, owner: Side, amount: int) -> None:
    _stab(duel, owner, duel.random.randint(1, amount))


def _drain(duel: Fight, owner: Side, amount: int) -> None:
    _stab(duel, owner, amount)
    duel.heal(owner, amount)


def _guard(duel: Fight, owner: Side, amount: int) -> None:
    owner.shield += amount


def _kindle(duel: Fight, owner: Side, amount: int) -> None:
    owner.fury += amount


def _nudge(duel: Fight, owner: Side, amount: int) -> None:
    owner.extra += min(amount, 21 - owner.total)


def _trim(duel: Fight, owner: Side, _: int) -> None:
    duel.trim(duel.foe_of(owner))


def _peek(duel: Fight, owner: Side, amount: int) -> None:
    owner.peeks += amount


STARTING = (
    Special("stop", 5, 0, _stop),
    Special("plus_two", 2, 2, _burden),
    Special("fool", 0, 1, _raise_limit),
    Special("aggie", 5, 5, _heal),
    Special("joker", 5, 10, _explode),
)
PRIZES = (
    Special("dagger", 3, 6, _stab),
    Special("shield", 4, 12, _guard),
    Special("leech", 2, 4, _drain),
    Special("ember", 1, 8, _kindle),
    Special("nudge", 0, 4, _nudge, held=True, usable=lambda owner, foe: 0 < owner.total < 21),
    Special("trim", 0, 0, _trim, held=True, usable=lambda owner, foe: bool(foe.hand) and not foe.is_bust),
    Special("salve", 0, 8, _heal, held=True, usable=lambda owner, foe: owner.hp < owner.max_hp),
    Special("peek", 0, 10, _peek, held=True),
)
SPECIALS = MappingProxyType({special.code: special for special in (*STARTING, *PRIZES)})


def read_cards(codes: object) -> list[AnyCard]:
    """Read codes such as "AS joker 9H". Raises ValueError, naming the one that is no card."""
    if not isinstance(codes, str):
        raise ValueError(f'cards are written as text such as "AS joker", not {codes!r}')
    try:
        return [
            SPECIALS.get(code.lower()) or parse_cards(code)[0] for code in codes.replace(",", " ").split()
        ]
    except ValueError as error:
        raise ValueError(f"{error}; or one of {', '.join(SPECIALS)}") from None


def read_specials(codes: object) -> list[Special]:
    """The same, where only special cards may be."""
    cards = read_cards(codes)
    specials = [card for card in cards if isinstance(card, Special)]
    if specials != cards:
        raise ValueError(f"{codes!r} should name special cards only")
    return specials


def write_cards(cards: Iterable[AnyCard]) -> str:
    """The text that `read_cards` reads back."""
    return " ".join(card.code for card in cards)
