"""One side of a duel."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from backroom import whole_amount
from backroom.cards import Suit, hand_total

from .powers import CHIPS, NO_CHIP, SUIT_POWERS, Chip
from .specials import AnyCard, Special, read_cards, read_specials, write_cards

LIMIT = 21
_NUMBERS = ("max_hp", "hp", "limit", "extra", "shield", "fury", "peeks")
_PILES = ("deck", "graveyard", "hand")


class Status(StrEnum):
    """Where a fighter is in the round."""

    DRAWING = "drawing"
    STOOD = "stood"
    STOPPED = "stopped"
    BUST = "bust"


@dataclass(frozen=True)
class Standing:
    """What anyone can see of a fighter at one moment. `next_card` is known only while peeking."""

    hp: int
    total: int
    limit: int
    status: Status
    extra: int
    shield: int
    fury: int
    peeks: int
    deck: int
    graveyard: tuple[AnyCard, ...]
    next_card: AnyCard | None

    def top_of(self, pile: str) -> AnyCard | None:
        """The card that lies face up on the "deck" or the "graveyard", if one does."""
        return self.next_card if pile == "deck" else next(reversed(self.graveyard), None)


@dataclass(eq=False)
class Fighter:
    """The deck's top card is its last. `limit`, `extra`, `shield` and `fury` last for one round."""

    name: str
    suit: Suit | None
    max_hp: int
    hp: int
    deck: list[AnyCard]
    sleeve: list[Special] = field(default_factory=list)
    chip: Chip = NO_CHIP
    graveyard: list[AnyCard] = field(default_factory=list)
    hand: list[AnyCard] = field(default_factory=list)
    status: Status = Status.DRAWING
    limit: int = LIMIT
    extra: int = 0
    shield: int = 0
    fury: int = 0
    peeks: int = 0

    @property
    def total(self) -> int:
        """The hand's best total against its own limit, with what special cards have added."""
        return self.total_with()

    @property
    def is_drawing(self) -> bool:
        return self.status is Status.DRAWING

    @property
    def is_bust(self) -> bool:
        return self.status is Status.BUST

    @property
    def score(self) -> int:
        """What the hand counts when the two are compared."""
        return self.chip.bust_score if self.is_bust else self.total

    @property
    def possible_draws(self) -> list[AnyCard]:
        """The cards that may come next, as far as the fighter can tell."""
        return self.deck[-1:] if self.peeks else self.deck

    @property
    def busting_draws(self) -> int:
        """How many of those would bust the hand."""
        return sum(self.total_with(card) > self.limit for card in self.possible_draws)

    def total_with(self, *cards: AnyCard) -> int:
        """The total if these were drawn too, their effects aside."""
        return hand_total((*self.hand, *cards), self.limit - self.extra) + self.extra

    def blow(self, lead: int, total: int) -> int:
        """The damage of a round won by `lead` with `total`, before any of it is blocked."""
        return self.blow_in_steps(lead, total)[-1]

    def blow_in_steps(self, lead: int, total: int) -> tuple[int, int, int]:
        """That damage after the suit's power, after the fury, and after the chip's."""
        suited = SUIT_POWERS[self.suit].damage(lead, total)
        return suited, suited + self.fury, suited + self.fury + self.chip.extra_damage

    def end_round(self) -> None:
        """Lay the hand in the graveyard, and lose what lasted for the round."""
        self.graveyard += self.hand
        self.hand, self.status, self.limit = [], Status.DRAWING, LIMIT
        self.extra = self.shield = self.fury = 0

    def standing(self) -> Standing:
        piles = (len(self.deck), tuple(self.graveyard), self.deck[-1] if self.peeks and self.deck else None)
        return Standing(
            self.hp,
            self.total,
            self.limit,
            self.status,
            self.extra,
            self.shield,
            self.fury,
            self.peeks,
            *piles,
        )

    def to_data(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "suit": self.suit and self.suit.value,
            "chip": self.chip.name,
            "status": self.status.value,
            **{name: getattr(self, name) for name in _NUMBERS},
            **{name: write_cards(getattr(self, name)) for name in (*_PILES, "sleeve")},
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Fighter":
        """Raises ValueError, KeyError or TypeError for data that play could not go on from."""
        values: dict[str, Any] = {name: whole_amount(data[name], name) for name in _NUMBERS}
        values |= {name: read_cards(data[name]) for name in _PILES}
        fighter = cls(
            name=data["name"],
            suit=None if data["suit"] is None else Suit(data["suit"]),
            chip=CHIPS[data["chip"]] if data["chip"] else NO_CHIP,
            status=Status(data["status"]),
            sleeve=read_specials(data["sleeve"]),
            **values,
        )
        # With enough points to bust twice over, a hand can never use up every card.
        points = hand_total((*fighter.deck, *fighter.graveyard, *fighter.hand), 0)
        if not fighter.deck or points <= 2 * max(fighter.limit, LIMIT):
            raise ValueError(f"{fighter.name} has too few cards")
        if not 0 < fighter.max_hp >= fighter.hp:
            raise ValueError(f"{fighter.name} can't have {fighter.hp} of {fighter.max_hp} HP")
        return fighter
