"""The analyser's speed and memory, beside a plain memoised recursion. Run: python -m tools.bench.odds"""

import time
import tracemalloc
from functools import cache

from minigames.blackjack import Rules, load_table
from minigames.blackjack.odds.table import TableOdds

Shoe = tuple[int, ...]


def measure() -> list[tuple[str, str, str]]:
    """(what, figure, baseline or target). Times are CPU time; the analyser's are the best of five."""
    classic, vegas = load_table("classic"), load_table("vegas")
    start = time.process_time()
    plain_ev = plain_classic()
    plain = time.process_time() - start
    if abs(plain_ev - TableOdds(classic).ev) > 1e-9:
        raise AssertionError(
            f"the plain recursion gives {plain_ev}, and the analyser {TableOdds(classic).ev}"
        )
    quick, slow = _seconds(classic), _seconds(vegas)
    tracemalloc.start()
    TableOdds(vegas)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return [
        (
            "Exact odds of classic",
            f"{quick:.3f} s, {plain / quick:.0f} times as fast",
            f"plain memoised recursion {plain:.1f} s; target 0.3 s and 40 times",
        ),
        ("Exact odds of vegas, with resplits", f"{slow:.2f} s", "target 5 s"),
        ("Peak memory allocated for vegas", f"{peak:.0f} MB", "target 500 MB"),
    ]


def _seconds(rules: Rules) -> float:
    times = []
    for _ in range(5):
        start = time.process_time()
        TableOdds(rules)
        times.append(time.process_time() - start)
    return min(times)


def plain_classic() -> float:
    """The classic table's expected value, card by card. Each value leaves out the dealer's naturals."""

    def draws(shoe: Shoe) -> list[tuple[int, float, Shoe]]:
        cards = sum(shoe)
        return [(i + 1, n / cards, (*shoe[:i], n - 1, *shoe[i + 1 :])) for i, n in enumerate(shoe) if n]

    def best(hard: int, ace: bool) -> int:
        return hard + 10 if ace and hard <= 11 else hard

    def no_natural(shoe: Shoe, up: int) -> float:
        return 1 - (shoe[9] if up == 1 else shoe[0] if up == 10 else 0) / sum(shoe)

    @cache
    def dealer(shoe: Shoe, hard: int, ace: bool, first: bool) -> tuple[float, ...]:
        endings = [0.0] * 6
        for card, chance, rest in draws(shoe):
            total = best(hard + card, ace or card == 1)
            if total < 17:
                for ending, further in enumerate(dealer(rest, hard + card, ace or card == 1, False)):
                    endings[ending] += chance * further
            elif not (first and total == 21):
                endings[min(total, 22) - 17] += chance
        return tuple(endings)

    @cache
    def player(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
        if hard > 21:
            return -no_natural(shoe, up)
        total, (*stands, bust) = best(hard, ace), dealer(shoe, up, up == 1, True)
        stand = bust + sum(chance * ((total > t) - (total < t)) for t, chance in enumerate(stands, 17))
        hit = sum(
            chance * player(rest, hard + card, ace or card == 1, up) for card, chance, rest in draws(shoe)
        )
        return max(stand, hit)

    ev = 0.0
    for up, up_chance, after_up in draws((4,) * 9 + (16,)):
        for one, one_chance, after_one in draws(after_up):
            for two, two_chance, shoe in draws(after_one):
                live, hard, ace = no_natural(shoe, up), one + two, 1 in (one, two)
                gain = live if best(hard, ace) == 21 else player(shoe, hard, ace, up) - (1 - live)
                ev += up_chance * one_chance * two_chance * gain
    return ev


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="  |  ")
