"""Seeded random hands, played move by move here and in PokerKit."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from pokerkit import Automation, Mode, NoLimitTexasHoldem, StandardHighHand

from minigames.holdem import Holdem
from minigames.holdem.rules.events import Acted, Action, Phase, PotAwarded, UncalledReturned

DEALT_BY_US = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)


class RememberedHand(StandardHighHand):
    """PokerKit's own evaluation, which it would otherwise repeat many times in each showdown."""

    @classmethod
    def from_game(cls, hole_cards, board_cards=()):
        return best_hand((*hole_cards, *board_cards))


best_hand = cache(StandardHighHand.from_game)


class Reference(NoLimitTexasHoldem):
    hand_types = (RememberedHand,)


def spelled(codes):
    return "".join(code[0] + code[1].lower() for code in codes.split())


def reference_for(hand):
    """PokerKit's state with the same cards, and our seat for each of its players."""
    seats = len(hand.holes)
    order = [
        seat % seats for seat in range(hand.button + 1, hand.button + 1 + seats) if hand.holes[seat % seats]
    ]
    automations = tuple(each for each in Automation if each not in DEALT_BY_US)
    game = Reference(automations, True, 0, hand.blinds, hand.blinds[1], mode=Mode.TOURNAMENT)
    state = game([hand.starting_stacks[seat] for seat in order], len(order))
    holes = hand.to_data()["holes"]
    for seat in order:
        state.deal_hole(spelled(holes[seat]))
    return state, order


def deal_on(state, board):
    while state.status and state.actor_index is None:
        dealt = len(state.board_cards)
        state.burn_card("??")
        state.deal_board(board[2 * dealt : 2 * max(3, dealt + 1)])


def random_hand(random, unit):
    stacks = [random.randint(1, random.choice([6, 30, 30, 200])) * unit for _ in range(random.randint(2, 6))]
    if random.random() < 0.2:
        stacks.insert(random.randrange(len(stacks)), 0)
    # Heads-up with equal blinds, PokerKit lets the wrong seat begin, so that is tested apart.
    small, big = random.choice([(1, 2), (1, 2), (2, 5), (3, 4)])
    button = random.choice([seat for seat, chips in enumerate(stacks) if chips])
    return Holdem(stacks, blinds=(small * unit, big * unit), button=button, random=random)


def is_disputed(hand):
    """Whether the big blind is short, or the seat to act has acted and faces less than a full raise since."""
    if hand.phase is Phase.PREFLOP and hand.events[1].amount < hand.blinds[1]:
        return True
    has_acted = any(move.seat == hand.to_act for move in moves_of(hand))
    return has_acted and max(hand.bets) - hand.bets[hand.to_act] < hand.blinds[1]


def moves_of(hand):
    return [event for event in hand.events if isinstance(event, Acted) and event.phase is hand.phase]


def play_both(hand, random, unit):
    """Play the hand out, comparing each turn. Returns PokerKit's final stacks, by our seats.

    It returns None at a turn where PokerKit departs from the rule books, which test_hand.py covers.
    """
    state, order = reference_for(hand)
    board = spelled(hand.to_data()["board"])
    deal_on(state, board)
    while not hand.is_over:
        if is_disputed(hand):
            return None
        least = state.min_completion_betting_or_raising_to_amount
        theirs = None if least is None else (least, state.max_completion_betting_or_raising_to_amount)
        assert (hand.to_act, hand.to_call, hand.raise_range, hand.pot) == (
            order[state.actor_index],
            state.checking_or_calling_amount,
            theirs,
            state.total_pot_amount,
        ), hand.to_data()
        roll = random.random()
        if theirs and roll < 0.3:
            amount = random.choice([least, least, theirs[1], random.randrange(least, theirs[1] + 1, unit)])
            hand.raise_to(amount), state.complete_bet_or_raise_to(amount)
        elif hand.to_call and roll > 0.65:
            hand.fold(), state.fold()
        else:
            hand.call(), state.check_or_call()
        deal_on(state, board)
    assert not state.status
    return [state.stacks[order.index(seat)] if seat in order else 0 for seat in range(len(hand.holes))]


# Any pot in units of 60 chips splits evenly among up to six winners, so there the stacks must be equal.
@pytest.mark.parametrize("unit", [1, 60])
@pytest.mark.slow(keep=1)
def test_turns_calls_raises_and_stacks_agree_with_pokerkit(unit):
    random, seen = Random(unit), Counter()
    for _ in range(1000):
        hand = random_hand(random, unit)
        theirs = play_both(hand, random, unit)
        if theirs is None:
            continue
        awards = [event for event in hand.events if isinstance(event, PotAwarded)]
        odd_chips = [award.amount % len(award.winners) for award in awards]
        # PokerKit gives all of a pot's odd chips to one winner.
        leeway = sum(odd_chips) if sum(odd_chips) > 1 else 0
        differences = [abs(ours - chips) for ours, chips in zip(hand.stacks, theirs, strict=True)]
        assert max(differences) <= leeway and sum(hand.stacks) == sum(theirs), hand.to_data()
        seen.update(
            side_pot=len(awards) > 1,
            split=any(len(award.winners) > 1 for award in awards),
            uncalled=any(isinstance(event, UncalledReturned) for event in hand.events),
            compared=True,
            short_raise=any(
                isinstance(event, Acted)
                and event.action is Action.RAISE
                and event.paid - event.owed < hand.blinds[1]
                for event in hand.events
            ),
        )
    assert min(seen.values()) >= 20 and seen["compared"] > 700, seen
