"""Strike at the bite, and keep the bar on the fish. A cast costs one bait, and the catch is an item."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import esper
import pygame
from pygame.math import clamp

from backroom import Canvas, DealerPlace, Minigame, Money, Stage, suggest, whole_amount


class Fish(NamedTuple):
    bites: int  # How often, against the others.
    speed: float
    rest: float  # Seconds between its darts.
    depths: tuple[float, float]  # The part of the gauge that it keeps to.
    size: int  # In centimetres, at its largest.


# The minnow drifts, the perch hugs the bottom, the pike bolts from end to end, and the koi is never still.
FISH = {
    "minnow": Fish(5, 0.2, 2.0, (0.3, 0.8), 12),
    "perch": Fish(4, 0.5, 1.0, (0.2, 0.6), 40),
    "pike": Fish(2, 1.4, 1.5, (0.2, 0.95), 120),
    "koi": Fish(1, 0.8, 0.6, (0.3, 0.95), 90),
}
ART, SOUND = "images/minigames/fishing/{}.png", "sounds/minigames/fishing/{}.ogg"
# The angler's frames, and the sound, by phase.
FRAMES = {"cast": (1, 2), "strike": (2, 3), "bite": (3, 4), "dig": (5, 6), "catch": (7, 7)}
SOUNDS = {"strike": "bite", "bite": "cast", "early": "escape"}
FREE = ("ready", "catch", "escape", "early")
STRIKE_SECONDS = 0.8
TEXTS = {
    **{f"item_{item}": item.title() for item in (*FISH, "bait")},
    "how_to_play": "Cast, and strike when the fish bites: not before. Then hold to lift the green bar, and "
    "keep it on the fish until the meter is full. Assist strikes and reels for you, but sets no records.",
    "ready": "A fine evening for fishing",
    "cast": "Wait for a bite…",
    "strike": "Strike!",
    "bite": "Hold {key}, the mouse or pad A to lift the bar!",
    "reeling": "Reeling it in…",
    "dig": "Digging for a worm…",
    "catch": "You caught: {fish}!",
    "escape": "It got away.",
    "early": "Too soon! It is gone.",
    "size": "{size} cm",
    "worth": "Worth {amount} {currency}",
    "record": "A record!",
    "bait": "Bait: {count}",
    "no_bait": "No bait left",
    "cast_button": "Cast",
    "dig_button": "Dig for Bait",
    "assist": "Assist",
}


@dataclass
class Angling:
    phase: str = "ready"  # Each has a text.
    kind: str = "minnow"
    wait: float = 0  # Seconds until the next phase, or the next dart.
    fish: float = 0.2  # Heights on the gauge, from 0 to 1.
    goal: float = 0.2
    bar: float = 0
    lift: float = 0
    meter: float = 0.3
    size: int = 0
    is_record: bool = False
    was_helped: bool = False


class Pond(esper.Processor):
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.keys = (stage.key("lift"), "up", "pad_a", "mouse_left")

    def enter(self, go: Angling, phase: str, wait: float = 0) -> None:
        go.phase, go.wait = phase, wait
        self.stage.audio.play(SOUND.format(SOUNDS.get(phase, phase)))

    def cast(self, go: Angling) -> None:
        random = self.stage.random
        if self.stage.can_spend:  # Where the wallet holds only gold, bait is free and the fish go back.
            self.stage.spend("bait")
        [go.kind] = random.choices(list(FISH), [each.bites for each in FISH.values()])
        go.fish, go.goal, go.bar, go.lift, go.meter, go.was_helped = 0.2, 0.2, 0, 0, 0.3, False
        self.enter(go, "cast", random.uniform(1.5, 3.5))
        go.size = round(FISH[go.kind].size * random.triangular(0.4, 1, 0.5))

    def process(self, dt: float) -> None:
        assist, strikes = self.stage.data.get("assist"), dt and self.stage.input.pressed(*self.keys)
        for _, go in self.stage.world.get_component(Angling):
            go.wait -= dt
            go.was_helped |= bool(assist) and go.phase in ("strike", "bite")
            if go.phase == "bite":
                self.reel(go, dt, bool(assist))
            elif go.phase == "strike" and (strikes or go.wait < 0):
                self.enter(go, "bite", 0.6) if strikes or assist else self.end(go, "escape")
            elif go.phase == "cast" and go.wait < 0:
                self.enter(go, "strike", STRIKE_SECONDS)
            elif go.phase == "cast" and strikes and go.wait < 1 and not assist:
                self.end(go, "early")
            elif go.phase == "dig" and go.wait < 0:
                go.phase = "ready"
                self.stage.grant("bait")

    def reel(self, go: Angling, dt: float, assist: bool) -> None:
        random, fish = self.stage.random, FISH[go.kind]
        if go.wait < 0:
            go.goal, go.wait = random.uniform(*fish.depths), fish.rest * random.uniform(0.5, 1.5)
        go.fish += clamp(go.goal - go.fish, -fish.speed * dt, fish.speed * dt)
        go.lift += dt * ((3 if self.stage.input.held(*self.keys) else -3) - 2 * go.lift)
        bar = pygame.math.lerp(go.bar, go.fish - 0.15, 8 * dt) if assist else go.bar + go.lift * dt
        go.bar, go.lift = clamp(bar, 0, 0.7), go.lift if 0 < bar < 0.7 else 0
        go.meter += dt * (0.16 if go.bar <= go.fish <= go.bar + 0.3 else -0.22) / (1 + assist)
        if not 0 < go.meter < 1:
            self.end(go, "catch" if go.meter >= 1 else "escape")

    def end(self, go: Angling, phase: str) -> None:
        stage, sizes = self.stage, self.stage.data.setdefault("sizes", {})
        self.enter(go, phase)
        go.is_record = (
            phase == "catch" and not (go.was_helped or stage.practice) and go.size > sizes.get(go.kind, 0)
        )
        if go.is_record:
            sizes[go.kind] = go.size
        stage.grant(go.kind, int(phase == "catch"))
        stage.record("won", go.kind) if phase == "catch" else stage.record("lost", "escaped")
        stage.timeline.add(0.7)  # Cast waits, so that one tap too many costs no bait.


def draw(canvas: Canvas, rect: pygame.FRect, go: Angling, facts: str) -> None:
    def place(*box: float) -> pygame.FRect:
        return pygame.FRect([each * rect.width / 800 for each in box]).move(rect.topleft)

    canvas.image(ART.format("pond"), rect)
    frame = FRAMES.get(go.phase, (0, 0))[int(go.wait % 0.5 < 0.25)]
    canvas.image(ART.format("angler"), place(40, 60, 480, 300), sheet=(4, 2), frame=frame)
    if go.phase == "strike":
        ring = place(20 + 50 * max(0, go.wait), 0, 0, 0).x - rect.x
        canvas.circle(place(450, 266, 0, 0).topleft, math.ceil(ring / 4) * 4, "focus", line=4)
    elif go.phase == "catch":
        canvas.image(ART.format(go.kind), place(330, 150, 200, 100))
        for row, line in enumerate(reversed(canvas.wrap(facts, rect.width - 36, font="strong"))):
            canvas.badge(line, place(400, 356, 0, 0).move(0, -32 * row).topleft, colour="accent", width=800)
    elif go.phase == "bite":
        canvas.image(ART.format("gauge"), place(680, 20, 100, 360))
        canvas.image(ART.format("bar"), place(696, 264 - 320 * go.bar, 44, 96))
        canvas.image(ART.format("hooked"), place(698, 344 - 320 * go.fish, 40, 32))
        canvas.box(place(752, 360 - 320 * go.meter, 12, 320 * go.meter), "good" if go.meter > 0.25 else "bad")


def build(stage: Stage) -> None:
    go, pond, text = Angling(**stage.saved or {}), stage.world.add_processor(Pond(stage)), stage.text
    key, cap, data = stage.key, stage.key_cap("lift") or text("key_up"), stage.data

    def headline() -> str:
        phase = "reeling" if go.phase == "bite" and data.get("assist") else go.phase
        return text(phase, fish=stage.item_name(go.kind), key=cap)

    def facts() -> str:
        worth = stage.options["worth"].get(go.kind) if stage.has_items else None
        parts = (go.size and text("size", size=go.size), worth and text("worth", amount=Money(worth)))
        return " · ".join(part for part in (*parts, go.is_record and text("record")) if part)

    def is_out() -> bool:
        return go.phase in FREE and stage.can_spend and not stage.count("bait")

    stage.world.create_entity(go)
    stage.on_save(lambda: asdict(go))
    stage.on_leave(lambda: None if go.phase in (*FREE, "dig") else stage.record("lost", "abandoned"))
    stage.audio.loop(SOUND.format("reel"), only_while=lambda: go.phase == "bite")
    stage.place_dealer(compact=DealerPlace((4, 44, 48, 48), (62, 44, 320, 48), in_front=True))
    stage.ui.drawing(
        (800, 400), lambda canvas, rect: draw(canvas, rect, go, facts()), compact={"size": (400, 200)}
    )
    stage.ui.label(headline, style="heading")  # Below the pond, where no notice covers it.
    row = stage.ui.row()
    if stage.can_spend:
        row.picture(ART.format("bait"), (32, 32))
        row.label(lambda: text("bait" if (n := stage.count("bait")) else "no_bait", count=n), style="strong")
    free = lambda: go.phase in FREE  # noqa: E731
    row.button(text("cast_button"), lambda: pond.cast(go), key=key("cast"), pad="a", style="go", enabled=free)
    row.button(text("dig_button"), lambda: pond.enter(go, "dig", 5), key=key("dig"), pad="x", visible=is_out)
    turn, is_on = lambda on: data.update(assist=on), lambda: bool(data.get("assist"))
    row.toggle(text("assist"), turn, value=is_on, key=key("assist"), pad="x", visible=lambda: not is_out())
    row.button(text("leave"), stage.close, key=key("leave"), pad="y", visible=is_out)


def good_aim(stage: Stage, labels: list[str]) -> str | None:
    go = stage.world.first(Angling) or Angling()
    is_low = go.phase == "bite" and go.bar + 0.15 + 0.25 * go.lift < go.fish
    return "space" if is_low or go.phase == "strike" else None if go.phase in FREE else "wait"


def check_options(options: Mapping[str, Any]) -> None:
    for kind, worth in options["worth"].items():
        if kind not in FISH:
            raise ValueError(f"worth has no fish {kind!r}. {suggest(kind, FISH)}")
        whole_amount(worth, f"the worth of a {kind}")


MINIGAME = Minigame(
    title="Fishing",
    description="Strike at the bite, and keep the green bar on the fish until the meter is full.",
    build=build,
    realtime=True,
    options={"worth": {"minnow": 2, "perch": 5, "pike": 12, "koi": 30}},
    check_options=check_options,
    tags=(*FISH, "escaped", "abandoned"),
    texts=TEXTS,
    bots={"good aim": good_aim},
    keys={"cast": "space", "lift": "space", "dig": "d", "assist": "a"},
    moves=("cast", "dig", "assist"),
    assets=[ART.format(name) for name in ("pond", "angler", "gauge", "bar", "hooked", "bait", *FISH)],
    music=SOUND.format("pond"),
)
