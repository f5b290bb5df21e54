"""Mississippi Stud as text, in the card room."""

from random import Random

from rich.text import Text

from backroom import format_amount
from backroom.cards import describe_cards

from ..._text.balances import Bankroll
from ..._text.card_room import TextGame, TooFewChips
from ..._text.dialogue import Dialogue, Leaving, show_cards
from ..rules.hand import Stud
from ..rules.pay_table import PayTable
from ..rules.stakes import BETS, STREETS, largest_ante, least_to_finish
from ..texts import TEXTS
from ..wording import describe_pay, describe_result, explain_game

_FIRST_ANTE = 5
_KEYS = "1, 2 or 3 bets that many antes, f folds, and q leaves the table."


def play(dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    """Play hand after hand. Leaving folds."""
    _StudTable(dialogue, bankroll, random).play()


TEXT_GAME = TextGame("stud", "Mississippi Stud", "make a paying hand", play)


def _text(key: str, /, **values: object) -> str:
    if key == "help_tip":
        # The table's own tip speaks of a line that is lit on the felt.
        return "Once you hold a pair of sixes or better, you can't lose: bet the most."
    return TEXTS[key].format(currency="chips", **values)


class _StudTable:
    def __init__(self, dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
        self._dialogue = dialogue
        self._bankroll = bankroll
        self._random = random
        self._help = [*explain_game(PayTable(), _text, has_coach=False), ("What to type", _KEYS)]

    def play(self) -> None:
        say, bankroll, ante = self._dialogue.say, self._bankroll, _FIRST_ANTE
        say("Mississippi Stud. All bets pay:", "bold")
        for line, pay in PayTable().items():
            say(f"  {_text(f'line_{line}'):<18}{describe_pay(pay, _text):>9}")
        while most := largest_ante(bankroll.chips):
            self._dialogue.say_balance(bankroll.chips)
            what = "Three bets follow the ante, so with your chips it"
            ante = self._dialogue.ask_amount("Ante", what, (1, most), min(ante, most), self._help)
            self._play_hand(Stud(ante, self._random), bankroll.chips)
        raise TooFewChips(least_to_finish(1))

    def _play_hand(self, hand: Stud, purse: int) -> None:
        self._show(hand, purse)
        while not hand.is_over:
            try:
                self._move(hand, hand.affordable_bets(purse - hand.staked))
            except Leaving:
                self._dialogue.say("\nYou leave, and so you fold.")
                hand.fold()
                self._show(hand, purse)
                raise
            self._show(hand, purse)

    def _move(self, hand: Stud, affordable: tuple[int, ...]) -> None:
        bets = [f"{each}x = {format_amount(each * hand.ante)} ({each})" for each in affordable]
        question = f"Fold (f), or bet {', '.join(bets)}?"
        by_word = {word: each for each in BETS for word in (f"{each}", f"{each}x")}
        while True:
            answer = self._dialogue.ask_move(question, self._help, hand.staked)
            if answer in ("f", "fold"):
                hand.fold()
                return
            times = by_word.get(answer.removeprefix("bet").strip())
            if times in affordable:
                hand.bet(times)
                return
            self._dialogue.say(
                "You can't cover that bet and still play the hand to the end."
                if times
                else f"'{answer}' is not a move: type f to fold, or 1, 2 or 3 to bet that many antes."
            )

    def _show(self, hand: Stud, purse: int) -> None:
        result = hand.result
        self._bankroll.keep(purse + (result.net if result else -hand.staked))
        say, hidden = self._dialogue.say, " ??" * (STREETS - len(hand.board))
        if not result or len(hand.board) == STREETS:
            board = Text.assemble(" " if hand.board else "", show_cards(hand.board), hidden)
            say(Text.assemble("  ", show_cards(hand.hole_cards), "  |", board))
        if result:
            self._dialogue.say_result(result.net, describe_result(hand, result.net, _text))
        else:
            held, staked = describe_cards(hand.seen, _text), format_amount(hand.staked)
            say(f"  You have {held}, with {staked} at stake." + " It can't lose." * bool(hand.made))
