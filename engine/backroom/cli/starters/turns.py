"""Starter: call heads or tails, for double or nothing."""

from backroom import Minigame, Stage

STAKE = 5


def build(stage: Stage) -> None:
    message = stage.ui.label("Heads or tails?", style="title")

    def flip(call: str) -> None:
        wager = stage.stake(STAKE)
        side = stage.random.choice(["Heads", "Tails"])

        def show() -> None:
            message.text = f"{side}: you {'win' if side == call else 'lose'}!"

        message.text = "The coin is in the air…"
        stage.timeline.add(0.6, done=show)
        # The payout waits for the animation queued above, so the purse gives nothing away.
        wager.settle(2 * STAKE if side == call else 0)
        stage.record("won" if side == call else "lost")

    stage.ui.label(f"Each flip stakes {STAKE}.")
    calls = stage.ui.row()
    calls.button("Heads", lambda: flip("Heads"), key="h", style="go")
    calls.button("Tails", lambda: flip("Tails"), key="t", style="go")


MINIGAME = Minigame(
    title="Starter",
    description="Call heads or tails, for double or nothing.",
    build=build,
    for_gold=True,
)
