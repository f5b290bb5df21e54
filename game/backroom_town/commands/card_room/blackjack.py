"""Blackjack's own terminal game, for the card room's chips."""

from copy import copy
from random import Random

from minigames.blackjack import Blackjack
from minigames.blackjack.commands.dialogue import Dialogue, Leaving
from minigames.blackjack.commands.text import Parlour, stand_to_the_end

from .bankroll import Bankroll
from .questions import turn_away


def play_blackjack(dialogue: Dialogue, bankroll: Bankroll, random: Random) -> None:
    """Choose a table, and play there. Leaving stands."""

    def keep(game: Blackjack) -> None:
        if game.is_round_in_progress:
            game = Blackjack.from_data(game.to_data(), copy(random))
            stand_to_the_end(game)
        bankroll.keep(game.balance)

    parlour = Parlour(dialogue, random, keep)
    try:
        rules = parlour.choose_table()
        parlour.play(rules, bankroll.chips)
    except Leaving:
        parlour.leave()
        raise
    turn_away(dialogue, rules.smallest_bet, bankroll.chips)
