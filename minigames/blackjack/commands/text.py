"""Blackjack by question and answer."""

from collections.abc import Callable, Sequence
from random import Random
from types import MappingProxyType

from rich.text import Text

from backroom import format_amount
from backroom.cards import parse_cards

from ..rules.events import Event, Shuffled
from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.round import Move, Phase
from ..rules.strategies import Strategy, hit_below
from ..rules.table_file import BUILT_IN, load_table
from ..texts import plain_text
from ..wording import describe_net, describe_table, describe_total, explain_table, verdict_word
from .console import show_cards
from .dialogue import Dialogue, Leaving
from .purses import Purses
from .strategy_names import strategy_named

_KEYS = MappingProxyType(dict(zip(Move, "hsdpryn", strict=True)))
VERDICT_STYLES = MappingProxyType({"won": "bold green", "lost": "bold red", "pushed": "bold yellow"})


def play_in_terminal(rules: Rules | None, seed: int | None, stack: str, bot: str | None, rounds: int) -> int:
    """`backroom blackjack text`. A bot plays with chips of its own, at the `open` table unless told."""
    parse_cards(stack)
    dialogue, random = Dialogue(), Random(seed)
    if bot is not None:
        rules = rules or load_table("open")
        Parlour(dialogue, random, lambda _: None, stack).watch(rules, strategy_named(bot, rules), rounds)
        return 0
    purses = Purses()
    # Kept less the stakes, so that killing the game in mid-round saves nothing.
    parlour = Parlour(
        dialogue, random, lambda game: purses.keep(game.rules.name, game.balance - game.staked), stack
    )
    try:
        rules = rules or parlour.choose_table()
        parlour.play(rules, purses.balance(rules.name))
        while True:
            dialogue.say(plain_text("fresh_funds"))
            parlour.play(rules, None)
    except (Leaving, KeyboardInterrupt):
        if (balance := parlour.leave()) is not None:
            dialogue.say(plain_text("goodbye", amount=format_amount(balance)))
    return 0


def stand_to_the_end(game: Blackjack, show: Callable[[Sequence[Event]], object] = lambda _: None) -> None:
    """What leaving does to a round: it declines insurance, and stands on every hand."""
    while game.is_round_in_progress:
        show(game.play(hit_below(0)(game)))


class Parlour:
    """A seat at one of the tables. `keep` is handed the game after each change, before that is shown."""

    def __init__(
        self, dialogue: Dialogue, random: Random, keep: Callable[[Blackjack], None], stack: str = ""
    ) -> None:
        self._dialogue = dialogue
        self._random = random
        self._keep = keep
        self._stack = stack
        self._game: Blackjack | None = None

    def choose_table(self) -> Rules:
        """Ask for one of the built-in tables. Raises `Leaving`."""
        tables = [load_table(name) for name in BUILT_IN]
        for number, rules in enumerate(tables, 1):
            self._dialogue.say(f"{number}. {rules.name:<8} {describe_table(rules, plain_text)}")
        while True:
            answer = self._ask(plain_text("ask_table", last=len(tables))) or "1"
            for number, rules in enumerate(tables, 1):
                if answer in (str(number), rules.name):
                    return rules
            self._dialogue.say(plain_text("not_a_table", answer=answer))

    def play(self, rules: Rules, balance: int | None) -> None:
        """Play until `balance`, or else the table's own purse, can't cover a bet. Raises `Leaving`."""
        game = self._sit(rules, balance)
        while game.balance >= rules.smallest_bet:
            if game.is_house_broken:
                self._dialogue.say(plain_text("fresh_bank"))
                game = self._sit(rules, game.balance)
            self._take_bet(game)
            self._show(game, game.start_new_round())
            while game.is_round_in_progress:
                self._show(game, game.play(self._ask_move(game)))

    def watch(self, rules: Rules, strategy: Strategy, rounds: int) -> None:
        """Let a bot play."""
        game = self._sit(rules, None)
        for _ in range(rounds):
            if not rules.free_play and self._is_stuck(game):
                break
            usual = rules.chips[0] if rules.fixed_bets else min(10, game.balance, game.largest_bet or 10)
            game.place_bet(0 if rules.free_play else usual)
            self._dialogue.say("")
            self._show(game, game.start_new_round())
            while game.is_round_in_progress:
                move = strategy(game)
                self._dialogue.say(plain_text("bot_move", move=plain_text(move)))
                self._show(game, game.play(move))

    def leave(self) -> int | None:
        """Settle any open round. Returns the balance, or None if the player never sat down."""
        self._dialogue.say("")
        if (game := self._game) is None:
            return None
        if game.is_round_in_progress:
            self._dialogue.say(plain_text("leaving"))
        stand_to_the_end(game, lambda events: self._show(game, events))
        self._keep(game)
        return game.balance

    def _sit(self, rules: Rules, balance: int | None) -> Blackjack:
        left = self._game.shoe.stack if self._game else parse_cards(self._stack)
        self._game = Blackjack(
            rules.practice_purse if balance is None else balance, self._random, rules=rules
        )
        self._game.shoe.stack = left
        self._dialogue.say(f"{rules.title}: {describe_table(rules, plain_text)}.", "bold")
        return self._game

    def _is_stuck(self, game: Blackjack) -> bool:
        return game.balance < game.rules.smallest_bet or game.is_house_broken

    def _take_bet(self, game: Blackjack) -> None:
        rules = game.rules
        facts = [plain_text("balance", amount=format_amount(game.balance))]
        if game.bank is not None:
            facts.append(plain_text("bank", amount=format_amount(game.bank)) + ".")
        if rules.fixed_bets:
            facts.append(plain_text("bets_here", bets=", ".join(map(str, rules.chips))))
        self._dialogue.say("\n" + " ".join(facts))
        while True:
            again = rules.free_play or game.bet
            answer = self._ask(plain_text("ask_bet_again" if again else "ask_bet", amount=game.bet))
            if not answer.isdecimal() and (answer or not again):
                self._dialogue.say(plain_text("not_a_bet", answer=answer))
                continue
            try:
                game.place_bet(int(answer or game.bet))
            except ValueError as error:
                self._dialogue.say(f"{str(error).capitalize()}.")
            else:
                return

    def _ask_move(self, game: Blackjack) -> Move:
        moves = game.legal_moves
        if game.phase is Phase.INSURANCE:
            self._dialogue.say(plain_text("insurance_offer", cost=game.cost(Move.INSURE)))
        choices = ", ".join(f"{plain_text(move)} ({_KEYS[move]})" for move in moves)
        while True:
            answer = self._ask(f"{choices}?")
            answer = {"yes": "y", "no": "n"}.get(answer, answer)
            for move in moves:
                if answer in (_KEYS[move], move):
                    return move
            self._dialogue.say(plain_text("not_a_move", answer=answer))

    def _ask(self, question: str) -> str:
        help_ = explain_table(self._game.rules, plain_text, on_screen=False) if self._game else []
        return self._dialogue.ask(question, help_)

    def _show(self, game: Blackjack, events: Sequence[Event]) -> None:
        self._keep(game)
        rules, hands = game.rules, game.hands
        if any(isinstance(event, Shuffled) for event in events):
            self._dialogue.say(plain_text("shuffling") + ".")
        hidden = game.is_round_in_progress and not rules.face_up
        dealer = game.dealer_hand[hidden:]
        total = plain_text("dealer_total", total=describe_total(dealer, plain_text, rules.naturals))
        self._dialogue.say(Text.assemble(f"  {total:<20}", "?? " * hidden, show_cards(dealer)))
        for index, hand in enumerate(hands):
            total = describe_total(hand.cards, plain_text, rules.naturals and len(hands) == 1)
            active = len(hands) > 1 and index == game.active_hand and game.is_round_in_progress
            result = f"  {plain_text(f'{hand.result}_hand')}" if len(hands) > 1 and game.is_round_over else ""
            label = f"{'>' if active else ' '} {plain_text('player_total', total=total):<20}"
            self._dialogue.say(Text.assemble(label, show_cards(hand.cards), result))
        if game.is_round_over:
            verdict = verdict_word(game.verdict)
            words = (
                f"{plain_text(f'{verdict}_title')} {game.result_message} {describe_net(game, plain_text)}."
            )
            self._dialogue.say(words, VERDICT_STYLES[verdict])
