"""The choice of a game."""

from collections.abc import Callable
from random import Random
from types import MappingProxyType

from backroom import format_amount
from minigames.blackjack.commands.dialogue import Dialogue, Gone, Leaving

from .bankroll import NEW_PURSE, Bankroll, open_bankroll
from .blackjack import play_blackjack
from .holdem import play_holdem
from .stud import play_stud
from .texts import help_on, text

# Each returns when the player can't go on at its table, and raises `Leaving` once it has settled.
Game = Callable[[Dialogue, Bankroll, Random], None]
_GAMES = MappingProxyType[str, Game]({"blackjack": play_blackjack, "holdem": play_holdem, "stud": play_stud})


def open_card_room(seed: int | None) -> int:
    """Offer the games until the player leaves, and return the exit code."""
    dialogue, random = Dialogue(), Random(seed)
    with open_bankroll() as bankroll:
        try:
            while True:
                _play(_choose_game(dialogue, bankroll), dialogue, bankroll, random)
        except Leaving:
            dialogue.say("")
        except KeyboardInterrupt:
            # It came in the middle of a move, which may or may not have been kept.
            bankroll.keep(bankroll.chips)
            dialogue.say("")
        dialogue.say(text("goodbye", amount=format_amount(bankroll.chips)))
    return 0


def _choose_game(dialogue: Dialogue, bankroll: Bankroll) -> Game:
    if not bankroll.chips:
        bankroll.keep(NEW_PURSE)
        dialogue.say(text("new_purse", amount=NEW_PURSE))
    dialogue.say(text("welcome", amount=format_amount(bankroll.chips)), "bold")
    for number, name in enumerate(_GAMES, 1):
        dialogue.say(f"{number}. {text(name)}: {text(f'{name}_brief')}")
    while True:
        answer = dialogue.ask(text("ask_game", last=len(_GAMES)), help_on("room", purse=NEW_PURSE))
        for number, (name, game) in enumerate(_GAMES.items(), 1):
            title = _bare(text(name))
            if _bare(answer) in (str(number), name, title, title.split()[0]):
                return game
        dialogue.say(text("not_a_game", answer=answer, last=len(_GAMES)))


def _play(game: Game, dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    dialogue.say("")
    try:
        game(dialogue, bankroll, random)
    except Gone:
        raise
    except Leaving:
        pass
    dialogue.say("")


def _bare(words: str) -> str:
    return words.lower().replace("'", "").replace("’", "")
