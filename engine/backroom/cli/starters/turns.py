"""Starter: call heads or tails, for double or nothing."""

from backroom import Minigame, ResultCard, Stage

STAKE = 5


def build(stage: Stage) -> None:
    def flip(call: str) -> None:
        wager = stage.stake(STAKE)
        stage.value = side = stage.random.choice(["Heads", "Tails"])
        stage.timeline.add(0.6)
        # The payout and the result wait for the animation queued above, so the purse gives nothing away.
        wager.settle(2 * STAKE if side == call else 0)
        stage.record("won" if side == call else "lost")

    stage.ui.label(lambda: "Flipping…" if stage.timeline.pending else "Heads or tails?", style="title")
    stage.ui.label(f"Each flip stakes {STAKE}.")
    calls = stage.ui.row()
    calls.button("Heads", lambda: flip("Heads"), key="h", style="go")
    calls.button("Tails", lambda: flip("Tails"), key="t", style="go")
    stage.out_of_funds = lambda: stage.gold < STAKE
    ResultCard(stage, lambda round: f"It came up {stage.value}.")


MINIGAME = Minigame(
    title="Starter",
    description="Call heads or tails, for double or nothing.",
    build=build,
    for_gold=True,
)
