"""Draws the table: the felt and its printing, the deck, and the totals."""

import math
from collections.abc import Hashable

import esper
import pygame

from backroom import Canvas, Stage, draw_deck, format_amount
from backroom.cards import Card, hand_total

from ..config import CARD_BACK
from ..rules.counting import running_count, true_count
from ..rules.events import DEALER
from ..rules.house_rules import Rules
from ..rules.round import Phase
from ..wording import Text, describe_total
from . import layout
from .cloth import draw_felt, draw_printing
from .components import Felt, HandSpot, InsuranceBet, ResultPopup, Seat
from .queries import cards_seen, hands_on_show

_RESULT_COLOURS = (("won", "good"), ("lost", "bad"), ("pushed", "accent"))
Seen = dict[Hashable, list[Card]]


class BlackjackDisplay(esper.Processor):
    """Draws what is in the stage's world. It changes nothing, and counts only cards that have landed face up.

    The arguments after `stage` are not used.
    """

    def __init__(self, stage: Stage, seat: object = None, felt: object = None, cards: object = None) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        for _, (seat, felt) in self._stage.world.get_components(Seat, Felt):
            self._draw(seat, felt)

    def _draw(self, seat: Seat, felt: Felt) -> None:
        stage, world, rules = self._stage, self._stage.world, seat.game.rules
        canvas, text, options = stage.canvas, stage.text, stage.options
        hands, seen, popup = hands_on_show(world), cards_seen(world), world.first(ResultPopup)
        asking = seat.game.phase is Phase.INSURANCE and not stage.timeline.pending
        covered = asking or (popup is not None and popup.opacity == 1)
        canvas.cached(draw_felt, rules.felt)
        if not covered:
            most = min(filter(None, (options["max_bet"], rules.max_bet)), default=None)
            canvas.cached(draw_printing, text, rules, options["min_bet"], most)
        canvas.cached(
            _draw_shoe, text, rules, len(felt.discards), felt.shuffle, stage.settings.reduced_motion
        )
        if canvas.is_compact and not hands:
            canvas.cached(_draw_waiting_deck)
        if seat.counting and rules.has_shoe:
            canvas.cached(_draw_count, text, rules.decks, felt.discards, seen)
        bank = felt.bank and felt.bank - sum(chips.stake for _, chips in hands if chips.payout is None)
        best = felt.best if stage.practice and len(hands) < 3 and not canvas.is_compact else 0
        canvas.cached(_draw_signs, text, bank, best, world.first(InsuranceBet))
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


def _draw_waiting_deck(canvas: Canvas) -> None:
    """The compact table has room for the deck only between rounds."""
    for layer in range(3):
        canvas.image(CARD_BACK, (216 + 4 * layer, 48 - 2 * layer, 72, 102))


def _draw_count(canvas: Canvas, text: Text, decks: int, discards: tuple[Card, ...], seen: Seen) -> None:
    cards, (x, y) = (
        [*discards, *(card for zone in seen.values() for card in zone)],
        layout.places(canvas).count,
    )
    for key, count in (
        ("running_count", f"{running_count(cards):+d}".replace("+0", "0")),
        ("true_count", f"{round(true_count(cards, decks), 1) + 0:+.1f}".replace("+0.0", "0")),
    ):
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
        canvas.badge(text("bank", amount=format_amount(bank)), places.bank, colour="accent", width=room)
    if insurance and insurance.is_lost:
        canvas.badge(text("uninsured"), places.insurance, colour="muted", width=room)
    elif insurance:
        canvas.badge(
            text("insured", amount=format_amount(insurance.stake)),
            places.insurance,
            colour="accent",
            width=room,
        )
    if best:
        words = text("best", amount=format_amount(best))
        canvas.text(words, layout.BEST, colour="accent", font="strong", width=150)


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
