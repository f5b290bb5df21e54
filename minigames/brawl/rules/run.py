"""What the player sat down to: a duel, an even duel, a fight for a stake, or the campaign."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import cycle
from random import Random
from typing import Any

from backroom import whole_amount
from backroom.cards import Card, Rank, Suit

from .duel import Duel
from .enemies import CAMPAIGN, ENEMIES, Enemy
from .fighter import Fighter
from .powers import NO_CHIP, Chip
from .specials import PRIZES, STARTING, AnyCard, Special, read_specials, write_cards

DUEL_HP = 100
EVEN_HP = 40
CAMPAIGN_HP = 35
STAKED_HP = 35
CHALLENGER_HP = 42
_CHOICES = 3


class Mode(StrEnum):
    DUEL = "duel"
    EVEN = "even"
    STAKED = "staked"
    CAMPAIGN = "campaign"


@dataclass(eq=False)
class Run:
    """`duel` is the fight at hand. `prizes` are the cards won so far, one for each victory."""

    mode: Mode
    duel: Duel
    stack: list[AnyCard]
    prizes: list[Special] = field(default_factory=list)
    _offer: list[Special] = field(default_factory=list)

    @classmethod
    def new(
        cls, mode: Mode, suit: Suit, random: Random, chip: Chip = NO_CHIP, stack: list[AnyCard] | None = None
    ) -> "Run":
        """A run whose first duel is ready to `begin`."""
        stack = [] if stack is None else stack
        run = cls(mode, _duel(mode, suit, chip, [], random, stack), stack)
        run._draw_offer()
        return run

    @property
    def suit(self) -> Suit:
        assert self.duel.player.suit
        return self.duel.player.suit

    @property
    def fights(self) -> int:
        """How many fights it takes to finish."""
        return len(CAMPAIGN) if self.mode is Mode.CAMPAIGN else 1

    @property
    def offer(self) -> tuple[Special, ...]:
        """The cards to choose from, after a victory that is not the last."""
        return tuple(self._offer) if self.duel.is_won else ()

    @property
    def is_over(self) -> bool:
        return self.duel.is_over and not self.offer

    @property
    def is_champion(self) -> bool:
        """Whether it is a campaign that has been won."""
        return self.mode is Mode.CAMPAIGN and self.is_over and self.duel.is_won

    @property
    def held(self) -> list[Special]:
        """The held cards that each fight starts with."""
        return [prize for prize in self.prizes if prize.held]

    def choose(self, prize: Special) -> None:
        """Take a card of the `offer`, and go on to the next enemy, at full HP."""
        if prize not in self.offer:
            raise RuntimeError(f"{prize.code} is not on offer")
        self.prizes.append(prize)
        self.duel = _duel(
            self.mode, self.suit, self.duel.player.chip, self.prizes, self.duel.random, self.stack
        )
        self._draw_offer()

    def to_data(self) -> dict[str, Any]:
        cards = {"prizes": write_cards(self.prizes), "offer": write_cards(self._offer)}
        return {"mode": self.mode.value, "duel": self.duel.to_data(), **cards}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], random: Random, stack: list[AnyCard]) -> "Run":
        """Raises ValueError for data that play could not go on from."""
        try:
            duel = Duel.from_data(data["duel"], random, stack)
            run = cls(
                Mode(data["mode"]), duel, stack, read_specials(data["prizes"]), read_specials(data["offer"])
            )
        except (KeyError, TypeError) as error:
            raise ValueError(f"a part of it is missing or of the wrong kind: {error}") from None
        whole_amount(run.fights - len(run.prizes) - bool(run._offer), "the number of fights left", least=1)
        if duel.player.suit is None or duel.player.name != "player" or len(run._offer) > _CHOICES:
            raise ValueError("its player or its offer is not one that a run can have")
        return run

    def _draw_offer(self) -> None:
        # Drawn before the fight, so that leaving and coming back never brings a better one.
        unowned = [prize for prize in PRIZES if prize not in self.prizes]
        self._offer = self.duel.random.sample(unowned, _CHOICES) if len(self.prizes) + 1 < self.fights else []


def _duel(
    mode: Mode, suit: Suit, chip: Chip, prizes: list[Special], random: Random, stack: list[AnyCard]
) -> Duel:
    hp, enemy = _matching(mode, suit, len(prizes))
    player = _fighter("player", suit, hp + chip.extra_hp, (*STARTING, *prizes), random)
    player.chip = chip
    return Duel(player, _fighter(enemy.name, enemy.suit, enemy.hp, enemy.specials, random), random, stack)


def _matching(mode: Mode, suit: Suit, victories: int) -> tuple[int, Enemy]:
    """The player's hit points, and their enemy."""
    if mode is Mode.DUEL:
        return DUEL_HP, replace(CAMPAIGN[0], hp=DUEL_HP)
    if mode is Mode.EVEN:
        # Her way of playing makes it about even. Vane's or Rook's would favour the enemy.
        return EVEN_HP, replace(ENEMIES["odile"], hp=EVEN_HP, suit=suit, specials=STARTING)
    if mode is Mode.STAKED:
        # The challenger takes the player's own suit, so that no suit makes the stake a sure thing.
        return STAKED_HP, replace(CAMPAIGN[-1], hp=CHALLENGER_HP, suit=suit)
    return CAMPAIGN_HP, CAMPAIGN[victories]


def _fighter(name: str, suit: Suit | None, hp: int, specials: Iterable[Special], random: Random) -> Fighter:
    suits = cycle([suit] if suit else Suit)
    fighter = Fighter(name, suit, hp, hp, [Card(next(suits), rank) for rank in Rank])
    for special in specials:
        (fighter.sleeve if special.held else fighter.deck).append(special)
    random.shuffle(fighter.deck)
    return fighter
