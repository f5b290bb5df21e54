"""Draws the table: the felt and its printing, the shoe, the totals and the chips."""

import math
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import esper
import pygame

from backroom import (
    Canvas,
    CardSprite,
    DealerPlace,
    Money,
    Number,
    Paragraph,
    Stage,
    draw_chips,
    draw_deck,
    draw_paragraphs,
    draw_table,
    outcome_of,
)
from backroom.cards import Card, hand_total

from ..._table.betting import (
    ChipStack,
    PendingBet,
    Text,
    amount_words,
    around,
    draw_stack,
    figure,
    is_spoken_over,
    result_progress,
)
from ..config import BACKGROUND, CARD_BACK, GOD_FACE_BOX, GOD_FACES, PLAIN_TABLE
from ..rules.counting import running_count, true_count
from ..rules.events import DEALER
from ..rules.house_rules import Rules
from ..rules.round import Phase
from ..wording import describe_total, table_title
from . import layout
from .components import Felt, HandSpot, InsuranceBet, Seat, SideStake, cards_seen, hands_on_show

_RESULT_COLOURS = (("won", "good"), ("lost", "bad"), ("pushed", "accent"))
_CARD_IS_LEGIBLE = 1 / 13
_HALF_A_CARD = 52
_DOT = "  ·  "
Seen = dict[Hashable, list[Card]]


class BlackjackDisplay(esper.Processor):
    """Draws all that lies under the cards. It counts only those that have landed face up."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.place_dealer(layout.FULL.dealer, self._compact_dealer)

    def _compact_dealer(self) -> DealerPlace:
        seat = self._stage.world.first(Seat)
        is_crowded = (seat and seat.counting and seat.game.rules.has_shoe) or self._stage.world.first(
            SideStake
        )
        return layout.DEALER_ABOVE_SIGNS if is_crowded else layout.COMPACT.dealer

    def process(self, dt: float) -> None:
        for _, (seat, felt) in self._stage.world.get_components(Seat, Felt):
            self._draw(seat, felt)

    def _draw(self, seat: Seat, felt: Felt) -> None:
        stage, world, rules = self._stage, self._stage.world, seat.game.rules
        canvas, text, options = stage.canvas, stage.text, stage.options
        hands, seen, places = hands_on_show(world), cards_seen(world), layout.places(canvas)
        asking = seat.game.phase is Phase.INSURANCE and not stage.timeline.pending
        is_coached = (
            seat.coaching and seat.game.is_round_in_progress and not (seat.watching or stage.timeline.pending)
        )
        covered = asking or is_coached or result_progress(stage) > _CARD_IS_LEGIBLE
        canvas.cached(_draw_felt, rules.felt, stage.house is None)
        if stage.house is None and result_progress(stage) > 0:
            canvas.cached(_draw_god_face, seat.game.verdict)
        if not covered:
            most = min(filter(None, (options["max_bet"], rules.max_bet)), default=None)
            canvas.cached(_draw_printing, text, rules, options["min_bet"], most)
        canvas.cached(
            _draw_shoe, text, rules, len(felt.discards), felt.shuffle, stage.settings.reduced_motion
        )
        if not (places.has_trays or hands):
            canvas.cached(_draw_waiting_deck, 216 if stage.house is None else 290)
        if seat.counting and rules.has_shoe:
            canvas.cached(_draw_count, text, rules.decks, felt.discards, seen)
        bank = felt.bank and felt.bank - sum(chips.stake for _, chips in hands if chips.payout is None)
        best = felt.best if stage.practice and len(hands) < 3 else 0
        if not is_spoken_over(stage):
            canvas.cached(_draw_signs, text, bank, best, world.first(InsuranceBet))
        if sides := [side for _, side in world.get_component(SideStake)]:
            canvas.cached(_draw_side_bets, text, sides, len(hands) > 1)
        canvas.cached(_draw_totals, text, [spot for spot, _ in hands], seen, rules.naturals, seat.watching)


def _draw_shoe(canvas: Canvas, text: Text, rules: Rules, discards: int, shuffle: float, still: bool) -> None:
    places = layout.places(canvas)
    if not places.has_trays:
        if 0 < shuffle < 1:
            canvas.badge(text("shuffling"), places.dealer_cards)
        return
    used = discards / (52 * rules.decks)
    spread = 0 if still else 22 * abs(math.sin(shuffle % 1 * math.pi * 3))
    draw_deck(canvas, places.deck, math.ceil(6 * (1 - used)), spread)
    if 0 < shuffle < 1:
        canvas.badge(text("shuffling"), places.deck)
    if rules.has_shoe:
        draw_deck(canvas, places.discards, math.ceil(6 * used))


def _draw_waiting_deck(canvas: Canvas, left: float) -> None:
    """The compact table has room for the deck only between rounds."""
    for layer in range(3):
        canvas.image(CARD_BACK, (left + 4 * layer, 48 - 2 * layer, 72, 102))


def _draw_count(canvas: Canvas, text: Text, decks: int, discards: tuple[Card, ...], seen: Seen) -> None:
    cards = [*discards, *(card for zone in seen.values() for card in zone)]
    counts = (
        ("running_count", running_count(cards), 0),
        ("true_count", round(true_count(cards, decks), 1), 1),
    )
    lines = [
        text(key, count=Number(value, decimals, signed=True) if value else 0)
        for key, value, decimals in counts
    ]
    running, true = (Paragraph(line, 18, font="strong") for line in lines)
    draw_paragraphs(canvas, [running, true._replace(optional=True)], layout.places(canvas).count)


def _draw_signs(
    canvas: Canvas, text: Text, bank: int | None, best: int, insurance: InsuranceBet | None
) -> None:
    places = layout.places(canvas)
    sign = partial(canvas.badge, colour="accent", width=places.badge_width)
    if bank is not None:
        sign(text("bank", amount=Money(bank)), places.bank, brief=figure(text, bank))
    if insurance and insurance.is_lost:
        sign(text("uninsured"), places.insurance, colour="muted", brief=figure(text, -insurance.stake))
    elif insurance:
        words = text("insured", amount=Money(insurance.stake))
        sign(words, places.insurance, brief=figure(text, insurance.stake))
    if best and places.best:
        draw_paragraphs(
            canvas, [amount_words(text, "best", best)._replace(brief="", optional=True)], places.best
        )


def _draw_side_bets(canvas: Canvas, text: Text, sides: list[SideStake], is_split: bool) -> None:
    places = layout.places(canvas)
    x, y = places.side_bets
    # Split hands take their room, and the result still itemises them.
    for index, side in enumerate(() if is_split and not places.has_side_bets_when_split else sides):
        state = "staked" if side.net is None else outcome_of(side.net)
        words = text(f"side_{state}", name=side.name, amount=Money(side.net or side.stake))
        colour = {"won": "good", "lost": "muted"}.get(state, "accent")
        canvas.badge(
            words,
            (x, y - 30 * index),
            colour=colour,
            width=places.badge_width,
            brief=figure(text, side.net or side.stake),
        )


def _draw_totals(
    canvas: Canvas, text: Text, spots: list[HandSpot], seen: Seen, naturals: bool, watching: bool
) -> None:
    places = layout.places(canvas)
    room = places.badge_width
    if DEALER in seen:
        total = describe_total(seen[DEALER], text, naturals)
        canvas.badge(
            text("dealer_total", total=total),
            places.dealer_badge,
            width=room,
            brief=figure(text, hand_total(seen[DEALER])),
        )
    for spot in (each for each in spots if each.index in seen):
        cards, ((x, y), width, _) = seen[spot.index], layout.hand_zone(canvas, spot.index, len(spots))
        total = describe_total(cards, text, naturals and len(spots) == 1)
        if len(spots) == 1:
            canvas.badge(
                text("bot_total" if watching else "player_total", total=total),
                places.player_badge,
                brief=figure(text, hand_total(cards)),
                width=room,
            )
            continue
        colour = dict(_RESULT_COLOURS).get(spot.result or "", "text")
        if spot.result:
            total = text("hand_result", result=text(f"{spot.result}_hand"), total=hand_total(cards))
        top, height, margins = places.mat
        mat = pygame.FRect(x - width / 2, y + top, width, height).inflate(margins, 0)
        canvas.box(mat, "black", radius=12, alpha=0.35)
        if places.has_split_chips:
            canvas.badge(
                total,
                (x, y + places.split_total),
                colour=colour,
                width=mat.width,
                brief=figure(text, hand_total(cards)),
            )
        else:
            words = Paragraph(total, 20, colour, "strong", brief=figure(text, hand_total(cards)))
            draw_paragraphs(canvas, [words], around((x, y + places.split_total), mat.width - 4))
        if spot.active:
            canvas.box(mat, "accent", radius=12, line=2.5)
            if places.has_split_chips:
                canvas.polygon([(x - 11, mat.top - 16), (x + 11, mat.top - 16), (x, mat.top - 3)], "accent")


def _draw_felt(canvas: Canvas, felt: str, has_figure: bool) -> None:
    draw_table(canvas, felt, BACKGROUND if has_figure and canvas.theme.figure else PLAIN_TABLE)


def _draw_god_face(canvas: Canvas, verdict: int) -> None:
    face, find = GOD_FACES.get(verdict), canvas.painter.assets.path
    # A face fits only the background that lies beside it, and a host may have replaced ours.
    if (
        face
        and canvas.theme.figure
        and layout.places(canvas).has_figure
        and find(face).parent == find(BACKGROUND).parent
    ):
        canvas.image(face, GOD_FACE_BOX)


def _draw_printing(canvas: Canvas, text: Text, rules: Rules, min_bet: int, max_bet: int | None) -> None:
    boxes, title, pays = (
        layout.places(canvas).printing,
        table_title(rules, text, caps=True),
        rules.natural_pays,
    )
    headline = text(
        "felt_natural" if rules.naturals else "felt_no_naturals", win=pays.numerator, stake=pays.denominator
    )
    dealer = [text("felt_hits" if rules.dealer_hits_soft_17 else "felt_stands")]
    terms = [text("felt_ties")] * rules.dealer_wins_ties + [text("felt_insurance")] * rules.insurance
    if rules.fixed_bets:
        # The chips are the only bets, and speak for themselves.
        min_bet, max_bet = 1, None
    limits = [text("felt_min", amount=Money(min_bet))] * (min_bet > 1)
    limits += [text("felt_max", amount=Money(max_bet))] if max_bet else []
    # Help has the rules, but only the felt has the limits.
    words = _DOT.join(dealer + terms + limits)
    if limits and canvas.text_width(words) > boxes[-1][2]:
        words = f"{_DOT.join(dealer + terms)}\n{_DOT.join(limits)}"
    small_print = Paragraph(words, colour="accent", brief=_DOT.join(limits or dealer))
    if len(boxes) == 1:
        has_name = canvas.text_width(title + _DOT + headline, font="strong") <= boxes[0][2]
        heading = Paragraph(title + _DOT + headline if has_name else headline, 20, "accent", "strong")
        draw_paragraphs(canvas, [heading, small_print], boxes[0])
        return
    name = draw_paragraphs(canvas, [Paragraph(title, 18, "accent", "strong", optional=True)], boxes[0])
    draw_paragraphs(canvas, [Paragraph(headline, 31, "accent", "display")], boxes[1])
    foot = max(375, draw_paragraphs(canvas, [small_print], boxes[2]).bottom + 2)
    x, y = name.center
    for rule_y, gap in ((y, round(name.width / 2) + 14), (foot, 16)):
        canvas.box((x - 230, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
        canvas.box((x + gap, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
    canvas.circle((x, foot + 0.75), 4, "accent", alpha=0.8)


class ChipDisplay(esper.Processor):
    """Stacks chips up to each `ChipStack`; between rounds, up to the `PendingBet`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if not (felt := world.first(Felt)):
            return
        stacks, places = [chips for _, chips in hands_on_show(world)], layout.places(stage.canvas)
        if stacks and felt.bank is not None and stacks[0].payout is None:
            stage.canvas.cached(_draw_pot, stage.text, sum(chips.stake for chips in stacks))
        if not stacks:
            pending = world.first(PendingBet)
            seat = world.first(Seat)
            stacks = [
                ChipStack(pending.amount if pending else 0, rack=seat.game.rules.chips if seat else (1,))
            ]
            if not places.stake_ring:
                # The bet field says the amount, and takes the label's room.
                stage.canvas.cached(
                    draw_stack, stacks[0], (places.stake[0], places.stake[1] + 4), places, True
                )
                return
        # A long hand pushes its chips to the left.
        cards = (each for _, each in world.get_component(CardSprite) if each.zone == 0 and each.landed)
        left = min([places.stake[0], *(each.place[0] - _HALF_A_CARD * each.place[2] - 52 for each in cards)])
        stage.canvas.cached(_draw_stacks, stage.text, stacks, left, stage.settings.reduced_motion)


def _draw_stacks(canvas: Canvas, text: Text, stacks: list[ChipStack], left: float, still: bool) -> None:
    places = layout.places(canvas) if len(stacks) == 1 else replace(layout.places(canvas), tallest=2)
    for index, chips in enumerate(stacks):
        label = [amount_words(text, "bet_on_show", chips.stake)]
        if len(stacks) == 1:
            (x, y), (down, width) = places.stake, places.stake_label
            if places.stake_ring:
                # The pixel table's stitching runs where the painted one has the label.
                x, y = left, y - 16 * canvas.theme.grid
                canvas.circle((x, y), places.stake_ring, "accent", line=1.5, alpha=0.55)
            draw_paragraphs(canvas, label, around((x, y + down), width))
        else:
            (x, y), width, _ = layout.hand_zone(canvas, index, len(stacks))
            y += places.split_stake
            if not places.has_split_chips:
                draw_paragraphs(canvas, label, around((x, y), width + 6))
                continue
            draw_paragraphs(canvas, label, (x - 14, y - 12, width / 2 + 14, 24), align="left")
            x, y = x - 44, y - 2
        draw_stack(canvas, chips, (x, y + 4), places, still)


def _draw_pot(canvas: Canvas, text: Text, staked: int) -> None:
    places = layout.places(canvas)
    if places.pot_chips:
        draw_chips(canvas, staked, places.pot_chips)
    draw_paragraphs(canvas, [amount_words(text, "pot", 2 * staked)], places.pot)
