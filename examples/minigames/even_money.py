"""A buy-in: one wager, whose `worth` is the player's chips at the table.

If the minigame fails, or its save can't be resumed, the player gets that back and not the whole buy-in. So
change it as soon as a hand is decided, and show a number of your own that waits for the animation. The
records count each change as that hand's win or loss.

The whole buy-in is out of the wallet meanwhile, so a host that saves only its money loses it in a crash.
To avoid that, stake each bet as it is made, as our Hold'em does.
"""

from backroom import BetField, Minigame, Stage


def build(stage: Stage) -> None:
    def chips() -> int:
        return sum(wager.worth for wager in stage.wagers)

    def show() -> None:
        stack.text = f"Chips: {chips()}"

    def buy_in() -> None:
        stage.stake(50)
        show()

    def bet(amount: int) -> None:
        won = stage.random.random() < 0.5
        stage.wagers[0].worth += amount if won else -amount
        stage.record("won" if won else "lost")
        stage.timeline.add(0.5, done=show)

    stack = stage.ui.label("", style="title")
    show()
    stage.ui.button("Buy in for 50", buy_in, visible=lambda: not stage.wagers)
    stage.ui.add(BetField(stage, bet, funds=chips, visible=lambda: bool(stage.wagers)))
    stage.on_leave(lambda: [wager.settle(wager.worth) for wager in stage.wagers])
    stage.on_save(lambda: None)  # the wager and its worth are saved for you


MINIGAME = Minigame(title="Even Money", build=build, for_gold=True)
