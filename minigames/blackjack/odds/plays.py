"""The worth of standing, hitting, doubling and surrendering, for every hand against every start."""

import numpy as np

from ..rules.house_rules import Rules
from .dealer import Dealer
from .hands import Counts, Flags, Floats, Hands
from .outlook import Outlook

# Moves that are equal but for rounding must rank the same way on every machine.
MARGIN = 1e-12


class Plays:
    """Expected gains by `[hand, 0, start]`, as `Outlook` counts them; -inf where the rules forbid the move.

    The hands are all that can grow from `first`. `shoe` includes it and the dealer's start.
    Play goes on in the best way, or, with `hit_below`, by that total.
    """

    def __init__(
        self, rules: Rules, shoe: Counts, starts: Counts, first: Counts, hit_below: int | None = None
    ) -> None:
        self.rules, self.shoe = rules, shoe
        self.dealer = Dealer(rules, shoe, starts)
        self.hands = hands = Hands.grown_from(first, shoe)
        self.outlook = outlook = Outlook(rules, self.dealer, hands, shoe[None])
        total, back, live = hands.total[:, None, None], outlook.back, outlook.live
        free = (total < 21) | (not rules.stand_on_21)
        opening = free & (hands.size == 2)[:, None, None]
        on_total = np.array([[rules.may_double_on(t, soft) for soft in (False, True)] for t in range(22)])
        may_double = opening & on_total[hands.total, hands.soft.astype(int)][:, None, None]

        goes_on = free if hit_below is None else total < hit_below
        hit = outlook.hitting(back, goes_on, if_better=hit_below is None)
        self.stand: Floats = back - live
        self.hit: Floats = np.where(free, hit - live, -np.inf)
        self.double: Floats = np.where(may_double, 2 * (outlook.one_card(back) - live), -np.inf)
        self.surrender: Floats = np.where(opening & rules.surrender, -live / 2, -np.inf)
        self.hits: Flags = self.hit > self.stand + MARGIN if hit_below is None else goes_on
        self.doubles: Flags = self.double > np.maximum(self.stand, self.hit) + MARGIN
