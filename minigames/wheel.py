"""Stake gold, and spin the wheel."""

import math
from collections import Counter

import pygame

from backroom import BetField, Canvas, Minigame, Stage, ease_out, format_amount

# What each slice pays, in stakes. They add up to 15 for 16 slices, so the house keeps a sixteenth.
SLICES = (5, 0, 1, 0, 2, 0, 1, 0, 0, 3, 0, 1, 0, 2, 0, 0)
COLOURS = ("#27325c", "#14594f", "#b3302b", "#6b3a7d", "", "#9a6410")
SLICE = 360 / len(SLICES)
TEXTS = {
    "title": "Wheel of Fortune",
    "how_to_play": "Bet, and spin. The slice under the pointer says how many times your bet comes back: "
    "×1 returns it, and ×0 loses it. Every slice is as likely as any other.",
    "spin": "Spin",
    "odds": "Pays ×{times}:  {count} in {slices}",
    "odds_blank": "Loses:  {count} in {slices}",
    "average": "On average, {share} of a bet comes back.",
    "welcome": "Try your luck",
    "spinning": "Spinning…",
    "landed": "×{times} pays {amount} {currency}",
    "blank": "No luck this time",
    "left": "The wheel stopped on ×{times}, and paid {amount} {currency}.",
    "left_blank": "The wheel stopped on ×0, and your bet was lost.",
}


class Wheel:
    """The wheel's angle, and what it says."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        # A spin is saved as it will end, so a game that is killed in mid-spin comes back to its result.
        self.outcome = stage.saved or {"angle": 0.0, "message": stage.text("welcome"), "slice": None}
        self.angle, self.message = self.outcome["angle"], self.outcome["message"]
        stage.on_save(lambda: self.outcome)

    def spin(self, bet: int) -> None:
        stage, start = self.stage, self.angle % 360
        wager = stage.stake(bet)
        index = stage.random.randrange(len(SLICES))
        end = 4 * 360 + (index + stage.random.uniform(-0.35, 0.35)) * SLICE
        times = SLICES[index]
        prize = {"times": times, "amount": format_amount(bet * times)}
        message = stage.text("landed" if times else "blank", **prize)
        self.outcome = {"angle": end, "message": message, "slice": index}

        def turn(progress: float) -> None:
            if stage.settings.reduced_motion and progress < 1:
                return
            before, self.angle = self.angle, start + (end - start) * ease_out(progress)
            if round(before / SLICE / 2) != round(self.angle / SLICE / 2):
                stage.audio.play("sounds/ui/tick.mp3")

        def land() -> None:
            self.message = message
            stage.audio.play(f"sounds/ui/{'success' if times > 1 else 'coin' if times else 'failure'}.mp3")

        self.message, stage.summary = (
            stage.text("spinning"),
            stage.text("left" if times else "left_blank", **prize),
        )
        stage.timeline.add(0.6 if stage.settings.reduced_motion else 3.2, turn, done=land)
        # Settled now, so that no way of leaving can change it; it is paid when the wheel stops.
        wager.settle(bet * times)
        stage.record("won" if times > 1 else "pushed" if times else "lost")

    def draw(self, canvas: Canvas, rect: pygame.FRect) -> None:
        canvas.cached(
            draw_wheel, rect, self.angle, None if self.stage.timeline.pending else self.outcome["slice"]
        )


def draw_wheel(canvas: Canvas, rect: pygame.FRect, angle: float, landed: int | None) -> None:
    (x, y), radius = rect.center, rect.width / 2
    unit = radius / 220

    def point(degrees: float, share: float) -> tuple[float, float]:
        turned = math.radians(degrees - angle)
        return x + share * radius * math.sin(turned), y - share * radius * math.cos(turned)

    canvas.circle((x, y), radius, "plain")
    for index, times in enumerate(SLICES):
        rim = [point((index - 0.5 + step / 4) * SLICE, 0.88) for step in range(5)]
        colour, ink = COLOURS[times] if times or index % 2 else "#1b2342", "text"
        if index == landed:
            colour, ink = "accent", "ink"
        canvas.polygon([(x, y), *rim], colour)
        size = 27 if times and not canvas.is_compact else 20
        canvas.text(
            str(times) if canvas.is_compact else f"×{times}",
            point(index * SLICE, 0.7),
            size=size,
            colour=ink,
            font="display",
        )
    canvas.circle((x, y), radius, "primary", line=3)
    canvas.circle((x, y), radius * 0.89, "primary", line=5 * unit)
    for index in range(len(SLICES)):
        canvas.circle(point((index + 0.5) * SLICE, 0.94), 5 * unit, "accent")
    canvas.circle((x, y), 44 * unit, "ink")
    for picture, side in (("chip_gold", 96 * unit if canvas.is_compact else 80), ("coin", 42 * unit)):
        canvas.image(f"images/ui/{picture}.png", (x - side / 2, y - side / 2, side, side))
    for colour, grow in (("ink", 4), ("text", 0)):
        top, half = rect.top - 6 - grow / 2, 15 * unit
        canvas.polygon(
            [(x - half - grow, top), (x + half + grow, top), (x, top + 3 * half + 2 * grow)], colour
        )


def build(stage: Stage) -> None:
    wheel, text = Wheel(stage), stage.text
    row = stage.ui.row(gap=7)
    row.drawing((440, 440), wheel.draw, compact={"size": (180, 180)})
    side = row.column()
    side.label(lambda: wheel.message, style="title", width=420, lines=1)
    odds = side.column(gap=0.3)
    for times, count in sorted(Counter(SLICES).items(), reverse=True):
        odds.label(text("odds" if times else "odds_blank", times=times, count=count, slices=len(SLICES)))
    side.label(text("average", share=f"{sum(SLICES) / len(SLICES):.2%}"), style="small")
    side.add(BetField(stage, wheel.spin, action=text("spin")))


MINIGAME = Minigame(
    title="Wheel of Fortune",
    description="One spin for up to five times your bet, with the odds on show.",
    build=build,
    for_gold=True,
    options={"min_bet": 1, "max_bet": None},
    texts=TEXTS,
)
