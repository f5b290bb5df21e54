"""Puts a round's result and a table's rules into words."""

from collections.abc import Callable, Sequence

from backroom import Money, Number
from backroom.cards import Card, hand_total, is_soft

from .rules.game import Blackjack
from .rules.house_rules import Rules
from .rules.results import describe_round
from .texts import TEXTS

Text = Callable[..., str]


def verdict_word(verdict: int) -> str:
    """The word for a gain, neither, or a loss: "won", "pushed" or "lost"."""
    return "won" if verdict > 0 else "lost" if verdict < 0 else "pushed"


def describe_total(cards: Sequence[Card], text: Text, natural_counts: bool = False) -> str:
    """A total as it is shown: 17, soft 17, 23 bust, or Blackjack."""
    total = hand_total(cards)
    if total > 21:
        return text("busted", total=total)
    if len(cards) == 1 and total == 11:
        return text("lone_ace")
    if total == 21:
        return text("natural_total") if natural_counts and len(cards) == 2 else "21"
    return text("soft", total=total) if is_soft(cards) else str(total)


def summarise(game: Blackjack, net: int, text: Text, *, has_left: bool) -> str:
    """The finished round, for a player who did not see its end. `has_left` says that leaving ended it."""
    key = f"{'left' if has_left else 'last'}_{verdict_word(net)}"
    return text(key, amount=Money(abs(net)), reason=describe_round(game, text))


def table_title(rules: Rules, text: Text, *, caps: bool = False) -> str:
    """A built-in table's name is a text. A host's own table is already in the host's words."""
    key = f"table_{rules.name}"
    return text(f"{key}_caps" if caps else key) if TEXTS.get(key) == rules.title else rules.title


def describe_table(rules: Rules, text: Text) -> str:
    """What sets a table apart, in one line."""
    traits = (
        (True, _decks(rules, text)),
        (rules.naturals, text("brief_natural", odds=rules.natural_odds)),
        (rules.face_up, text("brief_face_up")),
        (rules.dealer_wins_ties, text("brief_ties")),
        (rules.double != "none", text("brief_double")),
        (rules.max_hands > 1, text("brief_split")),
        (rules.surrender, text("brief_surrender")),
        (rules.insurance, text("brief_insurance")),
        (rules.fixed_bets, text("brief_fixed")),
        (rules.house_bank, text("brief_bank", amount=Money(rules.house_bank))),
        (rules.free_play, text("brief_free")),
    )
    return ", ".join(words for holds, words in traits if holds)


def explain_table(
    rules: Rules,
    text: Text,
    reward: str = "",
    coach: bool = False,
    *,
    count: bool = False,
    on_screen: bool = True,
) -> list[tuple[str, str]]:
    """How to play at this table, as (heading, text), for someone who has never seen Blackjack.

    Watch is a button, and so is described only `on_screen`.
    """

    def say(*parts: tuple[object, str], **values: object) -> str:
        return " ".join(text(f"help_{key}", **values) for holds, key in parts if holds)

    splits = rules.max_hands > 1
    rounds_down = (
        (rules.naturals and rules.natural_pays.denominator > 1) or rules.surrender or rules.insurance
    )
    play = say(
        (True, "round"),
        (True, "face_up" if rules.face_up else "hidden"),
        (rules.stand_on_21, "auto_stand"),
        (True, "hits" if rules.dealer_hits_soft_17 else "stands"),
    )
    pay = say(
        (True, "pay"),
        (True, "ties" if rules.dealer_wins_ties else "push"),
        (True, "natural" if rules.naturals else "no_naturals"),
        (rounds_down, "rounding"),
        odds=rules.natural_odds,
    )
    double = say(
        (True, "double" if rules.double == "any" else "double_on"),
        (splits, "double_after_split" if rules.double_after_split else "no_double_after_split"),
        totals=rules.double,
    )
    split = say(
        (True, f"split_{rules.split_by}"),
        (not rules.hit_split_aces, "split_aces"),
        (rules.max_hands > 2 and not rules.resplit_aces, "no_resplit"),
        (rules.naturals, "split_21"),
        hands=rules.max_hands,
    )
    moves = (
        double * (rules.double != "none"),
        split * splits,
        say((rules.surrender, "surrender")),
        say((rules.insurance, "insurance")),
    )
    table = say(
        (True, "shoe" if rules.has_shoe else "fresh"),
        (count and rules.has_shoe, "count"),
        (coach, "coach"),
        (rules.house_bank, "bank"),
        (rules.free_play, "free"),
        (on_screen and rules.bot_hits_below, "bot"),
        (True, "leaving"),
        decks=_decks(rules, text),
        share=Number(rules.cut_card, percent=True),
        total=rules.bot_hits_below,
    )
    sections = {
        "aim": text("help_aim"),
        "round": play,
        "pay": f"{pay} {reward}".strip(),
        "moves": "\n".join(filter(None, moves)),
        "table": table,
    }
    return [(text(f"help_{key}_title"), body) for key, body in sections.items() if body]


def _decks(rules: Rules, text: Text) -> str:
    return text("brief_deck" if rules.decks == 1 else "brief_decks", decks=rules.decks)
