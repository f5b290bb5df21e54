"""Mississippi Stud by question and answer."""

from random import Random

from rich.text import Text

from backroom import format_amount
from backroom.cards import describe_cards
from minigames.blackjack.commands.console import show_cards
from minigames.blackjack.commands.dialogue import Dialogue, Leaving
from minigames.blackjack.commands.text import VERDICT_STYLES
from minigames.stud.rules.hand import Stud
from minigames.stud.rules.pay_table import PayTable
from minigames.stud.rules.stakes import BETS, STREETS, largest_ante, least_to_finish
from minigames.stud.texts import TEXTS
from minigames.stud.wording import describe_pay, describe_result, explain_game, verdict_word

from .bankroll import Bankroll
from .questions import ask_amount, ask_in_hand, turn_away
from .texts import help_on, text

_FIRST_ANTE = 5


def play_stud(dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    """Play hand after hand. Leaving folds."""
    _StudTable(dialogue, bankroll, random).play()


def _stud_text(key: str, /, **values: object) -> str:
    # The table's own tip speaks of a line that is lit on the felt.
    return text("stud_tip") if key == "help_tip" else TEXTS[key].format(currency="chips", **values)


class _StudTable:
    def __init__(self, dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
        self._dialogue = dialogue
        self._bankroll = bankroll
        self._random = random
        self._help = [*explain_game(PayTable(), _stud_text, has_coach=False), *help_on("stud_keys")]

    def play(self) -> None:
        say, bankroll, ante = self._dialogue.say, self._bankroll, _FIRST_ANTE
        say(text("stud_welcome"), "bold")
        for line, pay in PayTable().items():
            say(f"  {_stud_text(f'line_{line}'):<18}{describe_pay(pay, _stud_text):>9}")
        while most := largest_ante(bankroll.chips):
            say("\n" + text("balance", amount=format_amount(bankroll.chips)))
            ante = ask_amount(self._dialogue, "ante", (1, most), min(ante, most), self._help)
            self._play_hand(Stud(ante, self._random), bankroll.chips)
        turn_away(self._dialogue, least_to_finish(1), bankroll.chips)

    def _play_hand(self, hand: Stud, purse: int) -> None:
        self._show(hand, purse)
        while not hand.is_over:
            try:
                self._move(hand, hand.affordable_bets(purse - hand.staked))
            except Leaving:
                self._dialogue.say("\n" + text("leaving"))
                hand.fold()
                self._show(hand, purse)
                raise
            self._show(hand, purse)

    def _move(self, hand: Stud, affordable: tuple[int, ...]) -> None:
        bets = [text("stud_bet", amount=format_amount(each * hand.ante), times=each) for each in affordable]
        question = text("stud_question", bets=", ".join(bets))
        by_word = {word: each for each in BETS for word in (f"{each}", f"{each}x")}
        while True:
            answer = ask_in_hand(self._dialogue, question, self._help, hand.staked)
            if answer in ("f", "fold"):
                hand.fold()
                return
            times = by_word.get(answer.removeprefix("bet").strip())
            if times in affordable:
                hand.bet(times)
                return
            self._dialogue.say(text("stud_uncovered" if times else "stud_not_a_move", answer=answer))

    def _show(self, hand: Stud, purse: int) -> None:
        result = hand.result
        self._bankroll.keep(purse + (result.net if result else -hand.staked))
        say, hidden = self._dialogue.say, " ??" * (STREETS - len(hand.board))
        if not result or len(hand.board) == STREETS:
            board = Text.assemble(" " if hand.board else "", show_cards(hand.board), hidden)
            say(Text.assemble("  ", show_cards(hand.hole_cards), "  |", board))
        if not result:
            held = describe_cards(hand.seen, _stud_text)
            key = "stud_safe" if hand.made else "stud_holding"
            say("  " + text(key, hand=held, amount=format_amount(hand.staked)))
            return
        verdict = verdict_word(hand, result.net)
        net = _stud_text(f"{verdict}_net", amount=format_amount(abs(result.net)))
        words = f"{describe_result(hand, result.net, _stud_text)} {net}."
        if verdict == "folded":
            say(words, VERDICT_STYLES["lost"])
        else:
            say(f"{_stud_text(f'{verdict}_title')} {words}", VERDICT_STYLES[verdict])
