"""`python -m tools.ladder` measures how long a sensible player takes to finish the town.

The rounds are played by the minigames' own rules, and climb the town's own `Ladder`. The pace is assumed.
"""

import argparse
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median, quantiles

from backroom import Round, outcome_of
from backroom.cards import Suit
from backroom_town.room.ladder import Ladder
from backroom_town.room.tables import LADDER, Table
from backroom_town.saves.progress import Progress
from minigames.blackjack import Blackjack, Move, load_table
from minigames.brawl.rules.bots import STRATEGIES as DUELLISTS, play_run
from minigames.brawl.rules.powers import CHIPS
from minigames.brawl.rules.run import Mode, Run
from minigames.holdem import Holdem
from minigames.holdem.commands.strategies import STRATEGIES
from minigames.holdem.opponents.habits import NEWCOMER, Habits, notice
from minigames.holdem.opponents.styles import BY_WORD
from minigames.holdem.opponents.view import view_of
from minigames.stud.odds.advice import advise
from minigames.stud.rules.hand import Stud

# In seconds. A visit is the walk to a dealer, their talk, and reading the rules.
VISIT, COINS, BLACKJACK, CAST, STUD_DEAL, MOVE, RIVALS_MOVE, SHOWDOWN, BRAWL_ROUND = (
    75,
    60,
    9,
    20,
    6,
    4,
    1,
    5,
    16,
)
# One bite in twelve is a koi, and it is taken that half of those are landed.
KOI = 1 / 12 / 2
# Seconds, the net gain, and the round's tags.
Played = tuple[float, int, tuple[str, ...]]


def blackjack(table: Table, random: Random) -> Iterator[Played]:
    """Bets 10, and draws to 17 against a high card or to 12 against a low one."""
    game = Blackjack(10**6, random, rules=load_table(table.options.get("tables", ["classic"])[0]))
    while True:
        before = game.balance
        game.place_bet(10)
        game.start_new_round()
        is_natural = game.player_total == 21
        is_weak = game.dealer_hand[1].rank.value in "23456"
        while game.is_round_in_progress:
            if Move.DECLINE in game.legal_moves:
                game.play(Move.DECLINE)
            else:
                game.hit() if game.player_total < (12 if is_weak else 17) else game.stand()
        yield BLACKJACK, game.balance - before, ("natural",) * is_natural


def fishing(table: Table, random: Random) -> Iterator[Played]:
    """The small fish pay for the bait."""
    while True:
        yield (CAST, 30, ("koi",)) if random.random() < KOI else (CAST, 0, ())


def stud(table: Table, random: Random) -> Iterator[Played]:
    """Antes the least, and does as the coach says."""
    while True:
        hand, seconds = Stud(table.stakes["min_bet"], random), STUD_DEAL
        while not hand.result:
            hand.bet(times) if (times := advise(hand).best) else hand.fold()
            seconds += MOVE
        yield seconds, hand.result.net, ()


def holdem(table: Table, random: Random) -> Iterator[Played]:
    """Buys in for twice the least, and plays in one of four sound ways."""
    stakes, way = table.stakes, random.choice(["value", "stab", "marta", "odo"])
    policies = [STRATEGIES[each] for each in (way, *(BY_WORD[word] for word in table.regulars.values()))]
    stacks = [2 * stakes["min_buy_in"]] + [stakes["max_buy_in"]] * len(table.regulars)
    habits = (NEWCOMER, *[Habits()] * len(table.regulars))
    for number in count():
        hand = Holdem(stacks, (stakes["small_blind"], stakes["big_blind"]), number % len(stacks), random)
        seconds = SHOWDOWN
        while (seat := hand.to_act) is not None:
            seconds += RIVALS_MOVE if seat else MOVE
            policies[seat](view_of(hand, habits), random).play(hand)
        habits = notice(habits, hand.events)
        yield seconds, hand.stacks[0] - stacks[0], ()


def brawl(table: Table, random: Random) -> Iterator[Played]:
    """Plays each campaign as the thoughtful bot does, or as the simple one."""
    while True:
        run = Run.new(Mode.CAMPAIGN, random.choice(list(Suit)), random, random.choice(list(CHIPS.values())))
        fights = play_run(run, random.choice(list(DUELLISTS.values())), random)
        seconds = BRAWL_ROUND * sum(fight.rounds for fight in fights)
        yield (seconds, table.options["purse"], ("champion",)) if fights[-1].won else (seconds, 0, ())


def play_through(random: Random) -> tuple[list[float], int]:
    """The minutes spent on each dealer, and how often the player had to go out for coins."""
    players = {player.__name__: player for player in (blackjack, fishing, stud, holdem, brawl)}
    ladder, gold, minutes, times_broke = Ladder(), Progress().gold, [], 0
    while (table := ladder.next) and table.wish:
        name, spent, purse = table.wish.minigame, float(VISIT), table.purse
        for seconds, net, tags in players[name](table, random):
            if gold < table.needs and name in table.minigames:
                spent, gold, times_broke = spent + COINS, table.needs, times_broke + 1
            spent, gold, purse = spent + seconds, max(0, gold + net), purse - net
            round = Round(minigame=name, outcome=outcome_of(net), staked=0, net=net, items={}, tags=tags)
            ladder = ladder.after(round, table if name in table.minigames else None, purse <= 0)
            if ladder.has_beaten(table):
                break
        gold += table.gift
        minutes.append(spent / 60)
    return minutes, times_broke


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.ladder", description=__doc__)
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    runs = [play_through(random) for _ in range(max(2, arguments.players))]
    totals = [sum(minutes) for minutes, _ in runs]
    rows = [(table.name, [minutes[at] for minutes, _ in runs]) for at, table in enumerate(LADDER)]
    print("Minutes   10%  median   90%")
    for name, spent in (*rows, ("In all", totals)):
        deciles = quantiles(spent, n=10)
        print(f"{name:<8}{deciles[0]:>5.0f}{median(spent):>8.0f}{deciles[-1]:>6.0f}")
    print(f"{sum(45 <= total <= 90 for total in totals) / len(runs):.0%} finish in 45 to 90 minutes.")
    print(f"{sum(times > 0 for _, times in runs) / len(runs):.0%} go broke at least once.")


if __name__ == "__main__":
    main()
