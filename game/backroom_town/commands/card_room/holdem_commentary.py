"""Tells a hand of Hold'em as the player may see it, and explains the game."""

from collections.abc import Sequence

from rich.text import Text

from backroom import format_amount
from backroom.cards import Card, describe_cards, parse_cards
from minigames.blackjack.commands.console import show_cards
from minigames.blackjack.commands.dialogue import Dialogue, Help
from minigames.blackjack.commands.text import VERDICT_STYLES
from minigames.blackjack.wording import verdict_word
from minigames.holdem import Holdem
from minigames.holdem.options import Table
from minigames.holdem.rules.events import (
    Acted,
    BlindPosted,
    HoleDealt,
    PotAwarded,
    Shown,
    StreetDealt,
    TurnedUp,
    UncalledReturned,
)
from minigames.holdem.sitting import PLAYER, Left, Rebought, Sitting, SittingEvent

from .texts import help_on, text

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
    """The sections of help, with an example of each rank of hand."""
    ranks = Text("\n").join(_show_holding(cards, cards, 15) for cards in map(parse_cards, _BEST_TO_WORST))
    figures = {"small": table.small_blind, "big": table.big_blind, "bank": format_amount(table.bank)}
    return [
        *help_on("holdem_aim", "holdem_hand", **figures),
        (text("help_holdem_ranks_title"), ranks),
        *help_on("holdem_ties", "holdem_chips", "holdem_keys", **figures),
    ]


def _show_holding(shown: Sequence[Card], counted: Sequence[Card], width: int = 7) -> Text:
    cards = show_cards(shown)
    cards.pad_right(width - len(cards))
    return Text.assemble(cards, " ", describe_cards(counted, text))


class Commentary:
    """Writes what happened at a sitting. An opponent's cards show only once they are turned up."""

    def __init__(self, dialogue: Dialogue, sitting: Sitting) -> None:
        self._say = dialogue.say
        # Noted now, since the sitting forgets an opponent who has left before that is told.
        self._names = {PLAYER: text("you")} | {seat: who.title() for seat, who in sitting.opponents.items()}

    def show_seats(self, hand: Holdem) -> None:
        """Who has what as a hand begins, and who has the button."""
        self._say("\n" + text("new_hand"), "bold")
        for seat, chips in enumerate(hand.starting_stacks):
            if chips:
                button = text("button") if seat == hand.button else ""
                self._say(f"  {self._names[seat]:<7}{format_amount(chips):>6}  {button}".rstrip())

    def show_turn(self, hand: Holdem) -> None:
        """What the player needs in order to decide."""
        hole = hand.holes[PLAYER]
        self._say(Text.assemble(text("your_cards"), " ", _show_holding(hole, hole + hand.board)))
        pot, chips = format_amount(hand.pot), format_amount(hand.stacks[PLAYER])
        self._say(text("pot_and_stack", pot=pot, chips=chips))
        if rivals := [seat for seat in hand.contenders if seat != PLAYER and hand.board]:
            stacks = (f"{self._names[seat]} {format_amount(hand.stacks[seat])}" for seat in rivals)
            self._say(text("rivals", stacks=", ".join(stacks)))

    def tell(self, hand: Holdem, events: Sequence[SittingEvent]) -> None:
        """The `events` of `hand`, and its result if they ended it."""
        for event in events:
            self._tell(hand, event)
        if hand.is_over:
            net = hand.stacks[PLAYER] - hand.starting_stacks[PLAYER]
            verdict = verdict_word(net)
            self._say(text(f"hand_{verdict}", amount=format_amount(abs(net))), VERDICT_STYLES[verdict])

    def _tell(self, hand: Holdem, event: SittingEvent) -> None:
        match event:
            case BlindPosted():
                self._deed(
                    event.seat, "big_blind" if event.big else "small_blind", event.amount, event.all_in
                )
            case HoleDealt() if event.seat == PLAYER:
                self._say(Text.assemble(text("dealt"), " ", show_cards(event.cards)))
            case Acted():
                amount = event.paid if event.action.value == "call" else event.bet
                self._deed(event.seat, event.action.value, amount, event.all_in)
            case UncalledReturned():
                self._deed(event.seat, "uncalled", event.amount)
            case StreetDealt():
                board = hand.board[: hand.board.index(event.cards[-1]) + 1]
                self._say(Text.assemble((text(event.phase.value), "bold"), " ", show_cards(board)))
            case TurnedUp():
                self._say(Text.assemble(self._label(event.seat), show_cards(event.cards)))
            case Shown():
                if event.seat == hand.contenders[0]:
                    self._say(text("showdown"), "bold")
                holding = _show_holding(event.cards, event.cards + hand.board)
                self._say(Text.assemble(self._label(event.seat), holding))
            case PotAwarded():
                self._tell_award(hand, event)
            case Rebought():
                self._deed(event.seat, "rebuy", event.amount)
            case Left():
                self._deed(event.seat, "leave")

    def _tell_award(self, hand: Holdem, award: PotAwarded) -> None:
        has_side_pots = any(isinstance(event, PotAwarded) and event.index for event in hand.events)
        pot = text("side_pot" if award.index else "main_pot" if has_side_pots else "only_pot")
        for winner in award.winners:
            key = "award_share" if len(award.winners) > 1 else "award"
            name = text("to_you") if winner.seat == PLAYER else self._names[winner.seat]
            words = text(key, pot=pot, name=name, amount=format_amount(winner.amount))
            if winner.hand is None:
                self._say(words)
            else:
                self._say(Text.assemble(words, " ", text("with"), " ", show_cards(winner.hand.cards)))

    def _deed(self, seat: int, deed: str, amount: int = 0, all_in: bool = False) -> None:
        words = text(f"did_{deed}", amount=format_amount(amount))
        self._say(self._label(seat) + (text("did_all_in", deed=words) if all_in else words))

    def _label(self, seat: int) -> str:
        return f"  {self._names[seat] + ':':<8}"
