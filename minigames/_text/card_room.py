"""`backroom text`: a menu of the card games, which are played for one balance.

A player with no chips left gets 200 more. A second copy on the same save folder exits 2, since it would
stake the same chips.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from backroom import format_amount

from .balances import BalanceFile, Bankroll
from .dialogue import Dialogue, InputEnded, Leaving

_STARTING_CHIPS = 200
# A Blackjack table is kept under its file's name, in which there can be no slash.
_KEY = "backroom/text"
_HELP = (
    "Type a game's number or its name. In a game, ? explains it and q brings you back here. All "
    "of them play for the same practice chips, which are kept until your next visit. If you lose "
    f"them all, you get {_STARTING_CHIPS} more."
)


class TooFewChips(Exception):
    """The player can't afford the table. The argument is the least that it takes."""


@dataclass(frozen=True)
class TextGame:
    """A game in the menu: the `TEXT_GAME` of a built-in minigame's commands/text.py.

    `play` may raise `TooFewChips`, and raises `Leaving` only once it has settled.
    """

    name: str
    title: str
    description: str
    play: Callable[[Dialogue, Bankroll, Random], None]


def open_card_room(games: Sequence[TextGame], seed: int | None) -> int:
    """Offer the games until the player leaves. Raises ValueError if another terminal has the balance."""
    dialogue, random, file = Dialogue(), Random(seed), BalanceFile()
    try:
        lock = file.lock("card-room")
    except TimeoutError:
        raise ValueError(
            "the card room is open in another terminal, with your chips. Leave it there first."
        ) from None
    with lock, until_leaving(dialogue, bankroll := Bankroll(file, _KEY, _STARTING_CHIPS)):
        while True:
            _play(_choose(games, dialogue, bankroll), dialogue, bankroll, random)
    return 0


@contextmanager
def until_leaving(dialogue: Dialogue, bankroll: Bankroll) -> Iterator[None]:
    """End the block quietly when the player leaves, and tell them their balance."""
    try:
        yield
    except (Leaving, KeyboardInterrupt):
        # Ctrl-C may have come in the middle of a move, which may or may not have been kept.
        bankroll.keep(bankroll.chips)
        dialogue.say(f"\nYou leave with {format_amount(bankroll.chips)} chips.")


def _choose(games: Sequence[TextGame], dialogue: Dialogue, bankroll: Bankroll) -> TextGame:
    if not bankroll.chips:
        bankroll.keep(_STARTING_CHIPS)
        dialogue.say(f"You are out of chips, so here is a new purse of {_STARTING_CHIPS}.")
    dialogue.say(f"The card room. You have {format_amount(bankroll.chips)} chips.", "bold")
    for number, game in enumerate(games, 1):
        dialogue.say(f"{number}. {game.title}: {game.description}")
    while True:
        answer = dialogue.ask(f"Game (1-{len(games)}, ? for help, q to quit):", [("The card room", _HELP)])
        for number, game in enumerate(games, 1):
            title = _without_apostrophes(game.title.lower())
            if _without_apostrophes(answer) in (str(number), game.name, title, title.split()[0]):
                return game
        dialogue.say(f"'{answer}' is not one of these games: type 1 to {len(games)}.")


def _play(game: TextGame, dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    dialogue.say("")
    try:
        game.play(dialogue, bankroll, random)
    except TooFewChips as needed:
        # A player with none gets a new purse at the menu.
        if bankroll.chips:
            dialogue.say(
                f"This table takes at least {needed} chips, and you have {bankroll.chips}. "
                "Classic Blackjack takes bets from 1, and an empty purse is refilled."
            )
    except InputEnded:
        raise
    except Leaving:
        pass
    dialogue.say("")


def _without_apostrophes(words: str) -> str:
    return words.replace("'", "").replace("’", "")
