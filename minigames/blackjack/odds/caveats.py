"""What the figures approximate or leave out, in words. No caveat means that they are exact."""

from ..rules.house_rules import Rules

_AFTER_SPLIT = (
    "After a split, each hand is played as the same cards would be without one, and a pair is split again "
    "whenever it may be. Play that looked at the other hands would gain slightly more."
)


def table_caveats(rules: Rules) -> list[str]:
    """For a table's edge."""
    rounded = (rules.naturals and rules.natural_pays.denominator > 1) or rules.surrender
    return _those_that_hold(
        (
            rules.has_shoe,
            "The figures are off a full shoe. They leave out the cut card's effect, which tends to favour "
            "the house, and card counting, which favours the player.",
        ),
        (rules.max_hands > 1, _AFTER_SPLIT),
        (rules.insurance, "Insurance is declined: off a full shoe it never pays its way."),
        (rounded, "Payouts are not rounded. The table rounds them down, which costs small bets more."),
        (rules.house_bank, "The limit of the house's bank is left out: it covers every bet and every move."),
    )


def hand_caveats(rules: Rules, may_split: bool) -> list[str]:
    """For the worth of one hand's moves."""
    return _those_that_hold(
        (rules.has_shoe, "The figures are off a full shoe, with no discards."),
        (may_split, _AFTER_SPLIT),
        (rules.surrender, "The half bet that a surrender returns is not rounded down, as it is in play."),
    )


def simulation_caveats(rules: Rules, bet: int, batch: int) -> list[str]:
    """For a simulation that bets `bet`, and starts afresh after every `batch` rounds."""
    return _those_that_hold(
        (rules.house_bank, "The limit of the house's bank is lifted, so that it never breaks."),
        (0 < rules.max_bet < bet, f"The table's limit is lifted, to bet {bet}."),
        (rules.fixed_bets and bet not in rules.chips, f"The fixed bets are lifted, to bet {bet}."),
        (
            rules.has_shoe,
            f"The shoe is dealt to the cut card, and also shuffled every {batch:,} rounds. No cards are "
            "counted. The exact figure is off a full shoe, and so lacks the cut card's effect.",
        ),
    )


def _those_that_hold(*caveats: tuple[object, str]) -> list[str]:
    return [words for holds, words in caveats if holds]
