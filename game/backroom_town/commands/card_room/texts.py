"""What the card room says. Blackjack and Stud bring most of their own words."""

from types import MappingProxyType

from backroom.cards import POKER_TEXTS

_TEXTS = MappingProxyType(
    {
        **POKER_TEXTS,
        "welcome": "The card room. You have {amount} chips.",
        "blackjack": "Blackjack",
        "blackjack_brief": "beat the dealer to 21",
        "holdem": "Texas Hold'em",
        "holdem_brief": "no-limit poker",
        "stud": "Mississippi Stud",
        "stud_brief": "make a paying hand",
        "ask_game": "Game (1-{last}, ? for help, q to quit):",
        "not_a_game": "'{answer}' is not one of these games: type 1 to {last}.",
        "in_use": "the card room is open in another terminal, with your chips. Leave it there first.",
        "new_purse": "You are out of chips, so here is a new purse of {amount}.",
        "too_poor": (
            "This table takes at least {needed} chips, and you have {amount}. Classic Blackjack takes bets "
            "from 1, and an empty purse is refilled."
        ),
        "balance": "You have {amount} chips.",
        "goodbye": "You leave with {amount} chips.",
        "ask_amount": "{verb} {span} (Enter for {usual}, ? for help, q to leave):",
        "not_an_amount": "'{answer}' is not an amount: type a whole number, {span}.",
        "out_of_range": "{what} must be {span}, not {answer}.",
        "leave_warning": "Leaving folds your hand, and you lose the {amount} that you have bet.",
        "ask_leave": "Leave (y), or play on (Enter)?",
        "leaving": "You leave, and so you fold.",
        "fold": "Fold (f)",
        "help_room_title": "The card room",
        "help_room": (
            "Type a game's number or its name. In a game, ? explains it and q brings you back here. All "
            "three play for the same practice chips, which are kept until your next visit. If you lose "
            "them all, you get {purse} more."
        ),
        "stud_welcome": "Mississippi Stud. All bets pay:",
        "ante_verb": "Ante",
        "ante_noun": "Three bets follow the ante, so with your chips it",
        "stud_question": "Fold (f), or bet {bets}?",
        "stud_bet": "{times}x = {amount} ({times})",
        "stud_holding": "You have {hand}, with {amount} at stake.",
        "stud_safe": "You have {hand}, with {amount} at stake. It can't lose.",
        "stud_not_a_move": "'{answer}' is not a move: type f to fold, or 1, 2 or 3 to bet that many antes.",
        "stud_uncovered": "You can't cover that bet and still play the hand to the end.",
        "stud_tip": "Once you hold a pair of sixes or better, you can't lose: bet the most.",
        "help_stud_keys_title": "What to type",
        "help_stud_keys": "1, 2 or 3 bets that many antes, f folds, and q leaves the table.",
        "holdem_welcome": "Texas Hold'em: no limit, blinds {small} and {big}.",
        "buy_in_verb": "Buy in for",
        "buy_in_noun": "Your buy-in",
        "top_up_verb": "Add",
        "top_up_noun": "Your top-up",
        "stack_and_purse": "You have {chips} at the table, and {purse} in your purse.",
        "ask_deal": "Deal (Enter), Top up (t), Cash out (q)?",
        "not_between_hands": "'{answer}' is not a choice between hands.",
        "stack_full": "You can't top up: this table lets you bring your stack to {most} at most.",
        "purse_empty": "You can't top up: all your chips are on the table.",
        "table_won": "You have won all that the house had! The table closes, and you cash out.",
        "check": "Check (c)",
        "call": "Call {amount} (c)",
        "call_all": "Call {amount}, all in (c)",
        "bet": "Bet {span} (b N)",
        "bet_noun": "Your bet",
        "raise": "Raise to {span} (r N)",
        "raise_noun": "The total that you raise to",
        "all_in": "All in (a)",
        "holdem_not_a_move": "'{answer}' is not a move. Type ? for help.",
        "how_much": "Say how much, as in: {example}",
        "cannot_check": "You can't check: it costs {amount} to stay in.",
        "wrong_call": "A call costs {amount}, not {answer}.",
        "no_raise_short": "You can't raise: calling takes all your chips.",
        "no_raise_closed": "You can't raise: an all-in of less than a full raise does not reopen betting.",
        "no_raise_alone": "You can't raise: nobody else has the chips to call it.",
        "you": "You",
        "to_you": "you",
        "new_hand": "New hand",
        "button": "button",
        "dealt": "You are dealt",
        "your_cards": "Your turn:",
        "pot_and_stack": "The pot is {pot}, and you have {chips}.",
        "rivals": "Still in: {stacks}.",
        "flop": "Flop:",
        "turn": "Turn:",
        "river": "River:",
        "showdown": "Showdown",
        "did_small_blind": "small blind {amount}",
        "did_big_blind": "big blind {amount}",
        "did_fold": "fold",
        "did_check": "check",
        "did_call": "call {amount}",
        "did_bet": "bet {amount}",
        "did_raise": "raise to {amount}",
        "did_all_in": "{deed}, all in",
        "did_uncalled": "{amount} back, uncalled",
        "did_rebuy": "buys in again for {amount}",
        "did_leave": "leaves, out of chips",
        "only_pot": "Pot",
        "main_pot": "Main pot",
        "side_pot": "Side pot",
        "award": "{pot}: {amount} to {name}",
        "award_share": "{pot}, split: {amount} to {name}",
        "with": "with",
        "hand_won": "You gain {amount} on this hand.",
        "hand_lost": "You lose {amount} on this hand.",
        "hand_pushed": "This hand cost you nothing.",
        "help_holdem_aim_title": "The aim",
        "help_holdem_aim": (
            "All bets go into the pot. It is yours if everyone else folds, or if at the end you hold the "
            "best five cards out of your own two and the five shared ones."
        ),
        "help_holdem_hand_title": "A hand",
        "help_holdem_hand": (
            "The two players after the button must bet {small} and {big}, the blinds, and the button moves "
            "on with each hand. There is a round of betting on your two cards, and another after each of the "
            "flop (three shared cards), the turn (a fourth) and the river (a fifth)."
        ),
        "help_holdem_ranks_title": "The hands, best first",
        "help_holdem_ties_title": "Ties and side pots",
        "help_holdem_ties": (
            "Within a kind of hand the higher cards win, and equal hands split the pot. If you are all in, "
            "you can win from each player only as much as you put in: the rest makes a side pot."
        ),
        "help_holdem_chips_title": "Your chips",
        "help_holdem_chips": (
            "What you have at the table goes back to your purse when you leave. Leaving in mid-hand folds. "
            "Your opponents have {bank} in all, rebuys included."
        ),
        "help_holdem_keys_title": "What to type",
        "help_holdem_keys": (
            "f     fold: give up the hand\n"
            "c     call the highest bet, or check\n"
            "b 10  bet 10, if nobody has bet\n"
            "r 10  raise your bet to 10 in all\n"
            "a     go all in: bet all you have\n"
            "t 50  between hands, top up by 50\n"
            "q     cash out and leave the table"
        ),
    }
)


def text(key: str, /, **values: object) -> str:
    """A text, with its values filled in."""
    return _TEXTS[key].format(**values)


def help_on(*topics: str, **values: object) -> list[tuple[str, str]]:
    """The heading and the text of each topic."""
    return [(text(f"help_{topic}_title"), text(f"help_{topic}", **values)) for topic in topics]
