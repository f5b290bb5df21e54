"""What lies ahead of each hand: the next card, and the showdown.

Each figure counts only the deals in which the dealer has no natural, and is not divided by their chance,
`live`. The hole card may then be thought of as dealt last, which makes the dealer's peek exact at no cost.
"""

import numpy as np

from ..rules.house_rules import Rules
from .dealer import Dealer
from .hands import Counts, Flags, Floats, Hands


class Outlook:
    """Arrays by `[hand, shoe, start]`. Each of `shoes` includes the hand's cards and the dealer's start.

    `win` and `push` are the chances on standing, and `back` is what then comes back of a stake of 1.
    """

    def __init__(self, rules: Rules, dealer: Dealer, hands: Hands, shoes: Counts) -> None:
        self._hands = hands
        left = np.maximum(shoes - hands.counts[:, None], 0)
        endings = dealer.endings(left.reshape(-1, 10)).reshape(len(hands), len(shoes), 6, -1)
        up_to, every = endings.cumsum(axis=2), np.arange(len(hands))
        self.live: Floats = up_to[:, :, -1]
        self.win: Floats = up_to[every, :, np.clip(hands.total - 17, 0, 5)]
        ties = up_to[every, :, np.clip(hands.total - 16, 0, 5)] - self.win
        self.push: Floats = ties * (not rules.dealer_wins_ties)
        self.back: Floats = 2 * self.win + self.push
        unseen = np.maximum(left.swapaxes(1, 2)[..., None] - dealer.starts.T[:, None], 0.0)
        self.next_card: Floats = unseen / np.maximum(unseen.sum(axis=1, keepdims=True), 1)

    def one_card(self, score: Floats) -> Floats:
        """The mean `score` after exactly one more card. A bust scores 0."""
        return self._mean(np.concatenate([score, np.zeros_like(score[:1])]), slice(None))

    def hitting(self, score: Floats, hits: Flags, *, if_better: bool = False) -> Floats:
        """The mean final `score` after a card, and more wherever `hits`; or only there `if_better`."""
        hit, final = np.empty_like(score), np.zeros((len(score) + 1, *score.shape[1:]))
        for level in reversed(self._hands.levels):
            hit[level] = self._mean(final, level)
            again = hits[level] & (hit[level] > score[level]) if if_better else hits[level]
            final[level] = np.where(again, hit[level], score[level])
        return hit

    def _mean(self, score: Floats, rows: slice) -> Floats:
        mean: Floats = np.einsum("hcks,hcks->hks", self.next_card[rows], score[self._hands.after[rows]])
        return mean
