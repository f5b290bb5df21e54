"""Blackjack as text: in the card room, and as `backroom blackjack text`."""

from collections.abc import Iterator, Sequence
from copy import copy
from random import Random
from types import MappingProxyType

from rich.text import Text

from backroom import Money
from backroom.cards import parse_cards

from ..._text.balances import BalanceFile, Bankroll
from ..._text.card_room import TextGame, TooFewChips, until_leaving
from ..._text.dialogue import Dialogue, Leaving, show_cards
from ..rules.events import Event, Shuffled
from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.round import Move, Phase
from ..rules.strategies import hit_below
from ..rules.table_file import BUILT_IN, load_table
from ..texts import plain_text
from ..wording import describe_table, describe_total, explain_table
from .simulate import strategy_named

_KEYS = MappingProxyType(dict(zip(Move, "hsdpryn", strict=True)))


def play_in_card_room(dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    """Choose a table, and play there. Leaving stands."""
    rules = _choose_table(dialogue)
    _Table(dialogue, rules, random).play(bankroll)
    raise TooFewChips(rules.smallest_bet)


TEXT_GAME = TextGame("blackjack", "Blackjack", "beat the dealer to 21", play_in_card_room)


def play_alone(rules: Rules | None, seed: int, stack: str) -> None:
    """Play at one table, for a balance of that table's own."""
    parse_cards(stack)
    dialogue = Dialogue()
    try:
        rules = rules or _choose_table(dialogue)
    except Leaving:
        dialogue.say("")
        return
    table = _Table(dialogue, rules, Random(seed), stack)
    bankroll = Bankroll(BalanceFile(), rules.name, rules.practice_purse)
    with until_leaving(dialogue, bankroll):
        while True:
            table.play(bankroll)
            bankroll.keep(rules.practice_purse)
            dialogue.say("You can't cover a bet, so here is a new purse.")


def watch_bot(rules: Rules, seed: int, stack: str, bot: str, rounds: int) -> None:
    """Let a bot play, with chips of its own."""
    dialogue, strategy = Dialogue(), strategy_named(bot, rules)
    table = _Table(dialogue, rules, Random(seed), stack)
    game = table.sit(rules.practice_purse)
    for _ in range(rounds):
        if not rules.free_play and (game.balance < rules.smallest_bet or game.is_house_broken):
            break
        usual = rules.chips[0] if rules.fixed_bets else min(10, game.balance, game.largest_bet or 10)
        game.place_bet(0 if rules.free_play else usual)
        dialogue.say("")
        table.show(game, game.start_new_round())
        while game.is_round_in_progress:
            move = strategy(game)
            dialogue.say(f"Bot: {plain_text(move)}")
            table.show(game, game.play(move))


def _choose_table(dialogue: Dialogue) -> Rules:
    tables = [load_table(name) for name in BUILT_IN]
    for number, rules in enumerate(tables, 1):
        dialogue.say(f"{number}. {rules.name:<8} {describe_table(rules, plain_text)}")
    while True:
        answer = dialogue.ask(f"Table (1-{len(tables)}, q to quit):") or "1"
        for number, rules in enumerate(tables, 1):
            if answer in (str(number), rules.name):
                return rules
        dialogue.say(f"'{answer}' is not one of these tables.")


def _stand_to_the_end(game: Blackjack) -> Iterator[Sequence[Event]]:
    """Play a round out as leaving does: decline insurance, and stand on every hand."""
    while game.is_round_in_progress:
        yield game.play(hit_below(0)(game))


class _Table:
    def __init__(self, dialogue: Dialogue, rules: Rules, random: Random, stack: str = "") -> None:
        self._dialogue, self._rules, self._random = dialogue, rules, random
        self._help = explain_table(rules, plain_text, on_screen=False)
        self._stack = parse_cards(stack)
        self._game: Blackjack | None = None

    def sit(self, balance: int) -> Blackjack:
        """Start a game with a full bank, and with what is left of the stacked cards."""
        stack = self._game.shoe.stack if self._game else self._stack
        self._game = Blackjack(balance, self._random, rules=self._rules)
        self._game.shoe.stack = stack
        self._dialogue.say(f"{self._rules.title}: {describe_table(self._rules, plain_text)}.", "bold")
        return self._game

    def play(self, bankroll: Bankroll) -> None:
        """Play until the bankroll can't cover a bet. Raises `Leaving`."""
        game = self.sit(bankroll.chips)
        while game.balance >= self._rules.smallest_bet:
            if game.is_house_broken:
                self._dialogue.say("You broke the bank! The house fetches a new one.")
                game = self.sit(game.balance)
            self._take_bet(game)
            self._keep_and_show(game, game.start_new_round(), bankroll)
            try:
                while game.is_round_in_progress:
                    self._keep_and_show(game, game.play(self._ask_move(game)), bankroll)
            except Leaving:
                self._dialogue.say("\nYou leave, and so you stand.")
                for events in _stand_to_the_end(game):
                    self._keep_and_show(game, events, bankroll)
                raise

    def show(self, game: Blackjack, events: Sequence[Event]) -> None:
        """Write the hands, and the result if the round is over."""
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
            unstaked = None if hands[0].bet else game.verdict
            self._dialogue.say_result(game.net, game.result_message, unstaked=unstaked)

    def _keep_and_show(self, game: Blackjack, events: Sequence[Event], bankroll: Bankroll) -> None:
        trial = Blackjack.from_data(game.to_data(), copy(self._random)) if game.is_round_in_progress else game
        list(_stand_to_the_end(trial))
        bankroll.keep(trial.balance)
        self.show(game, events)

    def _take_bet(self, game: Blackjack) -> None:
        rules = game.rules
        facts = [] if game.bank is None else [plain_text("bank", amount=Money(game.bank)) + "."]
        if rules.fixed_bets:
            facts.append(f"The bets here are {', '.join(map(str, rules.chips))}.")
        self._dialogue.say_balance(game.balance, *facts)
        again = f"Enter for {game.bet}, " if rules.free_play or game.bet else ""
        while True:
            answer = self._dialogue.ask(f"Bet ({again}? for help, q to quit):", self._help)
            if not answer.isdecimal() and (answer or not again):
                self._dialogue.say(f"'{answer}' is not a bet: type a whole number.")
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
            answer = self._dialogue.ask(f"{choices}?", self._help)
            answer = {"yes": "y", "no": "n"}.get(answer, answer)
            for move in moves:
                if answer in (_KEYS[move], move):
                    return move
            self._dialogue.say(f"'{answer}' is not a move that you can make now.")
