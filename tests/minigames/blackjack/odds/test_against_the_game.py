"""The analyser against the rules that deal the cards: over every deal of a small shoe, and by simulation."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from backroom.cards import DECK, parse_cards
from minigames.blackjack import CLASSIC, Blackjack, Move, Phase, load_table
from minigames.blackjack.commands.simulate import play_batches
from minigames.blackjack.odds.advice import advise
from minigames.blackjack.odds.playbook import best_play
from minigames.blackjack.odds.position import Position
from minigames.blackjack.odds.simulation import Tally, even_bet, play_batch
from minigames.blackjack.odds.table import TableOdds
from minigames.blackjack.rules.round import Round
from minigames.blackjack.rules.table_file import BUILT_IN

LIBERAL = replace(CLASSIC, decks=8, double="any", double_after_split=True, max_hands=3, surrender=True)
BET = 2


class NeedsCard(Exception):
    pass


class Script(list):
    """A shoe that deals the cards it was given, and then asks for another."""

    def __bool__(self):
        return True

    def shuffle(self):
        pass

    def draw(self):
        if not len(self):
            raise NeedsCard
        return self.pop(0)


def position_of(rules, hand, dealer, unseen, moves):
    discards = Counter(DECK * rules.decks)
    for card in (*hand, *dealer, *unseen):
        discards[next(each for each in +discards if each.rank is card.rank)] -= 1
    return Position(rules, tuple(hand), tuple(dealer), moves, discards=tuple(discards.elements()))


def every_deal(rules, hand, dealer, unseen, first):
    """The mean gain of the move `first` in real rounds, over every order of `unseen` without a natural."""
    best = {}

    def choose(round_):
        if round_.allows(Move.SPLIT):
            return Move.SPLIT
        held = tuple(sorted(round_.hands[round_.active].cards, key=lambda card: card.code))
        moves = tuple(move for move in (Move.STAND, Move.HIT, Move.DOUBLE) if round_.allows(move))
        if (held, moves) not in best:
            rest = Counter([*unseen, *hand]) - Counter(held)
            best[held, moves] = advise(position_of(rules, held, dealer, list(rest.elements()), moves)).best
        return best[held, moves]

    def weigh(drawn, left):
        hole, later = (dealer[:1], drawn) if rules.face_up else (drawn[:1], drawn[1:])
        round_ = Round(rules, Script([hand[0], *hole, hand[1], dealer[-1], *later]), BET)
        try:
            round_.deal(can_insure=False)
            if round_.phase is Phase.OVER:
                return 0, 0
            getattr(round_, first)()
            while round_.phase is Phase.PLAYING:
                getattr(round_, choose(round_))()
        except NeedsCard:
            parts = [(n / left.total(), weigh([*drawn, c], left - Counter([c]))) for c, n in left.items()]
            return tuple(sum(chance * part[i] for chance, part in parts) for i in (0, 1))
        return round_.net / BET, 1

    gain, live = weigh([], Counter(unseen))
    return gain / live


@pytest.mark.parametrize(
    ("changes", "hand", "dealer", "unseen"),
    [
        ({"max_hands": 4}, "8S 8S", "9S", "8S " * 6 + "TS " * 9),
        ({"max_hands": 4, "split_by": "rank"}, "KS KS", "KS", "KS " * 4 + "QS " * 9),
        ({"split_by": "value", "stand_on_21": True}, "KS QS", "TS", "KS " * 9 + "AS " * 2),
        ({"resplit_aces": True, "max_hands": 4}, "AS AS", "TS", "AS " * 4 + "9S " * 12),
        ({"hit_split_aces": True, "dealer_wins_ties": True}, "AS AS", "9S", "AS AS " + "7S TS " * 4),
        ({"dealer_hits_soft_17": True}, "9S 9S", "AS", "6S " * 3 + "9S " * 2 + "TS " * 6),
        ({"double": "10-11", "max_hands": 2}, "5S 5S", "6S", "6S " * 3 + "TS " * 9),
        ({"double_after_split": False, "max_hands": 2}, "5S 5S", "6S", "6S " * 3 + "TS " * 9),
        ({"face_up": True}, "9S 9S", "TS 6S", "9S " * 3 + "2S " * 2 + "TS " * 6),
        ({"naturals": False, "double": "9-11"}, "5S 4S", "AS", "7S 8S TS " * 3),
    ],
)
def test_each_move_is_worth_what_the_game_pays_over_every_deal(changes, hand, dealer, unseen):
    rules = replace(LIBERAL, **changes)
    hand, dealer, unseen = map(parse_cards, (hand, dealer, unseen))
    game = Blackjack(100, rules=rules)
    game.shoe.stack = [hand[0], *parse_cards("5H"), hand[1], dealer[-1]]
    game.place_bet(BET)
    game.start_new_round()
    advice = advise(position_of(rules, hand, dealer, unseen, game.legal_moves))
    assert not advice.rough
    paid = {move: every_deal(rules, hand, dealer, unseen, move) for move in game.legal_moves}
    assert advice.values == pytest.approx(paid, abs=1e-9)


ODD_TABLES = (
    replace(LIBERAL, decks=1, face_up=True, dealer_wins_ties=True, natural_pays=Fraction(7, 3)),
    replace(LIBERAL, decks=2, naturals=False, dealer_hits_soft_17=True, stand_on_21=True, double="9-11"),
)


@pytest.mark.parametrize("rules", [*map(load_table, BUILT_IN), *ODD_TABLES])
@pytest.mark.slow(keep=1)
def test_simulation_agrees_with_analysis_within_four_standard_errors(rules):
    figures = sum(play_batches(rules, "optimal", 1, 20_000, 1), Tally()).figures(even_bet(rules))
    odds = TableOdds(rules)
    assert abs(figures["ev"] - odds.ev) < 4 * figures["stderr"]
    assert figures["win"] == pytest.approx(odds.win_chance, abs=0.015)


def test_a_simulation_outlasts_the_bank_and_ignores_fixed_bets():
    rules = replace(load_table("house"), house_bank=15)
    assert play_batch(rules, best_play(TableOdds(rules)), 1, 0, 300).rounds == 300


@pytest.mark.parametrize(
    ("balance", "stack", "move"),
    [(20, "AS 9H 7D 5C", Move.DOUBLE), (10, "AS 9H 7D 5C", Move.STAND), (10, "6S 9H 5D 5C", Move.HIT)],
)
def test_the_best_play_makes_the_best_move_that_it_can_afford(balance, stack, move):
    rules = replace(CLASSIC, double="any")
    game = Blackjack(balance, Random(1), rules=rules, stack=stack)
    game.place_bet(10)
    game.start_new_round()
    assert best_play(TableOdds(rules))(game) is move


def test_advice_is_rough_when_the_shoe_may_run_out():
    hand, dealer, moves = parse_cards("TS 2S"), parse_cards("4S"), (Move.HIT, Move.STAND)
    advice = advise(position_of(CLASSIC, hand, dealer, parse_cards("2H"), moves))
    assert advice.rough
    assert advice.values == advise(Position(CLASSIC, tuple(hand), tuple(dealer), moves)).values
