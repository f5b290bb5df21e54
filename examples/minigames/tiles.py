"""Turn tiles over for gems, and stop before a storm. In examples/, run: backroom play tiles"""

from fractions import Fraction
from functools import partial
from math import comb

import pygame

from backroom import BetField, Canvas, Minigame, ResultCard, Stage, format_amount

SYMBOLS, SHEET, GEM, STORM = "images/minigames/wheel/symbols.png", (5, 1), 1, 4
COLUMNS, TILES, STORMS = 6, 24, 4
MOST_GEMS, RETURN = 12, Fraction(95, 100)


def prize(bet: int, gems: int) -> int:
    """Fair odds less the house's share, so no place to stop is better than another."""
    return int(bet * RETURN * comb(TILES, gems) / comb(TILES - STORMS, gems)) if gems else bet


def build(stage: Stage) -> None:
    state = stage.saved or {"bet": 0, "gems": [], "storms": []}
    gems, storms = state["gems"], state["storms"]

    def start(bet: int) -> None:
        stage.stake(bet)
        state["bet"], gems[:], storms[:] = bet, [], []

    def turn_over(tile: int) -> None:
        # The storms are placed anew at each turn, so that no save can give them away.
        places = stage.random.sample([each for each in range(TILES) if each not in gems], STORMS)
        if tile in places:
            storms[:] = [tile, *(each for each in places if each != tile)]
            stage.audio.play("sounds/ui/denied.mp3")
        else:
            gems.append(tile)
            stage.audio.play("sounds/ui/coin.mp3")
        if storms or len(gems) == MOST_GEMS:
            stage.timeline.add(1.0)
            collect()

    def collect() -> None:
        for wager in stage.wagers:
            wager.settle(0 if storms else prize(state["bet"], len(gems)))

    def draw_tile(tile: int, canvas: Canvas, rect: pygame.FRect) -> None:
        if tile in gems or tile in storms:
            canvas.box(rect, "go" if tile in gems else "stop" if tile == storms[0] else "plaque", radius=10)
            face = rect if canvas.is_compact else rect.inflate(-16, -16)
            canvas.image(SYMBOLS, face, sheet=SHEET, frame=GEM if tile in gems else STORM)
        else:
            canvas.text("?", rect.move(0, -2).center, size=28, colour="muted", font="display")

    def is_free(tile: int) -> bool:
        return bool(stage.wagers) and tile not in gems

    def worth(more: int) -> str:
        return format_amount(prize(state["bet"], len(gems) + more))

    def headline() -> str:
        return (
            f"The next gem makes it {worth(1)}" if stage.wagers else f"{STORMS} of these tiles hide a storm"
        )

    stage.ui.label(headline, style="heading")
    board = stage.ui.grid(COLUMNS)
    for tile in range(TILES):
        board.button(
            f"Tile {tile + 1}",
            partial(turn_over, tile),
            enabled=partial(is_free, tile),
            overprint=partial(draw_tile, tile),
            width=72,
            height=72,
        )
    controls = stage.ui.row(min_size=(540, 150), compact={"min_size": (420, 104)})
    controls.add(BetField(stage, start, action="Start", visible=lambda: not stage.wagers))
    take = controls.button("Collect", collect, key="c", pad="x", style="primary", width=280)
    take.caption, take.visible = lambda: f"Collect {worth(0)}", lambda: bool(stage.wagers)
    ResultCard(stage, lambda round_: "You hit a storm." if storms else f"Gems found: {len(gems)}.")
    stage.on_leave(collect)
    stage.on_save(lambda: state)


MINIGAME = Minigame(
    title="Gem Field",
    description="Each gem raises your prize. Collect it before you turn up a storm.",
    help=f"Bet, and turn tiles over. Each gem raises your prize, up to {MOST_GEMS} gems, and a storm "
    f"loses it. Wherever you stop, {float(RETURN):.0%} of a bet comes back on average, rounded down. "
    "Leaving collects your prize.",
    build=build,
    for_gold=True,
    options={"min_bet": 1, "max_bet": None},
    assets=[SYMBOLS],
)
