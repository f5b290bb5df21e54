"""A slot machine with three reels. In examples/, run: backroom play slots"""

from functools import partial
from itertools import product

import pygame

from backroom import BetField, Canvas, Minigame, Round, Stage, celebrate, describe_net, ease_out, outcome_of

SYMBOLS, SHEET = "images/minigames/wheel/symbols.png", (5, 1)
CROWN, GEM, COINS, ARROW, CLOUD = range(5)
STRIP = (CROWN, CLOUD, COINS, ARROW, GEM, CLOUD, ARROW, COINS, GEM, ARROW, CLOUD, COINS)
# So many of a symbol on the line pay so many times the bet, which is included.
PAYS = {(CROWN, 3): 100, (GEM, 3): 40, (COINS, 3): 15, (ARROW, 3): 10, (CROWN, 2): 5, (CROWN, 1): 1}


def pays(stops: list[int]) -> int:
    line = [STRIP[stop] for stop in stops]
    return max(PAYS.get((symbol, line.count(symbol)), 0) for symbol in line)


def draw_reels(canvas: Canvas, rect: pygame.FRect, reels: list[float]) -> None:
    canvas.skin("primary", rect)
    glass = rect.inflate(-20, -24).move(0, -2)
    step, side = glass.width / 3, 56 if canvas.is_compact else 112
    for number, position in enumerate(reels):
        reel = pygame.FRect(glass.x + number * step + 2, glass.y, step - 4, glass.height)
        canvas.box(reel, "parchment", radius=6)
        with canvas.clip(reel):
            for stop in range(int(position) - 1, int(position) + 3):
                box = pygame.FRect(0, 0, side, side).move_to(center=reel.center)
                box.y += 1.1 * side * (position - stop)
                canvas.image(SYMBOLS, box, sheet=SHEET, frame=STRIP[stop % len(STRIP)])
            for edge in (reel.midtop, reel.midbottom):
                canvas.shadow(pygame.FRect(0, 0, 2 * step, side / 2).move_to(center=edge), blur=20, alpha=0.3)
        canvas.box(reel, "ink", radius=6, line=2)
    for y in (glass.centery - 0.55 * side, glass.centery + 0.55 * side):
        canvas.line((glass.left, y), (glass.right, y), "stop")


def build(stage: Stage) -> None:
    # A spin is saved as it will end. `reels` and the headline are what is on show.
    state = stage.saved or {"stops": [0, 4, 2], "result": "Three crowns pay 100 times your bet"}
    reels = [float(stop) for stop in state["stops"]]

    def turn(number: int, start: float, end: int, progress: float) -> None:
        if progress == 1 or not stage.settings.reduced_motion:
            reels[number] = start + (end - start) * ease_out(progress)

    def spin(bet: int) -> None:
        wager, stops = stage.stake(bet), [stage.random.randrange(len(STRIP)) for _ in reels]
        headline.text = "Spinning…"
        for number, stop in enumerate(stops):
            motion = partial(turn, number, reels[number] % len(STRIP), (2 + number) * len(STRIP) + stop)
            seconds, click = 1.2 + 0.4 * number, partial(stage.audio.play, "sounds/ui/tick.mp3")
            stage.timeline.add(seconds, motion, done=click, overlap=seconds - 0.4 if number else 0)
        state["stops"] = stops
        wager.settle(bet * pays(stops))
        stage.record(outcome_of(pays(stops) - 1))

    def show_result(round_: Round) -> None:
        state["result"] = stage.summary = describe_net(stage, round_.net)
        stage.timeline.then(lambda: setattr(headline, "text", state["result"]))
        celebrate(stage, round_, "JACKPOT!" if pays(state["stops"]) == PAYS[CROWN, 3] else "")

    headline = stage.ui.label(state["result"], style="heading")
    machine = stage.ui.row(gap=5)
    machine.drawing((440, 300), partial(draw_reels, reels=reels), compact={"size": (240, 156)})
    table, small = machine.grid(4, gap=1, compact={"gap": 0}), {"size": (24, 24)}
    for (symbol, count), times in PAYS.items():
        for place in range(3):
            table.picture(SYMBOLS, (44, 44), sheet=SHEET, frame=symbol, visible=place < count, compact=small)
        table.label(f"×{times}", style="strong", colour="accent")
    stage.ui.add(BetField(stage, spin, action="Spin"))
    stage.world.on(Round, show_result)
    stage.on_save(lambda: state)


RETURN = sum(pays(list(stops)) for stops in product(range(len(STRIP)), repeat=3)) / len(STRIP) ** 3
MINIGAME = Minigame(
    title="Slots",
    description="Three reels, and one line that pays.",
    help=f"The table shows what the middle line pays. On average, {RETURN:.1%} of a bet comes back.",
    build=build,
    for_gold=True,
    options={"min_bet": 1, "max_bet": None},
    assets=[SYMBOLS],
)
