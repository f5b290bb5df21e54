"""Draws the table: the felt and its printing, the shoe, the totals and the chips."""

import math
from collections.abc import Hashable
from dataclasses import replace

import esper
import pygame

from backroom import (
    Canvas,
    CardSprite,
    Money,
    Number,
    Stage,
    draw_chips,
    draw_deck,
    draw_table,
    outcome_of,
)
from backroom.cards import Card, hand_total

from ..._table.betting import ChipStack, PendingBet, Text, draw_stack, result_progress
from ..config import BACKGROUND, CARD_BACK, GOD_FACE_BOX, GOD_FACES, PLAIN_TABLE
from ..rules.counting import running_count, true_count
from ..rules.events import DEALER
from ..rules.house_rules import Rules
from ..rules.round import Phase
from ..wording import describe_total, table_title
from . import layout
from .components import Felt, HandSpot, InsuranceBet, Seat, SideStake, cards_seen, hands_on_show

_RESULT_COLOURS = (("won", "good"), ("lost", "bad"), ("pushed", "accent"))
_CARD_IS_OPAQUE = 1 / 6
_HALF_A_CARD = 52
Seen = dict[Hashable, list[Card]]


class BlackjackDisplay(esper.Processor):
    """Draws all that lies under the cards. It counts only those that have landed face up."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        for _, (seat, felt) in self._stage.world.get_components(Seat, Felt):
            self._draw(seat, felt)

    def _draw(self, seat: Seat, felt: Felt) -> None:
        stage, world, rules = self._stage, self._stage.world, seat.game.rules
        canvas, text, options = stage.canvas, stage.text, stage.options
        hands, seen = hands_on_show(world), cards_seen(world)
        asking = seat.game.phase is Phase.INSURANCE and not stage.timeline.pending
        is_coached = (
            seat.coaching and seat.game.is_round_in_progress and not (seat.watching or stage.timeline.pending)
        )
        covered = asking or is_coached or result_progress(stage) > _CARD_IS_OPAQUE
        canvas.cached(_draw_felt, rules.felt, stage.house is None)
        if stage.house is None and result_progress(stage) > 0:
            canvas.cached(_draw_god_face, seat.game.verdict)
        if not covered:
            most = min(filter(None, (options["max_bet"], rules.max_bet)), default=None)
            canvas.cached(_draw_printing, text, rules, options["min_bet"], most)
        canvas.cached(
            _draw_shoe, text, rules, len(felt.discards), felt.shuffle, stage.settings.reduced_motion
        )
        if canvas.is_compact and not hands:
            canvas.cached(_draw_waiting_deck, 216 if stage.house is None else 290)
        if seat.counting and rules.has_shoe:
            canvas.cached(_draw_count, text, rules.decks, felt.discards, seen)
        bank = felt.bank and felt.bank - sum(chips.stake for _, chips in hands if chips.payout is None)
        best = felt.best if stage.practice and len(hands) < 3 and not canvas.is_compact else 0
        canvas.cached(_draw_signs, text, bank, best, world.first(InsuranceBet))
        if sides := [side for _, side in world.get_component(SideStake)]:
            canvas.cached(_draw_side_bets, text, sides, len(hands) > 1)
        canvas.cached(_draw_totals, text, [spot for spot, _ in hands], seen, rules.naturals, seat.watching)


def _draw_shoe(canvas: Canvas, text: Text, rules: Rules, discards: int, shuffle: float, still: bool) -> None:
    places = layout.places(canvas)
    if canvas.is_compact:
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
    cards, (x, y) = (
        [*discards, *(card for zone in seen.values() for card in zone)],
        layout.places(canvas).count,
    )
    for key, value, decimals in (
        ("running_count", running_count(cards), 0),
        ("true_count", round(true_count(cards, decks), 1), 1),
    ):
        count = Number(value, decimals, signed=True) if value else 0
        canvas.text(
            text(key, count=count), (x, y), size=18, font="strong", width=170 if canvas.is_compact else 140
        )
        y += 22 if canvas.is_compact else 24


def _badge_room(canvas: Canvas) -> float:
    return 176 if canvas.is_compact else 250


def _draw_signs(
    canvas: Canvas, text: Text, bank: int | None, best: int, insurance: InsuranceBet | None
) -> None:
    places, room = layout.places(canvas), _badge_room(canvas)
    if bank is not None:
        canvas.badge(text("bank", amount=Money(bank)), places.bank, colour="accent", width=room)
    if insurance and insurance.is_lost:
        canvas.badge(text("uninsured"), places.insurance, colour="muted", width=room)
    elif insurance:
        canvas.badge(
            text("insured", amount=Money(insurance.stake)),
            places.insurance,
            colour="accent",
            width=room,
        )
    if best:
        words = text("best", amount=Money(best))
        canvas.text(words, layout.BEST, colour="accent", font="strong", width=150)


def _draw_side_bets(canvas: Canvas, text: Text, sides: list[SideStake], is_split: bool) -> None:
    x, y = layout.places(canvas).side_bets
    # Split hands take their room, and the result still itemises them.
    for index, side in enumerate(() if is_split and canvas.is_compact else sides):
        state = "staked" if side.net is None else outcome_of(side.net)
        words = text(f"side_{state}", name=side.name, amount=Money(side.net or side.stake))
        colour = {"won": "good", "lost": "muted"}.get(state, "accent")
        canvas.badge(words, (x, y - 30 * index), colour=colour, width=_badge_room(canvas))


def _draw_totals(
    canvas: Canvas, text: Text, spots: list[HandSpot], seen: Seen, naturals: bool, watching: bool
) -> None:
    places, room = layout.places(canvas), _badge_room(canvas)
    if DEALER in seen:
        total = describe_total(seen[DEALER], text, naturals)
        canvas.badge(text("dealer_total", total=total), places.dealer_badge, width=room)
    for spot in (each for each in spots if each.index in seen):
        cards, ((x, y), width, _) = seen[spot.index], layout.hand_zone(canvas, spot.index, len(spots))
        total = describe_total(cards, text, naturals and len(spots) == 1)
        if len(spots) == 1:
            canvas.badge(
                text("bot_total" if watching else "player_total", total=total),
                places.player_badge,
                width=room,
            )
            continue
        colour = dict(_RESULT_COLOURS).get(spot.result or "", "text")
        if spot.result:
            total = text("hand_result", result=text(f"{spot.result}_hand"), total=hand_total(cards))
        is_compact = canvas.is_compact
        mat = (
            pygame.FRect(x - width / 2, y - 34, width, 104)
            if is_compact
            else pygame.FRect(x - width / 2, y - 66, width, 164)
        )
        mat = mat.inflate(10 if is_compact else 14, 0)
        canvas.box(mat, "black", radius=12, alpha=0.35)
        if is_compact:
            canvas.text(total, (x, y + 40), colour=colour, font="strong", width=mat.width)
        else:
            canvas.badge(total, (x, y + 80), colour=colour)
        if spot.active:
            canvas.box(mat, "accent", radius=12, line=2.5)
            if not is_compact:
                canvas.polygon([(x - 11, y - 82), (x + 11, y - 82), (x, y - 69)], "accent")


def _draw_felt(canvas: Canvas, felt: str, has_figure: bool) -> None:
    draw_table(canvas, felt, BACKGROUND if has_figure and canvas.theme.figure else PLAIN_TABLE)


def _draw_god_face(canvas: Canvas, verdict: int) -> None:
    face, find = GOD_FACES.get(verdict), canvas.painter.assets.path
    # A face fits only the background that lies beside it, and a host may have replaced ours.
    if (
        face
        and canvas.theme.figure
        and not canvas.is_compact
        and find(face).parent == find(BACKGROUND).parent
    ):
        canvas.image(face, GOD_FACE_BOX)


def _draw_printing(canvas: Canvas, text: Text, rules: Rules, min_bet: int, max_bet: int | None) -> None:
    (x, y), title, pays = (
        layout.places(canvas).result,
        table_title(rules, text, caps=True),
        rules.natural_pays,
    )
    headline = text(
        "felt_natural" if rules.naturals else "felt_no_naturals", win=pays.numerator, stake=pays.denominator
    )
    parts = (
        (True, text("felt_hits" if rules.dealer_hits_soft_17 else "felt_stands")),
        (rules.dealer_wins_ties, text("felt_ties")),
        (rules.insurance, text("felt_insurance")),
        (min_bet > 1, text("felt_min", amount=Money(min_bet))),
        (max_bet, text("felt_max", amount=Money(max_bet or 0))),
    )
    terms = [words for holds, words in parts if holds]
    small_print = "  ·  ".join(terms)
    if canvas.is_compact:
        rows = canvas.wrap(small_print, 480)[:2]
        for row, words in enumerate((f"{title}  ·  {headline}", *rows)):
            at = (x, y + 22 * (row - len(rows) / 2))
            canvas.text(words, at, colour="accent", font="body" if row else "strong", width=490)
        return
    name_room = min(150, canvas.text_width(title, size=18, font="strong") / 2 + 14)
    for rule_y, gap in ((y - 48, round(name_room)), (y + 44, 16)):
        canvas.box((x - 230, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
        canvas.box((x + gap, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
    canvas.text(title, (x, y - 48), size=18, colour="accent", font="strong", width=272)
    canvas.circle((x, y + 44.75), 4, "accent", alpha=0.8)
    canvas.text(
        headline,
        (x, y - 14),
        size=31,
        colour="accent",
        font="display",
        width=740 if canvas.theme.grid else 470,
    )
    if canvas.theme.grid or len(terms) == 1 or canvas.text_width(small_print) <= 660:
        down, width = (25, 740) if canvas.theme.grid else (21, 500)
        canvas.text(small_print, (x, y + down), colour="accent", width=width)
        return
    half = (len(terms) + 1) // 2
    for some, down in ((terms[:half], 15), (terms[half:], 32)):
        canvas.text("  ·  ".join(some), (x, y + down), size=15, colour="accent", width=500)


class ChipDisplay(esper.Processor):
    """Stacks chips up to each `ChipStack`; between rounds, up to the `PendingBet`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if not (felt := world.first(Felt)):
            return
        stacks = [chips for _, chips in hands_on_show(world)]
        if stacks and felt.bank is not None and stacks[0].payout is None:
            stage.canvas.cached(_draw_pot, stage.text, sum(chips.stake for chips in stacks))
        if not stacks:
            pending = world.first(PendingBet)
            seat = world.first(Seat)
            stacks = [
                ChipStack(pending.amount if pending else 0, rack=seat.game.rules.chips if seat else (1,))
            ]
            if stage.canvas.is_compact:
                # The bet field says the amount, and takes the label's room.
                stage.canvas.cached(draw_stack, stacks[0], (60, 290), layout.COMPACT, True)
                return
        # A long hand pushes its chips to the left.
        cards = (each for _, each in world.get_component(CardSprite) if each.zone == 0 and each.landed)
        left = min([330, *(each.place[0] - _HALF_A_CARD * each.place[2] - 52 for each in cards)])
        stage.canvas.cached(_draw_stacks, stage.text, stacks, left, stage.settings.reduced_motion)


def _draw_stacks(canvas: Canvas, text: Text, stacks: list[ChipStack], left: float, still: bool) -> None:
    places = layout.places(canvas) if len(stacks) == 1 else replace(layout.places(canvas), tallest=2)
    for index, chips in enumerate(stacks):
        label = text("bet_on_show", amount=Money(chips.stake))
        if canvas.is_compact:
            (x, y), width, _ = layout.hand_zone(canvas, index, len(stacks))
            x, y = (60, 286) if len(stacks) == 1 else (x, y + 30)
            canvas.text(label, (x, y + 26), colour="accent", width=min(116, width + 10))
            if len(stacks) > 1:
                continue
        elif len(stacks) == 1:
            # The pixel table's stitching runs where the painted one has the label.
            x, y = left, 520.0 if canvas.theme.grid else 536.0
            canvas.circle((x, y), 38, "accent", line=1.5, alpha=0.55)
            canvas.text(label, (x, y + 54), colour="accent", font="strong", width=150)
        else:
            (x, y), _, _ = layout.hand_zone(canvas, index, len(stacks))
            x, y = x - 44, y + 120
            canvas.text(label, (x + 34, y + 2), colour="accent", font="strong", align="left", width=110)
        draw_stack(canvas, chips, (x, y + 4), places, still)


def _draw_pot(canvas: Canvas, text: Text, staked: int) -> None:
    x, y = layout.places(canvas).pot
    if not canvas.is_compact:
        draw_chips(canvas, staked, (x, y - 38))
    pot = text("pot", amount=Money(2 * staked))
    canvas.text(pot, (x, y), colour="accent", font="strong", width=190)
