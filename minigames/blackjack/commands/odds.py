"""`backroom blackjack odds`, for a whole table or for one hand."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from rich.text import Text

from backroom.cards import Card, Rank, Shoe, Suit, hand_total, parse_cards

from ..._text.commands import Report, print_json
from ..odds.advice import advise
from ..odds.caveats import hand_caveats, table_caveats
from ..odds.chart import Chart, strategy_chart
from ..odds.position import Advice, Position
from ..odds.reward import RewardOdds, smallest_bet, weigh_reward
from ..odds.table import TableOdds
from ..rules.hand import Hand
from ..rules.house_rules import Rules
from ..rules.round import Move, Phase, Round
from ..side_bets import SideBet
from ..texts import plain_text
from ..wording import describe_table, describe_total

# Black text reads on each. They differ in lightness too, and every cell also has its letter.
MOVE_COLOURS = MappingProxyType(
    {
        Move.HIT: "#f7f1e1",
        Move.STAND: "#e9b44c",
        Move.DOUBLE: "#7fbfe8",
        Move.SPLIT: "#58b890",
        Move.SURRENDER: "#dd8fb4",
    }
)
_IN_ORDER = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
# A face-up table's columns go in two blocks, to fit 80 characters.
_COLUMNS_ACROSS = 17


def report_table(
    rules: Rules,
    reward_value: float | None,
    picture: Path | None,
    as_json: bool,
    side_bets: Sequence[SideBet] = (),
) -> None:
    """Print the edge, the rates and the chart; and draw the chart in `picture`."""
    if picture is not None and picture.suffix.lower() != ".png":
        raise ValueError(f"--chart takes a file name that ends in .png, not {str(picture)!r}")
    odds = TableOdds(rules)
    chart, notes = strategy_chart(odds), table_caveats(rules)
    if picture is not None:
        from .chart_picture import draw_chart

        draw_chart(odds, chart, picture)
        print(f"Wrote {picture}", file=sys.stderr)
    reward = None if reward_value is None else weigh_reward(rules, odds.ev, odds.win_chance, reward_value)
    if reward:
        notes.append(
            "The reward is weighed for a player who plays for the gold alone, and not for more wins."
        )
    if reward and not odds.rates:
        notes.append("The reward's worth is an estimate: a split is taken to win as often as one hand of it.")
    sides = {each.name: tuple(map(float, each.odds(rules.decks))) for each in side_bets}
    farms = [f"Warning: the side bet {name} is a gold farm." for name, (edge, _) in sides.items() if edge < 0]
    warning = " ".join(filter(None, [_warning(odds, reward), *farms]))

    if as_json:
        data: dict[str, Any] = {"table": rules.name, "ev": odds.ev, "house_edge": -odds.ev}
        data |= asdict(odds.rates) if odds.rates else {}
        data |= {"reward": asdict(reward)} if reward else {}
        if sides:
            data["side_bets"] = {
                name: {"house_edge": edge, "win": win} for name, (edge, win) in sides.items()
            }
        print_json(data | {"notes": notes} | ({"warning": warning} if warning else {}), warning)
        return
    report = Report(f"{rules.title}: {describe_table(rules, plain_text)}.")
    report.figure("House edge", f"{-odds.ev:.4%} of the opening bet, against the best play", "bold")
    for name, (edge, win) in sides.items():
        report.figure(name, f"a house edge of {edge:.4%} from a full shoe; it wins {win:.2%} of the time")
    if odds.rates:
        report.rates(odds.rates.win, odds.rates.push, odds.rates.loss)
    else:
        notes.append(
            "There are no exact win, push and loss rates where pairs are split; simulate gives them."
        )
    if reward:
        least = smallest_bet(rules)
        report.figure("Reward", f"{reward.per_round:,.2f} gold a round, at {reward.value:,.10g} a win")
        report.figure(
            "With the reward", f"{reward.per_round + least * odds.ev:+,.2f} gold a round at a bet of {least}"
        )
    if warning:
        report.say(warning, "bold red")
    _print_chart(report, chart)
    report.notes(notes)


def _warning(odds: TableOdds, reward: RewardOdds | None) -> str:
    if odds.ev > 0:
        return "Warning: this table is a gold farm at any bet, since the best play beats the house."
    if not reward or not reward.gold_farm:
        return ""
    if (safe := reward.smallest_safe_bet) is None:
        return "Warning: the reward makes this table a gold farm at every bet that it takes."
    return (
        f"Warning: the reward makes small bets a gold farm. The smallest bet that is not is {safe}; "
        f"set the option reward_min_bet={safe}."
    )


def _print_chart(report: Report, chart: Chart) -> None:
    report.say("")
    report.say(f"The best move on two cards, by {chart.dealer}:")
    for first in range(0, len(chart.columns), _COLUMNS_ACROSS):
        columns = slice(first, first + _COLUMNS_ACROSS)
        for heading, rows in chart.sections.items():
            report.say("")
            report.line(Text(f"{heading:<5}" + "".join(f" {c:<3}" for c in chart.columns[columns]), "bold"))
            for label, cells in rows.items():
                marks = (
                    (f" {cell!s:<3}", f"#000000 on {MOVE_COLOURS[cell.move]}") for cell in cells[columns]
                )
                report.line(Text.assemble((f"{label:>4} ", "bold"), *marks))
    report.say("")
    report.say("; ".join(f"{code}: {meaning}" for code, meaning, _ in chart.legend) + ".")
    report.say("A third card can change the move too: --hand weighs any hand exactly.")


def report_hand(rules: Rules, hand: str, up: str, hole: str | None, as_json: bool) -> None:
    """Print each legal move's worth. Raises ValueError, with the reason, for a hand that can't be."""
    cards, dealer = _read_deal(rules, hand, up, hole)
    moves = _legal_moves(rules, cards)
    notes = hand_caveats(rules, Move.SPLIT in moves)
    if _is_natural(rules, cards):
        advice = Advice({Move.STAND: float(rules.natural_pays)})
        notes.append(f"A natural ends the round at once, and pays {rules.natural_odds}.")
    else:
        advice = advise(Position(rules, cards, dealer, moves))
    if rules.insurance and len(cards) == 2 and dealer[0].points == 11:
        insure = advise(Position(rules, cards, dealer, (Move.INSURE,))).values[Move.INSURE]
        notes.append(f"Insurance, offered before these moves, is worth {insure:+.6f} of the bet: decline it.")

    if as_json:
        data: dict[str, object] = {move.value: value for move, value in advice.values.items()}
        print_json(data | {"best": advice.best} | ({"notes": notes} if notes else {}))
        return
    report = Report(f"{rules.title}: {describe_table(rules, plain_text)}.")
    held, shown = (" ".join(card.rank.value for card in group) for group in (cards, dealer))
    peeked = rules.naturals and not rules.face_up and dealer[0].points >= 10
    report.say(
        f"{held} ({describe_total(cards, plain_text)}) against {shown}"
        f"{', and the dealer has no natural' * peeked}. The average gain per unit bet:"
    )
    for move, value in advice.values.items():
        best = move is advice.best
        report.figure(plain_text(move), f"{value:+.6f}{'  best' * best}", "bold green" * best)
    report.notes(notes)


def _read_deal(
    rules: Rules, hand: str, up: str, hole: str | None
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    if rules.face_up and hole is None:
        raise ValueError(
            f"the table {rules.name} shows both of the dealer's cards: give the other with --hole"
        )
    if hole is not None and not rules.face_up:
        raise ValueError(f"the table {rules.name} hides the hole card: leave out --hole")
    cards, up_cards, hole_cards = _read_cards(rules.decks, hand, up, hole or "")
    if len(up_cards) != 1 or len(hole_cards) != rules.face_up:
        raise ValueError(f"{'--up' if len(up_cards) != 1 else '--hole'} takes one card, such as T or KS")
    if len(cards) < 2:
        raise ValueError('a hand has at least two cards, such as "T 6"')
    if hand_total(cards) > 21:
        raise ValueError(f"that hand is bust, with {hand_total(cards)}, and has no move left")
    if _is_natural(rules, up_cards + hole_cards):
        raise ValueError("the dealer has a natural, which ends the round before any move")
    return cards, up_cards + hole_cards


def _is_natural(rules: Rules, cards: tuple[Card, ...]) -> bool:
    return rules.naturals and len(cards) == 2 and hand_total(cards) == 21


def _legal_moves(rules: Rules, cards: tuple[Card, ...]) -> tuple[Move, ...]:
    if rules.stand_on_21 and hand_total(cards) == 21:
        return (Move.STAND,)
    round_ = Round(rules, Shoe(1, Random(0)))
    round_.phase, round_.hands = Phase.PLAYING, [Hand(cards, 0)]
    return tuple(move for move in _IN_ORDER if round_.allows(move))


def _read_cards(decks: int, *groups: str) -> list[tuple[Card, ...]]:
    """Parse each group's cards: "T 6", "10 6", "k 6" or "KS 6H". Raises ValueError if `decks` lack them."""
    read = [[_read_card(word) for word in group.replace(",", " ").split()] for group in groups]
    everything = [each for group in read for each in group]
    shoe = "1 deck holds" if decks == 1 else f"{decks} decks hold"
    for card, count in Counter(card for card, suited in everything if suited).items():
        if count > decks:
            raise ValueError(f"the {card} is there {count} times, but {shoe} only {decks}")
    for rank, count in Counter(card.rank for card, _ in everything).items():
        if count > 4 * decks:
            raise ValueError(f"there are {count} cards of rank {rank.value}, but {shoe} only {4 * decks}")
    return [tuple(card for card, _ in group) for group in read]


def _read_card(word: str) -> tuple[Card, bool]:
    try:
        if (rank := word.upper().replace("10", "T")) in (each.value for each in Rank):
            return Card(Suit.SPADES, Rank(rank)), False
        return parse_cards(word)[0], True
    except ValueError:
        raise ValueError(
            f"{word[:20]!r} is not a card: write a rank (2-9, T or 10, J, Q, K, A), with a suit (S, H, D, C) "
            'if you like, and a space between cards, as in "T 6" or "KS 6H"'
        ) from None
