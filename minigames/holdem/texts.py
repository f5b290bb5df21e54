"""Everything that Texas Hold'em says to players. A host rewords it with the option `texts`."""

from types import MappingProxyType

from backroom.cards import POKER_TEXTS

TEXTS = MappingProxyType(
    {
        "title": "Texas Hold'em",
        # These are the bet field's own, reworded for buying chips.
        "bet_field": "Amount",
        "bet_hint": "Type an amount, or stack some chips.",
        "bet_empty": "Enter an amount first.",
        "bet_zero": "The amount must be more than zero.",
        "bet_too_small": "The smallest buy-in here is {amount}.",
        "bet_too_large": "You can bring at most {amount}.",
        "buy_in_title": "Take a seat",
        "buy_in_terms": "Blinds {small} and {big}. Buy in for {least} to {most}.",
        "buy_in_promise": "Your chips stay in your purse until you bet them.",
        "too_poor_title": "No seat for you today",
        "too_poor": "A seat takes {needed} {currency}, and you have {amount}.",
        "sit_down": "Sit Down",
        "top_up": "Top Up",
        "top_up_terms": "You have {chips} at the table, and can add up to {most}.",
        "add": "Add",
        "cancel": "Cancel",
        "next_hand": "Next Hand",
        "cash_out": "Cash Out",
        "buy_in_again": "Buy In Again",
        "skip": "Skip Hand",
        "fold": "Fold",
        "check": "Check",
        "call": "Call",
        "raise": "Raise",
        "call_priced": "Call {amount}",
        "bet_priced": "Bet {amount}",
        "raise_priced": "Raise to {amount}",
        "all_in_priced": "All In {amount}",
        "bet_size": "Bet size",
        "half_pot": "Half Pot",
        "whole_pot": "Pot",
        "all_in": "All In",
        "name_player": "You",
        "name_marta": "Marta",
        "name_bram": "Bram",
        "name_vesper": "Vesper",
        "name_odo": "Odo",
        "name_juno": "Juno",
        # For a regular who has the same name as the dealer.
        "name_spare": "Robin",
        "button": "D",
        "chance": "{share}",
        "log": "Log",
        "log_this": "This hand",
        "log_last": "The last hand",
        "log_none": "Nothing yet.",
        "log_move": "{name}: {move}",
        "log_flop": "Flop: {cards}",
        "log_turn": "Turn: {cards}",
        "log_river": "River: {cards}",
        # What the regulars say. A "|" parts the lines that one is picked from.
        "says_marta_wins": "Patience pays.|I only play the good ones, dear.",
        "says_marta_steals": "Wise of you.|You will never know.",
        "says_marta_bust": "Well. That was the egg money.",
        "says_bram_wins": "Ha! I had a feeling.|Good thing I stayed in.",
        "says_bram_steals": "What, nobody?|I would have called that.",
        "says_bram_bust": "I just had to see it.",
        "says_vesper_wins": "And you thought I was lying.|This time it was true.",
        "says_vesper_steals": "Did I have it? Sleep on that.|So kind of you all.",
        "says_vesper_bust": "One story too many.",
        "says_odo_wins": "Worth the wait.|Hm. Mine.",
        "says_odo_steals": "Hm.|Quietly does it.",
        "says_odo_bust": "Thirty years, and it still stings.",
        "says_juno_wins": "Yes! Again, again!|Fortune loves the loud.",
        "says_juno_steals": "Boo!|Too hot for you?",
        "says_juno_bust": "Worth every coin!",
        "chips": "{amount}",
        "chips_won": "+{amount}",
        "did_small_blind": "Small blind",
        "did_big_blind": "Big blind",
        "did_blind_brief": "Blind {amount}",
        "did_fold": "Folded",
        "did_check": "Check",
        "did_call": "Call {amount}",
        "did_bet": "Bet {amount}",
        "did_raise": "Raise to {amount}",
        "did_raise_brief": "Raise {amount}",
        "did_all_in": "All in",
        "did_all_in_brief": "All in {amount}",
        "did_rebuy": "Rebuys",
        "did_leave": "Has left",
        "thinking": "Thinking…",
        "your_turn": "Your turn",
        "pot": "Pot: {amount}",
        "main_pot": "Main: {amount}",
        "side_pot": "Side: {amount}",
        **POKER_TEXTS,
        "holding": "You have {hand}",
        # What is left off the front of a hand's words where they stand alone: "Pair of nines".
        "prompt_waiting": "{name} is thinking…",
        "prompt_free": "Your turn. You can check for free.",
        "prompt_call": "Your turn. It costs {amount} to stay in.",
        "prompt_even": "You are even at this table.",
        "prompt_up": "You are up {amount} {currency} at this table.",
        "prompt_down": "You are down {amount} {currency} at this table.",
        "award_you": "You take {pot}",
        "award_other": "{name} takes {pot}",
        "award_split": "{names} split {pot}",
        "award_split_brief": "{count} players split {pot}",
        "award_names": "{names} and {name}",
        "award_pot": "the pot of {amount}",
        "award_main_pot": "the main pot",
        "award_side_pot": "a side pot",
        "award_shown": "{award} with {hand}",
        "award_close": "{award} with {hand}, on higher cards",
        "award_unshown": "{award}: all the others folded",
        "net_pushed": "This hand cost you nothing",
        "ending_bust": "You are out of chips",
        "ending_broke": "You are out of chips, and a seat takes {needed}",
        "ending_bank": "You have won all that the house had!",
        "flourish": "{hand}!",
        "flourish_bank": "CLEAN SWEEP!",
        "leave_folds": "Leaving folds your hand. You lose the {amount} that you have bet, and keep {chips}.",
        "leave_folds_free": "Leaving folds your hand. You have bet nothing on it, and keep {chips}.",
        "leave_all_in": "You are all in. The hand is played out without you, and you get whatever it wins.",
        "leave_decided": "All bets are in. The hand is played out without you, and you get what it wins.",
        "leave_playing": "Your bets so far stand. If the hand needs another move from you, you fold.",
        "left_won": "You cashed out {chips} {currency}, and are up {amount}.",
        "left_pushed": "You cashed out {chips} {currency}, and came out even.",
        "left_lost": "You cashed out {chips} {currency}, and are down {amount}.",
        "left_bust": "You left the table with no chips, and are down {amount} {currency}.",
        "rank_royal_flush": "Royal flush",
        "rank_royal_flush_caps": "ROYAL FLUSH",
        "rank_straight_flush": "Straight flush",
        "rank_straight_flush_caps": "STRAIGHT FLUSH",
        "rank_four_of_a_kind": "Four of a kind",
        "rank_four_of_a_kind_caps": "FOUR OF A KIND",
        "rank_full_house": "Full house",
        "rank_full_house_caps": "FULL HOUSE",
        "rank_flush": "Flush",
        "rank_flush_caps": "FLUSH",
        "rank_straight": "Straight",
        "rank_three_of_a_kind": "Three of a kind",
        "rank_two_pair": "Two pair",
        "rank_pair": "Pair",
        "rank_high_card": "High card",
        "rank_royal_flush_brief": "Royal",
        "rank_straight_flush_brief": "Str. flush",
        "rank_four_of_a_kind_brief": "Quads",
        "rank_three_of_a_kind_brief": "Trips",
        "help_aim_title": "The aim",
        "help_aim": (
            "Win the pot: all the chips that are bet in a hand. You win it by showing the best five cards, "
            "or by betting so that all the others give up. Your five can be any of your own two cards and "
            "the five in the middle, which everybody shares."
        ),
        "help_hand_title": "A hand",
        "help_hand": (
            "Everybody gets two secret cards, and there is a round of betting. Three shared cards follow "
            "(the flop), then a fourth (the turn) and a fifth (the river), with a round after each. Those "
            "who are still in then show their cards."
        ),
        "help_moves_title": "Your turn",
        "help_moves": (
            "Fold: give up the hand, and what you have bet.\n"
            "Check: stay in for free, if nobody has bet more.\n"
            "Call: match the highest bet.\n"
            "Bet or Raise: put in more, which the others must match. Set the amount first: type it, turn "
            "the wheel, or use the slider, Half Pot, Pot and All In."
        ),
        "help_button_title": "Button and blinds",
        "help_button": (
            "The button moves on after each hand. The next two players must bet {small} and {big}, the "
            "blinds. With two players, the button bets {small}."
        ),
        "help_all_in_title": "All in",
        "help_all_in": (
            "You can always stay in by betting all that you have. You then win from each player no more than "
            "you put in; the rest is a side pot for the others."
        ),
        "help_ranks_title": "Close hands",
        "help_ranks": (
            "Between two hands of one kind, the higher cards win, and then the higher spare cards. Suits "
            "never count. Equal hands split the pot."
        ),
        "help_best_rank": "{place}. {name}: the best",
        "help_rank": "{place}. {name}",
        "help_royal_flush": "10, J, Q, K and A of one suit.",
        "help_straight_flush": "Five in a row, of one suit.",
        "help_four_of_a_kind": "Four cards of one rank.",
        "help_full_house": "Three of a kind and a pair.",
        "help_flush": "Any five of one suit.",
        "help_straight": "Five in a row; A is high or low.",
        "help_three_of_a_kind": "Three cards of one rank.",
        "help_two_pair": "Two pairs of different ranks.",
        "help_pair": "Two cards of one rank.",
        "help_high_card": "None of the above.",
        "help_chips_title": "Your chips",
        "help_chips": (
            "You choose how much of your purse is in play, and can top up between hands. Leaving in "
            "mid-hand folds, unless you are all in. The house has {bank} for your opponents: win it all, "
            "and the table closes."
        ),
        "help_opponents_title": "Your opponents",
        "help_opponents": "Some wait, some call, and some bluff. Watch what they show.",
        "help_tip_title": "A tip",
        "help_tip": "Fold most hands before the flop. Play pairs and two high cards, and raise with them.",
    }
)
