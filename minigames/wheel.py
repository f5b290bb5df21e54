"""Stake gold, and spin the wheel."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import pygame

from backroom import (
    BetField,
    Canvas,
    DealerPlace,
    Minigame,
    Money,
    Number,
    Paragraph,
    Round,
    Stage,
    celebrate,
    describe_net,
    draw_paragraphs,
    ease_out,
)

# What each slice pays, in stakes. They add up to 15 for 16 slices, so the house keeps a sixteenth.
SLICES = (5, 0, 1, 0, 2, 0, 1, 0, 0, 3, 0, 1, 0, 2, 0, 0)
SLICE, JACKPOT, BULBS = 360 / len(SLICES), max(SLICES), 24
# Each prize's colour, in the order of the symbols on their sheet.
COLOURS = {5: "#fec34a", 3: "#8a45a8", 2: "#d0363a", 1: "#2f9463", 0: "#2b3768"}
TAGS = {5: "crown", 3: "gem", 2: "coins", 1: "arrow", 0: "cloud"}
Box = tuple[float, float, float, float]
HUB, COMPACT_HUB = (316, 364), (112, 144)
ART = "images/minigames/wheel"
FRAMES = {"symbols": 5, "studs": 3, "pointer": 5}
TEXTS = {
    "title": "Wheel of Fortune",
    "how_to_play": "Bet, and spin. The crown pays five times your bet, the gem three times and the coins "
    "twice. The arrow gives your bet back, and a cloud loses it. Every slice is as likely as any other.",
    "spin": "Spin",
    "odds": "Pays ×{times}\n{count} in {slices}",
    "odds_even": "Bet back\n{count} in {slices}",
    "odds_blank": "Loses\n{count} in {slices}",
    "average": "On average, {share} of a bet comes back.",
    "welcome": "Try your luck",
    "pitch": "Land on the crown for {times} times your bet",
    "spinning": "Spinning…",
    "jackpot": "JACKPOT!",
    "landed": "×{times} pays {amount} {currency}, your bet included",
    "even": "Nothing won, nothing lost",
    "blank": "No luck this time",
    "left": "The wheel stopped on ×{times}, and paid {amount} {currency}, your bet included.",
    "left_even": "The wheel stopped on the arrow, and gave your bet back.",
    "left_blank": "The wheel stopped on a cloud, and your bet was lost.",
}


@dataclass(frozen=True)
class Places:
    """Where things lie. The legend's boxes are those of its first prize, and each next one is a `step` on."""

    has_stand: bool
    step: tuple[float, float]
    tile: Box
    name: Box
    chance: Box
    align: Literal["left", "center"]


FULL = Places(True, (112, 0), (20, 16, 72, 72), (2, 96, 108, 24), (2, 120, 108, 24), "center")
COMPACT = Places(False, (0, 28), (0, 0, 34, 26), (42, 3, 116, 20), (162, 3, 94, 20), "left")


@dataclass
class Wheel:
    """What is on show. `message` is a headline, and may have a second line.

    `slice` is the one that it has stopped on, and `cheer` runs from 0 to 1 while a win is celebrated.
    """

    angle: float
    message: str
    slice: int | None
    cheer: float = 1.0


def places(canvas: Canvas) -> Places:
    return COMPACT if canvas.is_compact else FULL


def prize(wheel: Wheel) -> int | None:
    return None if wheel.slice is None else SLICES[wheel.slice]


def spin(stage: Stage, wheel: Wheel, saved: dict[str, Any], bet: int) -> None:
    wager, text, is_calm = stage.stake(bet), stage.text, stage.settings.reduced_motion
    index = stage.random.randrange(len(SLICES))
    start, end = wheel.angle % 360, 4 * 360 + (index + stage.random.uniform(-0.35, 0.35)) * SLICE
    times = SLICES[index]
    paid = {"times": times, "amount": Money(bet * times)}
    detail = text({0: "blank", 1: "even"}.get(times, "landed"), **paid)
    message = f"{describe_net(stage, bet * (times - 1))}\n{detail}"

    def turn(progress: float) -> None:
        if is_calm and progress < 1:
            return
        before, wheel.angle = wheel.angle, start + (end - start) * ease_out(progress)
        # At full speed, a tick for every peg would be a buzz.
        apart = SLICE if progress > 0.5 else 2 * SLICE
        if round(before / apart) != round(wheel.angle / apart):
            stage.audio.play("sounds/ui/tick.ogg")

    def land() -> None:
        wheel.message, wheel.slice = message, index
        if times > 1 and not is_calm:
            stage.tween(0.6 * times, partial(setattr, wheel, "cheer"))

    # A spin is saved as it will end, so a game that is killed in mid-spin comes back to its result.
    saved.update(angle=end, message=message, slice=index)
    wheel.message, wheel.slice = text("spinning"), None
    stage.summary = text({0: "left_blank", 1: "left_even"}.get(times, "left"), **paid)
    stage.timeline.add(0.6 if is_calm else 3.2, turn, done=land)
    # Settled now, so that no way of leaving can change it; it is paid when the wheel stops.
    wager.settle(bet * times)
    stage.record("won" if times > 1 else "pushed" if times else "lost", TAGS[times])


def sprite(canvas: Canvas, name: str, at: pygame.Vector2, side: float, frame: int, turn: float = 0) -> None:
    """Pixel art stays upright, since turning would break up its pixels."""
    box, angle = pygame.FRect(0, 0, side, side).move_to(center=at), 0 if canvas.theme.grid else -turn
    canvas.image(f"{ART}/{name}.png", box, sheet=(FRAMES[name], 1), frame=frame, angle=angle)


def point(rect: pygame.FRect, degrees: float, share: float) -> pygame.Vector2:
    """So far clockwise from the top of the wheel, and such a share of the way from its hub to its edge."""
    return rect.center + pygame.Vector2(0, -share * rect.width / 2).rotate(degrees)


def draw_face(canvas: Canvas, rect: pygame.FRect, angle: float, landed: int | None) -> None:
    def wedge(middle: float, width: float, colour: pygame.Color | str) -> None:
        arc = [point(rect, (middle + width * step / 4) * SLICE - angle, 0.85) for step in range(-2, 3)]
        canvas.polygon([rect.center, *arc], colour)

    if landed is None:
        # With one turning shape behind them, the slices are repainted as one area, and not one by one.
        canvas.polygon([point(rect, corner * SLICE - angle, 0.9) for corner in range(len(SLICES))], "ink")
    for index, times in enumerate(SLICES):
        # Where two losing slices meet, one is darker.
        shade = (0 if times or index % 2 else 0.25) + (0 if landed is None else 0.35)
        colour = pygame.Color(COLOURS[times])
        wedge(index, 1, colour.lerp("white", 0.15) if index == landed else colour.lerp("#1a1423", shade))
    for index, times in enumerate(SLICES):
        if landed in (index, (index + 1) % len(SLICES)):
            wedge(index + 0.5, 0.07, "text")
        elif not canvas.theme.grid:
            wedge(index + 0.5, 0.03, "#b98a45")
        turn, symbol = index * SLICE - angle, list(COLOURS).index(times)
        sprite(canvas, "symbols", point(rect, turn, 0.64), 0.1 * rect.width, symbol, turn)


def draw_wheel(canvas: Canvas, rect: pygame.FRect, wheel: Wheel, jackpot: str) -> None:
    size, won = rect.width, max(0, (prize(wheel) or 0) - 1)
    if places(canvas).has_stand:
        canvas.image(f"{ART}/stand.png", (rect.centerx - 200, rect.bottom - 72, 400, 144))
    canvas.cached(draw_face, rect, wheel.angle, wheel.slice)
    canvas.image(f"{ART}/rim.png", rect)
    for peg in range(len(SLICES)):
        sprite(canvas, "studs", point(rect, (peg + 0.5) * SLICE - wheel.angle, 0.79), 0.08 * size, 2)
    is_chasing = wheel.cheer < 1 or (wheel.slice is None and wheel.angle != 0)
    for bulb in range(BULBS):
        is_lit = not is_chasing or (bulb + int(wheel.angle / 60 + 5 * won * wheel.cheer)) % 3 > 0
        sprite(canvas, "studs", point(rect, bulb * 360 / BULBS, 0.915), 0.08 * size, is_lit)
    # A peg bends the pointer further and further, and then lets it go.
    bend = int((wheel.angle / SLICE + 0.64) % 1 * 18)
    sprite(canvas, "pointer", point(rect, 0, 0.86), 0.2 * size, bend if bend < FRAMES["pointer"] else 0)
    if prize(wheel) == JACKPOT:
        canvas.image(f"{ART}/ribbon.png", rect.scale_by(0.8, 0.2))
        ribbon = rect.scale_by(0.58, 0.14).move_to(center=point(rect, 0, 0.04))
        draw_paragraphs(canvas, [Paragraph(jackpot, 0.1 * size, "accent", "display")], ribbon)


def draw_legend(canvas: Canvas, rect: pygame.FRect, odds: list[str], landed: int | None) -> None:
    usual, rows = places(canvas), [each.partition("\n")[::2] for each in odds]

    def fits() -> bool:
        return all(
            canvas.text_width(name, font="strong") <= usual.name[2]
            and canvas.text_width(chance) <= usual.chance[2]
            for name, chance in rows
        )

    with canvas.fitting(fits):
        for place, ((times, colour), (name, chance)) in enumerate(zip(COLOURS.items(), rows, strict=True)):
            corner = rect.topleft + place * pygame.Vector2(usual.step)
            tile, above, below = (
                pygame.FRect(box).move(corner) for box in (usual.tile, usual.name, usual.chance)
            )
            canvas.box(tile, colour, radius=12)
            canvas.box(tile, "text" if times == landed else "ink", radius=12, line=2)
            sprite(canvas, "symbols", pygame.Vector2(tile.center), 0.8 * tile.height, place)
            words = Paragraph(name, 20, "accent" if times == landed else "text", "strong", brief=f"×{times}")
            draw_paragraphs(canvas, [words], above, align=usual.align)
            draw_paragraphs(canvas, [Paragraph(chance, 19, "muted", optional=True)], below, align=usual.align)


def build(stage: Stage) -> None:
    ui, text = stage.ui, stage.text
    saved = dict(stage.saved or {"angle": 0.0, "message": text("welcome"), "slice": None})
    wheel, jackpot, pitch = Wheel(**saved), text("jackpot"), text("pitch", times=JACKPOT)
    stage.on_save(lambda: saved)
    stage.world.create_entity(wheel)
    stage.world.on(
        Round, partial(celebrate, stage, at=(HUB[0], HUB[1] - 100), compact_at=(COMPACT_HUB[0], 94))
    )
    keys = {0: "odds_blank", 1: "odds_even"}
    odds = [text(keys.get(n, "odds"), times=n, count=SLICES.count(n), slices=len(SLICES)) for n in COLOURS]

    ui.allow_compact()
    stage.place_dealer(
        DealerPlace((632, 644, 72, 72), (890, 650, 380, 60), (708, 654, 172, 52)),
        DealerPlace((2, 204, 44, 44), (56, 156, 160, 92), in_front=True),
    )
    ui.drawing(
        (560, 560),
        lambda canvas, rect: canvas.cached(draw_wheel, rect, wheel, jackpot),
        at=HUB,
        compact={"at": COMPACT_HUB, "size": (208, 208)},
    )
    side = ui.column(skin="panel", at=(940, 384), padding=(5, 6), gap=4, max_size=(660, 530))
    board = side.column(gap=1.5, compact={"at": (364, 143), "skin": "panel", "max_size": (286, 214)})
    board.label(
        lambda: wheel.message.partition("\n")[0],
        style="title",
        colour=lambda: {None: "accent", 0: "bad", 1: "text"}.get(prize(wheel), "good"),
        width=560,
        lines=1,
        compact={"width": 252, "lines": None},
    )
    board.label(
        lambda: wheel.message.partition("\n")[2] or pitch, width=560, lines=1, compact={"visible": False}
    )
    board.drawing(
        (560, 150),
        lambda canvas, rect: canvas.cached(draw_legend, rect, odds, prize(wheel)),
        compact={"size": (256, 140)},
    )
    share = Number(sum(SLICES) / len(SLICES), 2, percent=True)
    board.label(text("average", share=share), style="small", compact={"visible": False})
    compact = {"at": (256, 304), "skin": "plaque", "padding": (2.4, 0.7), "max_size": (632, 114)}
    side.add(BetField(stage, partial(spin, stage, wheel, saved), action=text("spin"), compact=compact))


MINIGAME = Minigame(
    title="Wheel of Fortune",
    description="One spin for up to five times your bet, with the odds on show.",
    build=build,
    for_gold=True,
    tags=tuple(TAGS.values()),
    options={"min_bet": 1, "max_bet": None},
    texts=TEXTS,
    retired_texts=("won", "pushed", "lost"),
    assets=[f"{ART}/{name}.png" for name in ("stand", "rim", "ribbon", *FRAMES)],
)
