"""`backroom blackjack odds --hand`."""

import json
from random import Random

from backroom.cards import Card, Shoe, hand_total

from ..odds.advice import advise
from ..odds.caveats import hand_caveats
from ..odds.position import Advice, Position
from ..rules.hand import Hand
from ..rules.house_rules import Rules
from ..rules.round import Move, Phase, Round
from ..texts import plain_text
from ..wording import describe_total
from .notation import read_cards
from .report import Report

_IN_ORDER = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)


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
        print(json.dumps(data | {"best": advice.best} | ({"notes": notes} if notes else {})))
        return
    report = Report(rules)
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
    cards, up_cards, hole_cards = read_cards(rules.decks, hand, up, hole or "")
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
