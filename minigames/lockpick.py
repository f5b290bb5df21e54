"""A timing bar. The result's value is True if the lock opened, False if the last pick broke, else None."""

from collections.abc import Mapping
from typing import Any

import esper
import pygame

from backroom import Canvas, DealerPlace, Minigame, Money, Round, Stage, describe_net, whole_amount

PINS, PICKS = 3, 3
ART = "images/minigames/lockpick"
TEXTS = {
    "title": "Lockpick",
    "how_to_play": "The pick sweeps along the lock. Press while it is inside the notch, to set a pin. "
    "Set all three to open the lock. Each miss breaks a pick. With Assist, the pick waits in the notch.",
    "assist": "Assist",
    "loot": "Inside: {loot}",
    "loot_gold": "{amount} {currency}",
    "loot_item": "{count} × {item}",
    "pick": "Pick",
    "aim": "Press while the pick is in the notch",
    "tally": "Pins set: {pins} of {needed}   ·   Picks left: {picks}",
    "cost": "A broken pick costs {amount} {currency}.",
    "set": "A pin clicks into place",
    "snapped": "The pick snaps! Aim for the notch",
    "opened": "The lock clicks open!",
    "jammed": "Your last pick snaps.",
}


class Lock(esper.Processor):
    """Sweeps the pick to and fro. Each pin has a narrower notch and a quicker sweep than the last."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.pins, self.picks, self.travelled = 0, PICKS, 0.0
        self.notch = stage.random.uniform(0.3, 0.85)
        self.message, self.loot = stage.text("aim"), ""
        self.cost: int = stage.options["pick_cost"]
        self.net: int | None = None
        stage.world.on(Round, lambda round_: setattr(self, "net", round_.net))

    @property
    def position(self) -> float:
        return 1 - abs(self.travelled % 2 - 1)

    @property
    def slack(self) -> float:
        return 0.11 - 0.02 * min(self.pins, PINS - 1)

    def is_broke(self) -> bool:
        """Whether the player can't cover the next pick."""
        return self.stage.gold < self.cost and not self.stage.timeline.pending

    def describe_gold(self) -> str:
        """What a pick costs; or that it can't be paid; or what the go has cost."""
        stage, cost = self.stage, Money(self.cost)
        if self.is_broke():
            return stage.text("not_covered", needed=cost, amount=Money(stage.gold))
        return stage.text("cost", amount=cost) if self.net is None else describe_net(stage, self.net)

    def process(self, dt: float) -> None:
        is_waiting = self.stage.data.get("assist") and abs(self.position - self.notch) <= self.slack / 2
        if not (self.stage.timeline.pending or is_waiting):
            self.travelled += min(dt, 0.05) * (0.55 + 0.15 * self.pins)

    def pick(self) -> None:
        stage, hit = self.stage, abs(self.position - self.notch) <= self.slack
        if self.cost:
            stage.stake(self.cost, can_win=False).settle(self.cost if hit else 0)
        self.pins, self.picks = self.pins + hit, self.picks - (not hit)
        stage.audio.play(f"sounds/ui/{'unlock' if hit else 'denied'}.ogg")
        if self.pins < PINS and self.picks:
            self.message = stage.text("set" if hit else "snapped")
            stage.timeline.add(0.35, done=self.move_notch)
            return
        ending = "opened" if hit else "jammed"
        stage.value, self.message = hit, stage.text(ending)
        self.loot = self.give_loot() if hit else ""
        is_flawless = self.picks == PICKS and not stage.data.get("assist")
        stage.record("won" if hit else "lost", ending, *(["flawless"] if is_flawless else []))
        stage.audio.play(f"sounds/ui/{'success' if hit else 'failure'}.ogg")
        stage.timeline.add(2.4 if self.loot else 1.1, done=stage.close)

    def give_loot(self) -> str:
        """Returns it in words."""
        stage, found = self.stage, []
        if gold := stage.award(stage.options["loot_gold"]):
            found.append(stage.text("loot_gold", amount=Money(gold)))
        for item, count in stage.options["loot"].items() if stage.has_items else ():
            stage.grant(item, count)
            found.append(stage.text("loot_item", count=count, item=stage.item_name(item)))
        return stage.text("loot", loot=", ".join(found)) if found else ""

    def move_notch(self) -> None:
        self.notch = self.stage.random.uniform(0.15, 0.85)

    def draw(self, canvas: Canvas, rect: pygame.FRect) -> None:
        canvas.cached(draw_lock, rect, self.pins, self.notch, self.slack)
        # The pick is apart, so that the lock need not be drawn anew as it sweeps.
        place_part(canvas, rect, "pick", (self.position - 0.5) * sweep(canvas, rect) - 12, 294, 24, 64)


def unit(canvas: Canvas) -> float:
    return 0.5 if canvas.is_compact else 1


def sweep(canvas: Canvas, rect: pygame.FRect) -> float:
    """How far the pick travels, in the lock's units."""
    return (rect.width - 16 * canvas.is_compact) / unit(canvas)


def place_part(canvas: Canvas, rect: pygame.FRect, name: str, *box: float) -> None:
    """`box` is in the lock's units, from the middle of the top of `rect`."""
    x, y, width, height = (each * unit(canvas) for each in box)
    canvas.image(f"{ART}/{name}.png", (rect.centerx + x, rect.top + y, width, height))


def draw_lock(canvas: Canvas, rect: pygame.FRect, pins: int, notch: float, slack: float) -> None:
    place_part(canvas, rect, "shackle", -75, 0 if pins == PINS else 24, 150, 130)
    place_part(canvas, rect, "lock_body", -120, 112, 240, 170)
    for pin in range(PINS):
        place_part(canvas, rect, "pin", 48 * pin - 57, 144 if pin < pins else 194, 18, 46)
    bar = pygame.FRect(0, 0, sweep(canvas, rect) * unit(canvas), 32 * unit(canvas))
    bar.midbottom = (rect.centerx, rect.bottom - 8 * unit(canvas))
    canvas.box(bar.inflate(16, 8), "black", radius=14, alpha=0.5)
    canvas.box(bar.inflate(16, 8), "primary", radius=14, line=2)
    gap = (bar.x + (notch - slack) * bar.w, bar.y + 2, 2 * slack * bar.w, bar.h - 4)
    canvas.box(gap, "go", radius=6)
    canvas.box(gap, "good", radius=6, line=2)


def build(stage: Stage) -> None:
    lock, ui = stage.world.add_processor(Lock(stage)), stage.ui.column(compact={"gap": 0.5})
    stage.place_dealer(compact=DealerPlace((4, 100, 48, 48), (4, 158, 186, 70), in_front=True))
    ui.label(lambda: lock.message, style="heading")
    ui.drawing((520, 372), lock.draw, compact={"size": (400, 186)})
    notes = ui.column(gap=0)
    notes.label(
        lambda: lock.loot or stage.text("tally", pins=lock.pins, needed=PINS, picks=lock.picks),
        colour=lambda: "accent" if lock.loot else "text",
    )
    notes.label(
        lock.describe_gold, colour=lambda: "bad" if lock.is_broke() else "text", visible=lock.cost > 0
    )
    stage.out_of_funds = lock.is_broke
    look: dict[str, Any] = {"style": "primary", "width": 220, "compact": {"width": 160}}
    key = stage.key("pick")
    row, data = ui.row(), stage.data
    row.button(stage.text("pick"), lock.pick, key=key, visible=lambda: not lock.is_broke(), **look)
    row.button(stage.text("leave"), stage.close, visible=lock.is_broke, **look)
    row.toggle(
        stage.text("assist"),
        lambda on: data.update(assist=on),
        value=lambda: bool(data.get("assist")),
        key=stage.key("assist"),
        pad="y",
        autofocus=False,
    )


def check_options(options: Mapping[str, Any]) -> None:
    for name in ("pick_cost", "loot_gold"):
        whole_amount(options[name], name)
    for item, count in options["loot"].items():
        whole_amount(count, f"the loot's number of {item}", least=1)


MINIGAME = Minigame(
    title="Lockpick",
    description="Three pins, three picks and a steady hand.",
    build=build,
    tags=("opened", "jammed", "flawless"),
    options={"pick_cost": 0, "loot_gold": 0, "loot": {}},
    check_options=check_options,
    texts=TEXTS,
    keys={"pick": "space", "assist": "a"},
    assets=[f"{ART}/{part}.png" for part in ("shackle", "lock_body", "pin", "pick")],
)
