"""A timing bar. The result's value is True if the lock opened, False if the last pick broke, else None."""

import esper
import pygame

from backroom import Canvas, Minigame, Stage

PINS, PICKS = 3, 3
TEXTS = {
    "title": "Lockpick",
    "how_to_play": "The pick sweeps along the lock. Press while it is inside the notch, to set a pin. "
    "Set all three to open the lock. Each miss breaks a pick.",
    "pick": "Pick",
    "aim": "Press while the pick is in the notch",
    "tally": "Pins set: {pins} of {needed}   ·   Picks left: {picks}",
    "opened": "The lock clicks open!",
    "jammed": "Your last pick snaps.",
}


class Lock(esper.Processor):
    """Sweeps the pick to and fro. Each pin has a narrower notch and a quicker sweep than the last."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.pins, self.picks, self.travelled = 0, PICKS, 0.0
        self.notch = stage.random.uniform(0.3, 0.85)
        self.message = stage.text("aim")

    @property
    def position(self) -> float:
        return 1 - abs(self.travelled % 2 - 1)

    @property
    def slack(self) -> float:
        return 0.11 - 0.02 * min(self.pins, PINS - 1)

    def process(self, dt: float) -> None:
        if not self.stage.timeline.pending:
            self.travelled += dt * (0.55 + 0.15 * self.pins)

    def pick(self) -> None:
        stage, hit = self.stage, abs(self.position - self.notch) <= self.slack
        self.pins, self.picks = self.pins + hit, self.picks - (not hit)
        stage.audio.play(f"sounds/ui/{'unlock' if hit else 'denied'}.mp3")
        if self.pins < PINS and self.picks:
            stage.timeline.add(0.35, done=self.move_notch)
            return
        stage.value, self.message = hit, stage.text("opened" if hit else "jammed")
        stage.record("won" if hit else "lost")
        stage.audio.play(f"sounds/ui/{'success' if hit else 'failure'}.mp3")
        stage.timeline.add(1.1, done=stage.close)

    def move_notch(self) -> None:
        self.notch = self.stage.random.uniform(0.15, 0.85)

    def draw(self, canvas: Canvas, rect: pygame.FRect) -> None:
        body = pygame.FRect(rect.centerx - 105, rect.top + 78, 210, 150)
        canvas.box(
            (body.x + 35, rect.top + (0 if self.pins == PINS else 20), 140, 150),
            "#aab0c0",
            radius=70,
            line=22,
        )
        canvas.box(body.move(0, 6), "#8a6420", radius=22)
        canvas.box(body, "primary", radius=22)
        canvas.box(body.inflate(-14, -14), "accent", radius=16, line=2)
        for pin in range(PINS):
            x, is_set = body.centerx + 48 * (pin - 1), pin < self.pins
            canvas.box((x - 13, body.y + 24, 26, 102), "ink", radius=13)
            canvas.box(
                (x - 9, body.y + (28 if is_set else 78), 18, 44), "good" if is_set else "#aab0c0", radius=9
            )
        bar = pygame.FRect(rect.left, rect.bottom - 40, rect.width, 32)
        canvas.box(bar.inflate(16, 8), "black", radius=14, alpha=0.5)
        canvas.box(bar.inflate(16, 8), "primary", radius=14, line=2)
        notch = (bar.x + (self.notch - self.slack) * bar.w, bar.y + 2, 2 * self.slack * bar.w, bar.h - 4)
        canvas.box(notch, "go", radius=6)
        canvas.box(notch, "good", radius=6, line=2)
        x = bar.x + self.position * bar.w
        canvas.box((x - 2.5, bar.y - 10, 5, bar.h + 16), "text", radius=2)
        canvas.polygon([(x - 11, bar.y - 22), (x + 11, bar.y - 22), (x, bar.y - 6)], "text")


def build(stage: Stage) -> None:
    lock, ui = stage.world.add_processor(Lock(stage)), stage.ui
    ui.label(lambda: lock.message, style="heading")
    ui.drawing((520, 310), lock.draw)
    ui.label(lambda: stage.text("tally", pins=lock.pins, needed=PINS, picks=lock.picks))
    ui.button(stage.text("pick"), lock.pick, key="space", style="primary", width=220)


MINIGAME = Minigame(
    title="Lockpick",
    description="Three pins, three picks and a steady hand. No gold is at stake.",
    build=build,
    texts=TEXTS,
)
