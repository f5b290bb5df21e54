"""The one balance of the card room."""

from collections.abc import Iterator
from contextlib import contextmanager

from minigames.blackjack.commands.purses import Purses

from .texts import text

NEW_PURSE = 200
# A Blackjack table is kept under its file's name, in which there can be no slash.
_KEY = "backroom/text"


class Bankroll:
    """What the player would have on leaving now.

    A game calls `keep` after each change and before showing it. However the process then ends, the
    player has what leaving at that point gives, and the next run has nothing to settle.
    """

    def __init__(self, purses: Purses) -> None:
        self._purses = purses
        kept = purses.balance(_KEY)
        self._chips = NEW_PURSE if kept is None else kept

    @property
    def chips(self) -> int:
        """The balance that was last kept."""
        return self._chips

    def keep(self, chips: int) -> None:
        """Make `chips` the balance, on the disk too."""
        self._purses.keep(_KEY, chips)
        self._chips = chips


@contextmanager
def open_bankroll() -> Iterator[Bankroll]:
    """Raises ValueError if it is open in another terminal, where the same chips could be staked again."""
    purses = Purses()
    try:
        lock = purses.lock("card-room")
    except TimeoutError:
        raise ValueError(text("in_use")) from None
    with lock:
        yield Bankroll(purses)
