"""Texas Hold'em by question and answer."""

from collections.abc import Sequence
from random import Random

from backroom import format_amount
from minigames.blackjack.commands.dialogue import Dialogue, Leaving
from minigames.holdem import Holdem
from minigames.holdem.options import Table
from minigames.holdem.sitting import PLAYER, Sitting, SittingEvent

from .bankroll import Bankroll
from .holdem_commentary import Commentary, explain_holdem
from .holdem_moves import make_move, offer_moves, split_answer
from .questions import ask_amount, ask_in_hand, read_amount, turn_away
from .texts import text


def play_holdem(dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    """Buy in, and play hand after hand. Leaving folds, and cashes out."""
    _HoldemTable(dialogue, bankroll, Sitting(Table(), random)).play()


class _HoldemTable:
    def __init__(self, dialogue: Dialogue, bankroll: Bankroll, sitting: Sitting) -> None:
        self._dialogue = dialogue
        self._bankroll = bankroll
        self._sitting = sitting
        self._purse = bankroll.chips
        self._commentary = Commentary(dialogue, sitting)
        self._help = explain_holdem(sitting.table)

    def play(self) -> None:
        say, sitting, table = self._dialogue.say, self._sitting, self._sitting.table
        say(text("holdem_welcome", small=table.small_blind, big=table.big_blind), "bold")
        while sitting.opponents:
            if sitting.chips:
                self._pause()
            elif self._purse >= table.min_buy_in:
                say("\n" + text("balance", amount=format_amount(self._purse)))
                least, most = table.min_buy_in, min(table.max_buy_in, self._purse)
                self._buy(ask_amount(self._dialogue, "buy_in", (least, most), most, self._help))
            else:
                turn_away(self._dialogue, table.min_buy_in, self._purse)
                return
            self._play_hand()
        say(text("table_won"), "bold")

    def _pause(self) -> None:
        """Between hands, until the player asks for the next."""
        while True:
            chips, purse = format_amount(self._sitting.chips), format_amount(self._purse)
            self._dialogue.say("\n" + text("stack_and_purse", chips=chips, purse=purse))
            answer = self._dialogue.ask(text("ask_deal"), self._help)
            if answer in ("", "d", "deal"):
                return
            if answer == "cash out":
                raise Leaving
            try:
                self._buy(self._read_top_up(answer))
            except ValueError as error:
                self._dialogue.say(str(error))

    def _read_top_up(self, answer: str) -> int:
        """Raises ValueError in words for the player."""
        (verb, amount), room = split_answer(answer), self._sitting.buy_in_range
        if verb not in ("t", "top", "topup"):
            raise ValueError(text("not_between_hands", answer=answer))
        if room is None:
            raise ValueError(text("stack_full", most=self._sitting.table.max_buy_in))
        if not self._purse:
            raise ValueError(text("purse_empty"))
        least, most = room[0], min(room[1], self._purse)
        if amount:
            return read_amount(amount, text("top_up_noun"), least, most)
        return ask_amount(self._dialogue, "top_up", (least, most), most, self._help)

    def _buy(self, amount: int) -> None:
        self._sitting.buy_in(amount)
        self._purse -= amount

    def _play_hand(self) -> None:
        sitting = self._sitting
        self._follow(sitting.deal(), new_hand=True)
        while (hand := sitting.hand) and not hand.is_over:
            self._commentary.show_turn(hand)
            try:
                events = self._move(hand)
            except Leaving:
                self._dialogue.say("\n" + text("leaving"))
                self._follow(sitting.fold())
                raise
            self._follow(events)

    def _move(self, hand: Holdem) -> Sequence[SittingEvent]:
        staked = hand.starting_stacks[PLAYER] - hand.stacks[PLAYER]
        while True:
            answer = ask_in_hand(self._dialogue, offer_moves(hand), self._help, staked)
            try:
                return make_move(self._sitting, hand, answer)
            except ValueError as error:
                self._dialogue.say(str(error))

    def _follow(self, events: Sequence[SittingEvent], new_hand: bool = False) -> None:
        """Let the opponents answer, keep what leaving would then give, and only then tell it all."""
        sitting = self._sitting
        events = (*events, *sitting.play_opponents())
        # A fold can bring back an uncalled bet, so it is tried on a copy.
        chips = Sitting.from_data(sitting.to_data()).leave() if sitting.in_hand else sitting.chips
        self._bankroll.keep(self._purse + chips)
        if hand := sitting.hand:
            if new_hand:
                self._commentary.show_seats(hand)
            self._commentary.tell(hand, events)
