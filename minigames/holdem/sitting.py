"""The player's stay at a table: hand after hand, from the buy-in to the cash-out."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

from backroom import check_format

from .memory import Memory
from .opponents.habits import NEWCOMER, Habits, notice
from .opponents.policy import policy_of
from .opponents.styles import STYLES
from .opponents.view import view_of
from .options import OPTIONS, Table
from .rules.events import Event
from .rules.hand import Holdem
from .rules.seating import blind_seats, next_button

PLAYER = 0


@dataclass(frozen=True, slots=True)
class Rebought:
    """The opponent in `seat` was broke, and took `amount` from the bank."""

    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Left:
    """The opponent in `seat` was broke, and so was the bank. The seat stays empty."""

    seat: int


SittingEvent = Event | Rebought | Left


class Sitting:
    """The player in seat 0, with no chips until `buy_in`, and the table's opponents to the left.

    `deal()` begins a hand. Read it in `hand`, but move through the sitting: `fold`, `call` and `raise_to`
    for the player, and `play_opponent` for the others. Each returns what happened. What is not allowed
    raises ValueError and changes nothing. `random` is used once, here, to seed all cards and decisions.
    The opponents begin from `memory`, and bring it up to date after each hand. `styles` has the id of
    the way that each plays.
    """

    def __init__(
        self, table: Table, random: Random, memory: Memory | None = None, styles: Sequence[str] = ()
    ) -> None:
        self.table = table
        self.styles = (*styles, *list(STYLES)[len(styles) :])[: table.opponents]
        self._topped_up = 0
        self.memory = memory = memory or Memory()
        self.reseed(random)
        self._stacks = [0, *memory.stacks_at(table)]
        self._bank = table.bank - sum(self._stacks)
        self._bought = 0
        self._cashed_out = 0
        self._hands_dealt = 0
        strangers = [NEWCOMER, *[Habits()] * table.opponents]
        self._habits = (*memory.habits[: len(strangers)], *strangers[len(memory.habits) :])
        self._hand: Holdem | None = None

    @property
    def hand(self) -> Holdem | None:
        """The hand in play, or else the last one; None before the first."""
        return self._hand

    @property
    def in_hand(self) -> bool:
        """Whether a hand is in play, even if the player has folded."""
        return self._hand is not None and not self._hand.is_over

    @property
    def stacks(self) -> list[int]:
        """The chips that each seat has not bet."""
        return self._playing().stacks if self.in_hand else list(self._stacks)

    @property
    def chips(self) -> int:
        """The player's stack."""
        return self.stacks[PLAYER]

    @property
    def net(self) -> int:
        """What the player has won, counting chips in the pot as lost. It is never above `table.bank`."""
        return self.chips + self._cashed_out - self._bought

    @property
    def bank(self) -> int:
        """What the house has left for the opponents' rebuys."""
        return self._bank

    @property
    def opponents(self) -> dict[int, str]:
        """The id of the opponent in each seat, without those who have left."""
        return {seat: name for seat, name in enumerate(self.styles, 1) if self._stacks[seat]}

    @property
    def buy_in_range(self) -> tuple[int, int] | None:
        """The least and the most for `buy_in`, or None during a hand or with a full stack."""
        room = self.table.max_buy_in - self.chips
        if self.in_hand or room < 1:
            return None
        return 1 if self.chips else self.table.min_buy_in, room

    def buy_in(self, amount: int) -> None:
        """Give the player chips between hands: a buy-in if there are none, or else a top-up."""
        if self.in_hand:
            raise ValueError("chips can be bought only between hands")
        if self.buy_in_range is None:
            raise ValueError(f"the player already has the largest buy-in, {self.table.max_buy_in}")
        least, most = self.buy_in_range
        if type(amount) is not int or not least <= amount <= most:
            raise ValueError(f"the player can buy from {least} to {most} chips, not {amount!r}")
        self._stacks[PLAYER] += amount
        self._bought += amount

    def limit_chips(self, most: int) -> None:
        """Between hands, take the player's chips off the table but for `most`."""
        if not self.in_hand and self.chips > most:
            self._cashed_out += self.chips - most
            self._stacks[PLAYER] = most

    def set_bank(self, total: int) -> None:
        """Between hands, make the opponents' chips and their rebuys add up to `total`."""
        if not self.in_hand and (change := total - self._bank - sum(self._stacks[1:])):
            self._topped_up += change
            self._bank += change
            while self._bank < 0:
                richest = max(range(1, len(self._stacks)), key=self._stacks.__getitem__)
                taken = min(-self._bank, -(-self._stacks[richest] // 2))
                self._stacks[richest] -= taken
                self._bank += taken
            for seat in (seat for seat, stack in enumerate(self._stacks) if seat and not stack):
                self._rebuy(seat)

    def reseed(self, random: Random) -> None:
        """Draw the hands to come anew."""
        self._seed = random.getrandbits(48)

    @property
    def blind_due(self) -> int:
        """What the next `deal` will take from the player's chips."""
        seats = blind_seats(self._stacks, self._next_button())
        blinds = dict(zip(seats, (self.table.small_blind, self.table.big_blind), strict=True))
        return min(self.chips, blinds.get(PLAYER, 0))

    def deal(self, *, holes: list[str] | None = None, board: str = "") -> tuple[SittingEvent, ...]:
        """Move the button and begin a hand. `holes` and `board` fix cards, as for `Holdem`."""
        if self.in_hand:
            raise ValueError("a hand is already in play")
        if not self.chips:
            raise ValueError("the player has no chips; buy in first")
        if not self.opponents:
            raise ValueError("the bank is empty, and every opponent has left")
        button = self._next_button()
        blinds, cards = (self.table.small_blind, self.table.big_blind), self._random("cards")
        self._hand = Holdem(self._stacks, blinds, button, cards, holes=holes, board=board)
        self._hands_dealt += 1
        self.memory.button, self.memory.big_blind = button, blind_seats(self._stacks, button)[1]
        return self._follow(self._hand.events)

    def fold(self) -> tuple[SittingEvent, ...]:
        """The player folds, in turn."""
        return self._follow(self._players_turn().fold())

    def call(self) -> tuple[SittingEvent, ...]:
        """The player calls or checks."""
        return self._follow(self._players_turn().call())

    def raise_to(self, amount: int) -> tuple[SittingEvent, ...]:
        """The player bets or raises, to this total for the street."""
        return self._follow(self._players_turn().raise_to(amount))

    def play_opponent(self) -> tuple[SittingEvent, ...]:
        """The opponent whose turn it is makes one move."""
        hand = self._playing()
        view = view_of(hand, self._habits)
        if view.seat == PLAYER:
            raise ValueError("it is the player's turn")
        decide = policy_of(self.opponents[view.seat])
        return self._follow(decide(view, self._random(f"move {len(view.moves)}")).play(hand))

    def play_opponents(self) -> tuple[SittingEvent, ...]:
        """The opponents move until it is the player's turn or the hand is over."""
        events: list[SittingEvent] = []
        while self._hand and self._hand.to_act not in (PLAYER, None):
            events += self.play_opponent()
        return tuple(events)

    def leave(self) -> int:
        """Take the player's chips off the table, and return how many.

        In mid-hand the player folds, unless all in, and the hand is played out first.
        """
        if self.in_hand and self.chips and PLAYER in self._playing().contenders:
            self._follow(self._playing().fold(PLAYER))
        self.play_opponents()
        chips, self._stacks[PLAYER] = self._stacks[PLAYER], 0
        self._cashed_out += chips
        return chips

    def to_data(self) -> dict[str, Any]:
        """The sitting as JSON data. It fixes the cards and the opponents' decisions to come."""
        return {
            "table": asdict(self.table),
            "seed": self._seed,
            "stacks": list(self._stacks),
            "bank": self._bank,
            "topped_up": self._topped_up,
            "styles": list(self.styles),
            "bought": self._bought,
            "cashed_out": self._cashed_out,
            "hands_dealt": self._hands_dealt,
            "habits": [asdict(habits) for habits in self._habits],
            "hand": self._hand.to_data() if self._hand else None,
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any], memory: Memory | None = None) -> "Sitting":
        """The sitting that `to_data` described. Raises ValueError if `data` describes none."""
        shape = dict.fromkeys(("seed", "bank", "bought", "cashed_out", "hands_dealt"), int)
        parts = {"table": dict.fromkeys(OPTIONS, int), "stacks": [int], "habits": list, "hand": object}
        data = check_format(data, shape | parts, "the saved sitting")
        # Saves of 0.2.0 have neither.
        later = {"styles": data.get("styles", []), "topped_up": data.get("topped_up", 0)}
        if type(later["topped_up"]) is not int or not all(each in tuple(STYLES) for each in later["styles"]):
            raise ValueError(f"the saved sitting has damaged styles or top-ups: {later}")
        sitting = cls(Table.from_options(data["table"]), Random(0), memory, later["styles"])
        sitting._topped_up = later["topped_up"]
        sitting._restore(data)
        return sitting

    def _restore(self, data: Mapping[str, Any]) -> None:
        self._seed, self._hands_dealt = data["seed"], data["hands_dealt"]
        self._stacks, self._bank = list(data["stacks"]), data["bank"]
        self._bought, self._cashed_out = data["bought"], data["cashed_out"]
        self._habits = tuple(map(Habits.from_data, data["habits"]))
        self._hand = hand = None if data["hand"] is None else Holdem.from_data(data["hand"])
        table = self.table
        if not len(self._stacks) == len(self._habits) == table.opponents + 1:
            raise ValueError(f"the saved sitting must have stacks and habits for {table.opponents + 1} seats")
        if sum(self._stacks) + self._bank + self._cashed_out != table.bank + self._bought + self._topped_up:
            raise ValueError("the chips of the saved sitting do not add up")
        if hand and not hand.is_over:
            same_blinds = hand.blinds == (table.small_blind, table.big_blind)
            if list(hand.starting_stacks) != self._stacks or not same_blinds:
                raise ValueError("the saved hand was not dealt with the sitting's stacks and blinds")

    def _next_button(self) -> int:
        """The very first is drawn by lot."""
        button, big_blind = self.memory.button, self.memory.big_blind
        if hand := self._hand:
            button, big_blind = hand.button, blind_seats(hand.starting_stacks, hand.button)[1]
        elif button is None:
            button = self._random("button").randrange(len(self._stacks))
        return next_button(self._stacks, button, big_blind)

    def _random(self, purpose: str) -> Random:
        """A source of its own for each deal and each decision, so that none disturbs another."""
        return Random(f"{self._seed} {self._hands_dealt} {purpose}")

    def _playing(self) -> Holdem:
        if self._hand is None or self._hand.is_over:
            raise ValueError("no hand is in play; deal first")
        return self._hand

    def _players_turn(self) -> Holdem:
        hand = self._playing()
        if hand.to_act != PLAYER:
            raise ValueError(f"it is the turn of seat {hand.to_act}, not the player's")
        return hand

    def _follow(self, events: tuple[Event, ...]) -> tuple[SittingEvent, ...]:
        """`events`; and if they ended the hand, what the opponents who are broke do about it."""
        if self._hand is None or not self._hand.is_over:
            return events
        seated, self._stacks = self.opponents, self._hand.stacks
        self._habits = notice(self._habits, self._hand.events)
        rebuys = [self._rebuy(seat) for seat in seated if not self._stacks[seat]]
        self.memory.note(self.table, self._stacks[1:], self._habits)
        return (*events, *rebuys)

    def _rebuy(self, seat: int) -> Rebought | Left:
        self._stacks[seat] = amount = min(self.table.max_buy_in, self._bank)
        self._bank -= amount
        return Rebought(seat, amount) if amount else Left(seat)
