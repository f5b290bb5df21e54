"""Everything that Mississippi Stud says to players. A host rewords it with the option `texts`."""

from types import MappingProxyType

from backroom.cards import POKER_TEXTS

TEXTS = MappingProxyType(
    {
        "title": "Mississippi Stud",
        # These five are the bet field's own, reworded for an ante.
        "bet_field": "Your ante",
        "bet_hint": "Type an ante, or stack some chips.",
        "bet_empty": "Enter an ante first.",
        "bet_too_small": "The smallest ante here is {amount}.",
        "bet_too_large": "The largest ante here is {amount}.",
        "ante_uncovered": "You need {needed} {currency} to play that to the end.",
        "ante_rule": "Three bets follow the ante, each at least as large.",
        "ante_range": "You can ante {least} to {most}.",
        "ante_only": "You can ante {least}.",
        "ante_beyond_reach": "You need {needed} {currency} to play a hand.",
        "deal": "Deal",
        "fold": "Fold",
        "bet_times": "Bet {times}x",
        "bet_priced": "Bet {times}x: {amount}",
        "times": "{times}x",
        "times_priced": "{times}x: {amount}",
        "hole_cards": "YOUR CARDS",
        "common_cards": "COMMON CARDS",
        "circle_ante": "Ante",
        "circle_bet": "Bet",
        "circle_stake": "{amount}",
        "pays_title": "ALL BETS PAY",
        "pays": "{pay} to 1",
        "pays_brief": "{pay}:1",
        "pays_push": "Push",
        "line_royal_flush": "Royal flush",
        "line_royal_flush_caps": "ROYAL FLUSH",
        "line_straight_flush": "Straight flush",
        "line_straight_flush_caps": "STRAIGHT FLUSH",
        "line_four_of_a_kind": "Four of a kind",
        "line_four_of_a_kind_caps": "FOUR OF A KIND",
        "line_full_house": "Full house",
        "line_full_house_caps": "FULL HOUSE",
        "line_flush": "Flush",
        "line_flush_caps": "FLUSH",
        "line_straight": "Straight",
        "line_straight_caps": "STRAIGHT",
        "line_three_of_a_kind": "Three of a kind",
        "line_two_pair": "Two pair",
        "line_high_pair": "Pair, jack to ace",
        "line_middle_pair": "Pair, 6 to 10",
        **POKER_TEXTS,
        "holding": "You have {hand}",
        "prompt": "Bet to turn the next card, or fold and lose {amount} {currency}.",
        "prompt_last": "Bet to turn the last card, or fold and lose {amount} {currency}.",
        "flourish": "{hand}!",
        "folded_title": "YOU FOLD",
        "won_reason": "{hand} pays {pay} to 1.",
        "pushed_reason": "{hand} neither wins nor loses.",
        "lost_reason": "{hand} is less than a pair of sixes.",
        "folded_reason": "You gave up with {hand}.",
        "left_won": "Your last hand won {amount} {currency}. {reason}",
        "left_pushed": "Your last hand came out even. {reason}",
        "left_lost": "Your last hand lost {amount} {currency}. {reason}",
        "left_folded": "You folded your last hand, and lost {amount} {currency}.",
        "leave_warning": "Leaving folds your hand, and you lose the {amount} {currency} that you have bet.",
        "coach": "Coach",
        "figures": "Figures",
        "coach_safe": "{move}: {hand} can't lose.",
        "coach_outs": "{move}: {count} of the {unseen} cards left win or push.",
        "coach_ahead": "{move}: these cards win more than they lose.",
        "coach_behind": "{move}: playing on costs less than folding.",
        "coach_even": "{move} or fold: it comes to the same.",
        "coach_fold": "Fold: these cards are not worth another bet.",
        "coach_short": "Fold: you can't cover the bets to come.",
        "coach_worths": "Average result, in antes:  {worths}",
        "coach_worth": "{move} {worth}",
        "coach_approves": "Well played: no move could have been better.",
        "coach_slip": "Last move: {best} was better than {move}.",
        "coach_mistake": "{best} was better than {move} with {hand}.",
        "coach_cost": "On average, that costs {cost} antes.",
        "coach_costs": "On average, your {count} mistakes cost {cost} antes.",
        "help_aim_title": "The aim",
        "help_aim": (
            "Make a good poker hand of five cards: your own two, and three common ones that start face down. "
            "There is nobody to beat. The pay table alone says what your hand wins."
        ),
        "help_round_title": "A round",
        "help_round": (
            "Place a first bet, the ante, and look at your two cards. Then bet 1, 2 or 3 times the ante to "
            "turn a common card, and again for each of the other two. Or fold at any of these steps: the "
            "round ends, and you lose what you have bet."
        ),
        "help_purse_title": "What you need",
        "help_purse": (
            "Playing to the end takes at least four antes, so you can ante up to a quarter of what you have. "
            "A bet is offered only if it leaves enough for those to come. Leaving in mid-round folds."
        ),
        "help_pay_title": "What it pays",
        "help_pay": (
            "The ante and all your bets are paid alike: at 2 to 1, bets of 40 in all come back with 80 more. "
            "A push gives your bets back. Less than a pair of sixes loses them."
        ),
        "help_rare_hands_title": "The best hands",
        "help_usual_hands_title": "The more common hands",
        "help_line": "{name} ({pays}): {meaning}",
        "help_royal_flush": "10, J, Q, K and A of one suit.",
        "help_straight_flush": "five in a row, of one suit.",
        "help_four_of_a_kind": "four of one rank.",
        "help_full_house": "three of a kind and a pair.",
        "help_flush": "any five of one suit.",
        "help_straight": "five in a row. An ace is high or low.",
        "help_three_of_a_kind": "three of one rank.",
        "help_two_pair": "such as 9, 9, 4 and 4.",
        "help_high_pair": "two of J, Q, K or A.",
        "help_middle_pair": "two of 6, 7, 8, 9 or 10.",
        "help_tip_title": "A tip",
        "help_tip": "Once a line of the pay table is lit, you can't lose: bet the most.",
        "help_coach": "Coach names the best move, and tells you when another would have been better.",
    }
)
