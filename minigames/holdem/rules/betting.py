"""The chips of one hand, and whose turn it is to put some out."""

from collections.abc import Iterable, Sequence


class Betting:
    """Stacks, bets and turns. `Holdem` checks a move before it comes here.

    `contenders` are the seats that have not folded, clockwise from the left of the button.
    `paid` is what each seat has in the middle from earlier streets.

    Unless it goes `by_the_book`, a short all-in reopens the betting and a short big blind lowers the call.
    Saved hands that were begun that way can be replayed and finished only that way.
    """

    def __init__(self, stacks: Sequence[int], big_blind: int, button: int) -> None:
        clockwise = [(button + step) % len(stacks) for step in range(1, len(stacks) + 1)]
        self.contenders = [seat for seat in clockwise if stacks[seat]]
        self.stacks = list(stacks)
        self.bets = [0] * len(stacks)
        self.paid = [0] * len(stacks)
        self.waiting: list[int] = []
        self._big_blind = big_blind
        self._largest_raise = 0
        self._acted: set[int] = set()
        self._is_first_street = True
        self.by_the_book = True

    @property
    def price(self) -> int:
        """The bet that stays in. Before the flop it is a whole big blind, while two seats can still bet."""
        is_contested = sum(self.stacks[seat] > 0 for seat in self.contenders) > 1
        has_floor = self._is_first_street and is_contested and self.by_the_book
        return max(*self.bets, self._big_blind if has_floor else 0)

    def owed(self, seat: int) -> int:
        """How far `seat` is short of the `price`, whether or not it has that much."""
        return self.price - self.bets[seat]

    def put_out(self, seat: int, amount: int) -> int:
        """Add `amount` to the seat's bet, or all that it has. Returns what was added."""
        amount = min(amount, self.stacks[seat])
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        return amount

    def open_street(self, after: int | None = None) -> None:
        """Give a turn to all who can bet and be answered, from the left of `after` or of the button."""
        self._largest_raise, self._acted = 0, set()
        seats = self.contenders if after is None else self._left_of(after)
        self.waiting = [seat for seat in seats if self.stacks[seat] and self._matched(seat, self.bets[seat])]

    def why_no_raise(self, seat: int) -> str:
        """What keeps `seat` from raising, or "" if it may."""
        if self.stacks[seat] <= self.owed(seat):
            return "calling takes all its chips"
        # Short all-ins that add up to a full raise reopen it.
        if self.by_the_book:
            is_closed = seat in self._acted and self.owed(seat) < self._full_raise
        else:
            is_closed = self.owed(seat) < self._largest_raise
        if is_closed:
            return "an all-in of less than a full raise does not reopen the betting"
        if not self._matched(seat, self.price):
            return "nobody else has chips to call a raise"
        return ""

    def raise_range(self, seat: int) -> tuple[int, int]:
        """The least and the most that `seat` can make its bet. Going all in is always enough."""
        most = self.bets[seat] + self.stacks[seat]
        return min(most, self.price + self._full_raise), most

    def fold(self, seat: int) -> None:
        """Take `seat` out of the hand."""
        self.contenders.remove(seat)
        self.waiting = [other for other in self.waiting if other != seat and len(self.contenders) > 1]

    def call(self, seat: int) -> None:
        """Match the highest bet, as far as the seat's chips go."""
        self.put_out(seat, self.owed(seat))
        self.waiting.remove(seat)
        self._acted.add(seat)

    def raise_to(self, seat: int, amount: int) -> None:
        """Make the seat's bet `amount`, and give the others who have chips another turn."""
        self._largest_raise = max(self._largest_raise, amount - self.price)
        self._acted.add(seat)
        self.put_out(seat, amount - self.bets[seat])
        self.waiting = [other for other in self._left_of(seat)[:-1] if self.stacks[other]]

    def return_uncalled(self) -> tuple[int, int]:
        """Give back what nobody matched of the highest bet. Returns the seat and the amount, or 0."""
        second, highest = sorted(self.bets)[-2:]
        seat = self.bets.index(highest)
        self.bets[seat] = second
        self.stacks[seat] += highest - second
        return seat, highest - second

    def collect(self) -> tuple[int, ...]:
        """Move the bets to the middle, and return them."""
        bets, self.bets, self._is_first_street = tuple(self.bets), [0] * len(self.bets), False
        self.paid = [paid + bet for paid, bet in zip(self.paid, bets, strict=True)]
        return bets

    def pay_out(self, shares: Iterable[tuple[int, int]]) -> None:
        """Empty the middle, given each winning seat and its amount."""
        for seat, amount in shares:
            self.stacks[seat] += amount
        self.paid = [0] * len(self.paid)

    @property
    def _full_raise(self) -> int:
        return max(self._largest_raise, self._big_blind)

    def _left_of(self, seat: int) -> list[int]:
        place = self.contenders.index(seat) + 1
        return self.contenders[place:] + self.contenders[:place]

    def _matched(self, seat: int, amount: int) -> bool:
        """Whether a rival of `seat` has bet, or could bet, more than `amount`."""
        return any(
            self.bets[other] + self.stacks[other] > amount for other in self.contenders if other != seat
        )
