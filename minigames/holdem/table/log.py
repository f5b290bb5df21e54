"""The log of this hand and the last."""

from collections.abc import Sequence
from functools import partial

from backroom import Stage
from backroom.cards import Card

from ..rules.events import Acted, BlindPosted, HoleDealt, PotAwarded, Shown, StreetDealt
from ..sitting import PLAYER
from .components import HandLog, NewHand, TableEvent, middle_on_show, seats_on_show
from .wording import describe_award, describe_seat, name_of


def note(stage: Stage, event: TableEvent) -> None:
    """Add an event that has just shown."""
    log, seats, text = stage.world.first(HandLog), seats_on_show(stage.world), stage.text
    if log is None:
        return

    def entry(seat: int, move: str) -> str:
        """No line breaks within it."""
        words = text("log_move", name=name_of(seats[seat], text), move=move)
        return words.replace(" ", "\N{NO-BREAK SPACE}").replace("-", "-\N{WORD JOINER}")

    match event:
        case NewHand():
            log.last, log.this = log.this if any(log.this) else log.last, [[]]
        case BlindPosted(seat) | Acted(seat):
            log.this[-1].append(entry(seat, describe_seat(seats[seat], text, brief=True)))
        case HoleDealt(seat, cards) if seat == PLAYER:
            log.this.insert(0, [entry(seat, _symbols(cards))])
        case StreetDealt(phase, cards):
            log.this.append([text(f"log_{phase.value}", cards=_symbols(cards))])
        case Shown(seat, cards) if seat != PLAYER:
            log.this.append([entry(seat, _symbols(cards))])
        case PotAwarded():
            log.this.append(describe_award(event, seats, middle_on_show(stage.world).has_side_pots, text)[:1])


def open_log(stage: Stage) -> None:
    log, text = stage.world.first(HandLog) or HandLog(), stage.text
    dialog, shown = stage.ui.dialog(gap=1.5), [log.this if any(log.this) else log.last]

    def words() -> str:
        return "\n".join("\N{NO-BREAK SPACE}· ".join(street) for street in shown[0] if street) or text(
            "log_none"
        )

    def add_tab(name: str, hand: list[list[str]]) -> None:
        choose = partial(shown.__setitem__, 0, hand)
        tabs.button(text(name), choose, style=lambda: "go" if shown[0] is hand else "plain", height=44)

    tabs = dialog.row()
    add_tab("log_this", log.this)
    add_tab("log_last", log.last)
    tabs.button(text("close"), dialog.close, key=stage.key("log"), height=44)
    dialog.label(words, width=860, align="left")


def _symbols(cards: Sequence[Card]) -> str:
    return " ".join(card.rank.symbol + card.suit.symbol for card in cards)
