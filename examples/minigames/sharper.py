"""Blackjack with a bet on a pair, and an ace up the sleeve for every tenth win."""

from backroom import Stage
from backroom.cards import Card
from minigames.blackjack import Move, SideBet, Table, variant
from minigames.blackjack.events import RoundSettled

WINS_FOR_AN_ACE = 10
TEXTS = {
    "sleeve": "Ace",
    "sleeve_earned": "You palm an ace.",
    "sleeve_title": "Up your sleeve",
    "sleeve_help": "Every {wins} wins you palm an ace. Ace draws it as your next card.",
}


def pair(cards: tuple[Card, Card], up_card: Card) -> int | None:
    """The odds that it pays, to 1, or None."""
    return 11 if cards[0].rank == cards[1].rank else None


def build(stage: Stage) -> None:
    # `stage.data` lasts from one sitting to the next, so leaving and coming back earns no ace.
    table, sleeve = Table(stage), stage.data.setdefault("practice" if stage.practice else "real", {})

    def count_win(event: RoundSettled) -> None:
        if event.round.outcome == "won" and not sleeve.get("ace"):
            sleeve["wins"] = sleeve.get("wins", 0) + 1
            if sleeve["wins"] == WINS_FOR_AN_ACE:
                sleeve.update(wins=0, ace=True)
                stage.ui.notice(stage.text("sleeve_earned"))

    def cheat() -> None:
        sleeve["ace"] = False
        table.put_next("AS")
        table.play(Move.HIT)

    stage.world.on(RoundSettled, count_win)
    stage.ui.button(
        stage.text("sleeve"),
        cheat,
        key=stage.key("sleeve"),
        enabled=lambda: bool(sleeve.get("ace")) and table.can(Move.HIT),
        autofocus=False,
        width=150,
        height=42,
        compact={"width": 82},
    )
    stage.on_help(lambda: [(stage.text("sleeve_title"), stage.text("sleeve_help", wins=WINS_FOR_AN_ACE))])


MINIGAME = variant(
    "Sharper's Blackjack",
    description="A bet on a pair, and now and then an ace up the sleeve.",
    table="vegas",
    reward=None,
    side_bets=[SideBet("Pair", pair, amount=5, help="Two first cards of one rank pay 11 to 1.")],
    build=build,
    texts=TEXTS,
    keys={"sleeve": "a"},
)
