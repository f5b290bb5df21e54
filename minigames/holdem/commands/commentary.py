"""Tells a hand of Hold'em as the player may see it, and explains the game."""

from collections.abc import Sequence

from rich.text import Text

from backroom import format_amount
from backroom.cards import POKER_TEXTS, Card, describe_cards, parse_cards

from ..._text.dialogue import Dialogue, Help, show_cards
from ..options import Table
from ..rules.events import (
    Acted,
    BlindPosted,
    HoleDealt,
    PotAwarded,
    Shown,
    StreetDealt,
    TurnedUp,
    UncalledReturned,
)
from ..rules.hand import Holdem
from ..sitting import PLAYER, Left, Rebought, Sitting, SittingEvent

_BEST_TO_WORST = (
    "AS KS QS JS TS",
    "8D 7D 6D 5D 4D",
    "QC QD QH QS 3C",
    "8S 8H 8C 3D 3S",
    "KH JH 7H 4H 2H",
    "9C 8H 7S 6D 5C",
    "5H 5S 5D AC 9S",
    "KC KD 6S 6H 2S",
    "JS JH AD 8C 4S",
    "AH QD 9S 6C 3H",
)


def explain_holdem(table: Table) -> Help:
    """Write the sections of help, with an example of each rank of hand."""
    ranks = Text("\n").join(_show_holding(cards, cards, 15) for cards in map(parse_cards, _BEST_TO_WORST))
    sections: dict[str, str | Text] = {
        "The aim": "All bets go into the pot. It is yours if everyone else folds, or if at the end you hold "
        "the best five cards out of your own two and the five shared ones.",
        "A hand": f"The two players after the button must bet {table.small_blind} and {table.big_blind}, the "
        "blinds, and the button moves on with each hand. There is a round of betting on your two cards, and "
        "another after each of the flop (three shared cards), the turn (a fourth) and the river (a fifth).",
        "The hands, best first": ranks,
        "Ties and side pots": "Within a kind of hand the higher cards win, and equal hands split the pot. If "
        "you are all in, you can win from each player only as much as you put in: the rest makes a side pot.",
        "Your chips": "What you have at the table goes back to your purse when you leave. Leaving in "
        f"mid-hand folds. Your opponents have {format_amount(table.bank)} in all, rebuys included.",
        "What to type": "f     fold: give up the hand\n"
        "c     call the highest bet, or check\n"
        "b 10  bet 10, if nobody has bet\n"
        "r 10  raise your bet to 10 in all\n"
        "a     go all in: bet all you have\n"
        "t 50  between hands, top up by 50\n"
        "q     cash out and leave the table",
    }
    return list(sections.items())


def _show_holding(shown: Sequence[Card], counted: Sequence[Card], width: int = 7) -> Text:
    cards = show_cards(shown)
    cards.pad_right(width - len(cards))
    return Text.assemble(
        cards, " ", describe_cards(counted, lambda key, **values: POKER_TEXTS[key].format(**values))
    )


class Commentary:
    """Writes what happened at a sitting. An opponent's cards show only once they are turned up."""

    def __init__(self, dialogue: Dialogue, sitting: Sitting) -> None:
        self._say, self._say_result = dialogue.say, dialogue.say_result
        # Noted now, since the sitting forgets an opponent who has left before that is told.
        self._names = {PLAYER: "You"} | {seat: who.title() for seat, who in sitting.opponents.items()}

    def show_seats(self, hand: Holdem) -> None:
        """Write who has what as a hand begins, and who has the button."""
        self._say("\nNew hand", "bold")
        for seat, chips in enumerate(hand.starting_stacks):
            if chips:
                button = "button" if seat == hand.button else ""
                self._say(f"  {self._names[seat]:<7}{format_amount(chips):>6}  {button}".rstrip())

    def show_turn(self, hand: Holdem) -> None:
        """Write what the player needs in order to decide."""
        hole = hand.holes[PLAYER]
        self._say(Text.assemble("Your turn: ", _show_holding(hole, hole + hand.board)))
        pot, chips = format_amount(hand.pot), format_amount(hand.stacks[PLAYER])
        self._say(f"The pot is {pot}, and you have {chips}.")
        if rivals := [seat for seat in hand.contenders if seat != PLAYER and hand.board]:
            stacks = (f"{self._names[seat]} {format_amount(hand.stacks[seat])}" for seat in rivals)
            self._say(f"Still in: {', '.join(stacks)}.")

    def tell(self, hand: Holdem, events: Sequence[SittingEvent]) -> None:
        """Write the `events` of `hand`, and its result if they ended it."""
        for event in events:
            self._tell(hand, event)
        if hand.is_over:
            self._say_result(hand.stacks[PLAYER] - hand.starting_stacks[PLAYER])

    def _tell(self, hand: Holdem, event: SittingEvent) -> None:
        match event:
            case BlindPosted():
                self._act(
                    event.seat, "big blind {}" if event.big else "small blind {}", event.amount, event.all_in
                )
            case HoleDealt() if event.seat == PLAYER:
                self._say(Text.assemble("You are dealt ", show_cards(event.cards)))
            case Acted():
                action = event.action.value
                words = {"call": "call {}", "bet": "bet {}", "raise": "raise to {}"}.get(action, action)
                self._act(event.seat, words, event.paid if action == "call" else event.bet, event.all_in)
            case UncalledReturned():
                self._act(event.seat, "{} back, uncalled", event.amount)
            case StreetDealt():
                board = hand.board[: hand.board.index(event.cards[-1]) + 1]
                self._say(Text.assemble((f"{event.phase.value.title()}:", "bold"), " ", show_cards(board)))
            case TurnedUp():
                self._say(Text.assemble(self._label(event.seat), show_cards(event.cards)))
            case Shown():
                if event.seat == hand.contenders[0]:
                    self._say("Showdown", "bold")
                holding = _show_holding(event.cards, event.cards + hand.board)
                self._say(Text.assemble(self._label(event.seat), holding))
            case PotAwarded():
                self._tell_award(hand, event)
            case Rebought():
                self._act(event.seat, "buys in again for {}", event.amount)
            case Left():
                self._act(event.seat, "leaves, out of chips")

    def _tell_award(self, hand: Holdem, award: PotAwarded) -> None:
        has_side_pots = any(isinstance(event, PotAwarded) and event.index for event in hand.events)
        pot = "Side pot" if award.index else "Main pot" if has_side_pots else "Pot"
        for winner in award.winners:
            name = "you" if winner.seat == PLAYER else self._names[winner.seat]
            words = f"{pot}{', split' * (len(award.winners) > 1)}: {format_amount(winner.amount)} to {name}"
            self._say(Text.assemble(words, " with ", show_cards(winner.hand.cards)) if winner.hand else words)

    def _act(self, seat: int, words: str, amount: int = 0, all_in: bool = False) -> None:
        self._say(self._label(seat) + words.format(format_amount(amount)) + ", all in" * all_in)

    def _label(self, seat: int) -> str:
        return f"  {self._names[seat] + ':':<8}"
