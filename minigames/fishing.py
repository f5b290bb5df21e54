"""Hold to lift the bar, and keep it on the fish. A cast costs one bait, and the catch is an item."""

from dataclasses import asdict, dataclass

import esper
import pygame
from pygame.math import clamp

from backroom import Canvas, Minigame, Stage

ART, SOUND = "images/minigames/fishing/{}.png", "sounds/minigames/fishing/{}.ogg"
# Each fish: how often it bites, its speed, and the seconds between its darts.
FISH = {"minnow": (5, 0.2, 2.0), "perch": (4, 0.4, 1.4), "pike": (2, 1.4, 1.5), "koi": (1, 0.8, 0.6)}
FRAMES = {"cast": (1, 2), "bite": (3, 4), "dig": (5, 6), "catch": (7, 7)}  # The angler's, by phase.
FREE = ("ready", "catch", "escape")
TEXTS = {
    **{f"item_{item}": item.title() for item in (*FISH, "bait")},
    "ready": "A fine evening for fishing",
    "cast": "Wait for a bite…",
    "bite": "Hold {key}, the mouse or pad A to lift the bar!",
    "dig": "Digging for a worm…",
    "catch": "You caught: {fish}!",
    "escape": "It got away.",
    "bait": "Bait: {count}",
    "no_bait": "No bait left",
    "cast_button": "Cast",
    "dig_button": "Dig for Bait",
}


@dataclass
class Angling:
    phase: str = "ready"  # Each has a text, and all but this one a sound.
    kind: str = "minnow"
    wait: float = 0  # Seconds until the bite, the worm or the next dart.
    fish: float = 0.2  # Heights on the gauge, from 0 to 1.
    goal: float = 0.2
    bar: float = 0
    lift: float = 0
    meter: float = 0.3


class Pond(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def enter(self, go: Angling, phase: str, wait: float) -> None:
        go.phase, go.wait = phase, wait
        self.stage.audio.play(SOUND.format(phase))

    def cast(self, go: Angling) -> None:
        self.stage.spend("bait")
        [go.kind] = self.stage.random.choices(list(FISH), [each[0] for each in FISH.values()])
        go.fish, go.goal, go.bar, go.lift, go.meter = 0.2, 0.2, 0, 0, 0.3
        self.enter(go, "cast", self.stage.random.uniform(1.5, 3.5))

    def process(self, dt: float) -> None:
        for _, go in self.stage.world.get_component(Angling):
            go.wait -= dt
            if go.phase == "bite":
                self.reel(go, dt)
            elif go.phase == "cast" and go.wait < 0:
                self.enter(go, "bite", 0.6)
            elif go.phase == "dig" and go.wait < 0:
                go.phase = "ready"
                self.stage.grant("bait")

    def reel(self, go: Angling, dt: float) -> None:
        stage, (_, speed, rest) = self.stage, FISH[go.kind]
        if go.wait < 0:
            go.goal, go.wait = stage.random.uniform(0.2, 0.95), rest * stage.random.uniform(0.5, 1.5)
        go.fish += clamp(go.goal - go.fish, -speed * dt, speed * dt)
        is_lifting = stage.input.held(stage.key("lift"), "up", "pad_a", "mouse_left")
        go.lift += dt * ((3 if is_lifting else -3) - 2 * go.lift)
        go.bar, go.lift = clamp(bar := go.bar + go.lift * dt, 0, 0.7), go.lift if 0 < bar < 0.7 else 0
        go.meter += dt * (0.16 if go.bar <= go.fish <= go.bar + 0.3 else -0.22)
        if not 0 < go.meter < 1:
            self.enter(go, "catch" if go.meter >= 1 else "escape", 0)
            stage.grant(go.kind, 1 if go.meter >= 1 else 0)
            stage.record("won", go.kind) if go.meter >= 1 else stage.record("lost", "escaped")
            stage.timeline.add(0.7)  # Cast waits, so that one tap too many costs no bait.


def draw(canvas: Canvas, rect: pygame.FRect, go: Angling) -> None:
    def place(*box: float) -> pygame.FRect:
        return pygame.FRect([each * rect.width / 800 for each in box]).move(rect.topleft)

    canvas.image(ART.format("pond"), rect)
    frame = FRAMES.get(go.phase, (0, 0))[int(go.wait % 0.5 < 0.25)]
    canvas.image(ART.format("angler"), place(40, 60, 480, 300), sheet=(4, 2), frame=frame)
    if go.phase == "catch":
        canvas.image(ART.format(go.kind), place(330, 150, 200, 100))
    elif go.phase == "bite":
        canvas.image(ART.format("gauge"), place(680, 20, 100, 360))
        canvas.image(ART.format("bar"), place(696, 244 - 320 * go.bar, 44, 96))
        canvas.image(ART.format("hooked"), place(698, 324 - 320 * go.fish, 40, 32))
        canvas.box(place(752, 340 - 320 * go.meter, 12, 320 * go.meter), "good" if go.meter > 0.25 else "bad")


def build(stage: Stage) -> None:
    go, pond, text = Angling(**stage.saved or {}), stage.world.add_processor(Pond(stage)), stage.text
    stage.world.create_entity(go)
    stage.on_save(lambda: asdict(go))
    stage.on_leave(lambda: stage.record("lost", "abandoned") if go.phase in ("cast", "bite") else None)
    stage.audio.loop(SOUND.format("reel"), only_while=lambda: go.phase == "bite")
    key, cap = stage.key, stage.key_cap("lift") or text("key_up")
    stage.ui.label(lambda: text(go.phase, fish=stage.item_name(go.kind), key=cap), style="heading")
    stage.ui.drawing((800, 400), lambda canvas, rect: draw(canvas, rect, go), compact={"size": (400, 200)})
    (row := stage.ui.row()).picture(ART.format("bait"), (32, 32))
    row.label(lambda: text("bait" if (n := stage.count("bait")) else "no_bait", count=n), style="strong")
    free = lambda: go.phase in FREE  # noqa: E731
    row.button(text("cast_button"), lambda: pond.cast(go), key=key("cast"), pad="a", style="go", enabled=free)
    may_dig = lambda: go.phase in FREE and stage.has_items and not stage.count("bait")  # noqa: E731
    row.button(text("dig_button"), lambda: pond.enter(go, "dig", 5), key=key("dig"), pad="x", enabled=may_dig)
    is_out = lambda: go.phase in FREE and not stage.count("bait")  # noqa: E731
    row.button(text("leave"), stage.close, key=key("leave"), pad="y", visible=is_out)


def good_aim(stage: Stage, labels: list[str]) -> str | None:
    go = stage.world.first(Angling)
    return "space" if go and go.phase == "bite" and go.bar + 0.15 + 0.25 * go.lift < go.fish else None


MINIGAME = Minigame(
    title="Fishing",
    description="Keep the green bar on the fish until the meter is full. A cast costs one bait.",
    build=build,
    realtime=True,
    bots={"good aim": good_aim},
    tags=(*FISH, "escaped", "abandoned"),
    texts=TEXTS,
    keys={"cast": "space", "lift": "space", "dig": "d"},
    moves=("cast", "dig"),
    assets=[ART.format(name) for name in ("pond", "angler", "gauge", "bar", "hooked", "bait", *FISH)],
    music=SOUND.format("pond"),
)
