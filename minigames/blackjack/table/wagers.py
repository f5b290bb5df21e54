"""Which wager is which: each hand has one, and so has the insurance."""

from backroom import Stage, Wager

from ..rules.game import Blackjack

INSURANCE = "insurance"


def hand_tag(index: int) -> str:
    return f"hand {index + 1}"


def tagged(stage: Stage, tag: str) -> list[Wager]:
    """The open wagers with a tag: one, but for a double in a save of the first release."""
    return [wager for wager in stage.wagers if wager.tag == tag]


def check_wagers(stage: Stage, game: Blackjack) -> None:
    """Raise ValueError unless the open wagers are those of `game`. Those of an old save get their tags."""
    hands = list(enumerate(game.hands)) if game.staked else []
    due = {hand_tag(index): hand.stake for index, hand in hands}
    if hands and game.insurance:
        due[INSURANCE] = game.insurance
    held = dict.fromkeys(due, 0)
    for wager in stage.wagers:
        if not wager.tag and hands:
            # Each of these is the opening bet, but for the insurance, which is half of it.
            short = (
                tag
                for tag in due
                if held[tag] < due[tag] and (tag == INSURANCE) == (wager.amount != game.bet)
            )
            wager.tag = next(short, "")
        held[wager.tag] = held.get(wager.tag, 0) + wager.amount
    if held != due:
        raise ValueError(f"the saved stakes {stage.wagers} are not those of the saved round, {due}")
