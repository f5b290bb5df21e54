"""Texas Hold'em as text, in the card room: the questions, and the moves as they are typed."""

import re
from collections.abc import Sequence
from random import Random

from backroom import format_amount

from ..._text.balances import Bankroll
from ..._text.card_room import TextGame, TooFewChips
from ..._text.dialogue import Dialogue, Leaving, read_amount, show_range
from ..options import Table
from ..rules.hand import Holdem
from ..sitting import PLAYER, Sitting, SittingEvent
from .commentary import Commentary, explain_holdem


def play(dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    """Buy in, and play hand after hand. Leaving folds, and cashes out."""
    _HoldemTable(dialogue, bankroll, Sitting(Table(), random)).play()


TEXT_GAME = TextGame("holdem", "Texas Hold'em", "no-limit poker", play)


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
        say(f"Texas Hold'em: no limit, blinds {table.small_blind} and {table.big_blind}.", "bold")
        while sitting.opponents:
            if sitting.chips:
                self._pause()
            elif self._purse >= table.min_buy_in:
                self._dialogue.say_balance(self._purse)
                limits = table.min_buy_in, min(table.max_buy_in, self._purse)
                self._buy(
                    self._dialogue.ask_amount("Buy in for", "Your buy-in", limits, limits[1], self._help)
                )
            else:
                raise TooFewChips(table.min_buy_in)
            self._play_hand()
        say("You have won all that the house had! The table closes, and you cash out.", "bold")

    def _pause(self) -> None:
        """Wait between hands, until the player asks for the next."""
        while True:
            chips, purse = format_amount(self._sitting.chips), format_amount(self._purse)
            self._dialogue.say(f"\nYou have {chips} at the table, and {purse} in your purse.")
            answer = self._dialogue.ask("Deal (Enter), Top up (t), Cash out (q)?", self._help)
            if answer in ("", "d", "deal"):
                return
            if answer == "cash out":
                raise Leaving
            try:
                self._buy(self._read_top_up(answer))
            except ValueError as error:
                self._dialogue.say(str(error))

    def _read_top_up(self, answer: str) -> int:
        (verb, amount), room = _split_answer(answer), self._sitting.buy_in_range
        if verb not in ("t", "top", "topup"):
            raise ValueError(f"'{answer}' is not a choice between hands.")
        if room is None:
            most = self._sitting.table.max_buy_in
            raise ValueError(f"You can't top up: this table lets you bring your stack to {most} at most.")
        if not self._purse:
            raise ValueError("You can't top up: all your chips are on the table.")
        least, most = room[0], min(room[1], self._purse)
        if amount:
            return read_amount(amount, "Your top-up", least, most)
        return self._dialogue.ask_amount("Add", "Your top-up", (least, most), most, self._help)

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
                self._dialogue.say("\nYou leave, and so you fold.")
                self._follow(sitting.fold())
                raise
            self._follow(events)

    def _move(self, hand: Holdem) -> Sequence[SittingEvent]:
        staked = hand.starting_stacks[PLAYER] - hand.stacks[PLAYER]
        while True:
            answer = self._dialogue.ask_move(_offer_moves(hand), self._help, staked)
            try:
                return _make_move(self._sitting, hand, answer)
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


def _offer_moves(hand: Holdem) -> str:
    """Word the question for the player's turn."""
    owed = format_amount(hand.to_call)
    call = f"Call {owed}, all in" if _call_takes_all(hand) else f"Call {owed}" if hand.to_call else "Check"
    offers = ["Fold (f)", f"{call} (c)"]
    if limits := hand.raise_range:
        if limits[0] < limits[1]:
            amounts = show_range(*limits)
            offers.append(f"Raise to {amounts} (r N)" if any(hand.bets) else f"Bet {amounts} (b N)")
        offers.append("All in (a)")
    return ", ".join(offers) + "?"


def _split_answer(answer: str) -> tuple[str, str]:
    """Split an answer such as "r10", "raise to 10", "top up 50" or "all-in" into its verb and amount."""
    _, verb, amount = re.split(r"^([a-z]*)(?:[ -](?:to|up|in)\b)?", answer, maxsplit=1)
    return verb, amount.strip()


def _make_move(sitting: Sitting, hand: Holdem, answer: str) -> Sequence[SittingEvent]:
    """Play what was typed. A bad answer raises ValueError for the player, and changes nothing."""
    match _split_answer(answer):
        case ("f" | "fold", ""):
            return sitting.fold()
        case ("k" | "check", "") if hand.to_call:
            raise ValueError(f"You can't check: it costs {format_amount(hand.to_call)} to stay in.")
        case ("c" | "call" | "k" | "check", ""):
            return sitting.call()
        case ("c" | "call", amount):
            if amount != str(hand.to_call):
                raise ValueError(f"A call costs {hand.to_call}, not {amount}.")
            return sitting.call()
        case ("a" | "all" | "allin", "") if _call_takes_all(hand):
            return sitting.call()
        case ("a" | "all" | "allin", ""):
            return sitting.raise_to(_raise_limits(hand)[1])
        case ("r" | "raise" | "b" | "bet", amount):
            least, most = _raise_limits(hand)
            key, what = ("r", "The total that you raise to") if any(hand.bets) else ("b", "Your bet")
            if not amount:
                raise ValueError(f"Say how much, as in: {key} {least}")
            return sitting.raise_to(read_amount(amount, what, least, most))
    raise ValueError(f"'{answer}' is not a move. Type ? for help.")


def _raise_limits(hand: Holdem) -> tuple[int, int]:
    if limits := hand.raise_range:
        return limits
    if _call_takes_all(hand):
        raise ValueError("You can't raise: calling takes all your chips.")
    highest, rivals = max(hand.bets), set(hand.contenders) - {hand.to_act}
    if any(hand.bets[seat] + hand.stacks[seat] > highest for seat in rivals):
        raise ValueError("You can't raise: an all-in of less than a full raise does not reopen betting.")
    raise ValueError("You can't raise: nobody else has the chips to call it.")


def _call_takes_all(hand: Holdem) -> bool:
    return hand.to_act is not None and hand.to_call == hand.stacks[hand.to_act]
