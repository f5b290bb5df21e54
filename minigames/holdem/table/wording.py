"""Seats and results, in the player's words."""

from collections.abc import Sequence

from backroom import Money
from backroom.cards import PokerCategory, describe_cards

from ..._table.betting import Text
from ..rules.events import PotAwarded
from ..sitting import PLAYER
from .components import SeatOnShow

_LONG_RANKS = (
    PokerCategory.ROYAL_FLUSH,
    PokerCategory.STRAIGHT_FLUSH,
    PokerCategory.FOUR_OF_A_KIND,
    PokerCategory.THREE_OF_A_KIND,
)


def name_of(seat: SeatOnShow, text: Text) -> str:
    return seat.name or text(f"name_{seat.who}")


def name_rank(category: PokerCategory, text: Text, *, brief: bool = False) -> str:
    return text(f"rank_{category.name.lower()}{'_brief' if brief and category in _LONG_RANKS else ''}")


def describe_seat(seat: SeatOnShow, text: Text, *, brief: bool = False) -> str:
    """The hand that it has shown, or that it is its turn, or what it last did. `brief` gives its bet too."""
    if seat.hand:
        return name_rank(seat.hand.category, text, brief=brief)
    if seat.has_turn:
        return text("your_turn" if seat.seat == PLAYER else "thinking")
    amount = Money(seat.bet)
    if brief and seat.bet and seat.deed in ("small_blind", "big_blind", "all_in"):
        return text("did_all_in_brief" if seat.deed == "all_in" else "did_blind_brief", amount=amount)
    if brief and seat.deed == "raise":
        return text("did_raise_brief", amount=amount)
    return text(f"did_{seat.deed}", amount=amount) if seat.deed else ""


def describe_award(
    award: PotAwarded, seats: Sequence[SeatOnShow], has_side_pots: bool, text: Text
) -> list[str]:
    """Who wins the pot, and with what: in several wordings, from the fullest to the briefest."""
    winners = sorted(winner.seat for winner in award.winners)
    names = [name_of(seats[seat], text) for seat in winners]
    kind = "award_side_pot" if award.index else "award_main_pot" if has_side_pots else "award_pot"
    pot = text(kind, amount=Money(award.amount))
    if len(names) > 1:
        everyone = text("award_names", names=", ".join(names[:-1]), name=names[-1])
        bare = [
            text("award_split", names=everyone, pot=pot),
            text("award_split_brief", count=len(names), pot=pot),
        ]
    else:
        bare = [text("award_you" if winners == [PLAYER] else "award_other", name=names[0], pot=pot)]
    if (best := award.winners[0].hand) is None:
        return [text("award_unshown", award=bare[0]), *bare]
    held = describe_cards(best.cards, text)
    # Only the main pot is sure to have been contested by all who have shown.
    beaten = [seat.hand for seat in seats if seat.hand and seat.hand < best and not award.index]
    is_close = any(describe_cards(hand.cards, text) == held for hand in beaten)
    keys = ("award_close", "award_shown") if is_close else ("award_shown",)
    return [*(text(key, award=bare[0], hand=held) for key in keys), *bare]
