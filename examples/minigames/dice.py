"""Three dice against the house, with one more roll each. In examples/, run: backroom play dice"""

from backroom import BetField, Dice, Minigame, ResultCard, Stage, outcome_of


def house_holds(faces: list[int], to_beat: int) -> set[int]:
    """All of them if it is ahead; otherwise its 4s, 5s and 6s, but never its lowest die."""
    if sum(faces) > to_beat:
        return {0, 1, 2}
    return {index for index, face in enumerate(faces) if face >= 4} - {faces.index(min(faces))}


def build(stage: Stage) -> None:
    saved = stage.saved or {"yours": [4, 5, 6], "theirs": [1, 2, 3], "held": []}
    yours = Dice(stage, saved["yours"], size=112, can_hold=lambda: bool(stage.wagers))
    theirs = Dice(stage, saved["theirs"], size=112, colour="stop")
    yours.held = set(saved["held"])

    def start(bet: int) -> None:
        stage.stake(bet)
        yours.held, theirs.held = set(), set()
        theirs.put([0, 0, 0])
        yours.roll()

    def finish() -> None:
        """Play the round out at once. The dice show it roll by roll, and the payout waits for them."""
        for wager in stage.wagers:
            total = sum(yours.roll())
            stage.timeline.add(0.4)
            theirs.held = house_holds(theirs.roll(), total)
            stage.timeline.add(0.6)
            against = sum(theirs.roll())
            stage.timeline.add(0.7)
            wager.settle(wager.worth * (2 if total > against else 1 if total == against else 0))
            stage.record(outcome_of(total - against))
            stage.summary = f"Your {total} against the house's {against}."

    def stand() -> None:
        yours.held = {0, 1, 2}
        finish()

    def is_busy() -> bool:
        return bool(stage.wagers) or (stage.timeline.pending and not card.round)

    def prompt() -> str:
        if stage.timeline.pending and not card.round:
            return "Rolling…"
        return "Hold the dice that you like" if stage.wagers else "The higher total wins"

    def add_side(name: str, dice: Dice) -> None:
        line = table.row(skin="plaque", padding=(4, 1.5), compact={"padding": (2.4, 0.7)})
        line.label(name, style="heading", width=130, align="left", compact={"width": 90})
        line.add(dice)
        line.label(lambda: sum(dice.shown) or "", style="title", width=80, compact={"width": 50})

    stage.ui.label(prompt, style="heading")
    table = stage.ui.column()
    add_side("House", theirs)
    add_side("You", yours)
    controls = stage.ui.row(min_size=(540, 150), compact={"min_size": (420, 104)})
    controls.add(BetField(stage, start, action="Roll", visible=lambda: not is_busy()))
    moves = controls.row(visible=is_busy)
    moves.button("Roll Again", finish, key="r", pad="x", style="go", width=200)
    moves.button("Stand", stand, key="s", pad="y", style="stop", width=200)
    card = ResultCard(
        stage, lambda round_: f"Your {sum(yours.faces)} against the house's {sum(theirs.faces)}."
    )
    stage.on_leave(stand)
    stage.on_save(lambda: {"yours": yours.faces, "theirs": theirs.faces, "held": sorted(yours.held)})


MINIGAME = Minigame(
    title="Three Dice",
    description="Beat the house's total with three dice, and double your bet.",
    help="Roll three dice. Hold any of them, and roll the rest once more. Then the house does the same, "
    "knowing your total. The higher total wins, and a tie gives your bet back. Leaving stands.",
    build=build,
    for_gold=True,
    options={"min_bet": 1, "max_bet": None},
)
