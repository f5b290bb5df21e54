"""Draws the table: the felt and its printing, the deck, and the totals."""

import math

import esper
import pygame

from backroom import CardSprite, CardTable, Stage, format_amount
from backroom.cards import hand_total

from ..config import BACKGROUND, CARD_BACK, TRAY
from ..rules.counting import running_count, true_count
from ..rules.events import DEALER
from ..rules.round import Phase
from ..wording import describe_total
from . import layout
from .components import Felt, Seat

_RESULT_COLOURS = (("won", "good"), ("lost", "bad"), ("pushed", "accent"))


class BlackjackDisplay(esper.Processor):
    """Shows the `Felt`. It decides nothing, and counts only cards that have landed face up."""

    def __init__(self, stage: Stage, seat: Seat, felt: Felt, cards: CardTable) -> None:
        self._stage = stage
        self._seat = seat
        self._felt = felt
        self._cards = cards

    def process(self, dt: float) -> None:
        stage, felt, seat = self._stage, self._felt, self._seat
        asking = seat.game.phase is Phase.INSURANCE and not stage.timeline.pending
        covered = felt.popup == 1 or asking
        shown = (
            felt.shuffle,
            len(felt.discards),
            felt.bank,
            felt.best,
            felt.insurance,
            felt.has_peeked,
            felt.active,
            *felt.stakes,
        )
        cards = [
            (each, each.zone, each.landed, each.turn == 1) for _, each in esper.get_component(CardSprite)
        ]
        state = (seat.game, covered, seat.counting, seat.watching, bool(felt.results), shown, *cards)
        stage.canvas.reuse(state, lambda: self._draw(covered))

    def _draw(self, covered: bool) -> None:
        stage, felt, text = self._stage, self._felt, self._stage.text
        stage.canvas.image(BACKGROUND, layout.TABLE)
        if not covered:
            self._draw_printing()
        self._draw_shoe()
        if felt.bank is not None:
            matched = 0 if felt.results else sum(felt.stakes)
            self._stage.canvas.badge(
                text("bank", amount=format_amount(felt.bank - matched)), layout.BANK, colour="accent"
            )
        if felt.insurance and (self._seat.game.insurance_payout or not felt.has_peeked):
            insured = text("insured", amount=format_amount(felt.insurance))
            stage.canvas.badge(insured, layout.INSURANCE, colour="accent")
        elif felt.insurance:
            stage.canvas.badge(text("uninsured"), layout.INSURANCE, colour="muted")
        if stage.practice and felt.best and len(felt.stakes) < 3:
            best = text("best", amount=format_amount(felt.best))
            stage.canvas.text(best, layout.BEST, colour="accent", font="strong", width=150)
        naturals = self._seat.game.rules.naturals
        if seen := self._cards.seen(DEALER):
            self._stage.canvas.badge(
                text("dealer_total", total=describe_total(seen, text, naturals)), layout.DEALER_BADGE
            )
        for index in range(len(felt.stakes)):
            self._draw_hand_total(index)

    def _draw_printing(self) -> None:
        canvas, (x, y) = self._stage.canvas, layout.MIDDLE
        headline, small_print = self._rules_in_print()
        title = self._seat.game.rules.title.upper()
        name_room = min(150, canvas.text_width(title, size=18, font="strong") / 2 + 14)
        for rule_y, gap in ((y - 48, round(name_room)), (y + 44, 16)):
            canvas.box((x - 230, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
            canvas.box((x + gap, rule_y, 230 - gap, 1.5), "accent", alpha=0.55)
        canvas.text(title, (x, y - 48), size=18, colour="accent", font="strong", width=272)
        canvas.circle((x, y + 44.75), 4, "accent", alpha=0.8)
        canvas.text(headline, (x, y - 14), size=31, colour="accent", font="display", width=470)
        canvas.text(small_print, (x, y + 21), colour="accent", width=500)

    def _rules_in_print(self) -> tuple[str, str]:
        rules, text, options = self._seat.game.rules, self._stage.text, self._stage.options
        pays = rules.natural_pays
        parts = (
            (True, text("felt_hits" if rules.dealer_hits_soft_17 else "felt_stands")),
            (rules.dealer_wins_ties, text("felt_ties")),
            (rules.insurance, text("felt_insurance")),
            (options["min_bet"] > 1, text("felt_min", amount=format_amount(options["min_bet"]))),
            (options["max_bet"], text("felt_max", amount=format_amount(options["max_bet"] or 0))),
        )
        headline = text(
            "felt_natural" if rules.naturals else "felt_no_naturals",
            win=pays.numerator,
            stake=pays.denominator,
        )
        return headline, "  ·  ".join(words for holds, words in parts if holds)

    def _draw_shoe(self) -> None:
        stage, felt, rules = self._stage, self._felt, self._seat.game.rules
        used = len(felt.discards) / (52 * rules.decks)
        self._draw_pile(layout.DECK, math.ceil(6 * (1 - used)), felt.shuffle % 1)
        if 0 < felt.shuffle < 1:
            self._stage.canvas.badge(stage.text("shuffling"), layout.DECK)
        if not rules.has_shoe:
            return
        self._draw_pile(layout.DISCARDS, math.ceil(6 * used), 0)
        if self._seat.counting:
            zones = (DEALER, None, *range(len(felt.stakes)))
            seen = [*felt.discards, *(card for zone in zones for card in self._cards.seen(zone))]
            x, y = layout.COUNT
            for key, count in (
                ("running_count", f"{running_count(seen):+d}".replace("+0", "0")),
                ("true_count", f"{round(true_count(seen, rules.decks), 1) + 0:+.1f}".replace("+0.0", "0")),
            ):
                stage.canvas.text(stage.text(key, count=count), (x + 6, y), size=18, font="strong", width=140)
                y += 24

    def _draw_pile(self, centre: tuple[float, float], layers: int, riffle: float) -> None:
        canvas, (x, y) = self._stage.canvas, centre
        canvas.image(TRAY, (x - 64, y - 85, 128, 170))
        spread = 0 if self._stage.settings.reduced_motion else 22 * abs(math.sin(riffle * math.pi * 3))
        for layer in range(layers):
            shift = spread if layer % 2 else -spread
            canvas.image(CARD_BACK, (x - 52 + shift, y - 71 - 1.6 * layer, 104, 146))

    def _draw_hand_total(self, index: int) -> None:
        felt, text, hands = self._felt, self._stage.text, len(self._felt.stakes)
        seen = self._cards.seen(index)
        if not seen:
            return
        (x, y), width, _ = layout.hand_zone(index, hands)
        total = describe_total(seen, text, hands == 1 and self._seat.game.rules.naturals)
        frame = pygame.FRect(x - width / 2 - 7, y - 66, width + 14, 164)
        if hands > 1:
            # A mat for each hand, since the leftmost may lie on the embroidery.
            self._stage.canvas.box(frame, "#06302a", radius=12, alpha=0.8)
        if hands == 1:
            self._stage.canvas.badge(
                text("bot_total" if self._seat.watching else "player_total", total=total), (x, y + 100)
            )
        elif felt.results:
            result = felt.results[index].result or "lost"
            words = text("hand_result", result=text(f"{result}_hand"), total=hand_total(seen))
            self._stage.canvas.badge(words, (x, y + 80), colour=dict(_RESULT_COLOURS)[result])
        else:
            self._stage.canvas.badge(total, (x, y + 80))
            if felt.active == index:
                self._stage.canvas.box(frame, "accent", radius=12, line=2.5)
                self._stage.canvas.polygon([(x - 11, y - 82), (x + 11, y - 82), (x, y - 69)], "accent")
