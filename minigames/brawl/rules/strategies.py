"""Ways of deciding whether to hit, for enemies and for the bots that measure them."""

from collections.abc import Callable
from random import Random

from .fighter import Fighter
from .powers import SUIT_POWERS

Strategy = Callable[[Fighter, Fighter, Random], bool]
# About what a hand comes to if it is still being drawn to, busts included.
_USUAL_SCORE = 15
_DECISIVE = 15


def by_whim(me: Fighter, foe: Fighter, random: Random) -> bool:
    """Hits with the chance (21 − total) / 10."""
    return random.random() < (21 - me.total) / 10


def hit_below(total: int) -> Strategy:
    """Hits until the hand reaches `total`, whatever else is on the table."""
    return lambda me, foe, random: me.total < total


def by_the_count(me: Fighter, foe: Fighter, random: Random) -> bool:
    """Hits below 19 while at most a third of the deck would bust the hand."""
    return me.total < 19 and 3 * me.busting_draws <= len(me.possible_draws)


def thoughtful(me: Fighter, foe: Fighter, random: Random) -> bool:
    """Weighs standing against each card that may come, by the hit points that would change hands."""
    theirs = max(foe.total, _USUAL_SCORE) if foe.is_drawing else foe.score

    def worth(score: int) -> int:
        if score == theirs:
            return 0
        winner, loser, total = (me, foe, score) if score > theirs else (foe, me, theirs)
        damage = max(0, winner.blow(abs(score - theirs), total) - loser.shield - loser.chip.armour)
        healing = min(SUIT_POWERS[winner.suit].healing(damage, total), winner.max_hp - winner.hp)
        swing = loser.hp + _DECISIVE if damage >= loser.hp else damage + healing
        return swing if winner is me else -swing

    totals = [me.total_with(card) for card in me.possible_draws]
    if me.total < 18 and max(totals) <= me.limit:
        return True
    bust = 0 if foe.is_bust else worth(me.chip.bust_score)
    drawn = sum(bust if total > me.limit else worth(max(total, _USUAL_SCORE)) for total in totals)
    return drawn > worth(me.total) * len(totals)
